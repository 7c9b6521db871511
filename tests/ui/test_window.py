import threading

import pygame
import pytest
from doubles import Scripted
from windowed import click, on_screen, post, press

from endless_gm.game.narrator import catalogue
from endless_gm.game.outfitting import Outfitter
from endless_gm.ui import debug_terminal
from endless_gm.ui.launch import settle, type_line


@pytest.mark.weights
def test_ten_turns_on_real_weights_show_the_models_words_and_leave_the_state_alone(
    open_window, table, weights
):
    lines = (
        "look at the tankards", "morning, Hedda", "ask Ilko about Tamsin", "buy an ale", "drink it",
        "search the benches", "go outside", "buy a rope", "examine the pump", "wait",
    )  # fmt: skip
    window, plain, coloured = open_window(model=str(weights)), table(), 0
    for line in lines:
        type_line(window, line)
        turn, expected = window.latest.turn, plain.play(line)
        assert (turn.digest, turn.state, turn.stats["model_calls"]) == (expected.digest, expected.state, 1)
        for _ in range(2):
            press(window, pygame.K_PAGEDOWN)
        assert turn.model_text in on_screen(window)
        coloured += len(turn.model_text.split()) >= 3
    assert coloured >= 6


def test_the_engines_words_show_while_the_model_works_and_escape_cuts_it_short(open_window):
    release = threading.Event()
    model = Scripted(['{"narration": "The fire', release.wait, " glows", ' softly."}'])
    model.cancel = release.set
    window = open_window(model=model, voice="anchored")
    window.submit("examine the hearth")
    while "chimney breast" not in on_screen(window):
        window.frame()
    assert window.busy
    press(window, pygame.K_ESCAPE)
    settle(window)
    assert (window.latest.turn.turn, window.latest.turn.model_text) == (1, "")


def test_suggestions_the_map_and_shortcuts_play_turns(open_window):
    window = open_window()
    click(window, window.screen.targets, "Talk to Osk")
    assert window.latest.turn.intent == "talk"
    click(window, window.screen.targets, "Go to Market Square")
    assert window.screen.view.scene.id == "square"
    press(window, pygame.K_z, pygame.KMOD_LCTRL)
    settle(window)
    assert window.screen.view.scene.id == "inn"
    assert "Go to Market Square" not in [one.typed for one in window.screen.transcript.exchanges]
    first = window.screen.suggestions[0]
    type_line(window, "1")
    assert window.latest.turn.input == first
    type_line(window, "")
    assert window.latest.turn.intent == "rest"


def test_the_input_line_edits_recalls_pastes_and_composes(open_window, monkeypatch):
    window = open_window()
    line = window.screen.line
    type_line(window, "look at Osk")
    press(window, pygame.K_UP)
    press(window, pygame.K_BACKSPACE, pygame.KMOD_LCTRL)
    assert line.text == "look at "
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "the\r\nhearth\x00")
    press(window, pygame.K_v, pygame.KMOD_LCTRL)
    post(window, pygame.TEXTEDITING, text="りゅう", start=0, length=3)
    press(window, pygame.K_RETURN)
    assert (line.text, line.composing, window.busy) == ("look at the hearth", "りゅう", False)
    post(window, pygame.TEXTINPUT, text="龍")
    press(window, pygame.K_LEFT, pygame.KMOD_LSHIFT)
    post(window, pygame.TEXTINPUT, text="!")
    assert (line.text, line.composing) == ("look at the hearth!", "")


def test_the_transcript_scrolls_back_to_the_opening(open_window):
    window = open_window()
    for line in ("look", "go outside", "look"):
        type_line(window, line)
    assert "You are Wren" not in on_screen(window)
    post(window, pygame.MOUSEWHEEL, y=100)
    assert on_screen(window).startswith("You are Wren")


def test_the_debug_terminal_shows_the_workings(open_window):
    reply = {"narration": "The peat glows. Gorbag nods."}
    window = open_window(model=Scripted(reply), voice="free")
    type_line(window, "ask Osk about the fortress")
    press(window, pygame.K_F12)
    pages, terminal = {}, window.screen.terminal
    for _ in debug_terminal.TABS:
        pages[terminal.tab] = "\n".join(text for text, _ in terminal.rows())
        press(window, pygame.K_TAB)
    assert "── scene:" in pages["Blocks"]
    assert window.latest.turn.prompt in pages["Prompt"]
    assert "fortress" in pages["Lore"]
    assert reply["narration"] in pages["Reply"]
    assert "unknown_name" in pages["Interceptions"]
    assert "Referee.commit" in pages["Trace"]
    assert "from the cache" in pages["Blocks"]
    type_line(window, "examine the hearth")
    for button in ("Prompt", debug_terminal.EARLIER, debug_terminal.COPY):
        click(window, terminal.tab_targets, button)
    assert pygame.scrap.get_text() == pages["Prompt"]
    type_line(window, "/inspect Osk")
    assert "Osk Tarrow" in terminal.rows()[-1][0]


@pytest.mark.parametrize("size", [(960, 600), (2560, 1440)])
def test_the_layout_holds_at_other_sizes_and_no_text_crashes_it(open_window, size):
    window = open_window()
    for line in ("/spawn villager Зоя 龍", "say \u200b\u0301 <b>🙂 " + "w" * 1500):
        type_line(window, line)
    surface = pygame.Surface(size)
    window.screen.restyle(size, 1, window.comfort)
    window.screen.draw(surface, "", (0, 0))
    chips = [
        rect
        for rect, text in window.screen.targets
        if text in window.screen.suggestions and rect.x < window.screen.sidebar_area.x
    ]
    assert len(chips) == len(window.screen.suggestions)
    assert all(
        surface.get_rect().contains(rect) and not rect.colliderect(window.screen.sidebar_area)
        for rect in chips
    )
    assert window.screen.transcript.shown


def test_with_no_sound_device_the_game_says_so_and_goes_on(open_window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    window = open_window()
    assert "No sound device" in window.screen.alerts[0]
    type_line(window, "buy an ale")
    assert window.latest.turn.status == "done"


@pytest.mark.weights
def test_play_goes_on_during_a_download_and_the_model_then_takes_over(open_window, weights):
    arrived = threading.Event()
    window = open_window(Outfitter([catalogue()["smol-360m"]], lambda *_: arrived.wait() and weights))
    click(window, window.screen.buttons, "Download (F2)")
    type_line(window, "look")
    assert window.latest.turn.voice == "plain"
    arrived.set()
    while "anchored" not in window.session.status:
        window.frame()
    type_line(window, "look")
    assert window.latest.turn.stats["model_calls"] == 1


def test_the_fight_board_and_the_sheet_can_be_clicked(open_window):
    window = open_window()
    for line in ("/set hp 99", "/spawn olm", "/spawn archer", "wait"):
        type_line(window, line)
    click(window, window.screen.targets, "Attack the great olm")
    assert window.latest.turn.intent == "attack"
    click(window, window.screen.targets, "Use Hamstring")
    assert window.screen.view.sheet.vigour == (4, 5)
    type_line(window, "/set hp 0")
    assert window.screen.view.sheet.saves == (0, 0, 3)
    assert window.screen.suggestions[0] == "Hold on"


def test_the_interview_is_skipped_in_one_click(open_window):
    window = open_window(interview=True)
    assert "game master" in on_screen(window)
    click(window, window.screen.targets, "Skip it all")
    assert "You are Wren" in on_screen(window)
