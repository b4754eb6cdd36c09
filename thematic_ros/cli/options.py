"""Options that several commands have in common."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from thematic_ros.cli.output import note
from thematic_ros.errors import InputError
from thematic_ros.prediction import PAUSE_SECONDS, Model
from thematic_ros.predictor import Predictor


def add_dialogue_options(parser: ArgumentParser) -> None:
    """Add the options that say how a dialogue is read."""
    parser.add_argument("--history", type=int, metavar="N", help="utterances in the window")
    parser.add_argument(
        "--mission", metavar="FILE", help="a mission file, or a built-in: tunnel, collapse"
    )
    parser.add_argument(
        "--pause-seconds",
        type=float,
        default=PAUSE_SECONDS,
        metavar="S",
        help="a longer silence is a pause (default: 5)",
    )
    parser.add_argument(
        "--robot-speaker",
        action="append",
        dest="robot_speakers",
        metavar="NAME",
        help="a speaker who is a robot; may be repeated (default: robot)",
    )


def add_predictor_options(parser: ArgumentParser, default_model: str | None = "default") -> None:
    parser.add_argument("--model", default=default_model, help="a model file, default or thesis")
    add_dialogue_options(parser)
    parser.add_argument(
        "--understanding", metavar="FOLDER", help="your own weights for acts and themes"
    )
    parser.add_argument(
        "--adapt",
        action=BooleanOptionalAction,
        help="recalibrate to the team while listening (default: as the model says)",
    )
    parser.add_argument("--text-only", action="store_true", help="ignore given acts and themes")
    parser.add_argument("--next-speaker", action="store_true", help="know who speaks next")


def predictor_from(arguments: Namespace, model: Model | None = None) -> Predictor:
    return Predictor(
        model or arguments.model,
        history=arguments.history,
        mission=arguments.mission,
        pause_seconds=arguments.pause_seconds,
        robot_speakers=arguments.robot_speakers or ("robot",),
        understanding=getattr(arguments, "understanding", None),
        adapt=getattr(arguments, "adapt", None),
    )


def note_repairs(predictor: Predictor) -> None:
    for fault, count in predictor.repaired.items():
        note(f"warning: {fault} ({count:,} times)")


def check_limits(arguments: Namespace, **limits: tuple[float, float]) -> None:
    """Refuse a numeric option that is outside its (lowest, highest)."""
    for name, (lowest, highest) in limits.items():
        value = getattr(arguments, name)
        if value is not None and not lowest <= value <= highest:
            raise InputError(f"--{name.replace('_', '-')} must be from {lowest:,} to {highest:,}")
