"""The tools of the battle screen, by the command that takes each in hand."""

from game.battle.surveys import Sight, Threat
from game.battle.tools import Tool
from game.battle.umalagad import Umalagad

TOOLS: dict[str, type[Tool]] = {tool.name: tool for tool in (Sight, Threat, Umalagad)}
