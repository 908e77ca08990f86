"""Feeds mangled files to every reader, guided by coverage. A reader may give a value or raise BadFile, and no more.

    pip install atheris
    python -m tools.fuzz FOLDER --seconds 600

FOLDER keeps the corpus, and under `finds` one input for each other outcome. The exit status is 1 if there were any.
"""

import argparse
import importlib
import os
import random
import re
import sys
import time
import traceback
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).parent.parent
READERS = ("map", "enemies", "disciplines", "templates", "drills", "warband", "save", "tmx", "tmj", "dd2vtt")
SLOW = 4
"""Seconds of processor time, with the cost of tracing, that count as a find."""

_LONGEST = 24_000
_TOKEN = re.compile(rb"[\w.+-]+")
_ODD = (
    b"", b"0", b"-1", b"129", b"9999", b"1e999", b"nan", b"4294967296", b"9" * 5000, b"0.5", b"null", b"[]", b"{}",
    b"[[]]", b"true", b"a0", b"zz999", b"&x [*x]", b"{a: b}", b'"\\ud800"', b'"\\0"', "\N{SUPERSCRIPT TWO}".encode(),
    "\N{ARABIC-INDIC DIGIT THREE}".encode(), b"../x.png",
)  # fmt: skip
_FURNISHED = b"""
elevation: |
  0 1 0
  0 0 2
terrain: {water: ["a1:a2"]}
blocks: {2: [c1]}
walls: [{at: a1, side: east}]
lights: [{at: b1, reach: 3}]
objects: [{kind: boulder, at: b2, id: rock}]
zones: {goal: [c2]}
objectives: [{reach: goal}, {destroy: rock}]
enemies: [{type: lancer, at: a1, templates: [dead], size: 1}, raider]
reinforcements: [{type: witch, strike: 2, zone: goal}]
weather-changes: {2: storm}
"""


def read(reader: str, data: bytes, folder: Path) -> object:
    """Give the bytes to one of the `READERS`, by way of a file in the folder."""
    import msgspec

    from rules.files import drills, language, library, nodes, saves, staging, warbands
    from tools.convert import formats

    path = folder / f"input.{reader}"
    path.write_bytes(data)
    if reader == "map":
        return staging.load_map(path)
    if reader == "drills":
        return drills.load_drills(path, library.shipped())
    if reader in library.SHELVES and zlib.crc32(data) % 32:
        # A new Library reads all the core first, so most inputs borrow the names of the entry they grew from.
        root = nodes.compose(data, str(path))
        name = data.partition(b"\n")[0].removeprefix(b"# ").decode(errors="replace")
        owner = name if name in library.shipped().names(reader) else ""
        words = language.LanguageReader(str(path), library.shipped(), owner, language.labels_in(root))
        return words.document(root, library.SHELVES[reader])
    if reader in library.SHELVES:
        return library.Library([library.Source(reader, "input", str(path))]).faults()
    if reader == "save":
        # With its checksum put right, or no mangled save would get past the door.
        envelope = ["agung battle", nodes.FORMAT, zlib.crc32(data), msgspec.Raw(data)]
        return saves.decode(msgspec.msgpack.encode(envelope), str(path))
    if reader == "warband":
        return warbands.load_warband(path, library.shipped())
    imported = formats.import_file(path, library.shipped())
    return imported.map(), imported.left_out()


def seeds() -> Iterator[tuple[str, bytes]]:
    import msgspec

    from rules.battle.muster import Recruit, ready_made
    from rules.battle.table import Table
    from rules.files.library import shipped
    from rules.files.saves import Saver, Sitting
    from rules.files.staging import Lineup, read_map, stage
    from rules.files.warbands import Warband, encode_warband
    from tools.convert.tiled_export import tiled_files

    yield "map", _FURNISHED
    folders = {"map": "maps", "drills": "tests/drills"}
    folders |= {shelf: f"rules/content/{shelf}" for shelf in ("enemies", "disciplines", "templates")}
    for reader, folder in folders.items():
        paths = sorted((ROOT / folder).rglob("*.yaml"))
        for path in random.Random(0).sample(paths, min(8, len(paths))):
            yield reader, f"# {path.stem}\n".encode() + path.read_bytes()
    content = shipped()
    sheet = ready_made(content, "kawal", 3)
    yield "warband", encode_warband(Warband(name="Gongs", kadungganan=(sheet,)), content)
    yard = read_map(b"elevation: 0 0 1 1", "yard", content)
    table = Table(stage(yard, Lineup([sheet], [Recruit(type="raider")])))
    yield "save", bytes(msgspec.msgpack.decode(Saver(content).encode(table, Sitting()), type=list[msgspec.Raw])[-1])
    for suffix in (".tmx", ".tmj"):
        small = read_map(_FURNISHED, "furnished", content)
        yield suffix[1:], tiled_files(small, path := Path("seed" + suffix), content)[path]
    for path in sorted((ROOT / "tests/tools/convert/samples").glob("*")):
        yield path.suffix[1:], path.read_bytes()


def _mutator(atheris: ModuleType) -> Callable[[bytes, int, int], bytes]:
    """Most changed bytes only break the syntax, so two times in three this swaps a whole word or line."""

    def mutate(data: bytes, longest: int, seed: int) -> bytes:
        chance, head, body = random.Random(seed), data[:1], data[1:]
        words, way = list(_TOKEN.finditer(body)), chance.randrange(6)
        if way < 2 or not words or READERS[head[0] % len(READERS)] == "save":
            return head + bytes(atheris.Mutate(body, max(longest - 1, len(body), 1)))[: longest - 1]
        if way == 2:
            lines = body.split(b"\n")
            lines[chance.randrange(len(lines))] = chance.choice([b"", chance.choice(lines)])
            return (head + b"\n".join(lines))[:longest]
        word, other = chance.choice(words), chance.choice(words)[0] if way == 3 else chance.choice(_ODD)
        return (head + body[: word.start()] + other + body[word.end() :])[:longest]

    return mutate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--readers", nargs="+", choices=READERS, default=READERS)
    arguments = parser.parse_args()
    corpus, finds, scratch = folders = [arguments.folder / name for name in ("corpus", "finds", "scratch")]
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)

    atheris = importlib.import_module("atheris")
    with atheris.instrument_imports(include=["rules", "tools"]):
        from rules.files.faults import BadFile

        for reader in arguments.readers:
            try:
                read(reader, b"", scratch)
            except BadFile:
                continue
    for number, (reader, data) in enumerate(seeds()):
        if reader in arguments.readers and len(data) < _LONGEST:
            (corpus / f"{reader}-{number}").write_bytes(bytes([READERS.index(reader)]) + data)
    found: set[str] = set()
    runs, end = dict.fromkeys(arguments.readers, 0), time.monotonic() + arguments.seconds

    def attempt(data: bytes) -> None:
        if time.monotonic() > end:
            print(f"{runs} inputs, {len(found)} finds", flush=True)
            os._exit(bool(found))
        if not data or (reader := READERS[data[0] % len(READERS)]) not in runs:
            return
        runs[reader] += 1
        began, find = time.process_time(), ""
        try:
            read(reader, data[1:], scratch)
        except BadFile:
            pass
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            find = f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
        if not find and time.process_time() - began > SLOW:
            find = "slow"
        if find and (name := f"{find}.{reader}") not in found:
            found.add(name)
            (finds / name).write_bytes(data[1:])
            print(f"FOUND {name}", flush=True)

    options = [f"-max_len={_LONGEST}", "-len_control=0", "-timeout=120", f"-artifact_prefix={finds}/"]
    atheris.Setup([sys.argv[0], str(corpus), *options], attempt, custom_mutator=_mutator(atheris))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
