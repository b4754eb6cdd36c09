import pytest

from support.understanding import GREETING, hear

ORDER = "operator: Open the hatch."
STYLES = pytest.mark.parametrize("stripped", [False, True], ids=["written", "bare"])


@STYLES
@pytest.mark.parametrize(
    ("lines", "act"),
    [
        (["operator: Where is the ladder?"], "question"),
        (["operator: Is the stairwell clear?"], "question"),
        (["operator: How many people do you see?"], "question"),
        ([ORDER, "robot: Which hatch do you mean?"], "question"),
        ([ORDER, "robot: Say again?"], "question"),
        (["operator: Is the hatch open?", "robot: No."], "answer"),
        (["operator: How hot is it?", "robot: Sixty degrees."], "answer"),
        ([ORDER, "robot: Which hatch?", "operator: The one on the left."], "answer"),
        ([ORDER, "robot: Okay."], "acknowledgement"),
        ([ORDER, "robot: Opening the hatch."], "acknowledgement"),
        (["robot: There is water on the floor.", "operator: Copy that."], "acknowledgement"),
        ([ORDER], "instruction"),
        (["operator: Winch the trailer out."], "instruction"),
        (["operator: I need you to check the basement."], "instruction"),
        ([ORDER, "robot: Done."], "completion"),
        ([ORDER, "robot: The hatch is open."], "completion"),
        ([ORDER, "robot: Opening the hatch.", "robot: I have opened the hatch."], "completion"),
        ([ORDER, "robot: I can't reach the handle."], "problem"),
        ([ORDER, "robot: The hatch is jammed."], "problem"),
        ([ORDER, "robot: Stand by."], "hold"),
        (["operator: Hold on a moment."], "hold"),
    ],
)
def test_finds_the_act(lines, act, stripped):
    assert act in hear(*GREETING, *lines, stripped=stripped)[-1].acts


@STYLES
@pytest.mark.parametrize(
    ("lines", "act"),
    [
        ([ORDER, "robot: The hatch is not open."], "completion"),
        ([ORDER, "robot: I will tell you when it is done."], "completion"),
        ([ORDER, "robot: The hatch is open."], "question"),
        ([ORDER, "robot: Done.", "operator: Well done."], "instruction"),
        (["operator: The crew is on the second floor."], "instruction"),
        (["operator: Where is the ladder?"], "instruction"),
        ([ORDER, "robot: Yes, opening it."], "answer"),
        (["operator: Check the pump.", "robot: Checking the pump."], "hold"),
    ],
)
def test_does_not_imagine_an_act(lines, act, stripped):
    assert act not in hear(*GREETING, *lines, stripped=stripped)[-1].acts


def test_the_turn_before_tells_an_answer_from_an_acknowledgement():
    assert "answer" in hear("ann: Do you have the rope?", "bo: Yes.")[-1].acts
    assert hear("ann: I have the rope.", "bo: Yes.")[-1].acts == ("acknowledgement",)


def test_a_person_can_complete_another_persons_order():
    assert "completion" in hear("ann: Close the gate.", "bo: The gate is closed.")[-1].acts


@pytest.mark.parametrize("text", ["Где лестница?", "梯子在哪里\N{FULLWIDTH QUESTION MARK}"])
def test_a_question_mark_counts_in_any_script(text):
    assert "question" in hear(f"ann: {text}")[0].acts
