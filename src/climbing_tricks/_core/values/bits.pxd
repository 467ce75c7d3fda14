# The methods of int would first have to make a Python object of the mask.
# These are inlined into the modules that use them, so bits.py itself is not compiled.

cdef extern from *:
    """
    static inline int ct_count(unsigned long long sums) {
        /* Add up neighbouring bits, then pairs of bits, and so on. */
        sums -= sums >> 1 & 0x5555555555555555ULL;
        sums = (sums & 0x3333333333333333ULL) + (sums >> 2 & 0x3333333333333333ULL);
        return (int) (((sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
    }
    #ifdef __GNUC__
    #define ct_lowest(bits) __builtin_ctzll(bits)
    #else
    #define ct_lowest(bits) ct_count(~(bits) & ((bits) - 1))
    #endif
    """
    int ct_count(unsigned long long bits)
    int ct_lowest(unsigned long long bits)

cpdef inline int count(long long cards) noexcept:
    return ct_count(cards)

cpdef inline int lowest_index(long long cards) noexcept:
    return ct_lowest(cards) if cards else -1
