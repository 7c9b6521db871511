import threading
import time

from endless_gm.errors import GameError
from endless_gm.game.narrator import catalogue
from endless_gm.game.outfitting import Outfitter, default_model
from endless_gm.llm import shelf


def finish(outfitter):
    while outfitter.progress:
        time.sleep(0.01)


def test_the_offer_suits_the_hardware():
    assert shelf.ladder(catalogue(), gpu=True, memory_gb=16) == ["qwen3-4b", "qwen3-1.7b", "smol-360m"]
    assert shelf.ladder(catalogue(), gpu=False, memory_gb=16) == ["qwen3-1.7b", "smol-360m"]
    assert shelf.ladder(catalogue(), gpu=True, memory_gb=4) == ["smol-360m"]


def test_a_refusal_brings_the_next_offer_down(tmp_path):
    big, small = catalogue()["qwen3-1.7b"], catalogue()["smol-360m"]
    halfway, go_on = threading.Event(), threading.Event()

    def fetch(offer, progress):
        if offer is big:
            raise GameError("The hub refused it. Try later.")
        progress("Downloading", 0.5)
        halfway.set()
        go_on.wait()
        return tmp_path / offer.file

    outfitter = Outfitter([big, small], fetch)
    outfitter.accept()
    finish(outfitter)
    assert (outfitter.offer, outfitter.problem) == (small, "The hub refused it.")
    outfitter.accept()
    halfway.wait()
    assert outfitter.progress == ("Downloading", 0.5)
    go_on.set()
    finish(outfitter)
    assert (outfitter.fetched, outfitter.offer) == (tmp_path / small.file, None)


def test_any_gguf_in_the_folder_is_the_default(home):
    assert default_model() == "none"
    (home / "models").mkdir(parents=True)
    for name, size in {"tiny.gguf": 5, "Mine.GGUF": 50, "mmproj-f16.gguf": 500, "notes.txt": 900}.items():
        (home / "models" / name).write_bytes(b"x" * size)
    assert default_model() == str(home / "models" / "Mine.GGUF")
