"""Show how real replies are read, beside a search for the first yes or no."""

from argparse import Namespace

from thematic_ros.cli.output import note, print_json, print_table
from thematic_ros.errors import InputError, shown
from thematic_ros.language import LANGUAGES
from thematic_ros.research.corpora import dstc2
from thematic_ros.research.corpora.replies import (
    LABELS,
    RealReply,
    dstc2_replies,
    scout_replies,
    tradr_replies,
)
from thematic_ros.research.protocols.replies import (
    KINDS,
    as_transcribed,
    by_first_keyword,
    classified,
    confusions,
    in_a_dialogue,
    misheard_shares,
)

SOURCES = ("scout", *(f"tradr:{code}" for code in LANGUAGES), dstc2.DSTC2)
_MISHEARD = "dstc2, how a plain yes or no was heard"


def run(arguments: Namespace) -> None:
    tables, misheard = {}, {}
    for source in arguments.sources or SOURCES[: None if dstc2.is_there() else -1]:
        replies, readers = _replies(source), {"ours": classified, "first keyword": by_first_keyword}
        if source == dstc2.DSTC2:
            readers |= {"ours, as transcribed": as_transcribed, "the clarifier": in_a_dialogue}
            misheard = misheard_shares(replies)
        for name, classify in readers.items():
            counts = confusions(replies, classify)
            rows = {label: {kind: counts[label, kind] for kind in KINDS} for label in LABELS}
            tables[f"{source}, {name}"] = {k: row for k, row in rows.items() if any(row.values())}
    if arguments.format == "json":
        print_json({**tables, **({_MISHEARD: misheard} if misheard else {})})
        return
    for title, table in tables.items():
        print_table(title, ("Meant", *KINDS), ([k, *row.values()] for k, row in table.items()))
    if misheard:
        cells = (
            [said, *(f"{each:.1%}" for each in row.values())] for said, row in misheard.items()
        )
        print_table(_MISHEARD, ("Said", *next(iter(misheard.values()))), cells)
    note("SCOUT's replies are model-labelled, and TRADR's English is model-translated.")


def _replies(source: str) -> list[RealReply]:
    if source not in SOURCES:
        raise InputError(f"{shown(source)} has no labelled replies; use {', '.join(SOURCES)}")
    if source == dstc2.DSTC2:
        return list(dstc2_replies())
    return list(scout_replies() if source == "scout" else tradr_replies(source.partition(":")[2]))
