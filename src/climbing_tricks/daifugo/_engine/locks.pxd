cdef class HeldLock:
    cdef readonly object rule, lock

    cpdef bint admits(self, position, player, play) except -1
