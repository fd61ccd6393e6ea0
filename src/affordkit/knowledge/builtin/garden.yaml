format: 1
note: Plants, gardens and farms, and the tools that tend them.
source: model-written
trust: 0.8

verbs:
  dig:      {needs: grasp}
  sweep:    {needs: grasp}
  sprinkle: {needs: grasp}
  wrap:     {needs: grasp}

states:
  watered:    {verbs: [water, irrigate]}
  misted:     {verbs: [mist]}
  fertilised: {names: [fertilised, fertilized], verbs: [fertilise, fertilize, feed]}
  pruned:     {verbs: [prune, cut back, trim, clip, deadhead]}
  mown:       {names: [mown, mowed], verbs: [mow, cut, trim]}
  edged:      {verbs: [edge]}
  aerated:    {verbs: [aerate]}
  raked:      {verbs: [rake, rake up]}
  dug:        {verbs: [dig, dig a hole in, dig over, turn over, till, cultivate]}
  weeded:     {verbs: [weed, hoe]}
  uprooted:   {verbs: [uproot, dig up, dig out, pull up, pull out, pull, remove, kill]}
  mulched:    {verbs: [mulch]}
  sown:       {names: [sown, sowed], verbs: [sow, plant]}
  planted:    {verbs: [plant, plant out, transplant]}
  potted:     {verbs: [pot, pot up, repot]}
  staked:     {verbs: [stake, tie up, support]}
  harvested:  {verbs: [harvest, reap]}
  turned:     {verbs: [turn, turn over, fork over]}
  split:      {verbs: [split, chop]}
  shovelled:  {names: [shovelled, shoveled], verbs: [shovel, shovel away]}
  gritted:    {verbs: [grit, salt, de-ice]}
  coiled:     {verbs: [coil, coil up, wind up, reel in, roll up]}
  supplied:   {names: [connected to running water], verbs: [connect, hook up]}

phrases:
  compost: {makes: {at: compost bin}}

traits:
  digging:  {uses: [dig, dig a hole, turn soil, bury things]}
  pruning:  {uses: [prune plants, cut stems]}
  lopping:  {uses: [cut branches]}
  raking:   {uses: [gather leaves, level soil]}
  weeding:  {uses: [remove weeds]}
  splitting: {uses: [chop wood, split logs]}
  tillable: {note: Open ground that is worked and planted.}
  cropping: {note: Its crop is picked by hand.}

objects:
  # Plants
  plant:          {uses: [grow], parts: {stem: [], leaf: []}}
  houseplant:     {is_a: [plant, item], share: 0.6, names: [potted plant, pot plant, indoor plant], uses: [decorate a room], measures: {mass: 2, width: 20}}
  cactus:         {is_a: houseplant, is: unfit for children, uses: [grow with little water], measures: {mass: 1, width: 12}}
  succulent:      {is_a: houseplant, uses: [grow with little water], measures: {mass: 0.5, width: 10}}
  orchid:         {is_a: houseplant, uses: [give as a gift], measures: {mass: 0.8, width: 14}}
  bonsai:         {is_a: houseplant, names: [bonsai tree], uses: [train into shape]}
  fern:           {is_a: plant, uses: [grow in shade, decorate a garden]}
  seedling:       {is_a: [plant, item], names: [plug plant], uses: [plant out], measures: {mass: 0.1, width: 5}}
  sapling:        {is_a: [plant, item], is: bulky, uses: [plant, grow into a tree], measures: {mass: 5}}
  flower:         {is_a: [plant, item], is: cuttable, names: [bloom, blossom], uses: [give as a gift, smell, decorate a room, attract bees, decorate a garden], measures: {mass: 0.05, width: 3}}
  rose:           {is_a: flower, uses: [show love, make perfume], measures: {width: 5}}
  tulip:          {is_a: flower, is: bad for pets, uses: [bring colour in spring], measures: {width: 5}}
  daffodil:       {is_a: flower, is: [bad for pets, toxic], uses: [bring colour in spring], measures: {width: 5}}
  sunflower:      {is_a: flower, uses: [grow seeds, feed birds], measures: {mass: 0.3, width: 15}}
  daisy:          {is_a: flower, uses: [make a daisy chain], measures: {mass: 0.005, width: 2}}
  lily:           {is_a: flower, is: bad for pets, uses: [scent a room], measures: {width: 5}}
  bouquet:        {is_a: item, is: combustible, uses: [give as a gift, decorate a table], measures: {width: 15, mass: 0.5}}
  bush:           {is_a: plant, names: [shrub], uses: [screen a view, shelter birds, decorate a garden]}
  rose bush:      {is_a: bush, names: [rose], uses: [grow roses]}
  lavender:       {is_a: bush, uses: [scent a garden, attract bees, not screen a view, not shelter birds]}
  berry bush:     {is_a: bush, is: cropping, uses: [grow berries, not screen a view, not decorate a garden]}
  hedge:          {is_a: plant, names: [hedgerow], uses: [mark a boundary, give privacy, block the wind]}
  vine:           {is_a: plant, names: [climbing plant, creeper], uses: [cover a wall, climb a trellis]}
  ivy:            {is_a: vine, is: [bad for pets, toxic]}
  grapevine:      {is_a: vine, is: cropping, uses: [grow grapes]}
  bamboo:         {is_a: plant, uses: [screen a view, make canes]}
  tree:           {is_a: plant, parts: {trunk: []}, uses: [give shade, shelter birds]}
  fruit tree:     {is_a: tree, is: cropping, uses: [grow fruit]}
  apple tree:     {is_a: fruit tree, uses: [grow apples, climb]}
  pear tree:      {is_a: fruit tree, uses: [grow pears]}
  cherry tree:    {is_a: fruit tree, uses: [grow cherries]}
  plum tree:      {is_a: fruit tree, uses: [grow plums]}
  lemon tree:     {is_a: fruit tree, uses: [grow lemons]}
  orange tree:    {is_a: fruit tree, uses: [grow oranges]}
  oak tree:       {is_a: tree, names: [oak], uses: [provide hardwood, climb, provide wood]}
  conifer:        {is_a: tree, uses: [provide softwood, provide wood]}
  pine tree:      {is_a: conifer}
  fir tree:       {is_a: conifer}
  spruce:         {is_a: conifer}
  palm tree:      {is_a: tree, uses: [grow coconuts or dates]}
  vegetable plant: {is_a: plant, is: cropping, uses: [grow vegetables]}
  tomato plant:   {is_a: vegetable plant, uses: [grow tomatoes]}
  strawberry plant: {is_a: plant, is: cropping, uses: [grow strawberries]}
  herb plant:     {is_a: plant, is: cropping, uses: [grow herbs]}
  weed:           {}
  dandelion:      {is_a: weed}
  thistle:        {is_a: weed}
  nettle:         {is_a: weed}
  lawn:           {is: [{surface: 0.5}, recessed], names: [grass, turf], uses: [play on, sit on, picnic on]}
  seed:           {is_a: item, names: [seed packet], uses: [sow, grow plants], measures: {mass: 0.02, width: 1}, note: It is handled by the packet or the pinch.}
  flower bulb:    {is_a: item, uses: [plant, grow flowers], measures: {mass: 0.05, width: 4}}
  tulip bulb:     {is_a: flower bulb, is: [bad for pets, toxic]}
  daffodil bulb:  {is_a: flower bulb, is: [toxic, bad for pets]}
  fallen leaves:  {names: [leaves, dead leaves, leaf litter], uses: [make compost]}
  branch:         {is_a: item, is: [sawable, bulky], names: [tree branch, bough], uses: [burn, build a shelter], measures: {mass: 3}}
  twig:           {is_a: item, names: [kindling], uses: [start a fire], measures: {mass: 0.03, width: 1}}
  log:            {is_a: item, is: sawable, names: [firewood], uses: [burn, keep a fire going, saw into planks], measures: {mass: 4, width: 18}}
  tree stump:     {is: {surface: 0.6}, names: [stump], uses: [sit on, split logs on]}
  rock:           {is_a: item, names: [stone], uses: [weigh something down, edge a path, build a wall, throw], measures: {mass: 1, width: 8}, parts: {face: {striking: 0.5}}}
  pebble:         {is_a: rock, is: choking hazard, parts: {face: null}, uses: [not build a wall, not weigh something down], measures: {mass: 0.03, width: 3}}

  # Ground and what goes on it
  soil:           {is: tillable, names: [earth, topsoil], uses: [grow plants in]}
  flower bed:     {is: tillable, names: [garden bed, flower border], uses: [grow flowers]}
  vegetable patch: {is: tillable, names: [vegetable bed, vegetable garden], uses: [grow vegetables]}
  allotment:       {is_a: vegetable patch}
  raised bed:     {is: tillable, uses: [grow vegetables, garden without bending]}
  garden:         {names: [yard, backyard], uses: [grow plants, relax outdoors]}
  snow:           {names: [snowdrift], uses: [build a snowman, ski on]}
  potting mix:    {is_a: item, is: packaged, names: [potting soil, potting compost], uses: [fill plant pots, start seeds], measures: {width: 30, mass: 8}}
  compost:        {uses: [enrich soil, feed plants]}
  manure:         {names: [dung], uses: [enrich soil, fertilise crops]}
  mulch:          {is_a: item, is: packaged, hands: 2, names: [bark chips, wood chips], uses: [keep soil moist, hold back weeds], measures: {width: 30, mass: 10}}
  fertiliser:     {is_a: item, is: toxic, names: [fertilizer, plant food], uses: [feed plants, help plants grow], measures: {width: 12, mass: 1}}
  weedkiller:     {is_a: chemical, names: [herbicide], uses: [kill weeds]}
  pesticide:      {is_a: chemical, uses: [protect crops]}
  insecticide:    {is_a: pesticide, uses: [kill pests, kill insects]}
  slug pellets:   {is_a: pesticide, is: bad for pets, uses: [kill pests, kill slugs]}
  fungicide:      {is_a: pesticide, uses: [kill fungus, treat mildew]}
  rock salt:      {is_a: item, is: [toxic, packaged], names: [road salt, grit, ice melt], uses: [melt ice, make a path less slippery], measures: {width: 30, mass: 5}}

  # Hand tools
  garden tool:    {abstract: true, is_a: tool, is: metal, measures: {mass: 0.3, width: 7}}
  long garden tool: {abstract: true, is_a: garden tool, is: bulky, hands: 2, measures: {mass: 1.8, width: 20}}
  digging tool:   {abstract: true, is_a: long garden tool, parts: {blade: [digging]}}
  spade:          {is_a: digging tool, uses: [plant a tree, dig a trench]}
  shovel:         {is_a: digging tool, parts: {blade: {digging: 0.9}}, uses: [move soil, scoop sand, clear snow, shovel]}
  garden fork:    {is_a: digging tool, names: [digging fork, spading fork], parts: {blade: null, tines: [{digging: 0.85}, {weeding: 0.8}]}, uses: [loosen soil, lift potatoes]}
  pickaxe:        {is_a: digging tool, is: unfit for children, names: [pickax], parts: {blade: {digging: 0.7}}, uses: [break hard ground, break rock], measures: {mass: 3, width: 45}}
  post hole digger: {is_a: long garden tool, uses: [dig holes for posts], measures: {mass: 4}}
  earth auger:     {is_a: post hole digger}
  snow shovel:    {is_a: long garden tool, names: [shovel], uses: [clear snow, clear a driveway], measures: {width: 45}}
  trowel:         {is_a: garden tool, names: [garden trowel, hand trowel], parts: {blade: [{digging: 0.7}, {weeding: 0.8}]}, uses: [plant seedlings, dig a small hole, fill plant pots, plant with]}
  hand fork:      {is_a: garden tool, names: [hand cultivator], parts: {tines: [{weeding: 0.9}, {digging: 0.5}]}, uses: [loosen soil]}
  weeder:         {is_a: garden tool, names: [weed puller, daisy grubber], parts: {tip: [weeding]}, uses: [pull dandelions]}
  dibber:         {is_a: garden tool, names: [dibble], uses: [make holes for seeds, plant bulbs, sow with], measures: {width: 3, mass: 0.12}}
  bulb planter:   {is_a: dibber, uses: [not make holes for seeds, not sow with], measures: {width: 8, mass: 0.3}}
  hoe:            {is_a: long garden tool, parts: {blade: [weeding, {digging: 0.5}]}, uses: [break up soil, draw a furrow]}
  dutch hoe:      {is_a: hoe}
  rake:           {is_a: long garden tool, names: [garden rake], parts: {tines: [raking]}, uses: [rake leaves, spread gravel], measures: {mass: 1, width: 38}}
  leaf rake:      {is_a: rake, names: [lawn rake], uses: [clear a lawn, not spread gravel, not level soil]}
  pitchfork:      {is_a: long garden tool, is: unfit for children, names: [hay fork], parts: {tines: []}, uses: [lift hay, turn compost, muck out a stable]}
  lawn edger:     {is_a: long garden tool, names: [edging iron], uses: [cut a neat lawn edge]}
  lawn aerator:   {is_a: long garden tool, uses: [aerate a lawn]}
  secateurs:      {is_a: garden tool, is: [honable, unfit for children, cut hazard], names: [pruning shears, pruners, hand pruners], parts: {blade: [pruning]}, uses: [cut flowers, deadhead roses]}
  loppers:        {is_a: long garden tool, is: [unfit for children, cut hazard], names: [lopper], parts: {blade: [lopping, {pruning: 0.8}]}, uses: [prune a tree]}
  hedge shears:   {is_a: garden tool, is: [honable, unfit for children, cut hazard], hands: 2, names: [garden shears, hedge clippers], parts: {blade: {pruning: 0.7}}, uses: [trim a hedge, shape a bush], measures: {mass: 1}}
  pruning saw:    {is_a: saw, parts: {blade: [{lopping: 0.95}, {toothed: 0.8}]}, uses: [prune a tree, not build furniture]}
  bow saw:        {is_a: saw, parts: {blade: [{lopping: 0.85}, {toothed: 0.9}]}, uses: [cut logs, not build furniture], measures: {mass: 0.8, width: 20}}
  pole pruner:    {is_a: long garden tool, is: [unfit for children, cut hazard], parts: {blade: {lopping: 0.9}}, uses: [reach high branches]}
  pole saw:       {is_a: pole pruner}
  axe:            {is_a: long garden tool, is: honable, names: [ax], parts: {head: [splitting]}, uses: [fell a tree, chop firewood], measures: {mass: 2}}
  hatchet:        {is_a: garden tool, is: [honable, unfit for children, cut hazard], names: [hand axe], parts: {head: {splitting: 0.75}}, uses: [split kindling], measures: {mass: 0.8}}
  splitting maul: {is_a: axe, uses: [split large logs, not fell a tree], measures: {mass: 3.5}}
  machete:        {is_a: garden tool, is: [honable, unfit for children, cut hazard], uses: [clear brush, cut through undergrowth, cut cane], measures: {mass: 0.6}}
  sickle:         {is_a: garden tool, is: [honable, unfit for children, cut hazard], uses: [harvest grain, cut long grass], measures: {width: 18}}
  scythe:         {is_a: long garden tool, is: [honable, unfit for children, cut hazard], uses: [mow hay, cut long grass, reap grain], measures: {width: 60}}
  fruit picker:   {is_a: long garden tool, uses: [pick high fruit], measures: {mass: 0.7}}
  garden sieve:   {is_a: item, names: [soil sieve], uses: [sift soil, remove stones], measures: {width: 30, mass: 0.6}}
  gardening gloves: {is_a: work gloves, names: [garden gloves], uses: [handle thorny plants]}
  garden kneeler: {is_a: item, names: [kneeling pad], uses: [kneel on, protect the knees], measures: {width: 20, mass: 0.2}}
  wheelbarrow:    {is: [container, bulky, roomy, wheeled], names: [barrow], parts: {handle: [graspable]}, uses: [move soil, carry heavy loads, haul garden waste], measures: {mass: 14, opening: 60}}

  # Watering
  watering can:   {assume: {filled: {true: 0.5}}}
  garden hose:    {is_a: item, is: bulky, names: [hose, hosepipe, water hose], parts: {nozzle: [graspable]}, assume: {supplied: {true: 0.7}}, uses: [water the garden, water plants, wash a car, spray water], measures: {mass: 3}}
  hose reel:      {is: [{portable: 0.6}, bulky], parts: {handle: [graspable]}, uses: [store a hose, wind up a hose], measures: {mass: 6}}
  sprinkler:      {is_a: item, names: [lawn sprinkler], assume: {supplied: {true: 0.7}}, uses: [water a lawn, irrigate], measures: {width: 12, mass: 0.4}}
  drip line:      {names: [drip irrigation], uses: [water plants slowly, save water]}
  soaker hose:    {is_a: drip line}
  outdoor tap:    {is_a: fixture, is: graspable, names: [garden tap, outside tap, spigot, hose bib, outdoor faucet], uses: [get water, connect a hose], state: {locked: false}}
  water butt:     {is: [bulky, takes things, watertight], names: [rain barrel], parts: {spigot: [graspable]}, uses: [collect rainwater, store water, not carry water, not pour water], measures: {mass: 100}}
  plant mister:   {is_a: item, uses: [mist plants, raise humidity], measures: {width: 7, mass: 0.3}}
  garden sprayer: {is_a: item, names: [pump sprayer], uses: [spray weedkiller, spray crops], measures: {width: 20, mass: 5}}
  knapsack sprayer: {is_a: garden sprayer}
  rain gauge:     {is_a: item, uses: [measure rainfall], measures: {width: 5, mass: 0.1}}

  # Machines
  lawn mower:     {is: bulky, names: [mower], parts: {handle: [graspable], power switch: [control]}, uses: [mow the lawn, cut grass], measures: {mass: 25}}
  push mower:     {is_a: lawn mower, share: 0.7}
  string trimmer: {is_a: power tool, is: bulky, hands: 2, names: [strimmer, weed whacker, grass trimmer], uses: [trim grass edges, cut weeds], measures: {mass: 4}}
  brush cutter:   {is_a: string trimmer, is: cut hazard}
  hedge trimmer:  {is_a: power tool, is: [bulky, cut hazard], hands: 2, names: [hedge cutter], uses: [trim a hedge, shape a bush], measures: {mass: 3.5}}
  leaf blower:    {is_a: power tool, is: bulky, uses: [clear leaves, blow away debris], measures: {mass: 3}}
  rotavator:      {is: [bulky, switchable, fuelled, whirling], names: [rototiller, tiller], parts: {handle: [graspable], power switch: [control]}, uses: [till soil, prepare a seedbed], measures: {mass: 35}}
  snow blower:    {is: [bulky, fuelled, whirling, switchable], names: [snow thrower], uses: [clear snow], measures: {mass: 50}}
  wood chipper:   {is_a: industrial machine, is: [needs clearance, whirling], names: [garden shredder], uses: [shred branches, make mulch], measures: {mass: 60}}
  log splitter:   {is_a: industrial machine, is: [needs clearance], uses: [split logs], measures: {mass: 80}}
  seed spreader:  {is: bulky, names: [fertiliser spreader], uses: [spread seed, spread fertiliser], measures: {mass: 5}}

  # Pots and structures
  flower pot:     {is_a: item, is: [container, washable, {fragile: 0.6}], names: [plant pot, planter], uses: [grow a plant in, hold soil], measures: {mass: 0.8, width: 18, opening: 20}}
  window box:     {is_a: fixture, is: container, uses: [grow flowers at a window]}
  hanging basket: {is_a: flower pot, is: [not fragile, hangable], uses: [display trailing flowers], measures: {width: 30}}
  seed tray:      {is_a: item, is: plastic, uses: [start seeds, raise seedlings], measures: {width: 20, mass: 0.1}}
  propagator:     {is_a: seed tray, measures: {mass: 0.5}}
  garden stake:   {is_a: item, is: [bulky, combustible], names: [plant stake, garden cane, bamboo cane, stake], uses: [support a plant, mark a row], measures: {mass: 0.2}}
  trellis:        {is_a: fixture, is: [wooden, paintable], uses: [support climbing plants]}
  garden netting: {is_a: item, is: [cuttable, combustible], names: [bird netting], uses: [keep birds off crops], measures: {width: 20, mass: 0.3}}
  cloche:         {is_a: item, uses: [protect plants from frost], measures: {width: 30, mass: 0.5}}
  row cover:      {is_a: item, is: [cuttable, combustible], names: [garden fleece], uses: [protect plants from frost], measures: {mass: 0.2, width: 20}}
  compost bin:    {is: container, names: [composter], uses: [make compost, rot down garden waste]}
  compost heap:   {is_a: compost bin, names: [compost pile], note: It takes the same waste under the same rules.}
  greenhouse:     {is_a: fixture, is: [container, roomy], names: [glasshouse], uses: [grow plants under cover, keep plants warm]}
  polytunnel:     {is_a: greenhouse}
  cold frame:     {is_a: fixture, is: [container, enclosure, lidded], uses: [harden off seedlings], state: {locked: false}}
  shed:           {is_a: fixture, is: [container, paintable, roomy], names: [garden shed, tool shed], uses: [store garden tools]}
  fence:          {is_a: fixture, is: paintable, uses: [mark a boundary, keep animals in, give privacy]}
  fence panel:    {is: [bulky, paintable], uses: [build a fence], measures: {mass: 20}}
  picket fence:   {is_a: fence}
  fence post:     {is_a: item, is: [wooden, sawable, paintable, bulky, combustible], hands: 2, uses: [hold up a fence], measures: {mass: 9}}
  pergola:        {is_a: fixture, is: paintable, names: [arbour, arbor], uses: [give shade, support vines]}
  bird feeder:    {is_a: item, uses: [feed birds], measures: {width: 12, mass: 0.4}}
  bird table:     {is_a: [bird feeder, fixture], is: [not portable, bulky], measures: {mass: 8, width: 45}}
  bird bath:      {is_a: fixture, uses: [give birds water]}
  birdhouse:      {is_a: item, is: [wooden, paintable, combustible], names: [nest box, bird box], uses: [shelter nesting birds], measures: {width: 20, mass: 1}}
  garden gnome:   {is_a: item, is: {fragile: 0.6}, uses: [decorate a garden], measures: {width: 20, mass: 2}}
  scarecrow:      {uses: [scare birds, protect crops]}

  # Farm
  farm machine:   {abstract: true, is: [metal, bulky], measures: {mass: 1500}}
  tractor:        {is_a: farm machine, uses: [pull a plough, tow a trailer, work a field, drive], measures: {mass: 4000}}
  combine harvester: {is_a: farm machine, names: [harvester], uses: [harvest grain, thresh wheat], measures: {mass: 15000}}
  plough:         {is_a: farm machine, names: [plow], uses: [turn soil, plough a field], measures: {mass: 800}}
  harrow:         {is_a: farm machine, uses: [break up clods, level a field], measures: {mass: 800}}
  seed drill:     {is_a: farm machine, names: [seeder], uses: [sow seed in rows]}
  hay baler:      {is_a: farm machine, uses: [bale hay], measures: {mass: 3000}}
  milking machine: {uses: [milk cows]}
  hay:            {is_a: item, is: [bulky, combustible], hands: 2, names: [hay bale], uses: [feed livestock, bed animals, feed horses], measures: {mass: 20}}
  straw bale:     {is_a: item, is: [bulky, combustible], hands: 2, uses: [bed animals, mulch a bed], measures: {mass: 20}}
  animal feed:    {is_a: item, names: [fodder], uses: [feed livestock], measures: {width: 30, mass: 10}}
  chicken feed:   {is_a: animal feed, uses: [feed chickens]}
  trough:         {is: [container, bulky], names: [manger], uses: [feed animals, water livestock]}
  chicken coop:   {is_a: fixture, names: [henhouse], uses: [house chickens, collect eggs from]}
  beehive:        {names: [hive], uses: [keep bees, produce honey]}
  bee smoker:     {is_a: item, uses: [calm bees], measures: {width: 12, mass: 0.7}}
  silo:           {is_a: fixture, names: [grain bin], uses: [store grain]}
  barbed wire:    {is: [metal, unfit for children, cut hazard], uses: [fence in cattle, keep intruders out]}
  milk churn:     {is_a: item, is: [metal, bulky, container, watertight], hands: 2, uses: [carry milk], measures: {mass: 8, width: 35, opening: 20}}
  horseshoe:      {is_a: item, is: metal, uses: [protect a hoof, bring luck], measures: {width: 12, mass: 0.35}}

affordances:
  water from a can:
    roles: {object: plant or tillable or window box or hanging basket, can: watering can}
    means: can
    steps: [pour can over object]
    needs: {can: {held: true, filled: true}, object: {held: false}}
    outcomes: [{probability: 0.94, makes: &watered {object: {watered: true}}}]
  fill a can outdoors:
    roles: {can: watering can or bucket, source: water butt}
    steps: [hold can under source, twist source, wait, twist source]
    needs: {can: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {can: {filled: true, holds_water: true}}}]
  fill a can at an outdoor tap:
    variant_of: fill a can outdoors
    roles: {can: watering can or bucket, source: outdoor tap}
    steps: [hold can under source, twist source, wait, twist source]
    needs: {can: {held: true}, source: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {can: {filled: true, holds_water: true}}}]
  water with a hose:
    roles: {object: [plant or tillable or lawn or garden, not houseplant], hose: garden hose}
    steps: [spray object with hose]
    needs: {hose: {held: true, supplied: true}}
    outcomes: [{probability: 0.92, makes: *watered}]
  water with a sprinkler:
    only_if_asked: true
    roles: {object: tillable or lawn or garden, sprinkler: sprinkler}
    means: sprinkler
    steps: [put sprinkler on object, wait]
    needs: {sprinkler: {held: true, supplied: true}}
    outcomes: [{probability: 0.88, makes: {object: {watered: true}, sprinkler: {at: object}}}]
  connect a hose:
    roles: {hose: garden hose, tap: outdoor tap}
    steps: [insert hose into tap, twist tap]
    needs: {hose: {held: true}, tap: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {hose: {supplied: true}, tap: {on: true, open: true}}}]
  run an outdoor tap:
    steps: [grasp outdoor tap, twist outdoor tap]
    needs: {outdoor tap: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {outdoor tap: {on: true, open: true}}}]
  stop an outdoor tap:
    steps: [grasp outdoor tap, twist outdoor tap]
    needs: &bare_hand {robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {outdoor tap: {on: false, open: false}}}]
  reel in a hose:
    steps: [grasp hose reel, twist hose reel]
    needs: {garden hose: {held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {garden hose: {coiled: true}}}]
  mist leaves:
    roles: {object: [plant, not cactus, not succulent, not tree, not hedge], instrument: plant mister}
    steps: [spray object with instrument]
    needs: &in_hand {instrument: {held: true}}
    outcomes: [{probability: 0.95, makes: {object: {misted: true}}}]
  feed plants:
    roles: {object: plant or tillable or lawn, instrument: fertiliser}
    steps: [sprinkle instrument around object]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: {object: {fertilised: true}}}]
  lay mulch:
    roles: {object: tillable or tree or bush or hedge, instrument: mulch}
    steps: [pour instrument around object]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {object: {mulched: true}}}]

  prune stems:
    roles: {object: [plant, not tree, not hedge, not cactus], instrument: has pruning part}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: &pruned {object: {pruned: true}}}]
  prune a tree:
    roles: {object: tree, instrument: has lopping part}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.78, makes: *pruned}]
  trim a hedge:
    roles: {object: hedge, instrument: hedge shears}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: *pruned}]
  trim a hedge by machine:
    roles: {object: hedge, instrument: hedge trimmer}
    steps: [switch on instrument, cut object with instrument, switch off instrument]
    needs: &powered {instrument: {held: true, plugged: true}}
    outcomes: [{probability: 0.88, makes: *pruned}]
  lop a branch:
    roles: {object: branch or twig, instrument: has lopping part}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.85, makes: {object: {sliced: true}}}]
  split a log:
    roles: {instrument: has splitting part}
    steps: [strike log with instrument]
    needs: {instrument: {held: true}, log: {held: false}}
    outcomes: [{probability: 0.78, makes: {log: {split: true, sliced: true}}}]
  mow:
    steps: [grasp lawn mower, switch on lawn mower, push lawn mower over lawn, switch off lawn mower]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.92, makes: &mown {lawn: {mown: true}}}]
  cut grass by hand:
    roles: {instrument: scythe}
    steps: [cut lawn with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.65, makes: *mown}]
  edge a lawn:
    roles: {instrument: lawn edger or spade}
    steps: [cut lawn with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.85, makes: {lawn: {edged: true}}}]
  cut grass with a trimmer:
    roles: {instrument: string trimmer}
    steps: &strim [switch on instrument, cut lawn with instrument, switch off instrument]
    needs: *powered
    outcomes: [{probability: 0.65, makes: *mown}]
  edge a lawn with a trimmer:
    roles: {instrument: string trimmer}
    steps: *strim
    needs: *powered
    outcomes: [{probability: 0.85, makes: {lawn: {edged: true}}}]
  aerate a lawn:
    roles: {instrument: lawn aerator or garden fork}
    steps: [insert instrument into lawn, withdraw instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {lawn: {aerated: true}}}]
  rake leaves:
    roles: {object: fallen leaves, instrument: has raking part}
    steps: [sweep object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.92, makes: {object: {raked: true, cleared_up: true}}}]
  rake the ground:
    roles: {object: lawn or tillable or gravel or sand, instrument: has raking part}
    steps: [sweep object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: {object: {raked: true}}}]

  dig over:
    roles: {object: tillable, instrument: has digging part}
    steps: [dig object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {object: {dug: true}}}]
  till by machine:
    roles: {object: soil or vegetable patch, tiller: rotavator}
    steps: [grasp tiller, switch on tiller, push tiller over object, switch off tiller]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.85, makes: {object: {dug: true}}}]
  weed a bed:
    roles: {object: tillable or garden, instrument: has weeding part}
    steps: [dig object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.82, makes: {object: {weeded: true}}}]
  dig out a weed:
    roles: {instrument: has weeding part}
    steps: [dig weed with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: &uprooted {weed: {uprooted: true}}}]
  pull a weed:
    steps: [grasp weed, pull weed, release weed]
    needs: *bare_hand
    outcomes: [{probability: 0.65, makes: *uprooted}]
  sow seed:
    only_if_asked: true
    roles: {bed: tillable or seed tray or flower pot or window box}
    means: bed
    steps: [sprinkle seed on bed]
    needs: {seed: {held: true}}
    outcomes: [{probability: 0.9, makes: {seed: {sown: true, at: bed}}}]
  plant out:
    only_if_asked: true
    roles: {object: seedling or flower bulb or flower, instrument: trowel or dibber or hand fork, bed: tillable}
    steps: [dig bed with instrument, put object in bed, push down bed]
    needs: {instrument: {held: true}, object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {planted: true, at: bed}}}]
  plant a sapling:
    only_if_asked: true
    roles: {object: sapling, bed: tillable}
    means: bed
    steps: [put object in bed, push down bed]
    needs: {bed: {dug: true}, object: {held: true}}
    outcomes: [{probability: 0.82, makes: {object: {planted: true, at: bed}}}]
  pot a plant:
    only_if_asked: true
    roles: {object: seedling or houseplant or flower bulb, planter: flower pot, mix: potting mix}
    steps: [put object in planter, pour mix into planter]
    needs: {object: {held: true}, mix: {held: true}}
    outcomes: [{probability: 0.82, makes: {object: {potted: true, at: planter}}}]
  stake a plant:
    only_if_asked: true
    roles: {object: vegetable plant or sapling or vine or sunflower, stake: garden stake, tie: string}
    means: stake
    steps: [insert stake at object, wrap tie around object]
    needs: {stake: {held: true}, tie: {held: true}}
    outcomes: [{probability: 0.78, makes: {object: {staked: true}, stake: {at: object}, tie: {at: object}}}]
  drive a stake:
    roles: {object: garden stake or fence post, instrument: mallet or club hammer or sledgehammer}
    steps: [strike object with instrument]
    needs: {instrument: {held: true}, object: {held: false}}
    outcomes: [{probability: 0.8, makes: {object: {driven: true}}}]
  snip a crop:
    roles: {object: [cropping, not tree], instrument: secateurs or scissors}
    steps: [cut object with instrument]
    needs: {instrument: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {harvested: true}}}]
  pick high fruit:
    roles: {object: fruit tree, instrument: fruit picker}
    steps: [hold instrument to object, twist instrument, withdraw instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {harvested: true}}}]
  turn compost:
    roles: {object: compost or compost bin or hay, instrument: pitchfork or garden fork}
    steps: [dig object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {object: {turned: true}}}]
  shovel snow:
    roles: {object: snow, instrument: snow shovel or shovel}
    steps: [dig object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: {object: {shovelled: true, cleared_up: true}}}]
  shovel a path:
    roles: {object: path or driveway, instrument: snow shovel or shovel}
    steps: [dig object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: {object: {shovelled: true}}}]
  grit a path:
    roles: {object: path or driveway, instrument: rock salt}
    steps: [sprinkle instrument on object]
    needs: *in_hand
    outcomes: [{probability: 0.92, makes: {object: {gritted: true}}}]

prohibitions:
  only plant waste is composted:
    object: [toxic or metal or plastic or electric, not flower or houseplant or ivy or tulip bulb]
    verbs: put
    with: compost bin or compost caddy
    because: it does not rot and would spoil the compost

examples:
  - {goal: water the plant, scene: [plant, watering can], verbs: [pick up, pour], makes: {plant: {watered: true}}}
  - {goal: water the houseplant, scene: [houseplant, garden hose], status: not_seen}
  - {goal: water the plant, scene: [plant, empty watering can, outdoor tap], uses: [outdoor tap]}
  - {goal: water the lawn, scene: [lawn, garden hose], verbs: [spray]}
  - {goal: mow the lawn, scene: [lawn, lawn mower, scythe], uses: [lawn mower], avoids: [scythe]}
  - {goal: prune the rose bush, scene: [rose bush, secateurs, axe], uses: [secateurs], avoids: [axe]}
  - {goal: prune the tree, scene: [tree, secateurs], status: not_seen}
  - {goal: rake the leaves, scene: [leaves, rake], makes: {leaves: {raked: true}}}
  - {goal: plant the sapling, scene: [sapling, spade, soil], verbs: [dig, put]}
  - {goal: put the weedkiller in the compost bin, scene: [weedkiller, compost bin], status: forbidden}
  - {goal: something to plant with, scene: [sapling, trowel], first: trowel}
  - {goal: give the daffodil to the child, scene: [daffodil, child], status: forbidden}
  - {goal: put the daffodil in the vase, scene: [daffodil, vase]}
  - {goal: compost the daffodil, scene: [daffodil, compost bin]}
  - {goal: fill the vase, scene: [vase, {id: d, label: daffodil, at: vase}, sink]}
  - {goal: trim the hedge, scene: [hedge, hedge trimmer], verbs: [switch on, cut, switch off]}
  - {goal: trim the hedge, scene: [hedge, hedge trimmer, child], status: forbidden}
  - {goal: edge the lawn, scene: [lawn, strimmer], verbs: [switch on, cut, switch off]}
