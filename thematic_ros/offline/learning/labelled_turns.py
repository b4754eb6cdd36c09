"""A labelled dialogue as the understanding would be handed it, one turn at a time."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import ACTS, Dialogue, History, Mission, Theme, Turn, Utterance
from thematic_ros.understanding import Net

ROBOT_SPEAKER = "robot"

Labels = Mapping[str, bool]  # an act that is left out is unknown
ActLabeller = Callable[[Dialogue], list[Labels]]  # gives the labels of each utterance


class LabelledTurn(NamedTuple):
    turn: Turn  # its text is the message, and its only acts are those of the radio's procedure
    matter: str  # the text in which themes are looked for
    acts: Labels
    themes: tuple[Theme, ...]

    def heard_as(self, **identified: object) -> Turn:
        return self.turn._replace(utterance=replace(self.turn.utterance, **identified))  # type: ignore[arg-type]


def act_labels_of(dialogue: Dialogue, acts: Collection[str] = ACTS) -> list[Labels]:
    """Say of each utterance whether it has each of `acts`, unless it has no labels at all."""
    return [
        {} if said.acts is None else {act: act in said.acts for act in acts}
        for said in dialogue.utterances
    ]


def plain_turns(utterances: Sequence[Utterance], labels: Sequence[Labels]) -> list[LabelledTurn]:
    return [
        LabelledTurn(
            Turn(replace(said, acts=(), themes=None, to=""), said.speaker == ROBOT_SPEAKER),
            said.text,
            acts,
            said.themes or (),
        )
        for said, acts in zip(utterances, labels, strict=True)
    ]


def net_turns(
    utterances: Sequence[Utterance], labels: Sequence[Labels], mission: Mission
) -> list[LabelledTurn]:
    """Calls and addressees are as the rules find them, mistakes included."""
    net, history, turns = Net(mission, [ROBOT_SPEAKER]), History(), []
    for said, acts in zip(utterances, labels, strict=True):
        sent = net.read(replace(said, to=""), history)
        only_calls = bool(sent.act) and not sent.message
        opens, themes = (sent.act,) if sent.act else (), () if only_calls else None
        heard = replace(said, speaker=sent.speaker, to=sent.to, acts=opens, themes=themes)
        turn = Turn(replace(heard, text=sent.message), sent.speaker == ROBOT_SPEAKER)
        matter = net.subject_matter(sent.message, history)
        turns.append(LabelledTurn(turn, matter, acts, said.themes or ()))
        heard = replace(heard, acts=(*opens, *(act for act in acts if acts[act])))
        history.add(Turn(heard, message=sent.message, called=sent.called, learned=sent.learned))
    return turns


def off_the_net(turns: Sequence[LabelledTurn]) -> list[LabelledTurn]:
    """Return the same talk as if nobody had to call anybody."""
    return [
        each._replace(turn=each.heard_as(acts=(), to="")) for each in turns if not each.turn.is_call
    ]
