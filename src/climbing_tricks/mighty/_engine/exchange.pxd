from climbing_tricks._core.engine.agenda cimport run_stage
from climbing_tricks.mighty._engine.position cimport Position

cpdef take_kitty(Position position)
cpdef set_contract(Position position, rule, contract)
cpdef state_contract(Position position, player, move)
cpdef discard(Position position, player, move)
cpdef call_friend(Position position, player, move)
cpdef _ask_discard(Position position)
cpdef _ask_friend(Position position)
