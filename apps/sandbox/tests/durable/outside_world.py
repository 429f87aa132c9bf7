import moim


class World:
    """What the steps act on. It outlives their crashes."""

    def reset(self):
        self.log, self.keys = [], {}

    def pay(self, what):
        self.log.append(what)
        self.keys[moim.effect_key()] = f"receipt for {what}"
        return f"receipt for {what}"

    def find(self, _what):
        return self.keys.get(moim.effect_key(), moim.NOT_DONE)

    def refund(self, what):
        return self.pay(f"refund {what}")

    def count(self, *_):
        self.log.append("count")
        return self.log.count("count")


world = World()
