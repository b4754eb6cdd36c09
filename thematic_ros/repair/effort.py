"""How widely a turn's other readings are searched for. The numbers are set by judgement.

Most turns are as they were heard, and a quick search shows it. Any other gets the thorough one.
"""

from typing import NamedTuple


class Effort(NamedTuple):
    stretches: int  # of the turn, that are searched by sound: the most surprising
    phrases: int  # that each is compared with: the likeliest
    per_stretch: int  # of those, the nearest
    max_cost: float  # of an edit, in nats
    beam: int
    width: float  # how far a path may fall below the best, in nats
    rivals: int
    alike: float  # the share of its sounds that an earlier turn must have in common with it


THOROUGH = Effort(16, 3_000, 10, 17.0, 6, 10.0, 10, 0.0)
QUICK = Effort(8, 500, 4, 13.0, 2, 6.0, 3, 0.6)
NO_SEARCH = Effort(0, 0, 0, 0.0, 1, 0.0, 0, 1.0)

_NO_DOUBT = 0.7  # a recogniser's confidence
_FEW_NAME_WORDS = 250  # in a larger mission each name is so rare that a quick search misses it
# The chance that a reading needs after a quick search. In varied talk the ranker is surer of the
# heard words while it sees no rival.
_CLEAR_IF_ROUTINE, _CLEAR_IF_VARIED = 0.97, 0.99


def is_doubted(confidence: float | None, alternatives: int) -> bool:
    """Whether the recogniser itself gives a reason to search thoroughly."""
    return alternatives > 0 or (confidence is not None and confidence < _NO_DOUBT)


def has_many_names(name_words: int) -> bool:
    return name_words > _FEW_NAME_WORDS


def efforts_for(confidence: float | None, alternatives: int, name_words: int) -> tuple[Effort, ...]:
    is_hard = is_doubted(confidence, alternatives) or has_many_names(name_words)
    return (THOROUGH,) if is_hard else (QUICK, THOROUGH)


def is_enough(effort: Effort, best_chance: float, routine_share: float) -> bool:
    needed = _CLEAR_IF_VARIED + routine_share * (_CLEAR_IF_ROUTINE - _CLEAR_IF_VARIED)
    return effort is THOROUGH or best_chance >= needed
