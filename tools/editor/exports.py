"""A map as a picture, and as pages to play on."""

import io
from collections.abc import Generator
from dataclasses import replace
from typing import Any

import pygame
from pygame import Rect

from game.art.fonts import font
from game.battle.scenery import zones_of
from game.view.plan import Plan
from game.view.scene import Scene
from game.view.view import View
from rules.board.squares import column_name, square_at
from rules.files.library import Library
from rules.files.maps import Map, size_of
from tools.editor.showing import Showing

PAPERS = {"A4": (8.27, 11.69), "Letter": (8.5, 11.0)}
ACROSS, DOWN = 7, 10
"""The inches of map on a page of either size."""
_DOTS_AN_INCH = 150
_WIDEST_SQUARE = 1024


def _scene(map_: Map, library: Library, zones: bool, fighters: bool) -> Scene:
    scene = Showing(map_, library).scene(map_)
    shown = ("objects", "companions", "enemies") if fighters else ("objects",)
    pieces = [piece for piece in scene.pieces if piece.key.startswith(shown)]
    return replace(scene, pieces=pieces, zones=zones_of(map_.zones, deploying=zones))


def picture(
    map_: Map,
    library: Library,
    size: tuple[int, int],
    top_down: bool = False,
    turn: int = 0,
    zones: bool = False,
    fighters: bool = True,
    quick: bool = False,
) -> pygame.Surface:
    """The whole map, filling a picture of exactly that size. With `quick`, a large map is shown from above."""
    columns, rows = size_of(map_)
    top_down = top_down or (quick and columns + rows > 128)
    # Squares cannot be drawn smaller than so much, so a picture too small for them is drawn large and shrunk.
    least = (3 * columns + 6, 3 * rows + 6) if top_down else ((columns + rows + 4) * 7, (columns + rows + 40) * 4)
    scale = max(1, least[0] / size[0], least[1] / size[1])
    whole = (
        min(round(size[0] * scale), max(size[0], 4 * least[0])),
        min(round(size[1] * scale), max(size[1], 4 * least[1])),
    )
    surface, scene = pygame.Surface(whole), _scene(map_, library, zones, fighters)
    view = (Plan if top_down else View)(surface.get_rect())
    view.turn(turn)
    view.fit(scene.board, surface.get_rect().scale_by(0.97, 0.97 if top_down else 0.92), _WIDEST_SQUARE)
    view.text_scale = 1 if top_down else max(1, view.square_width / 128)
    view.draw(surface, scene)
    return surface if whole == size else pygame.transform.smoothscale(surface, size)


def encoded(surface: pygame.Surface, kind: str = "png") -> bytes:
    stream = io.BytesIO()
    pygame.image.save(surface, stream, f"picture.{kind}")
    return stream.getvalue()


def pages_of(map_: Map) -> list[tuple[range, range]]:
    """The columns and rows on each page, in reading order."""
    columns, rows = size_of(map_)
    return [
        (range(left, min(columns, left + ACROSS)), range(top, min(rows, top + DOWN)))
        for top in range(0, rows, DOWN)
        for left in range(0, columns, ACROSS)
    ]


def printed(
    map_: Map, library: Library, paper: str, zones: bool = False, fighters: bool = False
) -> Generator[float, None, bytes]:
    """A PDF at one inch a square. It yields the share that is done after each page."""
    from fpdf import FPDF

    pdf, scene, pages = FPDF(unit="in", format=PAPERS[paper]), _scene(map_, library, zones, fighters), pages_of(map_)
    pdf.set_title(map_.name)
    pdf.set_auto_page_break(False)
    plan = Plan(Rect())
    plan.cell, plan.coordinates, plan.heights, plan.text_scale = _DOTS_AN_INCH, False, False, 0.6
    left, top = (PAPERS[paper][0] - ACROSS) / 2, (PAPERS[paper][1] - DOWN) / 2
    for number, (columns, rows) in enumerate(pages, 1):
        surface = pygame.Surface((len(columns) * _DOTS_AN_INCH, len(rows) * _DOTS_AN_INCH))
        plan.area, plan.corner = surface.get_rect(), pygame.Vector2(columns[0], rows[0]) * -_DOTS_AN_INCH
        plan.draw(surface, scene)
        plan.forget()
        pdf.add_page()
        pdf.image(io.BytesIO(encoded(surface, "jpg")), left, top, len(columns), len(rows))
        _mark_page(pdf, scene, columns, rows, left, top)
        # The PDF's own fonts have few letters, and a map's name may have any.
        words = f"{map_.name[:60] or 'Map'}, page {number} of {len(pages)}. Print at 100%: each square is one inch."
        caption = font(26).render(" ".join(words.split()), True, "black", "white")
        pdf.image(io.BytesIO(encoded(caption)), left, top + DOWN + 0.05, h=0.16)
        yield number / len(pages)
    return bytes(pdf.output())


def _mark_page(pdf: Any, scene: Scene, columns: range, rows: range, left: float, top: float) -> None:
    pdf.set_font("Helvetica", "B", 10)
    pdf.set_fill_color(255)
    for across, column in enumerate(columns):
        pdf.text(left + across + 0.45, top - 0.07, column_name(column))
    for down, row in enumerate(rows):
        pdf.text(left - 0.08 - pdf.get_string_width(str(row + 1)), top + down + 0.55, str(row + 1))
        for across, column in enumerate(columns):
            if not scene.board.is_chasm(square := square_at(column, row)):
                height = f"{scene.board.top(square):+}".replace("+0", "0")
                pdf.set_xy(left + across + 0.08, top + down + 0.08)
                pdf.cell(0.26, 0.17, height, align="C", fill=True)
