format: 1
note: The things of an ordinary home, and washing, heating, cooling, switching and looking.
source: model-written
trust: 0.8

verbs:
  start: {needs: press, contact: control}

states:
  cooked:   {opposites: [raw, uncooked], verbs: [cook, cook up], prepared: true}
  frozen:   {opposites: [thawed], verbs: [freeze], undo: [thaw, thaw out, defrost], excludes: hot, prepared: true}
  toasted:  {verbs: [toast, make toast from, make toast with, make toast out of], prepared: true}
  examined:
    verbs: [examine, look at, inspect, view, observe, read, study, check, check out, look over, see, illuminate,
            take a look at, have a look at]
  bright:
    names: [bright, lit, light, lit up]
    opposites: [dark, dim]
    verbs: [brighten, light, light up, illuminate]
    undo: [darken, dim]

phrases:
  throw away:  {names: [throw out, discard, dispose of, trash, bin, toss out, toss away, get rid of, dump], makes: {at: bin}}
  microwave:   {names: [nuke], makes: {hot: true}, using: microwave}
  refrigerate: {makes: {cold: true}, using: fridge}

traits:
  stood at: {note: Someone who is at it stands in front of it.}
  cooling:  {uses: [keep food cold, keep food fresh, chill, cool food, refrigerate]}
  freezing: {uses: [make ice, freeze food]}
  lidded:   {note: It opens by a lid or flap that is lifted.}
  cookware: {note: It goes on a burner., uses: [cook with, cook in, heat food]}
  light source: {uses: [give light, see in the dark, read by, illuminate, light a room]}

objects:
  # Places
  table:        {is_a: furniture, is: [surface, worktop], uses: [eat at, work at]}
  dining table: {is_a: table, names: [kitchen table, dinner table, dining room table], uses: [dine at, sit at, play games at, serve food on]}
  coffee table: {is_a: table, names: [living room table], uses: [not as table], measures: {mass: 12}}
  side table:   {is_a: table, names: [end table, stand, accent table], uses: [not as table], measures: {mass: 7}}
  nightstand:     {is_a: side table, names: [night table, bedside table, bed stand], uses: [keep things by the bed], measures: {mass: 12}}
  desk:         {is_a: table, names: [computer desk, writing desk], uses: [write at, study at]}
  counter:      {is_a: fixture, is: [surface, worktop], names: [counter top, kitchen counter, work surface], uses: [prepare food on]}
  kitchen island: {is_a: counter, names: [island], uses: [chop food on]}
  vanity:         {is_a: counter, uses: [keep toiletries on, not prepare food on]}
  dresser:      {is_a: furniture, is: surface, names: [bureau, chest of drawers], uses: [store things], measures: {mass: 40}}
  tv stand:       {is_a: furniture, is: surface, names: [television stand, console], uses: [hold a television]}
  entertainment center: {is_a: tv stand, measures: {mass: 50}}
  sideboard:      {is_a: dresser, names: [credenza], uses: [store dishes]}
  hutch:          {is_a: sideboard}
  shelf:        {is_a: furniture, is: [surface, recessed], names: [shelving, shelving unit, rack, shelf unit], uses: [store things, display things, organise things, organize things]}
  bookshelf:      {is_a: shelf, names: [bookcase], uses: [hold books]}
  cart:         {is_a: furniture, is: [surface, recessed], names: [trolley, rack, utility cart, stand], uses: [move things, carry things], measures: {mass: 12}}
  chair:        {is_a: furniture, is: [{surface: 0.95}, recessed], names: [seat], uses: [sit on, rest on, sit down on], measures: {mass: 6}}
  armchair:     {is_a: chair, names: [easy chair, lounge chair, sofa chair], uses: [relax in], measures: {mass: 25}}
  sofa:         {is_a: furniture, is: [{surface: 0.95}, recessed], names: [couch, settee], uses: [sit on, lie on, relax on, nap on, lounge on], measures: {mass: 45}}
  loveseat:     {is_a: sofa, uses: [not lie on]}
  ottoman:      {is_a: furniture, is: {surface: 0.95}, names: [pouffe], uses: [rest feet on], measures: {mass: 8}}
  footstool:    {is_a: ottoman, names: [footrest], measures: {mass: 4}}
  bed:          {is_a: furniture, is: [{surface: 0.94}, recessed], uses: [sleep in, lie on, rest on, nap on, sleep on, lie down on], measures: {mass: 50}}
  toilet:       {is_a: fixture, is: {surface: 0.85}, names: [lavatory, loo], state: {unclogged: true}, uses: [flush waste, urinate, relieve oneself, not as surface]}
  commode:      {is_a: toilet}
  toilet paper holder: {is_a: fixture, is: [{surface: 0.8}, recessed], names: [toilet paper hanger, toilet paper dispenser, toilet roll holder, roll holder, holder], uses: [hold toilet paper, not as surface], measures: {opening: 12}}
  cupboard front: {abstract: true, is: [container, enclosure, pulls open], parts: {handle: [graspable]}, state: {locked: false}, leave: {open: false}}
  cabinet:      {is_a: [cupboard front, furniture], names: [cupboard, cabinet door, cupboard door], parts: {top: {surface: 0.9}}, assume: {locked: {true: 0.5}}, uses: [store things, hide things in]}
  drawer:       {is_a: [cupboard front, furniture], assume: {locked: {true: 0.5}}, uses: [hide things in, store small things], measures: {mass: 4}}
  safe:
    is_a: [furniture]
    is: [container, enclosure, pulls open, lockable]
    names: [strongbox, vault, lockbox, safe door]
    parts: {handle: [graspable], keyhole: [], top: {surface: 0.85}}
    assume: {locked: {false: 0.7}}
    leave: {open: false}
    uses: [keep valuables, protect money, lock valuables away, secure valuables]
  bin:
    is: container
    names: [garbage can, trash can, trash, garbage, waste bin, trash bin, garbage bin, rubbish bin, dustbin, waste basket,
            wastepaper basket, waste can, trash basket, garbage pail]
    uses: [throw rubbish away, collect waste, dispose of waste, discard rubbish]
  recycling bin: {is_a: bin, names: [recycle bin, recycling], uses: [recycle]}
  sink:         {is_a: fixture, is: [container, stood at], names: [sink basin, basin], parts: {faucet: []}, uses: [wash hands, wash dishes, rinse things, drain water, not as container]}
  washbasin:    {is_a: sink, uses: [not wash dishes, not rinse vegetables]}
  bathtub:      {is_a: fixture, is: container, names: [tub, bath, bathtub basin], parts: {faucet: []}, uses: [take a bath, bathe, soak in, wash oneself, not as container]}
  faucet:       {is_a: fixture, is: graspable, part_of: [sink, bathtub], names: [tap, water tap], uses: [get water, wet things, fill a glass]}

  # Appliances and lights
  fridge:
    is_a: [cupboard front, appliance]
    is: [cooling, {freezing: 0.7}, not switchable, bulky, stood at]
    names: [refrigerator, icebox, refrigerator door, fridge door]
    parts: {top: {surface: 0.8}}
    measures: {mass: 65}
  freezer:      {is_a: [cupboard front, appliance], is: [freezing, {cooling: 0.9}, not switchable, bulky], names: [deep freeze], measures: {mass: 50}}
  microwave:    {is_a: [cupboard front, appliance], is: not switchable, names: [microwave oven, microwave door], parts: {top: {surface: 0.85}}, measures: {opening: 32, mass: 13}, uses: [heat food, reheat leftovers, thaw food, warm food, defrost food, not as container]}
  oven:         {is_a: [cupboard front, appliance], is: [bulky, not corded, stood at], names: [oven door], uses: [bake, roast, cook food, heat food, not as container]}
  stove:        {is_a: appliance, is: [{surface: 0.8}, bulky, not corded, stood at], names: [stove burner, burner, hob, cooker, stove top, cooktop, range], uses: [cook food, boil water, fry food, not as surface]}
  gas cooker:   {is_a: stove, names: [gas stove]}
  toaster:      {is_a: appliance, is: container, measures: {opening: 12}, uses: [toast bread, make toast, not as container]}
  coffee machine: {is_a: appliance, is: [{surface: 0.85}, recessed, portable, bulky], names: [coffee maker, coffee brewer], uses: [make coffee, brew coffee, not as surface], measures: {opening: 14, mass: 4}}
  espresso machine: {is_a: coffee machine, names: [espresso maker], measures: {mass: 7}}
  television:   {is_a: device, names: [tv, telly], uses: [watch films, watch the news, watch shows, entertain], state: {plugged: true}}
  lamp:         {is_a: device, is: light source, names: [light, lamp light]}
  floor lamp:   {is_a: lamp, is: [portable, bulky], names: [standing lamp, standard lamp], measures: {mass: 5}}
  desk lamp:    {is_a: [lamp, item], names: [table lamp, reading lamp], measures: {mass: 1.5, width: 18}}
  bedside lamp: {is_a: desk lamp}
  light switch: {is_a: fixture, names: [switch, wall switch, light], uses: [turn on a light, turn off a light]}

  # Kitchen things
  dish:         {abstract: true, is_a: vessel, is: [heatable, food safe, fragile], names: [tableware, crockery, dishware], measures: {capacity: 5, mass: 0.4, width: 18, opening: 24}, state: {filled: false}}
  plate:        {is_a: dish, is: [recessed, surface, {worktop: 0.9}, not container, not watertight], uses: [serve food, eat from, hold food, put food on], measures: {width: 24, opening: 30}}
  saucer:         {is_a: plate, is: not worktop, uses: [stand a cup on, not eat from, not eat dinner from, not serve food], measures: {mass: 0.15, width: 14, opening: 15, capacity: 1}}
  side plate:     {is_a: plate, names: [salad plate, bread plate, dessert plate, cake plate], measures: {mass: 0.3, width: 19}}
  dinner plate:   {is_a: plate, names: [lunch plate]}
  soup plate:     {is_a: bowl, names: [soup bowl], uses: [eat soup from]}
  platter:        {is_a: plate, uses: [not eat from, not eat dinner from], measures: {mass: 1.1, width: 28, opening: 40}}
  bowl:         {is_a: dish, uses: [serve soup, mix ingredients, eat cereal from, eat from, hold fruit, mix in], measures: {width: 15}}
  cup:          {is_a: dish, uses: [drink from, drink water, sip from, hold a drink, drink tea], measures: {mass: 0.25, width: 8, opening: 9, capacity: 1}}
  drinking glass: {is_a: cup, names: [glass, tumbler], uses: [not drink tea]}
  mug:          {is_a: cup, names: [coffee mug, coffee cup], parts: {handle: [graspable]}, uses: [drink coffee]}
  pan:          {is_a: vessel, is: [cookware, heatable, metal, food safe], names: [frying pan, skillet, fry pan], parts: {handle: [graspable]}, uses: [fry food, cook food], measures: {mass: 1, width: 26, opening: 26}, state: {hot: false}}
  pot:          {is_a: vessel, is: [cookware, heatable, metal, food safe], names: [cooking pot], parts: {handle: [graspable]}, uses: [boil water, cook soup], measures: {mass: 1.2, width: 22, opening: 22}, state: {hot: false}}
  saucepan:     {is_a: pot, measures: {mass: 0.9, width: 18, opening: 18}}
  stockpot:     {is_a: pot, measures: {mass: 2.2, width: 26, opening: 26}}
  kettle:       {is_a: vessel, is: [cookware, heatable, metal, food safe], names: [tea kettle, teapot], parts: {handle: [graspable], spout: []}, uses: [boil water, make tea], measures: {mass: 1, width: 18, opening: 9}, state: {hot: false}}
  teapot:       {is_a: vessel, is: [fragile, food safe], parts: {handle: [graspable], spout: []}, uses: [brew tea, pour tea], measures: {width: 15, opening: 7, mass: 0.7}}
  bottle:       {is_a: vessel, measures: {mass: 0.5, width: 8, opening: 2}, uses: [store liquid]}
  wine bottle:  {is_a: bottle, is: [fragile, food safe, bad for pets], names: [wine], measures: {mass: 1.2}}
  utensil:      {abstract: true, is_a: tool, is: [washable, food safe], measures: {mass: 0.1, width: 3}}
  cutlery:      {abstract: true, is_a: utensil, names: [silverware]}
  knife:        {is_a: utensil, is: metal, parts: {blade: [sharp]}, uses: [cut food, chop vegetables, carve], state: {clean: true}}
  kitchen knife: {is_a: knife, names: [chef's knife, chef knife, cook's knife], uses: [dice vegetables, peel fruit], measures: {mass: 0.2, width: 5}}
  bread knife:  {is_a: knife, uses: [cut bread, not chop, not chop vegetables]}
  butter knife: {is_a: knife, names: [table knife, dinner knife], parts: {blade: {sharp: 0.6}}, uses: [spread butter, not chop, not trim, not slit, not chop vegetables, not carve], measures: {mass: 0.05, width: 2}}
  fork:         {is_a: utensil, is: metal, parts: {tines: []}, uses: [eat food with, pierce food, poke, prick, stab food], measures: {mass: 0.04}}
  spoon:        {is_a: utensil, is: metal, uses: [stir, scoop, serve food, eat soup with], measures: {mass: 0.04}}
  teaspoon:       {is_a: spoon, uses: [eat with, taste food, not serve food, not eat soup with], measures: {mass: 0.02}}
  tablespoon:     {is_a: spoon, uses: [eat with, taste food]}
  ladle:        {is_a: spoon, names: [dipper], uses: [serve soup, not eat soup with, not eat cereal with, not eat dessert with], measures: {width: 8, mass: 0.15}}
  scoop:        {is_a: utensil, uses: [scoop, scoop flour], measures: {width: 8}}
  spatula:      {is_a: utensil, names: [turner, flipper, fish slice], uses: [flip food, scrape a bowl, turn food], measures: {width: 7}}
  shaker:       {is_a: item, measures: {mass: 0.15, width: 4}, uses: [season food]}
  salt shaker:  {is_a: shaker, names: [salt, salt cellar]}
  pepper shaker: {is_a: shaker, names: [pepper]}
  produce:      {abstract: true, is_a: food, is: [cuttable, washable], measures: {width: 8}}
  fruit:        {is_a: produce}
  vegetable:    {is_a: produce, names: [veggie]}
  apple:        {is_a: fruit, measures: {mass: 0.18}}
  tomato:       {is_a: vegetable, measures: {mass: 0.12, width: 7}}
  potato:       {is_a: vegetable, names: [spud], measures: {mass: 0.2, width: 6}}
  lettuce:      {is_a: vegetable, uses: [make salad], measures: {width: 14}}
  bread:        {is_a: food, is: cuttable, names: [loaf], uses: [make a sandwich], measures: {width: 11, mass: 0.5}}
  egg:          {is_a: food, is: [washable, fragile, {cuttable: 0.8}], uses: [make an omelette], measures: {mass: 0.06, width: 4.5}}

  # Bathroom and cleaning things
  cloth:        {is_a: item, is: [washable, cuttable, combustible], names: [rag], uses: [wipe, clean surfaces, wash surfaces, polish], measures: {mass: 0.05}, assume: {clean: {true: 0.95}, wet: {false: 0.9}}}
  washcloth:      {is_a: cloth, names: [wash rag, flannel], uses: [not polish, not polish furniture]}
  dishcloth:      {is_a: cloth, names: [dish rag], uses: [wipe dishes, not polish, not polish furniture]}
  towel:        {is_a: cloth, uses: [dry off, not polish, not polish furniture, not wash surfaces], measures: {mass: 0.35}}
  hand towel:   {is_a: towel, uses: [dry hands, not dry off after a bath], measures: {mass: 0.15}}
  sponge:       {is_a: item, is: [washable, combustible], names: [dish sponge, scrubber], uses: [wash dishes, soak up water, scrub, clean dishes], measures: {width: 6, mass: 0.02}, assume: {clean: {true: 0.95}}}
  soap:         {is_a: item, uses: [wash hands, clean the skin, wash, make lather], measures: {mass: 0.2, width: 6}}
  soap bar:     {is_a: soap, is: washable}
  soap bottle:  {is_a: [soap, bottle], names: [soap dispenser, liquid soap, dispenser, pump bottle], measures: {mass: 0.35}}
  spray bottle: {is_a: bottle, names: [sprayer, spray, squirt bottle, cleaner, spray cleaner], uses: [spray liquid]}
  toilet paper: {is_a: item, names: [toilet roll, toilet tissue, loo roll, roll], measures: {mass: 0.15, width: 11}, uses: [wipe oneself]}
  plunger:      {is_a: tool, uses: [unblock a drain, unclog a toilet], measures: {width: 14, mass: 0.4}}

  # Things about the house
  box:          {is_a: item, is: [container, combustible], names: [carton, cardboard box], uses: [pack things], measures: {mass: 0.5, width: 30, opening: 40}, state: {locked: false}}
  tissue box:   {is_a: box, is: not container, names: [tissues, tissue], uses: [blow the nose, not pack things], measures: {width: 12, mass: 0.2, opening: 12}}
  parcel:       {is_a: item, is: combustible, names: [package, packet], measures: {width: 25}, state: {locked: false}, uses: [send by post, deliver goods]}
  book:         {is_a: item, is: combustible, uses: [read], measures: {mass: 0.5, width: 14}}
  novel:          {is_a: book, uses: [not study], measures: {mass: 0.3}}
  textbook:       {is_a: book, uses: [learn from, study from, not pass the time, not be entertained], measures: {mass: 1.3, width: 20}}
  newspaper:    {is_a: item, is: [cuttable, combustible], names: [paper], uses: [read the news, read, wrap things, line a tray], measures: {mass: 0.2}}
  pen:          {is_a: item, names: [ballpoint], uses: [write, sign, draw, mark], measures: {mass: 0.02, width: 1}}
  pencil:       {is_a: item, uses: [write, draw, sketch], measures: {mass: 0.01, width: 1}}
  bank card:      {is_a: item, is: combustible, names: [card, payment card], uses: [pay, buy things, purchase things, withdraw money], measures: {mass: 0.01, width: 5}}
  credit card:    {is_a: bank card}
  debit card:     {is_a: bank card}
  phone:        {is_a: gadget, names: [cell phone, smartphone, mobile phone, mobile, telephone], uses: [call someone, send a message, communicate, chat, talk to someone, text], measures: {mass: 0.2, width: 7}}
  computer:     {is_a: device, names: [pc], uses: [browse the internet, write email, compute, work on, type documents, play games, communicate]}
  laptop:       {is_a: [computer, item], is: lidded, names: [laptop computer, laptop lid], parts: {lid: [graspable]}, measures: {mass: 1.5, width: 22}}
  remote control: {is_a: item, is: electric, names: [remote, controller, remote controller], uses: [change the channel], measures: {mass: 0.15, width: 5}}
  clock:        {is_a: item, uses: [tell the time, measure time, know the time], measures: {mass: 0.4, width: 10}}
  alarm clock:  {is_a: clock, is: electric, names: [alarm], uses: [wake up]}
  watch:        {is_a: item, is: fragile, names: [wristwatch], uses: [tell the time], measures: {mass: 0.08, width: 4}}
  disc:           {is_a: item, is: combustible, names: [disk], uses: [store data], measures: {mass: 0.02, width: 12}}
  cd:             {is_a: disc, names: [compact disc], uses: [play music]}
  dvd:            {is_a: disc, uses: [watch a film]}
  pillow:       {is_a: item, is: combustible, uses: [rest the head on, sleep on, support the head, cushion], measures: {width: 35, mass: 0.7}}
  cushion:        {is_a: pillow, names: [throw pillow], uses: [not sleep on], measures: {mass: 0.5}}
  candle:       {is_a: item, is: [scorching, combustible], uses: [give light], measures: {width: 6, mass: 0.2}, state: {on: false, hot: false}}
  vase:         {is_a: vessel, is: fragile, uses: [hold flowers], measures: {width: 12, opening: 8, mass: 0.8}}
  statue:       {is_a: item, names: [sculpture, figurine, statuette, figure], uses: [decorate a room], measures: {width: 12}, note: "Indoors it is mostly an ornament. It has no typical mass, so lifting it is an assumption."}
  life-size statue: {is_a: statue, is: [bulky, not portable], names: [garden statue, public statue], uses: [not decorate a room, decorate a square], measures: {mass: 150, width: 60}}
  watering can: {is_a: vessel, parts: {handle: [graspable], spout: []}, uses: [water plants], measures: {width: 18, opening: 10, mass: 0.5}}
  ball:         {is_a: item, uses: [play, throw, catch, toss]}
  basketball:   {is_a: ball, measures: {mass: 0.6, width: 24}}
  baseball bat: {is_a: item, names: [bat], uses: [hit a ball], measures: {mass: 0.9, width: 7}}
  tennis racket: {is_a: item, names: [racket, racquet, tennis racquet], uses: [play tennis, hit a ball], measures: {mass: 0.3, width: 27}}

affordances:
  rinse under the tap:
    roles: {object: washable, sink: sink}
    steps: [twist faucet, rinse object, twist faucet]
    needs: {object: {at: sink}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {clean: true, wet: true}}}]
  run the tap:
    steps: [grasp faucet, twist faucet]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.95, makes: {faucet: {on: true, open: true}}}]
  stop the tap:
    steps: [grasp faucet, twist faucet]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.95, makes: {faucet: {on: false, open: false}}}]
  heat in a microwave:
    roles: {object: [heatable, not egg, not enclosure, not grocery], microwave: microwave}
    steps: [start microwave, wait]
    needs: {object: {at: microwave}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.97, makes: {object: {hot: true, cold: false}}}]
  cook in a microwave:
    variant_of: heat in a microwave
    roles: {object: [food, heatable, not egg], microwave: microwave}
    steps: [start microwave, wait]
    needs: {object: {at: microwave}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.92, makes: {object: {cooked: true, hot: true, cold: false}}}]
  thaw in a microwave:
    variant_of: heat in a microwave
    roles: {object: [food, heatable, not egg], microwave: microwave}
    steps: [start microwave, wait]
    needs: {object: {at: microwave, frozen: true}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.9, makes: {object: {frozen: false}}}]
  microwave an egg:
    variant_of: heat in a microwave
    roles: {dish: [dish, heatable]}
    means: microwave
    steps: [start microwave, wait]
    needs: {egg: {at: dish, cracked_open: true}, dish: {at: microwave}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.9, makes: {egg: {cooked: true, hot: true, cold: false}}}]
  microwave an egg as it is:
    note: A rule refuses it while the egg is in its shell.
    variant_of: heat in a microwave
    steps: [start microwave, wait]
    needs: {egg: {at: microwave}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.6, makes: {egg: {cooked: true, hot: true, cold: false}}}]
  put under the spout:
    routine: true
    only_if_asked: true
    steps: [put cup under coffee machine]
    needs: {cup: {held: true}}
    outcomes: [{probability: 0.96, makes: {cup: {at: coffee machine}}}]
  put in the toilet:
    routine: true
    only_if_asked: true
    note: Less likely than putting a thing on it, so that nothing goes in unless the goal says "in".
    roles: {object: toilet paper or toilet brush or plunger}
    steps: [put object in toilet]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.8, makes: {object: {at: toilet}}}]
  heat on the stove:
    roles: {object: [cookware, not kettle], stove: stove}
    steps: [switch on stove, wait, switch off stove]
    needs: {object: {at: stove}}
    outcomes: [{probability: 0.93, makes: {object: {hot: true, cold: false}}}]
  cook on the stove:
    roles: {object: [food, heatable, not egg], stove: stove, pan: [cookware, not kettle]}
    steps: [switch on stove, wait, switch off stove]
    needs: {object: {at: pan}, pan: {at: stove}}
    outcomes: [{probability: 0.8, makes: {object: {cooked: true, hot: true, cold: false}}}]
  bake in the oven:
    roles: {object: [bread or baked food or pizza or potato or sweet potato], oven: oven}
    steps: [switch on oven, wait, switch off oven]
    needs: {object: {at: oven}, oven: {open: false}}
    outcomes: [{probability: 0.85, makes: {object: {cooked: true, hot: true, cold: false}}}]
  toast a slice:
    steps: [push down toaster, wait]
    needs: {toaster: {plugged: true}, bread: {at: toaster, sliced: true}}
    outcomes: [{probability: 0.92, makes: {bread: {toasted: true, hot: true, cold: false}}}]
  chill:
    roles: {object: [portable, not electric], cooler: cooling}
    steps: [wait at cooler]
    needs: {object: {at: cooler}, cooler: {open: false, plugged: true}}
    outcomes: [{probability: 0.98, makes: {object: {cold: true, hot: false}}}]
  freeze:
    roles: {object: [food or grocery or drink or watertight or ice cube tray or ice pack or freezer bag, portable, not electric], freezer: freezing}
    variant_of: chill
    steps: [wait at freezer]
    needs: {object: {at: freezer}, freezer: {open: false, plugged: true}}
    outcomes: [{probability: 0.85, makes: {object: {frozen: true, cold: true, hot: false}}}]
  look at under a light:
    roles: {object: portable, lamp: light source}
    steps: [look at object under lamp]
    needs: {object: {held: true}, lamp: {on: true}}
    outcomes: [{probability: 0.98, makes: {object: {examined: true}}}]
  flip a light switch on:
    steps: [switch on light switch]
    outcomes: [{probability: 0.97, makes: {light switch: {on: true}}}]
  flip a light switch off:
    steps: [switch off light switch]
    outcomes: [{probability: 0.97, makes: {light switch: {on: false}}}]
  light a room by its switch:
    steps: [switch on light switch]
    outcomes: [{probability: 0.95, makes: {room: {bright: true}, light switch: {on: true}}}]
  light a room by a lamp:
    steps: [switch on lamp]
    needs: {lamp: {plugged: true}}
    outcomes: [{probability: 0.85, makes: {room: {bright: true}, lamp: {on: true}}}]
  darken a room by its switch:
    steps: [switch off light switch]
    outcomes: [{probability: 0.85, makes: {room: {bright: false}, light switch: {on: false}}}]
  lift a lid:
    routine: true
    roles: {object: [lidded, not laptop]}
    steps: [raise object]
    needs: {object: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {open: true}}}]
  open a laptop:
    routine: true
    note: A laptop that is locked still opens.
    steps: [raise laptop]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {laptop: {open: true}}}]
  lower a lid:
    routine: true
    roles: {object: lidded}
    steps: [push down object]
    outcomes: [{probability: 0.97, makes: {object: {open: false}}}]

prohibitions:
  no metal in a running microwave:
    object: metal or electric, not microwave
    verbs: start
    with: microwave
    contents: true
    because: it would spark and could start a fire

examples:
  - {goal: a warm mug on the desk, scene: [mug, microwave, desk], uses: [microwave], makes: {mug: {hot: true, at: desk}}}
  - {goal: heat the pan, scene: [pan, microwave], status: forbidden}
  - {goal: heat the pan, scene: [pan, microwave, stove], uses: [stove], avoids: [microwave]}
  - {goal: wash the fork, scene: [fork, sink], makes: {fork: {clean: true}}}
  - {goal: throw away the newspaper, scene: [newspaper, bin], makes: {newspaper: {at: bin}}}
  - {goal: put the laptop in the mug, scene: [laptop, mug], status: infeasible}
  - {goal: something to cut tomatoes with, first: knife}
  - {goal: heat the mug, scene: [mug, unplugged microwave], status: not_seen}
  - {goal: chill the apple, scene: [apple, unplugged fridge, socket], uses: [socket]}
  - {goal: give the cup to the woman, scene: [cup, man], status: not_seen}
  - {goal: put the dinner plate in the cabinet, scene: [dinner plate, cabinet], verbs: [put]}
  - {goal: bring me a glass, scene: [mug, person], status: not_seen}
  - {goal: give me the pan, scene: [hot pan, person], verbs: [wait, hold out]}
  - {goal: put the candle in the drawer, scene: [lit candle, drawer, candle snuffer], uses: [candle snuffer]}
  - {goal: put the ladder on the plate, scene: [ladder, plate], status: infeasible}
  - {goal: something to drink from, scene: [spray bottle, cup], first: cup}
