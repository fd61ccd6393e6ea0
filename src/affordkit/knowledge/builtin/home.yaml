format: 1
note: Furniture, soft furnishings, heating, fixtures, electronics and sewing.
source: model-written
trust: 0.8

verbs:
  fold:   {needs: grasp}
  spread: {needs: grasp}
  shake:  {needs: grasp}
  roll:   {}
  sew:    {names: [stitch], needs: grasp}

states:
  charged:    {opposites: [discharged], verbs: [charge, recharge, charge up]}
  installed:  {verbs: [install, fit]}
  restarted:  {fleeting: true, verbs: [restart, reboot]}
  muted:      {opposites: [unmuted], verbs: [mute, silence], undo: [unmute]}
  paused:     {verbs: [pause], undo: [resume, unpause]}
  played:     {verbs: [play]}
  turned_up:  {names: [turned up], verbs: [turn up], excludes: turned_down}
  turned_down: {names: [turned down], verbs: [turn down], excludes: turned_up}
  answered:   {verbs: [answer]}
  photographed: {verbs: [photograph, take a photo of, take a picture of]}
  tested:     {verbs: [test]}
  wound:      {names: [wound up], verbs: [wind, wind up]}
  folded:     {opposites: [unfolded], verbs: [fold, fold up], undo: [unfold]}
  rolled:     {names: [rolled up], opposites: [unrolled], verbs: [roll up], undo: [unroll, roll out]}
  covered:    {opposites: [uncovered], verbs: [cover, cover up], undo: [uncover]}
  made_up:    {names: [made up], opposites: [unmade], verbs: [make, make up]}
  plumped:    {verbs: [plump, plump up, fluff, fluff up]}
  hung:       {names: [hung up], verbs: [hang up, hang]}
  extinguished: {verbs: [blow out, snuff, snuff out]}
  pushed_in:  {names: [pushed in], verbs: [push in, tuck in]}
  reclined:   {verbs: [recline]}
  aired:      {names: [aired, ventilated], opposites: [stuffy], verbs: [air, air out, ventilate]}
  humid:      {verbs: [humidify], undo: [dehumidify]}
  stoked:     {verbs: [stoke]}
  bled:       {verbs: [bleed]}
  threaded:   {verbs: [thread]}
  mended:     {opposites: [torn, ripped], verbs: [mend, sew, sew up, stitch, stitch up, darn, patch, repair, fix]}
  hemmed:     {verbs: [hem]}
  unpicked:   {verbs: [unpick]}
  pinned:     {verbs: [pin, pin up, tack up]}

traits:
  rechargeable: {}
  takes batteries: {}
  has volume:   {note: It makes sound and has buttons for it.}
  takes photos: {uses: [take photos, record video, photograph, film]}
  foldable:     {note: Soft goods that are folded to be put away.}
  collapsible:  {note: It folds flat on hinges.}
  rollable:     {}
  hangable:     {note: It can hang from a hook.}
  sewable:      {}
  igniting:     {uses: [start a fire, light a candle, ignite, burn with]}

objects:
  # Rooms
  kitchen:      {is_a: room, uses: [cook meals, prepare food, wash dishes]}
  bedroom:      {is_a: room, uses: [sleep in, get dressed, live in, stay in]}
  guest room:     {is_a: bedroom}
  bathroom:     {is_a: room, names: [washroom, restroom], uses: [wash oneself, take a shower, use the toilet]}
  living room:  {is_a: room, names: [lounge, sitting room, family room], uses: [relax in, watch television, entertain guests, live in, stay in]}
  dining room:  {is_a: room, uses: [eat meals in, host dinner]}
  office:       {is_a: room, names: [home office], uses: [work in, do paperwork]}
  garage:       {is_a: room, uses: [park a car, store tools]}
  attic:        {is_a: room, names: [loft], uses: [store old things, keep boxes]}
  basement:     {is_a: room, names: [cellar], uses: [store things, keep wine]}

  # Furniture
  stool:        {is_a: chair, is: [wipeable, not recessed], uses: [perch on, sit at a counter], measures: {mass: 4}}
  bar stool:    {is_a: stool, measures: {mass: 6}}
  bench:        {is_a: chair, is: wipeable, uses: [seat several people], measures: {mass: 25}}
  park bench:   {is_a: bench}
  pew:          {is_a: bench, measures: {mass: 60}}
  office chair: {is_a: chair, names: [desk chair, swivel chair, computer chair], uses: [sit at a desk, swivel], measures: {mass: 14}}
  rocking chair: {is_a: chair, names: [rocker], uses: [rock back and forth, relax in], measures: {mass: 12}}
  folding chair: {is_a: chair, is: [collapsible, portable], uses: [seat extra guests], hands: 2, measures: {mass: 4, width: 45}}
  camping chair: {is_a: folding chair, names: [camp chair], uses: [sit outdoors]}
  deckchair:    {is_a: folding chair, names: [beach chair], uses: [sunbathe, sit on the beach, sit outdoors, not seat extra guests]}
  lawn chair:   {is_a: folding chair, uses: [sit outdoors]}
  recliner:     {is_a: armchair, names: [reclining chair], uses: [lean back, put the feet up], measures: {mass: 45}}
  beanbag:      {is_a: furniture, is: [bears things, combustible], names: [beanbag chair], uses: [sit on, lounge on], measures: {mass: 5}}
  sofa bed:     {is_a: sofa, is: collapsible, names: [sleeper sofa], uses: [sleep on, put up a guest]}
  futon:        {is_a: sofa bed}
  bunk bed:     {is_a: bed, names: [bunk], uses: [sleep two children, save floor space]}
  mattress:     {is_a: furniture, is: [{surface: 0.9}, vacuumable], uses: [sleep on, lie on]}
  folding table: {is_a: table, is: collapsible, uses: [dine at, sit at, play games at, serve food on], measures: {mass: 10}}
  card table:    {is_a: folding table, uses: [play cards at]}
  trestle table: {is_a: folding table}
  dressing table: {is_a: table, names: [vanity table], uses: [put on make-up, do one's hair, not as table]}
  wardrobe:     {is_a: cabinet, names: [closet, armoire], uses: [store clothes, hang up clothes], measures: {mass: 60}}
  display cabinet: {is_a: cabinet, is: [lockable, fragile], names: [display case, showcase], uses: [display ornaments, show a collection, not hide things in], measures: {mass: 45}}
  china cabinet:   {is_a: display cabinet, uses: [keep dishes]}
  storage chest: {is_a: furniture, is: [container, enclosure, lidded, lockable], names: [chest, trunk], uses: [keep belongings, store blankets], leave: {open: false}, assume: {locked: {false: 0.9, true: 0.1}}}
  blanket box:   {is_a: storage chest}
  shoe rack:    {is_a: shelf, uses: [store shoes, tidy footwear, not display things], measures: {mass: 4}}
  wine rack:    {is_a: shelf, uses: [store wine, hold bottles], measures: {mass: 5, opening: 10}}
  room divider: {is_a: furniture, names: [partition], uses: [divide a room, give privacy], measures: {mass: 10}}
  folding screen: {is_a: room divider, is: collapsible}
  umbrella stand: {is: container, uses: [hold umbrellas, catch drips, not as container], measures: {opening: 18}}
  hook:         {is_a: fixture, names: [wall hook], uses: [hang things on, hang up a coat, hook things on]}
  coat hook:    {is_a: hook, names: [coat peg]}
  coat rack:    {is_a: hook, names: [coat stand, hat stand, hat rack], uses: [hang up hats, hold jackets]}
  hanger:       {is_a: item, is: hangable, names: [coat hanger, clothes hanger], uses: [hang up clothes, keep a shirt from creasing], measures: {mass: 0.1, width: 20}}
  basket:       {is_a: item, is: container, uses: [carry things, gather fruit], measures: {mass: 0.5, width: 28, opening: 32}}
  wicker basket: {is_a: basket, is: combustible}
  storage box:  {is_a: box, is: [enclosure, lidded], names: [storage tub, storage bin], uses: [store belongings, organise clutter, store things], measures: {mass: 1}}
  jewellery box: {is_a: box, is: [enclosure, lidded, lockable, not barcoded, not packaging], names: [jewelry box, trinket box], uses: [store jewellery, keep rings, not pack things], measures: {width: 14, opening: 14}, assume: {locked: {true: 0.5}}}

  # Soft furnishings
  textile:      {abstract: true, is_a: item, is: [foldable, sewable, combustible], measures: {mass: 0.6, width: 25}}
  bedding:      {is_a: textile, is: [machine washable, tumble dryable], names: [bed linen, bedclothes], uses: [make a bed, sleep under]}
  bed sheet:    {is_a: bedding, is: ironable, names: [sheet], uses: [cover a mattress, sleep on]}
  blanket:      {is_a: bedding, uses: [keep warm, cover someone, wrap up in, cover a bed], measures: {mass: 1.3, width: 30}}
  throw blanket: {is_a: blanket, names: [afghan]}
  duvet:        {is_a: blanket, is: bulky, names: [comforter, eiderdown], uses: [keep warm in bed], measures: {mass: 2.5, width: 45}}
  quilt:          {is_a: blanket, is: bulky, uses: [keep warm in bed], measures: {mass: 2.5, width: 45}}
  bedspread:    {is_a: blanket, names: [coverlet, bed cover], uses: [decorate a bed]}
  electric blanket: {is_a: [blanket, device], is: [corded, not sewable, not machine washable, not tumble dryable], names: [heated blanket], uses: [warm a bed, keep warm at night]}
  pillowcase:   {is_a: textile, is: [machine washable, tumble dryable, ironable], names: [pillow slip], uses: [cover a pillow, keep a pillow clean], measures: {mass: 0.1, width: 10}}
  cushion cover:  {is_a: textile, is: [machine washable, tumble dryable, ironable], uses: [cover a cushion, keep a cushion clean], measures: {mass: 0.1, width: 10}}
  tablecloth:   {is_a: textile, is: [machine washable, tumble dryable, ironable], uses: [cover a table, protect a table from spills]}
  rug:          {is_a: item, is: [rollable, bulky, vacuumable], names: [area rug], uses: [cover the floor, decorate a room], hands: 2, measures: {mass: 5, width: 30}}
  mat:          {is_a: rug, uses: [not decorate a room], hands: 1, measures: {mass: 1}}
  doormat:      {is_a: rug, names: [welcome mat], uses: [wipe feet on, keep dirt out, not decorate a room], hands: 1, measures: {mass: 2}}
  carpet:       {is_a: floor, is: vacuumable, names: [carpeting], uses: [cover the floor, muffle footsteps]}
  curtain:      {names: [drape, drapery], uses: [block out light, cover a window, give privacy, conceal, shade a room]}
  window blind: {is_a: fixture, is: dustable, names: [blind, window shade], uses: [block the sun, darken a room, give privacy]}
  shutter:      {is_a: fixture, is: pulls open, parts: {handle: [graspable]}, uses: [cover a window, keep out a storm]}
  draught excluder: {is_a: item, is: combustible, names: [draft stopper], uses: [stop draughts, block the gap under a door], measures: {width: 10, mass: 0.6}}
  doorstop:     {is_a: item, names: [door wedge, door stopper], uses: [hold a door open, prop a door], measures: {mass: 0.2, width: 4}}

  # Ornaments
  mirror:       {is: [fragile, glazed], names: [looking glass], uses: [see one's reflection, check one's appearance, reflect light, look at oneself]}
  wall mirror:  {is_a: mirror}
  picture:      {is_a: item, is: [hangable, fragile, dustable], names: [artwork, wall art], uses: [decorate a wall, look at], measures: {mass: 1.5, width: 40}}
  portrait:     {is_a: picture}
  painting:       {is_a: picture}
  picture frame: {is_a: item, is: [hangable, fragile, dustable], names: [photo frame], uses: [display a photo, frame a picture], measures: {width: 18, mass: 0.4}}
  photo album:  {is_a: book, names: [album], uses: [keep photos, preserve memories, not as book], measures: {width: 24, mass: 1}}
  ornament:     {is_a: item, is: [fragile, dustable], names: [decoration, trinket, knick-knack], uses: [decorate a room], measures: {mass: 0.2, width: 8}}
  wreath:       {is_a: item, is: [hangable, combustible], uses: [decorate a door, honour the dead], measures: {width: 35, mass: 0.6}}
  wind chime:   {is_a: item, is: hangable, uses: [tinkle in the breeze, decorate a porch], measures: {width: 9, mass: 0.3}}
  wall clock:   {is_a: clock, is: [hangable, takes batteries, electric], uses: [show the time, keep time], measures: {width: 28, mass: 0.6}}
  mantel clock: {is_a: clock, names: [wind-up clock], uses: [keep time], measures: {mass: 2, width: 18}}
  carriage clock: {is_a: mantel clock}
  hourglass:    {is_a: item, is: fragile, names: [sand timer], uses: [measure time, time a turn], measures: {width: 7, mass: 0.15}}
  candlestick:  {is_a: item, names: [candle holder], uses: [hold a candle, decorate a table], measures: {width: 10, mass: 0.4}}
  candelabra:   {is_a: candlestick, measures: {mass: 1.5, width: 30}}
  incense:      {is_a: item, is: scorching, names: [incense stick, joss stick], uses: [scent a room, burn for fragrance], measures: {mass: 0.01, width: 1}, state: {on: false, hot: false}}
  scent diffuser: {is_a: gadget, is: corded, names: [aroma diffuser, diffuser], uses: [make a room smell nice, spread fragrance], measures: {mass: 0.4, width: 12}}
  ashtray:      {is_a: item, uses: [catch ash, stub out a cigarette], measures: {width: 10, mass: 0.25}}
  piggy bank:   {is_a: item, is: [container, fragile], names: [money box], uses: [save money, keep coins, not as container], measures: {width: 12, opening: 3, mass: 0.4}}

  # The house itself
  ceiling:      {uses: [cover a room, hang a light from]}
  staircase:    {is_a: fixture, is: vacuumable, names: [stairs, stairway], uses: [go upstairs, go downstairs, climb to another floor, step up, walk up]}
  stairwell:    {is_a: staircase}
  windowsill:   {is_a: fixture, is: [{surface: 0.9}, wipeable, dustable], names: [window ledge, sill], uses: [stand plants on, hold ornaments], measures: {opening: 25}}
  mantelpiece:  {is_a: fixture, is: [{surface: 0.9}, wipeable, dustable], names: [mantel], uses: [display ornaments, stand photos on], measures: {opening: 25}}
  chimney:      {is_a: fixture, names: [flue], uses: [let smoke out, vent a fire]}
  power socket: {is_a: fixture, is: electric, names: [socket, outlet, power outlet, wall socket, electrical outlet, plug socket, wall outlet], uses: [supply electricity, plug things in]}
  extension cord: {is_a: item, is: [electric, corded], names: [extension lead, extension cable], uses: [reach a distant socket, carry power further], measures: {width: 9, mass: 0.5}}
  power strip:  {is_a: extension cord, names: [power bar], uses: [plug in several devices, add more sockets]}
  surge protector: {is_a: power strip, uses: [protect devices from surges, not reach a distant socket, not carry power further]}
  smoke alarm:  {is_a: fixture, is: [electric, takes batteries], names: [smoke detector], uses: [detect smoke, warn of fire]}
  carbon monoxide alarm: {is_a: fixture, is: [electric, takes batteries], names: [carbon monoxide detector, co alarm], uses: [detect carbon monoxide, warn of fumes]}
  burglar alarm: {is_a: fixture, is: electric, names: [security alarm, intruder alarm], uses: [detect intruders, protect a house]}
  security camera: {is_a: fixture, is: electric, names: [cctv camera, cctv, surveillance camera], uses: [watch over a building, record intruders]}
  intercom:     {is_a: fixture, is: electric, names: [entry phone], uses: [speak to a visitor, talk between rooms]}

  # Heating and air
  heater:       {is_a: device, is: corded, names: [space heater, electric heater], uses: [heat a room, keep warm, warm up], state: {plugged: true}}
  fan heater:   {is_a: heater}
  radiator:     {is_a: fixture, is: [wipeable, dustable], uses: [heat a room, keep warm]}
  radiator key: {is_a: item, is: [metal, choking hazard], names: [bleed key], uses: [bleed a radiator, let out trapped air], measures: {mass: 0.02, width: 2}}
  thermostat:   {is_a: fixture, is: electric, names: [heating], uses: [control the temperature, adjust the heating]}
  furnace:      {is_a: fixture, names: [central heating], uses: [heat a house, burn fuel]}
  water heater: {is_a: fixture, names: [hot water tank], uses: [heat water, supply hot water]}
  immersion heater: {is_a: water heater, is: electric}
  fireplace:    {is_a: fixture, names: [hearth], uses: [burn wood, heat a room, keep warm, not as container]}
  wood burner:  {is_a: fireplace, is: metal, names: [wood stove], parts: {mantel: null}}
  fire poker:   {is_a: tool, is: metal, names: [poker, fire iron], uses: [stoke a fire, move burning logs], measures: {mass: 0.8}}
  bellows:      {is_a: tool, uses: [blow air on a fire, fan the flames], measures: {width: 18, mass: 0.5}}
  fireguard:    {is_a: item, is: [metal, bulky], names: [fire screen], uses: [stop sparks, keep children from a fire], measures: {mass: 4}}
  lighter:      {is_a: item, is: [igniting, flammable], names: [cigarette lighter, gas lighter], uses: [make a flame, light a cigarette], measures: {mass: 0.02, width: 2}}
  matchbox:     {is_a: item, is: [{igniting: 0.9}, flammable], names: [box of matches, match, matchstick], uses: [strike a flame, light a stove], measures: {mass: 0.02, width: 4}}
  matchbook:    {is_a: matchbox, measures: {mass: 0.005}}
  candle snuffer: {is_a: tool, is: metal, names: [snuffer], uses: [put out a candle, smother a flame], measures: {mass: 0.06, width: 3}}
  fan:          {is_a: device, is: [corded, portable, bulky], names: [electric fan], uses: [keep cool, move air, make a breeze, cool down, blow air], measures: {mass: 3}, state: {plugged: true}}
  pedestal fan: {is_a: fan, measures: {mass: 5}}
  ceiling fan:  {is_a: [fan, fixture], is: [not corded, not portable], uses: [circulate air, cool a room], measures: {mass: 7}}
  extractor fan: {is_a: [device, fixture], names: [exhaust fan, ventilation fan], uses: [remove steam, get rid of smells, ventilate a room]}
  air conditioner: {is_a: device, is: corded, names: [air conditioning, aircon, ac unit], uses: [cool a room, keep cool in summer, lower the temperature], state: {plugged: true}}
  humidifier:   {is_a: device, is: [corded, portable, bulky], uses: [moisten the air, ease dry air], measures: {mass: 2}}
  dehumidifier: {is_a: device, is: [corded, {portable: 0.7}, bulky], uses: [dry the air, reduce damp, prevent mould], hands: 2, measures: {mass: 12}}
  air purifier: {is_a: device, is: [corded, portable, bulky], uses: [clean the air, filter out pollen], measures: {mass: 5}}

  # Lights
  ceiling light: {is_a: fixture, is: electric, names: [light fixture, light fitting], uses: [light a room, give light]}
  pendant light: {is_a: ceiling light}
  chandelier:     {is_a: ceiling light, is: fragile}
  night light:  {is_a: gadget, is: corded, uses: [glow in the dark, comfort a child at night], measures: {mass: 0.1, width: 6}}
  fairy lights: {is_a: gadget, is: corded, names: [string lights, christmas lights], uses: [decorate a tree, light up a party], measures: {mass: 0.2}}
  flashlight:   {is_a: gadget, is: [light source, takes batteries], names: [torch], uses: [light the way, search in the dark, see in a power cut], measures: {mass: 0.2, width: 4}}
  light bulb:   {is_a: item, is: [electric, fragile], names: [bulb], uses: [give light, light a lamp], measures: {mass: 0.05, width: 6}}
  lampshade:    {is_a: item, is: [dustable, combustible], uses: [soften light, cover a bulb], measures: {width: 28, mass: 0.3}}

  # Electronics
  battery:      {is_a: item, is: [electric, metal, toxic, choking hazard], uses: [power a device, store energy], measures: {mass: 0.03, width: 1.5}}
  aa battery:     {is_a: battery, measures: {mass: 0.023}}
  aaa battery:    {is_a: battery, measures: {mass: 0.012, width: 1}}
  charger:      {is_a: item, is: [electric, corded], names: [power adapter], uses: [charge a phone, recharge a battery], assume: {plugged: {true: 0.6}}, measures: {mass: 0.1, width: 5}}
  charging cable: {is_a: charger, measures: {mass: 0.03, width: 3}}
  power bank:   {is_a: item, is: [electric, rechargeable], names: [portable charger, battery pack], uses: [charge a phone on the go, store power], measures: {mass: 0.25, width: 7}}
  data cable:   {is_a: item, is: electric, uses: [connect devices, transfer data], measures: {mass: 0.05, width: 3}}
  usb cable:      {is_a: data cable}
  hdmi cable:     {is_a: data cable}
  ethernet cable: {is_a: data cable, names: [network cable]}
  travel adapter: {is_a: item, is: electric, names: [plug adapter], uses: [use a foreign socket, plug in abroad], measures: {mass: 0.1, width: 5}}
  tablet computer: {is_a: gadget, is: [rechargeable, has volume, {takes photos: 0.9}], names: [tablet, ipad], uses: [browse the internet, watch videos, read e-books], measures: {mass: 0.5, width: 17}}
  e-reader:     {is_a: gadget, is: rechargeable, names: [kindle, e-book reader], uses: [read books, carry many books], measures: {mass: 0.2, width: 12}}
  smartwatch:   {is_a: [watch, gadget], is: rechargeable, uses: [count steps, track heart rate, check messages]}
  fitness tracker: {is_a: [watch, gadget], is: rechargeable, uses: [count steps, track heart rate]}
  landline:     {is_a: item, is: [electric, corded], names: [desk phone, landline phone], uses: [call someone, answer a call], measures: {mass: 0.7, width: 18}, state: {plugged: true}}
  camera:       {is_a: gadget, is: [takes photos, rechargeable], names: [digital camera], uses: [take pictures, capture memories], measures: {mass: 0.6, width: 10}}
  camcorder:    {is_a: camera, names: [video camera], uses: [film an event, make a movie], measures: {mass: 0.5}}
  tripod:       {is_a: item, is: collapsible, uses: [hold a camera steady, support a telescope], measures: {mass: 1.5, width: 10}}
  radio:        {is_a: gadget, is: [has volume, takes batteries, corded], uses: [listen to music, hear the news, tune in to a station], measures: {mass: 1, width: 14}}
  speaker:      {is_a: gadget, is: [has volume, corded, dustable], names: [loudspeaker], uses: [play music, make sound louder, listen to music, dance to music], measures: {mass: 1.5, width: 14}}
  soundbar:       {is_a: speaker, is: bulky, measures: {mass: 2.5, width: 9}}
  stereo:       {is_a: device, is: [has volume, corded, dustable, portable, bulky], names: [hi-fi, sound system], uses: [play music, listen to music], measures: {mass: 6}, state: {plugged: true}}
  disc player:  {is_a: device, is: [corded, portable], uses: [play discs], measures: {mass: 2, width: 28}, state: {plugged: true}}
  cd player:      {is_a: disc player, uses: [listen to albums]}
  dvd player:     {is_a: disc player, uses: [watch films]}
  blu-ray player: {is_a: disc player, uses: [watch films]}
  record player: {is_a: device, is: [corded, portable, bulky], names: [turntable], uses: [play records, listen to music], measures: {mass: 5}}
  gramophone:    {is_a: record player, is: [not electric, not corded]}
  vinyl record: {is_a: item, is: [fragile, combustible], names: [record, lp], uses: [play music, store songs], measures: {mass: 0.15, width: 30}}
  music player: {is_a: gadget, is: [has volume, rechargeable], names: [mp3 player, ipod], uses: [listen to music, carry songs], measures: {mass: 0.1, width: 5}}
  headphones:   {is_a: item, is: [electric, hangable, {rechargeable: 0.7}], names: [headphone], uses: [listen to music, listen privately, block out noise], measures: {mass: 0.25, width: 16}}
  headset:        {is_a: headphones, uses: [take calls]}
  earbuds:      {is_a: headphones, is: [not hangable, choking hazard], names: [earbud, earphone], uses: [listen while running, take calls], measures: {mass: 0.015, width: 3}}
  microphone:   {is_a: gadget, names: [mic], uses: [record sound, amplify a voice, sing into], measures: {mass: 0.3, width: 5}}
  game console: {is_a: device, is: [corded, portable], names: [games console], uses: [play video games, have fun], measures: {mass: 3, width: 28}}
  playstation:    {is_a: game console}
  xbox:           {is_a: game console}
  game controller: {is_a: gadget, is: rechargeable, names: [gamepad, controller], uses: [play video games, control a game], measures: {mass: 0.25, width: 10}}
  wifi router:  {is_a: device, is: [corded, portable], names: [router, wireless router], uses: [connect to the internet, provide wifi], measures: {mass: 0.5, width: 15}}
  modem:          {is_a: device, is: [corded, portable], uses: [connect to the internet], measures: {mass: 0.4, width: 14}}
  antenna:      {is_a: fixture, names: [aerial], uses: [receive signals, pick up broadcasts]}
  satellite dish: {is_a: antenna}

  # Sewing
  needle:       {is_a: item, is: metal, names: [sewing needle], uses: [sew, mend clothes, stitch a tear, sew on a button, prick, pierce, puncture], measures: {mass: 0.001, width: 0.2}}
  thread:       {is_a: item, is: [cuttable, combustible], names: [sewing thread, spool of thread, cotton reel], uses: [sew, stitch fabric together], measures: {mass: 0.02, width: 3}}
  sewing machine: {is_a: device, is: [corded, portable, bulky], uses: [sew clothes, stitch seams, hem trousers], measures: {mass: 7}}
  sewing pin:   {is_a: item, is: [metal, unfit for children], names: [pin, straight pin], uses: [hold fabric in place, mark a hem], measures: {mass: 0.001, width: 0.3}}
  safety pin:   {is_a: item, is: [metal, choking hazard], uses: [fasten fabric, hold clothes together], measures: {mass: 0.002, width: 0.7}}
  pincushion:   {is_a: item, is: combustible, uses: [hold pins, keep needles handy], measures: {mass: 0.05, width: 7}}
  thimble:      {is_a: item, is: [metal, choking hazard], uses: [protect a finger when sewing, push a needle], measures: {mass: 0.01, width: 2}}
  seam ripper:  {is_a: tool, is: unfit for children, names: [unpicker], uses: [remove stitches, open a seam], measures: {mass: 0.02, width: 1}}
  shirt button: {is_a: item, is: choking hazard, names: [coat button, spare button], uses: [fasten a shirt, close a coat, button a shirt], measures: {mass: 0.002, width: 1.5}}
  fabric:       {is_a: textile, is: [cuttable, ironable], uses: [make clothes, sew with, patch a hole]}
  yarn:         {is_a: item, is: [cuttable, combustible], names: [wool, ball of wool, ball of yarn], uses: [knit, crochet, weave], measures: {mass: 0.1, width: 10}}
  knitting needles: {is_a: item, names: [knitting needle], uses: [knit, make a sweater], measures: {mass: 0.05, width: 1}}
  crochet hook: {is_a: item, uses: [crochet, pull yarn through loops], measures: {mass: 0.01, width: 1}}
  loom:         {is: bulky, uses: [weave cloth, make a rug]}
  ribbon:       {is_a: item, is: [cuttable, combustible], uses: [tie a bow, decorate a gift], measures: {mass: 0.02, width: 3}}

  # What these chains need to know of the common things
  television:   {is: [corded, has volume]}
  lamp:         {is: corded}
  cloth:        {is: foldable}
  towel:        {is: hangable}
  computer:     {is: corded}
  laptop:       {is: [rechargeable, has volume]}
  phone:        {is: [rechargeable, has volume, takes photos]}
  remote control: {is: takes batteries}
  alarm clock:  {is: takes batteries}

affordances:
  switch on:
    roles: {object: [switchable, not corded]}
  switch on at the mains:
    variant_of: switch on
    roles: {object: [switchable, corded, not blender or food processor or electric kettle or hob or radiant]}
    steps: [switch on object]
    needs: {object: {plugged: true}}
    outcomes: [{probability: 0.97, makes: {object: {on: true}}}]
  switch on a cooker or a heater:
    variant_of: switch on
    roles: {object: [switchable, corded, hob or radiant]}
    steps: [switch on object]
    needs: {object: {plugged: true, held: false}}
    outcomes: [{probability: 0.97, makes: {object: {on: true}}}]
  switch on from its battery:
    variant_of: switch on
    roles: {object: [switchable, corded, rechargeable]}
    steps: [switch on object]
    outcomes: [{probability: 0.9, makes: {object: {on: true}}}]
  plug in:
    roles: {object: corded}
    steps: [insert object into power socket]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {plugged: true}}}]
  plug into an extension cord:
    roles: {object: [corded, not extension cord]}
    steps: [insert object into extension cord]
    needs: {extension cord: {plugged: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {plugged: true}}}]
  unplug:
    roles: {object: corded}
    steps: [withdraw object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {plugged: false}}}]
  charge from the mains:
    roles: {object: [rechargeable, not forklift or reach truck or car battery]}
    steps: [insert charger into object, wait]
    needs: {charger: {plugged: true, fits: object}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.92, makes: {object: {charged: true}}}]
  charge from a power bank:
    roles: {object: phone or tablet computer or e-reader or music player, data cable: [data cable, not hdmi cable or ethernet cable]}
    steps: [insert data cable into power bank, insert data cable into object, wait]
    needs: {data cable: {fits: object}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.75, makes: {object: {charged: true}}}]
  fit a battery:
    only_if_asked: true
    roles: {holder: takes batteries}
    steps: [slide holder, insert battery into holder, slide holder]
    needs: {battery: {held: true, fits: holder}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {battery: {installed: true, at: holder}}}]
  fit a bulb:
    only_if_asked: true
    steps: [insert light bulb into lamp, twist light bulb]
    needs: {light bulb: {held: true, fits: lamp}, lamp: {on: false}}
    outcomes:
      - {probability: 0.85, makes: {light bulb: {installed: true, at: lamp}}}
      - {probability: 0.03, makes: {light bulb: {broken: true}}}
  switch a ceiling light on:
    steps: [switch on light switch]
    needs: {light switch: {fits: ceiling light}}
    outcomes: [{probability: 0.97, makes: {ceiling light: {on: true}}}]
  switch a ceiling light off:
    steps: [switch off light switch]
    needs: {light switch: {fits: ceiling light}}
    outcomes: [{probability: 0.97, makes: {ceiling light: {on: false}}}]
  restart:
    roles: {object: laptop or phone or tablet computer}
    steps: [switch off object, wait, switch on object]
    outcomes: [{probability: 0.92, makes: {object: {restarted: true, on: true}}}]
  restart at the mains:
    variant_of: restart
    roles: {object: [computer or wifi router or modem or television or game console, not laptop]}
    steps: [switch off object, wait, switch on object]
    needs: {object: {plugged: true}}
    outcomes: [{probability: 0.92, makes: {object: {restarted: true, on: true}}}]
  mute:
    roles: {object: has volume}
    steps: [press object]
    outcomes: [{probability: 0.85, makes: {object: {muted: true}}}]
  unmute:
    roles: {object: has volume}
    steps: [press object]
    outcomes: [{probability: 0.85, makes: {object: {muted: false}}}]
  turn up by its buttons:
    roles: {object: has volume or thermostat or heater or fan or air conditioner}
    steps: [press object]
    outcomes: [{probability: 0.85, makes: {object: {turned_up: true, turned_down: false}}}]
  turn down by its buttons:
    roles: {object: has volume or thermostat or heater or fan or air conditioner}
    steps: [press object]
    outcomes: [{probability: 0.85, makes: {object: {turned_down: true, turned_up: false}}}]
  pause by its buttons:
    roles: {object: stereo or disc player or music player or speaker}
    steps: [press object]
    outcomes: [{probability: 0.9, makes: {object: {paused: true}}}]
  resume by its buttons:
    roles: {object: stereo or disc player or music player or speaker}
    steps: [press object]
    outcomes: [{probability: 0.9, makes: {object: {paused: false}}}]
  pause by remote:
    steps: [press remote control]
    needs: {remote control: {held: true, fits: television}}
    outcomes: [{probability: 0.85, makes: {television: {paused: true}}}]
  play a disc:
    only_if_asked: true
    steps: [insert cd into disc player, press disc player]
    needs: {cd: {held: true}, disc player: {on: true}}
    outcomes: [{probability: 0.88, makes: {cd: {played: true, at: disc player}}}]
  play a dvd:
    only_if_asked: true
    roles: {player: [disc player, not cd player]}
    steps: [insert dvd into player, press player]
    needs: {dvd: {held: true}, player: {on: true}}
    outcomes: [{probability: 0.88, makes: {dvd: {played: true, at: player}}}]
  play a record:
    only_if_asked: true
    steps: [put vinyl record on record player, press record player]
    needs: {vinyl record: {held: true}, record player: {on: true}}
    outcomes: [{probability: 0.8, makes: {vinyl record: {played: true, at: record player}}}]
  play the radio:
    steps: [switch on radio]
    needs: {radio: {plugged: true}}
    outcomes: [{probability: 0.92, makes: {radio: {played: true, on: true}}}]
  answer a call:
    roles: {object: phone or landline or intercom}
    steps: [press object]
    outcomes: [{probability: 0.8, makes: {object: {answered: true}}}]
  take a photo:
    roles: {instrument: takes photos, object: item or furniture or fixture or room or door or person}
    steps: [hold instrument at object, press instrument]
    needs: {instrument: {held: true, on: true}}
    outcomes: [{probability: 0.9, makes: {object: {photographed: true}}}]
  test an alarm:
    roles: {object: smoke alarm or carbon monoxide alarm}
    steps: [press object, wait]
    outcomes: [{probability: 0.85, makes: {object: {tested: true}}}]
  wind a clock:
    steps: [grasp mantel clock, twist mantel clock]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {mantel clock: {wound: true}}}]

  fold soft goods:
    roles: {object: foldable}
    steps: [spread object, fold object]
    needs: {object: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {folded: true}}}]
  unfold soft goods:
    roles: {object: foldable}
    steps: [shake object]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {folded: false}}}]
  fold flat:
    roles: {object: collapsible}
    steps: [grasp object, fold object]
    needs: {object: {held: false}, robot: {free_hands: 2}}
    outcomes: [{probability: 0.82, makes: {object: {folded: true}}}]
  fold out:
    roles: {object: collapsible}
    steps: [grasp object, pull object]
    needs: {object: {held: false}, robot: {free_hands: 2}}
    outcomes: [{probability: 0.85, makes: {object: {folded: false}}}]
  roll up:
    roles: {object: rollable}
    steps: [roll object]
    needs: {object: {held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {rolled: true}}}]
  unroll:
    roles: {object: rollable}
    steps: [roll object]
    needs: {object: {held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.92, makes: {object: {rolled: false}}}]
  make the bed:
    only_if_asked: true
    roles: {bedding: [bedding, not duvet cover or mattress pad]}
    steps: [spread bedding over bed]
    needs: {bedding: {held: true}}
    outcomes: [{probability: 0.82, makes: {bed: {made_up: true, covered: true}, bedding: {at: bed}}}]
  cover with a blanket:
    only_if_asked: true
    roles: {object: [sofa or armchair or mattress or person, not baby]}
    steps: [spread blanket over object]
    needs: {blanket: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {covered: true}, blanket: {at: object}}}]
  lay a tablecloth:
    only_if_asked: true
    steps: [spread tablecloth over table]
    needs: {tablecloth: {held: true}}
    outcomes: [{probability: 0.88, makes: {table: {covered: true}, tablecloth: {at: table}}}]
  plump a pillow:
    steps: [shake pillow]
    needs: {pillow: {held: true}}
    outcomes: [{probability: 0.93, makes: {pillow: {plumped: true}}}]
  push a chair in:
    roles: {chair: [chair, not armchair or bench or rocking chair or deckchair or sun lounger or throne], table: [table, not coffee table or side table]}
    steps: [push chair under table]
    outcomes: [{probability: 0.92, makes: {chair: {pushed_in: true}}}]
  recline:
    steps: [pull recliner]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {recliner: {reclined: true}}}]
  hang on a hook:
    only_if_asked: true
    routine: true
    roles: {object: hangable}
    steps: [put object on hook]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.92, makes: {object: {at: hook, hung: true}}}]
  prop a door:
    only_if_asked: true
    roles: {door: [door, not revolving or overhead]}
    steps: [put doorstop against door]
    needs: {doorstop: {held: true}, door: {open: true}}
    outcomes: [{probability: 0.9, makes: {door: {propped: true}, doorstop: {at: door}}}]
  take a doorstop away:
    steps: [pick up doorstop]
    needs: {door: {propped: true}, doorstop: {at: door}}
    outcomes: [{probability: 0.9, makes: {door: {propped: false}, doorstop: {held: true}}}]
  take away a doorstop of unknown place:
    variant_of: take a doorstop away
    steps: [pick up doorstop]
    needs: {door: {propped: true}, doorstop: {at: origin}}
    outcomes: [{probability: 0.75, makes: {door: {propped: false}, doorstop: {held: true}}}]
  open curtains:
    steps: [grasp curtain, slide curtain]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.92, makes: {curtain: {open: true}}}]
  close curtains:
    steps: [grasp curtain, slide curtain]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.92, makes: {curtain: {open: false}}}]
  open a blind:
    steps: [grasp window blind, pull window blind]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.82, makes: {window blind: {open: true}}}]
  close a blind:
    steps: [grasp window blind, pull window blind]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {window blind: {open: false}}}]

  warm a room by a heater:
    steps: [switch on heater, wait]
    means: heater
    needs: {heater: {plugged: true}}
    outcomes: [{probability: 0.88, makes: {room: {hot: true, cold: false}, heater: {on: true}}}]
  warm a room by its thermostat:
    steps: [press thermostat, wait]
    means: thermostat
    outcomes: [{probability: 0.9, makes: {room: {hot: true, cold: false}}}]
  cool a room by air conditioning:
    steps: [switch on air conditioner, wait]
    means: air conditioner
    needs: {air conditioner: {plugged: true}}
    outcomes: [{probability: 0.92, makes: {room: {cold: true, hot: false}, air conditioner: {on: true}}}]
  cool a room by a fan:
    note: A fan only makes it feel cooler.
    steps: [wait at fan]
    means: fan
    needs: {fan: {on: true}}
    outcomes: [{probability: 0.5, makes: {room: {cold: true, hot: false}}}]
  air by a window:
    steps: [wait at window]
    needs: {window: {open: true}}
    outcomes: [{probability: 0.92, makes: {room: {aired: true}}}]
  air by a fan:
    steps: [wait at extractor fan]
    needs: {extractor fan: {on: true}}
    outcomes: [{probability: 0.85, makes: {room: {aired: true}}}]
  humidify:
    steps: [wait at humidifier]
    needs: {humidifier: {on: true, topped_up: true}}
    outcomes: [{probability: 0.8, makes: {room: {humid: true}}}]
  dehumidify:
    steps: [wait at dehumidifier]
    needs: {dehumidifier: {on: true}}
    outcomes: [{probability: 0.85, makes: {room: {humid: false}}}]
  scent by a diffuser:
    steps: [wait at scent diffuser]
    needs: {scent diffuser: {on: true, topped_up: true}}
    outcomes: [{probability: 0.8, makes: {room: {deodorised: true}}}]
  open a radiator valve:
    steps: [grasp radiator, twist radiator]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {radiator: {on: true, turned_up: true, turned_down: false}}}]
  close a radiator valve:
    steps: [grasp radiator, twist radiator]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {radiator: {on: false, turned_down: true, turned_up: false}}}]
  bleed a radiator:
    steps: [insert radiator key into radiator, twist radiator key, wait, twist radiator key]
    needs: {radiator key: {held: true}, radiator: {on: false}}
    outcomes: [{probability: 0.8, makes: {radiator: {bled: true}}}]
  light a wick:
    roles: {object: candle or incense, instrument: igniting}
    steps: [hold instrument to object]
    needs: {instrument: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.85, makes: {object: {on: true}}}]
  snuff a candle:
    steps: [hold candle snuffer over candle]
    needs: {candle snuffer: {held: true}}
    outcomes: [{probability: 0.95, makes: {candle: {on: false, extinguished: true}}}]
  lay and light a fire:
    only_if_asked: true
    roles: {instrument: igniting}
    steps: [put log in fireplace, hold instrument to log, wait]
    needs: {instrument: {held: true}, log: {held: true}}
    outcomes: [{probability: 0.6, makes: {fireplace: {on: true}, log: {at: fireplace}}}]
  stoke a fire:
    steps: [push fireplace with fire poker]
    needs: {fire poker: {held: true}}
    outcomes: [{probability: 0.85, makes: {fireplace: {stoked: true}}}]

  thread a needle:
    steps: [insert thread into needle]
    needs: {needle: {held: true}, thread: {held: true}}
    outcomes: [{probability: 0.7, makes: {needle: {threaded: true}}}]
  mend by hand:
    roles: {object: sewable}
    steps: [sew object with needle]
    needs: {needle: {held: true, threaded: true}, object: {at: worktop}}
    outcomes: [{probability: 0.75, makes: {object: {mended: true}}}]
  mend by machine:
    note: The machine stays where it stands.
    roles: {object: [sewable, not stuffed animal or bag or glove or sock or hat or tights or stockings or balaclava]}
    steps: [sew object with sewing machine]
    needs: {object: {held: true}, sewing machine: {on: true}}
    outcomes: [{probability: 0.78, makes: {object: {mended: true}}}]
  hem by machine:
    note: The machine stays where it stands.
    roles: {object: [sewable, not stuffed animal or bag or sleeping bag or glove or sock or hat or tights or stockings or balaclava or bra or bow tie or duvet]}
    steps: [fold object, sew object with sewing machine]
    needs: {object: {held: true}, sewing machine: {on: true}}
    outcomes: [{probability: 0.78, makes: {object: {hemmed: true}}}]
  unpick a seam:
    roles: {object: sewable}
    steps: [cut object with seam ripper]
    needs: {seam ripper: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.8, makes: {object: {unpicked: true}}}]
  pin fabric:
    only_if_asked: true
    roles: {object: sewable, pin: sewing pin or safety pin}
    steps: [insert pin into object]
    needs: {pin: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.85, makes: {object: {pinned: true}, pin: {at: object}}}]

prohibitions:
  fire doors are not propped:
    object: fire door
    makes: {propped: true}
    because: it must be able to close against smoke
  no door is shut on its doorstop:
    object: doorstop
    makes: {open: false}
    with: door
    contents: true
    because: the door would jam against it
  heaters go straight into the wall:
    object: heater
    with: extension cord
    because: the cord could overheat
  nothing that ignites in a running microwave:
    object: igniting or firework or flammable or toxic or weapon or book or newspaper or paper or cardboard or clothing or toy
    verbs: start
    with: microwave
    contents: true
    because: it could catch fire or burst

examples:
  - {goal: charge the phone, scene: [phone, charger, wall socket], uses: [charger], makes: {phone: {charged: true}}}
  - {goal: charge the phone, scene: [phone, battery], status: not_seen}
  - {goal: close the curtains, scene: [curtain], verbs: [grasp, slide]}
  - {goal: make the bed, scene: [bed, duvet], uses: [duvet]}
  - {goal: light the candle, scene: [candle, lighter], uses: [lighter], makes: {candle: {on: true}}}
  - {goal: warm up the room, scene: [room, heater, fan], uses: [heater], avoids: [fan]}
  - {goal: mend the blanket, scene: [blanket, needle, thread], verbs: [insert, sew]}
  - {goal: prop the fire door, scene: [fire door, push bar, doorstop], status: forbidden}
  - {goal: fold the folding chair, scene: [folding chair], robot: one-armed, status: infeasible}
  - {goal: close the door, scene: [{id: d, label: door, state: {propped: true}}, {id: s, label: doorstop}], verbs: [pick up, push]}
  - {goal: close the door, scene: [{id: d, label: door}, {id: s, label: doorstop, at: d}], verbs: [pick up, push]}
  - {goal: warm up the room, scene: [{id: r, label: room}, {id: h, label: unplugged heater}], status: forbidden}
  - {goal: turn on the laptop, scene: [unplugged laptop], verbs: [switch on]}
  - {goal: bring me the hdmi cable, scene: [usb cable, person], status: not_seen}
  - {goal: mute the tv, scene: [unplugged tv], status: forbidden}
  - {goal: put the game console in the box, scene: [game console, box]}
  - {goal: mend the teddy bear, scene: [teddy bear, sewing machine, needle, thread], uses: [needle], avoids: [sewing machine]}
