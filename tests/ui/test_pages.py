import json

import pygame
import pytest
from windowed import choose, click_at, labels, on_screen, post, press

from endless_gm.game import library, preferences
from endless_gm.ui.launch import settle, type_line

CTRL = pygame.KMOD_LCTRL


def title(window):
    return window.overlay.page and window.overlay.page.title


def test_a_story_is_begun_left_branched_renamed_and_deleted_from_the_keyboard(open_window, home):
    window = open_window(title=True)
    assert "Continue" not in labels(window)
    choose(window, "New game", "Cyberpunk", "Ready-made", "Begin")
    type_line(window, "look")
    digest = window.latest.turn.digest
    assert window.screen.view.scene.id == "noodle_bar"
    press(window, pygame.K_ESCAPE)
    choose(window, "Title screen", "Saves", "Copy", "Copy", "Rename")
    post(window, pygame.TEXTINPUT, text="/../x")
    choose(window, "Rename")
    assert "up to 60 letters" in window.overlay.page.lead
    choose(window, "Close", "Cancel", "Export", "Markdown", "Close", "Delete", "Cancel")
    assert len(library.by_recency()) == 2
    assert len(list((home / "exports").glob("*.md"))) == 1
    choose(window, "Delete", "Delete", "Open")
    assert (len(library.by_recency()), window.latest.turn.digest) == (1, digest)


def test_a_damaged_save_is_left_alone_and_its_backup_is_offered(open_window, table):
    path = library.path_for("mine")
    table("buy an ale", save=path).game.close()
    path.write_bytes(cut := path.read_bytes()[:9000])
    window = open_window(title=True)
    choose(window, "Continue", "Open the latest backup")
    assert (window.latest.turn.turn, path.read_bytes()) == (1, cut)


def test_a_save_in_use_is_refused_without_closing_the_window(open_window, table):
    table(save=library.path_for("mine"))
    window = open_window(title=True)
    choose(window, "Continue")
    assert "in use" in window.overlay.page.lead


def test_trade_and_the_pack_play_real_turns(open_window):
    window = open_window()
    press(window, pygame.K_F6)
    price, coins = int(labels(window)[0].split()[-1]), window.screen.view.sheet.coins
    choose(window, "Buy for")
    assert window.screen.view.sheet.coins == coins - price
    choose(window, "Sell for", "Back")
    assert window.screen.view.sheet.coins > coins - price
    press(window, pygame.K_F5)
    choose(window, "Put away")
    assert "ItemStowed" in [fact["type"] for fact in window.latest.turn.facts]
    type_line(window, "look")
    assert (title(window), window.latest.turn.input) == (None, "look")


def test_names_can_be_clicked_and_completed_and_the_story_searched_copied_and_rewound(open_window):
    window = open_window()
    screen = window.screen
    click_at(window, next(rect.center for rect, one in screen.links if one.names[0] == "Osk Tarrow"))
    choose(window, "Talk")
    assert window.latest.turn.intent == "talk"
    post(window, pygame.TEXTINPUT, text="look at hed")
    press(window, pygame.K_TAB)
    assert screen.line.text == "look at Hedda Brask"
    type_line(window, "<Enter>")
    press(window, pygame.K_f, CTRL)
    type_line(window, "you are WREN")
    press(window, pygame.K_c, CTRL)
    assert pygame.scrap.get_text() == "You are Wren"
    assert "You are Wren" in on_screen(window)
    press(window, pygame.K_ESCAPE)
    line = next(one for one in screen.transcript.seen if one.exchange == 0 and one.line.start)
    post(window, pygame.MOUSEBUTTONDOWN, button=1, pos=(line.rect.right - 1, line.rect.centery))
    post(window, pygame.MOUSEMOTION, pos=line.rect.midleft)
    assert screen.transcript.selected() == line.line.text
    press(window, pygame.K_F9)
    choose(window, "Rewind to 0", "Rewind")
    assert window.latest.turn.turn == 0


def test_death_has_a_page_and_can_be_undone_from_it(open_window):
    window = open_window()
    type_line(window, "/kill me")
    assert title(window) == "You have died"
    choose(window, "Undo it")
    assert window.screen.view.sheet.person.alive


def test_settings_are_kept_and_each_hint_is_shown_once(open_window):
    window = open_window()
    assert "your own words" in window.screen.hint
    dark = window.surface.get_at((5, 880))
    press(window, pygame.K_F10)
    choose(window, "Settings", "Light", "150%", "Back", "Resume")
    assert sum(window.surface.get_at((5, 880))[:3]) > 600 > sum(dark[:3])
    kept = preferences.comfort()
    assert (kept.theme, kept.text_percent, kept.taught) == ("light", 150, ("typing",))


@pytest.mark.parametrize("percent", [100, 200])
def test_every_page_fits_the_smallest_window(open_window, percent):
    window = open_window(size=(960, 600))
    window.adjust(text_percent=percent)
    press(window, pygame.K_F10)
    for page in (
        "Character",
        "Pack",
        "Trade",
        "Here",
        "Past turns",
        "New game",
        "Saves",
        "Models",
        "Settings",
        "Help",
    ):
        choose(window, page)
        rects = [one.rect for one in window.overlay.stops]
        assert all(one.left > 0 and one.right < 960 for one in rects), page
        seen = [one.clip(clip) for one, clip in zip(rects, window.overlay._clips, strict=True)]
        assert all(len(one.collidelistall(seen)) <= 1 for one in seen), page
        press(window, pygame.K_ESCAPE)


def test_a_dropped_card_joins_the_story_and_a_dropped_module_is_installed(open_window, tmp_path, home):
    from endless_gm.content.installing import start

    (card := tmp_path / "my card.json").write_text(json.dumps({"name": "Pim", "first_mes": "Ahoy there."}))
    window = open_window()
    post(window, pygame.DROPFILE, file=str(card))
    settle(window)
    type_line(window, "greet Pim")
    assert "Ahoy there" in window.latest.turn.narration
    post(window, pygame.DROPFILE, file=str(start(tmp_path / "rock")))
    settle(window)
    assert (home / "modules" / "rock" / "module.yaml").is_file()
