cimport cython

from climbing_tricks._core.engine.position cimport Position

cdef class Holder:
    cdef readonly Position _position

@cython.locals(holder=Holder, kind=type)
cpdef hold(Position position)
