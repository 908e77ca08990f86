import sys
from concurrent.futures import ThreadPoolExecutor

from rules.files.library import Library


def test_threads_that_want_an_entry_at_once_get_the_same_one():
    library, interval = Library(), sys.getswitchinterval()
    names = library.names("enemies")[:12]
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as pool:
            first, *others = pool.map(lambda _: [library.entry(name) for name in names], range(3))
    finally:
        sys.setswitchinterval(interval)
    assert all(mine is theirs for entries in others for mine, theirs in zip(first, entries, strict=True))
