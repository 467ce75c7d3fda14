cimport cython

from climbing_tricks._core.engine.flow cimport moves_at
from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.play cimport position_of
from climbing_tricks.encoding._positions.knowledge cimport Knowledge
from climbing_tricks.encoding._positions.pen cimport Pen

@cython.final
cdef class Table:
    cdef readonly object state
    cdef readonly tuple steps
    cdef object _encoding, _menu, _at
    cdef Position _position
    cdef list _choices, _known
    cdef dict _by_identity

    cpdef list choices(self)
    cpdef take(self, action)
    cpdef make(self, move)
    @cython.locals(known=Knowledge)
    cpdef observe(self, Pen pen, player)
    cdef _arrive(self, state)
    @cython.locals(known=tuple)
    cdef list _whole_moves(self)

@cython.locals(table=Table, row=Py_ssize_t)
cpdef check_all(list tables, list actions)
@cython.locals(table=Table, row=Py_ssize_t)
cpdef list take_all(list tables, list actions)
@cython.locals(table=Table, row=Py_ssize_t, width=Py_ssize_t, action=Py_ssize_t)
cpdef bytearray observe_all(list tables, Pen pen, bytearray masks)
