"""What a game adds so that programs can search it: from a view back to a whole state."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from downhill.engine.chance import Chance

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True, kw_only=True)
class Sampling(Generic[StateT, ViewT]):
    """Each function gets a view and never a state, so none can depend on a secret."""

    view_type: type[ViewT]
    seats: Callable[[ViewT], int]
    sample: Callable[[ViewT, Chance], StateT]
    """Returns a state that has this view, with all that the view hides drawn afresh."""
    to_json: Callable[[ViewT], bytes]
    """Returns the whole view, for a bot that plays from another machine."""
    from_json: Callable[[dict[str, Any]], ViewT]
    """Returns the view in that JSON, once decoded. It names data, and never code to run."""
