"""The window on the desktop: how large it opens, and how large things are drawn in it."""

import io
import os
from importlib.resources import files

import pygame

SMALLEST = (1366, 768)
"""The window that every screen is laid out for."""
_ROOMIEST = 1920 / SMALLEST[0]
"""A window with more pixels than this shows the same, only finer."""
_FRAME = 80
"""What a title bar and a task bar may take of the desktop's height."""


def _ask_for_every_pixel() -> None:
    """Windows, and XWayland in SDL's usual choice of X11, would stretch a coarse picture over a fine screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    _ask_for_every_pixel()
    pygame.display.init()
    width, height = pygame.display.get_desktop_sizes()[0]
    usual = min(width, max(SMALLEST[0], width * 5 // 6)), min(height, max(SMALLEST[1], height * 5 // 6))
    window = pygame.Window("Agung", size or usual, resizable=True, allow_high_dpi=True)
    window.minimum_size = (640, 400)
    window.set_icon(
        pygame.image.load_sized_svg(io.BytesIO((files("sprites") / "title/gong.svg").read_bytes()), (64, 64))
    )
    if not size:
        _keep_on_the_desktop(window)
    return window


def _keep_on_the_desktop(window: pygame.Window) -> None:
    """On a small desktop, only the window manager knows how much room there is."""
    if pygame.display.get_desktop_sizes()[0][1] < SMALLEST[1] + _FRAME:
        window.maximize()


def fill_the_screen(window: pygame.Window, full: bool) -> None:
    """By way of the other state: SDL ignores a request for the one that it last set, whatever has happened since."""
    if full:
        window.set_windowed()
        window.set_fullscreen(desktop=True)
    else:
        window.set_fullscreen(desktop=True)
        window.set_windowed()
        _keep_on_the_desktop(window)


def density(window: pygame.Window) -> float:
    """Pixels of the surface to each point, the unit of the window's size and of the pointer."""
    return window.get_surface().width / window.size[0]


def scales(pixels: tuple[int, int], density: float) -> tuple[float, float]:
    """How many times finer than an ordinary screen the window is, and how many times larger its panels are drawn.

    A larger window shows more of the battlefield as well as larger panels. A finer one looks just the same.

    >>> [round(scales(*window)[1], 2) for window in (((1366, 768), 1), ((2732, 1536), 2))]
    [1.0, 2.0]
    >>> [round(scales(*window)[1], 2) for window in (((1920, 1080), 1), ((3840, 2160), 1))]
    [1.22, 2.45]
    """
    fit = min(side / least for side, least in zip(pixels, SMALLEST, strict=True))
    fineness = max(density, fit / _ROOMIEST)
    return fineness, min(fit, 0.45 * fineness + 0.55 * fit)
