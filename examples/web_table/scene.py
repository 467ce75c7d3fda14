"""What the page draws of each game. All of it comes from a view, so none of it can leak."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

_WORDS: Final = {
    "revolution": ct.Text("Revolution", "혁명", "革命"),
    "low-wins": ct.Text("Low cards win", "낮은 카드가 강함", "弱いカードが強い"),
    "backwards": ct.Text("Anticlockwise", "반시계 방향", "反時計回り"),
    "passed": ct.Text("Passed", "패스", "パス"),
    "place": ct.Text("No. {place}", "{place}등", "{place}位"),
    "out": ct.Text("Out", "빠짐", "抜け"),
    "lead": ct.Text("Your lead", "선입니다. 카드를 내세요", "あなたが親です"),
    "answer": ct.Text(
        "Beat the table or pass", "카드를 내거나 패스하세요", "出すかパスしてください"
    ),
    "auction": ct.Text("Bid or pass", "공약을 부르거나 패스하세요", "ビッドかパスをしてください"),
    "contract": ct.Text("State your contract", "공약을 확정하세요", "契約を決めてください"),
    "discard": ct.Text(
        "Pick the cards to discard", "버릴 카드를 고르세요", "捨てる札を選んでください"
    ),
    "friend": ct.Text("Call your friend", "프렌드를 부르세요", "フレンドを指名してください"),
    "play": ct.Text("Play a card", "카드를 내세요", "カードを出してください"),
    "mighty": ct.Text("Mighty {card}", "마이티 {card}", "マイティ {card}"),
    "callers": ct.Text("Joker call {cards}", "조커콜 {cards}", "ジョーカー請求 {cards}"),
    "trick": ct.Text("Trick {number}", "{number}번째 트릭", "第{number}トリック"),
    "points": ct.Text("{points} pt", "{points}점", "{points}点"),
    "buried": ct.Text("Discard {cards}", "버린 카드 {cards}", "捨て札 {cards}"),
    "last-left": ct.Text(
        "At most one player was still in the game",
        "남은 사람이 한 명 이하가 되어 끝났습니다",
        "残りが1人以下になったため終了しました",
    ),
    "by-lot": ct.Text(
        "Nobody would lead, so lots decided the places",
        "아무도 카드를 내지 않아 추첨으로 순위를 정했습니다",
        "誰も出さなかったため、くじで順位を決めました",
    ),
    "seen": ct.Text("Shown", "공개된 카드", "見えている札"),
}
_SIDES: Final = {
    "declarer": ct.Text("Declarer", "주공", "宣言者"),
    "friend": ct.Text("Friend", "프렌드", "フレンド"),
    "defender": ct.Text("Defender", "야당", "守備側"),
    "out": _WORDS["out"],
}


@attrs.define
class Scene:
    """The parts of the page that differ between the games."""

    hand: list[ct.Card]
    badges: list[list[ct.Text]]
    """What is written at each seat."""
    prompt: ct.Text | None = None
    facts: list[ct.Text] = attrs.Factory(list)
    piles: list[tuple[ct.Text, Iterable[ct.Card], str]] = attrs.Factory(list)
    """What lies in the middle: a caption, the cards, and "best", "past" or nothing."""
    summary: list[ct.Text] = attrs.Factory(list)
    """Why the game ended as it did."""


def scene(view: ct.View[Any], lang: str, names: Sequence[str]) -> dict[str, object]:
    """Return a view's scene, in words."""
    assert isinstance(view, daifugo.View | mighty.View)
    drawn = _daifugo(view) if isinstance(view, daifugo.View) else _mighty(view)
    prompt = view.decision.prompt if view.decision else drawn.prompt
    arrivals = _arrivals(view)

    def say(texts: Iterable[ct.Text]) -> list[str]:
        return [text.render(lang, names) for text in texts]

    return {
        "hand": [*map(str, drawn.hand)],
        "received": [str(card) for event in arrivals for card in event.cards or ()],
        "news": say(event.text for event in arrivals[-2:]),
        "wanted": _wanted(view),
        "badges": [*map(say, drawn.badges)],
        "prompt": prompt.render(lang, names) if prompt and view.legal_moves else None,
        "facts": say(drawn.facts),
        "piles": [
            {"caption": caption.render(lang, names), "cards": [*map(str, cards)], "look": look}
            for caption, cards, look in drawn.piles
        ],
        "summary": say(drawn.summary),
    }


def _wanted(view: daifugo.View | mighty.View) -> tuple[int, int] | None:
    """Return the fewest and the most cards or ranks to pick, if the viewer is asked for some."""
    if not view.legal_moves:
        return None
    first, last = view.legal_moves[0], view.legal_moves[-1]
    if isinstance(first, mighty.Discard):
        return len(first.cards), len(first.cards)
    picks = [move for move in (first, last) if isinstance(move, ct.Choice)]
    if view.decision and view.decision.most and any(move.cards or move.ranks for move in picks):
        return max(view.decision.least, 1), view.decision.most  # declining has its own button
    return None


def _arrivals(view: daifugo.View | mighty.View) -> list[ct.CardsMoved]:
    """Return how cards have come into the viewer's hand since they last played."""
    arrivals: list[ct.CardsMoved] = []
    for event in view.history:
        match event:
            case ct.CardsMoved(target=view.player):
                arrivals.append(event)
            case ct.MoveMade(player=view.player, move=daifugo.Play() | mighty.Play()):
                arrivals = []
    return arrivals


def _recalled(view: daifugo.View | mighty.View, *kinds: type[ct.Event]) -> list[ct.Text]:
    """Return the events of some kinds for a score screen, each with the rule behind it."""
    return [
        ct.Text("{what} ({rule})").fill(what=event.text, rule=view.rules[event.rule].title)
        if event.rule
        else event.text
        for event in view.history
        if isinstance(event, kinds)
    ]


def _daifugo(view: daifugo.View) -> Scene:
    drawn = Scene([*view.hand], [[title] if view.standings else [] for title in view.titles])
    drawn.prompt = _WORDS["answer" if view.table else "lead"]
    for place, player in enumerate(view.finishers, 1):
        drawn.badges[player].append(_WORDS["place"].fill(place=place))
    facts = {
        "revolution": view.is_revolution,
        "low-wins": view.is_reversed,
        "backwards": not view.is_clockwise,
    }
    drawn.facts = [_WORDS[word] for word, holds in facts.items() if holds]
    drawn.facts += [lock.text for lock in view.locks.values()]
    plays, passed = [], set[int]()
    for event in view.history:
        match event:
            case ct.MoveMade(player=player, move=daifugo.Play() as play):
                plays.append((_played(player, play), play.cards))
                passed.clear()
            case ct.MoveMade(player=player, move=daifugo.Pass()):
                passed.add(player)
            case daifugo.TableCleared():
                passed.clear()
    for word, players in (("out", view.losers), ("passed", passed | {*view.sitting_out})):
        for player in players:
            drawn.badges[player].append(_WORDS[word])
    for event in view.history:
        if isinstance(event, daifugo.Ranked):
            drawn.badges = [[title] for title in event.titles]
            fallen = _recalled(view, daifugo.Demoted, daifugo.Disqualified)
            drawn.summary = [_why_ended(view, event), *fallen]
    # A cleared table keeps its last play, faded, or nobody would see the card that cut.
    shown = plays[-max(len(view.trick[-3:]), 1) :]
    for number, (caption, cards) in enumerate(shown, 1):
        drawn.piles.append(
            (caption, cards, "best" if view.table and number == len(shown) else "past")
        )
    return drawn


def _why_ended(view: daifugo.View, ranked: daifugo.Ranked) -> ct.Text:
    if ranked.rule is None:
        return _WORDS["by-lot" if len(view.active) > 1 else "last-left"]
    rule = view.rules[ranked.rule]
    return ct.Text("{title}: {summary}").fill(title=rule.title, summary=rule.summary)


def _mighty(view: mighty.View) -> Scene:
    drawn = Scene(sorted(view.hand, key=_by_suit), [[] for _ in view.seating])
    drawn.prompt = _WORDS.get(view.phase, _WORDS["play"])
    if view.declarer is None:
        for player, call in dict(view.auction).items():
            drawn.badges[player].append(call.label)
    for player, (side, points) in enumerate(zip(view.sides, view.points, strict=True)):
        if side in _SIDES:
            drawn.badges[player].append(_SIDES[side])
        if points:  # by seat: a total for a side would give the friend away
            drawn.badges[player].append(_WORDS["points"].fill(points=points))
    drawn.facts = [move.label for move in (view.contract or view.bid, view.friend_call) if move]
    drawn.facts.append(_WORDS["mighty"].fill(card=view.mighty))
    if view.callers:
        drawn.facts.append(_WORDS["callers"].fill(cards=view.callers))
    if buried := view.discard or view.seen.get("discard"):
        drawn.facts.append(_buried(buried, view.setup))
    if view.trick:
        drawn.facts.append(_WORDS["trick"].fill(number=view.trick.number))
    if view.trick and view.trick.plays:
        drawn.piles = _trick(view.trick, view.winner_after(), "")
    elif view.tricks:
        drawn.piles = _trick(view.tricks[-1], view.tricks[-1].winner, "past")
    else:
        shown = [cards for zone, cards in view.seen.items() if zone not in ("aside", "discard")]
        shown += [cards for cards in view.face_up.values() if cards]
        drawn.piles = [(_WORDS["seen"], cards, "") for cards in shown]
    if view.outcome and view.outcome.redeal:
        drawn.summary = _recalled(view, mighty.AllPassed, mighty.Redealt)
    elif view.outcome:
        drawn.summary = [*_recalled(view, mighty.RestTaken), *view.outcome.explain()]
    return drawn


def _buried(cards: ct.CardSet, setup: mighty.Setup) -> ct.Text:
    text = _WORDS["buried"].fill(cards=cards)
    points = _WORDS["points"].fill(points=len(cards & setup.point_cards))
    return text if setup.counts_tricks else ct.Text("{a} · {b}").fill(a=text, b=points)


def _trick(
    trick: mighty.Trick, winner: int | None, look: str
) -> list[tuple[ct.Text, Iterable[ct.Card], str]]:
    return [
        (_played(player, play), play.cards, f"{look} best" if player == winner else look)
        for player, play in zip(trick.players, trick.plays, strict=False)
    ]


def _played(player: int, move: ct.Move) -> ct.Text:
    """Name the player, and the move too if it says more than its cards, as a joker's may."""
    says_more = sorted(str(move).split()) != sorted(map(str, move.cards))
    return ct.Text("{player}: {move}" if says_more else "{player}").fill(player=player, move=move)


def _by_suit(card: ct.Card) -> tuple[int, int]:
    if card.suit is None or card.rank is None:
        return 4, 0
    return "SHCD".index(card.suit), "23456789TJQKA".index(card.rank)
