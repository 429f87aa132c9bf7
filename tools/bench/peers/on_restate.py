"""The benchmark's workflows as a service of Restate."""

import restate
from work import Transfer, append, book, reach

service = restate.Service("bench")


@service.handler()
async def echo(context: restate.Context, text: str) -> str:
    return text


@service.handler()
async def steps(context: restate.Context, text: str) -> str:
    for number in (1, 2, 3):
        text = await context.run_typed("append", append, text=text, number=number)
    return text


@service.handler()
async def pay(context: restate.Context, transfer: Transfer) -> str:
    await reach(transfer, "before")
    await context.run_typed("debit", book, transfer=transfer, side="debit", key=str(context.uuid()))
    await reach(transfer, "after")
    await context.run_typed("credit", book, transfer=transfer, side="credit", key=str(context.uuid()))
    return "paid"


app = restate.app([service])
