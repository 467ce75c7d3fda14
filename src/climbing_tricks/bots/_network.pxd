cimport cython

cdef int _ONE

@cython.final
cdef class Pen:
    cdef int _at
    cdef bytearray _inputs

    cpdef number(self, double value)
    cpdef flag(self, bint is_set)
    cpdef one_of(self, int value, int count)
    cpdef int space(self, int count) except -1
    @cython.locals(before=cython.uchar, total=cython.uchar)
    cpdef add(self, int index, double value)
    cpdef bytearray take(self)

@cython.final
cdef class Row:
    cdef int size
    cdef float[128] values

    @cython.locals(same=Row)
    cdef Row copy(self)
    @cython.locals(unit=int)
    cdef int add(self, Row other, float times) except -1

@cython.final
cdef class Network:
    cdef list _layers, _of_move, _of_position

    @cython.locals(last=Row, unit=int)
    cpdef list outputs(self, bytearray position)
    @cython.locals(sums=Row)
    cpdef list rate(self, bytearray position, list moves)
    @cython.locals(sums=Row)
    cdef Row _look(self, bytearray position)
    @cython.locals(below=Row, rows=list, unit=int)
    cdef Row _finish(self, Row sums, bytearray move)

@cython.locals(index=Py_ssize_t, value=cython.uchar, step=float)
cdef int _take_in(Row sums, list rows, bytearray inputs) except -1
