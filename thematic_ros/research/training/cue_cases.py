"""Turns the Minecraft corpus's structure into the cue phrase paper's segments and features."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thematic_ros.clarification import (
    BY_PUPIL,
    CHANGEOVER,
    CONFIRMATION,
    CONJUNCTIVE,
    CUES,
    INFORMATION,
    NONE,
    ORDINAL,
    QUESTION,
    REQUEST,
    CueFeatures,
    Segments,
)
from thematic_ros.language import written_words
from thematic_ros.research.corpora import corpus_words
from thematic_ros.research.corpora.corpus_words import APPROVALS, RECEIPTS, is_literal
from thematic_ros.research.corpora.msdc import Game, Unit

_CUE_WORDS = {
    **dict.fromkeys(corpus_words.ORDINAL_CUES, ORDINAL),
    **dict.fromkeys(corpus_words.CONJUNCTIVE_CUES, CONJUNCTIVE),
    **dict.fromkeys(corpus_words.CHANGEOVER_CUES, CHANGEOVER),
}
_SISTER_RELATIONS = ("Narration", "Sequence", "Continuation", "Contrast", "Alternation")
_QUESTION_RELATIONS = ("Clarification_question", "Q-Elab")
_LONGEST_CHECK = 3  # words, as in "like this?"


class CueCase(NamedTuple):
    game: str
    architect: str
    features: CueFeatures
    cue: str
    opens_turn: bool


def cue_of(text: str) -> str:
    """Return the class of a clause's opening, two joined by + for "and now", or NONE."""
    words = written_words(text)
    while words and words[0] in RECEIPTS:
        del words[0]
    classes: set[str] = set()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word not in _CUE_WORDS or is_literal(word, following):
            break
        classes.add(_CUE_WORDS[word])
    return "+".join(sorted(classes)) or NONE


def cases_of(game: Game, use_relations: bool) -> Iterator[CueCase]:
    """Yield a case for each of the architect's clauses that opens with a simple cue phrase."""
    units, segments = game.units, Segments()
    depths = _depths(units, use_relations)
    exchange, opens_turn = NONE, True
    for index, unit in enumerate(units):
        if unit.by_architect and APPROVALS.intersection(written_words(unit.text)[:1]):
            exchange = CONFIRMATION if exchange in (REQUEST, BY_PUPIL + CONFIRMATION) else exchange
        if index in depths:
            cue = cue_of(unit.text)
            if cue in CUES:
                features = segments.features(depths[index], *_plan(units, depths, index), exchange)
                yield CueCase(game.name, game.architect, features, cue, opens_turn)
            segments.open(depths[index], cue)
            exchange, opens_turn = NONE, False
        elif not unit.by_architect and index > min(depths, default=index):
            opens_turn = True
            if kind := _pupils_question(unit, use_relations):
                segments.interrupt()
                exchange = BY_PUPIL + kind
            elif unit.is_move:
                exchange = REQUEST
            elif exchange == NONE:
                exchange = QUESTION if units[index - 1].text.endswith("?") else INFORMATION


def _depths(units: Sequence[Unit], use_relations: bool) -> dict[int, int]:
    """Give a depth to each clause of the architect's that is more than an acknowledgement."""
    depths: dict[int, int] = {}
    built = True  # since the architect's last clause
    for index, unit in enumerate(units):
        built |= unit.is_move
        if unit.by_architect and not RECEIPTS.issuperset(written_words(unit.text)):
            by_turns = 0 if built else 1
            depths[index] = _linked_depth(unit, depths) if use_relations else by_turns
            built = False
    return depths


def _linked_depth(unit: Unit, depths: dict[int, int]) -> int:
    for relation in _SISTER_RELATIONS:
        for link in unit.links:
            if link.relation == relation and link.parent in depths:
                return depths[link.parent]
    for link in unit.links:
        if link.parent in depths:
            return depths[link.parent] + 1
    within = any(link.relation in ("Correction", "Question-answer_pair") for link in unit.links)
    return int(within and bool(depths))


def _plan(units: Sequence[Unit], depths: dict[int, int], index: int) -> tuple[int, int]:
    """With no task tree, the sub-segments in the rest of the turn stand in for the steps."""
    below = []
    for later in range(index + 1, len(units)):
        if not units[later].by_architect or depths.get(later, len(units)) <= depths[index]:
            break
        if later in depths:
            below.append(depths[later] - depths[index])
    return max(below, default=0), below.count(1)


def _pupils_question(unit: Unit, use_relations: bool) -> str:
    if use_relations:
        relations = {link.relation for link in unit.links}
        if "Confirmation_question" in relations:
            return CONFIRMATION
        return QUESTION if relations.intersection(_QUESTION_RELATIONS) else ""
    if not unit.text.endswith("?"):
        return ""
    return CONFIRMATION if len(written_words(unit.text)) <= _LONGEST_CHECK else QUESTION
