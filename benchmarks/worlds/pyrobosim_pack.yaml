format: 1
source: model-written from pyrobosim's rules
note: pyrobosim's robot has one hand and opens things in one action, but never while it holds an object. Nothing unlocks.

verbs:
  open: {}
  close: {}

traits:
  simulated door: {note: pyrobosim opens and closes it in one action.}

objects:
  pyrobosim hallway: {is_a: door, is: simulated door}
  storage: {is_a: cabinet, is: simulated door}
  item: {leave: {held: false}, note: A robot that is left holding something can open no door.}

affordances:
  open in pyrobosim:
    routine: true
    roles: {object: simulated door}
    steps: [open object]
    needs: {object: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.98, makes: {object: {open: true, accessible: true}}}]
  close in pyrobosim:
    routine: true
    roles: {object: simulated door}
    steps: [close object]
    needs: {object: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.98, makes: {object: {open: false, accessible: false}}}]

robots:
  pyrobosim:
    hands: 1
    skills: [drive, go through, look at, grasp, pick up, put, put back, open, close]
