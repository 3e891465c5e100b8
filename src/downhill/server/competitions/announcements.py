"""Telling entrants, and the club's channels, that a round has opened or a competition has ended."""

from downhill.server.competitions import schedule
from downhill.server.competitions.competition import Competition
from downhill.server.competitions.standings import standings
from downhill.server.notifications.notifier import Notifier
from downhill.server.players.directory import Directory


def announce(old: Competition, new: Competition, players: Directory, notifier: Notifier) -> None:
    """Tell of whatever the change has opened or ended."""

    def tell(entrant: int, text: str, link: str) -> None:
        entry = new.entrants[entrant]
        if not entry.withdrawn and (player := players.owner(entry.key)):
            notifier.tell_player(player, new.name, text, link)

    number, known = len(new.rounds), {fixture.table for fixture in old.fixtures}
    is_new_round = number > len(old.rounds)
    if is_new_round:
        notifier.tell_club(new.name, f"Round {number} is open.", new.link)
    for at, fixture in enumerate(new.fixtures, start=1):
        if is_new_round or (fixture.awaited_table and fixture.table not in known):
            link = f"#/table/{fixture.table}" if fixture.table else new.link
            for starter in fixture.starters:
                tell(starter.entrant, f"Round {number} is open. You are at table {at}.", link)
    if schedule.phase(new) == "over" and schedule.phase(old) != "over":
        rows = standings(new)
        winners = [new.entrants[it.entrant].name for it in rows if it.rank == 1 and not it.out]
        news = f"Won by {_listed(winners)}." if 0 < len(winners) < 4 else "It is over."
        notifier.tell_club(new.name, news, new.link)
        for row in rows:
            tell(row.entrant, f"{news} Your place: {row.rank} of {len(rows)}.", new.link)


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
