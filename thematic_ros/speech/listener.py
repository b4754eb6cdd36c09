"""The one listener behind the node and the benchmark: sound and context in, weighed texts out."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from rapidfuzz.distance import Indel

from thematic_ros.commands import rivals_in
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
from thematic_ros.speech import CATALOGUE_TOKENS
from thematic_ros.speech.choice import NO_WORDS, Choice, Heard
from thematic_ros.speech.guards import does_harm
from thematic_ros.speech.open_question import OpenQuestion
from thematic_ros.speech.phrase_loop import PhraseLoop
from thematic_ros.speech.prompt import prompt_of
from thematic_ros.speech.sound import Hypothesis, Sound, Tokens
from thematic_ros.speech.usual_turns import usual_orders, usual_turns
from thematic_ros.speech.weighing import Weighing
from thematic_ros.speech.weights import ListenerWeights, shipped_weights
from thematic_ros.state import DialogueState

# As in Whisper's own test for silence, but that the likelier silence is, the clearer words must be.
_NO_SPEECH, _NO_SPEECH_IF_STOCK, _WORDS_SLACK = 0.7, 0.6, 0.25
_PLAIN_TEXTS = 2
_READINGS, _LEAST_READING = 3, 0.01  # of the repair's, that are scored against the sound
# By judgement: how far behind the best text the sound may put a rival that is weighed.
_RIVAL_NATS, _ORDER_NATS, _CALL_NATS = 8.0, 12.0, 4.0
_ROUNDS, _ECHO_ALIKE = 2, 0.7
_CLEAR_CHANCE, _NO_DOUBT = 0.8, 0.97  # of a token, and of an order that is decoded only once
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
        max_tokens: int | None = None,
        robot_speakers: Collection[str] = ("robot",),
        weights: ListenerWeights | None = None,
        prompt_only: bool = False,
    ) -> None:
        self.repairer, self.dialogue = repairer, dialogue
        usual_tokens = CATALOGUE_TOKENS if repairer.catalogue else DEFAULT_TOKENS
        self._max_tokens = usual_tokens if max_tokens is None else max_tokens
        self._tokens_of, self._prompt_only = tokens_of, prompt_only
        self._robot_said = ""
        self._robots, self._weights = Robots(robot_speakers), weights or shipped_weights()
        self._mission = repairer.mission  # without what is added later
        self._language = self.repairer.calls.language
        self._state = DialogueState()  # of which it needs the talk and the standing prediction
        self._expected: Prediction | None = None  # what stood before the last turn
        self._question: OpenQuestion | None = None
        self._sent: deque[tuple[str, Heard]] = deque(maxlen=_REMEMBERED)
        self._loop = lru_cache(1)(lambda own: PhraseLoop(rivals_in(own).phrases(), tokens_of))

    def hear(self, sound: Sound, speaker: str = "") -> Heard | None:
        """Return what was said, or None if nothing was. Call `sent` with what is made of it."""
        if self._prompt_only or not self._max_tokens:
            prompt = self.prompt(self._state.standing) if self._max_tokens else ""
            return self.whispers_own(sound, prompt)
        choice = self.weigh(sound, speaker)
        return choice.heard(self._weights) if choice else None

    def prepare(self) -> None:
        """Do now what the first turn would have to wait for. It changes no result."""
        self.repairer.prepare(self._state.talk, None, ())
        if catalogue := self.repairer.catalogue:
            self._loop(catalogue), usual_orders(catalogue)

    def plain(self, sound: Sound) -> Heard:
        """Return what is heard with no context, which is quick."""
        return _unweighed(found[:1]) if (found := self._plain(sound)) else NO_WORDS

    def is_echo(self, text: str) -> bool:
        """Whether a text is the whole of what the robot said last."""
        heard, said = written_words(text), written_words(self._robot_said)
        return heard[:1] == said[:1] and Indel.normalized_similarity(heard, said) >= _ECHO_ALIKE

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
        """Gather texts from the searches, the repair, the catalogue and an open question."""
        if not (plain := self._plain(sound)):
            return None
        first, question, repairer = plain[0].text, self._question, self.repairer
        talk, standing = self._state.talk, self._state.standing
        self._expected = expected = repairer.without_doubtful_words(standing, talk, speaker)
        mixture = repairer.language_model(talk, speaker, prediction=expected, heard=first)
        if question:
            mixture = question.with_answers(mixture)
        elif choice := self._if_plainly_sure(
            Weighing(sound, plain[0], repairer, mixture, ""), plain
        ):
            return choice
        prompt = self.prompt(expected, self._usual_turns(speaker))
        weighing = Weighing(sound, plain[0], repairer, mixture, prompt)
        weighing.offer(each.text for each in plain[:_PLAIN_TEXTS])
        if repairer.catalogue:
            weighing.offer_orders(self._loop(repairer.catalogue), _ORDER_NATS)
        weighing.offer_primed()
        choice, weights = weighing.choice, self._weights
        readings = self._readings(choice.best(weights), speaker)
        weighing.offer([*readings, *(question.readings if question else ())])
        self._offer_rivals(weighing)
        weighing.offer([choice.restored(choice.best(weights))])
        return replace(choice, follows_a_question=bool(question))

    def _if_plainly_sure(self, weighing: Weighing, plain: Sequence[Hypothesis]) -> Choice | None:
        """A whole order that no rival comes near needs no second decoding."""
        choice = weighing.choice
        if not choice.is_order(choice.plain) or plain[0].mean_chance < _CLEAR_CHANCE:
            return None
        weighing.offer(each.text for each in plain)
        self._offer_rivals(weighing)
        heard = choice.heard(self._weights)
        return choice if heard.text == choice.plain and heard.confidence >= _NO_DOUBT else None

    def _offer_rivals(self, weighing: Weighing) -> None:
        """Try the best text's other values. A lone word may be a call for help."""
        choice, catalogue = weighing.choice, self.repairer.catalogue
        if len(written_words(choice.plain)) == 1:
            calls = (f"{call.capitalize()}." for call in self.repairer.calls.phrases)
            weighing.offer_near(choice.plain, calls, _CALL_NATS)
        tried = set[str]()
        while (
            catalogue and len(tried) < _ROUNDS and (best := choice.best(self._weights)) not in tried
        ):
            tried.add(best)
            weighing.offer_near(best, rivals_in(catalogue).of(best), _RIVAL_NATS)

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
        about, self._robot_said = clarification.utterance_id, clarification.text
        heard = next((heard for own, heard in reversed(self._sent) if own == about), None)
        if clarification.kind in QUESTIONS:
            texts = [text for text, _ in heard.alternatives] if heard else []
            self._question = OpenQuestion(about, texts, self._language)
        elif self._question and self._question.about == about:
            self._question = None

    def prompt(self, expected: Prediction | None, usual: Sequence[str] = ()) -> str:
        turns, catalogue = self._state.talk.turns, self.repairer.catalogue
        said = [
            turn.text for turn, is_sure in turns if is_sure and turn.speaker not in self._robots
        ]
        if catalogue:  # the latest order would draw the next one towards its own values
            said = [text for text in said[-_REMEMBERED:] if catalogue.read(text).is_talk]
        return prompt_of(
            expected.phrases if expected else (),
            said,
            usual=usual,
            orders=usual_orders(catalogue) if catalogue else (),
            mission=self.repairer.mission,
            max_tokens=self._max_tokens,
            count_tokens=lambda text: len(self._tokens_of(text)),
        )

    def _add_turn(self, turn: Utterance, before: Prediction | None, *, is_sure: bool) -> None:
        by_robot = turn.speaker in self._robots
        self._robot_said = turn.text if by_robot else self._robot_said
        self.repairer.add_turn(
            self._state.talk, turn, is_sure=is_sure, by_robot=by_robot, prediction=before
        )

    def _plain(self, sound: Sound) -> Sequence[Hypothesis]:
        """Return the texts heard with no context. Noise has none, whatever is expected."""
        plain = sound.decode()
        if not (plain and (words := written_words(plain[0].text))):
            return ()
        is_stock = self._language.stock.for_silence.fullmatch(" ".join([*words, ""]))
        is_weak = plain[0].mean_chance < sound.no_speech - _WORDS_SLACK
        is_noise = sound.no_speech > (
            _NO_SPEECH_IF_STOCK if is_stock else _NO_SPEECH if is_weak else 1
        )
        return (
            () if is_noise and not any(self.repairer.calls.held(h.text) for h in plain) else plain
        )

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
