"""Where a module's own pictures and sounds are: in its folder, or in an art pack that is fetched as needed."""

import contextlib
from functools import partial
from pathlib import Path, PurePosixPath

from endless_gm import paths
from endless_gm.game.chores import Chore
from endless_gm.schema.art import Art, PackFile


def _fetch(url: str, target: Path, file: PackFile, _: object) -> None:
    import httpx2 as httpx

    from endless_gm import fetching

    with (
        contextlib.suppress(httpx.HTTPError, httpx.InvalidURL, fetching.Spoiled, OSError),
        httpx.Client(follow_redirects=True) as client,
    ):
        fetching.fetch(client, url, target, file.bytes, file.sha256)


class Artwork:
    def __init__(self, art: Art) -> None:
        self.may_fetch = False
        self._art = art
        self._packed = (
            {str(PurePosixPath(name).with_suffix("")): name for name in art.pack.files} if art.pack else {}
        )
        self._fetches: dict[str, Chore[None]] = {}

    @property
    def arrivals(self) -> int:
        """Rises whenever `find` may have something new."""
        return sum(one.is_done for one in self._fetches.values())

    def find(self, *keys: str) -> Path | None:
        """The first that is to hand, as in "scenes/hall". Each of a pack's files is tried once a launch."""
        pack = self._art.pack
        for key in keys:
            if key in self._art.files and Path(self._art.files[key]).is_file():
                return Path(self._art.files[key])
            if pack and (name := self._packed.get(key)):
                file, url = pack.files[name], f"{pack.url.rstrip('/')}/{name}"
                if (target := paths.cache() / "art" / (file.sha256 + PurePosixPath(name).suffix)).is_file():
                    return target
                if self.may_fetch and key not in self._fetches:
                    self._fetches[key] = Chore(partial(_fetch, url, target, file))
        return None
