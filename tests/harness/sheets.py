"""Gradebooks and teachers' own sheets, in the forms in which they are saved."""

import csv
import io
import subprocess
from xml.sax.saxutils import escape

import openpyxl

from .downloads import zipped

DATE = "Monday, 2 March 2026, 9:00 AM"


def saved(rows, separator=",", encoding="utf-8-sig", above=""):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return (above + text.getvalue()).encode(encoding)


def worksheet(*names, groups=None):
    """Returns Moodle's worksheet, with the students numbered from 1."""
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


def xlsx(*sheets, merged=(), cells=None):
    """As in a spreadsheet, a typed 80% is kept as 0.8. A pair is a value and its number format.

    The `merged` ranges and the further `cells`, by their addresses, are in the last sheet.
    """
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, start=1):
        sheet = book.create_sheet(f"Sheet{number}")
        for line, row in enumerate(rows, start=1):
            for column, value in enumerate(row, start=1):
                cell = sheet.cell(line, column)
                if is_percentage(value):
                    value = (float(value[:-1]) / 100, "0%")
                pair = value if isinstance(value, tuple) else (value, "General")
                cell.value, cell.number_format = pair
    for cell_range in merged:
        sheet.merge_cells(cell_range)
    for address, value in (cells or {}).items():
        sheet[address] = value
    book.save(packed := io.BytesIO())
    return packed.getvalue()


def saved_by_libreoffice(folder, workbooks, ending):
    """Has LibreOffice work out and save a dict from names to workbooks."""
    files = [folder / f"{number}.xlsx" for number in range(len(workbooks))]
    for file, workbook in zip(files, workbooks.values(), strict=True):
        file.write_bytes(workbook)
    command = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    command += ["--convert-to", ending, "--outdir", folder / "saved", *files]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    results = (folder / f"saved/{file.stem}.{ending}" for file in files)
    return dict(zip(workbooks, (result.read_bytes() for result in results), strict=True))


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
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ["office", "table", "text"]
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table {namespaces} table:name="Lab">{lines}</table:table>',
        }
    )
