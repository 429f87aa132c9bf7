"""A model on the loopback interface, behind OpenAI's and Anthropic's APIs.

    def answer(messages):
        if messages[-1]["role"] == "tool":
            return ["Paid", "."]
        return ToolCall("pay", {"amount": 5})

    with ModelServer(answer) as model:
        openai.OpenAI(base_url=model.url, api_key="none")
        anthropic.Anthropic(base_url=model.origin, api_key="none")

`answer` gets the conversation as `{"role", "text", "calls"}`, whichever API was called, and returns a piece
or an iterable of them. A `str` is one token, and so is a `ToolCall`. A word of the conversation is one token.
If it raises `ApiError`, the client gets that status, or a broken stream once a piece has been sent.
"""

import itertools
import json
import sys
import threading
import uuid
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CREATED = 1_700_000_000


def fresh(prefix):
    return f"{prefix}_{uuid.uuid4().hex[:24]}"


@dataclass
class ToolCall:
    name: str
    arguments: dict
    id: str = field(default_factory=lambda: fresh("call"), compare=False)

    def halves(self):
        """The arguments as JSON, in two parts, because a stream may cut them anywhere."""
        text = json.dumps(self.arguments)
        return [text[: len(text) // 2], text[len(text) // 2 :]]


class ApiError(Exception):
    def __init__(self, status, message="The model failed."):
        super().__init__(message)
        self.status = status


def text_of(content):
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content)
    return content or ""


class Conversation:
    """The messages of a request. Each tool call must have its result before anything else is said."""

    def __init__(self):
        self.messages = []
        self.unanswered = []

    def say(self, role, content):
        self.settle()
        role = "system" if role == "developer" else role
        self.messages.append({"role": role, "text": text_of(content), "calls": []})

    def call(self, call_id, name, arguments):
        if not self.messages or self.messages[-1]["role"] != "assistant":
            self.say("assistant", "")
        self.messages[-1]["calls"].append((name, arguments))
        self.unanswered.append(call_id)

    def result(self, call_id, content):
        if call_id not in self.unanswered:
            raise ApiError(400, f"No tool call found for the result with the id {call_id}.")
        self.unanswered.remove(call_id)
        self.messages.append({"role": "tool", "text": text_of(content), "calls": []})

    def settle(self):
        if self.unanswered:
            raise ApiError(400, f"No result found for the tool call {self.unanswered[0]}.")


class Api:
    """One request. `events` yields the stream as (name, data), and leaves the answer in `whole`."""

    def __init__(self, body, cached_tokens):
        self.body = body
        conversation = Conversation()
        self.read(conversation)
        conversation.settle()
        self.messages = conversation.messages
        self.input = sum(len(message["text"].split()) for message in self.messages)
        self.cached = min(cached_tokens, self.input)
        self.output = 0
        self.whole = None

    def runs(self, pieces):
        """Yields (None, tokens) for each run of text, and (call, ()) for each tool call."""
        for is_text, run in itertools.groupby(self.counted(pieces), lambda piece: isinstance(piece, str)):
            if is_text:
                yield None, run
            else:
                yield from ((call, ()) for call in run)

    def counted(self, pieces):
        for piece in pieces:
            self.output += 1
            yield piece


class Chat(Api):
    def read(self, conversation):
        for message in self.body["messages"]:
            if message["role"] == "tool":
                conversation.result(message["tool_call_id"], message["content"])
                continue
            conversation.say(message["role"], message.get("content"))
            for call in message.get("tool_calls") or []:
                function = call["function"]
                conversation.call(call["id"], function["name"], json.loads(function["arguments"]))

    def events(self, pieces):
        head = {"id": fresh("chatcmpl"), "created": CREATED, "model": self.body["model"]}
        with_usage = (self.body.get("stream_options") or {}).get("include_usage")
        each = {**head, "object": "chat.completion.chunk", **({"usage": None} if with_usage else {})}

        def chunk(delta, reason=None):
            return None, {**each, "choices": [{"index": 0, "delta": delta, "finish_reason": reason}]}

        text, calls = "", []
        yield chunk({"role": "assistant", "content": ""})
        for piece in self.counted(pieces):
            if isinstance(piece, str):
                text += piece
                yield chunk({"content": piece})
                continue
            call = {"id": piece.id, "type": "function", "function": {"name": piece.name, "arguments": ""}}
            yield chunk({"tool_calls": [{"index": len(calls), **call}]})
            for half in piece.halves():
                yield chunk({"tool_calls": [{"index": len(calls), "function": {"arguments": half}}]})
            calls.append({**call, "function": {"name": piece.name, "arguments": "".join(piece.halves())}})
        reason = "tool_calls" if calls else "stop"
        yield chunk({}, reason)
        usage = {
            "prompt_tokens": self.input,
            "completion_tokens": self.output,
            "total_tokens": self.input + self.output,
            "prompt_tokens_details": {"cached_tokens": self.cached},
            "completion_tokens_details": {"reasoning_tokens": 0},
        }
        if with_usage:
            yield None, {**each, "choices": [], "usage": usage}
        yield None, "[DONE]"
        message = {"role": "assistant", "content": text or None, **({"tool_calls": calls} if calls else {})}
        choices = [{"index": 0, "message": message, "finish_reason": reason}]
        self.whole = {**head, "object": "chat.completion", "choices": choices, "usage": usage}


class Responses(Api):
    def read(self, conversation):
        if self.body.get("instructions"):
            conversation.say("system", self.body["instructions"])
        items = self.body["input"]
        for item in [{"role": "user", "content": items}] if isinstance(items, str) else items:
            kind = item.get("type", "message")
            if kind == "message":
                conversation.say(item["role"], item["content"])
            elif kind == "function_call":
                conversation.call(item["call_id"], item["name"], json.loads(item["arguments"]))
            elif kind == "function_call_output":
                conversation.result(item["call_id"], item["output"])

    def events(self, pieces):
        for number, (name, data) in enumerate(self.unnumbered(pieces)):
            yield f"response.{name}", {"type": f"response.{name}", "sequence_number": number, **data}

    def unnumbered(self, pieces):
        head = {
            "id": fresh("resp"),
            "object": "response",
            "created_at": CREATED,
            "model": self.body["model"],
            "error": None,
            "incomplete_details": None,
            "instructions": self.body.get("instructions"),
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": self.body.get("tools", []),
        }
        for name in ("created", "in_progress"):
            yield name, {"response": {**head, "status": "in_progress", "output": [], "usage": None}}
        output = []
        for call, tokens in self.runs(pieces):
            at = {"output_index": len(output)}
            item = yield from self.function_call(at, call) if call else self.message(at, tokens)
            output.append({**item, "status": "completed"})
            yield "output_item.done", {**at, "item": output[-1]}
        usage = {
            "input_tokens": self.input,
            "input_tokens_details": {"cached_tokens": self.cached, "cache_write_tokens": 0},
            "output_tokens": self.output,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": self.input + self.output,
        }
        self.whole = {**head, "status": "completed", "output": output, "usage": usage}
        yield "completed", {"response": self.whole}

    def message(self, at, tokens):
        item = {"id": fresh("msg"), "type": "message", "role": "assistant", "status": "in_progress"}
        yield "output_item.added", {**at, "item": {**item, "content": []}}
        at = {**at, "item_id": item["id"], "content_index": 0}
        part = {"type": "output_text", "text": "", "annotations": [], "logprobs": []}
        yield "content_part.added", {**at, "part": part}
        for token in tokens:
            part = {**part, "text": part["text"] + token}
            yield "output_text.delta", {**at, "delta": token, "logprobs": []}
        yield "output_text.done", {**at, "text": part["text"], "logprobs": []}
        yield "content_part.done", {**at, "part": part}
        return {**item, "content": [part]}

    def function_call(self, at, call):
        item = {"id": fresh("fc"), "type": "function_call", "call_id": call.id, "name": call.name}
        yield "output_item.added", {**at, "item": {**item, "arguments": "", "status": "in_progress"}}
        at = {**at, "item_id": item["id"]}
        for half in call.halves():
            yield "function_call_arguments.delta", {**at, "delta": half}
        arguments = "".join(call.halves())
        yield "function_call_arguments.done", {**at, "name": call.name, "arguments": arguments}
        return {**item, "arguments": arguments}


class Messages(Api):
    def read(self, conversation):
        if self.body.get("system"):
            conversation.say("system", self.body["system"])
        for message in self.body["messages"]:
            content = message["content"]
            blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
            results = [block for block in blocks if block["type"] == "tool_result"]
            for block in results:
                conversation.result(block["tool_use_id"], block.get("content"))
            if len(results) < len(blocks):
                conversation.say(message["role"], blocks)
            for block in blocks:
                if block["type"] == "tool_use":
                    conversation.call(block["id"], block["name"], block["input"])

    def events(self, pieces):
        def event(name, **data):
            return name, {"type": name, **data}

        head = {"id": fresh("msg"), "type": "message", "role": "assistant", "model": self.body["model"]}
        # Unlike OpenAI's, this count of the input leaves out what was read from the cache.
        usage = {
            "input_tokens": self.input - self.cached,
            "cache_creation_input_tokens": 0,
            "cache_read_input_tokens": self.cached,
            "output_tokens": 1,
        }
        end = {"stop_reason": None, "stop_sequence": None}
        yield event("message_start", message={**head, **end, "content": [], "usage": usage})
        yield event("ping")
        content = []
        for call, tokens in self.runs(pieces):
            index = len(content)
            if call:
                block = {"type": "tool_use", "id": call.id, "name": call.name, "input": {}}
                yield event("content_block_start", index=index, content_block=block)
                for half in call.halves():
                    delta = {"type": "input_json_delta", "partial_json": half}
                    yield event("content_block_delta", index=index, delta=delta)
                block = {**block, "input": call.arguments}
            else:
                block = {"type": "text", "text": ""}
                yield event("content_block_start", index=index, content_block=block)
                for token in tokens:
                    block = {**block, "text": block["text"] + token}
                    yield event(
                        "content_block_delta", index=index, delta={"type": "text_delta", "text": token}
                    )
            content.append(block)
            yield event("content_block_stop", index=index)
        calls = any(block["type"] == "tool_use" for block in content)
        end = {**end, "stop_reason": "tool_use" if calls else "end_turn"}
        yield event("message_delta", delta=end, usage={"output_tokens": self.output})
        yield event("message_stop")
        self.whole = {**head, **end, "content": content, "usage": {**usage, "output_tokens": self.output}}


def embeddings(body):
    texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
    tokens = sum(len(text.split() if isinstance(text, str) else text) for text in texts)
    data = [{"object": "embedding", "index": at, "embedding": [0.5, 0.25]} for at in range(len(texts))]
    usage = {"prompt_tokens": tokens, "total_tokens": tokens}
    return {"object": "list", "data": data, "model": body["model"], "usage": usage}


APIS = {"/v1/chat/completions": Chat, "/v1/responses": Responses, "/v1/messages": Messages}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(body)
        self.server.headers.append(self.headers)
        self.has_begun = False
        try:
            self.serve(self.path.partition("?")[0], body)
        except ApiError as error:
            if self.has_begun:
                self.close_connection = True
                return
            kind = "invalid_request_error" if error.status < 500 else "api_error"
            self.send_json(error.status, {"type": "error", "error": {"type": kind, "message": str(error)}})

    def serve(self, path, body):
        if path == "/v1/embeddings":
            self.send_json(200, embeddings(body))
            return
        if path not in APIS:
            raise ApiError(404, f"There is nothing at {path}.")
        api = APIS[path](body, self.server.cached_tokens)
        answer = self.server.answer(api.messages)
        pieces = iter([answer] if isinstance(answer, str | ToolCall) else answer)
        events = api.events(itertools.chain(list(itertools.islice(pieces, 1)), pieces))
        if not body.get("stream"):
            list(events)
            self.send_json(200, api.whole)
            return
        self.begin(200, "text/event-stream")
        for name, data in events:
            text = data if isinstance(data, str) else json.dumps(data)
            self.send((f"event: {name}\n" if name else "") + f"data: {text}\n\n")
        self.end()

    def send_json(self, status, value):
        self.begin(status, "application/json")
        self.send(json.dumps(value))
        self.end()

    def begin(self, status, content_type):
        self.has_begun = True
        self.gzip = zlib.compressobj(wbits=31) if self.server.gzip else None
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Transfer-Encoding", "chunked")
        if self.gzip:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()

    def send(self, text):
        data = text.encode()
        self.chunk(self.gzip.compress(data) + self.gzip.flush(zlib.Z_SYNC_FLUSH) if self.gzip else data)

    def end(self):
        if self.gzip:
            self.chunk(self.gzip.flush())
        self.chunk(b"")

    def chunk(self, data):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))

    def log_message(self, *arguments):
        pass


class ModelServer(ThreadingHTTPServer):
    """`cached_tokens` of each input are reported as read from the cache. `gzip` compresses every answer."""

    request_queue_size = 128

    def __init__(self, answer, *, cached_tokens=0, gzip=False, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.answer = answer
        self.cached_tokens = cached_tokens
        self.gzip = gzip
        self.requests = []
        self.headers = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        # A client that is killed, or leaves a stream, is no failure of the test.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)
