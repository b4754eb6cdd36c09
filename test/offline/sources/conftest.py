import pytest

from thematic_ros import load_source


@pytest.fixture
def read(tmp_path):
    """Save text or bytes under a name, and return the utterances that are read from it."""

    def read(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [said for dialogue in load_source(path) for said in dialogue.utterances]

    return read
