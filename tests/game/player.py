"""Drives the game as a person would: by mouse and key events alone, looking only at where things are drawn."""

import pygame

from game.app import App
from game.battle.screen import BattleScreen
from game.screens.title import Title
from game.settings import KEYS
from rules.battle.choices import Act, Confirm, Pick, Trace
from rules.board.areas import Area, Snake
from rules.effects.words import titled
from rules.files.library import shipped
from rules.gambits.autopilot import Autopilot

FRAME = 0.05


class Player:
    def __init__(self, size=(1366, 768), library=None):
        self.app = App(library or shipped(), size)
        self.app.settings.muted, self.app.patience = True, None
        self.app.open(Title(self.app))
        self.wait()

    def leave(self):
        if self.app.screens:
            self.app.close(self.app.screens[0])
        self.app.window.destroy()

    @property
    def screen(self):
        return self.app.top

    def wait(self, frames=1):
        for _ in range(frames):
            self.app.frame(FRAME, [])

    def send(self, *events):
        self.app.frame(FRAME, [pygame.Event(kind, **details) for kind, details in events])

    def point(self, pos):
        self.send((pygame.MOUSEMOTION, {"pos": pos, "rel": (0, 0), "buttons": (0, 0, 0)}))

    def click(self, pos, button=pygame.BUTTON_LEFT):
        motion = (pygame.MOUSEMOTION, {"pos": pos, "rel": (0, 0), "buttons": (0, 0, 0)})
        self.send(
            motion, *((kind, {"pos": pos, "button": button}) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        )

    def drag(self, *path):
        self.point(path[0])
        self.send((pygame.MOUSEBUTTONDOWN, {"pos": path[0], "button": pygame.BUTTON_LEFT}))
        for pos in path[1:]:
            self.send((pygame.MOUSEMOTION, {"pos": pos, "rel": (0, 0), "buttons": (1, 0, 0)}))
        self.send((pygame.MOUSEBUTTONUP, {"pos": path[-1], "button": pygame.BUTTON_LEFT}))

    def key(self, command=None, key=0, mod=0):
        """Press the key bound to a command, or a key by its code."""
        self.send((pygame.KEYDOWN, {"scancode": KEYS.get(command, 0), "key": key, "mod": mod}))

    def type(self, text):
        self.send((pygame.TEXTINPUT, {"text": text}))

    def sees(self, label):
        return self.app.ui.find(label) is not None

    def press(self, label):
        """Click a button, after a moment's wait for it and scrolling to it if need be."""
        for _ in range(12):
            if not self.sees(label):
                self.wait()
        spot = self.app.ui.find(label)
        assert spot, f"no '{label}' among {[each.label for each in self.app.ui.focusable]}"
        for _ in range(200):
            if not spot.hidden_by or spot.rect.h > 12:
                break
            area = next(each for each in self.app.ui.spots if each.scroller == spot.scroller)
            self.point(area.rect.center)
            self.send((pygame.MOUSEWHEEL, {"x": 0, "y": -1 if spot.hidden_by > 0 else 1}))
            spot = self.app.ui.find(label)
        self.click(spot.rect.center)

    def pixel_of(self, square, accept=None):
        """A pixel at which the square is seen, turning the view if something stands in front of it."""
        screen = self.screen
        accept = accept or (lambda pick: pick.square == square)
        for _ in range(4):
            x, y = screen.place_of(square)
            step = max(2, screen.view.square_width // 7)
            offsets = sorted(
                ((dx, dy) for dx in range(-3, 4) for dy in range(-6, 3)), key=lambda at: abs(at[0]) + abs(at[1])
            )
            for pos in ((x + dx * step, y + dy * step) for dx, dy in offsets):
                if not self.app.ui.spot_at(pos) and (pick := screen.pick_at(pos)) and accept(pick):
                    return pos
            self.key("turn-right")
        return None

    def click_square(self, square):
        self.click(self.pixel_of(square))

    def until_asked(self):
        """Skip through whatever plays out by itself."""
        for _ in range(3000):
            screen = self.screen
            if not isinstance(screen, BattleScreen) or (screen.intent and not screen.busy):
                return
            screen.session.autosaver.wait()
            self.key("go-on") if not screen.skipping and not screen.intent else self.wait()
        raise AssertionError("the battle never came back to the table")

    def take(self, deed):
        """Pick an action up, with its upgrades, and use it if it needs no target."""
        intent = self.screen.intent
        action = self.screen.session.table.battle.content.action(deed.action)
        if not (intent.armed and intent.armed[:2] == deed[:2]):
            label = next(offer.name for offer in intent.bar.offers if offer.deed[:2] == deed[:2])
            if not self.sees(label):
                self.press("More")
            self.press(label)
        for name in deed.upgrades:
            if name not in intent.armed.upgrades:
                self.press(f"{action.upgrades[name].name} +{action.upgrades[name].beats}")
        assert intent.armed == deed
        if not intent.pointing:
            self.press(next(spot.label for spot in self.app.ui.focusable if spot.label.startswith("Use it")))

    def aim(self, answer):
        """Click what gives this answer to the spatial Choice, or else anything that gives one."""
        intent = self.screen.intent
        pointing, battle = intent.pointing, intent.pointing.battle
        if isinstance(answer, str) and self.sees(f"Portrait of {battle[answer].name}"):
            self.press(f"Portrait of {battle[answer].name}")
            return
        if isinstance(answer, str) and self.sees(battle[answer].name):
            self.press(battle[answer].name)
            return
        choice = pointing.choice
        options = choice.way.ends() if isinstance(choice, Trace) else choice.options
        for wanted in (answer, *options):
            if wanted is None:
                continue
            square = _square_of(wanted, battle, isinstance(choice, Trace))
            if pos := self.pixel_of(
                square, lambda pick, at=square: pick.square == at and pointing.answer_at(pick) is not None
            ):
                self.click(pos)
                if (
                    isinstance(getattr(choice, "way", None), Snake)
                    and self.screen.intent is intent
                    and self.sees("Done")
                ):
                    self.press("Done")
                return
        raise AssertionError(f"nothing can be clicked for '{choice.prompt}'")

    def answer(self):
        """Answer the pending Choice much as the autopilot would."""
        intent, autopilot = self.screen.intent, Autopilot()
        choice = intent.choice
        answer = autopilot.answer(choice)
        if isinstance(choice, Act) and answer:
            self.take(answer)
            if self.screen.intent is intent and intent.pointing:
                self.aim(autopilot.answer(intent.pointing.choice))
        elif isinstance(choice, Confirm):
            self.press("Yes" if answer else "No")
        elif answer is None:
            self.key("go-on")
        elif isinstance(choice, Pick) and choice.kind in ("amount", "tokens"):
            self.press(f"Spend {answer}" if answer else "None")
        elif isinstance(choice, Pick) and choice.kind == "option":
            labels = [spot.label for spot in self.app.ui.focusable if spot.scroller == "fit prompt"]
            self.press(titled(answer) if titled(answer) in labels else labels[list(choice.options).index(answer)])
        else:
            self.aim(answer)

    def play_on(self, answers=2000):
        for _ in range(answers):
            self.until_asked()
            if not isinstance(self.screen, BattleScreen):
                return
            self.answer()


def _square_of(answer, battle, is_path):
    if isinstance(answer, str):
        return battle[answer].at
    if isinstance(answer, Area):
        inside = [square for square in answer.shape if square in battle.board]
        return inside[len(inside) // 2]
    return answer if isinstance(answer, int) else answer[-1 if is_path else 0]
