"""Phrases as Whisper's `hotwords` or `initial_prompt`, within a budget of tokens."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from thematic_ros.dialogue import Phrase
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.language import DEFAULT_CODE, written_words
from thematic_ros.libraries import missing
from thematic_ros.priming.phrase_ranking import by_worth, mishearing

DEFAULT_TOKENS = 100
MAX_TOKENS = 200  # Whisper keeps 223, and drops the rest without a word
MAX_TOKENIZER_BYTES = 50 * MEGABYTE

_SYLLABLE = re.compile(r"[b-df-hj-np-tv-z]?[aeiouy][a-z]?")


def estimate_tokens(text: str) -> int:
    """Count tokens without the tokenizer, erring high: one a syllable, else one a byte."""
    return len(_SYLLABLE.sub("x", re.sub(" (?=[a-zA-Z])", "", text)).encode())


def token_counter(file: str) -> Callable[[str], int]:
    """Count with a model's `tokenizer.json` or, if no file is named, estimate."""
    if not file:
        return estimate_tokens
    text = read_text(Path(file).expanduser(), MAX_TOKENIZER_BYTES)
    try:
        import tokenizers
    except ImportError:
        raise missing("tokenizers", "the tokenizer parameter") from None
    try:
        tokenizer = tokenizers.Tokenizer.from_str(text)
        encode = (tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer).encode  # 1.0
        len(encode("a", add_special_tokens=False))
    except Exception as error:  # the library raises no narrower kind
        library = f"tokenizers {tokenizers.__version__}"
        raise InputError(f"{file}: not a tokenizer.json that {library} reads: {error}") from None
    return lambda phrase: len(encode(phrase, add_special_tokens=False))


def whisper_prompt(
    phrases: Iterable[Phrase],
    max_tokens: int = DEFAULT_TOKENS,
    count_tokens: Callable[[str], int] = estimate_tokens,
    *,
    language: str = DEFAULT_CODE,
) -> str:
    """Return the text for one of `hotwords` and `initial_prompt`; never pass it as both.

    It lists the phrases likeliest to be said and misheard, best first. Those of
    `always_listen_for` may overrun the budget, though not `MAX_TOKENS`.
    """
    chosen: list[str] = []
    listed: set[str] = set()
    spent = 0
    for phrase in by_worth(phrases, language):
        budget = MAX_TOKENS if phrase.is_urgent else min(max_tokens, MAX_TOKENS)
        if spent + 2 > budget:  # a word and its comma
            break
        words = written_words(phrase.text)
        hardest = max(words, key=lambda word: (mishearing(word, language), word not in listed))
        cost = count_tokens(f" {phrase.text},")
        if (phrase.is_urgent or hardest not in listed) and spent + cost <= budget:
            chosen.append(phrase.text)
            listed.update(words)
            spent += cost
    return ", ".join(chosen) + "." if chosen else ""
