from array import array
from itertools import pairwise

import pygame
import pytest

from game.screens.options import Options
from game.settings import Settings
from game.sound import Sounds
from game.timbres import TIMBRES


@pytest.fixture
def sounds():
    yield Sounds(Settings(volume=100))
    pygame.mixer.quit()


def made(sounds):
    sounds.update()
    sounds._synthesiser.join()
    sounds.update()
    return sounds._made


@pytest.mark.parametrize("name", TIMBRES)
def test_no_sound_clicks_at_its_ends_or_at_its_seam(name):
    samples = TIMBRES[name].samples()
    if TIMBRES[name].loops:
        steps = sorted(abs(after - before) for before, after in pairwise(samples))
        assert abs(samples[0] - samples[-1]) <= steps[len(steps) * 99 // 100]
    else:
        assert (samples[0], samples[-1]) == (0, 0)


def test_the_first_sound_is_played_once_it_has_been_made(sounds):
    sounds.play("strike")
    assert made(sounds)["strike"].get_num_channels() == 1


def test_sounds_played_at_once_stay_within_the_speakers_range(sounds):
    sounds.play("strike")
    strike = made(sounds)["strike"]
    for _ in range(8):
        sounds.play("strike")
    assert 0 < strike.get_num_channels() * max(map(abs, array("h", strike.get_raw()))) <= 32_767


def test_mute_silences_the_rain_behind_a_dialog(player, sounds):
    app = player.app
    app.sounds, app.settings = sounds, sounds.settings
    sounds.rain(True)
    rain = made(sounds)["rain"]
    app.open(Options(app))
    player.press("Mute")
    assert rain.get_volume() == 0
