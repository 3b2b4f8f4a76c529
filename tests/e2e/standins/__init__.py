"""Stand-ins for the Crossplane providers: they work on a real API server, and their cloud is a ledger."""

from tests.e2e.standins.cloud import Entry
from tests.e2e.standins.providers import StandIns

__all__ = ["Entry", "StandIns"]
