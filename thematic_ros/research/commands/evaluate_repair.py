"""Score the repair and its questions on real recogniser errors, and on other, clean talk."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from thematic_ros.clarification import ClarifierSettings, load_settings
from thematic_ros.cli.output import note, print_json, print_table, progress
from thematic_ros.offline.scoring import Estimate, estimate, paired
from thematic_ros.offline.scoring.repair_runs import Played, as_recognised, calibration, counts
from thematic_ros.repair import CONFIRMED, DIALOGUE, PREDICTION, load_language_model
from thematic_ros.research.protocols.repair_study import (
    RepairStudy,
    asked_at_random,
    only_say_again,
    repeated_once,
)
from thematic_ros.research.protocols.simulated_operator import Operator
from thematic_ros.research.protocols.sound_alike_names import NEARBY, right_names
from thematic_ros.research.training import shipped_language_model as shipped

Row = dict[str, Estimate]
Table = tuple[str, dict[str, Row]]

_WRONG_ORDER_COSTS = (4, 12)  # beside the shipped one
_PLAIN_NUMBERS = ("questions", "calibration error")  # the other measures are shares
_WIDTH, _HEIGHT = 50, 12


def run(arguments: Namespace) -> None:
    study = RepairStudy(shipped.ShippedTraining(shipped.shared_corpora()))
    parts = (PARTS[part](study, load_settings()) for part in arguments.sources or PARTS)
    print_tables((table for part in parts for table in part), arguments.format)


def print_tables(tables: Iterator[Table], form: str) -> None:
    note("This refits the repair without the speakers that it scores, and takes some minutes.")
    found = {}
    for title, rows in tables:
        found[title] = {n: {m: e._asdict() for m, e in row.items()} for n, row in rows.items()}
        if form != "json":
            measures = list(dict.fromkeys(measure for row in rows.values() for measure in row))
            cells = ([n, *(_cell(m, row.get(m)) for m in measures)] for n, row in rows.items())
            print_table(title, ["", *measures], cells)
            if title.startswith(_ASKING):
                print(drawing(rows), end="\n\n", flush=True)
    if form == "json":
        print_json(found)


def _cell(measure: str, found: Estimate | None) -> str:
    return "" if found is None else format(found, ".3f" if measure in _PLAIN_NUMBERS else ".1%")


def drawing(rows: dict[str, Row]) -> str:
    """Draw slipped against asked, with a letter for each row."""
    points = [(row["asked"].value, row["slipped"].value) for row in rows.values()]
    most_asked, most_slipped = (max(max(values), 0.01) for values in zip(*points, strict=True))
    grid = [[" "] * (_WIDTH + 2) for _ in range(_HEIGHT + 1)]
    letters = [chr(ord("A") + number) for number in range(len(points))]
    for letter, (asked, slipped) in zip(letters, points, strict=True):
        line = grid[round(_HEIGHT * (1 - slipped / most_slipped))]
        at = round(_WIDTH * asked / most_asked)
        line[at + (line[at] != " ")] = letter
    labels = [f"{most_slipped * (1 - n / _HEIGHT):.0%}" * (n % 3 == 0) for n in range(_HEIGHT + 1)]
    drawn = [f"{label:>4} |{''.join(line)}" for label, line in zip(labels, grid, strict=True)]
    axis = [f"{'':>4} +{'-' * (_WIDTH + 1)}", f"{'':>6}0%{'asked':^{_WIDTH - 4}}{most_asked:.0%}"]
    legend = [f"{letter}: {name}" for letter, name in zip(letters, rows, strict=True)]
    return "\n".join(line.rstrip() for line in ("slipped", *drawn, *axis, *legend))


def _row(turns: Sequence[Played], *measures: str) -> Row:
    return {measure: estimate(counts(turns, measure)) for measure in measures}


def _played(description: str, play: Callable[[], list[Played]]) -> list[Played]:
    with progress(description):
        return play()


_ASKING = "SCOUT with questions"


def _scout(study: RepairStudy, settings: ClarifierSettings) -> Iterator[Table]:
    repaired = _played("Repairing SCOUT", study.operators)
    unasked = {
        "the recogniser alone": as_recognised(repaired),
        "snapped to the nearest sentence": study.snapped(repaired),
        "repaired": repaired,
        "the likeliest reading": _played("Guessing", lambda: study.operators(guessing=True)),
    }
    rows = {name: _row(turns, "word errors", "wrong", "spoiled") for name, turns in unasked.items()}
    rows["repaired"]["calibration error"] = calibration(repaired)
    yield f"SCOUT with no question: {len(repaired):,} turns", rows

    def asking(name: str, wrong_order: float) -> None:
        own = replace(settings, costs=replace(settings.costs, wrong_order=wrong_order))
        runs[name] = _played(name, lambda: study.operators(operator=Operator(), settings=own))

    runs, usual = {n: unasked[n] for n in ("the recogniser alone", "repaired")}, "shipped settings"
    asking(usual, settings.costs.wrong_order)
    with progress("With no memory"):
        runs["without confirmed pairs"] = study.operators(operator=Operator(), without=[CONFIRMED])
    for cost in _WRONG_ORDER_COSTS:
        asking(f"wrong_order: {cost}", cost)
    as_often = sum(turn.questions > 0 for turn in runs[usual])
    runs["repaired, and asking at random"] = asked_at_random(repaired, as_often)
    rows = {
        name: _row(turns, "asked", "slipped", "spoiled", "unsettled")
        for name, turns in runs.items()
    }
    rows[usual]["calibration error"] = calibration(t for t in runs[usual] if t.is_passed_on)
    yield f"{_ASKING}. A simulated operator answers from the transcript", rows


def questions(study: RepairStudy, settings: ClarifierSettings) -> Iterator[Table]:
    recogniser, again = study.recogniser, only_say_again(settings)
    policies = {
        "the clarifier": (settings, Operator(recogniser=recogniser)),
        "if a no comes alone": (settings, Operator(recogniser=recogniser, volunteers=False)),
        '"Say again?" alone': (again, Operator(recogniser=recogniser)),
    }
    runs = {}
    for name, (own, operator) in policies.items():
        with progress(name):
            runs[name] = study.operators(operator=operator, settings=own)
    runs["one repeat, taken as heard"] = repeated_once(runs["the clarifier"], recogniser)
    measures = ("questions", "asked", "slipped", "wrong after a question", "unsettled")
    rows = {name: _row(turns, *measures) for name, turns in runs.items()}
    title = "SCOUT: questions for each turn that they settle rightly. A simulated operator answers"
    yield f"{title}, and {recogniser.repeats_misheard:.0%} of repeats are misheard", rows


def _against(turns: Sequence[Played], base: Sequence[Played]) -> Row:
    more = paired(counts(turns, "wrong"), counts(base, "wrong"))
    return _row(turns, "wrong", "spoiled") | {"more wrong": more}


def _sources(study: RepairStudy, _: ClarifierSettings) -> Iterator[Table]:
    left_out = {
        "SCOUT's earlier transcripts": [shipped.SCOUT],
        "the other domains": [shipped.MULTICAT, shipped.APOLLO, shipped.TRADR],
        "the dialogue so far": [DIALOGUE],
        "the theme prediction": [PREDICTION],
    }
    guessed = partial(study.operators, last_trial=True, guessing=True)
    base = _played("All sources", guessed)
    rows = {"as recognised": _against(as_recognised(base), base), "all": _against(base, base)}
    for name, sources in left_out.items():
        with progress(f"Without {name}"):
            turns = guessed(without=sources)
        rows[f"without {name}"] = _against(turns, base)
    turns = _played("A mission", lambda: guessed(mission=study.mission))
    rows["with a mission from the other experiments"] = _against(turns, base)
    for count in (0, 50, 200, None):
        name = f"{'all' if count is None else count} sentences of the team, and no pairs"
        with progress(name):
            turns = guessed(variant=study.with_sentences(count))
        rows[name] = _against(turns, base)
    yield (
        f"What each source adds to the likeliest reading: {len(base):,} turns of the last trials",
        rows,
    )


def _names(study: RepairStudy, _: ClarifierSettings) -> Iterator[Table]:
    with progress("Sound-alike names"):
        model = load_language_model()
        ours, base = (right_names(model, with_prediction=each) for each in (True, False))
    rows = {
        "without the theme prediction": {"right name first": estimate(base)},
        "with it": {"right name first": estimate(ours), "more": paired(ours, base)},
    }
    yield f"Invented sound-alike names; {NEARBY:.0%} of orders are about the robot's place", rows


def other_domains(
    study: RepairStudy,
    settings: ClarifierSettings,
    corpora: Sequence[str] = (shipped.APOLLO, shipped.TRADR),
) -> Iterator[Table]:
    rows = {}
    for corpus in corpora:
        with progress(f"Playing {corpus}"):
            turns = study.other_domain(corpus, settings=settings)
        rows[f"{corpus}, {len(turns):,} turns"] = _row(turns, "changed", "asked", "held up")
    yield "Clean talk of a domain that the model has not seen", rows


def _multicat(study: RepairStudy, _: ClarifierSettings) -> Iterator[Table]:
    turns = _played("Repairing MultiCAT", study.multicat)
    before = as_recognised(turns)
    rows = {
        "the recogniser alone": _row(before, "word errors", "wrong"),
        "repaired": _row(turns, "word errors", "wrong", "spoiled"),
    }
    rows["repaired"]["more"] = paired(counts(turns, "word errors"), counts(before, "word errors"))
    yield f"MultiCAT with no question: {len(turns):,} turns of held-out teams", rows


PARTS: dict[str, Callable[[RepairStudy, ClarifierSettings], Iterator[Table]]] = {
    "scout": _scout,
    "questions": questions,
    "sources": _sources,
    "names": _names,
    "trades": other_domains,
    "multicat": _multicat,
}
