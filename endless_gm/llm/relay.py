"""Several models in fallback order, behind the interface of one."""

from collections.abc import Callable, Iterator, Sequence

from endless_gm.schema.model import Message, Model, ModelFault, ModelInfo, Rendered, Request, Usage


class Relay:
    def __init__(self, models: Sequence[Model], notify: Callable[[str], None]) -> None:
        self._models = list(models)
        self._notify = notify

    def ready(self, *, wait: bool) -> ModelInfo | None:
        """The first that can load sets the voice and the prompt's size. Any before it is given up."""
        while self._models[1:]:
            try:
                return self._models[0].ready(wait=wait)
            except ModelFault as fault:
                self._models.pop(0).close()
                self._notify(f"{fault} The next model takes its place.")
        return self._models[0].ready(wait=wait)

    def count(self, texts: Sequence[str]) -> list[int]:
        return self._models[0].count(texts)

    def render(self, messages: Sequence[Message]) -> Rendered:
        return self._models[0].render(messages)

    def prime(self, messages: Sequence[Message]) -> None:
        self._models[0].prime(messages)

    def prepare(self, requests: Sequence[Request]) -> None:
        self._models[0].prepare(requests)

    def reply(self, request: Request) -> Iterator[str | Usage]:
        """Only a model that fails before its first word is replaced, so that nothing is told twice."""
        for model in self._models:
            spoke = False
            try:
                model.ready(wait=True)
                for piece in model.reply(request):
                    spoke = spoke or piece != ""
                    yield piece
                return
            except ModelFault as fault:
                if spoke or model is self._models[-1]:
                    raise
                self._notify(f"{fault} The next model is asked instead.")

    def cancel(self) -> None:
        for model in self._models:
            model.cancel()

    def close(self) -> None:
        for model in self._models:
            model.close()
