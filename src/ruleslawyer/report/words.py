"""The names of things, and the verdict on a whole book, in both languages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ruleslawyer.model.edition import Edition
from ruleslawyer.model.findings import Kind
from ruleslawyer.model.game import AS_WRITTEN
from ruleslawyer.model.skeleton import Scale
from ruleslawyer.model.spec import Sentence
from ruleslawyer.search.results import RootCause, Weight
from ruleslawyer.search.severity import Severity, Share
from ruleslawyer.text import COMMA, Text

AND = Text(" and ", " و ")
OR = Text(" or ", " یا ")

KINDS = {
    Kind.CONTRADICTION: Text("Contradiction", "تناقض"),
    Kind.STUCK: Text("Stuck", "بن‌بست"),
    Kind.GAP: Text("Gap", "ناگفته"),
    Kind.AMBIGUITY: Text("Ambiguity", "ابهام"),
    Kind.ENDLESS: Text("Endless", "بی‌پایان"),
    Kind.EXAMPLE: Text("Wrong example", "مثال نادرست"),
    Kind.INVARIANT: Text("Broken invariant", "نقض قاعدهٔ همیشگی"),
    Kind.DEAD: Text("Dead rule", "قاعدهٔ بی‌کاربرد"),
}
WEIGHTS = {
    Weight.STOPS_PLAY: Text("Stops play", "بازی را متوقف می‌کند"),
    Weight.CHANGES_WINNER: Text("Can change the winner", "می‌تواند برنده را عوض کند"),
    Weight.MINOR: Text("Not seen to change a winner", "دیده نشد که برنده را عوض کند"),
    Weight.ADVISORY: Text("Never applies (advisory)", "هرگز به کار نمی‌آید (یادآوری)"),
    Weight.LATENT: Text("Latent: only in a what-if game", "نهفته: فقط در بازی فرضی"),
}
SCALES = {
    Scale.STANDARD: Text("a standard set-up", "چیدمانی استاندارد"),
    Scale.SMALL: Text("a cut-down set-up", "چیدمانی کوچک‌شده"),
    Scale.WHAT_IF: Text("a what-if set-up", "چیدمانی فرضی"),
}
WAY_OF_PLAYING = Text(
    "Shares are of {games} fairly dealt games in which legal moves are made and open points are "
    "decided at random, with 95% intervals. To see whether the winner changes, a game is played again with one "
    "decision taken another way, keeping each move that is still legal.",
    "سهم‌ها از {games} بازیِ نمونه با پخش تصادفی است که در آن‌ها حرکت‌های مجاز به قرعه انتخاب و نکته‌های باز به قرعه "
    "حل می‌شوند؛ بازه‌ها ۹۵٪ هستند. برای سنجش تغییر برنده، بازی با یک تصمیمِ دیگرگون تکرار می‌شود و هر حرکتی که "
    "هنوز مجاز باشد می‌ماند.",
)
NOTHING_YET = Text(
    "No sentence is formalised yet, so none was checked.", "هنوز جمله‌ای صوری نشده است، پس چیزی بررسی نشد."
)


def plural(count: int, one: Text, many: str) -> Text:
    """Persian counts with the singular."""
    return (one if count == 1 else Text(many, one.fa)).format(n=count)


def restatements(sentences: Iterable[Sentence]) -> Text:
    """What stands in for the book's words, and who wrote it."""
    if any(each.model_written for each in sentences):
        return Text("model-written restatements", "بازگوییِ نوشتهٔ مدل")
    return Text("restatements", "بازگویی")


def outside_quotes(sentences: Iterable[Sentence]) -> Text:
    return Text(
        "Sentences outside quotation marks are {what}, not the book's words.",
        "آنچه بیرون از گیومه است {what} است، نه متن کتابچه.",
    ).format(what=restatements(sentences))


def all_of(items: Sequence[object]) -> Text:
    """As a list is spoken: 1, 2 and 3."""
    return AND.join([COMMA.join(items[:-1]), items[-1]] if len(items) > 2 else items)


def edition_title(edition: Edition) -> Text:
    if edition.name == AS_WRITTEN:
        return Text("{game}, as written", "{game}، چنان‌که نوشته شده").format(game=edition.game.title)
    name = Text("house", "خانگی") if edition.name == "house" else edition.name
    return Text("{game}, {name} edition", "{game}، ویرایش {name}").format(game=edition.game.title, name=name)


def verdict(causes: Sequence[RootCause], edition: Edition) -> Text:
    """Whether the book can be played. `causes` are ranked, the worst first."""
    if not (causes or edition.predicates):
        return NOTHING_YET
    worst = causes[0].weight if causes else Weight.ADVISORY
    if worst is Weight.STOPS_PLAY:
        return Text("It cannot be played without inventing rules.", "بدون ساختن قاعدهٔ تازه نمی‌شود بازی‌اش کرد.")
    if worst is Weight.CHANGES_WINNER:
        return Text(
            "It can be played, but two tables can crown different winners.",
            "می‌شود بازی‌اش کرد، ولی دو میز ممکن است به دو برنده برسند.",
        )
    if worst is Weight.MINOR:
        return Text(
            "It can be played, though it leaves points open.", "می‌شود بازی‌اش کرد، هرچند نکته‌هایی را باز می‌گذارد."
        )
    return Text("The search found nothing in the way of play.", "جست‌وجو مانعی بر سر راه بازی نیافت.")


def count_of(causes: Sequence[RootCause]) -> Text:
    kinds = Counter(entry.finding.kind for cause in causes for entry in cause.entries)
    if not kinds:
        return Text("No findings.", "یافته‌ای نیست.")
    return Text("{findings} from {causes} ({kinds}).", "{findings} از {causes} ({kinds}).").format(
        findings=plural(kinds.total(), Text("{n} finding", "{n} یافته"), "{n} findings"),
        causes=plural(len(causes), Text("{n} root cause", "{n} ریشه"), "{n} root causes"),
        kinds=COMMA.join(
            Text("{kind} {n}", "{n} {kind}").format(kind=Text(kind, name.fa), n=kinds[kind])
            for kind, name in KINDS.items()
            if kinds[kind]
        ),
    )


def severity_in_words(severity: Severity) -> Text:
    met = Text("Met in {share} of fair games", "در {share} از بازی‌های نمونه پیش آمد").format(
        share=share_in_words(severity.met)
    )
    if severity.stops_fewer:
        met = Text("{met}, and stops play in {share}", "{met} و در {share} بازی را متوقف کرد").format(
            met=met, share=share_in_words(severity.stops_play)
        )
    if severity.changes_winner is None:
        return Text("{met}.", "{met}.").format(met=met)
    return Text(
        "{met}; deciding it otherwise changes the winner in {share}.", "{met}؛ تصمیمِ دیگر در {share} برنده را عوض کرد."
    ).format(met=met, share=share_in_words(severity.changes_winner))


def share_in_words(share: Share) -> Text:
    low, high = (round(100 * bound) for bound in share.interval)
    return Text("{share}% ({low}–{high})", "{share}٪ ({low} تا {high})").format(
        share=round(100 * share.value), low=low, high=high
    )
