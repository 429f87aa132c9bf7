import io

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from .reading import Entry


def write_spreadsheet(entries: list[Entry]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.append(["Date", "Description", "Amount"])
    for row, entry in enumerate(entries, start=2):
        sheet.append([entry.day, ILLEGAL_CHARACTERS_RE.sub(" ", entry.text), entry.amount])
        # A description that begins with "=" would otherwise be a formula.
        sheet.cell(row, 2).data_type = "s"
    for column, width in (("A", 12), ("B", 40), ("C", 14)):
        sheet.column_dimensions[column].width = width
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
