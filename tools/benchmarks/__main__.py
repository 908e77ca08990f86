"""`python -m tools.benchmarks [NAME...]`"""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module
from pkgutil import iter_modules

from tools import benchmarks

_SHARED = ("__main__", "peers", "setting", "sitting")


def main() -> None:
    names = [module.name for module in iter_modules(benchmarks.__path__) if module.name not in _SHARED]
    parser = ArgumentParser(prog="python -m tools.benchmarks", description=benchmarks.__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)}; all, if none is named")
    chosen = parser.parse_args().names or names
    if unknown := [name for name in chosen if name not in names]:
        parser.error(f"there is no benchmark '{unknown[0]}'; choose from {', '.join(names)}")
    if len(chosen) > 1:
        # Each has a new process, so that none finds another's caches, or pays for collecting its garbage.
        failures = [name for name in chosen if subprocess.call([sys.executable, "-m", benchmarks.__name__, name])]
        sys.exit(f"failed: {', '.join(failures)}" if failures else 0)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"\n{chosen[0]} (Python {platform.python_version()}, {machine})", flush=True)
    for line in import_module(f"{benchmarks.__name__}.{chosen[0]}").report():
        print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
