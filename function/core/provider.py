"""What a provider implements."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from function.api.base import JSON, Findings
from function.api.claim import ClusterSpec
from function.api.pools import NodePool
from function.core.claim import Claim, Machine
from function.core.inventory import Inventory
from function.core.kinds import Kind

if TYPE_CHECKING:
    from function.core.draft import Draft


class Access(NamedTuple):
    """How to reach a cluster."""

    kubeconfig: bytes
    endpoint: bytes
    ca: bytes = b""
    token: bytes = b""
    for_providers: bytes = b""
    """The kubeconfig for provider-kubernetes and provider-helm, if they need another."""


@dataclass(slots=True)
class Report:
    """What the observed resources say about the cluster."""

    usable: bool = False
    """Whether the control plane is up."""
    id: str | None = None
    endpoint: str | None = None
    version: str | None = None
    access: Access | None = None
    pools: list[JSON] = field(default_factory=list)
    addons: list[JSON] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Provider(ABC):
    """One place where clusters can run.

    A provider says what it wants and declares facts about its kinds. Accounts, policies, marks, gates and holding are
    applied to all providers alike, elsewhere in this package.
    """

    name: ClassVar[str]
    """Its name in spec.provider, which is also that of its block and the first part of its keys."""
    kinds: ClassVar[tuple[Kind, ...]]
    version_pattern: ClassVar[str]
    """The versions that it takes, without a leading v."""
    exact_version: ClassVar[str]
    """An example of an exact version."""
    creates_from_minor: ClassVar[bool] = False
    permanent: ClassVar[tuple[str, ...]] = ("region",)
    """Claim fields that say which cluster this is, beside provider and adopt.id."""
    external_ids: ClassVar[tuple[str, ...]] = ()
    """Claim fields that hold raw cloud ids, beside adopt and network.existing.id."""
    spellings: ClassVar[dict[str, tuple[str, ...]]] = {}
    """Claim fields that a rule on another field covers too."""
    google_identity: ClassVar[bool] = False
    """Whether its clusters are signed in to with a Google identity."""

    @abstractmethod
    def sizes(self, spec: ClusterSpec) -> dict[str, Machine]:
        """Give the built-in size classes."""

    @abstractmethod
    def unsupported(self, spec: ClusterSpec) -> dict[str, str]:
        """Map each claim field that it cannot honour to the reason. The version has been looked up."""

    def implied_pools(self, spec: ClusterSpec) -> list[NodePool]:
        """List the pools that it adds to the claim's."""
        return []

    @abstractmethod
    def check(self, claim: Claim) -> Findings:
        """Find what its cloud would refuse. Fields that are at fault already read as unset."""

    @abstractmethod
    def compose(self, draft: Draft) -> None:
        """Ask for resources."""

    @abstractmethod
    def report(self, inventory: Inventory) -> Report:
        """Describe the cluster from what is observed. This runs while the claim is held too."""
