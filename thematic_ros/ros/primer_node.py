"""The primer: each prediction's phrases, in one recogniser's own form."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rclpy.serialization import deserialize_message
from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.dialogue import NO_MISSION, Phrase, load_mission
from thematic_ros.errors import shown
from thematic_ros.priming import (
    DEFAULT_HOTWORDS,
    DEFAULT_TOKENS,
    MAX_PHRASES,
    MAX_TOKENS,
    UNRESTRICTED,
    command_words,
    read_word_list,
    token_counter,
)
from thematic_ros.priming.sherpa_hotwords import sherpa_hotwords
from thematic_ros.priming.vosk_grammar import vosk_grammar
from thematic_ros.priming.whisper_prompt import whisper_prompt
from thematic_ros.ros import qos
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.primer_service import PromptService

WHISPER, WHISPER_ROS, VOSK, SHERPA = "whisper", "whisper_ros", "vosk", "sherpa"
PERIOD = 0.1  # seconds; of the predictions within one, only the newest is passed on
SERVICE_PERIOD = 0.5

SETTINGS = (
    Setting(
        "recogniser",
        WHISPER,
        "Whose form to publish. whisper_ros also calls its prompt service.",
        choices=(WHISPER, WHISPER_ROS, VOSK, SHERPA),
        live=False,
    ),
    Setting("dialogue_id", "", "Follow this dialogue only. Empty: whichever spoke last."),
    Setting("mission", "", "The predictor's mission, for its language and commands.", live=False),
    Setting("max_tokens", DEFAULT_TOKENS, "Whisper: the prompt's budget.", limits=(0, MAX_TOKENS)),
    Setting(
        "tokenizer",
        "",
        "Whisper: the model's tokenizer.json, to count exactly. Empty: estimate, erring high.",
        live=False,
    ),
    Setting("prompt_service", "/whisper/set_init_prompt", "whisper_ros: its service.", live=False),
    Setting("restrict_vocabulary", False, "Vosk: publish a grammar, which shuts out other words."),
    Setting("word_list", "", "Vosk: the model's words.txt, to report what it lacks.", live=False),
    Setting("max_hotwords", DEFAULT_HOTWORDS, "sherpa: how many.", limits=(0, MAX_PHRASES)),
    Setting("upper_case", True, "sherpa: whether the model's tokens are in upper case."),
)


def phrases_in(prediction: Any) -> list[Phrase]:
    return [Phrase(phrase.text, phrase.weight) for phrase in prediction.phrases[:MAX_PHRASES]]


class PrimerNode(BaseNode):
    """Subscribes to `theme_prediction`; publishes `hotwords` (String, latched) when they change."""

    batches_inputs = True

    def __init__(self, **options: Any) -> None:
        super().__init__("theme_primer", SETTINGS, **options)
        settings = self.settings
        self._count_tokens = token_counter(settings["tokenizer"])
        mission = load_mission(settings["mission"]) if settings["mission"] else NO_MISSION
        self._language = mission.language
        self._orders = [word for words in command_words(mission).values() for word in words]
        words = settings["word_list"]
        self._vocabulary = read_word_list(Path(words).expanduser()) if words else None
        self._service = None
        if settings["recogniser"] == WHISPER_ROS:
            self._service = PromptService(self, settings["prompt_service"])
            self.every(SERVICE_PERIOD, self._offer)
        self._prediction: bytes | None = None  # serialised, as most of a flood are never read
        self._stale = False
        self._published: str | None = None
        self._hotwords = self.create_publisher(String, "hotwords", qos.LATCHED)
        self.subscribe(
            msg.ThemePrediction, "theme_prediction", self._take, qos.LATCHED_STREAM, raw=True
        )
        self._timer = self.every(PERIOD, self._prime)  # runs only while predictions come

    def apply_settings(self, changes: Mapping[str, Any]) -> None:
        self._stale = True
        self._timer.reset()

    def status_values(self) -> Mapping[str, object]:
        return {"hotwords": (self._published or "")[:200]}

    def _take(self, prediction: bytes) -> None:
        followed = self.settings["dialogue_id"]
        if not followed or followed == _decoded(prediction).heard.dialogue_id:
            self._prediction, self._stale = prediction, True
            if self._timer.is_canceled():
                self._timer.reset()
                self._prime()

    def _prime(self) -> None:
        if not (self._stale and self._prediction):
            self._timer.cancel()
            return
        self._stale = False
        text = self._formatted(phrases_in(_decoded(self._prediction)))
        if text != self._published:
            self._published = text
            self._hotwords.publish(String(data=text))
            self._offer()

    def _offer(self) -> None:
        if self._service:
            self._service.offer(self._published)

    def _formatted(self, phrases: list[Phrase]) -> str:
        settings, code = self.settings, self._language
        if settings["recogniser"] == SHERPA:
            most, upper_case = settings["max_hotwords"], settings["upper_case"]
            return sherpa_hotwords(phrases, most, upper_case, language=code)
        if settings["recogniser"] != VOSK:
            budget = settings["max_tokens"]
            return whisper_prompt(phrases, budget, self._count_tokens, language=code)
        if not settings["restrict_vocabulary"]:
            self.warn_once(
                "unrestricted",
                "a Vosk grammar shuts out every other word, so the one published is empty "
                "(the full model); set restrict_vocabulary:=true to accept that",
            )
            return UNRESTRICTED
        grammar = vosk_grammar(phrases, self._vocabulary, language=code, always=self._orders)
        for word in grammar.missing:
            self.warn_once(f"lacks {word}", f"the Vosk model lacks the word {shown(word)}")
        return grammar.json


def _decoded(prediction: bytes) -> Any:
    return deserialize_message(prediction, msg.ThemePrediction)
