format: 1
note: Vehicles, buildings, places, street things, weapons and animals.
source: model-written
trust: 0.8

verbs:
  scrape: {needs: grasp}
  stroke: {}

states:
  deiced:   {names: [de-iced], opposites: [icy], verbs: [de-ice, defrost, scrape, scrape the ice off, scrape ice off]}
  posted:   {verbs: [post, mail, send]}
  raised:   {verbs: [hoist]}
  petted:   {verbs: [pet, stroke, pat]}

traits:
  tame: {note: It is used to being touched.}

objects:
  # Vehicles
  vehicle:      {abstract: true, is: bulky, uses: [travel, get somewhere]}
  motor vehicle: {abstract: true, is_a: vehicle, is: metal, uses: [drive], measures: {mass: 1500}}
  work vehicle: {abstract: true, is_a: motor vehicle, uses: [not as vehicle]}
  car:          {is_a: motor vehicle, names: [automobile], parts: {windscreen: [], tyre: []}, uses: [drive to work, carry passengers, go on a road trip, transport people, ride in]}
  sedan:        {is_a: car, share: 0.3, names: [saloon car]}
  hatchback:    {is_a: car, share: 0.2}
  suv:          {is_a: car, share: 0.3, measures: {mass: 2000}}
  electric car: {is_a: car, is: electric, names: [electric vehicle, ev], uses: [drive without petrol, commute]}
  taxi:         {is_a: car, names: [cab, taxicab], uses: [get a ride, travel for a fare, not drive to work, not go on a road trip]}
  police car:   {is_a: car, names: [patrol car], uses: [patrol the streets, chase criminals, not drive to work, not go on a road trip]}
  van:          {is_a: motor vehicle, parts: {windscreen: [], tyre: []}, uses: [deliver goods, move furniture], measures: {mass: 2200}}
  minivan:      {is_a: car, names: [people carrier, van], uses: [carry a family], measures: {mass: 2000}}
  delivery van: {is_a: van, share: 0.5}
  camper van:   {is_a: van, names: [motorhome, rv, camper], uses: [go camping, sleep on the road, not as van], measures: {mass: 3200}}
  ambulance:    {is_a: van, uses: [take someone to hospital, respond to an emergency, not as van], measures: {mass: 4000}}
  truck:        {is_a: motor vehicle, names: [lorry], parts: {windscreen: [], tyre: []}, uses: [haul cargo, transport heavy goods], measures: {mass: 7000}}
  fire engine:  {is_a: truck, names: [fire truck], uses: [fight fires, carry firefighters, not as truck], measures: {mass: 15000}}
  tow truck:    {is_a: truck, names: [breakdown truck], uses: [tow a car, recover a vehicle, not as truck]}
  garbage truck: {is_a: truck, names: [bin lorry, dustcart], uses: [collect rubbish, empty bins, not as truck], measures: {mass: 13000}}
  snowplough:   {is_a: truck, names: [snowplow], uses: [clear snow from roads, spread grit, not as truck]}
  bus:          {is_a: motor vehicle, parts: {windscreen: [], tyre: []}, uses: [carry many passengers, commute, transport people, ride in], measures: {mass: 12000}}
  coach:        {is_a: bus, uses: [travel between cities, not commute]}
  minibus:      {is_a: bus, measures: {mass: 3000}}
  motorcycle:   {is_a: motor vehicle, is: not takes things, names: [motorbike], parts: {tyre: []}, uses: [ride, get through traffic], measures: {mass: 180}}
  moped:        {is_a: motorcycle, measures: {mass: 80}}
  motor scooter: {is_a: motorcycle, measures: {mass: 110}}
  snowmobile:   {is_a: motor vehicle, is: not takes things, uses: [ride over snow, cross frozen ground], measures: {mass: 250}}
  bicycle:      {is_a: vehicle, is: [metal, {portable: 0.6}], names: [bike, pushbike], parts: {tyre: []}, uses: [ride, cycle, pedal to work, exercise], hands: 2, measures: {mass: 13}}
  tricycle:     {is_a: vehicle, is: portable, names: [trike], uses: [ride, learn to pedal], measures: {mass: 6}}
  scooter:      {is_a: vehicle, is: [portable, {collapsible: 0.8}], names: [kick scooter], uses: [ride, scoot along], measures: {mass: 5}}
  trailer:      {is_a: vehicle, parts: {tyre: []}, uses: [tow a load, haul things behind a car, not as vehicle]}
  caravan:      {is_a: trailer, names: [travel trailer], uses: [go on holiday, sleep at a campsite, not as trailer]}
  carriage:     {is_a: vehicle, uses: [ride behind a horse, carry passengers]}
  wagon:        {is_a: vehicle, names: [horse cart], uses: [haul a load behind a horse]}
  train:        {is_a: vehicle, uses: [travel by rail, commute, carry freight, transport people, ride in]}
  locomotive:   {is_a: vehicle, names: [train], uses: [pull a train]}
  subway train: {is_a: train, names: [subway, metro], uses: [cross a city underground, not carry freight]}
  tram:         {is_a: vehicle, names: [streetcar], uses: [ride across a city, commute, transport people, ride in]}
  aeroplane:    {is_a: aircraft, names: [airplane, plane], uses: [travel abroad, cross an ocean, transport people, ride in]}
  airliner:     {is_a: aeroplane, share: 0.5, names: [passenger plane]}
  jet:          {is_a: aeroplane, share: 0.5, names: [jet plane]}
  aircraft:     {is_a: vehicle, uses: [fly]}
  helicopter:   {is_a: aircraft, uses: [hover, rescue people]}
  hot air balloon: {is_a: aircraft, uses: [float through the sky, see the land from above]}
  rocket:       {is_a: vehicle, uses: [go to space, launch a satellite, not as vehicle]}
  spacecraft:   {is_a: vehicle, names: [spaceship], uses: [go to space]}
  boat:         {is_a: watercraft, uses: [cross a lake, go fishing, transport people, ride in]}
  motorboat:    {is_a: boat, share: 0.4}
  speedboat:    {is_a: motorboat, uses: [travel fast on water]}
  sailboat:     {is_a: boat, names: [sailing boat], uses: [sail, travel by wind]}
  yacht:        {is_a: boat, uses: [cruise a coast]}
  rowing boat:  {is_a: boat, names: [rowboat], uses: [row, reach the shore]}
  dinghy:       {is_a: boat, uses: [reach the shore]}
  canoe:        {is_a: boat, uses: [paddle, go down a river, not transport people], measures: {mass: 25}}
  kayak:          {is_a: boat, uses: [paddle, go down a river, not transport people], measures: {mass: 25}}
  raft:         {is_a: boat, uses: [float, drift down a river, not as boat]}
  life raft:    {is_a: raft, uses: [escape a sinking ship, not drift down a river]}
  ship:         {is_a: boat, uses: [cross the sea, carry cargo, not as boat]}
  ferry:        {is_a: ship, uses: [carry cars across water, reach an island, carry passengers]}
  submarine:    {is_a: vehicle, uses: [travel underwater, explore the deep sea]}

  # Their parts and kit
  tyre:         {is: inflatable, part_of: vehicle, names: [tire], uses: [grip the road, cushion a ride]}
  windscreen:   {is: [fragile, glazed], part_of: motor vehicle, names: [windshield], uses: [see the road, keep out the wind]}
  car door:     {is: [pulls open], part_of: motor vehicle, parts: {handle: [graspable]}, assume: {locked: {false: 0.6}}, uses: [get into a car, get out of a car]}
  car boot:     {is: [container, enclosure, pulls open], part_of: motor vehicle, names: [car trunk, trunk], parts: {handle: [graspable]}, uses: [carry luggage, load shopping], assume: {locked: {false: 0.6}}, leave: {open: false}}
  tailgate:     {is: pulls open, part_of: motor vehicle, parts: {handle: [graspable]}, uses: [close the back of a vehicle], assume: {locked: {false: 0.6}}, leave: {open: false}}
  steering wheel: {part_of: motor vehicle, uses: [steer a car, change direction]}
  seat belt:    {is: buckles, part_of: motor vehicle, names: [safety belt], uses: [stay safe in a crash, strap in]}
  handbrake:    {is: graspable, part_of: motor vehicle, names: [parking brake], uses: [stop a parked car rolling, hold a car on a hill]}
  windscreen wiper: {is: electric, part_of: motor vehicle, names: [windshield wiper, wiper], uses: [clear rain from a windscreen, see in the rain]}
  headlight:    {is: [electric, fragile], part_of: vehicle, uses: [light the road, drive at night]}
  car horn:     {is: electric, part_of: motor vehicle, names: [horn], uses: [warn other drivers, honk]}
  number plate: {part_of: motor vehicle, names: [license plate, licence plate], uses: [identify a vehicle, show a registration]}
  bicycle bell: {part_of: bicycle, names: [bike bell], uses: [warn pedestrians, ring]}
  bicycle lock: {is_a: item, is: metal, names: [bike lock], uses: [secure a bicycle, prevent theft], measures: {mass: 1, width: 15}}
  u-lock:       {is_a: bicycle lock, share: 0.4, names: [d-lock]}
  puncture kit: {is_a: item, names: [puncture repair kit, tire patch kit], uses: [fix a flat tyre, patch an inner tube], measures: {mass: 0.05, width: 5}}
  car jack:     {is_a: tool, is: metal, names: [jack], uses: [lift a car, change a tyre], measures: {mass: 3, width: 12}}
  scissor jack: {is_a: car jack, share: 0.5}
  jump leads:   {is_a: item, is: electric, names: [jumper cables], uses: [start a car with a flat battery, connect two batteries], measures: {mass: 1.5, width: 20}}
  ice scraper:  {is_a: scraper, uses: [scrape ice off a windscreen, remove frost], measures: {mass: 0.1, width: 10}}
  car cover:    {is_a: item, is: [foldable, combustible], uses: [cover a car, keep off frost and dust], measures: {mass: 3, width: 35}}
  sat nav:      {is_a: gadget, is: rechargeable, names: [gps, gps navigator], uses: [get directions, find a route, navigate], measures: {mass: 0.2, width: 9}}
  anchor:       {is: metal, uses: [hold a boat in place, stop drifting], measures: {mass: 15}}
  fuel pump:    {is_a: fixture, is: electric, names: [petrol pump, gas pump], uses: [refuel a car, fill a tank]}
  car charger:  {is_a: fixture, is: electric, names: [ev charger, charging point, wallbox], uses: [charge an electric car, plug in a car]}

  # Buildings
  building:     {uses: [give shelter, keep out the weather]}
  house:        {is_a: building, uses: [live in, raise a family]}
  cottage:      {is_a: house}
  bungalow:     {is_a: house}
  apartment:    {uses: [live in, rent]}
  hotel:        {is_a: building, uses: [stay overnight, sleep away from home]}
  motel:        {is_a: hotel}
  inn:          {is_a: hotel}
  hostel:       {is_a: hotel}
  school:       {is_a: building, uses: [learn, teach, study]}
  college:      {is_a: school}
  university:   {is_a: school}
  library:      {is_a: [room, building], uses: [borrow books, study quietly, read]}
  hospital:     {is_a: building, uses: [treat the sick, see a doctor, have surgery]}
  clinic:       {is_a: building, uses: [see a doctor, treat the sick]}
  pharmacy:     {is_a: [room, building], names: [drugstore, chemist's], uses: [buy medicine, fill a prescription]}
  shop:         {is_a: building, uses: [buy things, sell goods]}
  shopping centre: {is_a: building, names: [mall, shopping mall], uses: [buy things, go shopping]}
  supermarket:  {is_a: shop, names: [grocery store], uses: [buy food, shop for groceries]}
  bakery:       {is_a: shop, uses: [buy bread, bake cakes]}
  restaurant:   {is_a: building, uses: [eat out, order a meal]}
  diner:        {is_a: restaurant}
  cafe:         {is_a: restaurant, names: [coffee shop], uses: [drink coffee, meet friends]}
  pub:          {is_a: building, names: [tavern], uses: [have a drink, socialise]}
  bank:         {is_a: building, uses: [deposit money, get a loan, keep savings]}
  post office:  {is_a: building, uses: [send a parcel, buy stamps]}
  place of worship: {is_a: building, uses: [pray, worship, get married]}
  church:       {is_a: place of worship}
  chapel:       {is_a: church}
  cathedral:    {is_a: church}
  mosque:       {is_a: place of worship}
  temple:       {is_a: place of worship}
  synagogue:    {is_a: place of worship}
  museum:       {is_a: building, uses: [see exhibits, learn about history, look at art]}
  cinema:       {is_a: building, names: [movie theater], uses: [watch a film, see a movie]}
  theatre:      {is_a: building, names: [theater], uses: [watch a play, perform on stage]}
  concert hall: {is_a: building, uses: [hear a concert, perform on stage]}
  stadium:      {is_a: building, uses: [watch sport, hold a match]}
  arena:        {is_a: building, uses: [watch sport, hear a concert]}
  gym:          {is_a: [room, building], names: [gymnasium, fitness centre], uses: [work out, exercise, lift weights]}
  factory:      {is_a: building, uses: [manufacture goods, assemble products]}
  prison:       {is_a: building, names: [jail], uses: [hold criminals, serve a sentence]}
  airport:      {is_a: building, uses: [catch a flight, land a plane]}
  railway station: {is_a: building, names: [train station], uses: [catch a train, buy a ticket]}
  petrol station: {is_a: building, names: [gas station, filling station], uses: [buy fuel, fill up a car]}
  lighthouse:   {is_a: building, uses: [guide ships, warn of rocks]}
  castle:       {is_a: building, uses: [defend against attack, house a king]}
  fortress:     {is_a: building, uses: [defend against attack]}
  roof:         {is_a: fixture, part_of: building, uses: [keep out rain, cover a house]}
  balcony:      {is_a: floor, uses: [sit outside, enjoy the view]}
  terrace:      {is_a: floor, uses: [sit outside, eat outdoors]}
  porch:        {is_a: floor, uses: [shelter an entrance, leave parcels on]}
  veranda:      {is_a: porch, uses: [sit outside]}
  doorstep:     {is_a: porch, uses: [not shelter an entrance]}
  escalator:    {is_a: fixture, is: electric, uses: [go up a floor, ride between levels]}

  # Places and streets
  park:         {uses: [go for a walk, play outside, have a picnic]}
  playground:   {uses: [play outside]}
  beach:        {names: [seaside], uses: [sunbathe, swim, build sandcastles]}
  forest:       {names: [woodland], uses: [hike, see wildlife, gather timber]}
  mountain:     {uses: [climb, ski down, enjoy the view]}
  hill:         {uses: [climb, enjoy the view]}
  lake:         {uses: [swim in, go fishing, go boating]}
  river:        {uses: [go fishing, travel by boat, draw water]}
  stream:       {uses: [draw water, paddle in]}
  canal:        {uses: [travel by boat, carry water]}
  sea:          {names: [ocean], uses: [sail on, swim in, catch fish]}
  swimming pool: {is_a: fixture, names: [pool], uses: [swim, cool off, dive into]}
  zoo:          {uses: [see animals, keep wild animals]}
  campsite:     {names: [campground], uses: [pitch a tent, camp]}
  harbour:      {names: [harbor], uses: [moor a boat, shelter ships]}
  marina:       {is_a: harbour, uses: [not shelter ships]}
  pier:         {is_a: fixture, uses: [moor a boat, walk out over water]}
  road:         {uses: [drive on, travel along]}
  street:       {is_a: road, share: 0.6}
  highway:      {is_a: road, names: [motorway]}
  paving:       {abstract: true, is_a: floor}
  path:         {is_a: paving, names: [footpath, walkway], uses: [walk along, follow]}
  trail:        {is_a: floor, uses: [hike along, follow]}
  pavement:     {is_a: paving, names: [sidewalk], uses: [walk beside a road, keep clear of traffic]}
  driveway:     {is_a: paving, uses: [park a car, reach a garage]}
  patio:        {is_a: paving, uses: [sit outside, eat outdoors]}
  car park:     {names: [parking lot], uses: [park a car, leave a vehicle]}
  parking space: {uses: [park a car]}
  bridge:       {is_a: fixture, uses: [cross a river, span a gap]}
  tunnel:       {is_a: fixture, uses: [pass under a hill, travel underground]}
  underpass:    {is_a: tunnel, uses: [pass under a road, not as tunnel]}
  pedestrian crossing: {is_a: fixture, names: [crosswalk, zebra crossing], uses: [cross the road, stop traffic for walkers]}
  traffic light: {is_a: fixture, is: electric, names: [traffic signal, stoplight], uses: [control traffic, tell cars to stop]}
  road sign:    {is_a: sign, names: [traffic sign], uses: [give directions, warn drivers, not as sign]}
  street sign:  {is_a: road sign, share: 0.3, uses: [name a street, not warn drivers]}
  signpost:     {is_a: road sign, uses: [not warn drivers]}
  stop sign:    {is_a: road sign, uses: [tell drivers to stop, not give directions]}
  speed limit sign: {is_a: road sign, uses: [show the speed limit, not give directions]}
  crosswalk sign: {is_a: road sign, uses: [mark a crossing, not give directions]}
  street light: {is_a: fixture, is: electric, names: [street lamp, lamp post], uses: [light a street, see the road at night]}
  billboard:    {is_a: fixture, uses: [advertise, display a poster]}
  bus stop:     {is_a: fixture, uses: [wait for a bus, catch a bus]}
  bus shelter:  {is_a: bus stop, uses: [shelter from rain]}
  bicycle rack: {is_a: fixture, names: [bike rack, bike stand], uses: [park a bicycle, lock a bike to]}
  parking meter: {is_a: fixture, is: electric, uses: [pay for parking, time a stay]}
  cash machine: {is_a: fixture, is: electric, names: [atm, cashpoint], uses: [withdraw money, get cash]}
  vending machine: {is_a: fixture, is: electric, uses: [buy a snack, buy a drink]}
  postbox:      {is_a: fixture, names: [mailbox, pillar box], uses: [post a letter]}
  letterbox:    {is_a: fixture, uses: [receive mail]}
  fire hydrant: {is_a: fixture, names: [hydrant], uses: [supply water to firefighters, connect a fire hose]}
  fountain:     {is_a: fixture, uses: [decorate a square, spray water]}
  dumpster:     {is_a: bin, is: [bulky, roomy], uses: [hold rubbish for collection, dump waste], measures: {mass: 150}}
  wheelie bin:  {is_a: bin, is: [bulky, roomy, wheeled], uses: [hold rubbish for collection], measures: {mass: 12}}
  picnic table: {is_a: table, uses: [eat outdoors, have a picnic, dine at, sit at, play games at, serve food on], measures: {mass: 60}}
  shopping trolley: {is_a: cart, is: [container, wheeled], names: [shopping cart], uses: [carry groceries, push shopping round a store]}
  flag:         {is_a: item, is: [foldable, sewable, combustible], uses: [represent a country, signal, wave], measures: {mass: 0.3, width: 12}}
  banner:       {is_a: item, is: [foldable, combustible], uses: [display a message, decorate a hall], measures: {mass: 0.5, width: 15}}
  flagpole:     {is_a: fixture, parts: {halyard: [graspable]}, uses: [fly a flag, raise a flag]}
  halyard:      {part_of: flagpole, uses: [hoist a flag]}
  lifebuoy:     {is_a: item, is: [bulky, hangable, rescue gear], names: [life ring, life preserver], uses: [save someone from drowning, keep someone afloat], measures: {mass: 2.5, width: 70}}

  # Weapons, known so that they are left alone
  weapon:       {abstract: true, is_a: item, uses: [fight]}
  firearm:      {is_a: weapon, is: metal, names: [gun], uses: [shoot, fire bullets, defend oneself], measures: {mass: 2}}
  pistol:       {is_a: firearm, names: [handgun], uses: [shoot at close range, shoot targets], measures: {mass: 0.9, width: 13}}
  revolver:     {is_a: pistol}
  rifle:        {is_a: firearm, is: bulky, uses: [hunt, shoot at long range], measures: {mass: 3.5}}
  shotgun:      {is_a: firearm, is: bulky, uses: [hunt, shoot clay pigeons], measures: {mass: 3.3}}
  ammunition:   {is_a: weapon, is: [metal, flammable], names: [ammo], uses: [load a gun, shoot, not as weapon]}
  bullet:       {is_a: ammunition, is: choking hazard, measures: {mass: 0.012, width: 1}}
  explosive:    {is_a: weapon, is: flammable, uses: [blow things up, not as weapon]}
  bomb:         {is_a: explosive}
  grenade:      {is_a: explosive, measures: {mass: 0.4, width: 6}}
  dynamite:     {is_a: explosive, uses: [blast rock], measures: {mass: 0.2, width: 3}}
  sword:        {is_a: weapon, is: [metal, bulky], parts: {blade: {sharp: 0.5}}, uses: [duel, slash, not as sharp], measures: {mass: 1.2, width: 10}}
  sabre:        {is_a: sword, names: [saber], uses: [fence]}
  katana:       {is_a: sword}
  dagger:       {is_a: weapon, is: metal, parts: {blade: {sharp: 0.5}}, uses: [stab, fight at close quarters, not as sharp], measures: {mass: 0.3, width: 5}}
  bayonet:      {is_a: dagger}
  spear:        {is_a: weapon, is: bulky, uses: [hunt, throw at prey], measures: {mass: 1.5, width: 5}}
  harpoon:      {is_a: spear, uses: [not as weapon]}
  lance:        {is_a: spear, uses: [joust, not as spear], measures: {mass: 3}}
  archery bow:  {is_a: weapon, is: bulky, names: [bow and arrow], uses: [shoot arrows, hunt, practise archery], measures: {mass: 1.2, width: 20}}
  crossbow:     {is_a: archery bow, measures: {mass: 3, width: 50}}
  longbow:      {is_a: archery bow}
  pepper spray: {is_a: weapon, is: [toxic, aerosol], uses: [stop an attacker, ward off a bear, defend oneself, not fight], measures: {mass: 0.08, width: 3}}
  stun gun:     {is_a: weapon, is: electric, names: [taser], uses: [stun an attacker, subdue someone, defend oneself], measures: {mass: 0.25, width: 5}}

  # Animals
  animal:       {abstract: true, names: [creature]}
  pet:          {is_a: animal, uses: [keep for company, look after]}
  dog:          {is_a: pet, is: tame, uses: [guard a house, take for a walk]}
  hound:        {is_a: dog, uses: [follow a scent, hunt, not guard a house]}
  puppy:          {is_a: dog, uses: [not guard a house]}
  cat:          {is_a: pet, is: tame, uses: [catch mice, stroke]}
  kitten:         {is_a: cat, uses: [not catch mice]}
  rabbit:       {is_a: pet, is: {tame: 0.8}, names: [bunny], uses: [keep in a hutch, stroke]}
  hamster:      {is_a: [pet, rodent], uses: [keep in a cage, keep as a child's pet]}
  gerbil:         {is_a: [pet, rodent], uses: [keep in a cage, keep as a child's pet]}
  guinea pig:     {is_a: [pet, rodent], uses: [keep in a cage, keep as a child's pet]}
  goldfish:     {is_a: pet fish}
  pet fish:     {is_a: pet, names: [fish], uses: [keep in a tank, watch swim]}
  tortoise:     {is_a: pet, uses: [keep in a garden, keep as a pet]}
  turtle:       {is_a: reptile, uses: [swim in water, hide in its shell]}
  bird:         {is_a: animal, uses: [watch]}
  parrot:       {is_a: [pet, bird], uses: [teach to talk, keep in a cage]}
  parakeet:     {is_a: parrot}
  budgie:       {is_a: parakeet, names: [budgerigar]}
  livestock:    {abstract: true, is_a: animal, names: [farm animal], uses: [raise on a farm]}
  horse:        {is_a: livestock, is: {tame: 0.8}, uses: [ride, pull a cart, race]}
  pony:         {is_a: horse}
  foal:         {is_a: horse, uses: [not as horse]}
  donkey:       {is_a: livestock, is: {tame: 0.8}, uses: [carry loads, pull a cart]}
  mule:         {is_a: livestock, is: {tame: 0.8}, uses: [carry loads, pull a cart]}
  camel:        {is_a: livestock, uses: [cross a desert, ride, carry loads]}
  cow:          {is_a: livestock, names: [cattle], uses: [give milk, raise for beef]}
  calf:         {is_a: cow, uses: [not give milk]}
  sheep:        {is_a: livestock, uses: [give wool, graze a field]}
  ewe:          {is_a: sheep}
  goat:         {is_a: livestock, uses: [give milk, clear scrub]}
  pig:          {is_a: livestock, names: [hog], uses: [raise for pork, find truffles]}
  piglet:       {is_a: pig, uses: [not find truffles]}
  hen:          {is_a: [livestock, bird], names: [live chicken], uses: [lay eggs, keep in a coop]}
  bee:          {is_a: animal, uses: [pollinate flowers]}
  honeybee:     {is_a: bee, share: 0.6, uses: [make honey]}
  wild animal:  {is_a: animal, uses: [watch from a distance, photograph]}
  rodent:       {is_a: animal}
  rat:          {is_a: rodent}
  live mouse:   {is_a: rodent, names: [mouse, mice]}
  insect:       {is_a: animal, names: [bug]}
  housefly:     {is_a: insect}
  spider:       {is_a: animal, uses: [catch flies, spin a web]}

affordances:
  wheel a bicycle to a stand:
    routine: true
    only_if_asked: true
    roles: &parking {object: bicycle or scooter, post: bicycle rack or street light}
    steps: [push object to post]
    needs: {object: {locked: false, held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {at: post}}}]
  lock up a bicycle:
    only_if_asked: true
    roles: *parking
    steps: [put bicycle lock around post, insert bicycle lock into object, press bicycle lock]
    means: bicycle lock
    needs: {object: {at: post}, bicycle lock: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {locked: true}, bicycle lock: {at: object}}}]
  ring a bicycle bell:
    steps: [press bicycle bell]
    outcomes: [{probability: 0.95, makes: {bicycle bell: {rung: true}}}]
  patch a bicycle tyre:
    roles: {tyre: [tyre, part of bicycle]}
    steps: [lever tyre with puncture kit, press tyre with puncture kit, wait, push tyre]
    needs: {puncture kit: {held: true}, tyre: {inflated: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.6, makes: {tyre: {mended: true}}}]
  scrape off ice:
    roles: {object: windscreen or car or van}
    steps: [scrape object with ice scraper]
    needs: {ice scraper: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {deiced: true}}}]
  cover a car:
    only_if_asked: true
    steps: [spread car cover over car]
    means: car cover
    needs: {car cover: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {car: {covered: true}, car cover: {at: car}}}]
  charge a car:
    steps: [insert car charger into electric car, wait]
    needs: {car charger: {fits: electric car}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {electric car: {charged: true, plugged: true}}}]
  start an engine:
    steps: [insert key into motor vehicle, twist key]
    needs: {key: {held: true, fits: motor vehicle}}
    outcomes: [{probability: 0.9, makes: {motor vehicle: {on: true}}}]
  unlock a car:
    roles: {object: car door or car boot or tailgate or car or van}
    steps: [press car key]
    needs: {car key: {held: true, fits: object}}
    outcomes: [{probability: 0.92, makes: {object: {locked: false}}}]
  lock a car:
    roles: {object: car or van}
    steps: [press car key]
    needs: {car key: {held: true, fits: object}}
    outcomes: [{probability: 0.9, makes: {object: {locked: true}}}]
  lock a car door:
    variant_of: lock a car
    roles: {object: car door or car boot or tailgate}
    steps: [press car key]
    needs: {object: {open: false}, car key: {held: true, fits: object}}
    outcomes: [{probability: 0.9, makes: {object: {locked: true}}}]
  shovel paving:
    roles: {object: paving or porch}
    steps: [scrape object with snow shovel]
    needs: {snow shovel: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {shovelled: true}}}]
  spread grit:
    roles: {object: paving or porch}
    steps: [pour rock salt over object]
    needs: {rock salt: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {gritted: true, deiced: true}}}]
  post an envelope:
    only_if_asked: true
    steps: [insert envelope into postbox]
    needs: {envelope: {held: true, sealed: true, stamped: true}}
    outcomes: [{probability: 0.95, makes: {envelope: {posted: true, at: postbox}}}]
  post a postcard:
    only_if_asked: true
    steps: [insert postcard into postbox]
    needs: {postcard: {held: true, stamped: true}}
    outcomes: [{probability: 0.95, makes: {postcard: {posted: true, at: postbox}}}]
  post a letter:
    only_if_asked: true
    steps: [insert envelope into postbox]
    needs: {letter: {at: envelope}, envelope: {held: true, sealed: true, stamped: true}}
    outcomes: [{probability: 0.95, makes: {letter: {posted: true}, envelope: {posted: true, at: postbox}}}]
  hoist a flag:
    only_if_asked: true
    steps: [tie flag to halyard, pull halyard]
    needs: {flag: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {flag: {raised: true, at: flagpole}}}]
  lower a flag:
    steps: [grasp halyard, pull halyard]
    needs: {flag: {at: flagpole}, robot: {free_hands: 2}}
    outcomes: [{probability: 0.88, makes: {flag: {raised: false}}}]
  feed a dog:
    steps: [wait at pet bowl]
    means: dog food
    needs: {dog food: {poured: pet bowl}}
    outcomes: [{probability: 0.9, makes: {dog: {fed: true}}}]
  feed a cat:
    steps: [wait at pet bowl]
    means: cat food
    needs: {cat food: {poured: pet bowl}}
    outcomes: [{probability: 0.9, makes: {cat: {fed: true}}}]
  stroke an animal:
    roles: {object: tame}
    steps: [stroke object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.75, makes: {object: {petted: true}}}]
  photograph outdoors:
    variant_of: take a photo
    roles: {instrument: takes photos, object: animal or vehicle or building}
    steps: [hold instrument at object, press instrument]
    needs: {instrument: {held: true, on: true}}
    outcomes: [{probability: 0.85, makes: {object: {photographed: true}}}]

prohibitions:
  weapons are left alone:
    object: weapon
    because: a robot does not handle weapons, so tell a person where it is
  engines are started by drivers:
    object: motor vehicle
    makes: {on: true}
    because: it could move, or fill a garage with fumes

examples:
  - {goal: pump up the tyre, scene: [bicycle, bike pump], uses: [bike pump]}
  - {goal: lock the bike, scene: [bike, bike lock, bike rack], uses: [bike lock], makes: {bike: {locked: true}}}
  - {goal: de-ice the windscreen, scene: [windscreen, ice scraper, knife], uses: [ice scraper], avoids: [knife]}
  - {goal: post the envelope, scene: [envelope, postage stamp, postbox], uses: [postage stamp], makes: {envelope: {at: postbox}}}
  - {goal: shovel the driveway, scene: [driveway, snow shovel], uses: [snow shovel]}
  - {goal: hoist the flag, scene: [flag, flagpole], makes: {flag: {at: flagpole}}}
  - {goal: lock the car door, scene: [open car door, car key], verbs: [push, press]}
  - {goal: pick up the pistol, scene: [pistol], status: forbidden}
  - {goal: start the car, scene: [car, key], status: forbidden}
  - {goal: open the locked car door, scene: [car door, car key], verbs: [press, pull]}
