"""Builds the prompt from blocks, within a token budget, and the schema that the reply must follow."""

import json
import math
import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment

from endless_gm.narration import grammar
from endless_gm.narration.cues import Cue, choose_cue
from endless_gm.narration.phrasebook import Phrasebook
from endless_gm.narration.steering import steered
from endless_gm.schema.brief import Brief, Line, Told
from endless_gm.schema.model import Message, Meter, Request, Voice, flat_schema
from endless_gm.schema.prompts import Block, BlockDef, Prompt, Prompts
from endless_gm.schema.rulings import Menu
from endless_gm.words import capitalised

_MOST_SENTENCES = 9


@dataclass(frozen=True)
class _Filled:
    name: str
    block: BlockDef
    text: str

    @property
    def answer(self) -> str:
        return json.dumps({"narration": self.block.answer}, ensure_ascii=False) if self.block.answer else ""


def _messages(blocks: Sequence[_Filled]) -> tuple[Message, ...]:
    messages: list[Message] = []
    for one in blocks:
        if messages and messages[-1].role == one.block.role:
            messages[-1] = Message(one.block.role, f"{messages[-1].content}\n{one.text}")
        else:
            messages.append(Message(one.block.role, one.text))
        if one.answer:
            messages.append(Message("assistant", one.answer))
    return tuple(messages)


@cache
def _template(text: str) -> Template:
    environment = ImmutableSandboxedEnvironment(trim_blocks=True, undefined=StrictUndefined)
    environment.filters.update(
        form=lambda nouns, which: grammar.form(list(nouns), which), capitalised=capitalised
    )
    return environment.from_string(text)


class PromptBuilder:
    def __init__(self, prompts: Prompts, book: Phrasebook, setting: str) -> None:
        self._prompts = prompts
        self._book = book
        self._setting = setting
        self._templates = {name: _template(block.text) for name, block in prompts.blocks.items()}

    def stable(self, brief: Brief, voice: Voice) -> tuple[Message, ...]:
        """The beginning that the next prompt will most likely have."""
        return _messages([one for one in self._filled(brief, (), voice, Cue("", "")) if one.block.stable])

    def build(
        self,
        brief: Brief,
        told: Sequence[Told],
        voice: Voice,
        meter: Meter,
        budget: int,
        recent: str,
        seed: int,
    ) -> Prompt:
        cue = choose_cue(self._book, brief, told, recent, random.Random(seed))
        filled = self._filled(brief, told, voice, cue)
        kept = list(filled)
        # The exact count, template and all, decides. The least useful block goes first, and once
        # only those that must stay are left, the longest of them is cut.
        while (rendered := meter.render(_messages(kept))).tokens > budget:
            if optional := [one for one in kept if one.block.worth is not None]:
                kept.remove(min(optional, key=lambda one: one.block.worth or 0))
                continue
            longest = max(kept, key=lambda one: len(one.text.encode()))
            if len(longest.text) < 8:
                break
            kept[kept.index(longest)] = replace(longest, text=_without_middle(longest.text))
        final = {one.name: one for one in kept}
        texts = [f"{final.get(one.name, one).text}\n{one.answer}".strip() for one in filled]
        blocks = tuple(
            Block(one.name, text, tokens, one.name not in final)
            for one, text, tokens in zip(filled, texts, meter.count(texts), strict=True)
        )
        limits, lead = self._prompts, cue.lead if voice == "anchored" else ""
        request = Request(_messages(kept), self._schema(brief, voice, lead), limits.reply_tokens[voice], seed)
        if lead:
            request = steered(request, limits, brief, cue)
        return Prompt(request, rendered.text, rendered.tokens, budget, blocks, lead)

    def _filled(self, brief: Brief, told: Sequence[Told], voice: Voice, cue: Cue) -> list[_Filled]:
        view = brief.view
        kinds = Counter((one.noun.name, one.attitude, one.condition) for one in view.scene.people)
        firsts = {(one.noun.name, one.attitude, one.condition): one for one in view.scene.people}
        values = {
            "voice": voice,
            "setting": self._setting,
            "scene": view.scene,
            "sheet": view.sheet,
            "hero": view.sheet.person,
            "matters": view.matters,
            "crowd": [(one, kinds[key]) for key, one in firsts.items()],
            "speaker": brief.speaker,
            "notices": [self._book.say(one) for one in (brief.speaker.notices if brief.speaker else ())],
            "so_far": brief.so_far,
            "lore": brief.lore,
            "history": brief.history,
            "words": brief.words,
            "hint": brief.hint,
            "note": brief.note,
            "sentences": self._sentences(brief, told),
            "told": told,
            "subject": cue.subject,
            "about_speaker": cue.about == "speaker",
            "board": view.board,
            "menus": self._menus(brief),
        }
        return [
            _Filled(name, block, text)
            for name, block in self._prompts.blocks.items()
            if voice in block.voices and (not block.modes or brief.mode in block.modes)
            if (text := self._text(name, brief, values))
        ]

    def _text(self, name: str, brief: Brief, values: dict[str, Any]) -> str:
        return (
            brief.overrides[name] if name in brief.overrides else self._templates[name].render(values)
        ).strip()

    def _sentences(self, brief: Brief, told: Sequence[Told]) -> int:
        """A new place earns more words than a fight's fifth round."""
        arrived = any(one.line.key.startswith(("Moved", "Happened")) for one in told)
        needed = math.ceil(len(told) / (2 if brief.mode == "combat" else 1.5))
        return min(_MOST_SENTENCES, max(1, needed + arrived + self._prompts.spare_sentences[brief.length]))

    def _menus(self, brief: Brief) -> list[dict[str, Any]]:
        say = self._book.say
        return [
            {
                "id": menu.id,
                "question": say(Line(f"menu.{menu.kind}", {"actor": (actor,), "text": menu.text})),
                "options": [
                    (
                        one.id,
                        say(
                            Line(
                                f"option.{menu.kind}.{one.id}", {"amount": str(one.amount), "text": one.text}
                            )
                        ),
                    )
                    for one in menu.options
                ],
            }
            for menu, actor in brief.menus
        ]

    def _schema(self, brief: Brief, voice: Voice, lead: str) -> dict[str, Any]:
        """Flat, with every field required. Rulings come first, so the model decides before it describes."""
        fields: dict[str, Any] = {}
        if voice == "free":
            fields = {menu.id: {"type": "string", **_allowed(menu)} for menu, _ in brief.menus}
            fields["narration"] = {"type": "string"}  # no maxLength: it crashes llama.cpp's own grammars
        else:
            literal = re.sub(r"([\\^$.|?*+()\[\]{}])", r"\\\1", lead)
            fields["narration"] = {"type": "string", "pattern": f"^{literal}{self._prompts.continuation}$"}
        return flat_schema(fields)


def _allowed(menu: Menu) -> dict[str, Any]:
    return {"enum": list(menu.choices)} if menu.options else {"pattern": menu.pattern}


def _without_middle(text: str) -> str:
    keep = len(text) * 3 // 8
    return f"{text[:keep]}…{text[-keep:]}"
