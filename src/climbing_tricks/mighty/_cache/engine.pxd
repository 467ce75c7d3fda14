from climbing_tricks._core.cache.foresight cimport Remembered
from climbing_tricks._core.cache.tables cimport Results, Table
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.mighty._engine.engine cimport Engine
from climbing_tricks.mighty._engine.records cimport TrickRecord

cdef Table _PLAYS

cdef class CachedEngine(Engine):
    cdef object _keeper
    cdef Results _limits, _powerless, _strengths, _stakes, _ranks
    cdef Remembered _calls, _has_friend_calls, _on_discard, _on_play, _special_leads

    cpdef tuple limits_on_play(self, position, player)
    cpdef tuple limits_given(self, terms)
    cpdef special_leads(self, position, player)
    cpdef tuple plays_of(self, mask cards)
    cpdef powerless_given(self, terms)
    cpdef powerless_in(self, TrickRecord record)
    cpdef tuple strengths_in(self, TrickRecord record)
