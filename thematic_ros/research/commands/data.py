"""Fetch the public corpora, which are kept in $THEMATIC_DATA or else the user's cache."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.output import note, plain, print_table, progress
from thematic_ros.cli.sources import load_source
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.files import write_atomically
from thematic_ros.research.corpora import apollo, tradr
from thematic_ros.research.corpora.catalogue import CORPORA, corpus_file, data_folder, listed_files
from thematic_ros.research.corpora.fetch import fetch_file, missing_files, upstream_url


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    parser.set_defaults(action=_list)
    actions.add_parser("list", help="show the corpora, their licences, and which are here")

    fetch = actions.add_parser("fetch", help="download corpora at their pinned commits")
    fetch.add_argument("corpora", nargs="+", metavar="CORPUS", help=f"{', '.join(CORPORA)} or all")
    fetch.add_argument(
        "--from",
        dest="origin",
        metavar="PLACE",
        help="not from upstream but the transcript's file, a clone, a data folder or a URL",
    )
    fetch.set_defaults(action=_fetch)

    labels = actions.add_parser("apollo-labels", help="rebuild the Apollo 17 label files")
    labels.add_argument("sources", nargs="+", metavar="SOURCE", help="labelled stretches")
    labels.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    labels.set_defaults(action=_apollo_labels)

    labels = actions.add_parser("tradr-labels", help="rebuild the TRADR label files")
    labels.add_argument("folder", type=Path, help="the labelled exercises, under de/ and en/")
    labels.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    labels.set_defaults(action=_tradr_labels)


def run(arguments: Namespace) -> None:
    arguments.action(arguments)


def _list(_: Namespace) -> None:
    rows = []
    for name, corpus in CORPORA.items():
        total = len(listed_files(name))
        here = f"{total - len(missing_files(name))} of {total}"
        rows.append((name, here, corpus.credit, corpus.licence))
    print_table(f"Corpora in {data_folder()}", ["Name", "Files here", "Credit", "Licence"], rows)


def _fetch(arguments: Namespace) -> None:
    for name in arguments.corpora:
        if name not in (*CORPORA, "all"):
            raise InputError(f"no corpus {shown(name)}; {suggestion(name, [*CORPORA, 'all'])}")
    for name in CORPORA if "all" in arguments.corpora else arguments.corpora:
        wanted = missing_files(name)
        if arguments.origin:  # a file with no checksum may be sound, yet not the copy asked for
            wanted = [file for file in listed_files(name) if file in wanted or not file.sha256]
        with progress(f"Fetching {name}", len(wanted)) as advance:
            for file in wanted:
                fetch_file(name, file, arguments.origin or upstream_url(name))
                advance()
        if name == "apollo17" and (misfits := apollo.fit(_transcript())[1]):
            note(f"warning: {apollo.describe_misfits(misfits)}")
        print(plain(f"{name}: {len(wanted)} fetched, in {data_folder() / name}"))
        print(f"  {CORPORA[name].credit}. Licence: {CORPORA[name].licence}.")


def _apollo_labels(arguments: Namespace) -> None:
    transcript = _transcript()
    for dialogue in (d for source in arguments.sources for d in load_source(source)):
        if not dialogue.name.isidentifier():
            raise InputError(f"{shown(dialogue.name)}: name a stretch with letters, digits and _")
        path = arguments.output / f"{dialogue.name}.jsonl"
        write_atomically(path, apollo.label_file(dialogue, transcript))
        print(plain(str(path)))


def _tradr_labels(arguments: Namespace) -> None:
    for exercise in tradr.EXERCISES:
        path = arguments.output / f"{exercise}.jsonl"
        write_atomically(path, tradr.label_file(arguments.folder, exercise))
        print(plain(str(path)))


def _transcript() -> list[apollo.TranscriptRow]:
    return apollo.read_transcript(corpus_file("apollo17", apollo.TRANSCRIPT))
