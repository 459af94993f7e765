"""Links that show their rule in place, by mouse, keyboard and finger."""

import pytest
from playwright.sync_api import expect

CHECKS = "steel-age/rules/checks/"
RULE = "Weapon skills never have it"


def open_checks(page, site):
    page.goto(site + CHECKS)
    return page.locator("a[data-preview]", has_text="Path Edge").first, page.locator("#rw-preview")


@pytest.fixture
def phone(new_page):
    return new_page(has_touch=True)


def test_hovering_shows_the_rule_until_the_mouse_leaves_it(site, new_page):
    page = new_page(viewport={"width": 1280, "height": 800})
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    link, preview = open_checks(page, site)
    assert not [url for url in requests if "/previews/" in url]
    link.hover()
    expect(preview).to_contain_text(RULE)
    expect(preview).to_be_in_viewport(ratio=1)
    preview.hover()
    page.wait_for_timeout(400)
    expect(preview).to_be_visible()
    page.mouse.move(1270, 400)
    expect(preview).to_be_hidden()
    link.click()
    expect(page).to_have_url(f"{site}steel-age/glossary/#path-edge")


def test_focus_shows_the_rule_and_escape_closes_it(site, page):
    link, preview = open_checks(page, site)
    page.keyboard.press("Tab")
    link.focus()
    expect(preview).to_contain_text(RULE)
    assert link.get_attribute("aria-describedby") == "rw-preview"
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site}steel-age/glossary/#path-edge")


def test_a_tap_shows_the_rule_and_a_tap_elsewhere_or_on_close_puts_it_away(site, phone):
    link, preview = open_checks(phone, site)
    for away in (phone.locator("h1"), preview.get_by_role("button", name="Close")):
        link.tap()
        expect(preview).to_contain_text(RULE)
        expect(preview).to_be_in_viewport(ratio=1)
        away.tap(position={"x": 10, "y": 10})
        expect(preview).to_be_hidden()
    assert phone.url == site + CHECKS


@pytest.mark.parametrize(
    ("second_tap", "arrives"),
    [
        ("article a[aria-describedby]", "glossary/#path-edge"),
        ("#rw-preview a.rw-button", "glossary/#path-edge"),
        (".rw-preview__body a", "rules/paths-and-perks/#checks-within-your-path"),
    ],
)
def test_a_second_tap_follows_a_link(site, phone, second_tap, arrives):
    link, _ = open_checks(phone, site)
    link.tap()
    phone.locator(second_tap).tap()
    expect(phone).to_have_url(f"{site}steel-age/{arrives}")


def test_a_tap_follows_the_link_when_its_preview_cannot_load(site, phone):
    phone.route("**/previews/**", lambda route: route.abort())
    link, _ = open_checks(phone, site)
    link.tap()
    expect(phone).to_have_url(f"{site}steel-age/glossary/#path-edge")


def test_an_entry_lists_what_refers_to_it(site, page):
    page.goto(f"{site}steel-age/glossary/#path-edge")
    page.locator("#path-edge").get_by_text("Referred to by").click()
    page.locator("#path-edge").get_by_role("link", name="Making a check").click()
    expect(page).to_have_url(f"{site}{CHECKS}#making-a-check")


def test_the_home_page_loads_python_only_when_the_reader_reaches_for_it(site, page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(site)
    calculator = page.locator("rules-calculator")
    calculator.scroll_into_view_if_needed()
    page.wait_for_timeout(500)
    assert workers == []
    calculator.locator("input[name=cm]").fill("12")
    expect(calculator).to_have_attribute("data-state", "live")
    expect(calculator.locator("output[name=success]")).to_have_attribute("data-exact", "1/12")  # 11 or 12, with +2
