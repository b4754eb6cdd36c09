import time
from itertools import count, islice

import support.ros  # noqa: F401 (skips these tests where ROS is not installed)

# isort: split
from diagnostic_msgs.msg import DiagnosticStatus
from rclpy.duration import Duration
from rclpy.qos import QoSProfile
from std_msgs.msg import String

from thematic_ros.ros import base_node, distro, qos
from thematic_ros.ros.base_node import BaseNode


def test_no_message_ends_a_node(graph, monkeypatch):
    monkeypatch.setattr(base_node, "MAX_MESSAGE_BYTES", 1_000)
    node = BaseNode("fragile", context=graph.context, namespace=graph.namespace)
    graph.executor.add_node(node)
    numbers = []
    node.subscribe(String, "number", lambda message: numbers.append(int(message.data)))
    publisher = graph.publisher(String, "number")
    publisher.publish(b"\x00\x01\x00\x00\x40\x00\x00\x00cut")  # says it holds 64 characters
    for text in ("one", "2" * 2_000, "3"):
        publisher.publish(String(data=text))

    values = graph.diagnostics("fragile", lambda values: "dropped: too large" in values)
    graph.until(lambda: numbers)
    node.destroy_node()
    assert numbers == [3]
    assert values["dropped: internal error"] == "2"
    assert values["level"] == DiagnosticStatus.WARN
    assert "ValueError" in values["message"]


def test_a_backlog_deeper_than_the_queue_is_kept_in_order_across_topics(graph):
    node = BaseNode("slow", context=graph.context, namespace=graph.namespace)
    graph.executor.add_node(node)
    total, heard, overflowing = 3 * qos.QUEUE_DEPTH, [], []
    unsent = iter(range(total))

    def send(how_many):
        for number in islice(unsent, how_many):
            (rare if number % 7 == 0 else common).publish(String(data=str(number)))

    def hear_while_more_arrive(message):
        heard.append(int(message.data))
        overflowing.append(node.inbox.is_overflowing)
        send(50)

    node.subscribe(String, "rare", hear_while_more_arrive)
    node.subscribe(String, "common", hear_while_more_arrive)
    rare, common = graph.publisher(String, "rare"), graph.publisher(String, "common")
    send(1)
    graph.until(lambda: total - 1 in heard)
    node.destroy_node()
    assert heard == list(range(total))
    assert (overflowing[0], any(overflowing), overflowing[-1]) == (False, True, False)


def test_what_dds_dropped_is_counted_where_it_numbers_its_messages(graph):
    node = BaseNode("deaf", context=graph.context, namespace=graph.namespace)
    graph.executor.add_node(node)
    heard, infos = [], []
    node.subscribe(String, "talk", lambda message: heard.append(message.data), QoSProfile(depth=1))
    graph.node.create_subscription(String, "talk", lambda _, info: infos.append(info), qos.STREAM)
    publisher = graph.publisher(String, "talk", subscribers=2)
    for burst in ("a", "bcde"):
        for text in burst:
            publisher.publish(String(data=text))
        publisher.wait_for_all_acked(Duration(seconds=10))
        graph.until(lambda last=text: last in heard and infos)
    node.destroy_node()
    assert heard == ["a", "e"]
    assert node.inbox.lost == (3 if "publisher_gid" in infos[0] else 0)


def test_a_message_that_dds_sent_again_keeps_its_place(graph, monkeypatch):
    start, taken = time.time_ns() - 10**10, count()
    seconds = (0, 1, 7, 3, 4)  # the third was received last
    monkeypatch.setattr(
        distro, "received_nanoseconds", lambda _: start + seconds[next(taken)] * 10**9
    )
    node = BaseNode("ordered", context=graph.context, namespace=graph.namespace)
    heard = []
    node.subscribe(String, "talk", lambda message: heard.append(message.data))
    publisher = graph.publisher(String, "talk")
    for text in "abcde":
        publisher.publish(String(data=text))
    publisher.wait_for_all_acked(Duration(seconds=10))
    graph.executor.add_node(node)
    graph.until(lambda: len(heard) == 5)
    node.destroy_node()
    assert heard == list("abcde")
