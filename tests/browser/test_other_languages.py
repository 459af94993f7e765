"""A game in another language has working addresses, inputs and formulas, and an interface in its own words."""

from playwright.sync_api import expect

from support import build, serving, write_project

NAMES = ["Épée fine", "C++", "C#", "🔥", "Проверка"]
GAME = """
format: 1
title: Игра
words: {Chance of success: Шанс успеха}
values: {größe: 2}
skills:
  剣術: {text: "[[Épée fine]] [[C++]] [[C#]] [[🔥]] [[Проверка]]"}
  C++: {perks: {Épée fine: Sharp.}}
  C#: Other.
  🔥: Hot.
calculators:
  Проверка:
    inputs:
      сила: {min: 0, max: 5}
      стойка: {choices: [Защита, Натиск]}
    roll: d6
    add: сила + (größe if стойка == "натиск" else 0)
    target: 7
"""


def test_names_in_any_script_work_as_pages_anchors_inputs_and_formula_names(tmp_path, page):
    project = write_project(tmp_path, {"rules_src/игра/game.yaml": GAME})
    with serving(build(project, tmp_path / "site")) as url:
        page.goto(f"{url}игра/skills/剣術/")
        links = {name: page.locator("article").get_by_role("link", name=name, exact=True).first for name in NAMES}
        addresses = {name: link.evaluate("link => link.href") for name, link in links.items()}
        for name, address in addresses.items():
            page.goto(address)
            expect(page.locator(":target" if "#" in address else "article h1")).to_contain_text(name)
        page.goto(f"{addresses['Проверка']}?сила=1")
        page.locator("select[name=стойка]").select_option("натиск")
        expect(page.locator("output[name=success]")).to_have_attribute("data-exact", "1/2")
        expect(page.locator("rules-calculator")).to_contain_text("Шанс успеха")
