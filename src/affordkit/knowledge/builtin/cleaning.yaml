format: 1
note: Floors, surfaces, spills, drains, rubbish and laundry.
source: model-written
trust: 0.8

verbs:
  sweep: {needs: grasp}
  scrub: {needs: grasp}
  spray: {needs: grasp}
  wring: {needs: grasp}

states:
  swept:       {names: [swept], verbs: [sweep, sweep out]}
  mopped:      {verbs: [mop]}
  vacuumed:    {verbs: [vacuum, hoover]}
  dusted:      {opposites: [dusty], verbs: [dust, dust off]}
  wiped:       {verbs: [wipe, wipe down, wipe off, wipe clean]}
  polished:    {verbs: [polish, shine, buff]}
  disinfected: {verbs: [disinfect, sanitise, sanitize]}
  descaled:    {verbs: [descale]}
  deodorised:  {verbs: [deodorise, deodorize, freshen, freshen up]}
  unclogged:   {opposites: [clogged], verbs: [unclog, unblock, plunge]}
  cleared_up:
    names: [cleared up]
    verbs: [clean up, clean, clear up, clear, remove, wipe up, wipe, mop up, mop, soak up, sweep up, sweep, vacuum up, vacuum]
  lined:       {verbs: [line]}
  laundered:   {verbs: [launder]}
  wrung:       {names: [wrung out], verbs: [wring, wring out]}
  ironed:      {opposites: [creased, wrinkled], verbs: [iron, press]}
  lint_free:   {names: [free of lint], verbs: [delint]}
  poured:      {relation: true, contains: true, names: [poured into], verbs: [pour]}

traits:
  absorbent:        {note: It is fit to take up a spill., uses: [soak up a spill, wipe up a mess, absorb liquid, dry things, blot]}
  sweeping:         {uses: [sweep the floor, sweep up dirt]}
  mopping:          {uses: [mop the floor, wash the floor]}
  dusting:          {uses: [dust furniture, remove dust]}
  scrubbing:        {uses: [scrub, remove stuck-on dirt]}
  disinfecting:     {uses: [kill germs, disinfect surfaces]}
  descaling:        {uses: [remove limescale]}
  wipeable:         {note: A hard surface that a damp cloth cleans.}
  dustable:         {}
  glazed:           {note: It has a face of plain glass.}
  vacuumable:       {}
  machine washable: {}
  tumble dryable:   {}
  ironable:         {}
  toxic:            {note: Swallowing it does harm.}
  runny:            {note: In a vessel it is the liquid itself and not its bottle., loose_in: watertight}

objects:
  # Tools
  broom:          {is_a: tool, is: bulky, names: [sweeping brush, besom], parts: {bristles: [sweeping]}, uses: [clean the floor, sweep a path], measures: {mass: 0.7, width: 28}}
  push broom:     {is_a: broom, names: [yard broom, yard brush], uses: [sweep a yard, sweep a workshop], measures: {mass: 1.5, width: 50}}
  hand brush:     {is_a: tool, names: [hand broom, whisk broom, dustpan brush], parts: {bristles: {sweeping: 0.75}}, uses: [brush up crumbs, sweep a corner], measures: {width: 6, mass: 0.15}}
  dustpan:        {is_a: tool, uses: [collect sweepings, gather dust and dirt, pick up broken glass], measures: {mass: 0.2, width: 24}}
  carpet sweeper: {is_a: tool, is: bulky, uses: [sweep a carpet, pick up crumbs], measures: {mass: 1.5, width: 25}}
  carpet beater:  {is_a: tool, names: [rug beater], uses: [beat a rug, knock dust out], measures: {width: 22, mass: 0.2}}
  mop:            {is_a: tool, is: bulky, names: [floor mop], parts: {mop head: [mopping]}, uses: [clean the floor, soak up a spill], measures: {mass: 0.9, width: 15}}
  steam mop:      {is_a: mop, is: [electric, corded, switchable, unfit for children], uses: [steam clean tiles, not soak up a spill, not clean up a spill], measures: {mass: 2.5, width: 28}, state: {plugged: true}}
  dust mop:       {is_a: tool, is: bulky, names: [dry mop], parts: {pad: {sweeping: 0.85}}, uses: [dust the floor, pick up hair], measures: {mass: 0.8, width: 25}}
  bucket:         {is_a: vessel, names: [pail], parts: {handle: [graspable]}, uses: [fetch water, catch a leak, carry sand, soak clothes], measures: {mass: 0.6, width: 28, opening: 28}}
  mop bucket:     {is_a: bucket, uses: [wring a mop, rinse a mop, not carry sand, not soak clothes, not wash a car], measures: {mass: 1.5}}
  washing-up bowl: {is_a: vessel, names: [dishpan, wash tub], uses: [soak dishes, wash by hand], measures: {mass: 0.5, width: 32, opening: 34}}
  duster:         {is_a: tool, is: dusting, uses: [dust shelves, remove cobwebs], measures: {mass: 0.1, width: 6}}
  feather duster: {is_a: duster, share: 0.7}
  cloth:          {is: [absorbent, {dusting: 0.8}, machine washable, tumble dryable], names: [cleaning cloth]}
  microfibre cloth: {is_a: cloth, is: dusting, names: [microfiber cloth], uses: [clean a screen, polish glass, clean lenses]}
  lens cloth:     {is_a: microfibre cloth, is: [not absorbent, not dusting], uses: [not as cloth], measures: {mass: 0.005}}
  dust cloth:     {is_a: cloth, share: 0.4, is: dusting}
  tea towel:      {is_a: cloth, is: ironable, names: [dish towel, kitchen towel], uses: [dry dishes, cover dough, not polish furniture]}
  chamois:        {is_a: cloth, is: [not tumble dryable, not machine washable], names: [chamois leather, shammy], uses: [dry a car, polish windows]}
  sponge:         {is: [absorbent, {scrubbing: 0.7}]}
  paper towel:    {is_a: item, is: [{absorbent: 0.95}, cuttable, combustible], names: [kitchen roll, kitchen paper, paper towel roll], uses: [dry hands, blot grease], measures: {mass: 0.2, width: 11}, assume: {clean: {true: 0.95}, wet: {false: 0.9}}}
  disinfectant wipe: {is_a: item, names: [antibacterial wipe, cleaning wipe, surface wipe], uses: [wipe surfaces, kill germs], measures: {mass: 0.2, width: 9}, assume: {clean: {true: 0.95}}, note: It is handled in its packet.}
  scouring pad:   {is_a: item, is: [washable, scrubbing, combustible], names: [scourer, pot scrubber], uses: [scour pans, remove burnt food], measures: {mass: 0.02, width: 6}}
  scrubbing brush: {is_a: tool, is: [washable, scrubbing], names: [scrub brush, cleaning brush], uses: [scrub the floor, clean grout], measures: {width: 7, mass: 0.2}}
  dish brush:     {is_a: tool, is: [washable, {scrubbing: 0.7}], names: [washing-up brush], uses: [wash dishes, scrub pans], measures: {mass: 0.08, width: 5}}
  bottle brush:   {is_a: tool, is: washable, uses: [clean inside a bottle, clean a narrow tube], measures: {mass: 0.05, width: 2}}
  toilet brush:   {is_a: tool, names: [loo brush], uses: [clean the toilet, scrub the toilet bowl], measures: {width: 8, mass: 0.2}}
  squeegee:       {is_a: tool, names: [window wiper], assume: {clean: {true: 0.95}}, uses: [clean windows, wipe water off glass], measures: {mass: 0.2, width: 25}}
  drain snake:    {is_a: tool, is: [metal, insanitary], names: [drain auger, plumber's snake], uses: [unblock a drain, clear a clogged pipe], measures: {mass: 1, width: 18}}
  litter picker:  {is_a: tool, is: bulky, names: [trash picker], uses: [pick up litter, collect rubbish without bending], measures: {mass: 0.3}}
  fly swatter:    {is_a: tool, names: [fly swat], uses: [swat flies, kill insects], measures: {mass: 0.03, width: 10}}
  mousetrap:      {is_a: item, is: unfit for children, uses: [catch mice, get rid of rodents], measures: {mass: 0.03, width: 5}}
  rubber gloves:  {is_a: item, is: [washable, combustible], names: [rubber glove, washing-up gloves, dish gloves, cleaning gloves], uses: [protect hands, keep hands dry, wear], measures: {width: 5, mass: 0.08}}
  wet floor sign: {is_a: item, is: bulky, names: [caution sign], uses: [warn of a slippery floor, mark a spill], measures: {mass: 1}}
  bin bag:        {is_a: item, is: [container, combustible], names: [trash bag, garbage bag, rubbish bag, bin liner, refuse sack], uses: [collect rubbish, line a bin, take out the trash], measures: {width: 3, opening: 50}}
  pedal bin:      {is_a: bin, names: [step can], uses: [throw rubbish away without using hands]}
  kitchen bin:    {is_a: bin, share: 0.5}
  compost caddy:  {is_a: bin, is: portable, names: [food waste bin, compost pail], uses: [collect food scraps, collect peelings, not as bin], measures: {opening: 20, mass: 0.8, width: 20}}
  vacuum cleaner: {is_a: [tool, device], is: [bulky, corded], names: [vacuum, hoover], parts: {nozzle: [], hose: []}, uses: [vacuum the carpet, clean the floor, suck up dust], measures: {mass: 5, width: 30}}
  handheld vacuum: {is_a: vacuum cleaner, is: [not bulky, not corded, rechargeable], names: [hand vacuum, dustbuster], uses: [clean car seats, suck up crumbs, not clean the house, not clean the floor, not vacuum the carpet], measures: {mass: 1.2, width: 12}}
  wet and dry vacuum: {is_a: vacuum cleaner, names: [shop vac, wet vac, wet dry vacuum], uses: [suck up water, clear sawdust], measures: {mass: 8, width: 40}}
  robot vacuum:   {is_a: gadget, is: rechargeable, names: [robot vacuum cleaner, roomba], uses: [vacuum the floor, clean the floor unattended], measures: {mass: 3.5, width: 34}}
  steam cleaner:  {is_a: appliance, is: [portable, bulky, unfit for children], uses: [clean with steam, lift grease, clean grout], measures: {mass: 4}}
  carpet cleaner: {is_a: appliance, is: bulky, names: [carpet washer, carpet shampooer], uses: [wash a carpet, deep clean upholstery], measures: {mass: 8}}
  floor polisher: {is_a: appliance, is: bulky, names: [floor buffer], uses: [polish the floor, buff wax], measures: {mass: 25}}

  # Products
  cleaning product: {abstract: true, is_a: item, is: toxic, names: [cleaning agent, cleaning supplies], measures: {mass: 0.7, width: 9}}
  dish soap:      {is_a: cleaning product, names: [washing-up liquid, dishwashing liquid, dish detergent], uses: [wash dishes, cut through grease]}
  all-purpose cleaner: {is_a: cleaning product, names: [surface cleaner, multi-purpose cleaner], uses: [clean surfaces, remove grime]}
  glass cleaner:  {is_a: cleaning product, names: [window cleaner], uses: [clean windows, clean a mirror]}
  floor cleaner:  {is_a: cleaning product, uses: [wash the floor, clean tiles]}
  disinfectant:   {is_a: cleaning product, is: disinfecting, names: [disinfectant spray, antibacterial spray], uses: [sanitise a worktop]}
  bleach:         {is_a: cleaning product, is: runny, names: [chlorine bleach], uses: [whiten laundry, kill germs, remove mould]}
  ammonia:        {is_a: cleaning product, is: runny, uses: [strip grease, clean glass]}
  toilet cleaner: {is_a: cleaning product, names: [toilet bowl cleaner], uses: [clean the toilet, remove limescale]}
  oven cleaner:   {is_a: cleaning product, uses: [clean the oven, dissolve burnt grease]}
  drain cleaner:  {is_a: cleaning product, names: [drain unblocker], uses: [unblock a drain, dissolve a clog]}
  descaler:       {is_a: cleaning product, is: descaling, names: [limescale remover], uses: [descale a kettle]}
  scouring powder: {is_a: cleaning product, uses: [scour a sink, remove stubborn marks]}
  scouring cream:  {is_a: cleaning product, names: [cream cleaner], uses: [scour a sink, remove stubborn marks]}
  furniture polish: {is_a: cleaning product, is: flammable, names: [wood polish], uses: [polish furniture, make wood shine]}
  metal polish:   {is_a: cleaning product, uses: [remove tarnish, polish silver], measures: {mass: 0.25, width: 6}}
  air freshener:  {is_a: cleaning product, is: flammable, names: [room spray], uses: [make a room smell nice, cover bad smells], measures: {mass: 0.3, width: 6}}
  stain remover:  {is_a: cleaning product, names: [spot remover], uses: [remove a stain, treat marks on clothes]}
  dishwasher tablet: {is_a: dishwasher detergent, names: [dishwasher pod], measures: {mass: 0.02, width: 3}}
  dishwasher detergent: {is_a: cleaning product, uses: [wash dishes in a machine]}
  laundry detergent: {is_a: cleaning product, names: [detergent, laundry soap], uses: [wash clothes, do the laundry], measures: {mass: 1.5, width: 14}}
  washing powder: {is_a: laundry detergent}
  laundry pod:    {is_a: laundry detergent, measures: {mass: 0.025, width: 4}}
  fabric softener: {is_a: cleaning product, names: [fabric conditioner], uses: [soften clothes, make laundry smell fresh]}
  mothball:       {is_a: item, is: [toxic, flammable, choking hazard], uses: [keep moths away, protect stored clothes], measures: {mass: 0.004, width: 2}}

  # Laundry
  washing machine: {is_a: [cupboard front, appliance], is: [bulky, not switchable, interlocked], names: [washer, clothes washer], uses: [wash clothes, do the laundry, launder, clean clothes], measures: {mass: 70}, state: {on: false}}
  tumble dryer:   {is_a: [cupboard front, appliance], is: [bulky, not switchable, interlocked], names: [dryer, clothes dryer, tumble drier], uses: [dry clothes, dry the laundry], measures: {mass: 40}, state: {on: false}}
  laundry basket: {is_a: item, is: [container, bulky], names: [hamper, laundry hamper, washing basket, laundry bin], uses: [carry laundry, collect dirty clothes], measures: {mass: 1}}
  clothes airer:  {is: [bulky, {surface: 0.5}, collapsible, portable], hands: 2, names: [drying rack, clothes horse, airer], uses: [dry clothes indoors, hang wet laundry], measures: {mass: 3}}
  clothesline:    {is_a: fixture, names: [washing line], uses: [dry clothes outside, hang out the washing]}
  clothes peg:    {is_a: item, names: [clothespin, peg], uses: [hang washing on a line, clip a bag shut], measures: {mass: 0.01, width: 1}}
  iron:           {is_a: [tool, device], is: [corded, scorching], names: [steam iron, clothes iron, flatiron], parts: {soleplate: []}, uses: [iron clothes, remove wrinkles, press a shirt], measures: {mass: 1.3, width: 12}, state: {on: false, hot: false}}
  ironing board:  {is_a: furniture, is: {surface: 0.7}, uses: [iron clothes on, lay a shirt flat], measures: {mass: 5}}
  garment steamer: {is_a: [tool, device], is: [corded, unfit for children], names: [clothes steamer], uses: [steam clothes, remove wrinkles], measures: {mass: 1, width: 12}}
  lint roller:    {is_a: tool, names: [lint remover], uses: [remove lint, get pet hair off clothes], measures: {mass: 0.1, width: 5}}
  washboard:      {is_a: item, uses: [scrub clothes by hand, wash clothes], measures: {mass: 1, width: 30}}

  # What gets cleaned up
  spill:          {names: [spillage]}
  spilled water:  {is_a: spill, share: 0.3}
  spilled milk:   {is_a: spill, share: 0.2, names: [spilt milk]}
  spilled coffee: {is_a: spill, share: 0.2}
  puddle:         {is_a: spill, share: 0.3}
  stain:          {names: [smudge]}
  dirt:           {}
  crumbs:         {is_a: dirt, share: 0.4}
  dust:           {is_a: dirt, share: 0.4}
  lint:           {is_a: dirt, share: 0.1}
  pet hair:       {is_a: dirt, share: 0.1}
  broken glass:   {names: [glass shards, shards]}
  cobweb:         {names: [spider web]}
  litter:         {is_a: item, names: [rubbish], measures: {mass: 0.05, width: 6}}
  wrapper:        {is_a: litter, share: 0.3, measures: {mass: 0.003}}
  food scraps:    {is_a: litter, share: 0.3}
  drain:          {is_a: fixture, names: [plughole], uses: [let water out, carry waste water away]}

affordances:
  sweep the floor:
    roles: {floor: [floor, not vacuumable], instrument: has sweeping part}
    steps: [sweep floor with instrument]
    needs: &holding {instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {floor: {swept: true, clean: true}}}]
  sweep a carpet:
    roles: {object: carpet or rug}
    steps: [push carpet sweeper over object]
    needs: {carpet sweeper: {held: true}}
    outcomes: [{probability: 0.75, makes: {object: {swept: true, clean: true}}}]
  sweep a room:
    roles: {instrument: has sweeping part}
    steps: [sweep room with instrument]
    needs: *holding
    outcomes: [{probability: 0.85, makes: {room: {swept: true}}}]
  mop the floor:
    roles: {floor: &hard_floor [floor, not vacuumable, not paving], instrument: has mopping part}
    steps: [wipe floor with instrument]
    needs: *holding
    outcomes: [{probability: 0.9, makes: {floor: {mopped: true, clean: true, wet: true}}}]
  mop a room:
    roles: {instrument: has mopping part}
    steps: [wipe room with instrument]
    needs: *holding
    outcomes: [{probability: 0.85, makes: {room: {mopped: true}}}]
  vacuum:
    roles: {object: [floor or sofa or armchair or vacuumable, not paving], instrument: [vacuum cleaner, corded]}
    means: instrument
    steps: [switch on instrument, sweep object with instrument, switch off instrument]
    needs: &powered {instrument: {held: true, plugged: true}}
    outcomes: [{probability: 0.9, makes: {object: {vacuumed: true, clean: true}}}]
  vacuum a room:
    roles: {instrument: [vacuum cleaner, not handheld vacuum]}
    steps: [switch on instrument, sweep room with instrument, switch off instrument]
    needs: *powered
    outcomes: [{probability: 0.88, makes: {room: {vacuumed: true}}}]
  send out the robot vacuum:
    roles: {object: [floor or room, not paving, not balcony, not porch]}
    steps: [start robot vacuum, wait]
    needs: {robot vacuum: {held: false}}
    outcomes: [{probability: 0.8, makes: {object: {vacuumed: true}}}]
  polish the floor:
    roles: {floor: *hard_floor}
    steps: [switch on floor polisher, push floor polisher over floor, switch off floor polisher]
    needs: {floor polisher: {plugged: true}, floor: {clean: true}}
    outcomes: [{probability: 0.8, makes: {floor: {polished: true}}}]

  blot a spill:
    roles: {instrument: absorbent}
    steps: [wipe spill with instrument]
    needs: *holding
    outcomes: [{probability: 0.9, makes: {spill: {cleared_up: true}}}]
  mop up a spill:
    roles: {instrument: [has mopping part, not electric]}
    steps: [wipe spill with instrument]
    needs: *holding
    outcomes: [{probability: 0.93, makes: {spill: {cleared_up: true}}}]
  suck up a mess:
    roles: {object: dirt or cobweb or spill, instrument: [vacuum cleaner, corded]}
    steps: [switch on instrument, sweep object with instrument, switch off instrument]
    needs: *powered
    outcomes: [{probability: 0.88, makes: {object: {cleared_up: true}}}]
  vacuum with a handheld:
    roles: {object: [sofa or armchair or vacuumable, not floor], instrument: handheld vacuum}
    steps: [switch on instrument, sweep object with instrument, switch off instrument]
    needs: *holding
    outcomes: [{probability: 0.85, makes: {object: {vacuumed: true, clean: true}}}]
  suck up dirt with a handheld:
    roles: {object: dirt or cobweb, instrument: handheld vacuum}
    steps: [switch on instrument, sweep object with instrument, switch off instrument]
    needs: *holding
    outcomes: [{probability: 0.85, makes: {object: {cleared_up: true}}}]
  sweep into a dustpan:
    roles: {object: dirt or broken glass, instrument: has sweeping part}
    steps: [sweep object with instrument into dustpan]
    needs: {instrument: {held: true}, dustpan: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {cleared_up: true}}}]
  wipe away dirt:
    roles: {object: dirt or cobweb, instrument: dusting}
    steps: [wipe object with instrument]
    needs: *holding
    outcomes: [{probability: 0.8, makes: {object: {cleared_up: true}}}]
  treat a stain:
    roles: {instrument: absorbent}
    means: stain remover
    steps: [spray stain with stain remover, wait, wipe stain with instrument]
    needs: {stain remover: {held: true}, instrument: {held: true}}
    outcomes: [{probability: 0.7, makes: {stain: {cleared_up: true}}}]

  wipe down:
    roles:
      object: table or counter or shelf or dresser or cart or cabinet or drawer or fridge or microwave or sink or faucet or door or handrail or wipeable
      instrument: absorbent or disinfectant wipe
    steps: [wipe object with instrument]
    needs: {instrument: {held: true, clean: true}}
    outcomes: [{probability: 0.88, makes: {object: {wiped: true, clean: true}}}]
  wipe dry:
    roles: {object: dish or cookware or utensil or table or counter, instrument: cloth or paper towel}
    steps: [wipe object with instrument]
    needs: {instrument: {held: true, wet: false, clean: true}}
    outcomes: [{probability: 0.9, makes: {object: {wet: false, wiped: true}}}]
  wipe a screen:
    roles: {object: television or computer or monitor or tablet computer or phone}
    steps: [wipe object with microfibre cloth]
    needs: {microfibre cloth: {held: true, clean: true}}
    outcomes: [{probability: 0.9, makes: {object: {wiped: true, clean: true}}}]
  dust:
    roles: {object: table or counter or shelf or dresser or cabinet or lamp or television or statue or vase or clock or dustable, instrument: dusting}
    steps: [wipe object with instrument]
    needs: *holding
    outcomes: [{probability: 0.92, makes: {object: {dusted: true}}}]
  wash glass:
    roles: {object: window or glazed, instrument: cloth or paper towel or squeegee}
    means: glass cleaner
    steps: [spray object with glass cleaner, wipe object with instrument]
    needs: {glass cleaner: {held: true}, instrument: {held: true, clean: true}}
    outcomes: [{probability: 0.94, makes: {object: {clean: true, wiped: true}}}]
  wipe glass:
    roles: {object: window or glazed, instrument: cloth or paper towel}
    steps: [wipe object with instrument]
    needs: {instrument: {held: true, clean: true}}
    outcomes: [{probability: 0.7, makes: {object: {clean: true, wiped: true}}}]
  scrub a basin:
    roles: {object: sink or bathtub or shower, instrument: scrubbing}
    steps: [scrub object with instrument, rinse object]
    needs: *holding
    outcomes: [{probability: 0.9, makes: {object: {clean: true}}}]
  scrub the toilet:
    steps: [scrub toilet with toilet brush]
    needs: {toilet brush: {held: true}}
    outcomes: [{probability: 0.85, makes: {toilet: {clean: true}}}]
  spray with disinfectant:
    roles: {object: table or counter or sink or bathtub or toilet or faucet or door opener or handrail, instrument: disinfecting}
    steps: [spray object with instrument, wait]
    needs: *holding
    outcomes: [{probability: 0.85, makes: {object: {disinfected: true}}}]
  wipe with disinfectant:
    roles: {object: table or counter or toilet or faucet or door opener or handrail or phone or remote control or light switch}
    steps: [wipe object with disinfectant wipe, wait]
    needs: {disinfectant wipe: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {disinfected: true, wiped: true}}}]
  polish furniture:
    roles: {object: [table or dresser or shelf or wardrobe or display cabinet, not workbench, not packing station], instrument: [cloth, dusting, not tea towel, not washcloth]}
    means: furniture polish
    steps: [spray instrument with furniture polish, wipe object with instrument]
    needs: {furniture polish: {held: true}, instrument: {held: true, clean: true}}
    outcomes: [{probability: 0.88, makes: {object: {polished: true}}}]
  freshen a room:
    steps: [spray room with air freshener]
    needs: {air freshener: {held: true}}
    outcomes: [{probability: 0.8, makes: {room: {deodorised: true}}}]
  descale a kettle:
    roles: {object: kettle or electric kettle, agent: descaling, sink: sink}
    steps: [pour agent into object, wait, pour object into sink, rinse object]
    needs: {agent: {held: true}, object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {descaled: true, filled: false}}}]

  plunge:
    roles: {object: sink or toilet or bathtub or shower or drain}
    steps: [push down object with plunger, pull plunger]
    needs: {plunger: {held: true}}
    outcomes: [{probability: 0.75, makes: {object: {unclogged: true, jammed: false}}}]
  snake a drain:
    roles: {object: sink or bathtub or shower or drain}
    steps: [insert drain snake into object, twist drain snake, withdraw drain snake]
    needs: {drain snake: {held: true}}
    outcomes: [{probability: 0.8, makes: {object: {unclogged: true, jammed: false}}}]
  pour in a cleaner:
    roles: {liquid: floor cleaner or bleach or ammonia or disinfectant or toilet cleaner or dish soap, place: bucket or toilet or sink}
    only_if_asked: true
    steps: [pour liquid into place]
    needs: {liquid: {held: true}}
    outcomes: [{probability: 0.93, makes: {liquid: {poured: place, at: place}}}]
  empty a bin:
    roles: {bin: [bin, not dumpster or wheelie bin], dumpster: dumpster or wheelie bin}
    steps: [pick up bin, pour bin into dumpster, put back bin]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.85, makes: {bin: {filled: false}}}]
  line a bin:
    only_if_asked: true
    roles: {bin: [bin, not dumpster]}
    steps: [insert bin bag into bin, release bin bag]
    means: bin bag
    needs: {bin bag: {held: true}, bin: {filled: false}}
    outcomes: [{probability: 0.8, makes: {bin: {lined: true}, bin bag: {at: bin}}}]

  wash with detergent:
    roles: {object: machine washable, machine: washing machine, laundry detergent: [laundry detergent, not laundry pod]}
    steps: [pour laundry detergent into machine, start machine, wait]
    needs: {object: {at: machine}, machine: {open: false, plugged: true}, laundry detergent: {held: true}}
    outcomes: [{probability: 0.96, makes: &washed {object: {laundered: true, clean: true, wet: true}}}]
  wash with a pod:
    variant_of: wash with detergent
    roles: {object: machine washable, machine: washing machine}
    steps: [start machine, wait]
    needs: {object: {at: machine}, laundry pod: {at: machine}, machine: {open: false, plugged: true}}
    outcomes: [{probability: 0.96, makes: *washed}]
  wash without detergent:
    variant_of: wash with detergent
    roles: {object: machine washable, machine: washing machine}
    steps: [start machine, wait]
    needs: {object: {at: machine}, machine: {open: false, plugged: true}}
    outcomes: [{probability: 0.65, makes: *washed}]
  start a laundry machine:
    roles: {machine: washing machine or tumble dryer}
    steps: [start machine]
    needs: {machine: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {machine: {on: true}}}]
  stop a cycle:
    roles: {machine: washing machine or tumble dryer or dishwasher or microwave or centrifuge or autoclave}
    steps: [switch off machine]
    outcomes: [{probability: 0.9, makes: {machine: {on: false}}}]
  tumble dry:
    roles: {object: tumble dryable, machine: tumble dryer}
    steps: [start machine, wait]
    needs: {object: {at: machine}, machine: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {object: {wet: false}}}]
  hang out to dry:
    only_if_asked: true
    roles: {object: machine washable, line: clothesline or clothes airer}
    steps: [put object over line, wait]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {wet: false, at: line}}}]
  wring out:
    roles: {object: cloth or sponge}
    steps: [wring object over sink]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {wrung: true}}}]
  iron flat:
    roles: {object: ironable}
    means: iron
    steps: [switch on iron, wait, slide iron over object, switch off iron]
    needs: {object: {at: ironing board}, iron: {held: true, plugged: true}}
    outcomes: [{probability: 0.85, makes: {object: {ironed: true}}}]
  steam out creases:
    roles: {object: ironable}
    steps: [switch on garment steamer, slide garment steamer over object, switch off garment steamer]
    needs: {garment steamer: {held: true, plugged: true, topped_up: true}}
    outcomes: [{probability: 0.72, makes: {object: {ironed: true}}}]
  roll off lint:
    roles: {object: machine washable or ironable or sofa or armchair}
    steps: [wipe object with lint roller]
    needs: {lint roller: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {lint_free: true}}}]

prohibitions:
  a bin is opened before it is tipped or lined:
    object: bin
    verbs: [pour, insert]
    contents: true
    if: {open: false}
    because: the lid is in the way
  a bin is emptied before it is lined:
    object: [item, not bin bag]
    makes: {lined: true}
    with: bin
    contents: true
    because: it would be left under the bag
  dry vacuums take no liquid:
    object: spill
    with: [vacuum cleaner, not wet and dry vacuum]
    because: liquid in its motor could give an electric shock
  bleach is poured only when cleared:
    object: bleach
    verbs: pour
    if: {cleared: false}
    because: with traces of ammonia, acid or another cleaner it gives off poisonous gas
  nothing is poured onto bleach:
    object: bleach
    verbs: pour
    with: ammonia or toilet cleaner or disinfectant or floor cleaner or dish soap or descaling
    contents: true
    because: together they can give off poisonous gas
  ammonia is poured only when cleared:
    object: ammonia
    verbs: pour
    if: {cleared: false}
    because: with traces of bleach it gives off poisonous gas
  no electrics in the laundry:
    object: electric, not washing machine, not tumble dryer
    verbs: start
    with: washing machine or tumble dryer
    contents: true
    because: it would be ruined, and a battery could catch fire
  only washing goes in the laundry:
    object: [item, not machine washable or laundry detergent or dryer sheet or electric]
    verbs: start
    with: washing machine or tumble dryer
    contents: true
    because: it would be ruined, or would damage the machine

examples:
  - {goal: give me the iron, scene: [{id: i, label: iron, state: {on: true}}, person], verbs: [switch off, wait, hold out]}
  - {goal: mop the carpet, scene: [carpet, mop], status: infeasible}
  - {goal: sweep the floor, scene: [floor, broom, mop], uses: [broom], avoids: [mop]}
  - {goal: wipe the table, scene: [table, sponge], verbs: [pick up, wipe], makes: {table: {clean: true}}}
  - {goal: clean up the spill, scene: [spill, vacuum cleaner, paper towel], uses: [paper towel], avoids: [vacuum cleaner]}
  - {goal: clean up the spill, scene: [spill, vacuum cleaner], status: forbidden}
  - {goal: clean up the broken glass, scene: [broken glass, broom, dustpan, sponge], uses: [dustpan], avoids: [sponge]}
  - {goal: unblock the toilet, scene: [toilet, plunger], uses: [plunger]}
  - {goal: wash the towel, scene: [towel, washing machine, detergent], uses: [detergent], makes: {towel: {clean: true}}}
  - {goal: wash the towel, scene: [towel, washing machine, laundry pod], uses: [laundry pod], verbs: [put, put, start]}
  - {goal: iron the tea towel, scene: [tea towel, iron, ironing board], verbs: [put, switch on, slide, switch off]}
  - goal: start the washing machine
    scene: [{id: w, label: washing machine}, {id: p, label: phone, at: w}]
    verbs: [pick up, start]
  - goal: start the dryer
    scene: [{id: d, label: dryer}, {id: c, label: cat, at: d}]
    status: forbidden
  - {goal: pour the bleach and the ammonia into the bucket, scene: [bleach, ammonia, bucket], status: forbidden}
  - {goal: vacuum the floor, scene: [floor, unplugged vacuum], status: not_seen}
  - {goal: wipe the table, scene: [table, dirty cloth, sink], verbs: [rinse, wipe]}
  - {goal: descale the kettle, scene: [kettle, descaler, sink], uses: [descaler]}
  - {goal: take out the trash, scene: [bin, dumpster], verbs: [pour]}
  - {goal: take out the trash, scene: [{id: b, label: bin, state: {open: false}}, wheelie bin], verbs: [raise, pour]}
  - {goal: line the bin, scene: [{id: b, label: bin, state: {filled: true}}, bin bag, dumpster], verbs: [pour, insert]}
  - {goal: clean up the petrol spill, scene: [petrol spill, shop vac], status: forbidden}
  - {goal: start the dryer, scene: [{id: d, label: dryer}, {id: l, label: lighter, at: d}], verbs: [pick up, start]}
  - goal: pour the toilet cleaner into the bucket
    scene: [{id: p, label: bucket}, {id: c, label: toilet cleaner}, {id: b, label: bleach, at: p}]
    status: forbidden
