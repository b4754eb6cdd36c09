"""Reads a language's word lists, which are in `resource/languages/CODE/` and explained there."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from thematic_ros.paths import RESOURCE

Words = frozenset[str]
Phrases = tuple[str, ...]  # the usual one is first

# A base loader keeps every value as text, so that "no" and "on" stay words.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_lists(path: Path) -> dict[str, Any]:
    lists: dict[str, Any] = yaml.load(path.read_bytes(), _Loader)
    return lists


def lists_of(code: str, name: str) -> dict[str, Any]:
    return read_lists(RESOURCE / "languages" / code / f"{name}.yaml")


class Vocabulary(NamedTuple):
    """The words that the rules for acts, themes and meaning name by their part in a dialogue."""

    function_words: Words
    articles: Words
    possessives: Words
    definite: Words
    indefinite: Words
    another: Words
    dangling: Words
    someone: Words
    people: Words
    cancels: Words
    difficulties: Words
    receipts: Words
    depictions: Words
    towards: Words
    commonplace: Words
    routine: Words
    lead_ins: Words
    meaningless: Words
    twins: Mapping[str, str]
    plural_endings: tuple[str, ...]
    initials: Mapping[str, list[str]]
    sounds_like_number: Mapping[str, str]
    usual_article: str
    go_to: str
    depict: str
    with_object: str
    standing_tasks: Mapping[str, list[str]]


class StockPhrases(NamedTuple):
    """Calls for help, what recognisers invent, how people answer, and what the robot says."""

    calls_for_help: Phrases
    stops: Phrases
    clause_final: Phrases
    after_object: Phrases
    sequel: Phrases
    negation_bridges: Phrases
    outcries: Phrases
    orders: Phrases
    not_calls: Phrases
    for_silence: re.Pattern[str]
    thanks_loop: re.Pattern[str]
    for_noise: re.Pattern[str]
    short_answers: Words
    first_person: Words
    reply_words: Words
    replies: Mapping[str, Phrases]
    wording: Mapping[str, str]


def read_vocabulary(code: str, function_words: Words) -> Vocabulary:
    lists = lists_of(code, "vocabulary")
    endings = tuple(lists.pop("plural_endings"))
    fields: dict[str, Any] = {
        key: frozenset(each) if isinstance(each, list) else each for key, each in lists.items()
    }
    return Vocabulary(function_words, plural_endings=endings, **fields)


def read_stock_phrases(code: str) -> StockPhrases:
    fields: dict[str, Any] = {key: tuple(each) for key, each in lists_of(code, "calls").items()}
    for key in ("for_silence", "thanks_loop", "for_noise"):
        fields[key] = re.compile("|".join(fields[key]))
    for key in ("short_answers", "first_person", "reply_words"):
        fields[key] = frozenset(fields[key])
    replies = {meaning: tuple(each) for meaning, each in lists_of(code, "replies").items()}
    return StockPhrases(replies=replies, wording=lists_of(code, "wording"), **fields)
