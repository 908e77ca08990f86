"""Gives back the memory that a battle took."""

import gc
import sys

_KEEPERS = (
    "game.art.drawings",
    "game.art.pictures",
    "game.art.standees",
    "game.view.",
    "game.ui.",
    "game.battle.",
)


def empty_caches() -> None:
    """Each cache of pictures has a limit, but battle after battle would fill them all, to some 300 MB.

    Those with no limit hold only what is read from the shipped files, and stay.
    """
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith(_KEEPERS) else ():
            if hasattr(each, "cache_clear") and each.__module__ == name and each.cache_info().maxsize:
                each.cache_clear()
    gc.collect()
