import pytest

from thematic_ros import Utterance

DRILL = (
    "@UTF8\n@Begin\n@Participants:\tOPE Adult,\n\tMED Adult\n"
    "*OPE:\tcheck the hatch , \x150_1500\x15\n\t(0.4) then wait . \x151500_1900\x15\n"
    "%com:\tshouted from\n\tthe far end\n"
    "*MED:\t0 [=! nods] .\n*MED:\tit is shut ?\n@End\n"
)


@pytest.mark.parametrize("name", ["d.cha", "d.txt"])
def test_each_main_tier_is_an_utterance(read, caplog, name):
    assert read(name, DRILL) == [
        Utterance("check the hatch, then wait.", "OPE", start=0, end=1.9),
        Utterance("it is shut?", "MED"),
    ]
    assert "line 7 '%com:\\tshouted from the far end', line 9 '*MED" in caplog.text


@pytest.mark.parametrize(
    ("tier", "words"),
    [
        ("<go left> [//] &-um go right .", "go left um go right."),
        ("+< &=coughs (be)cause of the gas+valve +...", "because of the gas valve"),
        ("sto:p (.) 0the ⌈Rover_One⌉ okay@i ! [+ imp]", "stop Rover One okay!"),
        ("channel 07 at 0.5 metres .", "channel 07 at 0.5 metres."),
    ],
)
def test_codes_are_dropped_and_words_are_kept(read, tier, words):
    assert read("d.cha", f"*OPE:\t{tier}\n")[0].text == words
