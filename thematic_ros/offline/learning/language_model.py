"""Learns a domain's talk and its recogniser's confusions from dialogues."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.language import language_of
from thematic_ros.repair import Confusions, DomainModel, NgramCounts, Table, Words

MAX_COUNTS = 150_000  # of each kind, in one domain: this keeps the node small


class Turn(NamedTuple):
    heard: Utterance
    said: str
    checked: bool = False  # a transcript or a correction says what was said


class Wording(NamedTuple):
    """A person's turn, as words."""

    heard: Words
    said: Words
    paired: bool  # it is checked, or was left as it is in a dialogue that has corrections
    speaker: str


def turns_of(dialogue: Dialogue) -> list[Turn]:
    """Return the final utterances, each with its transcript or else its last correction.

    A correction with a confidence of 1 was confirmed by the speaker, and so becomes a transcript.
    """
    turns: list[Turn] = []
    places: dict[str, int] = {}
    for utterance in dialogue.utterances:
        if utterance.correction:
            if utterance.id in places and utterance.text:
                at = places[utterance.id]
                said = utterance.text if utterance.confidence == 1 else None
                turns[at] = Turn(replace(turns[at].heard, said=said), utterance.text, checked=True)
        elif not utterance.partial:
            places.pop(utterance.id, None)
            if utterance.id and utterance.said is None:
                places[utterance.id] = len(turns)
            said = utterance.text if utterance.said is None else utterance.said
            turns.append(Turn(utterance, said, checked=utterance.said is not None))
    return turns


def with_transcripts(dialogue: Dialogue) -> Dialogue:
    """Return only its finals, with each confirmed correction as its turn's `said`."""
    return replace(dialogue, utterances=tuple(turn.heard for turn in turns_of(dialogue)))


def wordings_of(
    dialogue: Dialogue, language: str, robot_speakers: Collection[str] = ("robot",)
) -> Iterator[Wording]:
    turns = turns_of(dialogue)
    has_corrections = any(each.correction for each in dialogue.utterances)
    is_corrected = has_corrections and any(turn.said != turn.heard.text for turn in turns)
    for turn in turns:
        if turn.heard.speaker not in robot_speakers and (
            said := language_of(language).analyse(turn.said).spoken
        ):
            heard = (
                said
                if turn.said == turn.heard.text
                else language_of(language).analyse(turn.heard.text).spoken
            )
            paired = (is_corrected or turn.heard.said is not None) and bool(heard)
            yield Wording(heard, said, paired, f"{dialogue.group} {turn.heard.speaker}")


def learn_domain(wordings: Iterable[Wording], language: str, *, least: int = 1) -> DomainModel:
    """Runs of words seen fewer than `least` times are dropped, and more if there are too many."""
    ngrams, confusions = NgramCounts(), Confusions()
    times: Counter[tuple[str, Words]] = Counter()
    for heard, said, paired, speaker in wordings:
        times[speaker, said] += 1
        if times[speaker, said].bit_count() == 1:  # one speaker's habit must not drown the rest
            ngrams.add(said, 1)
        if paired:
            confusions.add(heard, said)
    confusions = confusions.of_mistakes()
    while _size((kept := ngrams.pruned(least)).table) > MAX_COUNTS:
        least *= 2
        ngrams.table[""] = dict(sorted(ngrams.table[""].items(), key=lambda c: -c[1])[:50_000])
    fewest = 1
    while _size(confusions.table) > MAX_COUNTS // 5:
        fewest *= 2
        confusions = confusions.of_mistakes(least=fewest)
    return DomainModel(language, kept, confusions)


def _size(table: Table) -> int:
    return sum(map(len, table.values()))
