"""A curator's decisions: edit, accept, reject, retract. Each is stored before it returns."""

import getpass
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from affordkit.ingest.drafting.entries import unused
from affordkit.knowledge.destinations import Destination, keys_of
from affordkit.knowledge.documents import Document, parse_document
from affordkit.knowledge.drafts import DraftStore, as_pack
from affordkit.knowledge.goal_log import GoalLog
from affordkit.knowledge.merge import merge_section
from affordkit.schema.base import MAX_NAME_LENGTH, tidy
from affordkit.schema.draft import RULES, SECTIONS, Draft, DraftStatus, Entries, Finding
from affordkit.schema.errors import AffordkitError, InputError
from affordkit.schema.pack import Pack
from affordkit.workflows.curation.drafting import now
from affordkit.workflows.curation.library import Edition, Library
from affordkit.workflows.curation.retracting import retractable
from affordkit.workflows.curation.trial import lint_entries, trial_digest, try_entries

TRUST = 0.8
MAX_EDIT_LENGTH = 50_000
_RECORDED = ("status", "source", "reviewed_by", "reviewed_on")


class Desk:
    """Carries out one curator's decisions on drafts."""

    def __init__(self, library: Library | None = None, *, store: DraftStore | None = None, by: str | None = None):
        """`by` is the curator's name. It defaults to the login name."""
        self.library, self.store, self._by = library or Library(), store or DraftStore(), by
        if by is not None and not (by.strip() and by.isprintable() and len(by) <= MAX_NAME_LENGTH):
            raise InputError(f"a curator's name is one line of at most {MAX_NAME_LENGTH} characters")

    @property
    def curator(self) -> str:
        try:
            return self._by or getpass.getuser()
        except (KeyError, OSError):
            raise InputError("this account has no name to record", mend="Give --by NAME") from None

    def current(self, number: int) -> Draft:
        """The draft, tried again if it is pending and the packs have changed since its trial."""
        draft = self.store.get(number)
        if draft.status != "pending" or (tried := self._tried(draft, self.library.edition())) == draft:
            return draft
        return self.store.change(number, lambda latest: tried if latest == draft else latest)

    def edit(self, number: int, text: str, *, name: str = "the edit") -> Draft:
        """Replace a pending draft's entries with these sections of a pack. A faulty text changes nothing."""
        if len(text) > MAX_EDIT_LENGTH:
            raise InputError(f"a draft has at most {MAX_EDIT_LENGTH:,} characters")
        entries = _entries(parse_document(text, name))

        def edited(draft: Draft) -> Draft:
            _require(draft, "edited", "pending")
            edition = self.library.edition()
            new = draft.model_copy(update={"entries": entries, "edited": True, "tried_against": ""})
            if faults := lint_entries(edition, _missing(new, edition)):
                raise InputError(faults[0], file=name)
            return self._tried(new, edition)

        return self.store.change(number, edited)

    def accept(self, number: int, *, force: bool = False) -> Draft:
        """Write its entries to the library's destination. Only `force` overrules the trial's warnings."""
        destination, curator = self.library.destination, self.curator

        def begun(draft: Draft) -> Draft:
            _require(draft, "accepted", "pending")
            return self._withdrawn(draft).model_copy(update={"destination": destination.name})

        def written(draft: Draft) -> Draft:
            _require(draft, "accepted", "pending")
            edition = self.library.edition()
            shown, draft = draft.findings, self._tried(draft, edition)
            _refuse_unseen_hazards(draft, shown)
            _refuse_findings(draft, force=force)
            review = {"reviewed_by": curator, "reviewed_on": now()}
            entries, record = _missing(draft, edition), {"source": _source(draft), **review}
            destination.add(
                {
                    s: {n: {**e, "trust": e.get("trust", TRUST), **record} for n, e in named.items()}
                    for s, named in entries.items()
                }
            )
            renamed = {section: entries[section] for section in RULES if section in entries}
            return draft.model_copy(update={"status": "accepted", "entries": draft.entries | renamed, **review})

        # The destination is noted first. After a kill, the next decision then finds what was written and takes it back.
        self.store.change(number, begun)
        try:
            return self.store.change(number, written)
        except (AffordkitError, OSError):
            with suppress(AffordkitError, OSError):
                self.store.change(number, lambda draft: self._withdrawn(draft) if draft.status == "pending" else draft)
            raise

    def reject(self, number: int, *, reason: str = "") -> Draft:
        """It is kept, so that the same claim is not offered again."""
        return self._close(number, "rejected", "pending", reason)

    def retract(self, number: int, *, reason: str = "", force: bool = False) -> Draft:
        """Its entries stay in the pack, marked as retracted. An object or state that others rest on stays in force.

        With `force`, a draft is retracted also where its pack's file has been deleted.
        """
        return self._close(number, "retracted", "accepted", reason, force=force)

    def reopen(self, number: int) -> Draft:
        """Undo a rejection or a retraction: the draft is pending again."""

        def reopened(draft: Draft) -> Draft:
            _require(draft, "reopened", "rejected", "retracted")
            return draft.model_copy(
                update={"status": "pending", "reviewed_by": None, "reviewed_on": None, "reason": ""}
            )

        return self.store.change(number, reopened)

    def _close(
        self, number: int, status: DraftStatus, before: DraftStatus, reason: str, *, force: bool = False
    ) -> Draft:
        record = {"status": status, "reviewed_by": self.curator, "reviewed_on": now(), "reason": reason}

        def closed(draft: Draft) -> Draft:
            _require(draft, status, before)
            if force and (file := Path(str(draft.destination))).is_absolute() and not file.exists():
                draft = draft.model_copy(update={"destination": None})
            return self._withdrawn(draft).model_copy(update=record)

        return self.store.change(number, closed)

    def _tried(self, draft: Draft, edition: Edition) -> Draft:
        entries, logged = _missing(draft, edition), GoalLog().all()
        if draft.tried_against == (digest := trial_digest(edition, logged)):
            findings = tuple(finding for finding in draft.findings if finding.kind != "rejected")
        elif entries:
            findings = try_entries(edition, entries, draft.goal, logged)
        else:
            findings = (Finding(level="error", kind="duplicate", text=f"'{draft.title}' has been accepted meanwhile"),)
        findings = (*self.store.rejections(entries), *findings)
        return draft.model_copy(update={"findings": findings, "tried_against": digest})

    def _withdrawn(self, draft: Draft) -> Draft:
        """Retract whatever the draft has written."""
        if draft.destination is None:
            return draft
        library, destination = self._holder(draft)
        if pack := destination.pack():
            # What an earlier retraction had to leave behind for this draft goes with it.
            drafts, named = self.store.all(), keys_of(draft.entries)
            sources = {_source(d) for d in drafts if d.status == "retracted"}
            live = [
                (section, name)
                for section in reversed(SECTIONS)
                for name, entry in getattr(pack, section).items()
                if entry.status == "accepted"
                and (
                    entry.source == _source(draft)
                    or (entry.source in sources and (section, name) in named)
                    or (draft.status == "accepted" and section in RULES and (section, name) in named)
                )
            ]
            main = next((key for key in reversed(named) if key in live and draft.status == "accepted"), None)
            elsewhere = dict.fromkeys(d.destination for d in drafts if d.destination not in (None, draft.destination))
            if keys := retractable(library.edition(), pack, live, main, others=map(str, elsewhere)):
                destination.retract(keys)
        return draft.model_copy(update={"destination": None})

    def _holder(self, draft: Draft) -> tuple[Library, Destination]:
        shared, named, file = self.library.shared, self.library.destination, Path(str(draft.destination))
        if shared and shared.name == draft.destination:
            return self.library, shared
        if not file.is_absolute():
            raise InputError(f"draft {draft.id} was written to {draft.destination}", mend="Name it in AFFORDKIT_STORE")
        if file.exists() or draft.status == "pending":
            library = self.library.with_pack(file)
            return library, library.destination
        section, name = keys_of(draft.entries)[-1]
        if (pack := named.pack()) and name in getattr(pack, section):
            return self.library, named
        mend = "Say where it is with --into, or give --force if it was deleted"
        raise InputError(f"draft {draft.id} was written to {file}, which is gone", mend=mend)


def _source(draft: Draft) -> str:
    """It also marks the draft's entries. Curators who share a pack have the same numbers, so it has the time too."""
    return f"drafted by {draft.model} (draft {draft.id}, {draft.drafted_on})"


def _require(draft: Draft, verb: str, *statuses: DraftStatus) -> None:
    if draft.status not in statuses:
        mend = {"accepted": "Retract it first", "pending": ""}.get(draft.status, "Reopen it first")
        problem = f"draft {draft.id} is {draft.status}" + (
            " already" if draft.status == verb else f", and cannot be {verb}"
        )
        raise InputError(problem, mend=mend if draft.status != verb and verb != "retracted" else "")


def _refuse_unseen_hazards(draft: Draft, shown: Collection[Finding]) -> None:
    """`force` overrules what a curator was shown, and no loosened rule that has come to light since."""
    if new := [f.text for f in draft.findings if (f.kind, f.level) == ("hazards", "warning") and f not in shown]:
        problem = f"draft {draft.id} was not accepted, as it now loosens a rule: {'; '.join(new)}"
        raise InputError(problem, mend=f"Look at it again: affordkit drafts show {draft.id}")


def _refuse_findings(draft: Draft, *, force: bool) -> None:
    for level, mend in (("error", "Edit it, or reject it"), ("warning", "Edit it, or accept it with --force")):
        if (found := [f.text for f in draft.findings if f.level == level]) and not (force and level == "warning"):
            raise InputError(f"draft {draft.id} was not accepted: {'; '.join(found)}", mend=mend)


def _missing(draft: Draft, edition: Edition) -> Entries:
    """What the draft would add today. Unless a person wrote it so, it overrides nothing that was accepted meanwhile."""
    entries: Entries = {}
    accepted = {section: merge_section(edition.packs, section) for section in draft.entries}
    pack = Pack.model_validate(as_pack(draft.entries))
    for section, name in keys_of(draft.entries):
        earlier, own = accepted[section].get(name), getattr(pack, section)[name]
        same = earlier and all(getattr(earlier.entry, f) == getattr(own, f) for f in own.model_fields_set)
        if not earlier or (draft.edited and not same):
            entries.setdefault(section, {})[name] = draft.entries[section][name]
        elif section in RULES:
            entries.setdefault(section, {})[unused(name, accepted[section])] = draft.entries[section][name]
    return entries


def _entries(document: Document) -> Entries:
    data: Any = document.data
    if not isinstance(data, dict) or not data.keys() <= set(SECTIONS):
        raise InputError(f"a draft has only the sections {', '.join(SECTIONS)}", file=document.name)
    Document(as_pack(data), document.name, document.text).validated(Pack)
    entries = {
        section: {tidy(name): entry for name, entry in named.items()} for section, named in data.items() if named
    }
    if not entries:
        raise InputError("it has no entry", file=document.name, mend="Reject the draft instead")
    for section, name in keys_of(entries):
        for field in (field for field in _RECORDED if field in entries[section][name]):
            raise document.error([section, name, field], "accepting sets this", "Remove it")
    return entries
