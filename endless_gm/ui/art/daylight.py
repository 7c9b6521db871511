"""The colours of one minute in one weather. A colour is a Vector3 that runs from 0 to 255."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import Color, Vector3

from endless_gm.schema.art import Paintings, Weather

DAY = 1440


def colour(code: str) -> Vector3:
    return Vector3(Color(code)[:3])


def tinted(ink: Vector3, light: Vector3) -> Vector3:
    return Vector3(ink.x * light.x, ink.y * light.y, ink.z * light.z) / 255


def rgb(ink: Vector3) -> tuple[int, int, int]:
    return min(int(ink.x), 255), min(int(ink.y), 255), min(int(ink.z), 255)


@dataclass(frozen=True)
class Daylight:
    sky: tuple[Vector3, ...]  # From the zenith down to the horizon.
    ambient: Vector3
    sun: Vector3
    glass: Vector3  # The outdoors as seen from indoors.
    sun_at: tuple[float, float]
    dark: float
    weather: Weather

    @property
    def air(self) -> Vector3:
        return self.sky[0] * 0.16 + self.sky[1] * 0.66 + self.sky[2] * 0.18


def daylight(book: Paintings, minute: int, weather_name: str) -> Daylight:
    minute %= DAY
    weather = book.weathers.get(weather_name, book.weathers["clear"])
    early, late = next(pair for pair in pairwise(book.hours) if minute < pair[1].minute)
    share = (minute - early.minute) / (late.minute - early.minute)

    def blend(first: str, second: str) -> Vector3:
        ink = colour(first).lerp(colour(second), share)
        grey = Vector3(0.92, 1, 1.1) * ink.dot((0.3, 0.55, 0.15))
        return ink.lerp(grey, weather.grey) * (1 - weather.dim + weather.glare)

    return Daylight(
        sky=tuple(map(blend, early.sky, late.sky)),
        ambient=blend(early.ambient, late.ambient),
        sun=blend(early.sun, late.sun) * (1 - weather.grey * 0.6),
        glass=blend(early.glass, late.glass),
        sun_at=(-150 + 100 * minute / DAY, early.sun_height + (late.sun_height - early.sun_height) * share),
        dark=min(1, early.dark + (late.dark - early.dark) * share + weather.dim * 1.5),
        weather=weather,
    )
