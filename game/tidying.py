"""Gives back the memory that a battle took."""

import gc
import sys

_PAINTERS = ("game.art.drawings", "game.art.pictures", "game.art.standees", "game.view.", "game.ui.", "game.battle.")


def forget_pictures() -> None:
    """Each cache of pictures has a limit, but one battle after another would fill them all: some 300 MB together.

    Those with no limit hold only what is read from the shipped files, and stay.
    """
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith(_PAINTERS) else ():
            if hasattr(each, "cache_clear") and each.__module__ == name and each.cache_info().maxsize:
                each.cache_clear()
    gc.collect()
