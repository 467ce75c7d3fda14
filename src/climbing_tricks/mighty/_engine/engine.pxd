cimport cython

from climbing_tricks._core.engine.engine cimport Engine as SharedEngine
from climbing_tricks._core.engine.stage cimport Stage
from climbing_tricks._core.values.bits cimport lowest_index
from climbing_tricks._core.values.masks cimport PlayedCards, mask
from climbing_tricks.mighty._engine.records cimport TrickRecord

cdef class Engine(SharedEngine):
    cdef readonly object setup, total, top_rank, trick_count
    cdef readonly mask point_cards
    cdef readonly bint counts_tricks
    cdef readonly dict set_by, by_id, pile_owners
    cdef readonly frozenset face_up
    cdef readonly Stage before_deal, after_deal, offers, after_all_pass, after_auction
    cdef readonly Stage after_contract, after_discard, after_friend, after_play, after_trick
    cdef readonly Stage before_score, after_game
    cdef readonly tuple weak_hand, rejects_deal, bid_rank, allows, forbids, ends_auction
    cdef readonly tuple discard_limits, friend_calls, limits, powerless, ranking, tally
    cdef readonly tuple base_stake, multipliers, final_stake, score, next_opener

    cpdef tuple limits_on_play(self, position, player)
    cpdef tuple limits_given(self, terms)
    cpdef special_leads(self, position, player)
    cpdef tuple plays_of(self, mask cards)
    cpdef powerless_given(self, terms)
    cpdef powerless_in(self, TrickRecord record)
    cpdef tuple strengths_in(self, TrickRecord record)
    @cython.locals(best=long, strength=long, winner=Py_ssize_t, at=Py_ssize_t, play=PlayedCards)
    cpdef winner_of(self, TrickRecord record)
