"""Finds out whether the pack that a draft goes into would still load without the curator's other packs."""

from collections.abc import Iterator
from contextlib import suppress

from affordkit.knowledge.drafts import as_pack
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.packs import load_pack
from affordkit.schema.draft import Entries, Finding
from affordkit.schema.errors import InputError
from affordkit.schema.pack import Pack
from affordkit.workflows.curation.library import Edition


def other_packs_needed(edition: Edition, entries: Entries) -> Iterator[Finding]:
    """A finding for each pack that the destination would need with these entries, and does not need now."""
    needed = _needed(edition, load_pack(as_pack(entries)))
    already = _needed(edition) if needed else []
    for pack in (pack for pack in needed if pack not in already):
        text = f"it rests on the pack '{pack.name}'"
        if edition.shared:
            yield Finding(level="error", kind="alone", text=f"{text}, which the store lacks. Push that pack first")
        else:
            text += ", without which the pack that it goes into would no longer load. It could go into that one instead"
            yield Finding(level="warning", kind="alone", text=text)


def _needed(edition: Edition, *added: Pack) -> list[Pack]:
    """Later packs are left out first, since they may rest on earlier ones."""
    kept, needed = [*edition.packs, *added], list(edition.beside)
    for pack in reversed(edition.beside):
        with suppress(InputError):
            kept = list(Graph([each for each in kept if each is not pack]).packs)
            needed.remove(pack)
    return needed
