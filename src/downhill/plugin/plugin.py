"""A game as the rest of the program sees it: rules, a presenter, and any optional parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from downhill.engine.bots import Bot, RandomBot
from downhill.engine.chance import Chance
from downhill.engine.editions import choose_edition, edition_name, edition_of
from downhill.engine.errors import DownhillError, SetupError
from downhill.engine.game import ActionT, Event, Game, SetupT, ViewT
from downhill.formats.descriptions import Descriptions, read_descriptions
from downhill.formats.files import read_options
from downhill.formats.house_rules import Notice
from downhill.formats.standards import Standards
from downhill.plugin.analyst import Analyst
from downhill.plugin.builder import Builder
from downhill.plugin.coach import Coach
from downhill.plugin.encoder import Encoder
from downhill.plugin.kit import Kit
from downhill.plugin.leaderboard import Leaderboards
from downhill.plugin.presenter import Presenter
from downhill.plugin.previews import Previews
from downhill.plugin.results import Results
from downhill.plugin.setups import Options, Request, Setups
from downhill.plugin.tracks import Tracks, TrackT

PartT = TypeVar("PartT")

Tool = Callable[[bytes, str], object]
"""Takes what a page sent, and its name if it is a file. The name is only a label."""


class BotKind(NamedTuple):
    make: Callable[[], Bot]
    about: str
    check: Callable[[Any, bool], None] | None = None
    """Raises `SetupError`, quickly, if the bot can't play well from a seat's first view. The flag
    says whether its decisions are timed, as at a table."""
    offered: bool = True
    """Whether a lobby lists it. One that isn't listed can still be seated by name."""


@dataclass(frozen=True, kw_only=True)
class Odds(Generic[ViewT, ActionT]):
    view_type: type[ViewT]
    """It must have a `seat`, which is None for a spectator."""
    foresee: Callable[[ViewT, ActionT, Chance], Sequence[Event]]
    """Returns what the action itself brings, by the code that `apply` runs, from a view alone."""
    gist: Callable[[Event], Event | None] = lambda event: event
    """Returns the event as odds report it, without the faces of dice. None leaves it out."""


@dataclass(frozen=True, kw_only=True)
class Tuning(Generic[SetupT]):
    standards: Standards[Any]
    """For each edition, a struct of every number that house rules may change, annotated with its
    range. With several editions, that struct has an `edition`, and so have the lobby's options."""
    notice: Callable[[SetupT], Notice | None]
    """Returns the house rules that a game is played by, if any."""
    descriptions: Traversable | None = None
    """A TOML file that says what each key means, and puts the keys in groups."""
    previews: Callable[[Any], Previews] = lambda rules: Previews()
    """Returns how the entries of a ruleset's tables look, for the rules editor."""
    warnings: Callable[[Any], Mapping[str, str]] = lambda rules: {}
    """Returns what is allowed in a ruleset but is probably a slip, by its entry's key."""


@dataclass(frozen=True, kw_only=True)
class Plugin(Generic[SetupT, ActionT, ViewT, TrackT]):
    """`docs/adding-a-game.md` says what each optional part brings."""

    name: str
    game: Game[SetupT, Any, ActionT, ViewT]
    presenter: Presenter[ViewT, ActionT]

    about: str = ""
    """A sentence or two for the plain front page."""
    bots: Mapping[str, BotKind] = field(
        default_factory=lambda: {"random": BotKind(RandomBot, "Does anything legal.")}
    )
    """The first is cheap, and stands in for the others. The builder's Test races `pro`."""
    rulebook: Traversable | None = None
    """A Markdown file, for the newest edition."""
    older_rulebooks: Mapping[int, Traversable] = field(default_factory=dict)
    """By edition."""
    setups: Setups[SetupT] | None = None
    """Without it, a set-up is read straight from a lobby's options, with `seats` added."""
    tracks: Tracks[TrackT] | None = None
    tuning: Tuning[SetupT] | None = None
    odds: Odds[ViewT, ActionT] | None = None
    coach: Coach[ViewT] | None = None
    analyst: Analyst[SetupT, TrackT] | None = None
    builder: Builder[TrackT] | None = None
    kit: Callable[[SetupT], Kit] | None = None
    """Returns a game's track and rules, to print."""
    encoder: Encoder[ViewT] | None = None
    leaderboards: Leaderboards[SetupT] | None = None
    results: Results = field(default_factory=Results)
    tools: Mapping[str, Tool] = field(default_factory=dict)
    """What the game's page may ask for away from any table, such as checking a file."""
    fixed_parts: Callable[[ViewT], Sequence[object]] = lambda view: ()
    """Returns the large parts of a view that never change, which an external bot is sent once."""

    def need(self, part: PartT | None, feature: str) -> PartT:
        """Return an optional part, or raise an error that says that this game lacks the feature."""
        if part is None:
            raise DownhillError(f"{self.name} has no {feature}.")
        return part

    @property
    def editions(self) -> Sequence[int]:
        """The numbers of the game's editions, oldest first."""
        return sorted(self.tuning.standards) if self.tuning else [1]

    def edition(self, asked: object = None) -> int:
        """Return the edition that was asked for, or for None the newest, or raise `SetupError`."""
        return choose_edition(asked, self.editions)

    def edition_of(self, setup: SetupT) -> int:
        return edition_of(getattr(setup, self.game.ruleset_field, None))

    def with_edition(self, words: str, edition: int) -> str:
        """Return the words, followed by the edition's name unless it is the newest."""
        return words if edition == self.edition() else f"{words}, {edition_name(edition)}"

    def seat_counts(self, options: Options) -> range:
        """Return how many may play with a lobby's options."""
        if self.setups and self.setups.seat_counts:
            return self.setups.seat_counts(self._own(options))
        return self.game.seat_counts

    def setup_from_lobby(
        self, seats: int, options: Options, rng: Random, picks: Sequence[object] = ()
    ) -> SetupT:
        options = self._own(options)
        if self.setups:
            return self.setups.from_lobby(seats, options, rng, picks)
        if seats not in (counts := self.game.seat_counts):
            raise SetupError(f"{self.name} takes {counts[0]} to {counts[-1]} seats, not {seats}.")
        if any(pick is not None for pick in picks):
            raise SetupError(f"{self.name} has nothing for a seat to pick.")
        return read_options({**options, "seats": seats}, self.game.setup_type, "The options")

    def setup_from_request(self, request: Request, rng: Random) -> SetupT:
        if self.setups:
            return self.setups.from_request(request, rng)
        request.refuse_modes(self.name)
        if request.track or request.picks or (request.house and request.house.changes):
            raise SetupError(f"{self.name} has nothing to choose but the number of seats.")
        return self.setup_from_lobby(request.seats, {}, rng)

    def check_bots(self, state: object, bots: Sequence[str | None], *, timed: bool) -> None:
        """Raise `SetupError` if a seat's built-in bot can't play the game that begins so."""
        for seat, name in enumerate(bots):
            if name and (kind := self.bots.get(name.lower())) and kind.check:
                try:
                    kind.check(self.game.view(state, seat), timed)
                except SetupError as error:
                    able = " and ".join(it for it, each in self.bots.items() if not each.check)
                    raise SetupError(
                        f"The {name} bot can't play this. {error} People can play it, and so can "
                        f"these bots: {able}."
                    ) from None

    @property
    def standards(self) -> Standards[Any]:
        return self.need(self.tuning, "house rules").standards

    @property
    def descriptions(self) -> Descriptions:
        return read_descriptions(self.need(self.tuning, "house rules").descriptions)

    def standard_rules(self, edition: int | None = None) -> Any:
        """Return the numbers that house rules may change, in that edition or else the newest."""
        return self.standards.rules(edition)

    def rules_warnings(self, rules: object) -> list[str]:
        """Return a line for each likely slip in house rules, which begins with its place."""
        found = self.need(self.tuning, "house rules").warnings(rules)
        return [f"{key}: {words}" for key, words in found.items()]

    def rulebook_text(self, edition: int | None = None) -> str:
        book = self.older_rulebooks.get(self.edition(edition), self.rulebook)
        return self.need(book, "rulebook").read_text(encoding="utf-8")

    def _own(self, options: Options) -> Options:
        """Return the options that the game itself reads: `edition` only if it has several."""
        self.edition(options.get("edition"))
        if len(self.editions) > 1:
            return options
        return {key: value for key, value in options.items() if key != "edition"}


AnyPlugin = Plugin[Any, Any, Any, Any]
