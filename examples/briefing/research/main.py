"""Finds the sentences of the notes that share words with the question."""

import re
from pathlib import Path
from typing import Any

import moim

MOST_FINDINGS = 3
COMMON = {"the", "what", "how", "about", "and", "can", "doe", "for", "ha"}
SENTENCES = [
    {"text": line, "source": file.name}
    for file in sorted(Path(__file__).with_name("notes").glob("*.txt"))
    for line in file.read_text(encoding="utf-8-sig").splitlines()
]


def words_of(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"\w{3,}", text.lower())} - COMMON


@moim.tool("search-notes")
def search(question: str) -> list[dict[str, str]]:
    def score(sentence: dict[str, str]) -> int:
        return len(words_of(question) & words_of(sentence["text"]))

    return sorted(filter(score, SENTENCES), key=score, reverse=True)[:MOST_FINDINGS]


def run(data: dict[str, Any]) -> dict[str, Any]:
    findings = search(data["question"])
    if not findings:
        return {"text": "The notes say nothing about that. They cover deposits and loans."}
    report = {"name": "report", "parts": [{"data": {"findings": findings}}]}
    return {"text": f"Found {len(findings)} passages.", "a2a_artifacts": [report]}
