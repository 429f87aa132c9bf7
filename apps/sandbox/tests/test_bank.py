"""The example bank, tested as its own team would."""

import runpy
from datetime import timedelta
from pathlib import Path

import pytest

from moim.testing import Workflow, crash_everywhere

BANK = Path(__file__).parents[3] / "examples" / "bank"


def transfer_with_books():
    """The transfer agent on the real ledger's code, and a list that shows that ledger's amounts."""
    ledger, amounts = runpy.run_path(str(BANK / "ledger" / "main.py"))["run"], []

    async def watched(data):
        answer = await ledger(data)
        amounts[:] = [entry["won"] for entry in data["memory"]["entries"]]
        return answer

    return Workflow(BANK / "transfer", agents={"team-b/ledger": watched}), amounts


def test_a_transfer_asks_first_and_takes_one_confirmation():
    transfer, amounts = transfer_with_books()
    asked = transfer.send("Send 50000 won to Mom")
    assert (asked.state, amounts) == ("input-required", [])
    paid = transfer.send("yes", task_id=asked.task_id)
    assert [artifact["name"] for artifact in paid.artifacts] == ["response", "receipt"]
    with pytest.raises(ValueError, match="completed"):
        transfer.send("yes", task_id=asked.task_id)


@pytest.mark.parametrize(
    ("order", "state", "text", "posted"),
    [
        ("Send 50000 won to Mom", "completed", "Transfer completed", [-50_000, 50_000]),
        ("Send 50000 won to 000-00-0000", "failed", "That account is closed", [-50_000, 50_000]),
        ("Send 2000000 won to Mom", "failed", "Your balance is too low", []),
    ],
)
def test_the_books_balance_wherever_a_transfer_crashes(order, state, text, posted):
    def scenario():
        transfer, amounts = transfer_with_books()
        reply = transfer.send("yes", task_id=transfer.send(order).task_id)
        assert (reply.state, amounts) == (state, posted)
        assert reply.text.startswith(text)

    assert crash_everywhere(scenario) > 4


@pytest.mark.parametrize(
    ("decision", "state", "posted"),
    [("approve", "completed", [-1_000_000, 1_000_000]), ("refuse", "rejected", []), (None, "rejected", [])],
)
def test_a_large_transfer_is_paid_only_if_the_manager_approves_in_time(decision, state, posted):
    def scenario():
        transfer, amounts = transfer_with_books()
        task_id = transfer.send("Send 1000000 won to Mom").task_id
        assert (transfer.send("yes", task_id=task_id).state, amounts) == ("auth-required", [])
        if decision:
            getattr(transfer, decision)(task_id, "bank-manager")
        transfer.advance(timedelta(days=3))
        assert (transfer.get(task_id).state, amounts) == (state, posted)

    assert crash_everywhere(scenario) > 4


def test_a_transfer_just_below_the_threshold_needs_no_approval():
    transfer, amounts = transfer_with_books()
    transfer.send("yes", task_id=transfer.send("Send 999999 won to Mom").task_id)
    assert amounts == [-999_999, 999_999]


def test_the_master_relays_a_transfer_and_remembers_nothing_of_it():
    def transfer(data):
        return "Paid" if data["a2a"]["turn"] == 2 else {"text": "Sure?", "a2a_status": "input-required"}

    master = Workflow(BANK / "master", agents={"transfer": transfer})
    asked = master.send("Send 5 won")
    assert (asked.text, master.memory) == ("Sure?", {})
    assert master.send("yes", task_id=asked.task_id).text == "Paid"
    assert [message["parts"] for _, message in master.calls] == [[{"text": "Send 5 won"}], [{"text": "yes"}]]
