"""The spans that a step makes with OpenTelemetry, with and without an SDK of its own."""

import asyncio
import contextlib
import json

import anthropic
import httpx
import pytest
from model_server import ModelServer
from opentelemetry import propagate, trace
from opentelemetry.instrumentation.httpx import HTTPXClientInstrumentor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from traced_turn import TRACE_ID, recorded, traced_turn

import moim
from moim_runner.steps.own_spans import join_own_spans
from moim_runner.steps.spans import MOST_SPANS

CODE = "small, plan, search, rates, first, second, 1234"
CHAT = {"model": "small", "max_tokens": 9, "messages": [{"role": "user", "content": "hi"}]}


@pytest.fixture(scope="module")
def model():
    join_own_spans()
    with ModelServer(lambda _: "hello") as server:
        yield server


@pytest.fixture
def exporter():
    return InMemorySpanExporter()


@pytest.fixture
def sdk(model, exporter):
    provider = TracerProvider(shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    return provider


@pytest.fixture(params=["API alone", "SDK"])
def provider(request, sdk):
    return sdk if request.param == "SDK" else trace.ProxyTracerProvider()


@pytest.fixture
def tracer(provider):
    return provider.get_tracer("no module")


def tree(turn):
    return [(span["kind"], span.get("name"), span["parent"]) for span in recorded(turn)]


def test_they_nest_with_tools_and_requests_and_leave_only_a_name_and_an_outcome(tracer, model):
    with traced_turn(CODE) as turn:
        with tracer.start_as_current_span("plan", attributes={"question": "private"}) as span:
            span.add_event("private")
            with moim.tool("rates"), contextlib.suppress(KeyError), tracer.start_as_current_span("search"):
                httpx.post(f"{model.url}/messages", json=CHAT)
                raise KeyError("private")
        with moim.tool("rates"):
            pass
    assert tree(turn) == [
        ("own", "plan", None),
        ("tool", "rates", 0),
        ("own", "search", 1),
        ("model", None, 2),
        ("tool", "rates", None),
    ]
    assert [(each.get("exception"), each.get("cutOff")) for each in recorded(turn)[:3]] == [
        (None, None),
        (None, None),
        ("KeyError", None),
    ]
    assert f"{span.get_span_context().trace_id:032x}" == TRACE_ID
    assert "private" not in json.dumps(recorded(turn))


def test_a_name_that_may_be_a_customers_is_not_shown(tracer, provider):
    tool = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "rates"}
    agent = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "private"}
    with traced_turn(CODE) as turn:
        for name, attributes in [("search private", None), ("1234", None), ("x", tool), ("x", agent)]:
            tracer.start_span(name, attributes=attributes).end()
        provider.get_tracer("json").start_span("SELECT private").end()
    assert [span["name"] for span in recorded(turn)] == ["_OTHER", "_OTHER", "rates", "invoke_agent", "json"]


def test_a_flood_of_a_librarys_spans_hides_none_that_the_step_has_named(tracer):
    with traced_turn(CODE) as turn:
        for name in ["library"] * (MOST_SPANS + 1) + ["plan"]:
            tracer.start_span(name).end()
    assert [span["name"] for span in recorded(turn)[MOST_SPANS:]] == ["plan"]


def test_a_given_parent_and_given_times_count(tracer):
    with traced_turn(CODE) as turn:
        first = tracer.start_span("first")
        with tracer.start_as_current_span("second"):
            tracer.start_span("search", trace.set_span_in_context(first), start_time=10**6).end(3 * 10**6)
    assert tree(turn) == [("own", "first", None), ("own", "second", None), ("own", "search", 0)]
    assert (recorded(turn)[0]["cutOff"], recorded(turn)[2]["start"], recorded(turn)[2]["end"]) == (True, 1, 3)


def test_turns_that_run_at_once_keep_their_spans_apart(tracer):
    async def run(name, both_begun):
        with traced_turn(CODE) as turn, tracer.start_as_current_span(name):
            await both_begun.wait()
            tracer.start_span("search").end()
        return tree(turn)

    async def both():
        both_begun = asyncio.Barrier(2)
        return await asyncio.gather(run("first", both_begun), run("second", both_begun))

    assert asyncio.run(both()) == [
        [("own", name, None), ("own", "search", 0)] for name in ("first", "second")
    ]


def test_the_steps_own_exporter_gets_its_spans_whole_and_in_the_turns_trace(sdk, exporter):
    tracer = sdk.get_tracer("main")
    tracer.start_span("at import").end()
    with traced_turn(CODE) as turn, turn.spans.around("step", "main.py"):
        tracer.start_span("private", None, attributes={"question": "private"}).end()
    outside, inside = exporter.get_finished_spans()
    assert (outside.parent, inside.name, dict(inside.attributes)) == (
        None,
        "private",
        {"question": "private"},
    )
    parent = f"00-{inside.context.trace_id:032x}-{inside.parent.span_id:016x}-01"
    assert parent == turn.spans.headers(0)["traceparent"]


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("under", ["no span", "a span of another trace"])
def test_the_httpx_instrumentor_neither_splits_the_trace_nor_hides_a_call(provider, model, is_async, under):
    async def post_async(url, json):
        async with httpx.AsyncClient() as client:
            await client.post(url, json=json)

    def post(url, json):
        return asyncio.run(post_async(url, json)) if is_async else httpx.post(url, json=json)

    other = trace.NonRecordingSpan(trace.SpanContext(7, 7, True, trace.TraceFlags(1)))
    HTTPXClientInstrumentor().instrument(tracer_provider=provider)
    try:
        with traced_turn(CODE) as turn, trace.use_span(trace.INVALID_SPAN if under == "no span" else other):
            post(f"{model.origin}/message:send", {"message": {}})
            post(f"{model.url}/chat/completions", {**CHAT, "stream": True})
    finally:
        HTTPXClientInstrumentor().uninstrument()
    assert [span.get("method", span["kind"]) for span in recorded(turn)] == ["SendMessage", "model"]
    sent = [headers.get_all("traceparent") for headers in model.headers[-2:]]
    assert sent == [[turn.spans.headers(place)["traceparent"]] for place in (0, 1)]
    assert (turn.usage.asked, turn.usage.added) == (1, [("small", 1, 0, 0, 1)])


def test_a_traceparent_that_is_injected_before_the_client_gives_way_to_the_requests_own(tracer, model):
    import requests

    with traced_turn(CODE) as turn, tracer.start_as_current_span("plan"):
        headers = {}
        propagate.inject(headers)
        requests.post(f"{model.origin}/message:send", json={}, headers=headers)
    assert tree(turn) == [("own", "plan", None), ("request", "POST", 0)]
    assert model.headers[-1].get_all("traceparent") == [turn.spans.headers(1)["traceparent"]]


def test_the_anthropic_clients_own_span_does_not_repeat_the_call(model):
    with traced_turn(CODE) as turn, trace.get_tracer("main").start_as_current_span("plan"):
        anthropic.Anthropic(base_url=model.origin, api_key="none").messages.create(**CHAT)
    assert tree(turn) == [("own", "plan", None), ("model", None, 0)]
