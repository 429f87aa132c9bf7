"""What is undone when a run is canceled or rejected."""

import pytest
from outside_world import world

import moim


def test_a_cancel_undoes_the_latest_effect_first_and_runs_no_finally_block_s_effect(durable):
    workflow = durable("""
        def refund(what):
            if world.count() == 1:
                raise ValueError("closed today")
            world.refund(what)

        async def run(data):
            await moim.effect("hotel", world.pay, "hotel", undo=world.refund)
            await moim.effect("flight", world.pay, "flight", undo=refund)
            try:
                await moim.ask("Go?")
            finally:
                data["memory"]["finally"] = True
                await moim.effect("late", world.pay, "late")
    """)
    task_id = workflow.send("go").task_id
    stuck = workflow.cancel(task_id)
    assert (stuck.state, stuck.doubts) == ("working", ["flight"])
    assert workflow.resolve(task_id, "not-done").state == "canceled"
    assert world.log == ["hotel", "flight", "count", "count", "refund flight", "refund hotel"]
    assert workflow.memory == {}


def test_an_undo_gets_the_arguments_as_they_were_and_a_rejection_is_undone_too(durable):
    workflow = durable("""
        async def run(data):
            order = {}
            for order["to"] in "ab":
                await moim.effect("pay", lambda order: world.pay(order.pop("to")), order, undo=world.refund)
            return {"a2a_status": "rejected", "text": "No."}
    """)
    assert workflow.send("go").state == "failed"
    assert world.log == ["a", "b", "refund {'to': 'b'}", "refund {'to': 'a'}"]


def test_a_run_cannot_end_with_a_question_while_its_latest_effect_may_need_undoing(durable):
    workflow = durable("""
        async def run(data):
            await moim.effect("debit", world.pay, "debit", undo=world.refund)
            if data["question"] == "whole":
                await moim.effect("credit", world.pay, "credit")
            return {"a2a_status": "input-required", "text": "More?"}
    """)
    with pytest.raises(moim.DurableError, match=r"Ask with moim\.ask"):
        workflow.send("half")
    assert workflow.send("whole").state == "input-required"
    assert world.log == ["debit", "refund debit", "debit", "credit"]


def test_a_result_that_is_refused_after_the_last_effect_is_raised_and_refunds_nothing(durable):
    workflow = durable("""
        async def run(data):
            await moim.effect("debit", world.pay, "debit", undo=world.refund)
            await moim.effect("credit", world.pay, "credit")
            return {"at": moim.now()}
    """)
    with pytest.raises(Exception, match="result's 'at'"):
        workflow.send("go")
    assert world.log == ["debit", "credit"]
