cimport cython

from climbing_tricks._core.engine.flow cimport advance, moves_at
from climbing_tricks._core.engine.holder cimport hold
from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.play cimport position_of
from climbing_tricks.encoding._positions.choices cimport Choices, FreePick, Ids, cards_at, split_picks
from climbing_tricks.encoding._positions.knowledge cimport Knowledge
from climbing_tricks.encoding._positions.pen cimport Pen
from climbing_tricks.encoding._positions.sheet cimport Sheet, sheet_for

cdef object BY_SECRET, index
cdef frozenset _USUAL_ACTIONS

@cython.final
cdef class Table:
    cdef readonly object turn
    cdef readonly tuple steps
    cdef object _encoding, _menu, _at
    cdef FreePick _pick
    cdef Sheet _sheet
    cdef bint _is_listed
    cdef Position _position
    cdef Knowledge _known
    cdef Choices _choices
    cdef Ids _met

    cdef Choices choices(self)
    cpdef act(self, action)
    cdef take(self, action)
    cdef observe(self, Pen pen, Py_ssize_t row, player)
    cdef _make(self, legal)
    cdef _arrive(self, Position position)
    @cython.locals(pick=FreePick)
    cdef list _first_steps(self)
    cdef _take_card(self, FreePick pick, action)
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
