"""Reads an amount of won, in figures, in Korean words, or in both."""

import re
from decimal import Decimal

_DIGITS = "일이삼사오육칠팔구"
_UNITS = {"십": 10, "백": 100, "천": 1000, "만": 10**4, "억": 10**8}
_FIGURE = r"\d{1,15}(?:,\d{3})*(?:\.\d+)?(?![\d-]|[,.]\d)"
_COUNTED_UNIT = rf"(?:{_FIGURE} ?|[{_DIGITS}])?[십백천만억] ?"
_START = r"(?:(?<![\w,.$€£¥-])|(?<=[가-힣])(?=\d))"
_NUMBER = rf"{_START}(?:(?:{_COUNTED_UNIT}){{1,12}}(?:{_FIGURE}|[{_DIGITS}])?|{_FIGURE})"
# In a name such as 백원우, no particle or verb follows the 원.
IN_WON = rf"({_NUMBER}) ?(?:원(?=[^가-힣]|$|[을만씩은도으입요]|이[요체]|보내|송금)|won|krw)"
# A number without "won" counts only where no other unit follows it.
_BARE = rf"({_NUMBER})(?=\W*$| to | ?(?:이체|송금|보내))"
# What stands before an amount may be its beginning or its currency, as in "1 500 won" and "USD 50".
_COUNTS = rf"[{_DIGITS}몇수한두세네열]|다섯|여섯|일곱|여덟|아홉|\d{{1,3}}|(?i:usd|eur|gbp|jpy)"
_MAY_BEGIN_IT = rf"([십백천만억조]|(?<![\w-])({_COUNTS})) ?$"


def _value_of(number: str) -> Decimal | None:
    """None if its units do not descend, as in "3만 5만"."""
    total = group = digits = Decimal(0)
    for token in re.findall(r"[\d.]+|[가-힣]", number.replace(",", "")):
        unit = _UNITS.get(token)
        if unit is None:
            digits = Decimal(_DIGITS.index(token) + 1 if token in _DIGITS else token)
        elif (group if unit < _UNITS["만"] else total) % (unit * (10 if unit < _UNITS["만"] else 10**4)):
            return None
        elif unit < _UNITS["만"]:
            group, digits = group + (digits or 1) * unit, Decimal(0)
        else:
            total, group, digits = total + ((group + digits) or 1) * unit, Decimal(0), Decimal(0)
    return total + group + digits


def read_amount(text: str) -> int | None:
    """Whole won, from "50,000 won", "십만 5천원" or "오만원". None unless the text clearly has one amount."""
    found = list(re.finditer(IN_WON, text, re.I)) or list(re.finditer(_BARE, text))
    if len(found) != 1 or re.search(_MAY_BEGIN_IT, text[: found[0].start()]):
        return None
    amount = _value_of(found[0][1])
    return int(amount) if amount and amount >= 1 and amount % 1 == 0 else None
