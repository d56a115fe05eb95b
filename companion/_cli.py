"""The `kingsburg` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from companion._i18n import _
from companion._launch import DEFAULT_PORT, open_window, serve
from companion._replay import replay


def main(argv: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that cannot show a name gets a question mark, not a traceback.
        sys.stdout.reconfigure(errors="replace")
    args = _parser().parse_args(argv)
    try:
        if args.command == "replay":
            replay(args.file, as_json=args.json)
        elif args.desktop:
            open_window(args.data_dir)
        else:
            serve(args.data_dir, args.port, open_browser=not args.no_browser)
        sys.stdout.flush()
    except KeyboardInterrupt:
        pass
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would flush into the closed pipe once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kingsburg",
        description=_("An unofficial Kingsburg companion. With no command, it opens the app in the browser."),
    )
    parser.add_argument("--port", type=_port, help=_("default: {port}, or any free one", port=DEFAULT_PORT))
    parser.add_argument("--no-browser", action="store_true", help=_("serve without opening the browser"))
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help=_("where games are saved"))
    parser.add_argument("--desktop", action="store_true", help=_("use Flet's native window (untested)"))
    commands = parser.add_subparsers(dest="command", metavar="[COMMAND]")
    command = commands.add_parser("replay", help=_("replay a record and print its log and standings"))
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("--json", action="store_true", help=_("print the summary as JSON instead"))
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)
