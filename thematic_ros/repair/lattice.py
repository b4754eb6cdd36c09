"""What else each stretch of the recognised words may have been."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import log1p
from typing import NamedTuple

from rapidfuzz.distance import Indel

from thematic_ros.language import Pronunciations
from thematic_ros.repair.confusions import Confusions, Edit, anchored, edits_between, stretches
from thematic_ros.repair.effort import THOROUGH, Effort
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.phrase_index import sound_alikes
from thematic_ros.repair.sound_costs import SoundCosts
from thematic_ros.repair.sources import Expectation

_MAX_PHONEMES = 21
_MAX_TURNS, _MAX_TURN_PHONEMES = 40, 30
_CACHED_RUNS = 2_048
_EDIT_COST = 1.0
_LEAST_COUNT = 0.15  # a confusion counts as far as the talk is of the domain that showed it


class Precedent(NamedTuple):
    """How often these words were misheard in this way before."""

    times: float = 0.0
    share: float = 0.0  # of the times that they were recognised


class Arc(NamedTuple):
    edit: Edit
    sound: float  # nats
    team: Precedent
    speaker: Precedent
    cost: float  # for the search alone


class Precedents:
    """What some tables of confusions say about one turn's words."""

    def __init__(self, heard: Words, tables: Mapping[Confusions, float]) -> None:
        self.edits: dict[Edit, Precedent] = {}
        self.wrong: dict[tuple[int, int], float] = {}  # the share of times, for each stretch
        self.right: dict[tuple[int, int], float] = {}  # the number of times
        for start, end in stretches(len(heard)):
            key = " ".join(heard[start:end])
            counts: dict[str, float] = {}
            for confusions, weight in tables.items():
                for said, count in confusions.table.get(key, {}).items():
                    counts[said] = counts.get(said, 0.0) + weight * count
            if counts:
                total = sum(counts.values()) + 1
                self.right[start, end] = counts.pop(key, 0.0)
                self.wrong[start, end] = sum(counts.values()) / total
                for said, count in counts.items():
                    if count >= _LEAST_COUNT and count > total / 200:
                        edit = _trimmed(Edit(start, end, tuple(said.split())), heard)
                        known = self.edits.get(edit, Precedent())
                        if count / total > known.share:
                            self.edits[edit] = Precedent(count, count / total)


class Lattice:
    def __init__(
        self,
        heard: Words,
        expectation: Expectation,
        pronunciations: Pronunciations,
        sound_costs: SoundCosts,
    ) -> None:
        self.heard, self._expectation = heard, expectation
        self._sounds, self._sound_costs = pronunciations.sounds, sound_costs
        self.team = Precedents(heard, expectation.confusions)
        self.speaker = Precedents(heard, {expectation.memory.confusions: 1.0})

    def arcs(self, scores: Sequence[float], effort: Effort) -> list[Arc]:
        """Return the edits worth trying. `scores` are the language model's, for the heard words."""
        sounds = [self._sounds(word) for word in self.heard]
        surprise = Counter[tuple[int, int]]()
        for start, end in stretches(len(sounds)):
            if all(sounds[start:end]) and sum(map(len, sounds[start:end])) <= _MAX_PHONEMES:
                surprise[start, end] = round(
                    -100 * sum(scores[start : end + 1]) / (end - start + 1)
                )
        spans = [span for span, _ in surprise.most_common(effort.stretches)]
        found = sound_alikes(
            ["".join(sounds[a:b]) for a, b in spans], self._expectation.indexes, effort
        )
        edits = dict.fromkeys([*self.team.edits, *self.speaker.edits])
        for (start, end), phrases in zip(spans, found, strict=True):
            own = self.heard[start:end]
            edits |= {_trimmed(Edit(start, end, p), self.heard): None for p in phrases if p != own}
        if not self._expectation.pronunciations.knows_everyday:  # nothing says which form is usual
            edits = dict.fromkeys(filter(self._changes_gist, edits))
        return [arc for arc in self._arcs(list(edits)) if arc.cost < effort.max_cost]

    def earlier_turns(self, effort: Effort) -> list[Words]:
        """Return the speaker's whole turns that sound most like this one: it may be one again."""
        heard = "".join(map(self._sounds, self.heard))
        if len(heard) > _MAX_TURN_PHONEMES:
            return []
        talk, memory = self._expectation.talk, self._expectation.memory
        stores = (talk.sure, talk.recognised, memory.meant)
        times = Counter(words for store in stores for words, _ in store.turns)
        turns = [words for words, count in times.most_common(_MAX_TURNS) if count > 1]
        sounds = {words: _joined(words, self._sounds)[:_MAX_TURN_PHONEMES] for words in turns}
        turns = [w for w in turns if Indel.normalized_similarity(sounds[w], heard) >= effort.alike]
        said = [sounds[words] for words in turns]
        costs = self._sound_costs.between(said, [heard] * len(said)).tolist()
        ranked = sorted((c - 2 * log1p(times[w]), w) for c, w in zip(costs, turns, strict=True))
        return [
            words for cost, words in ranked if cost < THOROUGH.max_cost and words != self.heard
        ][:2]

    def path_to(self, words: Words) -> tuple[Arc, ...]:
        """Return the arcs that turn the heard words into others."""
        edits: list[Edit] = []
        for edit in edits_between(self.heard, words):
            edit = anchored(edit, self.heard)
            if edits and edit.start < edits[-1].end:  # both are anchored on one word
                last = edits.pop()
                edit = Edit(last.start, edit.end, last.words + edit.words[1:])
            edits.append(edit)
        return tuple(self._arcs(edits))

    def _changes_gist(self, edit: Edit) -> bool:
        language, old = self._expectation.language, self.heard[edit.start : edit.end]
        return (
            language.analyse(" ".join(old)).meaning
            != language.analyse(" ".join(edit.words)).meaning
        )

    def _arcs(self, edits: Sequence[Edit]) -> list[Arc]:
        said = [_joined(edit.words, self._sounds) for edit in edits]
        heard = [_joined(self.heard[edit.start : edit.end], self._sounds) for edit in edits]
        arcs = []
        for edit, sound in zip(edits, self._sound_costs.between(said, heard).tolist(), strict=True):
            team = self.team.edits.get(edit, _NONE)
            speaker = self.speaker.edits.get(edit, _NONE)
            cost = sound + _EDIT_COST
            if times := team.times * team.share + 2 * speaker.times * speaker.share:
                cost = min(cost, 8 - 6 * min(times, 0.5)) - log1p(times)
            arcs.append(Arc(edit, sound, team, speaker, cost))
        return arcs


_NONE = Precedent()


@lru_cache(_CACHED_RUNS)
def _joined(words: Words, sounds: Callable[[str], str]) -> str:
    return "".join(map(sounds, words))


def _trimmed(edit: Edit, heard: Words) -> Edit:
    """Drop the words at either end that do not change, but leave one on each side."""
    start, end, words = edit
    while end - start > 1 and len(words) > 1 and words[0] == heard[start]:
        start, words = start + 1, words[1:]
    while end - start > 1 and len(words) > 1 and words[-1] == heard[end - 1]:
        end, words = end - 1, words[:-1]
    return Edit(start, end, words)
