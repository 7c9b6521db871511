"""What every definition is made of."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = tuple[Text, ...]
Dice = Annotated[str, StringConstraints(pattern=r"^[1-9]\d?d[1-9]\d{0,2}([+-]\d{1,3})?$")]
Positive = Annotated[int, Field(ge=1)]
Natural = Annotated[int, Field(ge=0)]
Percent = Annotated[int, Field(ge=0, le=100)]


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Named(Definition):
    """A name with a capital letter is a proper name, and takes no article."""

    name: Text
    aliases: Texts = ()
    description: Text
