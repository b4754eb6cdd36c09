"""A node's parameters, declared once in a table that also validates and documents them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from rcl_interfaces.msg import (
    FloatingPointRange,
    IntegerRange,
    ParameterDescriptor,
    SetParametersResult,
)
from rclpy.node import Node
from rclpy.parameter import Parameter

from thematic_ros.errors import InputError, shown, suggestion

MAX_LIST_ITEMS = 64

Value = bool | int | float | str | tuple[str, ...]


@dataclass(frozen=True)
class Setting:
    """One parameter. Its type is its default's; a tuple stands for a list of strings."""

    name: str
    default: Value
    description: str
    limits: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    live: bool = True  # whether it can be set on a running node

    def checked(self, given: object) -> Value:
        """Return the value that was meant: `30` for a duration is 30.0, `robot` for a list one."""
        if isinstance(self.default, tuple):
            return self._strings(given)
        if isinstance(self.default, bool):
            if not isinstance(given, bool):
                raise self._refusal("true or false", given)
            return given
        if isinstance(self.default, str):
            return self._string(given)
        return self._number(given)

    def _strings(self, given: object) -> tuple[str, ...]:
        if given is None or isinstance(given, str):  # ROS reads `[]` in a file as no value
            given = [given] if given else []
        if not isinstance(given, Iterable):
            raise self._refusal("a list of strings", given)
        items = [self._string(item) for item in given]
        if len(items) > MAX_LIST_ITEMS:
            raise self._refusal(f"a list of at most {MAX_LIST_ITEMS} items", given)
        return tuple(item for item in items if item)

    def _string(self, given: object) -> str:
        if not isinstance(given, str):
            raise self._refusal("text (put it in quotes)", given)
        if self.choices and given not in self.choices:
            raise InputError(f"{self.name} is {shown(given)}; {suggestion(given, self.choices)}")
        return given

    def _number(self, given: object) -> int | float:
        if isinstance(given, bool) or not isinstance(given, int | float):
            raise self._refusal("a number", given)
        lowest, highest = self.limits or (-1e18, 1e18)
        if not lowest <= given <= highest:
            raise self._refusal(f"from {lowest:g} to {highest:g}", given)
        if isinstance(self.default, float):
            return float(given)
        if given != int(given):
            raise self._refusal("a whole number", given)
        return int(given)

    def _refusal(self, expected: str, given: object) -> InputError:
        return InputError(f"{self.name} must be {expected}, not {shown(given)}")

    def descriptor(self) -> ParameterDescriptor:
        descriptor = ParameterDescriptor(
            description=self.description,
            additional_constraints=f"One of: {', '.join(self.choices)}" if self.choices else "",
            read_only=not self.live,
            dynamic_typing=True,  # so that `checked` decides what fits
        )
        if self.limits and isinstance(self.default, float):
            lowest, highest = map(float, self.limits)
            descriptor.floating_point_range = [
                FloatingPointRange(from_value=lowest, to_value=highest)
            ]
        elif self.limits:
            lowest, highest = map(int, self.limits)
            descriptor.integer_range = [IntegerRange(from_value=lowest, to_value=highest)]
        return descriptor


def given_values(node: Node) -> dict[str, Any]:
    """Return the parameters that a node was started with. rclpy has no public view of them."""
    return {name: parameter.value for name, parameter in node._parameter_overrides.items()}


def as_parameter(name: str, value: Any) -> "Parameter[Any]":
    """An empty list has no type in ROS, so it holds an empty string."""
    return Parameter(name, value=(list(value) or [""]) if isinstance(value, tuple) else value)


class NodeParameters:
    """The values in force. `apply` gets each live change first, and refuses it by InputError."""

    def __init__(
        self,
        node: Node,
        table: Iterable[Setting],
        apply: Callable[[Mapping[str, Any]], None],
        others: Iterable[Setting] = (),
    ) -> None:
        """`others` are our other nodes' parameters, which a file gives to all under `/**`."""
        self._node, self._apply = node, apply
        self._table = {setting.name: setting for setting in table}
        self._is_adopting, given = False, given_values(node)
        self.values = {
            name: setting.checked(given[name]) if name in given else setting.default
            for name, setting in self._table.items()
        }
        for name, value in self.values.items():
            declared = as_parameter(name, value).value
            descriptor = self._table[name].descriptor()
            node.declare_parameter(name, declared, descriptor, ignore_override=True)
        known = {setting.name for setting in others}
        self._report_unknown(n for n in given if not (node.has_parameter(n) or n in known))
        node.add_on_set_parameters_callback(self._on_set)

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def __str__(self) -> str:
        return ", ".join(
            f"{name}={list(value) if isinstance(value, tuple) else value!r}"
            for name, value in self.values.items()
        )

    def adopt(self, changes: Mapping[str, Any]) -> None:
        """Show the changes that another node has already applied to what the two share."""
        new = {n: value for n, value in changes.items() if self.values.get(n, value) != value}
        self._is_adopting = True
        try:
            self._node.set_parameters([as_parameter(name, value) for name, value in new.items()])
        finally:
            self._is_adopting = False

    def _report_unknown(self, names: Iterable[str]) -> None:
        for name in names:
            # Under a `/**` key, a name that is nothing like ours is another node's.
            if get_close_matches(name, self._table, cutoff=0.75):
                self._node.get_logger().warning(
                    f"unknown parameter {shown(name)}; {suggestion(name, self._table)}"
                )
            else:
                self._node.get_logger().info(f"ignoring the unknown parameter {shown(name)}")

    def _on_set(self, parameters: "list[Parameter[Any]]") -> SetParametersResult:
        ours = [parameter for parameter in parameters if parameter.name in self._table]
        try:
            for parameter in ours:
                if parameter.value is None:
                    raise InputError(f"{parameter.name} cannot be deleted")
            changes = {p.name: self._table[p.name].checked(p.value) for p in ours}
            if changes and not self._is_adopting:
                self._apply(changes)
        except Exception as error:  # of any kind, since the executor would end the node with it
            self._node.get_logger().warning(f"refused, and the old value stays: {error}")
            return SetParametersResult(successful=False, reason=str(error))
        self.values |= changes
        for name, value in changes.items():
            self._node.get_logger().info(f"{name} is now {value!r}")
        return SetParametersResult(successful=True)
