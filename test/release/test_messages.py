"""A bag holds the definition of each message, so a released `.msg` file never changes."""

from hashlib import sha256
from pathlib import Path

import pytest

from thematic_ros.paths import MESSAGES


@pytest.mark.parametrize("release", ["first", "second"])
def test_released_messages_are_frozen(release):
    lines = (Path(__file__).parent / release / "messages.sha256").read_text().splitlines()
    released = {name: digest for digest, name in map(str.split, lines)}
    assert "Utterance.msg" in released
    now = {name: sha256((MESSAGES / name).read_bytes()).hexdigest() for name in released}
    assert now == released
