"""Every cloud provider at once. What they write comes from the function's simulator."""

import base64
import json
import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Self

from function.simulator.clouds import Credentials, conditions, reconcile
from tests.e2e.harness import Client, Object, condition
from tests.e2e.standins.cloud import Cloud, Entry, claim_of, key_of
from tests.e2e.standins.controller import Controller
from tests.e2e.standins.writes import Writer

_FAILED_CREATE = {
    "crossplane.io/external-create-pending": "2000-01-01T00:00:00Z",
    "crossplane.io/external-create-failed": "2000-01-01T00:00:01Z",
}


class StandIns:
    """Runs inside a `with` block. A claim is named as namespace/name, and a resource by the start of its key."""

    def __init__(self, client: Client) -> None:
        self._cloud, self._writer = Cloud(), Writer(client)
        self._controller = Controller(client, self._reconcile)
        self._credentials: dict[str, Credentials] = {}
        self._faults: dict[tuple[str, str], str | None] = {}
        self._unknown_regions: list[str] = []

    def __enter__(self) -> Self:
        self._controller.__enter__()
        return self

    def __exit__(self, *exception: object) -> None:
        self._controller.__exit__(*exception)

    def ledger(self, claim: str | None = None) -> list[Entry]:
        """What has been done in the cloud, oldest first."""
        return [entry for entry in self._cloud.ledger if claim in (None, entry.claim)]

    def done_with(self, resource: Object) -> bool:
        """Whether the providers have nothing left to do about this very version of a resource."""
        assert not self._controller.errors, self._controller.errors[0]
        return "forProvider" not in resource.get("spec", {}) or self._controller.has_seen(resource)

    def hand_out(self, claim: str, credentials: Credentials) -> None:
        self._credentials[claim] = credentials
        self._revisit(claim)

    def rotate(self, claim: str) -> Credentials:
        """Gives a claim's cluster a new token and a new CA."""
        pem = f"-----BEGIN CERTIFICATE-----\n{secrets.token_hex(8)}\n-----END CERTIFICATE-----\n"
        credentials = Credentials(f"token-{secrets.token_hex(8)}", base64.b64encode(pem.encode()).decode())
        self.hand_out(claim, credentials)
        return credentials

    def reject_region(self, region: str) -> None:
        """From now on, nothing that names this region can be created."""
        self._unknown_regions.append(region)

    def failing(self, claim: str, key: str, error: str) -> AbstractContextManager[None]:
        """Inside the block, the cloud answers with this error."""
        return self._fault(claim, key, error)

    def unready(self, claim: str, key: str) -> AbstractContextManager[None]:
        """Inside the block, the resources are created and updated but are not Ready."""
        return self._fault(claim, key, "")

    def stalled(self, claim: str, key: str) -> AbstractContextManager[None]:
        """Inside the block, the resources are not touched at all."""
        return self._fault(claim, key, None)

    @contextmanager
    def _fault(self, claim: str, key: str, error: str | None) -> Iterator[None]:
        self._faults[claim, key] = error
        self._revisit(claim)
        try:
            yield
        finally:
            del self._faults[claim, key]
            self._revisit(claim)

    def _revisit(self, claim: str) -> None:
        self._controller.revisit(lambda resource: claim_of(resource) == claim)

    def _reconcile(self, resource: Object, siblings: list[Object]) -> Object:
        claim, key = claim_of(resource), key_of(resource)
        faults = [error for (of, start), error in self._faults.copy().items() if of == claim and key.startswith(start)]
        if None in faults:
            return resource
        if "deletionTimestamp" in resource["metadata"]:
            self._cloud.release(resource)
            return self._writer.let_go(resource)

        wanted, details = reconcile(resource, siblings, self._credentials.get(claim, Credentials()))
        status = wanted["status"]
        if "atProvider" not in status:  # A reference has no value yet.
            return self._writer.status(self._writer.hold(resource, resource), status)
        if error := next(filter(None, faults), "") or self._region_error(resource):
            return self._fail(resource, error)

        resource = self._writer.hold(resource, wanted)
        self._cloud.apply(resource)
        self._writer.connection_secret(resource, details)
        return self._writer.status(resource, status | {"conditions": conditions(ready=not faults)})

    def _region_error(self, resource: Object) -> str:
        fields = "" if self._cloud.has(resource) else json.dumps(resource["spec"]["forProvider"])
        return next((f"unknown region {region}" for region in self._unknown_regions if f'"{region}' in fields), "")

    def _fail(self, resource: Object, error: str) -> Object:
        exists = self._cloud.has(resource)
        if not exists:
            annotations = resource["metadata"].get("annotations", {}) | _FAILED_CREATE
            resource = self._writer.hold(resource, resource | {"metadata": {"annotations": annotations}})
        ready = condition(resource, "Ready").get("status") == "True"
        failed = conditions(ready=ready, error=f"{'update' if exists else 'create'} failed: {error}")
        return self._writer.status(resource, resource.get("status", {}) | {"conditions": failed})
