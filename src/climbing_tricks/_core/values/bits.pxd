# Counting with int.bit_count would first have to make a Python object of the mask.
# This is inlined into the modules that use it, so bits.py itself is not compiled.

cpdef inline int count(long long cards) noexcept:
    cdef unsigned long long left = cards
    cdef int found = 0
    while left:
        left &= left - 1
        found += 1
    return found
