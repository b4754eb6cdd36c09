"""Turns a prediction's candidates into phrases, each weighted by its chance of being said."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice, repeat
from typing import NamedTuple

import numpy as np

from thematic_ros.dialogue.history import History
from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.prediction import Candidate, Phrase
from thematic_ros.dialogue.theme import SHIFT_NEW
from thematic_ros.language.language import DEFAULT_CODE, language_of
from thematic_ros.language.words import CACHED_NAMES
from thematic_ros.priming.mission_phrases import MissionPhrases, phrases_of
from thematic_ros.priming.weights import PhraseWeights, shipped_weights
from thematic_ros.priming.word_evidence import WordEvidence

MAX_WEIGHT = 0.99  # 1 is kept for `always_listen_for`
MAX_NAMED = 20  # candidates whose names are weighed
MAX_LEADING = 4  # of those, the ones that bring their aliases and surroundings
LIKELY = 0.25  # a theme this probable is named, even if its words are common
# The least weight of a name, as a share of its theme's probability. Set by judgement: a theme
# that is new has to be named, and an old one is often just "it".
NEW_NAME_SHARE, OLD_NAME_SHARE = 0.5, 0.03
ABSORBED = 2  # a word needs no phrase of its own unless it is this much likelier than its name
UNCOMMON_FIRST = 50  # so many uncommon words have a place before any common word has
_SPARE_WORDS = 20  # weighed beyond the limit, for those that are common or part of a name


class Name(NamedTuple):
    key: str  # the same however it is written; a word is its own key
    text: str
    words: tuple[str, ...]  # all but function words
    uncommon: frozenset[str]


class Phrasebook:
    """It serves one language, and hands a mission in another to a twin."""

    def __init__(self, weights: PhraseWeights | None = None, *, code: str = DEFAULT_CODE) -> None:
        self.weights = weights or shipped_weights(code)
        self._code, self._key = code, language_of(code).name_key
        self._twin = cache(lambda other: Phrasebook(weights, code=other))
        self._evidence = WordEvidence(self.weights.lexicon)
        self._name = lru_cache(CACHED_NAMES)(self._read_name)
        self._listed = lru_cache(maxsize=8)(self._read_listed)

    def phrases(
        self,
        candidates: Sequence[Candidate],
        new_theme: float,
        history: History,
        mission: Mission,
        limit: int,
    ) -> tuple[Phrase, ...]:
        """Return the mission's `always_listen_for`, then the likeliest others up to the limit."""
        if mission.language != self._code:
            twin = self._twin(mission.language)
            return twin.phrases(candidates, new_theme, history, mission, limit)
        known = phrases_of(mission)
        room = limit - len(known.always)
        if room <= 0 or not history.turns:
            return known.always
        chances = self._word_chances(candidates, new_theme, history, room + _SPARE_WORDS)
        crowded = len(chances) == room + _SPARE_WORDS
        least = next(reversed(chances.values())) if crowded else 0.0
        weights = chances.copy()  # by key
        names: dict[str, Name] = {}
        likely = []

        def offer(name: Name, weight: float) -> None:
            names.setdefault(name.key, name)
            if weight > weights.get(name.key, -1):
                weights[name.key] = min(weight, MAX_WEIGHT)

        for rank, (theme, change, probability) in enumerate(candidates[:MAX_NAMED]):
            if not theme.speakable or not (name := self._name(theme.name)).key:
                continue
            share = NEW_NAME_SHARE if change == SHIFT_NEW or not chances else OLD_NAME_SHARE
            rarest = min(map(chances.get, name.words, repeat(0.0))) if name.words else 0.0
            offer(name, max(rarest, share * probability))
            if probability >= LIKELY:
                likely.append(name.key)
            if rank < MAX_LEADING:
                for text, share in known.around(theme).items():
                    offer(self._name(text), share * probability)
        for weight, listed in self._listed(known, room).items():
            if weight >= least:
                names = listed | names
                weights |= {key: weight for key in listed if weights.get(key, -1) < weight}
        for key in ("", *known.always_keys):
            weights.pop(key, None)

        chosen = self._chosen(weights, names, [key for key in likely if key in weights], room)
        spell = self.weights.lexicon.spellings.get
        texts = [names[key].text if key in names else spell(key, key) for key in chosen]
        return (*known.always, *map(Phrase, texts, map(weights.__getitem__, chosen)))

    def _read_name(self, text: str) -> Name:
        lexicon, words = self.weights.lexicon, self._evidence.name_words(text).texts
        uncommon = frozenset(words) - lexicon.common
        return Name(self._key(text), lexicon.spelled(text), words, uncommon)

    def _read_listed(self, known: MissionPhrases, count: int) -> dict[float, dict[str, Name]]:
        """Return a mission's first names by their weight, the heaviest first, and their key."""
        listed: dict[float, dict[str, Name]] = {}
        for text, weight in known.listed[:count]:
            name = self._name(text)
            listed.setdefault(weight, {}).setdefault(name.key, name)
        return listed

    def _word_chances(
        self, candidates: Sequence[Candidate], new_theme: float, history: History, count: int
    ) -> dict[str, float]:
        """Return the likeliest words, in order; none if the dialogue is labels without text."""
        if not any(turn.words for turn in history.turns):
            return {}
        evidence = self._evidence.gather(candidates, new_theme, history)
        chances = self.weights.networks[evidence.register].chances(evidence.table)
        chances = np.minimum(chances, MAX_WEIGHT, dtype=float).round(5)
        order = (-chances).argsort(kind="stable")[:count]
        return dict(zip(evidence.words(order), chances[order].tolist(), strict=True))

    def _chosen(
        self, weights: dict[str, float], names: dict[str, Name], likely: list[str], room: int
    ) -> list[str]:
        """Spend the room on as many different uncommon words as it takes, then on the rest."""
        common = self.weights.lexicon.common
        chosen = dict.fromkeys(likely[:room])
        covered: set[str] = set()
        spare: dict[str, None] = {}
        for key in sorted(weights, key=weights.__getitem__, reverse=True):
            taken = len(chosen) + len(spare) if len(covered) >= UNCOMMON_FIRST else len(chosen)
            if taken >= room:
                break
            if key in names:
                words = names[key].uncommon
                for word in words:
                    alone = word in chosen and word not in names
                    if alone and weights[word] < ABSORBED * weights[key]:
                        del chosen[word]
                        covered.remove(word)
                (spare if words <= covered and key not in chosen else chosen)[key] = None
                covered |= words
            elif key in common:
                spare[key] = None
            elif key not in covered:
                chosen[key] = None
                covered.add(key)
        kept = [*chosen, *islice(spare, room - len(chosen))]
        return sorted(kept, key=weights.__getitem__, reverse=True)
