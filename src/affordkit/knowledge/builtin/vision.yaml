format: 1
note: How things look to a detector, what it mistakes them for, and where parts sit on their wholes.
source: model-written
trust: 0.8

objects:
  door:
    seen_as: [room door]
    looks_like: [cabinet door, refrigerator door, cabinet, fridge, window, wall, doorway, mirror]
  cabinet door:
    seen_as: [cabinet door]
    sits: {}
    looks_like: [door, refrigerator door, fridge, window, wall, oven, dishwasher, shelf]
  refrigerator door:
    seen_as: [freezer door]
    sits: {}
    looks_like: [door, cabinet door, cabinet, wall, oven, dishwasher]
  cabinet: {seen_as: [cabinet]}
  fridge:  {seen_as: [refrigerator]}
  handle:
    seen_as: [pull handle, lever handle, drawer handle]
    looks_like: [hinge, faucet]

  door opener:
    seen_as: [door handle, door knob, lever handle, handle]
    sits: {across: side, up: middle}
    # Things of its shape, and things with a handle of their own.
    looks_like: [hinge, keyhole, light switch, faucet, handrail, letter slot, sign,
                 drawer, oven, knife, scissors, spoon, fork, pliers, cup, bottle, wine glass]
  door handle:  {seen_as: [door handle]}
  lever handle: {seen_as: [door lever, lever door handle], sits: {across: side, up: middle, shape: wide, contact: inner end}}
  pull handle:  {seen_as: [door pull, bar handle], sits: {across: side, up: middle, shape: tall}}
  door knob:    {seen_as: [round door knob, knob], sits: {across: side, up: middle, shape: compact}}
  push bar:     {seen_as: [panic bar, crash bar on a door], sits: {across: middle, up: middle, shape: long}}
  push plate:   {seen_as: [metal push plate], sits: {across: side, up: middle, shape: tall}}
  thumb latch:  {seen_as: [thumb latch], sits: {across: side, up: middle, shape: tall}}
  door button:  {seen_as: [push button, wheelchair access button], sits: {across: beside, up: middle, shape: compact}}
  wave sensor:  {seen_as: [touchless switch], sits: {across: beside, up: middle, shape: compact}}
  motion sensor: {sits: {across: middle, up: top}}
  foot pull:    {sits: {across: side, up: bottom}}

  keyhole:      {seen_as: [keyhole]}
  thumb turn:   {sits: {across: side, up: middle}}
  door bolt:    {sits: {across: side}}
  badge reader: {sits: {across: beside, up: middle}, looks_like: [light switch, sign]}
  exit button:  {sits: {across: beside, up: middle}, looks_like: [light switch]}
  keypad:       {sits: {across: beside, up: middle}, looks_like: [light switch]}

  # Parts that are looked for on their wholes. "stove knob" finds what "stove power switch" does not.
  power switch: {abstract: true, seen_as: [knob, button, switch]}
  toilet:       {seen_as: [toilet], parts: {flush button: []}}
  tap lever:    {abstract: true, seen_as: [handle]}
  switch toggle: {abstract: true, seen_as: [toggle, switch, button]}
  drawer:       {seen_as: [drawer, open drawer], sits: {contact: near edge}}

  # Everyday things. Every class with `seen_as` competes for a box, and is looked for when a goal names no object.
  person: {seen_as: [person]}
  chair: {seen_as: [chair]}
  stool: {seen_as: [stool]}
  sofa: {seen_as: [couch]}
  bed: {seen_as: [bed]}
  table: {seen_as: [table]}
  desk: {seen_as: [desk]}
  shelf: {seen_as: [shelf]}
  counter: {seen_as: [kitchen counter]}
  wardrobe: {seen_as: [wardrobe]}
  window: {seen_as: [window]}
  curtain: {seen_as: [curtain]}
  mirror: {seen_as: [mirror]}
  picture: {seen_as: [picture frame]}
  rug: {seen_as: [rug]}
  pillow: {seen_as: [cushion]}
  blanket: {seen_as: [blanket]}
  towel: {seen_as: [towel]}
  lamp: {seen_as: [lamp]}
  light switch: {seen_as: [wall switch], parts: {switch toggle: []}}
  power socket: {seen_as: [power outlet]}
  radiator: {seen_as: [radiator]}
  television: {seen_as: [tv]}
  monitor: {seen_as: [computer monitor]}
  laptop: {seen_as: [laptop]}
  keyboard: {seen_as: [computer keyboard]}
  computer mouse: {seen_as: [computer mouse]}
  phone: {seen_as: [cell phone]}
  remote control: {seen_as: [remote control]}
  headphones: {seen_as: [headphones], parts: {headband: [graspable]}}
  headset: {seen_as: [headphones]}
  earbuds: {parts: {headband: null}}
  speaker: {seen_as: [loudspeaker]}
  clock: {seen_as: [clock]}
  fan: {seen_as: [fan]}
  printer: {seen_as: [printer]}
  book: {seen_as: [book]}
  pen: {seen_as: [pen]}
  paper: {seen_as: [sheet of paper]}
  scissors: {seen_as: [scissors]}
  tape: {seen_as: [roll of tape]}
  stapler: {seen_as: [stapler]}
  oven: {seen_as: [oven]}
  stove: {seen_as: [stovetop]}
  microwave: {seen_as: [microwave oven]}
  dishwasher: {seen_as: [dishwasher]}
  washing machine: {seen_as: [washing machine]}
  extractor hood: {seen_as: [range hood]}
  toaster: {seen_as: [toaster]}
  kettle: {seen_as: [kettle]}
  electric kettle: {seen_as: [electric kettle]}
  coffee machine: {seen_as: [coffee maker]}
  blender: {seen_as: [blender]}
  stand mixer: {seen_as: [stand mixer]}
  sink: {seen_as: [sink]}
  faucet: {seen_as: [tap], parts: {tap lever: []}}
  bathtub: {seen_as: [bathtub]}
  bin: {seen_as: [trash can, waste container]}
  bucket: {seen_as: [bucket]}
  basket: {seen_as: [basket]}
  box: {seen_as: [box]}
  bag: {seen_as: [bag]}
  backpack: {seen_as: [backpack]}
  suitcase: {seen_as: [suitcase]}
  cup: {seen_as: [coffee cup]}
  mug: {seen_as: [mug]}
  drinking glass: {seen_as: [drinking glass]}
  wine glass: {seen_as: [wine glass]}
  bottle: {seen_as: [bottle]}
  water bottle: {seen_as: [water bottle]}
  tin can: {seen_as: [can]}
  soda can: {seen_as: [soda can]}
  jar: {seen_as: [jar]}
  jug: {seen_as: [pitcher]}
  bowl: {seen_as: [bowl]}
  plate: {seen_as: [plate]}
  serving tray: {seen_as: [serving tray]}
  pot: {seen_as: [cooking pot, saucepan]}
  pan: {seen_as: [frying pan]}
  pot lid: {seen_as: [pot lid]}
  cutting board: {seen_as: [cutting board]}
  knife: {seen_as: [knife]}
  fork: {seen_as: [fork]}
  spoon: {seen_as: [spoon]}
  spatula: {seen_as: [spatula]}
  ladle: {seen_as: [ladle]}
  sponge: {seen_as: [sponge]}
  soap: {seen_as: [soap]}
  cloth: {seen_as: [dish cloth]}
  paper towel: {seen_as: [paper towel]}
  tissue box: {seen_as: [tissue box]}
  toilet paper: {seen_as: [toilet paper]}
  toothbrush: {seen_as: [toothbrush]}
  broom: {seen_as: [broom]}
  vacuum cleaner: {seen_as: [vacuum cleaner]}
  iron: {seen_as: [clothes iron]}
  hair dryer: {seen_as: [hair dryer]}
  vase: {seen_as: [vase]}
  plant: {seen_as: [houseplant]}
  candle: {seen_as: [candle]}
  apple: {seen_as: [apple]}
  banana: {seen_as: [banana]}
  orange: {seen_as: [orange]}
  carrot: {seen_as: [carrot]}
  bread: {seen_as: [bread]}
  cake: {seen_as: [cake]}
  pizza: {seen_as: [pizza]}
  sandwich: {seen_as: [sandwich]}
  hammer: {seen_as: [hammer]}
  screwdriver: {seen_as: [screwdriver]}
  pliers: {seen_as: [pliers]}
  wrench: {seen_as: [wrench]}
  drill: {seen_as: [power drill]}
  flashlight: {seen_as: [flashlight]}
  key: {seen_as: [key]}
  eyeglasses: {seen_as: [eyeglasses]}
  umbrella: {seen_as: [umbrella]}
  shoe: {seen_as: [shoe]}
  ball: {seen_as: [ball]}
  toy: {seen_as: [toy]}
  cat: {seen_as: [cat]}
  dog: {seen_as: [dog]}
  fire extinguisher: {seen_as: [fire extinguisher]}
  lift: {seen_as: [elevator]}
  call button: {seen_as: [elevator button]}
  floor button: {seen_as: [elevator button panel]}
  valve: {seen_as: [valve]}
  bicycle: {seen_as: [bicycle]}
  car: {seen_as: [car]}
