/** The steps of the two durable workflows. Each follows an `Order`. */
import { python } from '@moim/testing/harness';
import { GROUP } from './evidence';

/** With urllib, which needs a fraction of httpx's CPU time when dozens of requests are open. */
export const payerStep = (bankUrl: string): string => python`
  import asyncio, json
  from urllib.parse import quote
  from urllib.request import urlopen
  import moim

  def bank(path, body=None):
      with urlopen("${bankUrl}" + path, body and json.dumps(body).encode(), timeout=60) as answer:
          return answer.read().decode()

  def tell(point, order):
      if order.get("isWatched"):
          bank(f"/reach?point={quote(point)}")

  async def reach(point, order):
      if order.get("isWatched"):
          await asyncio.to_thread(tell, point, order)

  def pay(effect, order):
      tell(f"before the {effect} is sent", order)
      is_refused = effect == "credit" and order.get("isRefused", False)
      payment = {"name": order["name"], "effect": effect, "key": moim.effect_key(), "customer": order["seen"]}
      receipt = bank("/pay", {**payment, "isRefused": is_refused, "hangsUp": order.get("hangsUp")})
      tell(f"after the {effect} is answered", order)
      return receipt

  def refund(_, order):
      return pay("refund", order)

  def find(*_):
      return bank(f"/find?key={moim.effect_key()}") or moim.NOT_DONE

  async def run(data):
      order = await moim.record("read", json.loads, data["question"])
      order["seen"] = (data["a2a"]["user"] or {}).get("subject")
      if terms := order.get("approval"):
          timeout = terms.get("timeoutMs", 86_400_000) / 1000
          approval = await moim.approval(order["name"], by="group:${GROUP}", count=terms["count"], timeout=timeout)
          if not approval.approved:
              return approval.outcome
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

  async def hand_over(text):
      result = await moim.call("payer", text)
      return {"text": result.text, "a2a_status": result.state}

  async def run(data):
      order = json.loads(data["question"])
      if not order.get("delegate"):
          return "done"
      text = json.dumps({**order, "name": order["name"] + "/sub", "delegate": False})
      if order.get("inEffect"):
          # An effect that runs again finds its sub-task again, so it may always do so.
          return await moim.effect("hand over", hand_over, text, check=lambda _: moim.NOT_DONE)
      return await moim.relay("payer", text)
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
