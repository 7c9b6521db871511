"""The event bus. Emitting only queues, so handlers never nest."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from endless_gm.schema.events import Event

Stage = Callable[[Any], Iterable[Event] | None]
Wiring = Sequence[tuple[type[Event], Stage]]


@dataclass(frozen=True)
class Beat:
    """One stage's handling of one event."""

    event: str
    stage: str
    at_ms: float
    took_ms: float


class Bus:
    def __init__(self, wiring: Wiring, idle: Callable[[], Iterable[Event]]) -> None:
        """`idle` is asked for more whenever the queue runs dry. The turn is over when it has none."""
        self._wiring = wiring
        self._idle = idle
        self.taps: list[Callable[[Event], None]] = []
        self.trace: list[Beat] = []

    def run(self, first: Event) -> None:
        began = time.perf_counter()
        queue: deque[Event] = deque()
        self.trace = []
        self._emit([first], queue)
        while queue or self._emit(self._idle(), queue):
            event = queue.popleft()
            for kind, stage in self._wiring:
                if isinstance(event, kind):
                    start = time.perf_counter()
                    self._emit(stage(event) or (), queue)
                    took = time.perf_counter() - start
                    self.trace.append(
                        Beat(kind.__name__, stage.__qualname__, 1000 * (start - began), 1000 * took)
                    )

    def _emit(self, events: Iterable[Event], queue: deque[Event]) -> bool:
        for event in events:
            queue.append(event)
            for tap in self.taps:
                tap(event)
        return bool(queue)
