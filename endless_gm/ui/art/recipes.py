"""The format of the recipe files. The head of assets/paintings.yaml explains it to their authors."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from endless_gm.content.reading import read_as
from endless_gm.paths import ASSETS

Kind = Literal[
    "use", "box", "oval", "arch", "shape", "line", "spokes", "glow",
    "sky", "ridge", "trees", "foliage", "water", "mist", "fire",
]  # fmt: skip
Texture = Literal["blocks", "paving", "boards", "facets", "mottle", "mesh"]
_ONE_OR_MANY = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Layer(Frozen):
    kind: Kind
    text: str = ""
    numbers: tuple[float, ...] = ()
    at: tuple[float, float] = (0, 0)
    scale: float = 1
    stretch: float = 1
    turn: float = 0
    mirror: bool = False
    repeat: tuple[int, float, float] = (1, 0, 0)
    jitter: tuple[float, float, float] = (0, 0, 0)
    ink: Annotated[tuple[str, ...], _ONE_OR_MANY] = ("#ffffff",)
    inks: dict[str, str] = {}
    alpha: Annotated[tuple[float, ...], _ONE_OR_MANY] = (1,)
    across: bool = False
    texture: Texture | None = None
    grain: tuple[float, float] = (8, 4)
    bite: float = 0.3
    rough: float = 0
    soft: float = 0
    haze: float = 0
    width: float = 1
    count: int = 1
    power: float = 1
    lit: Literal["self", "sky", "night"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _first_key_is_the_kind(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not data or "kind" in data:
            return data
        (kind, value), *rest = data.items()
        return {"kind": kind, "text" if isinstance(value, str) else "numbers": value, **dict(rest)}


class Hour(Frozen):
    minute: int
    sky: tuple[str, str, str]
    ambient: str
    sun: str
    glass: str
    sun_height: float
    dark: float


class Weather(Frozen):
    cloud: float
    grey: float = 0
    dim: float = 0
    glare: float = 0
    haze: float = 0
    streaks: int = 0
    wind: float = 0
    flakes: int = 0
    inks: dict[str, str] = {}


class Scene(Frozen):
    layers: tuple[Layer, ...]
    gloom: str | None = None
    daylight: float = 1


class Sketchbook(Frozen):
    inks: dict[str, str]
    figures: dict[str, tuple[Layer, ...]]


class Paintings(Sketchbook):
    hours: tuple[Hour, ...]
    weathers: dict[str, Weather]
    fallback: str
    scenes: dict[str, Scene]


class Trait(Frozen):
    options: dict[str, dict[str, str]]
    missing: str | None = None


class Pose(Frozen):
    at: tuple[float, float]
    scale: float


class Portraits(Sketchbook):
    traits: dict[str, Trait]
    covers: dict[str, tuple[str, ...]]
    poses: dict[str, Pose]
    person: tuple[Layer, ...]
    animal: tuple[Layer, ...]


@cache
def paintings() -> Paintings:
    return read_as(Paintings, ASSETS / "paintings.yaml")


@cache
def portraits() -> Portraits:
    return read_as(Portraits, ASSETS / "portraits.yaml")
