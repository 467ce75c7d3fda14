cimport cython

from climbing_tricks._core.cache.foresight cimport Remembered
from climbing_tricks._core.cache.tables cimport Results, Table
from climbing_tricks._core.engine.stage cimport Stage
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.daifugo._engine.engine cimport Engine
from climbing_tricks.daifugo._engine.locks cimport HeldLock

cdef class CachedEngine(Engine):
    cdef object _keeper
    cdef Results _beaters, _groups, _reversed, _titles
    cdef dict _locks
    cdef Stage _plain_last_play

    cpdef beaters(self, top, is_reversed)
    @cython.locals(table=Table)
    cpdef beating(self, top, is_reversed, mask cards)
    cpdef on_last_play(self, before, player, play, effects)

cdef class _ForeseenLock(HeldLock):
    cdef Remembered _admitted

    cpdef bint admits(self, position, player, play) except -1
