"""A GGUF's own chat template, rendered in a sandbox around slots, so that no content can alter its shape."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from endless_gm.schema.model import Message

SLOT = re.compile("\ue000(\\d+)\ue001")

_PLAIN = (
    "{% for m in messages %}### {{ m.role | capitalize }}\n{{ m.content }}\n\n{% endfor %}### Assistant\n\n"
)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


class ChatTemplate:
    def __init__(self, source: str | None, bos: str, eos: str) -> None:
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        environment.globals.update(
            raise_exception=_refuse, strftime_now=date.today().strftime, bos_token=bos, eos_token=eos
        )
        self._plain = environment.from_string(_PLAIN)
        try:
            self._own = environment.from_string(source) if source else self._plain
        except TemplateError:
            self._own = self._plain

    def skeleton(self, messages: Sequence[Message]) -> str:
        """The prompt with a numbered slot for each message's content."""
        turns = [
            {"role": message.role, "content": f"\ue000{at}\ue001"} for at, message in enumerate(messages)
        ]
        shapes = [turns]
        if len(turns) > 1 and turns[0]["role"] == "system":
            # Some templates refuse a system message, and some drop it without a word.
            merged = {"role": "user", "content": f"{turns[0]['content']}\n\n{turns[1]['content']}"}
            shapes.append([merged, *turns[2:]])
        for shape in shapes:
            try:
                text = self._own.render(messages=shape, add_generation_prompt=True, enable_thinking=False)
            except Exception:  # a template is a stranger's program, and may fail in any way
                continue
            if len(set(SLOT.findall(text))) == len(messages):
                return text
        return self._plain.render(messages=turns)


def fill(skeleton: str, messages: Sequence[Message]) -> str:
    return SLOT.sub(lambda slot: messages[int(slot[1])].content, skeleton)
