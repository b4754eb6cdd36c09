import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.understanding import GREETING, PLANT, hear, names
from thematic_ros import Theme, Utterance, load_mission, load_source
from thematic_ros.dialogue import (
    ACTS,
    KINDS,
    MAX_NAME,
    MAX_REMEMBERED,
    NO_MISSION,
    Entity,
    History,
    Mission,
    Task,
    Turn,
)
from thematic_ros.understanding import Understanding


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("where is the gas valve", "Gas Valve"),
        ("look at the shutoff", "Gas Valve"),
        ("look at the shut off", "Gas Valve"),
        ("are the gas valves rusty", "Gas Valve"),
        ("is the valve rusty", "Gas Valve"),
        ("where is the gas vale", "Gas Valve"),
        ("where is the guess valve", "Gas Valve"),
        ("how many casualties are there", "victim"),
        ("how is the battery", "batteries"),
        ("is the compresser running", "compressor"),
        ("is the firedoor shut", "fire door"),
        ("go to bay two", "bay 2"),
        ("go to bay too", "bay 2"),
        ("go to Bay 3", "bay three"),
        ("go to level forty five", "level 45"),
        ("close the gas valve", "close valve"),
        ("close the shutoff", "close valve"),
        ("isolate the gas", "close valve"),
        ("check her breeding", "check breathing"),
        ("do a compressor inspection", "inspect compressor"),
    ],
)
def test_finds_a_theme_under_the_missions_name(text, name):
    assert name in names(hear(f"operator: {text}", mission=PLANT)[0])


@pytest.mark.parametrize(
    "text",
    [
        "go to bay four",
        "go to the west gate",
        "where is the water valve",
        "read the letter",
        "go to the bay to check",
    ],
)
def test_does_not_force_other_things_into_the_mission(text):
    (heard,) = hear(f"operator: {text}", mission=PLANT)
    assert not set(heard.themes) & set(PLANT.aliases)


@pytest.mark.parametrize("stripped", [False, True])
def test_an_order_keeps_its_theme_until_it_is_done(stripped):
    _, _, *exchange, next_order = hear(
        *GREETING,
        "operator: Open the hatch.",
        "robot: Which one?",
        "operator: The one on the left.",
        "robot: Okay.",
        "robot: Done.",
        "operator: Climb the stairs.",
        stripped=stripped,
    )
    assert {utterance.themes[0] for utterance in exchange} == {Theme("task", "open hatch")}
    assert next_order.themes[0] == Theme("task", "climb stairs")


@pytest.mark.parametrize("mission", [NO_MISSION, PLANT], ids=["no mission", "mission"])
def test_an_order_given_again_keeps_the_name_and_gets_a_new_id(mission):
    heard = hear(*["operator: Close the valve.", "robot: Done."] * 3, mission=mission)
    tasks = [utterance.themes[0] for utterance in heard]
    assert {task.name for task in tasks} == {"close valve"}
    assert tasks[::2] == tasks[1::2]
    assert len(set(tasks)) == 3


def test_a_report_goes_to_the_order_that_it_names():
    heard = hear(
        *GREETING,
        "operator: Close the gate.",
        "robot: Closing the gate.",
        "operator: Count the crates.",
        "robot: The gate is closed.",
    )
    assert heard[-1].themes[0] == heard[2].themes[0] != heard[4].themes[0]


@pytest.mark.parametrize("before", [(), GREETING], ids=["first turn", "with a robot"])
@pytest.mark.parametrize(
    "text", ["Is the hatch open?", "is the hatch closed", "Was the hatch cut?"]
)
def test_a_question_about_a_state_brings_in_no_task(before, text):
    assert hear(*before, f"operator: {text}")[-1].themes == (Theme("entity", "hatch"),)


@pytest.mark.parametrize("stripped", [False, True])
def test_an_open_question_leaves_a_finished_order_behind(stripped):
    *_, question, answer = hear(
        *GREETING,
        "operator: Enter the building.",
        "robot: I am inside.",
        "operator: What do you see?",
        "robot: There is a generator.",
        stripped=stripped,
    )
    assert [theme.kind for theme in question.themes] == ["other"]
    assert names(answer) == ["generator"]


@pytest.mark.parametrize("stripped", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Skip that. Climb the ladder.",
        "Never mind, climb the ladder.",
        "Cancel that, climb the ladder.",
        "Climb the ladder instead.",
    ],
)
def test_an_order_that_cancels_another_is_a_task_of_its_own(text, stripped):
    stuck = "operator: Open the door.", "robot: I cannot, it is jammed."
    heard = hear(*GREETING, *stuck, f"operator: {text}", stripped=stripped)
    assert heard[-1].themes[0] == Theme("task", "climb ladder")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("check the gas main", "check gas main"),
        ("open the main door", "open main door"),
        ("give her the mask", "give mask"),
        ("evacuate evacuate", "evacuate"),
        ("mayday get out", "get out"),
    ],
)
def test_an_order_is_named_as_it_would_be_said(text, name):
    assert hear(*GREETING, f"operator: {text}")[-1].themes[0] == Theme("task", name)


def test_she_is_the_person_and_not_the_thing():
    found = "operator: Is anyone under the beam?", "robot: Yes, one person."
    assert names(hear(*GREETING, *found, "operator: Is she breathing?")[-1]) == ["person"]


def test_a_pronoun_and_its_answer_take_the_thing_in_focus():
    heard = hear(*GREETING, "robot: I see a generator.", "operator: Is it running?", "robot: No.")
    assert [names(utterance)[0] for utterance in heard[2:]] == ["generator"] * 3


def test_an_order_on_a_pronoun_names_its_object():
    heard = hear(*GREETING, "robot: I see the gas valve.", "operator: Close it.", mission=PLANT)
    assert heard[-1].themes[0] == Theme("task", "close valve")


def test_part_of_a_name_returns_to_its_theme():
    heard = hear(
        *GREETING,
        "robot: I see a diesel generator.",
        "operator: Where is the stretcher?",
        "robot: By the stairs.",
        "operator: Is the generator running?",
    )
    assert heard[-1].themes[0] == Theme("entity", "diesel generator")


def test_another_victim_is_another_theme():
    lines = "robot: I see a victim.", "operator: Copy.", "robot: There is another victim here."
    first, _, second = hear(*lines, mission=PLANT)
    assert first.themes[0].name == second.themes[0].name == "victim"
    assert first.themes[0] != second.themes[0]


def test_garbled_and_unfinished_speech_are_distinct_others():
    heard = hear("ann: Fetch the rope.", "ann: the uh with if it", "bo: I was going to -", "bo: ")
    others = [theme for utterance in heard[1:] for theme in utterance.themes]
    assert [theme.kind for theme in others] == ["other"] * 3
    assert len(set(others)) == 3


@pytest.mark.parametrize(
    ("first", "second"),
    [("газовый кран", "пожарная лестница"), ("煤气阀门", "消防楼梯"), ("गैस वाल्व", "लाल सीढ़ी")],
)
def test_other_scripts_keep_their_words(first, second):
    assert [names(hear(f"ann: {text}")[0]) for text in (first, second)] == [[first], [second]]


@pytest.mark.parametrize(("name", "text"), [("阀门", "请关闭阀门吧"), ("кран", "Где кран?")])
def test_a_mission_may_be_in_another_script(name, text):
    assert name in names(hear(f"ann: {text}", mission=Mission(entities=(Entity(name),)))[0])


def test_finds_names_in_a_large_mission_and_a_full_memory():
    mission = Mission(
        entities=tuple(Entity(f"valve {n}") for n in range(2_500)),
        tasks=tuple(Task(f"close valve {n}") for n in range(2_500)),
    )
    history, oldest = History(), Theme("entity", "winch", "first")
    for theme in (oldest, *(Theme("entity", f"crate {n}") for n in range(MAX_REMEMBERED - 1))):
        history.add(Turn(Utterance(theme.name, "robot", (theme,), ()), by_robot=True))
    understanding = Understanding(mission)

    def themes(text, act):
        return understanding.themes(Utterance(text, acts=(act,)), False, history)

    assert themes("close valve 2400", "instruction")[0] == Theme("task", "close valve 2400")
    assert oldest in themes("where is the winch", "question")


@pytest.mark.parametrize("stripped", [False, True])
def test_follows_the_tunnel_dialogue_from_its_words(stripped):
    labelled = load_source("tunnel")[0].utterances
    lines = [f"{utterance.speaker}: {utterance.text}" for utterance in labelled]
    heard = hear(*lines, mission=load_mission("tunnel"), stripped=stripped)
    pairs = list(zip(labelled, heard, strict=True))
    assert sum(bool(set(names(a)) & set(names(b))) for a, b in pairs) > 0.65 * len(pairs)
    assert sum(a.acts == b.acts for a, b in pairs) > 0.65 * len(pairs)


WORDS = st.sampled_from(
    "close it her the a another valve bay two to done - ? , 's not going 阀 ٣ ² 007 1.5".split()  # noqa: SIM905
)
TEXTS = st.text(max_size=40) | st.lists(WORDS, max_size=10).map(" ".join)


@given(st.lists(st.tuples(st.sampled_from(["robot", "ann", ""]), TEXTS), max_size=8))
def test_any_dialogue_gets_well_formed_acts_and_themes(turns):
    for heard in hear(*(f"{speaker}: {text}" for speaker, text in turns), mission=PLANT):
        assert set(heard.acts) <= set(ACTS)
        assert 1 <= len(heard.themes) == len(set(heard.themes)) <= 3
        assert all(t.kind in KINDS and len(t.name) <= MAX_NAME for t in heard.themes)


def test_a_pronoun_is_the_recent_thing_that_makes_a_task_of_the_mission():
    lines = ("operator: Where is the shutoff?", "robot: On the north wall.", "operator: Close it.")
    assert names(hear(*lines, mission=PLANT)[-1])[0] == "close valve"
