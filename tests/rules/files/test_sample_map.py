from pathlib import Path

from rules.board.squares import parse_square
from rules.files.staging import load_map


def test_a_map_of_format_1_opens_whole():
    map_ = load_map(Path(__file__).parents[2] / "samples" / "map.yaml")
    assert (map_.name, map_.weather, map_.weather_changes) == ("The Gong Gate", "light-rain", {4: "storm"})
    assert map_.elevation[1] == (0, -1, 1, 2, 2)
    assert map_.board().terrain_at(parse_square("c2")) == {"tall-grass"}
    assert [(each.type, each.rank) for each in map_.enemies] == [("lancer", "brave")]
    assert (map_.walls[0].durability, map_.reinforcements[0].strike, len(map_.objectives)) == (3, 3, 2)
