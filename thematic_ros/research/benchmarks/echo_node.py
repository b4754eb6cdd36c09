"""The benchmarks' peer: a bare rclpy node that answers each utterance at once.

It answers with the last message that it was given on `template`. With `diagnostics` set, it also
publishes an empty report each second, which is the least that a node with diagnostics does.
"""

from contextlib import suppress

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.executors import ExternalShutdownException

import thematic_ros.msg as msg
from thematic_ros.ros import qos


def main() -> None:
    rclpy.init()
    node = rclpy.create_node("echo")
    publisher = node.create_publisher(msg.ThemePrediction, "theme_prediction", qos.LATCHED)
    answer = msg.ThemePrediction()

    def keep(template: msg.ThemePrediction) -> None:
        nonlocal answer
        answer = template

    def echo(utterance: msg.Utterance) -> None:
        answer.heard.id = utterance.id
        publisher.publish(answer)

    node.create_subscription(msg.ThemePrediction, "template", keep, qos.LATCHED)
    node.create_subscription(msg.Utterance, "utterance", echo, qos.STREAM)
    if node.declare_parameter("diagnostics", False).value:
        reports = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        node.create_timer(1.0, lambda: reports.publish(DiagnosticArray()))
    node.get_logger().info("ready: echo")
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(node)


if __name__ == "__main__":
    main()
