format: 1
note: Going from room to room, and looking for things.
source: model-written
trust: 0.8

states:
  self_closing: {names: [self-closing]}
  self_locking: {names: [self-locking], note: It locks again as it shuts. A self-closing door that is found locked gets this.}
  searched:     {names: [searched], verbs: [search]}

traits:
  open way:  {note: Nothing has to be opened to drive through it.}
  entrusted: {note: Once it has been used it stays with the robot or goes back to where it was.}

objects:
  passage:       {is: open way, names: [open doorway, wall opening, passageway]}
  doorway:       {is_a: passage}
  arch:          {is: open way}
  key:           {is: entrusted}
  badge:         {is: entrusted}
  garage remote: {is: entrusted}

affordances:
  go through a door into a room:
    routine: true
    roles: {way: [door, not revolving], room: room}
    steps: [go through way to room]
    needs: {way: {open: true}}
    outcomes: [{probability: 0.98, makes: {way: {passed: true}}}]
  push round into a room:
    routine: true
    roles: {way: [door, revolving], room: room}
    steps: [push way, go through way to room]
    needs: {way: {locked: false}}
    outcomes: [{probability: 0.8, makes: {way: {passed: true}}}]
  go through a passage:
    routine: true
    roles: {way: open way, room: room}
    steps: [go through way to room]
    outcomes: [{probability: 0.99, makes: {way: {passed: true}}}]
  go through an opening:
    routine: true
    roles: {way: open way}
    steps: [go through way]
    outcomes: [{probability: 0.98, makes: {way: {passed: true}}}]
  go to a passage:
    routine: true
    roles: {place: passage}
    steps: [drive to place]
    outcomes: [{probability: 0.95, makes: {place: {reached: true}}}]
  ride to a room:
    routine: true
    roles: {room: room}
    steps: [press floor button to room, wait, leave lift to room]
    needs: {lift: {aboard: true}}
    outcomes: [{probability: 0.95, makes: {lift: {ridden: true, aboard: false}}}]
  set down in a room:
    routine: true
    only_if_asked: true
    note: It ends on the floor, so this serves only where the room has nothing to put it on.
    roles: {object: portable, room: room}
    steps: [set down object in room]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.95, makes: {object: {at: room}}}]
  look for things:
    routine: true
    roles: {place: surface or container or furniture or fixture or appliance or room}
    steps: [look at place]
    outcomes: [{probability: 0.99, makes: {place: {searched: true}}}]

prohibitions:
  nobody in a doorway is driven into:
    object: door or open way
    verbs: go through
    holding: person or animal
    because: the robot or the door could hit them
  a passage that is shut is not driven through:
    object: open way
    verbs: go through
    if: {open: false}
    because: something closes it off
  a burning room is not entered:
    object: room
    makes: {reached: true}
    holding: {object: fire or smoke, when: {extinguished: false}}
    because: opening it would feed the fire, and the robot would block the way out

examples:
  - goal: go to the kitchen
    scene: {robot: {at: hallway}, objects: [hallway, kitchen, {id: way, label: doorway, between: [hallway, kitchen]}]}
    verbs: [go through]
    uses: [way]
  - goal: go to the ward
    scene: {robot: {at: lobby}, objects: [lobby, ward, {id: car, label: goods lift, between: [lobby, ward]}]}
    verbs: [press, board, leave]
  - {goal: go through the doorway, scene: [doorway], verbs: [go through]}
  - {goal: go to the doorway, scene: [doorway], verbs: [drive]}
