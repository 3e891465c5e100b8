"""The rulebooks' figures that the kit doesn't word: those in examples and in tables' prose.

Each `{field}` is a whole number from `figures`.
"""

from downhill.games.downhill.kit.book import wording
from downhill.games.downhill.rules.brakes import cooling, max_brake
from downhill.games.downhill.rules.drafting import draft_reach
from downhill.games.downhill.rules.hazards import hazard_need
from downhill.games.downhill.rules.ledger import projection, time_equivalent
from downhill.games.downhill.rules.steering import control_need
from downhill.games.downhill.rules.tokens import sight_range
from downhill.games.downhill.table.wording import PLAIN

_BOTH = """
| +{r.cards[lean].control} on your Control checks
| +{r.cards[tuck].velocity} Velocity. |
| +{r.cards[pump].velocity} Velocity, but
| +{r.cards[stunt].trick} on your tricks
Pedalling takes her to {ana_pedals}.
gear 2 works up to {r.gears[1].up_to}.
blue dice and needs a {ben_needs}.
You wipe out, and lose {r.hazards[roots].damage} Integrity
Mud fails on 1–{muddy}, and gears 1 and 2 pedal for {mud_drag} less
can't brake by more than {icy_brake}.
turned up only {snowy_sight} steps ahead
Roots and logs fail on 1–{wet_roots}, and brakes cool by {wet_cooling}.
Scree fails on 1–{loose_scree}. In a corner
Every trick needs {r.weathers[high-winds].trick_need} more
you can draft from {windy_reach} hexes back
Your move ends at Velocity {r.wall.saved_velocity},
− {r.tricks[backflip].seconds} = **{ana_time}**. Ben is 4
"""
_FIRST = """
− {r.tricks[whip].seconds} = **{ben_time}**. Ben is the
"""
_SECOND = """
Scree slows you by {r.hazards[scree].friction}, and on 1–{r.hazards[scree].fails_on} you
Mud slows you by {r.hazards[mud].friction}, and on a {r.hazards[mud].fails_on} you
and on 1–{r.hazards[ice].fails_on} you skid
Roots on 1–{r.hazards[roots].fails_on} and a log on 1–{r.hazards[log].fails_on} wipe
just ahead, take a slingshot of {r.cards[overtake].slingshot}.
take −{r.cards[roost].roost} on their Control checks
never fell: 110 + {ben_short} − {r.tricks[whip].seconds} = **{ben_time}**.
"""
SWITCHES = {
    "leader_moves_first": "The leader moves first",
    "draft_needs_straight": "no corner under either of you or between you",
    "free_lane_from_gate": "The start gate has three arrows",
    "terminal_holds_heading": "**Bends at Terminal.**",
    "ice_locks_on_entry": "The lock begins as you enter",
    "slides_make_contact": "Sliding into a fast rival is",
    "drafters_slip_past": "you slip past rivals",
    "cards_need_effect": "could do nothing this round can't be played",
    "three_control_dice_at_most": "No perk or upgrade takes you beyond the three dice",
    "apex_cut_covers_shift": "may be entered by a lane shift too",
    "must_leave_first_sector": "**left behind**",
}
"""The words that state each switch, but for those that are no rule of the cardboard game."""


def sentences(rules):
    """Every passage that holds a figure, in the words that the book should have."""
    own = (_BOTH + (_SECOND if rules.edition > 1 else _FIRST)).strip().splitlines()
    return [*wording(rules).passages, *(it.format(**figures(rules)) for it in own if it)]


def conditions(rules):
    """Words that belong in the book only under some numbers, and whether these are such."""
    known, each = figures(rules), rules.ledger
    return {
        **{words: getattr(rules.switches, switch) for switch, words in SWITCHES.items()},
        "for each trick you land": rules.adrenaline.per_trick > 0,
        "alone in last place": rules.adrenaline.for_last > 0,
        "**The chase.**": rules.draft.chase > 0,
        "each point of air, less": rules.ramp.dice_fewer > 0,
        "**Free air.**": rules.ramp.free_air,
        "**Under the flag.**": rules.ramp.under_the_flag > 0,
        "s for each hex left": rules.ledger.hex_short > 0,
        "**held up**": rules.contact.held_up > 0,
        "less Stamina than the other": rules.contact.for_tired > 0,
        "1 if you entered it at Medium": rules.ramp.launch_at < rules.steering.high,
        "A hairpin off Green": rules.steering.hairpin_loss > 0,
        "with four secret cards": rules.hand.size == 4 and rules.edition > 1,
        "six of each of the five kinds": rules.race.tokens_of_each == 6,
        "two or more 1s": rules.speed.gear_failure_ones == 2,
        "Ben is the Mountain King": known["ben_time"] < known["ana_time"],
        "Ana is the Mountain King": known["ana_time"] <= known["ben_time"],
        "Two hexes nearer, Ben would": rules.edition > 1
        and (known["ben_time"] - known["ana_time"]) // each.hex_short == 1,
        "With nothing to lose": rules.ramp.after_wipeout > 0,
        "s for each beyond": each.near_hexes > 0,
        "if you rode into them, and": rules.contact.for_mover > 0,
        "rolls two blue dice": rules.gears[2 if rules.edition > 1 else 1].control_dice == 2,
    }


def figures(rules):
    weather = rules.weathers
    extra_rounds, short = projection(rules, 4)
    whip, backflip = rules.tricks["whip"].seconds, rules.tricks["backflip"].seconds
    return {
        "r": rules,
        "muddy": hazard_need(rules, weather["loose-mud"], PLAIN, "mud") - 1,
        "mud_drag": -weather["loose-mud"].pedal[0],
        "icy_brake": max_brake(rules, weather["ice-patch"]),
        "snowy_sight": sight_range(rules, weather["heavy-snow"]),
        "wet_roots": hazard_need(rules, weather["pouring-rain"], PLAIN, "roots") - 1,
        "wet_cooling": cooling(rules, weather["pouring-rain"]),
        "loose_scree": hazard_need(rules, weather["loose-scree"], PLAIN, "scree") - 1,
        "windy_reach": draft_reach(rules, weather["high-winds"], PLAIN),
        "ana_pedals": (0 if rules.edition > 1 else 3) + rules.gears[1].pedal,
        "ana_time": time_equivalent(rules, 11, 1, backflip, clean_line=False),
        "ben_needs": control_need(rules, 8, (), shift=False),
        "ben_short": short,
        "ben_time": time_equivalent(rules, 11 + extra_rounds, 0, whip, clean_line=False) + short,
    }
