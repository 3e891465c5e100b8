"""`downhill rules`."""


def keys_in(run):
    return [line.split()[0] for line in run.out.splitlines() if " = " in line]


def test_the_listing_describes_keys_and_leaves_out_unused_effects_unless_asked(downhill):
    listing, every_key = downhill("rules"), downhill("rules", "--json").json["values"]
    assert "Brakes overheat as soon as Heat goes above this." in listing.out
    assert {"steering.hairpin_loss", "perks.flow.talents.free_shifts"} <= set(keys_in(listing))
    assert "perks.flow.talents.recovery" not in keys_in(listing)
    assert f"left out: {len(every_key) - len(keys_in(listing))}. Add --all." in listing.out
    assert keys_in(downhill("rules", "--all")) == list(every_key)


def test_words_are_looked_for_in_keys_names_and_descriptions(downhill):
    assert keys_in(downhill("rules", "HEAT.per-brake")) == ["heat.per_brake"]
    assert keys_in(downhill("rules", "red die", "failure")) == ["heat.blowout_up_to"]
    assert keys_in(downhill("rules", "flow", "recovery")) == ["perks.flow.talents.recovery"]
    renamed = downhill("rules", "Zéphyr", "copies", "--set", "cards.tuck.name=Zéphyr")
    assert keys_in(renamed) == ["cards.tuck.count"]
    assert "No rule mentions 'zeppelin'" in downhill("rules", "zeppelin").out


def test_a_search_in_json_gives_values_and_descriptions(downhill):
    found = downhill("rules", "shortest attack", "--game", "road", "--json").json
    assert found["values"] == {"peloton.least_attack": 4}
    assert found["descriptions"]["peloton.least_attack"] == {
        "group": "The peloton",
        "title": "Shortest attack",
        "about": "The fewest squares that a rider must move to leave the peloton.",
        "may_be": "a whole number from 1 to 6",
    }


def test_changes_are_marked_even_if_they_are_0_or_a_removal(downhill):
    out = downhill("rules", "--set", "cards.tuck.velocity=0", "--set", "cards.roost=false").out
    assert "cards.tuck.velocity = 0 (changed)" in out
    assert "Removed: cards.roost." in out
    assert "dc is left to the track" in downhill("rules", "--game", "toboggan").out


def test_a_card_that_does_nothing_is_warned_of_with_its_place(downhill, tmp_path):
    (file := tmp_path / "mine.toml").write_text('cards.dud = { name = "Dud" }')
    run = downhill("rules", "dud", "--rules", str(file))
    assert run.err == f"Warning: {file}: cards.dud: Dud has no effect.\n"
    assert "cards.dud.count" in keys_in(run)


def test_saving_over_a_file_with_comments_keeps_a_copy_of_it(downhill, tmp_path):
    (file := tmp_path / "mine.toml").write_text(text := "heat.tolerance = 9  # Too kind?\n")
    again = "rules", "--rules", str(file), "--set", "heat.tolerance=8", "--save-rules", str(file)
    assert "the old file is now" in downhill(*again).err
    assert downhill(*again).err == ""
    assert [copy.read_text() for copy in tmp_path.glob("*.bak")] == [text]
    assert "heat.tolerance = 8" in file.read_text()


def test_a_switch_that_is_stored_as_a_number_takes_words(downhill):
    for word, number in (("true", 1), ("no", 0), ("1", 1)):
        run = downhill("rules", "--game", "toboggan", "--set", f"naturals={word}", "--json")
        assert run.json["changes"] == {"naturals": number}
