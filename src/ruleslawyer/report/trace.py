"""The traceability matrix, for a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ruleslawyer.model.spec import Class
from ruleslawyer.report import words
from ruleslawyer.report.page import Page
from ruleslawyer.report.trace_rows import CLASSES, NEW, PROBLEMS, RULING, show_newcomer, show_row, show_tests
from ruleslawyer.text import COMMA, SPACE, Lang, Text
from ruleslawyer.trace.accepting import Acceptance
from ruleslawyer.trace.drift import Source
from ruleslawyer.trace.links import Outcome
from ruleslawyer.trace.matrix import Matrix, Problem, Row
from ruleslawyer.trace.selecting import Selection

# The table stays in Latin letters, since right-to-left text would scramble its columns. A legend explains it.
_COLUMNS = ("id", "class", "predicates", "tests", "findings", "source", "")
_LEGEND = "ستون‌ها از چپ: شناسه، رده، شمار گزاره‌ها، شمار آزمون‌ها، شمار یافته‌ها، وضع در کتابچه، ایراد."
# A book that is wholly untested or wholly rewritten would otherwise scroll its own summary away.
_SHOWN_IN_FULL = 10


def show_trace(page: Page, selection: Selection, options: str) -> None:
    """`options` are those that a command to copy must repeat."""
    if selection.links:
        show_tests(page, selection.whole, selection.links)
        return
    for matrix, whole in zip(selection.matrices, selection.whole, strict=True):
        if selection.clause is None:
            _show_table(page, matrix)
        rows = [row for row in matrix.rows if selection.clause or row.problems]
        for row in rows[:_SHOWN_IN_FULL]:
            show_row(page, whole, row, options)
        for new in matrix.drift.newcomers[:_SHOWN_IN_FULL]:
            show_newcomer(page, whole, new, options)
        if max(len(rows), len(matrix.drift.newcomers)) > _SHOWN_IN_FULL:
            page.say(Text("To see any of the others in full:", "برای دیدن هر یک از بقیه به‌تفصیل:"))
            page.show([f"ruleslawyer trace {matrix.game.name}:ID {options}", ""], indent=2, style="cyan")
    for matrix in selection.matrices:
        if selection.clause is None:
            page.say(matrix.game.title, style="bold")
        for line in [*(() if selection.clause else _totals(matrix)), *_caveats(matrix)]:
            page.say(line, indent=2)
    if selection.clause is None:
        page.say()
        page.say(_verdict(selection.matrices), style="bold")


def show_acceptance(page: Page, accepted: Acceptance) -> None:
    page.show([str(accepted.path)], style="bold")
    for what, ids in (
        (Text("Accepted as reworded:", "عبارت تازه پذیرفته شد:"), accepted.changed),
        (Text("Removed:", "برداشته شد:"), accepted.removed),
        (Text("Added as sentences to do:", "به جمله‌های بررسی‌نشده افزوده شد:"), accepted.added),
    ):
        if ids:
            page.say(SPACE.join([what, COMMA.join(ids)]), indent=2)
    page.say()


def _show_table(page: Page, matrix: Matrix) -> None:
    page.say(matrix.game.title, style="bold")
    if page.lang is Lang.FA:
        page.say(_LEGEND, indent=2, style="dim")
    new = [((each.id, "", "", "", "", "new", "not listed"), "red") for each in matrix.drift.newcomers]
    table = [(_COLUMNS, "dim"), *((_cells(row), "red" if row.problems else "") for row in matrix.rows), *new]
    widths = [max(len(cells[column]) for cells, _ in table) for column in range(len(_COLUMNS))]
    for cells, style in table:
        padded = [
            cell.rjust(width) if title in _COLUMNS[2:5] else cell.ljust(width)
            for cell, width, title in zip(cells, widths, _COLUMNS, strict=True)
        ]
        page.show(["  ".join(padded)], indent=2, style=style)
    page.say()


def _cells(row: Row) -> tuple[str, ...]:
    counts = (str(len(each) or "-") for each in (row.predicates, row.tests, row.findings))
    source = "" if row.edition else "-" if row.source is Source.NOT_SUPPLIED else row.source.value
    problems = ", ".join(PROBLEMS[each].en for each in row.problems)
    return (row.name.id, RULING.en if row.edition else row.sentence.class_.value, *counts, source, problems)


def _totals(matrix: Matrix) -> Iterator[Text]:
    classes, total = Counter(row.sentence.class_ for row in matrix.sentences), len(matrix.sentences)
    traced = sum(row.sentence.class_ is not Class.TODO and _is_traced(row) for row in matrix.sentences)
    kinds = COMMA.join(
        Text("{kind} {n}", "{n} {kind}").format(kind=CLASSES[each], n=classes[each]) for each in Class if classes[each]
    )
    yield Text("{n} of {total} sentences traced ({kinds}).", "{n} جمله از {total} ردیابی شده ({kinds}).").format(
        n=traced, total=total, kinds=kinds
    )
    if matrix.rulings:
        yield Text("{n} of {total} rulings traced.", "{n} حکم از {total} ردیابی شده.").format(
            n=sum(map(_is_traced, matrix.rulings)), total=len(matrix.rulings)
        )
    if matrix.book:
        yield Text("{n} of {total} sentences match the book.", "{n} جمله از {total} با کتابچه می‌خواند.").format(
            n=sum(row.source is Source.MATCHES for row in matrix.sentences), total=total
        )
    if todo := [row.name for row in matrix.sentences if row.sentence.class_ is Class.TODO]:
        yield Text("Next to do: {name}", "جملهٔ بعدی برای بررسی: {name}").format(name=todo[0])
    for row in matrix.rows:
        for link in row.links or ():
            if not link.counts and link.outcome is not Outcome.FAILED and not row.problems:
                yield Text("Does not count for {id}: {test}", "برای {id} به حساب نمی‌آید: {test}").format(
                    id=row.name.id, test=link.test
                )


def _is_traced(row: Row) -> bool:
    """Whether the book still has it is counted apart."""
    return set(row.problems) <= {Problem.CHANGED, Problem.MISSING}


def _caveats(matrix: Matrix) -> Iterator[Text]:
    game = matrix.game.name
    if any(row.links is None for row in matrix.rows):
        yield Text(
            "No tests were run: the built-in games come without them. Run this in a checkout to see the tests.",
            "آزمونی اجرا نشد: بازی‌های همراه برنامه آزمون ندارند. برای دیدن آزمون‌ها این فرمان را در مخزن اجرا کنید.",
        )
    if matrix.book is None and matrix.sentences:
        yield Text(
            "The book was not compared, and sentences outside quotation marks are {what}. "
            "Pass --source DIR, a folder that holds {game}.txt.",
            "کتابچه مقایسه نشد و جمله‌های بیرون از گیومه {what} است. پوشهٔ {game}.txt را با ‎--source بدهید.",
        ).format(game=game, what=words.restatements(row.sentence for row in matrix.sentences))
    if not matrix.witnessed.has_baseline:
        yield Text(
            "Findings come from spec/{game}/known.toml, and there is none. `ruleslawyer check --accept` writes it.",
            "یافته‌ها از spec/{game}/known.toml می‌آیند که وجود ندارد. با ruleslawyer check --accept ساخته می‌شود.",
        ).format(game=game)
    if vanished := len(matrix.witnessed.vanished):
        gone = words.plural(vanished, Text("{n} known finding", "{n} یافتهٔ شناخته"), "{n} known findings")
        yield Text(
            "Left out: {gone} that the stored witnesses no longer meet. Run `ruleslawyer check`.",
            "{gone} دیگر در شاهدهای ذخیره‌شده پیش نمی‌آید و نیامده است. ruleslawyer check را اجرا کنید.",
        ).format(gone=gone)


def _verdict(matrices: Sequence[Matrix]) -> Text:
    counts = Counter(PROBLEMS[each] for matrix in matrices for row in matrix.rows for each in row.problems)
    counts[NEW] = sum(len(matrix.drift.newcomers) for matrix in matrices)
    todo = sum(row.sentence.class_ is Class.TODO for matrix in matrices for row in matrix.sentences)
    if not counts.total() and any(row.links is None for matrix in matrices for row in matrix.rows):
        return Text("Nothing is amiss, but the tests were not checked.", "ایرادی دیده نشد، ولی آزمون‌ها بررسی نشدند.")
    if not counts.total() and todo:
        return Text("The gate passes, with {n} still to do.", "ردیابی ایرادی ندارد و {n} جمله مانده است.").format(
            n=todo
        )
    if not counts.total():
        return Text("The gate passes.", "ردیابی ایرادی ندارد.")
    listed = COMMA.join(Text("{what} ({n})", "{what} ({n})").format(what=what, n=n) for what, n in counts.items() if n)
    return Text("The gate fails: {listed}.", "ردیابی ایراد دارد: {listed}.").format(listed=listed)
