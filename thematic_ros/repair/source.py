"""What the mixture asks of each of its sources."""

from typing import Protocol

from thematic_ros.language.pronunciations import Pronunciations
from thematic_ros.repair.ngrams import NgramCounts
from thematic_ros.repair.phrase_index import PhraseIndex


class Source(Protocol):
    @property
    def ngrams(self) -> NgramCounts: ...

    def index(self, pronunciations: Pronunciations) -> PhraseIndex:
        """Return its phrases, to be searched by sound."""
