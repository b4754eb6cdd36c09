"""Finds the sentences of a catalogue that do not give their own command."""

from collections.abc import Iterator

from thematic_ros.commands.reader import Catalogue
from thematic_ros.commands.sentences import examples
from thematic_ros.errors import shown

_EXAMPLES = 6_000  # of the whole catalogue
_LEAST, _MOST = 4, 300  # of one command


def ambiguities(catalogue: Catalogue) -> Iterator[str]:
    """Yield one line for each pair of commands. A large template is tried on a spread of its ways."""
    count = max(_LEAST, min(_EXAMPLES // max(len(catalogue.patterns), 1), _MOST))
    reported: set[frozenset[str]] = set()
    for text, command, sentence in dict.fromkeys(examples(catalogue, count)):
        for other in catalogue.commands_for(text):
            if other is not command and (pair := frozenset({command.name, other.name})) not in reported:  # fmt: skip
                reported.add(pair)
                at = f" at {other.sentences[0].place}" if other.sentences else ", which is built in"
                yield (
                    f"{sentence.place}: {shown(text)} is a sentence of both {shown(command.name)} "
                    f"and {shown(other.name)}{at}"
                )
