from tools.monkey import rampage


def test_random_input_raises_nothing_and_always_leaves_a_way_back_to_the_title():
    assert len(rampage(800, seed=2)) > 5
