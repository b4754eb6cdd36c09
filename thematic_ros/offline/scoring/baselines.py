"""The simple guesses beside which a model is scored. They pick and rank themes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from thematic_ros.dialogue import (
    ACKNOWLEDGEMENT,
    ANSWER,
    CHANGES,
    COMPLETION,
    CONTINUATION,
    SHIFT_NEW,
    SHIFT_OLD,
    Candidate,
    Dialogue,
    History,
    Prediction,
    Theme,
    Turn,
    Utterance,
    outcomes_of,
)

ACT_TABLE = "act table"
RANKED = 20
CHOSEN, PASSED_OVER = 1.0, 0.01  # in place of probabilities
CLOSING_ACTS = frozenset({ACKNOWLEDGEMENT, ANSWER, COMPLETION})

Baseline = Callable[[Iterable[Utterance]], Iterator[Prediction]]
_RoleAndAct = tuple[bool, str]  # whether a robot spoke last, and that turn's first act


def histories(utterances: Iterable[Utterance]) -> Iterator[History]:
    """Yield the history after each final utterance. One with no labels counts as a call."""
    history = History()
    for utterance in utterances:
        if not (utterance.partial or utterance.correction):
            history.add(Turn(replace(utterance, themes=utterance.themes or ())))
            yield history


def recency(utterances: Iterable[Utterance]) -> Iterator[Prediction]:
    """The same themes again: the thesis's informed baseline."""
    for history in histories(utterances):
        yield _picking(history, _last_themes(history), CONTINUATION)


def last_and_new(utterances: Iterable[Utterance]) -> Iterator[Prediction]:
    """The last themes and a new one."""
    for history in histories(utterances):
        yield _picking(history, _last_themes(history), CONTINUATION, with_new=True)


def centering(utterances: Iterable[Utterance]) -> Iterator[Prediction]:
    """The backward-looking centre goes on, or else the preferred one: the first theme."""
    for history in histories(utterances):
        before = history.turns[-2].themes if len(history.turns) > 1 else ()
        forward = _last_themes(history)
        backward = [theme for theme in before if theme in forward]
        yield _picking(history, (backward or forward)[:1], CONTINUATION)


def focus_stack(utterances: Iterable[Utterance]) -> Iterator[Prediction]:
    """A new theme pushes a focus space, and a return pops those above its own.

    The top space goes on until an act closes it. Then the talk falls back to the one beneath, if
    that was left open, or else moves to a new theme.
    """
    stack: list[tuple[tuple[Theme, ...], bool]] = []  # a space's themes, and whether it is closed
    for history in histories(utterances):
        if (turn := history.last) is None:
            yield _picking(history, (), SHIFT_NEW)
            continue
        held = [at for at, (themes, _) in enumerate(stack) if set(themes) & set(turn.themes)]
        earlier = stack[held[-1]][0] if held else ()
        stack = stack[: held[-1]] if held else stack[-RANKED:]
        space = tuple(dict.fromkeys(turn.themes + earlier))[:RANKED]
        stack.append((space, not CLOSING_ACTS.isdisjoint(turn.acts)))
        ranked = [theme for themes, _ in reversed(stack) for theme in themes]
        if not stack[-1][1]:
            yield _picking(history, turn.themes, CONTINUATION, ranked)
        elif stack[1:] and not stack[-2][1]:
            yield _picking(history, stack[-2][0][:1], SHIFT_OLD, ranked)
        else:
            yield _picking(history, (), SHIFT_NEW, ranked, with_new=True)


BASELINES: dict[str, Baseline] = {
    "recency": recency,
    "last themes and a new one": last_and_new,
    "focus stack": focus_stack,
    "centering": centering,
}


def _last_themes(history: History) -> tuple[Theme, ...]:
    return history.last.themes if history.last else ()


def _picking(
    history: History,
    chosen: Sequence[Theme],
    change: str,
    ranked: Sequence[Theme] = (),
    with_new: bool = False,
) -> Prediction:
    """Return a prediction that picks some themes, and ranks the others by recency."""
    last = history.heard[-1]
    if history.last is None:
        return Prediction(last.utterance, last.ordinal)
    recent = (record.theme for record in islice(history.recent_themes(), RANKED))
    candidates = tuple(
        Candidate(
            theme,
            CONTINUATION if theme in history.last.themes else SHIFT_OLD,
            CHOSEN if theme in chosen else PASSED_OVER,
        )
        for theme in dict.fromkeys([*chosen, *ranked, *recent])
    )
    return Prediction(
        last.utterance,
        last.ordinal,
        candidates=candidates[:RANKED],
        new_theme=float(with_new),
        continuation=float(change == CONTINUATION),
        shift_old=float(change == SHIFT_OLD),
        shift_new=float(change == SHIFT_NEW),
    )


class ActTable:
    """The simplest baseline that learns: the change that most often followed each role and act."""

    def __init__(self, train: Sequence[Dialogue], is_robot: Callable[[str], bool]) -> None:
        self._is_robot = is_robot
        counts: dict[_RoleAndAct, Counter[str]] = defaultdict(Counter)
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
            last = _last_themes(history)
            earlier = (r.theme for r in history.recent_themes() if r.theme not in last)
            left = next(earlier, None) if change == SHIFT_OLD else None
            chosen = () if change == SHIFT_NEW else (left,) if left else last
            yield _picking(history, chosen, change, with_new=change == SHIFT_NEW)

    def _row(self, history: History) -> _RoleAndAct:
        last = history.heard[-1]
        return self._is_robot(last.utterance.speaker), next(iter(last.acts), "")
