"""When an effect is in doubt, and how that is settled."""

import httpx
import pytest
from outside_world import world

import moim
from moim.testing import crash_everywhere


@pytest.mark.parametrize(
    ("path", "is_in_doubt"),
    [
        *((path, True) for path in ("/hang-up", "/200", "/303", "/500", "/503", "/504")),
        ("/402", False),
        (None, False),
    ],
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


def test_a_refusal_that_follows_a_server_error_may_be_of_a_duplicate(durable, bank):
    workflow = durable(f"""
        def pay():
            httpx.post("{bank}/500")
            httpx.post("{bank}/409").raise_for_status()

        async def run(data):
            return await moim.effect("pay", pay, check=lambda: "found")
    """)
    assert workflow.send("go").text == "found"


NOBODY = "http://127.0.0.1:1/"
DEBITS_AND_CREDITS = """
    def credit():
        FIRST
        httpx.post("LAST").raise_for_status()

    async def run(data):
        await moim.effect("debit", world.pay, "debit", undo=world.refund)
        return await moim.effect("credit", credit, check=CHECK)
"""


def transfer(first, last, check="None"):
    return DEBITS_AND_CREDITS.replace("FIRST", first).replace("LAST", last).replace("CHECK", check)


@pytest.mark.parametrize("first", ["/200", "/303"])
@pytest.mark.parametrize("last", ["/400", None])
def test_a_payment_is_in_doubt_although_the_write_after_it_was_refused(durable, bank, first, last):
    steps = f'httpx.post("{bank}{first}")', bank + last if last else NOBODY
    assert durable(transfer(*steps)).send("go").doubts == ["credit"]
    assert durable(transfer(*steps, check="lambda: 'found'")).send("go").text == "found"
    assert (world.log.count(first), "refund debit" in world.log) == (1, False)


def test_crash_everywhere_does_not_pay_again_for_a_function_that_has_raised(durable, bank):
    pays = f'assert "/200" not in world.log; httpx.post("{bank}/200")'

    def scenario():
        workflow = durable(transfer(pays, f"{bank}/400"))
        waiting = workflow.send("go")
        assert waiting.doubts == ["credit"]
        assert workflow.resolve(waiting.task_id, "done", "paid").text == "paid"
        assert world.log == ["debit", "/200", "/400"]

    crash_everywhere(scenario)


CHAT = {"model": "m", "messages": []}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/200/oauth2/token", {"data": {"grant_type": "client_credentials"}}),
        ("/200/v1/chat/completions", {"json": CHAT}),
        ("/200/v1/chat/completions", {"json": {**CHAT, "stream": True, "tools": [{"type": "function"}]}}),
        ("/401", {}),
    ],
)
def test_a_refused_payment_is_not_in_doubt_after_a_request_that_cannot_have_paid(durable, bank, path, body):
    workflow = durable(transfer(f'httpx.post("{bank}{path}", **{body})', f"{bank}/402"))
    with pytest.raises(httpx.HTTPStatusError):
        workflow.send("go")
    assert world.log == ["debit", path, "/402", "refund debit"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/200/tokens", {"data": {"grant_type": "scholarship"}}),
        ("/200/payments", {"data": {"grant_type": "password"}}),
        ("/200/v1/messages", {"json": {"model": "phone", "to": "Mom"}}),
        ("/200/v1/messages", {"json": {**CHAT, "mcp_servers": [{"name": "bank"}]}}),
        ("/200/v1/responses", {"json": {"model": "m", "input": "Pay", "tools": [{"type": "mcp"}]}}),
        ("/200/v1/responses", {"json": {"model": "m", "prompt": {"id": "stored"}}}),
    ],
)
def test_a_write_that_only_looks_like_a_token_request_or_a_model_call_counts(durable, bank, path, body):
    workflow = durable(transfer(f'httpx.post("{bank}{path}", **{body})', f"{bank}/402"))
    assert workflow.send("go").doubts == ["credit"]


def test_a_sub_agent_may_have_paid_for_an_effect_that_then_raises(durable):
    code = """
        async def pay():
            await moim.call("payer", "go")
            raise ValueError("no receipt")

        async def run(data):
            await moim.effect("pay", pay)
    """
    assert durable(code, agents={"payer": lambda _: "paid"}).send("go").doubts == ["pay"]


@pytest.mark.parametrize(
    "steps",
    [
        "try: commit()\n            finally: notify()",
        "try: notify()\n            finally: commit()",
        "with contextlib.suppress(httpx.ConnectError): notify()\n            commit()",
    ],
)
def test_a_commit_that_has_timed_out_is_in_doubt_beside_a_write_that_could_not_connect(durable, steps):
    workflow = durable(f"""
        import contextlib

        def commit(): raise TimeoutError
        def notify(): httpx.post("{NOBODY}")

        def pay():
            {steps}

        async def run(data):
            await moim.effect("pay", pay)
    """)
    assert workflow.send("go").doubts == ["pay"]


def test_a_check_s_error_is_logged_without_its_text(durable, caplog):
    workflow = durable(TIMES_OUT.replace("CHECK", "lambda _: int('account 110')"))
    assert workflow.send("go").doubts == ["pay"]
    assert "has failed: ValueError" in caplog.text
    assert "110" not in "".join(caplog.messages)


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


@pytest.mark.parametrize(
    "check", ["None", "lambda _: 1 / 0", *(f"lambda _: {each}" for each in (None, [], {}, 0, "''"))]
)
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
