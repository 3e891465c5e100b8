"""The tutorial is ridden alone, so the coach tells of rivals in words."""

from playwright.sync_api import expect


def test_each_early_dial_brings_a_lesson_on_rivals_with_its_rule(anyone):
    page = anyone.page
    page.goto("/")
    anyone.button("Learn to ride").click()
    lesson = page.get_by_role("region", name="Coach").locator(".rivalry")
    anyone.play_until("dial")
    expect(lesson).to_have_count(0)

    for subject in ("the wheel", "the slingshot", "contact"):
        anyone.play_until("move")
        expect(lesson).to_have_count(0)
        anyone.play_until("dial")
        expect(lesson).to_contain_text(f"With rivals: {subject}.")

    lesson.get_by_role("button", name="Rule").click()
    rulebook = page.get_by_role("dialog", name="Rulebook")
    expect(rulebook.get_by_role("heading", name="Contact", exact=True)).to_be_in_viewport()
