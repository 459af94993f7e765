"""Fixtures that any test may use."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def pytest_addoption(parser):
    parser.addoption("--engine", default="mkdocs", help="What builds the site that the browser tests use.")


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, or else Playwright's own. A process can start Playwright only once at a time."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield chromium
        chromium.close()
