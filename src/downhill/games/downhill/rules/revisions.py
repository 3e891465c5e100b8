"""What each revision of Downhill's rules does differently. See `docs/changing-rules.md`."""

from msgspec import Struct

from downhill.engine.revisions import Revisions


class Switches(Struct, frozen=True, kw_only=True):
    """Rule code reads these as `rules.switches`. Each default is how revision 1 plays."""

    edition: int = 1
    """What players call it, and whose standard numbers go with it. No rule reads this."""
    leader_moves_first: bool = False
    """Moves go from the front of the field to the back, and not in the order of the cards."""
    free_lane_from_gate: bool = False
    terminal_holds_heading: bool = False
    """At Terminal, any bend in the lane is like a corner."""
    apex_cut_covers_shift: bool = False
    """A corner that counts as Green may also be entered by a lane shift."""
    ice_locks_on_entry: bool = False
    slides_make_contact: bool = False
    drafters_slip_past: bool = False
    """A drafter's slingshot passes rivals without contact."""
    draft_needs_straight: bool = False
    """No corner may lie between a drafter and their wheel."""
    cards_need_effect: bool = False
    three_control_dice_at_most: bool = False
    must_leave_first_sector: bool = False
    steps_are_final: bool = False
    """Undo stops at a move's first step, where others have a stake in it."""


REVISIONS = Revisions(
    {
        1: Switches(),
        2: Switches(
            edition=2,
            leader_moves_first=True,
            free_lane_from_gate=True,
            terminal_holds_heading=True,
            apex_cut_covers_shift=True,
            ice_locks_on_entry=True,
            slides_make_contact=True,
            drafters_slip_past=True,
            draft_needs_straight=True,
            cards_need_effect=True,
            three_control_dice_at_most=True,
            must_leave_first_sector=True,
            steps_are_final=True,
        ),
    }
)
