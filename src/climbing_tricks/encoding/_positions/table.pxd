cimport cython

from climbing_tricks._core.engine.flow cimport advance, moves_at
from climbing_tricks._core.engine.holder cimport hold
from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.play cimport position_of
from climbing_tricks.encoding._positions.knowledge cimport Knowledge
from climbing_tricks.encoding._positions.pen cimport Pen

cdef object BY_SECRET
cdef frozenset _USUAL_ACTIONS

@cython.final
cdef class Table:
    cdef readonly object turn
    cdef readonly tuple steps
    cdef object _encoding, _menu, _pick, _at
    cdef Position _position
    cdef Knowledge _known
    cdef list _choices
    cdef dict _met

    cpdef list choices(self)
    cpdef take(self, action)
    cpdef observe(self, Pen pen, Py_ssize_t row, player)
    @cython.locals(action=Py_ssize_t)
    cpdef mark(self, bytearray masks, Py_ssize_t start)
    cdef _make(self, legal)
    cdef _arrive(self, Position position)
    cdef list _whole_moves(self)
    cdef list _first_steps(self)
    cdef _take_card(self, pick, action)
    cdef _take_step(self, menu, action)

@cython.final
cdef class Desk:
    cdef object _blank, _encoding, _mask, _numbers
    cdef bytearray _bytes
    cdef Pen _pen

    cpdef tuple show(self, Table table, player)

@cython.locals(table=Table, row=Py_ssize_t)
cpdef check_all(list tables, list actions)
@cython.locals(table=Table, row=Py_ssize_t)
cpdef list take_all(list tables, list actions)
@cython.locals(table=Table, row=Py_ssize_t, width=Py_ssize_t)
cpdef bytearray observe_all(list tables, Pen pen, bytearray masks)
