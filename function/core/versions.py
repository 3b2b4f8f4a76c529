"""Version rules: never go down, go up one minor at a time, and do not fight a cloud that upgrades by itself."""

import functools
import re
from typing import NamedTuple

from function.api.problems import Problem, Reason
from function.core.claim import Claim
from function.core.observed import Observed

_VERSION = re.compile(r"v?(\d+)\.(\d+)(?:\.(\d+)(?:[-+](do\.|gke\.|rke2r|k3s)(\d+))?)?")


class Version(NamedTuple):
    """A version, as far as it is given. `latest` has no parts."""

    parts: tuple[int, ...]
    flavour: str

    @property
    def exact(self) -> bool:
        """Whether it names one build."""
        return len(self.parts) == 4

    def newer_than(self, other: "Version") -> bool:
        """Compare on the parts that both give: 1.34 is not newer than 1.34.1, nor older."""
        shared = min(len(self.parts), len(other.parts))
        return self.parts[:shared] > other.parts[:shared]


@functools.lru_cache(maxsize=256)
def parse_version(text: str) -> Version:
    """Read any provider's version."""
    if not (match := _VERSION.fullmatch(text)):
        return Version((), "")
    return Version(tuple(int(part) for part in match.group(1, 2, 3, 5) if part), (match[4] or "").rstrip(".r"))


class Choice(NamedTuple):
    """The version to ask a provider for."""

    version: str
    upgrading: bool = False
    problem: Problem | None = None

    @property
    def pending(self) -> str:
        """What the resource waits for."""
        return f"is upgrading to {self.version}" if self.upgrading else ""


def needs_exact(claim: Claim) -> Problem:
    """Ask for an exact version."""
    provider = claim.provider
    return Problem(
        "spec.version",
        f'{provider.name} needs an exact version for this, not "{claim.version}". Give one such as '
        f"{provider.exact_version}, or have the platform team add it to "
        f" providers.{provider.name}.versions in the Input",
    )


def choose(
    claim: Claim,
    current: Observed | None,
    asked: tuple[str, ...],
    running: tuple[str, ...] = (),
    *,
    minor_ok: bool = False,
) -> Choice:
    """Choose a resource's version.

    `asked` is where its spec has the version, and `running` where its status does if that differs. `minor_ok` says that
    the provider can upgrade to a bare minor.
    """
    wanted = parse_version(claim.version)
    live = current and current.status(*(running or asked))
    standing = live or (current and current.spec(*asked))
    if not standing:
        can_create = wanted.exact or claim.provider.creates_from_minor
        return Choice(claim.version, problem=None if can_create else needs_exact(claim))
    have = parse_version(standing)
    if wanted.flavour and have.flavour and wanted.flavour != have.flavour:
        message = f"cannot move a cluster from {have.flavour} to {wanted.flavour}. Keep {standing}, or make a new claim"
        return Choice(standing, problem=Problem("spec.version", message, Reason.UNSAFE))
    if not wanted.newer_than(have):
        return Choice(standing)
    if wanted.parts[:2] > (have.parts[0], have.parts[1] + 1):
        step = f"{have.parts[0]}.{have.parts[1] + 1}"
        message = f"{claim.version} is more than one minor above the running {standing}. Upgrade to {step} first"
        return Choice(standing, problem=Problem("spec.version", message, Reason.UNSAFE))
    if not wanted.exact and not minor_ok:
        return Choice(standing, problem=needs_exact(claim))
    # Without a status, the spec may name an upgrade that has not happened, and one more would skip a minor.
    return Choice(claim.version, upgrading=True) if live else Choice(standing)
