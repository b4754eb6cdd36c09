"""Cross-validate the acts and themes that are identified from words alone."""

from argparse import Namespace

from thematic_ros.cli.output import as_records, note, print_json, print_table, progress
from thematic_ros.cli.sources import caveats, load_source
from thematic_ros.offline.learning.folds import folds
from thematic_ros.research.corpora.act_labels import CORPORA
from thematic_ros.research.protocols.understanding import cross_validate


def run(arguments: Namespace) -> None:
    dialogues = [d for source in arguments.sources or CORPORA for d in load_source(source)]
    count = len(folds(dialogues, arguments.folds))
    with progress("Learning and scoring each fold", count) as advance:
        figures = cross_validate(dialogues, arguments.folds, advance)
    for caveat in caveats(arguments.sources):
        note(caveat)
    if arguments.format == "json":
        print_json(as_records(figures))
    else:
        header = ("corpus", "text", "measure", "identified", "baseline", "which is", "gain")
        print_table("Words only, cross-validated, with 95% intervals", header, figures)
