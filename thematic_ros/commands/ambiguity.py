"""Finds the sentences of a catalogue that do not tell two commands apart."""

from collections.abc import Iterator

from thematic_ros.commands.catalogue import Catalogue
from thematic_ros.commands.clauses import Clauses
from thematic_ros.commands.sentences import examples
from thematic_ros.errors import shown

_EXAMPLES = 6_000  # of the whole catalogue
_LEAST, _MOST = 4, 300  # of one command


def ambiguities(catalogue: Catalogue) -> Iterator[str]:
    """Yield a line for each such pair. Of a large template, a spread of its ways is tried."""
    count = max(_LEAST, min(_EXAMPLES // max(len(catalogue.patterns), 1), _MOST))
    reported: set[frozenset[str]] = set()
    for text, command, sentence in dict.fromkeys(examples(catalogue, count)):
        clauses = Clauses(text, catalogue)
        piece = clauses.piece(0, len(clauses.spans.tokens))
        for other in (m.step.type for m in (piece.match, piece.rival) if m and not m.leftover):
            pair = frozenset({command.name, other.name})
            if len(pair) > 1 and pair not in reported:
                reported.add(pair)
                at = f" at {other.sentences[0].place}" if other.sentences else ", which is built in"
                both = f"{shown(command.name)} and {shown(other.name)}{at}"
                yield f"{sentence.place}: {shown(text)} is a sentence of both {both}"
