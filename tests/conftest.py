import gc
import os
from contextlib import suppress

import pytest

from game.mishaps import Mishaps

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
Mishaps.strict = True


@pytest.fixture(autouse=True, scope="session")
def _home_for_wider_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AGUNG_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def _home_for_each_test(tmp_path_factory, monkeypatch):
    """No test reads the user's own saves and homebrew, or another test's."""
    monkeypatch.setenv("AGUNG_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(autouse=True)
def _collector_as_it_was():
    """An App sets it for a whole evening, in which no other App is thrown away."""
    thresholds = gc.get_threshold()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)


@pytest.fixture
def link():
    """Makes a symbolic link, or skips the test: Windows lets few users make one."""

    def make(path, target):
        with suppress(OSError):
            path.symlink_to(target)
        if not path.is_symlink():
            pytest.skip("this system does not allow links")

    return make
