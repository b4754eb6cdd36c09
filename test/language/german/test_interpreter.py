"""Talking German to the `Interpreter`: answers, numbers, calls for help and questions."""

import pytest

from support.clarifying import Talk, without_commands
from thematic_ros.screening import CallsForHelp

TUNNEL = without_commands("tunnel_de")
FIFTY, FIFTEEN = "fahr fünfzig Meter vor", "fahr fünfzehn Meter vor"


@pytest.fixture
def talk():
    return Talk(mission=TUNNEL)


@pytest.mark.parametrize(
    "answer", ["Ja", "Jawohl, richtig.", "ja, kein Problem", "Positiv, kommen", "Das ist korrekt"]
)
def test_agreeing_confirms(talk, answer):
    assert talk.mumbles("evaluieren") == ["Sagten Sie evakuieren?"]
    assert talk.says(answer) == [("confirmed", "evakuieren")]


@pytest.mark.parametrize(
    "answer",
    [
        *("Nein, nicht evakuieren", "Negativ, Ende", "Auf keinen Fall evakuieren"),
        *("Ich weiß es nicht", "Ja, aber noch nicht", "Sagten Sie evakuieren", "Moment"),
    ],
)
def test_no_other_answer_does(talk, answer):
    talk.mumbles("evaluieren")
    talk.says(answer)
    talk.waits_it_out()
    assert "evakuieren" not in talk.orders


@pytest.mark.parametrize(
    "answer", ["Nein, fünfzehn", "nicht fünfzig, sondern fünfzehn", "fünfzehn, nicht fünfzig"]
)
def test_a_number_is_read_back_and_corrected(talk, answer):
    assert talk.mumbles(FIFTY) == [f"Sagten Sie {FIFTY}?"]
    talk.says(answer)
    talk.says("ja genau")
    assert talk.orders[0] == FIFTEEN


def test_a_number_in_digits_restates_the_same_in_words(talk):
    talk.mumbles(FIFTY)
    assert talk.says("fahr 50 m vor") == [("confirmed", "fahr 50 m vor")]


@pytest.mark.parametrize(
    "order", ["Schließ das Ventil", "Das Ventil nicht schließen", "schließ das gas ventil"]
)
def test_ordinary_words_are_not_mended_into_a_name(talk, order):
    assert talk.says(order) == [("accepted", order)]


@pytest.mark.parametrize(
    "call",
    [
        *("Hilfe " * 12, "Helft mir", "Ich kann nicht atmen", "Da brennt es", "Raus da"),
        *("Halt!", "Halt sofort an", "Halten Sie an", "Evakuiert den Tunnel", "Stoppt"),
    ],
)
def test_a_call_for_help_gets_through_whoever_it_is_for(talk, call):
    assert CallsForHelp(TUNNEL).made(call)
    talk.mumbles(FIFTY)
    text = f"Angriffstrupp von Einsatzleiter, {call.strip()}"
    assert ("accepted", text) in talk.says(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Das ist halt so", "Halt die Tür auf", "Sucht in allen Räumen"),
        *("Hol den Feuerlöscher", "Niemand ist verletzt"),
    ],
)
def test_everyday_words_are_no_call_for_help(text):
    assert not CallsForHelp(TUNNEL).made(text)


def test_subtitles_are_dropped(talk):
    assert talk.says("Untertitel im Auftrag des ZDF, 2020") == []


@pytest.mark.parametrize(
    ("text", "act", "name"),
    [
        ("wie hoch ist der gaswert", "question", "Gaswert"),
        ("ist die fluchttür offen", "question", "Fluchttür"),
        ("Frage Standort", "question", "Standort"),
        ("fahr zur dritten bucht", "instruction", "Bucht 3"),
        ("Roboter, such das rote Auto ab", "instruction", "rotes Auto absuchen"),
        ("Roboter von Einsatzleiter, Gas messen, kommen", "instruction", "Gas messen"),
    ],
)
def test_a_planner_gets_the_act_and_the_missions_name(talk, text, act, name):
    talk.says(text)
    (understood,) = talk.understood
    assert act in understood.acts
    assert name in [theme.name for theme in understood.themes]
