import pytest
import yaml
from click.testing import CliRunner

from function.cli.main import cli


@pytest.fixture
def run():
    """Run a command. Anything but a clean exit, such as a traceback, fails the test."""

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(cli, [str(argument) for argument in arguments], input=stdin, catch_exceptions=False)

    return invoke


@pytest.fixture
def save(tmp_path):
    """Write text, bytes or documents to a new file."""

    def write(*content):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.yaml"
        data = content[0] if isinstance(content[0], str | bytes) else yaml.safe_dump_all(content)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return write
