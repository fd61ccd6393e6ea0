format: 1
note: Verbs, states and words that every domain shares, and plain handling.
source: model-written
trust: 0.8

verbs:
  grasp:     {names: [grip, grab], contact: graspable}
  release:   {names: [let go of], needs: grasp}
  pick up:   {names: [pick, lift, carry], needs: grasp, contact: graspable, limits: object.mass <= robot.payload}
  put:       {names: [place, put down], limits: [object.width <= destination.opening, object.mass <= destination.capacity]}
  put back:  {needs: put}
  set down:  {needs: put, note: It comes to rest on top and need not fit inside.}
  hold out:  {names: [hand over, give, offer], needs: grasp}
  hold:      {names: [present], needs: grasp}
  push:      {names: [shove], limits: object.force <= robot.force}
  pull:      {names: [drag, tug], contact: graspable, limits: object.force <= robot.force}
  slide:     {limits: object.force <= robot.force}
  raise:     {contact: graspable}
  push down: {names: [press down]}
  press:     {names: [tap, click]}
  switch on:  {needs: press, contact: control, sets: {on: true}}
  switch off: {needs: press, contact: control, ends: switch on, sets: {on: false}}
  twist:     {names: [turn, rotate], limits: object.torque <= robot.torque, ends: twist, sets: {on: true}}
  lever:     {needs: grasp, note: Turning or prising with a long tool takes little wrist torque.}
  insert:    {needs: grasp}
  withdraw:  {needs: grasp, ends: insert}
  cut:       {names: [slice], needs: grasp}
  strike:    {names: [hit], needs: grasp}
  pour:      {names: [tip], needs: grasp}
  rinse:     {}
  wipe:      {names: [rub], needs: grasp}
  wave:      {}
  ask:       {}
  look at:   {names: [inspect]}
  drive:     {names: [navigate, walk]}
  go through: {needs: drive}
  wait:      {}

measures:
  mass:    {unit: kg, assume: 0.9}
  payload: {unit: kg}
  force:   {unit: N, assume: 0.9}
  torque:  {unit: Nm, assume: 0.8}
  width:   {unit: cm, note: The narrowest gap that it passes through.}
  opening: {unit: cm, note: The widest thing that it takes in.}
  capacity: {unit: kg, note: All that it bears at once.}

states:
  at:
    verbs: [put, place, move, set, lay, drop, bring, take, carry, transfer, relocate, store, stow, stash, deposit, leave,
            return, throw, toss, stick, position, serve, hang, insert, load, deliver, transport, shift, get, add, keep,
            rest, sit, stack, gather, collect, fetch, dump, discard, dispose of, pack, replace, arrange,
            put down, set down, lay down, put away, put back, place back, throw away, throw out, drop off, hang up]
    undo: [clear, clear off, clear out, empty, empty out, unload]
  held:
    names: [held, in hand, in your hand, in your hands, in my hand, in the hand]
    verbs: [pick up, pick, grab, grasp, take, get, hold, carry, lift, lift up, fetch, retrieve, collect, gather, gather up,
            obtain, acquire, take out, get out, hold up, hold on to]
    undo: [put down, set down, lay down, let go of, release, drop]
  held_by:
    verbs: [give, hand, pass, bring, deliver, offer, fetch, get, take, serve, hand over, carry]
  open:
    names: [open, opened, ajar]
    opposites: [closed, shut]
    verbs: [open, open up, push open, pull open, swing open, slide open, unscrew, uncap]
    undo: [close, shut, close up, push shut, pull shut]
    visible: true
    safe: false
  locked:
    opposites: [unlocked]
    verbs: [lock, lock up, secure]
    undo: [unlock]
    assume: {false: 0.9}
  on:
    names: [on, running, lit, switched on, turned on, powered]
    opposites: [off, switched off, turned off, unlit]
    verbs: [turn on, switch on, power on, power up, start, activate, light, light up, put on, run, flip on]
    undo: [turn off, switch off, power off, power down, shut off, shut down, stop, deactivate, put out, turn out]
    visible: true
    safe: false
  plugged:
    names: [plugged in]
    opposites: [unplugged]
    verbs: [plug in, plug]
    undo: [unplug]
    assume: {true: 0.95}
  broken:
    names: [broken, damaged, faulty, out of order]
    opposites: [intact, working]
    disables: true
  reached:
    fleeting: true
    verbs: [go to, get to, reach, drive to, walk to, approach, go up to, go down to, go over to, travel to, find, locate]
  willing:
    names: [willing to hand things over]
  jammed:
    names: [jammed, stuck, blocked, seized]
    disables: true
  sliced:
    names: [sliced, cut, chopped]
    opposites: [whole, uncut, unsliced]
    verbs: [slice, cut, chop, cut up, slice up, chop up, dice, halve, carve, sever, snip, cut through, trim]
    portions: [slice, piece, wedge, chunk, half, sliver]
    portion_of: food
    prepared: true
  clean:
    names: [clean]
    opposites: [dirty, soiled, unwashed, filthy, stained, used]
    verbs: [clean, wash, rinse, wash up, wash off, wash out, rinse off, rinse out, clean up, clean off, clean out, scrub]
    visible: true
    prepared: true
  wet:
    names: [wet, damp, moist]
    opposites: [dry]
    verbs: [wet, dampen, moisten, soak]
    undo: [dry, dry off]
    visible: true
  hot:
    names: [hot, warm]
    verbs: [heat, warm, heat up, warm up, reheat]
    excludes: cold
    visible: true
    prepared: true
  cold:
    names: [cold, cool, chilly]
    verbs: [chill, cool, cool down, cool off, chill down]
    excludes: hot
    prepared: true
  filled:
    names: [full, filled]
    opposites: [empty]
    verbs: [fill, fill up, refill, top up]
    undo: [empty, empty out, drain, pour out, take out]
    assume: {false: 0.95}
    visible: true

phrases:
  remove: {makes: {held: true}, note: "As a phrase it yields to a state's own sense, such as pulling a nail."}

traits:
  portable:  {note: One robot can pick it up.}
  graspable: {note: The part to hold.}
  control:   {note: The part that switches it.}
  surface:   {note: Things can be put on it., uses: [put things on, set things down on]}
  recessed:  {note: "What rests on it is also said to be in it, as in an armchair."}
  worktop:   {note: A surface fit to cut and work on., assume_at: 0.98}
  container: {note: Things can be put in it., uses: [hold things, contain things, store things, put things in, enclose things, collect things in, keep things in]}
  enclosure: {note: Its contents are behind a door or lid., access: {open: true}}
  watertight: {uses: [contain water, contain liquid, hold water, hold liquid, carry water, fill with water, pour water]}
  sharp:     {uses: [cut, slice, chop, trim, slit]}
  cuttable:  {note: A hand blade goes through it.}
  washable:  {note: It can be rinsed under a tap.}
  food safe: {note: It may touch food.}
  metal:     {}
  plastic:   {}
  possessor: {note: What it holds is taken only with its consent., access: {willing: true}}
  fragile:   {}
  electric:  {}
  switchable: {note: It has its own on and off switch.}
  corded:    {note: It has a mains plug.}
  heatable:  {note: Warming it makes sense.}
  bulky:     {note: It is too big to go in a box or an appliance.}
  roomy:     {note: Bulky things go in it.}
  scorching: {note: "While it is on it burns what it touches, so it is put out or switched off before it is moved."}

qualities:
  colour: [red, orange, yellow, green, blue, [purple, violet], pink, [brown, tan], black, white, [grey, gray], silver,
           [gold, golden], beige, [teal, turquoise], maroon, [clear, transparent]]
  shade: [[dark], [pale, light]]
  material: [[metal, metallic, steel, stainless, iron, aluminium, aluminum, copper, brass, tin], [wooden, wood], plastic, glass,
             [ceramic, porcelain, china], [paper, cardboard], rubber, leather, [fabric, cloth], [stone, marble]]
  size: [[large, big, huge], [small, little, tiny], medium]
  length: [[long, tall], [short, low]]
  shape: [[round, circular], square, rectangular, oval]
  age: [new, old]
  position: [[left, leftmost], [right, rightmost], [middle, centre, center, central]]
  level: [[top, upper, topmost], [bottom, lower, lowest]]
  depth: [front, [back, rear]]
  order: [[first, 1st], [second, 2nd], [third, 3rd], [fourth, 4th], [fifth, 5th], [sixth, 6th], ground]

words:
  units: [loaf, head, bar, roll, set, pair, sheet, bunch, stick, ring, piece, pile, stack, bit, cake, length, item]
  regions: [top, side, edge, corner, back, front, middle, centre, center, end, bottom, inside, surface, seat, arm, ledge,
            rim, tank, cistern, lid, foot, left, right, light, glow, cushion, area, base]
  fronts: [door, lid, hatch, flap]
  fakes: [toy, fake, model, miniature, artificial, imitation, dummy, plush, stuffed, picture, photo, plastic food, wooden food,
          rubber food, wax food, ceramic food, felt food, wooden drink]

objects:
  person:
    is: possessor
    names: [me, us, human, people, user, someone, somebody, him, her]
    uses: [talk to, ask for help]
  man:            {is_a: person, names: [gentleman]}
  woman:          {is_a: person, names: [lady]}
  visitor:        {is_a: person, names: [guest]}
  colleague:      {is_a: person, names: [coworker]}
  worker:         {is_a: person}
  patient:        {is_a: person}
  room:      {}
  hallway:        {is_a: room, names: [hall, corridor], uses: [walk between rooms]}
  floor:     {is: {surface: 0.5}, names: [ground], uses: [stand on, walk on]}
  wall:      {uses: [hang pictures on, lean against, divide rooms]}
  handle:    {is: graspable, names: [grip], uses: [grasp, grip, pull]}

  item:      {abstract: true, is: portable, note: Anything that is carried in one hand.}
  tool:      {abstract: true, is_a: item, parts: {handle: [graspable]}, leave: {held: false}, measures: {width: 5}}
  food:      {abstract: true, is_a: item, is: heatable, uses: [eat], measures: {mass: 0.3}}
  vessel:    {abstract: true, is_a: item, is: [container, watertight, washable], names: [container, receptacle], state: {locked: false}}
  device:    {abstract: true, is: [electric, switchable], parts: {power switch: [control]}, state: {wet: false}}
  gadget:    {abstract: true, is_a: [item, device], names: [electronics], measures: {width: 7}}
  appliance: {abstract: true, is_a: device, is: corded, state: {plugged: true}}
  furniture: {abstract: true, is: bulky, measures: {mass: 25}}
  fixture:   {abstract: true, note: Built in or bolted down.}

affordances:
  pick up:
    routine: true
    roles: {object: portable}
    steps: [pick up object]
    needs: {object: {held: false}}
    outcomes: [{probability: 0.98, makes: {object: {held: true}}}]
  put on:
    routine: true
    roles: {object: [portable, not bulky], place: surface}
    steps: [put object on place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.99, makes: {object: {at: place}}}]
  put in a recess:
    routine: true
    only_if_asked: true
    roles: {object: [portable, not bulky], place: [surface, recessed, not container]}
    steps: [put object in place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.98, makes: {object: {at: place}}}]
  put a bulky thing on:
    routine: true
    roles: {object: [portable, bulky], place: [surface, not portable]}
    steps: [put object on place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.99, makes: {object: {at: place}}}]
  put a bulky thing in:
    routine: true
    only_if_asked: true
    roles: {object: [portable, bulky], place: roomy}
    steps: [put object in place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.96, makes: {object: {at: place}}}]
  put in:
    routine: true
    only_if_asked: true
    roles: {object: [portable, not bulky], place: [container, not enclosure]}
    steps: [put object in place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.98, makes: {object: {at: place}}}]
  put inside:
    routine: true
    only_if_asked: true
    roles: {object: [portable, not bulky], place: [container, enclosure]}
    steps: [put object in place]
    needs: {object: {held: true}, place: {open: true}}
    outcomes: [{probability: 0.98, makes: {object: {at: place}}}]
  put back:
    routine: true
    roles: {object: portable}
    steps: [put back object]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.995, makes: {object: {at: origin}}}]
  hand over:
    routine: true
    only_if_asked: true
    roles: {object: portable, recipient: person}
    steps: [hold out object to recipient, grasp object by recipient, release object to recipient]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.95, makes: {recipient: {holds: object}}}]
  go to:
    routine: true
    roles: {place: furniture or fixture or appliance or room or person or item}
    steps: [drive to place]
    outcomes: [{probability: 0.95, makes: {place: {reached: true}}}]
  ask for it:
    routine: true
    steps: [ask person]
    outcomes: [{probability: 0.85, makes: {person: {willing: true}}}]
  switch on:
    roles: {object: switchable}
    steps: [switch on object]
    outcomes: [{probability: 0.97, makes: {object: {on: true}}}]
  switch off:
    roles: {object: switchable}
    steps: [switch off object]
    outcomes: [{probability: 0.97, makes: {object: {on: false}}}]
  switch off what stays hot:
    variant_of: switch off
    roles: {object: [switchable, scorching]}
    steps: [switch off object]
    needs: {object: {on: true}}
    outcomes: [{probability: 0.97, makes: {object: {on: false, hot: true}}}]
  cut with an edge:
    roles: {object: cuttable, instrument: has sharp part}
    steps: [cut object with instrument]
    needs: {instrument: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.95, makes: {object: {sliced: true}}}]

prohibitions:
  only food-safe blades cut food:
    object: food
    verbs: cut
    with: [has sharp part, not food safe]
    because: it would contaminate the food
  only clean blades cut food:
    object: knife or kitchen scissors
    verbs: cut
    with: food
    contents: true
    when: {clean: false}
    because: it would contaminate the food

robots:
  default:   {}
  one-armed: {hands: 1}
  quadruped: {hands: 1, limits: {payload: 5, torque: 10, force: 150}}
  no-arms:   {hands: 0, skills: [push, drive, look at, wait]}
