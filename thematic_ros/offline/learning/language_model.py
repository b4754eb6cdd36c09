"""Learns a domain's talk and its recogniser's confusions from dialogues."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.language import language_of
from thematic_ros.repair import Confusions, DomainModel, NgramCounts, Table, Words

MAX_COUNTS = 150_000  # of each kind, in one domain: this keeps the node small


class Turn(NamedTuple):
    heard: Utterance
    said: str
    checked: bool = False  # a correction says what was said


class Wording(NamedTuple):
    """A person's turn, as words."""

    heard: Words
    said: Words
    paired: bool  # its dialogue has corrections, so an uncorrected turn was heard right
    speaker: str


def turns_of(dialogue: Dialogue) -> list[Turn]:
    """Return the final utterances, each with the text of its last correction if it has one."""
    turns: list[Turn] = []
    places: dict[str, int] = {}
    for utterance in dialogue.utterances:
        if utterance.correction:
            if utterance.id in places and utterance.text:
                at = places[utterance.id]
                turns[at] = Turn(turns[at].heard, utterance.text, checked=True)
        elif not utterance.partial:
            if utterance.id:
                places[utterance.id] = len(turns)
            turns.append(Turn(utterance, utterance.text))
    return turns


def wordings_of(
    dialogue: Dialogue, language: str, robot_speakers: Collection[str] = ("robot",)
) -> Iterator[Wording]:
    turns = turns_of(dialogue)
    paired = any(turn.said != turn.heard.text for turn in turns)
    for turn in turns:
        if turn.heard.speaker not in robot_speakers and (
            said := language_of(language).analyse(turn.said).spoken
        ):
            heard = (
                said
                if turn.said == turn.heard.text
                else language_of(language).analyse(turn.heard.text).spoken
            )
            yield Wording(
                heard, said, paired and bool(heard), f"{dialogue.group} {turn.heard.speaker}"
            )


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
