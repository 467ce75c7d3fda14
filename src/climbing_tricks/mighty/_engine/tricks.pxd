cimport cython

from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport PlayedCards, mask
from climbing_tricks.mighty._engine.engine cimport Engine
from climbing_tricks.mighty._engine.position cimport Position
from climbing_tricks.mighty._engine.records cimport Terms, TrickRecord, terms_of

cpdef first_lead(Position position, leader=*, number=*)
@cython.locals(engine=Engine)
cpdef play_card(Position position, player, PlayedCards play)
cpdef Terms terms_after(setup, Terms terms, play, mask played)
cpdef check_hands(Position position)
cpdef _next_card(Position position)
@cython.locals(engine=Engine)
cdef _collect_trick(Position position)
@cython.locals(last=TrickRecord)
cpdef _next_trick(Position position)
@cython.locals(engine=Engine)
cdef _begin_trick(Position position, leader, int number)
