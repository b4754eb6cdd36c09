import shutil

import pytest

from support.report import DESK

QUIET = ["--disable-gpu", "--disable-quic"]  # Playwright turns off background networking itself


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    program = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if program is None:
        pytest.skip("neither chromium nor google-chrome is on the PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a file offline. Any error on the page, or request beyond the file, fails the test."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request))

    def visit(path, address="", size=DESK):
        page.set_viewport_size(size)
        page.goto(path.as_uri() + address)
        return page

    yield visit
    page.close()
    assert faults == []
