"""Questions that carry parts and metadata."""

import json

import pytest

import moim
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
        assert asked.artifacts == []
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


@pytest.mark.parametrize(
    ("call", "digest"),
    [
        ('moim.ask("Sure?")', "aeb591dd401b5ecf9f8c5f79"),
        ('moim.ask("Sure?", parts=[{"data": {"amount": 5}}])', "f4e964cf3b56826c550e2d12"),
        ('moim.relay("transfer", "go")', "f4e964cf3b56826c550e2d12"),
    ],
)
def test_a_journal_from_before_questions_had_metadata_still_replays(durable, call, digest):
    def transfer(data):
        question = {"text": "Sure?", "a2a_parts": [{"data": {"amount": 5}}], "a2a_status": "input-required"}
        return question if data["a2a"]["turn"] == 1 else "yes"

    workflow = durable(f"async def run(data):\n    return (await {call}).text", agents={"transfer": transfer})
    task_id = workflow.send("go").task_id
    for row in dict(workflow._own.open_runs())[task_id].journal:
        if row[:2] == ["ask 1 ", "started"]:
            row[2]["digest"] = digest * 2
        elif row[:2] == ["call 1 transfer", "done"]:
            ending = json.loads(row[3])
            del ending["result"]["parts"]
            row[3] = json.dumps(ending)
    assert workflow.send("yes", task_id=task_id).text == "yes"


def test_a_call_s_result_has_the_files_of_a_question_and_no_thought_in_its_text(durable):
    async def transfer(_):
        thought = {"text": "Hmm.", "metadata": {"adk_thought": True}}
        parts = [thought, await moim.save_file("terms.txt", "5%")]
        return {"text": "Sure?", "a2a_parts": parts, "a2a_status": "input-required"}

    code = """
        async def run(data):
            asked = await moim.call("transfer", "go")
            return {"said": asked.text, "files": [file.name for file in moim.files(asked)]}
    """
    assert durable(code, agents={"transfer": transfer}).send("go").data == {
        "said": "Sure?",
        "files": ["terms.txt"],
    }
