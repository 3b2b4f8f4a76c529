"""A server of the test's own, so that its log and its counters start empty."""

from collections.abc import Iterator

import pytest

from tests.serving.support import SCRIPTED, Server, serving


@pytest.fixture
def server() -> Iterator[Server]:
    with serving(SCRIPTED, "--insecure") as running:
        yield running
