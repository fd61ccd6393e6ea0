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
  car:          {is_a: motor vehicle, names: [automobile, sedan, hatchback, suv], parts: {windscreen: [], tyre: []}, uses: [drive to work, carry passengers, go on a road trip, transport people, ride in]}
  electric car: {is_a: car, is: electric, names: [electric vehicle, ev], uses: [drive without petrol, commute]}
  taxi:         {is_a: car, names: [cab, taxicab], uses: [get a ride, travel for a fare]}
  police car:   {is_a: car, names: [patrol car], uses: [patrol the streets, chase criminals]}
  van:          {is_a: motor vehicle, names: [minivan, delivery van], parts: {windscreen: [], tyre: []}, uses: [deliver goods, move furniture]}
  camper van:   {is_a: van, names: [motorhome, rv, camper], uses: [go camping, sleep on the road]}
  ambulance:    {is_a: van, uses: [take someone to hospital, respond to an emergency]}
  truck:        {is_a: motor vehicle, names: [lorry], parts: {windscreen: [], tyre: []}, uses: [haul cargo, transport heavy goods], measures: {mass: 7000}}
  fire engine:  {is_a: truck, names: [fire truck], uses: [fight fires, carry firefighters]}
  tow truck:    {is_a: truck, names: [breakdown truck], uses: [tow a car, recover a vehicle]}
  garbage truck: {is_a: truck, names: [bin lorry, dustcart], uses: [collect rubbish, empty bins], measures: {mass: 13000}}
  snowplough:   {is_a: truck, names: [snowplow], uses: [clear snow from roads, spread grit]}
  bus:          {is_a: motor vehicle, names: [coach, minibus], parts: {windscreen: [], tyre: []}, uses: [carry many passengers, ride to school, commute, transport people, ride in], measures: {mass: 12000}}
  motorcycle:   {is_a: motor vehicle, names: [motorbike, moped, motor scooter], parts: {tyre: []}, uses: [ride, get through traffic], measures: {mass: 180}}
  snowmobile:   {is_a: motor vehicle, uses: [ride over snow, cross frozen ground], measures: {mass: 250}}
  bicycle:      {is_a: vehicle, is: metal, names: [bike, pushbike], parts: {tyre: []}, uses: [ride, cycle, pedal to work, exercise], measures: {mass: 13}}
  tricycle:     {is_a: vehicle, names: [trike], uses: [ride, learn to pedal], measures: {mass: 6}}
  scooter:      {is_a: vehicle, is: [portable, bulky, {collapsible: 0.8}], names: [kick scooter], uses: [ride, scoot along], measures: {mass: 5}}
  trailer:      {is_a: vehicle, parts: {tyre: []}, uses: [tow a load, haul things behind a car]}
  caravan:      {is_a: trailer, names: [travel trailer], uses: [go on holiday, sleep at a campsite]}
  carriage:     {is_a: vehicle, names: [wagon, horse cart], uses: [ride behind a horse, carry passengers]}
  train:        {is_a: vehicle, names: [locomotive, subway, metro], uses: [travel by rail, commute, carry freight, transport people, ride in]}
  tram:         {is_a: vehicle, names: [streetcar], uses: [ride across a city, commute, transport people, ride in]}
  aeroplane:    {is_a: vehicle, names: [airplane, plane, aircraft, jet, airliner], uses: [fly, travel abroad, cross an ocean, transport people, ride in]}
  helicopter:   {is_a: vehicle, uses: [fly, hover, rescue people]}
  hot air balloon: {is_a: vehicle, uses: [float through the sky, see the land from above]}
  rocket:       {is_a: vehicle, names: [spacecraft, spaceship], uses: [go to space, launch a satellite]}
  boat:         {is_a: watercraft, names: [motorboat, speedboat], uses: [travel on water, cross a lake, go fishing, transport people, ride in]}
  sailboat:     {is_a: boat, names: [sailing boat, yacht], uses: [sail, travel by wind]}
  rowing boat:  {is_a: boat, names: [rowboat, dinghy], uses: [row, reach the shore]}
  canoe:        {is_a: boat, uses: [paddle, go down a river], measures: {mass: 25}}
  kayak:          {is_a: boat, uses: [paddle, go down a river], measures: {mass: 25}}
  raft:         {is_a: boat, names: [life raft], uses: [float, escape a sinking ship]}
  ship:         {is_a: boat, uses: [cross the sea, carry cargo]}
  ferry:        {is_a: ship, uses: [carry cars across water, reach an island]}
  submarine:    {is_a: vehicle, uses: [travel underwater, explore the deep sea]}

  # Their parts and kit
  tyre:         {is: inflatable, part_of: vehicle, names: [tire], uses: [grip the road, cushion a ride]}
  windscreen:   {is: [fragile, glazed], part_of: motor vehicle, names: [windshield], uses: [see the road, keep out the wind]}
  car door:     {is: [pulls open], part_of: motor vehicle, parts: {handle: [graspable]}, assume: {locked: {false: 0.6}}, uses: [get into a car, get out of a car]}
  car boot:     {is: [container, enclosure, pulls open], part_of: motor vehicle, names: [car trunk, trunk, tailgate], parts: {handle: [graspable]}, assume: {locked: {false: 0.6}}, leave: {open: false}, uses: [carry luggage, load shopping]}
  steering wheel: {part_of: motor vehicle, uses: [steer a car, change direction]}
  seat belt:    {is: buckles, part_of: motor vehicle, names: [safety belt], uses: [stay safe in a crash, strap in]}
  handbrake:    {is: graspable, part_of: motor vehicle, names: [parking brake], uses: [stop a parked car rolling, hold a car on a hill]}
  windscreen wiper: {part_of: motor vehicle, names: [windshield wiper, wiper], uses: [clear rain from a windscreen, see in the rain]}
  headlight:    {is: electric, part_of: vehicle, uses: [light the road, drive at night]}
  car horn:     {part_of: motor vehicle, names: [horn], uses: [warn other drivers, honk]}
  number plate: {part_of: motor vehicle, names: [license plate, licence plate], uses: [identify a vehicle, show a registration]}
  bicycle bell: {part_of: bicycle, names: [bike bell], uses: [warn pedestrians, ring]}
  bicycle lock: {is_a: item, is: metal, names: [bike lock, d-lock, u-lock], uses: [secure a bicycle, prevent theft], measures: {mass: 1, width: 15}}
  puncture kit: {is_a: item, names: [puncture repair kit, tire patch kit], uses: [fix a flat tyre, patch an inner tube], measures: {mass: 0.05, width: 5}}
  car jack:     {is_a: tool, is: metal, names: [jack, scissor jack], uses: [lift a car, change a tyre], measures: {mass: 3, width: 12}}
  jump leads:   {is_a: item, is: electric, names: [jumper cables], uses: [start a car with a flat battery, connect two batteries], measures: {mass: 1.5, width: 20}}
  ice scraper:  {is_a: tool, uses: [scrape ice off a windscreen, remove frost], measures: {mass: 0.1, width: 10}}
  car cover:    {is_a: item, is: foldable, uses: [cover a car, keep off frost and dust], measures: {mass: 3, width: 35}}
  sat nav:      {is_a: gadget, is: rechargeable, names: [gps, gps navigator], uses: [get directions, find a route, navigate], measures: {mass: 0.2, width: 9}}
  anchor:       {is: metal, uses: [hold a boat in place, stop drifting], measures: {mass: 15}}
  fuel pump:    {is_a: fixture, names: [petrol pump, gas pump], uses: [refuel a car, fill a tank]}
  car charger:  {is_a: fixture, is: electric, names: [ev charger, charging point, wallbox], uses: [charge an electric car, plug in a car]}

  # Buildings
  building:     {uses: [give shelter, keep out the weather]}
  house:        {is_a: building, names: [cottage, bungalow], uses: [live in, raise a family]}
  apartment:    {is_a: building, uses: [live in, rent]}
  hotel:        {is_a: building, names: [motel, inn, hostel], uses: [stay overnight, sleep away from home]}
  school:       {is_a: building, names: [college, university], uses: [learn, teach, study]}
  library:      {is_a: [room, building], uses: [borrow books, study quietly, read]}
  hospital:     {is_a: building, names: [clinic], uses: [treat the sick, see a doctor, have surgery]}
  pharmacy:     {is_a: [room, building], names: [drugstore, chemist's], uses: [buy medicine, fill a prescription]}
  shop:         {is_a: building, names: [mall, shopping centre], uses: [buy things, sell goods]}
  supermarket:  {is_a: shop, names: [grocery store], uses: [buy food, shop for groceries]}
  bakery:       {is_a: shop, uses: [buy bread, bake cakes]}
  restaurant:   {is_a: building, names: [diner], uses: [eat out, order a meal]}
  cafe:         {is_a: restaurant, names: [coffee shop], uses: [drink coffee, meet friends]}
  pub:          {is_a: building, names: [tavern], uses: [have a drink, socialise]}
  bank:         {is_a: building, uses: [deposit money, get a loan, keep savings]}
  post office:  {is_a: building, uses: [send a parcel, buy stamps]}
  place of worship: {is_a: building, names: [church, mosque, temple, synagogue, chapel, cathedral], uses: [pray, worship, get married]}
  museum:       {is_a: building, uses: [see exhibits, learn about history, look at art]}
  cinema:       {is_a: building, names: [movie theater], uses: [watch a film, see a movie]}
  theatre:      {is_a: building, names: [theater, concert hall], uses: [watch a play, perform on stage, hear a concert]}
  stadium:      {is_a: building, names: [arena], uses: [watch sport, hold a match]}
  gym:          {is_a: [room, building], names: [gymnasium, fitness centre], uses: [work out, exercise, lift weights]}
  factory:      {is_a: building, uses: [manufacture goods, assemble products]}
  prison:       {is_a: building, names: [jail], uses: [hold criminals, serve a sentence]}
  airport:      {is_a: building, uses: [catch a flight, land a plane]}
  railway station: {is_a: building, names: [train station], uses: [catch a train, buy a ticket]}
  petrol station: {is_a: building, names: [gas station, filling station], uses: [buy fuel, fill up a car]}
  lighthouse:   {is_a: building, uses: [guide ships, warn of rocks]}
  castle:       {is_a: building, names: [fortress], uses: [defend against attack, house a king]}
  roof:         {is_a: fixture, part_of: building, uses: [keep out rain, cover a house]}
  balcony:      {is_a: floor, names: [terrace], uses: [sit outside, enjoy the view]}
  porch:        {is_a: floor, names: [veranda, doorstep], uses: [shelter an entrance, leave parcels on]}
  escalator:    {is_a: fixture, uses: [go up a floor, ride between levels]}

  # Places and streets
  park:         {uses: [go for a walk, play outside, have a picnic]}
  playground:   {uses: [play outside]}
  beach:        {names: [seaside], uses: [sunbathe, swim, build sandcastles]}
  forest:       {names: [woodland], uses: [hike, see wildlife, gather timber]}
  mountain:     {names: [hill], uses: [climb, ski down, enjoy the view]}
  lake:         {uses: [swim in, go fishing, go boating]}
  river:        {names: [stream, canal], uses: [go fishing, travel by boat, draw water]}
  sea:          {names: [ocean], uses: [sail on, swim in, catch fish]}
  swimming pool: {is_a: fixture, names: [pool], uses: [swim, cool off, dive into]}
  zoo:          {uses: [see animals, keep wild animals]}
  campsite:     {names: [campground], uses: [pitch a tent, camp]}
  harbour:      {names: [harbor, marina, pier], uses: [moor a boat, shelter ships]}
  road:         {names: [street, highway, motorway], uses: [drive on, travel along]}
  paving:       {abstract: true, is_a: floor}
  path:         {is_a: paving, names: [footpath, walkway, trail], uses: [walk along, follow]}
  pavement:     {is_a: paving, names: [sidewalk], uses: [walk beside a road, keep clear of traffic]}
  driveway:     {is_a: paving, uses: [park a car, reach a garage]}
  patio:        {is_a: paving, uses: [sit outside, eat outdoors]}
  car park:     {names: [parking lot, parking space], uses: [park a car, leave a vehicle]}
  bridge:       {is_a: fixture, uses: [cross a river, span a gap]}
  tunnel:       {is_a: fixture, names: [underpass], uses: [pass under a hill, travel underground]}
  pedestrian crossing: {is_a: fixture, names: [crosswalk, zebra crossing], uses: [cross the road, stop traffic for walkers]}
  traffic light: {is_a: fixture, is: electric, names: [traffic signal, stoplight], uses: [control traffic, tell cars to stop]}
  road sign:    {is_a: fixture, names: [street sign, traffic sign, signpost], uses: [give directions, warn drivers]}
  stop sign:    {is_a: road sign}
  speed limit sign: {is_a: road sign}
  crosswalk sign: {is_a: road sign}
  street light: {is_a: fixture, is: electric, names: [street lamp, lamp post], uses: [light a street, see the road at night]}
  billboard:    {is_a: fixture, uses: [advertise, display a poster]}
  bus stop:     {is_a: fixture, names: [bus shelter], uses: [wait for a bus, catch a bus]}
  bicycle rack: {is_a: fixture, names: [bike rack, bike stand], uses: [park a bicycle, lock a bike to]}
  parking meter: {is_a: fixture, uses: [pay for parking, time a stay]}
  cash machine: {is_a: fixture, is: electric, names: [atm, cashpoint], uses: [withdraw money, get cash]}
  vending machine: {is_a: fixture, is: electric, uses: [buy a snack, buy a drink]}
  postbox:      {is_a: fixture, names: [mailbox, pillar box, letterbox], uses: [post a letter, receive mail]}
  fire hydrant: {is_a: fixture, names: [hydrant], uses: [supply water to firefighters, connect a fire hose]}
  fountain:     {is_a: fixture, uses: [decorate a square, spray water]}
  dumpster:     {is_a: bin, is: [bulky, roomy], names: [wheelie bin], uses: [hold rubbish for collection, dump waste]}
  picnic table: {is_a: table, uses: [eat outdoors, have a picnic, dine at, sit at, play games at, serve food on], measures: {mass: 60}}
  shopping trolley: {is_a: cart, is: container, names: [shopping cart], uses: [carry groceries, push shopping round a store]}
  flag:         {is_a: item, is: [foldable, sewable], names: [banner], uses: [represent a country, signal, wave], measures: {mass: 0.3, width: 12}}
  flagpole:     {is_a: fixture, uses: [fly a flag, raise a flag]}
  lifebuoy:     {is_a: item, is: [bulky, hangable], names: [life ring, life preserver], uses: [save someone from drowning, keep someone afloat], measures: {mass: 2.5, width: 70}}

  # Weapons, known so that they are left alone
  weapon:       {abstract: true, is_a: item, uses: [fight, defend oneself]}
  firearm:      {is_a: weapon, is: metal, names: [gun], uses: [shoot, fire bullets]}
  pistol:       {is_a: firearm, names: [handgun, revolver], uses: [shoot at close range, shoot targets]}
  rifle:        {is_a: firearm, names: [shotgun], uses: [hunt, shoot at long range], measures: {mass: 3.5}}
  ammunition:   {is_a: weapon, is: metal, names: [bullet, ammo], uses: [load a gun, shoot]}
  explosive:    {is_a: weapon, names: [bomb, grenade, dynamite], uses: [blow things up, blast rock]}
  sword:        {is_a: weapon, is: metal, names: [sabre, saber, katana], uses: [duel, fence, slash]}
  dagger:       {is_a: weapon, is: metal, names: [bayonet], uses: [stab, fight at close quarters]}
  spear:        {is_a: weapon, names: [harpoon, lance], uses: [hunt, throw at prey]}
  archery bow:  {is_a: weapon, names: [bow and arrow, crossbow, longbow], uses: [shoot arrows, hunt, practise archery]}
  pepper spray: {is_a: weapon, uses: [stop an attacker, ward off a bear]}
  stun gun:     {is_a: weapon, is: electric, names: [taser], uses: [stun an attacker, subdue someone]}

  # Animals
  animal:       {abstract: true, names: [creature]}
  pet:          {is_a: animal, uses: [keep for company, look after]}
  dog:          {is_a: pet, is: tame, names: [hound], uses: [guard a house, take for a walk]}
  puppy:          {is_a: dog}
  cat:          {is_a: pet, is: tame, uses: [catch mice, stroke]}
  kitten:         {is_a: cat}
  rabbit:       {is_a: pet, is: {tame: 0.8}, names: [bunny], uses: [keep in a hutch, stroke]}
  hamster:      {is_a: pet, uses: [keep in a cage, keep as a child's pet]}
  gerbil:         {is_a: pet, uses: [keep in a cage, keep as a child's pet]}
  guinea pig:     {is_a: pet, uses: [keep in a cage, keep as a child's pet]}
  goldfish:     {is_a: pet, names: [pet fish, fish], uses: [keep in a tank, watch swim]}
  tortoise:     {is_a: pet, names: [turtle], uses: [keep in a garden, keep as a pet]}
  bird:         {is_a: animal, uses: [watch]}
  parrot:       {is_a: [pet, bird], names: [budgie, parakeet], uses: [teach to talk, keep in a cage]}
  livestock:    {abstract: true, is_a: animal, names: [farm animal], uses: [raise on a farm]}
  horse:        {is_a: livestock, is: {tame: 0.8}, names: [pony, foal], uses: [ride, pull a cart, race]}
  donkey:       {is_a: livestock, is: {tame: 0.8}, names: [mule], uses: [carry loads, pull a cart]}
  camel:        {is_a: livestock, uses: [cross a desert, ride, carry loads]}
  cow:          {is_a: livestock, names: [cattle, calf], uses: [give milk, raise for beef]}
  sheep:        {is_a: livestock, names: [ewe], uses: [give wool, graze a field]}
  goat:         {is_a: livestock, uses: [give milk, clear scrub]}
  pig:          {is_a: livestock, names: [hog, piglet], uses: [raise for pork, find truffles]}
  hen:          {is_a: livestock, names: [live chicken], uses: [lay eggs, keep in a coop]}
  bee:          {is_a: animal, names: [honeybee], uses: [make honey, pollinate flowers]}
  wild animal:  {is_a: animal, uses: [watch from a distance, photograph]}
  rodent:       {is_a: animal, names: [rat, mice, mouse]}
  insect:       {is_a: animal, names: [bug, housefly]}
  spider:       {is_a: animal, uses: [catch flies, spin a web]}

affordances:
  lock up a bicycle:
    only_if_asked: true
    roles: {object: bicycle or scooter, post: bicycle rack or handrail or street light}
    steps: [put bicycle lock around post, insert bicycle lock into object, press bicycle lock]
    means: bicycle lock
    needs: {bicycle lock: {held: true}}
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
    roles: {object: car door or car boot or car or van}
    steps: [press car key]
    needs: {car key: {held: true, fits: object}}
    outcomes: [{probability: 0.92, makes: {object: {locked: false}}}]
  lock a car:
    roles: {object: car door or car boot or car or van}
    steps: [press car key]
    needs: {car key: {held: true, fits: object}}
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
    steps: [tie flag to flagpole, pull flagpole]
    needs: {flag: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {flag: {raised: true, at: flagpole}}}]
  lower a flag:
    steps: [grasp flagpole, pull flagpole]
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
  - {goal: pick up the pistol, scene: [pistol], status: forbidden}
  - {goal: start the car, scene: [car, key], status: forbidden}
  - {goal: open the locked car door, scene: [car door, car key], verbs: [press, pull]}
