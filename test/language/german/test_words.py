import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_ros.language import language_of

GERMAN = language_of("de")


@pytest.mark.parametrize(
    "forms",
    [
        "122 | einhundertzweiundzwanzig | hundert zwei und zwanzig | eins zwo zwo | 1-2-2",
        "1.203 | 1203 | zwölf null drei | tausendzweihundertdrei",
        "2,5 m | 2.5 Meter | zwei Komma fünf Meter | zweieinhalb Metern",
        "0,5 m | einen halben Meter",
        "1 m | einen Meter | ein Meter",
        "30° | dreißig Grad | DREISSIG GRAD",
        "-5 Grad | minus fünf Grad",
        "im 2. OG | im zweiten Obergeschoss",
        "UGV 2 | U.G.V. zwo | u g v zwei | UGV-2 | ugv2",
        "Tor B | Tor Berta | Tor Bravo",
        "Nord-Ost | nordost",
        "sieht's | sieht es",
        "fünf Meter rückwärts zur Tür | fuenf Meter rueckwaerts zur Tuer",
        "Süd-Ost | Sued-Ost | suedost",
    ],
)
def test_however_it_is_said_or_written(forms):
    assert len({GERMAN.analyse(form).canonical for form in forms.split(" | ")}) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ein Fass", "ein fass"),
        ("zuerst das aktuelle Feuer", "zuerst das aktuelle feuer"),
        ("zwei drei Meter", "2 3 meter"),
        ("drei zehn", "3 10"),
        ("zwischen hundert und zweihundert", "zwischen 100 und 200"),
        ("UGV 1. Kommen", "ugv 1 kommen"),
        ("achten Sie auf die Tür", "achten sie auf die tür"),
    ],
)
def test_what_only_looks_like_one_number_is_not(text, words):
    assert " ".join(GERMAN.analyse(text).canonical) == words


@pytest.mark.parametrize(
    "forms",
    [
        "Gasventil | Gas-Ventil | das Gas Ventil | Gasventile",
        "Fass | Fässer | des Fasses",
        "Fluchttür | Fluchttuer",
        "Ostportal | östliches Portal",
        "grünes Fass | dem grünen Fass",
    ],
)
def test_forms_of_one_name_share_their_keys(forms):
    assert len({GERMAN.keys_of_name(form) for form in forms.split(" | ")}) == 1


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("mach die Tür auf", ["Tür aufmachen", "Tür"]),
        ("kannst du den Akku tauschen", ["Akku", "Akku tauschen"]),
        ("ich habe die Klappe geschlossen", ["Klappe", "Klappe schließen"]),
        ("fahr mal zur Rampe", ["zur Rampe fahren", "Rampe"]),
        ("dreh dich 90 Grad nach links", ["links drehen"]),
        ("neben dem grünen Ölfass", ["grünes Ölfass"]),
        ("wo ist Opfer drei", ["Opfer 3"]),
        ("ja das glaube ich auch", []),
    ],
)
def test_names_are_fit_to_say_with_or_without_capitals(text, names):
    for written in (text, text.lower(), text.upper().replace("SS", "ss")):
        assert [mention.name for mention in GERMAN.analyse(written).parse.mentions] == names


def test_opposite_orders_differ_in_meaning_and_wordings_of_one_order_do_not():
    assert (
        GERMAN.analyse("mach das Ventil auf").meaning
        != GERMAN.analyse("mach das Ventil zu").meaning
    )
    assert (
        GERMAN.analyse("dreh bitte nach links").meaning
        == GERMAN.analyse("drehe nach links").meaning
    )


@pytest.mark.parametrize("pair", ["seit seid", "ventil wentil", "mehr meer", "rat rad"])
def test_words_that_sound_the_same(pair):
    one, other = map(GERMAN.pronunciations.sounds, pair.split())
    assert one == other != ""


PIECES = (
    "ein eine und hundert tausend komma halb null 2 . , - ' 's erste zu auf der ß u 1,5 ² machen"
)


@given(st.text() | st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "])).map("".join))
def test_any_text_can_be_read_spoken_and_sounded(text):
    parse = GERMAN.analyse(text).parse
    assert all(mention.name for mention in parse.mentions)
    assert all(form.strip() for form in GERMAN.spoken_forms(text))
    assert all(GERMAN.keys_of_name(text))
    for word in GERMAN.analyse(text).spoken:
        assert GERMAN.pronunciations.everyday(word, ()) > 0
        GERMAN.pronunciations.sounds(word)
