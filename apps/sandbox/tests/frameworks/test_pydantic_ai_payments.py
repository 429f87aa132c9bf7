"""A Pydantic AI agent pays once, whatever crashes, fails or times out."""

import textwrap

import pytest
from model_server import ApiError, ToolCall
from world import CHECKED, calling, everywhere


def test_the_example_streams_asks_pays_and_remembers(example, bank, model):
    agent = example("pydantic-agent")
    assert agent.send("Hi").chunks == ["Hello", " there"]
    asked = agent.send("Refund A-1001")
    assert (asked.state, bank.paid) == ("input-required", [])
    assert asked.parts[1] == {"data": {"tool": "refund", "arguments": {"order": "A-1001"}}}
    done = agent.send("yes", task_id=asked.task_id)
    assert (done.text, bank.paid) == ("Done: Refunded, with the receipt R-A-1001.", ["A-1001"])
    roles = [each["role"] for each in model.requests[-1]["messages"]]
    assert roles == ["system", "user", "assistant", "user", "assistant", "tool"]
    assert len(model.requests) == 3


def test_the_example_pays_once_and_buys_no_finished_call_again_wherever_it_crashes(example, bank, model):
    agent, lost = example("pydantic-agent"), []

    def scenario():
        context = f"c{len(lost)}"
        asked = agent.send("Refund A-1001", context_id=context)
        assert agent.send("yes", task_id=asked.task_id).text.endswith("R-A-1001.")
        assert bank.paid == ["A-1001"]
        lost.append(len(model.requests) - 2)

    everywhere(scenario, bank, model)
    # Only a crash just before one of the two answers is stored costs a call.
    assert sorted(filter(None, lost)) == [1, 1]


def test_the_example_finds_a_payment_whose_answer_was_lost(example, bank):
    agent, bank.answers_to_lose = example("pydantic-agent"), 1
    done = agent.send("yes", task_id=agent.send("Refund A-1001").task_id)
    assert (done.text, bank.paid) == ("Done: Refunded, with the receipt R-A-1001.", ["A-1001"])


def test_a_payment_beside_an_approval_and_a_read_happens_once(app, bank, model):
    agent = app(
        """
        def big(order: str): return refund(order)
        def read(order: str): return "read"
        agent = Agent(model(), tools=[refund, big, read])
        """,
        "tools: { read: { readOnly: true }, big: { approval: { by: 'group:managers' } } }",
    )
    model.script = calling(("big", {"order": "B"}), ("refund", {"order": "A"}), ("read", {"order": "C"}))

    def scenario():
        waiting = agent.send("Go", context_id=str(len(model.headers)))
        agent.advance(60)
        assert (waiting.state, bank.paid) == ("auth-required", ["A"])
        assert agent.approve(waiting.task_id, "manager").text == "R-B R-A read"
        assert bank.paid == ["A", "B"]

    everywhere(scenario, bank, model)


def test_model_retry_reaches_the_model_and_is_replayed(example, bank, model):
    agent = example("pydantic-agent")
    model.script = calling(("look_up_order", {"order": "A-7"}))

    def scenario():
        assert "There is no order A-7." in agent.send("Go", context_id=str(len(model.headers))).text

    everywhere(scenario, bank, model)


@pytest.mark.parametrize(
    "body",
    [
        "try: refund(order)\nexcept httpx.HTTPError: raise ModelRetry('Try again.') from None",
        "try: refund(order)\nexcept httpx.HTTPError: return 'It has failed.'",
    ],
)
def test_a_tool_that_hides_a_lost_answer_is_checked(app, bank, body):
    code = f"def pay(order: str):\n{textwrap.indent(body, '  ')}\n"
    agent = app(code + "agent = Agent(model(), tools=[Tool(pay, name='refund')])", CHECKED)
    bank.answers_to_lose = 1
    assert (agent.send("A-1").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_a_retry_after_a_payment_and_a_refused_write_is_checked(app, bank):
    code = """
        def pay(order: str):
            refund(order)
            BANK.post("/notices", json={"order": order})
            raise ModelRetry("Try again.")
        agent = Agent(model(), tools=[Tool(pay, name="refund")])
    """
    assert (app(code, CHECKED).send("A-1").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_a_validation_error_after_a_payment_is_a_doubt_and_no_retry(app, bank):
    agent = app("""
        class Receipt(BaseModel):
            number: int
        agent = Agent(model())
        @agent.tool_plain(name="refund")
        def pay(order: str): return Receipt(number=refund(order))
    """)
    waiting = agent.send("A-1")
    assert waiting.doubts == ["refund"]
    assert (agent.resolve(waiting.task_id, "done", "paid").text, bank.paid) == ("Done: paid", ["A-1"])


def test_a_check_gets_the_arguments_as_the_tool_got_them(app, bank, model):
    agent = app(
        """
        def pay(order: Annotated[str, AfterValidator(str.upper)]): return refund(order)
        agent = Agent(model(), tools=[Tool(pay, name="refund")])
        """,
        CHECKED,
    )
    model.script, bank.answers_to_lose = calling(("refund", {"order": "a"})), 1
    assert (agent.send("Go").text, bank.paid) == ("R-A", ["A"])


def test_a_timeout_stops_only_a_read_only_tool(app, bank, model):
    agent = app(
        """
        def slow(order: str):
            time.sleep(0.05)
            return refund(order)
        async def read(): await asyncio.Event().wait()
        agent = Agent(model(), tools=[slow, read], tool_timeout=0.001)
        """,
        "tools: { read: { readOnly: true } }",
    )
    model.script = calling(("slow", {"order": "A"}), ("read", {}))
    assert agent.send("Go").text.startswith('R-A {"error":"Timed out')
    assert bank.paid == ["A"]


def test_an_output_function_is_an_effect(app, bank, model):
    agent = app("agent = Agent(model(), output_type=refund)", CHECKED)
    model.script = lambda _: ToolCall("final_result", {"order": "A"})

    def scenario():
        assert (agent.send("Go", context_id=str(len(model.headers))).text, bank.paid) == ("R-A", ["A"])

    everywhere(scenario, bank, model)


def test_a_fallback_to_another_model_is_replayed(app, bank, model):
    agent = app("""
        agent = Agent(model(), tools=[Tool(refund, requires_approval=True)],
                      capabilities=[ModelFallback(OpenAIChatModel("spare"))])
    """)
    script = model.script

    def only_spare(messages):
        if model.requests[-1]["model"] != "spare":
            raise ApiError(404)
        return script(messages)

    model.script = only_spare
    assert agent.send("yes", task_id=agent.send("A-1").task_id).text == "Done: R-A-1"
    assert [each["model"] for each in model.requests] == ["m", "spare", "m", "spare"]
