"""One claim under the real Crossplane, with short ways to edit it, wait for it and look at it."""

import base64
import itertools
from collections.abc import Callable

from function.simulator.world import RESOURCE_NAME
from tests.e2e.harness import ControlPlane, Object, condition, eventually, is_true, ref
from tests.e2e.standins import StandIns
from tests.support import patched
from tools.examples import Example
from tools.manifests import composition

PATIENCE = 180
"""Seconds. Dozens of claims can be under way at once, on a busy machine."""

_numbers = itertools.count(1)


class Cluster:
    """A claim in a namespace of its own. It is not there until `create`."""

    def __init__(self, plane: ControlPlane, providers: StandIns, source: Example) -> None:
        self.plane, self.client, self.providers, self.legacy = plane, plane.client, providers, source.legacy
        self.name, self.namespace = source.claim["metadata"]["name"], f"team-{next(_numbers)}"
        self.id = f"{self.namespace}/{self.name}"
        self.manifest = source.claim | {"metadata": {"name": self.name, "namespace": self.namespace}}
        self.provider = self.spec.get("provider")
        self.client.apply(ref("v1", "Namespace", self.namespace))
        if source.settings:
            self.use_input(source.settings)
            choice = {"compositionRef": {"name": self.namespace}}
            self.manifest["spec"] = self.spec | (choice if self.legacy else {"crossplane": choice})

    def __str__(self) -> str:
        return f"{self.manifest['kind']} {self.id} on {self.provider}"

    @property
    def spec(self) -> Object:
        return self.manifest["spec"]

    def use_input(self, settings: Object) -> None:
        self.plane.install_composition(composition(legacy=self.legacy, settings=settings, name=self.namespace))

    def create(self, patch: str | Object | None = None) -> "Cluster":
        return self.edit(patch)

    def edit(self, patch: str | Object | None) -> "Cluster":
        """Applies the claim with a merge patch, and returns once its composite has the edit."""
        return self.apply(patched(self.spec, patch))

    def apply(self, spec: Object) -> "Cluster":
        self.manifest["spec"] = spec
        generation = self.client.apply(self.manifest)["metadata"]["generation"]
        if self.legacy:
            self.wait(self.claim, lambda claim: condition(claim, "Synced")["observedGeneration"] >= generation)
        return self

    def wait(self, read: Callable, accept: Callable = bool):
        __tracebackhide__ = True
        return eventually(read, accept, timeout=PATIENCE, what=str(self))

    def claim(self) -> Object:
        return self.client.get(self.manifest)

    def composite(self) -> Object:
        claim = self.claim()
        return self.client.get(_resolved(claim["spec"]["resourceRef"], None)) if self.legacy else claim

    def resources(self) -> dict[str, Object]:
        """What is composed, by key."""
        references = _machinery(self.composite()).get("resourceRefs", [])
        found = (self.client.get(_resolved(reference, self.namespace)) for reference in references)
        return {resource["metadata"]["annotations"][RESOURCE_NAME]: resource for resource in found}

    def secret(self, name: str = "") -> dict[str, str]:
        data = self.client.get(ref("v1", "Secret", name or f"{self.name}-kubeconfig", self.namespace))["data"]
        return {key: base64.b64decode(value).decode() for key, value in data.items()}

    def ledger(self, since: int = 0) -> list[tuple[str, str]]:
        return [(entry.action, entry.key) for entry in self.providers.ledger(self.id)[since:]]

    def pause(self) -> None:
        paused = {"metadata": {"annotations": {"crossplane.io/paused": "true"}}}
        self.client.patch(self.wait(self.composite), paused, manager="operator")

    def reconcile(self) -> Object:
        """Has Crossplane reconcile the composite now, and returns it as that left it."""
        # A reconcile that was already under way reports the newest generation, although it worked from an older spec.
        self._prompt()
        return self._prompt()

    def _prompt(self) -> Object:
        # Only a new generation is acknowledged. A selector makes one, and has no say once a Composition is chosen.
        composite = self.wait(self.composite, lambda found: _machinery(found)["compositionRef"])
        selector = {"compositionSelector": {"matchLabels": {"reconcile": str(next(_numbers))}}}
        change = {"spec": selector if self.legacy else {"crossplane": selector}}
        generation = self.client.patch(composite, change, manager="operator")["metadata"]["generation"]
        return self.wait(self.composite, lambda found: condition(found, "Synced")["observedGeneration"] >= generation)

    def settle(self, phase: str = "Ready") -> dict[str, Object]:
        """Returns the resources once the claim is in a phase, and neither Crossplane nor a provider has more to do."""

        def standing() -> dict[str, Object]:
            resources = self.resources()
            assert all(map(self.providers.done_with, resources.values())), "a provider is still at work"
            return resources

        def one_round() -> dict[str, Object]:
            status = self.claim()["status"]
            assert status["phase"] == phase, status
            before, composite = standing(), self.reconcile()
            assert is_true("Synced")(composite), composite["status"]
            assert versions(standing()) == versions(before), "resources are still changing"
            assert _report(self.claim()) == _report(composite), "the claim lags behind its composite"
            assert composite["status"]["phase"] == phase, composite["status"]
            return before

        return self.wait(one_round, lambda _: True)

    def condition(self, type_: str) -> tuple[str, str, str]:
        found = condition(self.claim(), type_)
        return found["status"], found["reason"], found.get("message", "")


def versions(objects: dict[str, Object]) -> dict[str, str]:
    return {key: obj["metadata"]["resourceVersion"] for key, obj in objects.items()}


def identities(objects: dict[str, Object]) -> dict[str, tuple[str, int | None]]:
    """Equal only if nothing was created, replaced, deleted or given another spec."""
    return {key: (obj["metadata"]["uid"], obj["metadata"].get("generation")) for key, obj in objects.items()}


def _machinery(composite: Object) -> Object:
    return composite["spec"].get("crossplane", composite["spec"])


def _report(obj: Object) -> list[object]:
    ours = [
        (c["status"], c.get("message")) for c in (condition(obj, t) for t in ("Accepted", "Applied", "Provisioned"))
    ]
    return [*ours, condition(obj, "Ready")["status"], *map(obj["status"].get, ("phase", "version", "nodePools"))]


def _resolved(reference: Object, namespace: str | None) -> Object:
    return ref(reference["apiVersion"], reference["kind"], reference["name"], reference.get("namespace", namespace))
