"""What a GKE cluster stands on: its network, its way out to the internet, and its nodes' identity."""

from function.core.draft import Draft, reference
from function.providers.gke.kinds import IAM_MEMBER, NAT, NETWORK, ROUTER, SERVICE_ACCOUNT, SUBNETWORK

DEFAULT_RANGES = {"nodeCIDR": "10.0.0.0/20", "podCIDR": "10.64.0.0/14", "serviceCIDR": "10.1.0.0/20"}


def compose_network(draft: Draft) -> None:
    """Ask for a subnetwork, in a network of its own unless the claim names one, and for NAT if nodes are private."""
    spec, stem = draft.spec, draft.stem
    ranges = DEFAULT_RANGES | spec.network.ranges()
    place = {"project": spec.gke.project, "region": spec.region}
    in_network = place | reference("network", spec.network.existing)
    if not spec.network.existing:
        draft.add(NETWORK, {"project": spec.gke.project, "autoCreateSubnetworks": False}, external_name=stem)
    subnetwork = {
        "ipCidrRange": ranges["nodeCIDR"],
        "privateIpGoogleAccess": True,
        "secondaryIpRange": [
            {"rangeName": "pods", "ipCidrRange": ranges["podCIDR"]},
            {"rangeName": "services", "ipCidrRange": ranges["serviceCIDR"]},
        ],
    }
    draft.add(SUBNETWORK, in_network | subnetwork, external_name=stem)
    if spec.gke.private_nodes:
        draft.add(ROUTER, in_network, external_name=stem)
        nat = place | reference("router", None) | {"natIpAllocateOption": "AUTO_ONLY"}
        if spec.network.existing:
            # A NAT for all subnetworks would clash with every other NAT in a shared network.
            nat["sourceSubnetworkIpRangesToNat"] = "LIST_OF_SUBNETWORKS"
            nat["subnetwork"] = [{"name": stem, "sourceIpRangesToNat": ["ALL_IP_RANGES"]}]
        else:
            nat["sourceSubnetworkIpRangesToNat"] = "ALL_SUBNETWORKS_ALL_IP_RANGES"
        draft.add(NAT, nat, external_name=stem)


def compose_identity(draft: Draft) -> str:
    """Ask for a service account with the least that nodes need, and return its address."""
    project = draft.spec.gke.project
    email = f"{draft.stem}@{project}.iam.gserviceaccount.com"
    draft.add(SERVICE_ACCOUNT, {"project": project, "displayName": "GKE nodes"}, external_name=draft.stem)
    role = "roles/container.defaultNodeServiceAccount"
    draft.add(IAM_MEMBER, {"project": project, "role": role, "member": f"serviceAccount:{email}"})
    return email
