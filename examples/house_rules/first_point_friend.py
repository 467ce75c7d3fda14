"""First-point friend: a new kind of friend for Mighty."""

from collections.abc import Iterator

import attrs

from climbing_tricks import mighty

FIRST_POINT = mighty.FriendCall(word="first-point")  # written "friend first-point"


@attrs.frozen
class FirstPointFriend(mighty.Rule):
    """The declarer may call as friend the first other player to win a point card in a trick."""

    id = "my-club/first-point-friend"

    def friend_calls(self, game: mighty.Context) -> Iterator[mighty.FriendCall]:
        yield FIRST_POINT

    def after_trick(self, game: mighty.Context) -> Iterator[mighty.Effect]:
        is_wanted = game.friend_call == FIRST_POINT and not game.friends
        if is_wanted and game.player != game.declarer and game.trick.cards & game.setup.point_cards:
            yield mighty.Befriend(game.player)
