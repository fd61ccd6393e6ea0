format: 1
note: Valves and what works them.
source: model-written
trust: 0.8

states:
  tagged_out: {names: [tagged out, locked out], visible: true}
  cleared:    {names: [cleared for work]}

objects:
  valve:           {is_a: fixture, names: [shutoff valve], state: {tagged_out: false}, uses: [control flow, shut off a pipe]}
  gate valve:      {is_a: valve, parts: {handwheel: []}}
  globe valve:     {is_a: valve, parts: {handwheel: []}, uses: [throttle flow]}
  ball valve:      {is_a: valve, parts: {valve lever: []}}
  butterfly valve: {is_a: valve}
  gas valve:       {is_a: valve, names: [gas cock, gas tap, gas supply]}
  water valve:    {is_a: valve, names: [water supply], uses: [stop the water]}
  stopcock:       {is_a: water valve}
  valve operator:  {abstract: true, part_of: valve}
  valve handle:    {is_a: [valve operator, handle], share: 0.9}
  handwheel:       {is_a: valve handle, share: 0.55, names: [valve wheel, wheel]}
  valve lever:     {is_a: valve handle, share: 0.45, names: [lever, lever handle]}
  valve actuator:  {is_a: valve operator, share: 0.1, names: [actuator, actuator button]}
  wheel key:       {is_a: hand tool, names: [valve wrench, valve key, wheel wrench], uses: [turn a stiff valve], measures: {mass: 1.2}}

affordances:
  open by handwheel:
    steps: [grasp handwheel, twist handwheel]
    needs: &by_hand {valve: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: &flowing {valve: {open: true, on: true}}}]
  shut by handwheel:
    steps: [grasp handwheel, twist handwheel]
    needs: *by_hand
    outcomes: [{probability: 0.9, makes: &stopped {valve: {open: false, on: false}}}]
  open by valve lever:
    steps: [grasp valve lever, twist valve lever]
    needs: *by_hand
    outcomes: [{probability: 0.94, makes: *flowing}]
  shut by valve lever:
    steps: [grasp valve lever, twist valve lever]
    needs: *by_hand
    outcomes: [{probability: 0.94, makes: *stopped}]
  open with a wheel key:
    means: wheel key
    steps: [lever handwheel with wheel key]
    needs: {valve: {locked: false}, wheel key: {held: true}}
    outcomes: [{probability: 0.85, makes: *flowing}]
  shut with a wheel key:
    means: wheel key
    steps: [lever handwheel with wheel key]
    needs: {valve: {locked: false}, wheel key: {held: true}}
    outcomes: [{probability: 0.85, makes: *stopped}]
  open by actuator:
    steps: [press valve actuator, wait]
    needs: {valve: {locked: false}}
    outcomes: [{probability: 0.96, makes: *flowing}]
  shut by actuator:
    steps: [press valve actuator, wait]
    needs: {valve: {locked: false}}
    outcomes: [{probability: 0.96, makes: *stopped}]
  open by whatever handle it has:
    note: For a valve whose handle the scene does not list. It ranks below a handwheel that is only assumed.
    roles: &bare {valve: [valve, not has valve operator part]}
    steps: [grasp valve, twist valve]
    needs: *by_hand
    outcomes: [{probability: 0.4, makes: *flowing}]
  shut by whatever handle it has:
    roles: *bare
    steps: [grasp valve, twist valve]
    needs: *by_hand
    outcomes: [{probability: 0.4, makes: *stopped}]

prohibitions:
  tagged-out valves are left alone:
    object: valve
    when: {tagged_out: true}
    because: someone may be working on the line
  gas is opened only when cleared:
    object: gas valve
    makes: {open: true}
    when: {cleared: false}
    because: an open end downstream would leak gas

examples:
  - {goal: turn off the ball valve, scene: [ball valve], verbs: [grasp, twist], makes: {ball valve: {open: false}}}
  - {goal: open the gas valve, scene: [gas valve, valve lever], status: forbidden}
  - goal: shut the valve
    robot: {limits: {torque: 10}}
    scene: [{id: v, label: valve}, {id: w, label: handwheel, part_of: v, state: {torque: 60}}, {id: k, label: wheel key}]
    uses: [k]
  - {goal: shut the stopcock, scene: [stopcock], verbs: [grasp, twist]}
  - {goal: open the gas tap, scene: [gas tap], status: forbidden}
  - goal: shut the valve
    robot: {limits: {torque: 10}}
    scene: [{id: v, label: valve}, {id: w, label: handwheel, part_of: v, state: {torque: 60}}]
    status: infeasible
  - {goal: how do I shut the valve, first: handwheel, uses: [handwheel]}
  - {goal: how do I open the valve, first: handwheel}
