import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The cached models are millions of objects. By default, scanning them takes a fifth of the time.
gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True)
def no_corpora(tmp_path_factory, monkeypatch):
    """A test sees neither the corpora in the user's cache nor robots on the network."""
    monkeypatch.setenv("THEMATIC_DATA", str(tmp_path_factory.getbasetemp() / "no-corpora"))
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")


@pytest.fixture
def shared(no_corpora, monkeypatch):
    """The folder of reference cases and corpora."""
    if not os.environ.get("THEMATIC_SHARED"):
        pytest.skip("THEMATIC_SHARED is not set to the folder of reference cases and corpora")
    folder = Path(os.environ["THEMATIC_SHARED"]).resolve()
    monkeypatch.setenv("THEMATIC_DATA", str(folder / "data"))
    return folder


@pytest.fixture
def graph():
    from support.ros import Graph  # here, because the import skips where ROS is not installed

    with Graph() as graph:
        yield graph


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped((yield))


def _failed_if_skipped(report):
    """CI installs all that the tests need except `ros2 launch`, so a skip there hides a fault."""
    strict = os.environ.get("THEMATIC_NO_SKIPS") and not report.nodeid.startswith("test/launch")
    if strict and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"skipped although THEMATIC_NO_SKIPS is set: {report.longrepr[2]}"
    return report
