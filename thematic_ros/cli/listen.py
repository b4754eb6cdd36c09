"""Recognise speech with Whisper, with a prompt and a language model, and publish the utterances.

They are also printed, as a dialogue file. ROS arguments follow --ros-args.
"""

import json
import signal
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import note
from thematic_ros.dialogue import MAX_NAME, NO_MISSION, load_mission
from thematic_ros.errors import InputError
from thematic_ros.language import LANGUAGES
from thematic_ros.offline.sources import utterance_to_record
from thematic_ros.priming import DEFAULT_TOKENS, MAX_TOKENS
from thematic_ros.ros.availability import require_ros
from thematic_ros.speech import (
    CATALOGUE_TOKENS,
    DEFAULT_MODEL,
    DEFAULT_SILENCE,
    DEFAULT_THRESHOLD,
    SHORTEST_WINDOW,
    WHOLE_WINDOW,
)
from thematic_ros.speech.availability import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, help="a WAV or other sound file (default: the microphone)")
    add("--model", default=DEFAULT_MODEL, help="a hub name or a folder (default: %(default)s)")
    add("--mission", metavar="FILE", help="the predictor's mission, for its names and language")
    add("--language-model", metavar="FILE", help="a team's own (default: the shipped one)")
    add("--language", default="", metavar="CODE", help="default: the mission's, or en")
    add("--microphone", default="", metavar="DEVICE", help="its number, or part of its name")
    add("--topic", default="", help="hear audio_common_msgs on this topic, and no microphone")
    add(
        "--channel", type=int, metavar="N", help="from 0 (default: a pair mixed, or else the first)"
    )
    add("--speaker", default="operator", metavar="NAME", help="default: operator")
    add(
        "--robot-speaker",
        action="append",
        dest="robot_speakers",
        metavar="NAME",
        help="a speaker whose words are always sure; may be repeated (default: robot)",
    )
    add("--device", choices=("auto", "cpu", "cuda"), default="auto", help="auto: a GPU if found")
    add(
        "--wait-for", action="append", default=[], metavar="NODE", help="start only once it listens"
    )
    add("--dialogue-id", default="", metavar="ID")
    add("--fast", action="store_true", help="do not wait for a file to play in real time")
    add(
        "--max-tokens",
        type=int,
        metavar="N",
        help=f"the prompt's budget; 0: no context at all ({DEFAULT_TOKENS}, or {CATALOGUE_TOKENS} "
        "with a catalogue)",
    )
    for flag, default, about in (
        ("--silence", DEFAULT_SILENCE, "seconds of it that end an utterance"),
        ("--threshold", DEFAULT_THRESHOLD, "the chance of speech at which an utterance starts"),
        (
            "--window",
            SHORTEST_WINDOW,
            f"the fewest seconds encoded; Whisper's own is {WHOLE_WINDOW}",
        ),
        ("--threads", 0, "for Whisper; 0: up to four"),
    ):
        add(flag, type=type(default), default=default, metavar="N", help=f"{about} ({default})")


def run(arguments: Namespace) -> None:
    """Ctrl-C is the usual way to end it, even while it loads."""
    try:
        _listen(arguments)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # launch repeats the terminal's


def _listen(arguments: Namespace) -> None:
    check_limits(
        arguments,
        max_tokens=(0, MAX_TOKENS),
        silence=(0.1, 10),
        threshold=(0.01, 0.99),
        threads=(0, 256),
        window=(SHORTEST_WINDOW, WHOLE_WINDOW),
        channel=(0, 255),
    )
    if sum(map(bool, (arguments.file, arguments.microphone, arguments.topic))) > 1:
        raise InputError("give only one of a file, --microphone and --topic")
    mission = load_mission(arguments.mission) if arguments.mission else NO_MISSION
    language = arguments.language or mission.language
    if language in LANGUAGES:
        mission = replace(mission, language=language)
    require_ros()
    require_extra("asr")
    from thematic_ros.repair import Repairer
    from thematic_ros.ros.listener_node import ListenerNode
    from thematic_ros.ros.running import ros_session, uninterrupted
    from thematic_ros.speech.audio import file_blocks
    from thematic_ros.speech.listener import Listener
    from thematic_ros.speech.microphone import microphone_blocks
    from thematic_ros.speech.whisper import Whisper

    repairer = Repairer(mission=mission, language_model=arguments.language_model)
    if arguments.file:
        blocks = file_blocks(arguments.file, arguments.channel)
        blocks = chain(list(islice(blocks, 1)), blocks)  # a bad file fails before any download
    else:
        blocks = microphone_blocks(
            arguments.microphone,
            lambda: note("warning: sound was lost, as Whisper is behind; try a smaller --model"),
            arguments.channel,
            lambda fault: node.note_microphone(fault),  # recording begins once there is a node
        )
    with ros_session(arguments.ros_args):
        note(f"Loading {arguments.model}...")
        whisper = Whisper(
            arguments.model,
            language,
            arguments.threads,
            device=arguments.device,
            window=arguments.window,
        )
        listener = Listener(
            repairer,
            whisper.tokens_of,
            dialogue=arguments.dialogue_id[:MAX_NAME],
            max_tokens=arguments.max_tokens,
            robot_speakers=arguments.robot_speakers or ("robot",),
            prompt_only=language not in LANGUAGES,
        )
        listener.prepare()
        with uninterrupted():
            node = ListenerNode(
                whisper,
                listener,
                arguments.speaker[:MAX_NAME],
                silence=arguments.silence,
                threshold=arguments.threshold,
            )
        node.get_logger().info(f"{arguments.model} hears {whisper.language} on {whisper.device}")
        for name in node.await_nodes(arguments.wait_for):
            note(f"warning: {name} does not listen to the utterances")
        if arguments.file and not node.await_subscriber():
            note("warning: nothing subscribes to the utterances; `thematic node` would prime them")
        if arguments.topic:
            sound = node.sound_on(arguments.topic, arguments.channel)
        else:
            sound = node.following(blocks, paced=bool(arguments.file) and not arguments.fast)
        note(f"ready: listening to {arguments.file or arguments.topic or 'the microphone'}")
        heard = 0
        for utterance in node.recognise(sound):
            print(json.dumps(utterance_to_record(utterance)), flush=True)
            heard += 1
        node.finish()
        if not heard:
            note(
                f"warning: {arguments.file}: no speech was found; "
                "try a lower --threshold, or another --channel"
            )
