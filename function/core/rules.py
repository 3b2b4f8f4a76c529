"""Rules that kinds declare about their fields. The guard applies them, observed against desired."""

from dataclasses import dataclass
from typing import Any

from function.api.problems import show
from function.core.kinds import Hazard, Resource, Rule
from function.core.observed import Observed
from function.core.structs import find, pick, plain

NEW_CLAIM = "Change it back, or make a new claim and move the workloads there"


def changed(before: Any, after: Any) -> str:
    """Put a change into words."""
    return f"from {show(before) if before is not None else 'unset'} to {show(after) if after is not None else 'unset'}"


def unchangeable(field: str, before: Any, after: Any, way_out: str = NEW_CLAIM) -> Hazard:
    """Refuse a change to a field that is fixed for life."""
    return Hazard(field, f"cannot change {changed(before, after)}. {way_out}")


def _agrees(wanted: Any, live: Any) -> bool:
    """Compare with a live value, whose blocks have the cloud's defaults filled in."""
    if isinstance(wanted, list) and isinstance(live, list) and len(wanted) == len(live):
        return all(
            a == b or (isinstance(a, dict) and a.items() <= b.items()) for a, b in zip(wanted, live, strict=True)
        )
    return bool(wanted == live or not (wanted or live))


@dataclass(frozen=True, slots=True)
class Fixed:
    """A field of forProvider that the provider cannot change in place."""

    path: tuple[str, ...]
    field: str
    """The claim field behind it. One that starts with a dot is relative to the pool or add-on."""
    way_out: str = NEW_CLAIM

    def __call__(self, old: Observed, new: Resource) -> Hazard | None:
        wanted, before = pick(new.fields, self.path), plain(find(old.for_provider, self.path))
        same = wanted == before or not (wanted or before)
        if same and (wanted is None or "adopted" not in old.memory):
            return None
        # An adopted resource's spec is only our guess, and anybody's may have been edited by hand. The cloud knows.
        live = old.status(*self.path)
        if live is not None and wanted is not None:
            same, before = wanted == live or ((same or old.uncompared) and _agrees(wanted, live)), live
        elif old.uncompared:
            return None
        return None if same else unchangeable(self.field, before, wanted, self.way_out)


def fixed(field: str, *paths: str, way_out: str = NEW_CLAIM) -> tuple[Rule, ...]:
    """Declare the forProvider fields, as dotted paths, that one claim field fixes for life."""
    return tuple(Fixed(tuple(path.split(".")), field, way_out) for path in paths)


@dataclass(frozen=True, slots=True)
class FixedReference:
    """A reference that the provider resolves once, so that an edit to it would be ignored without a word."""

    name: str
    field: str

    def __call__(self, old: Observed, new: Resource) -> Hazard | None:
        for path in (
            (f"{self.name}Selector", "matchControllerRef"),
            (f"{self.name}Selector", "matchLabels"),
            (f"{self.name}Ref", "name"),
            (self.name,),
        ):
            if (wanted := pick(new.fields, path)) is not None:
                if wanted == old.spec(*path) or wanted == old.status(*path):
                    return None
                return Hazard(self.field, f"cannot change once {old} exists. {NEW_CLAIM}")
        return None


@dataclass(frozen=True, slots=True)
class Remembered:
    """A fact that is fixed for life and that no field shows, so it is kept in the resource's memory."""

    name: str
    field: str

    def __call__(self, old: Observed, new: Resource) -> Hazard | None:
        before, wanted = old.memory.get(self.name), new.memory.get(self.name)
        return None if before in (None, wanted) or old.uncompared else unchangeable(self.field, before, wanted)


def stays_highly_available(old: Observed, new: Resource) -> Hazard | None:
    """The rule for a cluster whose memory notes that high availability was asked for."""
    if "highAvailability" in old.memory and "highAvailability" not in new.memory and not old.uncompared:
        return Hazard("spec.highAvailability", "cannot be switched off. Set it back to true")
    return None


def keeps_quorum(field: str, before: int, after: int) -> Hazard | None:
    """Refuse to shrink etcd below a majority of its members."""
    majority = before // 2 + 1
    if not before or after >= majority:
        return None
    way_out = f"Keep at least {majority + 1 - majority % 2}"
    return Hazard(field, f"going from {before} etcd members to {after} would lose quorum. {way_out}")
