"""Start the web table: ``python -m examples.web_table``."""

import argparse
import contextlib
import socket
from pathlib import Path

import uvicorn

from .app import create_app
from .settings import Settings
from .wire import MAX_MESSAGE


def make_server(settings: Settings) -> uvicorn.Server:
    """Return a server that drops a connection whose message is too large even to refuse."""
    app = create_app(settings)
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", ws_max_size=10 * MAX_MESSAGE))


def main() -> None:
    """Read the command line, and serve until Ctrl-C."""
    usual = Settings()
    parser = argparse.ArgumentParser(
        prog=f"python -m {__package__}",
        description="Play Daifugō and Mighty in a browser, with people and bots.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on")
    add("--port", type=int, default=8000, help="0 takes a free one")
    add("--saves", type=Path, default=usual.saves, help="the folder for the tables")
    add("--pace", type=_seconds, default=usual.pace, help="the seconds that a bot waits")
    add("--patience", type=_seconds, default=usual.patience, help="the seconds that a person has")
    args = parser.parse_args()
    is_v6 = ":" in args.host
    try:
        family = socket.AF_INET6 if is_v6 else socket.AF_INET
        listener = socket.create_server((args.host, args.port), family=family)
        server = make_server(Settings(saves=args.saves, pace=args.pace, patience=args.patience))
    except (OSError, OverflowError) as error:
        parser.exit(1, f"The server cannot start: {error}\n")
    host = f"[{args.host}]" if is_v6 else args.host
    print(f"Open http://{host}:{listener.getsockname()[1]}/ (Ctrl-C stops)", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 86400:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 86400")


if __name__ == "__main__":
    main()
