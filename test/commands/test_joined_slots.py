"""Two values that share one preposition."""

import pytest

from thematic_ros import load_mission
from thematic_ros.commands import catalogue_of

MISSION = """
places: [camp, roof]
commands:
  - name: fly
    sentences: ["take off [with {load}] [and {lamp}]"]
    slots:
      load: {choices: [the rope, 12 ounce flares], optional: true}
      lamp: {choices: [red light, white light], optional: true}
  - name: patrol
    sentences: ["patrol between {first} and {second}"]
    slots: {first: {from: places}, second: {from: places}}
  - {name: go_to, sentences: ["go to {place}"], slots: {place: {from: places}}}
"""


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("take off with the rope and red light", "fly(the rope, red light)"),
        ("take off with red light and the rope", "fly(the rope, red light)"),
        ("take off with white light", "fly(white light)"),
        ("take off with 12oz. flares", "fly(12 ounce flares)"),
        ("take off with red light and white light", ""),
        ("take off with red light and not the rope", ""),
        ("take off and the rope", ""),
        ("patrol between the roof and the camp", "patrol(roof, camp)"),
        ("go to the camp and the roof", "go_to(camp) go_to(roof)"),
    ],
)
def test_they_may_come_in_either_order(tmp_path, text, commands):
    (tmp_path / "drone.yaml").write_text(MISSION)
    order = catalogue_of(load_mission(tmp_path / "drone.yaml")).read(text)
    assert " ".join(map(str, order.commands)) == commands
