"""Moving a view on without the state behind it. It loads on first use.

The engine only moves whole positions, so a view gets *stand-ins*: positions that give the view,
with a guess for each unseen card. A move is made on several, and the next view is what they all
agree on. :mod:`quick` settles an ordinary move by swapping guessed cards in place. Where that
leaves any doubt, :mod:`search` replays the game on fresh guesses until some fit the :mod:`facts`.
"""
