"""The demo's invented exchanges, and how it shows what the clarifier makes of them."""

from typing import NamedTuple

from rich.text import Text

from thematic_ros.cli.output import console, plain
from thematic_ros.dialogue import UNSETTLED, Theme, Understood, Utterance

FAINT, CLEAR = 0.35, 0.95


class DemoScene(NamedTuple):
    title: str
    about: str
    turns: tuple[Utterance, ...]


SCENES = (
    DemoScene(
        "A radio net",
        "From here on the talk is invented. Only one of these orders is for the robot.",
        (
            Utterance("Medic from leader, search the red car, over.", "leader", confidence=CLEAR),
            Utterance("Robot from leader, close the gas valve, over.", "leader", confidence=CLEAR),
        ),
    ),
    DemoScene(
        "A misheard order",
        "The same sounds are respelled with no question.",
        (Utterance("turn write ninety degrees", "leader"),),
    ),
    DemoScene(
        "An unknown name",
        'The mission has a "drain". That raises a question, but never overrules the words.',
        (Utterance("check the train", "leader"), Utterance("Yes.", "leader")),
    ),
    DemoScene(
        "What the robot lacks",
        "It asks for a missing value, and says why it refuses an order.",
        (
            Utterance("go to the bay", "leader"),
            Utterance("two", "leader"),
            Utterance("turn left nine hundred degrees", "leader"),
        ),
    ),
    DemoScene(
        "A doubtful number",
        "Only a plain yes, or a whole order, settles a question.",
        (
            Utterance("go forward fifty metres", "leader", confidence=FAINT),
            Utterance("Are you sure?", "leader", confidence=CLEAR),
            Utterance("No, go forward fifteen metres.", "leader", confidence=CLEAR),
        ),
    ),
    DemoScene(
        "A stop",
        "However faint, and whoever says it, it goes first and drops the order in question.",
        (
            Utterance("open the escape door", "leader", confidence=FAINT),
            Utterance("stop", "medic", confidence=FAINT),
        ),
    ),
)


class SceneView:
    def __init__(self) -> None:
        self.is_answered = False  # the last turn, by the clarifier
        self._console = console()

    def turn(self, turn: Utterance) -> None:
        self.is_answered = False
        faint = " (faint)" if turn.confidence == FAINT else ""
        self._print(Text(f"  {turn.speaker}: ", "bold yellow") + Text(turn.text + faint))

    def clarification(self, kind: str, text: str, themes: list[Theme]) -> None:
        self.is_answered = True
        if text:
            self._print(Text("  robot: ", "bold magenta") + Text(plain(text)))

    def halt(self, word: str) -> None:
        self._print(Text(f'    -> halt: "{plain(word)}"', "bold red"))

    def understood(self, understood: Understood) -> None:
        self.is_answered = True
        addressee = f", for the {understood.addressee}" if understood.addressee else ""
        line = plain(f'{understood.status}{addressee}: "{understood.text}"')
        self._print(Text(f"    -> {line}", "red" if understood.status == UNSETTLED else "green"))
        for change in understood.changes:
            self._print(Text(f"       changed {plain(change)}", "dim"))

    def _print(self, line: Text) -> None:
        self._console.print(line, soft_wrap=True)
