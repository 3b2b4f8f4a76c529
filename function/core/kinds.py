"""What a provider declares about each kind that it composes, and the resources that it asks for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from function.api.base import JSON

if TYPE_CHECKING:
    from function.core.inventory import Inventory
    from function.core.observed import Observed


class Role(Enum):
    """Where a resource lives, which decides its policies."""

    CLOUD = "in the cloud: deleted with the claim, unless that says Orphan"
    ADDON = "in the new cluster: never deleted with the claim, as it would have to connect to a cluster that is going"
    PLAIN = "on the management cluster"
    DERIVED = "on the management cluster, and worked out afresh on every call, held or not"


class Hazard(NamedTuple):
    """A change that would do harm."""

    field: str
    message: str
    consent: str = ""
    """The entry of allowDisruption that lets it through. Without one, nothing does."""


Rule = Callable[["Observed", "Resource"], Hazard | None]


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    """The facts about one sort of composed resource."""

    family: str
    """Its key, or the first two parts of its keys: gke/cluster, gke/pool."""
    api_version: str
    kind: str
    package: str = ""
    """The provider package that defines it."""
    role: Role = Role.CLOUD
    policies: tuple[str, ...] = ("Observe", "Create", "Update")
    """Its policies, less Delete. LateInitialize would copy live values, such as a node count, into the spec."""
    cluster_scoped: bool = False
    noun: str = ""
    """What messages call it, if users know it by the last part of its key."""

    vital: str = ""
    """The claim field to blame if it would vanish. Empty if it holds nothing and may come and go."""
    consent: str = ""
    """The sort of consent that lets it go although it is vital: pool or addon."""
    rules: tuple[Rule, ...] = ()
    replace_on: tuple[Rule, ...] = ()
    """Changes that only a successor can bring. For pools."""

    needs: tuple[str, ...] = ()
    """Keys of the resources that it cannot be created without."""
    named_by_us: bool = False
    """Whether its external name is there before it exists. If not, having one proves that it was created."""
    proof: str = "id"
    """The atProvider field that shows it exists."""
    health: Callable[[Observed, Inventory], str] | None = None
    """Says what it waits for, or nothing. Replaces the reading of its Ready condition."""
    error: Callable[[Observed, str], str] | None = None
    """Rewords the provider's error. An empty answer means that it is not one."""
    in_use: Callable[[Observed, Inventory], bool] | None = None
    """Whether the cluster refers to it. If so it cannot go yet; if not it holds nothing."""
    undeletable: Callable[[Observed], bool] | None = None
    nodes: Callable[[Observed, Inventory], int | None] | None = None

    def describe(self, key: str, name: str) -> str:
        """Name one resource of this kind in a message."""
        return f'{self.noun} "{key.rpartition("/")[2]}"' if self.noun else f"{self.kind} {name}"


@dataclass(slots=True)
class Resource:
    """A resource to put in the response."""

    key: str
    kind: Kind
    name: str
    fields: JSON | None = None
    """spec.forProvider."""
    spec: JSON = field(default_factory=dict)
    """The rest of the spec."""
    memory: JSON = field(default_factory=dict)
    external_name: str = ""
    gate: str = ""
    """What must happen before it is created. A gate has no say once the resource is observed."""
    pending: str = ""
    """What is still awaited, although it may look ready."""
    policies: tuple[str, ...] = ()
    account: tuple[str, str] | None = None
    """The kind and name of the provider config that a cloud resource is in."""
    labels: JSON | None = None
    record: str = ""
    data: dict[str, str] | None = None
    """A Secret's data, in base64."""
    source: Observed | None = None
    """Take the spec, or a Secret's data, from here as it stands."""
