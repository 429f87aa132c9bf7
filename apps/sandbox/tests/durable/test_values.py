"""What a journal stores, and how it comes back."""

import pytest
from outside_world import world

import moim


def test_values_come_back_with_their_types_on_the_first_attempt_and_on_a_replay(durable):
    workflow = durable("""
        import dataclasses, enum, typing, uuid, zoneinfo
        from decimal import Decimal
        import pydantic

        class Kind(enum.StrEnum):
            WIRE = "wire"

        @dataclasses.dataclass(frozen=True, slots=True)
        class Order:
            amount: Decimal
            kind: Kind

        class Model(pydantic.BaseModel):
            order: Order
            extra: typing.Any
            site: pydantic.HttpUrl
            own_id: int = pydantic.Field(alias="id")

        order = Order(Decimal("0.10"), Kind.WIRE)
        VALUES = [
            None, 10**30, 0.1, float("inf"), "\\ud800\\0한", b"\\xff", (1, [2]), {1: {"$": 2}}, {"a", "b"},
            order, uuid.uuid4(),
            datetime.date(2020, 2, 29), datetime.timedelta(-1, 2, 3), datetime.time(1, 2),
            datetime.datetime(2020, 10, 25, 2, 30, fold=1, tzinfo=zoneinfo.ZoneInfo("Europe/Berlin")),
            Model(order=order, extra=Decimal("1.50"), site="https://example.com/", id=1),
        ]

        async def run(data):
            got = await moim.record("values", lambda: VALUES)
            has_same_types = repr(got[:8] + got[9:]) == repr(VALUES[:8] + VALUES[9:])
            world.log.append((has_same_types, got == VALUES, got is VALUES))
            world.log.append((moim.now(), moim.uuid(), moim.uuid()))
            await moim.sleep(60)
    """)
    workflow.send("go")
    same, drawn, same_again, drawn_again = world.log
    assert (same, same_again, drawn) == ((True, True, False), same, drawn_again)
    assert drawn[1] != drawn[2]


def test_an_exception_is_raised_again_with_its_class_and_attributes(durable):
    workflow = durable("""
        class Declined(Exception):
            def __init__(self, *, code):
                super().__init__(f"declined with {code}")
                self.code = code

        def pay():
            raise Declined(code=world.count())

        async def run(data):
            try:
                await moim.effect("pay", pay)
            except Declined as error:
                said = f"{error} {error.code}"
            await moim.sleep(60)
            return said
    """)
    assert (workflow.send("go").text, world.log) == ("declined with 1 1", ["count"])


def test_an_effect_whose_result_cannot_be_stored_has_happened_and_is_undone(durable):
    workflow = durable("""
        async def run(data):
            while True:
                try:
                    return await moim.effect("pay", lambda n: world.pay(n) and object(), 1, undo=world.refund)
                except Exception:
                    pass
    """)
    with pytest.raises(
        moim.DurableError, match=r"At main.py:5, the result of the effect 'pay' .* holds a object"
    ):
        workflow.send("go")
    assert world.log == [1, "refund 1"]
