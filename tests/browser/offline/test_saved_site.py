"""The installable web app: one visit keeps everything."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from rulewright.offline import installable
from support import REPOSITORY
from support.hosting import rulewright_serving
from support.reader import (
    CHECK_QUERY,
    choose,
    expect_answer,
    expect_preview,
    expect_state,
    live,
    make_character,
    search,
)
from support.tiny_site import tiny_project

AXE = REPOSITORY / "node_modules" / "axe-core" / "axe.min.js"
DATA_SAVER = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def test_one_visit_keeps_every_page_the_search_previews_python_and_characters(launch, host, site_dir):
    host.sites["/club/"] = site_dir
    site = f"{host.url}/club/"
    page = launch()
    page.goto(site)
    expect(page.locator(".rw-offline__button")).to_contain_text("Ready offline")
    expect(page.locator(".rw-offline__button")).to_contain_text("MB")
    host.stop()

    page = launch()
    page.goto(f"{site}kuyama")
    expect(page).to_have_url(f"{site}kuyama/")
    expect_state(page, "ready")
    page.goto(f"{site}steel-age/calculators/check/{CHECK_QUERY}")
    expect_answer(page, "5/18")
    search(page, "Second Chance")
    expect(page.locator("#second-chance")).to_be_visible()
    expect_preview(page, f"{site}steel-age/rules/checks/")
    make_character(page, f"{site}steel-age/characters/", "healing")
    page.goto(f"{site}steel-age/skills/healing/")
    expect(page.locator("rules-chosen [data-reason]")).to_have_text("Trained")


def test_firefox_keeps_the_site_too(firefox, host, site_dir):
    host.sites["/club/"] = site_dir
    firefox.open(f"{host.url}/club/")
    firefox.find("rules-offline[data-state=ready]")
    host.stop()

    firefox.restart()
    firefox.open(f"{host.url}/club/steel-age/calculators/check/{CHECK_QUERY}")
    firefox.find(live("5/18"))
    firefox.search("Second Chance")
    firefox.find("#second-chance")


def test_the_browser_can_install_it_from_any_page(launch, host):
    page = launch()
    page.goto(f"{host.url}/club/tiny/skills/climbing/")
    expect_state(page, "ready")
    browser = page.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["id"] == manifest["manifest"]["scope"] == f"{host.url}/club/"
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_progress_is_shown_and_a_stopped_download_carries_on(launch, host):
    page = launch()
    with host.holding(lambda path: path.endswith("/climbing/index.html")):
        page.goto(f"{host.url}/club/")
        expect(page.locator(".rw-offline__button")).to_contain_text(re.compile(r"Saving (9\d|100)% of \d+ MB"))
    expect_state(page, "failed")
    host.sent.clear()
    host.broken = lambda path: False
    choose(page, "Try again")
    expect_state(page, "ready")
    assert [path for path in host.sent if "/python/" in path] == []


def test_the_download_waits_for_the_first_live_answer(launch, host):
    page = launch()
    page.clock.install()
    may_send = threading.Event()
    host.broken = lambda path: path.endswith(".wasm") and not may_send.wait()
    page.goto(f"{host.url}/club/tiny/calculators/check/")
    expect_state(page, "saving")
    page.clock.run_for(5000)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    may_send.set()
    expect_answer(page, "1/2")
    expect_state(page, "ready")
    assert len([path for path in host.sent if path.endswith(".wasm")]) == 1


def test_the_download_still_waits_when_python_has_started_but_not_answered(launch, host):
    page = launch()
    page.clock.install()
    page.add_init_script("""Worker = class extends Worker {
        constructor(...options) {
            super(...options);
            this.addEventListener("message", ({ data }) => { window.hasStarted ||= "answer" in data; });
        }
        postMessage(message) {
            if (typeof message !== "string") super.postMessage(message);
        }
    }""")
    page.goto(f"{host.url}/club/tiny/calculators/check/")
    page.wait_for_function("window.hasStarted")
    expect_state(page, "saving")
    page.clock.run_for(2000)
    page.wait_for_timeout(300)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


@pytest.mark.parametrize("reason", ["a very large site", "data saver"])
def test_a_costly_download_asks_first(launch, host, editions, tmp_path, monkeypatch, reason):
    page = launch()
    if reason == "data saver":
        page.add_init_script(DATA_SAVER)
    else:
        host.sites["/club/"] = shutil.copytree(editions["first"], tmp_path / "large")
        monkeypatch.setattr(installable, "ASK_ABOVE_BYTES", 1_000_000)
        installable.make_installable(tmp_path / "large", "Large", serving=False)
    page.clock.install()
    page.goto(f"{host.url}/club/")
    expect_state(page, "asking")
    page.clock.run_for(60_000)
    page.locator(".rw-offline__button").click()
    expect(page.get_by_role("dialog", name="Offline use")).to_contain_text("MB")
    assert [path for path in host.sent if "/python/" in path or "worker" in path] == []
    page.get_by_role("button", name="Save now").click()
    expect_state(page, "ready")


def test_a_removed_copy_stays_removed_and_a_lost_one_comes_back(launch, host):
    page = launch()
    page.goto(f"{host.url}/club/")
    expect_state(page, "ready")
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    host.sent.clear()
    page.reload()
    expect_state(page, "ready")
    assert "/club/tiny/skills/climbing/index.html" in host.sent

    choose(page, "Remove the saved copy")
    expect_state(page, "asking")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_sites_on_one_origin_keep_apart_even_one_inside_the_other(launch, host, editions):
    host.sites["/club/juniors/"] = editions["second"]
    page = launch()
    for site in ("club", "club/juniors"):
        page.goto(f"{host.url}/{site}/")
        expect_state(page, "ready")
    host.stop()
    for site, answer in (("club", "1/2"), ("club/juniors", "2/3")):
        page.goto(f"{host.url}/{site}/tiny/calculators/check/")
        expect_answer(page, answer)
    page.goto(f"{host.url}/club/café notes/")
    expect(page.locator("h1")).to_contain_text("Café notes")


def test_an_authors_server_is_never_hidden_by_a_saved_copy(launch, host, editions, tmp_path):
    host.sites = {"/": editions["first"]}
    page = launch()
    page.goto(host.url)
    expect_state(page, "ready")
    host.stop()

    project = tiny_project(tmp_path / "project", "second")
    with rulewright_serving(project, port=host.port):
        page.goto(f"{host.url}/tiny/calculators/check/")
        assert page.locator("output[name=success]").get_attribute("data-exact") == "2/3"
        expect_answer(page, "2/3")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert page.evaluate("caches.keys()") == []
        expect(page.locator("rules-offline")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_case_of_the_control_is_accessible_and_fits_a_small_phone(new_page, site, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 640}, is_mobile=True)
    page.goto(f"{site}steel-age/")
    page.locator(".rw-offline__button").click()
    page.add_script_tag(path=AXE)
    cases = page.locator("rules-offline template").evaluate_all("all => all.map(case_ => case_.dataset.case)")
    assert len(cases) > 5
    for state in (case.split()[0] for case in cases):
        page.locator("rules-offline").evaluate("(control, state) => control.show({state, bytes: 234e6})", state)
        assert page.evaluate("axe.run('.md-header').then(result => result.violations)") == [], state
        assert page.evaluate("document.documentElement.scrollWidth") == 320, state


@pytest.mark.parametrize("width", [360, 390])
def test_the_controls_label_keeps_to_one_line_beside_the_sites_whole_name(new_page, site, width):
    page = new_page(viewport={"width": width, "height": 740}, is_mobile=True)
    page.goto(f"{site}steel-age/")
    control, name = page.locator("rules-offline"), page.locator(".md-header__topic .md-ellipsis").first
    control.locator("button").first.click()
    for case in control.locator("template").evaluate_all("all => all.map(case_ => case_.dataset.case.split(' ')[0])"):
        control.evaluate("(control, state) => control.show({state, bytes: 23e6, done: 23e6})", case)
        label = control.locator("[data-label]").evaluate("""(button) => {
            const small = button.querySelector("small"), words = document.createRange();
            words.setStart(small.parentNode, 0);
            words.setEndBefore(small);
            return words.getBoundingClientRect().height;
        }""")
        assert label < 20, case
        # Only a bundle has separate storage, and phones do not open bundles.
        assert case == "separate-storage" or name.evaluate("name => name.scrollWidth <= name.clientWidth"), case
