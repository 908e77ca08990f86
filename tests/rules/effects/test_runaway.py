"""Homebrew that never ends is stopped, and named."""

import pytest

ACT = "{use: act, by: brew}"
KNOWS = "traits: {able: {actions: [act]}}\n"
DEEP = "{do: [" * 12 + "use: act" + "]}" * 12


@pytest.mark.parametrize(
    ("text", "steps", "failure"),
    [
        (
            "traits: {echo: {modifiers: [{brv: self.brv}]}}",
            "{expect: {brew: {brv: 6}}}",
            "Echo depends on itself",
        ),
        (
            "traits: {mirror: {modifiers: [{pos: self.res}, {res: self.pos}]}}",
            "{expect: {brew: {pos: 6}}}",
            "Mirror depends on itself",
        ),
        (
            "traits: {riddle: {modifiers: [{grants: protect, if: not self.has(protect)}]}}",
            "{hits: brew, count: 1}",
            "Riddle depends on itself",
        ),
        (KNOWS + "actions: {act: {do: [use: act]}}", ACT, "Act depends on itself"),
        (KNOWS + "actions: {act: {do: [gain: regen, use: act]}}", ACT, "Act sets itself off"),
        (KNOWS + f"actions: {{act: {{do: [gain: regen, {DEEP}]}}}}", ACT, "Act sets itself off"),
        (
            KNOWS + "actions: {act: {do: [gain: regen, repeat: {times: 100, do: [use: act]}]}}",
            ACT,
            "Act sets itself off",
        ),
    ],
)
def test_content_without_end_is_named(drill, text, steps, failure):
    assert drill(text, steps) == f"{failure} without end (step 1)"


def test_loops_within_loops_are_stopped(drill):
    loops = "{repeat: {times: 100, do: [" * 4 + "cancel" + "]}}" * 4
    assert "Act sets itself off" in drill(KNOWS + f"actions: {{act: {{do: [{loops}]}}}}", ACT)


def test_a_trigger_does_not_set_itself_off(drill):
    text = "traits: {sore: {triggers: [{when: hurt, do: [true-hits: {who: self}]}]}}"
    assert drill(text, "{true-hits: brew, count: 1}, {expect: {brew: {hp: 8}}}") is None
