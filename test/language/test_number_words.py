"""Our spelling of numbers, beside that of num2words."""

import random

import pytest

from thematic_ros.language import written_words
from thematic_ros.language.english import spoken as english
from thematic_ros.language.german import spoken as german

num2words = pytest.importorskip("num2words").num2words

NUMBERS = [*range(1_100), 100_000, 101_000, *random.Random(0).sample(range(1_000_000), 500)]


@pytest.mark.parametrize("ordinal", [False, True])
@pytest.mark.parametrize(("code", "language"), [("en", english), ("de", german)])
def test_numbers_are_spelled_as_num2words_spells_them(code, language, ordinal):
    for number in NUMBERS:
        theirs = " ".join(written_words(num2words(number, lang=code, ordinal=ordinal)))
        theirs = theirs.replace(" and ", " ").replace("einstausend", "eintausend")  # its slip
        assert language.in_words(number, ordinal=ordinal) == theirs
