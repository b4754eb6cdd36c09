"""Prints scores as tables or JSON."""

from collections.abc import Sequence

from thematic_ros.cli.output import as_records, print_json, print_table
from thematic_ros.offline.scoring import (
    ACT_TABLE,
    BASELINES,
    MEASURES,
    OF_PROBABILITIES,
    PEOPLE_CHANGE,
    ROBOT_CHANGE,
    Estimate,
    Scores,
    estimate_of,
    paired,
)

COLUMNS = 3
_NO_PROBABILITIES = (*BASELINES, ACT_TABLE)

Figures = dict[str, dict[str, Estimate]]  # by system, then measure


def print_scores(
    scores: Scores,
    measures: Sequence[str],
    form: str,
    how: str,
    pair: tuple[str, str] | None = None,
) -> None:
    """`pair` adds one system's lead over another."""
    results: dict[str, Figures] = {}
    for corpus in dict.fromkeys(corpus for corpus, _ in scores.totals):
        robot_turns = scores.counts(corpus, scores.systems(corpus)[0], ROBOT_CHANGE)
        absent = () if any(turns for _, turns in robot_turns) else (PEOPLE_CHANGE, ROBOT_CHANGE)
        figures = results[corpus or "dialogues"] = {
            system: {
                name: estimate_of(scores.counts(corpus, system, name), name)
                for name in measures
                if name not in absent
                and not (name in OF_PROBABILITIES and system.endswith(_NO_PROBABILITIES))
            }
            for system in scores.systems(corpus)
        }
        if pair and pair[1] in figures:
            ours, theirs = pair
            figures[f"{ours} less {theirs}"] = {
                name: paired(
                    scores.counts(corpus, ours, name),
                    scores.counts(corpus, theirs, name),
                    MEASURES[name],
                )
                for name in figures[ours]
            }
    if form == "json":
        print_json(as_records(results))
        return
    for corpus, figures in results.items():
        # Few enough columns for a terminal.
        scored = [name for name in measures if any(name in own for own in figures.values())]
        for at in range(0, len(scored), COLUMNS):
            shown = scored[at : at + COLUMNS]
            rows = [[system, *(own.get(m, "") for m in shown)] for system, own in figures.items()]
            print_table(f"{corpus}, {how}, with 95% intervals", ["", *shown], rows)
