"""Writes reports through the command, and reads their data back."""

import json
import re

from thematic_ros.cli.main import main

DATA = re.compile(r'(?<=type="application/json">)[^<]*')
DESK, PHONE = {"width": 1280, "height": 720}, {"width": 320, "height": 640}


def said(text, *themes, **more):
    labels = {"themes": [{"kind": "entity", "name": name} for name in themes], "acts": []}
    return {"speaker": "operator", "text": text} | (labels if themes else {}) | more


def write_report(folder, source, *options):
    """`source` is a name, or a list of utterance records."""
    if not isinstance(source, str):
        (folder / "talk.jsonl").write_text("".join(json.dumps(each) + "\n" for each in source))
        source = str(folder / "talk.jsonl")
    page = folder / "report.html"
    assert main(["report", source, "-o", str(page), *options]) == 0
    return page


def data_of(page):
    return json.loads(DATA.search(page.read_text("utf-8"))[0])
