"""Recordings of people: Picovoice's coffee orders, and AN4's single words, numbers and dates.

Each is read from a clone of its repository. The first half of each is for fitting, and the second
for scoring. The other coffee orders, and AN4's "stop" and "help", are kept for checks by others.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

from thematic_ros.dialogue import Command, Mission, load_mission
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.language import language_of
from thematic_ros.research.benchmarks.asr.radio import over_radio
from thematic_ros.research.benchmarks.asr.recordings import read_sound, with_noise
from thematic_ros.speech.audio import Samples

COFFEE_ORDERS = 300
_SENTENCE = (
    "({}) (a|an) [{{size}}] [{{roast}}] [{{numberOfShots}}] {{coffeeDrink}} "
    "[with {{milkAmount}}] [and {{sugarAmount}}]"
)
_KEPT_APART = {"stop", "help"}


class CoffeeOrder(NamedTuple):
    path: Path
    command: Command


class Coffee:
    def __init__(self, clone: Path) -> None:
        data = clone / "data"
        labels = json.loads(_text(data / "label" / "label.json"))
        self._menu = yaml.safe_load(_text(data / "rhino" / "coffee_maker.yaml"))["context"]
        self.noise = read_sound(data / "noise" / "kitchen.wav")
        paths = sorted(data.glob("speech/clean/*.wav"))[:COFFEE_ORDERS]
        orders = [CoffeeOrder(path, _command(labels[path.name])) for path in paths]
        if len(orders) < 2:
            raise InputError(f"{clone}: has no recordings in data/speech/clean")
        self.to_fit, self.to_score = orders[: len(orders) // 2], orders[len(orders) // 2 :]

    def mission(self) -> Mission:
        """Its menu as a catalogue, in one sentence. Only the drink must be given."""
        ((name, expressions),) = self._menu["expressions"].items()
        openings = expressions[0].partition("]")[0].lstrip("[").replace(", ", "|")
        slots = {
            slot: {"choices": values, "optional": slot != "coffeeDrink"}
            for slot, values in self._menu["slots"].items()
        }
        command = {"name": name, "sentences": [_SENTENCE.format(openings)], "slots": slots}
        with TemporaryDirectory() as folder:
            (path := Path(folder, "menu.yaml")).write_text(json.dumps({"commands": [command]}))
            return load_mission(path)

    def in_the_kitchen(self, order: CoffeeOrder, snr_db: float) -> Samples:
        return with_noise(read_sound(order.path), self.noise, snr_db, order.path.name)


class Said(NamedTuple):
    path: Path
    text: str

    def on_the_radio(self, snr_db: float) -> Samples:
        return over_radio(read_sound(self.path), snr_db, self.path.name)


class An4:
    """Spelled letters are left out, since a recogniser may write them in too many ways."""

    def __init__(self, clone: Path) -> None:
        paths, clips = {path.stem: path for path in clone.glob("wav/*/*/*.wav")}, []
        for part in ("train", "test"):
            lines = re.sub("</?s>", "", _text(clone / "etc" / f"an4_{part}.transcription")).lower()
            for text, name in re.findall(r"(.*)\((.*)\)", lines):
                words = text.split()
                if _KEPT_APART.isdisjoint(words) and min(map(len, words)) > 1:
                    if name not in paths:
                        raise InputError(f"{clone}: has no {name}.wav")
                    clips.append(Said(paths[name], " ".join(words)))
        self.single_words = [clip for clip in clips if " " not in clip.text]
        first = set(sorted({clip.path.parent.name for clip in clips})[::2])  # speakers
        self.to_fit = [clip for clip in clips if clip.path.parent.name in first]
        self.to_score = [clip for clip in clips if clip.path.parent.name not in first]


def in_digits(text: str) -> str:
    """Write "March 7th, 1967" and "march seventh nineteen sixty seven" alike."""
    canonical = " ".join(language_of().analyse(re.sub(r"(?<=\d)\W(?=\d)", " ", text)).canonical)
    return " ".join(re.findall(r"\d|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", canonical)))


def _command(label: Mapping[str, Mapping[str, str]]) -> Command:
    return Command(str(label["intent"]), {s: value.strip() for s, value in label["slots"].items()})


def _text(path: Path) -> str:
    return read_text(path, 10 * MEGABYTE)
