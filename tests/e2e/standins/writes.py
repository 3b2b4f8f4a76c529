"""The writes that a provider makes to the API server. Each is left out when it would change nothing."""

import base64

from tests.e2e.harness import Client, Object, ref

MANAGER = "stand-in-provider"
FINALIZER = "finalizer.managedresource.crossplane.io"


class Writer:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._statuses: dict[str, tuple[Object, Object]] = {}
        self._details: dict[str, dict[str, bytes]] = {}

    def hold(self, resource: Object, wanted: Object) -> Object:
        """Adds the finalizer, and whatever annotations and spec fields `wanted` has gained."""
        changes = _gained(resource, {part: wanted[part] for part in ("metadata", "spec")})
        if FINALIZER not in (finalizers := resource["metadata"].get("finalizers", [])):
            changes.setdefault("metadata", {})["finalizers"] = [*finalizers, FINALIZER]
        return self._patch(resource, changes) if changes else resource

    def let_go(self, resource: Object) -> Object:
        if FINALIZER not in (finalizers := resource["metadata"].get("finalizers", [])):
            return resource
        return self._patch(resource, {"metadata": {"finalizers": [name for name in finalizers if name != FINALIZER]}})

    def status(self, resource: Object, status: Object) -> Object:
        # The server drops what the CRD lacks, so what was sent is remembered beside what was stored.
        uid = resource["metadata"]["uid"]
        if status != resource.get("status") and self._statuses.get(uid) != (status, resource.get("status")):
            resource = self._client.replace_status(resource, status, manager=MANAGER)
            self._statuses[uid] = status, resource["status"]
        return resource

    def connection_secret(self, resource: Object, details: dict[str, bytes]) -> None:
        metadata = resource["metadata"]
        if not details or self._details.get(metadata["uid"]) == details:
            return
        target = resource["spec"]["writeConnectionSecretToRef"]
        secret = ref("v1", "Secret", target["name"], metadata.get("namespace") or target["namespace"])
        owner = {"apiVersion": resource["apiVersion"], "kind": resource["kind"], "controller": True}
        secret["metadata"]["ownerReferences"] = [owner | {"name": metadata["name"], "uid": metadata["uid"]}]
        secret["type"] = "connection.crossplane.io/v1alpha1"
        secret["data"] = {key: base64.b64encode(value).decode() for key, value in details.items()}
        self._client.apply(secret, manager=MANAGER)
        self._details[metadata["uid"]] = details

    def _patch(self, resource: Object, changes: Object) -> Object:
        changes.setdefault("metadata", {})["resourceVersion"] = resource["metadata"]["resourceVersion"]
        return self._client.patch(resource, changes, manager=MANAGER)


def _gained(old: Object, new: Object) -> Object:
    """The merge patch that adds what only `new` has."""
    patch = {}
    for name, value in new.items():
        if name not in old:
            patch[name] = value
        elif isinstance(value, dict) and (inner := _gained(old[name], value)):
            patch[name] = inner
    return patch
