"""What the repair learns from the way that a turn ended."""

from dataclasses import replace

from rapidfuzz import fuzz

from thematic_ros.clarification.pending_turn import Ending
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.dialogue import ABANDONED, ACCEPTED, CONFIRMED, UNSETTLED
from thematic_ros.repair import SURE

MAX_SPEAKERS = 256
_MISHEARD_SIMILARITY = 60  # percent of letters; a repeat that is less alike was a rewording
# By judgement, in needless questions.
_TOO_MANY, _BORNE_OUT, _MOST_CREDIT = 2.0, 2.0, 8.0
_KEPT_PER_TURN = 0.995  # so that a question is tried again every hundred turns or so


class Learning:
    def __init__(self) -> None:
        self._needless: dict[str, float] = {}  # questions, by speaker

    def trusts_history(self, speaker: str) -> bool:
        """Whether the doubts that a speaker's earlier turns raise are borne out by the answers.

        The ranker takes a turn that is nearly a usual one for a mishearing of it. Behind a good
        recogniser that is mostly wrong, and it would ask ever more as the usual turns pile up.
        """
        return self._needless.get(speaker, 0.0) < _TOO_MANY

    def add(self, heard: ScoredTurn, ending: Ending) -> None:
        status, (meant, probability, _) = ending.status, ending.reading
        self._count_the_question(heard, ending)
        repairer = heard.setup.repairer
        vouched = 0.0 if heard.is_calibrated or heard.caution else heard.turn.confidence or 0.0
        repairer.add_turn(
            heard.talk,
            replace(heard.turn, text=heard.text if status == UNSETTLED else meant),
            is_sure=status == CONFIRMED
            or (status == ACCEPTED and max(probability, vouched) >= SURE),
            recognised="" if heard.only_calls else heard.text,  # call signs are routine in any talk
            prediction=heard.expected,
        )
        if status != CONFIRMED or heard.is_flawed or ending.is_composed:
            return
        is_alike = fuzz.ratio(heard.text.lower(), meant.lower()) >= _MISHEARD_SIMILARITY
        if is_alike or meant in (each.text for each in heard.readings.readings):
            repairer.confirm(heard.turn.speaker, heard.text, meant)

    def _count_the_question(self, heard: ScoredTurn, ending: Ending) -> None:
        """Only one that the repair alone raised counts. If nobody answered, it found no mistake."""
        speaker = heard.turn.speaker
        count = self._needless.pop(speaker, 0.0) * _KEPT_PER_TURN
        # A team's own checked turns weigh more than a silence.
        is_unanswered = ending.kind == ABANDONED and not heard.setup.repairer.calibration.weights
        is_over = ending.status == CONFIRMED or is_unanswered
        if is_over and not (heard.is_faint or heard.is_flawed or heard.is_tied):
            count += 1 if heard.setup.is_same(ending.reading.text, heard.text) else -_BORNE_OUT
        self._needless[speaker] = max(-_MOST_CREDIT, min(count, 2 * _TOO_MANY))
        if len(self._needless) > MAX_SPEAKERS:
            del self._needless[next(iter(self._needless))]
