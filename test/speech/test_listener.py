"""The listener's choices, on a recogniser whose scores each test sets."""

import math
import random
from dataclasses import replace

import pytest

from support.scripted_sound import UNHEARD, Scripted
from thematic_ros import (
    Clarification,
    InputError,
    Interpreter,
    Phrase,
    Prediction,
    Theme,
    Utterance,
)
from thematic_ros.dialogue import Entity, Mission
from thematic_ros.repair import TEAM, DomainModel, NgramCounts, Repairer, load_language_model
from thematic_ros.speech.choice import Heard
from thematic_ros.speech.listener import Listener


def listener_with(*names, **options):
    mission = Mission(entities=tuple(map(Entity, names)))
    return Listener(Repairer(mission=mission), lambda text: tuple(text.encode()[::4]), **options)


def say(listener, text, confidence, turn="1", rivals=()):
    listed = tuple((each, -1.0) for each in (text, *rivals))
    listener.sent(Utterance(text, "operator", id=turn), Heard(text, confidence, listed, True))


def prompt_now(listener):
    sound = Scripted({"Okay.": -1})
    listener.hear(sound, "operator")
    return sound.prompts[-1].lower()


def gain_of(listener, text):
    return listener.weigh(Scripted({text: -1}), "operator").evidence[text].gain


def test_the_language_model_chooses_between_texts_that_sound_alike():
    sound = Scripted({"Close the glass valve.": -2.0, "Close the gas valve.": -2.5})
    heard = listener_with("gas valve").hear(sound)
    assert (heard.text, heard.calibrated) == ("Close the gas valve.", True)
    assert heard.alternatives[0] == (heard.text, math.log(heard.confidence))


def test_a_language_with_no_word_lists_is_not_drawn_towards_english():
    sound = Scripted({"Tournez à gauche.": -2.0, "Turn a gauge.": -3.0})
    heard = listener_with("vanne", prompt_only=True).hear(sound)
    assert (heard.text, heard.calibrated) == ("Tournez à gauche.", False)
    assert sound.prompts == ["", "Vanne."]


def test_a_text_gains_nothing_by_stopping_early():
    whole, cut = "I don't know whether that is what we want.", "I don't know whether"
    assert listener_with().hear(Scripted({whole: -5.0}, {cut: -9.0})).text == whole


def test_a_budget_of_zero_uses_no_context_at_all():
    sound = Scripted({"Close the glass valve.": -2.0, "Close the gas valve.": -2.5})
    heard = listener_with("gas valve", max_tokens=0).hear(sound)
    assert (heard.text, heard.calibrated, sound.prompts) == ("Close the glass valve.", False, [""])
    assert heard.confidence == pytest.approx(math.exp(-2 / 5))
    assert dict(heard.alternatives) == sound.plain


@pytest.mark.parametrize(("score", "text"), [(-3, "turn right"), (UNHEARD, "turn write")])
def test_the_sound_judges_a_reading_of_the_repair(score, text):
    sound = Scripted({"turn write": -2.0}, hidden={"turn right": score})
    assert listener_with().hear(sound).text == text


@pytest.mark.parametrize(
    ("plain", "primed"),
    [
        ("Help, over here!", "Valve, over here."),
        ("I can't breathe.", "I can't, valve."),
        ("Turn left 19 degrees.", "Turn left 90 degrees."),
        ("Turn south.", "Turn left."),
        ("Don't move forward.", "Do move forward."),
        ("Move back 7 feet.", "Move back."),
        ("Yeah.", "Turn right."),
        ("Go on.", "Go on, go on, go on, go on, go on."),
        ("There is somebody under the second car.", "Winch."),
        ("Go on then.", "gas valve winch"),
        ("Yes.", "..."),
    ],
)
def test_context_hides_no_call_or_value_and_invents_no_order(plain, primed):
    sound = Scripted({plain: -2.0}, {primed: -0.1, plain: -25.0})
    scored = sound.log_likelihoods
    sound.log_likelihoods = lambda texts, prompt="": [
        -7.0 if text == primed and not prompt else scored([text], prompt)[0] for text in texts
    ]
    assert listener_with("gas valve", "winch").hear(sound).text == plain


@pytest.mark.parametrize(
    ("plain", "primed"),
    [
        ("Open the gas vow.", "Open the gas valve. Open the gas valve."),
        ("Now fetch the wench and wait.", "Now fetch the winch, fetch the winch and wait."),
        ("Use the wench.", "Use the winch, the winch."),
    ],
)
def test_context_does_not_give_an_order_twice(plain, primed):
    sound = Scripted({plain: -3.0}, {primed: -0.1, plain: -25.0})
    assert listener_with("gas valve", "winch").hear(sound).text == plain


@pytest.mark.parametrize(
    ("plain", "primed"),
    [
        ("Fetch the wench, fetch the winch.", "Fetch the winch, fetch the winch."),
        ("Stopsa.", "Stop, stop."),
    ],
)
def test_context_may_mend_words_that_were_said_twice(plain, primed):
    sound = Scripted({plain: -3.0}, {primed: -0.1, plain: -25.0})
    assert listener_with("winch").hear(sound).text == primed


def test_context_mends_a_word_and_leaves_the_number_beside_it():
    plain, primed, both = "Tern left 19 degrees.", "Turn left 90 degrees.", "Turn left 19 degrees."
    heard = listener_with().hear(Scripted({plain: -2}, {primed: -4}, hidden={both: -3}))
    assert heard.text == both


@pytest.mark.parametrize("plain", [{"...": -1.0}, {"you": -0.5}, {"Hm the fur.": -9.0}, {}])
def test_noise_gives_no_text_whatever_is_expected(plain):
    sound = Scripted(plain, {"Gas valve.": -0.1}, no_speech=0.9)
    assert listener_with("gas valve").hear(sound) is None


def test_a_faint_call_for_help_is_not_taken_for_noise():
    assert listener_with().hear(Scripted({"Help.": -5.0}, no_speech=0.9)).text == "Help."


def test_sure_text_flows_back_and_doubtful_text_does_not():
    listener = listener_with()
    listener.follow(Prediction(Utterance(), 1, phrases=(Phrase("hoist", 0.1),)))
    before = gain_of(listener, "Fetch the pantry.")
    say(listener, "Fetch the pantry.", 0.5)
    listener.follow(
        Prediction(Utterance(), 1, phrases=(Phrase("pantry", 0.5), Phrase("hoist", 0.1)))
    )
    assert "pantry" not in prompt_now(listener)
    assert "hoist" in prompt_now(listener)
    assert gain_of(listener, "Fetch the pantry.") == before

    before = gain_of(listener, "Fetch the gantry.")
    listener.hear_other(Utterance("Fetch the gantry.", id="1", confidence=1.0, correction=True))
    assert prompt_now(listener).endswith("fetch the gantry.")
    assert gain_of(listener, "Fetch the gantry.") > before + 3


@pytest.mark.parametrize(
    ("answer", "confidence", "is_learned"),
    [("Yes.", 0.7, True), ("Fetch the pantry.", 0.95, True), ("Fetch the pantry.", 0.7, False)],
)
def test_a_turn_that_only_a_doubtful_repeat_confirmed_stays_out(answer, confidence, is_learned):
    listener = listener_with()
    say(listener, "Fetch the pantry.", 0.5)
    listener.asked(Clarification("", "1", "repeat"))
    say(listener, answer, confidence, turn="2")
    listener.hear_other(Utterance("Fetch the pantry.", id="1", confidence=1.0, correction=True))
    assert ("pantry" in prompt_now(listener)) == is_learned


def test_the_prompt_holds_a_teams_usual_turns_and_at_first_no_shipped_domains():
    said = NgramCounts()
    for text, times in {"lower the winch": 5, "lower the boom": 1, "call u g v two": 3}.items():
        said.add(text.split(), times)
    model = replace(load_language_model(), domains={TEAM: DomainModel("en", said)})
    listener = Listener(Repairer(language_model=model), lambda text: tuple(text.encode()[::4]))
    assert prompt_now(listener) == "call ugv two. lower the winch."
    assert prompt_now(listener_with()) == ""


def test_a_correction_takes_back_what_seemed_sure():
    listener = listener_with()
    say(listener, "Fetch the pantry.", 0.95)
    believed = gain_of(listener, "Fetch the pantry.")
    listener.hear_other(Utterance("Fetch the gantry.", id="1", correction=True))
    assert "pantry" not in prompt_now(listener)
    assert gain_of(listener, "Fetch the pantry.") < believed - 3


@pytest.mark.parametrize(("listed", "speaker"), [("robot", "Robot"), ("Spot", "SPOT")])
def test_a_robot_is_one_to_the_listener_and_the_predictor_in_any_case(listed, speaker):
    listener, turn = listener_with(robot_speakers=[listed]), Utterance("I see the gantry.", speaker)
    before = gain_of(listener, "The gantry.")
    listener.hear_other(turn)
    assert gain_of(listener, "The gantry.") > before + 3
    assert "gantry" not in prompt_now(listener)
    interpreter = Interpreter(robot_speakers=[listed])
    assert interpreter.hear(turn) == []
    assert interpreter.predictor.history_of().last.by_robot


def test_only_this_dialogue_counts_and_a_reset_forgets_it():
    listener = listener_with()
    before = gain_of(listener, "The gantry.")
    listener.hear_other(Utterance("I see the gantry.", "robot", dialogue="other"))
    listener.hear_other(Utterance("I see the gantry.", "medic"))
    assert gain_of(listener, "The gantry.") == before
    listener.hear_other(Utterance("I see the gantry.", "robot"))
    listener.follow(Prediction(Utterance(), 1))
    assert gain_of(listener, "The gantry.") > before + 3
    listener.follow(Prediction(Utterance(), 0))
    assert gain_of(listener, "The gantry.") == before


def test_an_open_question_makes_its_answers_likelier_and_has_both_readings_scored():
    listener, readings = listener_with(), ["Go to bay nine.", "Go to bay five."]
    say(listener, readings[0], 0.5, rivals=readings[1:])
    before = {text: gain_of(listener, text) for text in ("Negative.", "Five.", *readings)}
    listener.asked(Clarification("", "1", "offer"))
    assert gain_of(listener, "Negative.") > before["Negative."]
    assert gain_of(listener, "Five.") > before["Five."] + 1
    lead = gain_of(listener, readings[0]) - gain_of(listener, readings[1])
    assert lead == pytest.approx(before[readings[0]] - before[readings[1]], abs=1)
    repeat = Scripted({"Go to bay fine.": -3}, hidden=dict.fromkeys(readings, -4))
    assert set(readings) <= set(listener.weigh(repeat).evidence)

    say(listener, "Did you say go to bay nine?", 0.99, turn="2")  # the robot's echo
    listener.asked(Clarification("", "1", "gave_up"))
    assert gain_of(listener, "Five.") == before["Five."]
    assert "nine" not in prompt_now(listener)


def test_the_ways_to_say_yes_do_not_share_out_an_answers_confidence():
    listener = listener_with()
    listener.asked(Clarification("", "1", "confirm"))
    assert listener.hear(Scripted({"Yes.": -1.2, "Yep.": -1.3})).confidence > 0.9
    assert listener.hear(Scripted({"Yes.": -1.2, "No.": -1.3})).confidence < 0.9


def test_an_added_theme_is_listened_for():
    listener = listener_with()
    listener.add_theme(Theme("entity", "Kathryn"))
    assert "kathryn" in prompt_now(listener)
    with pytest.raises(InputError):
        listener.add_theme(Theme("entity", ""))


def test_the_clarifier_takes_the_listeners_chances_as_they_are():
    """The language model prefers the rival, and the listener has already allowed for that."""
    chances = {"turn write": 0.3, "turn right": 0.2}
    listed = [(text, math.log(chance)) for text, chance in chances.items()]
    turn, repairer = Utterance("turn write", "operator", confidence=0.3), Interpreter().repairer
    readings = repairer.readings(turn, alternatives=listed, calibrated=True).readings
    assert {each.text: each.probability for each in readings} == pytest.approx(chances)
    assert repairer.readings(turn, alternatives=listed).readings[0].text == "turn right"


def test_any_scores_give_a_list_of_chances_with_the_text_first():
    draw, listener = random.Random(0), listener_with("gas valve")
    words = [
        "turn",
        "left",
        "right",
        "5",
        "fifteen",
        "don't",
        "stop",
        "the",
        "gas",
        "valve,",
        "über",
        "no.",
        "3.5",
        "-",
    ]

    def texts():
        made = (" ".join(draw.choices(words, k=draw.randint(1, 5))) for _ in range(3))
        return {f"Go {text}": -draw.uniform(0, 12) for text in made}

    for _ in range(40):
        sound = Scripted(texts(), texts())
        heard = listener.hear(sound)
        chances = [math.exp(score) for _, score in heard.alternatives]
        assert heard.alternatives[0][0] == heard.text
        assert chances == sorted(chances, reverse=True)
        assert 0 < sum(chances) <= 1 + 1e-9
