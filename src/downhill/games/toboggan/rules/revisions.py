"""What each revision of Toboggan's rules does differently. See `docs/changing-rules.md`."""

from msgspec import Struct

from downhill.engine.revisions import Revisions


class Switches(Struct, frozen=True, kw_only=True):
    """Rule code reads these as `settings.switches`. Each default is how revision 1 plays."""


REVISIONS = Revisions({1: Switches()})
