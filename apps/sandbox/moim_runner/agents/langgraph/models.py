"""Records the calls of LangChain's chat models, and streams their tokens.

A compiled graph offers no way to reach the models in its nodes, so the public methods of their base class are
wrapped. Outside a hosted graph they behave as before.
"""

import contextlib
import functools
import operator
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextvars import ContextVar
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage
from langchain_core.outputs import ChatGeneration, LLMResult
from langgraph.config import get_config
from langgraph.constants import TAG_NOSTREAM
from langgraph.runtime import get_runtime

from ...frames import Json
from ...steps.context import current_call
from ..turn import in_own_thread
from .hosted import Hosted, hosted
from .values import as_json, from_json_value

_say: ContextVar[Callable[[str], None] | None] = ContextVar("say", default=None)


class Tokens(BaseCallbackHandler):
    """With the two `tap` methods, LangChain takes it for a reader of streams, and lets models stream."""

    run_inline = raise_error = True

    def on_llm_new_token(self, token: object, *, chunk: Any = None, tags: Any = None, **_: Any) -> None:
        if (say := _say.get()) and chunk and TAG_NOSTREAM not in (tags or ()):
            say(str(chunk.text))

    def tap_output_aiter[Item](self, _run_id: object, output: AsyncIterator[Item]) -> AsyncIterator[Item]:
        return output

    def tap_output_iter[Item](self, _run_id: object, output: Iterator[Item]) -> Iterator[Item]:
        return output


def _name() -> str:
    """It names the node's run, so that a replay never gives one node the answer of another."""
    about = get_runtime().execution_info
    return f"model in {get_config()['metadata']['langgraph_node'][:100]} {about.task_id[:8] if about else ''}"


def _likeness(given: Any) -> str:
    """Of the last message. A node may make several calls at once."""
    while isinstance(given, list | tuple) and given:
        given = given[-1]
    return str(given.content if isinstance(given, BaseMessage) else given)


async def _record(
    active: Hosted, given: object, options: Json, request: Callable[[], Awaitable[object]]
) -> Any:
    is_prose = not any("structured_output" in name or name == "response_format" for name in options)

    async def speaking() -> object:
        with active.turn.response.message() if is_prose else contextlib.nullcontext() as say:
            token = _say.set(say)
            try:
                return as_json(await request())
            finally:
                _say.reset(token)

    return from_json_value(await active.turn.call_model(speaking, _name(), _likeness(given)))


def _pack(result: LLMResult) -> Json:
    messages = [[getattr(each, "message") for each in choices] for choices in result.generations]  # noqa: B009
    return {"messages": messages, "output": result.llm_output}


def _unpack(packed: Json) -> LLMResult:
    generations: Any = [[ChatGeneration(message=each) for each in choices] for choices in packed["messages"]]
    return LLMResult(generations=generations, llm_output=packed["output"])


def _joined(chunks: list[Any]) -> list[object]:
    """The caller has seen the tokens by then. The node gets them as one chunk, as a replay does."""
    return [operator.add(chunks[0], chunks[1:])] if len(chunks) > 1 else chunks


def _active(*, may_block: bool = False) -> Hosted | None:
    """None inside a tool. Also for a blocking call in an async node, which cannot wait for the journal."""
    active = None if current_call.get() else hosted.get()
    return None if active and may_block and active.turn.is_on_loop else active


@functools.cache
def wrap_models() -> None:
    plain = {name: getattr(BaseChatModel, name) for name in ("agenerate", "generate", "astream", "stream")}

    async def agenerate(model: object, messages: object, *more: object, **options: object) -> Any:
        call = functools.partial(plain["agenerate"], model, messages, *more, **options)

        async def request() -> Json:
            return _pack(await call())

        return (
            _unpack(await _record(active, messages, options, request))
            if (active := _active())
            else await call()
        )

    def generate(model: object, messages: object, *more: object, **options: object) -> Any:
        call = functools.partial(plain["generate"], model, messages, *more, **options)
        if not (active := _active(may_block=True)):
            return call()
        recording = _record(active, messages, options, lambda: in_own_thread(lambda: _pack(call())))
        return _unpack(active.turn.wait_for(recording))

    async def astream(
        model: object, input: object, *more: object, **options: object
    ) -> AsyncIterator[object]:
        chunks = plain["astream"](model, input, *more, **options)

        async def request() -> list[object]:
            return _joined([each async for each in chunks])

        if active := _active():
            for chunk in await _record(active, input, options, request):
                yield chunk
        else:
            async for chunk in chunks:
                yield chunk

    def stream(model: object, input: object, *more: object, **options: object) -> Iterator[object]:
        chunks = plain["stream"](model, input, *more, **options)
        if not (active := _active(may_block=True)):
            yield from chunks
            return
        recording = _record(active, input, options, lambda: in_own_thread(lambda: _joined(list(chunks))))
        yield from active.turn.wait_for(recording)

    wrappers: dict[str, Any] = {
        "agenerate": agenerate,
        "generate": generate,
        "astream": astream,
        "stream": stream,
    }
    for name, wrapper in wrappers.items():
        setattr(BaseChatModel, name, functools.wraps(plain[name])(wrapper))
