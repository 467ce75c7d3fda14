"""Hypothesis strategies for cards, rule sets and reachable states."""

from __future__ import annotations

from random import Random
from typing import Any

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.extras import require
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.start import next_game, start_match
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import ALL_CARDS, Card, CardSet
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.moves import M
from climbing_tricks.testing._mixing import is_slow, mix, no_rules, seatings
from climbing_tricks.testing._playing import STYLES, play_out

require("testing", "hypothesis")

from hypothesis import strategies as st  # noqa: E402

__all__ = ["card_sets", "cards", "rule_sets", "states"]


def cards(among: CardSet = ALL_CARDS) -> st.SearchStrategy[Card]:
    """Return a strategy for one of the cards ``among``."""
    return st.sampled_from([*CardSet(among)])


def card_sets(
    among: CardSet = ALL_CARDS, *, min_size: int = 0, max_size: int | None = None
) -> st.SearchStrategy[CardSet]:
    """Return a strategy for sets of the cards ``among``, such as hands."""
    return st.lists(cards(among), min_size=min_size, max_size=max_size, unique=True).map(CardSet)


def rule_sets(
    game: str, *, players: int | None = None, including: RuleSet[Any] | None = None
) -> st.SearchStrategy[RuleSet[Any]]:
    """Return a strategy for mixes of a game's whole catalogue, with random options.

    Every mix can be played. Sequences of mixed suits are drawn only if ``players`` is four or more,
    because a big hand makes too many of them.

    :param game: ``"daifugo"`` or ``"mighty"``.
    :param players: A number of players that every mix allows.
    :param including: Rules that every mix holds as they are, such as your own.
    """
    core = no_rules(game)
    if including is not None:
        check_rules(core.game, including)
        core = including
    return st.builds(
        mix,
        st.just(core),
        st.sampled_from(seatings(core, players)),
        st.randoms(),
        any_table=st.just(players is None),
    )


def states(
    rules: str | RuleSet[Any] | st.SearchStrategy[RuleSet[Any]],
    *,
    players: int | None = None,
    over: bool | None = None,
) -> st.SearchStrategy[State[Any]]:
    """Return a strategy for states that legal play reaches in the first three games of a match.

    :param rules: A rule set, a strategy for one, or a game's name for any mix of its catalogue.
    :param players: By default any number that the rules allow.
    :param over: ``True`` for finished games only, and ``False`` for unfinished ones only.
    """
    if isinstance(rules, str):
        game, counts = rules, st.sampled_from(seatings(no_rules(rules), players))
        return counts.flatmap(lambda n: states(rule_sets(game, players=n), players=n, over=over))
    if isinstance(rules, st.SearchStrategy):
        return rules.flatmap(lambda drawn: states(drawn, players=players, over=over))
    check_rules(getattr(rules, "game", "daifugo"), rules)
    allowed = rules.player_counts if players is None else [engine_for(rules, players).players]
    if not allowed:
        raise SetupError("No number of players can play by these rules")
    reached = st.builds(
        _reach,
        st.just(rules),
        st.sampled_from([count for count in allowed if not is_slow(rules, count)] or allowed),
        st.integers(0, 2**32),
        st.integers(0, 2),
        st.just(100) if over else st.integers(0, 99 if over is False else 110),
    )
    return reached.filter(lambda state: over in (None, state.is_over))


def _reach(rules: RuleSet[M], players: int, seed: int, earlier: int, percent: int) -> State[M]:
    """Play some whole games, and then a part of the next."""
    rng = Random(seed)
    game = [*play_out(start_match(rules, players, seed), rng.choice(STYLES), rng)]
    for _ in range(earlier):
        if not game[-1].match.is_over:
            game = [*play_out(next_game(game[-1]), rng.choice(STYLES), rng)]
    return game[(len(game) - 1) * min(percent, 100) // 100]
