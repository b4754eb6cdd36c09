"""The node of a command that talks to the others: replay, watch, the demo, a benchmark."""

import math
import os
import time
from collections.abc import Callable

from rclpy.executors import SingleThreadedExecutor

from thematic_ros.errors import InputError
from thematic_ros.ros.distro import PortableNode
from thematic_ros.ros.running import uninterrupted

DISCOVERY_SECONDS = 120.0
SETTLE_SECONDS = 0.3
_SPIN_SECONDS = 0.1  # Python handles a signal only between spins


class ClientNode(PortableNode):
    """Its callbacks run while the command waits."""

    def __init__(self, name: str, namespace: str = "") -> None:
        super().__init__(
            f"{name}_{os.getpid()}", namespace=namespace, start_parameter_services=False
        )
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)

    def wait_until(self, condition: Callable[[], object], seconds: float = math.inf) -> bool:
        """Return whether the condition came true in time."""
        deadline = time.monotonic() + seconds
        while not condition():
            left = deadline - time.monotonic()
            if left <= 0:
                return False
            self.spin_once(min(left, _SPIN_SECONDS))
        return True

    def spin_once(self, seconds: float = 0.0) -> None:
        """Run one callback, if any is ready in time."""
        with uninterrupted():
            self._spinner.spin_once(timeout_sec=seconds)

    def rest(self, seconds: float) -> None:
        self.wait_until(lambda: False, seconds)

    def discover(self, *matched: Callable[[], object]) -> None:
        """Wait for nodes that this command has started."""
        if not self.wait_until(lambda: all(each() for each in matched), DISCOVERY_SECONDS):
            raise InputError("the nodes run, but DDS does not find them: is loopback blocked?")
        self.rest(SETTLE_SECONDS)  # the other side matches a little later
