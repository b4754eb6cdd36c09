"""What keeps a node's CPU low: batches when it is busy, and no needless timer when it is idle."""

import pytest

from support.ros import Talk, said

# isort: split
from rclpy.parameter import Parameter
from std_msgs.msg import String

from thematic_ros.ros import inbox
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.clarifier_node import ClarifierNode
from thematic_ros.ros.predictor_node import PredictorNode
from thematic_ros.ros.primer_node import PrimerNode


@pytest.mark.parametrize(
    ("batches", "busy_seconds", "waits"), [(True, 3600, 3), (True, 0, 0), (False, 3600, 0)]
)
def test_only_a_busy_node_that_batches_makes_a_message_wait(
    graph, monkeypatch, batches, busy_seconds, waits
):
    monkeypatch.setattr(BaseNode, "batches_inputs", batches)
    monkeypatch.setattr(inbox, "BUSY_SECONDS", busy_seconds)
    slept, heard = [], []
    monkeypatch.setattr(inbox.time, "sleep", slept.append)
    node = BaseNode("busy", context=graph.context, namespace=graph.namespace)
    graph.executor.add_node(node)
    node.subscribe(String, "number", lambda message: heard.append(int(message.data)))
    publisher = graph.publisher(String, "number")
    for number in range(inbox.BUSY_MESSAGES + 3):
        publisher.publish(String(data=str(number)))
        graph.until(lambda number=number: number in heard)
    node.destroy_node()
    assert heard == list(range(inbox.BUSY_MESSAGES + 3))
    assert slept == [inbox.BATCH_SECONDS] * waits


def test_after_each_turn_is_saved_only_the_diagnostics_timers_run(graph, tmp_path):
    state = tmp_path / "state.json"
    place = {"context": graph.context, "namespace": graph.namespace}
    settings = [Parameter("state_file", value=str(state)), Parameter("pause_seconds", value=0.1)]
    predictor = PredictorNode(parameter_overrides=settings, **place)
    nodes = [predictor, PrimerNode(**place), ClarifierNode(**place)]
    for node in nodes:
        graph.executor.add_node(node)

    def is_idle():
        return all(sum(not timer.is_canceled() for timer in node.timers) == 1 for node in nodes)

    talk = Talk(graph)
    for theme in ("hatch", "pump"):
        talk.say(said(theme))
        graph.until(is_idle)
        assert theme in state.read_text()
    for node in nodes:
        node.destroy_node()
