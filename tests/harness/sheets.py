"""Gradebooks and teachers' own sheets, in the forms in which they are saved."""

import csv
import io
from xml.sax.saxutils import escape

import openpyxl

from .downloads import zipped

DATE = "Monday, 2 March 2026, 9:00 AM"


def saved(rows, separator=",", encoding="utf-8-sig", above=""):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return (above + text.getvalue()).encode(encoding)


def worksheet(*names, groups=None):
    """Moodle's, with the students numbered from 1."""
    headings = "Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)".split(",")
    rows = [headings]
    for number, name in enumerate(names, start=1):
        rows.append([f"Participant {number}", name, groups and groups[number - 1], "", 20, "-"])
    return saved(rows if groups else [row[:2] + row[3:] for row in rows])


def handed_in(*folders):
    return {f"{folder}_assignsubmission_file/ttt_logic.py": source for folder, source in folders}


def imported(graded):
    return list(csv.reader((graded.out / "gradebook.csv").read_text("utf-8-sig").splitlines()))


def is_percentage(cell):
    return isinstance(cell, str) and cell.endswith("%")


def xlsx(*sheets):
    """As in a spreadsheet, a typed 80% is kept as 0.8 with a format."""
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for line, row in enumerate(rows, start=1):
            for column, value in enumerate(row, start=1):
                cell = sheet.cell(line, column, value)
                if is_percentage(value):
                    cell.value, cell.number_format = float(value[:-1]) / 100, "0%"
    book.save(packed := io.BytesIO())
    return packed.getvalue()


def ods(rows):
    def cell(value):
        if is_percentage(value):
            kind = f'"percentage" office:value="{float(value[:-1]) / 100}"'
        else:
            kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    lines = '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
    lines += "".join(f"<table:table-row>{''.join(map(cell, it))}</table:table-row>" for it in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="Lab">{lines}</table:table>',
        }
    )
