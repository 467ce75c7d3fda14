cdef class Stage:
    cdef readonly tuple hooks
    cdef readonly object make_context, read

    cpdef answers(self, position, player, move=*)
    cpdef tuple hooks_for(self, position, player, move=*)
