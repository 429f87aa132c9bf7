import datetime
import textwrap
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import moim
from moim.testing import Workflow, crash_everywhere

PREAMBLE = "import asyncio, datetime, httpx, moim; from test_durable import world\n"


class World:
    """What the steps act on. It outlives their crashes."""

    def reset(self):
        self.log, self.keys = [], {}

    def pay(self, what):
        self.log.append(what)
        self.keys[moim.effect_key()] = f"receipt for {what}"
        return f"receipt for {what}"

    def find(self, _what):
        return self.keys.get(moim.effect_key(), moim.NOT_DONE)

    def refund(self, what):
        return self.pay(f"refund {what}")

    def count(self, *_):
        self.log.append("count")
        return self.log.count("count")


world = World()


@pytest.fixture
def durable(tmp_path):
    def load(code, manifest="durable: true", **options):
        world.reset()
        (tmp_path / "moim.yaml").write_text(f"name: a\n{manifest}")
        (tmp_path / "main.py").write_text(PREAMBLE + textwrap.dedent(code).lstrip("\n"), encoding="utf-8")
        return Workflow(tmp_path, **options)

    return load


@pytest.fixture
def bank():
    """Its path says how it answers a POST."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            world.log.append(self.path)
            if self.path != "/hang-up":
                self.send_response(int(self.path[1:]))
                self.end_headers()

        def do_GET(self):
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


TRANSFER = """
    async def run(data):
        yield {"event": "status", "data": "Reading"}
        amount = await moim.record("read", int, data["question"])
        if (await moim.ask(f"Send {amount}?")).text != "yes":
            yield "Not paid."
            return
        receipt = await moim.effect(
            "debit", world.pay, "debit", check=CHECK, undo=world.refund, undo_check=CHECK
        )
        yield "Debited. "
        await moim.sleep(datetime.timedelta(days=3))
        if amount > 100:
            raise ValueError("too much")
        await moim.effect("credit", world.pay, "credit", check=CHECK)
        data["memory"]["paid"] = data["memory"].get("paid", 0) + amount
        yield {"event": "artifact", "data": {"parts": [{"text": receipt}]}}
        yield "Paid."
"""


@pytest.mark.parametrize("check", ["world.find", "None"])
def test_a_transfer_pays_once_wherever_it_crashes(durable, check):
    def scenario():
        workflow = durable(TRANSFER.replace("CHECK", check))
        began = workflow.now
        asked = workflow.send("5")
        assert (asked.state, asked.text, asked.progress) == ("input-required", "Send 5?", ["Reading"])
        paid = workflow.send("yes", task_id=asked.task_id)
        assert (paid.text, paid.chunks, paid.progress) == ("Debited. Paid.", ["Debited. ", "Paid."], [])
        assert [each["parts"][0]["text"] for each in paid.artifacts] == [
            "receipt for debit",
            "Debited. Paid.",
        ]
        assert (world.log, workflow.memory) == (["debit", "credit"], {"paid": 5})
        assert workflow.now - began > datetime.timedelta(days=3)

    assert crash_everywhere(scenario) == 24


@pytest.mark.parametrize("check", ["world.find", "None"])
def test_a_failure_is_undone_once_wherever_it_crashes(durable, check):
    def scenario():
        workflow = durable(TRANSFER.replace("CHECK", check))
        with pytest.raises(ValueError, match="too much"):
            workflow.send("yes", task_id=workflow.send("500").task_id)
        assert world.log == ["debit", "refund debit"]

    crash_everywhere(scenario)


def test_a_check_that_misses_its_effect_is_reported(durable):
    code = """
        async def run(data):
            await moim.effect("pay", world.pay, 1, check=lambda _: moim.NOT_DONE)
    """
    with pytest.raises(AssertionError, match="'pay' has happened twice") as caught:
        crash_everywhere(lambda: durable(code).send("go"))
    assert caught.value.__notes__ == ["The run had crashed before 'done' of 'effect 1 pay' was stored."]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            'await moim.effect("pay", world.pay, world.count())',
            "main.py:3 reached the effect 'pay' with other arguments",
        ),
        (
            'await moim.effect(f"pay-{world.count()}", world.pay, 1)',
            "'pay-2' before the effect 'pay-1', from main.py:3",
        ),
        ('world.count() > 1 or await moim.effect("pay", world.pay, 1)', "did not reach the effect 'pay'"),
    ],
)
def test_a_replay_that_diverges_stops_and_pays_nothing_more(durable, line, message):
    workflow = durable(f"async def run(data):\n    {line}\n    await moim.sleep(60)")
    with pytest.raises(moim.DivergenceError, match=message):
        workflow.send("go")
    assert [each for each in world.log if each != "count"] == [1]


def test_parallel_branches_get_their_own_results_in_whatever_order_they_finish(durable):
    code = """
        async def slowly(number):
            await asyncio.sleep(0.004 * (3 - number))
            return number

        async def branch(number):
            async def read():
                return await slowly(number)
            await moim.record("read", read)
            again = await moim.record("again", read)
            return await moim.effect("pay", world.pay, again, check=world.find)

        async def run(data):
            receipts = await asyncio.gather(*map(branch, range(3)))
            await moim.sleep(60)
            return ", ".join(receipts)
    """

    def scenario():
        assert durable(code).send("go").text == "receipt for 0, receipt for 1, receipt for 2"
        assert sorted(world.log) == [0, 1, 2]

    crash_everywhere(scenario)


def test_branches_that_arrive_in_another_order_are_matched_by_their_arguments(durable):
    workflow = durable("""
        async def branch(number, attempt):
            await asyncio.sleep(0.01 * (number if attempt == 1 else 2 - number))
            doubled = await moim.record("double", lambda number: 2 * number, number)
            return await moim.effect("pay", world.pay, doubled)

        async def run(data):
            attempt = world.count()
            receipts = await asyncio.gather(*(branch(number, attempt) for number in range(3)))
            await moim.sleep(60)
            return ", ".join(receipts)
    """)
    assert workflow.send("go").text == "receipt for 0, receipt for 2, receipt for 4"
    assert world.log == ["count", 0, 2, 4, "count"]


def test_a_record_is_not_run_again_although_its_arguments_differ(durable):
    workflow = durable("""
        import time

        async def run(data):
            first = await moim.record("read", world.count, time.time())
            await moim.sleep(60)
            return str(first)
    """)
    assert (workflow.send("go").text, world.log) == ("1", ["count"])


def test_the_winner_of_a_race_wins_it_on_every_replay(durable):
    workflow = durable("""
        async def run(data):
            callback = moim.callback("bank")
            world.log.append(callback.url)
            timer, answer = asyncio.create_task(moim.sleep(100)), asyncio.create_task(callback.wait())
            done, pending = await asyncio.wait([timer, answer], return_when=asyncio.FIRST_COMPLETED)
            await moim.sleep(1000)
            return "answered" if done == {answer} else "late"
    """)
    assert workflow.send("go").state == "working"
    assert workflow.post(world.log[0], {}).text == "answered"
    assert len(set(world.log)) == 1


def test_a_run_is_not_suspended_while_another_branch_is_busy(durable):
    workflow = durable("""
        async def busy():
            await asyncio.sleep(0.05)
            await moim.effect("pay", world.pay, 1)

        async def run(data):
            async with asyncio.TaskGroup() as group:
                group.create_task(busy())
                group.create_task(moim.ask("Well?"))
    """)
    assert (workflow.send("go").state, world.log) == ("input-required", [1])


def test_a_call_that_a_timeout_has_cut_off_is_cut_off_on_a_replay_too(durable):
    workflow = durable("""
        async def slow(what):
            await asyncio.sleep(0.05)
            return world.pay(what)

        async def run(data):
            try:
                said = await asyncio.wait_for(moim.effect("pay", slow, 1), 0.01)
            except TimeoutError:
                said = "too slow"
            await moim.sleep(60)
            return said
    """)
    assert (workflow.send("go").text, world.log) == ("too slow", [1])


def test_values_come_back_with_their_types_on_the_first_attempt_and_on_a_replay(durable):
    workflow = durable("""
        import dataclasses, enum, typing, uuid, zoneinfo
        from decimal import Decimal
        import pydantic

        class Kind(enum.StrEnum):
            WIRE = "wire"

        @dataclasses.dataclass(frozen=True, slots=True)
        class Order:
            amount: Decimal
            kind: Kind

        class Model(pydantic.BaseModel):
            order: Order
            extra: typing.Any
            site: pydantic.HttpUrl
            own_id: int = pydantic.Field(alias="id")

        order = Order(Decimal("0.10"), Kind.WIRE)
        VALUES = [
            None, 10**30, 0.1, float("inf"), "\\ud800\\0한", b"\\xff", (1, [2]), {1: {"$": 2}}, {"a", "b"},
            order, uuid.uuid4(),
            datetime.date(2020, 2, 29), datetime.timedelta(-1, 2, 3), datetime.time(1, 2),
            datetime.datetime(2020, 10, 25, 2, 30, fold=1, tzinfo=zoneinfo.ZoneInfo("Europe/Berlin")),
            Model(order=order, extra=Decimal("1.50"), site="https://example.com/", id=1),
        ]

        async def run(data):
            got = await moim.record("values", lambda: VALUES)
            has_same_types = repr(got[:8] + got[9:]) == repr(VALUES[:8] + VALUES[9:])
            world.log.append((has_same_types, got == VALUES, got is VALUES))
            world.log.append((moim.now(), moim.uuid(), moim.uuid()))
            await moim.sleep(60)
    """)
    workflow.send("go")
    same, drawn, same_again, drawn_again = world.log
    assert (same, same_again, drawn) == ((True, True, False), same, drawn_again)
    assert drawn[1] != drawn[2]


def test_an_exception_is_raised_again_with_its_class_and_attributes(durable):
    workflow = durable("""
        class Declined(Exception):
            def __init__(self, *, code):
                super().__init__(f"declined with {code}")
                self.code = code

        def pay():
            raise Declined(code=world.count())

        async def run(data):
            try:
                await moim.effect("pay", pay)
            except Declined as error:
                said = f"{error} {error.code}"
            await moim.sleep(60)
            return said
    """)
    assert (workflow.send("go").text, world.log) == ("declined with 1 1", ["count"])


def test_an_effect_whose_result_cannot_be_stored_has_happened_and_is_undone(durable):
    workflow = durable("""
        async def run(data):
            while True:
                try:
                    return await moim.effect("pay", lambda n: world.pay(n) and object(), 1, undo=world.refund)
                except Exception:
                    pass
    """)
    with pytest.raises(
        moim.DurableError, match=r"At main.py:5, the result of the effect 'pay' .* holds a object"
    ):
        workflow.send("go")
    assert world.log == [1, "refund 1"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('await moim.record("a", lambda: moim.now())', "moim.now is called inside a record or an effect"),
        (
            'await moim.effect("a", print, object())',
            "arguments of the effect 'a' cannot be stored.*Pass JSON",
        ),
        ('await moim.record("a", asyncio.sleep(0))', "a coroutine is given in place of a function"),
        ("await moim.record(print, print)", "is not a name"),
        ("await moim.sleep(datetime.timedelta(days=400))", "up to a year"),
        ('await moim.sleep(float("nan"))', "is not a time to wait"),
        ("moim.effect_key()", "outside an effect"),
        ('await asyncio.wait_for(moim.ask("Well?"), 60)', "Give the call its own timeout="),
        (
            '[await moim.sleep(1) async for _ in moim.record("a", lambda: (yield 1))]',
            "recorded stream is open",
        ),
        ("await asyncio.to_thread(lambda: moim.sleep(1))", "is called from a thread"),
        ('await moim.record("a", lambda: "x" * 33 * 1024**2)', "journal would pass its limit of 32 MiB"),
    ],
)
def test_a_wrong_call_names_its_line_and_the_remedy(durable, line, message):
    with pytest.raises(moim.DurableError, match=f"At main.py:3, .*{message}"):
        durable(f"async def run(data):\n    {line}").send("go")


def test_a_durable_call_needs_a_durable_workflow(durable):
    with pytest.raises(moim.DurableError, match=r'At main.py:3, moim.sleep .* Add "durable: true"'):
        durable("async def run(data):\n    await moim.sleep(1)", manifest="").send("go")


@pytest.mark.parametrize(
    "post",
    ["httpx.post(url)", "__import__('requests').post(url)", "urllib.request.urlopen(url, b'')"],
)
def test_a_bare_write_is_refused_and_a_recorded_one_is_not(durable, bank, post):
    workflow = durable(f"""
        import urllib.request
        url = "{bank}/200"

        async def run(data):
            httpx.get(url)
            await moim.record("post", lambda: bool({post}))
            {post}
    """)
    with pytest.raises(
        moim.DurableError, match=r"At main.py:8, .* POST request. .* moim.effect, or in moim.record"
    ):
        workflow.send("go")
    assert world.log == ["/200"]


@pytest.mark.parametrize(
    ("path", "is_in_doubt"),
    [("/hang-up", True), ("/504", True), ("/200", True), ("/402", False), (None, False)],
)
def test_an_effect_is_in_doubt_only_if_its_answer_was_lost_or_misread(durable, bank, path, is_in_doubt):
    url = bank + path if path else "http://127.0.0.1:1/"
    workflow = durable(f"""
        def pay():
            try:
                httpx.post("{url}").raise_for_status().json()
            except Exception as error:
                problem = type(error).__name__
            raise ValueError(problem)

        async def run(data):
            try:
                return await moim.effect("pay", pay)
            except ValueError:
                return "failed"
    """)
    reply = workflow.send("go")
    assert (reply.doubts, reply.text) == ((["pay"], "") if is_in_doubt else ([], "failed"))


TIMES_OUT = """
    def pay(what):
        world.pay(what)
        if len(world.log) == 2:
            raise TimeoutError
        return "paid"

    async def run(data):
        await moim.effect("first", world.pay, "first", undo=world.refund)
        return str(await moim.effect("pay", pay, 1, check=CHECK))
"""


@pytest.mark.parametrize("check", ["None", "lambda _: 1 / 0", "lambda _: None"])
def test_a_person_decides_where_no_check_can(durable, check):
    def in_doubt():
        workflow = durable(TIMES_OUT.replace("CHECK", check))
        reply = workflow.send("go")
        assert (reply.state, reply.doubts) == ("working", ["pay"])
        return lambda *decision: workflow.resolve(reply.task_id, *decision)

    assert (in_doubt()("done", {"id": 7}).text, world.log) == ("{'id': 7}", ["first", 1])
    assert (in_doubt()("not-done").text, world.log) == ("paid", ["first", 1, 1])
    with pytest.raises(moim.EffectError):
        in_doubt()("fail")
    assert world.log == ["first", 1, "refund first"]


def test_a_cancel_undoes_the_latest_effect_first_and_runs_no_finally_block_s_effect(durable):
    workflow = durable("""
        def refund(what):
            if world.count() == 1:
                raise ValueError("closed today")
            world.refund(what)

        async def run(data):
            await moim.effect("hotel", world.pay, "hotel", undo=world.refund)
            await moim.effect("flight", world.pay, "flight", undo=refund)
            try:
                await moim.ask("Go?")
            finally:
                data["memory"]["finally"] = True
                await moim.effect("late", world.pay, "late")
    """)
    task_id = workflow.send("go").task_id
    stuck = workflow.cancel(task_id)
    assert (stuck.state, stuck.doubts) == ("working", ["flight"])
    assert workflow.resolve(task_id, "not-done").state == "canceled"
    assert world.log == ["hotel", "flight", "count", "count", "refund flight", "refund hotel"]
    assert workflow.memory == {}


def test_memory_is_refreshed_at_each_wake_and_a_replay_sees_the_same(durable):
    workflow = durable("""
        async def run(data):
            memory = data["memory"]
            memory["count"] = memory.get("count", 0) + 1
            if data["question"] == "other":
                return
            seen = []
            for _ in range(2):
                await moim.ask(f"{seen}")
                seen.append(memory["count"])
                memory["count"] += 10
            return f"{seen}"
    """)
    task_id = workflow.send("go").task_id
    for _ in range(2):
        workflow.send("other")
        reply = workflow.send("on", task_id=task_id)
    assert (reply.text, workflow.memory) == ("[2, 13]", {"count": 23})


def test_a_recorded_stream_that_broke_off_replaces_its_own_chunks(durable):
    code = """
        async def model():
            attempt = world.count()
            for word in ("one", "two"):
                yield f"{word}{attempt} "

        async def run(data):
            yield "So: "
            async for chunk in moim.record("model", model):
                yield chunk
            await moim.sleep(60)
            yield "."
    """
    texts = set()

    def scenario():
        reply = durable(code).send("go")
        assert reply.artifacts[0]["parts"] == [{"text": reply.text}]
        texts.add(reply.text)

    crash_everywhere(scenario)
    assert texts == {"So: one1 two1 .", "So: one2 two2 ."}


def test_timeouts_pass_when_the_clock_is_moved_on(durable):
    workflow = durable("""
        async def run(data):
            try:
                await moim.ask("Well?", timeout=60)
            except TimeoutError:
                callback = await moim.callback("bank")
                world.log.append(callback.url)
                try:
                    return str(await callback.wait(timeout=datetime.timedelta(hours=1)))
                except TimeoutError:
                    return "nobody"
    """)
    task_id = workflow.send("go").task_id
    workflow.advance(50)
    assert workflow.get(task_id).state == "input-required"
    workflow.advance(20)
    assert workflow.get(task_id).state == "working"
    workflow.advance(datetime.timedelta(hours=1))
    assert workflow.get(task_id).text == "nobody"
    with pytest.raises(ValueError, match="expired"):
        workflow.post(world.log[0], "late")


def test_a_relay_passes_questions_up_and_answers_down_wherever_it_crashes(durable):
    def transfer(data):
        if data["a2a"]["turn"] == 1:
            return {"text": "Sure?", "a2a_status": "input-required"}
        return {
            "text": f"Paid on {data['question']}",
            "a2a_artifacts": [{"name": "receipt", "parts": [{"text": "r"}]}],
        }

    def scenario():
        code = 'async def run(data):\n    return await moim.relay("transfer", data["question"])'
        master = durable(code, agents={"transfer": transfer})
        asked = master.send("Send 5")
        assert (asked.state, asked.text) == ("input-required", "Sure?")
        paid = master.send("yes", task_id=asked.task_id)
        assert (paid.state, paid.text, len(master.calls)) == ("completed", "Paid on yes", 2)
        assert sorted(each["name"] for each in paid.artifacts) == ["receipt", "response"]

    crash_everywhere(scenario)


def test_a_refusal_inside_a_success_is_raised_once_its_check_has_found_nothing(durable, bank):
    workflow = durable(f"""
        def pay():
            httpx.post("{bank}/200")
            raise ValueError("no funds")

        async def run(data):
            await moim.effect("pay", pay, check=lambda: moim.NOT_DONE)
    """)
    with pytest.raises(ValueError, match="no funds"):
        workflow.send("go")
    assert world.log == ["/200"]


def test_a_broken_commit_is_in_doubt_although_the_reconnect_was_refused(durable):
    workflow = durable("""
        def pay():
            try:
                raise ConnectionResetError
            except OSError:
                raise ConnectionRefusedError

        async def run(data):
            await moim.effect("pay", pay)
    """)
    assert workflow.send("go").doubts == ["pay"]


def test_an_undo_gets_the_arguments_as_they_were_and_a_rejection_is_undone_too(durable):
    workflow = durable("""
        async def run(data):
            order = {}
            for order["to"] in "ab":
                await moim.effect("pay", lambda order: world.pay(order.pop("to")), order, undo=world.refund)
            return {"a2a_status": "rejected", "text": "No."}
    """)
    assert workflow.send("go").state == "failed"
    assert world.log == ["a", "b", "refund {'to': 'b'}", "refund {'to': 'a'}"]


def test_records_with_a_client_among_their_arguments_are_told_apart_by_the_others(durable):
    workflow = durable("""
        async def branch(name, delay):
            await asyncio.sleep(delay)
            return await moim.record("look-up", lambda _, name: name, object(), name)

        async def run(data):
            delays = [0, 0.01] if world.count() == 1 else [0.01, 0]
            found = await asyncio.gather(*map(branch, "ab", delays))
            await moim.sleep(60)
            return "".join(found)
    """)
    assert workflow.send("go").text == "ab"


def test_memory_is_refreshed_at_its_own_point_although_an_outcome_was_passed_over(durable, monkeypatch):
    monkeypatch.setattr("moim_runner.durable.standstill._HOLD_UP_SECONDS", 0.01)
    workflow = durable("""
        async def run(data):
            await moim.record("a", int)
            await asyncio.sleep(0.1)
            await moim.record("b", int)
            data["memory"]["paid"] = data["memory"].get("paid", 0) + 5
            await moim.sleep(60)
    """)
    workflow.send("go")
    assert workflow.memory == {"paid": 5}


def test_steps_that_swallow_their_suspension_are_left_behind(durable):
    workflow = durable("""
        async def run(data):
            while True:
                try:
                    return (await moim.ask("Well?")).text
                except asyncio.CancelledError:
                    pass
    """)
    assert workflow.send("fine", task_id=workflow.send("go").task_id).text == "fine"


def test_a_relayed_answer_cannot_set_the_master_s_memory(durable):
    def agent(_):
        return {"answer": 1}

    master = durable(
        """
        async def run(data):
            data["memory"]["own"] = 1
            relayed = await moim.relay("agent", "go")
            relayed["artifacts"][0]["parts"][0]["data"]["memory"] = {"theirs": 1}
            return relayed
        """,
        agents={"agent": agent},
    )
    assert (master.send("go").data, master.memory) == ({"answer": 1}, {"own": 1})
