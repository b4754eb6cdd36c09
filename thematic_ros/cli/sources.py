"""What a SOURCE names: a file, a bag, a built-in dialogue or a public corpus.

The corpora belong to `research`, which is imported only when a source names one.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError, suggestion
from thematic_ros.offline.sources import read_dialogues
from thematic_ros.paths import CONFIG

if TYPE_CHECKING:
    from thematic_ros.offline.learning import ActLabeller

SOURCE_HELP = "a dialogue file, a bag, or a built-in name such as apollo17:station1 or tunnel"

PUBLIC_CORPORA = ("apollo17", "scout", "multicat", "tradr")


def load_source(name: str | Path) -> list[Dialogue]:
    """Load a file, a bag, a corpus such as `apollo17:station1`, or a built-in dialogue.

    A built-in name wins over a file of that name; write `./scout`, or pass a Path, for the file.
    """
    path, part = source_path(name)
    dialogues = read_dialogues(path, part) if path else _load_corpus(corpus_of(name), part)
    if not dialogues:
        raise InputError(f"{name}: holds no utterances")
    return dialogues


def corpus_of(name: str | Path) -> str:
    """Return the public corpus that a source names, if it names one."""
    first = name.partition(":")[0] if isinstance(name, str) else ""
    return first if first in PUBLIC_CORPORA else ""


def source_path(name: str | Path) -> tuple[Path | None, str]:
    """Return a source's file or folder (None for a corpus), and what follows its colon."""
    built_in = {path.stem: path for path in (CONFIG / "dialogues").glob("*.jsonl")}
    if isinstance(name, str) and name in built_in:
        return built_in[name], ""
    first, _, part = str(name).partition(":")
    if corpus_of(name):
        return None, part
    whole, _, topics = str(name).rpartition(":")
    for typed, part in ((str(name), ""), (whole, topics)):
        # Unlike Path's, these two do not raise on a name that is too long or has no such user.
        if typed and os.path.exists(os.path.expanduser(typed)):  # noqa: PTH110, PTH111
            return Path(typed).expanduser(), part
    if set(first) & set("./"):
        raise InputError(f"{name}: no such file or bag")
    hint = suggestion(first, [*PUBLIC_CORPORA, *built_in])
    raise InputError(f"{name}: no such file or bag, nor a built-in source; {hint}")


def labelled_dialogues(sources: Sequence[str]) -> list[Dialogue]:
    dialogues = []
    for source in sources:
        own = [d for d in load_source(source) if any(u.themes for u in d.utterances[1:])]
        if not own:
            raise InputError(
                f"{source}: no utterance after the first has themes to score against; "
                "`thematic convert --label` gives a first labelling to correct"
            )
        dialogues += own
    return dialogues


def require_words(source: str, dialogues: Sequence[Dialogue]) -> None:
    if not any(utterance.text for dialogue in dialogues for utterance in dialogue.utterances):
        hint = "; run `thematic data fetch apollo17`" if source.startswith("apollo17") else ""
        raise InputError(f"{source}: this needs words, and there are none{hint}")


def act_labeller(sources: Iterable[str]) -> "ActLabeller":
    """A team's files label every act. Each public corpus labels only some, in its own way."""
    if any(map(corpus_of, sources)):
        from thematic_ros.research.corpora.act_labels import teaching_labels

        return teaching_labels
    from thematic_ros.offline.learning import act_labels_of  # which loads scipy

    return act_labels_of


def caveats(sources: Iterable[str]) -> list[str]:
    """Return what must be said beside any figure that rests on these sources."""
    if not (corpora := set(filter(None, map(corpus_of, sources)))):
        return []
    from thematic_ros.research.corpora.catalogue import CORPORA

    return [each.caveat for name, each in CORPORA.items() if name in corpora and each.caveat]


def _load_corpus(corpus: str, part: str) -> list[Dialogue]:
    from thematic_ros.research.corpora import apollo, multicat, scout, tradr

    loaders: dict[str, Callable[[str], list[Dialogue]]] = {
        "apollo17": apollo.load_apollo,
        "scout": scout.load_scout,
        "multicat": multicat.load_multicat,
        "tradr": tradr.load_tradr,
    }
    return loaders[corpus](part)
