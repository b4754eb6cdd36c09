"""Learn the weights that find acts and themes in plain text."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from thematic_ros.cli.output import progress
from thematic_ros.cli.sources import PUBLIC_CORPORA, act_labeller, load_source
from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.language import DEFAULT_CODE, LANGUAGES
from thematic_ros.offline.learning import train_weights
from thematic_ros.understanding import SHIPPED, save_weights


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="*",
        metavar="SOURCE",
        help="labelled dialogues to learn from (default: the corpora)",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help="where to write the weights (without a SOURCE: over the shipped ones)",
    )
    parser.add_argument(
        "--language",
        choices=LANGUAGES,
        help="of the sources (default: en; with no SOURCE or FOLDER, every language)",
    )


def run(arguments: Namespace) -> None:
    sources, folder, code = arguments.sources, arguments.out, arguments.language
    if sources and not folder:
        raise InputError("say with --out where the weights from these sources should go")
    for each in [code or DEFAULT_CODE] if code or folder else LANGUAGES:
        dialogues = [d for source in sources for d in load_source(source)] or _corpora(each)
        with progress(f"Learning from {len(dialogues)} dialogues"):
            weights = train_weights(dialogues, act_labeller(sources or PUBLIC_CORPORA), code=each)
        save_weights(weights, folder or SHIPPED / each)
        print(f"Wrote {folder or SHIPPED / each}")


def _corpora(code: str) -> Sequence[Dialogue]:
    from thematic_ros.research.corpora.act_labels import SHIPPED_SOURCES

    needed, optional = SHIPPED_SOURCES[code]
    dialogues = [dialogue for source in needed for dialogue in load_source(source)]
    for source in optional:
        try:
            dialogues += load_source(source)
        except InputError as error:
            print(f"Leaving the weights for a radio net as they are: {error}")
    return dialogues
