"""A real server and a real browser.

A console error fails any test. So does a request to another site, which the page's content security
policy turns into one.
"""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from run import find_browser
from tests.browser.hosting import Server
from tests.browser.visitor import DESKTOP, PHONE, TIMEOUT_MS, Visitor, leave_unpainted

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "races") as server:
        yield server


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_browser())
        yield chromium
        chromium.close()


@pytest.fixture
def arrive(browser, server):
    """Brings in one more visitor, on a device of their own."""
    visitors = []
    with ExitStack() as contexts:

        def arrive(device=DESKTOP, newcomer=False, painted=False):
            context = browser.new_context(
                base_url=server.address, reduced_motion="reduce", **device
            )
            contexts.enter_context(context).set_default_timeout(TIMEOUT_MS)
            visitors.append(Visitor(context.new_page(), newcomer))
            if not painted:
                leave_unpainted(visitors[-1].page)
            return visitors[-1]

        yield arrive
    for visitor in visitors:
        assert visitor.errors == []


@pytest.fixture
def visitor(arrive):
    return arrive(DESKTOP)


@pytest.fixture
def phone(arrive):
    return arrive(PHONE)


@pytest.fixture(params=["visitor", "phone"])
def anyone(request):
    return request.getfixturevalue(request.param)
