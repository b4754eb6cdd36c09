from dataclasses import replace

import pytest

from thematic_ros import Theme, load_mission
from thematic_ros.dialogue import Entity, Mission
from thematic_ros.ros.state_file import StateFile

TUNNEL = load_mission("tunnel")


def resumed(path, mission):
    restored = []
    state = StateFile(
        str(path), lambda: '{"format": 1}', restored.append, mission=mission, robot="/"
    )
    fault = state.resume()
    state.is_stale = True
    state.save()
    return bool(restored), fault


@pytest.mark.parametrize(
    ("mission", "is_same"),
    [
        (replace(TUNNEL, entities=(*TUNNEL.entities[2:], Entity("winch"))), True),
        (TUNNEL.with_themes([Theme("entity", "Mr Abernathy")]), True),
        (replace(TUNNEL, name="day two"), False),
        (Mission("tunnel", entities=(Entity("winch"),)), False),
    ],
)
def test_an_edited_mission_is_the_same_and_another_of_its_name_is_not(tmp_path, mission, is_same):
    resumed(tmp_path / "state", TUNNEL)
    was_resumed, fault = resumed(tmp_path / "state", mission)
    assert (was_resumed, "another mission" not in fault) == (is_same, is_same)
    assert (tmp_path / "state.earlier1").exists() != is_same


@pytest.mark.parametrize("owner", ["7", '{"robot": "/"}', '{"robot": "/", "mission": []}'])
def test_a_damaged_owner_is_set_aside(tmp_path, owner):
    (tmp_path / "state").write_text(text := f'{{"owner": {owner}, "format": 1}}')
    assert "damaged" in resumed(tmp_path / "state", TUNNEL)[1]
    assert (tmp_path / "state.damaged1").read_text() == text
