cimport cython

from climbing_tricks._core.values.shortcuts cimport new_tuple, set_slot

@cython.final
cdef class _Maker:
    cdef type _kind
    cdef tuple _slots
    cdef Py_ssize_t _size
