"""A dialogue's nested segments, and the ten features that choose the next one's cue phrase.

The features are those of "Cue Phrase Selection in Instruction Dialogue Using Machine Learning"
(ACL Anthology W98-0317).
"""

from dataclasses import dataclass
from typing import NamedTuple

ORDINAL, CHANGEOVER, CONJUNCTIVE = "ordinal", "changeover", "conjunctive"
CUES = (CHANGEOVER, CONJUNCTIVE, ORDINAL)
NONE = "none"

# The exchange that ends a segment. With the prefix, the pupil began it.
CONFIRMATION, REQUEST, INFORMATION, QUESTION = "confirmation", "request", "information", "question"
BY_PUPIL = "pupil_"


class CueFeatures(NamedTuple):
    embedding: int  # depth below the top level
    place: int  # elder sisters
    place2: int  # those that the pupil did not begin
    res_cue: str  # the latest elder sister's cue
    res_cue2: str  # the same, passing over the pupil's segments and any other without a cue
    d_trans: str  # push, next, pop, or pupil_pop: back from the pupil's sub-dialogue
    t_hierarchy: int  # levels of steps under this one
    subgoal: int  # its direct steps
    pre_exchange: str
    ps_cue: str  # the cue of the segment just before


@dataclass
class _Sisters:
    count: int = 0
    cue: str = NONE
    own_count: int = 0
    own_cue: str = NONE


class Segments:
    """Keeps the open segment of each level. A segment is at most one deeper than the last."""

    def __init__(self) -> None:
        self._levels: list[_Sisters] = []
        self._cue = NONE
        self._in_pupils = False

    def features(
        self, depth: int, t_hierarchy: int, subgoal: int, pre_exchange: str
    ) -> CueFeatures:
        """Describe a segment that is about to open."""
        depth = min(depth, len(self._levels))
        sisters = self._levels[depth] if depth < len(self._levels) else _Sisters()
        return CueFeatures(
            depth,
            sisters.count,
            sisters.own_count,
            sisters.cue,
            sisters.own_cue,
            self._transition(depth),
            t_hierarchy,
            subgoal,
            pre_exchange,
            self._cue,
        )

    def open(self, depth: int, cue: str) -> int:
        """Begin a segment of the explainer's, and return its depth."""
        sisters = self._begin(depth, cue, by_pupil=False)
        sisters.own_count += 1
        sisters.own_cue = sisters.own_cue if cue == NONE else cue
        return len(self._levels) - 1

    def interrupt(self) -> None:
        """Begin a sub-dialogue of the pupil's, such as a clarification, in the open segment."""
        self._begin(len(self._levels) - self._in_pupils, NONE, by_pupil=True)

    def _begin(self, depth: int, cue: str, by_pupil: bool) -> _Sisters:
        if depth >= len(self._levels):
            self._levels.append(_Sisters())
        del self._levels[depth + 1 :]
        sisters = self._levels[-1]
        sisters.count += 1
        sisters.cue = self._cue = cue
        self._in_pupils = by_pupil
        return sisters

    def _transition(self, depth: int) -> str:
        if not self._levels:
            return NONE
        if self._in_pupils:
            return "pupil_pop"
        last = len(self._levels) - 1
        return "push" if depth > last else "next" if depth == last else "pop"
