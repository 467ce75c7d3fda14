cimport cython

from climbing_tricks._core.values.masks cimport mask

@cython.final
cdef class Column:
    cdef readonly mask cards
    cdef readonly object work_out
    cdef readonly dict known

    cdef tuple learn(self, held)

@cython.final
cdef class Table:
    cdef tuple columns

    @cython.locals(column=Column, moves=tuple, some=tuple)
    cpdef tuple among(self, mask cards)
