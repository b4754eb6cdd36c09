"""What a real recogniser heard in SCOUT's fourth experiment."""

import re
from dataclasses import replace

from thematic_ros.dialogue.utterance import Dialogue, Utterance
from thematic_ros.libraries import missing
from thematic_ros.research.corpora.catalogue import corpus_file, listed_files
from thematic_ros.research.corpora.scout import row_seconds, trial_rows, without_markup

_FOLDER = "data/transcripts/"
_SUFFIX = "_transcript.xlsx"
_NOISE = re.compile(r"\[[^][]*\]")


def recognised_text(trial: str) -> dict[str, str]:
    """Return the raw text by utterance id: empty where it heard nothing, absent where unknown.

    The spreadsheets number their rows differently, so rows are joined by time and corrected text.
    """
    if not trial.startswith("p4."):
        return {}
    heard = {
        (row_seconds(str(time)), without_markup(str(corrected))): str(raw)
        for _, time, raw, _, corrected, _ in _cells(trial)
        if raw is not None and corrected is not None
    }
    return {
        row.id: without_markup(_NOISE.sub(" ", heard[key]))
        for row in trial_rows(trial)
        if row.stream == "CMD" and (key := (row.time, without_markup(row.text))) in heard
    }


def load_scout_pairs() -> list[Dialogue]:
    """Return the trials as recognised, in the order held. Each operator's turn has a correction.

    The transcribers cut a long turn into clauses and repeat its recognised text beside each.
    Such rows are joined, and turns with no recognised word are left out.
    """
    paths = (file.path for file in listed_files("scout") if file.path.endswith(_SUFFIX))
    trials = [path.removeprefix(_FOLDER).removesuffix(_SUFFIX) for path in paths]
    trials.sort(key=lambda trial: (trial[:5], not trial.endswith("train"), trial))
    return [Dialogue(trial, _turns(trial), "scout", group=trial[:5]) for trial in trials]


def asks_for_a_repeat(utterance: Utterance) -> bool:
    return utterance.speaker == "robot" and "repeat" in utterance.text.lower()


def _turns(trial: str) -> tuple[Utterance, ...]:
    turns: list[Utterance] = []
    last_raw = None
    for number, (_, _, raw, _, corrected, robot) in enumerate(_cells(trial), 1):
        heard, said = _spoken(raw), _spoken(corrected)
        if heard and raw == last_raw:
            turns[-1] = replace(turns[-1], text=f"{turns[-1].text} {said}".strip())
        elif heard:
            turn = Utterance(heard, "operator", id=f"u{number}", dialogue=trial)
            turns += [turn, replace(turn, text=said, correction=True)]
        elif reply := _spoken(robot):
            turns.append(Utterance(reply, "robot", id=f"u{number}", dialogue=trial))
        if raw is not None or robot is not None:
            last_raw = raw
    return tuple(turns)


def _spoken(cell: object) -> str:
    return "" if cell is None else without_markup(_NOISE.sub(" ", str(cell)))


def _cells(trial: str) -> list[tuple[object, ...]]:
    try:
        import openpyxl
    except ImportError:
        raise missing("openpyxl", "SCOUT's recogniser text") from None
    book = openpyxl.load_workbook(corpus_file("scout", _FOLDER + trial + _SUFFIX), read_only=True)
    cells = list(book.worksheets[0].iter_rows(min_row=2, max_col=6, values_only=True))
    book.close()
    return cells
