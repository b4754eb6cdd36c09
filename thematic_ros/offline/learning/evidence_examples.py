"""Plays stored turns to a repairer, and keeps how each may have been misheard, and how it was."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from thematic_ros.dialogue import MAX_NAME, Alternative, Dialogue, Mission, Prediction, Utterance
from thematic_ros.offline.learning.language_model import turns_of
from thematic_ros.predictor import Predictor
from thematic_ros.repair import (
    SURE,
    Evidence,
    Mishearings,
    Repairer,
    RepairModel,
    Talk,
    softmax,
    spelled,
)


class EvidenceExample(NamedTuple):
    kind: str  # of evidence
    confidence: float | None
    found: Mishearings
    right: NDArray[np.bool_] | None  # for the recognised sounds and each mishearing; None: unknown
    is_whole: bool  # it has all the evidence that the turn came with

    @property
    def is_unfound(self) -> bool:
        """Whether no candidate is what was said. The first mishearing is "none of these"."""
        return self.right is not None and bool(self.right[1])


def evidence_examples(
    model: RepairModel, dialogues: Iterable[Dialogue], language: str, robots: Collection[str]
) -> Iterator[EvidenceExample]:
    """A turn also teaches each lesser kind of evidence, as a list may be late or missing in use.

    Our own listener's turns teach nothing, since no weights apply to them.
    """
    mission = Mission(language=language)
    repairer = Repairer(mission=mission, language_model=model)
    predictor = Predictor(mission=mission, language_model=model, robot_speakers=tuple(robots))
    for dialogue in dialogues:
        talk, name = Talk(), dialogue.name[:MAX_NAME]
        turns = [turn.heard for turn in turns_of(dialogue)]
        for number, heard in enumerate(turns):
            by_robot, is_sure = heard.speaker in robots, True
            expected = repairer.without_doubtful_words(
                predictor.standing(name), talk, heard.speaker
            )
            if not (by_robot or heard.calibrated):
                # Without its list a turn takes a second search, so only some are met so.
                found = list(_examples(repairer, heard, talk, expected, unlisted=number % 4 < 2))
                is_sure = bool(found) and _seems_sure(found[0])
                yield from found
            repairer.add_turn(
                talk,
                heard,
                is_sure=is_sure,
                recognised="" if by_robot else heard.text,
                by_robot=by_robot,
                prediction=expected,
            )
            robot_is_next = any(each.speaker in robots for each in turns[number + 1 : number + 2])
            predictor.hear(replace(heard, dialogue=name, id=str(number)), hurried=robot_is_next)
        predictor.reset()


def _examples(
    repairer: Repairer,
    heard: Utterance,
    talk: Talk,
    prediction: Prediction | None,
    *,
    unlisted: bool,
) -> Iterator[EvidenceExample]:
    whole = Evidence.of(heard.text, heard.confidence, heard.alternatives)
    texts = [heard.text, *whole.gaps]
    lists = [heard.alternatives, texts] if whole.is_scored else [texts]
    searches: list[Sequence[Sequence[Alternative]]] = [lists] if whole.gaps else []
    if unlisted or not whole.gaps:
        searches.append([()])
    for group in searches:
        evidences = [
            Evidence.of(heard.text, confidence, listed)
            for listed in group
            for confidence in dict.fromkeys((whole.confidence, None))
        ]
        searched = repairer.mishearings(heard, talk, prediction, evidences)
        for evidence, (candidates, found) in zip(evidences, searched, strict=False):
            right = None if heard.said is None else _right(repairer, candidates, found, heard.said)
            is_whole = evidence.kind == whole.kind
            yield EvidenceExample(evidence.kind, evidence.confidence, found, right, is_whole)


def _right(
    repairer: Repairer, candidates: list[str], found: Mishearings, said: str
) -> NDArray[np.bool_]:
    """A text is judged as it would be passed on. Of one sound, that is the likeliest spelling."""
    language, spellings = repairer.language, repairer.calibration.spellings
    meant = language.analyse(said).meaning
    is_right = [
        meant == language.analyse(spelled(text, spellings, language)[0]).meaning
        for text in candidates
    ]
    own = is_right[0] or is_right[max(found.same_sound, key=found.scores.__getitem__)]
    is_found = own or any(is_right[at] for at in found.meant if at < len(candidates))
    is_right.append(not is_found)
    return np.array([own, *(is_right[at] and not own for at in found.meant)])


def _seems_sure(example: EvidenceExample) -> bool:
    """There are no weights yet to say which turns join the language model."""
    by_words = float(softmax(example.found.scores)[0])
    return by_words >= SURE if example.confidence is None else example.confidence >= SURE
