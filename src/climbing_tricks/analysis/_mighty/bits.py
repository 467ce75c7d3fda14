"""Finding a mask's lowest card. Compiled modules get the version in ``bits.pxd`` instead."""


def lowest_place(cards: int) -> int:
    """Return the place of the lowest of some cards."""
    return (cards & -cards).bit_length() - 1
