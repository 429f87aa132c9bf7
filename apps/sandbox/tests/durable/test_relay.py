"""`moim.relay`, which hands the conversation to a sub-agent."""

from moim.testing import crash_everywhere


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
