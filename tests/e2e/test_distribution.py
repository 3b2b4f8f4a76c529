"""Installed outside the checkout, from a wheel or from a git URL, the command serves and renders."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from function import fn
from tests.e2e.harness import Tools
from tests.serving.support import request_for, serving
from tools.package.standin import ROOT, WHEELS

CLAIMS = [ROOT / "example" / name / "claim.yaml" for name in ("digitalocean", "gke", "gke-on-azure", "rancher")]
# Only the pinned wheels, which hold no development dependency: one that the code imports is missed here.
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(WHEELS)}


def run(*command: object, cwd: Path) -> str:
    return subprocess.check_output(command, cwd=cwd, env=os.environ | OFFLINE, text=True)


def wheel(folder: Path) -> str:
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    (built,) = folder.glob("*.whl")
    return str(built)


def git_url(folder: Path) -> str:
    """A repository of the working tree, so that the test sees what is about to be committed."""
    repository = folder / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    for step in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "Test"]):
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *step, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, git_url])
def command(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    run(sys.executable, "-m", "pip", "--python", "venv", "install", "-q", request.param(folder), cwd=folder)
    return folder / "venv/bin/function-cluster"


def test_it_renders_what_the_checkout_renders(command: Path, tools: Tools, tmp_path: Path):
    for claim in CLAIMS:
        for output in ("yaml", "tree"):
            arguments = ("render", claim, "--output", output)
            assert run(command, *arguments, cwd=tmp_path) == run(tools.function, *arguments, cwd=ROOT) != ""


def test_it_serves(command: Path, tmp_path: Path):
    claim = yaml.safe_load(CLAIMS[0].read_text())
    claim["metadata"]["uid"] = "00000000-0000-0000-0000-000000000001"
    with serving([command, "serve"], "--insecure", cwd=tmp_path) as server:
        response = server.call(request_for(claim))
    assert response.desired.resources
    assert response == fn.run(request_for(claim))
