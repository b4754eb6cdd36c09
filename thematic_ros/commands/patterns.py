"""A command's sentences, ready to be matched in any word order."""

from collections.abc import Iterator
from typing import NamedTuple

from thematic_ros.commands.wording import Keys, Phrases, Token, Wording
from thematic_ros.dialogue import (
    DEGREES,
    RADIANS,
    Blank,
    CommandType,
    Either,
    Part,
    Slot,
    Template,
    blanks_in,
    pieces_of,
)
from thematic_ros.language import DIRECTION, FUNCTION, tags


class Keyword(NamedTuple):
    key: str
    is_verb: bool = False  # so "the open hatch" does not have it
    is_light: bool = False  # it may be left out, at the price of a terse order
    is_omissible: bool = False
    leads_a_slot: bool = False  # it says what the next value is, as a preposition does
    goes_with_it: bool = False  # it is not said if that value is not
    may_be_joined: bool = False  # "with milk and sugar" has a second "with"


class Branch(NamedTuple):
    options: tuple["Nodes", ...]


Nodes = tuple[Keyword | Slot | Branch, ...]


class Pattern:
    """All that is known of one command's words."""

    def __init__(self, command: CommandType, wording: Wording) -> None:
        self.type, self._wording = command, wording
        self.choices = {
            name: Phrases(
                (wording.keys(way), value)
                for value, ways in slot.choices.items()
                for way in (value, *ways)
            )
            for name, slot in command.slots.items()
        }
        self.twins = frozenset(
            one.name
            for one in command.slots.values()
            for other in command.slots.values()
            if one is not other and self._are_twins(one, other)
        )
        self.targets: set[str] = set()  # the slots after "to", whose value adds to nothing
        self.sentences = [self._sentence(each.template) for each in command.sentences]
        typed = (p for each in command.sentences for p in pieces_of(each.template))
        tokens = [t for p in typed if isinstance(p, str) for t in wording.tokens(p)]
        ways = {way for each in self.choices.values() for way in each.meanings}
        self.keywords = frozenset(token.key for token in tokens)
        self.plain_keywords = frozenset(t.key for t in tokens if t.word.kind != FUNCTION)
        self.words = self.keywords.union(*ways)
        self.may_lack_keywords = any(map(_may_lack_keywords, self.sentences))
        self.openers = frozenset(key for nodes in self.sentences for key in _openers(nodes))

        single = self.keywords.union(*(way for way in ways if len(way) == 1))
        frames = dict.fromkeys(wording.frames[key] for key in single if key in wording.frames)
        self.is_depiction = any(frame.is_depiction for frame in frames)
        self.verbs: frozenset[Keys] = frozenset(verb for frame in frames for verb in frame.verbs)
        self.extras = Phrases((keys, None) for f in frames for keys in (*f.verbs, *f.extras))
        steers = any(t.word.kind == DIRECTION or t.key in wording.relative_verbs for t in tokens)
        steers |= any("by" in names for _, _, names in wording.lists.found_in(tokens))
        self._steers = steers or any(map(self._has_directions, command.slots.values()))

    def is_relative(self, slot: Slot) -> bool | None:
        """Whether "two more metres" makes sense of a slot. None: the sentences do not show."""
        return False if slot.name in self.targets else self._steers or None

    def _sentence(self, template: Template) -> Nodes:
        """A slot that a sentence lacks may still be given with it."""
        named = blanks_in(template)
        others = (slot for name, slot in self.type.slots.items() if name not in named)
        return (*self._nodes(template, (), ()), *others)

    def _nodes(self, template: Template, before: Template, after: Template) -> Nodes:
        nodes: list[Keyword | Slot | Branch] = []
        for at, part in enumerate(template):
            around = (*before, *template[:at]), (*template[at + 1 :], *after)
            if isinstance(part, Blank):
                nodes.append(self.type.slots[part.slot])
            elif isinstance(part, Either):
                nodes.append(Branch(tuple(self._nodes(each, *around) for each in part.options)))
            else:
                nodes += self._keywords(part, *around)
        return tuple(nodes)

    def _keywords(self, text: str, before: Template, after: Template) -> Iterator[Keyword | Branch]:
        wording, slots = self._wording, self.type.slots
        # The stand-in for what follows lets the "the" of "open the {thing}" be an article.
        tokens = wording.tokens(f"{text} thing")[:-1] if after else wording.tokens(text)
        unit = slots[before[-1].slot].unit if before and isinstance(before[-1], Blank) else ""
        for at, token in enumerate(tokens):
            key, tag, is_last = token.key, self._tag(token), at == len(tokens) - 1
            if not at and wording.units.get(key, ("", 0))[0] == dimension_of(unit) != "":
                continue  # the "metres" of "{distance} metres" is part of the quantity
            opens = not at and not token.has_article and all(map(self._may_precede_a_verb, before))
            may_be_verb = opens or (wording.language.verb_last and not token.has_article)
            slot = _next_slot(after) if is_last else ""
            leads = bool(slot) and (tag == tags.PREPOSITION or slot in self.twins)
            if leads and key in wording.to_a_target and slots[slot].unit:
                self.targets.add(slot)
            is_article = key in wording.indefinite and bool(after or not is_last)
            is_particle = tag == tags.PREPOSITION and is_last and not leads  # "mach {thing} zu"
            keyword = Keyword(
                key,
                is_verb=may_be_verb and tag == tags.VERB,
                is_light=may_be_verb and key in wording.light_verbs,
                is_omissible=is_article or (key in wording.omissible and not is_particle),
                leads_a_slot=leads,
                goes_with_it=leads and not opens,
                may_be_joined=leads and slot not in self.twins,
            )
            is_joint = key == wording.joint and not at and slot and slot not in self.twins
            if is_joint and (shared := self._last_preposition(before)):
                again = Keyword(shared, leads_a_slot=True)
                yield Branch(((keyword,), (again,)))
            else:
                yield keyword

    def _last_preposition(self, template: Template) -> str:
        typed = [piece for piece in pieces_of(template) if isinstance(piece, str)]
        tokens = self._wording.tokens(f"{typed[-1]} thing")[:-1] if typed else ()
        return tokens[-1].key if tokens and self._tag(tokens[-1]) == tags.PREPOSITION else ""

    def _may_precede_a_verb(self, part: Part) -> bool:
        """As "[please]" may, and "[the]" may not."""
        words = (piece for piece in pieces_of((part,)) if isinstance(piece, str))
        has_article = any(self._wording.tokens(f"{each} thing")[-1].has_article for each in words)
        return isinstance(part, Either) and () in part.options and not has_article

    def _tag(self, token: Token) -> str:
        word, language = token.word, self._wording.language
        if token.key in language.function_words:  # as a separable prefix is
            return language.token(token.key, token.key, FUNCTION).tag
        return language.token(word.text, word.said, word.kind).tag

    def _has_directions(self, slot: Slot) -> bool:
        ways = (self._wording.spoken(slot, value) for value in slot.choices)
        return any(t.word.kind == DIRECTION for way in ways for t in self._wording.tokens(way))

    def _are_twins(self, one: Slot, other: Slot) -> bool:
        """Whether one value could fill either, so that only its place tells which."""
        if one.choices:
            ways = self.choices[one.name].meanings.keys()
            return not ways.isdisjoint(self.choices[other.name].meanings)
        return (dimension_of(one.unit), one.source) == (dimension_of(other.unit), other.source)


def dimension_of(unit: str) -> str:
    return DEGREES if unit == RADIANS else unit


def _next_slot(template: Template) -> str:
    """Return the slot that it opens with, after any optional words such as "[the]"."""
    for part in template:
        if isinstance(part, Blank):
            return part.slot
        if not isinstance(part, Either):
            break
        if slot := next(filter(None, map(_next_slot, part.options)), ""):
            return slot
        if () not in part.options:
            break
    return ""


def _may_lack_keywords(nodes: Nodes) -> bool:
    return all(
        any(map(_may_lack_keywords, node.options))
        if isinstance(node, Branch)
        else isinstance(node, Slot) or node.is_omissible
        for node in nodes
    )


def _openers(nodes: Nodes) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, Branch):
            yield from (key for option in node.options for key in _openers(option))
        elif isinstance(node, Keyword):
            yield node.key
        if not (isinstance(node, Branch) and () in node.options):
            break
