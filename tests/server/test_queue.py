"""Whose job gets the next free worker."""

import asyncio
from time import perf_counter

from downhill.server.compute.queue import FairQueue, Ticket


def started(workers, tickets, *, finishing):
    """Return the tickets in the order that their jobs start. Jobs end only if `finishing`."""
    order = []

    async def job(queue, ticket, go):
        async with queue.turn(ticket):
            order.append(ticket)
            await go.wait()

    async def main():
        queue, go = FairQueue(workers), asyncio.Event()
        tasks = [asyncio.create_task(job(queue, ticket, go)) for ticket in tickets]
        for _ in range(5):
            await asyncio.sleep(0)
        if finishing:
            go.set()
            await asyncio.gather(*tasks)
        return order[:]

    return asyncio.run(main())


def test_long_jobs_never_hold_up_bots_and_neither_holds_up_a_preview():
    tickets = [Ticket(lane, n) for lane in ("long", "play", "quick") for n in range(9)]
    lanes = {n: [it.lane for it in started(n, tickets, finishing=False)] for n in (2, 3, 4)}
    assert lanes == {
        2: ["long", "play"],
        3: ["long", "play", "quick"],
        4: ["long", "long", "play", "quick"],
    }


def test_clients_take_turns_however_many_tables_one_has():
    greedy, modest = [Ticket("long", "Ann", str(n)) for n in range(9)], Ticket("long", "Bob")
    order = started(2, [*greedy, modest, modest], finishing=True)
    assert [it.client for it in order[:5]] == ["Ann", "Ann", "Bob", "Ann", "Bob"]


def test_one_clients_tables_take_turns():
    tickets = [Ticket("long", "router", table) for table in "aaaabc"]
    assert "".join(it.table for it in started(2, tickets, finishing=True)) == "aabcaa"


def test_bots_go_by_when_their_turn_began_and_give_way_to_a_hint_until_they_are_overdue():
    now = perf_counter()
    dues = {"first": None, "new": now + 900, "old": now + 800, "hint": None, "overdue": now - 1}
    tickets = [Ticket("long", "router", table, due) for table, due in dues.items()]
    order = [it.table for it in started(2, tickets, finishing=True)]
    assert order == ["first", "overdue", "hint", "old", "new"]


def test_busy_bots_dont_starve_a_review():
    review = Ticket("long", "Bob")
    assert started(2, [*[Ticket("play", "Ann")] * 20, review], finishing=True).index(review) <= 3


def test_a_job_that_is_cancelled_gives_up_its_place():
    async def main():
        queue, ticket = FairQueue(2), Ticket("long", "Ann")

        async def job():
            async with queue.turn(ticket):
                return "done"

        async with queue.turn(ticket):
            waiting, called, last = (asyncio.create_task(job()) for _ in range(3))
            await asyncio.sleep(0)
            waiting.cancel()
            await asyncio.wait([waiting])
        called.cancel()
        return await last

    assert asyncio.run(main()) == "done"
