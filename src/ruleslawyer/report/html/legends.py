"""The signs of the page, explained to someone who has never run the tool."""

from ruleslawyer.model.findings import Kind
from ruleslawyer.text import Text

MEANINGS = {
    Kind.CONTRADICTION: Text("Sentences that cannot all be obeyed.", "جمله‌هایی که نمی‌شود از همه‌شان پیروی کرد."),
    Kind.STUCK: Text("Somebody has to move, and cannot.", "کسی باید حرکت کند و نمی‌تواند."),
    Kind.GAP: Text("Play needs an answer that the book does not give.", "بازی پاسخی می‌خواهد که در کتابچه نیست."),
    Kind.AMBIGUITY: Text(
        "A sentence can be read in two ways, and they play differently.",
        "جمله را دو جور می‌توان خواند، و بازی با هر خوانش فرق می‌کند.",
    ),
    Kind.ENDLESS: Text("The same position can come round again.", "یک وضعیت می‌تواند دوباره و دوباره پیش بیاید."),
    Kind.EXAMPLE: Text("A worked example goes against the rules.", "مثالِ کتابچه با قواعدش نمی‌خواند."),
    Kind.INVARIANT: Text("Something that must always hold does not.", "چیزی که همیشه باید برقرار باشد برقرار نیست."),
    Kind.DEAD: Text("A sentence never came into play.", "جمله‌ای که هیچ‌گاه به کار نیامد."),
}
"""Of a finding."""

MARKS = {
    Kind.CONTRADICTION: Text("clashes", "ناسازگار"),
    Kind.STUCK: Text("leaves no move", "بن‌بست"),
    Kind.GAP: Text("is silent", "ناگفته"),
    Kind.AMBIGUITY: Text("reads two ways", "دوپهلو"),
    Kind.ENDLESS: Text("may never end", "بی‌پایان"),
    Kind.EXAMPLE: Text("wrong example", "مثال نادرست"),
    Kind.INVARIANT: Text("is broken", "نقض‌شده"),
    Kind.DEAD: Text("never applies", "بی‌کاربرد"),
}
"""On a sentence."""

ICONS = {
    Kind.CONTRADICTION: "M4 4l8 8M12 4l-8 8",
    Kind.STUCK: "M8 2a6 6 0 1 0 .01 0zM5 8h6",
    Kind.GAP: "M6 3H3v10h3M10 3h3v10h-3",
    Kind.AMBIGUITY: "M8 14V9L3.5 3.5M8 9l4.5-5.5",
    Kind.ENDLESS: "M13 9a5 5 0 1 1-1.2-4.3M12.5 2v3.3H9.2",
    Kind.EXAMPLE: "M3 6h10M3 10h10M10.5 2.5l-5 11",
    Kind.INVARIANT: "M8 2.5l6 11H2zM8 7.5v2.5",
    Kind.DEAD: "M8 2.5a5.5 5.5 0 1 0 .01 0zM4.2 11.8l7.6-7.6",
}
"""Strokes in a square of side 16, so that a kind is told by its shape as well as its colour."""
