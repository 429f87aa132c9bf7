import textwrap

import pytest
from outside_world import world

from moim.testing import Tokens, crash_everywhere

PREAMBLE = """
import contextlib
from moim_runner.steps.context import turn_in_force
from moim_runner.steps.usage import ModelUsage

def call_model(model="large", prompt=90, output=10, read=0, written=0):
    usage = turn_in_force().usage
    usage.before_call()
    usage.add(ModelUsage(model, prompt, read, written, output))

async def pay(name):
    world.log.append(name)

async def pay_and_think(name):
    world.log.append(name)
    call_model(prompt=190)

async def refund(name):
    call_model()
    world.log.append(f"refund {name}")
"""

STREAMS = """
        EVENT = b'data: {"choices": [], "usage": {"prompt_tokens": 90, "completion_tokens": 10}}\\n\\n'
        transport = httpx.MockTransport(lambda _: httpx.Response(200, content=iter([EVENT])))
        client, kept = httpx.Client(transport=transport), []

        def leave_stream_open():
            fields = {"model": "m", "stream": True}
            request = client.build_request("POST", "http://127.0.0.1/v1/responses", json=fields)
            kept.append(client.send(request, stream=True).iter_bytes())
            next(kept[-1])
"""


@pytest.fixture
def budgeted(durable):
    def load(code, manifest="durable: true", budget="300"):
        return durable(PREAMBLE + textwrap.dedent(code), f"tokenBudget: {budget}\n{manifest}")

    return load


def test_a_reply_has_its_tasks_tokens_and_the_budget_holds_over_turns(budgeted):
    code = """
        def run(data):
            call_model(prompt=190, read=50, written=20)
            return {"a2a_status": "input-required", "text": "More?"}
    """
    workflow = budgeted(code, "")
    first = workflow.send("go")
    assert first.tokens == Tokens(calls=1, input=190, cache_read=50, cache_write=20, output=10)
    assert workflow.send("yes", task_id=first.task_id).tokens.total == 400
    last = workflow.send("yes", task_id=first.task_id)
    assert (last.state, last.text) == ("failed", "The task has used 400 tokens, and its tokenBudget is 300.")
    assert workflow.send("another task").state == "input-required"


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_step_that_catches_the_refusal_fails_all_the_same(budgeted, kind):
    code = f"""
        {kind} run(data):
            with contextlib.suppress(BaseException):
                while True:
                    call_model()
            return "All is well."
    """
    reply = budgeted(code, "").send("go")
    assert (reply.state, reply.tokens.calls) == ("failed", 3)


def test_a_run_that_catches_the_refusal_begins_no_effect(budgeted):
    code = """
        async def think():
            with contextlib.suppress(BaseException):
                for _ in range(4):
                    call_model()

        async def run(data):
            await moim.record("think", think)
            await moim.effect("debit", pay, "debit")
    """
    assert (budgeted(code).send("go").state, world.log) == ("failed", [])


def test_a_loop_of_effects_is_stopped_between_two_and_is_undone_wherever_it_crashes(budgeted):
    code = """
        async def run(data):
            for number in range(100):
                await moim.effect("debit", pay_and_think, number, undo=refund)
    """

    def scenario():
        reply = budgeted(code).send("go")
        paid = [each for each in world.log if isinstance(each, int)]
        assert (reply.state, reply.doubts) == ("failed", [])
        assert len(paid) <= 4
        assert world.log == [*paid, *(f"refund {each}" for each in reversed(paid))]

    crash_everywhere(scenario)


def test_a_run_whose_last_effect_passes_the_budget_completes(budgeted):
    code = """
        async def run(data):
            await moim.record("think", lambda: call_model(prompt=500))
            await moim.effect("debit", pay, "debit", undo=refund)
            await moim.effect("credit", pay_and_think, "credit")
            return "Paid."
    """
    assert (budgeted(code).send("go").text, world.log) == ("Paid.", ["debit", "credit"])


def test_a_debit_whose_credit_stands_waits_for_a_person(budgeted):
    code = """
        async def run(data):
            await moim.effect("debit", pay, "debit", undo=refund)
            await moim.effect("credit", pay, "credit")
            while True:
                await moim.record("summary", call_model)
    """
    assert (budgeted(code).send("go").doubts, world.log) == (["debit"], ["debit", "credit"])


def test_an_odd_answer_of_a_model_is_brought_within_the_workers_limits(budgeted):
    reply = budgeted("def run(data): call_model('a b', 10**12, -5, read=10**13, written=7)", "").send("go")
    assert reply.tokens == Tokens(calls=1, input=10**8, cache_read=10**8)


@pytest.mark.parametrize("budget", ["0", "1.5", "lots"])
def test_a_budget_that_is_no_number_of_tokens_is_refused(budgeted, budget):
    with pytest.raises(ValueError, match=r"tokenBudget in moim\.yaml must be a whole number"):
        budgeted("def run(data): pass", budget=budget)


def test_streams_that_are_left_open_count_towards_the_budget(budgeted):
    code = """
        def run(data):
            for _ in range(10):
                leave_stream_open()
    """
    reply = budgeted(STREAMS + code, "").send("go")
    assert reply.text == "The task has used 300 tokens, and its tokenBudget is 300."
    assert (reply.state, reply.tokens.calls, reply.tokens.total) == ("failed", 3, 300)


@pytest.mark.parametrize("manifest", ["", "durable: true"])
def test_a_stream_that_is_open_when_the_turn_ends_is_counted(budgeted, manifest):
    code = f"""
        async def run(data):
            {'await moim.record("think", leave_stream_open)' if manifest else "leave_stream_open()"}
    """
    assert budgeted(STREAMS + code, manifest).send("go").tokens == Tokens(calls=1, input=90, output=10)


def test_calls_from_pools_and_threads_are_counted_and_a_pool_keeps_nothing_of_the_turn(budgeted):
    code = """
        import concurrent.futures, contextvars, threading

        async def run(data):
            await asyncio.get_running_loop().run_in_executor(None, call_model)
            thread = threading.Thread(target=call_model)
            thread.start()
            thread.join()
            with concurrent.futures.ThreadPoolExecutor(1) as pool:
                pool.submit(call_model).result()
                return repr(contextvars.Context().run(pool.submit, turn_in_force).result())
    """
    reply = budgeted(code, "").send("go")
    assert (reply.tokens.calls, reply.text) == (3, "None")
