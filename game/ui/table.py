"""One game's place in the window. It keeps that game's board while another game is played."""

from msgspec.structs import replace

from game.core.deal import Deal, choose, deal
from game.core.jobs import Job, Task, part
from game.core.options import Setup, Spot
from game.core.session import Session
from game.core.simulation import Simulation
from game.core.spec import AnySpec

LOADING_PER_FRAME = 0.05


class Table:
    def __init__(self, spec: AnySpec) -> None:
        self.spec = spec
        self.setup = choose(spec)
        """What the next new board is made from."""
        self.session: Session | None = None
        self.loading: Task[Session] | None = None

    @property
    def unfinished(self) -> bool:
        return self.session is not None and self.session.under_way

    def new(self, setup: Setup | None = None) -> None:
        """Deal a board. Those after it keep its options, but not its seed or its start."""
        setup = setup or self.setup
        spots = {option.name: None for option in self.spec.options if isinstance(option, Spot)}
        self.setup = replace(setup, seed=None, **spots)
        self._load(self._dealing(setup))

    def again(self) -> None:
        if self.session:
            self._load(self._opening(self.session.same_board()))

    def _dealing(self, setup: Setup) -> Job[Session]:
        dealt = yield from part(deal(self.spec, setup), 0, 0.3)
        return (yield from part(self._opening(dealt), 0.3, 1))

    def _opening(self, dealt: Deal) -> Job[Session]:
        return Session((yield from Simulation.spawn(dealt)))

    def _load(self, job: Job[Session]) -> None:
        self.cancel()
        if self.session:
            self.session.stop()
        self.loading = Task(job)
        self.work()

    def work(self) -> None:
        """Get on with loading. The old board goes only once the new one is ready."""
        if self.loading and (session := self.loading.work(LOADING_PER_FRAME)):
            self.close()
            self.session = session

    def cancel(self) -> None:
        if self.loading:
            self.loading.cancel()
            self.loading = None

    def close(self) -> None:
        self.cancel()
        if self.session:
            self.session.simulation.close()
            self.session = None
