cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.analysis._mighty.bits cimport lowest_place

@cython.final
cdef class Runs:
    cdef mask[54] of, weights

    @cython.locals(weight=mask, first=mask, run=mask, hand=mask, cards=mask, digits=int)
    cdef _lay_out(self, mask ends, hands)
    @cython.locals(beyond=mask)
    cdef mask series(self, mask card, mask others)
    cdef mask from_up(self, mask card)
    @cython.locals(packed=mask)
    cdef mask packed(self, mask cards, mask live)
    @cython.locals(cards=mask, at=int)
    cdef mask unpacked(self, mask packed, mask live)
    @cython.locals(found=mask)
    cdef mask outranking(self, mask cards, mask rivals)

@cython.final
cdef class Beaters:
    cdef mask[54] _beaters

    @cython.locals(found=mask)
    cdef mask unbeaten(self, mask cards, mask rivals)
