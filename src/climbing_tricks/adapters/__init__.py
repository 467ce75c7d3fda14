"""The games for other programs.

``batch``, ``gymnasium``, ``pettingzoo`` and ``openspiel`` are environments for learning, and
``uecda`` speaks the protocol of the computer Daihinmin contest.
"""
