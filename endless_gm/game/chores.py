"""Slow work on a thread of its own, which a front end can look in on."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from endless_gm.errors import GameError

T = TypeVar("T")
Report = Callable[[str], None]


class Chore(Generic[T]):
    def __init__(self, work: Callable[[Report], T]) -> None:
        self.stage = self.problem = ""
        self.result: T | None = None
        self.is_done = False
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def _run(self, work: Callable[[Report], T]) -> None:
        try:
            self.result = work(lambda stage: setattr(self, "stage", stage))
        except GameError as error:
            self.problem = str(error)
        finally:
            self.is_done = True
