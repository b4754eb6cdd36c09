"""All that is known before a turn, weighed into one language model."""

import math
from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple, TypeVar

from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import MAX_NAME
from thematic_ros.language.language import Language, language_of
from thematic_ros.language.meaning import gist_of
from thematic_ros.language.pronunciations import Pronunciations, pronunciations_of
from thematic_ros.repair.confusions import Confusions
from thematic_ros.repair.memory import Memory, SpeakerMemory
from thematic_ros.repair.mixture import EVERYDAY, Mixture, word_scores
from thematic_ros.repair.model import TEAM, RepairModel
from thematic_ros.repair.names import MissionNames, Phrases, predicted_phrases
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.phrase_index import PhraseIndex
from thematic_ros.repair.source import Source
from thematic_ros.repair.talk import RecentTurns, SpeakerTalk

MISSION, PREDICTION, DIALOGUE = "mission", "prediction", "dialogue"
SPEAKER, CONFIRMED = "speaker", "confirmed"  # their sure turns here; their confirmed ones anywhere
OVERHEARD = "overheard"  # their turns here as recognised; no part of the mixture
MAX_DIALOGUES, MAX_SPEAKERS = 4, 8  # that are followed at once; speakers in all the dialogues
MAX_TURN_WORDS = 60  # a longer turn is a report, not an order, and is left as it is

# By judgement: how many words each source is credited with before any are heard. A shipped trade
# has `_TRADE`. The mission keeps a share whatever is said, since its names matter most.
_CREDIT = {EVERYDAY: 1.0, TEAM: 3.0, MISSION: 1.0, PREDICTION: 0.5}
_CREDIT |= {DIALOGUE: 0.7, SPEAKER: 0.7, CONFIRMED: 0.7}
_TRADE = 0.7
_LEAST_SHARE = {EVERYDAY: 0.02, MISSION: 0.06, PREDICTION: 0.02, DIALOGUE: 0.03, CONFIRMED: 0.03}

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Expectation(NamedTuple):
    """What one speaker is likely to say now, and how it is likely to be misheard."""

    language: Language
    pronunciations: Pronunciations
    mixture: Mixture
    overheard: Mixture  # that, with the speaker's turns as they were recognised
    everyday: Mixture
    indexes: Mapping[PhraseIndex, float]
    confusions: Mapping[Confusions, float]
    memory: SpeakerMemory
    talk: SpeakerTalk
    names: MissionNames


class Context:
    def __init__(self, model: RepairModel, mission: Mission) -> None:
        self._model, self._without = model, model.without
        self._dialogues: dict[str, RecentTurns] = {}  # the longest silent first
        self._speakers: dict[tuple[str, str], SpeakerTalk] = {}
        self._predicted: tuple[Prediction | None, Phrases | None] = (None, None)
        self.set_mission(mission)
        self.memory = Memory(self.language)

    def set_mission(self, mission: Mission) -> None:
        self.language = language_of(mission.language)
        self.pronunciations = pronunciations_of(self.language.code)
        self.names = MissionNames(Mission() if MISSION in self._without else mission, self.language)
        self.mission = mission
        trades = self._model.trades.items()
        self._trades = {
            n: t for n, t in trades if t.language == mission.language and n not in self._without
        }
        self.knows_everyday = self.pronunciations.knows_everyday

    def words_of(self, text: str) -> Words:
        return tuple(self.language.spoken_words(text))

    def words_in(self, dialogue: str) -> set[str]:
        talk = self._dialogues.get(dialogue[:MAX_NAME])
        return set(talk.ngrams.table.get("", ())) if talk else set()

    def observe(
        self, dialogue: str, speaker: str, words: Words, prediction: Prediction | None = None
    ) -> None:
        if words := words[:MAX_TURN_WORDS]:
            mixture = self.mixture(dialogue, speaker, words, prediction)
            own = _latest(self._speakers, _key(dialogue, speaker), SpeakerTalk, MAX_SPEAKERS)
            own.follow(mixture.shares(words), -sum(word_scores(mixture, words)))
            if SPEAKER not in self._without:
                own.said.add(words, gist_of(words, self.language))
            self.add_to_dialogue(dialogue, words)

    def add_to_dialogue(self, dialogue: str, words: Words) -> None:
        if words := words[:MAX_TURN_WORDS]:
            talk = _latest(self._dialogues, dialogue[:MAX_NAME], RecentTurns, MAX_DIALOGUES)
            talk.add(words, gist_of(words, self.language))

    def overhear(self, dialogue: str, speaker: str, words: Words) -> None:
        if (words := words[:MAX_TURN_WORDS]) and OVERHEARD not in self._without:
            mixture = self.mixture(dialogue, speaker, (), None)
            gist, trades = gist_of(words, self.language), self._trades.values()
            own = _latest(self._speakers, _key(dialogue, speaker), SpeakerTalk, MAX_SPEAKERS)
            own.overhear(
                words,
                gist,
                at_home=min(map(mixture.at_home, gist), default=0.0),
                familiar=self._familiarity(words),
                suspect=max((t.confusions.suspicion(words) for t in trades), default=0.0),
            )

    def forget(self, dialogue: str | None = None) -> None:
        def is_kept(name: str) -> bool:
            return dialogue is not None and name != dialogue[:MAX_NAME]

        self._dialogues = {name: talk for name, talk in self._dialogues.items() if is_kept(name)}
        self._speakers = {key: talk for key, talk in self._speakers.items() if is_kept(key[0])}

    def mixture(
        self, dialogue: str, speaker: str, heard: Words, prediction: Prediction | None
    ) -> Mixture:
        sources = self._sources(dialogue, speaker, prediction)
        return self._mixed(sources, self._talk(dialogue, speaker), heard)

    def expectation(
        self, dialogue: str, speaker: str, heard: Words, prediction: Prediction | None
    ) -> Expectation:
        sources, own = self._sources(dialogue, speaker, prediction), self._talk(dialogue, speaker)
        mixture = self._mixed(sources, own, heard)
        weights = mixture.weights
        indexes = {sources[n].index(self.pronunciations): weights[n] for n in mixture.sources}
        trades = [name for name in mixture.sources if name in self._trades]
        of_trades = sum(weights[name] for name in (EVERYDAY, *trades))
        halves = {EVERYDAY: 0.5, OVERHEARD: 0.5}
        return Expectation(
            self.language,
            self.pronunciations,
            mixture,
            Mixture(mixture.chance, {OVERHEARD: own.overheard.ngrams}, halves),
            Mixture(self.pronunciations.everyday, {}, {EVERYDAY: 1.0}),
            indexes,
            {self._trades[name].confusions: weights[name] / of_trades for name in trades},
            self.memory.of(speaker),
            own,
            self.names,
        )

    def _familiarity(self, words: Words) -> float:
        """Return the mean chance of a turn's words, under the trade that foresees them best."""
        everyday, weights = self.pronunciations.everyday, {EVERYDAY: 0.02, TEAM: 0.98}
        alone = (Mixture(everyday, {TEAM: t.ngrams}, weights) for t in self._trades.values())
        return max((math.exp(fmean(word_scores(each, words))) for each in alone), default=0.0)

    def _talk(self, dialogue: str, speaker: str) -> SpeakerTalk:
        return self._speakers.get(_key(dialogue, speaker)) or SpeakerTalk()

    def _sources(
        self, dialogue: str, speaker: str, prediction: Prediction | None
    ) -> dict[str, Source]:
        if prediction is not self._predicted[0]:
            phrases = predicted_phrases(prediction, self.language) if prediction else None
            self._predicted = prediction, phrases
        sources: dict[str, Source | None] = {
            **self._trades,
            MISSION: self.names.phrases,
            PREDICTION: self._predicted[1],
            DIALOGUE: self._dialogues.get(dialogue[:MAX_NAME]),
            SPEAKER: self._talk(dialogue, speaker).said,
            CONFIRMED: self.memory.of(speaker).meant,
        }
        return {n: s for n, s in sources.items() if s and s.ngrams.table and n not in self._without}

    def _mixed(self, sources: Mapping[str, Source], own: SpeakerTalk, heard: Words) -> Mixture:
        """Weigh the sources by the speaker's latest words, and by those just heard if any."""
        everyday, counts = self.pronunciations.everyday, {n: s.ngrams for n, s in sources.items()}
        credit = {n: _CREDIT.get(n, _TRADE) + own.shares.get(n, 0.0) for n in (EVERYDAY, *sources)}
        if heard:
            for name, share in Mixture(everyday, counts, _weights(credit)).shares(heard).items():
                credit[name] += share
        return Mixture(everyday, counts, _weights(credit), numbers=self.language.number_words)


def _key(dialogue: str, speaker: str) -> tuple[str, str]:
    return dialogue[:MAX_NAME], speaker[:MAX_NAME]


def _weights(credit: Mapping[str, float]) -> dict[str, float]:
    total = sum(credit.values())
    return {name: max(own / total, _LEAST_SHARE.get(name, 0)) for name, own in credit.items()}


def _latest(store: dict[_Key, _Value], key: _Key, new: Callable[[], _Value], limit: int) -> _Value:
    """Move a key's value to the end of a store, and drop the first if there are too many."""
    value = store[key] = store.pop(key) if key in store else new()
    if len(store) > limit:
        del store[next(iter(store))]
    return value
