"""`python -m tools.benchmarks [NAME...]`"""

import os
import platform
from argparse import ArgumentParser
from importlib import import_module
from multiprocessing import get_context, set_start_method
from pkgutil import iter_modules

from tools import benchmarks

_SHARED = ("__main__", "peers", "setting")


def _run(name: str) -> None:
    set_start_method(None, force=True)  # Back to the platform's own, for the processes that it starts in turn.
    print(f"\n{name}", flush=True)
    for line in import_module(f"{benchmarks.__name__}.{name}").report():
        print(f"  {line}", flush=True)


def main() -> None:
    names = [module.name for module in iter_modules(benchmarks.__path__) if module.name not in _SHARED]
    parser = ArgumentParser(prog="python -m tools.benchmarks", description=benchmarks.__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)}; all, if none is named")
    chosen = parser.parse_args().names or names
    if unknown := [name for name in chosen if name not in names]:
        parser.error(f"there is no benchmark '{unknown[0]}'; choose from {', '.join(names)}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        flush=True,
    )
    for name in chosen:
        # Each has a new process, so that none finds another's caches, or pays for collecting its garbage.
        process = get_context("spawn").Process(target=_run, args=(name,))
        process.start()
        process.join()
        if process.exitcode:
            parser.exit(1, f"{name} failed\n")


if __name__ == "__main__":
    main()
