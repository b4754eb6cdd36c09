"""Properties that every language keeps, on seeded random names."""

import random
from itertools import combinations

import pytest

from thematic_ros import Utterance
from thematic_ros.dialogue import Entity, History, Mission
from thematic_ros.language import LANGUAGES, language_of
from thematic_ros.understanding import Understanding

NOUNS = {"en": ["room", "victim", "gas valve", "sector"], "de": ["Raum", "Opfer", "Gasventil"]}
FRAMES = {
    "en": ["{}", "where is {}", "look at {} please"],
    "de": ["{}", "wo ist {}", "prüfe {} bitte"],
}
ORDINALS = {
    "en": ["1st floor", "2nd floor", "3rd floor", "12th floor", "21st floor"],
    "de": ["1. Stock", "2. Stock", "3. Stock", "8. Stock", "12. Stock", "21. Stock"],
}
POINT = {"en": ".", "de": ","}

every_language = pytest.mark.parametrize("code", LANGUAGES)


def number(draw, code):
    whole = draw.choice([draw.randrange(top) for top in (10, 30, 130, 1_300, 30_000, 10**8)])
    return f"{whole}{POINT[code]}{draw.randrange(1, 10)}" if draw.random() < 0.15 else str(whole)


def label(draw, code):
    letters = "".join(draw.choices("BCDFGHKLMPRTVXZ", k=draw.choice([1, 1, 2, 3])))
    digits = number(draw, code)
    return draw.choice([digits, digits, letters, f"{letters}{digits}", f"{letters}-{digits}"])


@every_language
@pytest.mark.parametrize("seed", range(6))
def test_what_the_primer_emits_for_a_name_is_understood_as_that_name_alone(code, seed):
    draw, language = random.Random(seed), language_of(code)
    drawn = [f"{draw.choice(NOUNS[code])} {label(draw, code)}" for _ in range(80)]
    names = {language.name_key(name): name for name in drawn + ORDINALS[code]}.values()
    understanding = Understanding(Mission(entities=tuple(map(Entity, names)), language=code))
    wrong = []
    for name in names:
        for form in language.spoken_forms(name):
            text = draw.choice(FRAMES[code]).format(form)
            said = Utterance(draw.choice([text, text.upper()]), "operator", acts=())
            found = [t.name for t in understanding.themes(said, False, History())]
            if [each for each in found if each in names] != [name]:
                wrong.append((name, said.text, found))
    assert wrong == []


@every_language
def test_two_different_numbers_never_compare_equal(code):
    draw, language = random.Random(0), language_of(code)
    numbers = {*map(str, range(1_300)), *(number(draw, code) for _ in range(1_500))}
    owners = {}
    for digits in sorted(numbers):
        keys = {language.name_key(form) for form in (digits, *language.spoken_forms(digits))}
        assert len(keys) == 1, (digits, keys)
        assert owners.setdefault(keys.pop(), digits) == digits


@every_language
def test_signs_points_and_ordinals_keep_numbers_apart(code):
    point = POINT[code]
    written = ["5", "-5", f"0{point}5", f"1{point}5", "15", f"1{point}05", "1", "2", "12"]
    written = [f"{each} x" for each in written] + ORDINALS[code]
    for one, other in combinations(written, 2):
        assert language_of(code).name_key(one) != language_of(code).name_key(other)
