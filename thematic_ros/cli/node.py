"""Run the predictor node, alone or with the clarifier. ROS arguments follow --ros-args."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from thematic_ros.ros.availability import require_ros


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--clarifier",
        nargs="?",
        const={},
        type=parameters,
        metavar="JSON",
        help="also run the clarifier, in this process and on the same dialogues; "
        "the parameters in JSON, if given, hold for both and win over any file",
    )
    parser.epilog = "Example: thematic node --ros-args -p model:=thesis -p mission:=tunnel"


def parameters(text: str) -> dict[str, Any]:
    return dict(json.loads(text))


def run(arguments: Namespace) -> None:
    require_ros()
    from thematic_ros.ros.running import run_nodes

    if arguments.clarifier is None:
        from thematic_ros.ros.predictor_node import PredictorNode

        run_nodes(lambda: [PredictorNode()], arguments.ros_args)
    else:
        from thematic_ros.ros.pair import paired_nodes

        run_nodes(lambda: paired_nodes(arguments.clarifier), arguments.ros_args)
