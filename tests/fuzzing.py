"""What the tests that use Hypothesis share. Its profiles are in `conftest.py`."""

from hypothesis import settings


def examples(quick, long, **more):
    """Settings for a test or a state machine: so many examples in the usual run, and so many with --long."""
    return settings(max_examples=long if settings.get_current_profile_name() == "long" else quick, **more)
