"""Scores a mission's catalogue on a team's own talk, beside exact templates."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from thematic_ros.cli.output import as_records, note, print_json, print_table, progress
from thematic_ros.cli.sources import load_source, source_path
from thematic_ros.commands import catalogue_of
from thematic_ros.dialogue import Mission, load_mission
from thematic_ros.errors import InputError
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.scoring import commands as scoring
from thematic_ros.offline.scoring.commands import Dialogues, PlayedOrder
from thematic_ros.offline.sources import LabelledTurn, read_labelled_orders
from thematic_ros.prediction import Model, load_model
from thematic_ros.repair import RepairModel, load_language_model

SCOUT = "scout"
OURS, TEMPLATES = "this", "exact templates"
NEW_TEAM, UNPREDICTED = "this, without SCOUT", "this, without SCOUT or the prediction"
_LISTED = 10


class Weights(NamedTuple):
    """What some dialogues are played with."""

    dialogues: Sequence[str]
    model: Model
    language_model: RepairModel
    without_scout: RepairModel


def run(arguments: Namespace) -> None:
    if not (arguments.sources and arguments.mission):
        raise InputError("name your talk and its commands: evaluate commands SOURCE --mission FILE")
    mission = load_mission(arguments.mission)
    if not mission.commands:
        raise InputError(f"{arguments.mission}: has no 'commands' to score")
    loaded = (_load(source, mission) for source in arguments.sources)
    dialogues = {name: turns for each in loaded for name, turns in each.items()}
    weights = list(_weights(arguments, mission, dialogues))
    heard = {n: turns for n, turns in dialogues.items() if any(t.said is not None for t in turns)}
    played = {
        how: _rows(arguments, mission, weights, some, as_said=some is dialogues)
        for how, some in (("as said", dialogues), ("as heard", heard))
        if some
    }
    figures = {
        how: {n: scoring.figures(p) for n, p in rows.items()} for how, rows in played.items()
    }
    if arguments.format == "json":
        outcomes = {how: _outcomes(rows[OURS]) for how, rows in played.items()}
        print_json(as_records({"figures": figures, "turns": outcomes}))
        return
    for how, rows in figures.items():
        if measures := list(rows[OURS]):
            cells = ([n, *(f"{own[m]:.1%}" for m in measures)] for n, own in rows.items())
            print_table(f"Commands, {how}", ["", *measures], cells)
    _print_turns(list(played.values())[-1][OURS])


def _load(source: str, mission: Mission) -> Dialogues:
    path, _ = source_path(source)
    is_folder = path is not None and path.is_dir() and any(path.glob("*.jsonl"))
    if path and (is_folder or path.suffix.lower() == ".jsonl"):
        return read_labelled_orders(Path(path), mission) or _refuse(source)
    return {
        each.name: [LabelledTurn(u) for u in each.utterances if not (u.partial or u.correction)]
        for each in load_source(source)
    }


def _refuse(source: str) -> Dialogues:
    raise InputError(f"{source}: holds no utterances")


def _weights(arguments: Namespace, mission: Mission, dialogues: Dialogues) -> Iterator[Weights]:
    model = load_model(arguments.model or "default")
    if arguments.cross_validate:
        from thematic_ros.research.protocols.command_folds import held_out

        yield from map(Weights._make, held_out(model, mission, dialogues, arguments.folds))
        return
    if mission.name == SCOUT:
        note("warning: the shipped weights were learned on SCOUT; --cross-validate holds it out")
    shipped = load_language_model(arguments.language_model)
    domains = {name: each for name, each in shipped.domains.items() if name != SCOUT}
    yield Weights(list(dialogues), model, shipped, replace(shipped, domains=domains))


def _rows(
    arguments: Namespace,
    mission: Mission,
    weights: Sequence[Weights],
    dialogues: Dialogues,
    *,
    as_said: bool,
) -> dict[str, list[PlayedOrder]]:
    def play(row: str, advance: Callable[[], None]) -> Iterator[PlayedOrder]:
        for names, model, shipped, without_scout in weights:
            interpreter = Interpreter(
                mission,
                model=model,
                language_model=shipped if row == OURS else without_scout,
                robot_speakers=arguments.robot_speakers or ("robot",),
                understanding=arguments.understanding,
            )
            if row == UNPREDICTED:
                interpreter.configure(max_candidates=0, max_phrases=0)
            for name in filter(dialogues.__contains__, names):
                played = scoring.play_orders(interpreter, {name: dialogues[name]}, as_said=as_said)
                yield from played
                advance()

    is_labelled = any(t.commands or t.lacks or t.is_other for d in dialogues.values() for t in d)
    names = (OURS, NEW_TEAM, UNPREDICTED) if is_labelled else (OURS,)
    with progress("Playing the orders", len(names) * len(dialogues)) as advance:
        rows = {name: list(play(name, advance)) for name in names}
    rows = {
        TEMPLATES: scoring.by_templates(rows[OURS], catalogue_of(mission), as_said=as_said)
    } | rows
    return {n: [p for p in row if as_said or p.turn.said is not None] for n, row in rows.items()}


def _outcomes(played: Sequence[PlayedOrder]) -> dict[str, int]:
    def outcome(each: PlayedOrder) -> str:
        if each.is_asked:
            return "asked about"
        return "refused" if each.spoken else "gave commands" if each.commands else "taken for talk"

    return dict(Counter(map(outcome, played)).most_common())


def _print_turns(played: Sequence[PlayedOrder]) -> None:
    print_table("What became of the turns", ["", "turns"], _outcomes(played).items())
    wrong = Counter(
        (each.turn.heard.text, " ".join(map(str, each.commands)))
        for each in played
        if scoring.is_wrong(each)
    )
    refused = Counter((p.turn.heard.text, p.spoken) for p in played if p.spoken and not p.is_asked)
    for title, what, found in (("Passed on wrong", "gave", wrong), ("Refused", "robot", refused)):
        rows = [(count, *pair) for pair, count in found.most_common(_LISTED)]
        if rows:
            print_table(f"{title}, the commonest first", ["times", "turn", what], rows)
