"""Says in plain words why a stretch was changed."""

from thematic_ros.dialogue import Change
from thematic_ros.repair.candidates import Candidate
from thematic_ros.repair.lattice import Arc
from thematic_ros.repair.names import MissionNames
from thematic_ros.repair.sound_costs import SAME_SOUND
from thematic_ros.repair.transcript import Transcript

_USUAL_MISTAKE = 0.2  # of the times that the words were recognised


def changes_of(
    candidate: Candidate, transcript: Transcript, names: MissionNames, *, offered: bool
) -> tuple[Change, ...]:
    named, reasons, growth = names.covered(candidate.words), {}, 0
    for arc in candidate.arcs:
        start, end, words = arc.edit
        is_named = not named.isdisjoint(range(start + growth, start + growth + len(words)))
        reasons[transcript.spans[start][0]] = _reason(arc, is_named, offered)
        growth += len(words) - (end - start)
    return tuple(
        Change(start, end, transcript.text[start:end], text.strip(), reasons[start])
        for start, end, text in transcript.replacements([arc.edit for arc in candidate.arcs])
        if text != transcript.text[start:end]
    )


def is_usual_mistake(arc: Arc) -> bool:
    return arc.team.share >= _USUAL_MISTAKE


def _reason(arc: Arc, is_named: bool, offered: bool) -> str:
    sounds = "sounds the same" if arc.sound < SAME_SOUND else "sounds alike"
    if arc.speaker.times:
        return "this speaker confirmed it before"
    if offered:
        return "the recogniser offered it too"
    if is_named:
        return f"{sounds}, and is a name in the mission"
    if is_usual_mistake(arc):
        return "the recogniser has made this mistake before"
    return f"{sounds}, and fits the talk"
