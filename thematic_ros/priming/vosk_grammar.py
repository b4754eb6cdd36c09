"""Phrases as a Vosk grammar, which restricts what can be heard."""

import json
from collections.abc import Container, Iterable
from pathlib import Path
from typing import NamedTuple

from thematic_ros.dialogue import Phrase
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.language import DEFAULT_CODE, language_of, written_words
from thematic_ros.priming.everyday_words import everyday_words
from thematic_ros.priming.phrase_ranking import usable

UNRESTRICTED = "[]"
UNKNOWN = "[unk]"  # without it, all other speech is forced onto the listed words
MAX_WORD_LIST_BYTES = 50 * MEGABYTE


class Grammar(NamedTuple):
    json: str
    missing: tuple[str, ...]  # words that the model lacks, and so can never hear


def vosk_grammar(
    phrases: Iterable[Phrase],
    vocabulary: Container[str] | None = None,
    *,
    language: str = DEFAULT_CODE,
    always: Iterable[str] = (),
) -> Grammar:
    """List the calls for help, every phrase's spoken forms, and the words that join them up.

    `always` are the words of the robot's commands, which no prediction may shut out.
    """

    def lacking(form: str) -> list[str]:
        return [word for word in form.split() if vocabulary is not None and word not in vocabulary]

    entries: list[str] = []
    missing: list[str] = []
    stock = language_of(language).stock
    calls = (*stock.calls_for_help, *stock.stops)  # the mission's are among the phrases
    for text in (*calls, *always, *(phrase.text for phrase in usable(phrases))):
        forms = language_of(language).spoken_forms(text)
        if all(map(lacking, forms)):
            missing += lacking(forms[0])
        entries += (form for form in forms if not lacking(form))
    joining = (
        *sorted(everyday_words(language).function_words),
        *language_of(language).number_words,
    )
    entries += (word for word in joining if not lacking(word))
    listed = [*dict.fromkeys(entries), UNKNOWN]
    return Grammar(json.dumps(listed, ensure_ascii=False), tuple(dict.fromkeys(missing)))


def read_word_list(path: Path) -> frozenset[str]:
    """Read a model's `graph/words.txt`, or any file with a word at the start of each line."""
    graph = path.with_name("Gr.fst")
    if graph.exists() and (path == graph or not path.exists()):
        raise InputError(
            f"{path}: this model keeps its words inside Gr.fst; with OpenFst, write them out by "
            f"`fstsymbols --save_osymbols=words.txt {graph} /dev/null`"
        )
    lines = read_text(path, MAX_WORD_LIST_BYTES).lower().splitlines()
    words = frozenset(line.split()[0] for line in lines if line.strip())
    if not any(map(written_words, words)):
        raise InputError(f"{path}: has no words; expected one at the start of each line")
    return words
