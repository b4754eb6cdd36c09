"""The one listener behind the node and the benchmark: sound and context in, weighed texts out."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence

from thematic_ros.dialogue import (
    QUESTIONS,
    Clarification,
    Prediction,
    Robots,
    Theme,
    Utterance,
    to_add,
)
from thematic_ros.language import written_words
from thematic_ros.priming import DEFAULT_TOKENS
from thematic_ros.repair import EVERYDAY, SURE, Repairer
from thematic_ros.speech.choice import Choice, Heard
from thematic_ros.speech.guards import does_harm, is_invented
from thematic_ros.speech.open_question import OpenQuestion
from thematic_ros.speech.prompt import prompt_of
from thematic_ros.speech.sound import Hypothesis, Sound, Tokens
from thematic_ros.speech.text_scores import scores_of
from thematic_ros.speech.usual_turns import usual_turns
from thematic_ros.speech.weights import ListenerWeights, TextEvidence, shipped_weights
from thematic_ros.state import DialogueState

NO_SPEECH, WEAK_CHANCE = 0.6, 0.37  # Whisper's own test for silence
_PLAIN_TEXTS = 2
_READINGS, _LEAST_READING = 3, 0.01  # of the repair's, that are scored against the sound
_REMEMBERED = 16  # turns that a question may be about


class Listener:
    """Follows one dialogue. It has no clock, thread or I/O. `max_tokens=0` uses no context.

    `prompt_only` is for a language that the language model lacks, and would draw towards its own.
    """

    def __init__(
        self,
        repairer: Repairer,
        tokens_of: Callable[[str], Tokens],
        *,
        dialogue: str = "",
        max_tokens: int = DEFAULT_TOKENS,
        robot_speakers: Collection[str] = ("robot",),
        weights: ListenerWeights | None = None,
        prompt_only: bool = False,
    ) -> None:
        self.repairer, self.dialogue = repairer, dialogue
        self._tokens_of, self._max_tokens, self._prompt_only = tokens_of, max_tokens, prompt_only
        self._robots, self._weights = Robots(robot_speakers), weights or shipped_weights()
        self._mission = repairer.mission  # without what is added later
        self._language = self.repairer.calls.language
        self._state = DialogueState()  # of which it needs the talk and the standing prediction
        self._expected: Prediction | None = None  # what stood before the last turn
        self._question: OpenQuestion | None = None
        self._sent: deque[tuple[str, Heard]] = deque(maxlen=_REMEMBERED)

    def hear(self, sound: Sound, speaker: str = "") -> Heard | None:
        """Return what was said, or None if nothing was. Call `sent` with what is made of it."""
        if self._prompt_only or not self._max_tokens:
            prompt = self.prompt(self._state.standing) if self._max_tokens else ""
            return self.whispers_own(sound, prompt)
        choice = self.weigh(sound, speaker)
        return choice.heard(self._weights) if choice else None

    def whispers_own(self, sound: Sound, prompt: str) -> Heard | None:
        """Return Whisper's choice after a prompt, or with none if the prompt did harm."""
        if not (plain := self._plain(sound)):
            return None
        first, primed = plain[0].text, sound.decode(prompt) if prompt else ()
        if primed and not does_harm(
            primed[0].text, first, prompt=prompt, calls=self.repairer.calls
        ):
            return _unweighed(primed)
        return _unweighed(plain)

    def weigh(self, sound: Sound, speaker: str = "") -> Choice | None:
        """Gather texts from both searches, the repair and an open question, and score them all."""
        if not (plain := self._plain(sound)):
            return None
        first, question, repairer = plain[0].text, self._question, self.repairer
        talk, standing = self._state.talk, self._state.standing
        self._expected = expected = repairer.without_doubtful_words(standing, talk, speaker)
        mixture = repairer.language_model(talk, speaker, prediction=expected, heard=first)
        if question:
            mixture = question.with_answers(mixture)
        prompt = self.prompt(expected, self._usual_turns(speaker))
        letters = scores_of(first, mixture, self._language).letters
        evidence: dict[str, TextEvidence] = {}
        choice = Choice(first, evidence, self._language)

        def is_harmless(text: str) -> bool:
            return text == first or not does_harm(
                text, first, prompt=prompt, calls=self.repairer.calls
            )

        def offer(texts: Iterable[str]) -> None:
            new = [t for t in dict.fromkeys(texts) if t not in evidence and is_harmless(t)]
            both = sound.log_likelihoods(new), sound.log_likelihoods(new, prompt)
            for text, unprimed, primed in zip(new, *both, strict=True):
                behind = plain[0].log_likelihood - unprimed
                if not is_invented(text, first, self._language, nats_behind=behind):
                    own = scores_of(text, mixture, self._language)
                    gap = own.letters - letters
                    lengths = max(-gap, 0), max(gap, 0)
                    evidence[text] = TextEvidence(unprimed, primed, *own[:3], *lengths)

        offer(each.text for each in (*plain[:_PLAIN_TEXTS], *sound.decode(prompt)))
        readings = self._readings(choice.best(self._weights), speaker)
        offer([*readings, *(question.readings if question else ())])
        offer([choice.restored(choice.best(self._weights))])
        return choice

    def sent(self, utterance: Utterance, heard: Heard) -> None:
        """Take a turn of our own. During a question it may be an answer, or the robot's echo."""
        self._sent.append((utterance.id, heard))
        is_sure = heard.calibrated and heard.confidence >= SURE and self._question is None
        self._add_turn(utterance, self._expected, is_sure=is_sure)

    def hear_other(self, utterance: Utterance) -> None:
        """Take a correction, or someone else's turn. The robot knows its own words."""
        if utterance.dialogue != self.dialogue or utterance.partial:
            return
        if utterance.correction:
            is_sure = utterance.confidence is None or utterance.confidence >= SURE  # None: typed
            is_sure = is_sure and not self._is_doubtful_repeat(utterance)
            self.repairer.correct_turn(self._state.talk, utterance, is_sure=is_sure)
        elif all(utterance.id != own for own, _ in self._sent):
            is_rated = utterance.confidence is not None and utterance.confidence >= SURE
            self._add_turn(utterance, None, is_sure=is_rated or utterance.speaker in self._robots)

    def follow(self, prediction: Prediction) -> None:
        if prediction.heard.dialogue == self.dialogue:
            standing = self._state.standing
            if prediction.turn == 0 and standing and standing.turn:  # a reset
                self._state = DialogueState()
            self._state.standing = prediction

    def add_theme(self, theme: Theme) -> None:
        """Listen for a name that the mission lacks, or refuse it with an InputError."""
        mission = self.repairer.mission
        self.repairer.mission = mission.with_themes(to_add(theme, mission))

    def new_mission(self) -> None:
        self.repairer.mission, self._question = self._mission, None
        self._state = DialogueState(standing=self._state.standing)

    def asked(self, clarification: Clarification) -> None:
        """Take a question of the robot's, or the end of one."""
        if clarification.dialogue_id != self.dialogue:
            return
        about = clarification.utterance_id
        heard = next((heard for own, heard in reversed(self._sent) if own == about), None)
        if clarification.kind in QUESTIONS:
            texts = [text for text, _ in heard.alternatives] if heard else []
            self._question = OpenQuestion(about, texts, self._language)
        elif self._question and self._question.about == about:
            self._question = None

    def prompt(self, expected: Prediction | None, usual: Sequence[str] = ()) -> str:
        turns = self._state.talk.turns
        return prompt_of(
            expected.phrases if expected else (),
            [turn.text for turn, is_sure in turns if is_sure and turn.speaker not in self._robots],
            usual=usual,
            mission=self.repairer.mission,
            max_tokens=self._max_tokens,
            count_tokens=lambda text: len(self._tokens_of(text)),
        )

    def _add_turn(self, turn: Utterance, before: Prediction | None, *, is_sure: bool) -> None:
        by_robot = turn.speaker in self._robots
        self.repairer.add_turn(
            self._state.talk, turn, is_sure=is_sure, by_robot=by_robot, prediction=before
        )

    def _plain(self, sound: Sound) -> Sequence[Hypothesis]:
        """Return the texts heard with no context. Noise has none, whatever is expected."""
        plain = sound.decode()
        if not (plain and (words := written_words(plain[0].text))):
            return ()
        is_stock = self._language.stock.for_silence.fullmatch(" ".join([*words, ""]))
        is_weak = plain[0].mean_chance < WEAK_CHANCE and not self.repairer.calls.held(plain[0].text)
        return () if (is_stock or is_weak) and sound.no_speech > NO_SPEECH else plain

    def _usual_turns(self, speaker: str) -> Sequence[str]:
        """Return those of the domain that this speaker's talk is most like, if it is like any."""
        weights = self.repairer.language_model(self._state.talk, speaker).weights
        domains = self.repairer.model.domains
        name = max((EVERYDAY, *filter(weights.get, domains)), key=weights.__getitem__)
        return usual_turns(domains[name]) if name in domains else ()

    def _is_doubtful_repeat(self, correction: Utterance) -> bool:
        """A repeat settles a turn, but a recogniser often mishears it the same way again."""
        if not (self._sent and correction.confidence is not None):
            return False
        turn, heard = self._sent[-1]
        said, settled = (self._language.analyse(t).meaning for t in (heard.text, correction.text))
        return turn != correction.id and said == settled and heard.confidence < SURE

    def _readings(self, text: str, speaker: str) -> list[str]:
        turn = Utterance(text, speaker, dialogue=self.dialogue)
        readings = self.repairer.readings(
            turn, self._state.talk, prediction=self._expected
        ).readings
        return [each.text for each in readings[:_READINGS] if each.probability >= _LEAST_READING]


def _unweighed(found: Sequence[Hypothesis]) -> Heard:
    scores = {each.text: each.log_likelihood for each in reversed(found)}
    listed = ((text, scores[text]) for text in dict.fromkeys(each.text for each in found) if text)
    return Heard(found[0].text, found[0].mean_chance, tuple(listed))
