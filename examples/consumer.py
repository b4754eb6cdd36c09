"""Logs the likeliest next theme. Run it beside the predictor: python3 consumer.py"""

from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.qos import DurabilityPolicy, QoSProfile

from thematic_ros.msg import ThemePrediction


def on_prediction(prediction):
    for best in prediction.candidates[:1]:
        node.get_logger().info(f"next: {best.theme.name} ({best.probability:.0%})")


rclpy.init()
node = rclpy.create_node("theme_consumer")
latched = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)  # start from the newest
node.create_subscription(ThemePrediction, "theme_prediction", on_prediction, latched)
with suppress(KeyboardInterrupt, ExternalShutdownException):
    rclpy.spin(node)
