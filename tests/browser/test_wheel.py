"""From a blank sector to a race and a printed kit, served by the wheel and not the checkout."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.designer import Designer
from tests.browser.server import ServerProcess
from tests.browser.visitor import serious_faults
from tests.printing.reading import Pdf

ROOT = Path(__file__).parents[2]


@pytest.fixture
def server(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    installed = tmp_path / "site"
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    (installed / "downhill" / "web" / "from-the-wheel.txt").touch()
    server = ServerProcess(tmp_path / "races", installed)
    yield server
    server.kill()


def test_a_sector_is_drawn_built_into_a_track_raced_by_the_ace_and_printed(visitor):
    page = visitor.page
    assert page.request.get("/from-the-wheel.txt").ok
    page.goto("/")
    page.get_by_role("link", name="Build a track").click()
    designer = Designer(visitor, address=None)
    designer.drag(visitor.button("Add New Sector"), 1, along=0.5)
    designer.paint("Route", "2H2", "2E5", "2E9", "2H12")
    designer.paint("Steeper", "2H15")
    designer.paint("Red", "2D6", "2D7")
    designer.paint("Mud", "2E7")
    designer.paint("Chasm", "2I15")
    page.get_by_label("Sector name").fill("Otter Slide")
    page.get_by_label("Name", exact=True).fill("Otter Peak")
    expect(page.get_by_role("heading", level=1)).to_have_text("Otter Peak")
    designer.expect_chain("The Cornice", "Otter Slide", "The Rock Face", "The Grandstand")
    expect(designer.problems).to_have_text("Ready to race")

    visitor.button("Test").click()
    expect(page.locator(".par")).to_contain_text("Par 1:")
    expect(page.get_by_role("img", name="Lines taken")).to_be_visible()
    page.get_by_text("Speed", exact=True).click()
    assert page.locator(".heat polygon:not(.cold)").count() > 100
    expect(page.get_by_role("row", name="Winning time")).to_contain_text(" s")
    visitor.button("Close").click()

    visitor.button("Print").click()
    download = designer.download("Download the PDF")
    assert download.suggested_filename == "Otter Peak.pdf"
    assert "Board 2A: Otter Slide" in Pdf(download.path().read_bytes()).text
    visitor.button("Close").click()

    visitor.button("Race").click()
    for _ in range(2):
        visitor.button("Remove seat 3").click()
    for seat in (1, 2):
        page.get_by_label(f"Seat {seat}: played by").select_option("ace")
    assert serious_faults(page) == []
    visitor.button("Start the race").click()
    expect(visitor.results.locator("tbody tr")).to_have_count(2)
    record = page.request.get(f"/api/v1/tables/{visitor.table}/record").json()
    drawn = record["setup"]["track"]["sectors"][1]
    assert [player["bot"] for player in record["players"]] == ["ace", "ace"]
    assert (drawn["name"], drawn["spots"], drawn["chasms"]) == ("Otter Slide", {"E7": "mud"}, "I15")
    assert len(drawn["corners"]) >= 3
