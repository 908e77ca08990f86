"""Taking on what another fighter can do."""

from rules.battle import loans
from rules.battle.fighter import Fighter
from rules.battle.triggers import answering, run_through
from rules.effects.scope import Moment, Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed, pick_word
from rules.effects.wording.grammar import clause
from rules.effects.wording.writer import Writer
from rules.effects.words import Belonging, counted, listed, plural

_NOUNS: dict[Belonging, str] = {
    "trait": "trait",
    "item": "Anting-Anting",
    "violence": "Inflict Violence",
    "technique": "Technique",
    "enlightenment": "Enlightenment",
}


class Borrow(Directed):
    """Gain the use of what each has, until Defeated or told to `give-back`. An enemy's actions count as
    Techniques, and a borrowed one can stand in for any step of a Gambit. Binds `borrowed`, how many."""

    word = "borrow"
    shorthand = "what"

    what: tuple[Belonging, ...]
    count: Number | None = None
    """How many are chosen, where not all are taken."""
    steal: bool = False
    """Whether the owner loses them meanwhile."""

    def on_offer(self, lender: Fighter, scope: Scope) -> dict[str, Belonging]:
        had = {loan.key for loan in scope.me.loans if loan.lender == lender.id}
        found = {key: what for what in self.what for key in loans.belongings(scope.battle, lender, what)}
        return {key: what for key, what in found.items() if key not in had and lender is not scope.me}

    def run(self, scope: Scope) -> Resolving[None]:
        scope.names["borrowed"] = 0
        for lender in fighters_in((yield from self.subjects(scope))):
            offer = self.on_offer(lender, scope)
            for _ in range(min(len(offer), self.count.of(scope)) if self.count else len(offer)):
                key = next(iter(offer))
                if self.count:
                    key = (
                        yield from pick_word(scope, self, f"Choose what to take from {lender.name}", list(offer))
                    ) or key
                yield from self._take(scope, lender, offer.pop(key), key)
                scope.names["borrowed"] += 1

    def _take(self, scope: Scope, lender: Fighter, what: Belonging, key: str) -> Resolving[None]:
        """What an item does as its wearer enters the battle, it does for a new wearer."""
        arrival = Moment("arrives", scope.me)
        answered = [trigger for trigger, _ in answering(scope.battle, arrival)]
        loans.borrow(scope.battle, scope.me, lender, what, key, self.steal)
        for trigger, inner in list(answering(scope.battle, arrival)) if what == "item" else ():
            if trigger not in answered:
                yield from run_through(trigger.do, inner)

    def text(self, writer: Writer) -> str:
        nouns = [_NOUNS[what] for what in self.what]
        what = counted(self.count, listed(nouns, "or")) if self.count else f"the {listed(list(map(plural, nouns)))}"
        whom = self.whom(writer)
        return f"steal {what} from {whom}" if self.steal else f"gain {what} that {clause(whom, 'has')}"


class GiveBack(Directed):
    """End all that each has borrowed or stolen. Being Defeated does the same."""

    word = "give-back"
    shorthand = "who"
    reflexive = True

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        loans.give_back(scope.battle, fighter)
        yield from ()

    def text(self, writer: Writer) -> str:
        return ("" if self.is_on_self else f"have {self.whom(writer)} ") + "give back all that was taken"
