import io
from itertools import count, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.clarifying import MISSION, SETTINGS, STEPS, Talk
from thematic_ros import InputError
from thematic_ros.clarification import (
    CueFeatures,
    Guide,
    Guiding,
    Leaf,
    Segments,
    Split,
    load_cue_tree,
    steps_of,
    tree_lines,
)
from thematic_ros.cli.main import main
from thematic_ros.dialogue import Task

TREE = load_cue_tree()
ORDINALS, JOINING = Leaf({"ordinal": 1}), Leaf({"conjunctive": 1})


class Guided:
    def __init__(self, tree=ORDINALS):
        self.talk, self.guiding = Talk(mission=MISSION, repair=False), Guiding()
        guide = Guide(steps_of(MISSION, "Drain tank"), tree, SETTINGS)
        self.opening = [line.text for line in self.guiding.start(guide)]

    def says(self, text, confidence=0.9, **fields):
        self.talk.events = []
        self.talk.says(text, confidence=confidence, **fields)
        lines = self.guiding.follow(self.talk.events)
        for line in lines:
            if not line.step:
                interpreter = self.talk.interpreter
                interpreter.predictor.voice.add(
                    line.text, self.talk.now, interpreter.setup.phrasing
                )
        return self.talk.spoken + [line.text for line in lines]


def test_steps_come_one_at_a_time():
    guided = Guided()
    assert guided.opening + [
        guided.says(t)[0] for t in ("okay", "say again", "done", "ok", "ok")
    ] == [
        "First, lift cover.",
        "Next, pull lever.",
        "Again, pull lever.",
        "Now, read dial.",
        "Finally, lock door.",
        "That was the last step.",
    ]
    assert guided.says("okay") == []


@pytest.mark.parametrize(
    "text", ["not done", "okay, wait", "ok where is it?", "I can't get it done", "no", "nice day"]
)
def test_other_talk_leaves_the_step_waiting(text):
    assert Guided().says(text) == []


def test_robots_partials_and_other_dialogues_acknowledge_nothing():
    guided = Guided()
    guided.says("hm", dialogue="a")
    assert guided.says("ok", dialogue="a", speaker="robot") == []
    assert guided.says("ok", dialogue="a", partial=True) == guided.says("ok", dialogue="b") == []
    assert guided.says("the cover is up, next", dialogue="a") == ["Next, pull lever."]


def test_a_faint_acknowledgement_is_checked():
    guided = Guided()
    assert guided.says("done", 0.1) == ["Is that step done?"]
    assert guided.says("is that step done") == []
    assert guided.says("yes") == ["Next, pull lever."]


def test_a_clarification_holds_the_step_and_changes_the_next_cue():
    guided = Guided(Split("d_trans", "pupil_pop", JOINING, ORDINALS))
    assert guided.says("turn left", 0.3) == ["Did you say turn left?"]
    assert guided.says("yes") == ["Okay, turn left."]
    assert guided.says("done") == ["And then, pull lever."]


@pytest.mark.parametrize(
    "turns",
    [
        [("okay stop", 0.9)],
        [("turn the uh", 0.3), ("mayday", 0.9)],
        [("top", 0.3), ("yes", 0.9)],
        [("top", 0.3), *[("where is the cover", 0.9)] * 3],
    ],
)
def test_a_safety_word_stops_the_steps(turns):
    guided = Guided()
    assert [guided.says(*turn) for turn in turns][-1][-1] == "Stopping the steps."
    assert guided.says("okay") == []


def test_a_denied_safety_word_does_not():
    guided = Guided()
    guided.says("top", None)
    assert guided.says("I did not say stop") == []
    assert guided.says("okay") == ["Next, pull lever."]


SHAPES = st.recursive(st.just([]), lambda inner: st.lists(inner, max_size=5), max_leaves=15)


@given(SHAPES.filter(bool), st.sampled_from([TREE, ORDINALS, JOINING]), st.randoms())
def test_an_ordinal_always_fits_the_position(shape, tree, random):
    numbers, places = count(), {}

    def build(shapes):
        tasks = tuple(Task(f"step {next(numbers)}", steps=build(inner)) for inner in shapes)
        places.update({task.name: (at, len(tasks)) for at, task in enumerate(tasks)})
        return tasks

    guide = Guide(build(shape), tree, SETTINGS)
    lines = guide.advance()
    while guide.step:
        lines += guide.hear(random.choice(["ok", "ok", "say again"]))
    steps = [line for line in lines if line.step]
    assert len(steps) == len(places)
    assert all(int(a.step.name[5:]) < int(b.step.name[5:]) for a, b in pairwise(steps))
    for line in steps:
        at, of = places[line.step.name]
        fits = {"First": at == 0 < of - 1, "Next": 0 < at < of - 1, "Finally": 0 < at == of - 1}
        assert (fits | {"And then": at > 0, "Now": True})[line.text.partition(",")[0]]


def test_the_ten_features():
    segments = Segments()
    segments.open(0, "ordinal")
    segments.open(1, "changeover")
    assert segments.features(2, 0, 0, "none")[:6] == (2, 0, 0, "none", "none", "push")
    assert segments.features(1, 0, 0, "request").d_trans == "next"
    assert segments.features(0, 2, 3, "request") == CueFeatures(
        0, 1, 1, "ordinal", "ordinal", "pop", 2, 3, "request", "changeover"
    )
    segments.open(0, "conjunctive")
    segments.interrupt()
    segments.interrupt()
    assert segments.features(1, 0, 0, "pupil_question")[:6] == (
        1,
        2,
        0,
        "none",
        "none",
        "pupil_pop",
    )


def test_a_tree_is_written_as_it_is_read(tmp_path):
    tree = Split("place", 0, ORDINALS, Split("d_trans", "pop", JOINING, ORDINALS))
    (tmp_path / "tree.yaml").write_text("\n".join(tree_lines(tree)))
    assert load_cue_tree(tmp_path / "tree.yaml") == tree


def test_weights_multiply_the_counts(tmp_path):
    (tmp_path / "tree.yaml").write_text("weights: {ordinal: 3}\ntree: {ordinal: 2, changeover: 5}")
    assert load_cue_tree(tmp_path / "tree.yaml") == Leaf({"ordinal": 6, "changeover": 5})


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("plaec <= 1", "did you mean 'place'"),
        ("place is 1", "place <= NUMBER"),
        ("ps_cue", "VALUE"),
    ],
)
def test_a_bad_tree_is_refused(tmp_path, test, cause):
    (tmp_path / "tree.yaml").write_text(f"tree:\n  if: {test}\n  then: {{}}\n  else: {{}}")
    with pytest.raises(InputError, match=f"tree.yaml:2: .*{cause}"):
        load_cue_tree(tmp_path / "tree.yaml")


def test_a_step_keeps_its_own_capitals_and_end():
    tasks = (Task("a", say="CO2 must be low!"), *STEPS)
    assert Guide(tasks, ORDINALS, SETTINGS).advance()[0].text == "First, CO2 must be low!"


@pytest.mark.parametrize(
    ("typed", "status", "last"),
    [
        (b"ok\nsay again\ndone\nok\r\nok\n", 0, "That was the last step."),
        (b"ok\nstop\n", 1, "Stopping the steps."),
        (b"\xff\n", 1, "find the gas valve"),
    ],
)
def test_the_command(monkeypatch, capsys, typed, status, last):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    assert main(["guide", "tunnel", "isolate gas"]) == status
    assert last in capsys.readouterr().out.splitlines()[-1]


def test_the_command_suggests_a_task(capsys):
    assert main(["guide", "tunnel", "isolate gaz"]) == 2
    assert "did you mean 'isolate gas'" in capsys.readouterr().err
