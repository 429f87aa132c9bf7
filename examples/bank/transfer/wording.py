"""Reads and writes the few sentences that a transfer needs, in Korean and English, without a model."""

import re
from decimal import Decimal

PHRASES = {
    "ko": {
        "confirm": "받는 분은 {recipient}, 금액은 {amount:,}원입니다. 이체할까요? (네/아니요)",
        "how much": "얼마를 이체할까요? (예: 5만원)",
        "paid": "이체가 완료되었습니다. 받는 분은 {recipient}, 금액은 {amount:,}원입니다.",
        "declined": "이체를 취소했습니다. 출금된 금액은 없습니다.",
        "own account": "본인 저축 계좌",
    },
    "en": {
        "confirm": "Transfer {amount:,} won to {recipient}? (yes/no)",
        "how much": "How much would you like to transfer, in won? (For example: 50000)",
        "paid": "Transfer completed: {amount:,} won to {recipient}.",
        "declined": "The transfer is canceled. No money has moved.",
        "own account": "your savings account",
    },
}

_NO = (
    r"^\W*(no|nope|n|stop)\b|\b(cancel|don['\u2019]?t|do not|never mind)\b"
    r"|아니|아뇨|취소|싫어|[하내]지 ?마|안 ?(돼|해|할|보)"
)
_YES = (
    r"yes|y|yeah|yep|ok|okay|sure|confirm(ed)?|go ahead|proceed"
    r"|네|예|넵|응|그래요?|좋아요?|맞아요?|맞습니다|(확인|진행)(해 ?줘|해 ?주세요|합니다)?"
)
_POLITE = r"please|thanks|thank you|do it|send it|(보내|이체해|송금해) ?(줘|주세요)"
_VERB = r"send|transfer|pay|wire"

_FIGURE = r"(?<![\w,.$-])\d{1,15}(?:,\d{3})*(?:\.\d+)?(?![\d-]|[,.]\d)"
_DIGITS = "일이삼사오육칠팔구"
_UNITS = {"십": 10, "백": 100, "천": 1000, "만": 10**4, "억": 10**8}
_NUMBER = rf"{_FIGURE}(?:[십백천만억]+ ?\d{{0,4}}){{0,6}}"
_SPELT_NUMBER = rf"(?<!\w)(?:[{_DIGITS}]?[십백천만억] ?){{1,8}}"


def asks_for_transfer(text: str) -> bool:
    return re.search(rf"이체|송금|보내|\b({_VERB})\b", text, re.I) is not None


def read_answer(text: str) -> str | None:
    """A yes counts only when the message says nothing else: "yes, but only half" is no consent."""
    text = text.strip().lower()
    if re.search(_NO, text):
        return "no"
    words = re.sub(r"[\s,.!~]+", " ", text).strip()
    return "yes" if re.fullmatch(rf"({_YES})( ({_YES}|{_POLITE})){{0,5}}", words) else None


def _value_of(number: str) -> Decimal:
    total = group = digits = Decimal(0)
    for token in re.findall(r"[\d.]+|[가-힣]", number.replace(",", "")):
        if token in ("만", "억"):
            total, group, digits = total + ((group + digits) or 1) * _UNITS[token], Decimal(0), Decimal(0)
        elif token in _UNITS:
            group, digits = group + (digits or 1) * _UNITS[token], Decimal(0)
        else:
            digits = Decimal(_DIGITS.index(token) + 1 if token in _DIGITS else token)
    return total + group + digits


def read_amount(text: str) -> int | None:
    """Whole won, from "50,000 won", "1만 5천원" or "오만원". None unless the text has exactly one amount."""
    in_won = re.findall(rf"({_NUMBER}|{_SPELT_NUMBER}) ?(?:원|won|krw)", text, re.I)
    # A number without "won" counts only where no other unit follows it.
    found = in_won or re.findall(rf"({_NUMBER})(?=\W*$| to | ?(?:이체|송금|보내))", text)
    amounts = [_value_of(each) for each in found]
    return int(amounts[0]) if len(amounts) == 1 and amounts[0] >= 1 and amounts[0] % 1 == 0 else None


def read_recipient(text: str) -> str | None:
    patterns = (
        r"(\S{1,40}?) ?(?:에게|한테|께)",
        r"(\d{2,6}(?:-\d{2,8}){2,3})",
        rf"\b(?:{_VERB})\b.{{0,80}}?\bto ((?:my |the )?[\w-]{{1,40}})",
        rf"\b(?:{_VERB}) (?!about |around |another )((?:my |the )?[a-z]{{1,40}}) \$?\d",
    )
    return next((found[1] for each in patterns if (found := re.search(each, text, re.I))), None)
