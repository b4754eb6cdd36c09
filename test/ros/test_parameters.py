import math
from pathlib import Path

import pytest
import yaml

pytest.importorskip("rclpy", reason="ROS is not installed")

from thematic_ros import InputError
from thematic_ros.paths import CONFIG
from thematic_ros.ros import clarifier_node
from thematic_ros.ros.base_node import COMMON_SETTINGS
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.predictor_node import SETTINGS

SECONDS = Setting("seconds", 5.0, "", (0, 60))
COUNT = Setting("count", 1, "", (0, 60))
NAMES = Setting("names", (), "")
MODE = Setting("mode", "fast", "", choices=("fast", "slow"))
FLAG = Setting("flag", False, "")
TABLE = {setting.name: setting for setting in (*SETTINGS, *COMMON_SETTINGS)}


@pytest.mark.parametrize(
    ("setting", "given", "meant"),
    [
        (SECONDS, 30, 30.0),
        (COUNT, 4.0, 4),
        (NAMES, "robot", ("robot",)),
        (NAMES, None, ()),
        (NAMES, [""], ()),
        (MODE, "slow", "slow"),
    ],
)
def test_a_value_means_what_its_author_meant(setting, given, meant):
    assert repr(setting.checked(given)) == repr(meant)


@pytest.mark.parametrize(
    ("setting", "given", "cause"),
    [
        (SECONDS, math.nan, "from 0 to 60"),
        (SECONDS, True, "a number"),
        (SECONDS, "5,5", "a number"),
        (COUNT, 1.5, "a whole number"),
        (NAMES, 7, "a list of strings"),
        (NAMES, [7], "in quotes"),
        (NAMES, ["a"] * 65, "at most 64"),
        (MODE, "slw", "did you mean 'slow'"),
        (FLAG, 1, "true or false"),
    ],
)
def test_a_wrong_value_is_refused_by_name(setting, given, cause):
    with pytest.raises(InputError, match=f"^{setting.name} .*{cause}"):
        setting.checked(given)


def test_the_shipped_file_holds_the_defaults():
    clarifier = {setting.name: setting for setting in clarifier_node.SETTINGS}
    for node, section in yaml.safe_load((CONFIG / "predictor.yaml").read_text()).items():
        table = clarifier if node.endswith("clarifier") else TABLE
        for name, value in section["ros__parameters"].items():
            assert table[name].checked(value) == table[name].default


def test_the_reference_page_gives_every_parameter_as_declared():
    page = (Path(__file__).parents[2] / "docs" / "interfaces.md").read_text().splitlines()
    for name, setting in TABLE.items():
        [row] = [line for line in page if line.endswith(f"| {setting.description} |")]
        assert row.startswith(f"| `{name}` |")
