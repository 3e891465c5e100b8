"""A real server and a real browser. Console errors and outside requests fail any test."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import DESKTOP, PHONE, Visitor

# Generous, since a wait that passes ends at once, and a busy machine is no fault of the page.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def address(tmp_path_factory):
    data = tmp_path_factory.mktemp("races")
    command = [
        sys.executable,
        "-m",
        "downhill",
        "serve",
        "--port=0",
        "--no-browser",
        "--data",
        data,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("DOWNHILL_CHROMIUM") or shutil.which("chromium")
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


def visit(browser, address, device):
    with browser.new_context(base_url=address, reduced_motion="reduce", **device) as context:
        visitor = Visitor(context.new_page())
        yield visitor
    assert visitor.errors == []
    assert [url for url in visitor.requests if not url.startswith(address)] == []


@pytest.fixture
def visitor(browser, address):
    yield from visit(browser, address, DESKTOP)


@pytest.fixture
def phone(browser, address):
    yield from visit(browser, address, PHONE)


@pytest.fixture(params=["visitor", "phone"])
def anyone(request):
    return request.getfixturevalue(request.param)
