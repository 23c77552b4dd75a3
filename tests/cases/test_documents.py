import docx
import pytest
from fpdf import FPDF

from proofweave.cases.documents import read_document
from proofweave.errors import InputError

RULE = "A claim of $1,200 or more needs a receipt."


def pdf(path, *pages, password=None):
    file = FPDF()
    file.set_font("helvetica")
    if password:
        file.set_encryption(owner_password=password, user_password=password)
    for page in pages:
        file.add_page()
        file.multi_cell(0, 8, page)
    file.output(str(path))
    return path


def test_a_pdf_keeps_its_pages_and_counts_blank_ones(tmp_path):
    document = read_document(pdf(tmp_path / "Handbook.PDF", "Travel", "", RULE))
    assert document.page_at(document.text.index("Travel")) == 1
    assert document.page_at(document.text.index(RULE)) == 3


def test_a_word_broken_at_the_end_of_a_line_has_no_control_character(tmp_path):
    text = read_document(pdf(tmp_path / "a.pdf", "It is for full-\ntime staff.")).text
    assert "full-time" in text


def test_word_keeps_tables_and_page_breaks(tmp_path):
    file = docx.Document()
    for cell, text in zip(file.add_table(2, 2)._cells, ["Grade", "Days", "junior", "20"], strict=True):
        cell.text = text
    file.add_page_break()
    file.add_paragraph(RULE)
    file.save(tmp_path / "a.docx")
    document = read_document(tmp_path / "a.docx")
    assert "| junior | 20 |" in " ".join(document.text.split())
    assert document.page_at(document.text.index(RULE)) == 2


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", f"<html><head><script>x = 1</script></head><body><p>{RULE}</p></body></html>"),
        ("a.md", f"\ufeff{RULE}\r\n"),
    ],
)
def test_formats_without_pages(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    document = read_document(tmp_path / name)
    assert (document.text, document.page_at(0)) == (RULE + "\n", None)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"hello", "cannot be read as a .pdf file"),
        ("a.docx", b"hello", "cannot be read as a .docx file"),
        ("a.txt", "é".encode("utf-16"), "not UTF-8"),
        ("a.md", b" \n", "no text"),
        ("absent.md", None, "No such file"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_document(tmp_path / name)


def test_a_scan_and_a_locked_pdf_are_named(tmp_path):
    with pytest.raises(InputError, match="OCR"):
        read_document(pdf(tmp_path / "scan.pdf", ""))
    with pytest.raises(InputError, match=r"(?i)password"):
        read_document(pdf(tmp_path / "locked.pdf", RULE, password="x"))
