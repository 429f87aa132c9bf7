"""The benchmark's workflows on DBOS, behind the least HTTP that can serve them."""

import asyncio
import json
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import work
from dbos import DBOS, SetWorkflowID, WorkflowHandleAsync
from work import Transfer

type Message = dict[str, Any]

_threads = ThreadPoolExecutor(16)

DBOS(
    config={
        "name": "bench",
        "system_database_url": os.environ["DATABASE_URL"],
        "log_level": "WARNING",
        # By default it tests a connection each time that it takes one from the pool.
        "db_engine_kwargs": {"pool_pre_ping": False},
    }
)


@DBOS.step()
def append(text: str, number: int) -> str:
    return f"{text} {number}"


@DBOS.workflow()
def three_steps(text: str) -> str:
    for number in (1, 2, 3):
        text = append(text, number)
    return text


async def steps(text: str) -> str:
    """In a thread, because an async workflow changes threads for each write, and is much slower."""
    return await asyncio.get_running_loop().run_in_executor(_threads, three_steps, text)


@DBOS.step()
async def book(transfer: Transfer, side: str) -> bool:
    return await work.book(transfer, side, f"{DBOS.workflow_id} {DBOS.step_id}")


@DBOS.workflow()
async def pay(transfer: Transfer) -> str:
    await work.reach(transfer, "before")
    await book(transfer, "debit")
    await work.reach(transfer, "after")
    await book(transfer, "credit")
    return "paid"


async def start(transfer: Transfer) -> str:
    with SetWorkflowID(transfer["id"]):
        return (await DBOS.start_workflow_async(pay, transfer)).workflow_id


async def result(workflow_id: str) -> str:
    handle: WorkflowHandleAsync[str] = await DBOS.retrieve_workflow_async(workflow_id)
    return await handle.get_result()


ROUTES: dict[str, Callable[..., Awaitable[str]]] = {"/steps": steps, "/start": start, "/result": result}


async def app(
    scope: Message, receive: Callable[[], Awaitable[Message]], send: Callable[[Message], Awaitable[None]]
) -> None:
    parts = [await receive()]
    while parts[-1].get("more_body"):
        parts.append(await receive())
    given = json.loads(b"".join(part["body"] for part in parts))
    body = json.dumps(await ROUTES[scope["path"]](given)).encode()
    headers = [(b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})


DBOS.launch()
