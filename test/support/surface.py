"""What programs can be written against, as plain data. `python -m support.surface` prints it."""

import inspect
import json
import re
from argparse import ArgumentParser
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import thematic_ros
from thematic_ros.cli.main import COMMANDS, GROUPS
from thematic_ros.paths import MESSAGES

ROOT = Path(__file__).parents[2]
DOCUMENTED = (
    "thematic_ros.clarification.planner.Planner",
    "thematic_ros.dialogue.utterance.Utterance",
    "thematic_ros.predictor.Predictor",
    "thematic_ros.understanding.understanding.Understanding",
)
_PLAIN = (str, int, float, tuple, type(None))
METHODS = {
    "Predictor": "hear acts silence pause_due place standing configure reset situation",
    "Planner": "hear silence",
}


def arguments_of(function):
    return [
        {"name": p.name, "kind": p.kind.name, "required": p.default is p.empty}
        | ({"default": repr(p.default)} if isinstance(p.default, _PLAIN) else {})
        for p in inspect.signature(function).parameters.values()
    ]


def python_api():
    found = {}
    for path in (*(f"thematic_ros.{name}" for name in thematic_ros.__all__), *DOCUMENTED):
        module, _, name = path.rpartition(".")
        value = getattr(import_module(module), name)
        found[path] = [] if name == "InputError" else arguments_of(value)
        for method in METHODS.get(name, "").split():
            found[f"{path}.{method}"] = arguments_of(getattr(value, method))
    return found


def commands():
    found = {}
    for first in COMMANDS:
        for words in [(first, second) for second in GROUPS.get(first, ())] or [(first,)]:
            parser = ArgumentParser(add_help=False)
            import_module(f"thematic_ros.cli.{'_'.join(words).replace('-', '_')}").add_arguments(
                parser
            )
            found[" ".join(words)] = {
                flag: {"required": action.required, "choices": sorted(action.choices or ())}
                for action in parser._actions
                for flag in action.option_strings or [action.dest]
            }
    return found


def messages():
    paths = sorted(MESSAGES.glob("*.msg"))
    return {path.name: sha256(path.read_bytes()).hexdigest() for path in paths}


def launch_arguments():
    text = (ROOT / "launch" / "predictor.launch.py").read_text()
    return re.findall(r'\bargument\(\s*"(\w+)"', text)


def node_interfaces(graph, name):
    """Ask a running node for its topics, services and parameters."""
    from rcl_interfaces.srv import ListParameters

    graph.until(lambda: (name, graph.namespace) in graph.node.get_node_names_and_namespaces())
    listed = graph.call(ListParameters, f"{name}/list_parameters").result.names
    questions = {
        "publishes": graph.node.get_publisher_names_and_types_by_node,
        "subscribes": graph.node.get_subscriber_names_and_types_by_node,
        "serves": graph.node.get_service_names_and_types_by_node,
    }
    found = {
        role: {
            topic.removeprefix(f"{graph.namespace}/"): types[0]
            for topic, types in ask(name, graph.namespace)
            if not types[0].startswith(("rcl_interfaces", "type_description"))
        }
        for role, ask in questions.items()
    }
    ours = set(listed) - {"start_type_description_service"}
    return found | {"parameters": {each: graph.get_parameter(name, each) for each in sorted(ours)}}


NODES = {"node": "theme_predictor", "primer": "theme_primer", "clarifier": "theme_clarifier"}

if __name__ == "__main__":
    from support.ros import Graph

    with Graph() as graph:
        for command in NODES:
            graph.start(command)
        nodes = {command: node_interfaces(graph, name) for command, name in NODES.items()}
    parts = {"python": python_api(), "commands": commands(), "messages": messages()}
    print(json.dumps(parts | {"launch": launch_arguments(), "nodes": nodes}, indent=1))
