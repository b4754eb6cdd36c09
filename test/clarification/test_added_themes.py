import json

import pytest

from support.clarifying import Talk, without_commands
from thematic_ros import InputError, Theme
from thematic_ros.snapshot import clarifier_snapshot, restore_clarifier

VICTIM = Theme("entity", "Mr Abernathy")


def is_repaired(talk):
    talk.says("find mister abernathie")
    return [order.lower() for order in talk.orders] == ["find mr abernathy"]


def test_an_added_theme_is_repaired_and_recognised_at_once():
    assert not is_repaired(Talk(clear=None))
    talk = Talk(clear=None)
    talk.interpreter.add_theme(VICTIM)
    assert is_repaired(talk)
    assert VICTIM in talk.understood[0].themes


def test_it_survives_a_restart_a_reload_and_a_reset():
    first, second = Talk(), Talk(clear=None)
    first.interpreter.add_theme(VICTIM)
    restore_clarifier(second.interpreter, clarifier_snapshot(first.interpreter))
    second.interpreter.configure(mission=without_commands("collapse"))
    second.interpreter.reset()
    assert is_repaired(second)


def test_an_open_question_outlasts_it():
    talk = Talk()
    talk.mumbles("turn left")
    talk.interpreter.add_theme(VICTIM)
    talk.says("turn left")
    assert talk.orders == ["turn left"]


@pytest.mark.parametrize("added", [7, ["abc"], [["entity", 7, ""]], [["joke", "pump", ""]]])
def test_damaged_themes_in_a_snapshot_change_nothing(added):
    interpreter = Talk().interpreter
    damaged = json.loads(clarifier_snapshot(interpreter)) | {"added_themes": added}
    interpreter.repairer.confirm("ada", "find the hutch", "find the hatch")
    with pytest.raises(InputError, match="added themes"):
        restore_clarifier(interpreter, json.dumps(damaged))
    assert (len(interpreter.repairer.memory), interpreter.mission.added) == (1, ())
