"""A program written against a release keeps working. Never edit what a release left here."""

import json
from pathlib import Path

import pytest

from support import surface

RELEASED = json.loads((Path(__file__).parent / "format1" / "surface.json").read_text())


@pytest.mark.parametrize("name", RELEASED["python"])
def test_a_function_takes_its_released_arguments(name):
    released, now = RELEASED["python"][name], surface.python_api()[name]
    positional = [each for each in released if each["kind"] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert [each for each in released if each not in now] == []
    assert [each for each in now if each["required"] and each not in released] == []


def test_every_command_takes_its_released_flags():
    now = surface.commands()
    for command, flags in RELEASED["commands"].items():
        for flag, released in flags.items():
            assert set(released["choices"]) <= set(now[command][flag]["choices"]), (command, flag)
        required = {flag for flag in now[command] if now[command][flag]["required"]}
        assert required <= {flag for flag in flags if flags[flag]["required"]}, command


def test_released_messages_are_frozen():
    assert RELEASED["messages"].items() <= surface.messages().items()


def test_the_launch_file_keeps_its_arguments():
    assert set(RELEASED["launch"]) <= set(surface.launch_arguments())


@pytest.mark.parametrize("command", RELEASED["nodes"])
def test_a_node_keeps_its_topics_services_and_parameters(graph, command):
    graph.start(command)

    def missing():
        now = surface.node_interfaces(graph, surface.NODES[command])
        released = RELEASED["nodes"][command].items()
        return [(role, k) for role, each in released for k in each if now[role].get(k) != each[k]]

    graph.until(lambda: not missing(), timeout=30)  # discovery reports a node piece by piece
    assert missing() == []
