"""For each peer, the step input that returns given resources as literals: the least that it could be asked to do.

Where a peer would work out readiness, that is switched off.
"""

import copy

import yaml

Resources = dict[str, dict]


def patch_and_transform(resources: Resources) -> dict:
    templates = [
        {"name": key, "base": resource, "readinessChecks": [{"type": "None"}]} for key, resource in resources.items()
    ]
    return {"apiVersion": "pt.fn.crossplane.io/v1beta1", "kind": "Resources", "resources": templates}


def go_templating(resources: Resources) -> dict:
    resources = copy.deepcopy(resources)
    for key, resource in resources.items():
        resource["metadata"]["annotations"]["gotemplating.fn.crossplane.io/composition-resource-name"] = key
    return {
        "apiVersion": "gotemplating.fn.crossplane.io/v1beta1",
        "kind": "GoTemplate",
        "source": "Inline",
        "inline": {"template": yaml.dump_all(resources.values(), Dumper=yaml.CSafeDumper, explicit_start=True)},
    }


def pythonic(resources: Resources) -> dict:
    lines = [
        "class Cluster(BaseComposite):",
        "    def compose(self):",
        "        self.autoReady = False",
        *(f"        self.resources[{key!r}] = {resource!r}" for key, resource in resources.items()),
    ]
    return {"apiVersion": "pythonic.fn.crossplane.io/v1alpha1", "kind": "Composite", "composite": "\n".join(lines)}
