cimport cython

from climbing_tricks._core.values.masks cimport mask

cdef tuple _NO_MOVES
cdef object _UNKNOWN

@cython.final
cdef class Results:
    cdef dict _known
    cdef object _work_out
    cdef Py_ssize_t _limit

    cpdef get(self, argument)

@cython.final
cdef class Column:
    cdef readonly mask cards
    cdef mask naturals, modulus
    cdef object work_out
    cdef list entries

    @cython.locals(narrower=Column)
    cpdef Column only(self, mask naturals)
    cdef learn(self, mask cards)

@cython.final
cdef class Table:
    cdef readonly tuple columns

    @cython.locals(column=Column, entries=list, moves=object)
    cpdef among(self, mask cards)

@cython.final
cdef class Index:
    cdef tuple _moves
    cdef list _places

    @cython.locals(places=dict, naturals=mask, subset=mask)
    cpdef among(self, mask cards)
