import json
import math
import random
import re
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.speech import needs_models, tokenizer_file
from thematic_ros import InputError, Phrase, Predictor, Utterance, load_mission
from thematic_ros.language import language_of
from thematic_ros.priming import MAX_TOKENS, command_words, read_word_list, token_counter
from thematic_ros.priming.sherpa_hotwords import sherpa_hotwords
from thematic_ros.priming.vosk_grammar import vosk_grammar
from thematic_ros.priming.whisper_prompt import estimate_tokens, whisper_prompt

MAYDAY = Phrase("mayday", 1.0)


def items(prompt):
    return prompt.removesuffix(".").split(", ")


def one_a_word(text):
    return len(text.split()) + 1


def test_the_budget_goes_to_words_that_are_both_likely_and_hard():
    phrases = [Phrase("then", 0.2), Phrase("gnomon", 0.1), Phrase("winch", 0.02), Phrase("7", 0.3)]
    assert whisper_prompt(phrases, 4, one_a_word) == "gnomon, winch."
    assert sherpa_hotwords(phrases, 1) == "GNOMON :1.3"


@pytest.mark.parametrize(("language", "hesitation"), [("en", "uh"), ("en", "Um"), ("de", "ähm")])
def test_a_hesitation_is_not_primed(language, hesitation):
    phrases = [Phrase(hesitation, 0.5), Phrase("gnomon", 0.1)]
    assert whisper_prompt(phrases, language=language) == "gnomon."


def test_a_phrase_that_adds_no_hard_word_takes_no_room():
    phrases = [Phrase("gas valve", 0.3), Phrase("the valve", 0.2), Phrase("Gas-Valve", 0.1)]
    assert whisper_prompt(phrases) == "gas valve."


def test_urgent_phrases_overrun_every_budget_but_whispers_own():
    phrases = [Phrase("gnomon", 0.9), Phrase("stop", 1.0), MAYDAY]
    assert whisper_prompt(phrases, 0) == "stop, mayday."
    assert sherpa_hotwords(phrases, 0, upper_case=False) == "stop :2.0\nmayday :2.0"
    many = [Phrase(f"alarm {number}", 1.0) for number in range(500)]
    assert len(items(whisper_prompt(many, 10, one_a_word))) == MAX_TOKENS // 3


def hard_names(kind):
    draw = random.Random(kind)

    def word(letters, length):
        return "".join(draw.choices(letters, k=length))

    makers = {
        "call signs": lambda: f"{word(string.ascii_uppercase, 2)}-{draw.randrange(999)}",
        "chinese": lambda: word("隧道闸门煤气阀伤员担架鑫燚", 3),
        "cyrillic": lambda: word("абвгдежзщъю", 7),
        "emoji": lambda: word("🚒🔥🧯", 2) + word(string.ascii_lowercase, 3),
        "letters": lambda: word(string.ascii_lowercase, 8),
        "invented": lambda: "".join(word("bdgkvzjx", 1) + word("aeiou", 1) for _ in range(3)),
        "english": lambda: f"{draw.choice(['hydraulic', 'east'])} spreader{draw.randrange(999)}",
    }
    return list(dict.fromkeys(makers[kind]() for _ in range(500)))


@needs_models
@pytest.mark.parametrize(
    "kind", ["call signs", "chinese", "cyrillic", "emoji", "letters", "invented", "english"]
)
def test_five_hundred_phrases_fit_the_budget_by_whispers_own_tokenizer(kind):
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(tokenizer_file())

    def count(text):
        return len(tokenizer.encode(text, add_special_tokens=False))

    names = hard_names(kind)
    phrases = [Phrase(name, 0.9 / rank) for rank, name in enumerate(names, 1)]
    assert 85 <= count(" " + whisper_prompt(phrases, 100, count)) <= 100
    estimated = whisper_prompt(phrases, 100)
    assert 25 <= count(" " + estimated) <= 100
    assert items(estimated)[0] == names[0]
    assert set(items(estimated)) <= set(names)


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("LRV", ["l r v"]),
        ("Station 6", ["station six"]),
        ("bay 12", ["bay twelve", "bay one two"]),
        ("SEP", ["s e p", "sep"]),
        ("K9", ["k nine", "kilo nine"]),
        ("CO2/O2", ["c o two o two", "co two o two", "co two oscar two"]),
        ("4.25 m", ["four point two five meters"]),
        ("21st floor", ["twenty first floor"]),
        ("30th", ["thirtieth"]),
        ("007", ["zero zero seven"]),
        ("1,205", ["one thousand two hundred five", "one two zero five"]),
    ],
)
def test_spoken_forms(text, forms):
    assert language_of("en").spoken_forms(text) == forms


def test_a_grammar_has_spoken_forms_calls_for_help_and_room_for_the_unknown():
    phrases = [Phrase("LRV", 0.5), Phrase("Station 6", 0.4), Phrase("Zorblax Ridge", 0.3)]
    entries = json.loads(vosk_grammar(phrases).json)
    assert {"l r v", "station six", "zorblax ridge", "help", "mayday", "the"} <= set(entries)
    assert entries[-1] == "[unk]"

    grammar = vosk_grammar(phrases, {word for e in entries for word in e.split()} - {"zorblax"})
    assert grammar.missing == ("zorblax",)
    assert set(entries) - set(json.loads(grammar.json)) == {"zorblax ridge"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_word_list_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "words.txt"
    path.write_bytes("Help 1\r\n\r\n  café\t2\r\nvalve".encode(encoding))
    assert read_word_list(path) == {"help", "café", "valve"}


def test_an_empty_word_list_is_refused(tmp_path):
    (tmp_path / "words.txt").write_text("\n")
    with pytest.raises(InputError, match=r"words\.txt: has no words"):
        read_word_list(tmp_path / "words.txt")


@pytest.mark.parametrize("name", ["words.txt", "Gr.fst"])
def test_a_small_vosk_model_is_told_how_to_get_its_word_list(tmp_path, name):
    (tmp_path / "Gr.fst").write_bytes(b"\xd6\xfd\xb2~")
    with pytest.raises(InputError, match="fstsymbols"):
        read_word_list(tmp_path / name)


def test_a_tokenizer_file_counts_exactly_or_is_refused_with_the_librarys_version(tmp_path):
    tokenizers = pytest.importorskip("tokenizers", reason="tokenizers is not installed")
    path = tmp_path / "tokenizer.json"
    model = {"type": "BPE", "vocab": {"a": 0, "b": 1, "ab": 2}, "merges": ["a b"]}
    path.write_text(json.dumps({"version": "1.0", "added_tokens": [], "model": model}))
    assert token_counter(str(path))("abba") == 3
    path.write_text("{}")
    with pytest.raises(InputError, match=f"tokenizers {tokenizers.__version__}"):
        token_counter(str(path))


TEXTS = st.text(max_size=12) | st.text("aB1 /:\n\0,.[]<|>", max_size=12) | st.just("x" * 300)


@given(st.lists(st.builds(Phrase, TEXTS, st.floats(max_value=0.99) | st.just(math.nan))))
def test_any_phrases_make_well_formed_output(phrases):
    phrases = [*phrases, MAYDAY]
    prompt = whisper_prompt(phrases, 30)
    assert prompt.startswith("mayday")
    assert prompt.isprintable()
    assert estimate_tokens(" " + prompt) <= 30
    assert all(
        re.fullmatch(r"[^/:]+ :\d\.\d", line) for line in sherpa_hotwords(phrases).split("\n")
    )
    assert all(entry.strip() for entry in json.loads(vosk_grammar(phrases).json))


def test_a_catalogues_words_are_primed_on_the_first_turn_and_never_shut_out():
    tunnel = load_mission("tunnel")
    phrases = Predictor(mission=tunnel, max_phrases=200).hear(Utterance("hello", "anna")).phrases
    assert {"picture", "drive"} <= {word for each in phrases for word in each.text.split()}
    always = [word for words in command_words(tunnel).values() for word in words]
    listed = " ".join(json.loads(vosk_grammar([MAYDAY], always=always).json)).split()
    assert {"picture", "push", "reverse", "degrees"} <= set(listed)
