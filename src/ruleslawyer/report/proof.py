"""The result of `prove`, for a terminal and as JSON."""

from __future__ import annotations

from typing import Any

from ruleslawyer.report import words
from ruleslawyer.report.check import findings_json, show_assumptions, show_ids, show_way_of_playing
from ruleslawyer.report.findings import Setting, show_causes, show_contents
from ruleslawyer.report.page import Page
from ruleslawyer.search.proving import Proof
from ruleslawyer.text import SPACE, Lang, Text

_MOST_OUTCOMES_LISTED = 12
_STOPPED = Text(
    "Not proved: the search stopped at its bound on {bound}, after {positions} from {setups}.",
    "ثابت نشد: جست‌وجو پس از {positions} از {setups} به سقف {bound} رسید.",
)
_LOOPING = Text(
    "Not proved: a loop changes the scores, so there is no end of positions. {positions} from {setups} were played.",
    "ثابت نشد: حلقه‌ای امتیازها را عوض می‌کند، پس وضعیت‌ها پایانی ندارند. {positions} از {setups} بازی شد.",
)
_ONE_DEAL = Text(
    "That is one deal only. List the deals to prove in the skeleton's family(), or try many with `check`.",
    "این فقط یک پخش است. پخش‌هایی را که باید ثابت شوند در خانوادهٔ چیدمان‌های بازی بیاورید.",
)
_UNTRIED = Text(
    "Sentences that never applied in these games, and so were not put to the test: {n}.",
    "{n} جمله در این بازی‌ها هرگز به کار نیامد، پس آزموده نشد.",
)
_PLAYED = Text(
    "Every game from {setups} was played: {positions}, {final} of them final.",
    "همهٔ بازی‌های {setups} انجام شد: {positions}، که {final} تا پایانی است.",
)
_CLEAN = Text(
    "Proved: no finding in these {positions}, which are every game from {setups} ({final} are final).",
    "ثابت شد: در این {positions}، یعنی همهٔ بازی‌های {setups}، یافته‌ای نیست ({final} تا پایانی است).",
)


def proof_json(proof: Proof, lang: Lang) -> dict[str, Any]:
    return {
        "game": proof.edition.game.name,
        "edition": proof.edition.name,
        "setups": proof.setups,
        "complete": proof.complete,
        "stopped_by": proof.stopped_by,
        "states": proof.states,
        "terminal_states": proof.terminal_states,
        "outcomes": [list(scores) for scores in proof.outcomes],
        "seconds": round(proof.seconds, 3),
        "never_applied": list(proof.never_applied),
        "findings": findings_json(proof.edition, proof.causes, lang),
    }


def proof_in_words(proof: Proof) -> Text:
    """Says "no finding" of a complete search only."""
    is_clean = bool(proof.edition.predicates) and not proof.causes
    unproved = _LOOPING if proof.stopped_by == "laps" else _STOPPED
    told = (unproved if not proof.complete else _CLEAN if is_clean else _PLAYED).format(
        bound=Text("memory", "حافظه") if proof.stopped_by == "memory" else Text("positions", "شمار وضعیت‌ها"),
        positions=words.plural(proof.states, Text("{n} position", "{n} وضعیت"), "{n} positions"),
        final=proof.terminal_states,
        setups=words.plural(proof.setups, Text("{n} set-up", "{n} چیدمان"), "{n} set-ups"),
    )
    return SPACE.join([told, _ONE_DEAL]) if proof.is_a_sample else told


def show_proof(page: Page, proof: Proof, setting: Setting) -> None:
    page.say()
    page.say(words.edition_title(proof.edition), style="bold underline")
    if not proof.edition.predicates:
        page.say(words.NOTHING_YET, indent=2, style="bold")
    page.say(proof_in_words(proof), indent=2, style="bold")
    show_ids(page, _UNTRIED, proof.never_applied)
    if proof.outcomes:
        heading = Text("Final scores that play can reach: {n}.", "امتیازهای پایانیِ ممکن: {n} حالت.")
        heading = (
            heading
            if proof.complete
            else Text("Final scores reached so far: {n}.", "امتیازهای پایانی تا این‌جا: {n} حالت.")
        )
        page.say(heading.format(n=len(proof.outcomes)), indent=2)
        listed = [":".join(map(str, scores)) for scores in proof.outcomes[:_MOST_OUTCOMES_LISTED]]
        page.say("  ".join(listed) + ("  …" if len(listed) < len(proof.outcomes) else ""), indent=4)
    if proof.causes:
        page.say(words.count_of(proof.causes), indent=2)
        page.say()
        show_contents(page, setting, proof.causes)
        show_causes(page, setting, proof.causes)
    show_way_of_playing(page, proof.causes)
    show_assumptions(page, proof.edition)
