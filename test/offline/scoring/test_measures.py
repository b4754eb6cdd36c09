import pytest

from support.talk import about, dialogue_of, theme
from thematic_ros import Candidate, Dialogue, Prediction, load_source
from thematic_ros.dialogue import outcomes_of
from thematic_ros.offline.learning.folds import folds
from thematic_ros.offline.scoring import (
    MEASURES,
    centering,
    estimate,
    estimate_of,
    focus_stack,
    likeliest_change,
    paired,
    recency,
    scored_turns,
)
from thematic_ros.offline.scoring.measures import totals_of
from thematic_ros.research.protocols.station_missions import mission_from


def figures(totals):
    return {name: estimate([t[name] for t in totals], m).value for name, m in MEASURES.items()}


@pytest.mark.parametrize("turns", [1, 3, 40])
def test_no_interval_is_without_width_however_alike_the_turns(turns):
    said, again = about("pump"), Candidate(theme("pump"), "continuation", 0.7)
    prediction = Prediction(said, candidates=(again,), new_theme=0)
    counts = totals_of([*scored_turns([prediction], outcomes_of([said, said]))])
    for name in MEASURES:
        found = estimate_of([counts[name]] * turns, name)
        assert found.high - found.low > 0.5 / turns**0.5, name


def test_each_measure_on_a_case_worked_out_by_hand():
    outcomes = outcomes_of(dialogue_of("a", "a", "b", "a").utterances)
    a, b = theme("a"), theme("b")

    def said(new, *candidates):
        return Prediction(about("a"), 0, 0, False, None, candidates, new, 0.6, 0.1, 0.3)

    predictions = [
        said(0.2, Candidate(a, "continuation", 0.8)),  # right
        said(0.82, Candidate(a, "continuation", 0.8), Candidate(b, "shift_new", 0.1)),  # right
        said(0.2, Candidate(b, "continuation", 0.5), Candidate(a, "shift_old", 0.3)),  # wrong
    ]
    assert figures(
        [totals_of([*scored_turns(predictions, outcomes, robot_turns={3})])]
    ) == pytest.approx(
        {
            "top-1": 2 / 3,
            "known@3": 1,
            "change": 1 / 3,
            "continuation F1": 0.5,
            "shift_old F1": 0,
            "shift_new F1": 0,
            "ECE": (0.2 + 0.18 + 0.5) / 3,
            "thesis F1": 2 * 0.5 * (2 / 3) / (0.5 + 2 / 3),
            "change, people's turns": 1 / 2,
            "change, robot's turns": 0,
            "named@3": 1,
            "80% sure": 2 / 3,
            "right when 80% sure": 1,
        }
    )


def test_recency_gives_the_designs_figures_on_apollo():
    totals = [
        totals_of([*scored_turns(recency(d.utterances), outcomes_of(d.utterances))])
        for d in load_source("apollo17")
    ]
    ours = [figures(totals)[name] for name in ("top-1", "known@3", "change")]
    assert ours == pytest.approx([0.433, 0.779, 0.472], abs=0.0005)


def test_centering_prefers_the_theme_that_was_carried_over():
    *_, last = centering([about("a"), about("b", "a")])
    assert last.candidates[0].theme.name == "a"


def test_the_focus_stack_falls_back_to_the_open_space_beneath():
    closing = ("acknowledgement",)
    spoken = [about("a"), about("b"), about("b", acts=closing), about("a", acts=closing)]
    changes = [likeliest_change(prediction) for prediction in focus_stack(spoken)]
    assert changes == ["continuation", "continuation", "shift_old", "shift_new"]


def test_a_paired_interval_sees_a_small_steady_lead_that_separate_ones_miss():
    theirs = [(hits, 100) for hits in (20, 40, 60, 80, 50)]
    ours = [(hits + 1, tries) for hits, tries in theirs]
    assert estimate(ours).low < estimate(theirs).value
    assert paired(ours, theirs) == pytest.approx((0.01, 0.01, 0.01))


def test_folds_keep_a_group_on_one_side_and_test_each_dialogue_once():
    splits = folds(load_source("apollo17"))
    assert sorted(len(fold.test) for fold in splits) == [1] * 5 + [2] * 2
    for train, test in splits:
        assert len(train) + len(test) == 9
        assert {d.group for d in train}.isdisjoint(d.group for d in test)


def test_a_mission_lists_what_several_dialogues_share_in_its_usual_order():
    one = Dialogue("one", (about("take core", "tube"), about("stow bag"), about("rock")))
    two = Dialogue("two", (about("take core"), about("tube"), about("stow bag")))
    mission = mission_from([one, two])
    assert [(t.name, t.entities) for t in mission.tasks] == [
        ("take core", ("tube",)),
        ("stow bag", ()),
    ]
    assert [entity.name for entity in mission.entities] == ["tube"]
