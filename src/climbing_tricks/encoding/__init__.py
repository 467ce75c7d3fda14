"""Moves as action ids and views as arrays, for learning algorithms. Needs the extra ``numpy``."""

from climbing_tricks._core.extras import require as _require
from climbing_tricks._core.published import publish as _publish

_require("numpy", "numpy")

from climbing_tricks.encoding._encoder import VERSION, Encoding  # noqa: E402
from climbing_tricks.encoding._layout import Segment  # noqa: E402
from climbing_tricks.encoding._steps import EncodingError  # noqa: E402

__all__ = ["VERSION", "Encoding", "EncodingError", "Segment"]
_publish(__name__, __all__)
