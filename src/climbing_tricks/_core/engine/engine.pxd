from climbing_tricks._core.values.masks cimport mask

cdef class Engine:
    cdef readonly object game, rules, list_moves, make_move, state
    cdef readonly int players
    cdef readonly mask deck
    cdef readonly tuple ends_match, clues, public_memory
    cdef readonly dict memories, initial_memory, trick_memory
