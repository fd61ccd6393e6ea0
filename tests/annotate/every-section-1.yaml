# A pack with every kind of entry of release 0.1.0. A test holds the digest that this release gave it, so do not edit it.
format: 1
verbs: {nudge: {}}
states: {ajar: {}}
measures: {girth: {unit: cm}}
traits: {springy: {}}
qualities: {finish: [matt, glossy]}
phrases: {leave ajar: {makes: {ajar: true}}}
objects: {hatch: {is_a: door}, elbow bar: {is_a: door opener, sits: {up: middle}}}
affordances:
  nudge a hatch: {steps: [nudge hatch], outcomes: [{probability: 0.9, makes: {hatch: {ajar: true}}}]}
prohibitions:
  hatches stay shut: {object: hatch, makes: {open: true}, because: there is a drop}
robots: {porter: {hands: 1}}
examples:
  - {goal: leave ajar the hatch, scene: [hatch], robot: {hands: 1}}
