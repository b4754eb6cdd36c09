"""The messages that wait for a busy node.

Past its depth DDS drops the oldest unseen, and it cannot say how many wait. So they wait here.
"""

import math
import time
from collections import Counter, deque
from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.subscription import Subscription

from thematic_ros.ros.qos import QUEUE_DEPTH

MAX_WAITING = 10_000
MAX_WAITING_BYTES = 16_000_000
WORK_SECONDS = 0.02  # then timers and services get their turn
# Waking costs rclpy's executor more than a message does, so a busy node may take them in batches.
BUSY_MESSAGES, BUSY_SECONDS = 10, 0.1
BATCH_SECONDS = 0.04

Deliver = Callable[[bytes, float], None]  # a serialised message, and when DDS received it


class _Waiting(NamedTuple):
    data: bytes
    received: float
    deliver: Deliver


class Inbox:
    """Delivers all of a node's topics in order of receipt. A delivery must not raise."""

    def __init__(self, node: Node, *, batches: bool = False) -> None:
        self._node, self._batches = node, batches
        self._delivered_at = deque([-math.inf], maxlen=BUSY_MESSAGES)
        self._subscriptions: dict[Subscription[Any], Deliver] = {}
        self._waiting: deque[_Waiting] = deque()
        self._counts: Counter[Deliver] = Counter()
        self._bytes = 0
        self._more = node.create_guard_condition(self._work)

    @property
    def is_overflowing(self) -> bool:
        """Whether more wait on one topic than DDS would have kept."""
        return any(count >= QUEUE_DEPTH for count in self._counts.values())

    def subscribe(
        self, message_type: Any, topic: str, deliver: Deliver, profile: QoSProfile, events: Any
    ) -> "Subscription[Any]":
        def take(data: Any, info: Any) -> None:
            if self._batches and not self._waiting and self._is_busy():
                time.sleep(BATCH_SECONDS)
            self._waiting.append(self._counted(data, info, deliver))
            self._work()

        # Raw, because a message that fails to decode inside the executor stops it for good.
        subscription = self._node.create_subscription(
            message_type, topic, take, profile, event_callbacks=events, raw=True
        )
        self._subscriptions[subscription] = deliver
        return subscription

    def unsubscribe(self, subscription: "Subscription[Any]") -> None:
        del self._subscriptions[subscription]
        self._node.destroy_subscription(subscription)

    def _is_busy(self) -> bool:
        return time.monotonic() - self._delivered_at[0] < BUSY_SECONDS

    def _work(self) -> None:
        until = time.monotonic() + WORK_SECONDS
        while self._waiting and time.monotonic() < until:
            data, received, deliver = self._waiting.popleft()
            self._counts[deliver] -= 1
            if not self._counts[deliver]:
                del self._counts[deliver]
            self._bytes -= len(data)
            deliver(data, received)
            self._delivered_at.append(time.monotonic())
            self._collect()
        if self._waiting:
            self._more.trigger()

    def _collect(self) -> None:
        """Take what DDS holds, as the executor does, a message from each topic in turn."""
        found: list[_Waiting] = []
        busy = deque(self._subscriptions)
        while busy and self._counts.total() < MAX_WAITING and self._bytes < MAX_WAITING_BYTES:
            subscription = busy.popleft()
            with subscription.handle:
                taken = subscription.handle.take_message(subscription.msg_type, True)
            if taken:
                found.append(self._counted(*taken, self._subscriptions[subscription]))
                busy.append(subscription)
        self._waiting.extend(sorted(found, key=attrgetter("received")))

    def _counted(self, data: Any, info: Any, deliver: Deliver) -> _Waiting:
        self._counts[deliver] += 1
        self._bytes += len(data)
        stamp = info["received_timestamp"] or time.time_ns()  # not every DDS gives it
        return _Waiting(data, stamp / 1e9, deliver)
