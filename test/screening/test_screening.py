import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.understanding import PLANT
from thematic_ros import Phrase, Predictor, Utterance
from thematic_ros.dialogue import History, Turn
from thematic_ros.language import language_of
from thematic_ros.offline.learning import bare
from thematic_ros.priming.whisper_prompt import whisper_prompt
from thematic_ros.screening import OwnVoice

PRIMED = ["mayday", "get out", "gas valve", "ladder", "bay two", "victim", "yes", "fire door"]
PRIMED += ["close", "left", "the", "pump", "turn", "smoke", "rope", "stairs"]


SCREEN = Predictor(mission=PLANT).settings.screen


def reason(text, *before, start=100.0, end=None):
    history = History()
    for utterance in before:
        history.add(Turn(utterance, by_robot=utterance.speaker == "robot"))
    heard = Utterance(text, "operator", start=start, end=end)
    primed, on_no_net = (
        [Phrase(p, 0.5) for p in PRIMED],
        {"speaker": "operator", "only_calls": False},
    )
    return SCREEN.reason(
        heard, history, primed, now=None, voice=OwnVoice(), voice_time=0.0, **on_no_net
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "empty"),
        (" ... ", "empty"),
        ("[BLANK_AUDIO]", "empty"),
        ("[unk] [unk]", "empty"),
        ("(wind blowing)", "empty"),
        ("\N{EIGHTH NOTE}", "empty"),
        ('{"partial" : "close the"}', "partial"),
        ("Thank you. Thank you. Thank you.", "loop"),
        ("go to the " * 6, "loop"),
        ("so " + "the " * 20, "loop"),
        ("Thanks for watching!", "stock phrase"),
        ("Subtitles by the community", "stock phrase"),
        (", ".join(PRIMED), "prompt echo"),
        (" ".join(PRIMED * 2), "prompt echo"),
        ("Gas valve, ladder, bay two, victim.", "prompt echo"),
        ("rope, victim, smoke, gas valve, pump", "prompt echo"),
        ("Mayday, get out, gas valve, ladder, bay two", "prompt echo"),
        ('{"text" : ""}', "empty"),
        ("the", "stock phrase"),
    ],
)
def test_drops_what_nobody_said(text, expected):
    assert reason(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "ladder",
        "gas valve",
        "Thank you.",
        "no no no no",
        "left left left",
        "zero zero zero zero seven",
        "close the gas valve",
        "turn left close the fire door",
        "Copy, bay two, victim, smoke, ladder, rope.",
        "mayday " * 15,
        "get out " * 8,
        "help " * 12,
        "mayday mayday get out",
        "Mayday, get out, pump, ladder",
        "Mayday! Get out! Bay two! Smoke! Victim!",
        ", ".join(reversed(PRIMED)),
        "fire " * 12,
        "man down " * 6,
        "I cannot breathe " * 6,
        "*STOP*",
        "(Help!)",
        "[MAY DAY]",
        '{"text" : "close the valve"}',
        "Smoke, victim, stairs, mayday, get out",
        "Где лестница?",
    ],
)
def test_keeps_real_speech(text):
    assert reason(text) == ""


def test_keeps_a_read_back_of_primed_words():
    report = Utterance("I see a gas valve, a ladder, and in bay two a victim", "robot", start=90.0)
    assert reason("Gas valve, ladder, bay two, victim.", report) == ""


@pytest.mark.parametrize(
    ("text", "start", "expected"),
    [
        ("copy", 100.0, "repeated"),
        ("Copy.", 100.3, "repeated"),
        ("copy", 110.0, ""),
        ("copy", None, ""),
        ("copy that", 100.3, ""),
    ],
)
def test_a_final_sent_twice_counts_once(text, start, expected):
    assert reason(text, Utterance("copy", "operator", start=100.0), start=start) == expected


@pytest.mark.parametrize(("seconds", "is_dropped"), [(0.0000013, True), (3.2, True), (5.5, False)])
def test_a_resent_message_is_known_though_each_copy_is_stamped_on_arrival(seconds, is_dropped):
    predictor = Predictor()
    for arrival in (100.0000004, 100 + seconds):
        stamp = round(arrival, 6)
        heard = predictor.hear(Utterance("go on", acts=(), start=stamp, end=stamp, id="a"), arrival)
    assert (heard is None) == is_dropped


def test_an_urgent_word_may_be_repeated_at_once():
    assert reason("mayday", Utterance("mayday", "operator", start=100.0), start=100.5) == ""


@pytest.mark.parametrize(
    ("said", "heard", "start", "end", "expected"),
    [
        ("The gas valve is closed.", "the gas valve is closed", 100.1, 102.0, "own voice"),
        ("The gas valve is closed.", "the gas valve is close", 102.8, None, "own voice"),
        ("I am opening the fire door.", "i am opening the fire door", 108.0, None, "own voice"),
        ("The gas valve is closed.", "the gas valve is closed", 102.5, 104.5, ""),
        ("The gas valve is closed.", "the gas valve is closed", 106.0, None, ""),
        ("The gas valve is closed.", "copy the gas valve is closed", 101.0, None, ""),
        ("Do you mean the gas valve?", "the gas valve", 101.0, None, ""),
        ("Bay two.", "bay two", 100.5, None, ""),
        ("I will stop at the door.", "i will stop at the door", 101.0, None, "own voice"),
        ("I will stop at the door.", "no stop at the door", 101.0, None, ""),
        ("Everyone get out of the hall.", "everyone get out of the hall", 100.5, None, ""),
    ],
)
def test_tells_the_robots_voice_from_a_read_back(said, heard, start, end, expected):
    assert reason(heard, Utterance(said, "robot", start=100.0), start=start, end=end) == expected


@pytest.mark.parametrize("mission", [None, "tunnel"])
@pytest.mark.parametrize("stripped", [False, True])
def test_a_theme_cannot_confirm_itself_through_the_prompt(mission, stripped):
    predictor = Predictor(mission=mission)
    standing = predictor.hear(Utterance("Find the gas valve.", "operator"), now=0.0)
    echo = Utterance(whisper_prompt(standing.phrases), "operator")
    for second in range(1, 11):
        assert predictor.hear(bare(echo) if stripped else echo, now=5.0 * second) is None
    assert predictor.hear(Utterance("Thank you. " * 5, "operator"), now=60.0) is None
    assert predictor.hear(Utterance("valve", "operator"), now=65.0).turn == 2
    assert predictor.dropped == {"prompt echo": 10, "loop": 1}


@given(
    st.text(max_size=60),
    st.sampled_from(language_of("en").stock.calls_for_help),
    st.integers(1, 12),
)
def test_a_call_for_help_is_never_lost_in_noise(noise, call, times):
    assert reason(f"{noise} {call} " * times) == ""


@pytest.fixture(scope="module", params=[50, 200])
def priming_predictor(request):
    return Predictor(mission="tunnel", max_phrases=request.param)


@given(data=st.data())
def test_a_shout_made_of_primed_phrases_is_heard(priming_predictor, data):
    predictor = priming_predictor
    predictor.reset()
    standing = predictor.hear(Utterance("Go to bay one, there is smoke.", "operator"), now=0.0)
    more = data.draw(st.lists(st.sampled_from(standing.phrases), min_size=1, max_size=2))
    shout = "! ".join(["Mayday", "Evacuate", *(phrase.text for phrase in more)])
    assert predictor.hear(Utterance(shout, "medic"), now=5.0)
