"""A hint states as certain only what is."""

from downhill.games.downhill.coach.plans import plan
from downhill.games.downhill.coach.reasons import merits, name_of_line, shortfall
from downhill.games.downhill.rules.actions import Dial, Play
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.search import Search
from tests.games.downhill.rules.rig import AHEAD, Table, moving, rider


def plan_of(table, *opening):
    return plan(Search(Estimator(table.race, 0)), table.race, 0, opening)


def straight_on(steps, **layout):
    return plan_of(moving(rider(velocity=steps), rows=20, **layout), *[AHEAD] * steps)


def test_a_sure_line_has_one_velocity():
    line = straight_on(5)
    assert name_of_line(line) == "Gain 5, ending on Green (1H7)"
    assert merits(line) == "You gain 5 hexes, with no risk. That leaves you at Velocity 5."


def test_a_risky_line_says_that_its_velocity_needs_the_check_passed():
    assert merits(straight_on(5, tokens={"H4": "log"})).endswith(
        "with a 50% risk of a mishap. If it comes off, that leaves you at Velocity 5."
    )


def test_a_face_down_token_gives_a_range():
    line = straight_on(5, spots={"H7": "mud log"})
    assert name_of_line(line) == "Gain 5, ending on Green (1H7)"
    assert merits(line).endswith("leaves you at Velocity 2 to 5, depending on a face-down token.")


def test_a_face_down_token_that_may_shorten_the_move_makes_the_end_an_aim():
    line = straight_on(5, spots={"H4": "mud log"})
    assert name_of_line(line) == "Aim for Green (1H7)"
    assert merits(line).startswith("You aim to gain 5 hexes, with a 33% risk of a mishap.")
    assert shortfall(straight_on(3), line).startswith("Gains about 2 hexes less")


def test_a_draft_gives_every_velocity_that_the_rival_may_dial():
    table = Table(rider(velocity=6), rider("H4", velocity=8, gear=3), rows=20)
    draft, coast = plan_of(table, Dial(1, "draft")), plan_of(table, Dial(1, "coast"))
    assert merits(draft).startswith("If the draft gives Velocity 8 (of 3 to 12): you ")
    assert shortfall(draft, coast).startswith("If the draft gives Velocity 8 (of 3 to 12): ")
    assert merits(coast).startswith("You ")


def test_a_push_gives_the_chance_of_the_velocity_that_it_assumes():
    push = plan_of(Table(rider(velocity=5, gear=3), rows=20), Dial(3, "push", 1))
    assert merits(push).startswith("If the dice give Velocity 7 (67%): you ")


def test_a_choice_that_does_not_finish_says_so_when_the_best_does():
    table = Table(rider("H15", velocity=6, gear=2), rows=20)
    coast, brake = plan_of(table, Dial(2, "coast")), plan_of(table, Dial(2, "brake", 2))
    assert "cross the line" in merits(coast)
    assert shortfall(brake, coast) == "Stops short of the line."


def test_keeping_a_stunt_before_a_ramp_is_said_to_make_the_trick_harder():
    table = Table(rider(velocity=6, gear=2, hand="stunt"), rows=20, tokens={"H3": "ramp"})
    coast = Dial(2, "coast")
    kept, played = (plan_of(table, coast, Play(cards), AHEAD) for cards in [(), ("stunt",)])
    assert shortfall(kept, played) == "Makes the trick harder."


def test_a_dial_that_overheats_says_so():
    table = Table(rider(velocity=6, gear=2, heat=7), rows=20)
    coast, brake = plan_of(table, Dial(2, "coast")), plan_of(table, Dial(2, "brake", 1))
    assert shortfall(brake, coast) == "Overheats the brakes, with a 50% risk of a blowout."
