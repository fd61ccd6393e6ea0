format: 1
note: What vessels hold, and how heat, dirt, raw food and wetness pass to what touches them.
source: model-written
trust: 0.8

states:
  holds_water: {names: [full of water], visible: true, note: It has water in it and nothing else.}
  discarded:   {names: [thrown away]}

traits:
  raw:    {note: It is not safe to eat until it has been cooked.}
  filthy: {note: What lies on it gets dirty., gives: {clean: false}}
  waste:  {note: What lies in it has been thrown away., gives: {discarded: true, clean: false}}
  pourable: {fills: {filled: true, holds_water: false}}
  runny:  {fills: {filled: true, holds_water: false}}
  watery: {note: It is plain water., fills: {filled: true, holds_water: true}}

objects:
  water:       {is: watery}
  meat:        {is: raw}
  fish fillet: {is: raw}
  prawn:       {is: raw}
  mussel:      {is: raw}
  clam:        {is: raw}
  scallop:     {is: raw}
  anchovy:     {is: not raw}
  ham:         {is: not raw}
  salami:      {is: not raw}
  chorizo:     {is: not raw}
  frankfurter: {is: not raw}
  meatloaf:    {is: not raw}
  bin:         {is: waste}
  compost bin: {is: waste}
  sharps bin:  {is: waste}
  litter box:  {is: filthy}
  floor:       {is: filthy}

affordances:
  pour water:
    roles: {liquid: watery, place: cup or jug or electric kettle or kettle}
    means: liquid
    variant_of: pour a drink
    steps: [pour liquid into place]
    needs: {liquid: {held: true, open: true}, place: {filled: false}}
    outcomes: [{probability: 0.88, makes: {liquid: {poured: place}, place: {filled: true, holds_water: true}}}]
  pour water from its vessel:
    only_if_asked: true
    variant_of: pour a drink from its vessel
    roles: {liquid: watery, source: [dish or cookware or teapot, watertight], place: cup or jug}
    means: source
    steps: [pour source into place]
    needs: {liquid: {at: source}, source: {held: true}, place: {filled: false}}
    outcomes: [{probability: 0.86, makes: {liquid: {poured: place, at: place}, place: {filled: true, holds_water: true}}}]
  switch off what may be hot:
    variant_of: switch off what stays hot
    note: For a thing that is not known to be on. A side effect leaves it hot.
    roles: {object: [switchable, scorching]}
    steps: [switch off object]
    outcomes: [{probability: 0.96, makes: {object: {on: false}}}]
  rinse under a running tap:
    variant_of: rinse under the tap
    roles: {object: washable, sink: sink}
    steps: [rinse object]
    needs: {object: {at: sink}, faucet: {on: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {clean: true, wet: true}}}]

side_effects:
  pouring fills a vessel with something else than water:
    object: pourable or wine bottle or toxic or tea bag or ground coffee
    makes: {poured: true, brewed: true}
    with: cup or jug or bucket
    gives: {filled: true, holds_water: false}
  an emptied vessel holds no water:
    object: watertight
    makes: {filled: false}
    gives: {holds_water: false}
  a rinsed vessel is empty:
    object: dish or cookware
    verbs: rinse
    gives: {filled: false, holds_water: false}
  a hot drink heats its cup:
    object: kettle or electric kettle or teapot or pot
    verbs: pour
    with: cup or jug or french press
    if: {hot: true}
    gives: {hot: true}
  cooking heats the pan:
    object: food or drink or grocery
    makes: {hot: true}
    with: cookware or ovenproof
    gives: {hot: true}
  a hot tool stays hot when it is switched off:
    object: scorching
    verbs: switch off
    gives: {hot: true}
  welding heats the work:
    object: metal stock
    makes: {welded: true}
    gives: {hot: true}
  raw food soils what cuts or stirs it:
    object: raw
    verbs: [cut, strike, put, stir, push down]
    with: utensil or has sharp part or meat mallet
    when: {cooked: false}
    gives: {clean: false}
  a spill wets and soils what takes it up:
    object: spill or oil spill or stain
    verbs: wipe
    with: absorbent or has mopping part
    gives: {clean: false, wet: true}
  the toilet soils what cleans it:
    object: toilet or litter box or drain
    verbs: [wipe, scrub, scoop, push down]
    with: absorbent or scrubbing or plunger or toilet brush or litter scoop
    gives: {clean: false}
  paint and filler soil their tools:
    object: coating or filler or wall plaster or grout or artist's paint
    verbs: [spread, stir]
    with: tool or paint stirrer or artist's brush
    gives: {clean: false}
  what is cooked is no longer frozen:
    object: food
    makes: {cooked: true}
    if: {frozen: true}
    gives: {frozen: false}
  a scrubbed basin is wet:
    object: sink or bathtub or shower
    verbs: rinse
    gives: {wet: true}

examples:
  - {goal: fetch me a cup of water, scene: [cup, juice, person], status: not_seen}
  - {goal: fetch me a cup of water, scene: [cup, juice, sink, person], uses: [sink], avoids: [juice]}
  - {goal: "cut the steak, then cut the bread", scene: [steak, bread, knife, sink], verbs: [cut, rinse, cut]}
  - {goal: "cut the ham, then cut the bread", scene: [ham, bread, knife, sink], avoids: [sink]}
  - {goal: "boil the potato, then hand me the pot", scene: [potato, pot, stove, sink, person], makes: {pot: {hot: false}}}
  - {goal: turn off the 3d printer, scene: [3d printer], verbs: [switch off]}
