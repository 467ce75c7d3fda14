cimport cython

from climbing_tricks._core.values.masks cimport card_mask, indexes, mask

@cython.locals(order=bytearray, stream=bytes, at=Py_ssize_t, last=Py_ssize_t, choices=Py_ssize_t, byte=int, other=Py_ssize_t)
cpdef list shuffled(items, secret, label)
@cython.locals(hands=mask[12], players=int, player=int, at=Py_ssize_t)
cpdef tuple hand_out(position, pack, receivers)
