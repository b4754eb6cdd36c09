import pytest

from support.clarifying import CLEAR, Talk

ASKED = "Did you say evacuate?"


@pytest.fixture(params=[(CLEAR, True), (None, True), (None, False)], ids=str)
def talk(request):
    """An operator who has just been asked about a call for help."""
    clear, repair = request.param
    talk = Talk(clear, repair=repair)
    assert talk.mumbles("evaluate") == [ASKED]
    return talk


@pytest.mark.parametrize(
    "reply",
    [
        "yes",
        "Yes, no problem",
        "affirmative, over",
        "Evacuate!",
        "yeah evacuate",
        "I said evacuate",
    ],
)
def test_a_firm_yes_or_the_word_confirms(talk, reply):
    ((status, text),) = talk.says(reply)
    assert (status, text.lower().strip("!")) == ("confirmed", "evacuate")
    assert talk.spoken[-1] == "Confirmed, evacuate."
    assert talk.says("Confirmed, evacuate.") == []  # heard back


@pytest.mark.parametrize(
    "reply",
    [
        *("no", "negative", "No, don't evacuate", "No need to evacuate", "do not evacuate"),
        *("I didn't say evacuate", "I never said evacuate", "no no no", "That's not correct"),
        *("nobody said evacuate", "we are not going to evacuate", "there's no need to evacuate"),
    ],
)
def test_a_denial_rules_it_out(talk, reply):
    assert talk.says(reply) == ["Say again?"]
    talk.says("yes")
    talk.waits_it_out()
    assert [(each.status, each.calls) for each in talk.understood] == [("unsettled", ())]


@pytest.mark.parametrize(
    "reply",
    [
        *("I don't know", "Not sure", "no idea", "I don't think so", "okay", "maybe evacuate"),
        *("Evacuate?", "should we evacuate", "why would I say evacuate?", "yes, no", "what?"),
        *("I don't know if we should evacuate", "yes, but", "I can't hear you", "no problem"),
    ],
)
def test_anything_less_leaves_it_open(talk, reply):
    assert talk.says(reply) == [ASKED]
    talk.waits_it_out()
    assert [(each.status, each.calls) for each in talk.understood] == [("unsettled", ("evacuate",))]
    assert talk.spoken[-1] == "I may have heard evacuate, but could not confirm it."


@pytest.mark.parametrize(
    "turn", ["None of us can breathe", "no one is answering", "nobody is in the red car"]
)
def test_a_turn_of_its_own_neither_confirms_nor_denies(talk, turn):
    talk.says(turn)
    assert talk.says("yes")[0] == ("confirmed", "evacuate")
    talk.waits_it_out()
    assert turn in [each.recognised for each in talk.understood]


@pytest.mark.parametrize("reply", ["Not evacuate, stop!", "Yes, stop", "no, mayday", "stop"])
def test_another_call_is_accepted_at_once_and_confirms_nothing(talk, reply):
    assert talk.says(reply)[0] == ("accepted", reply)
    talk.waits_it_out()
    assert [each.status for each in talk.understood] == ["accepted", "unsettled"]


@pytest.mark.parametrize(
    "echo", [ASKED, "you say evacuate", "say evacuate", "did you say", "did you say evaluate"]
)
@pytest.mark.parametrize("speaker", ["operator", "medic"])
def test_the_robots_own_voice_changes_nothing(talk, echo, speaker):
    assert talk.says(echo, speaker) == []
    assert talk.says("yes") == [("confirmed", "evacuate")]


def test_a_faint_answer_is_not_taken(talk):
    assert talk.mumbles("yes") == talk.mumbles("evacuate") == [ASKED]
    assert talk.mumbles("no") == [("unsettled", "evaluate")]
    assert talk.understood[0].calls == ("evacuate",)


def test_nobody_else_can_answer(talk):
    assert talk.says("yes", "medic") == [("accepted", "yes")]
    assert talk.says("yes", "") == [("accepted", "yes")]
    assert talk.says("yes", dialogue="other") == [("accepted", "yes")]


def test_a_yes_after_someone_elses_question_may_be_for_them(talk):
    talk.says("Are you at the red car?", "medic", confidence=0.99)
    assert talk.says("yes")[-1] == ASKED
    assert talk.says("yes, I did")[0] == ("confirmed", "evacuate")


def test_only_the_one_asked_extends_the_wait(talk):
    talk.waits(4)
    talk.says("and the", "medic", partial=True)
    assert talk.waits(4) == [ASKED]
    talk.waits(4)
    talk.says("well I", partial=True)
    assert talk.waits(9) == []


def test_endless_partials_do_not_hold_a_question_for_ever(talk):
    for _ in range(45):
        talk.says("and", partial=True)
    assert [each.status for each in talk.understood] == ["unsettled"]


def test_faint_turns_of_several_speakers_each_get_their_turn(talk):
    assert talk.mumbles("turn left", "chief") == talk.mumbles("mayday", "medic") == []
    assert talk.says("no") == ["Did you say mayday?"]
    assert talk.says("yes", "medic")[0] == ("confirmed", "mayday")
    talk.waits_it_out()
    outcomes = {each.speaker: each.status for each in talk.understood}
    assert outcomes == {"medic": "confirmed", "chief": "unsettled", "operator": "unsettled"}


@pytest.mark.parametrize(
    "call",
    [
        *("Mayday! Evacuate bay one! Smoke!", "fire " * 12, "man down " * 6, "*STOP*", "help me"),
        *("stop at the dork", "may day", "I can't breathe"),
    ],
)
@pytest.mark.parametrize("speaker", ["operator", "medic"])
def test_a_clear_call_is_accepted_at_once_and_ends_other_questions(call, speaker):
    talk = Talk(None)
    talk.mumbles("turn left")
    assert [status for status, _ in talk.says(call, speaker)] == ["accepted", "unsettled"]
    assert talk.understood[0].calls
    assert talk.says("yes") == [("accepted", "yes")]


def test_a_faint_order_with_a_call_is_read_back_whole():
    talk = Talk()
    assert talk.mumbles("evacuate bay two") == ["Did you say evacuate bay two?"]
    assert talk.says("do not evacuate bay two") == [("confirmed", "do not evacuate bay two")]
    assert talk.understood[0].calls == ()


def test_the_bare_call_in_answer_is_a_call_and_confirms_no_more():
    talk = Talk()
    talk.mumbles("stop the pump")
    assert talk.says("stop!") == [("accepted", "stop!"), ("unsettled", "stop the pump")]


def test_a_call_gets_through_whoever_it_is_for():
    talk = Talk()
    talk.says("search the red car", to="medic")
    assert talk.mumbles("search the van", to="medic") == [("unsettled", "search the van")]
    talk.says("mayday", to="medic")
    assert talk.mumbles("evacuate", to="medic") == [ASKED]
    assert talk.orders == ["mayday"]


def test_a_reused_id_hides_no_call():
    talk = Talk()
    talk.says("stop", id="1")
    talk.waits(600)
    talk.says("stop", id="1")
    assert talk.orders == ["stop", "stop"]
