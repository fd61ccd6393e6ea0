"""The PDDL of seeded random packs holds the search's own plan, at the search's own cost."""

import pytest
from core.workshops import typed, workshop


def exported(seed):
    """None where there is no plan to export."""
    shop = workshop(seed)
    answer = shop.engine.ask(typed(shop.goal), scene=shop.scene)
    if not (answer.plans and answer.plans[0].steps):
        return None
    export = shop.engine.to_pddl(typed(shop.goal), scene=shop.scene)
    assert export.plan, f"no plan is exported: seed {seed}"
    assert export.answer.plans[0].cost == answer.plans[0].cost, f"another cost is exported: seed {seed}"
    steps = export.steps("\n".join(export.plan))
    assert [*map(str, steps)] == [*map(str, export.answer.plans[0].steps)], f"other steps come back: seed {seed}"
    return export


def shows_a_condition(export):
    return any("show_condition" in line for line in export.plan)


def assert_valid(export):
    pytest.importorskip("unified_planning")
    from planners.test_oracles import validated

    assert validated(export.to_unified_planning(), export.plan) == export.answer.plans[0].cost, export.plan


def test_every_solved_problem_has_its_plan_in_the_export():
    exports = [export for export in map(exported, range(50)) if export]
    assert len(exports) >= 15
    assert sum(map(shows_a_condition, exports)) >= 5


@pytest.mark.parametrize(("seed", "has_flags"), [(74, False), (81, True)])
def test_the_plan_is_valid_in_the_export_at_our_cost(seed, has_flags):
    """These seeds give small domains, which are quick to parse."""
    export = exported(seed)
    assert shows_a_condition(export) == has_flags
    assert_valid(export)
