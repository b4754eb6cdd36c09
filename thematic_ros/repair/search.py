"""A beam search for the likeliest ways through a lattice."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.language import END
from thematic_ros.repair.effort import Effort
from thematic_ros.repair.lattice import Arc
from thematic_ros.repair.mixture import START_STATE, LanguageModel
from thematic_ros.repair.ngrams import Words

MAX_PATHS = 18
_LONG_TURN, _NARROW_BEAM = 12, 3


class Path(NamedTuple):
    score: float
    words: Words
    state: Words
    arcs: tuple[Arc, ...]


def best_paths(
    heard: Words, arcs: Sequence[Arc], model: LanguageModel, effort: Effort
) -> list[Path]:
    """Return the best few, best first."""
    leaving: list[list[Arc]] = [[] for _ in heard]
    for arc in sorted(arcs, key=lambda arc: arc.cost):
        leaving[arc.edit.start].append(arc)
    reached: list[dict[Words, Path]] = [{} for _ in range(len(heard) + 1)]
    reached[0][()] = Path(0.0, (), START_STATE, ())
    beam = effort.beam if len(heard) <= _LONG_TURN else min(effort.beam, _NARROW_BEAM)
    floors, state, total = [-effort.width], START_STATE, 0.0
    for word in heard:
        score, state = model.score(state, word)
        total += score
        floors.append(total - effort.width)

    def extend(path: Path, end: int, words: Words, cost: float, arcs: tuple[Arc, ...]) -> None:
        total, state = path.score - cost, path.state
        for word in words:
            if total < floors[end]:
                return
            score, state = model.score(state, word)
            total += score
        words = path.words + words
        if total >= floors[end] and (
            words not in reached[end] or total > reached[end][words].score
        ):
            reached[end][words] = Path(total, words, state, path.arcs + arcs)
            floors[end] = max(floors[end], total - effort.width)

    for at, word in enumerate(heard):
        for path in sorted(reached[at].values(), key=_worst_last)[:beam]:
            extend(path, at + 1, (word,), 0.0, ())
            for arc in leaving[at]:
                if path.score - arc.cost > floors[arc.edit.end]:
                    extend(path, arc.edit.end, arc.edit.words, arc.cost, (arc,))
    ended = [p._replace(score=p.score + model.score(p.state, END)[0]) for p in reached[-1].values()]
    return sorted(ended, key=_worst_last)[:MAX_PATHS]


def _worst_last(path: Path) -> float:
    return -path.score
