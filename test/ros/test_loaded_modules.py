"""What a node has loaded once it has worked, by Python's own log of imports."""

import os
import re

from support.ros import Talk

# isort: split
from std_msgs.msg import String

from thematic_ros import Utterance
from thematic_ros.ros import qos

OFFLINE_ONLY = {"offline", "research"}


def test_a_running_node_has_loaded_nothing_that_trains_or_measures(graph):
    env = os.environ | {"PYTHONVERBOSE": "1"}
    nodes = [
        graph.start("node", env=env, mission="tunnel"),
        graph.start("primer", env=env),
        graph.start("clarifier", env=env, mission="tunnel"),
    ]
    hotwords = graph.listen(String, "hotwords", qos.LATCHED)
    said = graph.listen(String, "say")
    talk = Talk(graph)
    graph.until(lambda: len(talk.listeners()) > 1)
    talk.say(Utterance("close the gas valve", "operator", confidence=0.2))
    graph.until(lambda: hotwords and said)
    for node in nodes:
        loaded = set(re.findall(r"^import 'thematic_ros\.(\w+)", node.output, re.MULTILINE))
        assert "ros" in loaded
        assert not loaded & OFFLINE_ONLY
