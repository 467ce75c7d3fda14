"""Hypothesis runs the same examples every time. Set HYPOTHESIS_PROFILE=deep to search further,
and to shrink what it finds.
"""

import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole game takes minutes
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "deep",
    settings.get_profile("seeded"),
    derandomize=False,
    max_examples=5000,
    phases=tuple(Phase),
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))

# Hypothesis also draws constants from whichever modules are loaded, so the examples would depend on
# which tests a worker has run before. It has no setting for that.
if hasattr(providers, "_get_local_constants"):
    providers._get_local_constants = providers.Constants
