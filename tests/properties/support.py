from hypothesis import settings

from climbing_tricks import daifugo, mighty

START = {"daifugo": daifugo.new_game, "mighty": mighty.new_game}
GAMES = [*START]
TABLES = [("daifugo", n) for n in range(2, 13)] + [("mighty", n) for n in range(2, 9)]


def examples(count):
    """Ask for this many examples, and for more in step with a deeper profile."""
    return settings(max_examples=max(count * settings().max_examples // 100, 1))
