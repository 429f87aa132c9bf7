"""When a run is suspended, and what it finds when it wakes."""

import datetime

import pytest
from outside_world import world


def test_a_run_is_not_suspended_while_another_branch_is_busy(durable):
    workflow = durable("""
        async def busy():
            await asyncio.sleep(0.05)
            await moim.effect("pay", world.pay, 1)

        async def run(data):
            async with asyncio.TaskGroup() as group:
                group.create_task(busy())
                group.create_task(moim.ask("Well?"))
    """)
    assert (workflow.send("go").state, world.log) == ("input-required", [1])


def test_steps_that_swallow_their_suspension_are_left_behind(durable):
    workflow = durable("""
        async def run(data):
            while True:
                try:
                    return (await moim.ask("Well?")).text
                except asyncio.CancelledError:
                    pass
    """)
    assert workflow.send("fine", task_id=workflow.send("go").task_id).text == "fine"


def test_timeouts_pass_when_the_clock_is_moved_on(durable):
    workflow = durable("""
        async def run(data):
            try:
                await moim.ask("Well?", timeout=60)
            except TimeoutError:
                callback = await moim.callback("bank")
                world.log.append(callback.url)
                try:
                    return str(await callback.wait(timeout=datetime.timedelta(hours=1)))
                except TimeoutError:
                    return "nobody"
    """)
    task_id = workflow.send("go").task_id
    workflow.advance(50)
    assert workflow.get(task_id).state == "input-required"
    workflow.advance(20)
    assert workflow.get(task_id).state == "working"
    workflow.advance(datetime.timedelta(hours=1))
    assert workflow.get(task_id).text == "nobody"
    with pytest.raises(ValueError, match="expired"):
        workflow.post(world.log[0], "late")


def test_memory_is_refreshed_at_each_wake_and_a_replay_sees_the_same(durable):
    workflow = durable("""
        async def run(data):
            memory = data["memory"]
            memory["count"] = memory.get("count", 0) + 1
            if data["question"] == "other":
                return
            seen = []
            for _ in range(2):
                await moim.ask(f"{seen}")
                seen.append(memory["count"])
                memory["count"] += 10
            return f"{seen}"
    """)
    task_id = workflow.send("go").task_id
    for _ in range(2):
        workflow.send("other")
        reply = workflow.send("on", task_id=task_id)
    assert (reply.text, workflow.memory) == ("[2, 13]", {"count": 23})


def test_memory_is_refreshed_at_its_own_point_although_an_outcome_was_passed_over(durable, monkeypatch):
    monkeypatch.setattr("moim_runner.durable.standstill._HOLD_UP_SECONDS", 0.01)
    workflow = durable("""
        async def run(data):
            await moim.record("a", int)
            await asyncio.sleep(0.1)
            await moim.record("b", int)
            data["memory"]["paid"] = data["memory"].get("paid", 0) + 5
            await moim.sleep(60)
    """)
    workflow.send("go")
    assert workflow.memory == {"paid": 5}
