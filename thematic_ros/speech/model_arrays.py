"""Reads the arrays of a CTranslate2 `model.bin`, for which that library has no call."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

_VERSIONS = (4, 5, 6)  # which store each array's type
_BFLOAT16 = 5
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2", "<u2")


def read_arrays(path: Path, prefix: str) -> Arrays:
    """Return the arrays whose names start with `prefix`, without it. Raise ValueError if bad."""
    try:
        with path.open("rb") as file:
            return _arrays(file, prefix)
    except (IndexError, KeyError, OSError, struct.error) as error:
        raise ValueError(f"{path.name} is damaged: {error}") from None


def _arrays(file: BinaryIO, prefix: str) -> Arrays:
    def number(code: str) -> int:
        return int(struct.unpack(f"<{code}", file.read(struct.calcsize(f"<{code}")))[0])

    def name() -> str:
        return file.read(number("H"))[:-1].decode()

    if (version := number("I")) not in _VERSIONS:
        raise ValueError(f"model.bin has format {version}, and only {_VERSIONS} are read")
    name(), number("I")  # the kind of model, and its revision
    arrays: Arrays = {}
    for _ in range(number("I")):
        key, shape = name(), [number("I") for _ in range(number("B"))]
        kind, size = number("B"), number("I")
        array = np.frombuffer(file.read(size), _TYPES[kind]).reshape(shape)
        arrays[key] = (array.astype("<u4") << 16).view("<f4") if kind == _BFLOAT16 else array
    for _ in range(number("I")):
        alias, key = name(), name()
        arrays[alias] = arrays[key]
        if f"{key}_scale" in arrays:
            arrays[f"{alias}_scale"] = arrays[f"{key}_scale"]
    return {key.removeprefix(prefix): a for key, a in arrays.items() if key.startswith(prefix)}
