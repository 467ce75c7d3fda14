from climbing_tricks._core.engine.position cimport Position

cpdef check_player(Position position, rule, player)
cpdef check_players(Position position, rule, players)
cpdef check_zone(Position position, rule, zone)
