"""The nodes over DDS, with no more than a stock robot has."""

import sys

from support.ros import Talk
from support.rosdep import MODULE_OF_KEY, python_keys

# isort: split
from std_msgs.msg import String

from thematic_ros import Utterance
from thematic_ros.libraries import REQUIREMENTS
from thematic_ros.ros import qos

# Takes from the installed rclpy what Humble's lacks. It is a stand-in, not a run on Humble.
LIKE_HUMBLE = """
import rclpy.clock, rclpy.event_handler, rclpy.executors, rclpy.node
from rclpy.subscription import Subscription

sys.modules["rclpy.qos_event"] = rclpy.event_handler
sys.modules["rclpy.event_handler"] = sys.modules["rclpy.clock_type"] = None
del Subscription.get_publisher_count, Subscription.CallbackType, Subscription.callback

def take(executor, subscription):
    with subscription.handle:
        taken = subscription.handle.take_message(subscription.msg_type, subscription.raw)
    async def execute():
        subscription.callback(taken[0])
    return taken and execute

rclpy.executors.Executor._take_subscription = take
"""


def start(graph, *arguments, **parameters):
    given = {MODULE_OF_KEY[key] for key in python_keys("exec_depend")}
    absent = sorted(REQUIREMENTS.keys() - given)
    code = f"import sys; sys.modules.update(dict.fromkeys({absent}))\n{LIKE_HUMBLE}"
    code += "from thematic_ros.cli.main import main; sys.exit(main())"
    return graph.spawn([sys.executable, "-c", code, *arguments, *graph.ros_args(**parameters)])


def test_an_order_is_repaired_with_rosdeps_libraries_and_humbles_interface(graph):
    nodes = [
        start(graph, "node", mission="tunnel", max_phrases=200),
        start(graph, "primer", recogniser="sherpa"),
        start(graph, "clarifier", mission="tunnel", repair=True),
    ]
    graph.until(lambda: all("ready: " in node.output or not node.running for node in nodes))
    assert [node.output for node in nodes if not node.running] == []
    hotwords = graph.listen(String, "hotwords", qos.LATCHED_STREAM)
    orders = graph.listen(String, "understood_text")
    talk = Talk(graph)
    graph.until(lambda: len(talk.listeners()) > 1)
    talk.say(Utterance("There are 21 barrels.", "robot"))
    talk.say(Utterance("move forward to feet", "operator"))
    graph.until(lambda: orders and hotwords)
    assert orders[0].data == "move forward two feet"
    for node in nodes:
        assert node.stop() == 0
        assert "internal error" not in node.output
