import gzip
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensue.core import files
from ensue.core.errors import InputError, LimitError
from ensue.core.files import Upload, beside, read_bytes, read_text
from ensue.core.output_files import atomic_output
from ensue.core.progress import tracked


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_text_reads_the_same_however_it_was_saved(encoding, pack, write):
    content = pack("purée\r\n€5\rend".encode(encoding))
    assert read_text(write("file", content)) == read_text(Upload("file", content)) == "purée\n€5\nend"


def test_rows_saved_by_two_programs_read_in_one_file():
    assert (
        read_text(Upload("file", "purée\n".encode() + "ÿþ crème\n".encode("cp1252"))) == "purée\nÿþ crème\n"
    )


@given(st.binary(max_size=40))
def test_any_bytes_give_text_that_can_be_stored(content):
    assert read_text(Upload("file", b"x" + content)).encode().startswith(b"x")


def test_a_url_reads_like_a_path(write, site):
    write("a.gz", gzip.compress(b"hello"))
    assert read_bytes(f"{site}/a.gz?token=1") == b"hello"


def test_a_failed_download_is_named_without_its_secrets(site):
    with pytest.raises(InputError, match="404") as caught:
        read_bytes(site.replace("//", "//me:hunter2@") + "/missing?token=hunter2")
    assert "hunter2" not in str(caught.value)


def test_a_download_or_gzip_that_is_cut_short_is_an_error(write, site):
    write("cut-short", "hello")
    for file in (f"{site}/cut-short", write("b.gz", gzip.compress(os.urandom(9000))[:5000])):
        with pytest.raises(InputError, match="cut short"):
            read_bytes(file)


def test_limits_count_unpacked_bytes_and_line_length(monkeypatch):
    with pytest.raises(LimitError, match="1 MB"):
        read_bytes(Upload("big", gzip.compress(bytes(5 << 20))), limit=1 << 20)
    monkeypatch.setattr(files, "MAX_LINE_CHARACTERS", 10)
    with pytest.raises(LimitError, match="line 2"):
        list(files.read_lines(Upload("long", b"a\n" + b"b" * 20)))


def test_a_cell_names_a_file_from_its_tables_folder_or_address(write, site):
    table, clip = write("set/table.csv", ""), write("set/clips/a b.csv", "boxes")
    assert beside(table, "clips\\a b.csv") == clip
    assert read_text(beside(f"{site}/set/table.csv?token=1", "clips/a b.csv")) == "boxes"
    assert beside(f"{site}/set/table.csv", str(clip)).startswith(site)


def test_output_is_replaced_whole_or_not_at_all(write, tmp_path):
    path = write("out.txt", "old")
    path.chmod(0o600)
    with pytest.raises(KeyError), atomic_output(path) as scratch:
        scratch.write_text("half")
        raise KeyError
    assert path.read_text() == "old"
    with atomic_output(path) as scratch:
        scratch.write_text("new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
    assert list(tmp_path.iterdir()) == [path]


def test_progress_shows_only_on_a_terminal(capsys, monkeypatch):
    assert list(tracked([1, 2], "counting")) == [1, 2]
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    list(tracked([1, 2], "counting [/x]"))
    out, err = capsys.readouterr()
    assert not out and "counting [/x]" in err
