/** A workflow that asks for approvals, and the people who decide them. */
import { type Installation, python, until } from '@moim/testing';
import { scripted } from '../durable/scripted';

/** The message's metadata gives the arguments, and the message is the title. */
export const ASKING = scripted(python`
  import dataclasses, decimal

  @dataclasses.dataclass
  class Order:
      won: decimal.Decimal
      account: int
      memo: str

  def told(approval):
      said = [f"{each.name} {each.approved} {each.comment}".strip() for each in approval.decisions]
      return ", ".join([approval.outcome, *said])

  async def offers(name, data):
      await moim.approval(name, by="group:managers")
      if (await moim.ask("At 19% interest. Pay it out?")).text == "yes":
          await moim.effect("pay", pay, name)

  async def stages(name, data):
      for stage in ("first", "second"):
          await moim.approval(f"{name} {stage}", by="group:managers")

  async def pays(name, data):
      given = {"by": "group:managers", **data["a2a"]["metadata"]}
      order = Order(decimal.Decimal("1000000.10"), 1002003004005006007, given.pop("memo", "rent"))
      await moim.effect("reserve", pay, f"{name} reserve", undo=refund)
      yield "Reserved. "
      approval = await moim.approval(name, details=order, **given)
      if approval:
          await moim.effect("pay", pay, name)
      yield told(approval)

  async def both(name, data):
      asked = (moim.approval(f"{name} {each}", by="group:managers") for each in ("a", "b"))
      return " / ".join(map(told, await asyncio.gather(*asked)))

  async def drifts(name, data):
      await moim.approval(name, details=await ledger.note(f"{name} amount"), by="group:managers")
      await moim.effect("pay", pay, name)

  async def confirms(name, data):
      yield "Five won? "
      await moim.ask("Sure?")
      yield "Asking. "
      approval = await moim.approval(name, by="group:managers")
      yield "Asked. "
      yield told(approval) + (await moim.ask("A receipt?")).text

  async def plain(name, data):
      await moim.ask("Well?")

  async def races(name, data):
      asking = asyncio.create_task(moim.approval(name, by="group:managers"))
      await moim.ask("Shall I stop waiting?")
      asking.cancel()
      await moim.ask("Anything else?")
`);

export class Decider {
  readonly call: ReturnType<Installation['as']>;

  constructor(
    moim: Installation,
    readonly token: string,
  ) {
    this.call = moim.as(token);
  }

  /** A member with a password. */
  static async named(moim: Installation, name: string, groups = ['managers'], roles = {}): Promise<Decider> {
    const token = await moim.member(name, roles);
    await moim.admin('PUT', `members/${name}/groups`, { groups });
    return new Decider(moim, token);
  }

  async listed(title: string, state = 'open') {
    const { approvals } = await this.call('GET', `approvals?state=${state}`);
    return approvals.find((each) => each.title === title);
  }

  /** With its details, once it is in the inbox. */
  async request(title: string) {
    return this.call('GET', `approvals/${(await until(() => this.listed(title))).id}`);
  }

  decide({ id, digest }: { id: string; digest: string }, decision = 'approve', comment?: string) {
    return this.call('POST', `approvals/${id}/decisions`, { decision, digest, comment });
  }

  async approve(title: string) {
    return this.decide(await this.request(title));
  }
}

export const WAITS = { 'moim/waitsFor': 'approval' };
