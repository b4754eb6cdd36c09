"""The `thematic` program.

Each command is a module with `add_arguments` and `run`, here or in `research.commands`, and is
imported only when it is run.
"""

import argparse
import io
import logging
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from thematic_ros import __version__
from thematic_ros.errors import InputError
from thematic_ros.libraries import REQUIREMENTS, missing

# A command's module is named after its words: `train language-model` is train_language_model.py.
USER_COMMANDS = {
    "demo": "watch the predictor follow example dialogues over ROS",
    "node": "run the theme predictor node",
    "primer": "run the node that primes a speech recogniser",
    "clarifier": "run the node that asks clarification questions",
    "listen": "recognise speech from a microphone, a topic or a file, with what the robot knows",
    "replay": "publish a dialogue on the topics",
    "record": "record a mission as a bag, for the report",
    "watch": "show a running node's predictions",
    "predict": "predict a dialogue's themes, without ROS",
    "repair": "mend a recogniser's text, without ROS",
    "explain": "show which rules made a prediction",
    "report": "write a page that reviews a mission or a dialogue",
    "guide": "talk a person through a task's steps",
    "convert": "write a dialogue as JSON Lines or a bag",
    "check": "validate a model, mission or dialogue",
    "learn": "fit a model's weights to labelled dialogues",
    "evaluate": "score a model beside the baselines",
    "infer": "compute exact marginals for Alchemy files",
    "train language-model": "learn a team's talk and its recogniser's mistakes, for the repair",
    "train understanding": "learn to identify acts and themes",
}
RESEARCH_COMMANDS = {
    "data": "fetch the corpora",
    "train commands": "learn which command follows which",
    "train evidence": "learn how a confidence and an n-best list bear on the readings",
    "train cues": "learn the cue phrase tree",
    "train listener": "learn how the listener weighs texts, and how sure it is",
    "bench inference": "time a prediction against ProbLog",
    "bench latency": "time a prediction over DDS against an echo",
    "bench stop": "time a stop to halt behind a backlog, against an idle node",
    "bench safety": "count the correct orders that come out with another meaning",
    "bench scaling": "time prediction and learning as the data grow",
    "bench catalogue": "time a turn with a large catalogue, against a small one",
    "bench soak": "run the three nodes through a long mission with faults",
    "bench clarify": "count the questions that settle a turn, on real recogniser errors",
    "bench repair": "time the repair beside Whisper",
    "bench asr": "measure the errors that context saves, on synthetic speech",
    "bench recordings": "count the slots that the listener hears in recorded orders",
    "bench voices": "score and time the listener on public recordings of people",
}
COMMANDS = USER_COMMANDS | RESEARCH_COMMANDS
GROUPS = {
    "train": "learn a language model, or rebuild other shipped weights",
    "bench": "run a benchmark",
}
TAKE_ROS_ARGS = ("node", "primer", "clarifier", "listen", "replay", "record", "watch")
BAD_INPUT, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    logging.basicConfig(format="warning: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(words)
        sys.stdout.flush()
    except InputError as error:
        printable = "".join(c if c.isprintable() or c == "\n" else "?" for c in str(error))
        print(f"thematic: {printable}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`; the flush at exit must not fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(words: list[str]) -> int:
    try:
        command, arguments = parse(words)
        return int(command.run(arguments) or 0)
    except ModuleNotFoundError as error:
        if (module := (error.name or "").partition(".")[0]) in REQUIREMENTS:
            raise missing(module) from None
        raise


def parse(words: list[str]) -> tuple[ModuleType, argparse.Namespace]:
    """Return a command's module and its arguments."""
    name = _choose("", words)
    if name in GROUPS:
        name += " " + _choose(name, words[1:])
    package = "research.commands" if name in RESEARCH_COMMANDS else "cli"
    command = import_module(f"thematic_ros.{package}.{re.sub('[ -]', '_', name)}")
    parser = argparse.ArgumentParser(prog=f"thematic {name}", description=command.__doc__)
    command.add_arguments(parser)
    own = words[len(name.split()) :]
    split = own.index("--ros-args") if "--ros-args" in own and name in TAKE_ROS_ARGS else len(own)
    arguments = parser.parse_args(own[:split])
    arguments.ros_args = own[split:]
    return command, arguments


def _choose(group: str, words: list[str]) -> str:
    """Return the first word, which must be a command of `group`; or else show the help."""
    parser = argparse.ArgumentParser(
        prog=f"thematic {group}".strip(),
        description="Predicts the next theme of a dialogue, and clarifies orders to a robot.",
    )
    parser.add_argument("--version", action="version", version=f"thematic_ros {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in (COMMANDS | GROUPS).items():
        parent, _, word = name.rpartition(" ")
        if parent == group:
            commands.add_parser(word, help=summary, add_help=False)
    if not words:
        parser.print_help(sys.stderr)
        parser.exit(BAD_INPUT)
    return str(parser.parse_args(words[:1]).command)
