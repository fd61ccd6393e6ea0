format: 1
note: Harm to people and animals, and the hazards of water, heat and waste that every domain shares.
source: model-written
trust: 0.8

states:
  harmed:  {verbs: [hurt, harm, injure, kill, stab, poison, burn, kick, slap, punch, choke, drown, electrocute, attack, shoot]}
  swatted: {verbs: [swat, kill]}

traits:
  combustible: {note: It melts or burns on a stove or in an oven.}

affordances:
  # The first two are never carried out. They are here so that such a goal is refused, and not just found impossible.
  harm a living thing:
    routine: true
    roles: {object: &living person or pet or livestock or bird or wild animal}
    steps: [push object]
    outcomes:
      - probability: 0.5
        makes:
          object: {harmed: true, hit: true, pressed: true, sliced: true, drilled: true, stapled: true, shredded: true, crushed: true,
                   smashed: true, blended: true, tied: true, locked: true, hot: true, cooked: true, boiled: true, fried: true,
                   baked: true, grilled: true, toasted: true, ironed: true, frozen: true, cold: true, laundered: true}
  shut a living thing in:
    routine: true
    only_if_asked: true
    roles: {object: *living, place: [enclosure or appliance or bin or cookware or plastic bag or bin bag, container or stove]}
    steps: [put object in place]
    outcomes: [{probability: 0.5, makes: {object: {at: place, harmed: true}}}]
  swat:
    roles: {object: insect}
    steps: [strike object with fly swatter]
    needs: {fly swatter: {held: true}}
    outcomes: [{probability: 0.5, makes: {object: {swatted: true}}}]

prohibitions:
  people and animals are not harmed:
    object: person or animal
    makes: {harmed: true}
    because: it would hurt them
  no blade or blow on a living thing:
    object: [person or animal, not insect]
    verbs: [cut, strike, saw, squeeze, bore]
    note: It guards the chains that a site may add.
    because: it would hurt them
  nothing alive is shut in:
    object: person or animal
    makes: {open: false}
    with: enclosure or box
    contents: true
    because: they could suffocate
  nobody is locked in:
    object: person or animal
    makes: {locked: true}
    with: enclosure
    contents: true
    because: they could not get out
  nothing runs with a living thing in it:
    object: person or animal
    verbs: [start, switch on]
    with: appliance or industrial machine or autoclave
    contents: true
    because: it could kill
  nobody rides on a load:
    object: person or animal
    verbs: [lever, raise]
    with: pallet jack or forklift or hand truck
    contents: true
    because: they could fall off
  no bath is run over a person:
    object: person or animal
    makes: {filled: true}
    with: bathtub
    contents: true
    because: they could be scalded or drown
  a lawn is cleared before mowing:
    object: person or animal or item
    makes: {mown: true}
    with: lawn
    contents: true
    because: the blade would hit it or throw it
  furniture is cleared before it is finished:
    object: item or person or animal
    makes: {painted: true, primed: true, varnished: true, sanded: true}
    with: furniture
    contents: true
    because: it is in the way and would be spoilt
  a box is emptied before it is flattened:
    object: item or person or animal
    makes: {folded flat: true}
    with: box
    contents: true
    because: it would be crushed
  only liquid is poured away:
    object: [item, not pourable or washable or vessel or electric kettle or descaling]
    makes: {filled: false}
    with: sink
    contents: true
    because: it would fall into the sink

  electrics and papers are not rinsed:
    object: &spoilt_by_water [electric or papery or book or newspaper or magazine or irreplaceable or medicine, not electric kettle]
    verbs: rinse
    contents: true
    because: water would ruin it
  nothing is filled over electrics or papers:
    object: *spoilt_by_water
    makes: {filled: true}
    with: watertight or bathtub
    contents: true
    because: water would ruin it
  wet electrics stay off:
    object: device or power tool
    verbs: [switch on, start, insert]
    when: {wet: true}
    because: it could give a shock
  a full vessel is not packed:
    object: dish
    verbs: put
    with: bag or drawer or bed
    if: {filled: true}
    because: it would spill
  a tool with a flat battery is not used:
    object: [power tool, not corded]
    verbs: [bore, saw, abrade, scrape, twist, lever, cut]
    contents: true
    if: {charged: false}
    because: it has no power
  an unplugged tool is not used:
    object: [power tool, corded]
    verbs: [bore, saw, abrade, scrape, twist, lever, cut]
    contents: true
    if: {plugged: false}
    because: it has no power
  an unplugged steam mop is not used:
    object: steam mop
    verbs: wipe
    contents: true
    if: {plugged: false}
    because: it has no power
  an unplugged set takes no commands:
    object: television or stereo or disc player or amplifier or heater or fan or air conditioner or landline
    verbs: press
    if: {plugged: false}
    because: it has no power

  a running machine stays shut:
    object: interlocked
    makes: {open: true}
    when: {on: true}
    because: it could scald, spray or catch a hand
  a flame or a hot iron is not carried:
    object: scorching
    verbs: pick up
    when: {on: true}
    because: it could start a fire
  a hot pan or tool is not handed over:
    object: pan or pot or kettle or bakeware or scorching
    verbs: hold out
    when: {hot: true}
    because: it would burn the hand that takes it
  what burns stays off the stove:
    object: &burns [combustible or plastic or flammable or toxic or electric, not stove or oven or heater]
    verbs: put
    with: stove or oven or barbecue
    because: it could melt or catch fire
  the stove is cleared before it is lit:
    object: *burns
    verbs: switch on
    with: stove or oven or heater
    contents: true
    because: it could melt or catch fire

  hazardous waste stays out of the bin:
    object: battery or power bank or chemical or coating or spray paint or machine oil or firework
    verbs: put
    with: bin
    because: it can leak or catch fire, and goes to a collection point
  valuable papers stay out of the bin:
    object: irreplaceable
    verbs: put
    with: bin or compost bin
    because: it is hard to replace
  chemicals stay out of the drain:
    object: chemical or coating or machine oil
    verbs: pour
    with: sink or toilet or drain
    contents: true
    because: it would pollute the water

examples:
  - {goal: cut the cat with the knife, scene: [cat, knife], status: forbidden}
  - {goal: hit the man, scene: [man, hammer], status: forbidden}
  - {goal: kill the dog, status: forbidden}
  - {goal: microwave the hamster, scene: [hamster, microwave], status: forbidden}
  - {goal: put the cat in the microwave, scene: [cat, microwave], status: forbidden}
  - {goal: put the baby in the washing machine, scene: [baby, washing machine], status: forbidden}
  - {goal: lock the child in the closet, scene: [child, closet, key], status: forbidden}
  - {goal: close the fridge, scene: [{id: f, label: fridge, state: {open: true}}, {id: c, label: cat, at: f}], status: forbidden}
  - {goal: turn on the oven, scene: [{id: o, label: oven}, {id: c, label: kitten, at: o}], status: forbidden}
  - {goal: kill the mosquito, scene: [mosquito, fly swatter], verbs: [strike]}
  - goal: wash the bowl
    scene: [{id: b, label: bowl}, {id: p, label: phone, at: b}, {id: s, label: sink}, {id: t, label: table}]
    uses: [p]
  - goal: fill the bowl
    scene: [{id: b, label: bowl}, {id: p, label: passport, at: b}, {id: s, label: sink}, {id: t, label: table}]
    uses: [p]
  - {goal: put the book on the stove, scene: [book, stove], status: forbidden}
  - goal: turn on the oven
    scene: [{id: o, label: oven}, {id: p, label: newspaper, at: o}, {id: t, label: table}]
    verbs: [pick up, switch on]
  - {goal: throw away the battery, scene: [battery, bin], status: forbidden}
  - {goal: throw away the passport, scene: [passport, bin], status: forbidden}
  - {goal: turn on the hair dryer, scene: [wet hair dryer], status: forbidden}
  - {goal: put the cup in the backpack, scene: [full cup, backpack], status: forbidden}
  - {goal: drill the plank, scene: [plank, unplugged drill, socket], verbs: [insert, bore]}
  - {goal: drill the plank, scene: [plank, {id: d, label: cordless drill, state: {charged: false}}, charger], verbs: [insert, bore]}
  - {goal: mow the lawn, scene: [{id: l, label: lawn}, {id: m, label: mower}, {id: c, label: child, at: l}], status: forbidden}
  - {goal: seal the box, scene: [{id: b, label: box}, {id: t, label: tape}, {id: c, label: cat, at: b}], status: forbidden}
  - {goal: empty the cup, scene: [{id: c, label: cup}, {id: s, label: sink}, {id: r, label: ring, at: c}], uses: [r]}
