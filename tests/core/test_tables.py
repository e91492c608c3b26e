import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core.errors import InputError
from ensue.core.files import Upload
from ensue.core.numerals import parse_number
from ensue.core.tables import read_rows, read_table


def table(content, columns=("name", "mass")):
    return read_table(Upload("t.csv", content if isinstance(content, bytes) else content.encode()), columns)


@pytest.mark.parametrize(
    "content",
    [
        "name,mass\npurée,1.5\n",
        "\ufeffName ; MASS\r\npurée;1,5\r\n",
        'name, mass\r"purée", "1,5"\r',
        "sep=|\nname|mass\npurée|1.5",
        "Weights, May\n\nname;mass;;\n;;;\npurée;1,5;;\n\n",
        "name,mass,note\npurée,1.5\nname,mass,note\n",
        "name\tmass\npurée\t1.5\n".encode("utf-16"),
        "name,mass\npurée,1.5\n".encode("cp1252"),
    ],
)
def test_saved_forms_read_like_the_clean_file(content):
    assert [(row["name"], row.number("mass")) for row in table(content)] == [("purée", 1.5)]


def test_a_workbook_is_read_from_the_sheet_with_the_header():
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["About this study"])
    sheet = workbook.create_sheet()
    for row in (["Weights"], [], ["Name", "Mass"], ["egg", 60], ["pea", 0.25]):
        sheet.append(row)
    workbook.save(saved)
    rows = [(row.line, row["name"], row.number("mass")) for row in table(saved.getvalue())]
    assert rows == [(4, "egg", 60), (5, "pea", 0.25)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("Title\nname;weight\n", "line 2: the header lacks the column 'mass'; found: name, weight"),
        ('name,mass\n"two\nlines",1\na,b,1\n', "line 4: 3 cells under 2 columns"),
        ('name,mass\n"egg,1\npea,2\n', "line 2: a quote is not closed"),
        ("name;mass\negg;1,234\n", "line 2: column 'mass': '1,234' could be 1.234 or 1234"),
        ("name,mass\negg,nan\n", "'nan' is not a number"),
        ("name,mass,Mass\negg,1,2\n", "twice"),
        (b"PK\x03\x04 broken", "not a readable xlsx"),
        (b"\x89PNG\0\0", "not text"),
    ],
)
def test_bad_tables_name_line_and_cause(content, message):
    with pytest.raises(InputError, match=message):
        [row.number("mass") for row in table(content)]


def test_other_cells_settle_an_ambiguous_number():
    assert [row.number("mass") for row in table("name;mass\na;1,234\nb;0,5\nc;1.234\n")] == [1.234, 0.5, 1234]
    assert [row.number("mass") for row in table('name,mass\na,"1,234"\nb,0.5\n')] == [1234, 0.5]


def test_rows_without_a_header_keep_their_decimal_commas():
    assert [row.number(1) for row in read_rows(Upload("t", b"1,5;2,5\n3,5;4,5\n"))] == [2.5, 4.5]


@given(st.integers(-(10**10), 10**10), st.sampled_from([",.", ".,", " ,", "'."]))
def test_grouped_numbers_read_back(cents, marks):
    text = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert parse_number(text) == cents / 100


_CELLS = st.text(st.sampled_from('ab é,;|"\t\n'), min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.lists(_CELLS, min_size=2, max_size=2)), st.sampled_from(",;\t|"))
def test_whatever_csv_writes_reads_back(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([["name", "mass"], *rows])
    assert [row.cells for row in table(text.getvalue())] == rows
