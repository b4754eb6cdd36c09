"""The turns that a team says most often, read out of its language model or its catalogue."""

import heapq
import re
from functools import lru_cache
from itertools import islice

from thematic_ros.commands import Catalogue, examples
from thematic_ros.language import END
from thematic_ros.repair import START_STATE, DomainModel

_TURNS = 12
_LEAST_CHANCE = 1e-3  # a rarer turn is not worth its tokens; this also bounds the search
_MAX_WORDS = 12
_EXAMPLES = 400
_SPELLED = re.compile(r"\b\w(?: \w\b)+(?!')")


@lru_cache(8)
def usual_turns(domain: DomainModel) -> tuple[str, ...]:
    """Return the likeliest turns, best first. Each has two words that those before it lack."""
    turns: list[str] = []
    listed: set[str] = set()
    waiting = [(-1.0, START_STATE)]
    while waiting and len(turns) < _TURNS:
        cost, words = heapq.heappop(waiting)
        if words[-1] != END:
            row = domain.ngrams.table.get(" ".join(words[-2:]), {})
            total = sum(row.values())
            for word, count in row.items():
                if -cost * count / total >= _LEAST_CHANCE and len(words) <= _MAX_WORDS:
                    heapq.heappush(waiting, (cost * count / total, (*words, word)))
        elif len(set(said := words[1:-1]) - listed) >= 2:
            listed.update(said)
            turns.append(_SPELLED.sub(lambda s: s[0].replace(" ", "").upper(), " ".join(said)))
    return tuple(turns)


@lru_cache(8)
def usual_orders(catalogue: Catalogue) -> tuple[str, ...]:
    """Return examples of orders. Each has the most new words for its length."""
    count = max(_EXAMPLES // max(len(catalogue.patterns), 1) // 4, 2)
    waiting = {
        each.text: each.text.split() for each in islice(examples(catalogue, count), _EXAMPLES)
    }
    orders: list[str] = []
    listed: set[str] = set()
    while waiting and len(orders) < _TURNS:
        text = max(waiting, key=lambda t: len(set(waiting[t]) - listed) / (len(waiting[t]) + 2))
        if listed.issuperset(words := waiting.pop(text)):
            break
        listed.update(words)
        orders.append(text)
    return tuple(orders)
