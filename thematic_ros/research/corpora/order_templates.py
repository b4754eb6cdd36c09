"""The invented orders of `resource/repair/invented_orders.yaml`, which explains them."""

from thematic_ros.language import read_lists
from thematic_ros.paths import RESOURCE

_LISTS = read_lists(RESOURCE / "repair" / "invented_orders.yaml")
ORDERS: tuple[str, ...] = tuple(_LISTS["orders"])
COMMON_ORDERS: tuple[str, ...] = tuple(_LISTS["common_orders"])
NAMING_ORDERS: tuple[str, ...] = tuple(_LISTS["naming_orders"])
FILLERS: dict[str, list[str]] = _LISTS["fillers"]
YES, NO, CHOICES = "yes", "no", ("the first one", "the second one")  # a simulated operator's
