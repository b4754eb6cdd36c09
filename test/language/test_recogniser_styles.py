"""One order, as each recogniser writes it.

Whisper writes cased sentences with digits. Vosk writes lower-case words, and German numbers in
pieces. sherpa-onnx's usual English transducers write upper-case words.
"""

import pytest

from thematic_ros import Predictor, Utterance
from thematic_ros.dialogue import Mission, Place

PLACES = {"en": ("room 1", "room 182", "room 102"), "de": ("Raum 1", "Raum 182", "Raum 102")}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", " Go to Room 182."),
        ("en", " Go to room 1-8-2."),
        ("en", "go to room one hundred and eighty two"),
        ("en", "the go to room one eighty two [unk]"),
        ("en", '{\n  "text" : "go to room one eight two"\n}'),
        ("en", " GO TO ROOM ONE HUNDRED EIGHTY TWO"),
        ("de", " Fahr zu Raum 182."),
        ("de", "fahr zu raum einhundertzweiundachtzig"),
        ("de", "fahr zu raum einhundert zweiundachtzig"),
        ("de", "fahr zu raum hundert und zwei und achtzig"),
        ("de", "FAHR ZU RAUM EINS ACHT ZWO"),
    ],
)
def test_it_is_an_order_about_the_one_place(code, text):
    places = PLACES[code]
    predictor = Predictor(mission=Mission(places=tuple(map(Place, places)), language=code))
    heard = predictor.hear(Utterance(text, "operator")).heard
    assert "instruction" in heard.acts
    assert [theme.name for theme in heard.themes if theme.name in places] == [places[1]]
