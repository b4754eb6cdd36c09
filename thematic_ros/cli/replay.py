"""Publish a dialogue on the predictor's topics, once something subscribes to them."""

import math
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source
from thematic_ros.errors import InputError
from thematic_ros.ros.availability import require_ros

SETTLE_SECONDS = 0.5  # for the subscribers that are being discovered with the first


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", help=SOURCE_HELP)
    parser.add_argument(
        "--rate", type=float, default=1.0, metavar="R", help="times real time; 0: full speed"
    )
    parser.add_argument(
        "--max-silence",
        type=float,
        default=600.0,
        metavar="S",
        help="skip the rest of a longer wait between utterances (default: 600)",
    )
    parser.add_argument("--clock", action="store_true", help="publish its time on /clock")
    parser.add_argument("--separate-acts", action="store_true", help="put acts on speech_act")
    parser.add_argument(
        "--wait-for",
        action="append",
        default=[],
        metavar="NODE",
        help="also wait until this node has subscribed; may be repeated",
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=math.inf,
        metavar="S",
        help="give up if nothing subscribes in this time (default: wait for ever)",
    )


def run(arguments: Namespace) -> int:
    for option in ("rate", "max_silence", "timeout"):
        if not (value := getattr(arguments, option)) >= 0:
            raise InputError(f"--{option.replace('_', '-')} must be 0 or more, not {value:g}")
    require_ros()
    from thematic_ros.ros.client_node import ClientNode
    from thematic_ros.ros.replayer import Replayer
    from thematic_ros.ros.running import ros_session

    dialogues = load_source(arguments.source)
    total = sum(len(dialogue.utterances) for dialogue in dialogues)
    # Stopping it is no failure, and launch would report any status but 0 as a crash.
    with suppress(KeyboardInterrupt), ros_session(arguments.ros_args):
        node = ClientNode("thematic_replay")
        lists = any(each.alternatives for d in dialogues for each in d.utterances)
        replayer = Replayer(
            node, clock=arguments.clock, separate_acts=arguments.separate_acts, lists=lists
        )
        awaited = " and ".join([f"a subscriber to {replayer.topic}", *arguments.wait_for])
        note(f"waiting for {awaited}")
        if not node.wait_until(lambda: replayer.is_heard(arguments.wait_for), arguments.timeout):
            raise InputError(f"gave up waiting for {awaited}; is `thematic node` running?")
        node.rest(SETTLE_SECONDS)
        with progress(f"replaying {total:,} utterances", total) as advance:
            for _ in replayer.play(dialogues, arguments.rate, arguments.max_silence):
                advance()
        if not replayer.finish():
            note("a subscriber has not confirmed the last messages")
            return 1
    return 0
