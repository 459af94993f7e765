"""What a reader does and sees, in the tests of offline use."""

from playwright.sync_api import expect

CHECK_QUERY = "?rank=skilled&attribute=3&cm=12"


def live(exact):
    return f"rules-calculator[data-state=live] output[name=success][data-exact='{exact}']"


def expect_answer(page, exact):
    expect(page.locator(live(exact))).to_be_visible()


def expect_state(page, state):
    expect(page.locator("rules-offline")).to_have_attribute("data-state", state)


def choose(page, button):
    page.locator(".rw-offline__button").click()
    page.get_by_role("button", name=button, exact=True).click()


def search(page, words):
    page.locator(".rw-search-button").click()
    page.keyboard.type(words)
    expect(page.get_by_role("option").filter(has_text=words).first).to_be_visible()
    page.keyboard.press("Enter")
