"""When an effect is in doubt, and how that is settled."""

import pytest
from outside_world import world

import moim


@pytest.mark.parametrize(
    ("path", "is_in_doubt"),
    [
        *((path, True) for path in ("/hang-up", "/200", "/303", "/500", "/503", "/504")),
        ("/402", False),
        (None, False),
    ],
)
def test_an_effect_is_in_doubt_only_if_its_answer_was_lost_or_misread(durable, bank, path, is_in_doubt):
    url = bank + path if path else "http://127.0.0.1:1/"
    workflow = durable(f"""
        def pay():
            try:
                httpx.post("{url}").raise_for_status().json()
            except Exception as error:
                problem = type(error).__name__
            raise ValueError(problem)

        async def run(data):
            try:
                return await moim.effect("pay", pay)
            except ValueError:
                return "failed"
    """)
    reply = workflow.send("go")
    assert (reply.doubts, reply.text) == ((["pay"], "") if is_in_doubt else ([], "failed"))


def test_a_broken_commit_is_in_doubt_although_the_reconnect_was_refused(durable):
    workflow = durable("""
        def pay():
            try:
                raise ConnectionResetError
            except OSError:
                raise ConnectionRefusedError

        async def run(data):
            await moim.effect("pay", pay)
    """)
    assert workflow.send("go").doubts == ["pay"]


def test_a_refusal_inside_a_success_is_raised_once_its_check_has_found_nothing(durable, bank):
    workflow = durable(f"""
        def pay():
            httpx.post("{bank}/200")
            raise ValueError("no funds")

        async def run(data):
            await moim.effect("pay", pay, check=lambda: moim.NOT_DONE)
    """)
    with pytest.raises(ValueError, match="no funds"):
        workflow.send("go")
    assert world.log == ["/200"]


def test_a_refusal_that_follows_a_server_error_may_be_of_a_duplicate(durable, bank):
    workflow = durable(f"""
        def pay():
            httpx.post("{bank}/500")
            httpx.post("{bank}/409").raise_for_status()

        async def run(data):
            return await moim.effect("pay", pay, check=lambda: "found")
    """)
    assert workflow.send("go").text == "found"


def test_a_check_s_error_is_logged_without_its_text(durable, caplog):
    workflow = durable(TIMES_OUT.replace("CHECK", "lambda _: int('account 110')"))
    assert workflow.send("go").doubts == ["pay"]
    assert "has failed: ValueError" in caplog.text
    assert "110" not in "".join(caplog.messages)


TIMES_OUT = """
    def pay(what):
        world.pay(what)
        if len(world.log) == 2:
            raise TimeoutError
        return "paid"

    async def run(data):
        await moim.effect("first", world.pay, "first", undo=world.refund)
        return str(await moim.effect("pay", pay, 1, check=CHECK))
"""


@pytest.mark.parametrize(
    "check", ["None", "lambda _: 1 / 0", *(f"lambda _: {each}" for each in (None, [], {}, 0, "''"))]
)
def test_a_person_decides_where_no_check_can(durable, check):
    def in_doubt():
        workflow = durable(TIMES_OUT.replace("CHECK", check))
        reply = workflow.send("go")
        assert (reply.state, reply.doubts) == ("working", ["pay"])
        return lambda *decision: workflow.resolve(reply.task_id, *decision)

    assert (in_doubt()("done", {"id": 7}).text, world.log) == ("{'id': 7}", ["first", 1])
    assert (in_doubt()("not-done").text, world.log) == ("paid", ["first", 1, 1])
    with pytest.raises(moim.EffectError):
        in_doubt()("fail")
    assert world.log == ["first", 1, "refund first"]
