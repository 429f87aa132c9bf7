"""`moim.approval`, and what `moim.testing` offers for it."""

import dataclasses
import datetime
import enum
from decimal import Decimal

import pytest
from outside_world import world

import moim
from moim.testing import ApprovalRequest, crash_everywhere
from moim_runner.durable.details import write_details

LOAN = """
    async def run(data):
        await moim.effect("reserve", world.log.append, "reserve")
        approval = await moim.approval(
            "Pay out", details={"won": 5}, by="group:managers", count=2, timeout=3600
        )
        if approval:
            await moim.effect("pay", world.log.append, "pay")
        return " ".join([approval.outcome, *(f"{each.name}:{each.comment}" for each in approval.decisions)])
"""


def test_it_pays_once_after_two_approvals_wherever_it_crashes(durable):
    def scenario():
        loan = durable(LOAN)
        waiting = loan.send("go")
        assert (waiting.state, waiting.awaits_approval) == ("auth-required", True)
        assert waiting.approvals == [ApprovalRequest("Pay out", '{\n  "won": 5\n}', "group:managers", 2)]
        assert loan.approve(waiting.task_id, "kim", comment="fine").awaits_approval
        assert loan.approve(waiting.task_id, "lee").text == "approved kim:fine lee:"
        assert world.log == ["reserve", "pay"]

    assert crash_everywhere(scenario) >= 12


def test_a_timeout_returns_the_approvals_so_far_and_is_false(durable):
    loan = durable(LOAN)
    task_id = loan.send("go").task_id
    loan.approve(task_id, "kim")
    loan.advance(3599)
    assert loan.get(task_id).awaits_approval
    loan.advance(2)
    assert (loan.get(task_id).text, world.log) == ("expired kim:", ["reserve"])


def test_the_rules_of_the_platform_hold(durable):
    loan = durable(LOAN)
    task_id = loan.send("go").task_id
    loan.approve(task_id, "kim")
    with pytest.raises(ValueError, match="counts once"):
        loan.approve(task_id, "Kim")
    with pytest.raises(ValueError, match="takes no message"):
        loan.send("yes", task_id=task_id)
    assert loan.refuse(task_id, "lee", comment="no").text == "refused kim: lee:no"
    with pytest.raises(ValueError, match="no open request"):
        loan.approve(task_id, "park")


def test_parallel_requests_are_decided_by_title_wherever_it_crashes(durable):
    def scenario():
        both = durable("""
            async def run(data):
                asked = (moim.approval(title, by="member:kim") for title in "ab")
                return str([each.outcome for each in await asyncio.gather(*asked)])
        """)
        task_id = both.send("go").task_id
        assert [each.title for each in both.refuse(task_id, "kim", title="b").approvals] == ["a"]
        assert both.approve(task_id, "kim").text == "['approved', 'refused']"

    crash_everywhere(scenario)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('moim.approval("", by="group:a")', "title is not a text"),
        ('moim.approval("t", by="managers")', "names nobody"),
        ('moim.approval("t", by="group:a", count=0)', "not a whole number from 1 to 10"),
        ('moim.approval("t", by="member:kim", count=2)', "one member counts once"),
        ('moim.approval("t", by="group:a", timeout=None)', "not a time to wait"),
        ('moim.approval("t", by="group:a", details=object())', "cannot be shown, because it holds a object"),
        ('moim.approval("t", by="group:a", details="x" * 20000)', "the limit is 16384"),
        ('asyncio.wait_for(moim.approval("t", by="group:a"), 5)', "Give the call its own timeout="),
        ('asyncio.gather(*(moim.approval("t", by="group:a") for _ in range(101)))', "limit of 100 approvals"),
    ],
)
def test_a_bad_request_names_its_cause(durable, call, cause):
    with pytest.raises(moim.DurableError, match=cause):
        durable(f"async def run(data):\n    await {call}").send("go")


class Speed(enum.Enum):
    FAST = "fast"


@dataclasses.dataclass
class Order:
    won: Decimal
    on: datetime.date
    speed: Speed


@pytest.mark.parametrize(
    ("details", "shown"),
    [
        (2**70, "1180591620717411303424"),
        (Decimal("1E+6"), "1000000"),
        ('a"\nb', r'"a\"\nb"'),
        ({1: (), "1": {"$": None}}, '{\n  1: [],\n  "1": {\n    "$": null\n  }\n}'),
        (
            [Order(Decimal("0.10"), datetime.date(2027, 1, 2), Speed.FAST)],
            '[\n  {\n    "won": 0.10,\n    "on": "2027-01-02",\n    "speed": "fast"\n  }\n]',
        ),
    ],
)
def test_details_are_written_exactly(details, shown):
    assert write_details(details) == shown
