from climbing_tricks._core.engine.engine cimport Engine as SharedEngine
from climbing_tricks._core.engine.stage cimport Stage
from climbing_tricks._core.values.masks cimport mask

cdef class Engine(SharedEngine):
    cdef readonly object setup, largest_group
    cdef readonly bint pass_is_final, owner_answers, leader_may_pass, lone_jokers_declare
    cdef readonly dict shapes
    cdef readonly Stage allows, forbids, forbids_pass, offers
    cdef readonly Stage after_play, before_effects, interruptions
    cdef readonly Stage reactions, after_pass, after_trick, after_finish
    cdef readonly tuple before_deal, after_deal, explains, after_last_play
    cdef public tuple strength
    cdef readonly tuple after_game, score

    cpdef beaters(self, top, is_reversed)
    cpdef beating(self, top, is_reversed, mask cards)
    cpdef on_last_play(self, before, player, play, effects)
