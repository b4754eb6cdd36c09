"""Show the running nodes' predictions, questions and commands, turn by turn, until Ctrl-C."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from thematic_ros.cli.dialogue_view import DialogueView
from thematic_ros.cli.output import note
from thematic_ros.ros.availability import require_ros

PATIENCE_SECONDS = 3.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "For a node in a namespace: thematic watch --ros-args -r __ns:=/robot1"


def run(arguments: Namespace) -> None:
    require_ros()
    from thematic_ros.ros.client_node import ClientNode
    from thematic_ros.ros.discovery import explain_silence
    from thematic_ros.ros.following import (
        follow_clarifications,
        follow_halts,
        follow_orders,
        follow_predictions,
        follow_understood,
    )
    from thematic_ros.ros.running import ros_session

    view = DialogueView()
    with suppress(KeyboardInterrupt), ros_session(arguments.ros_args):
        node = ClientNode("thematic_watch")
        predictions = follow_predictions(node, view.prediction)
        follow_clarifications(node, view.clarification)
        follow_understood(node, view.understood)
        follow_orders(node, view.order)
        follow_halts(node, view.halt)
        note(f"watching {predictions.topic_name}; Ctrl-C ends")
        if not node.wait_until(predictions.get_publisher_count, PATIENCE_SECONDS):
            wanted = {predictions.topic_name: "thematic_ros/msg/ThemePrediction"}
            note(explain_silence(node, wanted, {}))
        node.wait_until(lambda: False)
    print(f"\n{view.summary()}")
