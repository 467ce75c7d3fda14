"""The protocol of UECda, the computer Daihinmin contest: a referee, and a client for any bot."""

from climbing_tricks._core.published import publish as _publish
from climbing_tricks.adapters.uecda._client import join
from climbing_tricks.adapters.uecda._referee import Referee
from climbing_tricks.adapters.uecda._seats import Entrant
from climbing_tricks.adapters.uecda._wire import ProtocolError

__all__ = ["Entrant", "ProtocolError", "Referee", "join"]
_publish(__name__, __all__)
