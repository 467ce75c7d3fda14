"""The named rule sets of Mighty."""

from collections.abc import Mapping
from typing import Final

from climbing_tricks._core.presets import PresetInfo
from climbing_tricks.mighty.presets import network, published, web
from climbing_tricks.mighty.presets.published import STANDARD

PRESETS: Final[Mapping[str, PresetInfo]] = {
    info.id: info for family in (published, network, web) for info in family.presets()
}

__all__ = ["PRESETS", "STANDARD"]
