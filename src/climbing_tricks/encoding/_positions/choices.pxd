cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.cards cimport cards_of
from climbing_tricks._core.values.masks cimport card_mask, indexes, mask
from climbing_tricks._core.values.shortcuts cimport address_of

cdef size_t _SLOTS
cdef object CardChoices, _MOST_IDS, _ROOM

@cython.final
cdef class _Met:
    cdef object move
    cdef int action

@cython.final
cdef class Ids:
    cdef object _ids
    cdef size_t _size
    cdef list _slots

    @cython.locals(slot=size_t, met=_Met)
    cdef inline int of(self, move) except -2
    @cython.locals(action=int)
    cdef int _meet(self, move, size_t slot) except -2

@cython.final
cdef class Choices:
    cdef int[::1] _actions
    cdef Py_ssize_t size

    @cython.locals(at=Py_ssize_t, action=int)
    cdef bint list_moves(self, tuple moves, Ids ids) except -1
    @cython.locals(at=Py_ssize_t)
    cdef list_steps(self, list steps)
    @cython.locals(at=Py_ssize_t, wanted=int)
    cdef Py_ssize_t find(self, action) except -2
    @cython.locals(at=Py_ssize_t)
    cdef mark(self, bytearray masks, Py_ssize_t start)
    cdef inline _resize(self, Py_ssize_t size)

@cython.final
cdef class FreePick:
    cdef mask _pool
    cdef Py_ssize_t _least, _most
    cdef readonly object make

    @cython.locals(size=Py_ssize_t, first=int, later=list, still_due=Py_ssize_t)
    cpdef list after(self, tuple picked, done)

cpdef tuple split_picks(moves)
@cython.locals(cards=mask, number=int)
cpdef cards_at(numbers)
