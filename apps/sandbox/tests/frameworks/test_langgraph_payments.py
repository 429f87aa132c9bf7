"""A graph's tools pay once, wherever its run crashes, waits or runs a node again."""

import pytest
from graphs import graph, ran
from model_server import ToolCall
from world import CHECKED

from moim import DurableError
from moim.testing import crash_everywhere


def test_the_example_streams_asks_and_pays_once_wherever_it_crashes(example, bank, model):
    def scenario():
        bank.paid.clear()
        model.requests.clear()
        agent = example("refunds")
        asked = agent.send("Refund A-1001 and A-1002")
        assert (asked.state, asked.text) == (
            "input-required",
            "Refund 480,000 won for order A-1002? Say yes or no.",
        )
        assert "A-1002" not in bank.paid
        done = agent.send("yes", task_id=asked.task_id)
        assert done.text == "Done: Refunded, with the receipt R-A-1001. Refunded, with the receipt R-A-1002."
        assert sorted(bank.paid) == ["A-1001", "A-1002"]
        assert [each["$"] for each in agent.state["messages"]] == ["human", "ai", "tool", "tool", "ai"]
        calls.append(len(model.requests))

    calls = []
    assert crash_everywhere(scenario) > 40
    # Only a crash just before an answer is stored buys it again. There are two answers.
    assert sorted(calls)[-3:] == [2, 3, 3]


@pytest.mark.parametrize(
    "call", ["refund.invoke({'order': 'A-1'})", "await refund.ainvoke({'order': 'A-1'})"]
)
def test_a_node_that_pays_and_then_asks_twice_pays_once(hosted, bank, model, call):
    code = f"""
        {"async " * call.startswith("await")}def work(state):
            said = {"await model.ainvoke" if call.startswith("await") else "model.invoke"}("hi")
            receipt = {call}
            return {{"answer": f"{{said.text}} {{receipt}} {{interrupt('One?')}} {{interrupt('Two?')}}"}}
        agent = chain(work)
    """

    def scenario():
        bank.paid.clear()
        agent = hosted(graph(code), CHECKED)
        task_id = agent.send("go").task_id
        assert agent.send("a", task_id=task_id).text == "Two?"
        assert agent.send("b", task_id=task_id).text == "Hello there R-A-1 a b"
        assert bank.paid == ["A-1"]

    scenario()
    assert len(model.requests) == 1
    crash_everywhere(scenario)


def test_a_finished_node_never_runs_again_also_in_a_subgraph_or_beside_a_question(hosted):
    agent = hosted(
        graph("""
        def note(name):
            def node(state):
                ran.append(name)
                return {"notes": [str(moim.uuid())]}
            node.__name__ = name
            return node
        def first(state): interrupt("First?")
        def second(state): interrupt("Second?")
        def end(state): return {"answer": str(len(set(state["notes"])))}
        inner = chain(note("a"), first, note("b"), second, note("c"))
        builder = StateGraph(State).add_node("inner", inner).add_node(note("beside")).add_node(end)
        builder.add_edge(START, "inner").add_edge(START, "beside")
        agent = builder.add_edge(["inner", "beside"], "end")
        """)
    )
    task_id = agent.send("go").task_id
    assert agent.send("ok", task_id=task_id).text == "Second?"
    assert agent.send("ok", task_id=task_id).text == "4"
    assert sorted(ran) == ["a", "b", "beside", "c"]


def test_a_retried_node_does_not_pay_again(hosted, bank):
    agent = hosted(
        graph("""
        async def work(state):
            receipt = await refund.ainvoke({"order": "A-1"})
            ran.append(1)
            if len(ran) < 3:
                raise ConnectionError
            return {"answer": receipt}
        policy = RetryPolicy(initial_interval=0, jitter=False)
        agent = StateGraph(State).add_node(work, retry_policy=policy).add_edge(START, "work")
        """)
    )
    assert (agent.send("go").text, bank.paid, len(ran)) == ("R-A-1", ["A-1"], 3)


def test_two_tools_that_ask_each_get_their_own_answer(example, hosted, bank):
    agent = hosted(
        graph('''
        @tool("refund")
        async def asking(order: str) -> str:
            """Pays."""
            return pay(order) if interrupt(f"{order}?") else "declined"
        agent = create_agent(model, [asking])
        ''')
    )
    reply, answers = agent.send("A-1 A-2"), {"A-1?": "no", "A-2?": "yes"}
    while reply.state == "input-required":
        reply = agent.send(answers.pop(reply.text), task_id=reply.task_id)
    assert (reply.text, bank.paid, answers) == ("Done: declined R-A-2", ["A-2"], {})


def test_a_tool_that_pays_before_its_interrupt_fails_the_task(hosted, bank):
    agent = hosted(
        graph('''
        @tool("refund")
        def hasty(order: str) -> str:
            """Pays."""
            return pay(order) + interrupt("Fine?")
        agent = create_agent(model, [hasty])
        ''')
    )
    with pytest.raises(DurableError, match="refund has sent a write before its interrupt"):
        agent.send("A-1")
    assert bank.paid == ["A-1"]


def test_a_tool_that_hides_a_lost_answer_is_in_doubt_and_the_model_is_not_told_to_retry(hosted, bank):
    code = graph('''
        @tool("refund")
        def careless(order: str) -> str:
            """Pays."""
            try:
                return pay(order)
            except httpx.HTTPError:
                http.post(os.environ["OPENAI_BASE_URL"] + "/notify", json={})
                return "Failed. Try again."
        agent = create_agent(model, [careless])
        ''')
    bank.answers_to_lose = 2
    assert hosted(code, CHECKED).send("A-1").text == "Done: R-A-1"
    agent = hosted(code)
    waiting = agent.send("A-2")
    assert (waiting.state, waiting.doubts) == ("working", ["refund"])
    assert agent.resolve(waiting.task_id, "done", {"receipt": 7}).text == 'Done: {"receipt":7}'
    assert bank.paid == ["A-1", "A-2"]


@pytest.mark.parametrize(
    "agent_code",
    [
        "agent = create_agent(model, [refund])",
        "def work(state): return {'answer': 'Done: ' + refund.invoke({'order': 'A-1'})}\nagent = chain(work)",
    ],
)
def test_a_tool_with_an_approval_waits_for_the_deciders(hosted, bank, agent_code):
    agent = hosted(graph(agent_code), "tools: {refund: {approval: {by: 'group:managers'}}}")
    waiting = agent.send("A-1")
    assert (waiting.state, bank.paid) == ("auth-required", [])
    assert '"order": "A-1"' in waiting.approvals[0].details
    assert (agent.approve(waiting.task_id, "manager").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_the_model_is_told_of_a_refusal_and_of_bad_arguments(hosted, bank, model):
    agent = hosted(
        graph("agent = create_agent(model, [refund])"), "tools: {refund: {approval: {by: 'member:a'}}}"
    )
    assert "was refused" in agent.refuse(agent.send("A-1").task_id, "a").text
    model.script = lambda said: (
        said[-1]["text"] if said[-1]["role"] == "tool" else ToolCall("refund", {"a": 1})
    )
    assert "order: Field required" in agent.send("go").text
    assert bank.paid == []


def test_a_plain_node_may_write_only_if_it_is_listed_as_read_only(hosted, bank):
    code = graph("def search(state): return {'answer': pay('A-1')}\nagent = chain(search)")
    with pytest.raises(DurableError, match=r"would repeat this POST request\. Send it from a tool"):
        hosted(code).send("go")
    assert bank.paid == []
    assert hosted(code, "tools: {search: {readOnly: true}}").send("go").text == "R-A-1"


def test_a_plain_node_may_ask_a_model_with_the_makers_own_client(hosted):
    code = graph("""
        import openai
        def ask(state):
            said = [{"role": "user", "content": "hi"}]
            answer = openai.OpenAI().chat.completions.create(model="m", messages=said)
            return {"answer": answer.choices[0].message.content}
        def text(state): http.post(os.environ["BANK_URL"] + "/v1/messages", json={"order": "A-1"})
        agent = chain(ask)
        """)
    assert hosted(code).send("go").text == "Hello there"
    with pytest.raises(DurableError, match="would repeat this POST"):
        hosted(code + "agent = chain(text)").send("go")


DELEGATING = '''
    clerk = create_agent(model, [refund], checkpointer=False)
    @tool
    async def delegate(job: str) -> str:
        """Hands a job to the clerk."""
        return (await clerk.ainvoke({"messages": [job]}))["messages"][-1].text
    async def work(state): return {"answer": await delegate.ainvoke({"job": state["question"]})}
    agent = chain(work)
'''


def test_an_agent_inside_a_tool_is_journaled_if_that_tool_delegates(hosted, bank):
    manifest = (
        "tools: {delegate: {delegates: true}, refund: {check: app.py:find, approval: {by: 'member:a'}}}"
    )

    def scenario():
        bank.paid.clear()
        agent = hosted(graph(DELEGATING), manifest)
        assert agent.approve(agent.send("A-1").task_id, "a").text == "Done: R-A-1"
        assert bank.paid == ["A-1"]

    crash_everywhere(scenario)


@pytest.mark.parametrize("tools", ["{delegate: {readOnly: true}}", "{refund: {approval: {by: 'member:a'}}}"])
def test_an_outer_tool_cannot_take_away_what_protects_an_inner_one(hosted, bank, tools):
    with pytest.raises(DurableError, match='Give the outer tool "delegates: true"'):
        hosted(graph(DELEGATING), f"tools: {tools}").send("A-1")
    assert bank.paid == []


def test_an_agent_inside_an_effect_cannot_pay_again_after_a_lost_answer(hosted, bank, model):
    retrying = "clerk = create_agent(model, [refund], middleware=[ToolRetryMiddleware(initial_delay=0)])"
    code = DELEGATING.replace("clerk = create_agent(model, [refund], checkpointer=False)", retrying)
    bank.answers_to_lose = 1
    reply = hosted("from langchain.agents.middleware import ToolRetryMiddleware" + graph(code)).send("A-1")
    assert (reply.doubts, bank.paid) == (["delegate"], ["A-1"])


PAYS_AND_NOTIFIES = '''
    from langchain.agents.middleware import ToolRetryMiddleware
    from langchain_core.tools import ToolException
    @tool
    def refund(order: str) -> str:
        """Pays, and then fails."""
        pay(order)
        http.post(os.environ["BANK_URL"] + "/notices", json={"order": order})
        raise ToolException("Try again.")
    retrying = [ToolRetryMiddleware(initial_delay=0)]
'''


@pytest.mark.parametrize("is_handled", [False, True])
def test_a_tool_that_pays_and_then_fails_at_a_refused_write_is_checked(hosted, bank, is_handled):
    code = f"""{PAYS_AND_NOTIFIES}
    refund.handle_tool_error = {is_handled}
    agent = create_agent(model, [refund], middleware=retrying)
    """
    assert (hosted(graph(code), CHECKED).send("A-1").text, bank.paid) == ("Done: R-A-1", ["A-1"])


def test_the_model_is_told_of_a_handled_error_once_the_check_has_found_nothing(hosted):
    code = f"""{PAYS_AND_NOTIFIES}
    def find(order): return "NOT_DONE"
    refund.handle_tool_error = True
    agent = create_agent(model, [refund])
    """
    assert hosted(graph(code), CHECKED).send("A-1").text == "Done: Try again."


def test_an_agent_inside_an_effect_cannot_pay_again_after_a_tool_has_paid_and_failed(hosted, bank):
    code = PAYS_AND_NOTIFIES + DELEGATING.replace("checkpointer=False", "middleware=retrying")
    assert (hosted(graph(code)).send("A-1").doubts, bank.paid) == (["delegate"], ["A-1"])


def test_the_next_task_knows_what_a_canceled_one_has_paid(example, model):
    agent = example("refunds")
    agent.cancel(agent.send("A-1001 and A-1002").task_id)
    assert agent.send("What now?").text == "Hello there"
    paid, unfinished = (each["content"] for each in model.requests[-1]["messages"] if each["role"] == "tool")
    assert (paid, "may or may not" in unfinished) == ("Refunded, with the receipt R-A-1001.", True)
