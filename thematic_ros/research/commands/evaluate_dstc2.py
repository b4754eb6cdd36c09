"""Score the repair behind DSTC2's recogniser, with every weight refitted without the callers."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from thematic_ros.cli.evaluate_repair import FOLDS, SHIPPED, TRAINED, Runs, played, report, trained
from thematic_ros.cli.output import progress
from thematic_ros.dialogue import NO_MISSION, Dialogue, Utterance
from thematic_ros.interpreter import Interpreter
from thematic_ros.language import DEFAULT_CODE
from thematic_ros.offline.learning import checked_turns, consecutive_folds
from thematic_ros.repair import load_language_model
from thematic_ros.research.corpora.dstc2 import ROBOTS, load_dstc2
from thematic_ros.research.training.shipped_evidence import EvidenceTraining

# What other recognisers give. The threshold beside each has the confidence, and so none lacks it.
_LESSER: dict[str, Callable[[Utterance], Utterance]] = {
    "bare texts": lambda u: replace(u, alternatives=tuple(each[0] for each in u.alternatives)),
    "no list": lambda u: replace(u, alternatives=()),
}


def run(arguments: Namespace) -> None:
    calls, runs = load_dstc2(), Runs()
    curve = len(checked_turns(calls, ROBOTS)) * arguments.curve
    with progress("Playing the calls for the shipped weights"):
        training = EvidenceTraining(calls)
    for fold in consecutive_folds(calls, FOLDS):
        callers = {call.group for call in fold.test}
        base = replace(load_language_model(), evidence=training.weights(without=callers))
        for name, model in (
            (SHIPPED, base),
            *trained(fold, base, DEFAULT_CODE, ROBOTS, curve=curve),
        ):
            heard = {name: fold.test}
            if name in (SHIPPED, TRAINED):
                heard |= {f"{name}, {n}": _with(fold.test, less) for n, less in _LESSER.items()}
            for title, own in heard.items():
                with progress(f"Scoring: {title}"):
                    runs.setdefault(title, []).extend(
                        played(Interpreter(language_model=model), own)
                    )
    report(runs, NO_MISSION, arguments.format)


def _with(calls: list[Dialogue], less: Callable[[Utterance], Utterance]) -> list[Dialogue]:
    return [replace(call, utterances=tuple(map(less, call.utterances))) for call in calls]
