import os
import stat

import pytest

from thematic_ros import InputError
from thematic_ros.files import read_text, write_atomically


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_unicode_file_gives_the_same_text(tmp_path, encoding, ending):
    (tmp_path / "f").write_bytes(f"café{ending}北{ending}".encode(encoding))
    assert read_text(tmp_path / "f", 100) == "café\n北\n"


def test_another_encoding_is_refused_with_its_line(tmp_path):
    (tmp_path / "f").write_bytes("plain\ncafé".encode("cp1252"))
    with pytest.raises(InputError, match="f:2: not UTF-8"):
        read_text(tmp_path / "f", 100)


def test_the_size_limit_is_exact(tmp_path):
    (tmp_path / "f").write_text("12345")
    assert read_text(tmp_path / "f", 5) == "12345"
    with pytest.raises(InputError, match="larger than the limit"):
        read_text(tmp_path / "f", 4)


@pytest.mark.parametrize(("name", "cause"), [("missing", "No such file"), ("", "Is a directory")])
def test_what_cannot_be_read_is_named(tmp_path, name, cause):
    with pytest.raises(InputError, match=f"{tmp_path / name}: cannot be read: {cause}"):
        read_text(tmp_path / name, 100)


def test_a_replaced_file_keeps_its_mode_and_the_links_to_it(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_text("old")
    file.chmod(0o640)
    link.symlink_to(file)
    write_atomically(link, "new")
    assert (file.read_text(), stat.S_IMODE(file.stat().st_mode)) == ("new", 0o640)
    assert link.is_symlink()


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "f").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="f: cannot be written: No space left"):
        write_atomically(tmp_path / "f", b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(tmp_path / "pipe", "text")
    assert os.read(reader, 10) == b"text"
    os.close(reader)
    assert (tmp_path / "pipe").is_fifo()
