"""Each way in which a graph asks becomes a question, and only a yes lets it go on."""

import pytest
from graphs import graph

from moim import DurableError
from moim.testing import crash_everywhere

TESTS_TRUTH = """
    def ask(state): return {"notes": [interrupt({"question": "Pay?", "won": 5})]}
    def act(state): return {"answer": "paid" if state["notes"][-1] else "not paid"}
    agent = chain(ask, act)
"""


@pytest.mark.parametrize(("said", "answer"), [("Yes!", "paid"), ("네", "paid"), ("no", "not paid")])
def test_an_answer_is_true_only_if_it_says_yes(hosted, said, answer):
    agent = hosted(graph(TESTS_TRUTH))
    asked = agent.send("go")
    assert asked.text == 'Pay?\n{"won": 5}'
    assert asked.parts[-1] == {"data": {"question": "Pay?", "won": 5}}
    assert agent.send(said, task_id=asked.task_id).text == answer


KEEPS_ANSWER = """
    import dataclasses, pydantic
    from pydantic import BaseModel

    class Decision(BaseModel):
        said: str

    @dataclasses.dataclass
    class Note:
        said: str

    {head}
        question: str = ""
        answer: str = ""
        kept: {kind} = None

    def ask(state):
        said = interrupt("Pay?")
        {store}
    def wait(state): interrupt("Ready?")
    def act(state): return {{"answer": "paid" if {read} else "not paid"}}
    def route(state): return "wait" if {read} else "stop"
    def stop(state): return {{"answer": "not paid"}}
    builder = StateGraph(Kept).add_sequence([wait, act]).add_node(ask).add_node(stop).add_edge(START, "ask")
    agent = builder.{edge}
"""
IN_A_FIELD = {
    "head": "class Kept(BaseModel):",
    "kind": "str | dict | None",
    "store": 'return {"kept": said}',
    "read": "state.kept",
    "edge": 'add_edge("ask", "wait")',
}
WAYS_TO_KEEP = {
    "in a field": {},
    "for an edge": {"edge": 'add_conditional_edges("ask", route)'},
    "in a new state": {"store": "return Kept(kept=said)"},
    "in a validated state": {"store": 'return Kept.model_validate({"kept": said})'},
    "by assignment": {
        "head": "class Kept(BaseModel, validate_assignment=True, str_to_lower=True):",
        "store": "state.kept = said; return state",
    },
    "in a Pydantic dataclass": {"head": "@pydantic.dataclasses.dataclass\n    class Kept:"},
    "in a list": {"kind": "list[str] | None", "store": 'return {"kept": [said]}', "read": "state.kept[0]"},
    **{
        f"in {value}": {"kind": f"{kind} | None", "store": f'return {{"kept": {value}}}', "read": read}
        for kind, value, read in [
            ("Decision", "Decision(said=said)", "state.kept.said"),
            ("Decision", "dict(said=said)", "state.kept.said"),
            ("Note", "Note(said)", "state.kept.said"),
            ("tuple[str]", "(said,)", "state.kept[0]"),
        ]
    },
}


def answer_after(agent, **said):
    """A second question follows, so the answer is read back from the journal."""
    reply = agent.send(**said, task_id=agent.send("go").task_id)
    return (agent.send("yes", task_id=reply.task_id) if reply.text == "Ready?" else reply).text


@pytest.mark.parametrize("way", WAYS_TO_KEEP)
def test_a_no_stays_false_in_a_pydantic_state(hosted, way):
    agent = hosted(graph(KEEPS_ANSWER.format_map(IN_A_FIELD | WAYS_TO_KEEP[way])))
    assert [answer_after(agent, parts=[{"text": said}]) for said in ("no", "yes")] == ["not paid", "paid"]


def test_a_pydantic_state_takes_neither_a_refusing_data_part_nor_an_unclear_answer_for_a_yes(hosted):
    agent = hosted(graph(KEEPS_ANSWER.format_map(IN_A_FIELD)))
    assert answer_after(agent, parts=[{"data": {"approved": False}}]) == "not paid"
    with pytest.raises(DurableError, match="neither yes nor no"):
        answer_after(agent, parts=[{"text": "how much?"}])


def test_an_answer_in_a_pydantic_state_is_still_a_text_and_other_texts_are_plain(hosted):
    read = """(state.kept, state.model_dump_json(include={"kept"})) == ("Mom", '{"kept":"Mom"}')"""
    agent = hosted(graph(KEEPS_ANSWER.format_map(IN_A_FIELD | {"read": f"state.question and {read}"})))
    assert answer_after(agent, parts=[{"text": "Mom"}]) == "paid"


@pytest.mark.parametrize("schema", ["None", "bool"])
def test_a_data_part_is_true_only_if_it_approves(hosted, schema):
    agent = hosted(graph(TESTS_TRUTH.replace("5})", f"5}}, response_schema={schema})")))
    for data, answer in [({"approved": False}, "not paid"), ("no", "not paid"), ({"approved": True}, "paid")]:
        assert agent.send(parts=[{"data": data}], task_id=agent.send("go").task_id).text == answer


def test_data_that_does_not_say_approved_is_never_taken_for_a_yes(hosted):
    agent = hosted(graph(TESTS_TRUTH))
    task_id = agent.send("go").task_id
    assert agent.send("no", parts=[{"data": {"approved": True}}], task_id=task_id).state == "input-required"
    with pytest.raises(DurableError, match="neither yes nor no"):
        agent.send(parts=[{"data": {"confirm": False}}], task_id=task_id)


def test_a_breakpoint_needs_its_text_and_its_data_to_agree(hosted):
    agent = hosted(graph('agent = create_agent(model, [refund], interrupt_before=["tools"])'))
    for text, is_approved, answer in [("ok", False, "Stopped before tools."), (None, True, "Done: R-A-1")]:
        parts = [{"data": {"approved": is_approved}}]
        assert agent.send(text, parts=parts, task_id=agent.send("A-1").task_id).text == answer


def test_an_unclear_answer_is_never_taken_for_a_yes(hosted):
    agent = hosted(graph(TESTS_TRUTH))
    with pytest.raises(DurableError, match=r"At app.py:\d+, an answer that is neither yes nor no"):
        agent.send("wait, how much?", task_id=agent.send("go").task_id)


@pytest.mark.parametrize("place", ["node", "tool"])
def test_an_answer_that_does_not_fit_the_schema_is_asked_for_again(hosted, place):
    agent = hosted(
        graph(f'''
        class Amount(TypedDict):
            won: int
        def node(state): return {{"answer": repr(interrupt("How much?", response_schema=Amount))}}
        @tool
        def asking() -> dict:
            """Asks."""
            return node(None)
        async def in_tool(state): return await asking.ainvoke({{}})
        agent = chain({"node" if place == "node" else "in_tool"})
        ''')
    )
    task_id = agent.send("go").task_id
    assert agent.send("a lot", task_id=task_id).text == "How much?"
    assert agent.send(parts=[{"data": {"won": 5}}], task_id=task_id).text == "{'won': 5}"


@pytest.mark.parametrize("options", ["", ", interrupt_mode='per_call'"])
def test_the_middleware_asks_about_each_call(hosted, bank, options):
    agent = hosted(
        graph(f"""
        from langchain.agents.middleware import HumanInTheLoopMiddleware
        asking = HumanInTheLoopMiddleware({{"refund": True}}{options})
        agent = create_agent(model, [refund], middleware=[asking])
        """)
    )
    reply = agent.send("A-1 A-2")
    for _ in range(2):
        assert reply.text.startswith("May I run refund with")
        reply = agent.send("yes" if "A-2" in reply.text else "yes, but half", task_id=reply.task_id)
    assert "They said: yes, but half" in reply.text
    assert bank.paid == ["A-2"]


@pytest.mark.parametrize(("said", "paid"), [("yes", ["A-1"]), ("no", [])])
def test_no_crash_takes_a_graph_past_its_breakpoint(hosted, bank, said, paid):
    def scenario():
        bank.paid.clear()
        agent = hosted(graph('agent = create_agent(model, [refund], interrupt_before=["tools"])'))
        asked = agent.send("A-1")
        assert (asked.text, bank.paid) == (
            "Go on with tools? Say yes or no.\nrefund with {'order': 'A-1'}",
            [],
        )
        assert agent.send(said, task_id=asked.task_id).text == (
            "Done: R-A-1" if paid else "Stopped before tools."
        )
        assert bank.paid == paid

    crash_everywhere(scenario)


def test_the_functional_api_asks_and_remembers(hosted, bank):
    agent = hosted(
        graph("""
        from langgraph.func import entrypoint, task
        @task
        async def paying(order): return await refund.ainvoke({"order": order})
        @entrypoint()
        async def agent(text, *, previous=None):
            return [*(previous or []), await paying(text), interrupt("Fine?", response_schema=bool)]
        """)
    )
    agent.send("yes", task_id=agent.send("A-1").task_id)
    done = agent.send("no", task_id=agent.send("A-2").task_id)
    assert done.artifacts[0]["parts"] == [{"data": {"result": ["R-A-1", True, "R-A-2", False]}}]
    assert bank.paid == ["A-1", "A-2"]
