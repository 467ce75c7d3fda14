from climbing_tricks._core.engine.checks cimport check_players, check_zone
from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.rules.hooks cimport expect
from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask

cpdef carry_out(Position position, effects, dict handlers, player)
cpdef move_cards(Position position, rule, effect)
cdef mask _named_cards(Position position, rule, zone, cards) except -1
