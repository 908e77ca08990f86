"""A move by choice under rules that look at the whole path, which the board's own search knows nothing of."""

from dataclasses import dataclass

from rules.board.paths import Path, Walk
from rules.board.squares import Square


@dataclass
class BoundWalk(Walk):
    no_retracing: bool = False
    clinging: frozenset[Square] = frozenset()
    """A step from one of these to any other square costs 1 more."""

    def toll(self, start: Square, to: Square) -> int:
        return start in self.clinging and to not in self.clinging

    def cost(self, path: Path) -> int:
        return super().cost(path) + sum(map(self.toll, (self.start, *path), path))

    def fault(self, path: Path) -> str | None:
        if self.no_retracing and len({self.start, *path}) <= len(path):
            return "it cannot enter a square twice"
        return super().fault(path)

    def ends(self) -> list[Square]:
        """Those that the usual route still reaches. Another path to one left out may yet have no fault."""
        return [end for end in super().ends() if not self.clinging or self.cost(self.route(end)) <= self.speed]
