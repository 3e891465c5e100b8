"""The coach's words at a wall, before and after the choice of a Save."""

import pytest
from playwright.sync_api import expect

from tests.server.seats import ANN, Seats, ok

SEED = 41
"""With it, these actions leave a rider who holds a Save one step from the wall."""
RUN_UP = [
    {"do": "dial", "gear": 2, "effort": "push", "amount": 3},
    {"do": "play"},
    *[{"do": "step", "way": "ahead"}] * 6,
]


@pytest.mark.parametrize(
    ("which", "remark", "falls"),
    [("has_text", "Saved!", 0), ("has_not_text", "You hit the wall", 1)],
)
def test_the_coach_waits_for_the_save(visitor, server, which, remark, falls):
    server.luck.seed = SEED
    page, table = visitor.page, Seats.local(server, ANN, options={"tutorial": True})
    for action in RUN_UP:
        ok(table.act(0, action))
    visitor.hold(table.id, table.secrets)
    page.goto(f"/#/table/{table.id}")
    visitor.settle()
    coach = page.get_by_role("region", name="Coach")

    ok(table.act(0, {"do": "step", "way": "right"}))
    expect(visitor.prompt).to_contain_text("Play your Save?")
    assert "You hit the wall" not in coach.text_content()
    expect(coach).to_contain_text("Wall ahead")

    page.locator(".answer", **{which: "Play Save"}).click()
    expect(coach).to_contain_text(remark)

    table.finish()
    page.goto(f"/#/replay/{table.id}?at={len(RUN_UP) + 2}")
    expect(page.locator("main")).to_have_attribute("data-state", "replay")
    expect(page.locator(".speeds .fall")).to_have_count(falls)
