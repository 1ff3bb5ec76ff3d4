"""The only code that touches the network: one request to an OpenAI-compatible server."""

import asyncio
import os
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct
lazy import openai

from transcript_audit.errors import AuditError
from transcript_audit.gate.defaults import REVIEW_SECONDS
from transcript_audit.masking import excerpt
from transcript_audit.records import TokenCount


class NoReply(Exception):
    """The server gave no answer that could be graded."""


class Reply(Struct):
    text: str
    model: str | None  # as the server names it
    input_tokens: int | None
    output_tokens: int | None


class _Message(Struct):
    content: str | None = None


class _Choice(Struct):
    message: _Message


class _Usage(Struct):
    prompt_tokens: TokenCount | None = None
    completion_tokens: TokenCount | None = None


class _Completion(Struct):
    """The client does not check what a server returns."""

    choices: list[_Choice]
    model: str | None = None
    usage: _Usage | None = None


class Endpoint:
    def __init__(self, base_url: str | None, timeout: float = REVIEW_SECONDS) -> None:
        if not base_url:
            raise AuditError("review has no default endpoint: give --base-url or set OPENAI_BASE_URL")
        if not _is_web_address(base_url):
            raise AuditError("--base-url must look like https://HOST/v1, with any key in OPENAI_API_KEY instead")
        if not find_spec("openai"):
            raise AuditError('review needs its extra: pip install ".[review]" in the project\'s folder')
        self.base_url = base_url
        self._timeout = timeout

    def ask(self, request: dict[str, Any]) -> Reply:
        try:
            # The client's own timeout is per read, and leaves out its waits between retries.
            body = asyncio.run(asyncio.wait_for(self._post(request), self._timeout))
            completion = msgspec.json.decode(body, type=_Completion)
        except TimeoutError:
            raise NoReply(f"No reply within {self._timeout:g} s.") from None
        except openai.APIStatusError as error:
            raise NoReply(f"The server answered {error.status_code}: {excerpt(error.response.text)}") from error
        except openai.OpenAIError as error:
            raise NoReply(f"The server could not be reached: {excerpt(str(error))}") from error
        except ValueError as error:
            raise NoReply(f"The answer is not a chat completion: {excerpt(str(error))}") from error
        if not completion.choices:
            raise NoReply("The answer holds no message.")
        usage = completion.usage or _Usage()
        text = completion.choices[0].message.content or ""
        return Reply(text, completion.model, usage.prompt_tokens, usage.completion_tokens)

    async def _post(self, request: dict[str, Any]) -> bytes:

        async with openai.AsyncOpenAI(
            base_url=self.base_url,
            api_key=os.environ.get("OPENAI_API_KEY") or "none",  # local servers need none, and the client insists
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),  # evidence goes nowhere else
        ) as client:
            response = await client.chat.completions.with_raw_response.create(**request)
            return bytes(await response.http_response.aread())


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_bare = "@" not in parts.netloc and not parts.query and url.isprintable()  # it is saved in settings files
        return is_bare and parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
