"""How a replay finds its calls in the journal, and when it diverges."""

import pytest
from outside_world import world

import moim
from moim.testing import crash_everywhere


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            'await moim.effect("pay", world.pay, world.count())',
            "main.py:3 reached the effect 'pay' with other arguments",
        ),
        (
            'await moim.effect(f"pay-{world.count()}", world.pay, 1)',
            "'pay-2' before the effect 'pay-1', from main.py:3",
        ),
        ('world.count() > 1 or await moim.effect("pay", world.pay, 1)', "did not reach the effect 'pay'"),
    ],
)
def test_a_replay_that_diverges_stops_and_pays_nothing_more(durable, line, message):
    workflow = durable(f"async def run(data):\n    {line}\n    await moim.sleep(60)")
    with pytest.raises(moim.DivergenceError, match=message):
        workflow.send("go")
    assert [each for each in world.log if each != "count"] == [1]


def test_parallel_branches_get_their_own_results_in_whatever_order_they_finish(durable):
    code = """
        async def slowly(number):
            await asyncio.sleep(0.004 * (3 - number))
            return number

        async def branch(number):
            async def read():
                return await slowly(number)
            await moim.record("read", read)
            again = await moim.record("again", read)
            return await moim.effect("pay", world.pay, again, check=world.find)

        async def run(data):
            receipts = await asyncio.gather(*map(branch, range(3)))
            await moim.sleep(60)
            return ", ".join(receipts)
    """

    def scenario():
        assert durable(code).send("go").text == "receipt for 0, receipt for 1, receipt for 2"
        assert sorted(world.log) == [0, 1, 2]

    crash_everywhere(scenario)


def test_branches_that_arrive_in_another_order_are_matched_by_their_arguments(durable):
    workflow = durable("""
        async def branch(number, attempt):
            await asyncio.sleep(0.01 * (number if attempt == 1 else 2 - number))
            doubled = await moim.record("double", lambda number: 2 * number, number)
            return await moim.effect("pay", world.pay, doubled)

        async def run(data):
            attempt = world.count()
            receipts = await asyncio.gather(*(branch(number, attempt) for number in range(3)))
            await moim.sleep(60)
            return ", ".join(receipts)
    """)
    assert workflow.send("go").text == "receipt for 0, receipt for 2, receipt for 4"
    assert world.log == ["count", 0, 2, 4, "count"]


def test_a_record_is_not_run_again_although_its_arguments_differ(durable):
    workflow = durable("""
        import time

        async def run(data):
            first = await moim.record("read", world.count, time.time())
            await moim.sleep(60)
            return str(first)
    """)
    assert (workflow.send("go").text, world.log) == ("1", ["count"])


def test_records_with_a_client_among_their_arguments_are_told_apart_by_the_others(durable):
    workflow = durable("""
        async def branch(name, delay):
            await asyncio.sleep(delay)
            return await moim.record("look-up", lambda _, name: name, object(), name)

        async def run(data):
            delays = [0, 0.01] if world.count() == 1 else [0.01, 0]
            found = await asyncio.gather(*map(branch, "ab", delays))
            await moim.sleep(60)
            return "".join(found)
    """)
    assert workflow.send("go").text == "ab"


def test_the_winner_of_a_race_wins_it_on_every_replay(durable):
    workflow = durable("""
        async def run(data):
            callback = moim.callback("bank")
            world.log.append(callback.url)
            timer, answer = asyncio.create_task(moim.sleep(100)), asyncio.create_task(callback.wait())
            done, pending = await asyncio.wait([timer, answer], return_when=asyncio.FIRST_COMPLETED)
            await moim.sleep(1000)
            return "answered" if done == {answer} else "late"
    """)
    assert workflow.send("go").state == "working"
    assert workflow.post(world.log[0], {}).text == "answered"
    assert len(set(world.log)) == 1


def test_a_call_that_a_timeout_has_cut_off_is_cut_off_on_a_replay_too(durable):
    workflow = durable("""
        async def slow(what):
            await asyncio.sleep(0.05)
            return world.pay(what)

        async def run(data):
            try:
                said = await asyncio.wait_for(moim.effect("pay", slow, 1), 0.01)
            except TimeoutError:
                said = "too slow"
            await moim.sleep(60)
            return said
    """)
    assert (workflow.send("go").text, world.log) == ("too slow", [1])
