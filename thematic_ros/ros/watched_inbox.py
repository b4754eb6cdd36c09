"""An inbox whose own thread looks at each message on arrival, however busy the node is."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import count
from operator import attrgetter
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.guard_condition import GuardCondition
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.subscription import Subscription

from thematic_ros.ros.inbox import (
    MAX_WAITING,
    MAX_WAITING_BYTES,
    WORK_SECONDS,
    Deliver,
    Inbox,
    Waiting,
)
from thematic_ros.ros.qos import QUEUE_DEPTH

# How long the busy thread may keep Python from the watching one. It is 5 ms by default.
SWITCH_SECONDS = 0.0003
GIVE_WAY_SECONDS = 0.2  # at the most, so that a flood cannot starve the deliveries


class _NotForTheExecutor(ReentrantCallbackGroup):
    """rclpy gives an executor whole nodes, so this keeps it from our subscriptions alone.

    Their QoS events are ours too. Fast DDS wakes whoever waits for those at each message, and an
    executor that spins so keeps Python from the watching thread for up to a second.
    """

    def can_execute(self, entity: Any) -> Any:
        return False


class WatchedInbox(Inbox):
    """Urgent messages are delivered first. When it is full, it takes no others.

    The watching thread runs the screens and nothing else. All deliveries are the executor's.
    """

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._group = _NotForTheExecutor()
        self._urgent: deque[Waiting] = deque()
        self._numbers = count(1)
        self._bytes_in = self._bytes_out = 0  # each is written by one thread
        self._is_open = True
        self._is_screened = threading.Event()  # all that has arrived
        self._wake = GuardCondition(None, None, node.context)
        self._watcher = threading.Thread(target=self._watch, name="inbox", daemon=True)
        sys.setswitchinterval(SWITCH_SECONDS)

    @property
    def waiting(self) -> int:
        return len(self._waiting) + len(self._urgent)

    @property
    def is_overflowing(self) -> bool:
        return len(self._waiting) >= QUEUE_DEPTH

    def subscribe(
        self,
        node: Node,
        message_type: Any,
        topic: str,
        deliver: Deliver,
        profile: QoSProfile,
        events: Any,
    ) -> "Subscription[Any]":
        subscription = node.create_subscription(
            message_type,
            topic,
            lambda _: None,
            profile,
            callback_group=self._group,
            event_callbacks=events,
            raw=True,
        )
        self._subscriptions = self._subscriptions | {subscription: deliver}  # never half changed
        self._wake.trigger()
        return subscription

    def unsubscribe(self, subscription: "Subscription[Any]") -> None:
        kept = dict(self._subscriptions)
        deliver = kept.pop(subscription)
        self._subscriptions = kept
        self._wake.trigger()
        self._forget(subscription, deliver)

    def open(self) -> None:
        """Begin to watch, once the node is ready for its screens to be called."""
        self._watcher.start()

    def close(self) -> None:
        if self._watcher.is_alive():
            self._is_open = False
            self._wake.trigger()
            self._watcher.join()
        self._is_screened.set()

    def deliver_for(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while self.waiting and time.monotonic() < until:
            if not self._urgent:  # a stop may be among what is still being screened
                self._is_screened.wait(GIVE_WAY_SECONDS)
            message = (self._urgent or self._waiting).popleft()
            self._bytes_out += len(message.data)
            self._deliver(message)

    def _work(self) -> None:
        self.deliver_for(WORK_SECONDS)
        if self.waiting:
            self._more.trigger()

    def _watch(self) -> None:
        while self._is_open and self._node.context.ok():
            subscriptions = self._subscriptions
            try:
                with ExitStack() as held:
                    self._watch_over(subscriptions, held)
            except Exception as error:
                # Unless one was destroyed under us or ROS has shut down, the node would be deaf.
                if subscriptions is self._subscriptions and self._node.context.ok():
                    self._pass_on(partial(_raise, error))
                    return

    def _watch_over(
        self, subscriptions: "dict[Subscription[Any], Deliver]", held: ExitStack
    ) -> None:
        """Wait and take until the subscriptions change. `held` keeps them from being destroyed."""
        context: Any = self._node.context.handle
        handlers: list[Any] = [each for s in subscriptions for each in s.event_handlers]
        for handle in (context, self._wake.handle, *(s.handle for s in subscriptions), *handlers):
            held.enter_context(handle)
        sizes = len(subscriptions), 1, 0, 0, 0, len(handlers)
        wait_set = rclpy_implementation.WaitSet(*sizes, context)
        while self._is_open and self._node.context.ok() and subscriptions is self._subscriptions:
            self._is_screened.set()
            wait_set.clear_entities()
            wait_set.add_guard_condition(self._wake.handle)
            for subscription in subscriptions:
                wait_set.add_subscription(subscription.handle)
            for handler in handlers:
                handler.add_to_wait_set(wait_set)
            wait_set.wait(-1)
            self._is_screened.clear()
            for handler in handlers:
                if handler.is_ready(wait_set) and (event := handler.take_data()):
                    self._pass_on(partial(handler.callback, event))
            self._take_all(subscriptions)

    def _pass_on(self, report: Callable[[], object]) -> None:
        def deliver(*_: object) -> None:
            report()

        self._waiting.append(Waiting(b"", 0.0, deliver, 0.0))
        self._more.trigger()

    def _take_all(self, subscriptions: "dict[Subscription[Any], Deliver]") -> None:
        """Screen the newest first, so that a stop does not wait for the backlog here either."""
        unscreened, plain = self._take(subscriptions), list[Waiting]()
        while unscreened:
            message = unscreened.pop()
            screen = self.screens.get(message.deliver)
            if screen and screen(message.data, message.arrival, message.number):
                self._bytes_in += len(message.data)
                self._urgent.append(message._replace(is_urgent=True))
                self._more.trigger()
            else:
                plain.append(message)
            if len(plain) + len(unscreened) < MAX_WAITING:
                unscreened += self._take(subscriptions)
        for message in sorted(plain, key=attrgetter("number")):
            is_full = self._bytes_in - self._bytes_out >= MAX_WAITING_BYTES
            if is_full or len(self._waiting) >= MAX_WAITING:
                self.lost += 1
            else:
                self._bytes_in += len(message.data)
                self._waiting.append(message)
        if plain:
            self._more.trigger()

    def _take(self, subscriptions: "dict[Subscription[Any], Deliver]") -> list[Waiting]:
        found: list[Waiting] = []
        size = 0
        for subscription, deliver in subscriptions.items():
            with subscription.handle:
                while len(found) < MAX_WAITING and size < MAX_WAITING_BYTES:
                    taken = subscription.handle.take_message(subscription.msg_type, True)
                    if not taken:
                        break
                    found.append(self._stamped(*taken, deliver))
                    size += len(found[-1].data)
        found.sort(key=attrgetter("received"))
        return [message._replace(number=next(self._numbers)) for message in found]


def _raise(error: Exception) -> None:
    """End the node, so that the launch file starts another."""
    raise error
