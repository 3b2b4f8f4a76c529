"""Install the etcd operator. It has no Helm chart, so a Job applies its release manifest."""

from function.addons.objects import add_object, object_kind
from function.api.base import JSON
from function.core import names
from function.core.draft import Draft

ACCESS = object_kind("installer-access", noun="the etcd operator's installer")
JOB = object_kind("installer", noun="the etcd operator's installer")

JOB_SUCCEEDED = "has(object.status) && has(object.status.succeeded) && object.status.succeeded > 0"

_NAME, _NAMESPACE = "etcd-operator-installer", "kube-system"
# The address and the checksum arrive in the environment, so the shell never reads them as code.
_SCRIPT = """\
set -eu
cd "$HOME"
curl --fail --silent --show-error --location --retry 5 --output manifest.yaml --url "$MANIFEST_URL"
echo "$MANIFEST_SHA256  manifest.yaml" | sha256sum -c -
kubectl apply --server-side --force-conflicts --filename manifest.yaml
kubectl wait --for=condition=Established --timeout=120s crd/etcdclusters.operator.etcd.io
"""


def install_operator(draft: Draft, gate: str) -> str:
    """Ask for the installer, and return the gate for what needs the operator."""
    account = {"kind": "ServiceAccount", "name": _NAME, "namespace": _NAMESPACE}
    manifests: dict[str, JSON] = {
        "account": {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": _NAME, "namespace": _NAMESPACE}},
        # The manifest creates CRDs and ClusterRoles, which takes no less.
        "binding": {
            "apiVersion": "rbac.authorization.k8s.io/v1",
            "kind": "ClusterRoleBinding",
            "metadata": {"name": _NAME},
            "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "cluster-admin"},
            "subjects": [account],
        },
    }
    access = [add_object(draft, ACCESS, name, manifest, gate).key for name, manifest in manifests.items()]
    job_gate = gate or ("" if all(map(draft.inventory.ready, access)) else "its service account")

    # Until an install has succeeded the Input can correct it. From then on, the Input has no say.
    done = next((old for old in draft.inventory.of(JOB.family) if old.ready or "done" in old.memory), None)
    operator = draft.claim.settings.etcd_operator
    source = (done and done.memory.get("source")) or [operator.manifest_url, operator.sha256, operator.installer_image]
    # A Job cannot be edited, so other settings make another Job.
    suffix = names.digest(*source)
    job = add_object(draft, JOB, suffix, _job(f"{_NAME}-{suffix}", *source), job_gate, JOB_SUCCEEDED)
    job.memory |= {"source": source} | ({"done": True} if done else {})
    return gate or ("" if done else "the etcd operator")


def _job(name: str, url: str, sha256: str, image: str) -> JSON:
    environment = {"HOME": "/scratch", "MANIFEST_URL": url, "MANIFEST_SHA256": sha256}
    container = {
        "name": "install",
        "image": image,
        "command": ["sh", "-c", _SCRIPT],
        "env": [{"name": name, "value": value} for name, value in environment.items()],
        "volumeMounts": [{"name": "scratch", "mountPath": "/scratch"}],
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
    }
    pod = {
        "serviceAccountName": _NAME,
        "restartPolicy": "Never",
        "securityContext": {"runAsNonRoot": True, "runAsUser": 65532, "seccompProfile": {"type": "RuntimeDefault"}},
        "containers": [container],
        "volumes": [{"name": "scratch", "emptyDir": {}}],
    }
    # No ttlSecondsAfterFinished: the Object would create the Job again, and it would run again.
    spec = {"backoffLimit": 20, "template": {"spec": pod}}
    return {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": name, "namespace": _NAMESPACE}, "spec": spec}
