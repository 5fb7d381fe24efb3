"""`ruleslawyer replay`."""

import json
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from ruleslawyer.cli import options as o
from ruleslawyer.errors import Refusal
from ruleslawyer.model.arbiter import Arbiter
from ruleslawyer.model.baseline import read_baseline
from ruleslawyer.model.edition import edition_of
from ruleslawyer.model.game import Game
from ruleslawyer.model.record_files import Filed, read_records
from ruleslawyer.model.records import record_from_json
from ruleslawyer.model.source import book_of
from ruleslawyer.model.workspace import Workspace, find_workspace
from ruleslawyer.report.page import Page
from ruleslawyer.report.quotes import Quote, quotes_of
from ruleslawyer.report.replay import invalid_json, replay_json, show_replay
from ruleslawyer.search import replay as playing
from ruleslawyer.text import Lang, printable


def replay(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A .json or .jsonl file, - for standard input, or a known finding's ID."),
    ],
    workspace: o.WorkspaceOption = None,
    source: o.SourceOption = None,
    lang: o.LangOption = Lang.EN,
    output: o.FormatOption = o.Format.TEXT,
    debug: o.DebugOption = False,
) -> None:
    """Plays records move by move, and says whether each is legal."""
    found, page, status = find_workspace(workspace), Page(lang), 0

    @cache
    def arbiter_of(game: Game, edition: str) -> Arbiter:
        return Arbiter(edition_of(game, edition))

    @cache
    def quotes(arbiter: Arbiter) -> dict[str, Quote]:
        game = arbiter.edition.game
        return quotes_of(arbiter.edition, found.sentences[game.name], book_of(found, game, source))

    for filed in _records(file, found):
        if filed.record is None:
            status = 2
            print(printable(f"ruleslawyer: {filed.place}: {filed.error}."), file=sys.stderr)
            if output is o.Format.JSON:
                print(json.dumps(invalid_json(filed), ensure_ascii=False))
        else:
            arbiter = arbiter_of(filed.record.game, filed.record.edition)
            played = playing.replay(arbiter, filed.record)
            status = max(status, int(played.outcome is not playing.Outcome.LEGAL))
            if output is o.Format.JSON:
                print(json.dumps(replay_json(played), ensure_ascii=False))
            else:
                show_replay(page, filed.place, arbiter.edition, quotes(arbiter), played)
        sys.stdout.flush()
    raise typer.Exit(status)


def _records(file: Path, workspace: Workspace) -> Iterator[Filed]:
    game = workspace.games.get(file.parts[0]) if len(file.parts) > 2 and not file.exists() else None
    if game is None:
        return read_records(file, workspace.games)
    baseline = workspace.spec_folder(game) / "known.toml"
    for known in (known for findings in read_baseline(baseline).values() for known in findings):
        if known.id == file.as_posix() and known.witness:
            try:
                return iter([Filed(known.id, known.witness, record_from_json(known.witness, workspace.games))])
            except Refusal as error:
                return iter([Filed(f"{baseline}: {known.id}", error=str(error))])
    raise Refusal(
        f"{file}: is no file, and no finding with a witness in {baseline}. Copy the ID from `ruleslawyer check`."
    )
