"""The texts that a turn may have been, one for each meaning."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.language import Language
from thematic_ros.repair.effort import Effort
from thematic_ros.repair.lattice import Arc, Lattice
from thematic_ros.repair.mixture import LanguageModel, word_scores
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.search import best_paths
from thematic_ros.repair.sources import Expectation
from thematic_ros.repair.transcript import Transcript

_REWORDING = 0.5  # of the sound cost, where the meaning stays


class Candidate(NamedTuple):
    text: str
    words: Words
    meaning: Words
    arcs: tuple[Arc, ...]
    scores: Sequence[float]  # the language model's, for each word and the end


class Candidates(NamedTuple):
    """What one search found, with the recognised text first, and what it went by."""

    candidates: list[Candidate]
    transcript: Transcript
    lattice: Lattice
    expectation: Expectation
    effort: Effort


def find_candidates(
    transcript: Transcript,
    lattice: Lattice,
    model: LanguageModel,
    language: Language,
    offered: Sequence[Words],
    effort: Effort,
) -> list[Candidate]:
    """Return the recognised text, then the best that the search finds, and all that are offered."""
    found: dict[Words, Candidate] = {}

    def add(words: Words, arcs: tuple[Arc, ...]) -> None:
        text = transcript.rewritten([arc.edit for arc in arcs])
        meaning = language.analyse(text).meaning
        if meaning not in found:
            found[meaning] = Candidate(text, words, meaning, arcs, word_scores(model, words))
        elif not found[meaning].arcs:  # "ten metres" is as likely as "ten meters"
            scores = word_scores(model, words)
            cost = _REWORDING * sum(arc.sound for arc in arcs) / len(scores)
            if sum(scores := [score - cost for score in scores]) > sum(found[meaning].scores):
                found[meaning] = found[meaning]._replace(scores=scores)

    heard = transcript.words
    add(heard, ())
    arcs = lattice.arcs(word_scores(model, heard), effort) if effort.rivals else []
    for path in best_paths(heard, arcs, model, effort):
        if len(found) <= effort.rivals:
            add(path.words, path.arcs)
    for words in offered:
        add(words, lattice.path_to(words))
    return list(found.values())
