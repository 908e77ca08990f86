"""How each weather looks."""

from dataclasses import dataclass

from game.view.sprite import WHITE, Rgb

FIRELIGHT = ((255, 226, 190), (255, 204, 164), (232, 172, 150))
"""The light on a square at a flame, near it, and at the limit of its reach."""


@dataclass(frozen=True)
class Climate:
    sky: tuple[str, str, str]
    """Overhead, at the horizon, and below it."""
    light: Rgb = WHITE
    dark: bool = False
    """Whether torches make pools of light."""
    heavens: str = ""
    """The drawing that hangs in the sky."""
    stars: bool = False
    rain: int = 0
    wind: float = 0
    lightning: bool = False
    leaves: bool = False
    motes: str = ""
    """The drawing of whatever drifts upward through the air."""


CLIMATES = {
    "clear": Climate(("#27406e", "#6aa5b4", "#17323f"), heavens="clouds"),
    "light-rain": Climate(("#333f58", "#74899a", "#1c2c38"), (216, 228, 240), heavens="rain-clouds", rain=1, wind=0.12),
    "storm": Climate(("#1f2836", "#4d6470", "#131e26"), (178, 198, 212), heavens="rain-clouds", rain=2, wind=0.6),
    "thunderstorm": Climate(
        ("#14122a", "#403d66", "#0f1020"),
        (156, 160, 204),
        heavens="rain-clouds",
        rain=3,
        wind=0.4,
        lightning=True,
    ),
    "falling-leaves": Climate(("#4a2848", "#d98e5c", "#33202c"), (255, 230, 200), heavens="clouds", leaves=True),
    "sun-scorn": Climate(("#b8482a", "#f7c463", "#5e2a1e"), (255, 226, 164), heavens="sun", motes="heat"),
    "moongleam": Climate(
        ("#161c4a", "#5566ad", "#141836"), (168, 190, 255), heavens="grinning-moon", stars=True, motes="gleam"
    ),
    "hunting-moon": Climate(
        ("#0b0510", "#48121f", "#0d060e"), (184, 132, 162), heavens="eaten-moon", stars=True, motes="cinder"
    ),
    "night": Climate(
        ("#070a1e", "#1d2c54", "#080c1a"),
        (106, 124, 188),
        True,
        heavens="crescent",
        stars=True,
        motes="firefly",
    ),
}


def climate_of(weather: str) -> Climate:
    return CLIMATES.get(weather, CLIMATES["clear"])
