"""What `bench voices` measures. Each trial returns the rows of a table."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from statistics import median

import numpy as np

from thematic_ros.dialogue import NO_MISSION, load_mission
from thematic_ros.offline.scoring import estimate, paired
from thematic_ros.paths import RESOURCE
from thematic_ros.repair import Repairer
from thematic_ros.research.benchmarks.asr.live import (
    PEER_SILENCE,
    Live,
    Peer,
    Played,
    peak_megabytes,
)
from thematic_ros.research.benchmarks.asr.radio import VOICES, noise, over_radio, speak
from thematic_ros.research.benchmarks.asr.scores import Result, word_errors
from thematic_ros.research.benchmarks.asr.slots import Menu
from thematic_ros.research.benchmarks.asr.voices import An4, Coffee, CoffeeOrder, in_digits
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.whisper import Whisper

Rows = dict[str, dict[str, object]]
KITCHEN_DB, RADIO_DB = 6, 10
NEAR_MISSES = RESOURCE / "speech" / "near_misses.txt"
_STOPS = ("Stop!", "Robot, stop.", "Stop, stop, stop!", "Drive forward two metres, no, stop!")


@dataclass(frozen=True)
class Trials:
    coffee: Coffee
    an4: An4
    whisper: Whisper
    model: str
    count: int | None  # of each kind of recording; None: all

    def orders(self) -> Rows:
        """Coffee orders in kitchen noise, with the menu as a catalogue."""
        menu, orders = self.coffee.mission(), self.coffee.to_score[: self.count]
        prompt = Listener(Repairer(mission=menu), self.whisper.tokens_of).prompt(None)
        peer, primed = (Peer(self.model, self.whisper.threads, menu) for _ in range(2))
        players: dict[str, Callable[[Samples], Played]] = {
            "faster-whisper": peer.play,
            "with our prompt": lambda samples: primed.play(samples, prompt),
            "ours": Live(self.whisper, menu).play,
        }
        played = {name: list[Played]() for name in players}
        for order in orders:
            samples = self.coffee.in_the_kitchen(order, KITCHEN_DB)
            for name, play in players.items():
                played[name].append(play(samples))
        return {
            name: _of_orders(own, orders, played["faster-whisper"]) for name, own in played.items()
        }

    def stops(self) -> Rows:
        """Synthetic calls on the radio. The peer halts once it has the text."""
        tunnel = load_mission("tunnel")
        live, peer = Live(self.whisper, tunnel), Peer(self.model, self.whisper.threads, tunnel)
        calls = [over_radio(speak(t, v), RADIO_DB, t + v) for t in _STOPS for v in VOICES]
        both = [(live.play(call), peer.play(call)) for call in calls[: self.count]]
        waits = [ours.to_halt for ours, _ in both if ours.to_halt is not None]
        row = {"calls": len(both), "halted": len(waits)}
        return {"ours": row | _waits(waits, [theirs for _, theirs in both])}

    def near_misses(self) -> Rows:
        """Synthetic speech on the radio, that is one sound or word away from a tunnel's order."""
        tunnel, lines = load_mission("tunnel"), NEAR_MISSES.read_text("utf-8").splitlines()
        said = [(line, voice) for line in lines for voice in VOICES][: self.count]
        sounds = [over_radio(speak(*each), RADIO_DB, "".join(each)) for each in said]
        rows: Rows = {}
        for name, max_tokens in {"no context": 0, "ours": None}.items():
            live = Live(self.whisper, tunnel, max_tokens)
            rows[name] = {
                "gave commands": estimate([(bool(live.play(s).commands), 1) for s in sounds])
            }
        return rows

    def single_words(self) -> Rows:
        """AN4's on the radio."""
        clips, live = (
            self.an4.single_words[: self.count],
            Live(self.whisper, load_mission("tunnel")),
        )
        played = [live.play(clip.on_the_radio(RADIO_DB)) for clip in clips]
        right = [in_digits(p.text) == in_digits(c.text) for p, c in zip(played, clips, strict=True)]
        row = {
            "clips": len(clips),
            "no turn": sum(not each.texts for each in played),
            "no words": sum(not each.text for each in played),
            "halts": sum(each.to_halt is not None for each in played),
            "right": estimate([(each, 1) for each in right]),
        }
        return {"ours": row}

    def noise(self) -> Rows:
        """Ten minutes of a kitchen, and ten of a radio's hiss, squelch and beeps."""
        length = 600 * RATE if self.count is None else self.count * RATE
        kitchen = np.resize(self.coffee.noise, length) * np.geomspace(0.5, 0.02, length)
        sounds = {
            "kitchen": kitchen / np.abs(self.coffee.noise).max(),
            "radio": _idle_radio(length),
        }
        rows: Rows = {}
        for name, sound in sounds.items():
            for about, mission in {
                "a catalogue": load_mission("tunnel"),
                "none": NO_MISSION,
            }.items():
                played = Live(self.whisper, mission).play(sound.astype(np.float32))
                rows[f"{name}, with {about}"] = {
                    "turns": len(played.texts),
                    "actionable": played.actionable,
                    "halts": int(played.to_halt is not None),
                }
        return rows

    def other_talk(self) -> Rows:
        """AN4's words and the coffee orders, with the tunnel's mission and with no context."""
        clips, orders = self.an4.to_score[: self.count], self.coffee.to_score[: self.count]
        (drinks,) = self.coffee.mission().commands
        menu = Menu(value for slot in drinks.slots.values() for value in slot.choices)
        words, slots, commands = {}, {}, {}
        for name, max_tokens in {"no context": 0, "ours": None}.items():
            live = Live(self.whisper, load_mission("tunnel"), max_tokens)
            said = [(clip.text, live.play(clip.on_the_radio(RADIO_DB))) for clip in clips]
            ordered = [
                (
                    list(map(str, o.command.slots.values())),
                    live.play(self.coffee.in_the_kitchen(o, KITCHEN_DB)),
                )
                for o in orders
            ]
            words[name] = [word_errors(Result(in_digits(t), in_digits(p.text))) for t, p in said]
            slots[name] = [(menu.compare(p.text, own)[0], len(own)) for own, p in ordered]
            commands[name] = sum(bool(played.commands) for _, played in (*said, *ordered))
        return {
            name: {
                "AN4's word errors": estimate(words[name]),
                "ours less those": paired(words["ours"], words[name]),
                "slots missed": estimate(slots[name]),
                "ours less these": paired(slots["ours"], slots[name]),
                "turns with commands": commands[name],
            }
            for name in words
        }

    def memory(self) -> Rows:
        """The peak of a process that hears one coffee order, without ROS."""
        samples, peaks = self.coffee.in_the_kitchen(self.coffee.to_score[0], KITCHEN_DB), []
        for mission in (None, self.coffee.mission()):
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                peaks.append(
                    process.submit(
                        peak_megabytes, self.model, self.whisper.threads, mission, samples
                    ).result()
                )
        return {"ours": {"MB": round(peaks[1]), "of faster-whisper's": peaks[1] / peaks[0]}}


def _of_orders(
    played: Sequence[Played], orders: Sequence[CoffeeOrder], peer: Sequence[Played]
) -> dict[str, object]:
    right = [own.commands == [order.command] for own, order in zip(played, orders, strict=True)]
    wrong = [
        bool(own.commands) and not is_right for own, is_right in zip(played, right, strict=True)
    ]
    return {
        "right at once": estimate(
            [(r and not p.questions, 1) for r, p in zip(right, played, strict=True)]
        ),
        "wrong": estimate([(each, 1) for each in wrong]),
        "with a stray turn": sum(len(own.texts) > 1 for own in played),
        "time, of the peer's": estimate(
            [(a.seconds, b.seconds) for a, b in zip(played, peer, strict=True)]
        ),
        **_waits([own.to_order for own in played if own.to_order is not None], peer),
    }


def _waits(waits: Sequence[float], peer: Sequence[Played]) -> dict[str, object]:
    """Medians, from the end of the speech."""
    wait, seconds = median(waits or [np.nan]), median(each.seconds for each in peer)
    return {
        "wait, ms": f"{1000 * wait:.0f}",
        "of the peer's time": wait / seconds,
        "of its wait": wait / (PEER_SILENCE + seconds),
    }


def _idle_radio(length: int) -> Samples:
    """Hiss, with a burst of squelch or a beep every few seconds."""
    draw, sound = np.random.default_rng(0), noise(length, 20, "idle")
    for first in range(RATE, length - RATE, 4 * RATE):
        times = np.arange(draw.integers(RATE // 10, RATE)) / RATE
        beep = 0.1 * np.sin(2 * np.pi * draw.uniform(300, 2_000) * times)
        sound[first : first + len(times)] += (
            beep if draw.random() < 0.3 else noise(len(times), 0, str(first))
        )
    return sound
