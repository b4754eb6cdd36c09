"""Scores the repair on a team's checked turns, beside its recogniser with a threshold."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from thematic_ros.dialogue import Dialogue
from thematic_ros.offline.scoring.intervals import Array, Estimate, estimate
from thematic_ros.offline.scoring.repair_runs import Played, calibration

Judge = Callable[[str, str], bool]  # whether a text is wrong, given what was said

WRONG, HELD_BACK, SLIPPED, ECE = "wrong", "held back", "slipped", "calibration error"
WRONG_RATIO, THRESHOLD, SLIPPED_RATIO = "against the recogniser", "a threshold slips", "against it"
CURVE = (100, 300, 1_000, 3_000, 10_000)  # checked turns


def recogniser_alone(turns: Sequence[Played], is_wrong: Judge) -> dict[str, Estimate]:
    """All of its texts pass, and its confidence is taken as their chance."""
    wrong = _share(turns, [is_wrong(turn.recognised, turn.said) for turn in turns])
    rated = [
        turn._replace(text=turn.recognised, probability=turn.confidence)
        for turn in turns
        if turn.confidence is not None
    ]
    return {WRONG: wrong, SLIPPED: wrong} | ({ECE: calibration(rated, is_wrong)} if rated else {})


def against_a_threshold(turns: Sequence[Played], is_wrong: Judge) -> dict[str, Estimate]:
    """The threshold holds back as many turns as we do. A ratio is left out if it has no base."""
    heard = np.array([is_wrong(turn.recognised, turn.said) for turn in turns], float)
    ours = np.array([is_wrong(turn.text, turn.said) for turn in turns], float)
    passed = np.array([turn.is_passed_on for turn in turns], float)
    theirs = heard * _passed_by_confidence(turns, passed.sum())
    found = {
        WRONG: _share(turns, ours),
        WRONG_RATIO: heard.any() and _share(turns, ours, heard),
        HELD_BACK: _share(turns, 1 - passed),
        SLIPPED: _share(turns, ours * passed),
        THRESHOLD: _share(turns, theirs),
        SLIPPED_RATIO: theirs.any() and _share(turns, ours * passed, theirs),
        ECE: calibration(turns, is_wrong),
    }
    return {measure: each for measure, each in found.items() if isinstance(each, Estimate)}


def some_turns(dialogues: Sequence[Dialogue], count: int) -> Iterator[Dialogue]:
    """Yield whole groups in a fixed, shuffled order, up to so many transcribed turns."""
    groups = list(dict.fromkeys(each.group or each.name for each in dialogues))
    random.Random(0).shuffle(groups)
    places = {group: at for at, group in enumerate(groups)}
    for dialogue in sorted(dialogues, key=lambda each: places[each.group or each.name]):
        ends = [at + 1 for at, each in enumerate(dialogue.utterances) if each.said is not None]
        if len(ends) >= count:
            yield replace(dialogue, utterances=dialogue.utterances[: ends[count - 1]])
            return
        count -= len(ends)
        yield dialogue


def _passed_by_confidence(turns: Sequence[Played], count: float) -> Array:
    """Return each turn's chance to be among so many surest. Equals share it, as by lot."""
    confidences = [1.0 if turn.confidence is None else turn.confidence for turn in turns]
    _, level, equals = np.unique(confidences, return_inverse=True, return_counts=True)
    surer = len(turns) - np.cumsum(equals)
    return np.asarray(np.clip((count - surer) / equals, 0, 1)[level])


def _share(
    turns: Sequence[Played], parts: Iterable[float], wholes: Iterable[float] | None = None
) -> Estimate:
    rows: dict[str, Array] = {}
    wholes = [1.0] * len(turns) if wholes is None else wholes
    for turn, *own in zip(turns, parts, wholes, strict=True):
        rows[turn.group] = rows.get(turn.group, 0) + np.array(own, float)
    return estimate(np.array(list(rows.values())))
