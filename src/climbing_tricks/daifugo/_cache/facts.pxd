from climbing_tricks.daifugo._engine.position cimport Position

cpdef _groups(int player, size, Position position)
cpdef _locks(Position position)
