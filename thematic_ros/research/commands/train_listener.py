"""Learn how the listener weighs texts and how sure it is, from people and from synthetic speech."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from thematic_ros.cli.output import note, progress
from thematic_ros.cli.sources import load_source
from thematic_ros.dialogue import NO_MISSION, Prediction, Utterance, load_mission
from thematic_ros.files import write_atomically
from thematic_ros.repair import Repairer
from thematic_ros.research.commands.bench_asr import (
    add_cache_argument,
    add_recogniser_arguments,
    recogniser,
)
from thematic_ros.research.commands.bench_voices import add_clone_arguments
from thematic_ros.speech.weights import SHIPPED

if TYPE_CHECKING:
    from thematic_ros.research.benchmarks.asr.examples import Example

# The dialogues that are spoken, with the turns of each and the noise in dB. No benchmark has them.
DIALOGUES = {
    "scout": (("p2.07_main1", "p3.32_main1"), 50, 5),
    "apollo17": (("station4",), 80, 10),
    "tradr:en": (("en:exercise7",), 80, 10),
}
_CLIPS = 60  # for each of the smaller parts


def add_arguments(parser: ArgumentParser) -> None:
    add_clone_arguments(parser)
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, metavar="FILE")
    add_recogniser_arguments(parser)
    add_cache_argument(parser)


def run(arguments: Namespace) -> None:
    examples: list[Example] = []
    for name, part in parts(arguments):
        with progress(f"Recognising {name}"):
            examples += part
    from thematic_ros.research.benchmarks.asr.fitting import fit_weights

    write_atomically(arguments.output, fit_weights(examples).to_json())
    note(f"wrote {arguments.output}, from {len(examples):,} turns")


def parts(arguments: Namespace) -> Iterator[tuple[str, Iterator["Example"]]]:
    """Yield talk that fits its context and talk that does not, with a catalogue and without."""
    whisper = recogniser(arguments)
    from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache
    from thematic_ros.research.benchmarks.asr.clips import turns_of
    from thematic_ros.research.benchmarks.asr.examples import Examples, invented_orders, reduced
    from thematic_ros.research.benchmarks.asr.fitting import JUDGED
    from thematic_ros.research.benchmarks.asr.preparation import Preparation, held_out_folds
    from thematic_ros.research.benchmarks.asr.voices import An4, Coffee

    coffee, an4, hear = Coffee(arguments.picovoice), An4(arguments.an4), Examples(whisper, JUDGED)
    menu, tunnel, nothing = coffee.mission(), load_mission("tunnel"), Prediction(Utterance(), 1)
    yield "coffee orders", hear.of_coffee(coffee, coffee.to_fit, menu, 6)
    yield "coffee orders in more noise", hear.of_coffee(coffee, coffee.to_fit[_CLIPS:], menu, 2)
    yield "orders off the menu", hear.of_coffee(coffee, coffee.to_fit[:_CLIPS], reduced(menu), 6)
    yield "AN4", hear.of_clips(an4.to_fit[0::2][:_CLIPS], Repairer(), 10)
    yield "AN4 in a tunnel", hear.of_clips(an4.to_fit[1::2][:_CLIPS], Repairer(mission=tunnel), 10)

    def cache(snr_db: float) -> ClipCache:
        return ClipCache(arguments.cache, whisper, model=arguments.model, snr_db=snr_db)

    for snr_db, mission in ((10, tunnel), (3, NO_MISSION), (-2, tunnel), (-6, NO_MISSION)):
        yield "answers", hear.of_answers(an4.to_fit, Repairer(mission=mission), cache(snr_db))
    orders, fewer = invented_orders(tunnel, 12), Repairer(mission=reduced(tunnel))
    yield "invented orders", hear.of_turns(orders, fewer, cache(5), nothing)
    stranger: tuple[Repairer, Prediction] | None = None
    for source, (names, count, snr_db) in DIALOGUES.items():
        dialogues, radio = load_source(source), cache(snr_db)
        for others, fold in held_out_folds(dialogues, [d for d in dialogues if d.name in names]):
            known = Preparation(others, fold[0].corpus)
            usual, model = (
                Prediction(Utterance(), 1, phrases=known.static_phrases),
                known.language_model,
            )
            for dialogue in fold:
                turns = turns_of(dialogue, count)
                own = Repairer(mission=known.mission_for(dialogue), language_model=model)
                yield dialogue.name, hear.of_turns(turns, own, radio, usual)
                if source == "scout":  # its driving orders are among the tunnel's
                    in_a_tunnel = Repairer(mission=tunnel, language_model=model)
                    yield (
                        f"{dialogue.name} in a tunnel",
                        hear.of_turns(turns, in_a_tunnel, radio, nothing),
                    )
                    stranger = own, usual
                elif stranger:
                    astray = hear.of_turns(turns, stranger[0], radio, stranger[1])
                    yield f"{dialogue.name} with a wrong context", astray
