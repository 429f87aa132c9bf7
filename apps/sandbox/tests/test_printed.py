"""Lines that a step flushes before it ends them, from `print` to the masked log."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from typing import cast

import pytest

from moim_runner.frames import Json
from moim_runner.masking import TOKEN_START, Masker
from moim_runner.steps.capture import _Lines
from moim_runner.steps.channel import Channel
from moim_runner.steps.context import TurnContext, current_turn
from moim_runner.supervisor import printed
from moim_runner.supervisor.logs import Logs

SECRET = "QZ-77/QZ-78"
TOKEN = f"{TOKEN_START}XX.YYYY.ZZZZ"


class Sandbox:
    """A step's stdout, joined to its supervisor's logs."""

    is_open = True

    def __init__(self, *secrets: str) -> None:
        self.logs = Logs(lambda: None)
        self.logs.masker = Masker(secrets)
        self.printed = printed.Printed(self.logs)
        self.stdout = _Lines(cast(Channel, self), "info", 1)

    def send(self, header: Json, body: bytes) -> None:
        self.printed.hear(header, body.decode())

    async def flush(self, *pieces: str) -> None:
        """Each piece is logged before the next is printed."""
        for piece in pieces:
            print(piece, end="", file=self.stdout, flush=True)
            await timers_have_run()

    @property
    def lines(self) -> list[str]:
        return [line["text"] for line in self.logs._lines]


async def timers_have_run() -> None:
    for _ in range(3):
        await asyncio.sleep(0)


@pytest.fixture(autouse=True)
def no_gathering(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(printed, "GATHER_SECONDS", 0)


def in_loop(test: Callable[[], Awaitable[None]]) -> Callable[[], None]:
    async def run() -> None:
        await test()

    return lambda: asyncio.run(run())


@in_loop
async def test_a_flushed_start_is_logged_and_no_text_twice() -> None:
    sandbox = Sandbox(SECRET)
    print("not ", end="", file=sandbox.stdout)
    await timers_have_run()
    assert sandbox.lines == []
    await sandbox.flush("done")
    assert sandbox.lines == ["not done"]
    await sandbox.flush(" yet\n", "next", "\n", "\n")
    assert sandbox.lines == ["not done", " yet", "next", ""]


@in_loop
async def test_flushes_in_quick_succession_are_one_line() -> None:
    sandbox = Sandbox()
    for word in ["a ", "stream ", "of ", "tokens\n", "and ", "more"]:
        print(word, end="", file=sandbox.stdout, flush=True)
    await timers_have_run()
    assert sandbox.lines == ["a stream of tokens", "and more"]


@in_loop
async def test_a_secret_is_masked_wherever_it_is_flushed() -> None:
    # The second begins with the end of the first, and the third is the start of the first.
    secrets = SECRET, "78-K9", "QZ-7"
    for text in [f"<{SECRET}>", f"<{SECRET}-K>", "<QZ-77%2FQZ-78>", f"<{SECRET}{SECRET}>", "<QZ-7 78-K9>"]:
        for first, second in itertools.combinations(range(len(text)), 2):
            sandbox = Sandbox(*secrets)
            await sandbox.flush(text[:first], text[first:second], f"{text[second:]}\n")
            assert "".join(sandbox.lines).replace("…", "") == Masker(secrets).mask(text, 100)


@in_loop
async def test_a_token_shows_at_most_the_start_that_all_tokens_have() -> None:
    for pieces in [list(TOKEN), *([TOKEN[:cut], TOKEN[cut:]] for cut in range(len(TOKEN)))]:
        sandbox = Sandbox()
        await sandbox.flush(*pieces, " sent")
        start, rest = "".join(sandbox.lines).split("***")
        assert (TOKEN_START.startswith(start), rest) == (True, " sent")


@in_loop
async def test_what_only_began_like_a_secret_follows() -> None:
    sandbox = Sandbox(SECRET)
    await sandbox.flush("gate QZ")
    assert sandbox.lines == ["gate …"]
    await sandbox.flush("-12")
    assert sandbox.lines == ["gate …", "QZ-12"]


@in_loop
async def test_tasks_do_not_share_a_line_and_the_end_of_a_turn_ends_its_own() -> None:
    sandbox = Sandbox(SECRET)
    for task_id, piece in [("a", SECRET[:5]), ("b", "other Q"), ("a", SECRET[5:])]:
        current_turn.set(TurnContext(task_id, 1, "chat"))
        await sandbox.flush(piece)
    current_turn.set(TurnContext("b", 1, "chat"))
    sandbox.stdout.finish_line("b")
    logged = [(line["taskId"], line["text"]) for line in sandbox.logs._lines]
    assert logged == [("b", "other …"), ("a", "***"), ("b", "Q")]


@in_loop
async def test_a_process_that_dies_leaves_what_it_flushed_without_half_a_secret() -> None:
    sandbox = Sandbox(SECRET)
    print(f"paying with {SECRET[:-1]}", end="", file=sandbox.stdout, flush=True)
    sandbox.printed.close()
    assert sandbox.lines == ["paying with …"]


@in_loop
async def test_a_line_that_is_cut_off_does_not_go_on_inside_a_secret() -> None:
    sandbox = Sandbox(SECRET)
    await sandbox.flush("." * 200_000 + SECRET[:3], SECRET[3:], "\nnext\n")
    assert sandbox.lines == ["." * 8192 + "…", "next"]


@in_loop
async def test_a_child_process_is_treated_alike() -> None:
    sandbox, stream = Sandbox("비밀번호"), asyncio.StreamReader()
    reading = asyncio.create_task(sandbox.printed.read(stream))
    for byte in ">비밀번호\n\n.".encode():
        stream.feed_data(bytes([byte]))
        await timers_have_run()
        await timers_have_run()
    assert sandbox.lines == [">", "***", "", "."]
    stream.feed_eof()
    await reading
    assert len(sandbox.lines) == 4
