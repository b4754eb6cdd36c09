"""What holds for every language."""

import pytest

from thematic_ros import InputError
from thematic_ros.language import LANGUAGES, language_of


@pytest.mark.parametrize(
    ("code", "text", "views"),
    [
        (
            "en",
            "Don't go 5m, please",
            "don't go 5m please | don't go five meters please | do not go 5 metre please"
            " | do not go 5 metre | don't go two meters",
        ),
        (
            "de",
            "Fahr bitte 5m zum Gasventil!",
            "fahr bitte 5m zum gasventil | fahr bitte fünf meter zum gasventil"
            " | fahr bitte 5 meter zum gasventil | fahren 5 meter zum gas ventil"
            " | fahren zwei meter zum gasventil",
        ),
    ],
)
def test_the_views_of_a_text(code, text, views):
    each = language_of(code).analyse(text)
    found = (each.written, each.spoken, each.canonical, each.meaning, each.gist)
    assert " | ".join(map(" ".join, found)) == views
    assert language_of(code).analyse(text) is each


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_every_reply_list_sentence_and_radio_phrase(code):
    english, other = language_of("en"), language_of(code)
    assert other.stock.replies.keys() == english.stock.replies.keys()
    assert other.stock.wording.keys() == english.stock.wording.keys()
    assert other.radio.phrases.keys() == english.radio.phrases.keys()


def test_words_that_yaml_takes_for_flags_or_numbers_stay_words():
    english = language_of("en")
    assert (english.stock.replies["agree"][0], english.stock.outcries[0]) == ("yes", "no")
    assert {"on", "off"} <= english.vocabulary.function_words
    assert english.vocabulary.sounds_like_number["won"] == "1"


def test_words_are_compared_by_the_sounds_of_their_own_language():
    english, german = (language_of(code).spelling.closeness for code in ("en", "de"))
    assert german("foier", "feuer") > 0.9 > english("foier", "feuer")
    assert english("rite", "right") > 0.9 > german("rite", "right")
    assert english("стой", "стоп") == 0.75  # letters that no rule knows stand for themselves


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="unknown language 'fr'; expected one of en, de"):
        language_of("fr")
