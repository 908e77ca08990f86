import pytest

from rules.battle.budget import DIFFICULTIES, budgets, fill, origins, violence_score
from rules.battle.muster import Recruit
from rules.files.library import shipped


@pytest.mark.parametrize(
    ("recruits", "score"),
    [
        ([Recruit(type="raider")] * 4, 4),
        ([Recruit(type="raider", rank="minion")] * 5, 1),
        ([Recruit(type="slave")] * 3, 0.6),
        ([Recruit(type="raider", rank="brave")], 2),
        ([Recruit(type="raider", templates=("pale-king",))], 2),
        ([Recruit(type="aswang")], 6),
        ([Recruit(type="raider", rank="companion")], 0),
    ],
)
def test_each_rank_counts_as_the_book_says_against_three(recruits, score):
    assert violence_score(shipped(), recruits, 3) == score


def test_a_lone_kadungganans_easy_fight_has_an_enemy():
    assert budgets(1) == {"easy": 1, "average": 2, "hard": 2}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_fill_meets_its_budget_exactly_from_one_origin(difficulty):
    library = shipped()
    for origin in origins(library):
        for seed, size in enumerate((1, 2, 3, 4, 6, 8)):
            recruits = fill(library, size, difficulty, origin, seed)
            assert violence_score(library, recruits, size) == budgets(size)[difficulty]
            assert {library.kind(recruit.type).origin for recruit in recruits} == {origin}


def test_a_fill_follows_its_seed():
    fills = [tuple(fill(shipped(), 4, origin="base", seed=seed)) for seed in (1, 1, 2, 3)]
    assert fills[0] == fills[1]
    assert len(set(fills)) == 3


def test_a_fill_keeps_those_already_chosen_and_makes_up_a_fraction():
    chosen = [Recruit(type="witch", rank="minion")] * 2
    recruits = fill(shipped(), 3, "average", "akai", 1, chosen)
    assert recruits[:2] == chosen
    assert violence_score(shipped(), recruits, 3) == 4
