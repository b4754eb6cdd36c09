"""Record what the nodes hear and do, for `thematic report`. ROS arguments follow --ros-args."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.ros.availability import require_ros


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, help="a new folder, or a bag of this command to add to"
    )
    parser.epilog = "For nodes in a namespace: thematic record day1 --ros-args -r __ns:=/robot1"


def run(arguments: Namespace) -> None:
    require_ros()
    from thematic_ros.ros.recorder_node import RecorderNode
    from thematic_ros.ros.running import run_nodes

    run_nodes(lambda: [RecorderNode(arguments.folder.expanduser())], arguments.ros_args)
