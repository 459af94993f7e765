"""Every kind of page: WCAG 2.2 AA as axe judges it, a narrow phone, and no JavaScript."""

import pytest
from playwright.sync_api import expect

from support import REPOSITORY, bundled

NARROW = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
PAGES = [
    "",
    "dice/",
    "manual/macros/",
    "steel-age/",
    "steel-age/rules/checks/",
    "steel-age/skills/",
    "steel-age/skills/acrobatics-movement/",
    "steel-age/balance/",
    "bleak-forest/perks/",
    "bleak-forest/skills/wiles/",
    "bleak-forest/tables/",
    "bleak-forest/screen/",
    "kuyama/calculators/check/",
    "kuyama/rulings/",
    "learn-by-use/glossary/",
    "learn-by-use/book/",
]
RUN_AXE = """async () => {
  document.getAnimations().forEach((animation) => animation.finish());
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((n) => `${id}: ${n.html} ${n.failureSummary}`));
}"""


def violations(page):
    page.add_script_tag(path=REPOSITORY / "node_modules/axe-core/axe.min.js")
    return page.evaluate(RUN_AXE)


@pytest.mark.parametrize(("scheme", "viewport"), [("light", NARROW), ("dark", DESKTOP)])
def test_axe_finds_nothing_on_any_kind_of_page(site, new_page, scheme, viewport):
    page = new_page(color_scheme=scheme, viewport=viewport)
    found = {}
    for path in PAGES:
        page.goto(site + path)
        found[path] = violations(page)
    assert {path: problems for path, problems in found.items() if problems} == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_an_open_preview(site, new_page, scheme):
    page = new_page(color_scheme=scheme, has_touch=True)
    page.goto(f"{site}bleak-forest/glossary/")
    page.locator("#bam").get_by_role("link", name="Difficulties").first.tap()
    expect(page.locator("#rw-preview table")).to_be_visible()
    assert violations(page) == []


def test_no_kind_of_page_scrolls_sideways_on_a_narrow_phone(site, new_page):
    page = new_page(viewport=NARROW, java_script_enabled=False)
    too_wide = []
    for path in PAGES:
        page.goto(site + path)
        if page.evaluate("document.documentElement.scrollWidth") > NARROW["width"]:
            too_wide.append(page.url)
    assert too_wide == []


def test_the_rules_can_be_read_without_javascript(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site}steel-age/")
    page.locator(".rw-bar").get_by_role("link", name="Perks").click()
    perks = [perk for skill in bundled("steel-age").skills for path in skill.paths for perk in path.perks]
    expect(page.locator("tbody tr:visible")).to_have_count(len(perks))
    expect(page.get_by_label("Filter by words")).to_be_hidden()
    page.get_by_role("link", name="Ghost Step").click()
    expect(page.locator("#ghost-step")).to_be_in_viewport()
    expect(page.locator("output[name=success]").first).to_contain_text("%")


def test_a_phone_reaches_a_skills_odds_in_one_tap_and_keeps_the_answer_in_view(site, new_page):
    page = new_page(viewport=NARROW)
    page.goto(f"{site}steel-age/skills/stealth/")
    page.locator(".rw-bar").get_by_role("link", name="Odds").click()
    calculator = page.locator("rules-calculator").first
    answer = calculator.locator("output[name=success]")
    expect(answer).to_be_in_viewport()
    calculator.locator("form").evaluate("form => scrollBy(0, form.getBoundingClientRect().bottom - 400)")
    expect(answer).to_be_in_viewport(ratio=1)
    assert calculator.locator("[role=status] output[name=success]").count() == 1


def test_controls_suit_a_thumb(site, new_page):
    page = new_page(viewport=NARROW)
    for path in ("kuyama/calculators/check/", "steel-age/perks/"):
        page.goto(site + path)
        controls = page.locator("article :is(form :is(select, input, button), .rw-bar > *):visible").all()
        boxes = [control.bounding_box() for control in controls]
        assert len(boxes) > 8
        assert min(box["height"] for box in boxes) >= 44
        assert min(box["width"] for box in boxes) >= 40
