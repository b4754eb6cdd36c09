"""What tagged words add up to: noun and verb phrases, and clauses that order or ask."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from thematic_ros.language import cues
from thematic_ros.language.english import lexicon as lex
from thematic_ros.language.english.tagging import OPENS_CLAUSE
from thematic_ros.language.parse import ACTION, EDGE, MAX_MENTIONS, THING, Mention, Token
from thematic_ros.language.tags import (
    ADJECTIVE,
    ADVERB,
    ANAPHOR,
    AUXILIARY,
    BE,
    DETERMINER,
    DIRECTION,
    GLYPH,
    ING,
    NOUN,
    NUMBER,
    PARTICLE,
    PAST,
    PERSON,
    PREPOSITION,
    UNIT,
    VAGUE,
    VERB,
    WH,
)

_MAX_NAME_WORDS = 3
_MAX_NAME_GLYPHS = 12
_REACH = 9  # tokens between a verb and its object
_NOMINAL_ENDING = re.compile("(?<=...)(?:e?ment|ion)$")
_SKIPPED = frozenset({ADVERB, DETERMINER, NUMBER, UNIT, VAGUE, PERSON})
_ASPECTS = lex.listed("aspects")
_TOWARDS = lex.listed("towards")
_GIVING = lex.listed("giving")
_RECIPIENTS = lex.listed("recipients")
_NOT_TASKS = lex.listed("not_tasks")
_LIGHT = lex.listed("light_verbs")
_WAITS, _ORDERS = lex.listed("waits"), lex.listed("order_openings")


def mentions_in(tokens: Sequence[Token]) -> tuple[Mention, ...]:
    things = {thing.start: thing for thing in _things(tokens)}
    tasks = (
        _task(tokens, index, things)
        for index, token in enumerate(tokens)
        if (token.tag == VERB and token.lemma in ("", token.word))  # not "it reads"
        or (token.lemma and token.tag in (ING, PAST))
    )
    found = [*filter(None, tasks), *things.values()]
    return tuple(sorted(found, key=lambda mention: mention.start)[:MAX_MENTIONS])


def _things(tokens: Sequence[Token]) -> Iterator[Mention]:
    start, head = 0, -1
    for index, token in enumerate((*tokens, EDGE)):
        if token.tag in (NOUN, GLYPH):
            head = index
        elif token.tag != ADJECTIVE or head >= start:
            if head >= start:
                yield _thing(tokens, start, head)
            start = index + (token.tag != ADJECTIVE)


def _thing(tokens: Sequence[Token], start: int, head: int) -> Mention:
    end = head + 1
    words = [token.word for token in tokens[start:end]]
    if tokens[head].tag == GLYPH:
        return Mention(THING, "".join(words[:_MAX_NAME_GLYPHS]), tokens[head].key, start, end)
    number, unit = (*tokens[end : end + 2], EDGE, EDGE)[:2]
    if number.tag == NUMBER and unit.tag not in (UNIT, NUMBER) and unit.word not in ("more", "of"):
        words.append(number.key)  # in digits, so that "victim three" is "victim 3"
        end += 1
    name = " ".join(list(dict.fromkeys(words))[-_MAX_NAME_WORDS:])  # a stutter is said once
    key = tokens[head].key
    verb, is_nominal = _NOMINAL_ENDING.subn("", key)
    return Mention(THING, name, key, start, end, verb=verb if is_nominal else "")


def _task(tokens: Sequence[Token], start: int, things: dict[int, Mention]) -> Mention | None:
    """Name a task by its verb, its particle or direction, and its object; measures are left out."""
    verb = tokens[start]
    if verb.lemma in _ASPECTS and any(token.tag == ING for token in tokens[start + 1 : start + 2]):
        return None  # the task of "start moving" is to move
    words = [verb.lemma or verb.word]
    link, target, pronoun, end = "", None, "", start + 1
    for index in range(start + 1, min(len(tokens), start + _REACH)):
        token = tokens[index]
        if target := things.get(index):
            break
        if token.tag in (PARTICLE, DIRECTION) and len(words) == 1:
            words.append(token.word)
            link, end = "", index + 1
        elif token.tag == PREPOSITION and not pronoun and token.word != "until":
            link = link or token.word
        elif token.tag == ANAPHOR and not pronoun:
            pronoun = token.word
        elif token.tag not in _SKIPPED:
            break
    passive = False
    if target and not link and pronoun in _RECIPIENTS and verb.lemma in _GIVING:
        pronoun = ""  # "give her the mask"
    if pronoun:
        target = None
        words[1:] = [link] if link not in ("", "of") else words[1:]
    elif target and len(words) > 1 and link and link not in _TOWARDS:
        target = None  # "drive out by the gate"
    elif target:
        if link:  # "move to door" says more than "move forward to door"
            verb_alone = "continue" if words == ["carry", "on"] else words[0]
            words = [verb_alone] if link == "of" else [verb_alone, link]
        words.append(target.name)
        end = target.end
    elif verb.tag == PAST and len(words) == 1 and (target := _subject(start, things)):
        words.append(target.name)
        passive = True
    name = " ".join(words)
    if " ".join(words[:2]) in _NOT_TASKS or (name in _LIGHT and not pronoun):
        return None
    return Mention(ACTION, name, verb.key, start, end, target, passive, pronoun)


def _subject(verb: int, things: dict[int, Mention]) -> Mention | None:
    """Find the valve of "the valve has been closed"."""
    return next((thing for thing in reversed(things.values()) if 0 <= verb - thing.end <= 2), None)


def clause_cues(tokens: Sequence[Token]) -> Iterator[str]:
    opens_clause = True
    for token, after in pairwise((*tokens, EDGE, EDGE)):
        if opens_clause:
            plain = token.tag == VERB and token.lemma in ("", token.word)
            if (plain and token.word not in _WAITS) or f"{token.word} {after.word}" in _ORDERS:
                yield cues.IMPERATIVE
            elif token.tag in (AUXILIARY, BE) and after.tag in (PERSON, ANAPHOR, DETERMINER):
                yield cues.ASKS if token.word not in ("let", "please") else cues.REQUEST
            elif token.tag == WH and after.tag not in (PERSON, ANAPHOR, DETERMINER):
                yield cues.ASKS
        opens_clause = token.tag in OPENS_CLAUSE or (
            opens_clause and (token.tag == ADVERB or token.word == "please")
        )
