"""What only the page is sent about a table. All of it is built from views."""

from downhill.core.title import Json
from downhill.server.position import Position


def introduction(id: str, position: Position) -> Json:
    match, title = position.play.match, position.title
    return {
        "id": id,
        "game": match.game.id,
        "players": match.players,
        "hints": position.allows_hints,
        "house_rules": title.analyst.notice(match.setup),
        "board": title.presenter.board(match.view(None)),
    }


def update(position: Position, seat: int | None, epoch: str, since: int) -> Json:
    """The frames that a page lacks, and the prompt for the seat that it is showing."""
    follows = epoch == position.sheet.epoch and since <= len(position.play) + 1
    return progress(position, since if follows else 0) | {
        "epoch": position.sheet.epoch,
        "deadline": position.deadline,
        "standings": position.play.match.standings,
        "seat": None if seat is None else _seat(position, seat),
    }


def progress(position: Position, first: int) -> dict[str, Json]:
    return {
        "first": first,
        "frames": _frames(position, first),
        "people_to_play": position.people_to_play,
        "bots_to_play": position.bots_to_play,
    }


def _seat(position: Position, seat: int) -> Json:
    match, presenter = position.play.match, position.title.presenter
    view, actions = match.view(seat), match.actions(seat)
    return {
        "seat": seat,
        "decision": position.decision(seat),
        "can_undo": position.undo_point(seat) is not None,
        "obvious": presenter.obvious(view, actions) if actions else None,
        "prompt": presenter.prompt(view),
    }


def _frames(position: Position, first: int) -> list[Json]:
    """The public scene after each action, and the events that led to it."""
    match, presenter = position.play.whole(first), position.title.presenter
    names = [player.name for player in match.players]
    frames = []
    for number, (state, events) in enumerate(match.history[first:], start=first):
        view = match.game.view(state, None)
        told = [{"what": event, "note": presenter.tell(event, view, names)} for event in events]
        seat = match.entries[number - 1].seat if number else None
        frames.append({"seat": seat, "events": told, "scene": presenter.scene(view)})
    return frames
