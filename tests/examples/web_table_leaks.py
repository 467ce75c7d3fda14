"""Search what a seat was sent for cards that it may not know, going by the true states alone."""

import re

import climbing_tricks as ct
from climbing_tricks import mighty

# A card in notation or as a label, unless it is only what a joker claims to be.
CARD = re.compile(
    r"(?<![=A-Za-z0-9])(?:[2-9TJQKA][SHDC]|J[KR])(?![A-Za-z])|(?<!=)[♠♥♦♣](?:10|[2-9JQKA])"
)
# These name cards by the rules and the bids, whoever holds them.
FIXED = {"rules", "sheet", "deck", "setup", "mighty", "callers", "called", "powerless", "token"}
MENUS = {"legal_moves", "move_labels", "menu"}


def cards_in(data, skip):
    if isinstance(data, str):
        return set(map(ct.Card, CARD.findall(data)))
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in skip]
    return (
        set().union(*(cards_in(item, skip) for item in data)) if isinstance(data, list) else set()
    )


def hidden_from(seat, states):
    """Return, for each state, the face-down cards that the seat has never held or heard called."""
    known = set()
    for state in states:
        known |= set(() if seat is None else state.hands[seat])
        known |= {c for m in state.moves if isinstance(m, mighty.FriendCall) for c in m.cards}
        face_up = ("table", "pile", "taken", *["discard"] * state.is_over)
        down = [cards for zone, cards in state.zones.items() if not zone.startswith(face_up)]
        yield set().union(*down) - known


def leaks(messages, seat, games):
    """Return the hidden cards in some messages. `games` has the latest state of each game."""
    hidden = {g.match.game_number: [*hidden_from(seat, ct.replay(g))] for g in games}
    found, secret, view = set(), set(), None
    for message in messages:
        if view := message.get("view", view):
            secret = hidden[view["match"]["game_number"]][view["move_number"]]
        named = cards_in(message, FIXED | {"facts"})
        if view and view["phase"] == "friend" and view["turn"] == seat:
            # Any card can be called, so the menu must name all the hidden ones alike.
            if message["type"] == "table":
                assert secret <= cards_in(message["menu"], ())
            named = cards_in(message, FIXED | MENUS | {"facts"}) if "view" in message else set()
        if "view" in message:
            roles = cards_in([view.get("mighty"), view.get("callers")], ())
            named |= cards_in([view["facts"], message["scene"]["facts"]], ()) - roles
        found |= named & secret
    return found
