"""A node or a tool runs again after a retry or an answer. That never pays again, nor for something else."""

import pytest
from graphs import graph, ran
from model_server import ApiError
from world import CHECKED

from moim import DurableError
from moim.testing import Workflow

RETRIED = """
    policy = RetryPolicy(initial_interval=0, jitter=False, retry_on=Exception)
    agent = StateGraph({state}).add_node("work", work, retry_policy=policy{more}).add_edge(START, "work")
"""


def fail_once_after_the_payment(model):
    script, failed = model.script, []

    def answer(messages):
        if messages[-1]["role"] == "tool" and not failed:
            failed.append(True)
            raise ApiError(503)
        return script(messages)

    model.script = answer


def test_a_retried_subgraph_goes_on_where_it_failed(hosted, bank, model):
    fail_once_after_the_payment(model)
    code = graph("work = create_agent(model, [refund])") + graph(
        RETRIED.format(state="MessagesState", more="")
    )
    assert (hosted(code).send("A-1").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_the_next_task_knows_what_a_failed_subgraph_has_paid(hosted, model):
    fail_once_after_the_payment(model)
    code = """
        agent = StateGraph(MessagesState).add_node("inner", create_agent(model, [refund]))
        agent.add_edge(START, "inner")
    """
    agent = hosted(graph(code))
    with pytest.raises(Exception, match="503"):
        agent.send("A-1")
    assert [each["$"] for each in agent.state["messages"]] == ["human", "ai", "tool"]


SLOW = '''
    may_pay = asyncio.Event()
    @tool("refund")
    async def slow(order: str) -> str:
        """Pays once its node has been retried."""
        ran.append("tool")
        await may_pay.wait()
        return pay(order)
    async def fail_at_first():
        while "tool" not in ran:
            await asyncio.sleep(0)
        if not may_pay.is_set():
            raise ConnectionError
    async def work(state, runtime):
        if runtime.execution_info.node_attempt > 1:
            asyncio.get_running_loop().call_later(0.05, may_pay.set)
            return {"answer": await slow.ainvoke({"order": "A-1"})}
        paying = asyncio.ensure_future(slow.ainvoke({"order": "A-1"}))
        try:
            await fail_at_first()
        finally:
            %s
'''


@pytest.mark.parametrize("ending", ["pass", "paying.cancel(); await asyncio.wait([paying])"])
def test_a_retry_waits_for_the_payment_that_is_under_way(hosted, bank, monkeypatch, ending):
    monkeypatch.setattr("moim.testing._stored_run.SETTLING_MS", 0)
    agent = hosted(graph(SLOW % ending + RETRIED.format(state="State", more="")), CHECKED)
    assert (agent.send("go").text, bank.paid, ran) == ("R-A-1", ["A-1"], ["tool"])


def asking_tool(body):
    return graph(f'''
        @tool
        async def buy() -> str:
            """Buys."""
            {body}
        async def work(state): return {{"answer": await buy.ainvoke({{}})}}
        agent = chain(work)
    ''')


def test_a_tool_whose_question_has_changed_asks_again(hosted, bank):
    agent = hosted(
        asking_tool('ran.append(1); n = min(len(ran), 2); return interrupt(f"{n}?") and pay(str(n))')
    )
    task_id = agent.send("go").task_id
    assert (agent.send("yes", task_id=task_id).text, bank.paid) == ("2?", [])
    assert agent.send("yes", task_id=task_id).text == "R-2"


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (
            'pay("1"); http.post(os.environ["OPENAI_BASE_URL"] + "/no", json={}); interrupt("?")',
            "sent a write",
        ),
        ('await moim.call("other", "pay"); interrupt("?")', "sent a write"),
        ('await chain(lambda state: interrupt("?")).ainvoke({})', 'Give it "delegates: true"'),
        ('await chain(pay, interrupt_before=["pay"]).ainvoke({})', "a subgraph has a breakpoint"),
    ],
)
def test_a_tool_that_cannot_safely_run_again_may_not_ask(hosted, tmp_path, secrets, body, problem):
    hosted(asking_tool(body))
    with pytest.raises(DurableError, match=problem):
        Workflow(tmp_path, secrets=secrets, agents={"other": lambda _: "paid"}).send("go")


def test_a_task_that_wakes_sees_what_another_has_put_in_the_store(hosted, bank):
    agent = hosted(
        graph("""
        def ask(state): interrupt("Pay?")
        def act(state, runtime):
            if runtime.store.get(("paid",), "A-1"):
                return {"answer": "already"}
            runtime.store.put(("paid",), "A-1", {})
            return {"answer": refund.invoke({"order": "A-1"})}
        agent = chain(ask, act)
        """)
    )
    waiting = [agent.send("go").task_id for _ in range(2)]
    assert [agent.send("yes", task_id=each).text for each in waiting] == ["R-A-1", "already"]


@pytest.mark.parametrize(
    "code",
    [
        "def f(s): return create_agent(model, [refund]).invoke(s)\nagent = chain(f, state=MessagesState)",
        "@entrypoint()\ndef agent(text): return task(lambda: refund.invoke({'order': text}))().result()",
        "@entrypoint()\nasync def agent(text): return await task(lambda: refund.invoke({'order': text}))()",
    ],
)
def test_an_approval_behind_threads_and_tasks_reaches_the_caller(hosted, bank, code):
    code = graph(f"from langgraph.func import entrypoint, task\n{code}")
    agent = hosted(code, "tools: {refund: {approval: {by: 'member:a'}}}")
    assert agent.approve(agent.send("A-1").task_id, "a").text.endswith("R-A-1")
    assert bank.paid == ["A-1"]


def test_more_plain_nodes_than_threads_can_call_a_model_at_once(hosted):
    agent = hosted(
        graph("""
        def one(text): return {"notes": [model.invoke(text).text]}
        def end(state): return {"answer": str(len(state["notes"]))}
        agent = StateGraph(State).add_node(one).add_node(end).add_edge("one", "end")
        agent.add_conditional_edges(START, lambda _: [Send("one", str(n)) for n in range(40)])
        """)
    )
    assert agent.send("go").text == "40"
