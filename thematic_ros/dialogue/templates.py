"""The notation of a command's sentences: `(one|other)`, `[optional]` and `{slot}`.

It is hassil's. That library has no rosdep key, and would need to spell a template out to match it
in any word order, so the notation is read here.
"""

import re
from collections.abc import Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from thematic_ros.errors import InputError, shown

MAX_CHARACTERS = 2_000
MAX_DEPTH = 8
MAX_SPELLINGS = 64  # of one word, as "light[s]" has two

_PIECE = re.compile(r"\{[^{}]*\}|[()\[\]|{}<>;]|[^()\[\]|{}<>;]+")
_CLOSING = {"(": ")", "[": "]"}


class Blank(NamedTuple):
    slot: str


class Either(NamedTuple):
    options: tuple["Template", ...]  # what is optional has an empty one last


Part = str | Blank | Either
Template = tuple[Part, ...]


def parse_template(text: str) -> Template:
    """Raise InputError with the cause alone; the caller knows the line."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"is longer than the limit of {MAX_CHARACTERS:,} characters")
    options = _options(iter(_PIECE.findall(text)), "", 0)
    return _with_whole_words(options[0] if len(options) == 1 else (Either(options),))


def _options(pieces: Iterator[str], closing: str, depth: int) -> tuple[Template, ...]:
    if depth > MAX_DEPTH:
        raise InputError(f"is nested deeper than the limit of {MAX_DEPTH}")
    options: list[list[Part]] = [[]]
    for piece in pieces:
        if piece == closing:
            return tuple(map(tuple, options))
        if piece == "|":
            options.append([])
        elif piece in _CLOSING:
            inner = _options(pieces, _CLOSING[piece], depth + 1)
            options[-1].append(Either((*inner, ()) if piece == "[" else inner))
        elif piece in "<>":
            raise InputError("has a <rule>, which is not supported; write its words out")
        elif piece in ")]{}":
            raise InputError(f"has a {shown(piece)} without its pair")
        elif piece.startswith("{"):
            options[-1].append(Blank(piece[1:-1].strip()))
        else:  # hassil's ";" allows any order, which every sentence has here
            options[-1].append(piece.replace(";", " "))
    if closing:
        raise InputError(f"lacks a closing {shown(closing)}")
    return tuple(map(tuple, options))


def _with_whole_words(template: Template) -> Template:
    """Spell out the brackets inside a word, and join the words that stand side by side."""
    runs: list[list[Part]] = [[]]  # of the parts that no space divides
    for part in template:
        for piece in re.split(r"(\s+)", part) if isinstance(part, str) else [part]:
            if blanks_in((piece,)):
                runs += [[piece], []]
            elif isinstance(piece, str) and piece.isspace():
                runs.append([])
            elif piece:
                runs[-1].append(piece)
    parts: list[Part] = []
    for run in filter(None, runs):
        part = _spelled_out(tuple(run)) if len(run) > 1 else run[0]
        if isinstance(part, Either):
            part = Either(tuple(map(_with_whole_words, part.options)))
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            part = f"{parts.pop()} {part}"
        parts.append(part)
    return tuple(parts)


def _spelled_out(run: Template) -> Either:
    if size_of(run) > MAX_SPELLINGS:
        raise InputError(
            f"spells one word in over {MAX_SPELLINGS} ways; put spaces around brackets"
        )
    return Either(tuple(("".join(map(str, each)),) for each in expansions(run)))


def size_of(template: Template) -> int:
    """Count a template's expansions."""
    return prod(sum(map(size_of, part.options)) for part in template if isinstance(part, Either))


def expansions(template: Template) -> Iterator[tuple[str | Blank, ...]]:
    """Only for a template whose size is known to be small."""
    ways = [
        [way for option in part.options for way in expansions(option)]
        if isinstance(part, Either)
        else [(part,)]
        for part in template
    ]
    return (tuple(piece for way in each for piece in way) for each in product(*ways))


def samples(template: Template, limit: int) -> Iterator[tuple[str | Blank, ...]]:
    """Yield every expansion or, past the limit, a spread that takes each option in its turn."""
    if size_of(template) <= limit:
        return expansions(template)
    return (tuple(_sample(template, number)) for number in range(limit))


def _sample(template: Template, number: int) -> Iterator[str | Blank]:
    for at, part in enumerate(template):
        if isinstance(part, Either):
            lap, option = divmod(number, len(part.options))
            yield from _sample(part.options[(option + lap * at) % len(part.options)], lap)
        else:
            yield part


def pieces_of(template: Template) -> Iterator[str | Blank]:
    """Yield the words and blanks of all its options."""
    for part in template:
        if isinstance(part, Either):
            yield from (piece for option in part.options for piece in pieces_of(option))
        else:
            yield part


def blanks_in(template: Template) -> list[str]:
    return list(dict.fromkeys(p.slot for p in pieces_of(template) if isinstance(p, Blank)))
