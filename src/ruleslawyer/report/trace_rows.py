"""One sentence, ruling or test in full, for a terminal."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Sequence
from itertools import groupby

from ruleslawyer.book import contents
from ruleslawyer.model.spec import Class
from ruleslawyer.report import story, words
from ruleslawyer.report.findings import show_quotes
from ruleslawyer.report.page import Page
from ruleslawyer.report.quotes import Quote
from ruleslawyer.text import COMMA, Text
from ruleslawyer.trace.drift import Newcomer, Source
from ruleslawyer.trace.links import Link, Outcome
from ruleslawyer.trace.matrix import Matrix, Problem, Row

CLASSES = {
    Class.RULE: Text("rule", "قاعده"),
    Class.EXAMPLE: Text("example", "مثال"),
    Class.NOTE: Text("note", "یادداشت"),
    Class.TODO: Text("to do", "بررسی‌نشده"),
}
RULING = Text("ruling", "حکم")
PROBLEMS = {
    Problem.NO_PREDICATE: Text("no predicate", "بی‌گزاره"),
    Problem.NO_TEST: Text("no test", "بی‌آزمون"),
    Problem.FAILING: Text("a test fails", "آزمون ناموفق"),
    Problem.CHANGED: Text("changed in the book", "در کتابچه عوض شده"),
    Problem.MISSING: Text("missing from the book", "در کتابچه نیست"),
}
NEW = Text("new in the book", "تازه در کتابچه")
_DOT = Text(" · ", " · ")
_NONE = Text("none", "هیچ")
_REVIEWS = {
    Source.CHANGED: Text(
        "Look again at these predicates and tests, and at the restatement. Then accept the change:",
        "این گزاره‌ها و آزمون‌ها و بازگویی را بازبینی کنید. سپس تغییر را بپذیرید:",
    ),
    Source.MISSING: Text(
        "If it was cut on purpose, remove the code and tests that name it. Then accept the cut:",
        "اگر به‌عمد حذف شده، کد و آزمون‌هایی را که نامش را می‌برند بردارید. سپس حذف را بپذیرید:",
    ),
}
_CLASS_IT = Text(
    'When these say all that it says, set class = "rule" for it in clauses.toml. The gate then wants a test.',
    "وقتی گزاره‌ها همهٔ حرفش را می‌زنند، رده‌اش را در clauses.toml به rule برگردانید. آن‌گاه آزمون هم می‌خواهد.",
)
_WRITE_IT = Text(
    "Write its predicate under rules/, or class it as a note and give the reason.",
    "گزاره‌اش را بنویسید، یا آن را با ذکر دلیل یادداشت به شمار آورید.",
)
_TEST_IT = Text("Write a test that makes it speak, under this mark:", "آزمونی با این نشان بنویسید:")


def show_row(page: Page, matrix: Matrix, row: Row, options: str) -> None:
    """`matrix` is the game's whole one. `options` are those that a command to copy must repeat."""
    kind = RULING if row.edition else CLASSES[row.sentence.class_]
    page.say(_DOT.join([kind, *(PROBLEMS[each] for each in row.problems)]), label=f"{row.name}  ", style="bold")
    page.say()
    _show_words(page, matrix, row)
    _show_code(page, row)
    _show_readings(page, row)
    if row.findings:
        _heading(page, Text("Findings", "یافته‌ها"))
    for edition, found in matrix.witnessed.findings:
        if found in row.findings:
            page.show([found.id], indent=4)
            page.say(_DOT.join([words.KINDS[found.kind], story.headline(edition, found)]), indent=6, style="dim")
    for title, ids in (
        (Text("Overruled by", "حکم‌هایی که بر آن مقدم‌اند"), row.overruled_by),
        (Text("Overrules", "بندهایی که کنار می‌زند"), row.overrules),
    ):
        if ids:
            _heading(page, title)
            show_quotes(page, {each.name.id: quote_of(each) for each in matrix.rows}, ids)
    _show_remedies(page, row, options)
    page.say()


def show_newcomer(page: Page, matrix: Matrix, new: Newcomer, options: str) -> None:
    name = f"{matrix.game.name}:{new.id}"
    page.say(NEW, label=f"{name}  ", style="bold")
    page.say()
    show_quotes(page, {new.id: Quote(new.sentence.text, Text())}, [new.id])
    page.show([_where(matrix, new.sentence)], indent=2, style="dim")
    for row in matrix.neighbours(new):
        if row.predicates or row.tests:
            neighbour = Text("It may bear on its neighbour {id}", "شاید بر همسایه‌اش {id} اثر بگذارد")
            _heading(page, neighbour.format(id=row.name.id))
            page.show([*(f"{each.place}  {each.function}" for each in row.predicates), *row.tests], indent=4)
    _show_command(page, Text("To list it as a sentence to do:", "برای افزودنش به جمله‌های بررسی‌نشده:"), name, options)
    page.say()


def show_tests(page: Page, matrices: Sequence[Matrix], links: Iterable[Link]) -> None:
    rows = {row.name: row for matrix in matrices for row in matrix.rows}
    for test, own in groupby(links, lambda link: link.test):
        page.show([test], style="bold")
        for link in own:
            row = rows[link.clause]
            show_quotes(page, {str(row.name): quote_of(row)}, [str(row.name)])
            page.show(dict.fromkeys(each.place for each in row.predicates), indent=4, style="dim")
            if problems := [each for each in row.problems if not (each is Problem.FAILING and link in row.failing)]:
                page.say(COMMA.join(PROBLEMS[each] for each in problems), indent=4, style="red")
            _show_standing(page, link, indent=4)
        page.say()


def quote_of(row: Row) -> Quote:
    return Quote(row.text, row.sentence.restatement, is_ruling=bool(row.edition))


def _show_words(page: Page, matrix: Matrix, row: Row) -> None:
    id, listed = row.name.id, Quote(row.sentence.text, row.sentence.restatement)
    if row.source is Source.CHANGED and row.printed:
        was, now = Text("was", "پیش‌تر").say(page.lang), Text("now", "اکنون").say(page.lang)
        show_quotes(page, {was: listed, now: Quote(row.printed.text, Text())}, [was, now])
    else:
        show_quotes(page, {id: quote_of(row)}, [id])
    if row.printed:
        page.show([_where(matrix, row.printed)], indent=2, style="dim")
    if row.source is Source.MATCHES:
        page.say(Text("It matches the book.", "با کتابچه می‌خواند."), indent=2, style="dim")
    if row.sentence.reason:
        _heading(page, Text("Why it holds no rule", "چرا قاعده‌ای در آن نیست"))
        page.say(row.sentence.reason, indent=4)


def _show_code(page: Page, row: Row) -> None:
    if row.sentence.class_ is Class.NOTE and not row.predicates and not row.links:
        return
    _heading(page, Text("Predicates", "گزاره‌ها"))
    for each in row.predicates:
        page.show([f"{each.place}  {each.function}" + (f"  [{each.reading.name}]" if each.reading else "")], indent=4)
        page.say(each.question.text, indent=6, style="dim")
    if not row.predicates:
        page.say(_NONE, indent=4)
    if row.links is None:
        return
    _heading(page, Text("Tests", "آزمون‌ها"))
    for link in row.links:
        page.show([link.test], indent=4)
        _show_standing(page, link, indent=6)
    if not row.links:
        page.say(_NONE, indent=4)


def _show_standing(page: Page, link: Link, indent: int) -> None:
    if link.outcome is Outcome.FAILED:
        page.say(Text("It fails:", "ناموفق است:"), indent=indent, style="red")
        page.show([f"{link.place}: {link.failure}"], indent=indent, style="red")
    elif link.outcome is Outcome.SKIPPED:
        skipped = Text("It does not count: it was skipped, or is meant to fail.", "به حساب نمی‌آید: اجرا نشد.")
        page.say(skipped, indent=indent, style="yellow")
    elif not link.spoke:
        idle = Text("It does not count: the clause never spoke in it.", "به حساب نمی‌آید: بند در آن هیچ حرفی نزد.")
        page.say(idle, indent=indent, style="yellow")


def _show_readings(page: Page, row: Row) -> None:
    if row.readings:
        _heading(page, Text("Adopts", "خوانش‌های برگزیده") if row.edition else Text("Readings", "خوانش‌ها"))
    for reading, rulings in row.readings:
        page.show([f"{reading.clause + ' ' if row.edition else ''}{reading.point}/{reading.name}"], indent=4)
        page.say(reading.text, indent=6, style="dim")
        if rulings and not row.edition:
            page.say(Text("Adopted by {ids}.", "برگزیدهٔ {ids}").format(ids=COMMA.join(rulings)), indent=6)


def _show_remedies(page: Page, row: Row, options: str) -> None:
    is_to_do = row.sentence.class_ is Class.TODO
    if row.source in _REVIEWS:
        _show_command(page, _REVIEWS[row.source], str(row.name), options)
    elif is_to_do or Problem.NO_PREDICATE in row.problems:
        _advise(page, _CLASS_IT if is_to_do and row.predicates else _WRITE_IT)
    elif Problem.NO_TEST in row.problems:
        _advise(page, _TEST_IT)
        page.show([f'@pytest.mark.clause("{row.name}")'], indent=4, style="cyan")


def _advise(page: Page, advice: Text) -> None:
    page.say()
    page.say(advice, indent=2)


def _show_command(page: Page, advice: Text, name: str, options: str) -> None:
    _advise(page, advice)
    page.show([f"ruleslawyer trace {shlex.quote(name)} --accept {options}"], indent=4, style="cyan")


def _heading(page: Page, title: Text) -> None:
    page.say()
    page.say(title, indent=2, style="bold")


def _where(matrix: Matrix, printed: contents.Sentence) -> str:
    return f"{matrix.book}, p. {printed.page}" if printed.page else f"{matrix.book}:{printed.line}"
