"""`thematic evaluate repair SOURCE`: what to expect behind a team's own recogniser."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from thematic_ros.cli.output import as_records, note, print_json, print_table, progress
from thematic_ros.cli.sources import load_source, source_path
from thematic_ros.dialogue import Dialogue, Mission, load_mission
from thematic_ros.errors import InputError, shown
from thematic_ros.interpreter import Interpreter
from thematic_ros.language import DEFAULT_CODE
from thematic_ros.offline.learning import (
    MIN_CHECKED,
    Fold,
    checked_turns,
    consecutive_folds,
    learn_team,
    with_transcripts,
)
from thematic_ros.offline.scoring import Estimate
from thematic_ros.offline.scoring import recogniser as scoring
from thematic_ros.offline.scoring.repair_runs import Played, play
from thematic_ros.offline.scoring.wrong_words import is_wrong, means_otherwise
from thematic_ros.repair import RepairModel, load_language_model

# With none but these after it, `evaluate repair` repeats the experiments on the public corpora.
EXPERIMENTS = ("scout", "questions", "sources", "names", "trades", "multicat")
SHIPPED, TRAINED, GIVEN = "as shipped", "trained", "with --language-model"
FOLDS = 4

Runs = dict[str, list[Played]]
Rows = dict[str, dict[str, Estimate]]

_RECOGNISER = "the recogniser"
_BLOCK, _FEW_GROUPS = 25, 8  # turns that an interval resamples together, if the groups are few
_PLAIN_NUMBERS = (scoring.WRONG_RATIO, scoring.SLIPPED_RATIO, scoring.ECE)


def run(arguments: Namespace) -> None:
    for name in arguments.sources:
        if name.isalpha() and name not in EXPERIMENTS:
            _require_a_source(name)
    mission = _mission(arguments)
    robots = tuple(arguments.robot_speakers or ("robot",))
    dialogues = [with_transcripts(d) for name in arguments.sources for d in load_source(name)]
    if not (count := len(checked_turns(dialogues, robots))):
        raise InputError(
            f"{', '.join(arguments.sources)}: no turn says what was said; give rows a `said`, or "
            "name a bag in which the clarifier's questions were answered"
        )
    if count < MIN_CHECKED:
        note(f"warning: {count} checked turns are few, so these figures are rough")
    if arguments.folds < 2:
        raise InputError("--folds must be 2 or more")
    listener = partial(Interpreter, mission, settings=arguments.settings, robot_speakers=robots)
    shipped = load_language_model()
    with progress(SHIPPED):
        runs = {SHIPPED: played(listener(), dialogues)}
    if arguments.language_model:
        note("If --language-model was learned from these turns, its figures flatter it.")
        with progress(GIVEN):
            runs[GIVEN] = played(listener(language_model=arguments.language_model), dialogues)
    else:
        for fold in consecutive_folds(dialogues, arguments.folds):
            models = trained(fold, shipped, mission.language, robots, curve=count * arguments.curve)
            for name, model in models:
                runs.setdefault(name, []).extend(played(listener(language_model=model), fold.test))
    report(runs, mission, arguments.format)
    note("Nobody answers here. Answers would teach the repair, most of all as shipped.")
    if any(u.said is None and u.speaker not in robots for d in dialogues for u in d.utterances):
        note("Only the checked turns are scored. In a bag those are the doubtful ones.")


def played(interpreter: Interpreter, dialogues: Iterable[Dialogue]) -> list[Played]:
    """Stored speakers never heard our questions, so none is answered."""
    return [turn for each in dialogues for turn in play(interpreter, each) if turn.is_checked]


def trained(
    fold: Fold, base: RepairModel, language: str, robots: Sequence[str], *, curve: int
) -> Iterator[tuple[str, RepairModel]]:
    """`curve` is 0, or the number of checked turns in all the folds."""
    for size in (size for size in scoring.CURVE if 2 * size <= curve):
        some = list(scoring.some_turns(fold.train, size))
        with progress(name := f"{TRAINED} on {size:,} turns"):
            yield name, learn_team(some, language, robots, base)
    with progress(f"{TRAINED}, without {len(checked_turns(fold.test, robots)):,} turns"):
        yield TRAINED, learn_team(fold.train, language, robots, base)


def report(runs: Runs, mission: Mission, form: str) -> None:
    runs = {name: _in_blocks(turns) for name, turns in runs.items()}
    tables = {title: _rows(runs, judge) for title, judge in _judges(mission).items()}
    if form == "json":
        print_json(as_records(tables))
        return
    for title, rows in tables.items():
        measures = list(dict.fromkeys(m for row in reversed(rows.values()) for m in row))
        cells = ([name, *(_cell(m, row.get(m)) for m in measures)] for name, row in rows.items())
        print_table(f"{len(runs[SHIPPED]):,} turns, {title}", ["", *measures], cells)
    print(*_what_to_expect(list(tables.values())[-1]), sep="\n")


def _require_a_source(name: str) -> None:
    try:
        source_path(name)
    except InputError:
        expected = f"expected some of {', '.join(EXPERIMENTS)}, or else a file or a bag"
        raise InputError(f"{shown(name)}: {expected}") from None


def _mission(arguments: Namespace) -> Mission:
    if not arguments.mission:
        return Mission(language=arguments.language or DEFAULT_CODE)
    mission = load_mission(arguments.mission)
    if arguments.language not in (None, mission.language):
        raise InputError(
            f"--language is {arguments.language}, and the mission's {mission.language}"
        )
    return mission


def _judges(mission: Mission) -> Mapping[str, Callable[[str, str], bool]]:
    by_meaning = "commands, or else in its meaning" if mission.commands else "meaning"
    judges = {"wrong if a word is spelled otherwise": is_wrong} if mission.language == "en" else {}
    return judges | {
        f"wrong only if it differs in its {by_meaning}": partial(means_otherwise, mission)
    }


def _in_blocks(turns: Sequence[Played]) -> list[Played]:
    if len({turn.group for turn in turns}) >= _FEW_GROUPS:
        return list(turns)
    return [turn._replace(group=str(at // _BLOCK)) for at, turn in enumerate(turns)]


def _rows(runs: Runs, judge: scoring.Judge) -> Rows:
    rows = {_RECOGNISER: scoring.recogniser_alone(runs[SHIPPED], judge)}
    return rows | {name: scoring.against_a_threshold(turns, judge) for name, turns in runs.items()}


def _cell(measure: str, found: Estimate | None) -> str:
    if found is None:
        return ""
    return format(found, ".3f" if measure in _PLAIN_NUMBERS else ".1%")


def _what_to_expect(rows: Rows) -> Iterator[str]:
    wrong = _of_100(rows[_RECOGNISER], scoring.WRONG)
    yield f"Of 100 turns like these, the recogniser gets {wrong} wrong."
    for name in (SHIPPED, TRAINED, GIVEN):
        if row := rows.get(name):
            yield (
                f"{name.capitalize()}, expect {_of_100(row, scoring.HELD_BACK)} to be held back, "
                f"and {_of_100(row, scoring.SLIPPED)} to be passed on wrong. A threshold that "
                f"holds back as many passes on {_of_100(row, scoring.THRESHOLD)} wrong."
            )


def _of_100(row: Mapping[str, Estimate], measure: str) -> str:
    return f"{100 * row[measure].value:.1f}"
