"""Shows predictions turn by turn: in colour on a terminal, as plain text when piped."""

from collections.abc import Sequence

from rich.text import Text

from thematic_ros.cli.output import commands_label, console, likeliest_options, plain, theme_label
from thematic_ros.dialogue import (
    SHIFT_NEW,
    SHIFT_OLD,
    UNSETTLED,
    Command,
    Prediction,
    Theme,
    Understood,
    Utterance,
)
from thematic_ros.prediction import Scoreboard, Verdict

OPTIONS_SHOWN = 3
BAR_WIDTH = 20
TEXT_SHOWN = 240
_INDENT = " " * 6
_NOTES = {SHIFT_OLD: " (a return)", SHIFT_NEW: " (not said yet)"}


class DialogueView:
    def __init__(self) -> None:
        self.score = Scoreboard()
        self._console = console()
        self._fancy = self._console.is_terminal and self._console.encoding.startswith("utf")
        self._latest: Prediction | None = None

    def heading(self, title: str, about: str = "") -> None:
        self._print(Text(f"\n== {title}", "bold cyan"), Text(about, "dim"))

    def prediction(self, prediction: Prediction) -> None:
        verdict = self.score.observe(prediction)
        before, self._latest = self._latest, prediction
        dialogue = prediction.heard.dialogue
        if before and before.heard.dialogue != dialogue:
            self._print(Text(f"\n-- dialogue '{plain(dialogue)}'", "cyan"))
        if prediction.turn == 0:
            self._print(Text(f"{_INDENT}the dialogue was reset", "yellow"))
        elif before and (before.heard.dialogue, before.turn) == (dialogue, prediction.turn):
            self._revision(prediction, before)
        else:
            judged = [self._verdict(verdict)] if verdict else []
            self._print(Text(), *_heard(prediction), *judged, *self._bars(prediction))

    def clarification(self, kind: str, text: str, themes: list[Theme]) -> None:
        said = f'"{text}"' if text else ", ".join(map(theme_label, themes))
        self._print(Text(_INDENT + plain(f"clarifier ({kind}): {said}"), "bold magenta"))

    def halt(self, word: str) -> None:
        self._print(Text(f"{_INDENT}halt   {plain(word)}", "bold red"))

    def order(self, commands: Sequence[Command]) -> None:
        self._print(Text(f"{_INDENT}order  {commands_label(commands)}", "bold green"))

    def understood(self, understood: Understood) -> None:
        text, chance = understood.text[:TEXT_SHOWN], understood.probability
        line = plain(f'understood ({understood.status}, {chance:.0%}): "{text}"')
        style = "bold red" if understood.status == UNSETTLED else "bold green"
        changes = (Text(f"{_INDENT}  changed {plain(each)}", "dim") for each in understood.changes)
        self._print(Text(_INDENT + line, style), *changes)

    def summary(self) -> str:
        model, baseline = self.score.model, self.score.baseline
        if not model.turns:
            return "No prediction has been scored."
        return (
            f"The likeliest guess was right on {model.hit_rate:.0%} of {model.turns} "
            f'turns; "same themes again" on {baseline.hit_rate:.0%}.'
        )

    def _revision(self, prediction: Prediction, before: Prediction) -> None:
        if prediction.heard.themes != before.heard.themes:
            cause = f"corrected to {_themes(prediction.heard)}"
        else:
            cause = "after a pause" if prediction.paused and not before.paused else "revised"
        options = ", ".join(f"{label} {chance:.0%}" for chance, label in _options(prediction))
        self._print(Text(f"{_INDENT}{cause}: {options}", "dim"))

    def _verdict(self, verdict: Verdict) -> Text:
        guess = theme_label(verdict.guess) if verdict.guess else "a new theme"
        line = Text(f"{_INDENT}guess  {guess}: ")
        line.append(*(("came true", "green") if verdict.hit else ("missed", "red")))
        return line.append(f"  ({self.score.model.hits} of {self.score.model.turns} so far)", "dim")

    def _bars(self, prediction: Prediction) -> list[Text]:
        full, empty = "█░" if self._fancy else "#."
        lines: list[Text] = []
        for chance, label in _options(prediction):
            filled = round(chance * BAR_WIDTH)
            line = Text(_INDENT + ("       " if lines else "next   "))
            line.append(full * filled, "blue").append(empty * (BAR_WIDTH - filled), "dim")
            lines.append(line.append(f" {chance:4.0%}  {label}"))
        return lines

    def _print(self, *lines: Text) -> None:
        self._console.print(Text("\n").join(lines), soft_wrap=True)


def _heard(prediction: Prediction) -> list[Text]:
    heard = prediction.heard
    words = heard.text[:TEXT_SHOWN] + ("..." if len(heard.text) > TEXT_SHOWN else "")
    said = Text(f"{prediction.turn:4}  ")
    said.append(f"{plain(heard.speaker) or 'someone'}: ", "bold yellow")
    said.append(plain(words) or "(no words)", "bold" if words else "dim")
    acts = f"  [{plain(', '.join(heard.acts))}]" if heard.acts else ""
    return [said, Text(f"{_INDENT}about  {_themes(heard)}").append(acts, "dim")]


def _themes(heard: Utterance) -> str:
    return ", ".join(map(theme_label, heard.themes or ()))


def _options(prediction: Prediction) -> list[tuple[float, str]]:
    return likeliest_options(prediction, OPTIONS_SHOWN, _NOTES)
