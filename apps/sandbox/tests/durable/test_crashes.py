"""A run that crashes at any point has each effect once, and shows each chunk once."""

import datetime

import pytest
from outside_world import world

from moim.testing import crash_everywhere

TRANSFER = """
    async def run(data):
        yield {"event": "status", "data": "Reading"}
        amount = await moim.record("read", int, data["question"])
        if (await moim.ask(f"Send {amount}?")).text != "yes":
            yield "Not paid."
            return
        receipt = await moim.effect(
            "debit", world.pay, "debit", check=CHECK, undo=world.refund, undo_check=CHECK
        )
        yield "Debited. "
        await moim.sleep(datetime.timedelta(days=3))
        if amount > 100:
            raise ValueError("too much")
        await moim.effect("credit", world.pay, "credit", check=CHECK)
        data["memory"]["paid"] = data["memory"].get("paid", 0) + amount
        yield {"event": "artifact", "data": {"parts": [{"text": receipt}]}}
        yield "Paid."
"""


@pytest.mark.parametrize("check", ["world.find", "None"])
def test_a_transfer_pays_once_wherever_it_crashes(durable, check):
    def scenario():
        workflow = durable(TRANSFER.replace("CHECK", check))
        began = workflow.now
        asked = workflow.send("5")
        assert (asked.state, asked.text, asked.progress) == ("input-required", "Send 5?", ["Reading"])
        paid = workflow.send("yes", task_id=asked.task_id)
        assert (paid.text, paid.chunks, paid.progress) == ("Debited. Paid.", ["Debited. ", "Paid."], [])
        assert [each["parts"][0]["text"] for each in paid.artifacts] == [
            "receipt for debit",
            "Debited. Paid.",
        ]
        assert (world.log, workflow.memory) == (["debit", "credit"], {"paid": 5})
        assert workflow.now - began > datetime.timedelta(days=3)

    assert crash_everywhere(scenario) == 24


@pytest.mark.parametrize("check", ["world.find", "None"])
def test_a_failure_is_undone_once_wherever_it_crashes(durable, check):
    def scenario():
        workflow = durable(TRANSFER.replace("CHECK", check))
        with pytest.raises(ValueError, match="too much"):
            workflow.send("yes", task_id=workflow.send("500").task_id)
        assert world.log == ["debit", "refund debit"]

    crash_everywhere(scenario)


def test_a_check_that_misses_its_effect_is_reported(durable):
    code = """
        async def run(data):
            await moim.effect("pay", world.pay, 1, check=lambda _: moim.NOT_DONE)
    """
    with pytest.raises(AssertionError, match="'pay' has happened twice") as caught:
        crash_everywhere(lambda: durable(code).send("go"))
    assert caught.value.__notes__ == ["The run had crashed before 'done' of 'effect 1 pay' was stored."]


def test_a_recorded_stream_that_broke_off_replaces_its_own_chunks(durable):
    code = """
        async def model():
            attempt = world.count()
            for word in ("one", "two"):
                yield f"{word}{attempt} "

        async def run(data):
            yield "So: "
            async for chunk in moim.record("model", model):
                yield chunk
            await moim.sleep(60)
            yield "."
    """
    texts = set()

    def scenario():
        reply = durable(code).send("go")
        assert reply.artifacts[0]["parts"] == [{"text": reply.text}]
        texts.add(reply.text)

    crash_everywhere(scenario)
    assert texts == {"So: one1 two1 .", "So: one2 two2 ."}
