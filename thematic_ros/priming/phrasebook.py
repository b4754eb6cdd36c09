"""Turns a prediction's candidates into phrases, each weighted by its chance of being said."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice, repeat
from typing import NamedTuple

from thematic_ros.dialogue import SHIFT_NEW, Candidate, History, Mission, Phrase
from thematic_ros.language import CACHED_NAMES, language_of, written_words
from thematic_ros.priming.everyday_words import everyday_words
from thematic_ros.priming.mission_phrases import MissionPhrases, phrases_of
from thematic_ros.priming.next_words import Forecast, NextWords
from thematic_ros.repair import RepairModel, load_language_model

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


class Phrasebook:
    """`language_model` has the domains whose words are expected; the default is the shipped one."""

    def __init__(self, language_model: RepairModel | None = None) -> None:
        self.language_model = language_model or load_language_model()

    def phrases(
        self,
        candidates: Sequence[Candidate],
        new_theme: float,
        history: History,
        mission: Mission,
        limit: int,
    ) -> tuple[Phrase, ...]:
        """Return the mission's `always_listen_for`, then the likeliest others up to the limit."""
        known = phrases_of(mission)
        room = limit - len(known.always)
        if room <= 0 or not history.turns:
            return known.always
        chooser = _chooser(self.language_model, mission.language)
        return (*known.always, *chooser.phrases(candidates, new_theme, history, known, room))


class _Name(NamedTuple):
    key: str  # the same however it is written; a word is its own key
    text: str
    words: tuple[str, ...]  # all but function words
    uncommon: frozenset[str]


class _PhraseChooser:
    """Chooses among one language's likely words and names."""

    def __init__(self, model: RepairModel, code: str) -> None:
        self._key, self._common = language_of(code).name_key, everyday_words(code, model).common
        self._next_words = NextWords(model, code)
        self._name = lru_cache(CACHED_NAMES)(self._read_name)
        self._listed = lru_cache(maxsize=8)(self._read_listed)

    def phrases(
        self,
        candidates: Sequence[Candidate],
        new_theme: float,
        history: History,
        known: MissionPhrases,
        room: int,
    ) -> list[Phrase]:
        named = [
            (name, candidate)
            for candidate in candidates[:MAX_NAMED]
            if candidate.theme.speakable
            and (name := self._name(known.name_of(candidate.theme))).key
        ]
        chances, spellings = Forecast({}, {})  # a dialogue of labels has no words to go by
        if any(turn.words for turn in history.turns):
            expected = [(name.words, candidate.probability) for name, candidate in named]
            chances, spellings = self._next_words.forecast(
                history, expected, new_theme, room + _SPARE_WORDS
            )
        weights = chances.copy()  # by key
        names: dict[str, _Name] = {}

        def offer(name: _Name, weight: float) -> None:
            names.setdefault(name.key, name)
            if weight > weights.get(name.key, -1):
                weights[name.key] = weight

        for rank, (name, (theme, change, probability)) in enumerate(named):
            share = NEW_NAME_SHARE if change == SHIFT_NEW or not chances else OLD_NAME_SHARE
            rarest = min(map(chances.get, name.words, repeat(0.0))) if name.words else 0.0
            offer(_spelled(name, spellings), max(rarest, share * probability))
            if rank < MAX_LEADING:
                for text, share in known.around(theme).items():
                    offer(self._name(text), share * probability)
        is_full = len(chances) == room + _SPARE_WORDS
        least = next(reversed(chances.values())) if is_full else 0.0
        for weight, listed in self._listed(known, room).items():
            if weight >= least:
                names = listed | names
                weights |= {key: weight for key in listed if weights.get(key, -1) < weight}
        for key in ("", *known.always_keys):
            weights.pop(key, None)

        likely = [n.key for n, each in named if each.probability >= LIKELY and n.key in weights]
        texts = spellings | {key: name.text for key, name in names.items()}
        return [
            Phrase(
                texts.get(key, key), weight if (weight := weights[key]) < MAX_WEIGHT else MAX_WEIGHT
            )
            for key in self._chosen(weights, names, likely, room)
        ]

    def _read_name(self, text: str) -> _Name:
        words = self._next_words.content_words(written_words(text))
        return _Name(self._key(text), text, words, frozenset(words) - self._common)

    def _read_listed(self, known: MissionPhrases, count: int) -> dict[float, dict[str, _Name]]:
        """Return a mission's first names by their weight, the heaviest first, and their key."""
        listed: dict[float, dict[str, _Name]] = {}
        for text, weight in known.listed[:count]:
            name = self._name(text)
            listed.setdefault(weight, {}).setdefault(name.key, name)
        return listed

    def _chosen(
        self, weights: dict[str, float], names: dict[str, _Name], likely: list[str], room: int
    ) -> list[str]:
        """Give places first to the phrases that add an uncommon word, and then to the rest."""
        common = self._common
        chosen = dict.fromkeys(likely[:room])
        covered: set[str] = set()  # the uncommon words of the chosen phrases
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


_chooser = lru_cache(maxsize=4)(_PhraseChooser)  # so that predictors of one model share its tables


def _spelled(name: _Name, spellings: Mapping[str, str]) -> _Name:
    """Give a name the capitals that the dialogue gives its words, unless it has some of its own."""
    if spellings.keys().isdisjoint(name.words) or not name.text.islower():
        return name
    return name._replace(text=" ".join(spellings.get(w, w) for w in name.text.split(" ")))
