"""Print a task's steps one at a time. Type "okay" or "done" for the next, or "say again"."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import replace

from thematic_ros.clarification import Guide, Line, load_cue_tree, load_settings, steps_of
from thematic_ros.cli.output import note, plain
from thematic_ros.dialogue import MAX_TEXT, load_mission
from thematic_ros.screening import CallsForHelp

UNFINISHED = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("mission", help="a mission file, or tunnel")
    parser.add_argument("task", nargs="*", help="a task's name or alias (default: the checklist)")
    parser.add_argument("--settings", default="", metavar="FILE", help="wording of your own")
    parser.add_argument("--cue-tree", default="", metavar="FILE", help="a tree of your own")
    parser.epilog = "Example: thematic guide tunnel isolate gas"


def run(arguments: Namespace) -> int:
    mission = load_mission(arguments.mission)
    steps = steps_of(mission, " ".join(arguments.task) or mission.name)
    settings = replace(load_settings(arguments.settings), language=mission.language)
    guide, calls = Guide(steps, load_cue_tree(arguments.cue_tree), settings), CallsForHelp(mission)
    _say(guide.advance())
    while guide.step and (typed := sys.stdin.buffer.readline(MAX_TEXT)):
        text = typed.decode(errors="replace")
        if lines := guide.stop() if calls.made(text) else guide.hear(text):
            _say(lines)
        else:
            note('(waiting for "okay", "done", "say again" or "cancel")')
    if guide.step:
        note(f"the input ended at the step {guide.step.name}")
    return 0 if guide.finished else UNFINISHED


def _say(lines: Iterable[Line]) -> None:
    for line in lines:
        print(plain(line.text), flush=True)
