cpdef together(tuple listers, cards)
