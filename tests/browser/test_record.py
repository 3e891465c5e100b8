"""The record and the career, on a phone."""

from playwright.sync_api import expect

from tests.browser.visitor import serious_faults
from tests.server.results.racers import Racer, finish


def sign_in(visitor, racer):
    name, _, value = racer.headers["Cookie"].partition("=")
    visitor.page.context.add_cookies([{"name": name, "value": value, "url": racer.server.url}])


def test_a_career_win_is_announced_and_leads_to_the_next_race(server, phone):
    ann, page = Racer(server, "Ann"), phone.page
    sign_in(phone, ann)
    page.goto(f"/#/table/{finish(server, ann, 'level-1')}")
    line = phone.results.locator(".race-outcome")
    expect(line).to_contain_text("Alpine Sprint won with a star. 2 races to go.")
    expect(line).to_contain_text(f"Rating {round(ann.record()['rating']['points'])}?")
    for part in (line, phone.results.get_by_role("link", name="Download record")):
        expect(part).to_be_in_viewport(ratio=0.99)
    line.get_by_role("link", name="Career").click()
    expect(page.get_by_role("region", name="Up next")).to_contain_text("Glacier Pass")
    with page.expect_request("**/api/v1/tables") as opening:
        phone.button("Race").click()
    new = opening.value.post_data_json
    assert [(it["name"], it["bot"]) for it in new["players"]] == [("Ann", None), ("Pip", "level-1")]
    assert new["options"] == {"track": "glacier-pass"}


def test_a_record_shows_names_as_text_and_leads_to_the_worst_moment(server, phone):
    ann, bob, page = Racer(server, "Ann"), Racer(server, "<b>Bob</b>"), phone.page
    finish(server, ann, bob, game="toboggan")
    sign_in(phone, ann)
    page.goto("/#/record")
    expect(page.get_by_role("region", name="Head to head")).to_contain_text(bob.name)
    expect(page.get_by_role("region", name="History")).to_contain_text(f"against {bob.name}")
    worst = page.get_by_role("link", name="Worst").first
    what = worst.locator("small").inner_text()
    assert serious_faults(page) == []
    worst.click()
    expect(page.locator(".review li:has([aria-current=true])")).to_contain_text(what)
