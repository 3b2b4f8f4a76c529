"""Write every generated file: `make generate`. A test checks that they are current."""

import yaml

from tools import manifests
from tools.examples import ROOT, example, provider_secrets
from tools.reference import reference

_RENDERABLE = ("digitalocean", "gke", "gke-on-azure", "rancher", "legacy-claim")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _yaml(*documents: dict) -> str:
    text = yaml.dump_all(documents, Dumper=_Dumper, sort_keys=False, width=120)
    return f"# Written by `make generate`. Do not edit.\n{text}"


def files() -> dict[str, str]:
    """Map each generated file to its content."""
    generated = {"package/function/input.yaml": _yaml(manifests.input_crd()), "docs/reference.md": reference()}
    for suffix, legacy in (("", False), ("-legacy", True)):
        generated[f"package/configuration/apis/xrd{suffix}.yaml"] = _yaml(manifests.xrd(legacy=legacy))
        generated[f"package/configuration/apis/composition{suffix}.yaml"] = _yaml(manifests.composition(legacy=legacy))
    for folder in _RENDERABLE:
        found = example(folder)
        if found.legacy:
            generated[f"example/{folder}/xr.yaml"] = _yaml(found.world().composite)
        world = found.world().settle()
        generated[f"example/{folder}/composition.yaml"] = _yaml(manifests.composition(legacy=found.legacy))
        generated[f"example/{folder}/observed.yaml"] = _yaml(*world.objects.values())
        if secrets := provider_secrets(world):
            generated[f"example/{folder}/required.yaml"] = _yaml(*secrets)
    return generated


if __name__ == "__main__":
    for name, content in files().items():
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_text(content)
