"""The public corpora: where each comes from, which files are used, and where they are kept."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.paths import RESOURCE


class Corpus(NamedTuple):
    repository: str  # on GitHub
    commit: str
    credit: str
    licence: str
    caveat: str = ""  # to be said beside its figures


class CorpusFile(NamedTuple):
    path: str  # under the corpus's folder
    sha256: str  # empty where upstream's exact bytes are not known
    upstream: str


CORPORA = {
    "apollo17": Corpus(
        "bfeist/apolloinrealtime.org",
        "60b88adc9387a5f09ebe6e62a63b2660201abba0",
        "NASA's air-to-ground transcript, digitised by Ben Feist for Apollo in Real Time",
        "a US government work; the repository states no licence",
    ),
    "scout": Corpus(
        "USArmyResearchLab/ARL-SCOUT",
        "fce9bb423379cc399d2631029f1ad843d85477e0",
        "ARL SCOUT 1.0 (Lukin et al. 2024; Traum et al. 2018)",
        "CC0 1.0",
    ),
    "multicat": Corpus(
        "adarshp/MultiCAT",
        "94d4161eb632ba87a69a545adc7a1be41804992e",
        "MultiCAT (Pyarelal et al. 2025)",
        "CC BY 4.0",
    ),
    "msdc": Corpus(
        "linagora-labs/MinecraftStucturedDialogueCorpus",
        "8a02832add319006fbed72284ebc4930b28adfe4",
        "Minecraft Structured Dialogue Corpus (Thompson, Hunter and Asher 2024)",
        "CC0 1.0",
    ),
    "tradr": Corpus(
        "tanikina/emergency_response_dialogue",
        "36543125bde87a99486f56eb9f06577f4e9b1d4c",
        "TRADR and DRZ exercises, transcribed and given speakers and acts at DFKI "
        "(Anikina 2023; Anikina and Kruijff-Korbayová 2019)",
        "MIT for the repository; the data has none of its own",
        "TRADR's themes and addressees are model-labelled, and its English is model-translated.",
    ),
}


def data_folder() -> Path:
    """Return `$THEMATIC_DATA`, or else the package's folder in the user's cache."""
    if chosen := os.environ.get("THEMATIC_DATA"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_cache_path("thematic_ros")


def listed_files(corpus: str) -> list[CorpusFile]:
    """Return the files that the project's figures rest on.

    Each line of a list is a checksum or `-`, a path, and the upstream path if that differs.
    """
    lines = read_text(RESOURCE / "corpora" / f"{corpus}.txt", MEGABYTE).splitlines()
    return [CorpusFile(row[1], row[0].strip("-"), row[-1]) for row in map(str.split, lines)]


def corpus_file(corpus: str, relative: str) -> Path:
    """Return a file or folder of a corpus, or say how to get it."""
    path = data_folder() / corpus / relative
    if not path.exists():
        raise InputError(f"{path}: not there; get it with `thematic data fetch {corpus}`")
    return path


def chosen_names(corpus: str, part: str, names: Collection[str]) -> Iterable[str]:
    """Return the dialogue that `corpus:part` names, or all of them if there is no part."""
    if not part:
        return names
    if part not in names:
        raise InputError(f"{corpus}: has no dialogue {shown(part)}; {suggestion(part, names)}")
    return [part]
