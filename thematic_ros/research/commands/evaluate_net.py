"""Score the addressees and calls that are found on a radio net from words alone."""

from argparse import Namespace

from thematic_ros.cli.options import predictor_from
from thematic_ros.cli.output import as_records, note, print_json, print_table, progress
from thematic_ros.cli.sources import caveats, load_source
from thematic_ros.prediction import load_model
from thematic_ros.research.corpora.tradr import LANGUAGES
from thematic_ros.research.protocols.net import MEASURES, net_scores


def run(arguments: Namespace) -> None:
    reader, results = predictor_from(arguments, load_model(arguments.model or "default")), {}
    for source in arguments.sources or [f"tradr:{code}" for code in LANGUAGES]:
        with progress(f"Listening to {source}") as advance:
            results[source] = net_scores(reader, load_source(source), arguments.folds, advance)
    for caveat in caveats(results):
        note(caveat)
    if arguments.format == "json":
        print_json(as_records(results))
        return
    for source, own in results.items():
        for shown in (list(MEASURES)[:3], list(MEASURES)[3:]):
            rows = ([name, *(row.get(m, "") for m in shown)] for name, row in own.items())
            print_table(f"{source}, from words, with 95% intervals", ["", *shown], rows)
