cimport cython

from climbing_tricks._core.values.masks cimport card_mask, indexes

@cython.locals(order=list, stream=bytes, at=Py_ssize_t, last=Py_ssize_t, choices=Py_ssize_t, byte=int)
cpdef list shuffled(items, secret, label)
