/** The steps of the two durable workflows. Each follows an `Order`. */
import { python } from '@moim/testing/harness';

export const payerStep = (bankUrl: string): string => python`
  import json
  import httpx, moim

  bank = httpx.AsyncClient(base_url="${bankUrl}", timeout=30)

  async def reach(point, order):
      if order.get("isWatched"):
          await bank.get("/reach", params={"point": point})

  async def pay(effect, order):
      await reach(f"before the {effect} is sent", order)
      is_refused = effect == "credit" and order.get("isRefused", False)
      payment = {"name": order["name"], "effect": effect, "key": moim.effect_key()}
      answer = await bank.post("/pay", json={**payment, "isRefused": is_refused, "hangsUp": order.get("hangsUp")})
      answer.raise_for_status()
      await reach(f"after the {effect} is answered", order)
      return answer.text

  async def refund(_, order):
      return await pay("refund", order)

  async def find(*_):
      return (await bank.get("/find", params={"key": moim.effect_key()})).text or moim.NOT_DONE

  async def run(data):
      order = await moim.record("read", json.loads, data["question"])
      check = None if order.get("lacksCheck") else find
      await reach("before the debit", order)
      debit = await moim.effect("debit", pay, "debit", order, check=check, undo=refund, undo_check=check)
      await reach("between the debit and the credit", order)
      if order.get("ask"):
          await moim.ask("Sure?")
      if order["pauseMs"]:
          await moim.sleep(order["pauseMs"] / 1000)
      credit = await moim.effect("credit", pay, "credit", order, check=check)
      await reach("after the credit", order)
      return f"{debit}, {credit}"
`;

export const DESK_STEP = python`
  import json
  import moim

  async def run(data):
      order = json.loads(data["question"])
      if not order.get("delegate"):
          return "done"
      return await moim.relay("payer", json.dumps({**order, "name": order["name"] + "/sub", "delegate": False}))
`;

/** Added to the payer's step, it lets an effect run before its start is committed. */
export const WITHOUT_COMMITTED_START = python`
  import asyncio
  from moim_runner.durable.journal import Journal

  def commit(self, entry, name, *value, commit=Journal.commit, **facts):
      committed = commit(self, entry, name, *value, **facts)
      return asyncio.sleep(0) if name == "started" else committed

  Journal.commit = commit
`;
