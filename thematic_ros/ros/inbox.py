"""The messages that wait for a busy node.

Past its depth DDS drops the oldest unseen, and it cannot say how many wait. So they wait here.
"""

import gc
import math
import time
from collections import Counter, deque
from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.subscription import Subscription

from thematic_ros.ros import distro
from thematic_ros.ros.qos import QUEUE_DEPTH

MAX_WAITING = 10_000
MAX_WAITING_BYTES = 16_000_000
MAX_PUBLISHERS = 1_000
WORK_SECONDS = 0.02  # then timers and services get their turn
# Waking costs rclpy's executor more than a message does, so a busy node may take them in batches.
BUSY_MESSAGES, BUSY_SECONDS = 10, 0.1
BATCH_SECONDS = 0.04

Deliver = Callable[[bytes, float], None]  # a serialised message, and when DDS received it
Screen = Callable[[bytes, float, int], bool]  # a message, its arrival and number: is it urgent?


class Waiting(NamedTuple):
    data: bytes
    received: float
    deliver: Deliver
    arrival: float  # in ROS time
    number: int = 0  # in order of receipt, where a message can go ahead of others
    is_urgent: bool = False


class Inbox:
    """Delivers all of a node's topics in order of receipt. A delivery must not raise."""

    def __init__(self, node: Node, *, batches: bool = False) -> None:
        self._node, self._batches = node, batches
        self._delivered_at = deque([-math.inf], maxlen=BUSY_MESSAGES)
        self._subscriptions: dict[Subscription[Any], Deliver] = {}
        self.screens: dict[Deliver, Screen] = {}  # which a `WatchedInbox` runs on arrival
        self._waiting: deque[Waiting] = deque()
        self._counts: Counter[Deliver] = Counter()
        self._bytes = 0
        self.in_hand: Waiting | None = None
        self._sequence: dict[tuple[Deliver, bytes], int] = {}  # the latest, by publisher
        self._last_received: dict[Deliver, float] = {}
        self.lost = 0  # messages that were sent to this node and never reached it
        self._more = node.create_guard_condition(self._work)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def is_overflowing(self) -> bool:
        """Whether more wait on one topic than DDS would have kept."""
        return len(self._waiting) >= QUEUE_DEPTH and max(self._counts.values()) >= QUEUE_DEPTH

    @property
    def arrival(self) -> float | None:
        """When the message being delivered came, in ROS time."""
        return self.in_hand.arrival if self.in_hand else None

    def subscribe(
        self,
        node: Node,
        message_type: Any,
        topic: str,
        deliver: Deliver,
        profile: QoSProfile,
        events: Any,
    ) -> "Subscription[Any]":
        def take(data: Any, info: distro.MessageInfo) -> None:
            message = self._counted(data, info, deliver)
            if self._batches and not self._waiting and self._is_busy():
                time.sleep(BATCH_SECONDS)
            self._waiting.append(message)
            self._work()

        # Raw, because a message that fails to decode inside the executor stops it for good.
        subscription = node.create_subscription(
            message_type, topic, distro.with_info(take), profile, event_callbacks=events, raw=True
        )
        self._subscriptions[subscription] = deliver
        return subscription

    def unsubscribe(self, subscription: "Subscription[Any]") -> None:
        self._forget(subscription, self._subscriptions.pop(subscription))

    def close(self) -> None:
        """Stop taking messages."""

    def drain(self) -> None:
        """Deliver what has come, once the executor has stopped."""
        self._collect()
        while self._waiting:
            self._work()

    def _forget(self, subscription: "Subscription[Any]", deliver: Deliver) -> None:
        self.screens.pop(deliver, None)
        self._last_received.pop(deliver, None)
        self._node.destroy_subscription(subscription)

    def _is_busy(self) -> bool:
        return time.monotonic() - self._delivered_at[0] < BUSY_SECONDS

    def _work(self) -> None:
        until = time.monotonic() + WORK_SECONDS
        while self._waiting and time.monotonic() < until:
            message = self._waiting.popleft()
            deliver = message.deliver
            self._counts[deliver] -= 1
            self._bytes -= len(message.data)
            self._deliver(message)
            if not self._counts[deliver]:
                del self._counts[deliver]
            self._delivered_at.append(time.monotonic())
            self._collect()
        if self._waiting:
            self._more.trigger()

    def _deliver(self, message: Waiting) -> None:
        self.in_hand = message
        gc.disable()  # a collection takes milliseconds, and can wait until the answer is out
        try:
            message.deliver(message.data, message.received)
        finally:
            gc.enable()
            self.in_hand = None

    def _collect(self) -> None:
        """Take what DDS holds, as the executor does, a message from each topic in turn."""
        found: list[Waiting] = []
        busy = deque(self._subscriptions)
        while busy and self._counts.total() < MAX_WAITING and self._bytes < MAX_WAITING_BYTES:
            subscription = busy.popleft()
            with subscription.handle:
                taken = subscription.handle.take_message(subscription.msg_type, True)
            if taken:
                found.append(self._counted(*taken, self._subscriptions[subscription]))
                busy.append(subscription)
        self._waiting.extend(sorted(found, key=attrgetter("received")))

    def _counted(self, data: Any, info: distro.MessageInfo, deliver: Deliver) -> Waiting:
        self._counts[deliver] += 1
        self._bytes += len(data)
        return self._stamped(data, info, deliver)

    def _stamped(self, data: Any, info: distro.MessageInfo, deliver: Deliver) -> Waiting:
        now = time.time_ns()
        stamp = (distro.received_nanoseconds(info) or now) / 1e9
        # DDS holds back the messages behind one that it has to send again, but they keep their
        # earlier stamps. Sorting by those would put a topic out of order.
        received = arrival = max(stamp, min(self._last_received.get(deliver, 0.0), now / 1e9))
        self._last_received[deliver] = received
        if self._node.get_parameter("use_sim_time").value:  # of which DDS knows nothing
            arrival = self._node.get_clock().now().nanoseconds / 1e9
        self._count_losses(info, deliver)
        return Waiting(data, received, deliver, arrival)

    def _count_losses(self, info: distro.MessageInfo, deliver: Deliver) -> None:
        """A publisher numbers its messages, so a gap shows what DDS dropped."""
        if place := distro.place_in_sequence(info):
            publisher, number = place
            key = deliver, publisher
            self.lost += max(number - self._sequence.pop(key, number) - 1, 0)
            self._sequence[key] = number
            if len(self._sequence) > MAX_PUBLISHERS:
                del self._sequence[next(iter(self._sequence))]
