"""Moves as action ids and views as arrays, for learning algorithms. Needs the extra ``numpy``."""

from climbing_tricks.core.extras import require as _require

_require("numpy", "numpy")

from climbing_tricks.encoding.encoder import VERSION, Encoding  # noqa: E402
from climbing_tricks.encoding.layout import Segment  # noqa: E402
from climbing_tricks.encoding.steps import EncodingError  # noqa: E402

__all__ = ["VERSION", "Encoding", "EncodingError", "Segment"]
