"""Drives a robot by the orders of a catalogue. Run it beside the clarifier: python3 planner.py

It times each move and has no odometry. A real robot would call Nav2's DriveOnHeading and Spin.
"""

import math
from collections import deque
from contextlib import suppress

import rclpy
from geometry_msgs.msg import Twist
from rclpy.executors import ExternalShutdownException
from std_msgs.msg import String

from thematic_ros.msg import Order

SPEED, TURN_RATE, TICK = 0.5, 0.8, 0.05  # m/s, rad/s and seconds
moves = deque()  # each is a speed, a turn rate, and the seconds that are left of it


def on_halt(word):
    stop()
    node.get_logger().error(f"halting at: {word.data}")


def on_order(order):
    node.get_logger().info(f"acting on: {order.text}")
    if order.commands[0].name in ("stop", "cancel"):
        stop()
    for command in order.commands:
        slots = {slot.name: slot for slot in command.slots}
        if command.name == "drive":
            sign = 1 if slots["direction"].value == "forward" else -1
            moves.append((sign * SPEED, 0.0, slots["distance"].number / SPEED))
        elif command.name == "turn":
            sign = 1 if slots["direction"].value == "left" else -1
            moves.append((0.0, sign * TURN_RATE, math.radians(slots["angle"].number) / TURN_RATE))
        elif command.name not in ("stop", "cancel"):
            node.get_logger().warning(f"this example cannot {command.name}, and goes no further")
            break


def on_tick():
    if moves:
        speed, rate, left = moves.popleft()
        share = min(left / TICK, 1.0)  # a move ends with a tick of none, which stops the wheels
        if left > 0:
            moves.appendleft((speed, rate, max(left - TICK, 0.0)))
        twist = Twist()
        twist.linear.x, twist.angular.z = share * speed, share * rate
        wheels.publish(twist)


def stop():
    moves.clear()
    wheels.publish(Twist())


rclpy.init()
node = rclpy.create_node("planner")
wheels = node.create_publisher(Twist, "cmd_vel", 10)
node.create_subscription(String, "halt", on_halt, 100)
node.create_subscription(Order, "order", on_order, 100)
node.create_timer(TICK, on_tick)
with suppress(KeyboardInterrupt, ExternalShutdownException):
    rclpy.spin(node)
