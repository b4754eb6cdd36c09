"""Acts and themes of stations on a radio net. The talk is invented."""

import pytest

from support.understanding import hear, names
from thematic_ros.understanding import shipped_weights

CALL = "leader: Air one from team leader, "


@pytest.mark.parametrize("order", ["open the door", "turn left", "fly to the garage"])
def test_a_terse_order_is_an_instruction_about_its_task(order):
    (heard,) = hear(f"{CALL}{order}, over")
    assert heard.acts == ("call", "instruction")
    assert heard.themes[0].kind == "task"


def test_its_read_back_is_not():
    _, reply = hear(f"{CALL}open the door, over", "pilot: Open the door.")
    assert "instruction" not in reply.acts


def test_a_receipt_is_about_all_that_it_answers():
    order, reply = hear(f"{CALL}fly to the green barrel, over", "pilot: Roger.")
    assert len(order.themes) > 1
    assert set(reply.themes) == set(order.themes)


def test_each_wording_of_a_picture_is_one_task():
    heard = hear(f"{CALL}take a photo, over", "pilot: Roger.", "leader: Did you send the picture?")
    assert names(heard[0])[0] == names(heard[2])[0] == "send photo"


def test_weights_that_were_taught_no_net_take_stations_for_peers():
    weights = shipped_weights()._replace(net=None)
    lines = ("leader: is the door open", "pilot: it is locked", "leader: I need you to break it")
    off_net = hear(*lines, weights=weights)
    on_net = hear(f"{CALL}over", "pilot: Go ahead.", *lines, weights=weights)[2:]
    assert all(each.to for each in on_net)
    assert [each.acts for each in on_net] == [each.acts for each in off_net]
    assert weights.for_role("station")[0] == "peer"
