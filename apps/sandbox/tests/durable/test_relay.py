"""`moim.relay`, which hands the conversation to a sub-agent."""

import pytest

from moim._relay import Relayed
from moim.testing import crash_everywhere
from moim_runner.steps.outputs import Outputs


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


@pytest.mark.parametrize(
    ("parts", "repeats"),
    [
        ([{"text": "hm", "metadata": {"adk_thought": True}}, {"text": "Paid."}], True),
        ([{"text": "Paid.", "mediaType": "text/plain"}], True),
        ([{"data": {}}, {"text": "Fee 500."}, {"text": "Paid."}], False),
    ],
)
def test_a_relayed_answer_that_begins_with_no_bare_text_is_known_to_repeat_its_chunks(parts, repeats):
    outputs = Outputs(len, 10**6, {"taskId": "task", "turn": 1})
    outputs.add("token", "Paid.")
    relayed = Relayed(state="completed", text="Paid.", artifacts=[], parts=parts)
    ending = outputs.result(relayed.as_step_result(), {})
    assert (ending["text"], ending["parts"], ending["repeatsChunks"]) == (None, parts, repeats)


def test_a_relayed_answer_without_text_makes_no_response(durable):
    parts = [{"url": "https://bank.example/receipt"}]
    code = 'async def run(data):\n    return await moim.relay("agent", "go")'
    reply = durable(code, agents={"agent": lambda _: {"a2a_parts": parts}}).send("go")
    assert (reply.parts, reply.artifacts) == (parts, [])


def test_a_relay_adds_no_text_to_an_answer_that_begins_with_a_thought(durable):
    parts = [{"text": "hm", "metadata": {"adk_thought": True}}, {"text": "Paid."}]
    code = 'async def run(data):\n    return await moim.relay("agent", "go")'
    reply = durable(code, agents={"agent": lambda _: {"a2a_parts": parts}}).send("go")
    assert (reply.text, reply.parts, reply.chunks) == ("Paid.", parts, ["Paid."])
