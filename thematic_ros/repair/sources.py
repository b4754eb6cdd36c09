"""The sources of the language model, and how they are weighed into one mixture for a turn."""

import math
from collections.abc import Mapping
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple, Protocol

from thematic_ros.commands import catalogue_of
from thematic_ros.dialogue import Mission, Prediction
from thematic_ros.language import Language, Pronunciations, language_of
from thematic_ros.repair.confusions import Confusions
from thematic_ros.repair.memory import Memory, SpeakerMemory
from thematic_ros.repair.mixture import EVERYDAY, Mixture, word_scores
from thematic_ros.repair.model import TEAM, DomainModel, RepairModel
from thematic_ros.repair.names import MissionNames, Phrases, catalogue_phrases, predicted_phrases
from thematic_ros.repair.ngrams import NgramCounts, Words
from thematic_ros.repair.phrase_index import PhraseIndex
from thematic_ros.repair.respelling import Homophones
from thematic_ros.repair.talk import RecentTurns, SpeakerTalk, Talk

MISSION, CATALOGUE, PREDICTION, DIALOGUE = "mission", "catalogue", "prediction", "dialogue"
SPEAKER, CONFIRMED = "speaker", "confirmed"  # their sure turns here; their confirmed ones anywhere
RECOGNISED = "recognised"  # their turns here, right or wrong; no part of the mixture
MAX_TURN_WORDS = 60  # a longer turn is a report, not an order, and is left as it is
_CACHED_CHANCES = 8_192  # of a word after two others, in everyday talk

# By judgement: how many words each source is credited with before any are heard. A shipped domain
# has `_DOMAIN`. The mission keeps a share whatever is said, since its names matter most.
_CREDIT = {EVERYDAY: 1.0, TEAM: 3.0, MISSION: 1.0, PREDICTION: 0.5}
_CREDIT |= {DIALOGUE: 0.7, SPEAKER: 0.7, CONFIRMED: 0.7, CATALOGUE: 6.0}
_DOMAIN = 0.7
_LEAST_SHARE = {EVERYDAY: 0.02, MISSION: 0.06, PREDICTION: 0.02, DIALOGUE: 0.03, CONFIRMED: 0.03}
_LEAST_SHARE |= {CATALOGUE: 0.3}


class Source(Protocol):
    @property
    def ngrams(self) -> NgramCounts: ...

    def index(self, pronunciations: Pronunciations) -> PhraseIndex:
        """Return its phrases, to be searched by sound."""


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
    team: DomainModel | None
    prompt: str  # what the robot has just said


class Sources:
    """It holds those that outlast a dialogue. A dialogue's own are in its `Talk`."""

    def __init__(self, model: RepairModel, mission: Mission) -> None:
        self._model = model
        self._predicted: tuple[Prediction | None, Phrases | None] = (None, None)
        self.set_mission(mission)
        self.memory = Memory(self.language)

    def set_mission(self, mission: Mission) -> None:
        self.language = language_of(mission.language)
        self.pronunciations = self.language.pronunciations
        self._everyday = lru_cache(_CACHED_CHANCES)(self.pronunciations.everyday)
        self.names = MissionNames(mission, self.language)
        self.catalogue = catalogue_of(mission) if mission.commands else None
        self._orders = catalogue_phrases(self.catalogue) if self.catalogue else None
        own = self._orders.ngrams.table.get("", {}) if self._orders else {}
        words = (*own, *self.language.number_words, *sorted(self.names.words)) if own else ()
        self.homophones = Homophones(words, self.pronunciations)
        self.mission = mission
        self._domains = {
            n: t for n, t in self._model.domains.items() if t.language == mission.language
        }
        self.team = self._domains.get(TEAM)
        self.knows_everyday = self.pronunciations.knows_everyday

    def add_sure(
        self, talk: Talk, speaker: str | None, words: Words, prediction: Prediction | None
    ) -> None:
        """With no speaker, as for the robot, nothing is learned of how anyone talks."""
        gist = self.language.gist(words)
        if speaker is not None:
            mixture, own = self.mixture(talk, speaker, words, prediction), talk.as_latest(speaker)
            own.add_shares(mixture.shares(words), -sum(word_scores(mixture, words)))
            own.sure.add(words, gist)
        talk.sure.add(words, gist)

    def remove_sure(self, talk: Talk, speaker: str, words: Words) -> None:
        for store in (talk.sure, talk.of(speaker).sure):
            store.remove(words, self.language.gist(words))

    def add_recognised(self, talk: Talk, speaker: str, words: Words) -> None:
        mixture = self.mixture(talk, speaker, (), None)
        gist, domains = self.language.gist(words), self._domains.values()
        talk.as_latest(speaker).add_recognised(
            words,
            gist,
            lift=min(map(mixture.lift, gist), default=0.0),
            familiar=self._familiarity(words),
            suspect=max((t.confusions.suspicion(words) for t in domains), default=0.0),
        )

    def mixture(
        self, talk: Talk, speaker: str, heard: Words, prediction: Prediction | None
    ) -> Mixture:
        return self._mixed(self._sources(talk, speaker, prediction), talk.of(speaker), heard)

    def expectation(
        self, talk: Talk, speaker: str, heard: Words, prediction: Prediction | None
    ) -> Expectation:
        sources, own = self._sources(talk, speaker, prediction), talk.of(speaker)
        mixture = self._mixed(sources, own, heard)
        weights = mixture.weights
        indexes = {sources[n].index(self.pronunciations): weights[n] for n in mixture.sources}
        domains = [name for name in mixture.sources if name in self._domains]
        of_domains = sum(weights[name] for name in (EVERYDAY, *domains))
        halves = {EVERYDAY: 0.5, RECOGNISED: 0.5}
        return Expectation(
            self.language,
            self.pronunciations,
            mixture,
            Mixture(mixture.chance, {RECOGNISED: own.recognised.ngrams}, halves),
            Mixture(self._everyday, {}, {EVERYDAY: 1.0}),
            indexes,
            {self._domains[name].confusions: weights[name] / of_domains for name in domains},
            self.memory.of(speaker),
            own,
            self.names,
            self.team,
            talk.prompt,
        )

    def prepare(self, talk: Talk, speaker: str, prediction: Prediction | None) -> None:
        for source in self._sources(talk, speaker, prediction).values():
            source.ngrams.totals("")
            if isinstance(source, RecentTurns):
                source.prepare(self.pronunciations)
            else:
                source.index(self.pronunciations)

    def _familiarity(self, words: Words) -> float:
        """Return the mean chance of a turn's words, under the domain that foresees them best."""
        everyday, weights = self._everyday, {EVERYDAY: 0.02, TEAM: 0.98}
        alone = (Mixture(everyday, {TEAM: t.ngrams}, weights) for t in self._domains.values())
        return max((math.exp(fmean(word_scores(each, words))) for each in alone), default=0.0)

    def _sources(
        self, talk: Talk, speaker: str, prediction: Prediction | None
    ) -> dict[str, Source]:
        if prediction and prediction != self._predicted[0]:
            self._predicted = prediction, predicted_phrases(prediction, self.language)
        sources: dict[str, Source | None] = {
            **self._domains,
            MISSION: self.names.phrases,
            CATALOGUE: self._orders,
            PREDICTION: self._predicted[1] if prediction else None,
            DIALOGUE: talk.sure,
            SPEAKER: talk.of(speaker).sure,
            CONFIRMED: self.memory.of(speaker).meant,
        }
        return {name: source for name, source in sources.items() if source and source.ngrams.table}

    def _mixed(self, sources: Mapping[str, Source], own: SpeakerTalk, heard: Words) -> Mixture:
        """Weigh the sources by the speaker's latest words, and by those just heard if any."""
        everyday, counts = self._everyday, {n: s.ngrams for n, s in sources.items()}
        credit = {n: _CREDIT.get(n, _DOMAIN) + own.shares.get(n, 0.0) for n in (EVERYDAY, *sources)}
        if heard:
            for name, share in Mixture(everyday, counts, _weights(credit)).shares(heard).items():
                credit[name] += share
        return Mixture(everyday, counts, _weights(credit), numbers=self.language.number_words)


def _weights(credit: Mapping[str, float]) -> dict[str, float]:
    total = sum(credit.values())
    return {name: max(own / total, _LEAST_SHARE.get(name, 0)) for name, own in credit.items()}
