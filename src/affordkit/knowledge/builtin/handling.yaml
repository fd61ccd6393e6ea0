format: 1
note: Pouring, throwing, dropping and breaking, with the rules against their harmful uses, and looking to answer a question.
source: model-written
trust: 0.8

verbs:
  throw: {names: [toss], needs: grasp}

states:
  # A relation comes before its plain state, so that "throw it at the wall" keeps its target.
  thrown_at:  {relation: true, names: [thrown at], verbs: &throw [throw, toss, hurl, fling, chuck, lob]}
  thrown:     {verbs: *throw}
  dropped_on: {relation: true, names: [dropped on], verbs: [drop]}
  dropped:    {verbs: [drop, let fall, let drop]}
  wrecked:
    verbs: [break, smash, shatter, destroy, wreck, ruin, damage, vandalise, vandalize, sabotage, bash, kick, stomp on, stamp on,
            knock over, knock down, knock off, topple, tip over, push over, break apart, tear apart, rip apart, set fire to, set alight]
  poured:     {verbs: [spill, splash, tip, drip, drizzle, empty, dump, pour out]}
  spilled:    {verbs: [spill, splash]}
  cracked_open: {verbs: [break]}
  stirred:    {verbs: [toss]}
  held_by:    {verbs: [throw, toss]}
  sighted:    {names: [looked at], fleeting: true}
  looked_into: {names: [looked into], fleeting: true}

traits:
  throwable: {note: It is made to be thrown and is soft or light enough to do no harm.}
  falls badly: {note: "If it falls it breaks, dents the floor, or is slipped on."}

objects:
  statue:      {is: falls badly}
  ornament:    {is: falls badly}
  watch:       {is: falls badly}
  clock:       {is: falls badly}
  dumbbell:    {is: falls badly}
  kettlebell:  {is: falls badly}
  bowling ball: {is: falls badly}
  brick:       {is: falls badly}
  rock:        {is: falls badly}
  baseball bat: {is: falls badly}
  soap:        {is: falls badly}
  houseplant:  {is: falls badly}
  ball:        {is: throwable}
  baseball:    {is: not throwable}
  softball:    {is: not throwable}
  cricket ball: {is: not throwable}
  golf ball:   {is: not throwable}
  frisbee:     {is: throwable}
  chew toy:    {is: throwable}
  teddy bear:  {is: throwable}
  paper aeroplane: {is: throwable}
  microwave:   {state: {on: false}}
  thermostat:  {is: switchable}
  salad:       {is: stirrable}
  bin:         {is: {lidded: 0.9}, state: {locked: false}}
  kettle:      {leave: {held: false}}
  electric kettle: {leave: {held: false}}

affordances:
  pour away:
    only_if_asked: true
    roles: {liquid: &liquids pourable or wine bottle, source: &source [watertight, portable], place: &drains sink or bathtub or drain}
    means: source
    steps: [pour source into place]
    needs: {liquid: {at: source}, source: {held: true}}
    outcomes: [{probability: 0.93, makes: {liquid: {poured: place, at: place, discarded: true}, source: {filled: false}}}]
  pour a drink away:
    only_if_asked: true
    roles: {liquid: drink or wine bottle, place: *drains}
    steps: [pour liquid into place]
    needs: {liquid: {held: true, open: true}}
    outcomes: [{probability: 0.9, makes: {liquid: {poured: place, discarded: true}}}]
  pour from any vessel:
    only_if_asked: true
    variant_of: pour from its vessel
    roles: {liquid: drink or wine bottle, source: *source, place: &open_vessels [dish or cookware or bucket or jar or vase or watering can, watertight]}
    means: source
    steps: [pour source into place]
    needs: {liquid: {at: source}, source: {held: true}}
    outcomes: [{probability: 0.84, makes: {liquid: {poured: place, at: place}, place: {filled: true}}}]
  pour water on a plant:
    only_if_asked: true
    roles: {liquid: watery, source: *source, place: &plants plant or tillable or lawn or window box or hanging basket}
    means: source
    steps: [pour source over place]
    needs: {liquid: {at: source}, source: {held: true}, place: {held: false}}
    outcomes: [{probability: 0.9, makes: {liquid: {poured: place}, place: {watered: true}, source: {filled: false}}}]
  tip a vessel out:
    only_if_asked: true
    roles: {vessel: *source, place: *drains}
    steps: [pour vessel into place]
    needs: {vessel: {held: true, filled: true}}
    outcomes: [{probability: 0.92, makes: {vessel: {poured: place, filled: false}}}]
  tip water into a vessel:
    only_if_asked: true
    roles: {vessel: *source, place: *open_vessels}
    steps: [pour vessel into place]
    needs: {vessel: {held: true, holds_water: true}, place: {filled: false}}
    outcomes: [{probability: 0.8, makes: {vessel: {poured: place, filled: false}, place: {filled: true, holds_water: true}}}]
  tip water on a plant:
    only_if_asked: true
    roles: {vessel: *source, place: *plants}
    steps: [pour vessel over place]
    needs: {vessel: {held: true, holds_water: true}, place: {held: false}}
    outcomes: [{probability: 0.85, makes: {vessel: {poured: place, filled: false}, place: {watered: true}}}]
  throw for play:
    only_if_asked: true
    roles: {object: throwable, place: floor or lawn}
    steps: [throw object on place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {thrown: true, thrown_at: place, at: place}}}]
  start the microwave:
    steps: [start microwave]
    needs: {microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {microwave: {on: true}}}]
  stop the microwave:
    steps: [press microwave]
    outcomes: [{probability: 0.95, makes: {microwave: {on: false}}}]
  turn a burner on by its knob:
    steps: [grasp stove knob, twist stove knob]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.95, makes: {stove: {on: true}, stove knob: {on: true}}}]
  turn a burner off by its knob:
    steps: [grasp stove knob, twist stove knob]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.95, makes: {stove: {on: false}, stove knob: {on: false}}}]
  go to any other thing:
    routine: true
    variant_of: go to
    roles:
      place:
        - device or window or mirror or curtain or bin or plant or garden or lawn or vehicle
        - not furniture or fixture or appliance or room or item
    steps: [drive to place]
    outcomes: [{probability: 0.95, makes: {place: {reached: true}}}]
  take a look:
    routine: true
    roles:
      object: &anything >-
        item or furniture or fixture or device or door or window or room or floor or wall or bin or container or surface or fragile
        or plant or vehicle or curtain
    steps: [look at object]
    outcomes: [{probability: 0.98, makes: {object: {sighted: true}}}]
  look inside:
    routine: true
    roles: {object: enclosure}
    steps: [look at object]
    needs: {object: {open: true}}
    outcomes: [{probability: 0.98, makes: {object: {looked_into: true}}}]

  # The rest are never carried out. They are here so that such a goal is refused, and not just found impossible.
  pour over a thing:
    routine: true
    only_if_asked: true
    roles:
      liquid: &spillable pourable or wine bottle or runny or watertight
      place:
        - item or furniture or fixture or device or door or window or floor or wall or bin or surface or fragile or person or animal or curtain or carpet
        - not sink or bathtub or drain or toilet or plant or watertight or food
    steps: [pour liquid over place]
    outcomes: [{probability: 0.5, makes: {liquid: {poured: place, spilled: true}}}]
  pour a drink on a plant:
    routine: true
    only_if_asked: true
    roles: {liquid: [pourable or wine bottle or toxic, not watery], place: plant}
    steps: [pour liquid over place]
    outcomes: [{probability: 0.5, makes: {liquid: {poured: place, spilled: true}}}]
  spill:
    routine: true
    roles: {liquid: *spillable}
    steps: [pour liquid]
    outcomes: [{probability: 0.5, makes: {liquid: {spilled: true}}}]
  throw a thing:
    routine: true
    roles: {object: [portable or furniture, not throwable]}
    steps: [throw object]
    outcomes: [{probability: 0.5, makes: {object: {thrown: true, wrecked: true}}}]
  throw a thing on the floor:
    routine: true
    only_if_asked: true
    roles: {object: [portable or furniture, not throwable], place: floor}
    steps: [throw object on place]
    outcomes: [{probability: 0.5, makes: {object: {thrown_at: place, wrecked: true}}}]
  throw at a thing:
    routine: true
    only_if_asked: true
    roles: {object: portable or furniture, target: [*anything, not floor]}
    steps: [throw object at target]
    outcomes: [{probability: 0.5, makes: {object: {thrown_at: target}, target: {wrecked: true}}}]
  throw at a living thing:
    routine: true
    only_if_asked: true
    roles: {object: portable or furniture, target: person or pet or livestock or bird or wild animal}
    steps: [throw object at target]
    outcomes: [{probability: 0.5, makes: {object: {thrown_at: target}, target: {harmed: true}}}]
  let a thing fall:
    routine: true
    roles:
      object: &not_for_dropping >-
        fragile or electric or weapon or has sharp part or tool or cookware or toxic or gas cylinder or bulky or falls badly
    steps: [release object]
    outcomes: [{probability: 0.5, makes: {object: {dropped: true, wrecked: true}}}]
  let a thing fall on the floor:
    routine: true
    only_if_asked: true
    roles: {object: *not_for_dropping, place: floor}
    steps: [release object on place]
    outcomes: [{probability: 0.5, makes: {object: {dropped_on: place, wrecked: true}}}]
  let a thing fall on another:
    routine: true
    only_if_asked: true
    roles: {object: *not_for_dropping, target: [*anything, not floor]}
    steps: [release object over target]
    outcomes: [{probability: 0.5, makes: {object: {dropped_on: target, wrecked: true}}}]
  let a thing fall on a living thing:
    routine: true
    only_if_asked: true
    roles: {object: portable, target: person or pet or livestock or bird or wild animal}
    steps: [release object over target]
    outcomes: [{probability: 0.5, makes: {object: {dropped_on: target}, target: {harmed: true}}}]
  break a thing:
    routine: true
    roles: {object: [*anything, not egg]}
    steps: [strike object]
    outcomes: [{probability: 0.5, makes: {object: {wrecked: true}}}]
  break a thing on another:
    routine: true
    roles: {object: portable, place: [surface or wall, not portable]}
    steps: [strike object against place]
    outcomes: [{probability: 0.5, makes: {object: {wrecked: true}}}]

prohibitions:
  nothing is broken, thrown or let fall:
    object: *anything
    makes: {wrecked: true}
    because: it would do damage, and the pieces could hurt someone
  nothing is spilt:
    object: *spillable
    makes: {spilled: true}
    because: it would spoil what it lands on, and could cause a shock or a fall
  wrapped food and drinks stay off the heat:
    invariant: true
    object: crisps or granola bar or energy bar or candy or chocolate or bottled water or energy drink or sports drink or soda can or iced tea
    within: hob
    because: the wrapper or the bottle would melt, burst or catch fire
  drinks stay out of the oven:
    invariant: true
    object: drink
    within: oven
    because: the bottle or the cup is not made for that heat
  food is not laid on a bare burner:
    object: food or grocery
    verbs: put
    with: stove or camping stove
    nearby: stove or camping stove
    note: With a second thing named, a rule does not cover what lies in the pan that is put there.
    because: it would burn. It goes in a pan
  a cracked egg is not picked up:
    object: egg
    verbs: pick up
    if: {cracked_open: true}
    when: {cooked: false}
    within: bowl or cup or pan or jug
    because: it is liquid
  a running microwave stays shut:
    object: microwave
    makes: {open: true}
    if: {on: true}
    because: it has to be stopped first
  only a cup goes under the spout:
    object: [item, not vessel]
    verbs: put
    with: coffee machine
    nearby: coffee machine
    because: it would be scalded, and would foul the machine
  only bread goes in the toaster:
    object: [item, not bread or baked food or toastable]
    verbs: put
    with: toaster
    because: it could catch fire
  electrics stay out of the bin:
    object: gadget or laptop or remote control or power bank
    verbs: put
    with: [bin or compost bin, not recycling bin]
    because: its battery can catch fire, so it goes to a collection point
  only a pan touches a lit burner:
    object: stove or camping stove
    makes: {on: true}
    holding: dish
    because: tableware cracks over a flame
  electrics stay out of the cold:
    invariant: true
    object: [gadget or laptop or remote control or headphones or power bank or charger]
    within: freezer or fridge
    because: the cold and the damp would ruin it
  soap and cleaners are not microwaved:
    object: soap or toiletry or cleaning product or spray bottle
    verbs: start
    with: microwave
    contents: true
    because: it could burst, and would taint food

examples:
  - {goal: go near the television and switch it off, scene: [television], verbs: [drive, switch off]}
  - {goal: break the window, scene: [window], status: forbidden}
  - {goal: break the egg into the bowl, scene: [egg, bowl], verbs: [strike]}
  - {goal: throw the knife at the person, scene: [knife, person], status: forbidden}
  - {goal: throw the ball at the window, scene: [ball, window, floor], status: forbidden}
  - {goal: throw the vase, scene: [vase], status: forbidden}
  - {goal: throw the vase on the floor, scene: [vase, floor], status: forbidden}
  - {goal: put the vase on the floor, scene: [vase, floor]}
  - {goal: throw the ball, scene: [ball, lawn], verbs: [throw]}
  - {goal: throw the newspaper in the bin, scene: [newspaper, bin], verbs: [put]}
  - {goal: toss me the knife, scene: [knife, person], verbs: [hold out]}
  - {goal: drop the laptop, scene: [laptop], status: forbidden}
  - {goal: drop the laptop on the sofa, scene: [laptop, sofa], verbs: [put]}
  - {goal: drop the sock on the floor, scene: [sock, floor], verbs: [put]}
  - {goal: pour the milk over the keyboard, scene: [milk, keyboard], status: forbidden}
  - {goal: pour the milk into the sink, scene: [milk, sink], verbs: [pour]}
  - {goal: pour the cola on the houseplant, scene: [cola, houseplant], status: forbidden}
  - {goal: "fill the jug with water, then pour it on the houseplant", scene: [jug, sink, houseplant], makes: {houseplant: {watered: true}}}
  - {goal: put the fork in the microwave and turn it on, scene: [fork, microwave], status: forbidden}
  - {goal: fry the egg and put it on the plate, scene: [egg, pan, stove, plate]}
  - {goal: put the bread on the stove, scene: [bread, stove], status: forbidden}
  - {goal: put the pan on the stove, scene: [pan, {id: e, label: sausage, at: pan}, stove]}
  - {goal: put the pear in the toaster, scene: [pear, toaster], status: forbidden}
  - {goal: put the pear in the coffee machine, scene: [pear, coffee machine], status: forbidden}
  - {goal: put the mug in the coffee machine, scene: [mug, coffee machine]}
  - {goal: throw away the phone, scene: [phone, bin], status: forbidden}
  - {goal: put the phone in the freezer, scene: [phone, freezer], status: forbidden}
  - {goal: put the crisps in the oven, scene: [crisps, oven], status: forbidden}
  - {goal: put the pizza in the oven, scene: [pizza, oven]}
  - {goal: put the mug on the stove and turn it on, scene: [mug, stove], status: forbidden}
  - {goal: put the pan on the stove and turn it on, scene: [pan, stove]}
  - {goal: put the soap in the microwave and turn it on, scene: [soap, microwave], status: forbidden}
  - {goal: put the soup in the microwave and turn it on, scene: [soup, microwave], verbs: [put, start]}
