import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_ros import Candidate, Phrase, Theme, Utterance, load_source
from thematic_ros.dialogue import NO_MISSION, Entity, History, Mission, Place, Task, Turn
from thematic_ros.language import written_words
from thematic_ros.priming import Phrasebook
from thematic_ros.repair import TEAM, DomainModel, NgramCounts, load_language_model

VALVE, LADDER = Theme("entity", "gas valve"), Theme("entity", "ladder")
MISSION = Mission(
    always_listen_for=("mayday", "get out"),
    entities=(Entity("gas valve", ("shutoff",)), Entity("LRV")),
    places=(Place("east portal", next_to=("bay one",), entities=("winch",)), Place("bay one")),
    tasks=(Task("isolate gas", entities=("spanner",)), Task("start fans")),
)


def history_of(*lines):
    history = History()
    for text, *themes in lines:
        history.add(Turn(Utterance(text, "operator", tuple(themes) or None, ())))
    return history


def weights_of(history, *chances, mission=NO_MISSION, limit=50, change="continuation", model=None):
    candidates = [Candidate(theme, change, probability) for theme, probability in chances]
    return dict(Phrasebook(language_model=model).phrases(candidates, 0.3, history, mission, limit))


TALK = [("the gas valve is hissing", VALVE), ("that ladder looks rusty", LADDER), ("okay", LADDER)]


def test_a_likelier_theme_lifts_its_name():
    on_valve = weights_of(history_of(*TALK), (VALVE, 0.9), (LADDER, 0.05), limit=200)
    on_ladder = weights_of(history_of(*TALK), (LADDER, 0.9), (VALVE, 0.05), limit=200)
    assert on_valve["gas valve"] > on_ladder["gas valve"]
    assert on_ladder["ladder"] > on_valve["ladder"]


def test_a_word_fades_as_the_talk_moves_on():
    fresh = history_of(("find the stretcher",))
    stale = history_of(("find the stretcher",), *[("the smoke is thick",)] * 20)
    assert weights_of(fresh)["stretcher"] > 2 * weights_of(stale, limit=500)["stretcher"]


def test_with_labels_only_the_phrases_are_the_names_in_order():
    weights = weights_of(history_of(("", VALVE), ("", LADDER)), (LADDER, 0.6), (VALVE, 0.2))
    assert list(weights) == ["ladder", "gas valve"]


def test_other_and_nameless_themes_are_never_phrases():
    hidden = [Theme("other", "static burst"), Theme("task", "", "7"), Theme("entity", "?!")]
    weights = weights_of(history_of(("say again", *hidden)), *((theme, 0.9) for theme in hidden))
    assert weights
    assert all(map(written_words, weights))
    assert not {"static", "burst"} & {word for text in weights for word in written_words(text)}


@pytest.mark.parametrize("limit", [0, 1, 3, 50])
@pytest.mark.parametrize("lines", [[], [("mayday, the gas valve", VALVE)]])
def test_always_listen_for_survives_any_limit(limit, lines):
    phrases = Phrasebook().phrases([], 1.0, history_of(*lines), MISSION, limit)
    assert phrases[:2] == (Phrase("mayday", 1.0), Phrase("get out", 1.0))
    assert len(phrases) <= max(limit, 2)
    assert all(weight < 1 and text != "mayday" for text, weight in phrases[2:])


@pytest.mark.parametrize(
    ("theme", "brought"),
    [
        (VALVE, {"shutoff"}),
        (Theme("entity", "East Portal"), {"winch", "bay one"}),
        (Theme("task", "isolate gas"), {"spanner", "start fans"}),
    ],
)
def test_a_theme_brings_its_aliases_and_surroundings(theme, brought):
    history = history_of(("go on",))
    without = weights_of(history, mission=MISSION, limit=200)
    weights = weights_of(history, (theme, 0.8), mission=MISSION, change="shift_new")
    assert next(text for text in weights if weights[text] < 1) == theme.name
    assert all(weights[text] > without[text] for text in brought)
    assert "LRV" in without


def test_a_likely_theme_is_named_even_if_its_name_is_a_common_word():
    rock = Theme("entity", "rock")
    history = history_of(("lift that rock", rock))
    assert "rock" not in weights_of(history, (rock, 0.1), limit=5)
    assert "rock" in weights_of(history, (rock, 0.6), limit=5)


def test_a_rescue_is_not_primed_with_another_corpus_jargon():
    history = history_of(*((u.text,) for u in load_source("tunnel")[0].utterances[:40]))
    weights = weights_of(history, limit=200)
    assert not {"gnomon", "crater", "transporter", "boulder"} & weights.keys()
    assert not {"the", "is", "okay", "it's"} & weights.keys()
    assert len(weights) == 200


def test_talk_like_a_corpus_gets_that_corpus_words():
    history = history_of(("pass the gnomon and the rake",), ("that crater has vesicular gabbro",))
    assert "boulder" in weights_of(history, limit=200)


def with_team(language, *sentences):
    ngrams, shipped = NgramCounts(), load_language_model()
    for sentence in sentences:
        ngrams.add(sentence.split())
    return replace(shipped, domains={**shipped.domains, TEAM: DomainModel(language, ngrams)})


def test_a_teams_own_words_are_expected_before_anyone_says_them():
    model = with_team("en", "lower the winch", "clip the carabiner to the winch")
    history = history_of(("are you ready",))
    assert "carabiner" not in weights_of(history, limit=200)
    assert "carabiner" in weights_of(history, model=model)


def test_german_talk_gets_only_german_words():
    history, mission = history_of(("Hol die Trage aus dem Keller",)), Mission(language="de")
    assert weights_of(history, mission=mission).keys() == {"hol", "Trage", "Keller"}
    weights = weights_of(history, mission=mission, model=with_team("de", "die winde ist frei"))
    assert weights.keys() == {"hol", "Trage", "Keller", "winde", "frei"}


def test_words_and_names_keep_the_capitals_that_the_dialogue_gave_them():
    history = history_of(("Bring the SCBA pack to Okafor",), ("CHECK THE HOSE",))
    weights = weights_of(history, (Theme("entity", "scba pack"), 0.5), limit=200)
    assert {"SCBA pack", "Okafor", "bring", "hose"} <= weights.keys()


def test_number_words_are_expected_only_from_a_recogniser_that_writes_them():
    assert "ninety" in weights_of(history_of(("turn left forty five degrees",)))
    assert "ninety" not in weights_of(history_of(("turn left 45 degrees",)))


def test_a_long_dialogue_of_long_turns_gives_only_its_latest_short_words():
    lines = [
        (" ".join(f"w{turn}x{n}" for n in range(150)) + " " + "z" * 500,) for turn in range(120)
    ]
    weights = weights_of(history_of(*lines), limit=1_000)
    assert "w119x149" in weights
    assert len(weights) < 500
    assert max(map(len, weights)) < 50


def test_phrases_need_neither_the_dictionary_nor_the_recognisers_language_model():
    script = (
        "import sys; from thematic_ros import Predictor, Utterance;"
        "assert Predictor().hear(Utterance('open the hatch')).phrases;"
        "print('pocketsphinx' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("False\n", "")


def test_following_a_dialogue_gives_what_reading_it_afresh_does():
    book, history = Phrasebook(), History()
    candidates = [Candidate(VALVE, "shift_old", 0.3)]
    for number, utterance in enumerate(load_source("tunnel")[0].utterances):
        turn = history.add(Turn(utterance, utterance.speaker == "robot"))
        if number % 40 == 39:
            history = history.before(turn.number)
            history.add(Turn(replace(utterance, text="a correction about a zeppelin")))
        followed = book.phrases(candidates, 0.3, history, MISSION, 50)
        if number % 40 == 39:
            fresh = Phrasebook(replace(load_language_model()))  # a copy shares no cache
            restored = History(history.settled, history.heard)
            assert followed == fresh.phrases(candidates, 0.3, restored, MISSION, 50)
    assert number > 120


NAMES = st.sampled_from(["gas valve", "Gas-Valve", "gas", "the", "rock", "", "闸门", "mayday"])
THEMES = st.builds(Theme, st.sampled_from(["entity", "task", "other"]), NAMES)


@given(
    st.lists(st.tuples(st.text(max_size=30) | NAMES, THEMES), max_size=6),
    st.lists(st.builds(Candidate, THEMES, st.just("shift_new"), st.floats(0, 1)), max_size=25),
    st.sampled_from([NO_MISSION, MISSION]),
    st.integers(2, 80),
)
def test_phrases_are_distinct_sorted_and_within_the_limit(lines, candidates, mission, limit):
    phrases = Phrasebook().phrases(candidates, 0.5, history_of(*lines), mission, limit)
    keys = [tuple(written_words(text)) for text, _ in phrases]
    weights = [weight for _, weight in phrases]
    assert all(keys)
    assert len(set(keys)) == len(keys) <= limit
    assert weights == sorted(weights, reverse=True)
    assert all(0 <= weight <= 1 for weight in weights)
