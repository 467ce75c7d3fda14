cimport cython

from climbing_tricks._core.engine.position cimport Position

cdef class Holder:
    cdef readonly Position _position

@cython.locals(holder=Holder)
cpdef hold(Position position)
