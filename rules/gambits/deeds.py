"""Which action to take: the step of a Gambit, or for a Kadungganan whatever is worth the most for its Beats."""

from typing import NamedTuple

from rules.battle import actions
from rules.battle.abilities import ability, beats
from rules.battle.battle import Battle
from rules.battle.choices import Act, Deed
from rules.battle.fighter import Fighter
from rules.battle.hooks import versions
from rules.battle.reach import apart
from rules.battle.ways import plan_walk
from rules.effects.definitions import Action
from rules.effects.scope import Scope
from rules.effects.verbs.attacks import Use
from rules.effects.verbs.flow import End
from rules.gambits.appraisal import Appraiser
from rules.gambits.footwork import Footwork
from rules.gambits.purposes import extent_of, in_favour, intent_with, is_only_movement, novelty

_PRINTED_MOVE, _PRINTED_REGARDLESS, _STRIDING_INSTEAD = 0.1, 0.05, 0.01
_DEPARTING_FROM_THE_ROW, _NEEDED_MOVE = 1, 2
_WORTH_A_BEAT, _WORTH_A_FREE_ACTION, _WORTH_A_SPARE_BEAT = 0.05, 0.7, 0.25
_SAVED_FOR_LATER = 0.5
"""What is given up with an action that can be taken once in a battle."""
_WEAKEST_ATTACK = 0.45
"""A Stride takes the place of a Fulmination's last attack, which is worth about this share of the first."""
_WELL_PLACED = 1
"""One who has already moved, and has something worth this much to do, does not look for a better square."""
_MOST_FREE_DEEDS = 8


def follow_gambit(appraiser: Appraiser, choice: Act, scope: Scope) -> tuple[Deed | None, str]:
    """The step as printed if it would do anything, or else a Stride; and why, if it is not as printed."""
    content, printed = appraiser.battle.content, scope.names["step"]
    best, most = None, 0.0
    for deed in choice.deeds:
        action = content.action(deed.action)
        is_fallback = deed.action not in printed and is_only_movement(action) and action.worth is None
        if (is_fallback and (best or not printed)) or choice.hindrance(deed):
            continue
        worth = _STRIDING_INSTEAD if is_fallback else _gambit_worth(appraiser, scope.me, action, printed)
        if worth > most:
            best, most = deed, worth
    if best and most < _NEEDED_MOVE and _displaces_the_step(appraiser.battle, best, printed):
        best = _needed_move(appraiser, choice, printed) or best
    if best and best.action == actions.STRIDE and printed and best.action not in printed:
        return best, f"sets {content.action(printed[0]).name} aside: it would do nothing"
    return best, ""


def _displaces_the_step(battle: Battle, deed: Deed, printed: list[str]) -> bool:
    return deed.action not in printed and not _is_spare(battle, battle.content.action(deed.action), printed)


def _is_spare(battle: Battle, action: Action, printed: list[str]) -> bool:
    return not printed or bool(battle.turn and action.beats <= battle.turn.spare)


def _needed_move(appraiser: Appraiser, choice: Act, printed: list[str]) -> Deed | None:
    """The printed move, if the rest of the row would reach nobody without it."""
    for deed in choice.deeds:
        if deed.action in printed and is_only_movement(appraiser.battle.content.action(deed.action)):
            me = appraiser.battle[deed.who]
            is_needed = all(apart(foe, me) > appraiser.reach_needed(me) for foe in appraiser.stakes.foes)
            return deed if is_needed and not choice.hindrance(deed) else None
    return None


def _gambit_worth(appraiser: Appraiser, me: Fighter, action: Action, printed: list[str]) -> float:
    battle = appraiser.battle
    if action.key not in printed:
        is_spare = _is_spare(battle, action, printed)
        # What helps a whole crowd a little would otherwise take the place of every step.
        is_overdone = not is_spare and battle.tally("fulmination", f"took {action.key}")
        if is_overdone or battle.tally("fulmination", "deeds") >= _MOST_FREE_DEEDS:
            return 0
        worth = appraiser.action(me, action)
        if not is_spare:
            return worth - _DEPARTING_FROM_THE_ROW
        return worth + _DEPARTING_FROM_THE_ROW if worth > _WORTH_A_SPARE_BEAT else 0
    if is_only_movement(action):
        return _PRINTED_MOVE
    worth = appraiser.action(me, action)
    # With nothing to aim there is nothing to choose, and a price that the row asks is paid.
    if worth <= 0 and not extent_of(action.do, actions.scope_for(battle, me, action)):
        return _PRINTED_REGARDLESS
    return worth


def best_granted(appraiser: Appraiser, choice: Act, scope: Scope) -> Deed:
    assert isinstance(choice.verb, Use)
    content, terms = appraiser.battle.content, choice.verb.terms(scope)
    return max(choice.deeds, key=lambda deed: appraiser.action(scope.me, content.action(deed.action), **terms))


def best_deed(appraiser: Appraiser, choice: Act, scope: Scope) -> Deed | None:
    """A free action if one is worth taking; or else the most worth for a Beat, which may be a Stride."""
    battle, me = appraiser.battle, scope.me
    free, rates = dict[Deed, float](), dict[Deed, float]()
    for deed, worth, cost in _options(appraiser, choice):
        if cost and worth / cost > _WORTH_A_BEAT:
            rates[deed] = worth / cost
        elif not cost and worth >= _WORTH_A_FREE_ACTION:
            free[deed] = worth
    if best := _best_legal(free, choice):
        return best
    best, left = _best_legal(rates, choice), beats(battle, me)
    forgone = rates[best] * (_WEAKEST_ATTACK if left > 1 else 1) if best else _WORTH_A_BEAT
    is_placed = best and rates[best] > _WELL_PLACED and battle.tally("fulmination", f"moved {me.id}")
    if left and not is_placed and _worth_of_striding(appraiser, me, left) > forgone:
        stride = Deed(me.id, versions(battle, me, [actions.STRIDE])[0])
        return best if choice.fault(stride) else stride
    return best


def _best_legal(worths: dict[Deed, float], choice: Act) -> Deed | None:
    return next((deed for deed in sorted(worths, key=lambda deed: -worths[deed]) if not choice.hindrance(deed)), None)


def _is_due(battle: Battle, deed: Deed, action: Action) -> bool:
    """Whether it is worth a thought now. Most actions that can cut in can as well wait for their owner's turn."""
    if not action.beats and battle.tally("fulmination", "deeds") >= _MOST_FREE_DEEDS:
        return False
    if battle.turn and battle.turn.who != deed.who:
        return bool(action.needs) or not battle[deed.who].takes_turns
    return not (action.key in battle.content.names("basic-actions") and is_only_movement(action))


class _Option(NamedTuple):
    deed: Deed
    worth: float
    cost: int
    """The Beats that it would use up."""


def _options(appraiser: Appraiser, choice: Act) -> list[_Option]:
    """Each deed that would be of some use. Upgrades are weighed for the best Technique and the one in favour."""
    battle = appraiser.battle
    purses = {name: beats(battle, battle[name]) for name in {deed.who for deed in choice.deeds}}
    options, upgradable = [], []
    for deed in choice.deeds:
        me, action, left = battle[deed.who], battle.content.action(deed.action), purses[deed.who]
        if action.beats > left or not _is_due(battle, deed, action):
            continue
        if not actions.why_barred(battle, me, action, free=True):
            options.append(_weigh(appraiser, deed, left))
            upgradable += [options[-1]] if action.upgrades and action.beats < left else []
    best = max(upgradable, key=lambda option: option.worth, default=None)
    for option in upgradable:
        deed, left = option.deed, purses[option.deed.who]
        action = battle.content.action(deed.action)
        if (option is best and option.worth > 0) or action is in_favour(battle, battle[deed.who]):
            options += [_weigh(appraiser, deed._replace(upgrades=each), left) for each in _upgrades(action, left)]
    return [option for option in options if option.worth > 0]


def _weigh(appraiser: Appraiser, deed: Deed, beats_left: int) -> _Option:
    battle = appraiser.battle
    me, action = battle[deed.who], battle.content.action(deed.action)
    worth, cost = appraiser.action(me, action, deed.upgrades), action.cost(deed.upgrades)
    if worth <= 0:
        return _Option(deed, 0, cost)
    if (bonus := novelty(battle, me, action)) and not appraiser.stakes.objective.calls_away(me):
        worth += bonus
    elif cost and action.limit and action.limit.per == "battle":
        worth -= _SAVED_FOR_LATER
    is_last = any(isinstance(step.verb, End) for step in action.do)
    return _Option(deed, worth, beats_left if is_last else cost)


def _upgrades(action: Action, beats_left: int) -> list[tuple[str, ...]]:
    """Each with those that it needs, and the first two together."""
    sets = [*((*upgrade.needs, name) for name, upgrade in action.upgrades.items()), tuple(action.upgrades)[:2]]
    legal = (each for each in dict.fromkeys(sets) if not actions.upgrade_fault(action, each))
    return [each for each in legal if action.cost(each) <= beats_left]


def _worth_of_striding(appraiser: Appraiser, me: Fighter, beats_left: int) -> float:
    battle = appraiser.battle
    footwork = Footwork(appraiser, me, intent_with(battle, me, beats_left - 1))
    footing = footwork.walk(plan_walk(battle, me, "stride", ability(battle, me, "spd")), enough=1)
    if not footing.path:
        return 0
    return footing.worth if footing.why else footing.worth - footwork.staying.worth
