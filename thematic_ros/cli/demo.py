"""Start the nodes, talk to them over DDS, and show what a planner receives."""

import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from thematic_ros.cli.demo_scenes import FAINT, SCENES, DemoScene, SceneView
from thematic_ros.cli.dialogue_view import DialogueView
from thematic_ros.cli.output import commands_label, note
from thematic_ros.cli.sources import load_source
from thematic_ros.dialogue import Utterance
from thematic_ros.offline.sources import write_bag
from thematic_ros.ros.availability import require_ros
from thematic_ros.ros.processes import PAIR, PREDICTOR, NodeProcess, isolate

if TYPE_CHECKING:
    from thematic_ros.ros.demo_client import DemoClient

READING_SECONDS = 1.1  # a turn, on a terminal
TURNS_TO_READ = 6
FAST_FORWARD_SECONDS = 5.0
CLARIFIER_SECONDS = 30.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--interactive", action="store_true", help="type the turns yourself")
    parser.add_argument("--verbose", action="store_true", help="show every turn and prediction")
    parser.add_argument("--model", default="default", help="a model file, default or thesis")
    parser.add_argument(
        "--mission", default="tunnel", help="the mission for --interactive (default: tunnel)"
    )


def run(arguments: Namespace) -> int:
    require_ros()
    from thematic_ros.ros.demo_client import DemoClient
    from thematic_ros.ros.running import ros_session

    root = isolate()
    rescue, moon = f"{root}/rescue", f"{root}/moon"
    with ros_session(), ExitStack() as running:
        note("starting the nodes...")
        mission = arguments.mission if arguments.interactive else "tunnel"
        team = [
            running.enter_context(process)
            for process in (NodeProcess(PAIR, rescue, model=arguments.model, mission=mission),)
        ]
        if arguments.interactive:
            _converse(DemoClient(rescue, team))
            return 0
        alone = running.enter_context(NodeProcess(PREDICTOR, moon, model=arguments.model))
        _apollo(DemoClient(moon, [alone]), verbose=arguments.verbose)
        client = DemoClient(rescue, team)
        is_settled = _scenes(client)
        if arguments.verbose:
            _tunnel(client)
    print("\nThese show how it works; docs/results.md has the held-out figures.")
    print("Try your own turns: thematic demo --interactive")
    return 0 if is_settled else 1


def _apollo(client: "DemoClient", *, verbose: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_bag(Path(folder, "station1"), load_source("apollo17:station1"))
        [dialogue] = load_source(Path(folder, "station1"))
    about = "Real talk from the Moon, with model-labelled themes. The model learned from it too."
    if verbose and not any(utterance.text for utterance in dialogue.utterances):
        about += " `thematic data fetch apollo17` adds the words."
    view = DialogueView()
    view.heading("Guessing the next theme: Apollo 17, from a bag", about)
    _play(client, view, dialogue.utterances, verbose=verbose)


def _tunnel(client: "DemoClient") -> None:
    [dialogue] = load_source("tunnel")
    view = DialogueView()
    view.heading(
        "A tunnel accident, as bare text",
        "An invented dialogue. The node finds the acts and themes, and is scored on those.",
    )
    bare = [replace(utterance, acts=None, themes=None) for utterance in dialogue.utterances]
    _play(client, view, bare, verbose=True)


def _play(
    client: "DemoClient", view: DialogueView, utterances: Sequence[Utterance], *, verbose: bool
) -> None:
    """On a terminal, go slowly enough to read at first, then fast forward."""
    client.on_prediction = view.prediction if verbose else view.score.observe
    due, pace = time.monotonic(), verbose and sys.stdout.isatty()
    for number, utterance in enumerate(utterances):
        client.say(utterance)
        step = FAST_FORWARD_SECONDS / len(utterances)
        due += pace * (READING_SECONDS if number < TURNS_TO_READ else step)
        client.node.rest(due - time.monotonic())
    client.node.rest(0.2)
    print("\n" * verbose + view.summary(), flush=True)


def _scenes(client: "DemoClient") -> bool:
    """Return whether every turn got its answer from the clarifier."""
    view, headings = SceneView(), DialogueView()
    client.follow_clarifier(view.clarification, view.understood, view.halt)
    is_settled = all(_scene(client, view, headings, scene) for scene in SCENES)
    client.node.rest(0.3)
    headings.heading("What the planner received", "examples/planner.py drives a robot by these.")
    print(*(f"  {commands_label(order)}" for order in client.orders), sep="\n")
    client.leave_clarifier()
    return is_settled


def _scene(client: "DemoClient", view: SceneView, headings: DialogueView, scene: DemoScene) -> bool:
    headings.heading(scene.title, scene.about)
    for turn in scene.turns:
        view.turn(turn)
        client.say(replace(turn, dialogue=scene.title))
        if not client.node.wait_until(lambda: view.is_answered, CLARIFIER_SECONDS):
            note("the clarifier did not answer")
            return False
        client.node.rest(READING_SECONDS if sys.stdout.isatty() else 0.1)
    return True


def _converse(client: "DemoClient") -> None:
    view = DialogueView()
    view.heading(
        "Your turn",
        "Type what the operator says. `robot: ...` is the robot's turn, and `? ...` a turn "
        "that was badly heard. Ctrl-D ends.",
    )
    client.on_prediction = view.prediction
    client.follow_clarifier(view.clarification, view.understood, view.halt, view.order)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            typed = input("\n> " if sys.stdin.isatty() else "").strip()
            if typed and not client.say(_typed_turn(typed)):
                print("      screened out as noise, a repeat or an echo")
            client.node.rest(0.3)  # for the clarifier
    print(f"\n{view.summary()}")


def _typed_turn(typed: str) -> Utterance:
    typed = typed.encode(errors="replace").decode()  # DDS takes only valid Unicode
    if typed.lower().startswith("robot:"):
        return Utterance(typed.partition(":")[2].strip(), "robot")
    if typed.startswith("?"):
        return Utterance(typed[1:].strip(), "operator", confidence=FAINT)
    return Utterance(typed, "operator")
