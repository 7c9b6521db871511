"""A scripted model, for faults and rulings."""

import json

from endless_gm.schema.model import Estimate, ModelInfo, Usage


class Scripted(Estimate):
    """Each reply is a string, a list of chunks (an exception is raised, a function called), or a dict.

    In a dict, {lead} stands for the anchored voice's opening words.
    """

    def __init__(self, *replies, context=4096):
        self.replies = list(replies)
        self.requests = []
        self.primed = []
        self.prepared = []
        self._info = ModelInfo("scripted", 4_000_000_000, context)

    def ready(self, *, wait):
        return self._info

    def prime(self, messages):
        self.primed.append(messages)

    def prepare(self, requests):
        self.prepared += requests

    def reply(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0) if self.replies else []
        if isinstance(reply, dict):
            reply = json.dumps(reply, ensure_ascii=False).replace("{lead}", request.lead)
        if isinstance(reply, str):
            reply = [reply[at : at + 7] for at in range(0, len(reply), 7)]
        for chunk in reply:
            if isinstance(chunk, Exception):
                raise chunk
            if callable(chunk):
                chunk()
            else:
                yield chunk
        yield Usage(1, 1)

    def cancel(self):
        pass

    def close(self):
        pass
