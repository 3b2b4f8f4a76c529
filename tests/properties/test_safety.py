"""No sequence of edits and faults breaks a promise. `STEPS=100000 SEED=7 pytest tests/properties -s` runs longer."""

import os
import random
from collections import Counter

import pytest

from function.core import guard
from tests.properties.machine import Machine

STEPS = int(os.environ.get("STEPS", "1500"))
SEED = os.environ.get("SEED", "1")
STEPS_PER_LIFE = 50


def run(steps):
    seen = Counter()
    for life in range(steps // STEPS_PER_LIFE):
        try:
            machine = Machine(random.Random(f"{SEED}/{life}"))
            for _ in range(STEPS_PER_LIFE):
                machine.step()
            machine.settle()
        except AssertionError as failure:
            failure.add_note(f"in life {life} of seed {SEED}")
            raise
        seen += machine.seen
    return seen


def test_random_edits_and_faults_never_harm_a_cluster(caplog):
    caplog.set_level("CRITICAL", "function")
    seen = run(STEPS)
    print(f"{STEPS} steps: {dict(seen)}")
    assert seen.keys() == {"Accepted", "InvalidSpec", "UnsafeChange", "InternalError", "consented removals"}


def test_the_property_fails_when_the_guard_is_switched_off(monkeypatch):
    monkeypatch.setattr(guard, "judge", lambda _: [])
    with pytest.raises(AssertionError, match=r"left without consent|was deleted|changed|another account"):
        run(500)
