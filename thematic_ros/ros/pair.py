"""The predictor and the clarifier in one process, on one state."""

from collections.abc import Mapping
from typing import Any

from rclpy.node import Node
from rclpy.parameter import Parameter

from thematic_ros.errors import InputError, shown
from thematic_ros.ros import clarifier_node, predictor_node
from thematic_ros.ros.base_node import COMMON_SETTINGS, BaseNode
from thematic_ros.ros.parameters import Setting, as_parameter, given_values


def paired_nodes(overrides: Mapping[str, Any]) -> list[BaseNode]:
    """`overrides` are parameters for both, which win over any in the ROS arguments."""
    given = [
        _given_to(name) | dict(overrides) for name in (predictor_node.NAME, clarifier_node.NAME)
    ]
    shared = (*predictor_node.SETTINGS, *COMMON_SETTINGS, Setting("use_sim_time", False, ""))
    # Each node keeps a state file of its own.
    values = {each.name: _agreed(each, given) for each in shared if each.name != "state_file"}

    def parameters(settings: tuple[Setting, ...]) -> "list[Parameter[Any]]":
        own = {each.name: overrides[each.name] for each in settings if each.name in overrides}
        return [as_parameter(name, value) for name, value in (own | values).items()]

    clarifier = clarifier_node.ClarifierNode(
        alone=False, parameter_overrides=parameters(clarifier_node.SETTINGS)
    )
    predictor = predictor_node.PredictorNode(
        clarifier, parameter_overrides=parameters(predictor_node.SETTINGS)
    )
    clarifier.inbox.open()
    return [clarifier, predictor]


def _given_to(name: str) -> dict[str, Any]:
    """Only a node of that name can tell which of the ROS arguments are its own."""
    node = Node(name, enable_rosout=False, start_parameter_services=False)
    try:
        return given_values(node)
    finally:
        node.destroy_node()


def _agreed(setting: Setting, given: list[dict[str, Any]]) -> Any:
    """A value that either node is given holds for both. Two lists are joined."""
    checked = (setting.checked(each[setting.name]) for each in given if setting.name in each)
    chosen = list(dict.fromkeys(value for value in checked if value != setting.default))
    if len(chosen) < 2:
        return chosen[0] if chosen else setting.default
    if isinstance(chosen[0], tuple) and isinstance(chosen[1], tuple):
        return tuple(dict.fromkeys((*chosen[0], *chosen[1])))
    raise InputError(
        f"{setting.name} is {shown(chosen[0])} for the predictor and {shown(chosen[1])} for the "
        "clarifier; in one process they share it, so give it once, under /**"
    )
