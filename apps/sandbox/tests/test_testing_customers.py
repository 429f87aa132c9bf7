import json
import textwrap

import pytest

import moim
from moim.testing import StandIn, Workflow

COUNTING = """
    import json

    def run(data):
        a2a = data["a2a"]
        if "userMemory" in a2a:
            a2a["userMemory"]["visits"] = a2a["userMemory"].get("visits", 0) + 1
        data["memory"]["turns"] = data["memory"].get("turns", 0) + 1
        status = "input-required" if data["question"] == "ask" else "completed"
        return {"text": json.dumps([a2a["user"], a2a["chain"]]), "a2a_status": status}
"""


@pytest.fixture
def folder(tmp_path):
    def write(code, users="{issuers: [bank], claims: [tier]}", more=""):
        (tmp_path / "moim.yaml").write_text(f"name: front\ntenant: desk\nusers: {users}\n{more}")
        (tmp_path / "main.py").write_text(textwrap.dedent(code))
        return tmp_path

    return write


def test_a_step_sees_its_customer_with_the_listed_claims(folder):
    workflow = Workflow(folder(COUNTING))
    theirs = workflow.for_customer("bank", "a", {"tier": "gold", "email": "a@example.com"})
    user = {"issuer": "bank", "subject": "a", "claims": {"tier": "gold"}}
    assert json.loads(theirs.send("hi").text) == [user, []]
    assert json.loads(workflow.send("hi").text) == [None, []]


def test_what_the_gateway_refuses_is_refused(folder):
    workflow = Workflow(folder(COUNTING, "{issuers: [bank], required: true}"))
    with pytest.raises(PermissionError, match="only for a verified customer"):
        workflow.send("hi")
    with pytest.raises(PermissionError, match="does not list 'shop'"):
        workflow.for_customer("shop", "a")


def test_customers_share_no_task_or_memory_and_theirs_lasts_across_conversations(folder):
    workflow = Workflow(folder(COUNTING))
    first, second = (workflow.for_customer("bank", subject) for subject in "ab")
    asked = first.send("ask")
    first.send("hi", context_id="another")
    second.send("hi")
    assert (first.user_memory, first.memory) == ({"visits": 2}, {"turns": 1})
    assert (second.user_memory, second.memory, workflow.memory) == ({"visits": 1}, {"turns": 1}, {})
    with pytest.raises(ValueError, match="There is no task"):
        second.send("yes", task_id=asked.task_id)
    assert workflow.for_customer("bank", "a").send("yes", task_id=asked.task_id).state == "completed"


@pytest.mark.parametrize("more", ["", "durable: true"])
def test_the_customer_is_passed_on_only_while_each_agent_lists_the_issuer(folder, more):
    async def passing(data):
        try:
            return (await moim.call("vault/leaf", "who")).text
        except moim.CallError as error:
            return json.dumps(error.reason)

    def leaf(data):
        return json.dumps([data["a2a"]["user"]["claims"], data["a2a"]["chain"]])

    code = """
        import moim

        async def run(data):
            return (await moim.call(data["question"], "who")).text
    """
    agents = {
        "told": StandIn(passing, issuers=["bank"]),
        "untold": passing,
        "vault/leaf": StandIn(leaf, issuers=["bank"], claims=["email"], required=True),
    }
    theirs = Workflow(folder(code, more=more), agents=agents).for_customer(
        "bank", "a", {"tier": 1, "email": 2}
    )
    assert json.loads(theirs.send("told").text) == [{"email": 2}, ["desk/front", "desk/told"]]
    assert json.loads(theirs.send("untold").text) == "UNAUTHENTICATED"


def test_a_durable_run_wakes_to_what_another_conversation_has_remembered(folder):
    code = """
        import moim

        async def run(data):
            mine = data["a2a"]["userMemory"]
            mine[data["question"]] = True
            if data["question"] == "waiting":
                await moim.ask("Go on?")
            return " ".join(sorted(mine))
    """
    theirs = Workflow(folder(code, more="durable: true")).for_customer("bank", "a")
    asked = theirs.send("waiting")
    assert theirs.send("other", context_id="another").text == "other waiting"
    assert theirs.send("yes", task_id=asked.task_id).text == "other waiting"


@pytest.mark.parametrize(
    "result",
    ['{"a2a": {**data["a2a"], "userMemory": {"a": 1}}}', '{"a2a": {}}', '{"memory": {}}', "{**data}"],
)
def test_user_memory_survives_a_step_that_returns_new_dicts(folder, result):
    code = f"""
        def run(data):
            data["a2a"]["userMemory"] = {{"a": 1}}
            return {{**{result}, "text": "done"}}
    """
    theirs = Workflow(folder(code)).for_customer("bank", "a")
    theirs.send("hi")
    assert theirs.user_memory == {"a": 1}


def test_a_value_that_is_not_json_is_named_and_the_other_keys_are_saved(folder):
    code = """
        def run(data):
            data["a2a"]["userMemory"].update(paid=True, receipt=object())
            return "done"
    """
    theirs = Workflow(folder(code)).for_customer("bank", "a")
    with pytest.raises(Exception, match=r"userMemory.*'receipt' was not saved"):
        theirs.send("hi")
    assert theirs.user_memory == {"paid": True}
