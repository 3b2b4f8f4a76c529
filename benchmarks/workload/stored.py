"""Adds what the API server, Crossplane and the providers' runtime write on a stored object."""

import json
import random

from benchmarks.workload.claims import random_uuid

TIME = "2026-03-02T09:14:07Z"
COMPOSITION = "kubernetesclusters.cluster.fn.crossplane.io"
IN_USE = {"crossplane.io/in-use": "true"}


def store_resource(resource: dict, owner: dict, chance: random.Random, *, in_use: bool) -> None:
    """Complete a composed resource, in place."""
    metadata = resource["metadata"]
    metadata["labels"] = metadata.get("labels", {}) | {"crossplane.io/composite": owner["metadata"]["name"]}
    metadata["ownerReferences"][0]["blockOwnerDeletion"] = True
    if resource["kind"] == "Secret":
        resource["type"] = "Opaque"
    applied = {name: resource[name] for name in ("spec", "data") if name in resource}
    applied["metadata"] = {name: metadata[name] for name in ("annotations", "labels", "ownerReferences")}
    managers = [_manager(f"apiextensions.crossplane.io/composed/{chance.randbytes(32).hex()}", "Apply", applied)]

    if "status" in resource:
        managed = "forProvider" in resource["spec"]
        steps = ("pending", "succeeded") if managed else ()
        written = {
            "annotations": {f"crossplane.io/external-create-{step}": TIME for step in steps},
            "finalizers": [
                "finalizer.managedresource.crossplane.io" if managed else "usage.apiextensions.crossplane.io"
            ],
        }
        metadata["annotations"] |= written["annotations"]
        metadata["finalizers"] = written["finalizers"]
        for condition in resource["status"]["conditions"]:
            condition["observedGeneration"] = 1
        if not managed:
            del resource["status"]["conditions"][1:]
        managers.append(_manager("provider", "Update", {"metadata": written}))
        managers.append(_status_manager("provider", "Update", resource))
    if in_use:
        metadata["labels"] |= IN_USE
        managers.append(_manager("crossplane", "Update", {"metadata": {"labels": IN_USE}}))
    _stamp(resource, managers, chance)


def store_composite(composite: dict, resources: list[dict], conditions: list[dict], chance: random.Random) -> None:
    """Complete a composite that was written with `kubectl apply`, in place."""
    metadata, spec = composite["metadata"], composite["spec"]
    written = {name: composite[name] for name in ("apiVersion", "kind", "metadata", "spec")}
    annotations = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(written, separators=(",", ":"))}
    user = {"metadata": {"annotations": annotations}, "spec": spec}
    labelled = {
        "finalizers": ["composite.apiextensions.crossplane.io"],
        "labels": {"crossplane.io/composite": metadata["name"]} | (IN_USE if resources else {}),
    }
    selected = {
        "compositionRef": {"name": COMPOSITION},
        "compositionRevisionRef": {"name": f"{COMPOSITION}-{chance.randbytes(4).hex()[:7]}"},
        "compositionUpdatePolicy": "Automatic",
    }
    references = [{"apiVersion": r["apiVersion"], "kind": r["kind"], "name": r["metadata"]["name"]} for r in resources]
    referred = {"resourceRefs": references} if references else {}

    def machinery(fields: dict) -> dict:
        return fields if "claimRef" in spec else {"crossplane": fields}

    managers = [
        _manager("kubectl-client-side-apply", "Update", user),
        _manager("crossplane", "Update", {"metadata": labelled, "spec": machinery(selected)}),
    ]
    if resources:
        managers.append(_manager("apiextensions.crossplane.io/composite", "Apply", {"spec": machinery(referred)}))
        managers.append(_status_manager("apiextensions.crossplane.io/composite", "Apply", composite))
        composite["status"]["conditions"] = [
            condition | {"lastTransitionTime": TIME, "observedGeneration": 1} for condition in conditions
        ]
        only_conditions = {"status": {"conditions": composite["status"]["conditions"]}}
        managers.append(_status_manager("crossplane", "Update", only_conditions))
    metadata |= labelled | {"annotations": annotations}
    composite["spec"] = spec | machinery(selected | referred)
    _stamp(composite, managers, chance)


def _stamp(stored: dict, managers: list[dict], chance: random.Random) -> None:
    stored["metadata"].setdefault("uid", random_uuid(chance))
    stored["metadata"] |= {
        "creationTimestamp": TIME,
        "generation": 1,
        "resourceVersion": str(chance.randrange(10**6, 10**8)),
        "managedFields": [manager | {"apiVersion": stored["apiVersion"]} for manager in managers],
    }


def _status_manager(name: str, operation: str, stored: dict) -> dict:
    return _manager(name, operation, {"status": stored["status"]}) | {"subresource": "status"}


def _manager(name: str, operation: str, owned: dict) -> dict:
    fields = _field_set(owned, {".": {}} if operation == "Update" else {})
    fields.pop(".", None)
    return {"manager": name, "operation": operation, "time": TIME, "fieldsType": "FieldsV1", "fieldsV1": fields}


def _field_set(data: dict, itself: dict) -> dict:
    """Write managedFields' form of some data. Lists are atomic, except for the few that have keys."""
    fields = dict(itself)
    for name, value in data.items():
        inner = {}
        if isinstance(value, dict) and value:
            inner = _field_set(value, itself)
        elif name == "conditions":
            inner = {f'k:{{"type":"{item["type"]}"}}': _field_set(item, itself) for item in value}
        elif name == "ownerReferences":
            inner = {f'k:{{"uid":"{item["uid"]}"}}': {} for item in value}
        elif name == "finalizers":
            inner = itself | {f'v:"{item}"': {} for item in value}
        fields[f"f:{name}"] = inner
    return fields
