"""The command line, as ``python -m climbing_tricks``."""

from climbing_tricks._cli import main

if __name__ == "__main__":
    raise SystemExit(main())
