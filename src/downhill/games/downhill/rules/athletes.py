"""An athlete is a ride plus perks."""

from msgspec.structs import asdict

from downhill.games.downhill.rules.ruleset import Ruleset, Talents


def talents_of(rules: Ruleset, athlete_id: str) -> Talents:
    """The sum of what the athlete's ride and perks give."""
    athlete = rules.athletes[athlete_id]
    total = asdict(rules.rides[athlete.ride].talents)
    for perk in athlete.perks:
        for name, more in asdict(rules.perks[perk].talents).items():
            had = total[name]
            if isinstance(more, dict):
                total[name] = had | {key: had.get(key, 0) + n for key, n in more.items()}
            elif isinstance(more, tuple):
                total[name] = tuple(map(sum, zip(had, more, strict=True)))
            else:
                total[name] = (had or more) if isinstance(more, bool) else had + more
    return Talents(**total)
