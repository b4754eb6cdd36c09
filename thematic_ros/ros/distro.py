"""All that differs between the rclpy of Humble and that of Jazzy and Kilted.

Each difference is found by looking for the feature, since a patch release may bring it back.
Humble's side was written against the source of rclpy 3.3.15, and has not been run on Humble.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from rclpy.clock import Clock, ClockType  # type: ignore[attr-defined]  # Humble has no clock_type
from rclpy.node import Node
from rclpy.subscription import Subscription

try:
    from rclpy.event_handler import SubscriptionEventCallbacks
except ImportError:
    from rclpy.qos_event import SubscriptionEventCallbacks

_GIVES_MESSAGE_INFO = hasattr(Subscription, "CallbackType")
# Humble ignores the first variable, and later distros warn of the second.
LOCAL_ONLY = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"} | (
    {} if _GIVES_MESSAGE_INFO else {"ROS_LOCALHOST_ONLY": "1"}
)

MessageInfo = Mapping[str, Any]


class PortableNode(Node):
    """A node whose subscriptions have `get_publisher_count` on every distro."""

    def create_subscription(self, *arguments: Any, **options: Any) -> "Subscription[Any]":
        subscription: Any = super().create_subscription(*arguments, **options)
        if not hasattr(subscription, "get_publisher_count"):
            # The graph's count, which includes a publisher whose QoS does not fit.
            count = partial(self.count_publishers, subscription.topic_name)
            subscription.get_publisher_count = count
        return subscription  # type: ignore[no-any-return]


def steady_clock() -> Clock:
    return Clock(clock_type=ClockType.STEADY_TIME)


def on_incompatible_qos(callback: Callable[[Any], None]) -> Any:
    """Return a subscription's `event_callbacks`."""
    return SubscriptionEventCallbacks(incompatible_qos=callback, use_default_callbacks=False)


def with_info(callback: Callable[[Any, MessageInfo], None]) -> Callable[..., None]:
    """Fit a callback to the executor. Humble's passes only the message, so the info is empty."""
    return callback if _GIVES_MESSAGE_INFO else lambda message: callback(message, {})


def received_nanoseconds(info: MessageInfo) -> int | None:
    """Return when DDS received a message. Not every DDS says."""
    return info.get("received_timestamp") or None


def place_in_sequence(info: MessageInfo) -> tuple[bytes, int] | None:
    """Return a message's publisher and its number there. Of the three, only Kilted gives both."""
    publisher, number = info.get("publisher_gid"), info.get("publication_sequence_number")
    return (bytes(publisher["data"]), number) if publisher and number else None
