"""Claim files as people save them."""

import json

import pytest
import yaml

from tools.examples import ROOT

CLEAN = ROOT / "example/digitalocean/claim.yaml"
TEXT = CLEAN.read_text()
CLAIM = yaml.safe_load(TEXT)
DUMP = CLAIM | {
    "metadata": CLAIM["metadata"]
    | {"uid": "u", "resourceVersion": "7", "managedFields": [{"fieldsV1": {"f:spec": {}}}]},
    "spec": CLAIM["spec"] | {"crossplane": {"resourceRefs": [{"kind": "VPC", "name": "a"}]}},
    "status": {"phase": "Held", "version": "1.20"},
}
ANCHORED = TEXT.replace("{name: system, size: small, count: 2}", "&base {name: system, size: small, count: 2}").replace(
    "{name: jobs,", "{<<: *base, name: jobs,"
)
SAVED = {
    "CRLF": TEXT.replace("\n", "\r\n"),
    "byte-order mark": "\ufeff" + TEXT,
    "UTF-16 from PowerShell": TEXT.encode("utf-16"),
    "comments": f"# A cluster\n{TEXT.replace('fra1', 'fra1  # near us')}",
    "anchors": ANCHORED,
    "empty documents": f"---\n---\n# nothing\n---\n{TEXT}---\n",
    "empty fields": f"{TEXT}  tags:\n  network:\n",
    "a leading v": TEXT.replace('"1.34"', "v1.34"),
    "JSON": json.dumps(CLAIM, indent="\t"),
    "JSON array": json.dumps([CLAIM]),
    "kubectl dump": yaml.safe_dump(DUMP),
    "kubectl List": yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": [DUMP]}),
    "beside other objects": f"apiVersion: v1\nkind: Secret\nmode: 0644\nmode: 1\n---\n{TEXT}",
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_it_gives_the_same_result_as_a_clean_one(run, save, content):
    result = run("render", save(content))
    assert (result.exit_code, result.output) == (0, run("render", CLEAN).output)


def test_an_unquoted_time_stays_text_as_it_does_for_kubectl(run, save):
    assert "startTime: '13:00'" in run("render", save(f"{TEXT}  maintenance: {{startTime: 13:00}}\n")).output


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
BAD = {
    'line 12: duplicate key "region", first on line 6': f"{TEXT}  region: ams3\n",
    "YAML read it as the number 1.3": TEXT.replace('"1.34"', "1.30"),
    "labels.tier: must be a string, but YAML read it as the boolean false": TEXT.replace("tier: web", "tier: no"),
    "YAML read it as the boolean true": TEXT.replace("tier: web", "tier: y"),
    "YAML reads the key on as": TEXT.replace("tier: web", "on: web"),
    "YAML reads 010 as the octal number 8": TEXT.replace("count: 2", "count: 010"),
    "a number this long": TEXT.replace("count: 2", f"count: {'9' * 400}"),
    "does not know the tag !!binary": TEXT.replace("fra1", "!!binary ZnJhMQ=="),
    "does not know the tag !Ref": TEXT.replace("fra1", "!Ref Region"),
    "There is a no-break space": TEXT.replace("apiVersion: ", "apiVersion:\xa0"),
    "There is a Markdown fence": f"```yaml\n{TEXT}```",
    "There is a tab": TEXT.replace("  region", "\tregion"),
    "is not UTF-8 text": f"# café\n{TEXT}".encode("latin-1"),
    "alias *nope has no anchor": TEXT.replace("fra1", "*nope"),
    "alias *self has no anchor": "a: &self [*self]",
    "once its aliases are expanded": BOMB,
    "nested more than 64": "[" * 70 + "]" * 70,
    "line 1: is nested more than 64": "[" * 100_000,
    "nested more than 20": f"{TEXT}  extra: {'{a: ' * 55}1{'}' * 55}\n",
    "has no claim": "",
    "is not a Kubernetes object": "hello",
    'kind: is missing or unknown. Did you mean "KubernetesCluster"?': TEXT.replace(
        "KubernetesCluster", "KubernetesClutser"
    ),
    "apiVersion: must be": TEXT.replace("v1alpha1", "v1"),
    "metadata.name: must be": TEXT.replace("name: shop, ", ""),
    "spec: is required": TEXT.replace("spec:", "specs:"),
}


@pytest.mark.parametrize("command", ["validate", "render"])
@pytest.mark.parametrize(("words", "content"), BAD.items(), ids=BAD)
def test_a_file_that_is_wrong_gets_a_message_that_names_the_cause(run, save, command, words, content):
    path = save(content)
    result = run(command, path)
    assert result.exit_code == 1
    assert result.output.startswith(f"{path}: ")
    assert words in result.output
