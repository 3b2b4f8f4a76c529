"""The server starts only when it can do its job, and otherwise says why in one line."""

import socket
import subprocess
import sys
from pathlib import Path

import click
import psutil
import pytest
from crossplane.function import cli as sdk

from function.cli.serve import serve
from tests.serving.support import REAL, TIMEOUT, Authority, Server, free_address, serving


def refusal(*flags: object) -> str:
    command = [*REAL, "--address", free_address(), "--metrics-address", "", *flags]
    done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_it_does_not_start_without_certificates():
    assert "no certificates: set --tls-server-certs-dir" in refusal()


def test_a_missing_file_is_named(tmp_path: Path):
    (Authority().write(tmp_path) / "ca.crt").unlink()
    assert refusal("--tls-certs-dir", tmp_path) == f"Error: cannot read {tmp_path}/ca.crt: No such file or directory"


@pytest.mark.parametrize("name", ["tls.crt", "tls.key", "ca.crt"])
def test_a_file_that_is_not_pem_is_named(tmp_path: Path, name: str):
    (Authority().write(tmp_path) / name).write_text("not PEM")
    assert str(tmp_path / name) in refusal("--tls-server-certs-dir", tmp_path)


def test_the_key_of_another_certificate_is_refused(tmp_path: Path):
    ours, other = Authority().write(tmp_path / "ours"), Authority().write(tmp_path / "other")
    (other / "tls.key").replace(ours / "tls.key")
    assert "are not a PEM certificate and its unencrypted key" in refusal("--tls-server-certs-dir", ours)


def test_a_second_server_does_not_share_the_ports_of_the_first(server: Server):
    assert f"cannot listen on {server.address}: the port is in use" in refusal(
        "--insecure", "--address", server.address
    )
    assert "Address already in use" in refusal("--insecure", "--metrics-address", server.metrics_address)


@pytest.mark.parametrize("address", ["127.0.0.1", "127.0.0.1:99999"])
def test_a_malformed_metrics_address_is_refused(address: str):
    assert "expected HOST:PORT or :PORT" in refusal("--insecure", "--metrics-address", address)


def test_an_empty_metrics_address_leaves_only_the_grpc_port():
    with serving(REAL, "--insecure", "--metrics-address", "") as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {f"127.0.0.1:{s.laddr.port}" for s in sockets if s.type == socket.SOCK_STREAM} == {server.address}


def test_an_empty_variable_turns_the_metrics_off_too(monkeypatch: pytest.MonkeyPatch):
    monkeypatch.setenv("METRICS_ADDRESS", "")
    assert serve.make_context("serve", []).params["metrics_address"] == ""


def test_every_flag_and_variable_of_the_sdk_is_taken():
    def interface(command: click.Command) -> set[tuple[str, str]]:
        return {(flag, str(option.envvar)) for option in command.params for flag in option.opts}

    standard = interface(click.command()(sdk.standard_options(lambda: None)))
    assert interface(serve) - standard == {("--metrics-address", "None")}
    assert standard <= interface(serve)


def test_the_server_never_loads_rich():
    command = [sys.executable, "-X", "importtime", *REAL]
    lines = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT).stderr.splitlines()
    loaded = {line.rpartition("|")[2].strip() for line in lines}
    assert "function.server.calls" in loaded
    assert "rich" not in loaded
