"""What a ClusterV2 refers to and Rancher must hold first: credentials, Secrets and ConfigMaps."""

from function.api.base import JSON
from function.api.rancher import Credential
from function.core import names
from function.core.draft import Draft
from function.core.kinds import Kind
from function.providers.rancher import state
from function.providers.rancher.drivers import ACCESS_KEYS, DRIVERS
from function.providers.rancher.kinds import Kinds


class Supplies:
    """Asks for each thing once, and notes what a new cluster must wait for."""

    def __init__(self, draft: Draft, kinds: Kinds, cluster_name: str) -> None:
        self._draft, self._kinds, self._cluster_name = draft, kinds, cluster_name
        self.awaited = ""

    def credential(self, credential: Credential | None, driver: str) -> str | None:
        """Get a credential's id, or None while Rancher has not given it one. The provider has no reference for it."""
        if not credential or credential.id:
            return credential.id if credential else None
        draft, source = self._draft, credential.secret_name or ""
        keys = DRIVERS[driver].secret_keys if driver in DRIVERS else ACCESS_KEYS
        config = {field: {"name": source, "key": key} for field, key in keys.items()}
        others = DRIVERS[driver].credential(draft.spec) if driver in DRIVERS else {}
        suffix = f"{driver}-{names.digest(source)}"
        fields = {"name": f"{draft.stem}-{suffix}", f"{driver}CredentialConfig": [config | others]}
        resource = draft.add(self._kinds.credential, fields, suffix, memory={"usedBy": state.CLUSTER})
        old = draft.inventory.get(resource.key)
        if identity := old and state.credential_id(old):
            return identity
        self.awaited = "its cloud credential"
        return None

    def secret(self, source: str, secret_type: str = "Opaque") -> str:
        """Copy a Secret from the claim's namespace to Rancher, and return its name there."""
        return self._copy(
            self._kinds.secret, (source, secret_type), {"type": secret_type, "dataSecretRef": {"name": source}}
        )

    def config_map(self, name: str, data: JSON) -> str:
        """Make a ConfigMap in Rancher, and return its name there."""
        return self._copy(self._kinds.config_map, (name,), {"data": data})

    def _copy(self, kind: Kind, identity: tuple[str, ...], content: JSON) -> str:
        draft, suffix = self._draft, names.digest(*identity)
        fields = content | {
            # All clusters of a workspace share its namespace, so the name is ours to choose, never the claim's.
            "name": f"{draft.stem}-{suffix}",
            # The provider's references for these two point at the wrong things.
            "clusterId": "local",
            "namespace": draft.spec.rancher.fleet_namespace,
            "annotations": {"rke.cattle.io/object-authorized-for-clusters": self._cluster_name},
        }
        if not draft.inventory.ready(draft.add(kind, fields, suffix).key):
            self.awaited = "its Secrets and files"
        return f"{draft.stem}-{suffix}"
