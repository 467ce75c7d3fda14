from climbing_tricks._core.engine.checks cimport check_player
from climbing_tricks._core.engine.effects cimport carry_out
from climbing_tricks.daifugo._engine.position cimport Position

cpdef land(Position position, yielded, player)
cpdef flip(Position position, rule, invert_classes)
cpdef turn_round(Position position, rule, turns_back)
cpdef _reverse_order(Position position, rule, effect)
cpdef _request_clear(Position position, rule, effect)
cpdef _lock(Position position, rule, lock)
cdef _discard_hand(Position position, rule, player)
cpdef take_place_away(Position position, player)
