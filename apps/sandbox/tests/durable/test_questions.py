"""Questions that carry parts and metadata."""

import pytest

from moim.testing import crash_everywhere
from moim_runner.steps.outputs import InvalidOutputError

FORM = {"data": {"amount": 5}, "metadata": {"kind": "form"}}
TERMS = {"url": "https://bank.example/terms.pdf", "mediaType": "application/pdf"}


@pytest.mark.parametrize("text", ["Sure?", ""])
def test_ask_carries_parts_and_metadata(durable, text):
    workflow = durable(f"""
        async def run(data):
            answer = await moim.ask({text!r}, parts={[FORM, TERMS]!r}, metadata={{"step": 1}})
            return answer.text
    """)
    asked = workflow.send("go")
    assert asked.parts == [*([{"text": text}] if text else []), FORM, TERMS]
    assert (asked.state, asked.text, asked.metadata) == ("input-required", text, {"step": 1})
    assert workflow.send("yes", task_id=asked.task_id).text == "yes"


def test_a_relay_passes_on_the_parts_in_their_order_and_the_metadata(durable):
    parts = [FORM, {"text": "**Sure?**", "mediaType": "text/markdown"}]

    def transfer(data):
        if data["a2a"]["turn"] == 1:
            return {"a2a_status": "input-required", "a2a_parts": parts, "a2a_metadata": {"step": 1}}
        return {"text": "Paid", "a2a_parts": [TERMS], "a2a_metadata": {"step": 2}}

    def scenario():
        code = 'async def run(data):\n    return await moim.relay("transfer", data["question"])'
        master = durable(code, agents={"transfer": transfer})
        asked = master.send("Send 5")
        assert (asked.state, asked.parts, asked.metadata) == ("input-required", parts, {"step": 1})
        paid = master.send("yes", task_id=asked.task_id)
        assert (paid.text, paid.parts, paid.metadata) == ("Paid", [{"text": "Paid"}, TERMS], {"step": 2})

    crash_everywhere(scenario)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ('await moim.ask("?", metadata={"moim/waitsFor": "approval"})', "Only the platform sets keys"),
        ('{"a2a_metadata": {"moim/waitsFor": "approval"}}', "a2a_metadata has the key 'moim/waitsFor'"),
        ('{"a2a_metadata": []}', "a2a_metadata must be a dict, not list"),
        ('{"a2a_parts": {"data": 1}}', "a2a_parts must be a list of parts"),
        ('{"a2a_parts": [{"text": "a"}, {"amount": 5}]}', r"a2a_parts\[1\] needs exactly one of"),
        ('await moim.ask("?", parts=[{"data": {1}}])', "parts holds what JSON cannot carry"),
    ],
)
def test_what_a_message_cannot_carry_is_refused_with_the_cause(durable, code, cause):
    with pytest.raises(InvalidOutputError, match=cause):
        durable(f"async def run(data):\n    return {code}").send("go")
