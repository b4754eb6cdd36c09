"""Refit without each rule in turn, on inner folds, and show what is lost."""

from argparse import Namespace

from thematic_ros.cli.options import predictor_from
from thematic_ros.cli.output import as_records, print_json, print_table, progress
from thematic_ros.cli.sources import labelled_dialogues
from thematic_ros.prediction import load_model
from thematic_ros.research.protocols.studies import DEVELOPMENT_FOLDS, development_side, rule_gains


def run(arguments: Namespace) -> None:
    model = load_model(arguments.model or "default", to_learn=True)
    reader, count = predictor_from(arguments, model), min(arguments.folds, DEVELOPMENT_FOLDS)
    gains = {}
    for source in arguments.sources or ("apollo17", "scout", "tradr:de"):
        dialogues = development_side(labelled_dialogues([source]))
        with progress(f"Refitting on {source}") as advance:
            gains[source] = rule_gains(reader, dialogues, count, advance)
    if arguments.format == "json":
        print_json(as_records(gains))
        return
    print_table(
        "Held-out log-likelihood lost without a rule, in nats an utterance, with 95% intervals",
        ["rule", *gains],
        (
            [
                rule.name,
                *(f"{own[rule.name]:.4f}" if rule.name in own else "" for own in gains.values()),
            ]
            for rule in model.rules
            if any(rule.name in own for own in gains.values())
        ),
    )
