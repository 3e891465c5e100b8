"""The reference's second page: rivals, cards, tricks and the finish."""

from collections.abc import Iterator

from downhill.games.downhill.kit.content import deck, prices_text
from downhill.games.downhill.kit.ledger import projection_text
from downhill.games.downhill.rules.jumps import air_at, launches, trick_need, trick_prize
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.table.wording import CALM, PLAIN, card_text, hex_count
from downhill.plugin.kit import Block, Heading, Paragraph, TextTable
from downhill.plugin.kit_layout import bullets, led


def _slingshot(rules: Ruleset) -> Iterator[Block]:
    draft, slips = rules.draft, rules.switches.drafters_slip_past
    cards = [card for card in deck(rules) if card.slingshot]
    straight = "neither of you is in a corner"
    if rules.switches.draft_needs_straight:
        straight = "no corner is under you, them or between"
    wheel = (
        f"dial it when the next rider in your lane is up to {hex_count(draft.reach)} ahead at "
        f"Velocity {draft.velocity}+, and {straight}. Take their speed after "
        f"the dials and a slingshot of {draft.slingshot}. All round, you pay no Stamina."
    ) + " You slip past rivals with no contact." * slips
    chase = (
        "once you have wiped out, begin every round with a slingshot of as many hexes as you are "
        f"behind the leader, up to {draft.chase}."
    )
    if less := rules.ramp.after_wipeout:
        chase += f" Your tricks need {less} less."
    yield Heading("The slingshot")
    yield Paragraph(
        "Its number is how many more hexes you may ride this round, if you like."
        + " A drift or a skid ends it."
        + " Of several, only the longest counts." * bool(draft.chase or cards)
    )
    yield bullets(
        led("Draft:", wheel),
        led("The chase:", chase) if draft.chase else "",
        *(led(f"{card.name}:", f"this card gives {card.slingshot}.") for card in cards),
    )


def _contact(rules: Ruleset) -> Iterator[Block]:
    contact = rules.contact
    enter = "step, landing or slide" if rules.switches.slides_make_contact else "step or landing"
    held_up = f" If you rode into them, lose {hex_count(contact.held_up)} of this move."
    mover = f" You need {contact.for_mover} more if you rode into them." * bool(contact.for_mover)
    tired = f" With less Stamina than the other, you need {contact.for_tired} more."
    roll = f"your Control dice, and wipe out unless the best is {contact.need}+."
    yield Heading("Contact")
    yield Paragraph(
        f"When a {enter} puts you in a rival's hex, both at Velocity {contact.velocity}+, each of "
        "you must choose, the mover first. A pair does so once a round."
    )
    yield bullets(
        led("Pay", f"{contact.stamina} Stamina.{held_up * bool(contact.held_up)}"),
        led("Or roll", roll + mover + tired * bool(contact.for_tired)),
    )


def _cards(rules: Ruleset) -> Iterator[Block]:
    rows = [[it.name, card_text(rules, card)] for card, it in rules.cards.items() if it.count]
    idle = " One that could do nothing this round can't be played, only discarded."
    idle *= rules.switches.cards_need_effect
    yield Heading("Cards")
    yield Paragraph(f"Each says when it is played.{idle}{prices_text(rules)}")
    yield TextTable([["Card", "Effect"], *rows])


def _ramps(rules: Ruleset) -> Iterator[Block]:
    at = rules.steering
    ramp = rules.ramp
    bands = (at.high - 1, "Medium"), (at.terminal - 1, "High"), (rules.speed.top, "Terminal")
    airs = [f"{air_at(rules, top)} at {name}" for top, name in bands if launches(rules, top)]
    fewer = f" less {ramp.dice_fewer} (at least one)" * bool(ramp.dice_fewer)
    free = ", but the air is free if you land a trick" * ramp.free_air
    flag = f" Once a rider is over the line, tricks need {ramp.under_the_flag} more."
    yield Heading("Ramps and tricks")
    yield Paragraph(
        f"Take off at Velocity {ramp.launch_at}+, and gain {ramp.boost}. "
        f"Air is {', '.join(airs) or 'out of reach'}: fly over that many hexes, and land on the "
        f"next. They count toward your move{free}. For a trick, roll as many purple dice as your "
        f"air{fewer}, up to {ramp.most_dice}, and use the best. A miss is a catastrophic wipeout."
        + flag
        * (ramp.under_the_flag > 0 and not rules.race.ride_out)
    )
    rows = [["Trick", "Needs", "Seconds saved", "Velocity gained"]]
    for name, it in rules.tricks.items():
        need = trick_need(rules, CALM, PLAIN, name, ())
        rows.append([it.name, *map(str, (need, trick_prize(rules, PLAIN, name), it.boost))])
    yield TextTable(rows)


def _adrenaline(rules: Ruleset) -> Iterator[Block]:
    gains = rules.adrenaline
    sources = (
        (gains.per_check, f"once a round, for passing a check at Velocity {gains.check_at}+"),
        (gains.per_trick, "for landing a trick"),
        (gains.for_last, "as a round begins, if you are alone in last place"),
    )
    yield Heading("Adrenaline")
    yield bullets(
        *(led(f"+{amount}", f"{source}.") for amount, source in sources if amount),
        led(f"Spend {gains.reroll}", "to roll a failed check or trick again, once."),
    )


def _weather(rules: Ruleset) -> Iterator[Block]:
    yield Heading("Weather")
    yield Paragraph(
        "After a round in which the leader reaches a new sector, roll a red die. On "
        f"{rules.race.weather_shifts_on}+, roll the weather again. The gauge says what it does."
    )


def _finish(rules: Ruleset) -> Iterator[Block]:
    each = rules.ledger
    last = "The first rider over the line makes that round the last. " * (not rules.race.ride_out)
    time = (
        f"{each.round} s a round, + {each.wipeout} s a wipeout, − tricks, − {each.clean_line} s "
        "for a clean line: all the way down with no wipeout and no Integrity lost."
    )
    yield Heading("The finish")
    yield Paragraph(f"{last}The lowest time wins, and a tie goes to whoever was ahead.")
    yield bullets(led("Time:", time), projection_text(rules))


CHAPTERS = _slingshot, _contact, _cards, _ramps, _adrenaline, _weather, _finish
