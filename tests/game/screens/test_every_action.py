"""Every action that a Kadungganan can have is taken once by mouse, from the position of a drill that uses it."""

from pathlib import Path

import pytest

from game.battle.screen import BattleScreen
from rules.battle.actions import deeds_of
from rules.battle.battle import Turn
from rules.battle.choices import Act, Deed
from rules.battle.events import Used
from rules.battle.table import Table
from rules.effects.words import short
from rules.files.drilling import Run
from rules.files.drills import load_drills
from rules.files.library import shipped
from rules.files.saves import Sitting

DRILLS = Path(__file__).parents[2] / "drills"
FILES = [
    *sorted(DRILLS.glob("disciplines/*.yaml")),
    *sorted(DRILLS.glob("items/*.yaml")),
    *DRILLS.glob("core/basic*.yaml"),
]


def positions(path):
    """For each action and set of upgrades, the battle just before a drill first uses it."""
    found = {}
    for drill in load_drills(path, shipped()):
        run = Run(drill, shipped(), None)
        for step in drill.steps:
            user = run.battle.fighters.get(step.by) if step.use and not step.refused else None
            if user and user.team == "kadungganan" and user.takes_turns and not user.self_running:
                keys = [deed.action for deed in deeds_of(run.battle, user) if short(deed.action) == step.use]
                for key in keys[:1]:
                    order = tuple(name for name in shipped().action(key).upgrades if name in step.upgrades)
                    found.setdefault((key, order), (run.battle.copy(), Deed(user.id, key, order)))
            run.take(step)
    return found.values()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_action_can_be_taken_by_mouse(path, player):
    player.app.window.size = (1024, 576)
    player.app.settings.reduced_motion = True
    for battle, deed in positions(path):
        battle.turn = Turn(deed.who, spent=-2)
        table = Table(battle)
        screen = BattleScreen(player.app, table, Sitting(), shipped())
        player.app.open(screen)
        player.until_asked()
        player.take(deed)
        if screen.intent and screen.intent.armed == deed and screen.intent.pointing:
            player.aim(None)
        for _ in range(60):
            if player.screen is not screen or not table.battle.resolving:
                break
            player.until_asked()
            choice = table.choice
            if player.screen is screen and not (isinstance(choice, Act) and choice.kind == "turn"):
                player.answer()
        used = [(event.who, event.action, event.upgrades) for event in table.events if isinstance(event, Used)]
        assert (used[0], table.battle.resolving) == (deed, ())
        player.app.close(screen)
