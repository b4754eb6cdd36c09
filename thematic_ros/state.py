"""All that is known about each dialogue. Every stage of the pass reads and updates it here."""

from collections import Counter
from dataclasses import dataclass, field

from thematic_ros.clarification import LastOrder, QuestionQueue
from thematic_ros.dialogue import MAX_DIALOGUES, History, Prediction, Timeline
from thematic_ros.prediction import Adaptation
from thematic_ros.repair import Talk

MAX_TALK_WORDS = 20_000  # in all the dialogues together: a word takes about 2 kB


@dataclass
class DialogueState:
    history: History = field(default_factory=History)  # turns, themes and radio contacts
    timeline: Timeline = field(default_factory=Timeline)
    talk: Talk = field(default_factory=Talk)  # its words, for the language model
    questions: QuestionQueue = field(default_factory=QuestionQueue)
    last_order: LastOrder = field(default_factory=LastOrder)
    adaptation: Adaptation = field(default_factory=Adaptation)
    early_acts: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by utterance id
    standing: Prediction | None = None
    has_changed: bool = False  # since `standing` was predicted


class Dialogues(dict[str, DialogueState]):
    """The states by dialogue id, the longest silent first."""

    def open(self, name: str, faults: Counter[str]) -> DialogueState:
        """Return the state of a dialogue that has had an event. The others make room for it."""
        if next(reversed(self), None) != name:
            state = self.pop(name, None) or DialogueState()
            self._make_room(faults)
            self[name] = state
        return self[name]

    def restart(self, name: str) -> None:
        """Forget a dialogue's past. Its questions stay, as each must still get its outcome."""
        self[name] = DialogueState(questions=self[name].questions, early_acts=self[name].early_acts)

    def with_questions(self) -> list[QuestionQueue]:
        return [state.questions for state in self.values() if state.questions.pending]

    def _make_room(self, faults: Counter[str]) -> None:
        if len(self) >= MAX_DIALOGUES:
            # Noise under ever new ids must not push out a dialogue that has turns or a question.
            del self[
                min(self, key=lambda n: (bool(self[n].questions.pending), bool(self[n].standing)))
            ]
            faults["oldest dialogue forgotten"] += 1
        words = 0
        for state in reversed(self.values()):
            if (words := words + state.talk.size) > MAX_TALK_WORDS and state.talk.size:
                state.talk = Talk()
