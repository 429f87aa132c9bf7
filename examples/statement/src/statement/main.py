import asyncio
from typing import Any

from pypdf.errors import PyPdfError

import moim

from .reading import read_entries
from .writing import write_spreadsheet


async def run(data: dict[str, Any]) -> dict[str, Any]:
    pdfs = [file for file in moim.files(data) if file.media_type == "application/pdf"]
    if not pdfs:
        return {"text": "Attach a statement as a PDF.", "a2a_status": "input-required"}

    entries = []
    for pdf in pdfs:
        try:
            found = await asyncio.to_thread(read_entries, await asyncio.to_thread(pdf.path))
        except PyPdfError as error:
            return {"text": f"{pdf.name} cannot be read as a PDF: {error}", "a2a_status": "rejected"}
        if not found:
            return {"text": f"{pdf.name} has no line with a date and an amount.", "a2a_status": "rejected"}
        entries += found

    part = await moim.save_file("statement.xlsx", await asyncio.to_thread(write_spreadsheet, entries))
    return {
        "text": f"{len(entries)} entries, which add up to {sum(entry.amount for entry in entries):,}.",
        "a2a_artifacts": [{"name": "spreadsheet", "parts": [part]}],
    }
