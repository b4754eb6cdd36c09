"""Stands in for a recogniser: publishes each line that you type on `speech`."""

import sys
from contextlib import suppress

import rclpy
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String

rclpy.init(signal_handler_options=SignalHandlerOptions.NO)  # so that Ctrl-C ends the reading
speech = rclpy.create_node("typist").create_publisher(String, "speech", 10)
print("Type what the operator says. Ctrl-C ends.", flush=True)
with suppress(KeyboardInterrupt):
    for line in sys.stdin:
        speech.publish(String(data=line.strip()))
