"""Learns a team's language model and, from its checked turns, how far to trust its recogniser."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.language import language_of, written_words
from thematic_ros.offline.learning.evidence_examples import EvidenceExample, evidence_examples
from thematic_ros.offline.learning.evidence_fitting import fit_evidence, fit_scale
from thematic_ros.offline.learning.folds import consecutive_folds
from thematic_ros.offline.learning.language_model import (
    MAX_COUNTS,
    learn_domain,
    turns_of,
    wordings_of,
)
from thematic_ros.offline.learning.sound_costs import fit_sound_costs
from thematic_ros.offline.learning.spellings import as_recogniser_spells, learn_spellings
from thematic_ros.repair import (
    AS_GIVEN,
    TEAM,
    Calibration,
    EvidenceWeights,
    RepairModel,
    Scale,
    Table,
    count_answer,
    shipped_evidence,
    weighed,
    words_alone,
)

MIN_CHECKED = 100  # turns; with fewer, the shipped weights stay
MAX_REPLAYED = 20_000  # turns, the robot's too, that teach the weights
_FOLDS = 4
_LEAST_ANSWERS = 3  # to a word of the robot's, for its counts to be kept
_ONLY_MISTAKES = 0.9  # the share of transcripts that differ from the text

_log = logging.getLogger(__name__)


def learn_team(
    dialogues: Sequence[Dialogue], language: str, robots: Collection[str], base: RepairModel
) -> RepairModel:
    """Return `base` with the team's domain. Somebody other than the robot must say some words."""
    model = _counted(dialogues, language, robots, base)
    checked = len(checked_turns(dialogues, robots))
    if checked < MIN_CHECKED or _has_only_mistakes(dialogues, robots):
        return model
    # Each part is met through the counts of the others, as new talk will be.
    examples: list[EvidenceExample] = []
    for rest, part in consecutive_folds(dialogues, _FOLDS):
        others = _counted(rest, language, robots, base)
        examples += evidence_examples(others, _within_the_limit(part), language, robots)
    priors = base.evidence or shipped_evidence()
    scale = _scale(examples, priors)
    team = model.domains[TEAM]
    calibration = replace(
        team.calibration,
        scale=scale,
        weights=_weights(examples, scale, priors),
        checked_turns=checked,
    )
    return replace(model, domains={**model.domains, TEAM: replace(team, calibration=calibration)})


def checked_turns(dialogues: Sequence[Dialogue], robots: Collection[str]) -> list[Utterance]:
    """Return the turns of another recogniser than ours that were transcribed or confirmed."""
    heard = (turn.heard for dialogue in dialogues for turn in turns_of(dialogue))
    return [u for u in heard if u.said is not None and u.speaker not in robots and not u.calibrated]


def _has_only_mistakes(dialogues: Sequence[Dialogue], robots: Collection[str]) -> bool:
    """Whether `said` was filled in only for the wrong turns, so that all would seem wrong."""
    finals = (u for d in dialogues for u in d.utterances if not (u.partial or u.correction))
    turns = [each for each in finals if each.speaker not in robots]
    differ = [written_words(u.said) != written_words(u.text) for u in turns if u.said is not None]
    if len(differ) == len(turns) or sum(differ) <= _ONLY_MISTAKES * len(differ):
        return False
    _log.warning("nearly every `said` differs from its `text`; give it for the right turns too")
    return True


def _counted(
    dialogues: Sequence[Dialogue], code: str, robots: Collection[str], base: RepairModel
) -> RepairModel:
    language = language_of(code)
    wordings = [each for d in dialogues for each in wordings_of(d, code, robots)]
    if not wordings:
        return base
    spellings = learn_spellings(wordings, language)
    wordings = list(as_recogniser_spells(wordings, spellings))
    calibration = Calibration(answers=_answers(dialogues, code, robots), spellings=spellings)
    team = replace(learn_domain(wordings, code), calibration=calibration)
    pairs = [(each.heard, each.said) for each in wordings if each.paired]
    costs = base.sound_costs
    costs = fit_sound_costs(pairs, language.pronunciations, costs) if pairs else costs
    return replace(base, domains={**base.domains, TEAM: team}, sound_costs=costs)


def _answers(dialogues: Sequence[Dialogue], code: str, robots: Collection[str]) -> Table:
    analyse, table = language_of(code).analyse, Table()
    for before, turn in (pair for d in dialogues for pair in pairwise(turns_of(d))):
        is_an_answer = before.heard.speaker in robots and turn.heard.speaker not in robots
        if is_an_answer and turn.heard.said is not None:
            count_answer(table, analyse(before.said).meaning, analyse(turn.said).meaning)
    kept, size = Table(), 0
    for cue, row in sorted(table.items(), key=lambda each: -each[1][""]):
        size += len(row)
        if row[""] >= _LEAST_ANSWERS and size <= MAX_COUNTS // 3:
            kept[cue] = row
    return kept


def _within_the_limit(part: Sequence[Dialogue]) -> Iterator[Dialogue]:
    """Yield what has checked turns, until the part's share of the limit is used up."""
    left = MAX_REPLAYED // _FOLDS
    for dialogue in part:
        if left > 0 and checked_turns([dialogue], ()):
            yield replace(dialogue, utterances=dialogue.utterances[:left])
            left -= len(dialogue.utterances)


def _scale(examples: Sequence[EvidenceExample], priors: EvidenceWeights) -> Scale:
    """In a bag only the doubtful turns were checked, so the others count as they seemed."""
    confidences, right, checked = [], [], 0
    for each in examples:
        if each.is_whole and each.confidence is not None:
            seemed = weighed(each.found, priors[each.kind])[each.found.same_sound].sum()
            confidences.append(each.confidence)
            right.append(float(seemed if each.right is None else each.right[0]))
            checked += each.right is not None
    return fit_scale(confidences, right) if checked >= MIN_CHECKED else AS_GIVEN


def _weights(
    examples: Sequence[EvidenceExample], scale: Scale, priors: EvidenceWeights
) -> EvidenceWeights:
    by_kind: dict[str, list[EvidenceExample]] = defaultdict(list)
    for each in examples:
        if each.confidence is not None:
            each.found.set_confidence(scale.chance(each.confidence))
        by_kind[each.kind].append(each)
    return {
        kind: fit_evidence(own, priors.get(kind) or words_alone())
        for kind, own in by_kind.items()
        if sum(each.right is not None for each in own) >= MIN_CHECKED
    }
