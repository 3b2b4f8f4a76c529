"""The manual's manifests, messages, commands and links."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from function.cli.main import cli
from tests.support import patched
from tools.examples import ROOT, example

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^```(\w+)(?: edit=(\S+))?\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.MULTILINE | re.DOTALL)


def blocks(language):
    """List the blocks in one language, each with the example that it edits and the output shown after it."""
    return [
        pytest.param(*match.groups()[1:], id=f"{page.name}:{match.string.count(chr(10), 0, match.start()) + 1}")
        for page in PAGES
        for match in _BLOCK.finditer(page.read_text())
        if match[1] == language
    ]


@pytest.mark.parametrize(("folder", "manifest", "shown"), blocks("yaml"))
def test_each_manifest_is_valid_or_gets_the_message_shown(tmp_path, folder, manifest, shown):
    document = yaml.safe_load(manifest)
    if folder:
        world = example(folder).world().settle()
        world.composite["spec"] = patched(world.composite["spec"], document["spec"])
        assert [str(problem) for problem in world.settle().problems] == (shown or "").splitlines()
        return
    (file := tmp_path / "manifest.yaml").write_text(manifest)
    claim = ROOT / "example/gke/claim.yaml"
    arguments = [claim, "--input", file] if document["kind"] == "Composition" else [file]
    assert CliRunner().invoke(cli, ["validate", *map(str, arguments)]).output == "1 claim is valid\n"


_OFFLINE = re.compile(r"^(sed .* \| )?function-cluster (render|plan|validate) .*", re.MULTILINE)


@pytest.mark.parametrize(
    ("folder", "script", "shown"), [block for block in blocks("sh") if _OFFLINE.search(block.values[1])]
)
def test_each_command_that_needs_no_cluster_runs(folder, script, shown):
    commands = "\n".join(match[0] for match in _OFFLINE.finditer(script))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = subprocess.run(
        ["sh", "-ec", commands], cwd=ROOT, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == shown if shown else result.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        headings = re.findall(r"^#+ (.*)", (page.parent / (file or page.name)).read_text(), re.MULTILINE)
        assert anchor in {"", *(re.sub(r"[^-\w ]", "", heading.lower()).replace(" ", "-") for heading in headings)}
