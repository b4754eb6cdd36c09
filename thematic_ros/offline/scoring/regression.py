"""The baseline to beat: logistic regression on bucketed age, count, kind, role, acts and pause."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression

from thematic_ros.dialogue import (
    CHANGES,
    CONTINUATION,
    SHIFT_OLD,
    Candidate,
    Dialogue,
    Prediction,
    Theme,
    ThemeRecord,
    Turn,
    gap_ms,
    milliseconds,
    outcomes_of,
)
from thematic_ros.offline.scoring.baselines import histories
from thematic_ros.offline.scoring.intervals import Array
from thematic_ros.prediction import AGE, COUNT

CANDIDATES = 12
THEMES_IN_TURN_ROW = 2

_HASHER = FeatureHasher(2**14, input_type="string", alternate_sign=False)


class FeatureTables(NamedTuple):
    """A dialogue as a row for each turn, and a row for each of a turn's candidates."""

    turns: list[tuple[Turn, list[Theme]]]
    turn_rows: csr_matrix
    theme_rows: csr_matrix
    # The targets are -1 where the next utterance is missing or has no labels.
    changes: Array
    has_new: Array
    comes_next: Array


def features_of(
    dialogue: Dialogue, pause_seconds: float, is_robot: Callable[[str], bool]
) -> FeatureTables:
    finals = [u for u in dialogue.utterances if not (u.partial or u.correction)]
    outcomes = outcomes_of(dialogue.utterances)
    turns, turn_rows, theme_rows, changes, has_new, comes_next = [], [], [], [], [], []
    for at, history in enumerate(histories(finals), start=1):
        last, now = history.last or history.heard[-1], len(history)
        records = list(islice(history.recent_themes(), CANDIDATES))
        gap = gap_ms(finals[at - 1], finals[at].start) if at < len(finals) else None
        context = [f"act {act}" for act in last.acts]
        context += ["pause"] * (gap is not None and gap > milliseconds(pause_seconds))
        context += ["robot"] * is_robot(last.utterance.speaker)
        context += ["call"] * history.heard[-1].is_call
        context += [" ".join(context)]
        described = [_described(record, now, history.heard[-1]) for record in records]
        latest = enumerate(described[:THEMES_IN_TURN_ROW])
        turns.append((last, [record.theme for record in records]))
        turn_rows.append([*context, *(f"{rank} {each}" for rank, own in latest for each in own)])
        for rank, (record, own) in enumerate(zip(records, described, strict=True), start=1):
            shared = (f"{each} {record.last_turn == now} {rank == 1}" for each in own + context)
            theme_rows.append([f"rank {AGE[rank]}", *shared])
        outcome = outcomes[at] if at < len(finals) and outcomes[at].themes else None
        changes.append(CHANGES.index(outcome.change) if outcome else -1)
        has_new.append(bool(outcome.new) if outcome else -1)
        comes_next += [r.theme in outcome.themes if outcome else -1 for r in records]
    return FeatureTables(
        turns,
        _HASHER.transform(turn_rows),
        _HASHER.transform([*theme_rows, []])[:-1],  # the hasher refuses no rows at all
        np.array(changes, float),
        np.array(has_new, float),
        np.array(comes_next, float),
    )


def _described(record: ThemeRecord, turn: int, last: Turn) -> list[str]:
    own = [f"age {AGE[turn + 1 - record.last_turn]}", f"count {COUNT[record.mentions]}"]
    if last.utterance.to:
        own.append(f"of pair {record.last_speaker in (last.utterance.speaker, last.utterance.to)}")
    return [*own, record.theme.kind, *(f"left with {act}" for act in record.last_acts)]


class Regression:
    def __init__(self, train: Sequence[FeatureTables]) -> None:
        turn_rows = vstack([each.turn_rows for each in train])
        self._change = _Classifier(turn_rows, [each.changes for each in train], len(CHANGES))
        self._new = _Classifier(turn_rows, [each.has_new for each in train], 2)
        theme_rows = vstack([each.theme_rows for each in train])
        self._theme = _Classifier(theme_rows, [each.comes_next for each in train], 2)

    def predictions(self, features: FeatureTables) -> Iterator[Prediction]:
        chances = iter(self._theme.chances(features.theme_rows)[:, 1].tolist())
        new = self._new.chances(features.turn_rows)[:, 1].tolist()
        changes = self._change.chances(features.turn_rows).tolist()
        for at, (last, themes) in enumerate(features.turns):
            candidates = [
                Candidate(t, CONTINUATION if t in last.themes else SHIFT_OLD, next(chances))
                for t in themes
            ]
            yield Prediction(
                last.utterance,
                candidates=tuple(sorted(candidates, key=lambda c: -c.probability)),
                new_theme=new[at],
                continuation=changes[at][0],
                shift_old=changes[at][1],
                shift_new=changes[at][2],
            )


class _Classifier:
    def __init__(self, rows: csr_matrix, targets: list[Array], classes: int) -> None:
        labels = np.concatenate(targets)
        rows, labels = rows[labels >= 0], labels[labels >= 0]
        # One blank row of each class, so that a class which a small source lacks is merely rare.
        rows = vstack([rows, csr_matrix((classes, rows.shape[1]))])
        self._columns = np.union1d(rows.indices, [0])
        self._model = LogisticRegression(max_iter=1000)
        self._model.fit(rows[:, self._columns], [*labels, *range(classes)])

    def chances(self, rows: csr_matrix) -> Array:
        if not rows.shape[0]:
            return np.zeros((0, len(self._model.classes_)))
        return np.asarray(self._model.predict_proba(rows[:, self._columns]))
