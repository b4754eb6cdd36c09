"""Start the theme predictor and, on request, the other nodes and a bag to replay."""

import json
from functools import partial
from pathlib import Path

import yaml
from ament_index_python.packages import get_package_share_directory
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    LogInfo,
    OpaqueFunction,
    Shutdown,
    TimerAction,
)
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchDescription

PACKAGE = "thematic_ros"
BAD_INPUT = 2  # the exit status after a bad file or parameter, which no restart would cure
RESPAWN_SECONDS = 1.0
PHRASES_FOR_A_PROMPT = 200  # a prompt picks the words that are hard to hear from a longer list
FLAG = ["true", "false", "True", "False"]


def generate_launch_description():
    shipped = Path(get_package_share_directory(PACKAGE), "config", "predictor.yaml")

    def argument(name, default, description, choices=None):
        return DeclareLaunchArgument(
            name, default_value=default, description=description, choices=choices
        )

    return LaunchDescription(
        [
            argument("params_file", str(shipped), "Parameters for all the nodes."),
            argument("model", "", "A model file, default or thesis. Empty: as in params_file."),
            argument("mission", "", "A mission file, or tunnel. Empty: as in params_file."),
            argument("state_file", "", "A snapshot to resume from. Empty: as in params_file."),
            argument("namespace", "", "The namespace of the nodes and their topics."),
            argument("use_sim_time", "", "Follow /clock. Empty: if a bag is given.", ["", *FLAG]),
            argument("bag", "", "A bag, or any other source, to replay on simulated time."),
            argument("rate", "1", "The bag's speed, in times real time. 0: full speed."),
            argument("primer", "false", "Start the primer: true, or the recogniser to prime."),
            argument(
                "clarifier", "false", "Start the clarifier, in the predictor's process.", FLAG
            ),
            argument("repair", "", "Repair misheard text. Empty: as in params_file.", ["", *FLAG]),
            argument("language_model", "", "A team's own. Empty: as in params_file."),
            argument("synthesiser", "", "Such as sound_play. Empty: as in params_file."),
            argument("listener", "false", "Start the listener, and the clarifier with it.", FLAG),
            argument("sound", "", "A sound file for the listener. Empty: the microphone."),
            argument("microphone", "", "Its number, or part of its name. Empty: the default."),
            argument("sound_topic", "", "A topic of audio_common_msgs to hear instead."),
            argument("channel", "", "The channel of the sound to hear, counted from 0."),
            argument("whisper", "", "The listener's model. Empty: openai/whisper-base."),
            argument("record", "", "A folder for the mission's bag, which thematic report reads."),
            argument("respawn", "true", "Restart a node that crashes.", FLAG),
            OpaqueFunction(function=_start),
        ]
    )


def _start(context):
    def given(name):
        return LaunchConfiguration(name).perform(context)

    def texts(*names):
        """An argument left empty sets nothing, so that the value in params_file stands."""
        return {name: given(name) for name in names if given(name)}

    params_file = Path(given("params_file")).expanduser()
    if given("params_file") and not params_file.is_file():  # launch itself would only warn
        raise FileNotFoundError(f"params_file {params_file}: no such file")
    files = [params_file] if given("params_file") else []
    simulated = given("use_sim_time") or ("true" if given("bag") else "")
    clock = {"use_sim_time": simulated.lower() == "true"} if simulated else {}

    nodes = {"predictor": texts("model", "mission", "language_model", "state_file")}
    defaults, listens = [], given("listener").lower() == "true"
    listens = listens or bool(given("sound") or given("sound_topic"))
    if (primer := given("primer").lower()) not in ("", "false"):
        nodes["primer"] = texts("mission") | ({} if primer == "true" else {"recogniser": primer})
    if listens or "primer" in nodes:
        defaults = ["-p", f"max_phrases:={PHRASES_FOR_A_PROMPT}"]  # params_file wins over this
    repair = {"repair": given("repair").lower() == "true"} if given("repair") else {}
    clarifies = given("clarifier").lower() == "true" or listens or repair.get("repair")
    clarifies = clarifies or bool(given("synthesiser"))

    actions = []
    if given("record"):
        actions.append(
            _supervised(
                respawn=given("respawn").lower() == "true",
                is_needed=False,
                executable="thematic",
                namespace=given("namespace"),
                arguments=["record", str(Path(given("record")).expanduser().absolute())],
                parameters=[*files, *([clock] if clock else [])],
            )
        )
    for executable, overrides in nodes.items():
        if executable == "predictor" and clarifies:
            # One name would rename both nodes, and without one the file's sections would win.
            overrides = overrides | repair | texts("synthesiser") | clock
            own = {"arguments": [f"--clarifier={json.dumps(overrides)}"], "parameters": files}
        else:
            typed = {name: ParameterValue(text, value_type=str) for name, text in overrides.items()}
            parameters = [*files, *([typed | clock] if typed or clock else [])]
            own = {"name": f"theme_{executable}", "parameters": parameters}
        actions.append(
            _supervised(
                respawn=given("respawn").lower() == "true",
                executable=executable,
                namespace=given("namespace"),
                ros_arguments=defaults if executable == "predictor" else [],
                **own,
            )
        )
    awaited = [f"--wait-for=theme_{name}" for name in (*nodes, *["clarifier"] * bool(clarifies))]
    if listens:
        hearing = [each for each in awaited if not each.endswith("primer")]
        actions.append(
            _supervised(
                respawn=given("respawn").lower() == "true" and not given("sound"),
                executable="thematic",
                namespace=given("namespace"),
                arguments=["listen", *_listener_arguments(given, files), *hearing],
                parameters=[*files, *([clock] if clock else [])],
            )
        )
    if given("bag"):
        awaited += ["--wait-for=theme_recorder"] * bool(given("record"))
        replay = ["replay", given("bag"), "--clock", f"--rate={given('rate')}", *awaited]
        actions.append(
            _supervised(
                respawn=False, executable="thematic", namespace=given("namespace"), arguments=replay
            )
        )
    return actions


def _listener_arguments(given, files):
    """It takes flags, so it is handed what params_file gives the other nodes."""
    sections = (yaml.safe_load(files[0].read_bytes()) if files else None) or {}
    shared = {}
    for key, section in sections.items():
        if key.rpartition("/")[2] in ("**", "theme_predictor", "theme_clarifier"):
            shared |= section.get("ros__parameters") or {}
    flags = {
        "mission": given("mission") or shared.get("mission"),
        "language-model": given("language_model") or shared.get("language_model"),
        "microphone": given("microphone"),
        "topic": given("sound_topic"),
        "channel": given("channel"),
        "model": given("whisper"),
    }
    return [
        *([str(Path(given("sound")).expanduser().absolute())] if given("sound") else []),
        *(f"--{flag}={value}" for flag, value in flags.items() if value),
        *(f"--robot-speaker={name}" for name in shared.get("robot_speakers", ())),
    ]


def _supervised(respawn, is_needed=True, **options):
    """Launch's own `respawn` would also restart, for ever, a node that refuses its parameters.

    One that is not `is_needed` ends the launch only if it refuses them at its first start.
    """
    name = options["executable"]

    def on_exit(event, context, is_first=True):
        if context.is_shutdown or event.returncode == 0:
            return None
        if event.returncode == BAD_INPUT:
            return Shutdown(reason=f"{name} refused its input") if is_needed or is_first else None
        if not respawn:
            return None
        # The very same command: an including file's namespace, remaps and parameters are in it,
        # and a new Node would be made outside that file's scope. Any prefix is in it too.
        again = ExecuteProcess(
            cmd=event.cmd,
            cwd=event.cwd,
            env=event.env,
            prefix="",
            name=name,
            output="screen",
            on_exit=partial(on_exit, is_first=False),
        )
        wait = TimerAction(period=RESPAWN_SECONDS, actions=[again])
        return [LogInfo(msg=f"restarting {name}"), wait]

    return Node(package=PACKAGE, output="screen", on_exit=on_exit, **options)
