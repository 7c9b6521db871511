"""Recipes for paintings, portraits, icons and sound. The head of each file in assets/ explains its format.

A module's `art` has the same shapes, and is laid over those files name by name.
"""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from endless_gm.schema.base import Definition, Positive

Kind = Literal[
    "use", "box", "oval", "arch", "shape", "line", "spokes", "glow",
    "sky", "ridge", "trees", "foliage", "water", "mist", "fire",
]  # fmt: skip
Texture = Literal["blocks", "paving", "boards", "facets", "mottle", "mesh"]
Motion = Literal["embers", "mist", "motes", "drips", "sparks", "dust", "stars"]
MOODS = ("bright", "tense", "eerie", "sombre")
Hex = Annotated[str, StringConstraints(pattern="^#[0-9a-fA-F]{6}$")]
_Count = Annotated[int, Field(ge=1, le=2000)]
_Hertz = Annotated[float, Field(ge=0, le=11_000)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Seconds = Annotated[float, Field(ge=0, le=8)]
_ONE_OR_MANY = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])


class Layer(Definition):
    kind: Kind
    text: str = ""
    numbers: tuple[float, ...] = ()
    at: tuple[float, float] = (0, 0)
    scale: float = 1
    stretch: float = 1
    turn: float = 0
    mirror: bool = False
    repeat: tuple[_Count, float, float] = (1, 0, 0)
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
    count: _Count = 1
    power: float = 1
    lit: Literal["self", "sky", "night"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _first_key_is_the_kind(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not data or "kind" in data:
            return data
        (kind, value), *rest = data.items()
        return {"kind": kind, "text" if isinstance(value, str) else "numbers": value, **dict(rest)}


class Hour(Definition):
    minute: int
    sky: tuple[str, str, str]
    ambient: str
    sun: str
    glass: str
    sun_height: float
    dark: float


class Weather(Definition):
    cloud: float
    grey: float = 0
    dim: float = 0
    glare: float = 0
    haze: float = 0
    streaks: Annotated[int, Field(ge=0, le=5000)] = 0
    wind: float = 0
    flakes: Annotated[int, Field(ge=0, le=5000)] = 0
    inks: dict[str, str] = {}


class Scene(Definition):
    layers: tuple[Layer, ...]
    gloom: Hex | None = None  # makes it an interior
    daylight: float = 1
    motion: tuple[Motion, ...] = ()
    ambience: str = ""
    floor: tuple[float, float, float] = (-40, 120, 72)  # people stand from x to x, with their feet at y
    stature: float = 24  # the height of one of them


class Sketchbook(Definition):
    inks: dict[str, str] = {}
    figures: dict[str, tuple[Layer, ...]] = {}


class Paintings(Sketchbook):
    hours: tuple[Hour, ...] = ()
    weathers: dict[str, Weather] = {}
    seasons: dict[str, dict[str, str]] = {}  # inks for the outdoor scenes
    moods: dict[str, Hex] = {}  # what each multiplies the picture by; grey changes nothing
    fallback: str = ""
    tags: dict[str, str] = {}  # a place's tag -> its scene, where it names none
    scenes: dict[str, Scene] = {}


class Trait(Definition):
    options: dict[str, dict[str, str]]
    missing: str | None = None


class Pose(Definition):
    at: tuple[float, float]
    scale: float


class Portraits(Sketchbook):
    traits: dict[str, Trait] = {}
    covers: dict[str, tuple[str, ...]] = {}
    poses: dict[str, Pose] = {}
    person: tuple[Layer, ...] = ()
    animal: tuple[Layer, ...] = ()
    trades: dict[
        str, dict[str, str]
    ] = {}  # a word of a role -> traits, where the sitter has none of their own


class Extras(Sketchbook):
    """The small figures that stand in a painting."""

    poses: dict[str, tuple[str, ...]] = {}  # figure -> beginnings of the words that choose it


class Icons(Sketchbook):
    categories: dict[str, str] = {}  # item category -> figure
    fallback: str = ""


Notes = Annotated[tuple[tuple[_Seconds, _Hertz, _Seconds, _Share], ...], Field(min_length=1, max_length=64)]


class Cue(Definition):
    facts: tuple[str, ...]
    notes: Notes  # start, pitch, length, share of noise


class Call(Definition):
    """A small sound that comes now and then."""

    times: Annotated[int, Field(ge=1, le=200)]  # in one loop
    notes: Notes
    level: _Share = 0.3
    glide: Annotated[float, Field(ge=-0.9, le=3)] = 0  # the share by which each note's pitch climbs


class Ambience(Definition):
    """One loop. Each layer has a level, and a number of swells in the loop."""

    winds: Annotated[
        tuple[tuple[_Hertz, _Hertz, _Share, int], ...], Field(max_length=8)
    ] = ()  # bands of noise
    drones: Annotated[tuple[tuple[_Hertz, _Share, int], ...], Field(max_length=12)] = ()
    calls: Annotated[tuple[Call, ...], Field(max_length=8)] = ()
    night: str = ""  # another, heard in its stead after dark


class Sounds(Definition):
    cues: dict[str, Cue] = {}
    ambiences: dict[str, Ambience] = {}
    weathers: dict[str, str] = {}  # weather -> an ambience, heard over the place's own


class PackFile(Definition):
    sha256: Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]
    bytes: Annotated[Positive, Field(le=20_000_000)]


class Pack(Definition):
    url: Annotated[str, StringConstraints(pattern=r"^https?://[^\s@]+$")]
    files: dict[
        Annotated[str, StringConstraints(pattern=r"^(scenes|portraits|sounds)/[\w-]+\.(png|webp|ogg)$")],
        PackFile,
    ]


class Art(Definition):
    palette: dict[str, Hex] = {}
    face: Literal["serif", "sans"] = "serif"  # of the story's text
    paintings: Paintings = Paintings()
    portraits: Portraits = Portraits()
    people: Extras = Extras()
    icons: Icons = Icons()
    sounds: Sounds = Sounds()
    pack: Pack | None = None
    files: dict[str, str] = {}  # "scenes/hall" -> the module's own file; the loader fills it in
