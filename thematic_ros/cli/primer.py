"""Run the node that primes a speech recogniser. ROS arguments follow --ros-args."""

from argparse import ArgumentParser, Namespace

from thematic_ros.ros.availability import require_ros


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Example: thematic primer --ros-args -p recogniser:=sherpa"


def run(arguments: Namespace) -> None:
    require_ros()
    from thematic_ros.ros.primer_node import PrimerNode
    from thematic_ros.ros.running import run_nodes

    run_nodes(lambda: [PrimerNode()], arguments.ros_args)
