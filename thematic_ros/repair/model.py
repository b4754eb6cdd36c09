"""What the repair has learned: the talk of some domains, and how a recogniser mishears it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from thematic_ros.language import Pronunciations, language_of
from thematic_ros.repair.calibration import Calibration
from thematic_ros.repair.confusions import Confusions
from thematic_ros.repair.ngrams import NgramCounts
from thematic_ros.repair.phrase_index import PhraseIndex
from thematic_ros.repair.ranker import Ranker
from thematic_ros.repair.sound_costs import SoundCosts
from thematic_ros.scorer import Scorer

TEAM = "team"  # the domain that `thematic train language-model` learns


@dataclass(frozen=True, eq=False)
class DomainModel:
    """One kind of talk: a corpus, or a team's own transcripts."""

    language: str
    ngrams: NgramCounts
    confusions: Confusions = field(default_factory=Confusions)
    calibration: Calibration = field(default_factory=Calibration)

    def index(self, pronunciations: Pronunciations) -> PhraseIndex:
        return self._index

    @cached_property
    def _index(self) -> PhraseIndex:
        return PhraseIndex(self.ngrams, language_of(self.language).pronunciations)


@dataclass(frozen=True, eq=False)
class RepairModel:
    domains: Mapping[str, DomainModel]
    sound_costs: SoundCosts
    ranker: Ranker
    evidence: Mapping[str, Scorer] | None = None  # in place of the shipped weights for it
