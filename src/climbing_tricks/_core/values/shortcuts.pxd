# These are inlined into the modules that use them, so shortcuts.py itself is not compiled.

cdef extern from *:
    """
    #define ct_is_slot(slot) Py_IS_TYPE(slot, &PyMemberDescr_Type)
    #define ct_set_slot PyMemberDescr_Type.tp_descr_set
    #define ct_is_tuple(kind) PyType_IsSubtype((PyTypeObject *) kind, &PyTuple_Type)
    #define ct_new_tuple(kind, args) PyTuple_Type.tp_new((PyTypeObject *) kind, args, NULL)
    """
    bint ct_is_tuple(type kind)
    object ct_new_tuple(type kind, tuple args)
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

cpdef inline new_tuple(type kind, tuple fields):
    if kind is None or not ct_is_tuple(kind):
        raise TypeError("that is not a class of tuples")
    return ct_new_tuple(kind, (fields,))

cpdef inline size_t address_of(thing) noexcept:
    return <size_t> <void *> thing

cpdef inline Py_ssize_t below(Py_ssize_t index, Py_ssize_t size) except -1:
    if <size_t> index >= <size_t> size:
        raise IndexError("index out of range")
    return index
