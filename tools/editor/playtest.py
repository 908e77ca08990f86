"""A battle on the map as it stands, above the editor, which waits beneath as it was."""

from __future__ import annotations

import secrets
import shutil
from typing import TYPE_CHECKING

from game.battle.deployment import Deployment, sitting_for
from game.battle.screen import BattleScreen
from game.ui.screen import Message
from rules.battle.battle import Battle
from rules.battle.table import Table
from rules.effects.wording.grammar import sentence
from rules.files.deploying import NoRoom
from rules.files.staging import Lineup, map_faults, stage

if TYPE_CHECKING:
    from tools.editor.screen import Editor


class _Rehearsal(BattleScreen):
    on_leaving = "Back to the editor. A playtest is not kept."

    def closed(self) -> None:
        """Its autosaves go, or Continue would offer it in place of the table's real battle."""
        super().closed()
        shutil.rmtree(self.session.autosaver.folder, ignore_errors=True)


class _Deployment(Deployment):
    def begin(self) -> None:
        table = Table(self.battle, rolls_by_hand=lambda _: True)
        self.app.swap(self, _Rehearsal(self.app, table, self.sitting, self.library))


def staged(editor: Editor, lineup: Lineup | None = None) -> Battle | None:
    """Or else say why the map cannot be played."""
    map_, library = editor.document.map, editor.app.library
    problems = [problem for _, _, problem in map_faults(map_, library)]
    try:
        if not problems:
            return stage(map_, lineup, secrets.randbits(32), library)
    except NoRoom as no_room:
        problems = [str(no_room)]
    editor.tab = "Advice"
    text = "\n".join(map(sentence, problems[:8]))
    editor.app.open(Message(editor.app, "This map cannot be played yet", text))
    return None


def playtest(editor: Editor) -> None:
    if battle := staged(editor):
        # The pointer will be elsewhere on the way back, and a preview left here would pass for part of the map.
        editor.hand.rest()
        map_ = editor.document.map
        sitting = sitting_for(map_)
        sitting.title = f"Playtest: {editor.document.title}"
        editor.app.open(_Deployment(editor.app, battle, map_, sitting, editor.app.library))
