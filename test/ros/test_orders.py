"""A catalogue's orders over DDS: on `order`, as ROS4HRI intents, and as a robot that moves."""

import math
import sys
from pathlib import Path

import pytest

from support.commanding import FOLDER
from support.ros import Graph
from support.speech_packages import environment

# isort: split
from geometry_msgs.msg import Twist

from thematic_ros.msg import Order, Utterance

INTENT_READER = """
import rclpy
from hri_actions_msgs.msg import Intent
rclpy.init()
node = rclpy.create_node("reader")
show = lambda m: print(m.intent, m.data, m.source, m.modality, m.priority, flush=True)
node.create_subscription(Intent, "intents", show, 100)
rclpy.spin(node)
"""


class Robot:
    def __init__(self, graph):
        self.graph, mission = graph, FOLDER / "cellar.yaml"
        graph.start(
            "node", "--clarifier", mission=mission, intents_topic="intents", env=environment()
        )
        self.orders = graph.listen(Order, "order")
        self.speech = graph.publisher(Utterance, "utterance")
        graph.until(lambda: self.hears("cancel that") or self.orders)

    def hears(self, text):
        """It waits for the node's next report, so that a repeat is no copy."""
        self.speech.publish(Utterance(text=text, speaker="anna", confidence=-1.0))
        self.graph.diagnostics("theme_clarifier")


@pytest.fixture(scope="module")
def robot():
    with Graph() as graph:
        yield Robot(graph)


def test_an_order_has_its_commands_with_their_values(robot):
    robot.speech.publish(
        Utterance(text="go back 50 cm and go to camp", speaker="anna", id="7", confidence=0.9)
    )
    (order,) = robot.graph.until(
        lambda: [each for each in robot.orders if each.utterance_id == "7"]
    )
    assert (order.speaker, [each.name for each in order.commands]) == ("anna", ["drive", "go_to"])
    direction, distance = order.commands[0].slots
    assert (distance.name, distance.value, distance.number, distance.unit) == (
        "distance",
        "0.5",
        0.5,
        "m",
    )
    assert (direction.value, direction.unit, math.isnan(direction.number)) == ("back", "", True)
    assert 0.7 < order.probability <= 1


def test_intents_and_the_watcher_have_the_same_commands(robot):
    graph = robot.graph
    reader = graph.spawn(
        [sys.executable, "-c", INTENT_READER, *graph.ros_args()], env=environment()
    )
    watch = graph.thematic("watch")
    intent = 'turn {"direction": "right", "angle": 90.0} anna __modality_speech__ 128'
    shown = "order  turn(right, 90 deg)"
    graph.until(
        lambda: robot.hears("turn write") or (intent in reader.output and shown in watch.output)
    )
    robot.hears("stop")
    graph.until(lambda: "stop {} anna __modality_speech__ 255" in reader.output)
    assert 'changed "write" to "right"' in watch.output
    assert watch.stop() == 0


def test_the_example_planner_drives_as_far_as_it_is_told_and_obeys_a_halt(robot):
    graph, example = robot.graph, Path(__file__).parents[2] / "examples" / "planner.py"
    robot.hears("drive forward 40 metres")  # before the planner starts, and so not for it
    planner = graph.spawn([sys.executable, example, *graph.ros_args()])
    wheels = graph.listen(Twist, "cmd_vel")
    graph.until(
        lambda: (
            robot.hears("stop")
            or ("halting" in planner.output and "acting on: stop" in planner.output and wheels)
        )
    )
    robot.hears("open the trapdoor")
    robot.hears("back up 23 centimetres")
    graph.until(lambda: any(each.linear.x for each in wheels) and wheels[-1] == Twist())
    assert sum(each.linear.x for each in wheels) * 0.05 == pytest.approx(-0.23)
    assert "trapdoor" not in planner.output

    robot.hears("drive forward fifty metres")
    graph.until(lambda: wheels[-1].linear.x > 0)
    robot.speech.publish(Utterance(text="stop", speaker="ben", partial=True))
    graph.until(lambda: wheels[-1] == Twist())
    graph.diagnostics("theme_clarifier")
    assert (wheels[-1], planner.stop()) == (Twist(), 0)


def test_a_faulty_topic_for_the_intents_is_refused_by_name(graph):
    node = graph.thematic("clarifier", intents_topic="not a topic", env=environment())
    assert graph.finish(node) == 2
    assert "intents_topic" in node.output
