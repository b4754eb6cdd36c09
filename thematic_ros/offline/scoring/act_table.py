"""The simplest baseline that learns: what most often followed each role and act."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from thematic_ros.dialogue.history import History
from thematic_ros.dialogue.outcome import outcomes_of
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.theme import CHANGES, CONTINUATION, SHIFT_NEW, SHIFT_OLD
from thematic_ros.dialogue.utterance import Dialogue
from thematic_ros.offline.scoring.baselines import choosing, histories

ACT_TABLE = "act table"

Row = tuple[bool, str]  # whether a robot spoke last, and that turn's first act


class ActTable:
    def __init__(self, train: Sequence[Dialogue], is_robot: Callable[[str], bool]) -> None:
        self._is_robot = is_robot
        counts: dict[Row, Counter[str]] = defaultdict(Counter)
        for dialogue in train:
            following = outcomes_of(dialogue.utterances)[1:]
            for history, outcome in zip(histories(dialogue.utterances), following, strict=False):
                if outcome.themes:
                    counts[self._row(history)][outcome.change] += 1
        self.changes = {row: max(CHANGES, key=own.__getitem__) for row, own in counts.items()}

    def predictions(self, dialogue: Dialogue) -> Iterator[Prediction]:
        """A return is taken to be to the theme that was left last."""
        for history in histories(dialogue.utterances):
            change = self.changes.get(self._row(history), CONTINUATION)
            last = history.last.themes if history.last else ()
            earlier = (r.theme for r in history.recent_themes() if r.theme not in last)
            left = next(earlier, None) if change == SHIFT_OLD else None
            chosen = () if change == SHIFT_NEW else (left,) if left else last
            yield choosing(history, chosen, change, with_new=change == SHIFT_NEW)

    def _row(self, history: History) -> Row:
        last = history.heard[-1]
        return self._is_robot(last.utterance.speaker), next(iter(last.acts), "")
