"""provider-kubernetes and provider-helm, for one namespace. They reach a cluster only through a ProviderConfig."""

import base64
import functools
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Self

import celpy
import httpx
import yaml

from function.addons import helm, objects
from function.simulator.clouds import conditions
from tests.e2e.harness import ApiError, Client, Object, ref
from tests.e2e.standins.cloud import may
from tests.e2e.standins.writes import Writer

POLL_SECONDS = 0.3


class AddonProviders:
    """Runs inside a `with` block. It polls, as the real ones do. A Release installs one ConfigMap of its name."""

    def __init__(self, client: Client, namespace: str) -> None:
        self._client, self._namespace, self._writer = client, namespace, Writer(client)
        self._targets: dict[str, Client] = {}
        self._applied: dict[str, Object] = {}
        self._stop = threading.Event()

    def __enter__(self) -> Self:
        self._pool = ThreadPoolExecutor(1)
        self._running = self._pool.submit(self._run)
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._pool.shutdown()
        for target in self._targets.values():
            target.close()
        self._running.result()

    def _run(self) -> None:
        while not self._stop.wait(POLL_SECONDS):
            for api_version, kind in ((objects.API_VERSION, "Object"), (helm.API_VERSION, "Release")):
                for resource in self._client.list(api_version, kind, self._namespace):
                    try:
                        self._reconcile(resource)
                    except ApiError as error:
                        if error.code not in (httpx.codes.NOT_FOUND, httpx.codes.CONFLICT):
                            raise

    def _reconcile(self, resource: Object) -> None:
        deleting = "deletionTimestamp" in resource["metadata"]
        if deleting and not may(resource, "Delete"):
            self._writer.let_go(resource)
            return
        if not deleting:
            resource = self._writer.hold(resource, resource)
        try:
            status = self._remove(resource) if deleting else self._deliver(resource)
        except (ApiError, httpx.TransportError, LookupError) as error:
            # A failure leaves Ready as it was.
            standing = resource.get("status", {})
            ready = [c for c in standing.get("conditions", ()) if c["type"] == "Ready"]
            status = standing | {"conditions": [*ready, conditions(ready=False, error=str(error))[1]]}
        if status:
            self._writer.status(resource, status)
        else:
            self._writer.let_go(resource)

    def _remove(self, resource: Object) -> None:
        target, manifest = self._connect(resource), _manifest(resource)
        if target.find(manifest):
            target.delete(manifest)

    def _deliver(self, resource: Object) -> Object:
        target, manifest, metadata = self._connect(resource), _manifest(resource), resource["metadata"]
        if not target.serves(manifest["apiVersion"], manifest["kind"]):
            raise LookupError(f'observe failed: no matches for kind "{manifest["kind"]}"')
        live = target.find(manifest)
        if may(resource, "Update" if live else "Create") and not (
            live and self._applied.get(metadata["uid"]) == manifest
        ):
            if resource["kind"] == "Release":
                target.apply(ref("v1", "Namespace", manifest["metadata"]["namespace"]))
            live = target.apply(manifest, manager=f"provider-kubernetes/{metadata['name']}")
            self._applied[metadata["uid"]] = manifest
        if not live:
            raise LookupError("observe failed: external resource does not exist")
        query = resource["spec"].get("readiness", {}).get("celQuery")
        seen = {"manifest": live} if resource["kind"] == "Object" else {"state": "deployed"}
        return {"atProvider": seen, "conditions": conditions(ready=not query or _holds(query, live))}

    def _connect(self, resource: Object) -> Client:
        choice = resource["spec"]["providerConfigRef"]
        config = self._client.get(ref(resource["apiVersion"], choice["kind"], choice["name"], self._namespace))
        source = config["spec"]["credentials"]["secretRef"]
        secret = self._client.get(ref("v1", "Secret", source["name"], source["namespace"]))
        if (kubeconfig := secret["data"][source["key"]]) not in self._targets:
            self._targets[kubeconfig] = _client_for(yaml.safe_load(base64.b64decode(kubeconfig)))
        return self._targets[kubeconfig]


def _manifest(resource: Object) -> Object:
    fields = resource["spec"]["forProvider"]
    if resource["kind"] == "Object":
        return fields["manifest"]
    name = resource["metadata"]["annotations"]["crossplane.io/external-name"]
    return ref("v1", "ConfigMap", name, fields["namespace"]) | {"data": fields["chart"]}


def _client_for(kubeconfig: Object) -> Client:
    def named(section: str, name: str) -> Object:
        return next(item[section] for item in kubeconfig[f"{section}s"] if item["name"] == name)

    context = named("context", kubeconfig["current-context"])
    cluster, user = named("cluster", context["cluster"]), named("user", context["user"])
    return Client(cluster["server"], base64.b64decode(cluster["certificate-authority-data"]).decode(), user["token"])


@functools.cache
def _program(query: str) -> celpy.Runner:
    environment = celpy.Environment()
    return environment.program(environment.compile(query))


def _holds(query: str, live: Object) -> bool:
    return bool(_program(query).evaluate({"object": celpy.json_to_cel(live)}))
