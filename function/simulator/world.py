"""One composite and its resources, reconciled the way Crossplane does it."""

import copy
from collections.abc import Iterable

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function import fn
from function.api.base import JSON
from function.api.problems import Problem
from function.core import names
from function.core.structs import fill, pick, plain_fields
from function.simulator.clouds import Credentials, reconcile
from function.simulator.references import keep_resolved

RESOURCE_NAME = "crossplane.io/composition-resource-name"

_MAX_CALLS = 6
_MAX_PASSES = 40


class World:
    """A composite, the resources composed for it, and simulated providers."""

    def __init__(self, composite: JSON, settings: JSON | None = None) -> None:
        self.composite, self.settings = composite, settings
        self.objects: dict[str, JSON] = {}
        """The resources as the API server would have them, by key."""
        self.details: dict[str, dict[str, bytes]] = {}
        self.desired: dict[str, JSON] = {}
        """The resources of the last response that was applied."""
        self.credentials = Credentials()
        self.response = fnv1.RunFunctionResponse()
        self.problems: list[Problem] = []

    def request(self) -> fnv1.RunFunctionRequest:
        """Build the request that Crossplane would send now."""
        request = fnv1.RunFunctionRequest()
        request.observed.composite.resource.update(self.composite)
        if self.settings:
            request.input.update(self.settings)
        for key, resource in self.objects.items():
            observed = request.observed.resources[key]
            fill(observed.resource.fields, resource)
            observed.connection_details.update(self.details.get(key, {}))
        return request

    def call(self) -> fnv1.RunFunctionResponse:
        """Call the function, again and again until it has all that it asks for."""
        request, asked = self.request(), fnv1.Requirements()
        for _ in range(_MAX_CALLS):
            self.response, self.problems = fn.answer(request)
            if self.response.requirements == asked or self.fatal:
                return self.response
            asked = self.response.requirements
            self.answer(request, asked)
        raise RuntimeError("the function's requirements did not settle")

    def answer(self, request: fnv1.RunFunctionRequest, asked: fnv1.Requirements) -> None:
        """Answer the function's requirements. Each Tag that it asks for is taken to exist, and nothing else is."""
        request.ClearField("required_resources")
        for name, selector in asked.resources.items():
            items = request.required_resources[name].items
            if selector.kind == "Tag":
                tag = f"simulated-{selector.match_name or 'selected'}".replace(".", "-")
                fill(items.add().resource.fields, {"spec": {"forProvider": {"name": tag}}})

    @property
    def fatal(self) -> bool:
        """Whether the last response was Fatal."""
        return any(result.severity == fnv1.SEVERITY_FATAL for result in self.response.results)

    @property
    def conditions(self) -> dict[str, fnv1.Condition]:
        """The conditions of the last response, by type."""
        return {condition.type: condition for condition in self.response.conditions}

    @property
    def status(self) -> JSON:
        """The composite's status."""
        status: JSON = self.composite.get("status", {})
        return status

    def apply(self) -> None:
        """Apply the last response: delete what it omits, and create or update the rest."""
        if self.fatal:
            return
        desired = self.response.desired
        self.desired = {key: plain_fields(desired.resources[key].resource.fields) for key in sorted(desired.resources)}
        self.objects = {key: self._applied(key, resource) for key, resource in self.desired.items()}
        self.details = {key: details for key, details in self.details.items() if key in self.objects}
        self.composite = self.composite | plain_fields(desired.composite.resource.fields)

    def _applied(self, key: str, desired: JSON) -> JSON:
        resource, old = copy.deepcopy(desired), self.objects.get(key, {})
        metadata, owner = resource["metadata"], self.composite
        metadata.setdefault("annotations", {})[RESOURCE_NAME] = key
        identity = {"apiVersion": owner["apiVersion"], "kind": owner["kind"], "controller": True}
        metadata["ownerReferences"] = [identity | {field: owner["metadata"][field] for field in ("name", "uid")}]
        if old:
            metadata["name"] = old["metadata"]["name"]
            if external_name := pick(old, ("metadata", "annotations", names.EXTERNAL_NAME)):
                metadata["annotations"].setdefault(names.EXTERNAL_NAME, external_name)
            if "status" in old:
                resource["status"] = old["status"]
            keep_resolved(pick(old, ("spec", "forProvider")) or {}, pick(resource, ("spec", "forProvider")) or {})
        return resource

    def provide(self, keys: Iterable[str] | None = None) -> None:
        """Let the providers reconcile some resources, or all."""
        # Pools and the like come last, so that most references resolve in one pass.
        for key in sorted(self.objects if keys is None else keys, key=lambda key: (key.count("/"), "cluster" in key)):
            siblings = [resource for name, resource in self.objects.items() if name.count("/") == 1]
            self.objects[key], self.details[key] = reconcile(self.objects[key], siblings, self.credentials)

    def step(self) -> None:
        """Run one reconcile of Crossplane, then one of each provider."""
        self.call()
        self.apply()
        self.provide()

    def settle(self) -> "World":
        """Step until nothing changes."""
        for _ in range(_MAX_PASSES):
            before = dict(self.objects), dict(self.details), self.composite
            self.step()
            if before == (self.objects, self.details, self.composite):
                return self
        raise RuntimeError("the claim did not settle")
