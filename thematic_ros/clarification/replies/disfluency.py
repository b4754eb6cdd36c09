"""Finds the turns that are no finished order, as they break off or correct themselves."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.language import (
    CONTENT,
    DIRECTION,
    FUNCTION,
    NUMBER,
    UNIT,
    VALUES,
    Part,
    Phrasing,
    Word,
    tags,
)
from thematic_ros.language import phrasing as said

_TRAILING_OFF = ("-", "\N{EN DASH}", "\N{EM DASH}", "...", "\N{HORIZONTAL ELLIPSIS}")


class SelfCorrection(NamedTuple):
    before: str  # "go left", in "go left, no, right"
    after: str  # "right"; empty: the order was only taken back


def is_cut_off(phrasing: Phrasing, text: str) -> bool:
    parts = phrasing.parts(text)
    while parts and _is_hesitation(phrasing, parts[-1]):
        parts = parts[:-1]
    if not any(part.is_content for part in parts):  # "please do", "the first one"
        return False
    if text.rstrip().endswith(_TRAILING_OFF):
        return phrasing.is_order(text)
    if parts[-1].meaning not in ("", said.FILLER, said.ADDING, said.RESERVE):
        return False
    words = tuple(word for part in parts for word in part.spelling)
    lists = phrasing.lists
    if any(words[-len(ending) :] == ending for ending in lists["dangling"]):
        return True
    before = words[-2] if len(words) > 1 else ""
    if words[-1:] in lists["describing"]:
        return (
            before
            in phrasing.language.vocabulary.definite | phrasing.language.vocabulary.indefinite
        )
    if before.isdecimal() and words[-1] == phrasing.language.number_words[-1]:
        return True  # "two point"
    is_licensed = any((word,) in lists["stranding"] for word in words[:-1])
    return words[-1:] in lists["stranded"] and not is_licensed


def without_hesitations(phrasing: Phrasing, text: str) -> str:
    for part in reversed(phrasing.parts(text)):
        if _is_hesitation(phrasing, part):
            text = text[: part.words[0].start] + text[part.words[-1].end :].lstrip(", ")
    return text.strip()


def self_correction(phrasing: Phrasing, text: str) -> SelfCorrection | None:
    """Find the last place where the speaker takes back what the turn began with."""
    parts = phrasing.parts(text)
    for at in range(len(parts) - 1, 0, -1):
        before = [w for part in parts[:at] if _is_plain(part) for w in part.words]
        if all(word.kind == FUNCTION for word in before):
            break
        end = _end_of_editing(phrasing, parts, at)
        if (end > at and _edits(phrasing, text, parts, at, end)) or _restarts(phrasing, parts, at):
            while _end_of_editing(phrasing, parts, at - 1) >= at > 1:
                at -= 1
            after = text[parts[end].words[0].start :] if end < len(parts) else ""
            return SelfCorrection(text[: parts[at - 1].words[-1].end], after)
    return None


def _end_of_editing(phrasing: Phrasing, parts: Sequence[Part], at: int) -> int:
    """Pass over words such as "no wait", "uh, sorry" and "I mean"."""
    while at < len(parts):
        if end := phrasing.end_of("editing", parts, at):
            at = end
        elif parts[at].meaning in (said.DISAGREE, said.CORRECTING, said.CANCEL, said.HOLD):
            if parts[at].meaning == said.HOLD and parts[at].words[0].kind != CONTENT:
                break  # "wait one second"
            if parts[at].words[-1].kind == DIRECTION:
                break  # "left, not right"
            at += 1
        elif _is_hesitation(phrasing, parts[at]):
            at += 1
        else:
            break
    return at


def _edits(phrasing: Phrasing, text: str, parts: Sequence[Part], at: int, end: int) -> bool:
    """Whether such words correct something here. In "there is no smoke" they do not."""
    marks = [part for part in parts[at:end] if not _is_hesitation(phrasing, part)]
    earlier = [word for part in parts[:at] for word in part.words]
    later = [word for part in parts[end:] for word in part.words]
    meanings = {part.meaning for part in marks}
    if later and _replaces_a_value(earlier, later) and (marks or _is_twin(earlier, later)):
        return True
    is_joined = earlier[-1].kind == FUNCTION and not parts[at - 1].ends_clause
    if parts[at - 1].meaning == said.ADDING or not marks:
        return len(marks) > 1  # "and wait" is a step, and "and, no wait" is not
    if later and {word.text for word in later} <= {word.text for word in earlier}:
        return said.DISAGREE in meanings and not is_joined  # "turn left, I repeat, turn left"
    if said.CORRECTING in meanings or len(marks) > 1:
        return True
    head = text[: earlier[-1].end]
    if not (phrasing.is_order(head) or any(word.kind in VALUES for word in earlier)):
        return said.DISAGREE in meanings and marks[-1].ends_clause and not is_joined
    if not later or marks[-1].ends_clause:
        return True
    tag = phrasing.language.analyse(head).parse.tokens[-1].tag
    takes_an_object = tag in (tags.VERB, tags.STATIVE, tags.BE, tags.PREPOSITION, tags.AUXILIARY)
    if said.DISAGREE in meanings:  # "take no pictures", but "open no close the valve"
        return not takes_an_object or phrasing.is_verb(parts[end])
    return not (is_joined or takes_an_object or said.HOLD in meanings) or phrasing.is_verb(
        parts[end]
    )


def _replaces_a_value(earlier: Sequence[Word], later: Sequence[Word]) -> bool:
    last = next((word for word in reversed(earlier) if word.kind != UNIT), earlier[-1])
    return later[0].kind in VALUES and last.kind == later[0].kind and last.text != later[0].text


def _is_twin(earlier: Sequence[Word], later: Sequence[Word]) -> bool:
    """Two values of one role, as in "left, uh, right". "Left, right now" has only one."""
    if later[0].kind == DIRECTION:
        return all(word.kind in (NUMBER, UNIT) for word in later[1:3])
    units = [word.text for word in (earlier[-1], *later[1:2]) if word.kind == UNIT]
    return len(set(units)) < 2  # "five feet, uh, ten inches" is one length


def _restarts(phrasing: Phrasing, parts: Sequence[Part], at: int) -> bool:
    """Whether an order breaks off after an article, or two directions or measures contradict."""
    words = [part.words[0] for part in parts[at - 1 : at + 2]]
    before, after = (tuple(w for p in some for w in p.words) for some in (parts[:at], parts[at:]))
    if [word.kind for word in (*before[-2:], *after[:2])] == [NUMBER, UNIT] * 2:
        return before[-1].text == after[1].text and before[-2].text != after[0].text
    articles = phrasing.language.vocabulary.articles
    if (words[0].text, words[1].text) in phrasing.lists["opposites"]:
        return _is_twin(words[:1], words[1:])
    last = next((p for p in reversed(parts[:at]) if not _is_hesitation(phrasing, p)), parts[0])
    begins_an_order = phrasing.is_verb(parts[at]) and words[-1].text in articles
    return (
        begins_an_order
        and last.spelling[-1:] in phrasing.lists["dangling"]
        and (last.words[-1].text in articles)
    )


def _is_plain(part: Part) -> bool:
    return part.is_content or (len(part.words) == 1 and part.words[0].kind == DIRECTION)


def _is_hesitation(phrasing: Phrasing, part: Part) -> bool:
    return part.spelling in phrasing.lists["hesitations"]
