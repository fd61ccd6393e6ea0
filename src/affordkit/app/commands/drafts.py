"""`affordkit drafts`: read drafts and decide on them."""

import shlex
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from affordkit.app.options import AllOption, ByOption, ForceOption, IntoOption, JsonOption, PackOption, ReasonOption
from affordkit.app.output import print_json, say
from affordkit.schema.errors import InputError

if TYPE_CHECKING:
    from affordkit.schema.draft import Draft
    from affordkit.workflows.curation import Desk

Id = Annotated[int, typer.Argument(metavar="ID", help="As the list shows it.")]
Ids = Annotated[list[int], typer.Argument(metavar="IDS", help="As the list shows them.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Read, edit, accept, reject and retract drafts.", no_args_is_help=True)
    group.command("list")(list_drafts)
    for command in (show, edit, accept, reject, retract, reopen):
        group.command()(command)
    app.add_typer(group, name="drafts")


def _desk(packs: list[Path] | None = None, into: Path | None = None, by: str | None = None) -> "Desk":
    from affordkit.workflows.curation import Desk, Library

    return Desk(Library(packs or (), into=into), by=by)


def _decide(ids: list[int], decision: "Callable[[int], Draft]", *, as_json: bool) -> "list[Draft]":
    from affordkit.app.render_drafts import print_list

    drafts = []
    try:
        for number in dict.fromkeys(ids):
            drafts.append(decision(number))
            if not as_json:
                print_list(drafts[-1:])
    finally:
        if as_json and (drafts or not ids):  # Also those that were decided before an error.
            print_json(drafts)
    return drafts


def _print(draft: "Draft", *, as_json: bool, conversation: bool = False) -> None:
    from affordkit.app.render_drafts import print_draft

    if as_json:
        print_json(draft)
    else:
        print_draft(draft, conversation=conversation)


def list_drafts(everything: AllOption = False, as_json: JsonOption = False) -> None:
    """List the drafts that wait for a decision. --all adds those that were decided."""
    from affordkit.knowledge.drafts import DraftStore

    drafts = {draft.id: draft for draft in DraftStore().all() if everything or draft.status == "pending"}
    if not _decide(list(drafts), drafts.__getitem__, as_json=as_json) and not as_json:
        say("There are no drafts." if everything else "No draft is waiting.")


def show(
    number: Id,
    prompt: Annotated[bool, typer.Option("--prompt", help="Also print all that the model was told and said.")] = False,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a draft with its evidence, and what the engine finds when it tries it against your packs."""
    _print(_desk(pack).current(number), as_json=as_json, conversation=prompt)


def editor_command(editor: str, *, windows: bool) -> list[str]:
    """On Windows a backslash is no escape, and `code` is found only as `code.cmd`."""
    try:
        words = [editor] if shutil.which(editor) else shlex.split(editor, posix=not windows)
    except ValueError:
        words = []
    words = [word.strip('"') for word in words] if windows else words
    if not (words and (program := shutil.which(words[0]))):
        raise InputError(f"the editor '{editor}' is not found", mend="Put a path with spaces in double quotes")
    return [program, *words[1:]]


def edit(
    number: Id,
    file: Annotated[Path | None, typer.Option("--from", help="Take the new text from this file.")] = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Change a draft in $EDITOR, and try it again."""
    import os
    import subprocess
    import tempfile

    from affordkit.knowledge.documents import read_document
    from affordkit.workflows.curation.cards import card

    desk, scratch = _desk(pack), None
    if file is None:
        text = card(desk.store.get(number)).text
        if not (editor := os.environ.get("VISUAL") or os.environ.get("EDITOR")):
            raise InputError("no editor is named", mend="Set EDITOR, or give --from FILE")
        command = editor_command(editor, windows=os.name == "nt")
        # If the edit is refused, this file stays, and the error names it.
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="draft-", suffix=".yaml", delete=False) as out:
            out.write(text)
        file = scratch = Path(out.name)
        if subprocess.run([*command, out.name], check=False).returncode:
            raise InputError("the editor failed, so the draft is as it was", file=out.name)
    _print(desk.edit(number, str(read_document(file).text), name=str(file)), as_json=as_json)
    if scratch:
        scratch.unlink()


def accept(
    ids: Ids,
    into: IntoOption = None,
    force: ForceOption = False,
    by: ByOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write drafts to your pack, or to the shared store. Plans can then use them. --force overrules warnings."""
    desk = _desk(pack, into, by)
    where = _decide(ids, lambda number: desk.accept(number, force=force), as_json=as_json)[-1].destination
    if not as_json:
        say(f"Written to {where}, and in force from now on.")


def reject(ids: Ids, reason: ReasonOption = "", by: ByOption = None, as_json: JsonOption = False) -> None:
    """Turn drafts down. The same claim is not offered again."""
    desk = _desk(by=by)
    _decide(ids, lambda number: desk.reject(number, reason=reason), as_json=as_json)


def retract(
    ids: Ids,
    reason: ReasonOption = "",
    into: IntoOption = None,
    force: ForceOption = False,
    by: ByOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take accepted drafts out of force. Give --into if their pack has moved, --force if it is gone."""
    desk = _desk(pack, into, by)
    _decide(ids, lambda number: desk.retract(number, reason=reason, force=force), as_json=as_json)


def reopen(ids: Ids, as_json: JsonOption = False) -> None:
    """Make rejected or retracted drafts pending again."""
    _decide(ids, _desk().reopen, as_json=as_json)
