cimport cython

@cython.locals(plays=tuple)
cpdef tuple together(tuple listers, cards)
