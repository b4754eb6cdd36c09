import pytest

from support.understanding import GREETING, PLANT, hear, names
from thematic_ros.language import language_of

ENGLISH = language_of("en")


@pytest.mark.parametrize(
    "forms",
    [
        "101 | one oh one | ONE O ONE | one zero one | a hundred and one | 1-0-1 | one hundred one",
        "2,500 | 2500 | two thousand five hundred | twenty five hundred | ２５００",  # noqa: RUF001
        "122 | one twenty-two | one two two | one double two",
        "9 | nine | niner | 09",
        "2.5 m | two point five meters | two and a half metres | 2½ m | 2 metres and a half",
        "0.5 m | half a metre | point five meters | .5m",
        "-5° | minus five degrees | \N{MINUS SIGN}5 deg",
        "20% | twenty per cent | 20 percent",
        "21st floor | twenty-first floor",
        "go NE | go north-east | Go northeast. | go north east",
        "exit B | exit bravo | EXIT B",
        "UAV 2 | U.A.V. two | u a v two | UAV-2 | uav2 | uniform alpha victor two",
        "CO2 | CO₂ | c o two",
        "don't | do not | DONT",
    ],
)
def test_however_it_is_said_or_written(forms):
    assert len({ENGLISH.analyse(form).canonical for form in forms.split(" | ")}) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("oh, two victims", "oh 2 victims"),
        ("2-3 metres", "2 3 metre"),
        ("assembly point five", "assembly point 5"),
        ("between one hundred and two hundred", "between 100 and 200"),
        ("block E", "block echo"),
        ("m²b", "mike 2 bravo"),
        ("get a - a hammer", "get a a hammer"),
        ("we need a... ladder", "we need a ladder"),
        ("sector a - over", "sector alpha over"),
    ],
)
def test_neighbours_are_not_run_together(text, words):
    assert " ".join(ENGLISH.analyse(text).canonical) == words


@pytest.mark.parametrize("forms", [("three", "3"), ("3", "three"), ("B", "bravo")])
def test_a_name_that_no_mission_lists_is_one_theme_in_either_form(forms):
    first, second = (f"operator: Where is victim {form}?" for form in forms)
    heard = hear(*GREETING, first, "operator: Where is victim four?", second)
    assert heard[2].themes == heard[4].themes != heard[3].themes


@pytest.mark.parametrize(
    "text",
    ["close the gas valve", "turn left", "go to bay two", "is the ladder there", "what do you see"],
)
def test_the_article_that_vosk_writes_for_silence_changes_nothing(text):
    plain, prefixed = (
        hear(*GREETING, f"operator: {stray}{text}", mission=PLANT)[-1] for stray in ("", "the ")
    )
    assert (prefixed.acts, prefixed.themes) == (plain.acts, plain.themes)


@pytest.mark.parametrize("text", ["the drill is here", "the pump over there is hot", "the drill"])
def test_a_real_article_stays(text):
    assert names(hear(f"operator: {text}")[0]) == [text.split()[1]]
