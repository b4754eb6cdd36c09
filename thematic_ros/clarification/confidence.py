"""How far a recogniser's confidence can be believed."""

from thematic_ros.dialogue import Utterance
from thematic_ros.repair import AS_GIVEN, Scale

DOUBTFUL = 0.35  # stands in where the words may be right, but must be asked about
MAX_SPEAKERS = 256
# By judgement: how many finals in a row show a constant. Faint speech that is taken for clear does
# more harm than the reverse.
_HIGH, _RUN_IF_HIGH, _RUN_IF_LOW = 0.6, 4, 20


class Confidences:
    """A confidence that never varies is none. ROS4HRI's is always 1, so that counts at once."""

    def __init__(self) -> None:
        self._runs: dict[str, tuple[float | None, int]] = {}  # by speaker; 0 finals: it has varied

    def believed(self, utterance: Utterance, scale: Scale = AS_GIVEN) -> float | None:
        confidence = utterance.confidence
        if confidence is None:
            return None
        if not 0 <= confidence <= 1:
            return DOUBTFUL
        usual, count = self._runs.get(utterance.speaker, (confidence, 1))
        needed = 1 if confidence == 1 else _RUN_IF_HIGH if confidence >= _HIGH else _RUN_IF_LOW
        return None if confidence == usual and count >= needed else scale.chance(confidence)

    def lowest(self, utterance: Utterance, scale: Scale) -> float | None:
        """No learned scale may lift words that sound like a call for help out of doubt."""
        own, scaled = self.believed(utterance), self.believed(utterance, scale)
        return None if own is None or scaled is None else min(own, scaled)

    def add(self, final: Utterance) -> None:
        confidence = final.confidence
        if confidence is not None and not 0 <= confidence <= 1:
            return
        usual, count = self._runs.get(final.speaker, (confidence, -1))
        if confidence != usual or not count:
            self._runs[final.speaker] = usual, 0
        else:
            self._runs[final.speaker] = usual, max(count, 0) + 1
        if len(self._runs) > MAX_SPEAKERS:
            del self._runs[next(iter(self._runs))]
