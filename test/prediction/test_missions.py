import pytest

from support.talk import about, after
from thematic_ros import Predictor, load_mission
from thematic_ros.dialogue import mentioned_place, progress_of

MISSION = """
places:
  - {name: portal, next_to: [bay], entities: [lamp]}
  - {name: bay, entities: [barrel]}
  - {name: shaft, entities: [ladder]}
tasks:
  - {name: isolate gas, at: portal, steps: [find valve, {name: close valve, entities: [wrench]}]}
  - {name: count cars, at: bay}
  - {name: climb up, at: shaft}
"""
ORDER, DONE = ("instruction",), ("completion",)


@pytest.fixture
def predictor(tmp_path):
    (tmp_path / "mission.yaml").write_text(MISSION)
    return Predictor(mission=load_mission(tmp_path / "mission.yaml"))


def guesses(prediction):
    return {c.theme.name: c.probability for c in prediction.candidates if c.change == "shift_new"}


def test_the_next_open_step_is_named_before_it_is_said(predictor):
    prediction = after(predictor, about("find valve", acts=ORDER), about("find valve", acts=DONE))
    assert next(iter(guesses(prediction))) == "close valve"
    assert max(guesses(prediction).values()) < prediction.new_theme


def test_progress_follows_work_done_out_of_order(predictor):
    after(predictor, about("close valve", acts=DONE), about("count cars", acts=DONE))
    progress = progress_of(predictor.mission, predictor.history_of())
    assert [task.name for task in progress.upcoming] == ["climb up", "find valve"]
    assert [task.name for task in progress.under_way] == ["isolate gas"]
    predictor.hear(about("find valve", acts=DONE))
    assert "isolate gas" in progress_of(predictor.mission, predictor.history_of()).done


def test_the_place_topic_raises_what_is_here_above_what_is_next_door(predictor):
    predictor.hear(about("radio"))
    (at_portal,), (at_bay,) = predictor.place("portal"), predictor.place("Bay")
    assert guesses(at_portal)["lamp"] > guesses(at_portal)["barrel"]
    assert guesses(at_bay)["barrel"] > guesses(at_bay)["lamp"]
    assert "ladder" not in guesses(at_bay)
    assert (at_bay.revision, predictor.place("Bay")) == (2, [])


def test_a_mention_gives_the_place_unless_it_is_a_question(predictor):
    after(predictor, about("shaft"), about("bay", acts=("question",)))
    assert mentioned_place(predictor.mission, predictor.history_of()).name == "shaft"
    assert "ladder" in guesses(predictor.standing())


def test_an_order_that_was_carried_out_is_guessed_again_under_a_new_id():
    prediction = after(Predictor(), about("send photo", acts=ORDER), about("send photo", acts=DONE))
    listed = {(c.theme.id, c.change) for c in prediction.candidates}
    assert listed == {("", "continuation"), ("2", "shift_new")}
