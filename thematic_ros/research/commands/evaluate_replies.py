"""Show how real replies are read, beside a search for the first yes or no."""

from argparse import Namespace

from thematic_ros.cli.output import note, print_json, print_table
from thematic_ros.errors import InputError, shown
from thematic_ros.language import LANGUAGES
from thematic_ros.research.corpora.replies import LABELS, RealReply, scout_replies, tradr_replies
from thematic_ros.research.protocols.replies import KINDS, by_first_keyword, classified, confusions

SOURCES = ("scout", *(f"tradr:{code}" for code in LANGUAGES))


def run(arguments: Namespace) -> None:
    tables = {}
    for source in arguments.sources or SOURCES:
        replies = _replies(source)
        for name, classify in (("ours", classified), ("first keyword", by_first_keyword)):
            counts = confusions(replies, classify)
            rows = {label: {kind: counts[label, kind] for kind in KINDS} for label in LABELS}
            tables[f"{source}, {name}"] = {k: row for k, row in rows.items() if any(row.values())}
    if arguments.format == "json":
        print_json(tables)
        return
    for title, table in tables.items():
        print_table(title, ("Meant", *KINDS), ([k, *row.values()] for k, row in table.items()))
    note("SCOUT's replies are model-labelled, and TRADR's English is model-translated.")


def _replies(source: str) -> list[RealReply]:
    if source not in SOURCES:
        raise InputError(f"{shown(source)} has no labelled replies; use {', '.join(SOURCES)}")
    return list(scout_replies() if source == "scout" else tradr_replies(source.partition(":")[2]))
