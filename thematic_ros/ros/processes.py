"""Runs nodes as child processes, away from any robot. This module imports without ROS."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from thematic_ros.errors import InputError

PREDICTOR = ("thematic_ros", "node")
PRIMER = ("thematic_ros", "primer")
CLARIFIER = ("thematic_ros", "clarifier")
PAIR = (*PREDICTOR, "--clarifier")
ECHO = ("thematic_ros.research.benchmarks.echo_node",)

START_SECONDS = 120.0
STOP_SECONDS = 10.0
_DOMAINS = range(60, 100)  # up to 101 is safe on every platform


def isolate() -> str:
    """Keep ROS, here and in every child, on this machine and in a domain of its own.

    Return a namespace to use, for when two runs draw the same domain.
    """
    from thematic_ros.ros.distro import LOCAL_ONLY

    free = [str(n) for n in _DOMAINS if str(n) != os.environ.get("ROS_DOMAIN_ID")]
    os.environ["ROS_DOMAIN_ID"] = free[os.getpid() % len(free)]
    os.environ.update(LOCAL_ONLY)
    for reaches_out in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(reaches_out, None)
    return f"/thematic_{os.getpid()}"


class NodeProcess:
    """A node that runs for the length of a `with` block. `program` follows `python -m`."""

    def __init__(self, program: Sequence[str], namespace: str, **parameters: object) -> None:
        self._name = " ".join(program)
        self._command = [sys.executable, "-m", *program, "--ros-args", "-r", f"__ns:={namespace}"]
        for name, value in parameters.items():
            self._command += ["-p", f"{name}:={json.dumps(value, ensure_ascii=False)}"]

    def __enter__(self) -> "NodeProcess":
        self._log = tempfile.NamedTemporaryFile(suffix=".log")
        self._process = subprocess.Popen(
            self._command, stdin=subprocess.DEVNULL, stdout=self._log, stderr=self._log
        )
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._log.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def log(self) -> str:
        return Path(self._log.name).read_text(errors="replace")

    def require_running(self) -> None:
        if self._process.poll() is not None:
            raise InputError(f"`{self._name}` has ended:\n{self.log[-2000:].strip()}")

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while "ready: " not in self.log:
            self.require_running()
            if time.monotonic() > deadline:
                raise InputError(f"`{self._name}` did not start in {START_SECONDS:g} s")
            time.sleep(0.05)
