import pytest

from support.fuzzing import damaged, survives
from thematic_ros import InputError, load_mission
from thematic_ros.dialogue import Entity, Place, Task

MISSION = """\
format: 1
always_listen_for: [mayday, no]
entities:
  - {name: gas valve, aliases: shutoff}
  - hatch
places:
  - {name: east portal, aliases: [entrance], next_to: [1.10], entities: [Shutoff, fan]}
tasks:
  - name: isolate gas
    at: Entrance
    steps: [{name: close valve, say: Turn it clockwise.}]
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "drill.yaml").write_bytes(content.encode() if type(content) is str else content)
        return load_mission(tmp_path / "drill.yaml")

    return load


@pytest.mark.parametrize(
    "content",
    [
        MISSION,
        MISSION.replace("\n", "\r\n").encode("utf-16"),
        MISSION.replace(": ", ":\N{NO-BREAK SPACE}"),
    ],
    ids=["clean", "windows", "pasted"],
)
def test_a_mission_means_what_its_author_meant(load, content):
    mission = load(content)
    assert (mission.name, mission.always_listen_for) == ("drill", ("mayday", "no"))
    assert mission.entities == (Entity("gas valve", ("shutoff",)), Entity("hatch"))
    assert mission.places == (
        Place("east portal", ("entrance",), ("1.10",), ("gas valve", "fan")),
        Place("1.10", next_to=("east portal",)),
    )
    step = Task("close valve", at="east portal", say="Turn it clockwise.")
    assert mission.tasks == (Task("isolate gas", at="east portal", steps=(step,)),)


def test_a_built_in_mission_loads_by_name():
    assert load_mission("tunnel").checklist
    with pytest.raises(InputError, match="did you mean 'tunnel'"):
        load_mission("tunel")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("at: Entrance", "at: east portl", ":10: .*did you mean 'east portal'"),
        ("next_to", "nextto", ":7: .*did you mean 'next_to'"),
        ("- hatch", "- Gas-Valve", r":5: .*already at .*drill\.yaml:4"),
        ("- hatch", "- '?'", ":5: .*needs a word"),
        ("- hatch", "- {aliases: [door]}", ":5: .*needs 'name'"),
        ("[mayday, no]", "mayday, no", r":2: .*put \[ \] around"),
        ("[mayday, no]", str(list(range(51))), ":2: more than 50"),
    ],
)
def test_a_mistake_is_refused_with_its_line(load, old, new, cause):
    with pytest.raises(InputError, match=cause):
        load(MISSION.replace(old, new))


@pytest.mark.parametrize(("key", "count"), [("tasks", 1_000), ("entities", 5_000)])
def test_the_limits(load, key, count):
    with pytest.raises(InputError, match=f"the limit of {count:,}"):
        load(f"{key}: {list(range(count + 1))}")


def test_any_damaged_mission_is_read_or_refused_by_name(tmp_path):
    survives(load_mission, tmp_path / "drill.yaml", damaged(MISSION.encode(), 400))


def test_a_name_is_found_with_a_loose_accent(load):
    assert load("tasks: [search café]").task("search cafe\u0301").name == "search café"
