"""Random files of house rules that add and remove content."""

from msgspec import inspect

from downhill.formats.tunables import open_tables, written

_EARLY_ONLY = ("velocity", "slingshot", "roost", "ahead.", "behind.")
_LINKED = ("name", "ride", "perks")


def _value(rng, kind):
    match kind:
        case inspect.IntType(ge=low, le=high):
            return rng.choice([low, high]) if rng.random() < 0.05 else _near_zero(rng, low, high)
        case inspect.BoolType():
            return rng.random() < 0.7
        case inspect.LiteralType(values=values):
            return rng.choice(values)
    return rng.sample(kind.item_type.values, rng.randint(1, 3))


def _near_zero(rng, low, high):
    return rng.randint(max(low, -3), min(high, 4))


def _fields(rng, key, table):
    free = [field for field in table.fields if field not in _LINKED]
    chosen = rng.sample(free, min(len(free), rng.randint(0, 6)))
    fields = {field: _value(rng, table.fields[field].kind) for field in chosen}
    if key == "cards":
        fields["count"] = rng.choice([0, 10, 30])
        if rng.random() < 0.4:
            fields["when"] = _value(rng, table.fields["when"].kind)
        if fields.get("when", "before-move") != "before-move":
            fields = {it: value for it, value in fields.items() if not it.startswith(_EARLY_ONLY)}
    if key == "hazards":
        fields["failure"] = _value(rng, table.fields["failure"].kind)
    return fields


def rules_file(rng, standard):
    """Return the text of a legal file, made from what `open_tables` says may be written."""
    lines, ids = [], {}
    for key, table in open_tables(standard).items():
        share = rng.choice([0, 0.3, 0.3, 1])
        gone = [id for id in table.ids if rng.random() < share]
        new = [
            f"new-{n}"
            for n in range(rng.randint(len(gone) == len(table.ids) >= table.least > 0, 3))
        ]
        ids[key] = [*(id for id in table.ids if id not in gone), *new]
        lines += [f"{key}.{id} = false" for id in gone]
        for id in new:
            fields = {"name": f"<{key}> & {{{id}}}", **_fields(rng, key, table)}
            lines += [f"{key}.{id}.{field} = {written(it)}" for field, it in fields.items()]
    for id in ids["athletes"]:
        perks = rng.sample(ids["perks"], min(len(ids["perks"]), rng.randint(0, 2)))
        lines += [f"athletes.{id}.perks = {written(perks)}"]
    gone = [f"fails_on.{id} " for id in standard.hazards if id not in ids["hazards"]]
    return "\n".join(line for line in lines if not any(it in line for it in gone))
