"""Which speakers are robots."""

from collections.abc import Iterable, Iterator, Set


class Robots(Set[str]):
    """Names match in any case: a synthesiser's "Robot" is the `robot` of a parameter file."""

    def __init__(self, names: Iterable[str] = ("robot",)) -> None:
        listed = [names] if isinstance(names, str) else names
        self._names = dict.fromkeys(name.lower() for name in listed if name)

    def __contains__(self, speaker: object) -> bool:
        return isinstance(speaker, str) and speaker.lower() in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
