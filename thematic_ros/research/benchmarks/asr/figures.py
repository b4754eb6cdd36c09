"""The recognition benchmark's tables: a row for each condition, under each title."""

from collections.abc import Mapping
from typing import Any

from thematic_ros.research.benchmarks.asr import scores
from thematic_ros.research.benchmarks.asr.scores import NONE, OURS, Tally, rate

_HEARD = {
    "word errors": scores.word_errors,
    "theme words missed": scores.theme_words_missed,
    "turns wrong": scores.wrong,
    "values missed": scores.values_missed,
}
_PASSED_ON = {"slipped": scores.slipped, "asked": scores.asked, "unsettled": scores.unsettled}


def figures_of(tallies: Mapping[str, Tally]) -> dict[str, Any]:
    turns = {name: tally.turns for name, tally in tallies.items()}
    first = next(iter(turns.values()))
    return {
        "utterances": len(first),
        "words": sum(scores.word_errors(result)[1] for result in first),
        "rates": {
            name: {measure: rate(own, count) for measure, count in _HEARD.items()}
            | {"calibration error": scores.calibration_error(own)}
            for name, own in turns.items()
        },
        "change in word errors, paired": {
            f"{name} against {other}": {"change": scores.change(turns[name], turns[other])}
            for name in turns
            for other in turns
            if name != other and (name == OURS or other == NONE)
        },
        "from sound to understood": _whole_chain(tallies) if {NONE, OURS} <= turns.keys() else {},
        "unexpected orders and calls": {
            name: {"values missed": sum(missed), "of": sum(said)}
            for name, tally in tallies.items()
            if tally.unexpected
            for missed, said in [zip(*map(scores.values_missed, tally.unexpected), strict=True)]
        },
        "noise clips with text": {
            name: {
                "with voice detection": sum(bool(detected) for detected, _ in tally.noise),
                "without": sum(bool(raw) for _, raw in tally.noise),
                "of": len(tally.noise),
            }
            for name, tally in tallies.items()
            if tally.noise
        },
        "processor time": {
            name: {"of none's": sum(tally.seconds) / sum(tallies[NONE].seconds)}
            for name, tally in tallies.items()
            if tally.seconds
            and NONE in tallies
            and len(tally.seconds) == len(tallies[NONE].seconds)
        },
    }


def _whole_chain(tallies: Mapping[str, Tally]) -> dict[str, Any]:
    """Plain Whisper may ask about as many turns as ours asked about or left unsettled."""
    ours = tallies[OURS].turns
    held_back = sum(result.asked or not result.acted_on for result in ours)
    plain = scores.with_threshold(tallies[NONE].turns, held_back)
    return {
        OURS: {name: rate(ours, count) for name, count in _PASSED_ON.items()},
        "none, with a threshold": {name: rate(plain, count) for name, count in _PASSED_ON.items()},
        "ours less that": {n: scores.difference(ours, plain, c) for n, c in _PASSED_ON.items()},
    }
