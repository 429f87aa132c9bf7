"""Reads and writes the few sentences that a transfer needs, in Korean and English, without a model."""

import re

from amounts import IN_WON

PHRASES = {
    "ko": {
        "confirm": "받는 분은 {recipient}, 금액은 {amount:,}원입니다. 이체할까요? (네/아니요)",
        "how much": "얼마를 이체할까요? (예: 5만원)",
        "paid": "이체가 완료되었습니다. 받는 분은 {recipient}, 금액은 {amount:,}원입니다.",
        "declined": "이체를 취소했습니다. 출금된 금액은 없습니다.",
        "not enough money": "잔액이 부족해 이체하지 못했습니다. 출금된 금액은 없습니다.",
        "closed account": "해지된 계좌라 이체하지 못했습니다. 출금된 금액은 돌려드렸습니다.",
        "not approved": "은행의 승인을 받지 못해 이체하지 않았습니다. 출금된 금액은 없습니다.",
        "own account": "본인 저축 계좌",
    },
    "en": {
        "confirm": "Transfer {amount:,} won to {recipient}? (yes/no)",
        "how much": "How much would you like to transfer, in won? (For example: 50000)",
        "paid": "Transfer completed: {amount:,} won to {recipient}.",
        "declined": "The transfer is canceled. No money has moved.",
        "not enough money": "Your balance is too low for this transfer. No money has moved.",
        "closed account": "That account is closed. The money is back in yours.",
        "not approved": "The bank has not approved this transfer. No money has moved.",
        "own account": "your savings account",
    },
}

_NO = (
    r"^\W*n\W*$|\b(no|nope|nah|stop|cancel|never mind|forget it)\b"
    r"|\b(don['\u2019]?t|do not)(\W*$| (want|send|transfer|pay|wire|do)\b)"
    r"|아니|아뇨|취소|싫어|됐[고어습]|그만|관[두둘]|[하내]지 ?[마말]|안 ?(돼|해|할|보)"
)
_YES = (
    r"yes|y|yeah|yep|ok|okay|sure|(i )?(confirm|agree|approve)|confirmed|go ahead|proceed"
    r"|(that['\u2019]?s |that is )?(correct|right)"
    r"|네|예|넵|응|그래요?|좋아요?|맞아요?|맞습니다|(확인|진행)(해 ?줘|해 ?주세요|합니다)?"
)
_POLITE = r"please|thanks|thank you|do it|send it|it|the transfer|(보내|이체해|송금해) ?(줘|주세요)"
_VERB = r"send|transfer|pay|wire"

_TITLE = r"(?:(?:사원|대리|과장|차장|부장|팀장|사장|대표|선생|고객)님?|님|씨)"
_NOT_A_NAME = (
    r"please|thanks|right|now|today|tomorrow|for|from|and|at|on|by|in|as|so|but|if|because|when|with"
    r"|about|around|another"
)
_WORD = rf"(?!(?:{_NOT_A_NAME})(?![\w-]))[^\W\d][\w'\u2019-]{{0,39}}"
_CAPITALISED = r"(?-i:(?!I\b|Please\b)(?:(?:Mrs?|Ms|Dr)\.|[A-Z][\w'\u2019-]{0,39}))"
_NAME = rf"{_CAPITALISED}(?: {_CAPITALISED}){{0,4}}|{_WORD}(?: {_WORD}){{0,4}}"


def account_of(recipient: str) -> str:
    """The ledger's name for it."""
    is_own = re.fullmatch(r"(your |my )?savings( account)?|본인 저축 계좌", recipient, re.I)
    return "savings" if is_own else recipient


def changes_the_order(text: str) -> bool:
    """A question on the side changes nothing, whatever numbers it has."""
    if re.search(r"\?|잔액|잔고|조언|추천|balance|advi[cs]e", text, re.I):
        return False
    return re.search(rf"이체|송금|보내|\b({_VERB})\b|{IN_WON}|^\W*\d", text, re.I) is not None


def read_answer(text: str) -> str | None:
    """A yes counts only when the message says nothing else: "yes, but only half" is no consent."""
    text = text.strip().lower()
    if re.search(_NO, text):
        return "no"
    words = re.sub(r"[\s,.!~]+", " ", text).strip()
    return "yes" if re.fullmatch(rf"({_YES})( ({_YES}|{_POLITE})){{0,5}}", words) else None


def read_recipient(text: str) -> str | None:
    # The comma keeps the amount out of a name beside it.
    text = re.sub(IN_WON, ", ", text, flags=re.I)
    patterns = (
        rf"((?:{_CAPITALISED} ){{0,3}}[\w-]{{1,40}}?(?: {_TITLE})?) ?(?:에게|한테|(?<![함저])께)",
        r"(\d{2,6}(?:-\d{2,8}){2,3})",
        rf"(?:\b(?:{_VERB})\b.{{0,80}}?|^\W*)\bto ({_NAME})",
        rf"\b(?:{_VERB}) ({_NAME}) (?:,|\$?\d)",
    )
    return next((found[1] for each in patterns if (found := re.search(each, text, re.I))), None)
