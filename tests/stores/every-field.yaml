format: 1
name: every field
note: It gives every field of every kind of entry. Add a new one here, and the tests show where else it must go.
words: {units: loaf, regions: edge, fronts: flap, fakes: toy, collectives: cutlery}
qualities: {colour: [[grey, gray], red]}
measures:
  mass: {unit: kg, assume: 0.9, most: heaviest, least: lightest}
  payload: {}
verbs:
  grasp: {names: grip, contact: graspable, limits: object.mass <= robot.payload}
  switch on: {needs: grasp, sets: {lit: true}}
  switch off: {ends: switch on}
  wipe: {}
states:
  lit: {names: burning, opposites: out, verbs: light, undo: put out, visible: true, safe: false, assume: {false: 0.9}}
  hot: {excludes: wet, prepared: true, defaults_to: lit}
  wet: {}
  shut: {fleeting: true}
  sliced: {portions: slice, portion_of: bread}
  broken: {disables: true}
  poured_into: {relation: true, contains: true}
traits:
  graspable: {names: handy, uses: hold on}
  vessel: {access: {shut: false}, assume_at: 0.5}
  liquid: {loose_in: vessel, fills: {wet: true}}
  heater: {gives: {hot: true}, gives_if: {lit: true}}
objects:
  fixture: {abstract: true}
  stove: {is_a: fixture, names: hob, is: heater, uses: cook, state: {lit: false}, leave: {lit: false}}
  dial: {part_of: stove, sits: {across: side}, seen_as: round knob, looks_like: button}
  pan: {is: vessel, parts: {handle: graspable}, measures: {mass: 1.0}, hands: 2, kept_in: [shelf, stove]}
  wok: {is_a: pan, share: 0.2, assume: {wet: {false: 0.8}}}
  shelf: {}
  bread: {}
  toast: {made_from: bread}
  cloth: {}
categories:
  snack:
    {names: nibble, adjectives: snacky, members: [bread, not toast], labelled: mini, not_labelled: stale,
     needs: peckish, kept_in: shelf, sorted_into: pan}
phrases:
  sear: {names: scorch, makes: {hot: true}, using: stove}
tasks:
  start cooking: {names: get cooking, goals: [light the stove]}
synonyms:
  skillet: {object: pan}
  kindle: {command: light}
  alight: {adjective: burning}
affordances:
  light:
    roles: {it: heater}
    steps: [grasp dial, switch on it]
    needs: {it: {broken: false}}
    outcomes: [{probability: 0.9, makes: {it: {lit: true}}}]
    means: it
  light again: {variant_of: light, steps: [switch on stove], outcomes: [{probability: 0.5, makes: {stove: {lit: true}}}]}
  dry: {routine: true, only_if_asked: true, steps: [wipe pan with cloth], outcomes: [{probability: 0.9, makes: {pan: {wet: false}}}]}
prohibitions:
  no wiping:
    {object: pan, verbs: wipe, makes: {wet: false}, with: cloth, when: {hot: true}, if: {broken: true}, contents: true,
     unless_asked: true, because: it burns}
  no cloth on a flame: {object: cloth, invariant: true, within: {object: stove, when: {lit: true}, if: {hot: true}}}
  no full pans: {object: pan, verbs: wipe, holding: bread}
  no toast by cloth: {object: toast, invariant: true, beside: {object: cloth, sharing: shelf}}
  no flame near cloth: {object: stove, makes: {lit: true}, nearby: [cloth]}
side_effects:
  wet passes: {object: pan, verbs: wipe, makes: {wet: false}, with: cloth, when: {wet: true}, if: {hot: false}, gives: {wet: true}}
robots:
  small: {name: R1, hands: 1, unattended: true, skills: [grasp], lacks: [wipe], limits: {payload: 2.0}}
