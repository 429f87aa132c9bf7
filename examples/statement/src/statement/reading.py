import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path

from pypdf import PdfReader

#: As in "2026-03-02  Coffee  -4,500".
LINE = re.compile(r"^(\d{4}-\d\d-\d\d) +(.*?) +([-+]?\d[\d,]*(?:\.\d+)?) *$", re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    day: date
    text: str
    amount: Decimal


def read_entries(pdf: Path) -> list[Entry]:
    return [
        Entry(date.fromisoformat(day), text, Decimal(amount.replace(",", "")))
        for page in PdfReader(pdf).pages
        for day, text, amount in LINE.findall(page.extract_text())
    ]
