"""One turn's words to commands, with no dialogue around them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from support.commanding import mission
from thematic_ros import Command
from thematic_ros.commands import catalogue_of, worded


def read(text, name="cellar"):
    return catalogue_of(mission(name)).read(text)


def at_once(text, name="cellar"):
    order = read(text, name)
    return "" if order.is_doubtful else " ".join(map(str, order.commands))


def cases(name, table):
    rows = (line.split("=>") for line in table.strip().splitlines())
    return [(name, text.strip(), wanted.strip()) for text, wanted in rows]


CELLAR = """
    Could you, um, back up about three feet, please?  => drive(back, 0.9144 m)
    50cm straight ahead                               => drive(forward, 0.5 m)
    proceed forward a metre and a half                => drive(forward, 1.5 m)
    move five feet six inches forward                 => drive(forward, 1.6764 m)
    go ahead two metres                               => drive(forward, 2 m)
    go ahead and go straight back two more metres     => drive(back, 2 m)
    do a 45 degree turn to your left                  => turn(left, 45 deg)
    rotate one eighty clockwise                       => turn(right, 180 deg)
    turn left right now                               => turn(left, 90 deg)
    turn right now                                    => turn(right, 90 deg)
    no, turn left                                     => turn(left, 90 deg)
    turn on the lamp                                  => lamp(on)
    lamps off                                         => lamp(off)
    head back to cellar bravo                         => go_to(cellar B)
    go to cellar a                                    => go_to(cellar A)
    go to the D cellar                                => go_to(cellar D)
    go to shaft thirteen                              => go_to(shaft 13)
    inspect the hoist                                 => check(winch)
    Can, you close the steam, valve                   => close(steam valve)
    send me another photo of what you see             => picture()
    turn left ten degrees take a picture              => turn(left, 10 deg) picture()
    first lock the trapdoor, then go to camp          => lock(trapdoor) go_to(camp)
    close the steam valve and the oil valve           => close(steam valve) close(oil valve)
    drive forward two metres and stop                 => drive(forward, 2 m) stop()
    stop moving                                       => stop()
    scratch that                                      => cancel()
"""
DRONE = """
    take off                                          => take_off(5 m)
    climb ten metres                                  => climb(10 m)
    climb to ten metres                               => set_altitude(10 m)
    turn left a quarter turn                          => yaw(left, 1.5708 rad)
    tilt minus 20 degrees pan 10 degrees              => gimbal(10 deg, -20 deg)
    hover one minute thirty seconds                   => hover(90 s)
    speed 20%                                         => speed(20 percent)
    bring the parcel to gate one from the roof        => carry(payload, roof, gate 1)
    bring the beacon to the landing pad               => carry(beacon, landing pad)
    put the red crate on the blue crate               => stack(red crate, blue crate)
    take three photos                                 => burst(3)
    take a picture                                    => burst(1)
    latch the hook                                    => lock()
    What's the battery level?                         => battery()
    cut throttle                                      => stop()
"""
LAGER = """
    Fahren Sie bitte zweieinhalb Meter zurück         => fahren(rückwärts, 2.5 m)
    50 cm nach vorne                                  => fahren(vorwärts, 0.5 m)
    kannst du zum Regal vierzehn fahren?              => hinfahren(Regal 14)
    fahr in die Halle Berta und hup dreimal           => hinfahren(Halle B) hupen(3)
    Gabel zwanzig Zentimeter anheben                  => heben(0.2 m)
    bring die rote Kiste zum Dock                     => bringen(rote Kiste, Ladestation)
    Blinklicht einschalten                            => blinker(an)
    mach das Blinklicht aus                           => blinker(aus)
    Tempo auf fünfzig Prozent                         => tempo(50 percent)
    Befehl zurück                                     => cancel()
"""


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [*cases("cellar", CELLAR), *cases("drone", DRONE), *cases("lager", LAGER)],
)
def test_an_order_is_read_as_people_give_it(name, text, wanted):
    assert at_once(text, name) == wanted


NO_COMMAND = {
    "cellar": """
        don't close the trapdoor; never go to camp; close the trapdoor when I tell you
        drive forward two metres slowly; if it is clear, turn left; turn left twice
        take a picture before you turn left; take a picture but first turn left; turn to my left
        drive forward two or three metres; drive forward for ten seconds; turn left to 90 degrees
        unlock the trapdoor; go from camp to the pump room; go past camp; go away from camp
        check the winch next to the pump room; close the oil valve, clockwise; turn left and
        climb the ladder and take a picture; if you see fire, back up two metres; turn left a bit
        go to the other cellar; go to cellar C; go to the sump room; close the valve; turn left a
        drive forward 61 metres; turn left -15 degrees; take two pictures; close the big trapdoor
        go to a cellar; go 13 the shaft; turn left 2 times; quit turning left
        half open the trapdoor
    """,
    "drone": """
        set altitude by five metres; set speed to ten more percent; take the payload off
        move the red crate from gate 2; put the red crate under the shelf; disarm the motors
        take 2.5 pictures; hover for five metres; switch on the spotlight off
    """,
    "lager": """
        fahr nicht zur Laderampe; fahr zwei Meter vor wenn ich es sage; entriegle das Rolltor
        verriegle das Tor; fahr zum Regal 5; setze das Tempo um zehn Prozent; hupe zehn mal
        fahr zwei mal vorwärts; fahr dreimal zurück
    """,
}
TALK = {
    "cellar": """
        it's cold down here; the trapdoor is open; I'm going to go to camp; should we turn left
        did you close the oil valve; he said turn left; Ben says close the trapdoor; cellar B
        closed the trapdoor; going to camp; smoke two metres ahead; good work; right, thanks
        I'll go to camp and check the winch; can you hear me; the rescue team is waiting
    """,
    "lager": """
        ich fahre zur Laderampe; das Blinklicht ist an; sollen wir hupen; das Rolltor verriegelt
    """,
}
DOUBTFUL = {
    "cellar": """
        trapdoor open; no turn left; turn left?; let's go to camp; left; drive forward five
        drive forward two three metres; turn left a degrees; drive forward for hundred centimetres
        turn left ten degrees turn right ten degrees; it is dark, switch the lamp on
        turn left never mind; back to camp; turn to the right one
    """,
}


def listed(texts):
    lines = ((name, line) for name, block in texts.items() for line in block.strip().splitlines())
    return [(name, text.strip()) for name, line in lines for text in line.split(";")]


@pytest.mark.parametrize(("name", "text"), listed(NO_COMMAND))
def test_words_that_could_matter_mean_no_command_and_no_silence(name, text):
    order = read(text, name)
    assert (order.commands, order.is_talk) == ((), False)


@pytest.mark.parametrize(("name", "text"), listed(TALK))
def test_reports_and_questions_are_talk(name, text):
    assert read(text, name).is_talk


@pytest.mark.parametrize(("name", "text"), listed(DOUBTFUL))
def test_what_may_be_an_order_or_not_is_doubtful(name, text):
    order = read(text, name)
    assert order.commands
    assert order.is_doubtful


@st.composite
def steps(draw):
    """A command, with one way to say it."""
    number, kind = draw(st.integers(1, 50)), draw(st.integers(0, 3))
    said = draw(st.sampled_from([str(number), num2words(number)]))
    if kind == 0:
        unit, size = draw(st.sampled_from([("metres", 1), ("feet", 0.3048), ("yards", 0.9144)]))
        way = draw(st.sampled_from(["forward", "back"]))
        parts = draw(st.permutations([way, f"{said} {unit}"]))
        slots = {"direction": way, "distance": round(number * size, 6)}
        return Command("drive", slots), " ".join([draw(st.sampled_from(["go", "travel"])), *parts])
    if kind == 1:
        side = draw(st.sampled_from(["left", "right"]))
        parts = draw(st.permutations([f"to the {side}", f"{said} degrees"]))
        return Command("turn", {"direction": side, "angle": number}), " ".join(["turn", *parts])
    if kind == 2:
        place = draw(st.sampled_from([place.name for place in mission("cellar").places]))
        return Command("go_to", {"place": place}), f"go to {place}"
    return Command("picture"), "take a picture"


ORDERS = st.tuples(
    st.sampled_from(["", "okay ", "robot, could you ", "uh, please "]),
    st.lists(steps(), min_size=1, max_size=4),
    st.sampled_from([" and ", ", then ", " and then ", ". After that, "]),
    st.sampled_from(["", ".", " please", ", thanks"]),
)


def text_of(order):
    opening, parts, joint, closing = order
    return opening + joint.join(words for _, words in parts) + closing


@given(ORDERS)
@settings(max_examples=200, derandomize=True)
def test_any_wording_gives_its_commands_and_so_does_its_read_back(order):
    found = read(text_of(order))
    assert (found.commands, found.is_doubtful) == (tuple(each for each, _ in order[1]), False)
    assert read(worded(found, catalogue_of(mission("cellar"))).text).commands == found.commands


MATTER = ["not", "never", "don't", "unless", "if", "when I say", "later", "slowly", "instead", "or"]


@given(ORDERS, st.sampled_from(MATTER), st.integers(0, 40))
@settings(max_examples=300, derandomize=True)
def test_a_word_that_matters_holds_back_every_command_wherever_it_stands(order, word, place):
    words = text_of(order).split()
    words.insert(place % (len(words) + 1), word)
    assert read(" ".join(words)).commands == ()


@given(
    st.lists(st.sampled_from((CELLAR + DRONE + LAGER).split()), max_size=70),
    st.sampled_from(["cellar", "drone", "lager"]),
)
@settings(max_examples=200, derandomize=True, deadline=None)
def test_no_jumble_raises_or_gives_a_value_that_the_catalogue_forbids(words, name):
    order = read(" ".join(words), name)
    for step, command in zip(order.steps, order.commands, strict=False):
        for slot in step.type.slots.values():
            value = command.slots.get(slot.name)
            assert slot.is_optional if value is None else not slot.unit or slot.allows(value)
