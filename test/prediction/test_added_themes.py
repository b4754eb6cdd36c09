import pytest

from support.talk import about
from thematic_ros import InputError, Predictor, Theme, Utterance
from thematic_ros.dialogue import limits as module
from thematic_ros.snapshot import restore, snapshot

VICTIM = Theme("entity", "Mr Abernathy")


def texts(prediction):
    return [phrase.text.lower() for phrase in prediction.phrases]


def first_theme(predictor, text):
    return predictor.hear(Utterance(text, "leader")).heard.themes[0]


@pytest.mark.parametrize("mission", [None, "collapse"])
@pytest.mark.parametrize("model", ["default", "thesis"])
def test_an_added_theme_is_primed_and_recognised_at_once(mission, model):
    predictor = Predictor(model, mission=mission, max_phrases=25)
    assert "mr abernathy" not in texts(predictor.hear(Utterance("check the boiler", "leader")))
    [revised] = predictor.add_theme(VICTIM)
    assert (revised.turn, revised.revision) == (1, 1)
    assert "mr abernathy" in texts(revised)
    assert first_theme(predictor, "can you see mr abernathy") == VICTIM


def test_it_is_a_named_guess_until_it_is_said():
    predictor = Predictor(mission="collapse")
    predictor.hear(about("battery"))
    [revised] = predictor.add_theme(VICTIM)
    assert VICTIM in [c.theme for c in revised.candidates if c.change == "shift_new"][:2]


def test_a_task_joins_the_checklist_and_a_place_the_map():
    predictor = Predictor(mission="tunnel")
    predictor.add_theme(Theme("task", "drain sump"))
    predictor.add_theme(Theme("Place", " sump\nroom "))
    assert predictor.mission.checklist[-1].name == "drain sump"
    assert predictor.mission.place("Sump Room")
    assert {"drain sump", "sump room"} <= set(texts(predictor.opening()))
    assert first_theme(predictor, "drain the sump") == Theme("task", "drain sump")


def test_it_survives_a_restart_a_reload_and_a_reset():
    first, second = Predictor(mission="tunnel"), Predictor(mission="tunnel")
    first.add_theme(VICTIM)
    restore(second, snapshot(first))
    second.configure(mission="collapse")
    second.reset()
    assert second.mission.name == "collapse"
    assert first_theme(second, "where is mr abernathy") == VICTIM


def test_a_known_name_or_alias_changes_nothing():
    predictor = Predictor(mission="tunnel")
    predictor.hear(about("smoke"))
    predictor.add_theme(VICTIM)
    for name in ("MR. ABERNATHY", "shutoff"):
        assert predictor.add_theme(Theme("entity", name)) == []
    assert predictor.mission.added == (VICTIM,)


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        (Theme("other", "joke"), "kind"),
        (Theme("entity", "?!"), "needs a name"),
        (Theme("entity", "a" * 201), "at most 200"),
        (Theme("entity", "one too many"), "limit of 1"),
    ],
)
def test_an_unusable_theme_is_refused(theme, cause, monkeypatch):
    monkeypatch.setattr(module, "MAX_ADDED_THEMES", 1)
    predictor = Predictor()
    predictor.add_theme(VICTIM)
    with pytest.raises(InputError, match=cause):
        predictor.add_theme(theme)
    assert predictor.mission.added == (VICTIM,)
