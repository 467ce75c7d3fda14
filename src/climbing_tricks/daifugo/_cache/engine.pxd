cimport cython

from climbing_tricks._core.cache.foresight cimport Remembered
from climbing_tricks.daifugo._engine.engine cimport Engine
from climbing_tricks.daifugo._engine.locks cimport HeldLock

cdef class CachedEngine(Engine):
    cdef object _keeper, _groups, _titles
    cdef dict _beaters, _reversed_beaters, _locks

    @cython.locals(known=dict)
    cpdef beaters(self, top, is_reversed)

cdef class _ForeseenLock(HeldLock):
    cdef Remembered _admitted

    cpdef bint admits(self, position, player, play) except -1
