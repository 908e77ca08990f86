"""The `agung` command. Each subcommand imports only what it needs, so that most start without pygame."""

import argparse
import errno
import gc
import importlib
import io
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

LISTS = (
    "maps", "enemies", "templates", "disciplines", "techniques", "anting-anting", "consumables", "weather",
    "field-traits",
)  # fmt: skip
_LONGEST_SIDE = 8192
_READER_GONE = (errno.EPIPE, errno.EINVAL)
"""What writing to a closed pipe gives: the second on Windows."""


class Usage(Exception):
    """Arguments that make no sense together, or name nothing."""


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX\N{MULTIPLICATION SIGN}](\d{1,5})", text.strip())
    if not match or not all(1 <= int(side) <= _LONGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(f"write it like 1920x1080, with each side from 1 to {_LONGEST_SIDE}")
    return int(match[1]), int(match[2])


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("write a whole number, 1 or more")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="agung", description="A battle table for Gubat Banwa.")
    pack_help = "a folder of homebrew to add; can be given more than once"
    parser.add_argument(
        "--pack", dest="first_packs", action="append", type=Path, default=[], metavar="FOLDER", help=pack_help
    )
    parser.set_defaults(run="tools.launching:title", packs=[], size=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, about: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.add_argument(
            "--pack", dest="packs", action="append", type=Path, default=[], metavar="FOLDER", help=pack_help
        )
        sub.set_defaults(run=run)
        return sub

    def lineup(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--warband", help="Disciplines, like kawal,mender; or a warband file")
        sub.add_argument("--legend", type=int, choices=range(9), metavar="0..8", help="the ready-made Kadungganan's")
        sub.add_argument("--enemies", help="types, like lancer,lancer,witch")
        sub.add_argument("--temperament", choices=("merciful", "fair", "ruthless"), default="fair", help="the enemies'")

    play = command("play", "tools.launching:play", "go straight into a battle")
    play.add_argument("map", metavar="MAP_OR_SAVE")
    play.add_argument("--seed", type=int)
    play.add_argument("--size", type=_size, metavar="WxH")
    lineup(play)

    edit = command("edit", "tools.launching:edit", "open the level editor")
    edit.add_argument("map", nargs="?", metavar="MAP")
    edit.add_argument("--size", type=_size, metavar="WxH")

    check = command("check", "tools.checking:check", "validate maps, packs, warbands, drills and saves")
    check.add_argument("files", nargs="+", metavar="FILE")

    drill = command("drill", "tools.checking:drill", "run drills")
    drill.add_argument("files", nargs="+", metavar="FILE_OR_FOLDER")

    listing = command("list", "tools.listing:run", "list the content")
    listing.add_argument("kind", choices=LISTS, metavar="KIND", help=", ".join(LISTS))
    listing.add_argument("--json", action="store_true")

    render = command("render", "tools.launching:render", "draw a battlefield as a picture")
    render.add_argument("map", metavar="MAP")
    render.add_argument("-o", "--out", required=True, type=Path, metavar="OUT.png")
    render.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH")
    render.add_argument("--turn", type=int, choices=range(4), default=0, metavar="0..3")
    render.add_argument("--weather")

    convert = command("convert", "tools.convert.command:run", "convert a map to or from Tiled, or from Universal VTT")
    convert.add_argument("map", metavar="IN", help="a map, .tmx, .tmj, .dd2vtt, .uvtt or .df2vtt")
    convert.add_argument("out", type=Path, metavar="OUT", help="a .yaml map, .tmx or .tmj")
    convert.add_argument("--force", action="store_true", help="overwrite OUT")

    simulate = command("simulate", "tools.simulator:run", "have the autopilot play both sides")
    simulate.add_argument("map", metavar="MAP")
    simulate.add_argument("--battles", type=_count, default=100)
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument("--jobs", type=_count, help="processes; one for each core, unless given")
    simulate.add_argument("--json", action="store_true")
    lineup(simulate)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Nearly all that a command loads stays, so the usual pace of collecting is time lost.
    gc.set_threshold(50_000)
    parser = _parser()
    arguments = parser.parse_args(argv)
    arguments.packs = (*arguments.first_packs, *arguments.packs)
    module, _, name = arguments.run.partition(":")
    run: Callable[[argparse.Namespace], int] = getattr(importlib.import_module(module), name)

    from rules.battle.runaway import Runaway
    from rules.files.deploying import NoRoom
    from rules.files.faults import BadFile, Fault

    try:
        status = run(arguments)
        print(end="", flush=True)
        return status
    except Usage as usage:
        parser.error(str(usage))
    except BadFile as bad:
        print(bad, file=sys.stderr)
    except (NoRoom, Runaway) as stopped:
        print(Fault(getattr(arguments, "map", None) or parser.prog, 1, str(stopped)), file=sys.stderr)
    except OSError as error:
        if error.filename is not None:
            problem = f"cannot be opened ({error.strerror}); check the name and the folder"
            print(Fault(str(error.filename), 1, problem), file=sys.stderr)
        elif error.errno in _READER_GONE:
            sys.stdout = io.StringIO()
        else:
            raise
    except KeyboardInterrupt:
        return 130
    return 1
