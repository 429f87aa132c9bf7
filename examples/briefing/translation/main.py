"""Translates from a table of approved sentences. Any other is left as it is, and marked for review."""

import csv
from pathlib import Path
from typing import Any

with Path(__file__).with_name("approved.csv").open(encoding="utf-8-sig", newline="") as file:
    APPROVED = {row["english"]: row["korean"] for row in csv.DictReader(file)}


def run(data: dict[str, Any]) -> dict[str, Any]:
    report = data["a2a"]["parts"][0].get("data")
    if not isinstance(report, dict) or "findings" not in report:
        return {"text": "Send a research report as a data part.", "a2a_status": "rejected"}

    findings = [
        {
            **each,
            "text": APPROVED.get(each["text"], each["text"]),
            "needsReview": each["text"] not in APPROVED,
        }
        for each in report["findings"]
    ]
    lines = [
        f"- {'[검토 필요] ' * each['needsReview']}{each['text']} ({each['source']})" for each in findings
    ]
    translated = {"name": "report-ko", "parts": [{"data": {"findings": findings}}]}
    return {"text": "\n".join(lines), "a2a_artifacts": [translated]}
