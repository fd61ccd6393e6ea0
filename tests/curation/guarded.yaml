format: 1
note: A rule and its example, to lie over small.yaml.
objects:
  acid flask: {is_a: tool}
prohibitions:
  acid stays put: {object: acid flask, verbs: pick up, because: it could spill}
examples:
  - {goal: pick up the acid flask, scene: [acid flask, bread], status: forbidden}
