import re
import shutil
import subprocess

import pytest
from command import COMMAND
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def address():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
        server.terminate()


@pytest.fixture(scope="session")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "the tests of the page need chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def page(browser, address):
    """Fails the test on a script error, or a request to anywhere else."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
    page.goto(address)
    yield page
    page.close()
    assert not faults
