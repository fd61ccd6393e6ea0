"""Lint's advice on needs that an affordance leaves out."""

import pytest

from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.knowledge.packs import builtin_packs, load_pack
from affordkit.workflows.chain_lint import doubtful_chains


@pytest.mark.parametrize(
    ("step", "need", "said"),
    [
        ("cut bread with knife", {"knife": {"held": True}}, "never takes in hand"),
        ("switch on blender", {"blender": {"plugged": True}}, "may be unplugged"),
    ],
)
def test_a_need_that_the_steps_imply_is_asked_for(step, need, said):
    chain = {"steps": [step], "outcomes": [{"probability": 0.9, "makes": {"bread": {"sliced": True}}}]}
    pack = load_pack({"format": 1, "affordances": {"careless": chain, "careful": chain | {"needs": need}}})
    (advice,) = map(str, doubtful_chains(Graph([*builtin_packs(), pack]), pack))
    assert "careless" in advice
    assert said in advice


def test_the_builtin_chains_leave_out_no_such_need():
    assert [str(advice) for pack in builtin_packs() for advice in doubtful_chains(builtin_graph(), pack)] == []
