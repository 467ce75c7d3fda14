# These are inlined into the modules that use them, so shortcuts.py itself is not compiled.

cdef extern from *:
    """
    #define ct_is_slot(slot) Py_IS_TYPE(slot, &PyMemberDescr_Type)
    #define ct_set_slot PyMemberDescr_Type.tp_descr_set
    """
    bint ct_is_slot(slot)
    int ct_set_slot(slot, owner, value) except -1

cpdef inline Py_ssize_t place_of(tuple things, thing) except -1:
    # The item is usually the very object, and `is` costs far less than `==`.
    cdef Py_ssize_t at
    for at in range(len(things)):
        if things[at] is thing:
            return at
    return things.index(thing)

cpdef inline int set_slot(slot, owner, value) except -1:
    if not ct_is_slot(slot):
        raise TypeError("that is not a slot")
    return ct_set_slot(slot, owner, value)
