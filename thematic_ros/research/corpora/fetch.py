"""Puts a corpus's files in the data folder, from upstream, a mirror or a local copy."""

import hashlib
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote
from urllib.request import urlopen

from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_bytes, write_atomically
from thematic_ros.research.corpora import apollo, multicat
from thematic_ros.research.corpora.catalogue import CORPORA, CorpusFile, data_folder, listed_files

MAX_FILE_BYTES = 100 * MEGABYTE
TIMEOUT_SECONDS = 60


def upstream_url(corpus: str) -> str:
    pinned = CORPORA[corpus]
    return f"https://raw.githubusercontent.com/{pinned.repository}/{pinned.commit}"


def missing_files(corpus: str) -> list[CorpusFile]:
    """Return the files that are not there, or not sound."""
    return [file for file in listed_files(corpus) if not _is_sound(corpus, file)]


def fetch_file(corpus: str, file: CorpusFile, origin: str) -> None:
    """Get one file from a URL, folder or file. It takes its place only once it is checked."""
    if origin.startswith(("http://", "https://")):
        place = f"{origin.rstrip('/')}/{quote(file.upstream)}"
        data = _download(place)
    else:
        local = _local_copy(corpus, file, Path(origin).expanduser())
        place, data = str(local), read_bytes(local, MAX_FILE_BYTES)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{place}: larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB")
    with TemporaryDirectory() as scratch:
        draft = Path(scratch, "draft")
        write_atomically(draft, data)
        if fault := _fault_in(draft, file):
            raise InputError(f"{place}: {fault}")
    target = data_folder() / corpus / file.path
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{target.parent}: cannot be made: {error.strerror}") from None
    write_atomically(target, data)


def _download(url: str) -> bytes:
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            data: bytes = response.read(MAX_FILE_BYTES + 1)
            if len(data) <= MAX_FILE_BYTES and response.length:
                raise HTTPException("the download was cut short")
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(
            f"{url}: {getattr(error, 'reason', None) or error}; "
            "run the command again to resume, or give a local copy with --from"
        ) from None
    return data


def _local_copy(corpus: str, file: CorpusFile, origin: Path) -> Path:
    """Find a file in a clone of the upstream repository, or in another data folder."""
    if not origin.is_dir():
        if len(listed_files(corpus)) > 1:
            raise InputError(f"{origin}: not a folder; {corpus} has several files")
        return origin
    places = (origin / file.upstream, origin / file.path, origin / corpus / file.path)
    return next((place for place in places if place.exists()), places[0])


def _is_sound(corpus: str, file: CorpusFile) -> bool:
    path = data_folder() / corpus / file.path
    return path.is_file() and not _fault_in(path, file)


def _fault_in(path: Path, file: CorpusFile) -> str:
    """Check a file by its checksum or, where copies differ, by what it holds."""
    if file.sha256 and hashlib.sha256(read_bytes(path, MAX_FILE_BYTES)).hexdigest() != file.sha256:
        return "differs from the pinned version (wrong checksum)"
    if file.path not in _CHECKS:
        return ""
    try:
        return _CHECKS[file.path](path)
    except InputError as error:
        return f"not the corpus's file: {str(error).partition(': ')[2]}"


def _check_transcript(path: Path) -> str:
    fitting, misfits = apollo.fit(apollo.read_transcript(path))
    if fitting > 9 * len(misfits):
        return ""
    return f"not the Apollo 17 transcript: it has {fitting} of {fitting + len(misfits)} rows"


def _check_database(path: Path) -> str:
    return "" if multicat.read_rows(path) else "not MultiCAT: it has no utterances"


_CHECKS: dict[str, Callable[[Path], str]] = {
    apollo.TRANSCRIPT: _check_transcript,
    multicat.DATABASE: _check_database,
}
