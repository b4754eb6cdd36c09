"""Run the node that asks clarification questions and guides. ROS arguments follow --ros-args."""

from argparse import ArgumentParser, Namespace

from thematic_ros.ros.availability import require_ros


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Example: thematic clarifier --ros-args -p mission:=tunnel"


def run(arguments: Namespace) -> None:
    require_ros()
    from thematic_ros.ros.clarifier_node import ClarifierNode
    from thematic_ros.ros.running import run_nodes

    run_nodes(lambda: [ClarifierNode()], arguments.ros_args)
