"""The report in a real browser."""

import json
import re

import pytest

from support.report import DATA, DESK, PHONE, data_of, said, write_report

SIZES = pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])


@pytest.fixture(scope="module")
def tunnel(tmp_path_factory):
    options = ["--mission", "tunnel", "--no-repair"]
    return write_report(tmp_path_factory.mktemp("tunnel"), "tunnel", *options)


def heard(page):
    return page.inner_text("#turn blockquote")


def turns_of(path):
    return data_of(path)["dialogues"][0]["turns"]


def is_in_sight(page, selector):
    """Whether it is on the screen, and not under the controls."""
    return page.locator(selector).evaluate(
        """element => {
            const { left, top, width, height } = element.getClientRects()[0];
            return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        }"""
    )


def test_a_click_on_a_lane_leads_to_reasons_in_sentences(visit, tunnel):
    page = visit(tunnel)
    lane = page.locator("#lanes .row", has=page.get_by_title("close valve"))
    lane.locator(".mark").nth(2).click()
    assert heard(page) == "I can't turn it, my gripper keeps slipping."
    assert "after a pause of 11 s" in page.inner_text("#turn")
    reason = page.locator("#turn .reasons li").first
    assert re.fullmatch(r"[A-Z][^()_]+\. This \w+ the chance by \d+ point.*\.", reason.inner_text())
    page.check("#formulas")
    assert reason.locator("code").first.is_visible()


def test_the_whole_transcript_says_who_spoke_to_whom(visit, tunnel):
    page = visit(tunnel)
    lines = page.locator("#transcript [role=option]")
    assert lines.count() == len(turns_of(tunnel))
    assert "operator probably to robot" in lines.last.inner_text()
    spoken = sum(turn["speaker"] == "operator" for turn in turns_of(tunnel))
    assert f"operator\trobot\t{spoken}" in page.inner_text("#contacts")


def test_the_scores_say_what_each_guesser_is(visit, tunnel):
    page = visit(tunnel)
    assert "Always guesses the last turn's theme." in page.inner_text("#scores")
    assert "recency" not in page.inner_text("body")
    assert page.locator("#calibration circle").count() > 1


@SIZES
def test_a_checklists_time_leads_to_its_turn(visit, tunnel, size):
    page = visit(tunnel, size=size)
    step = page.locator(".step", has_text="close valve")
    assert "began at 1:05; stuck at 1:21; done at 2:01" in step.inner_text()
    for _ in range(2):  # the second time, the address does not change
        step.get_by_text("2:01").click()
        page.wait_for_selector("#turn-section:focus")
        assert heard(page) == "The valve is closed."
        assert is_in_sight(page, "#turn-title")


@SIZES
def test_a_link_scrolls_to_its_turn(visit, tunnel, size):
    page = visit(tunnel, "#1/170", size)
    assert page.inner_text("#turn-title").startswith("Turn 170 of")
    assert is_in_sight(page, "#turn-title")


def test_next_miss_visits_each_miss_and_stays_under_the_finger(visit, tmp_path):
    talk = [said("Go on. " * 9 * n, name) for n, name in enumerate("abbcd")]
    report = write_report(tmp_path, talk, "--model", "thesis", "--no-repair")
    misses = [at + 1 for at, turn in enumerate(turns_of(report)) if turn.get("hit") is False]
    assert misses[0] == 2
    page = visit(report, size=PHONE)
    button = page.locator("#next-miss")
    button.scroll_into_view_if_needed()
    place = button.bounding_box()
    for n, turn in enumerate(misses * 2):
        button.click()
        assert page.inner_text("#turn-title").startswith(f"Turn {turn} of")
        assert page.inner_text("#stepped") == f"Miss {n % len(misses) + 1} of {len(misses)}"
        assert button.bounding_box() == place
        assert is_in_sight(page, "#turn-title")


def test_a_turns_mark_its_tick_and_its_closing_line_agree(visit, tunnel):
    shown = visit(tunnel).evaluate(
        """() => view.dialogue.turns.slice(1).map((_, at) => {
            select(at + 1);
            return [
                byId(`line-${at + 1}`).querySelector("i").ariaLabel,
                byId("turn").textContent.split("✓").length - 1,
                byId("turn").lastChild.firstChild.textContent,
            ];
        })"""
    )
    hit, miss = ["hit", 1, "Guessed. "], ["miss", 0, "Missed. "]
    assert shown == [hit if turn["hit"] else miss for turn in turns_of(tunnel)[1:]]
    assert hit in shown
    assert miss in shown


@SIZES
def test_a_search_brings_its_turn_into_sight(visit, tunnel, size):
    page = visit(tunnel, size=size)
    page.fill("#query", "knocking")
    page.press("#query", "Enter")
    assert is_in_sight(page, "#turn blockquote")
    assert is_in_sight(page, "#query:focus")


def test_a_replay_says_so_and_opens_with_calls_stops_and_dropped_orders(visit, tmp_path):
    talk = [said("turn left", confidence=0.95), said("Mayday, mayday!", confidence=0.9)]
    talk += [said("go forward fifty metres", confidence=0.3), said("stop", confidence=0.8)]
    page = visit(write_report(tmp_path, talk), size=PHONE)
    assert page.inner_text("#origin").startswith("Replay.")
    assert is_in_sight(page, "#calls h2")
    assert "Mayday, mayday!" in page.inner_text("#calls")
    assert "A halt would go out at stop" in page.inner_text("#stops")
    assert "never heard the question" in page.inner_text("#undone")
    assert "planner got" not in page.inner_text("body")
    for key, badges in [("h", ["call for help"]), ("h", ["stop"]), ("d", [])]:
        page.keyboard.press(key)
        assert page.locator("#turn-title .alarm").all_inner_texts() == badges
    assert "The confidence was 30%, and 60% is needed." in page.inner_text("#turn .asked")
    assert re.search(r"go forward fifty metres\s+\d+%", page.inner_text("#readings"))


def test_a_guessed_addressee_a_late_time_and_a_repeated_task_are_plain(visit, tunnel, tmp_path):
    assert "done 3 times, as it was taken up again" in visit(tunnel).inner_text("#checklist")
    talk = [said("Robot, turn left.", start=0), said("Take a picture.", start=9)]
    talk += [said("Done.", start=36_000, speaker="medic")]
    page = visit(write_report(tmp_path, talk, "--mission", "collapse"))
    assert page.locator("#transcript .to").all_inner_texts() == [" to robot", " probably to robot"]
    first, _, late = page.locator("#transcript .time").all()
    assert late.inner_text() == "10:00:00"
    assert late.bounding_box()["height"] == first.bounding_box()["height"]
    assert late.evaluate("e => e.scrollWidth <= e.clientWidth")


def test_search_covers_every_dialogue_speakers_and_accents(visit, tmp_path):
    talk = [said("Öffne die Tür, die TÜR.", "x", dialogue="a"), said("Gut.", "x", dialogue="a")]
    talk += [said("Ja.", "x", dialogue="b", speaker="Artur")]
    talk += [said("Tu\u0308r zur Straße", "x", dialogue="b")]
    page = visit(write_report(tmp_path, talk, "--model", "thesis", "--no-repair"))
    page.fill("#query", "tur")
    assert page.inner_text("#found") == "3 found"
    visited = []
    for key in ["Enter", "Enter", "Enter", "Enter", "Shift+Enter"]:
        page.press("#query", key)
        marks = page.locator("#transcript [aria-selected] mark").all_inner_texts()
        visited.append((page.inner_text("#found"), marks))
    first, last = ("1 of 3", ["Tür", "TÜR"]), ("3 of 3", ["Tür"])
    assert visited == [first, ("2 of 3", ["tur"]), last, first, last]
    page.fill("#query", "tu\u0308r zur")
    assert page.inner_text("#found") == "1 found"
    page.fill("#query", "strasse")
    assert page.inner_text("#turn mark") == "Straße"
    page.fill("#query", "")
    assert (page.inner_text("#found"), page.locator("mark").count()) == ("", 0)


def test_a_repair_is_shown_with_its_reason(visit, tmp_path):
    page = visit(write_report(tmp_path, [said("turn left"), said("move forward to feet")]))
    page.keyboard.press("r")
    assert heard(page) == "move forward to feet"
    assert re.search(r'That changes "to" to "two": \w+ \w+', page.inner_text("#turn"))
    assert "Repaired to move forward two feet" in page.inner_text("#transcript")


def test_the_keyboard_is_enough(visit, tunnel):
    page = visit(tunnel, "#1/10")
    assert heard(page) == "Looking for the valve."
    page.keyboard.press("ArrowLeft")
    assert heard(page).startswith("Find the gas valve")
    page.keyboard.press("c")
    assert "The robot would ask" in page.inner_text("#turn")
    page.keyboard.press("m")
    assert "Missed" in page.inner_text("#verdict")
    page.keyboard.press("/")
    page.keyboard.type("much too cold")  # holds the shortcut keys
    assert page.inner_text("#found") == "none"
    page.fill("#query", "KNOCKING")
    page.keyboard.press("Enter")
    assert heard(page) == "Wait, I hear knocking."
    for key in ["Escape", "End", "Enter", "Tab", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    assert heard(page) == "Thank you, control out."
    assert page.locator("#turn details[open]").count() == 2
    page.keyboard.press("ArrowLeft")
    assert page.locator("#turn summary:focus").count() == 1


@SIZES
def test_the_focus_is_never_hidden(visit, tunnel, size):
    page = visit(tunnel, "#1/46", size)
    page.locator("#checklist a").nth(3).focus()
    while not page.locator("#next-alarm:focus").count():
        page.keyboard.press("Shift+Tab")
        assert is_in_sight(page, ":focus"), page.locator(":focus").evaluate("e => e.outerHTML")


def test_nothing_is_cut_off_on_a_phone(visit, tunnel):
    page = visit(tunnel, "#1/46", PHONE)
    too_wide = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.outerHTML)"
    assert page.locator("html, nav, section, #scores, #transcript, td").evaluate_all(too_wide) == []


def test_dialogue_text_stays_text(visit, tmp_path):
    markup = '</script><!--<script><b id="made">$data ${title}</b> &amp; "\' \u2028 ماء'
    name = markup[:39]
    talk = [said(markup, name, speaker=name, id=f"{name}{n}", dialogue=name) for n in range(2)]
    talk += [said("Check the valve.", dialogue="plain")]
    page = visit(write_report(tmp_path, talk, "--model", "thesis"))
    assert page.text_content("#turn blockquote") == markup
    assert page.text_content("#lanes bdi") == name
    assert page.locator("#made").count() == 0

    page.select_option("#dialogue", label="plain")
    assert "This dialogue has 1 turn." in page.inner_text("#own-summary")
    assert "No turn had a prediction" in page.inner_text("#scores")
    page.check("#all")
    assert "top-1" in page.inner_text("#scores")


def lengthened(report, folder, turns):
    data = data_of(report)
    (dialogue,) = data["dialogues"]
    for task in dialogue["checklist"]:
        starts = range(0, turns - 200, len(dialogue["turns"]))
        task["changes"] = [[start + at, state] for start in starts for at, state in task["changes"]]
    dialogue["turns"] = (dialogue["turns"] * 60)[:turns]
    longer = DATA.sub(lambda _: json.dumps(data), report.read_text("utf-8"))
    (folder / "long.html").write_text(longer, "utf-8")
    return folder / "long.html"


def test_ten_thousand_turns_keep_the_document_small(visit, tunnel, tmp_path):
    page = visit(lengthened(tunnel, tmp_path, 10_000))
    page.press("#position", "End")
    assert page.inner_text("#turn-title").startswith("Turn 10,000 of 10,000")
    assert page.locator("*").count() < 3_000
    page.click("#earlier")
    assert page.inner_text("#page") == "Turns 9,801 to 9,900 of 10,000"


def test_print_shows_every_turn_of_every_dialogue(visit, tunnel, tmp_path):
    talk = [said(f"Check valve {n}.", dialogue=name) for n, name in enumerate("aab")]
    for report, turns in (
        (lengthened(tunnel, tmp_path, 1_100), 1_100),
        (write_report(tmp_path, talk), 3),
    ):
        page = visit(report)
        page.emulate_media(media="print")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert page.locator(".line:visible").count() == turns
        assert page.is_hidden("#controls")
    assert page.locator("#paper h2").all_inner_texts() == ["Dialogue a", "Dialogue b"]
