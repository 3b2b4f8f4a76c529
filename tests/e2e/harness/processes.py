"""Child processes that log to a file, can be started again, and never outlive the tests."""

import itertools
import os
import random
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

# Below the range from which the kernel gives ports to outgoing connections, so that none of those takes a port
# while its process is down.
_ports = itertools.count(random.randrange(10_000, 30_000))

# The kernel sends the parent-death signal when the parent *thread* ends, so one lasting thread starts every child.
_parent = ThreadPoolExecutor(max_workers=1)


def free_port() -> int:
    while True:
        port = next(_ports)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def listening(*ports: int) -> bool:
    for port in ports:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) != 0:
                return False
    return True


class Process:
    """A server. As a context manager it is started on entry and killed on exit."""

    def __init__(
        self,
        command: Sequence[object],
        log: Path,
        *,
        ready: Callable[[], bool] = lambda: True,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.command = [str(part) for part in command]
        self.log = log
        self._ready = ready
        self._env = {**os.environ, **(env or {})}
        self._child: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    @property
    def pid(self) -> int:
        assert self.running, f"{self.log.stem} is not running; see {self.log}"
        return self._child.pid

    def start(self, timeout: float = 120) -> None:
        """Returns once it is ready. Does nothing when it is already running."""
        if self.running:
            return
        # With setpriv the child dies with us even when we are killed and no cleanup runs.
        command = ["setpriv", "--pdeathsig", "KILL", *self.command]
        with self.log.open("ab") as log:
            self._child = _parent.submit(
                subprocess.Popen, command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self._env
            ).result()
        try:
            self._await_ready(timeout)
        except BaseException:
            self.kill()
            raise

    def stop(self, timeout: float = 30) -> int:
        """Sends SIGTERM and returns the exit status."""
        self._child.terminate()
        return self._child.wait(timeout)

    def kill(self) -> None:
        if self._child:
            self._child.kill()
            self._child.wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    def _await_ready(self, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        while not self._ready():
            if not self.running or time.monotonic() > deadline:
                fate = f"was not ready in {timeout:g} s" if self.running else f"exited with {self._child.returncode}"
                tail = self.log.read_text(errors="replace").splitlines()[-20:]
                raise RuntimeError("\n".join([f"{self.log.stem} {fate}. The end of {self.log}:", *tail]))
            time.sleep(0.05)
