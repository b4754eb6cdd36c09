"""Fetching is tested on made-up files, from a server on this machine."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from thematic_ros import load_source
from thematic_ros.cli.main import main
from thematic_ros.research.commands import data
from thematic_ros.research.corpora import apollo, catalogue, fetch

TRANSCRIPT_URL = "/apollo17/public/17/indexes/utteranceData.csv"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body = self.server.files.get(self.path)
        if body is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body) + self.server.withheld))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    """Stands in for upstream in every test here."""
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.files, server.asked, server.withheld = {}, [], 0
    server.url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(data, "upstream_url", lambda corpus: f"{server.url}/{corpus}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("THEMATIC_DATA", str(tmp_path / "cache"))
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="module")
def transcript():
    """Rows of the right speakers and lengths, in which every word is the row's stamp."""
    labels = (path.read_text().splitlines() for path in sorted(apollo.LABELS.iterdir()))
    return "\n".join(
        f"{row['stamp']}|{row['speaker']}|"
        + f"{row['stamp']} " * sum(said["words"] for said in row["utterances"])
        for lines in labels
        for row in map(json.loads, lines)
    ).encode()


@pytest.fixture
def two_files(server, tmp_path, monkeypatch):
    """Makes scout a corpus of two small files."""
    files = {"LICENSE": b"free", "data/a.txt": b"rows"}
    (tmp_path / "corpora").mkdir()
    listing = (f"{hashlib.sha256(body).hexdigest()}  {name}\n" for name, body in files.items())
    (tmp_path / "corpora/scout.txt").write_text("".join(listing))
    monkeypatch.setattr(catalogue, "RESOURCE", tmp_path)
    server.files = {f"/scout/{name}": body for name, body in files.items()}


def cached():
    return sorted(path.name for path in catalogue.data_folder().rglob("*") if path.is_file())


def test_upstream_is_pinned_to_a_commit():
    assert fetch.upstream_url("scout").endswith(
        "/ARL-SCOUT/fce9bb423379cc399d2631029f1ad843d85477e0"
    )


def test_a_fetched_transcript_gives_the_utterances_their_words(server, transcript, capsys):
    server.files[TRANSCRIPT_URL] = transcript
    assert main(["data", "fetch", "apollo17"]) == main(["data", "fetch", "apollo17"]) == 0
    assert server.asked == [TRANSCRIPT_URL]
    assert load_source("apollo17:station1")[0].utterances[1].text == "1220842"
    assert "Ben Feist" in capsys.readouterr().out
    assert main(["data"]) == 0
    assert "1 of 1" in capsys.readouterr().out


def test_a_local_transcript_with_a_row_that_does_not_fit(server, transcript, tmp_path, capsys):
    (tmp_path / "copy.csv").write_bytes(transcript.replace(b"1220840|LMP|", b"1220840|LMP|um "))
    assert main(["data", "fetch", "apollo17", "--from", str(tmp_path / "copy.csv")]) == 0
    assert "warning: no row fits the labels for 1220840 LMP" in capsys.readouterr().err
    assert (cached(), server.asked) == (["utteranceData.csv"], [])


def test_a_wrong_file_does_not_replace_a_good_one(server, transcript, capsys):
    server.files = {TRANSCRIPT_URL: transcript, "/public/17/indexes/utteranceData.csv": b"<html>"}
    assert main(["data", "fetch", "apollo17"]) == 0
    assert main(["data", "fetch", "apollo17", "--from", server.url]) == 2
    assert "not the Apollo 17 transcript" in capsys.readouterr().err
    assert (catalogue.data_folder() / "apollo17" / apollo.TRANSCRIPT).read_bytes() == transcript


def test_a_download_that_breaks_off_or_is_too_large_is_not_kept(
    server, transcript, monkeypatch, capsys
):
    server.files[TRANSCRIPT_URL], server.withheld = transcript, 10
    assert main(["data", "fetch", "apollo17"]) == 2
    assert "cut short" in capsys.readouterr().err
    monkeypatch.setattr(fetch, "MAX_FILE_BYTES", 1000)
    assert main(["data", "fetch", "apollo17"]) == 2
    assert "larger than the limit" in capsys.readouterr().err
    assert cached() == []


@pytest.mark.parametrize(("served", "cause"), [(None, "Not Found"), (b"other", "wrong checksum")])
def test_a_failed_fetch_resumes(server, two_files, capsys, served, cause):
    server.files["/scout/data/a.txt"] = served
    assert main(["data", "fetch", "scout"]) == 2
    assert cause in capsys.readouterr().err
    assert cached() == ["LICENSE"]
    server.files["/scout/data/a.txt"], server.asked = b"rows", []
    assert main(["data", "fetch", "scout"]) == 0
    assert (cached(), server.asked) == (["LICENSE", "a.txt"], ["/scout/data/a.txt"])


def test_a_page_in_place_of_the_database_is_refused(server, capsys):
    server.files["/multicat/LICENSE"] = b"free"
    server.files["/multicat/datasette_interface/multicat.db"] = b"<html>Sign in</html>" * 20
    assert main(["data", "fetch", "multicat"]) == 2
    assert "not a database" in capsys.readouterr().err


def test_every_corpus_comes_by_its_list(server, shared, tmp_path, monkeypatch):
    monkeypatch.setenv("THEMATIC_DATA", str(tmp_path / "cache"))
    for name in catalogue.CORPORA:
        for file in catalogue.listed_files(name):
            body = (shared / "data" / name / file.path).read_bytes()
            server.files[f"/{name}/{file.upstream}"] = body
    assert main(["data", "fetch", "multicat", "--from", str(shared / "data")]) == 0
    assert main(["data", "fetch", "all"]) == 0
    assert len(cached()) == len(server.files) == len(server.asked) + 2


def test_an_unknown_corpus_gets_the_nearest(capsys):
    assert main(["data", "fetch", "apollo"]) == 2
    assert "did you mean 'apollo17'" in capsys.readouterr().err


def test_the_shipped_labels_are_what_the_command_builds(shared, tmp_path):
    labelled = map(str, (shared / "data/apollo17/dialogues").iterdir())
    (tmp_path / "out").mkdir()
    assert main(["data", "apollo-labels", *labelled, "-o", str(tmp_path / "out")]) == 0
    built = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
    assert built == {path.name: path.read_text() for path in apollo.LABELS.iterdir()}
    assert not any('"text"' in text for text in built.values())
