import re

import pytest

from support.clarifying import Talk
from support.pages import ROOT, blocks, commands
from thematic_ros import load_mission
from thematic_ros.clarification import load_settings
from thematic_ros.cli.main import main, parse

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for code in blocks(ROOT / "docs" / "interfaces.md", "python"):
        exec(code, {})
    order, reasons = capsys.readouterr().out.splitlines()
    assert order == "do: turn(right, 90 deg)"
    assert "theme_continues" in reasons or "new_theme_follows" in reasons


def test_the_example_mission_loads(tmp_path):
    (tmp_path / "mission.yaml").write_text(blocks(ROOT / "docs" / "missions.md", "yaml")[0])
    assert len(load_mission(tmp_path / "mission.yaml").checklist) == 4


def test_the_example_settings_load(tmp_path):
    (tmp_path / "own.yaml").write_text(blocks(ROOT / "docs" / "clarification.md", "yaml")[0])
    assert load_settings(tmp_path / "own.yaml").say("repeat") == "Say again, over."


def test_the_table_of_replies_confirms_only_where_it_says_so():
    page = (ROOT / "docs" / "clarification.md").read_text()
    rows = re.findall(r'^\| (".*") \| (.*) \|$', page, re.MULTILINE)
    assert len(rows) > 5
    for replies, result in rows:
        for reply in re.findall(r'"(.*?)"', replies):
            talk = Talk(repair=False)
            assert talk.mumbles("turn left") == ["Did you say turn left?"]
            talk.says(reply)
            statuses = [each.status for each in talk.understood if each.utterance_id == "u1"]
            assert statuses == re.findall(r"`(\w+)`", result), reply


def test_the_example_catalogue_does_what_its_table_says(tmp_path, capsys):
    page, mission = ROOT / "docs" / "commands.md", tmp_path / "mission.yaml"
    mission.write_text(blocks(page, "yaml")[0])
    table = page.read_text().partition("## Writing")[0]
    rows = re.findall(r"^\| ([a-z].*?) \|(.*?)\|(.*?)\|$", table, re.MULTILINE)
    assert len(rows) > 5
    for text, gets, says in rows:
        talk = Talk(None, mission=load_mission(mission))
        talk.says(text)
        assert (talk.commands, " ".join(talk.spoken)) == (re.findall("`(.*?)`", gets), says.strip())

    (labelled := tmp_path / "drill.jsonl").write_text(blocks(page, "json")[0])
    assert main(["evaluate", "commands", str(labelled), "--mission", str(mission)]) == 0
    assert "Commands, as heard" in capsys.readouterr().out


def test_every_command_in_the_docs_parses():
    everything = [words for page in PAGES for words in commands(page, "(?:sh|console|bash)")]
    assert len(everything) > 30
    for words in everything:
        command, _ = parse(words)
        assert callable(command.run)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "code", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme, *others = PAGES
    assert [
        page.name for page in others if f"({page.relative_to(ROOT)})" not in readme.read_text()
    ] == []
