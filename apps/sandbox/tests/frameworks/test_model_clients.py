"""Model calls through the `openai` and `anthropic` packages."""

import asyncio

import anthropic
import openai
import pytest
from model_server import ModelServer
from traced_turn import recorded, traced_turn

ASKED = [{"role": "user", "content": "how much"}]
CHAT = {"model": "small", "messages": ASKED}
CLAUDE = {**CHAT, "max_tokens": 9}


@pytest.fixture(scope="module")
def model():
    with ModelServer(lambda _: ["5", "0", "0"], cached_tokens=1, gzip=True) as server:
        yield server


def gpt(model, kind=openai.OpenAI):
    return kind(base_url=model.url, api_key="none")


def claude(model, kind=anthropic.Anthropic):
    return kind(base_url=model.origin, api_key="none")


def chat(model):
    return gpt(model).chat.completions.create(**CHAT).choices[0].message.content


def chat_streamed(model):
    chunks = gpt(model).chat.completions.create(**CHAT, stream=True)
    return "".join(chunk.choices[0].delta.content or "" for chunk in chunks)


async def chat_streamed_async(model):
    async with gpt(model, openai.AsyncOpenAI) as client:
        chunks = await client.chat.completions.create(**CHAT, stream=True)
        return "".join([chunk.choices[0].delta.content or "" async for chunk in chunks])


def responses_streamed(model):
    with gpt(model).responses.stream(model="small", input=ASKED) as stream:
        return stream.get_final_response().output_text


async def responses_async(model):
    async with gpt(model, openai.AsyncOpenAI) as client:
        return (await client.responses.create(model="small", input=ASKED)).output_text


def messages(model):
    return claude(model).messages.create(**CLAUDE).content[0].text


async def messages_streamed_async(model):
    async with claude(model, anthropic.AsyncAnthropic) as client, client.messages.stream(**CLAUDE) as stream:
        return await stream.get_final_text()


def ask(call, model):
    answer = call(model)
    return asyncio.run(answer) if asyncio.iscoroutine(answer) else answer


each_call = pytest.mark.parametrize(
    "call",
    [
        chat,
        chat_streamed,
        chat_streamed_async,
        responses_streamed,
        responses_async,
        messages,
        messages_streamed_async,
    ],
)


@each_call
def test_a_call_works_as_ever_and_is_counted(call, model):
    with traced_turn() as turn:
        assert ask(call, model) == "500"
    assert turn.usage.added == [("small", 2, 1, 0, 3)]
    [span] = recorded(turn)
    assert ("firstTokenMs" in span, span.get("cutOff")) == ("streamed" in call.__name__, None)


@each_call
def test_the_budgets_refusal_reaches_the_step_at_once_and_as_it_is(call, model):
    with traced_turn() as turn, pytest.raises(LookupError) as raised:
        turn.usage.refusal = LookupError()
        ask(call, model)
    assert (raised.value, turn.usage.asked) == (turn.usage.refusal, 1)


def test_a_step_that_asks_for_the_counts_gets_them(model):
    with traced_turn():
        *_, last = gpt(model).chat.completions.create(
            **CHAT, stream=True, stream_options={"include_usage": True}
        )
    assert last.usage.total_tokens == 5


def test_the_default_models_of_libraries_are_named(model):
    from agents.models import get_default_model
    from langchain_openai import ChatOpenAI, OpenAIEmbeddings

    with traced_turn("") as turn:
        settings = {"base_url": model.url, "api_key": "none"}
        chatting, embedding = (
            ChatOpenAI(**settings),
            OpenAIEmbeddings(**settings, check_embedding_ctx_length=False),
        )
        chatting.invoke("hi")
        embedding.embed_query("three short words")
        for name in (get_default_model(), "claude-haiku-4-5"):
            assert turn.names.shown_model(name) == name
    assert turn.usage.added == [(chatting.model_name, 1, 1, 0, 3), (embedding.model, 3, 0, 0, 0)]
    assert [span["operation"] for span in recorded(turn)] == ["chat", "embeddings"]
