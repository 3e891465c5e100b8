"""The rulebooks' figures, from a ruleset."""

from msgspec.structs import astuple

from downhill.games.road.editions import STANDARDS
from downhill.games.road.rules.ruleset import KINDS, Ruleset
from downhill.plugin.kit_rulebook import Row, Wording, amended, spelt


def rulebook(markdown: str, rules: Ruleset) -> str:
    return amended(markdown, wording(STANDARDS.rules(rules.edition)), wording(rules))


def wording(rules: Ruleset) -> Wording:
    peloton, wheel = rules.peloton, rules.slipstream
    extra = f", and {rules.extra_energy} more" * bool(rules.extra_energy)
    tokens = "Agree on a number of tokens, from 0 to 6."
    if rules.weather_tokens != STANDARDS.rules(rules.edition).weather_tokens:
        tokens = f"The number of tokens is {rules.weather_tokens}."
    passages = [
        f"every rider starts with their sum{extra}.",
        f"| Sprinter | {_squares(rules.quality)}",
        f"| Downhiller | {_squares(rules.quality)}",
        f"a move of at least {peloton.least_attack},",
        f"It moves the die, {peloton.downhill} more if",
        f"A team has {peloton.pursuits} pursuit{'s' * (peloton.pursuits != 1)} a race",
        f"The peloton takes {spelt(peloton.pursuits_a_turn) if peloton.pursuits_a_turn else 0} a",
        f"with {_squares(peloton.front)} at the front and {peloton.back} at the back",
        f"worth {rules.feed.least} to {rules.feed.most} energy",
        f"Your next move has {_squares(wheel.bonus)}",
        f"follow: {wheel.too_long} or more, but {wheel.too_long_on_cobbles} or more from cobbles",
        f"and {wheel.too_long_downhill} or more from a downhill tile",
        f"| Heat | a move of {rules.heat_from} or more",
        tokens,
        *[f"for {rules.passing} more energy each"] * rules.switches.riders_pass,
    ]
    free: dict[str, Row] = {
        kind: (kind.capitalize(), *astuple(getattr(rules, kind))) for kind in KINDS
    }
    return Wording(
        passages, {"Free squares": free, "Paid squares": {"energy": ("Energy", *rules.paid)}}
    )


def _squares(more: int) -> str:
    return f"{more} more free square{'s' * (more != 1)}"
