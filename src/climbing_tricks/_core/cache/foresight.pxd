cimport cython

from climbing_tricks._core.engine.stage cimport Stage

@cython.final
cdef class Branch:
    cdef object known, answers, fact, read
    cdef str field
    cdef tuple hooks, undecided
    cdef dict foreseen, further, visits

cdef Branch _SILENT
cdef object _PLAYER

@cython.final
cdef class Foresight:
    cdef tuple all_hooks
    cdef Stage stage
    cdef object _attempt, _make_probe, _facts
    cdef Branch _root
    cdef int _size

    @cython.locals(branch=Branch, further=Branch)
    cdef Branch find(self, position, player, move)
    cdef bint _is_frequent(self, Branch branch, value) except -1
    cdef Branch _grow(self, Branch parent, known)
    cdef _fork(self, Branch branch, fact)

cdef class ForeseenStage(Stage):
    cdef readonly Foresight foresight

    cpdef answers(self, position, player, move=*)
    cpdef tuple hooks_for(self, position, player, move=*)

@cython.final
cdef class Remembered:
    cdef readonly Foresight foresight

    cpdef get(self, position, player, move=*)
