from dataclasses import replace

import pytest

from support.clarifying import CLEAR, SETTINGS, Talk
from thematic_ros import Clarification, InputError, Interpreter, Theme, Utterance, load_source
from thematic_ros.dialogue import Mission, Station
from thematic_ros.interpreter import MAX_ASKING
from thematic_ros.offline.report.replay import replayed
from thematic_ros.snapshot import clarifier_snapshot, restore_clarifier


@pytest.fixture(params=[(CLEAR, True), (None, True), (CLEAR, False)], ids=str)
def talk(request):
    return Talk(request.param[0], repair=request.param[1])


def test_it_needs_no_mission_and_repairs_by_default():
    (understood,) = Interpreter().hear(Utterance("turn write", "operator"), now=0.0)
    assert (understood.status, understood.text) == ("accepted", "turn right")
    assert (understood.recognised, understood.speaker) == ("turn write", "operator")
    assert '"write" to "right"' in understood.changes[0]
    assert not hasattr(understood, "kind")
    assert not hasattr(Clarification("", "", "repeat"), "status")


def test_the_repaired_words_reach_the_history():
    talk = Talk(None)
    talk.says("turn write")
    assert talk.interpreter.predictor.history_of().last.utterance.text == "turn right"


def test_without_repair_no_word_changes_unasked_but_nonsense_is_still_doubted():
    talk = Talk(None, repair=False)
    assert talk.says("turn write") == ["Did you say turn right?"]
    assert talk.says("yes") == [("confirmed", "turn right")]
    assert talk.says("search the van") == [("accepted", "search the van")]


@pytest.mark.parametrize(
    "order",
    [
        *("go to bay one", "where is the victim", "go forward fifteen metres", "close the valve"),
        *("don't open the escape door", "Search the white van.", "turn left ninety degrees"),
    ],
)
def test_a_clear_order_is_accepted_as_it_is(talk, order):
    assert talk.says(order) == [("accepted", order)]


@pytest.mark.parametrize(
    ("faint", "clear"),
    [
        ("close the valve", "don't close the valve"),
        ("don't close the valve", "close the valve"),
        ("enter bay two", "do not enter bay two"),
        ("enter bay two", "enter bay three"),
        ("go forward fifty metres", "go forward fifteen metres"),
        ("turn left", "turn right"),
        ("open the fan panel", "never open the fan panel"),
        ("search the red car", "search the red car"),
    ],
)
@pytest.mark.parametrize("opening", ["", "I said ", "I repeat, "])
def test_a_clear_restatement_wins_whole(talk, faint, clear, opening):
    talk.mumbles(faint)
    assert talk.says(opening + clear) == [("confirmed", clear)]
    assert talk.spoken[-1] == f"Okay, {clear}."
    (understood,) = talk.understood
    assert (understood.utterance_id, understood.recognised) == ("u1", faint)
    assert talk.interpreter.predictor.history_of().turns[0].utterance.text == clear


def test_a_question_is_about_what_was_heard(talk):
    talk.says("go to bay one")
    assert talk.mumbles("turn left") == ["Did you say turn left?"]
    assert Theme("entity", "bay one") not in talk.events[-1].themes


def test_a_question_names_the_themes_in_its_words(talk):
    talk.mumbles("search the van")
    assert Theme("entity", "white van") in talk.events[-1].themes


@pytest.mark.parametrize(
    ("reply", "caused"),
    [
        ("yes", [("confirmed", "turn left")]),
        ("Roger, over.", [("confirmed", "turn left")]),
        ("yes, left", [("confirmed", "turn left")]),
        ("no, turn right", [("confirmed", "turn right")]),
        ("no, right", ["Did you say turn right?"]),
        ("not left, right", ["Did you say turn right?"]),
        ("right", ["Did you say turn right?"]),
        ("no", ["Say again?"]),
        ("no, not left", ["Say again?"]),
        ("say again", ["Did you say turn left?"]),
        ("turn left?", ["Did you say turn left?"]),
        ("I think so", ["Did you say turn left?"]),
        ("hang on", []),
        ("never mind", [("unsettled", "turn left")]),
        ("search the red car", [("unsettled", "turn left"), ("accepted", "search the red car")]),
    ],
)
def test_replies_to_a_read_back(talk, reply, caused):
    talk.mumbles("turn left")
    assert talk.says(reply) == caused


def test_two_likely_numbers_are_offered_within_the_whole_order():
    talk = Talk()
    heard = [("go forward fifty feet", -1.0), ("go forward fifteen feet", -1.1)]
    (question,) = talk.mumbles("go forward fifty feet", alternatives=heard)
    assert question.replace("fifteen or fifty", "fifty or fifteen") == (
        "Did you say go forward fifty or fifteen feet?"
    )
    assert talk.says("yes")[0] in [f"Did you say {text}?" for text, _ in heard]
    talk.says("never mind")
    talk.mumbles("go forward fifty feet", alternatives=heard)
    assert talk.says("fifteen") == [("confirmed", "go forward fifteen feet")]


def test_a_doubtful_repeat_is_not_confirmed(talk):
    talk.mumbles("go forward fifty metres")
    (question,) = talk.mumbles("go forward fifty metres")
    assert question.startswith("Did you say go forward")
    assert talk.understood == []


@pytest.mark.parametrize("answer", ["close the gas vowel", "I said close the gas vowel"])
def test_with_no_confidence_the_same_mishearing_settles_nothing(answer):
    talk = Talk(None)
    assert talk.says("close the gas vowel") == ["Did you say close the gas valve or level?"]
    assert talk.says(answer) == ["Did you say close the gas vowel?"]
    assert talk.says("no")[0].startswith("Did you say close the gas valve")


@pytest.mark.parametrize(("answer", "word"), [("valve", "valve"), ("the second one", "level")])
def test_other_words_settle_a_choice_at_once(answer, word):
    talk = Talk(None)
    talk.says("close the gas vowel")
    assert talk.says(answer) == [("confirmed", f"close the gas {word}")]


def test_an_unsettled_mishearing_does_not_vouch_for_its_repeat():
    talk = Talk(None)
    talk.says("close the gas vowel")
    talk.says("never mind")
    (question,) = talk.says("close the gas vowel")
    assert question.startswith("Did you say")


@pytest.mark.parametrize("confidence", [0.9, 0.95, 1.0])
def test_a_high_confidence_does_not_vouch_for_a_spelling(confidence):
    assert Talk(confidence).says("turn write") == [("accepted", "turn right")]


def test_a_missing_piece_is_asked_for_and_the_whole_read_back(talk):
    assert talk.says("search the [unk] car") == ["What came after search the?"]
    assert talk.says("silver") == ["Did you say search the silver car?"]
    assert talk.says("yes") == [("confirmed", "search the silver car")]


@pytest.mark.parametrize(("text", "confidence"), [("[unk]", None), ("", 0.1), ("turn the", 0.1)])
def test_speech_that_gave_no_words_draws_a_repeat(talk, text, confidence):
    assert talk.says(text, confidence=confidence) == ["Say again?"]
    assert talk.says("turn left") == [("confirmed", "turn left")]


@pytest.mark.parametrize("text", ["[BLANK_AUDIO]", "Thanks for watching!", "(wind blowing)"])
def test_what_nobody_said_gives_nothing(talk, text):
    assert talk.mumbles(text) == []
    assert sum(talk.interpreter.predictor.dropped.values()) == 1


def test_robots_partials_and_faint_acknowledgements_draw_no_question(talk):
    assert talk.mumbles("turn left", "Robot") == talk.mumbles("turn", partial=True) == []
    assert talk.mumbles("roger that") == [("unsettled", "roger that")]


def test_the_questions_run_out_and_refused_words_are_no_best_guess(talk):
    talk.mumbles("turn left")
    assert talk.says("no") + talk.says("pardon?") == ["Say again?", "Say again?"]
    ((status, text),) = talk.says("what?")
    assert (status, talk.events[-2].kind) == ("unsettled", "gave_up")
    assert text != "turn left"


def test_silence_leaves_a_turn_unsettled_and_a_late_yes_confirms_nothing(talk):
    talk.mumbles("turn left")
    assert talk.waits(10) == []
    assert talk.says("yes") == [("unsettled", "turn left"), ("accepted", "yes")]


def test_a_clock_that_jumps_back_still_ends_a_question(talk):
    talk.now = 1e9
    talk.mumbles("turn left")
    assert talk.waits(-1e9) == []
    assert talk.waits(11) == [("unsettled", "turn left")]


def test_a_correction_from_elsewhere_settles_its_own_speakers_turn_only(talk):
    talk.mumbles("turn left")
    assert talk.says("turn right", "medic", id="u1", correction=True) == []
    assert talk.says("turn right", id="u1", correction=True) == [("accepted", "turn right")]


@pytest.mark.parametrize("markup", ['<break time="9s"/>', "\x1b[2J", "{words}", "&lt;"])
def test_the_robot_says_plain_words_only(talk, markup):
    talk.mumbles(f"search the {markup} van")
    talk.says("yes")
    assert talk.spoken
    assert not set("".join(talk.spoken)) & set("<>{}&\x1b")


def test_open_questions_are_bounded():
    talk = Talk(repair=False)
    for number in range(MAX_ASKING + 1):
        talk.now = 0
        talk.mumbles("[unk]", dialogue=str(number))
    assert [each.dialogue_id for each in talk.understood] == ["0"]
    assert talk.interpreter.waiting == MAX_ASKING


def test_costs_decide():
    dear = replace(SETTINGS, costs=replace(SETTINGS.costs, confirm=9, offer=9))
    assert Talk(settings=dear).mumbles("turn left") == ["Say again?"]
    careful = replace(SETTINGS, costs=replace(SETTINGS.costs, wrong_order=1e6))
    assert Talk(None, settings=careful).says("turn write") == ["Did you say turn right?"]


def test_a_confirmed_pair_raises_its_question_even_after_a_restart():
    talk = Talk()
    talk.mumbles("fetch the ladder")
    assert talk.says("no, fetch the bladder") == [("confirmed", "fetch the bladder")]
    again = Talk(None)
    restore_clarifier(again.interpreter, clarifier_snapshot(talk.interpreter))
    assert again.says("fetch the ladder", "medic") == [("accepted", "fetch the ladder")]
    assert again.says("fetch the ladder")[0].startswith("Did you say fetch the")
    for damaged in ("{", "[]", '{"format": 1}'):
        with pytest.raises(InputError):
            restore_clarifier(again.interpreter, damaged)


@pytest.mark.parametrize(
    ("faint", "meant"), [("top", "stop"), ("help", "kelp"), ("turn left", "turn right")]
)
def test_memory_never_settles_a_call_or_a_direction(faint, meant):
    talk = Talk()
    talk.mumbles(faint)
    talk.says(f"I said {meant}")
    talk.waits_it_out()
    assert talk.mumbles(faint)[0].startswith("Did you say")


def test_a_bad_change_of_settings_changes_nothing():
    talk = Talk()
    with pytest.raises(InputError):
        talk.interpreter.configure(mission="", settings="missing.yaml")
    assert talk.interpreter.mission.name == "tunnel"


def test_a_stored_dialogue_is_seldom_asked_about_unless_it_is_faint():
    (dialogue,) = load_source("tunnel")
    turns = replayed(Talk(repair=False).interpreter, dialogue).accounts
    asked = [turn for turn in turns if turn.questions]
    assert asked
    assert sum((turn.heard.confidence or 1) >= 0.6 for turn in asked) <= 2
    assert all(turn.fate == "unsettled" for turn in asked)
    assert all(bool(turn.outcomes) == (turn.heard.speaker != "robot") for turn in turns)


TEAM = Mission(
    team=(
        Station("robot", ("rover",)),
        Station("leader", ("leader",)),
        Station("medic", ("medic",)),
    )
)


@pytest.mark.parametrize("feed", ["leader", ""])
def test_on_a_radio_net_only_the_message_is_read_back_and_answered(feed):
    talk = Talk(mission=TEAM)
    assert talk.mumbles("Rover from leader, turn left, over.", feed) == ["Did you say turn left?"]
    talk.says("Rover from medic, yes, over.", feed and "medic")
    talk.says("Medic from leader, yes, over.", feed)
    assert talk.says("Rover from leader, no, turn right, over.", feed) == [
        ("confirmed", "Rover from leader, turn right, over.")
    ]
    assert (talk.understood[-1].speaker, talk.understood[-1].addressee) == ("leader", "robot")
    assert talk.spoken[-1] == "Okay, turn right."


def test_orders_for_another_station_draw_no_question_and_reach_no_planner():
    talk = Talk(mission=TEAM)
    assert talk.says("Medic from leader, turn left, over.", "leader")[0][0] == "accepted"
    assert talk.mumbles("Medic from leader, turn right, over.", "leader")[0][0] == "unsettled"
    talk.says("Leader from medic, mayday, over.", "medic")
    assert talk.orders == ["Leader from medic, mayday, over."]


def test_a_no_before_a_doubtful_restatement_rules_out_what_was_read_back():
    talk = Talk(None)
    assert talk.mumbles("open the escape door") == ["Did you say open the escape door?"]
    assert talk.says("no, open the escape drawer") == [("confirmed", "open the escape drawer")]


def test_refused_words_are_not_confirmed_when_the_recogniser_gives_them_again():
    talk = Talk(None)
    (question,) = talk.says("cover the train")
    assert "drain" in question
    talk.says("no")
    talk.says("cover the drain")
    assert talk.orders == []


def test_the_words_around_a_gap_are_not_read_back_as_an_order():
    talk = Talk(None)
    talk.says("look at the [unk]")
    assert talk.says("floor") == ["Did you say look at the floor?"]
    assert talk.says("no") == ["Say again?"]


def test_no_question_is_about_a_spelling():
    talk, both = Talk(None, mission=Mission()), [("find the flour", -1), ("find the flower", -1)]
    assert talk.says("find the flour", alternatives=both)[0][0] == "accepted"
    assert " or " not in talk.mumbles("find the flour", alternatives=both)[0]


def test_a_hurried_turn_is_settled_and_heard_but_not_predicted_from():
    interpreter = Interpreter(repair=False)
    interpreter.hear(Utterance("open the hatch", "operator", confidence=CLEAR), now=0.0)
    order = Utterance("close the valve", "operator", confidence=CLEAR)
    (understood,) = interpreter.hear(order, now=2.0, hurried=True)
    assert (understood.status, understood.text) == ("accepted", "close the valve")
    assert interpreter.predictor.history_of().last.utterance.text == "close the valve"
    assert interpreter.predictor.standing().heard.text == "open the hatch"
