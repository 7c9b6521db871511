"""What every definition is made of."""

import re
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = tuple[Text, ...]
Dice = Annotated[str, StringConstraints(pattern=r"^[1-9]\d?d[1-9]\d{0,2}([+-]\d{1,3})?$")]
Positive = Annotated[int, Field(ge=1)]
Natural = Annotated[int, Field(ge=0)]
Percent = Annotated[int, Field(ge=0, le=100)]


def _clock(unit: int) -> BeforeValidator:
    """Lets a time such as 06:30 stand for so many of this many minutes."""

    def read(value: Any) -> Any:
        if not (isinstance(value, str) and (time := re.fullmatch(r"(\d\d?):([0-5]\d)", value.strip()))):
            return value
        return (60 * int(time[1]) + int(time[2])) // unit

    return BeforeValidator(read)


Minute = Annotated[int, Field(ge=0), _clock(1)]
Hour = Annotated[int, Field(ge=0, le=23), _clock(60)]


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __deepcopy__(self, memo: object = None) -> Self:
        """It never changes. Without this, pydantic spends half of a load on copying defaults."""
        return self


class Named(Definition):
    """A name with a capital letter is a proper name, and takes no article."""

    name: Text
    aliases: Texts = ()
    description: Text
