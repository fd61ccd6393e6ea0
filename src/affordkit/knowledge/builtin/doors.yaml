format: 1
note: Doors, their openers and locks, lifts and windows.
source: model-written
trust: 0.8

verbs:
  board: {needs: drive}
  leave: {needs: drive}

states:
  accessible:
    names: [accessible, passable]
    opposites: [inaccessible, impassable]
    verbs: [access, get access to, gain access to]
    defaults_to: open
  passed:
    fleeting: true
    names: [passed through]
    verbs: [get through, go through, pass through, walk through, drive through, come through, move through, get past,
            enter, enter through, exit, exit through, leave through, go in, go out, get in, get out of]
  opens_away:
    names: [opening away]
    opposites: [opening towards the robot]
    assume: {true: 0.5, false: 0.5}
  pushable:   {names: [one that gives to a push], defaults_to: opens_away, assume: {true: 0.98}}
  fits:       {relation: true, names: [a match for], assume: {true: 0.7}}
  alarmed:    {opposites: [disarmed]}
  code_known: {names: [one whose code the robot has]}
  propped:    {names: [propped open, wedged open], verbs: [prop, prop open, wedge open], undo: [unprop]}
  called:     {verbs: [call, summon]}
  aboard:     {names: [one that the robot is in], safe: false}
  ridden:     {fleeting: true, verbs: [ride, take]}
  rung:       {fleeting: true, verbs: [ring]}

traits:
  hinged:   {note: It swings.}
  sliding:  {note: It runs on a track.}
  overhead: {note: It opens upwards.}
  revolving: {note: It is never open and turns as one walks through.}
  lockable: {note: It often has a lock.}
  pulls open: {note: "A small door, flap or drawer with no latch."}
  interlocked: {note: It is opened only once it has stopped.}

objects:
  door:
    names: [doorway, entrance, exit, entry]
    is: [hinged, lockable]
    assume: {open: {false: 0.8}}
    uses: [enter a room, leave a room, keep people out]
    state: {propped: false}
  sliding door:   {is_a: door, is: [sliding, not hinged]}
  patio door:     {is_a: sliding door}
  pocket door:    {is_a: sliding door}
  automatic door: {is_a: door, parts: {motion sensor: []}}
  fire door:      {is_a: door, leave: {open: false}}
  emergency exit: {is_a: door, names: [fire exit, emergency door], uses: [escape a fire, not enter a room]}
  gate:           {is_a: door, uses: [enter a garden, not enter a room, not leave a room]}
  revolving door: {is_a: door, is: [revolving, not hinged]}
  turnstile:      {is_a: door, is: [revolving, not hinged], uses: [let people through one at a time, not enter a room, not leave a room], assume: {locked: {false: 0.2}}}
  garage door:    {is_a: door, is: [overhead, not hinged], names: [up and over door, overhead door]}
  cabinet door:   {is: pulls open, names: [cupboard door, cabinet], parts: {handle: [graspable]}, part_of: cabinet}
  refrigerator door: {is: pulls open, names: [fridge door, fridge], parts: {handle: [graspable]}, part_of: fridge}

  door opener:  {abstract: true, part_of: door, names: [opener], uses: [open a door]}
  door handle:  {is_a: [door opener, handle], share: 0.52}
  lever handle: {is_a: door handle, share: 0.75, names: [door lever, lever, door lever handle, lever door handle]}
  pull handle:  {is_a: door handle, share: 0.25, names: [door pull, pull bar, d handle, bar handle, pull]}
  door knob:    {is_a: door opener, is: graspable, share: 0.24, names: [knob, knob handle, round handle]}
  push bar:     {is_a: door opener, share: 0.1, names: [crash bar, panic bar, exit bar, exit device, touch bar, handlebar]}
  door button:
    is_a: door opener
    share: 0.08
    names: [button, push button, automatic door button, accessibility button, wheelchair button, door switch, push pad]
  push plate:   {is_a: door opener, share: 0.03, names: [finger plate]}
  thumb latch:  {is_a: door opener, is: graspable, share: 0.02, names: [handleset, suffolk latch, latch]}
  gate latch:   {is_a: thumb latch}
  wave sensor:  {is_a: door opener, share: 0.01, names: [touchless sensor, touchless switch, wave switch]}
  motion sensor: {is_a: door opener, names: [door sensor, presence sensor]}
  foot pull:    {is_a: door opener, names: [foot handle]}

  lock control: {abstract: true, part_of: door}
  keyhole:      {is_a: lock control, share: 0.5, names: [lock, door lock, lock cylinder, key lock], uses: [lock a door]}
  deadbolt:     {is_a: lock control, names: [deadlock], uses: [lock a door]}
  thumb turn:   {is_a: lock control, share: 0.2, is: graspable, names: [turn button, snib]}
  door bolt:    {is_a: lock control, share: 0.08, is: graspable, names: [slide bolt, barrel bolt]}
  badge reader: {is_a: lock control, share: 0.15, names: [card reader, rfid reader, reader, key card reader, badge scanner, access reader]}
  exit button:  {is_a: lock control, share: 0.05, names: [door release, release button, request to exit button]}
  keypad:       {is_a: lock control, share: 0.02, names: [code lock, pin pad], uses: [enter a code]}
  doorbell:     {is_a: fixture, names: [bell, buzzer], uses: [announce a visitor]}
  key:          {is_a: item, is: metal, uses: [unlock a door, lock a door, open a lock, unlock, lock], measures: {mass: 0.02, width: 2}}
  door key:       {is_a: key, names: [house key], uses: [secure a house]}
  key chain:    {is_a: key, names: [key ring, bunch of keys], uses: [keep keys together], measures: {mass: 0.08, width: 5}}
  car key:        {is_a: key, uses: [unlock a car, start a car, not unlock a door, not lock a door], measures: {mass: 0.04, width: 4}}
  badge:        {is_a: item, is: plastic, names: [id badge, pass], measures: {width: 5, mass: 0.01}, uses: [unlock a door]}
  key card:       {is_a: badge, names: [access card, swipe card]}
  key fob:        {is_a: badge, names: [fob]}
  id card:        {is_a: badge, uses: [prove who one is]}
  garage remote:  {is_a: item, is: [electric, takes batteries], names: [garage door remote, garage door opener], uses: [open a garage door], measures: {mass: 0.04, width: 4}}
  handrail:     {is_a: fixture, names: [railing], uses: [hold on to, steady oneself]}
  grab bar:     {is_a: handrail, names: [handicap bar]}
  banister:     {is_a: handrail, names: [stair rail]}

  lift:        {is_a: fixture, names: [elevator, lift door, elevator door], parts: {call button: [], floor button: []}, uses: [go upstairs]}
  goods lift:  {is_a: lift, names: [freight elevator, freight lift, goods elevator, cargo lift, cargo elevator], uses: [carry goods between floors]}
  service lift: {is_a: lift, names: [service elevator]}
  passenger lift: {is_a: lift, names: [passenger elevator]}
  call button: {part_of: lift, names: [lift button, elevator button, button]}
  floor button: {part_of: lift, names: [floor panel, lift panel, elevator panel]}
  storey:      {names: [floor, level, story]}

  window:        {is: [hinged, lockable], parts: {window handle: []}, uses: [let air in, let light in, look outside, see through, ventilate a room]}
  casement window: {is_a: window}
  sash window:   {is_a: window, is: [sliding, not hinged]}
  sliding window: {is_a: window, is: [sliding, not hinged]}
  window handle: {is_a: handle, part_of: window, names: [window latch]}
  window lock:    {part_of: window, names: [sash lock, window catch], uses: [lock a window]}

affordances:
  open by lever:
    roles: {door: [door, hinged]}
    steps: [grasp lever handle, push down lever handle, push door]
    needs: {door: {locked: false, opens_away: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.95, makes: &opened {door: {open: true, accessible: true}}}]
  pull open by lever:
    variant_of: open by lever
    roles: {door: [door, hinged]}
    steps: [grasp lever handle, push down lever handle, pull door]
    needs: {door: {locked: false, opens_away: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: *opened}]
  open by knob:
    roles: {door: [door, hinged]}
    steps: [grasp door knob, twist door knob, push door]
    needs: {door: {locked: false, opens_away: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: *opened}]
  pull open by knob:
    variant_of: open by knob
    roles: {door: [door, hinged]}
    steps: [grasp door knob, twist door knob, pull door]
    needs: {door: {locked: false, opens_away: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.84, makes: *opened}]
  open by thumb latch:
    roles: {door: [door, hinged]}
    steps: [grasp thumb latch, press thumb latch, push door]
    needs: {door: {locked: false, opens_away: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: *opened}]
  pull open by thumb latch:
    variant_of: open by thumb latch
    roles: {door: [door, hinged]}
    steps: [grasp thumb latch, press thumb latch, pull door]
    needs: {door: {locked: false, opens_away: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.76, makes: *opened}]
  open by push bar:
    roles: {door: [door, hinged]}
    steps: [push push bar, push door]
    needs: {door: {locked: false, pushable: true}}
    outcomes: [{probability: 0.96, makes: *opened}]
  open by push plate:
    roles: {door: [door, hinged]}
    steps: [push push plate]
    needs: {door: {locked: false, pushable: true}}
    outcomes: [{probability: 0.95, makes: *opened}]
  open by pull handle:
    roles: {door: [door, hinged]}
    steps: [grasp pull handle, pull door]
    needs: {door: {locked: false, opens_away: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: *opened}]
  push open by pull handle:
    variant_of: open by pull handle
    note: Glass doors often have the same bar on both faces.
    roles: {door: [door, hinged]}
    steps: [grasp pull handle, push door]
    needs: {door: {locked: false, opens_away: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.7, makes: *opened}]
  open by foot pull:
    roles: {door: [door, hinged]}
    steps: [push down foot pull, pull door]
    needs: {door: {locked: false, opens_away: false}}
    outcomes: [{probability: 0.6, makes: *opened}]
  push open by foot pull:
    variant_of: open by foot pull
    note: A door with a foot pull has no latch.
    roles: {door: [door, hinged]}
    steps: [push foot pull]
    needs: {door: {locked: false, opens_away: true}}
    outcomes: [{probability: 0.6, makes: *opened}]
  open by button:
    roles: {door: [door, not revolving]}
    steps: [press door button, wait]
    needs: {door: {locked: false}}
    outcomes: [{probability: 0.97, makes: *opened}]
  open by waving:
    roles: {door: [door, not revolving]}
    steps: [wave at wave sensor, wait]
    needs: {door: {locked: false}}
    outcomes: [{probability: 0.9, makes: *opened}]
  open by approaching:
    roles: {door: [door, not revolving]}
    steps: [drive to motion sensor, wait]
    needs: {door: {locked: false}}
    outcomes: [{probability: 0.9, makes: *opened}]
  slide open:
    roles: {door: [door, sliding], grip: [handle, part of door]}
    steps: [grasp grip, slide door]
    needs: {door: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.92, makes: *opened}]
  raise an overhead door:
    roles: {door: [door, overhead], grip: [handle, part of door]}
    steps: [grasp grip, raise door]
    needs: {door: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.82, makes: *opened}]
  open by remote:
    roles: {door: [door, overhead]}
    steps: [press garage remote, wait]
    needs: {door: {locked: false}, garage remote: {held: true, fits: door}}
    outcomes: [{probability: 0.95, makes: *opened}]

  push shut:
    roles: {door: [door, hinged, not automatic door]}
    steps: [push door]
    needs: {door: {opens_away: false, propped: false}}
    outcomes: [{probability: 0.93, makes: &closed {door: {open: false, accessible: false}}}]
  pull shut:
    roles: {door: [door, hinged, not automatic door], grip: [graspable, door opener, part of door]}
    steps: [grasp grip, pull door]
    needs: {door: {opens_away: true, propped: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.94, makes: *closed}]
  slide shut:
    roles: {door: [door, sliding]}
    steps: [slide door]
    needs: {door: {propped: false}}
    outcomes: [{probability: 0.93, makes: *closed}]
  let it close:
    roles: {door: automatic door}
    steps: [wait]
    needs: {door: {propped: false}}
    outcomes: [{probability: 0.9, makes: *closed}]
  lower an overhead door:
    roles: {door: [door, overhead], grip: [handle, part of door]}
    steps: [look at door, grasp grip, pull door]
    needs: {door: {propped: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: *closed}]
  lower by button:
    roles: {door: [door, overhead]}
    steps: [look at door, press door button, wait]
    needs: {door: {propped: false}}
    outcomes: [{probability: 0.95, makes: *closed}]
  lower by remote:
    roles: {door: [door, overhead]}
    steps: [look at door, press garage remote, wait]
    needs: {door: {propped: false}, garage remote: {held: true, fits: door}}
    outcomes: [{probability: 0.95, makes: *closed}]
  go to a door:
    routine: true
    roles: {place: door}
    steps: [drive to place]
    outcomes: [{probability: 0.95, makes: {place: {reached: true}}}]
  go through:
    routine: true
    roles: {door: [door, not revolving]}
    steps: [go through door]
    needs: {door: {open: true}}
    outcomes: [{probability: 0.98, makes: {door: {passed: true}}}]
  push round:
    roles: {door: [door, revolving]}
    steps: [push door, go through door]
    needs: {door: {locked: false}}
    outcomes: [{probability: 0.8, makes: {door: {passed: true}}}]

  unlock with a key:
    roles: {door: lockable, key: [key, not car key], keyhole: [keyhole, part of door]}
    steps: &turn_key [insert key into keyhole, twist key, withdraw key]
    needs: {key: {held: true, fits: door}}
    outcomes: [{probability: 0.9, makes: {door: {locked: false}}}]
  lock with a key:
    roles: {door: lockable, key: [key, not car key], keyhole: [keyhole, part of door]}
    steps: *turn_key
    needs: {key: {held: true, fits: door}, door: {open: false}}
    outcomes: [{probability: 0.9, makes: {door: {locked: true}}}]
  draw a deadbolt:
    variant_of: unlock with a key
    roles: {door: lockable, key: [key, not car key], deadbolt: [deadbolt, part of door]}
    steps: &turn_deadbolt [insert key into deadbolt, twist key, withdraw key]
    needs: {key: {held: true, fits: door}}
    outcomes: [{probability: 0.9, makes: {door: {locked: false}, deadbolt: {locked: false}}}]
  throw a deadbolt:
    variant_of: lock with a key
    roles: {door: lockable, key: [key, not car key], deadbolt: [deadbolt, part of door]}
    steps: *turn_deadbolt
    needs: {key: {held: true, fits: door}, door: {open: false}}
    outcomes: [{probability: 0.9, makes: {door: {locked: true}, deadbolt: {locked: true}}}]
  unlock a small lock:
    note: What is known to be locked has a lock, though the scene does not list it.
    roles:
      object: [container or pulls open or window, not has keyhole part, not car door or car boot]
      key: [key, not car key]
    steps: &small_lock [insert key into object, twist key, withdraw key]
    needs: {object: {locked: true}, key: {held: true, fits: object}}
    outcomes: [{probability: 0.88, makes: {object: {locked: false}}}]
  lock a small lock:
    roles: {object: [lockable, container, not has keyhole part], key: [key, not car key]}
    steps: *small_lock
    needs: {object: {open: false}, key: {held: true, fits: object}}
    outcomes: [{probability: 0.75, makes: {object: {locked: true}}}]
  unlock by keypad:
    steps: [press keypad]
    needs: {keypad: {code_known: true}}
    outcomes: [{probability: 0.95, makes: {door: {locked: false}}}]
  unlock with a badge:
    steps: [hold badge to badge reader]
    needs: {badge: {held: true, fits: door}}
    outcomes: [{probability: 0.97, makes: {door: {locked: false}}}]
  unlock by exit button:
    steps: [press exit button]
    outcomes: [{probability: 0.88, makes: {door: {locked: false}}}]
  unlock by thumb turn:
    steps: [grasp thumb turn, twist thumb turn]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {door: {locked: false}}}]
  lock by thumb turn:
    steps: [grasp thumb turn, twist thumb turn]
    needs: {door: {open: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {door: {locked: true}}}]
  draw the bolt:
    steps: [grasp door bolt, slide door bolt]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {door: {locked: false}}}]
  shoot the bolt:
    steps: [grasp door bolt, slide door bolt]
    needs: {door: {open: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {door: {locked: true}}}]
  ring the bell:
    steps: [press doorbell]
    outcomes: [{probability: 0.97, makes: {doorbell: {rung: true}}}]

  call the lift:
    steps: [press call button, wait]
    outcomes: [{probability: 0.96, makes: {lift: {called: true, open: true, accessible: true}}}]
  board the lift:
    routine: true
    steps: [board lift]
    needs: {lift: {called: true}}
    outcomes: [{probability: 0.97, makes: {lift: {aboard: true, called: false}}}]
  ride the lift:
    routine: true
    steps: [press floor button, wait, leave lift]
    needs: {lift: {aboard: true}}
    outcomes: [{probability: 0.95, makes: {lift: {ridden: true, aboard: false}}}]
  ride to a storey:
    only_if_asked: true
    roles: {storey: [storey or floor, not carpet or paving or balcony or porch or trail]}
    means: lift
    steps: [press floor button to storey, wait, leave lift at storey]
    needs: {lift: {aboard: true}}
    outcomes: [{probability: 0.93, makes: {storey: {reached: true}, lift: {at: storey, ridden: true, aboard: false}}}]

  open a casement:
    roles: {window: [window, hinged]}
    steps: [grasp window handle, twist window handle, push window]
    needs: {window: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {window: {open: true}}}]
  shut a casement:
    roles: {window: [window, hinged]}
    steps: [grasp window handle, pull window, twist window handle]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {window: {open: false}}}]
  slide a window open:
    roles: {window: [window, sliding]}
    steps: [grasp window handle, slide window]
    needs: {window: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.82, makes: {window: {open: true}}}]
  slide a window shut:
    roles: {window: [window, sliding]}
    steps: [grasp window handle, slide window]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {window: {open: false}}}]
  release a window lock:
    steps: [grasp window lock, twist window lock]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {window: {locked: false}}}]
  fasten a window lock:
    steps: [grasp window lock, twist window lock]
    needs: {window: {open: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {window: {locked: true}}}]

  pull open:
    routine: true
    roles: {object: pulls open, grip: [graspable, part of object]}
    steps: [grasp grip, pull object]
    needs: {object: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.96, makes: {object: {open: true, accessible: true}}}]
  push closed:
    routine: true
    roles: {object: pulls open}
    steps: [push object]
    outcomes: [{probability: 0.99, makes: {object: {open: false, accessible: false}}}]

prohibitions:
  alarmed exits stay shut:
    object: emergency exit
    makes: {open: true}
    when: {alarmed: true}
    because: opening it may set off the alarm
  escape routes stay unlocked:
    object: emergency exit
    makes: {locked: true}
    because: people must be able to get out

examples:
  - {goal: open the door, scene: [door, lever handle], verbs: [grasp, push down, push], makes: {door: {open: true}}}
  - {goal: open the door, scene: [door, door knob], robot: {lacks: twist}, status: infeasible}
  - {goal: open the sliding door, scene: [sliding door, pull handle], verbs: [grasp, slide]}
  - {goal: open the fire exit, scene: [fire exit, push bar], status: forbidden}
  - {goal: lock the door, scene: [door, keyhole, key], uses: [key], makes: {door: {locked: true}}}
  - {goal: call the elevator, scene: [elevator], verbs: [press, wait]}
  - {goal: go to the third floor, verbs: [press, board, leave]}
  - {goal: shut the window, scene: [window], makes: {window: {open: false}}}
  - {goal: go through the revolving door, scene: [revolving door], verbs: [push, go through]}
  - {goal: open the revolving door, scene: [revolving door, push bar], status: infeasible}
  - {goal: open the garage door, scene: [garage door, door handle], verbs: [grasp, raise]}
  - {goal: close the garage door, scene: [garage door, garage remote], verbs: [look at, press]}
  - {goal: close the automatic door, scene: [automatic door], verbs: [wait], avoids: [automatic door]}
  - {goal: unlock the door, scene: [door, keypad], status: infeasible}
  - {goal: unlock the door, scene: [{id: d, label: door}, {id: k, label: keypad, state: {code_known: true}}], uses: [k]}
  - {goal: unlock the door, scene: [door, keyhole, car key], status: not_seen}
  - {goal: open the locked window, scene: [window, window lock], uses: [window lock]}
  - {goal: lock the window, scene: [window, window lock], makes: {window: {open: false, locked: true}}}
  - {goal: open the locked box, scene: [box], status: not_seen}
  - {goal: open the locked toolbox, scene: [toolbox, key], verbs: [insert, twist, raise]}
  - {goal: open the locked suitcase, scene: [suitcase], status: not_seen}
  - {goal: open the washing machine, scene: [{id: w, label: washing machine, state: {on: true}}], verbs: [switch off, pull]}
  - {goal: take the lift to floor 2, verbs: [press, board, leave]}
  - {goal: take the lift to floor 2, scene: [lift, floor 2, floor 3], uses: [floor 2], avoids: [floor 3]}
  - {goal: something to unlock the door with, scene: [badge, spoon], first: badge}
  - {goal: bring me the car key, scene: [door key, person], status: not_seen}
  - {goal: call the lift, scene: [service lift], verbs: [press, wait]}
  - {goal: call the lift, scene: [freight elevator], verbs: [press, wait]}
  - {goal: call the lift, scene: [passenger lift], verbs: [press, wait]}
  - {goal: lock the deadbolt, scene: [door, deadbolt, key], uses: [key], makes: {door: {locked: true}}}
  - {goal: unlock the door, scene: [door, deadbolt, key], uses: [deadbolt]}
  - {goal: lock the deadbolt, scene: [fire door, deadbolt, key], status: forbidden}
