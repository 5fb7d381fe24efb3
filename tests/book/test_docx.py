import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.book.editions import listing, saved

W = nsdecls("w")


@pytest.fixture
def document():
    """Has list 90, "1." over "1.1" linked to the heading styles, and list 91, which restarts it at 7."""
    made = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="hindiNumbers"/>'
        f'<w:pStyle w:val="Heading{depth + 1}"/><w:lvlText w:val="{pattern}"/></w:lvl>'
        for depth, pattern in enumerate(["%1.", "%1.%2"])
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    numbering = made.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="90">{levels}</w:abstractNum>'))
    for name, override in ((90, ""), (91, restart)):
        numbering.append(parse_xml(f'<w:num {W} w:numId="{name}"><w:abstractNumId w:val="90"/>{override}</w:num>'))
    return made


def number(owner, name):
    owner.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = name


def ids(book):
    return [sentence.id for sentence in book.sentences]


def test_numbers_on_the_paragraph_count_on_and_restart_where_word_restarts_them(document, read):
    for name in (90, 90, 91, 91):
        number(document.add_paragraph("Move: You roll.")._p, name)
    assert ids(read(saved(document))) == ["1.1", "2.1", "7.1", "8.1"]


def test_numbers_come_from_heading_styles_and_from_styles_based_on_them(document, read):
    for style in ("Heading 1", "Heading 2"):
        number(document.styles[style].element, 90)
    document.styles.add_style("Chapter", 1).base_style = document.styles["Heading 1"]
    for style in ("Heading 1", "Heading 2", "Heading 2", "Chapter", "Heading 2"):
        document.add_paragraph("Moving", style)
        document.add_paragraph("You roll.")
    assert ids(read(saved(document))) == ["1.1", "1.1.1", "1.2.1", "2.1", "2.1.1"]


def test_a_paragraph_can_switch_off_the_numbering_of_its_style(document, read):
    paragraphs = [document.add_paragraph("Move: You roll.", "List Number") for _ in range(3)]
    number(paragraphs[1]._p, 0)
    assert ids(read(saved(document))) == ["1.1", "1.2", "2.1"]


def test_rules_in_a_table_are_read_in_place_and_a_merged_cell_once(document, read):
    table = document.add_table(3, 3)
    for row, texts in zip(table.rows, [("1", "Deal", "You deal."), ("2", "Bid", "You bid.")], strict=False):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(2, 0).merge(table.cell(2, 2)).text = "You may pass."
    document.add_paragraph("You stop.")
    expected = [("1.1", "You deal."), ("2.1", "You bid."), ("2.2", "You may pass."), ("2.3", "You stop.")]
    assert listing(read(saved(document))) == expected


def test_empty_cells_that_word_numbers_give_a_table_its_sections_and_its_head_is_no_sentence(document, read):
    rows = [("No.", "Topic", "Rule"), ("", "Deal", "You deal."), ("", "Bid", "You bid.")]
    for row, texts in zip(document.add_table(3, 3).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
        if not texts[0]:
            number(row.cells[0].paragraphs[0]._p, 90)
    assert listing(read(saved(document))) == [("1.1", "You deal."), ("2.1", "You bid.")]


def test_tracked_changes_are_accepted_hidden_text_is_left_out_and_a_text_box_is_read(document, read):
    paragraph = document.add_paragraph("You draw ")
    paragraph.add_run("secretly ").font.hidden = True
    rule = "<w:r><w:t>Aces are high.</w:t></w:r>"
    for markup in (
        f"<w:del {W}><w:r><w:delText>two</w:delText></w:r></w:del>",
        f"<w:ins {W}><w:r><w:t>three.</w:t></w:r></w:ins>",
        f"<w:r {W}><w:pict><w:txbxContent><w:p>{rule}</w:p></w:txbxContent></w:pict></w:r>",
    ):
        paragraph._p.append(parse_xml(markup))
    book = read(saved(document))
    assert [(sentence.line, sentence.text) for sentence in book.sentences] == [
        (1, "You draw three."),
        (2, "Aces are high."),
    ]
    assert book.counts_paragraphs
