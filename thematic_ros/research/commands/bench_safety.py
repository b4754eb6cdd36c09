"""Count the correct orders that come out with another meaning, in long invented dialogues."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import plain, print_table, progress
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.research.protocols.sound_alike_orders import MEASURES, WORDINGS, Trials

ORDERS_A_DIALOGUE = 125


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--orders", type=int, default=10_000, help="in each language (10,000)")
    parser.add_argument("--language", choices=WORDINGS, help="default: both")
    parser.add_argument("--words", metavar="FILE", help="a dictionary, for one --language")
    parser.add_argument("--seed", type=int, default=0)


def run(arguments: Namespace) -> int:
    """The exit status is 1 if any order was changed."""
    check_limits(arguments, orders=(1, 10_000_000))
    if arguments.words and not arguments.language:
        raise InputError("--words needs --language")
    words = read_text(Path(arguments.words), 20 * MEGABYTE).split() if arguments.words else ()
    starts, tallies = range(0, arguments.orders, ORDERS_A_DIALOGUE), {}
    for code in [arguments.language] if arguments.language else WORDINGS:
        trials = Trials(code, words, arguments.seed)
        with progress(f"Orders in {code}", len(starts)) as advance:
            for start in starts:
                trials.play_dialogue(min(ORDERS_A_DIALOGUE, arguments.orders - start))
                advance()
        tallies[code] = trials.tally
    rows = ([code, *(each.counts[m] for m in MEASURES)] for code, each in tallies.items())
    print_table("Correct orders beside usual ones that sound alike", ("", *MEASURES), rows)
    for tally in tallies.values():
        for how, pairs in (("was respelt", tally.respelt), ("came out", tally.changed)):
            for said, passed in dict.fromkeys(pairs):
                print(plain(f'"{said}" {how} as "{passed}"'))
    return int(any(tally.changed for tally in tallies.values()))
