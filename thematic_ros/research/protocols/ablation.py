"""Interpreters that lack a source of the language model, to measure what it adds."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from thematic_ros.clarification import Setup
from thematic_ros.dialogue import Mission
from thematic_ros.interpreter import Interpreter
from thematic_ros.repair import CONFIRMED, DIALOGUE, PREDICTION, Repairer, RepairModel


class _Forgetful(Repairer):
    without: Collection[str] = ()

    def add_turn(self, *arguments: Any, **options: Any) -> None:
        if DIALOGUE not in self.without:
            super().add_turn(*arguments, **options)

    def confirm(self, speaker: str, recognised: str, meant: str) -> None:
        if CONFIRMED not in self.without:
            super().confirm(speaker, recognised, meant)


def interpreter_without(
    sources: Collection[str], mission: Mission, model: RepairModel, **options: Any
) -> Interpreter:
    """`sources` are corpora of the model, or `DIALOGUE`, `CONFIRMED` and `PREDICTION`."""
    model = replace(model, domains={n: t for n, t in model.domains.items() if n not in sources})
    if PREDICTION in sources:
        options |= {"max_candidates": 0, "max_phrases": 0}
    interpreter = Interpreter(mission, language_model=model, **options)
    repairer = _Forgetful(mission=interpreter.mission, language_model=model)
    repairer.without = sources
    interpreter.setup = Setup(interpreter.setup.settings, repairer, repairs=True)
    return interpreter
