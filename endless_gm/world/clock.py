"""Game time in minutes, and the queue of jobs that it wakes."""

from collections.abc import Iterator

from endless_gm.schema.records import Counter, Job, JobKind
from endless_gm.world.draft import Draft

HOUR = 60
DAY = 24 * HOUR


def now(w: Draft) -> int:
    return w.count("clock")


def set_to(w: Draft, minute: int) -> None:
    w.put(Counter("clock", minute))


def schedule(w: Draft, kind: JobKind, subject: str, minutes: int) -> None:
    """A subject has at most one job of a kind: scheduling it again moves it."""
    due = now(w) + minutes
    w.put(Job(f"{kind}/{subject}", kind, subject, due, due // HOUR))


def cancel(w: Draft, kind: JobKind, subject: str) -> None:
    w.delete(Job, f"{kind}/{subject}")


def is_between(w: Draft, start: int, end: int, minute: int | None = None) -> bool:
    """By the hour, and round midnight if need be."""
    return ((now(w) if minute is None else minute) // HOUR - start) % 24 < (end - start) % 24


def is_scheduled(w: Draft, kind: JobKind, subject: str) -> bool:
    return w.find(Job, f"{kind}/{subject}") is not None


def advance(w: Draft, minutes: int) -> Iterator[Job]:
    """Moves the clock, stopping it at each job that falls due, including jobs queued on the way."""
    end = now(w) + minutes
    for hour in range(now(w) // HOUR, end // HOUR + 1):
        while due := [job for job in w.where(Job, "hour", hour) if job.due <= end]:
            job = min(due, key=lambda job: job.due)
            w.delete(Job, job.id)
            set_to(w, job.due)
            yield job
    set_to(w, end)
