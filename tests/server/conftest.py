import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

TIMEOUT_MS = 120_000
VIEWPORTS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 375, "height": 667}}


@pytest.fixture(scope="module")
def client():
    test_client_class = pytest.importorskip("fastapi.testclient").TestClient
    return test_client_class(pytest.importorskip("realizer.server").create_app())


@pytest.fixture(scope="session")
def start_server():
    """A context manager that runs `realizer serve` with options, and yields its base URL."""

    @contextmanager
    def run_serve_command(*options):
        pytest.importorskip("uvicorn")
        arguments = [sys.executable, "-m", "realizer", "serve", "--port=0", *options]
        server = subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True)
        try:
            yield server.stdout.readline().split()[2].removesuffix("/")
        finally:
            server.terminate()
            server.communicate()

    return run_serve_command


@pytest.fixture(scope="session")
def own_manifest(tmp_path_factory):
    """The manifest of the grammar `own` of `server_url`. A test that changes it restores it."""
    path = tmp_path_factory.mktemp("grammars") / "own" / "grammar.yaml"
    path.parent.mkdir()
    path.write_text("extends: tutorial\n")
    return path


@pytest.fixture(scope="session")
def server_url(start_server, own_manifest):
    with start_server("-g", "en", "-g", str(own_manifest.parent)) as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (path := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium")
    playwright.expect.set_options(timeout=TIMEOUT_MS)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture(scope="module", params=VIEWPORTS)
def shared_page(request, browser):
    context = browser.new_context(viewport=VIEWPORTS[request.param])
    context.set_default_timeout(TIMEOUT_MS)
    yield context.new_page()
    context.close()


@pytest.fixture
def page(shared_page, server_url):
    """A page that must not have script errors, contact other sites, or be wider than the window."""
    errors, urls = [], []
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "request": lambda request: urls.append(request.url),
    }
    for event, listener in listeners.items():
        shared_page.on(event, listener)
    shared_page.goto("about:blank")
    yield shared_page
    for event, listener in listeners.items():
        shared_page.remove_listener(event, listener)
    assert errors == []
    assert [url for url in urls if not url.startswith(server_url)] == []
    assert shared_page.evaluate("document.documentElement.scrollWidth <= innerWidth")
