"""What a graph is given, what it answers, and what it keeps."""

import pytest
from graphs import graph


def said_to(model):
    return [each["content"] for each in model.requests[-1]["messages"]]


def test_tokens_stream_and_the_conversation_goes_on(hosted, model):
    agent = hosted(graph("agent = create_agent(model, [])"))
    assert agent.send("one").chunks == ["Hello", " there"]
    agent.send("apart", context_id="other")
    agent.send("two", parts=[{"data": {"n": 2}}])
    assert said_to(model) == ["one", "Hello there", 'two\n{"n":2}']


def test_only_the_last_message_stays_in_the_response_and_a_tagged_model_does_not_stream(hosted, model):
    model.script = lambda said: [said[-1]["text"], "!"]
    agent = hosted(
        graph("""
        async def judge(state): await model.ainvoke("secret", {"tags": ["nostream"]})
        def draft(state): list(model.stream("draft"))
        async def final(state):
            return {"answer": "".join([each.text async for each in model.astream("final")])}
        agent = chain(judge, draft, final)
        """)
    )
    reply = agent.send("go")
    assert (reply.chunks, reply.artifacts[0]["parts"]) == (["draft", "!", "final", "!"], [{"text": "final!"}])


def test_tasks_that_overlap_both_keep_their_messages(example, model):
    agent = example("refunds")
    asked = agent.send("A-1002")
    agent.send("meanwhile")
    agent.send("no", task_id=asked.task_id)
    agent.send("last")
    users = [each["content"] for each in model.requests[-1]["messages"] if each["role"] == "user"]
    assert users == ["meanwhile", "A-1002", "last"]


def test_values_keep_their_types_and_trimmed_messages_are_dropped(hosted):
    agent = hosted(
        graph("""
        import decimal
        from langchain_core.messages import AIMessage, RemoveMessage
        class Kept(MessagesState):
            total: decimal.Decimal
            seen: list
        def add(state):
            total, old = state.get("total", 0) + decimal.Decimal("0.10"), state["messages"][:-2]
            said = AIMessage(f"{total!r} {state.get('seen')}")
            return {"total": total, "seen": [], "messages": [*(RemoveMessage(each.id) for each in old), said]}
        agent = chain(add, state=Kept)
        """)
    )
    assert [agent.send("go").text for _ in range(3)][1:] == ["Decimal('0.20') []", "Decimal('0.30') []"]
    assert len(agent.state["messages"]) == 3


def test_a_delta_channel_and_a_subgraph_with_its_own_memory_are_kept(hosted):
    agent = hosted(
        graph("""
        from langgraph.channels.delta import DeltaChannel
        class Kept(TypedDict):
            question: str
            answer: str
            log: Annotated[list, DeltaChannel(lambda old, writes: old + [x for each in writes for x in each])]
        def count(state): return {"notes": [1]}
        counter = chain(count, checkpointer=True)
        def note(state): return {"log": [state["question"]]}
        def ask(state): interrupt("Sure?")
        def say(state): return {"answer": f"{state['log']} {counter.invoke({'question': ''})['notes']}"}
        agent = chain(note, ask, say, state=Kept)
        """)
    )
    replies = [agent.send("ok", task_id=agent.send(text).task_id).text for text in "ab"]
    assert replies == ["['a'] [1]", "['a', 'b'] [1, 1]"]


def test_an_earlier_answer_is_not_given_again(hosted):
    agent = hosted(
        graph(
            "def f(state): return {'answer': 'Paid'} if 'pay' in state['question'] else {}\nagent = chain(f)"
        )
    )
    assert [agent.send(text).text for text in ("pay", "other")] == ["Paid", ""]


def test_data_parts_fill_only_a_declared_input_and_a_declared_output_is_the_answer(hosted):
    code = """
        class Input(TypedDict):
            question: str
            won: int
        class Output(TypedDict):
            text: str
            paid: object
        class Whole(Input, Output):
            approved: bool
        def work(state): return {"text": state["question"], "paid": state.get("approved", state.get("won"))}
        builder = StateGraph(Whole, input_schema=Input, output_schema=Output)
        agent = builder.add_node(work).add_edge(START, "work")
    """
    agent = hosted(graph(code))
    assert agent.send("a", parts=[{"data": {"won": 5}}]).artifacts[0]["parts"] == [
        {"data": {"text": "a", "paid": 5}}
    ]
    assert agent.send(parts=[{"data": {"approved": True}}]).artifacts[0]["parts"][0]["data"]["paid"] == 5


def test_the_store_and_the_context_belong_to_the_customer(hosted):
    agent = hosted(
        graph("""
        from langgraph.store.memory import InMemoryStore
        def whose(a2a): return {"name": a2a["user"]["subject"]}
        def keep(state, runtime):
            runtime.store.put(("likes",), state["question"], {"by": runtime.context["name"]})
        def say(state, runtime):
            likes = runtime.store.search(("likes",))
            return {"answer": str(sorted((each.key, each.value["by"]) for each in likes))}
        agent = chain(keep, say, store=InMemoryStore())
        """),
        "context: app.py:whose\nusers: {issuers: [bank]}",
    )
    agent.for_customer("bank", "a").send("tea")
    assert agent.for_customer("bank", "b").send("rice").text == "[('rice', 'b')]"
    assert (
        agent.for_customer("bank", "a").send("jam", context_id="new").text == "[('jam', 'a'), ('tea', 'a')]"
    )


@pytest.mark.parametrize(
    ("code", "manifest", "problem"),
    [
        ("agent = 5", "", "agent is of the type int. Moim hosts a LangGraph graph"),
        ("other = 5", "", "the file defines no agent"),
        ("agent = ToolNode([refund])", "", "agent is a ToolNode. Name a graph"),
        ("agent = create_agent(model, [refund])", "tools: {refnud: {}}", "has no tool 'refnud'"),
        (
            "agent = create_agent(model, [refund])",
            "tools: {model: {check: app.py:find}}",
            "can only be readOnly",
        ),
        (
            "agent = create_agent(model, [refund])",
            "tools: {refund: {check: app.py:model}}",
            "must be a plain or",
        ),
        ("agent = create_agent(model, [refund], interrupt_after=['tools'])", "", "has interrupt_after"),
        ("agent = chain(pay, state=TypedDict('S', {'a': str, 'b': str}))", "", "no key for the message"),
        ("agent = chain(pay, state=TypedDict('S', {'query': str, 'b': str}))", "", "no key for the answer"),
    ],
)
def test_what_cannot_be_hosted_is_refused_when_it_is_loaded(hosted, code, manifest, problem):
    with pytest.raises(ImportError, match=problem):
        hosted(graph(code), manifest)


def test_an_unsupported_version_is_refused(hosted, monkeypatch):
    monkeypatch.setattr("importlib.metadata.version", lambda _: "1.0.10")
    with pytest.raises(ImportError, match=r"runs on langgraph 1\.0\.10\. Moim needs langgraph>=1\.3,<2"):
        hosted(graph("agent = create_agent(model, [])"))
