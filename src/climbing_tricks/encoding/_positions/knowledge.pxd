cimport cython

from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.values.masks cimport PlayedCards, mask
from climbing_tricks._core.values.shortcuts cimport below, place_of
from climbing_tricks.mighty._engine.engine cimport Engine as MightyEngine
from climbing_tricks.mighty._engine.position cimport Position as MightyPosition
from climbing_tricks.mighty._engine.sides cimport as_seen_by

cdef dict _ABOUT_CARDS
cdef tuple SIDES
cdef object partial

@cython.final
cdef class Knowledge:
    cdef list zones
    cdef tuple _link
    cdef object _active, _declarer, _sides, _taken
    cdef Py_ssize_t _secrets
    cdef int _looked, _players, insiders
    cdef mask[12] played_openly
    cdef int[12] points
    cdef unsigned char[144] sides
    cdef mask[144] held, played

    @cython.locals(link=tuple, links=list)
    cdef catch_up(self, Position position, int viewer)
    cpdef see(self, int audience, event)
    @cython.locals(row=Py_ssize_t, player=int)
    cpdef see_sides(self, int viewer, tuple sides)
    @cython.locals(player=int)
    cpdef see_points(self, tuple points)
    @cython.locals(audience=int, at=Py_ssize_t)
    cdef _see_link(self, tuple link, tuple secrets)
    @cython.locals(viewer=int, insiders=int, play=PlayedCards)
    cdef _see_move(self, int audience, int player, move)
    @cython.locals(viewer=int, cards=mask)
    cdef _see_cards(self, int audience, source, target, seen)
    @cython.locals(zones=dict)
    cdef mask _in(self, int viewer, zone) except *  # "except -1" is miscompiled here
    @cython.locals(zones=dict)
    cdef _put(self, int viewer, zone, mask cards)
    @cython.locals(engine=MightyEngine)
    cdef _look_round(self, MightyPosition position, int viewer)
