"""What a page is sent about a table. All of it is built from views."""

from downhill.core.title import Json
from downhill.server.table import Table


def introduction(table: Table) -> Json:
    match = table.match
    return {
        "id": table.id,
        "game": match.game.id,
        "players": match.players,
        "hints": table.allows_hints,
        "board": table.title.presenter.board(match.view(None)),
    }


def update(table: Table, seat: int | None, epoch: str, since: int) -> Json:
    """The frames that a page lacks, and the prompt for the seat that it is showing."""
    match = table.match
    first = since if epoch == table.epoch and since <= len(match.history) else 0
    return {
        "epoch": table.epoch,
        "first": first,
        "frames": [_frame(table, number) for number in range(first, len(match.history))],
        "people_to_play": [seat for seat in match.deciders if table.is_person(seat)],
        "bots_to_play": table.bots_to_play,
        "standings": match.standings,
        "seat": None if seat is None or not table.is_person(seat) else _seat(table, seat),
    }


def _seat(table: Table, seat: int) -> Json:
    return {
        "seat": seat,
        "decision": table.decision(seat),
        "can_undo": table.undo_point(seat) is not None,
        "prompt": table.title.presenter.prompt(table.match.view(seat)),
    }


def _frame(table: Table, number: int) -> Json:
    """The public scene after one action, and the events that led to it."""
    match, presenter = table.match, table.title.presenter
    state, events = match.history[number]
    view = match.game.view(state, None)
    names = [player.name for player in match.players]
    return {
        "seat": match.entries[number - 1].seat if number else None,
        "events": [{"what": event, "note": presenter.tell(event, view, names)} for event in events],
        "scene": presenter.scene(view),
    }
