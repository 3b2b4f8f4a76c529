"""A small Kubernetes client, safe to share between threads. Objects are plain dicts.

A call about one object takes any dict with its apiVersion, kind and name: a manifest, an earlier answer or `ref(...)`.
"""

import json
import ssl
import threading
from collections.abc import Iterator, Mapping
from typing import Any

import httpx

Object = dict[str, Any]


class ApiError(Exception):
    """The server refused a request."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


def ref(api_version: str, kind: str, name: str, namespace: str | None = None) -> Object:
    metadata = {"name": name, "namespace": namespace} if namespace else {"name": name}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata}


class Client:
    def __init__(self, url: str, ca_pem: str, token: str) -> None:
        self.http = httpx.Client(
            base_url=url,
            verify=ssl.create_default_context(cadata=ca_pem),
            headers={"Authorization": f"Bearer {token}"},
            # Each watch holds a connection.
            limits=httpx.Limits(max_connections=None),
            timeout=60,
            trust_env=False,
        )
        self._resources: dict[tuple[str, str], Object] = {}

    def close(self) -> None:
        self.http.close()

    def serves(self, api_version: str, kind: str) -> bool:
        """Asks discovery until the answer is yes, which is then remembered."""
        if (api_version, kind) not in self._resources:
            response = self.http.get(_root(api_version))
            served = [] if response.status_code == httpx.codes.NOT_FOUND else _checked(response).json()["resources"]
            self._resources.update({(api_version, r["kind"]): r for r in served if "/" not in r["name"]})
        return (api_version, kind) in self._resources

    def get(self, obj: Object) -> Object:
        return self._request("GET", self._path(obj))

    def find(self, obj: Object) -> Object | None:
        """Like `get`, but None when the object does not exist. A kind that is not served is still an error."""
        response = self.http.get(self._path(obj))
        return None if response.status_code == httpx.codes.NOT_FOUND else _checked(response).json()

    def list(
        self, api_version: str, kind: str, namespace: str | None = None, labels: Mapping[str, str] | None = None
    ) -> list[Object]:
        """Without a namespace, lists all of them."""
        return self._list(api_version, kind, namespace, labels)["items"]

    def create(self, obj: Object, *, dry_run: bool = False) -> Object:
        path = self._collection(obj["apiVersion"], obj["kind"], obj["metadata"].get("namespace"))
        return self._request("POST", path, json=obj, params=_write_options("e2e", dry_run))

    def apply(self, obj: Object, *, manager: str = "e2e", dry_run: bool = False) -> Object:
        """Server-side apply, forced."""
        return self._patch(self._path(obj), "apply-patch+yaml", obj, _write_options(manager, dry_run) | {"force": True})

    def patch(self, obj: Object, changes: Object, *, manager: str = "e2e", dry_run: bool = False) -> Object:
        """JSON merge patch: None removes a field, and a list is replaced whole."""
        return self._patch(self._path(obj), "merge-patch+json", changes, _write_options(manager, dry_run))

    def patch_status(self, obj: Object, status: Object | None, *, manager: str = "e2e") -> Object:
        path = f"{self._path(obj)}/status"
        return self._patch(path, "merge-patch+json", {"status": status}, _write_options(manager, dry_run=False))

    def replace_status(self, obj: Object, status: Object, *, manager: str = "e2e") -> Object:
        """Writes as a controller does: 409 if `obj` is out of date, and fields that the schema lacks are dropped."""
        params = {"fieldManager": manager, "fieldValidation": "Ignore"}
        return self._request("PUT", f"{self._path(obj)}/status", json=obj | {"status": status}, params=params)

    def delete(self, obj: Object, *, propagation: str = "Background", dry_run: bool = False) -> None:
        params = {"propagationPolicy": propagation} | ({"dryRun": "All"} if dry_run else {})
        self._request("DELETE", self._path(obj), params=params)

    def token(self, service_account: str, namespace: str) -> str:
        path = self._path(ref("v1", "ServiceAccount", service_account, namespace))
        return self._request("POST", f"{path}/token", json={"spec": {}})["status"]["token"]

    def watch(
        self, api_version: str, kind: str, namespace: str | None = None, *, stop: threading.Event | None = None
    ) -> Iterator[tuple[str, Object]]:
        """Yields ("ADDED", object) for what exists, then each ADDED, MODIFIED and DELETED.

        Ends within two seconds of `stop` being set. Raises ApiError 410 rather than lose events.
        """
        listing = self._list(api_version, kind, namespace, None)
        yield from (("ADDED", obj) for obj in listing["items"])
        version = listing["metadata"]["resourceVersion"]
        path = self._collection(api_version, kind, namespace)
        while not (stop and stop.is_set()):
            # A blocked read cannot be interrupted, so the server is asked to hang up now and then.
            params = {"watch": True, "resourceVersion": version, "allowWatchBookmarks": True, "timeoutSeconds": 2}
            with self.http.stream("GET", path, params=params) as response:
                for event in map(json.loads, _checked(response).iter_lines()):
                    if event["type"] == "ERROR":
                        raise ApiError(event["object"]["code"], event["object"]["message"])
                    version = event["object"]["metadata"]["resourceVersion"]
                    if event["type"] != "BOOKMARK":
                        yield event["type"], event["object"]

    def _list(self, api_version: str, kind: str, namespace: str | None, labels: Mapping[str, str] | None) -> Object:
        selector = ",".join(f"{key}={value}" for key, value in (labels or {}).items())
        path = self._collection(api_version, kind, namespace)
        listing = self._request("GET", path, params={"labelSelector": selector})
        # Lists of built-in kinds leave these out of their items.
        listing["items"] = [{"apiVersion": api_version, "kind": kind, **obj} for obj in listing["items"]]
        return listing

    def _patch(self, path: str, media_type: str, body: Object, params: Object) -> Object:
        headers = {"Content-Type": f"application/{media_type}"}
        return self._request("PATCH", path, json=body, params=params, headers=headers)

    def _request(self, method: str, path: str, **options: Any) -> Object:
        return _checked(self.http.request(method, path, **options)).json()

    def _path(self, obj: Object) -> str:
        metadata = obj["metadata"]
        return f"{self._collection(obj['apiVersion'], obj['kind'], metadata.get('namespace'))}/{metadata['name']}"

    def _collection(self, api_version: str, kind: str, namespace: str | None) -> str:
        if not self.serves(api_version, kind):
            raise ApiError(404, f"the server does not serve {kind} in {api_version}")
        resource = self._resources[api_version, kind]
        scope = f"/namespaces/{namespace}" if namespace and resource["namespaced"] else ""
        return f"{_root(api_version)}{scope}/{resource['name']}"


def _root(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"


def _write_options(manager: str, dry_run: bool) -> Object:
    # Strict, or a mistyped field in a test's patch would be dropped in silence.
    return {"fieldManager": manager, "fieldValidation": "Strict"} | ({"dryRun": "All"} if dry_run else {})


def _checked(response: httpx.Response) -> httpx.Response:
    if response.is_error:
        response.read()
        is_status = response.headers.get("Content-Type") == "application/json"
        raise ApiError(response.status_code, response.json()["message"] if is_status else response.text.strip())
    return response
