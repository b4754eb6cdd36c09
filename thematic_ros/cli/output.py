"""Tables and progress bars for the commands. Users' text stays text: no markup, no escapes."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from thematic_ros.dialogue import Command, Prediction, Theme

PIPED_WIDTH = 200


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else PIPED_WIDTH
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def plain(text: str) -> str:
    """Return text on one line, without the control characters that a terminal would obey."""
    return "".join(c if c.isprintable() else "?" for c in " ".join(text.split()))


def theme_label(theme: Theme) -> str:
    name = theme.name or f"({theme.kind})"
    return plain(f"{name} #{theme.id}" if theme.id else name)


def commands_label(commands: Iterable[Command]) -> str:
    return plain(", ".join(map(str, commands)))


def likeliest_options(
    prediction: Prediction, count: int, notes: Mapping[str, str] | None = None
) -> list[tuple[float, str]]:
    """Return probabilities and labels, with "a new theme" among them. `notes` go by the change."""
    options = [
        (probability, theme_label(theme) + (notes or {}).get(change, ""))
        for theme, change, probability in prediction.candidates
    ]
    options.append((prediction.new_theme, "a new theme"))
    return sorted(options, key=lambda option: -option[0])[:count]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in header:
        table.add_column(Text(plain(heading)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    out = console()
    with out.capture() as drawn:
        out.print(Text(plain(title), style="bold"), table, sep="\n")
    print(*(line.rstrip() for line in drawn.get().split("\n")), sep="\n")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def as_records(value: object) -> object:
    """Give each named tuple in nested dictionaries and lists its field names, for JSON."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: as_records(each) for key, each in value.items()}
    return list(map(as_records, value)) if isinstance(value, list | tuple) else value


def note(text: str) -> None:
    """Tell the user something that is not a result."""
    print(plain(text), file=sys.stderr)


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Yield a function that advances a bar on standard error; when piped, print one line."""
    if not sys.stderr.isatty():
        note(f"{description}...")
        yield lambda: None
        return
    with Progress(console=console(stderr=True), transient=True, redirect_stdout=False) as bars:
        task = bars.add_task(plain(description).replace("[", "("), total=total)
        yield lambda: bars.advance(task)
