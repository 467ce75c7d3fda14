# One instruction on most processors, where int.bit_length would need a Python object.
# This is inlined into the modules that use it, so bits.py itself is not compiled.

cdef extern from *:
    """
    static inline int ct_trailing_zeros(unsigned long long bits) {
    #ifdef __GNUC__
        return __builtin_ctzll(bits);
    #else
        int zeros = 0;
        while (!(bits >> zeros & 1)) zeros++;
        return zeros;
    #endif
    }
    """
    int ct_trailing_zeros(unsigned long long bits)

# The bit of the last place is always set, so that the answer is safe as an index.
cpdef inline int lowest_place(long long cards) noexcept:
    return ct_trailing_zeros(cards | 0x20000000000000ULL)
