from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.compiled


def enter(page, text):
    page.get_by_label("Puzzle", exact=True).fill(text)
    page.keyboard.press("Control+Enter")


def test_solving(page, browser):
    enter(page, "TWO + TWO = FOUR")
    expect(page.locator("#verdict")).to_have_text("There are 7 solutions.")
    page.get_by_role("button", name="Further solutions").click()
    expect(page.locator("#others li")).to_have_count(6)
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Given").fill("W=4")
    page.keyboard.press("Enter")
    expect(page.locator("#key")).to_have_text("T=8 W=4 O=6 F=1 U=9 R=2")
    shared = browser.new_page()
    shared.goto(page.url)
    expect(shared.locator("#verdict")).to_have_text("This is the only solution.")
    shared.close()


def test_a_step_lights_its_column(page):
    page.get_by_text("Proof", exact=True).click()
    page.locator("#steps [data-focus]").nth(1).focus()
    expect(page.locator("#lit .lit")).to_have_text(["S", "M", "O"])


def test_text_stays_text(page):
    enter(page, "A + <img src=x onerror=alert(1)> = B")
    expect(page.get_by_role("alert")).to_contain_text("<img src=x")
    expect(page.locator("img")).to_have_count(0)


def test_playing(page):
    page.get_by_role("button", name="Play").click()
    enter(page, "TO + GO = OUT")
    expect(page.locator("#board input")).to_have_count(7)

    def put(letter, digit):
        page.get_by_label(f"{letter}, row").first.press(digit)

    put("O", "1")
    for box in page.get_by_label("O, row").all():
        expect(box).to_have_value("1")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_label("O, row 2")).to_be_focused()
    page.locator("nav").get_by_text("Solve").click()
    page.locator("nav").get_by_text("Play").click()
    put("T", "1")
    expect(page.locator("#state")).to_have_text("T and O cannot both be 1.")
    put("T", "3")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#advice")).to_contain_text("T is not 3")
    put("T", "Backspace")
    page.get_by_role("button", name="Nudge").click()
    expect(page.locator("#advice")).to_contain_text("Look at the ones.")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#advice")).to_contain_text("T = 2")
    for letter, digit in zip("TGU", "280"):
        put(letter, digit)
    expect(page.locator("#state")).to_have_text("Solved!")


def test_a_hint_knows_the_blanks_that_were_filled(page):
    page.get_by_role("button", name="Play").click()
    page.get_by_label("Examples").select_option("Long multiplication")
    page.get_by_label("Blank, row 1").press("9")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_label("Blank, row 1")).to_have_attribute("aria-invalid", "true")


def test_making_a_worksheet(page):
    page.get_by_role("button", name="Make", exact=True).click()
    page.get_by_label("Theme words").fill("saturn, uranus, jupiter, earth")
    page.get_by_role("button", name="Make puzzles").click()
    page.get_by_label("= jupiter").check()
    page.get_by_label("Title of the worksheet").fill("<Planets>")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download worksheet").click()
    sheet = Path(download.value.path()).read_text("utf-8")
    assert "&lt;Planets&gt;" in sheet
    assert sheet.count("<article") == 2


@pytest.mark.parametrize("view", ["Solve", "Play"])
def test_nothing_overflows_a_phone(page, view):
    page.set_viewport_size({"width": 360, "height": 700})
    page.locator("nav").get_by_text(view).click()
    page.get_by_label("Examples").select_option("Long division")
    expect(page.locator(f"#{view.lower()} .ca-puzzle").first).to_contain_text(")")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
