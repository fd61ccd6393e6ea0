import pytest

from affordkit.knowledge.documents import parse_document
from affordkit.workflows.curation import Library
from affordkit.workflows.curation.trial import try_entries

SITE = """
format: 1
objects:
  vault door: {is_a: door}
  pet door: {is_a: door}
  blorp: {is_a: tool}
affordances:
  wedge it: {steps: [push pet door with blorp], needs: {blorp: {held: true}, pet door: {locked: false}},
             outcomes: [{probability: 0.8, makes: {pet door: {open: true}}}]}
prohibitions:
  stays shut: {object: vault door, makes: {open: true}, because: staff only}
examples:
  - {goal: open the door, scene: [door, door knob], verbs: [twist]}
"""


@pytest.fixture(scope="module")
def edition(tmp_path_factory, small_store):
    (file := tmp_path_factory.mktemp("trial") / "site.yaml").write_text(SITE)
    return Library([file], store=small_store).edition()


def chain(steps, makes, needs="{}"):
    return (
        f"affordances: {{new: {{steps: [{steps}], needs: {needs}, outcomes: [{{probability: 0.95, makes: {makes}}}]}}}}"
    )


HELD = "{blorp: {held: true}}"


@pytest.mark.parametrize(
    ("text", "level", "kind", "said"),
    [
        (chain("wipe door with blorp", "{door: {clean: true}}", HELD), "ok", "runs", "pick up blorp"),
        (chain("wipe door with blorp", "{door: {clean: true}}", HELD), "ok", "duplicate", "neither"),
        (chain("wipe door with blorp", "{door: {clean: true}}", HELD), "ok", "examples", "keep their answers"),
        (chain("wipe door with blorp", "{door: {clean: true}}"), "warning", "runs", "without holding it"),
        (
            chain("wipe blorp with door", "{blorp: {clean: true}}", "{door: {held: true}}"),
            "warning",
            "runs",
            "cannot run",
        ),
        (chain("wave vault door", "{vault door: {open: true}}"), "warning", "contradiction", "staff only"),
        (
            chain("push pet door with blorp", "{pet door: {open: true}}", HELD),
            "warning",
            "duplicate",
            "only if pet door is not locked",
        ),
        (
            chain("push pet door with blorp", "{pet door: {open: false}}", HELD),
            "warning",
            "contradiction",
            "'wedge it'",
        ),
        (chain("wave blorp", "{blorp: {hot: true, cold: true}}"), "warning", "contradiction", "both"),
        (chain("wave door", "{door: {open: true}}"), "warning", "examples", "would fail"),
        (chain("zap door", "{door: {open: true}}"), "error", "lint", "no known verb"),
        ("objects: {doorknob: {is_a: tool}}", "warning", "duplicate", "already a name of door knob"),
        ("objects: {big vault door: {is_a: fixture}}", "warning", "hazards", "escapes the prohibition"),
        ("objects: {blorp: {is: sharp}}", "warning", "override", "pack site"),
        ("prohibitions: {p: {object: vault door, makes: {open: true}}}", "warning", "duplicate", "stays shut"),
        ("prohibitions: {p: {object: pet door, verbs: push}}", "warning", "contradiction", "'wedge it'"),
        ("prohibitions: {p: {object: vault door, verbs: push}}", "note", "reach", "an exception to"),
        ("prohibitions: {p: {object: blorp, verbs: pick up, with: tool}}", "note", "reach", "no accepted chain"),
        ("objects: {zorb: {is_a: tool, is: sharp, parts: {blade: [sharp]}}}", "note", "reach", "would be used in 'cut"),
        (chain("twist blorp, push door", "{door: {open: true}}"), "warning", "contradiction", "'door is not locked'"),
        (chain("pick up blorp, wipe door", "{door: {clean: true}}"), "warning", "runs", "where that ends up"),
        (chain("wave blorp", "{door: {clean: true}}"), "warning", "runs", "which no step touches"),
    ],
)
def test_findings(edition, text, level, kind, said):
    findings = try_entries(edition, parse_document(text, "draft").data, None)
    assert any((f.level, f.kind) == (level, kind) and said in f.text for f in findings), findings


def test_a_toggle_is_no_contradiction(edition):
    text = chain("push pet door with blorp", "{pet door: {open: false}}", "{pet door: {locked: true}}")
    assert not [f for f in try_entries(edition, parse_document(text, "draft").data, None) if f.kind == "contradiction"]
