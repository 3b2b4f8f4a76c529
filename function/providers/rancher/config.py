"""The ClusterV2's rkeConfig, less its pools and its one-shot operations."""

from typing import Any

from function.api.base import JSON
from function.api.rancher import Etcd, Networking
from function.api.rancher_nodes import FileSource, Registries
from function.core.draft import Draft
from function.core.observed import Observed
from function.core.structs import items
from function.providers.rancher.supplies import Supplies
from function.providers.terraform import as_yaml, terraform

_AS_THEY_ARE = ("additional_manifest", "data_directories", "machine_pool_defaults", "networking", "upgrade_strategy")
_POD_SECURITY_FILE = "rancher-psact.yaml"


def rke_config(draft: Draft, old: Observed | None, supplies: Supplies, distribution: str) -> JSON:
    """Convert the claim's settings."""
    block = draft.spec.rancher
    config = terraform(block, only=_AS_THEY_ARE)
    config["machineGlobalConfig"] = as_yaml(_global_config(draft, distribution))
    config["chartValues"] = as_yaml(block.chart_values)
    if block.machine_selector_config:
        config["machineSelectorConfig"] = [
            terraform(entry, skip=("config",)) | {"config": as_yaml(entry.config)}
            for entry in block.machine_selector_config
        ]
    if block.machine_selector_files:
        config["machineSelectorFiles"] = [
            terraform(entry, skip=("file_sources",))
            | {"fileSources": [_files(s, supplies) for s in entry.file_sources]}
            for entry in block.machine_selector_files
        ]
    if block.registries and (registries := _registries(block.registries, supplies)):
        config["registries"] = [registries]
    if block.etcd:
        config["etcd"] = [_etcd(block.etcd, old, supplies)]
    # The provider keeps the old value of these when they are left out, so taking one away needs an explicit default.
    for standing in items(old.spec_value("rkeConfig")) if old else ():
        for name in ("machineSelectorConfig", "machineSelectorFiles", "etcd", "networking"):
            if name not in config and name in standing.struct_value.fields:
                config[name] = [_neutral(name)]
    return config


def echo_pod_security_files(config: JSON, old: Observed | None) -> None:
    """Rancher's webhook adds a file for the pod security template. A list without it would never be in sync."""
    if old and "machineSelectorFiles" in config:
        live = old.status_value("rkeConfig", "machineSelectorFiles").list_value.values
        entries = live or old.spec_value("rkeConfig", "machineSelectorFiles").list_value.values
        config["machineSelectorFiles"] += [e for e in entries if _POD_SECURITY_FILE.encode() in e.SerializeToString()][
            -1:
        ]


def _neutral(name: str) -> JSON:
    if name == "machineSelectorConfig":
        return {"config": as_yaml({"protect-kernel-defaults": False})}
    return (
        {} if name == "machineSelectorFiles" else terraform((Etcd if name == "etcd" else Networking).model_construct())
    )


def _global_config(draft: Draft, distribution: str) -> JSON:
    block, network = draft.spec.rancher, draft.spec.network
    config = dict(block.machine_global_config)
    if distribution == "rke2":
        config["cni"] = ("multus," if block.multus else "") + block.cni
    config |= {
        key: cidr for key, cidr in (("cluster-cidr", network.pod_cidr), ("service-cidr", network.service_cidr)) if cidr
    }
    if block.default_pod_security_admission_configuration_template_name:
        # The webhook puts this argument first if it is missing, and the provider would then take it out again.
        argument = f"admission-control-config-file=/etc/rancher/{distribution}/config/{_POD_SECURITY_FILE}"
        given: Any = config.get("kube-apiserver-arg", [])
        others = [other for other in (given if isinstance(given, list) else [given]) if other != argument]
        config["kube-apiserver-arg"] = [argument, *others]
    return config


def _files(source: FileSource, supplies: Supplies) -> JSON:
    if source.configmap:
        files = terraform(source.configmap)
        name = supplies.config_map(source.configmap.name, files.pop("data"))
        return {"configmap": [files | {"name": name}]}
    return (
        {"secret": [terraform(source.secret) | {"name": supplies.secret(source.secret.name)}]} if source.secret else {}
    )


def _registries(registries: Registries, supplies: Supplies) -> JSON:
    fields = terraform(registries)
    for config in fields.get("configs", ()):
        for field, secret_type in (
            ("authConfigSecretName", "rke.cattle.io/auth-config"),
            ("tlsSecretName", "kubernetes.io/tls"),
        ):
            if field in config:
                config[field] = supplies.secret(config[field], secret_type)
    return fields


def _etcd(etcd: Etcd, old: Observed | None, supplies: Supplies) -> JSON:
    fields = terraform(etcd, skip=("s3_config",))
    if s3 := etcd.s3_config:
        credential = supplies.credential(s3.cloud_credential, "s3")
        if credential or not s3.cloud_credential:
            fields["s3Config"] = [terraform(s3, skip=("cloud_credential",)) | {"cloudCredentialName": credential}]
        elif old:
            # Rancher refuses a credential that does not exist yet.
            fields["s3Config"] = old.spec("rkeConfig", "etcd", "s3Config")
    return fields
