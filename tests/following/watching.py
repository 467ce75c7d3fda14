"""Games as one player sees them, told move by move in the words that ``follow`` takes."""

import climbing_tricks as ct
from climbing_tricks._core.following.told import words_for, worth_telling


def some_move(state, rng):
    """Pass often and favour large plays, so that auctions end low and rules fire."""
    moves = ct.legal_moves(state)
    some = [moves[rng.randrange(len(moves))] for _ in range(rng.choice((1, 6)))]
    if str(moves[0]) == "pass" and rng.random() < 0.6:
        return moves[0]
    if str(some[0]).startswith("bid"):
        return min(some, key=str)
    return max(some, key=lambda move: len(str(move).split()))


def game_from(state, rng, resigns=0.0, most=400):
    """Return each state of a game."""
    states = [state]
    while not state.is_over and len(states) < most:
        quitter = rng.choice(ct.view(state, None).active) if rng.random() < resigns else None
        if quitter is None or ct.Resignation(quitter) in state.moves:
            states.append(state := ct.apply(state, some_move(state, rng)))
        else:
            states.append(state := ct.resign(state, quitter))
    return states


def move_seen(state, player):
    """Return the latest move."""
    made, *caused = ct.events(state, player)
    if made.move is not None:
        return str(made.move)
    picked = [e for e in caused[:1] if isinstance(e, ct.CardsMoved) and e.picked_by == "player"]
    return f"{str(state.moves[-1]).split()[0]}{' ?' * picked[0].count}" if picked else "unseen"


def facts_seen(state, player):
    """Return the lines for all that came of the latest move."""
    events, lines = ct.events(state, player), []
    for event in events:
        if isinstance(event, ct.CardsMoved) and event.cards and event.picked_by == "chance":
            lines.append(f"Draw: {place(event.target)}: {event.cards}")
        elif isinstance(event, ct.CardsMoved) and event.cards:
            lines.append(f"Seen: {place(event.source)} > {place(event.target)}: {event.cards}")
        elif isinstance(event, ct.CardsShown) and event.cards:
            lines.append(f"Seen: {place(event.zone)}: {event.cards}")
        elif isinstance(event, ct.LotsDrawn):
            lines.append(f"Lots: {' '.join(map(str, event.order))}")
        elif event.kind == "sat-out" and state.rules.game == "mighty":
            lines.append(f"Out: P{event.player}")
    lines += [f"Told: {words_for(event)}" for event in worth_telling(state.rules, events)]
    return lines + ([] if state.is_over else [f"Turn: P{state.turn}"])


def place(zone):
    return f"P{zone}" if isinstance(zone, int) else zone


def follow_game(states, player):
    """Follow a game, with facts only where they are asked for. Return how often they were."""
    view, asked = ct.view(states[0], player), 0
    for state in states[1:]:
        text = move_seen(state, player)
        try:
            view = ct.follow(view, text)
        except ct.MissingFactError:
            view, asked = ct.follow(view, "\n".join([text, *facts_seen(state, player)])), asked + 1
        true = ct.view(state, player)
        assert view.legal_moves == true.legal_moves, text
        assert view == true, text
    return asked
