"""The Models page: the catalogue, what is on disk, and the voice."""

from functools import partial
from pathlib import Path
from typing import get_args

from endless_gm import paths
from endless_gm.game.narrator import VoiceChoice, catalogue
from endless_gm.game.outfitting import Outfitter, fits
from endless_gm.llm import shelf
from endless_gm.schema.model import Offer
from endless_gm.ui.pages.page import Button, Host, Page, Row, heading

_VOICES = (
    "Plain is the engine's own words. Anchored adds a sentence by the model. Free lets the "
    "model tell it all. Auto chooses by the model."
)


def in_use(host: Host) -> str:
    name = host.options.narrator
    return "No model" if name == "none" else Path(name).stem if name.lower().endswith(".gguf") else name


def use(host: Host, wanted: str) -> None:
    host.adjust(model=wanted)
    host.order(lambda game: game.narrator.use(wanted))


def _speak(host: Host, voice: VoiceChoice) -> None:
    host.adjust(voice=voice)
    host.order(lambda game: game.narrator.choose(voice))


def _download(host: Host, offer: Offer) -> None:
    host.screen.outfitter = Outfitter([offer])
    host.screen.outfitter.accept()


def _usable(host: Host, wanted: str, *others: str) -> list[Button]:
    chosen = host.options.narrator in (wanted, *others)
    return [Button("In use" if chosen else "Use", partial(use, host, wanted), chosen)]


def _offered(host: Host, name: str, offer: Offer) -> Row:
    outfitter, path = host.screen.outfitter, shelf.path_of(offer)
    note, progress = (
        f"{offer.disk_gb:g} GB, {fits(offer.disk_gb, needs_gpu=offer.needs_gpu)}",
        outfitter and outfitter.progress,
    )
    if outfitter and progress and outfitter.offer == offer:
        return Row(offer.title, progress[0], side=f"{progress[1]:.0%}", gauge=(round(100 * progress[1]), 100))
    if path.is_file():
        return Row(offer.title, note, _usable(host, str(path), name))
    return Row(offer.title, note, [Button("Download", partial(_download, host, offer))] * (not progress))


def models(host: Host) -> Page:
    known, outfitter = {offer.file for offer in catalogue().values()}, host.screen.outfitter
    sizes = {path: path.stat().st_size / 1e9 for path in shelf.on_disk() if path.name not in known}
    own = [
        heading("Your own"),
        *(
            Row(path.stem, f"{size:.2f} GB, {fits(size)}", _usable(host, str(path)))
            for path, size in sizes.items()
        ),
        Row(
            note=(
                f"Drop any GGUF file on this window, or put it in {paths.models()}. For a server, type "
                "/model and its address."
            )
        ),
        Row("No model", "The whole game, in the engine's own words.", _usable(host, "none")),
        heading("Voice"),
        Row(
            note=_VOICES,
            buttons=[
                Button(one.title(), partial(_speak, host, one), one == (host.options.voice or "auto"))
                for one in get_args(VoiceChoice)
            ],
        ),
    ]
    offers = [heading("Catalogue"), *(_offered(host, name, offer) for name, offer in catalogue().items())]
    lead = (
        outfitter and outfitter.problem
    ) or "A model only tells the story, so swapping it changes nothing in the world."
    return Page(
        "Models",
        [offers, own],
        lead,
        [Button("Back", host.back)],
        waiting=bool(outfitter and outfitter.progress),
    )
