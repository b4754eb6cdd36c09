"""The uses of context that the recognition benchmark compares."""

from collections import deque
from collections.abc import Sequence

from thematic_ros.clarification import Event
from thematic_ros.dialogue import Clarification, Dialogue, Prediction, Utterance
from thematic_ros.interpreter import Interpreter
from thematic_ros.repair import Repairer
from thematic_ros.research.benchmarks.asr import scores
from thematic_ros.research.benchmarks.asr.preparation import Preparation
from thematic_ros.speech.choice import Heard
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.prompt import prompt_of
from thematic_ros.speech.sound import Sound
from thematic_ros.speech.whisper import Whisper

LAST_TURNS = 3


class Condition:
    """A listener that learns nothing. Others are told who speaks when, and never what is said."""

    def __init__(self, listener: Listener) -> None:
        self.listener = listener

    def hear(self, sound: Sound, coming: Utterance) -> Heard | None:
        return self.listener.hear(sound, coming.speaker)

    def take(self, utterance: Utterance, heard: Heard | None = None) -> list[Event]:
        """Pass on a recognised turn, or the robot's."""
        return []

    def give_up(self) -> list[Event]:
        return []


class PromptOnly(Condition):
    """Whisper's own choice under a prompt, unless the prompt did harm."""

    def __init__(self, listener: Listener, prompt: str) -> None:
        super().__init__(listener)
        self._prompt = prompt

    def hear(self, sound: Sound, coming: Utterance) -> Heard | None:
        return self.listener.whispers_own(sound, self._prompt)


class LastTurns(PromptOnly):
    def __init__(self, listener: Listener) -> None:
        super().__init__(listener, "")
        self._texts: deque[str] = deque(maxlen=LAST_TURNS)

    def take(self, utterance: Utterance, heard: Heard | None = None) -> list[Event]:
        self._texts.append(utterance.text)
        self._prompt = " ".join(self._texts)
        return []


class Oracle(PromptOnly):
    """It alone is told the names of the coming turn's labelled themes."""

    def tell(self, names: Sequence[str]) -> None:
        self._prompt = ", ".join(names) + "." * bool(names)


class WholeChain(Condition):
    """The listener, the predictor and the clarifier, joined as their nodes are."""

    def __init__(
        self, listener: Listener, interpreter: Interpreter, *, fixed: Prediction | None = None
    ) -> None:
        super().__init__(listener)
        self._interpreter, self._fixed = interpreter, fixed

    def hear(self, sound: Sound, coming: Utterance) -> Heard | None:
        if coming.start is not None:
            self._interpreter.predictor.silence(coming.start)
        self.follow()
        return super().hear(sound, coming)

    def follow(self) -> None:
        predictor = self._interpreter.predictor
        self.listener.follow(self._fixed or predictor.standing() or predictor.opening())

    def take(self, utterance: Utterance, heard: Heard | None = None) -> list[Event]:
        if heard:
            self.listener.sent(utterance, heard)
        else:
            self.listener.hear_other(utterance)
        alternatives, calibrated = (heard.alternatives, heard.calibrated) if heard else ((), False)
        events = self._interpreter.hear(utterance, None, alternatives, calibrated=calibrated)
        return self._passed_back(events)

    def give_up(self) -> list[Event]:
        return self._passed_back(self._interpreter.abandon())

    def _passed_back(self, events: list[Event]) -> list[Event]:
        for event in events:
            if isinstance(event, Clarification):
                self.listener.asked(event)
            else:
                for correction in event.corrections:
                    self.listener.hear_other(correction)
        return events


class _FixedPrompt(Listener):
    fixed = ""

    def prompt(self, expected: Prediction | None, usual: Sequence[str] = ()) -> str:
        return self.fixed


def condition_named(
    name: str, known: Preparation, dialogue: Dialogue, whisper: Whisper, max_tokens: int
) -> Condition:
    if name in (scores.NONE, scores.LAST, scores.ORACLE):
        plain = Listener(Repairer(), whisper.tokens_of, max_tokens=0)
        if name == scores.NONE:
            return Condition(plain)
        return LastTurns(plain) if name == scores.LAST else Oracle(plain, "")
    mission = known.mission_for(dialogue)
    repairer = Repairer(mission=mission, language_model=known.language_model)
    if name in (scores.STATIC, scores.STATIC_MODEL):
        prompt = prompt_of(
            known.static_phrases,
            known.commonest_turns,
            mission=mission,
            max_tokens=max_tokens,
            count_tokens=whisper.count_tokens,
        )
        if name == scores.STATIC:
            return PromptOnly(Listener(repairer, whisper.tokens_of, max_tokens=0), prompt)
        static = _FixedPrompt(repairer, whisper.tokens_of, max_tokens=max_tokens)
        static.fixed = prompt
        return Condition(static)
    interpreter = Interpreter(mission, language_model=known.language_model)
    listener = Listener(repairer, whisper.tokens_of, max_tokens=max_tokens)
    if name == scores.WRONG:  # its prompt stays wrong; a predictor would soon mend that
        interpreter.predictor.configure(max_phrases=0)
    else:
        interpreter.predictor.settings = known.predictor.like(mission=mission).settings
    fixed = Prediction(Utterance(), 1, phrases=known.static_phrases)
    is_fixed = name in (scores.NO_THEMES, scores.WRONG)
    return WholeChain(listener, interpreter, fixed=fixed if is_fixed else None)
