"""Validate a model, a mission, the clarifier's settings, a dialogue or a bag, and summarise it."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from thematic_ros.clarification import FORMAT, SECTIONS, load_settings
from thematic_ros.cli.output import note, plain
from thematic_ros.cli.sources import load_source
from thematic_ros.commands import ambiguities, catalogue_of
from thematic_ros.dialogue import KNOWN_ACTS, MAX_TEXT, Dialogue, load_mission
from thematic_ros.errors import InputError, counted, shown
from thematic_ros.offline.sources import near_miss
from thematic_ros.paths import CONFIG
from thematic_ros.prediction import load_model
from thematic_ros.yaml_file import read_yaml

_MODEL_KEYS = ("rules", "history", "memory", "learned")
_LISTED = 8


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, a bag or a built-in name")
    parser.add_argument(
        "--to-learn", action="store_true", help="allow rules that have no weights yet"
    )


def run(arguments: Namespace) -> None:
    for name in arguments.files:
        for summary in _check(name, arguments.to_learn):
            print(plain(f"{name}: {summary}"))


def _check(name: str, to_learn: bool) -> Iterator[str]:
    """A built-in name may stand for several things, as `tunnel` does."""
    for path in CONFIG.glob("*/*.yaml"):
        if path.stem == name:
            yield _check_yaml(path, to_learn)
            if not (CONFIG / "dialogues" / f"{name}.jsonl").exists():
                return
    if name.lower().endswith((".yaml", ".yml")) and Path(name).name != "metadata.yaml":
        yield _check_yaml(Path(name), to_learn)
    else:
        yield _check_dialogues(name)


def _check_yaml(path: Path, to_learn: bool) -> str:
    """The kind is told by the keys, allowing for slips, so that the right reader reports them."""
    top = read_yaml(path, newest_format=FORMAT).entries()
    if any(near_miss(key, _MODEL_KEYS) for key in top):
        model = load_model(path, to_learn=to_learn)
        return f"a model with {counted(len(model.rules), 'rule')}, history {model.history}"
    if any(near_miss(key, SECTIONS) for key in top):
        load_settings(path)
        return "settings for the clarifier"
    if any(field.is_mapping and "ros__parameters" in field.entries() for field in top.values()):
        raise InputError(f"{path}: holds ROS parameters, which each node checks as it starts")
    mission = load_mission(path)
    if faults := list(islice(ambiguities(catalogue_of(mission)), _LISTED)):
        raise InputError("\n".join(faults))
    tasks, places = counted(len(mission.checklist), "task"), counted(len(mission.places), "place")
    commands = f"{counted(len(mission.commands), 'command')}, " if mission.commands else ""
    themes = counted(len(mission.aliases), "theme")
    return f"a mission with {commands}{tasks}, {places} and {themes} in all"


def _check_dialogues(name: str) -> str:
    dialogues = load_source(name)
    for doubt in _doubts(dialogues):
        note(f"warning: {name}: {doubt}")
    said = [u for d in dialogues for u in d.utterances if not (u.partial or u.correction)]
    having = {
        "words": sum(bool(utterance.text) for utterance in said),
        "times": sum(utterance.start is not None for utterance in said),
        "acts": sum(utterance.acts is not None for utterance in said),
        "themes": sum(utterance.themes is not None for utterance in said),
    }
    speakers = Counter(utterance.speaker for utterance in said if utterance.speaker)
    return (
        f"{counted(len(dialogues), 'dialogue')}, {counted(len(said), 'utterance')} "
        f"({', '.join(f'{count:,} with {what}' for what, count in having.items())}); "
        f"speakers: {_some(speaker for speaker, _ in speakers.most_common()) or 'unknown'}"
    )


def _doubts(dialogues: list[Dialogue]) -> Iterator[str]:
    """Yield what is allowed, but likelier a slip than meant."""
    said = [utterance for dialogue in dialogues for utterance in dialogue.utterances]
    if own := sorted({act for utterance in said for act in utterance.acts or ()} - {*KNOWN_ACTS}):
        yield f"acts that no shipped rule knows: {_some(own)}"
    if long := sum(len(utterance.text) > MAX_TEXT for utterance in said):
        yield f"{counted(long, 'utterance')} will be cut to {MAX_TEXT:,} characters"
    ids = Counter((u.dialogue, u.id) for u in said if u.id and not (u.partial or u.correction))
    if repeated := [identity for (_, identity), count in ids.items() if count > 1]:
        yield f"ids used twice in one dialogue: {_some(repeated)}"


def _some(names: Iterable[str]) -> str:
    every = [shown(name) for name in names]
    return ", ".join(every[:_LISTED]) + (", ..." if len(every) > _LISTED else "")
