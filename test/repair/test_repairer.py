from dataclasses import replace
from itertools import islice, product

import pytest

from support.clarifying import Talk, without_commands
from thematic_ros import Theme, Utterance
from thematic_ros.dialogue import NO_MISSION, Entity, Mission
from thematic_ros.repair import Repairer
from thematic_ros.repair import Talk as DialogueTalk

PLAIN_ORDERS = """
    go to bay one. where is the victim. go forward fifteen metres. pick up the wrench.
    weld the seam. lift the pallet. tighten the bolt. scan the barcode. dive to twenty metres.
    pan left. close the gripper. go to waypoint four. call the nurse. patrol the fence.
    turn left ninety degrees. take the sample to the lab. move forward three feet. mow the lawn.
    bring the stretcher to ward five. go to aisle seven. look behind the sofa. do not open the hatch
"""


@pytest.mark.parametrize(
    "mission", [NO_MISSION, without_commands("tunnel")], ids=["no mission", "tunnel"]
)
@pytest.mark.parametrize("afresh", [True, False])
def test_plain_orders_of_any_domain_pass_unasked_and_unchanged(mission, afresh):
    talk = Talk(None, mission=mission)
    for order in map(str.strip, PLAIN_ORDERS.split(".")):
        assert talk.says(order) == [("accepted", order)]
        if afresh:
            talk.interpreter.reset()


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("turn write", "turn right"),
        ("Turn write 90 degrees.", "Turn right 90 degrees."),
        ("TURN WRITE", "TURN RIGHT"),
        ("move forward to feet", "move forward two feet"),
        ("move forward for feet", "move forward four feet"),
        ("go to bay to", "go to bay two"),
        ("read the pressure gage", "read the pressure gauge"),
    ],
)
def test_a_mistake_is_mended_and_all_else_stays_as_written(heard, meant):
    assert Talk(None).says(heard) == [("accepted", meant)]


def test_a_rival_keeps_the_speakers_spelling():
    found = Repairer().readings(Utterance("go forward fifteen metres", confidence=0.3))
    assert "go forward fifty metres" in [each.text for each in found.readings]
    assert not any("meters" in each.text for each in found.readings)


def test_a_new_word_is_doubted_only_in_routine_talk():
    repairer, talk, strange = Repairer(), DialogueTalk(), Utterance("move forward three fleet")
    routine = ["take a picture", "turn left 45 degrees", "move forward 5 feet", "turn write"]
    before = repairer.readings(Utterance("take a pigeon")).readings[0]
    for text in routine * 4:
        repairer.add_turn(talk, Utterance(text), is_sure=False, recognised=text)
    after = next(
        r
        for r in repairer.readings(Utterance("take a pigeon"), talk).readings
        if r.text == before.text
    )
    assert after.probability < 0.5 < before.probability
    assert repairer.readings(strange, talk).readings[0].text == "move forward three feet"


@pytest.mark.parametrize(
    "text",
    [
        ("turn write and go to the door " * 70)[:2000],
        "a" * 2000,
        "1 " * 199,
        "поверни направо",
        "右に曲がって",
        "turn write στροφή",
        "🔥",
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_a_long_turn_or_another_script_is_not_searched(text):
    repairer = Repairer()
    assert repairer.search(Utterance(text), DialogueTalk()) is None
    assert [each.text for each in repairer.readings(Utterance(text)).readings] == [text]


def test_an_added_name_that_no_dictionary_has_is_mended():
    talk = Talk(None)
    assert talk.says("go to mister kovalchick") == [("accepted", "go to mister kovalchick")]
    talk.interpreter.reset()
    talk.interpreter.add_theme(Theme("entity", "mister kovalchuk"))
    assert talk.says("go to mister kovalchick") == ["Did you say go to mister kovalchuk?"]
    talk.interpreter.reset()
    talk.interpreter.add_theme(Theme("entity", "Brandelson"))
    assert talk.says("go to brandilson")[-1] == ("accepted", "go to brandelson")
    assert "name in the mission" in talk.understood[-1].changes[0]


def test_doubtful_hearings_add_up_and_a_clear_repeat_wins():
    repairer = Repairer()

    def heard(text, confidence, *others):
        return repairer.readings(Utterance(text, confidence=confidence), alternatives=others)

    def chance(found):
        return next(r.probability for r in found.readings if r.text == "find the crane")

    first, second = heard("find the crane", 0.5), heard("find the drain", 0.4, "find the crane")
    assert chance(repairer.combine(first, second)) > chance(second)
    assert (
        repairer.combine(first, heard("find the drain", 0.98)).readings[0].text == "find the drain"
    )


GERMAN = replace(
    Mission(entities=(Entity("Gasventil"), Entity("Fluchttür"), Entity("Wärmebildkamera"))),
    language="de",
)


def test_german_names_are_mended_and_questions_are_german():
    talk = Talk(None, mission=GERMAN)
    for order in ("Fahr fünfzehn Meter vor", "Wo ist das Fass?", "Öffne die Fluchttür nicht"):
        assert talk.says(order) == [("accepted", order)]
    assert talk.says("Schließ das Gasfentil") == [("accepted", "Schließ das Gasventil")]
    assert talk.says("Schließ das Gas Ventil") == [("accepted", "Schließ das Gas Ventil")]
    assert "Fluchttür" in str(talk.says("Öffne die Fruchttür"))
    talk.interpreter.reset()
    (question,) = talk.mumbles("dreh nach links")
    assert "dreh nach links" in question
    assert "say" not in question
    assert talk.says("ja") == [("confirmed", "dreh nach links")]


@pytest.mark.parametrize(
    "pair",
    [("zwei Meter", "drei Meter"), ("nach links", "nach rechts"), ("ein Feuer", "kein Feuer")],
)
def test_the_guards_hold_in_german(pair):
    assert Repairer(mission=GERMAN).must_ask(*pair)


def test_radio_procedure_is_not_taken_for_routine_talk():
    repairer, talk = Repairer(), DialogueTalk()
    reports = PLAIN_ORDERS.split(".")
    for report in reports:
        for text in ("roger", "UAV", f"UAV {report}"):
            repairer.add_turn(talk, Utterance(text), is_sure=True, recognised=text)
    new = repairer.readings(Utterance("scan the ramp for chemical drums"), talk)
    assert new.best.probability > 0.85


def test_the_prediction_chooses_between_names_that_sound_alike():
    def likeliest_name(spoken_of):
        talk = Talk(None, asks=False)
        talk.says(f"what about the {spoken_of}")
        talk.says("check the gas vowel")
        found = talk.understood[-1].readings
        return next(each.text for each in found.readings if each.text != found.recognised)

    assert likeliest_name("shutoff") == "check the gas valve"
    assert likeliest_name("methane") == "check the gas level"


@pytest.mark.parametrize("others", [0, 300])
@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("the fuse books", "fuse box"),
        ("the water bank", "water tank"),
        ("the rid knife", "red knife"),
    ],
)
def test_a_misheard_name_is_found_in_a_mission_of_any_size(heard, name, others):
    crowd = ("".join(letters) for letters in product("bdfgklmnprstvwz", "aeiou", "kmpt"))
    names = (name, *(f"{word} crate" for word in islice(crowd, others)))
    repairer = Repairer(mission=Mission(entities=tuple(map(Entity, names))))
    assert repairer.readings(Utterance(f"check {heard}")).readings[0].text == f"check the {name}"
