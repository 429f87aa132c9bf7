"""What the runner records of requests to models. `frameworks` has the same with the makers' own clients."""

import asyncio
import json
import time

import httpx
import pytest
import trustme
from http_clients import CLIENTS, post
from model_server import ApiError, ModelServer
from traced_turn import recorded, traced_turn

from moim_runner.steps.outgoing.models.answer import MOST_PARSED_BYTES, Answer
from moim_runner.steps.outgoing.models.model_request import is_model_request
from moim_runner.steps.outgoing.models.usage_option import UsageFilter
from moim_runner.steps.spans import MOST_SPANS

ASKED = [{"role": "user", "content": "a private question of six words"}]
APIS = {
    "/chat/completions": {"messages": ASKED, "stream_options": {"include_usage": True}},
    "/responses": {"input": ASKED},
    "/messages": {"messages": ASKED},
}
STREAM = {"model": "small", "messages": ASKED, "stream": True}
TOKEN = b'data: {"choices": [{"delta": {"content": "x"}}]}\n\n'
COUNTS = b'data: {"choices": [], "usage": {"prompt_tokens": 7, "completion_tokens": 1}}\n\n'
DONE = b"data: [DONE]\n\n"


def answer(messages):
    if messages[-1]["text"] == "refuse":
        raise ApiError(429)
    yield from ["a ", "private "]
    if messages[-1]["text"] == "break":
        raise ApiError(500)
    yield "answer"


@pytest.fixture(scope="module", autouse=True)
def few_certificates(tmp_path_factory):
    """Loading the usual ones for each client would take most of these tests' time."""
    file = tmp_path_factory.mktemp("certificates") / "ca.pem"
    trustme.CA().cert_pem.write_to_path(file)
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("SSL_CERT_FILE", str(file))
        environment.setenv("no_proxy", "127.0.0.1")
        yield


@pytest.fixture(scope="module")
def server():
    with ModelServer(answer, cached_tokens=2) as model:
        yield model


@pytest.fixture
def model(server):
    server.requests.clear()
    server.headers.clear()
    server.gzip = False
    return server


def send(client, url, fields, headers=None):
    return post(client, url, json.dumps(fields).encode(), headers)


def answered_with(content, path="/v1/chat/completions", fields=STREAM, **options):
    """The turn in which one request has got this answer."""
    transport = httpx.MockTransport(lambda _: httpx.Response(200, content=content, **options))
    with traced_turn() as turn, httpx.Client(transport=transport) as client:
        client.post(f"http://127.0.0.1{path}", json=fields)
    return turn


@pytest.mark.parametrize("client", CLIENTS)
def test_each_api_is_counted_once_and_leaves_no_text_streamed_or_not_compressed_or_not(client, model):
    forms = [(path, stream, gzip) for path in APIS for stream in (False, True) for gzip in (False, True)]
    with traced_turn() as turn:
        for path, stream, model.gzip in forms:
            send(client, model.url + path, {"model": "small", "stream": stream, **APIS[path]})
    assert (turn.usage.asked, turn.usage.added) == (12, [("small", 6, 2, 0, 3)] * 12)
    assert [(span["kind"], span["api"], "firstTokenMs" in span) for span in recorded(turn)] == [
        ("model", "anthropic" if path == "/messages" else "openai", stream) for path, stream, _ in forms
    ]
    assert not any(span["tokens"]["estimated"] or span.get("cutOff") for span in recorded(turn))
    assert "private" not in json.dumps(recorded(turn))


@pytest.mark.parametrize("client", [name for name in CLIENTS if name.startswith("httpx")])
@pytest.mark.parametrize("gzip", [False, True])
def test_a_stream_that_asks_for_no_counts_is_counted_and_gets_no_extra_chunk(client, gzip, model):
    model.gzip = gzip
    with traced_turn() as turn:
        *events, done, _ = send(client, f"{model.url}/chat/completions", STREAM).split(b"\n\n")
    deltas = [json.loads(event[5:])["choices"][0]["delta"].get("content") for event in events]
    assert (deltas, done) == (["", "a ", "private ", "answer", None], b"data: [DONE]")
    assert model.requests == [{**STREAM, "stream_options": {"include_usage": True}}]
    assert turn.usage.added == [("small", 6, 2, 0, 3)]


def test_with_a_client_whose_request_is_not_changed_such_a_stream_is_estimated(model):
    with traced_turn() as turn:
        send("requests", f"{model.url}/chat/completions", STREAM)
    assert (model.requests, turn.usage.added) == ([STREAM], [("small", 10, 0, 0, 4)])
    assert recorded(turn)[0]["tokens"]["estimated"]


@pytest.mark.parametrize(("is_async", "port"), [(False, 1), (True, 2)])
def test_a_server_that_refuses_the_option_gets_the_steps_own_request_and_is_not_asked_again(is_async, port):
    bodies = []

    def strict(request):
        bodies.append(json.loads(request.content))
        assert int(request.headers["content-length"]) == len(request.content)
        return httpx.Response(422) if "stream_options" in bodies[-1] else httpx.Response(200, content=TOKEN)

    client = (httpx.AsyncClient if is_async else httpx.Client)(transport=httpx.MockTransport(strict))
    with traced_turn() as turn:
        for _ in range(2):
            response = client.post(f"http://127.0.0.1:{port}/v1/chat/completions", json=STREAM)
            assert (asyncio.run(response) if is_async else response).content == TOKEN
    assert bodies[1:] == [STREAM, STREAM]
    assert ([span["status"] for span in recorded(turn)], len(turn.usage.added)) == ([200, 200], 2)


def test_a_server_that_has_taken_the_option_gets_a_bad_request_only_once():
    answers = [httpx.Response(200, content=TOKEN + COUNTS + DONE), httpx.Response(400)]
    with traced_turn(), httpx.Client(transport=httpx.MockTransport(lambda _: answers.pop(0))) as client:
        first, second = (client.post("http://127.0.0.1:3/v1/chat/completions", json=STREAM) for _ in range(2))
    assert (first.content, second.status_code) == (TOKEN + DONE, 400)
    assert json.loads(first.request.content) == STREAM


@pytest.mark.parametrize("size", [1, 7, 1000])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_stream_may_be_cut_anywhere(size, line_end):
    beside_text = b'id: 2\ndata: {"choices": [{"delta": {}}], "usage": {"prompt_tokens": 5}}\n\n'
    kept = [each.replace(b"\n", line_end) for each in (b": ping\n\n" + TOKEN + beside_text, b"data: [DONE]")]
    stream = (b"id: 3\n" + COUNTS).replace(b"\n", line_end).join(kept)
    usage_filter, reader, passed = UsageFilter(), Answer(is_stream=True), b""
    for start in range(0, len(stream), size):
        passed += usage_filter.take(stream[start : start + size])
        reader.add(stream[start : start + size])
    assert passed + usage_filter.rest() == b"".join(kept)
    assert reader.usage == {"prompt_tokens": 7, "completion_tokens": 1}


@pytest.mark.parametrize(
    ("announcement", "token"),
    [
        ({"choices": [{"delta": {"role": "assistant", "content": ""}}]}, {"choices": [{"text": "x"}]}),
        ({"choices": []}, {"choices": [{"delta": {"tool_calls": [{"index": 0}]}}]}),
        ({"type": "response.created"}, {"type": "response.output_text.delta"}),
        ({"type": "message_start"}, {"type": "content_block_delta"}),
    ],
)
def test_the_first_token_is_not_the_event_that_announces_the_answer(announcement, token):
    reader = Answer(is_stream=True)
    reader.add(b"data: %b\n\n" % json.dumps(announcement).encode())
    between = time.monotonic()
    assert reader.first_token_at is None
    reader.add(b"data: %b\n\n" % json.dumps(token).encode())
    assert reader.first_token_at >= between


def test_of_a_huge_answer_only_the_end_is_held_and_its_counts_are_found_there():
    reader = Answer(is_stream=False)
    reader.add(b'{"data": [')
    for _ in range(3 * MOST_PARSED_BYTES // 50_000):
        reader.add(b"0.25," * 10_000)
        assert len(reader._document.text) <= MOST_PARSED_BYTES
    reader.add(b'1], "usage": {"prompt_tokens": 9}, "model": "small"}')
    reader.end()
    assert reader.usage == {"prompt_tokens": 9}


@pytest.mark.parametrize(
    ("path", "usage", "counts"),
    [
        ("/v1/embeddings", {"total_tokens": 9}, (9, 0, 0, 0)),
        ("/v1/completions", {"prompt_tokens": 9, "completion_tokens": 1, "total_tokens": 30}, (9, 0, 0, 21)),
        ("/v1/responses", {"input_tokens": 9, "input_tokens_details": {"cached_tokens": 99}}, (9, 9, 0, 0)),
        ("/v1/messages", {"input_tokens": 1, "cache_creation_input_tokens": 8}, (9, 0, 8, 0)),
        (
            "/v1/messages",
            {"input_tokens": -1, "output_tokens": "3", "cache_read_input_tokens": 1e99},
            (0,) * 4,
        ),
    ],
)
def test_the_counts_of_each_api_take_one_form_and_a_tools_arguments_are_not_taken_for_them(
    path, usage, counts
):
    body = json.dumps({"usage": usage, "content": [{"input": {"usage": {"input_tokens": 1000}}}]})
    assert answered_with(body, path, {"model": "small", "input": "x"}).usage.added == [("small", *counts)]


def test_an_estimate_leaves_out_images():
    parts = [{"text": "x" * 395}, {"url": "data:image/png;base64," + "A" * 9999}, {"data": "A" * 9999}]
    turn = answered_with(b"not JSON", fields={"model": "small", "messages": parts})
    assert turn.usage.added == [("small", 100, 0, 0, 0)]


def test_an_error_in_a_stream_is_the_calls_error():
    turn = answered_with(TOKEN + b'data: {"error": {"message": "private"}}\n\n')
    assert (recorded(turn)[0]["failed"], len(turn.usage.added)) == (True, 1)


def test_a_refused_call_has_used_nothing_and_a_broken_one_what_has_come(model):
    def say(text):
        send("httpx", f"{model.url}/messages", {**STREAM, "messages": [{"role": "user", "content": text}]})

    with traced_turn() as turn:
        say("refuse")
        with pytest.raises(httpx.RemoteProtocolError):
            say("break")
    assert [(span["status"], span.get("exception")) for span in recorded(turn)] == [
        (429, None),
        (200, "RemoteProtocolError"),
    ]
    assert turn.usage.added == [("small", 1, 1, 0, 2)]


def test_a_stream_that_is_left_open_is_counted_once_when_the_turn_ends():
    transport = httpx.MockTransport(lambda _: httpx.Response(200, content=iter([TOKEN, TOKEN, COUNTS, DONE])))
    with (
        traced_turn() as turn,
        httpx.Client(transport=transport) as client,
        client.stream("POST", "http://127.0.0.1/v1/chat/completions", json=STREAM) as response,
    ):
        chunks = response.iter_bytes()
        next(chunks)
        turn.spans.close()
        assert b"".join(chunks) == TOKEN + DONE
    assert (turn.usage.added, recorded(turn)[0]["cutOff"]) == ([("small", 10, 0, 0, 1)], True)


@pytest.mark.parametrize("client", CLIENTS)
def test_a_call_that_the_budget_refuses_is_not_sent_and_the_step_gets_that_error(client, model):
    with traced_turn() as turn, pytest.raises(LookupError) as raised:
        turn.usage.refusal = LookupError()
        send(client, f"{model.url}/messages", STREAM)
    assert (raised.value, turn.usage.asked, model.requests, recorded(turn)) == (turn.usage.refusal, 1, [], [])


@pytest.mark.parametrize("flags", ["00", None])
def test_a_call_is_counted_once_in_a_turn_that_is_not_sampled_or_has_no_trace(flags, model):
    with traced_turn(flags=flags) as turn:
        send("httpx", f"{model.url}/messages", STREAM)
    assert (len(turn.usage.added), len(turn.spans.close()["spans"])) == (1, 1)


def test_a_call_with_the_steps_own_traceparent_keeps_it_and_is_counted(model):
    own = f"00-{'e' * 32}-{'e' * 16}-01"
    with traced_turn() as turn:
        send("httpx", f"{model.url}/messages", STREAM, {"traceparent": own})
    assert (model.headers[0]["traceparent"], len(turn.usage.added)) == (own, 1)


def test_calls_past_the_limit_of_spans_are_still_counted_and_measured():
    transport = httpx.MockTransport(lambda _: httpx.Response(200, content=TOKEN + COUNTS))
    with traced_turn() as turn, httpx.Client(transport=transport) as client:
        for _ in range(MOST_SPANS + 1):
            client.post("http://127.0.0.1/v1/chat/completions", json=STREAM)
    [further] = turn.spans.close()["furtherCalls"]
    assert (len(turn.usage.added), further["model"], further["tokens"]["input"]) == (
        MOST_SPANS + 1,
        "small",
        7,
    )


@pytest.mark.parametrize(
    ("path", "fields", "name"),
    [
        ("/serving-endpoints/embeddings", {"model": "small", "input": "x"}, "small"),
        ("/openai/deployments/small/chat/completions", {"messages": []}, "small"),
        ("/v1/responses", {"prompt": {"id": "p1"}}, "_OTHER"),
        ("/v1/messages", {"to": "010", "text": "an SMS"}, None),
        ("/cars/1/responses", {"model": "small"}, None),
        ("/v1/messages/count_tokens", STREAM, None),
    ],
)
def test_a_model_is_told_from_another_api_by_the_path_and_the_body(path, fields, name):
    assert [span.get("model") for span in recorded(answered_with(b"{}", path, fields))] == [name]


@pytest.mark.parametrize(
    ("body", "added"), [(b'{"sent": 1}', []), (b'{"usage": {"input_tokens": 9}}', [("_OTHER", 9, 0, 0, 0)])]
)
@pytest.mark.parametrize("fields", [{"messages": [{"to": "010", "text": "an SMS"}]}, None])
def test_a_request_that_names_no_model_is_never_refused_and_counts_only_if_its_answer_has_usage(
    fields, body, added
):
    usage = answered_with(body, "/v1/messages", fields).usage
    assert (usage.asked, usage.added) == (0, added)


def test_a_method_and_a_path_are_enough_for_the_usual_apis():
    paths = ["/v1/responses", "/responses", "/v1beta/openai/chat/completions", "/v1/messages?beta=true"]
    assert all(is_model_request("POST", path) and not is_model_request("GET", path) for path in paths)
    others = ["/surveys/1/responses", "/chats/1/messages", "/v1/messages/batches", "/v1/responses/r1/cancel"]
    assert not any(is_model_request("POST", path) for path in others)


def test_a_model_is_named_only_if_the_workflows_files_or_its_variables_for_models_name_it(monkeypatch):
    monkeypatch.setenv("OPENAI_MODEL", "openai:from-secret")
    monkeypatch.setenv("MODEL_API_KEY", "sk-secret")
    with traced_turn("model='org/in-code:7b'  # 1234, two words") as turn:
        monkeypatch.setenv("LATER_MODEL", "set-by-a-step")
        for name in ("org/in-code:7b", "from-secret"):
            assert turn.names.shown_model(name) == name
        for name in ("sk-secret", "set-by-a-step", "gpt-110-234-567890", "1234", "two words", ""):
            assert turn.names.shown_model(name) == "_OTHER"
