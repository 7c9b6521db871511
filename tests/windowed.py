"""Keys and clicks for a window under test."""

import pygame

from endless_gm.ui.launch import settle


def post(window, kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))
    window.frame()


def press(window, key, mod=0):
    post(window, pygame.KEYDOWN, key=key, mod=mod)


def click_at(window, point):
    post(window, pygame.MOUSEBUTTONDOWN, button=1, pos=point)
    settle(window)


def click(window, targets, name):
    click_at(window, next(rect.center for rect, text in targets if text == name))


def labels(window):
    return [getattr(one.what, "label", one.hint) for one in window.overlay.stops]


def choose(window, *wanted):
    """Reaches each button with Tab, and presses Enter."""
    for label in wanted:
        at = next(at for at, one in enumerate(labels(window)) if one.startswith(label))
        for _ in range((at - window.overlay._stack[-1].focus) % len(labels(window))):
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        press(window, pygame.K_RETURN)
        settle(window)


def on_screen(window):
    return " ".join(window.screen.transcript.shown)
