"""The interface of a game, and the engine behind it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from rules.core.chance import Chance
from rules.core.components import ComponentFile, shipped, usual_text
from rules.core.copying import copied
from rules.core.errors import IllegalAction, InvalidSave, InvalidSetup
from rules.core.judge import Judge
from rules.core.rehearsal import Terms
from rules.core.result import Result
from rules.core.setup import PERSON, Option, Setup, chosen_options, first_seat, is_short
from rules.core.state import BaseAction, BaseDecree, BaseEvent, Decision, GameState
from rules.core.tagged import Json


class GameView(Protocol):
    """What one seat, or a spectator, may know. It shares nothing mutable with the state."""

    @property
    def game(self) -> str: ...


S = TypeVar("S", bound=GameState)
V = TypeVar("V", bound=GameView)

Level = Literal["easy", "computer", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Game(ABC, Generic[S, V]):
    id: ClassVar[str]
    seats: ClassVar[range]
    heroes: ClassVar[tuple[str, ...]]
    options: ClassVar[tuple[Option, ...]] = ()
    typical_rounds: ClassVar[Mapping[int, int]]
    """The median length of computer games, by seat count."""
    short_rounds: ClassVar[Mapping[int, int]] = {}
    """The same for its short game, if it offers the option `LENGTH`."""
    competitive: ClassVar[bool] = True
    private_hands: ClassVar[bool] = False
    """One person cannot fairly hold two seats."""
    can_plan: ClassVar[bool] = False
    """A turn can be rehearsed and queued beforehand. See `begin_afresh` and `terms`."""
    overseer: ClassVar[str | None] = None
    """A role against all the others. Its option, set to `person`, gives it an extra, last seat."""
    scenario_option: ClassVar[str | None] = None
    """The option that `Setup.scenario` takes the place of."""
    rashness: ClassVar[float] = 0.0
    """How often the easy computer follows one of its `impulses`."""

    rules_version: ClassVar[int] = 1
    """Raise it whenever the same seed and actions could give another game."""
    upgrades: ClassVar[tuple[Callable[[Json], Json], ...]] = ()
    """The first turns a saved state of format 1 into format 2, and so on."""

    state_type: type[S]
    action_type: type[BaseAction]
    event_type: type[BaseEvent]
    decree_type: type[BaseDecree[S]] | None = None
    component_type: type[ComponentFile] | None = None
    """The shape of its `components.toml`, in a game whose values a server may change."""
    judge_type: type[Judge[S]] | None = None
    """With this and `redeal`, the game has an expert and a coach."""

    @property
    def levels(self) -> tuple[Level, ...]:
        """Those that it really has, weakest first. Any other plays as `computer`."""
        has_expert = self.can_coach or type(self).choose_as_expert is not Game.choose_as_expert
        has = {"easy": self.rashness > 0, "computer": True, "expert": has_expert}
        return tuple(level for level in LEVELS if has[level])

    def level_named(self, name: str) -> Level | None:
        return next((level for level in self.levels if level == name), None)

    @property
    def can_sample(self) -> bool:
        return type(self).redeal is not Game.redeal

    @property
    def can_coach(self) -> bool:
        return self.judge_type is not None

    @property
    def component_file(self) -> str:
        """The text of the component file that comes with the game."""
        package = type(self).__module__.rpartition(".")[0]
        return usual_text(self.component_type) if self.component_type else shipped(package)

    @abstractmethod
    def lay_out(self, setup: Setup, chance: Chance, **common: Any) -> S:
        """The opening position with its first step pending. `common` holds GameState's other fields."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What `seat` may know; None is a spectator."""

    @abstractmethod
    def choose(self, view: V, decision: Decision) -> BaseAction:
        """The computer player's answer. The same view always gives the same one."""

    @abstractmethod
    def result(self, state: S) -> Result:
        """The final result, or how things stand if the game is still running."""

    @abstractmethod
    def cast(self, state: S) -> tuple[str, ...]:
        """Each seat's hero."""

    def fill_in(self, view: V, decision: Decision) -> BaseAction:
        """The answer for a person whose time has run out."""
        return self.choose(view, decision)

    def choose_as_expert(self, view: V, decision: Decision) -> BaseAction:
        """The expert's answer, in a game that has no `judge_type` because the search does not suit it."""
        return self.choose(view, decision)

    def impulses(self, view: V, decision: Decision) -> Sequence[BaseAction]:
        """The answers that tempt a beginner. Each must bring the turn nearer to its end."""
        return ()

    def redeal(self, state: S, seat: int | None) -> None:
        """Replaces all that `seat` cannot know, by drawing from `state.chance`. It is a sample's copy.

        Sort what is hidden before drawing from it, since the order of a list can tell a secret too.
        """
        raise NotImplementedError(f"{self.id} cannot be sampled")

    def free_seats(self, state: S) -> tuple[int, ...]:
        """Where turns are taken in any order: the seats that could take theirs now, with the awaited one.

        It is empty in a fixed order, outside these seats' turns, and once the awaited seat has begun to act.
        """
        return ()

    def step_forward(self, state: S, seat: int) -> list[BaseEvent]:
        """Makes one of the `free_seats` the awaited one. It draws nothing and reveals nothing.

        Raises IllegalAction before changing anything.
        """
        raise IllegalAction(f"seat {seat} cannot take its turn now")

    def opening_move(self, decision: Decision) -> BaseAction | None:
        """In free order, the action that only begins the turn and gives nothing up, if there is one."""
        return None

    def begin_afresh(self, state: S) -> None:
        """Drops what is left of the turn under way, such as a fight, and begins the active seat's turn.

        `state` is a rehearsal's copy. Its steps are gone, and the planning seat is already the active one.
        """
        raise NotImplementedError(f"{self.id} has no plans")

    def terms(self, view: V, action: BaseAction) -> Terms:
        """The foe and the odds on the action's label. A planned step is taken only while they hold."""
        return Terms()

    def seat_counts(self, options: Mapping[str, str]) -> range:
        extra = self.overseer is not None and options.get(self.overseer) == PERSON
        return range(self.seats.start + extra, self.seats.stop + extra)

    def expected_rounds(self, seats: int, options: Mapping[str, str]) -> int:
        """The median length of a game with these options. Those that are left out have their defaults."""
        return (self.short_rounds if self.short_rounds and is_short(options) else self.typical_rounds)[seats]

    def new(self, setup: Setup) -> S:
        """A game that waits for its first decision. Raises InvalidSetup."""
        options = chosen_options(self.options, setup.options)
        if setup.seats not in (counts := self.seat_counts(options)):
            raise InvalidSetup(f"{self.id} seats {counts[0]} to {counts[-1]}, not {setup.seats}")
        if setup.round_limit is not None and setup.round_limit < 1:
            raise InvalidSetup(f"the round limit must be at least 1, not {setup.round_limit}")
        if setup.first_seat is not None and setup.first_seat not in range(setup.seats):
            raise InvalidSetup(f"there is no seat {setup.first_seat} to go first")
        chance = Chance(setup.seed)
        state = self.lay_out(
            setup,
            chance,
            seats=setup.seats,
            first_seat=first_seat(setup, chance),
            options=options,
            round_limit=setup.round_limit,
        )
        self.settle(state)
        return state

    def decision(self, state: S) -> Decision | None:
        """What is owed now, or None once the game is over."""
        if state.pending is None:
            self.settle(state)
        return state.pending

    def apply(self, state: S, seat: int, action: BaseAction) -> list[BaseEvent]:
        """Changes `state` and says what happened. Raises IllegalAction before changing anything."""
        decision = state.pending or self.decision(state)
        if decision is None:
            raise IllegalAction("the game is over")
        if seat != decision.seat:
            raise IllegalAction(f"seat {decision.seat} must decide, not seat {seat}")
        # The action is usually one of the list's own objects, and finding that needs no comparing of fields.
        if id(action) not in map(id, decision.actions) and action not in decision.actions:
            raise IllegalAction(f"{action!r} is not legal now")
        state.events = []
        state.steps.pop().answer(state, action)
        self.settle(state)
        return state.events

    def decree(self, state: S, seat: int, decree: BaseDecree[S]) -> list[BaseEvent]:
        """As `apply`, at any time. Raises IllegalAction before changing anything."""
        if self.decision(state) is None:
            raise IllegalAction("the game is over")
        if seat not in range(state.seats):
            raise IllegalAction(f"there is no seat {seat}")
        if fault := decree.fault(state, seat):
            raise IllegalAction(fault)
        state.events = []
        decree.enact(state, seat)
        self.settle(state)
        return state.events

    def stop(self, state: S) -> None:
        """Ends the game at once, to be scored as it stands."""
        state.end("cut_short")
        state.pending = None

    def limit(self, state: S) -> None:
        """Makes the present round the last."""
        state.round_limit = state.round

    def settle(self, state: S) -> None:
        """Runs the pending steps up to the first that has choices."""
        state.pending = None
        while state.steps:
            step = state.steps[-1]
            if actions := step.choices(state):
                seat = step.decider
                state.pending = Decision(
                    seat,
                    tuple(actions),
                    state.turns,
                    step.kind,
                    step.private,
                    step.ask,
                    seat != state.active,
                    step.closing(actions),
                )
                return
            state.steps.pop().run(state)

    def copy(self, state: S) -> S:
        """A state that goes on apart from this one. It has the same seed, so never hand it to a player."""
        twin = copied(state)
        twin.pending = state.pending
        return twin

    def sample(self, state: S, seat: int | None, seed: str) -> S:
        """A state that `seat` cannot tell from this one, with new secrets and new luck, both from `seed`.

        States that differ only in what the seat cannot know give the same sample. See `can_sample`.
        """
        world = copied(state)
        world.chance = Chance(f"{seed}/secrets")
        self.redeal(world, seat)
        world.chance = Chance(seed)
        return world

    def dump(self, state: S) -> str:
        """JSON text that `load` opens, in this version and every later one. It holds all secrets."""
        body = self._adapter.dump_json(state).decode()
        return f'{{"game":"{self.id}","format":{len(self.upgrades) + 1},"state":{body}}}'

    def load(self, text: str) -> S:
        """Raises InvalidSave."""
        try:
            saved = from_json(text)
            game, version, body = saved["game"], int(saved["format"]), saved["state"]
        except (ValueError, KeyError, TypeError) as error:
            raise InvalidSave("this is not a saved game") from error
        if game != self.id:
            raise InvalidSave(f"this is a game of {game}, not of {self.id}")
        if not 1 <= version <= len(self.upgrades) + 1:
            raise InvalidSave(f"save format {version} needs a newer version of Castellan")
        for upgrade in self.upgrades[version - 1 :]:
            body = upgrade(body)
        try:
            return self._adapter.validate_python(body)
        except ValidationError as error:
            raise InvalidSave(f"the saved game is damaged: {error}") from error

    @cached_property
    def _adapter(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state_type)


AnyGame = Game[Any, Any]
