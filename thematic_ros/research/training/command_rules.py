"""Fits the rules about the next order. They share no unknown with the others, which stay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from thematic_ros.dialogue import Dialogue, Mission, Turn
from thematic_ros.logic import Example
from thematic_ros.offline.learning import RuleExamples, fitted
from thematic_ros.offline.scoring.commands import Dialogues
from thematic_ros.offline.sources import LabelledTurn
from thematic_ros.prediction import NEXT_ORDER, Model, Situation
from thematic_ros.predictor import Predictor


class CommandExamples:
    """Each dialogue is met twice: as it was, and with a robot that does not talk."""

    def __init__(self, model: Model, mission: Mission, dialogues: Dialogues) -> None:
        own = (r for r in model.rules if any(a.predicate == NEXT_ORDER for a in r.parsed.atoms))
        notes = {name: note._replace(fixed=False) for name, note in model.notes.items()}
        alone = replace(model, rules=tuple(own), notes=notes)
        self._model, self._grounder = model, _LabelledCommands(alone, Predictor(mission=mission))
        self._examples: dict[str, list[Example]] = {}
        for name, turns in dialogues.items():
            self._grounder.turns = turns
            talks = _understood(name, turns, mission)
            self._examples[name] = [e for each in talks for e in self._grounder.from_labels(each)]

    def fit(self, dialogues: Sequence[str]) -> Model:
        examples = [each for name in dialogues for each in self._examples[name]]
        learned = {rule.name: rule for rule in fitted(self._grounder, examples).rules}
        return replace(self._model, rules=tuple(learned.get(r.name, r) for r in self._model.rules))


class _LabelledCommands(RuleExamples):
    """The history is as we read it. What came next is as a person did."""

    turns: Sequence[LabelledTurn] = ()

    def commands_in(self, turn: Turn, situation: Situation) -> Sequence[str]:
        return [command.name for command in self.turns[int(turn.utterance.id)].commands]


def _understood(name: str, turns: Sequence[LabelledTurn], mission: Mission) -> Iterator[Dialogue]:
    """Label each turn with the acts and themes that the predictor finds in its words."""
    everyone = [replace(turn.as_said, id=str(at)) for at, turn in enumerate(turns)]
    for said in (everyone, [each for each in everyone if each.speaker != "robot"]):
        predictor = Predictor(Model("", (), history=1), mission=mission, max_phrases=0)
        predictions = filter(None, (predictor.hear(replace(u, dialogue=name)) for u in said))
        yield Dialogue(name, tuple(prediction.heard for prediction in predictions))
