"""Pick the claims and the Input out of files."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from function.api.base import API_VERSION, GROUP, JSON
from function.api.problems import Problem, suggest
from function.cli.documents import BadFile, Document, name_of, read_documents
from function.core.redact import redact
from function.core.structs import pick
from function.simulator.composites import composite_for

KINDS = ("KubernetesCluster", "KubernetesClusterClaim", "XKubernetesCluster")

FILE = click.Path(allow_dash=True)
F = TypeVar("F", bound=Callable[..., Any])


def input_option(command: F) -> F:
    """Add --input, passed on as `settings`."""
    return click.option(
        "--input",
        "settings",
        type=FILE,
        callback=lambda _context, _parameter, file: file and _read_input(file),
        help="An Input, or a Composition that has one.",
    )(command)


def _read_input(file: str) -> JSON:
    for document, mistakes in read_documents(file):
        steps = pick(document, ("spec", "pipeline")) if document.get("kind") == "Composition" else [{"input": document}]
        for step in steps if isinstance(steps, list) else ():
            found = pick(step, ("input",))
            ours = pick(found, ("kind",)) == "Input" and str(pick(found, ("apiVersion",))).startswith(f"{GROUP}/")
            if ours or str(pick(step, ("functionRef", "name"))).endswith("function-cluster"):
                if mistakes:
                    raise BadFile("\n".join(f"{file}: {fault}" for fault in mistakes))
                return dict(found) if ours else {}
    raise BadFile(f"{file}: has no Input of {API_VERSION}, and no Composition that calls function-cluster")


def claim_documents(file: str) -> list[Document]:
    """Get a file's claims. Objects of other kinds are passed over."""
    if claims := [document for document in read_documents(file) if _is_claim(document.data)]:
        return claims
    raise BadFile(f"{file}: has no claim. Expected kind {KINDS[0]} or {KINDS[1]}, of {API_VERSION}")


def _is_claim(document: JSON) -> bool:
    if str(document.get("apiVersion")).startswith(f"{GROUP}/"):
        return document.get("kind") != "Input"
    # A platform may offer the same spec under its own group and kind.
    return document.get("kind") in KINDS or all(pick(document, ("spec", name)) for name in ("provider", "nodePools"))


def faults(document: Document) -> list[str]:
    """Find what the API server would refuse before the function saw the claim."""
    claim, found = document.data, list(document.faults)
    api_version, kind = claim.get("apiVersion"), claim.get("kind")
    if not isinstance(api_version, str) or (api_version.startswith(f"{GROUP}/") and api_version != API_VERSION):
        found.append(f"apiVersion: must be {API_VERSION}")
    elif not isinstance(kind, str) or (api_version == API_VERSION and kind not in KINDS):
        found.append(f"kind: is missing or unknown. {suggest(kind, KINDS)}")
    for field in claim.keys() - {"apiVersion", "kind", "metadata", "spec", "status"}:
        found.append(f"{field}: unknown field. The cluster's fields go under spec")
    metadata = claim["metadata"] if isinstance(claim.get("metadata"), dict) else {}
    for field, value in (("name", metadata.get("name")), ("namespace", metadata.get("namespace") or "default")):
        if not isinstance(value, str) or not re.fullmatch(r"[a-z0-9]([-.a-z0-9]{0,61}[a-z0-9])?", value):
            found.append(f"metadata.{field}: must be a string of up to 63 lowercase letters, digits and inner hyphens")
    if not isinstance(spec := claim.get("spec"), dict):
        found.append("spec: is required, with provider, version and nodePools under it")
    elif not isinstance(spec.get("claimRef", {}), dict):
        found.append("spec.claimRef: is Crossplane's to write. Remove it")
    return sorted(found)


def lines(file: str, claim: str, problems: Iterable[Problem | str]) -> list[str]:
    """Write problems one to a line, with where they are."""
    return [redact(": ".join(filter(None, (file, claim, str(problem))))) for problem in problems]


def read_composites(file: str) -> list[JSON]:
    """Get the composite for each of a file's claims."""
    claims = claim_documents(file)
    if found := [line for claim in claims for line in lines(file, name_of(claim), faults(claim))]:
        raise BadFile("\n".join(found))
    return [composite_for(claim.data) for claim in claims]
