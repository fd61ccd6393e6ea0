"""Drafts of invariants, side effects and the other entries that are no chains."""

import json

import pytest
from curation.support import Scripted, drafted, thing
from stores.test_every_field import DATA, MODELS, paths, unnoticed

from affordkit.knowledge.packs import load_pack
from affordkit.schema.draft import SECTIONS, Draft, Topic
from affordkit.workflows.curation import draft_topics
from affordkit.workflows.curation.cards import card

HOT, DIRTY = {"state": "hot", "value": True}, {"state": "clean", "value": False}
THINGS = {"objects": [thing("probe", "tool", kept_in="rack"), thing("rack", "fixture", kept_in=None)], "states": []}
HAZARD = {
    "name": "no hot probe on the rack",
    "object": "probe",
    "object_states": [HOT],
    "relation": "within",
    "other": "rack",
    "other_states": [],
    "because": "it would scorch",
}
EFFECT = {
    "name": "racks soil probes",
    "verb": "wipe",
    "object": "rack",
    "object_states": [DIRTY],
    "involving": "probe",
    "gives": [DIRTY],
}


def test_a_draft_may_have_every_section_of_entries():
    assert set(SECTIONS) == set(MODELS) - {"robots"}


def test_every_field_shows_in_words_on_a_drafts_card():
    def shown(data):
        entries = {section: data[section] for section in SECTIONS if getattr(load_pack(data), section)}
        draft = Draft(topic=Topic(kind="goal", text="x"), entries=entries, model="m", conversation=(), drafted_on="")
        return card(draft).model_dump(exclude={"text"})

    assert unnoticed(shown, [path for path in paths() if path[0] in SECTIONS]) == []
    assert "Never let there be cloth in or on stove while that is lit (or may be) if that is hot" in str(shown(DATA))


def test_a_manual_gives_invariants_side_effects_and_homes(library, desk, site):
    model = Scripted(THINGS, {"chains": [], "prohibitions": [], "hazards": [HAZARD], "side_effects": [EFFECT]})
    text = "Keep the probe on the rack, but never while it is hot."
    hazard, effect = next(draft_topics([Topic(kind="manual", text=text)], model, library=library)).drafts
    assert {"hazards", "side_effects"} <= set(model.asked[1][1]["required"]) and "default" not in json.dumps(
        model.asked[0][1]
    )
    assert card(effect).side_effects == ("After a step to wipe rack with probe if it is not clean: probe is not clean",)
    for draft in (hazard, effect):
        desk.accept(draft.id)
    pack, graph = load_pack(site), library.edition().graph
    rule = pack.prohibitions[HAZARD["name"]]
    assert (rule.invariant, rule.when, rule.within.object) == (True, {"hot": True}, ("rack",))
    assert (graph.classes["probe"].kept_in, graph.side_effects[0].gives) == (("rack",), {"clean": False})
    desk.retract(effect.id)
    assert not library.edition().graph.side_effects


@pytest.mark.parametrize(
    "text",
    [
        "categories: {snack: {members: [bread]}}",
        "phrases: {air: {makes: {open: true}}}",
        "measures: {girth: {unit: m}}",
    ],
)
def test_an_edit_may_bring_any_section(library, desk, text):
    draft = desk.accept(desk.edit(drafted(library).drafts[0].id, text).id, force=True)
    assert draft.title in getattr(library.edition().packs[-1], text.partition(":")[0])
