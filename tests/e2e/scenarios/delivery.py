"""The steps that bring example/addons to Ready, from the side of the cluster that the add-ons go to."""

import hashlib

import yaml

from tests.e2e.harness import ref
from tests.e2e.scenarios.workload import operator_manifest, run_job, run_members

ETCD = ref("operator.etcd.io/v1alpha1", "EtcdCluster", "cache", "data")
RAZEE = ref(
    "marketplace.redhat.com/v1alpha1",
    "RazeeDeployment",
    "rhm-marketplaceconfig-razeedeployment",
    "ibm-software-central",
)
RELEASE = ref("v1", "ConfigMap", "gitops", "gitops")


class Delivery:
    """A claim with add-ons, and the empty cluster that they go to."""

    def __init__(self, tools, cluster, workload, url):
        self.tools, self.cluster, self.workload, self.url = tools, cluster, workload, url
        self.inside = workload.client

    def says(self, type_, words):
        self.cluster.wait(lambda: self.cluster.condition(type_), lambda found: words in found[2])

    def ready(self):
        return {addon["type"] for addon in self.cluster.claim()["status"]["addons"] if addon["ready"]}

    def run_installer(self, sha256):
        header = {"apiVersion": self.cluster.manifest["apiVersion"], "kind": "Input"}
        self.cluster.use_input(header | {"etcdOperator": {"manifestURL": self.url, "sha256": sha256}})
        self.cluster.create("deletionProtection: false")
        (job,) = self.cluster.wait(lambda: [j for j in self.inside.list("batch/v1", "Job") if sha256 in str(j["spec"])])
        return run_job(self.tools, self.workload, job)

    def install_operator(self):
        result = self.run_installer(hashlib.sha256(operator_manifest(self.tools)).hexdigest())
        assert result.returncode == 0, result.stderr
        return self.cluster.wait(lambda: self.inside.get(ETCD))

    def install_razee_crd(self):
        self.inside.apply(
            yaml.safe_load((self.tools.crds / "addons/marketplace.redhat.com_razeedeployments.yaml").read_text())
        )
        return self.cluster.wait(lambda: self.inside.get(RAZEE))

    def finish_razee(self):
        finished = {"type": "Installing", "status": "False", "reason": "FinishedRazeeInstall"}
        self.inside.patch_status(RAZEE, {"installConditions": [finished]})

    def complete(self):
        run_members(self.workload, self.install_operator(), ready=3)
        self.install_razee_crd()
        self.finish_razee()
        return self.cluster.settle()

    def delivered(self):
        return {
            obj["kind"]: found["metadata"]["uid"] for obj in (ETCD, RAZEE, RELEASE) if (found := self.inside.find(obj))
        }
