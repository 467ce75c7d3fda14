# Counting with int.bit_count would first have to make a Python object of the mask.
# This is inlined into the modules that use it, so bits.py itself is not compiled.

cpdef inline int count(long long cards) noexcept:
    # Add up neighbouring bits, then pairs of bits, and so on.
    cdef unsigned long long sums = cards
    sums = (sums & 0x5555555555555555ULL) + (sums >> 1 & 0x5555555555555555ULL)
    sums = (sums & 0x3333333333333333ULL) + (sums >> 2 & 0x3333333333333333ULL)
    sums = sums + (sums >> 4) & 0x0F0F0F0F0F0F0F0FULL
    return sums % 255
