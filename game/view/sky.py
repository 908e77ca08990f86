"""The backdrop: a sky, far volcanoes over the sea, and whatever hangs above them."""

from random import Random

import pygame

from game.art.drawings import SQUARE, bounds, drawing
from game.tidying import kept
from game.view.canvas import quick_to_copy
from game.view.climate import Climate
from game.view.sprite import mix, tinted

_HORIZON = 0.4


@kept(2)
def sky(climate: Climate, size: tuple[int, int]) -> pygame.Surface:
    image = quick_to_copy(size)
    (width, height), (overhead, horizon, below) = size, climate.sky
    sea = round(height * _HORIZON)
    for y in range(height):
        if y < sea:
            colour = mix(overhead, horizon, (y / sea) ** 1.5)
        else:
            colour = mix(horizon, below, 0.3 + 0.7 * ((y - sea) / (height - sea)) ** 0.55)
        image.fill(colour, (0, y, width, 1))
    chance = Random(1)
    for _ in range(140 * climate.stars):
        x, y = chance.random() * width, chance.random() ** 1.4 * sea
        pygame.draw.aacircle(image, mix(horizon, "#fff6dc", chance.uniform(0.2, 0.9)), (x, y), chance.uniform(0.5, 1.3))
    for _ in range(90):
        x, nearness = chance.random() * width, chance.random() ** 1.6
        y = sea + int(nearness * (height - sea - 1))
        if 0 <= y < height and width:
            glint = mix(image.get_at((0, y)), horizon, 0.22)
            image.fill(glint, (x, y, width * chance.uniform(0.01, 0.03) * (1 + 2 * nearness), 1))
    # The drawings of the sky are 8 squares across, with their origin at the left of the horizon.
    scale = max(8, min(width // 8, round(height * SQUARE / 560)))
    heavens = f"weather/{climate.heavens}"
    shade = mix(horizon, "white", 0.35) if "clouds" in heavens else "white"
    image.blit(tinted(drawing(heavens, scale), shade), bounds(heavens, scale).move(0, sea))
    isles = tinted(drawing("weather/isles", scale), mix(horizon, overhead, 0.45))
    # Rounding its height can leave the drawing a few pixels short of its width.
    isles = isles.subsurface(0, 0, isles.get_bounding_rect().right - 1, isles.height)
    for left in range(0, width, isles.width):
        image.blit(isles, bounds("weather/isles", scale).move(left, sea))
    return image
