"""What each kind of server wants to be sent, and how its answers are read."""

import json
import os
import re
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import urlsplit

from endless_gm.errors import GameError
from endless_gm.schema.model import Request, Sampling

CONTEXT = 4096
_GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai"
_SIZE = re.compile(r"(?<![\w.])e?(\d+(?:\.\d+)?)([bm])\b", re.IGNORECASE)
_UNKNOWN_SIZE = 8_000_000_000  # few people serve a model too small for the free voice


@dataclass(frozen=True)
class Piece:
    """One line of a streamed reply."""

    text: str = ""
    thought: str = ""
    error: str = ""
    ending: str = ""
    tokens: tuple[int, int] | None = None  # read, and written


def is_server(wanted: str) -> bool:
    return wanted.lower().startswith(("http://", "https://", "ollama:", "gemini:"))


def error_in(body: Any) -> str:
    body = body[0] if isinstance(body, list) and body else body
    error = body.get("error") if isinstance(body, dict) else None
    return str(error.get("message", error) if isinstance(error, dict) else error or "")


def _size(name: str) -> int:
    found = _SIZE.search(name.replace("_", "-"))
    return int(float(found[1]) * (10**9 if found[2] in "bB" else 10**6)) if found else _UNKNOWN_SIZE


def _asking(request: Request) -> tuple[list[dict[str, str]], dict[str, Any]]:
    """Servers differ over `pattern`, and none can be made to continue our text, so the lead-in is asked for."""
    messages = [asdict(one) for one in request.messages]
    if request.lead:
        messages[-1]["content"] += f"\nBegin with exactly these words: {request.lead}"
    fields = {
        name: {key: value for key, value in field.items() if key != "pattern"}
        for name, field in request.schema["properties"].items()
    }
    return messages, request.schema | {"properties": fields}


@dataclass
class OpenAI:
    base: str
    model: str
    key: str = ""
    key_name: str = "ENDLESS_GM_API_KEY"
    context: int = CONTEXT
    parameters: int = 0
    is_llama_server: bool = False
    path = "/chat/completions"

    @property
    def size(self) -> int:
        return self.parameters or _size(self.model)

    def question(self) -> tuple[str, dict[str, Any] | None] | None:
        """The path, and any body, that asks what is being served."""
        return "/models", None

    def learn(self, answer: Any) -> None:
        listed = [one for one in answer["data"] if self.model in ("", one["id"])]
        if served := next((one for one in listed if "embed" not in one["id"]), None):
            meta = served.get("meta") or {}
            self.model, self.parameters = str(served["id"]), int(meta.get("n_params", 0))
            self.context = min(CONTEXT, int(meta.get("n_ctx") or CONTEXT))
            self.is_llama_server = served.get("owned_by") == "llamacpp"

    def body(self, request: Request, how: Sampling) -> dict[str, Any]:
        messages, schema = _asking(request)
        body = {
            "model": self.model or "default",
            "messages": messages,
            "stream": True,
            "max_tokens": request.max_tokens,
            "temperature": how.temperature,
            "top_p": how.top_p,
            "response_format": {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}},
        }
        if self.is_llama_server:  # others refuse fields that they do not know
            body |= {"top_k": how.top_k, "repeat_penalty": how.repeat_penalty, "seed": request.seed}
            body["chat_template_kwargs"] = {"enable_thinking": False}
        return body

    def piece(self, line: str) -> Piece:
        if line.startswith((":", "event:", "id:", "retry:")):
            return Piece()
        if (data := line.removeprefix("data:").strip()) == "[DONE]":
            return Piece(ending="stop")
        body = json.loads(data)
        if error := error_in(body):
            return Piece(error=error)
        choice = (body.get("choices") or [{}])[0]
        said = choice.get("delta") or choice.get("message") or {}
        timings, usage = body.get("timings") or {}, body.get("usage") or {}
        read = timings.get("prompt_n", usage.get("prompt_tokens"))
        written = timings.get("predicted_n", usage.get("completion_tokens", 0))
        return Piece(
            str(said.get("content") or ""),
            str(said.get("reasoning_content") or ""),
            ending=str(choice.get("finish_reason") or ""),
            tokens=None if read is None else (int(read), int(written)),
        )


class Gemini(OpenAI):
    def question(self) -> None:
        return None

    def body(self, request: Request, how: Sampling) -> dict[str, Any]:
        """Its thinking counts against `max_tokens`, and cannot be turned off in every model."""
        return super().body(request, how) | {"max_tokens": request.max_tokens + 1024}


class Ollama(OpenAI):
    path = "/api/chat"

    def question(self) -> tuple[str, dict[str, Any]]:
        return "/api/show", {"model": self.model}

    def learn(self, answer: Any) -> None:
        self.parameters = int(answer["model_info"]["general.parameter_count"])

    def body(self, request: Request, how: Sampling) -> dict[str, Any]:
        messages, schema = _asking(request)
        options = asdict(how) | {
            "num_ctx": CONTEXT,
            "num_predict": request.max_tokens,
            "seed": request.seed % 2**31,
        }
        off = dict.fromkeys(("truncate", "shift", "think"), False)
        return {
            "model": self.model,
            "messages": messages,
            "format": schema,
            "stream": True,
            "options": options,
        } | off

    def piece(self, line: str) -> Piece:
        body = json.loads(line)
        if error := error_in(body):
            return Piece(error=error)
        text = str((body.get("message") or {}).get("content") or "")
        if not body.get("done"):
            return Piece(text)
        tokens = int(body.get("prompt_eval_count", 0)), int(body.get("eval_count", 0))
        return Piece(text, ending=str(body.get("done_reason") or "stop"), tokens=tokens)


def _key(*names: str) -> str:
    name, key = next(((one, os.environ[one].strip()) for one in names if os.environ.get(one)), ("", ""))
    if not re.fullmatch(r"[!-~]*", key):
        raise GameError(f"{name} holds a space or a character that no key has. Copy the key again.")
    return key


def _address(url: str, port: int | None = None) -> str:
    """It is never repeated in a message, since it may hold a password."""
    try:
        parts = urlsplit(url)
        usable, has_port = bool(parts.hostname), parts.port is not None
    except ValueError:
        usable = has_port = False
    if not usable or not url.isprintable() or " " in url:
        raise GameError("That is not a server's address. One looks like http://localhost:8080/v1.")
    if parts.username or parts.password or parts.query:
        raise GameError("Leave keys and passwords out of a server's address. Set ENDLESS_GM_API_KEY instead.")
    return f"{url.rstrip('/')}:{port}" if port and not has_port else url.rstrip("/")


def dialect(wanted: str) -> OpenAI:
    kind, _, name = wanted.partition(":")
    kind, name = kind.lower(), name.strip()
    if kind in ("ollama", "gemini") and not name:
        raise GameError(f"Say which model, as in {kind}:NAME.")
    if kind == "ollama":
        host = os.environ.get("OLLAMA_HOST") or "localhost"
        return Ollama(_address(host) if "://" in host else _address(f"http://{host}", 11434), name)
    if kind == "gemini":
        if not (key := _key("GEMINI_API_KEY", "GOOGLE_API_KEY")):
            raise GameError("Gemini needs a key. Set GEMINI_API_KEY, and start the game again.")
        return Gemini(
            _address(os.environ.get("ENDLESS_GM_GEMINI_URL") or _GEMINI), name, key, "GEMINI_API_KEY"
        )
    url, _, name = wanted.partition("#")
    if not (base := _address(url)).endswith("/v1"):
        raise GameError("A server's address must end in /v1, as in http://localhost:8080/v1.")
    return OpenAI(base, name, _key("ENDLESS_GM_API_KEY"))
