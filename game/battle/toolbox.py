"""The tools of the battle screen, by the command that takes each in hand."""

from game.battle.sight_tool import Sight
from game.battle.threat_tool import Threat
from game.battle.tool import Tool
from game.battle.umalagad import Umalagad

TOOLS: dict[str, type[Tool]] = {tool.name: tool for tool in (Sight, Threat, Umalagad)}
