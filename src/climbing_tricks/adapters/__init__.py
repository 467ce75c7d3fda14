"""The games inside other frameworks: ``pettingzoo`` and ``openspiel``, each with its extra."""
