"""What every rulebook must say somewhere."""

from collections.abc import Iterator, Sequence

from ruleslawyer.book.checks.finding import ProseFinding, ProseKind
from ruleslawyer.book.contents import Book
from ruleslawyer.book.lexicon import Lexicon, plain
from ruleslawyer.text import Text

_SUMMARIES = {
    "winner": Text("The book never says who wins.", "کتاب هیچ‌جا نمی‌گوید چه کسی برنده می‌شود."),
    "tie": Text(
        "The book compares scores or votes, but never says what happens in a tie.",
        "کتاب امتیازها یا رأی‌ها را می‌سنجد، اما هیچ‌جا نمی‌گوید در تساوی چه می‌شود.",
    ),
    "player-count": Text("The book never says how many can play.", "کتاب هیچ‌جا نمی‌گوید بازی چندنفره است."),
    "turn-order": Text(
        "The book never says who starts or whose turn comes next.",
        "کتاب هیچ‌جا نمی‌گوید چه کسی شروع می‌کند یا نوبت بعدی با کیست.",
    ),
}


def missing_topics(book: Book, lexicon: Lexicon) -> Iterator[ProseFinding]:
    # A heading and its first sentence can say together what neither says alone: "Players", "2 to 4".
    texts = [plain(f"{sentence.heading}: {sentence.text}") for sentence in book.sentences]
    texts.append(plain(book.title))
    for topic, summary in _SUMMARIES.items():
        # A race to a goal cannot be tied.
        is_needed = topic != "tie" or _covers(texts, "comparison", lexicon)
        if is_needed and not _covers(texts, topic, lexicon):
            yield ProseFinding(ProseKind.MISSING_TOPIC, summary, topic=topic)


def _covers(texts: Sequence[str], topic: str, lexicon: Lexicon) -> bool:
    key = topic.replace("-", "_")
    return any(any(lexicon.unless(f"topic.{key}", f"not_topic.{key}", text)) for text in texts)
