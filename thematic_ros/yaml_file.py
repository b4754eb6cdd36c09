"""Hand-typed YAML, read by what each field is meant to be and with its line for errors.

Values are taken from the typed characters, so a place called `no` or `1.10` keeps its name.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.files import MEGABYTE, read_text

MAX_BYTES = 2 * MEGABYTE
MAX_DEPTH = 40
MAX_VALUES = 200_000
MAX_CHARACTERS = 2 * MAX_BYTES  # with every alias spelled out

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD_TAG = "tag:yaml.org,2002:"
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Field:
    """One value in a YAML file."""

    node: yaml.Node
    file: str
    label: str

    @property
    def place(self) -> str:
        return f"{self.file}:{self.node.start_mark.line + 1}"

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_empty(self) -> bool:
        return self.node.tag == _STANDARD_TAG + "null"

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.place}: {cause}")

    def named(self, label: str) -> "Field":
        return Field(self.node, self.file, label)

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error(f"{self.label} must be text; quote it if it holds ': ', '[' or '{{'")
        return str(self.node.value).strip()

    def number(self, lowest: float = -math.inf, highest: float = math.inf) -> float:
        typed = self.text() if isinstance(self.node, yaml.ScalarNode) else "a collection"
        try:
            value = float(typed.replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            hint = "; write decimals with a point" if "," in typed else ""
            raise self.error(f"{self.label} must be a finite number, not {shown(typed)}{hint}")
        if not lowest <= value <= highest:
            raise self.error(f"{self.label} must be from {lowest:g} to {highest:g}, not {typed}")
        return value

    def whole_number(self, lowest: int, highest: int) -> int:
        value = self.number(lowest, highest)
        if not value.is_integer():
            raise self.error(f"{self.label} must be a whole number, not {value:g}")
        return int(value)

    def flag(self) -> bool:
        if self.text().lower() not in _FLAGS:
            raise self.error(f"{self.label} must be true or false, not {shown(self.text())}")
        return _FLAGS[self.text().lower()]

    def items(self) -> list["Field"]:
        """Return a list's items. A lone value is a list of one."""
        if self.is_empty:
            return []
        if not isinstance(self.node, yaml.SequenceNode):
            if not self.is_mapping and "," in self.text():
                raise self.error(f"{self.label} must be a list: put [ ] around the items")
            return [self]
        return [Field(node, self.file, f"an item of {self.label}") for node in self.node.value]

    def entries(self) -> dict[str, "Field"]:
        """Return a mapping whose keys are the user's to choose."""
        if self.is_empty:
            return {}
        if not self.is_mapping:
            raise self.error(f"{self.label} must be a mapping of `key: value` lines")
        merged: dict[str, Field] = {}
        entries: dict[str, Field] = {}
        for key_node, node in self.node.value:
            key = Field(key_node, self.file, "a key")
            value = Field(node, self.file, shown(key.text()))
            if key_node.tag == _STANDARD_TAG + "merge":
                for source in value.items():
                    merged = source.entries() | merged
            elif key.text() in entries:
                raise key.error(f"{value.label} is given twice")
            else:
                entries[key.text()] = value
        return merged | entries

    def fields(
        self, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> dict[str, "Field"]:
        """Return a mapping with known keys. An optional key with no value is left out."""
        entries, known = self.entries(), [*required, *optional]
        for key, value in entries.items():
            if key not in known:
                typed = (node for node, child in self.node.value if child is value.node)
                at = Field(next(typed, value.node), self.file, key)
                raise at.error(f"unknown key {shown(key)}; {suggestion(key, known)}")
        for key in required:
            if key not in entries or entries[key].is_empty:
                raise self.error(f"{self.label} needs {shown(key)}")
        return {key: value for key, value in entries.items() if not value.is_empty}


def read_yaml(path: Path, newest_format: int = 1) -> Field:
    """Return the top of a file, whose `format` this release must know."""
    return parse_yaml(read_text(path, MAX_BYTES), path, newest_format)


def parse_yaml(text: str, path: Path, newest_format: int = 1) -> Field:
    """`path` only names the file in errors."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # pasted from a page
    try:
        _check_shape(text, path)
        node = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"{path}:{line}: not valid YAML: {error.reason}") from None
    if node is None:
        raise InputError(f"{path}: the file is empty")
    top = Field(node, str(path), "the file")
    version = top.entries().get("format")
    if version and version.whole_number(1, 10**6) > newest_format:
        raise version.error(
            f"format {version.text()} needs a newer thematic_ros; this one reads {newest_format}"
        )
    return top


def _check_shape(text: str, path: Path) -> None:
    """Refuse tags, and what is too deep or too large once its aliases are spelled out."""
    count = characters = 0
    open_collections: list[tuple[str | None, int, int]] = []
    anchored_sizes: dict[str | None, tuple[int, int]] = {}
    for event in yaml.parse(text, _Loader):
        assert event.start_mark  # only events made by hand have none
        place = f"{path}:{event.start_mark.line + 1}"
        tag = getattr(event, "tag", None)
        if tag and not tag.startswith(_STANDARD_TAG):
            raise InputError(f"{place}: YAML reads a leading ! as a tag; put the value in quotes")
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, *_ in open_collections):
                raise InputError(f"{place}: the alias *{event.anchor} is inside its own anchor")
            values, length = anchored_sizes.get(event.anchor, (1, 0))
            count, characters = count + values, characters + length
        elif isinstance(event, yaml.ScalarEvent):
            anchored_sizes[event.anchor] = 1, len(event.value)
            characters += len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, count, characters))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, count_before, characters_before = open_collections.pop()
            anchored_sizes[anchor] = count - count_before, characters - characters_before
        count += 1
        if len(open_collections) > MAX_DEPTH:
            raise InputError(f"{place}: nested deeper than the limit of {MAX_DEPTH}")
        if count > MAX_VALUES:
            raise InputError(f"{place}: more values than the limit of {MAX_VALUES:,}")
        if characters > MAX_CHARACTERS:
            limit = f"the limit of {MAX_CHARACTERS:,} characters"
            raise InputError(f"{place}: with its aliases spelled out, longer than {limit}")


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    lines = text.split("\n")
    number = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    line, hint = lines[number], ""
    if "\t" in line:
        hint = "; indent with spaces, not tabs"
    elif ": !" in line or line.count(": ") > 1:
        hint = "; quote a value that starts with ! or holds ': '"
    elif error.context and error.context_mark:
        hint = f" {error.context} from line {error.context_mark.line + 1}"
    return InputError(f"{path}:{number + 1}: not valid YAML: {error.problem}{hint}")
