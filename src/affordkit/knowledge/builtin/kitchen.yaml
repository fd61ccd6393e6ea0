format: 1
note: Cookware, utensils and kitchen appliances, and preparing food and drink with them.
source: model-written
trust: 0.8

verbs:
  stir:   {names: [whisk], needs: grasp}
  scrape: {needs: grasp}
  shake:  {needs: grasp}
  scoop:  {needs: grasp}
  spread: {needs: grasp}
  wrap:   {needs: grasp}

states:
  peeled:    {opposites: [unpeeled], verbs: [peel, pare]}
  cored:     {verbs: [core]}
  grated:    {verbs: [grate, shred, zest]}
  mashed:    {verbs: [mash]}
  crushed:   {verbs: [crush, mince]}
  milled:    {names: [ground up], verbs: [grind, grind up, mill]}
  juiced:    {verbs: [juice, squeeze]}
  blended:   {verbs: [blend, puree, liquidise]}
  cracked_open: {names: [cracked open], verbs: [crack, crack open]}
  stirred:   {verbs: [stir, mix]}
  whisked:   {names: [whisked, beaten, whipped], verbs: [whisk, beat, whip]}
  kneaded:   {verbs: [knead]}
  flattened: {verbs: [flatten, roll out]}
  tenderised: {verbs: [tenderise, tenderize]}
  sifted:    {verbs: [sift, sieve]}
  strained:  {verbs: [strain, drain]}
  scooped:   {verbs: [scoop]}
  seasoned:  {verbs: [season]}
  salted:    {verbs: [salt]}
  sweetened: {verbs: [sweeten]}
  buttered:  {verbs: [butter]}
  spread_on: {relation: true, names: [spread on], verbs: [spread]}
  boiled:    {verbs: [boil, simmer]}
  fried:     {verbs: [fry, saute]}
  baked:     {names: [baked, roasted], verbs: [bake, roast]}
  grilled:   {verbs: [grill, barbecue, broil]}
  steamed:   {verbs: [steam]}
  flipped:   {verbs: [flip, flip over]}
  brewed:    {verbs: [brew, steep], prepared: true}
  preheated: {verbs: [preheat]}
  topped_up: {names: [topped up with water], assume: {true: 0.8}}
  weighed:   {verbs: [weigh]}
  sharpened: {verbs: [sharpen, hone]}
  wrapped:   {verbs: [wrap, wrap up]}
  covered:   {verbs: [cover]}
  uncorked:  {verbs: [uncork]}

traits:
  stirring:       {uses: [stir, mix ingredients]}
  whisking:       {uses: [whisk, beat eggs, whip cream]}
  mashing:        {uses: [mash potatoes, squash, crush food]}
  grating:        {uses: [grate cheese, shred vegetables]}
  straining:      {uses: [strain, drain pasta, separate solids from liquid]}
  ovenproof:      {uses: [bake food in]}
  screw top:      {note: Its lid or cap twists off by hand.}
  hand wash only: {}

objects:
  apple:          {is: [thin skinned, gratable, blendable, roastable], uses: [eat as a snack, bake a pie]}
  tomato:         {is: [blendable, fryable, roastable, savoury], uses: [make a sauce, make salad]}
  potato:         {is: [thin skinned, gratable, starchy, boilable, fryable, roastable, savoury], uses: [make fries, make mash]}
  egg:            {is: [boilable, savoury], uses: [bake a cake, eat for breakfast]}
  spoon:          {is: [stirring, {mashing: 0.5}]}
  fork:           {is: [{stirring: 0.8}, {whisking: 0.75}, {mashing: 0.75}]}
  spatula:        {is: {stirring: 0.8}}
  kettle:         {assume: {filled: {true: 0.5, false: 0.5}}}

  # Cookware
  wok:            {is_a: pan, uses: [stir-fry vegetables, toss noodles, not make breakfast], measures: {mass: 1.4, width: 34, opening: 34}}
  griddle:        {is_a: pan, is: hand wash only, uses: [make pancakes, not saute vegetables, not as watertight], measures: {mass: 2}}
  grill pan:      {is_a: griddle, names: [griddle pan], uses: [sear a steak, not make pancakes]}
  dutch oven:     {is_a: pot, is: [ovenproof, hand wash only], names: [casserole pot], uses: [braise meat, simmer a stew], measures: {mass: 4.5, width: 26, opening: 25}}
  pressure cooker: {is_a: pot, is: hand wash only, uses: [cook food quickly, cook beans, not simmer a sauce], measures: {mass: 3}}
  steamer basket: {is_a: item, is: [container, washable, food safe], names: [steamer], uses: [steam vegetables, cook dumplings, not as container], measures: {mass: 0.3, width: 20, opening: 20}}
  bamboo steamer: {is_a: steamer basket, is: combustible}
  loose lid:      {is_a: item, is: washable, names: [lid], uses: [cover a container], measures: {mass: 0.2, width: 18}}
  pot lid:        {is_a: loose lid, is: metal, names: [pan lid, saucepan lid], parts: {handle: [graspable]}, uses: [cover a pot, keep steam in, smother a pan fire], measures: {mass: 0.4, width: 24}}
  bakeware:       {abstract: true, is_a: item, is: [container, ovenproof, washable, food safe, metal], measures: {mass: 0.6, width: 25, opening: 30}, state: {hot: false}}
  baking tray:    {is_a: bakeware, names: [baking sheet, cookie sheet, sheet pan, oven tray], uses: [bake cookies, roast vegetables, not as container]}
  roasting tin:   {is_a: bakeware, names: [roasting pan], uses: [roast a chicken, catch meat juices]}
  cake tin:       {is_a: bakeware, names: [cake pan], uses: [bake a cake], measures: {opening: 22}}
  loaf tin:       {is_a: bakeware, names: [loaf pan, bread pan], uses: [bake bread], measures: {width: 13, opening: 12}}
  muffin tin:     {is_a: bakeware, names: [muffin pan, cupcake tray], uses: [bake muffins, bake cupcakes, not as container], measures: {opening: 7}}
  baking dish:    {is_a: dish, is: ovenproof, names: [casserole dish, oven dish], uses: [bake lasagne, bake a pie], measures: {mass: 1.3, width: 22}}
  ramekin:        {is_a: dish, is: ovenproof, uses: [bake a custard, serve a dip], measures: {mass: 0.15, width: 9, opening: 8, capacity: 0.4}}
  cooling rack:   {is_a: item, is: [washable, metal], names: [wire rack], uses: [cool a cake, let cookies cool], measures: {width: 25, mass: 0.3}}
  trivet:         {is_a: item, names: [pot stand, hot pad], uses: [rest a hot pan on, protect the table from heat], measures: {width: 18, mass: 0.3}}
  oven mitt:      {is_a: item, is: [machine washable, combustible], names: [oven glove], uses: [hold hot pans, protect hands from heat, take a dish out of the oven], measures: {mass: 0.1, width: 14}}
  pot holder:     {is_a: item, is: [machine washable, combustible, bears things], uses: [hold hot pans, protect hands from heat], measures: {mass: 0.05, width: 18}}
  apron:          {is_a: item, is: [machine washable, tumble dryable, ironable, combustible], uses: [keep clothes clean while cooking, wear], measures: {width: 9, mass: 0.2}}

  # Tableware and storage
  wine glass:     {is_a: drinking glass, is: not heatable, parts: {stem: [graspable]}, uses: [drink wine, drink a toast], measures: {mass: 0.15, opening: 6}}
  goblet:         {is_a: wine glass, measures: {mass: 0.3, opening: 8}}
  champagne flute: {is_a: drinking glass, is: not heatable, parts: {stem: [graspable]}, uses: [drink champagne, drink a toast], measures: {mass: 0.15, opening: 6, capacity: 0.3}}
  beer glass:     {is_a: drinking glass, is: not heatable, uses: [drink beer]}
  pint glass:     {is_a: beer glass}
  tankard:      {is_a: beer glass, names: [stein], parts: {handle: [graspable]}, measures: {mass: 0.7, width: 10}}
  shot glass:     {is_a: drinking glass, is: not heatable, uses: [drink spirits, measure liquor, not drink water, not as watertight], measures: {mass: 0.08, width: 4.5, opening: 4, capacity: 0.2}}
  teacup:         {is_a: cup, parts: {handle: [graspable]}, uses: [serve tea], measures: {mass: 0.15}}
  paper cup:      {is_a: cup, is: [not fragile, not washable, not heatable, combustible], names: [disposable cup], uses: [take a drink away], measures: {mass: 0.01}}
  measuring cup:  {is_a: vessel, is: food safe, names: [measuring jug], parts: {handle: [graspable]}, uses: [measure liquid, measure flour, measure ingredients], measures: {mass: 0.2, width: 12, opening: 11}}
  jug:            {is_a: dish, names: [pitcher], parts: {handle: [graspable], spout: []}, uses: [serve water, pour drinks], measures: {mass: 0.6, width: 14, opening: 9, capacity: 2.5}}
  gravy boat:     {is_a: dish, names: [sauce boat], parts: {handle: [graspable]}, uses: [serve gravy, pour sauce, not as watertight], measures: {width: 9, opening: 7, capacity: 0.6}}
  mixing bowl:    {is_a: bowl, uses: [mix batter, let dough rise, not serve soup, not eat cereal from, not eat from], measures: {mass: 0.8, width: 26}}
  salad bowl:     {is_a: bowl, uses: [toss a salad, serve salad, not serve soup, not eat cereal from, not eat from], measures: {mass: 0.8, width: 26}}
  egg cup:        {is_a: dish, is: not watertight, uses: [hold a boiled egg, not as container], measures: {mass: 0.05, width: 5, opening: 4.6, capacity: 0.2}, note: Nobody drinks from it.}
  butter dish:    {is_a: dish, is: not watertight, uses: [keep butter, serve butter, not as container], measures: {width: 11, opening: 9, capacity: 0.6}}
  serving tray:   {is_a: item, is: [recessed, surface, washable], names: [tray], uses: [carry dishes, serve drinks, serve breakfast in bed], measures: {capacity: 8, mass: 0.5, width: 32, opening: 40}}
  coaster:        {is_a: item, names: [drink mat], uses: [rest a drink on, protect the table from rings], measures: {mass: 0.03, width: 10}}
  placemat:       {is_a: item, is: wipeable, names: [table mat], uses: [protect the table, set a place], measures: {mass: 0.1, width: 30}}
  napkin:         {is_a: item, is: [{absorbent: 0.7}, combustible], names: [serviette], uses: [wipe the mouth, wipe fingers, protect the lap], measures: {mass: 0.01, width: 8}, assume: {clean: {true: 0.95}}}
  drinking straw: {is_a: item, is: combustible, names: [straw], uses: [sip a drink, drink through], measures: {mass: 0.001, width: 0.6}}
  toothpick:      {is_a: item, is: [choking hazard, combustible], names: [cocktail stick], uses: [pick food from teeth, spear an olive, test a cake], measures: {mass: 0.001, width: 0.2}}
  jar:            {is_a: vessel, is: [screw top, enclosure, fragile, food safe], uses: [preserve food, keep small things], measures: {mass: 0.3, width: 8, opening: 7, torque: 3}}
  mason jar:      {is_a: jar}
  jam jar:        {is_a: jar, uses: [store jam]}
  food container: {is_a: vessel, is: [lidded, enclosure, food safe, heatable, combustible], names: [tupperware, food storage box], leave: {open: false}, uses: [store leftovers, keep food fresh], measures: {mass: 0.15, width: 14, opening: 14}}
  lunch box:      {is_a: item, is: [container, lidded, enclosure, washable, food safe, combustible], leave: {open: false}, uses: [carry lunch, pack a meal], measures: {mass: 0.2, width: 14, opening: 16}, state: {locked: false}}
  bento box:      {is_a: lunch box}
  bread bin:      {is_a: item, is: [container, lidded, enclosure, wipeable, bulky], names: [bread box], leave: {open: false}, uses: [store bread, keep bread fresh], measures: {opening: 30, mass: 1.5, width: 25}, state: {locked: false}}
  thermos:        {is_a: vessel, is: [screw top, enclosure, metal, food safe], names: [vacuum flask], leave: {open: false}, uses: [keep drinks hot, carry coffee], measures: {mass: 0.4, width: 8, opening: 4}}
  travel mug:     {is_a: vessel, is: [screw top, enclosure, metal, food safe], leave: {open: false}, uses: [keep drinks hot, carry coffee], measures: {mass: 0.4, width: 8, opening: 4}}
  water bottle:   {is_a: bottle, is: [screw top, food safe], names: [drink bottle], uses: [drink from, carry water on a walk]}
  ice cube tray:  {is_a: item, is: [washable, food safe, combustible], names: [ice tray], uses: [make ice cubes, freeze water], measures: {mass: 0.1, width: 10}}
  ice bucket:     {is_a: vessel, names: [wine cooler], uses: [keep wine cold, hold ice], measures: {mass: 0.7, width: 20, opening: 18}, note: It is no bucket to clean with.}
  dish rack:      {is_a: item, is: [container, bulky], names: [dish drainer], uses: [let dishes dry, drain plates, not as container], measures: {opening: 35, mass: 1, width: 32}}
  knife block:    {is_a: item, uses: [store knives, keep blades covered], measures: {mass: 1.5, width: 12}}
  spice rack:     {is: [{surface: 0.6}, recessed], uses: [store spices, not as surface], measures: {opening: 7}}
  cling film:     {is_a: item, is: [cuttable, combustible, plastic], names: [plastic wrap, cling wrap, saran wrap], uses: [wrap food, cover a bowl, keep leftovers fresh], measures: {mass: 0.2, width: 5}}
  aluminium foil: {is_a: item, is: [metal, cuttable], names: [aluminum foil, tin foil, foil], uses: [wrap food, cover a roast, keep food warm], measures: {mass: 0.2, width: 5}}
  baking paper:   {is_a: item, is: [cuttable, combustible], names: [parchment paper, greaseproof paper], uses: [line a baking tray, stop food sticking], measures: {mass: 0.2, width: 5}}
  freezer bag:    {is_a: item, is: [container, plastic], names: [ziplock bag], uses: [freeze leftovers], measures: {width: 3, mass: 0.01, opening: 18}}
  sandwich bag:   {is_a: freezer bag, uses: [pack a sandwich, not freeze leftovers]}
  coffee filter:  {is_a: item, is: combustible, uses: [filter coffee, hold back grounds], measures: {mass: 0.002, width: 10}}
  cork:           {is_a: item, is: [choking hazard, combustible], uses: [seal a bottle, keep wine from spoiling], measures: {mass: 0.005, width: 2.2}}
  bottle stopper: {is_a: item, is: choking hazard, names: [stopper], uses: [seal a bottle], measures: {mass: 0.02, width: 2.5}}

  # Utensils
  paring knife:   {is_a: knife, names: [vegetable knife], uses: [peel fruit, trim vegetables, not carve, not chop], measures: {mass: 0.05, width: 2}}
  carving knife:  {is_a: knife, uses: [carve a roast, slice meat, not chop, not chop vegetables], measures: {mass: 0.18}}
  steak knife:    {is_a: knife, uses: [cut meat at the table, not chop, not chop vegetables, not carve, not prepare food], measures: {mass: 0.06, width: 2}}
  filleting knife: {is_a: knife, names: [fillet knife], uses: [fillet fish, skin fish, not chop, not chop vegetables, not carve]}
  boning knife:   {is_a: knife, uses: [take meat off the bone, trim meat, not chop, not chop vegetables]}
  cleaver:        {is_a: knife, names: [meat cleaver], uses: [chop meat, cut through bone, not carve], measures: {mass: 0.4, width: 9}}
  butcher knife:  {is_a: knife, uses: [cut up meat], measures: {mass: 0.25, width: 5}}
  kitchen scissors: {is_a: scissors, is: [food safe, washable], names: [kitchen shears], parts: {blade: {sharp: 0.7}}, uses: [snip herbs, open packets, not cut hair, not cut fabric, not do crafts], state: {clean: true}}
  cutting board:  {is_a: item, is: [surface, worktop, washable, food safe], names: [chopping board, breadboard], uses: [chop vegetables on, protect the counter from knives], measures: {mass: 0.8, width: 25, opening: 40}}
  knife sharpener: {is_a: tool, uses: [sharpen a knife, restore an edge], measures: {mass: 0.2, width: 5}}
  honing steel:    {is_a: knife sharpener, is: metal, names: [sharpening steel], measures: {width: 3}}
  peeler:         {is_a: utensil, is: [metal, sharp, unfit for children], names: [vegetable peeler, potato peeler], uses: [peel potatoes, take the skin off fruit, not as sharp], measures: {mass: 0.05}}
  grater:         {is_a: utensil, is: [metal, grating, unfit for children], names: [cheese grater], uses: [grate carrots], measures: {mass: 0.3, width: 10}}
  box grater:     {is_a: grater}
  zester:         {is_a: utensil, is: [metal, {grating: 0.7}, unfit for children], names: [microplane], uses: [zest a lemon, grate nutmeg]}
  mandoline:      {is_a: utensil, is: [metal, sharp, unfit for children, cut hazard], names: [vegetable slicer], uses: [slice vegetables thinly, make even slices, not chop, not trim, not slit], measures: {mass: 0.6, width: 13}}
  pizza cutter:   {is_a: utensil, is: [metal, sharp, unfit for children], names: [pizza wheel], uses: [slice pizza, cut dough, not as sharp], measures: {width: 8}}
  cheese slicer:  {is_a: utensil, is: [metal, unfit for children], names: [cheese plane], uses: [slice cheese thinly], measures: {width: 7}}
  apple corer:    {is_a: utensil, is: metal, names: [corer], uses: [core an apple, take out the core]}
  cookie cutter:  {is_a: item, is: [washable, food safe, metal], names: [pastry cutter], uses: [cut shapes from dough, make biscuits], measures: {mass: 0.02, width: 6}}
  whisk:          {is_a: utensil, is: [metal, whisking, {stirring: 0.85}], names: [egg beater], uses: [mix batter], measures: {width: 6}}
  wooden spoon:   {is_a: spoon, is: [not metal, hand wash only, combustible], names: [mixing spoon], uses: [stir a pot, mix batter, not eat soup with, not eat cereal with, not eat dessert with], measures: {width: 5, mass: 0.05}}
  slotted spoon:  {is_a: utensil, is: [metal, stirring], names: [skimmer], uses: [lift food out of water, skim a broth], measures: {width: 7}}
  measuring spoon: {is_a: utensil, is: [metal, {stirring: 0.7}], uses: [measure small amounts, measure spices], measures: {mass: 0.02}}
  ice cream scoop: {is_a: scoop, is: metal, uses: [scoop ice cream, serve round portions, not scoop flour], measures: {width: 5}}
  chopsticks:     {is_a: utensil, is: {stirring: 0.6}, names: [chopstick], uses: [eat noodles, eat sushi, pick up food], measures: {mass: 0.02, width: 1}}
  tongs:          {is_a: utensil, is: metal, names: [kitchen tongs], uses: [turn meat, pick up hot food, serve salad], measures: {width: 4, mass: 0.15}}
  cake server:    {is_a: utensil, is: metal, names: [pie server], uses: [serve cake, lift a slice of pie], measures: {width: 6}}
  skewer:         {is_a: utensil, is: metal, uses: [grill kebabs, hold meat together], measures: {mass: 0.02, width: 0.5}}
  potato masher:  {is_a: utensil, is: [metal, mashing], names: [masher], uses: [crush cooked vegetables], measures: {width: 8}}
  garlic press:   {is_a: utensil, is: metal, names: [garlic crusher], uses: [crush garlic, mince garlic]}
  meat mallet:    {is_a: utensil, is: metal, names: [meat tenderiser, meat tenderizer], uses: [tenderise meat, pound a cutlet flat], measures: {mass: 0.4, width: 6}}
  nutcracker:     {is_a: utensil, is: metal, uses: [crack nuts, break shells], measures: {mass: 0.2}}
  rolling pin:    {is_a: utensil, is: hand wash only, uses: [roll out dough, flatten pastry], measures: {mass: 0.5, width: 6}}
  pastry brush:   {is_a: utensil, names: [basting brush], uses: [glaze pastry, brush on oil], measures: {mass: 0.03}}
  baster:         {is_a: utensil, names: [turkey baster], uses: [baste a roast, suck up juices]}
  piping bag:     {is_a: item, is: combustible, names: [pastry bag, icing bag], uses: [decorate a cake, pipe icing], measures: {mass: 0.02, width: 6}}
  colander:       {is_a: item, is: [container, straining, washable, food safe], uses: [rinse vegetables, drain water from food, not as container], measures: {mass: 0.3, width: 24, opening: 24}}
  sieve:          {is_a: utensil, is: [metal, {straining: 0.9}], names: [strainer, sifter], uses: [sift flour, remove lumps], measures: {width: 18, mass: 0.15}}
  tea strainer:   {is_a: utensil, is: metal, uses: [strain tea, hold tea leaves], measures: {width: 6, mass: 0.03}}
  tea infuser:    {is_a: utensil, is: metal, uses: [hold tea leaves, brew loose tea], measures: {mass: 0.03, width: 5}}
  salad spinner:  {is_a: item, is: [container, washable, food safe, combustible], uses: [dry lettuce, spin water off leaves, not as container], measures: {mass: 0.6, width: 24, opening: 22}}
  funnel:         {is_a: item, is: washable, uses: [pour liquid into a bottle, pour without spilling], measures: {mass: 0.04, width: 10}}
  citrus squeezer: {is_a: utensil, names: [lemon squeezer, reamer, citrus juicer], uses: [squeeze lemons, juice an orange], measures: {width: 10, mass: 0.2}}
  mortar and pestle: {is_a: item, is: [container, washable, food safe], names: [pestle and mortar], uses: [grind spices, crush herbs, not as container], measures: {mass: 1.5, width: 13, opening: 10}}
  pepper mill:    {is_a: item, names: [pepper grinder], uses: [grind pepper, season food], measures: {mass: 0.2, width: 5}}
  can opener:     {is_a: tool, is: [metal, washable], names: [tin opener], uses: [open a can, open a tin], measures: {mass: 0.15, width: 5}}
  bottle opener:  {is_a: tool, is: metal, uses: [open a beer, take off a bottle cap], measures: {mass: 0.05, width: 4}}
  corkscrew:      {is_a: tool, is: [metal, unfit for children], names: [wine opener], uses: [open a wine bottle, pull a cork], measures: {mass: 0.1, width: 4}}
  jar opener:     {is_a: tool, uses: [open a jar, loosen a tight lid], measures: {mass: 0.15, width: 8}}
  cocktail shaker: {is_a: vessel, is: [metal, food safe], uses: [mix cocktails, shake a drink with ice], measures: {mass: 0.25, width: 9, opening: 8}}
  french press:   {is_a: vessel, is: [food safe, fragile], names: [cafetiere, coffee press], parts: {handle: [graspable]}, uses: [brew coffee, make coffee], measures: {mass: 0.5, width: 11, opening: 9}}
  moka pot:       {is_a: item, is: [metal, washable, food safe], names: [stovetop coffee maker], parts: {handle: [graspable]}, uses: [make espresso on the stove], measures: {mass: 0.5, width: 10}}
  kitchen scale:  {is_a: item, is: [electric, {surface: 0.6}, takes batteries], names: [food scale, scale], uses: [weigh ingredients, weigh flour, not as surface], measures: {capacity: 5, mass: 0.5, width: 16, opening: 26}}
  kitchen timer:  {is_a: item, names: [egg timer, timer], uses: [time cooking, count down minutes], measures: {mass: 0.08, width: 6}}
  meat thermometer: {is_a: item, is: [metal, food safe, unfit for children], names: [food thermometer], uses: [check that meat is cooked, measure the temperature of food], measures: {mass: 0.05, width: 3}}
  cookbook:       {is_a: book, names: [recipe book, cookery book], uses: [find a recipe, learn to cook, not study, not be entertained]}

  # Appliances
  dishwasher:     {is_a: [cupboard front, appliance], is: [bulky, not switchable, wipeable, interlocked], uses: [wash dishes, clean plates and cutlery, not as container], measures: {mass: 45}, state: {on: false}}
  extractor hood: {is_a: [appliance, fixture], is: not corded, names: [range hood, cooker hood], uses: [remove cooking smells, clear smoke and steam]}
  water dispenser: {is_a: fixture, uses: [get drinking water, fill a cup]}
  drinking fountain: {is_a: water dispenser}
  water cooler:    {is_a: water dispenser, is: electric}
  small appliance: {abstract: true, is_a: [appliance, item], is: bulky, measures: {mass: 3, width: 22}, state: {locked: false}}
  electric kettle: {is_a: small appliance, is: watertight, names: [kettle], parts: {handle: [graspable], spout: []}, assume: {filled: {true: 0.5, false: 0.5}}, uses: [boil water, make tea], measures: {mass: 1.1}}
  blender:        {is_a: small appliance, is: [container, lidded, enclosure, interlocked], names: [liquidiser, smoothie maker], uses: [make a smoothie, puree soup, crush ice, not as container], measures: {opening: 11}, state: {on: false}}
  food processor: {is_a: small appliance, is: [container, lidded, enclosure, interlocked], uses: [chop food finely, puree food, make pesto, not as container], measures: {mass: 4, opening: 16}, state: {on: false}}
  hand blender:   {is_a: [tool, device], is: corded, names: [immersion blender, stick blender], uses: [puree soup in the pot], measures: {mass: 0.8, width: 7}}
  hand mixer:     {is_a: [tool, device], is: [corded, unfit for children], names: [electric whisk, electric mixer], uses: [beat eggs, whip cream, mix batter], measures: {mass: 1, width: 9}}
  stand mixer:    {is_a: small appliance, is: container, names: [mixer, food mixer], uses: [knead dough, mix cake batter, not as container], hands: 2, measures: {mass: 10, opening: 20}}
  juicer:         {is_a: small appliance, names: [juice extractor], uses: [make juice, press fruit]}
  coffee grinder: {is_a: small appliance, is: not bulky, names: [coffee mill], uses: [grind coffee beans], measures: {mass: 1, width: 11}}
  meat grinder:   {is_a: small appliance, names: [mincer], uses: [mince meat, make sausages]}
  rice cooker:    {is_a: small appliance, is: [container, lidded, enclosure], uses: [cook rice, keep rice warm, not as container], measures: {opening: 20}}
  slow cooker:    {is_a: small appliance, is: [container, lidded, enclosure], names: [crock pot], uses: [cook a stew slowly, keep food warm, not as container], measures: {mass: 5, opening: 22}}
  air fryer:      {is_a: [small appliance, cupboard front], uses: [fry food with little oil, make fries crisp, not as container], measures: {mass: 5, opening: 20}}
  deep fryer:     {is_a: small appliance, names: [deep fat fryer], uses: [deep-fry food, make fries]}
  waffle iron:    {is_a: small appliance, is: [not bulky, lidded, scorching], names: [waffle maker], uses: [make waffles], state: {on: false, hot: false}}
  sandwich press: {is_a: small appliance, is: [not bulky, container, lidded, enclosure, scorching], names: [panini press, toastie maker], uses: [toast a sandwich, melt cheese in bread, not as container], measures: {opening: 14}, state: {on: false, hot: false}}
  bread maker:    {is_a: small appliance, is: lidded, names: [bread machine], uses: [bake bread, knead dough], measures: {mass: 6}}
  barbecue:       {is: [bulky, {surface: 0.4}], names: [grill, bbq, barbecue grill], uses: [grill meat, cook outdoors, not as surface], measures: {mass: 20}}

affordances:
  peel with a peeler:
    roles: {object: thin skinned}
    steps: [scrape object with peeler]
    needs: {peeler: {held: true}, object: {held: true}}
    outcomes: [{probability: 0.9, makes: &peeled {object: {peeled: true}}}]
  peel with a knife:
    roles: {object: thin skinned, instrument: [knife, food safe, not butter knife, not bread knife, not cleaver, not butcher knife, not carving knife]}
    steps: [cut object with instrument]
    needs: &both_held {instrument: {held: true}, object: {held: true}}
    outcomes: [{probability: 0.72, makes: *peeled}]
  peel by hand:
    roles: {object: hand peeled}
    steps: [pull object]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: *peeled}]
  core:
    roles: {object: apple or pear}
    steps: [insert apple corer into object, withdraw apple corer]
    needs: {apple corer: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.88, makes: {object: {cored: true}}}]
  grate:
    roles: {object: gratable, instrument: grating}
    steps: [scrape object against instrument]
    needs: *both_held
    outcomes: [{probability: 0.88, makes: {object: {grated: true}}}]
  slice with a wheel:
    roles: {object: pizza or flatbread or dough}
    steps: [cut object with pizza cutter]
    needs: {pizza cutter: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.96, makes: {object: {sliced: true}}}]
  plane cheese:
    roles: {cheese: [cheese, not brie or camembert or feta or blue cheese]}
    steps: [cut cheese with cheese slicer]
    needs: {cheese slicer: {held: true}, cheese: {at: worktop}}
    outcomes: [{probability: 0.96, makes: {cheese: {sliced: true}}}]
  mash soft food:
    roles: {object: mashable, instrument: mashing, bowl: bowl or plate or pot}
    steps: [push down object with instrument]
    needs: {instrument: {held: true}, object: {at: bowl}}
    outcomes: [{probability: 0.9, makes: {object: {mashed: true}}}]
  mash a banana:
    roles: {instrument: mashing, bowl: bowl or plate}
    steps: [push down banana with instrument]
    needs: {instrument: {held: true}, banana: {peeled: true, at: bowl}}
    outcomes: [{probability: 0.9, makes: {banana: {mashed: true}}}]
  mash boiled vegetables:
    roles: {object: starchy, instrument: mashing, bowl: bowl or pot}
    steps: [push down object with instrument]
    needs: {instrument: {held: true}, object: {boiled: true, strained: true, at: bowl}}
    outcomes: [{probability: 0.9, makes: {object: {mashed: true}}}]
  press garlic:
    steps: [squeeze garlic with garlic press]
    needs: {garlic press: {held: true}, garlic: {held: true}}
    outcomes: [{probability: 0.88, makes: {garlic: {crushed: true}}}]
  pound in a mortar:
    roles: {object: garlic or herb or peppercorn or peanut}
    steps: [push down mortar and pestle, twist mortar and pestle]
    needs: {object: {at: mortar and pestle}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.82, makes: {object: {crushed: true, milled: true}}}]
  grind coffee:
    steps: [pour coffee beans into coffee grinder, switch on coffee grinder, wait, switch off coffee grinder]
    needs: {coffee grinder: {plugged: true}, coffee beans: {held: true, open: true}}
    outcomes: [{probability: 0.93, makes: {coffee beans: {milled: true}}}]
  squeeze citrus:
    note: The squeezer stands on the worktop.
    roles: {object: juicy}
    steps: [squeeze object with citrus squeezer]
    needs: {object: {sliced: true, held: true}}
    outcomes: [{probability: 0.9, makes: {object: {juiced: true}}}]
  run through a juicer:
    only_if_asked: true
    roles: {object: apple or pear or carrot or celery or cucumber or beetroot}
    steps: [switch on juicer, insert object into juicer, switch off juicer]
    needs: {juicer: {plugged: true}, object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {juiced: true, at: juicer}}}]
  blend:
    roles: {object: blendable, machine: blender or food processor}
    steps: &run [switch on machine, wait, switch off machine]
    needs: &shut_in {object: {at: machine}, machine: {open: false, plugged: true}}
    outcomes: [{probability: 0.9, makes: {object: {blended: true}}}]
  blend a banana:
    roles: {object: banana, machine: blender or food processor}
    steps: *run
    needs: {object: {peeled: true, at: machine}, machine: {open: false, plugged: true}}
    outcomes: [{probability: 0.92, makes: {object: {blended: true}}}]
  run a blender:
    variant_of: switch on
    roles: {object: blender or food processor}
    steps: [switch on object]
    needs: {object: {open: false, plugged: true}}
    outcomes: [{probability: 0.97, makes: {object: {on: true}}}]
  blend soup:
    roles: {object: soup}
    steps: [insert hand blender into object, switch on hand blender, switch off hand blender, withdraw hand blender]
    needs: {hand blender: {held: true, plugged: true}}
    outcomes: [{probability: 0.88, makes: {object: {blended: true}}}]
  crack an egg:
    only_if_asked: true
    steps: [strike egg against bowl, pour egg into bowl]
    needs: {egg: {held: true}}
    outcomes: [{probability: 0.8, makes: {egg: {cracked_open: true, at: bowl}}}]
  crack a nut:
    roles: {object: [tree nut, not cashew]}
    steps: [squeeze object with nutcracker]
    needs: {nutcracker: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {cracked_open: true}}}]
  stir:
    roles: {object: stirrable or pot or pan or bowl or cup, instrument: stirring}
    steps: [stir object with instrument]
    needs: &holding {instrument: {held: true}}
    outcomes: [{probability: 0.95, makes: {object: {stirred: true}}}]
  beat an egg:
    roles: {instrument: whisking}
    steps: [stir egg with instrument]
    needs: {instrument: {held: true}, egg: {cracked_open: true, held: false}}
    outcomes: [{probability: 0.9, makes: {egg: {whisked: true}}}]
  whip:
    roles: {object: cream or batter, instrument: whisking}
    steps: [stir bowl with instrument]
    needs: {instrument: {held: true}, object: {poured: bowl}}
    outcomes: [{probability: 0.85, makes: {object: {whisked: true}}}]
  beat an egg with a mixer:
    steps: [switch on hand mixer, stir egg with hand mixer, switch off hand mixer]
    needs: {hand mixer: {held: true, plugged: true}, egg: {cracked_open: true, held: false}}
    outcomes: [{probability: 0.93, makes: {egg: {whisked: true}}}]
  whip with a mixer:
    roles: {object: cream or batter}
    means: hand mixer
    steps: [switch on hand mixer, stir bowl with hand mixer, switch off hand mixer]
    needs: {hand mixer: {held: true, plugged: true}, object: {poured: bowl}}
    outcomes: [{probability: 0.93, makes: {object: {whisked: true}}}]
  knead by hand:
    steps: [push down dough, pull dough, push down dough]
    needs: {dough: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.75, makes: {dough: {kneaded: true}}}]
  knead in a mixer:
    roles: {machine: stand mixer}
    steps: *run
    needs: {machine: {plugged: true}, dough: {at: machine}}
    outcomes: [{probability: 0.93, makes: {dough: {kneaded: true}}}]
  roll out:
    steps: [push rolling pin over dough]
    needs: {rolling pin: {held: true}, dough: {at: worktop}}
    outcomes: [{probability: 0.88, makes: {dough: {flattened: true}}}]
  pound meat:
    roles: {object: [beef or pork or chicken or veal, not minced meat or chicken wing or chicken leg]}
    steps: [strike object with meat mallet]
    needs: {meat mallet: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.9, makes: {object: {tenderised: true, flattened: true}}}]
  sift:
    roles: {object: [flour or cornflour or cocoa powder or sugar, not sugar cube], sieve: sieve}
    steps: [pour object into sieve, shake sieve over bowl]
    needs: {object: {held: true, open: true}, sieve: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {sifted: true}}}]
  drain in the sink:
    only_if_asked: true
    roles: {object: dry staple or starchy or green vegetable, instrument: straining, pot: pot}
    steps: [hold instrument over sink, pour pot into instrument]
    needs: {object: {boiled: true, at: pot}, pot: {held: true}, instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {strained: true, at: instrument}, pot: {filled: false}}}]
  scoop ice cream:
    steps: [scoop ice cream with ice cream scoop into bowl]
    needs: {ice cream scoop: {held: true}}
    outcomes: [{probability: 0.88, makes: {ice cream: {scooped: true}}}]
  season:
    roles: {object: savoury, instrument: seasoning or pepper shaker}
    steps: [shake instrument over object]
    needs: *holding
    outcomes: [{probability: 0.9, makes: {object: {seasoned: true}}}]
  grind pepper over:
    roles: {object: savoury}
    steps: [twist pepper mill over object]
    needs: {pepper mill: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {seasoned: true}}}]
  salt:
    roles: {object: savoury}
    steps: [shake salt shaker over object]
    needs: {salt shaker: {held: true}}
    outcomes: [{probability: 0.92, makes: {object: {salted: true, seasoned: true}}}]
  sweeten:
    roles: {object: hot drink or porridge, sweetener: sweetening, spoon: [spoon, not ladle]}
    steps: [scoop sweetener with spoon into object, stir object with spoon]
    needs: {spoon: {held: true}, sweetener: {open: true}}
    outcomes: [{probability: 0.9, makes: {object: {sweetened: true}}}]
  butter:
    roles: {object: &breads bread or toast or baguette or bun or bagel or crumpet or cracker or croissant or pancake or waffle, instrument: &spreader [knife, food safe, not cleaver or butcher knife or carving knife or filleting knife or boning knife]}
    steps: [scoop butter with instrument, spread butter with instrument on object]
    needs: *holding
    outcomes: [{probability: 0.88, makes: {object: {buttered: true}, butter: {spread_on: object}}}]
  spread:
    roles: {topping: [spreadable, not butter], object: *breads, instrument: *spreader}
    means: instrument
    steps: [scoop topping with instrument, spread topping with instrument on object]
    needs: {instrument: {held: true}, topping: {open: true}}
    outcomes: [{probability: 0.88, makes: {topping: {spread_on: object}}}]

  boil in a pot:
    roles: {object: boilable, pot: pot, stove: stove}
    steps: &burner [switch on stove, wait, switch off stove]
    needs: {object: {at: pot}, pot: {filled: true, at: stove}}
    outcomes: [{probability: 0.9, makes: {object: {boiled: true, cooked: true, hot: true, cold: false}}}]
  heat in its dish:
    variant_of: heat in a microwave
    roles: {object: [pourable, heatable or milk or water], dish: [dish, heatable, watertight], microwave: microwave}
    means: microwave
    steps: [start microwave, wait]
    needs: {object: {at: dish}, dish: {at: microwave}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.96, makes: {object: {hot: true, cold: false}}}]
  heat in its tub:
    variant_of: heat in a microwave
    roles: {object: [pourable, heatable], tub: food container, microwave: microwave}
    means: microwave
    steps: [start microwave, wait]
    needs: {object: {at: tub}, tub: {at: microwave, open: true}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {object: {hot: true, cold: false}}}]
  heat with the lid loose:
    variant_of: heat in a microwave
    roles: {object: [heatable, enclosure], microwave: microwave}
    steps: [start microwave, wait]
    needs: {object: {at: microwave, open: true}, microwave: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {object: {hot: true, cold: false}}}]
  warm a drink in a pot:
    roles: {object: [drink or grocery, heatable or milk or water], stove: stove, pot: pot}
    steps: *burner
    needs: {object: {at: pot}, pot: {at: stove}}
    outcomes: [{probability: 0.85, makes: {object: {hot: true, cold: false}}}]
  chill in its vessel:
    variant_of: chill
    roles: {object: pourable, cooler: cooling, vessel: dish or cookware or food container}
    steps: [wait at cooler]
    needs: {object: {at: vessel}, vessel: {at: cooler}, cooler: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {object: {cold: true, hot: false}}}]
  boil a staple:
    roles: {object: dry staple, pot: pot, stove: stove}
    steps: *burner
    needs: {object: {at: pot}, pot: {filled: true, at: stove}}
    outcomes: [{probability: 0.88, makes: {object: {boiled: true, cooked: true, hot: true, cold: false}}}]
  cook in a rice cooker:
    roles: {object: rice, machine: rice cooker}
    steps: [pour object into machine, set down object, pour measuring cup into machine, push down machine, switch on machine, wait]
    only_if_asked: true
    needs: {object: {held: true, open: true}, measuring cup: {held: true, filled: true}, machine: {open: true, plugged: true}}
    outcomes:
      - {probability: 0.88, makes: {object: {boiled: true, cooked: true, hot: true, cold: false, at: machine}, machine: {open: false}, measuring cup: {filled: false}}}
  boil a kettle on the stove:
    roles: {object: kettle or pot, stove: stove}
    steps: *burner
    needs: {object: {filled: true, at: stove}}
    outcomes: [{probability: 0.92, makes: {object: {boiled: true, hot: true, cold: false}}}]
  boil an electric kettle:
    roles: {object: electric kettle}
    steps: [switch on object, wait]
    needs: {object: {filled: true, at: worktop, plugged: true}}
    outcomes: [{probability: 0.97, makes: {object: {boiled: true, hot: true, cold: false}}}]
  put the kettle on:
    variant_of: switch on
    roles: {object: electric kettle}
    steps: [switch on object]
    needs: {object: {filled: true, plugged: true, at: worktop}}
    outcomes: [{probability: 0.97, makes: {object: {on: true}}}]
  steam over a pot:
    roles: {object: green vegetable or root vegetable or cauliflower or dumpling or fish fillet, steamer basket: steamer basket, pot: pot, stove: stove}
    steps: *burner
    needs: {object: {at: steamer basket}, steamer basket: {at: pot}, pot: {filled: true, at: stove}}
    outcomes: [{probability: 0.86, makes: {object: {steamed: true, cooked: true, hot: true, cold: false}}}]
  fry in a pan:
    variant_of: cook on the stove
    roles: {object: fryable, pan: pan, stove: stove}
    steps: *burner
    needs: {object: {at: pan}, pan: {at: stove}}
    outcomes: [{probability: 0.8, makes: {object: {fried: true, cooked: true, hot: true, cold: false}}}]
  lay food on a pan:
    routine: true
    only_if_asked: true
    roles: {object: [food, not pourable], place: pan or baking tray}
    steps: [put object on place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.97, makes: {object: {at: place}}}]
  fry an egg:
    only_if_asked: true
    roles: {pan: pan, stove: stove}
    steps: [strike egg against pan, pour egg into pan, switch on stove, wait, switch off stove]
    needs: {egg: {held: true}, pan: {at: stove}}
    outcomes: [{probability: 0.72, makes: {egg: {fried: true, cooked: true, hot: true, cold: false, cracked_open: true, at: pan}}}]
  air fry:
    roles: {object: [fryable, roastable], machine: air fryer}
    steps: *run
    needs: *shut_in
    outcomes: [{probability: 0.88, makes: {object: {fried: true, cooked: true, hot: true, cold: false}}}]
  flip:
    roles: {object: pancake or meat or fish fillet or egg, instrument: spatula}
    steps: [insert instrument under object, twist instrument]
    needs: {instrument: {held: true}, object: {at: pan}}
    outcomes: [{probability: 0.82, makes: {object: {flipped: true}}}]
  roast in a tin:
    roles: {object: roastable, tin: [ovenproof, not ramekin or muffin tin], machine: oven}
    steps: *run
    needs: {object: {at: tin}, tin: {at: machine}, machine: {open: false}}
    outcomes: [{probability: 0.88, makes: {object: {baked: true, cooked: true, hot: true, cold: false}}}]
  bake on the oven shelf:
    variant_of: bake in the oven
    roles: {object: potato or sweet potato or pizza or pie or tart or quiche, machine: oven}
    steps: *run
    needs: {object: {at: machine}, machine: {open: false}}
    outcomes: [{probability: 0.82, makes: {object: {baked: true, cooked: true, hot: true, cold: false}}}]
  preheat:
    steps: [switch on oven, wait]
    needs: {oven: {open: false}}
    outcomes: [{probability: 0.95, makes: {oven: {preheated: true, on: true}}}]
  grill:
    roles: {object: meat or fish fillet or sweetcorn or bell pepper or prawn}
    steps: [wait at barbecue]
    needs: {object: {at: barbecue}, barbecue: {on: true}}
    outcomes: [{probability: 0.75, makes: {object: {grilled: true, cooked: true, hot: true, cold: false}}}]
  slow cook:
    roles: {object: stew or curry or soup, machine: slow cooker}
    steps: *run
    needs: *shut_in
    outcomes: [{probability: 0.88, makes: {object: {cooked: true, hot: true, cold: false}}}]
  toast:
    roles: {object: toastable}
    steps: [push down toaster, wait]
    needs: {toaster: {plugged: true}, object: {at: toaster}}
    outcomes: [{probability: 0.88, makes: {object: {toasted: true, hot: true, cold: false}}}]
  toast a sandwich:
    roles: {object: sandwich, machine: sandwich press}
    steps: *run
    needs: *shut_in
    outcomes: [{probability: 0.9, makes: {object: {toasted: true, hot: true, cold: false}}}]
  smother a pan fire:
    only_if_asked: true
    steps: [slide pot lid over grease fire, switch off stove, wait]
    needs: {pot lid: {held: true}}
    outcomes: [{probability: 0.8, makes: {grease fire: {extinguished: true}, stove: {on: false}, pot lid: {at: stove}}}]

  brew tea:
    roles: {kettle: kettle or electric kettle, cup: mug or teacup}
    steps: [pour kettle into cup, wait]
    needs: {tea bag: {at: cup}, kettle: {boiled: true, held: true}}
    outcomes: [{probability: 0.88, makes: {tea bag: {brewed: true}}}]
  brew in a press:
    roles: {french press: french press, kettle: kettle or electric kettle}
    steps: [pour ground coffee into french press, pour kettle into french press, wait, push down french press]
    needs: {ground coffee: {held: true, open: true}, kettle: {boiled: true, held: true}}
    outcomes: [{probability: 0.85, makes: {ground coffee: {brewed: true}}}]
  brew in a machine:
    roles: {machine: coffee machine, cup: mug or teacup}
    steps: [pour ground coffee into machine, switch on machine, wait, switch off machine]
    needs: {machine: {plugged: true, topped_up: true}, ground coffee: {held: true, open: true}, cup: {at: machine}}
    outcomes: [{probability: 0.8, makes: {ground coffee: {brewed: true}}}]
  fill at the tap:
    roles: {object: [watertight, portable, not soap, not wine bottle, not enclosure], sink: sink}
    steps: &tap [hold object under faucet, twist faucet, wait, twist faucet]
    needs: {object: {held: true, filled: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.94, makes: {object: {filled: true, holds_water: true}}}]
  fill a lidded vessel at the tap:
    variant_of: fill at the tap
    roles: {object: [watertight, portable, enclosure], sink: sink}
    steps: *tap
    needs: {object: {held: true, open: true, filled: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.94, makes: {object: {filled: true, holds_water: true}}}]
  fill at a bare tap:
    roles: {object: [watertight, portable, not soap, not wine bottle, not enclosure], faucet: faucet or outdoor tap}
    steps: *tap
    needs: {object: {held: true, filled: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {filled: true, holds_water: true}}}]
  fill a lidded vessel at a bare tap:
    variant_of: fill at a bare tap
    roles: {object: [watertight, portable, enclosure], faucet: faucet or outdoor tap}
    steps: *tap
    needs: {object: {held: true, open: true, filled: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {filled: true, holds_water: true}}}]
  fill at a dispenser:
    roles: {object: cup or jug or water bottle}
    steps: [hold object under water dispenser, press water dispenser]
    needs: {object: {held: true, filled: false}}
    outcomes: [{probability: 0.92, makes: {object: {filled: true, holds_water: true}}}]
  fill a vessel that stands in the sink:
    variant_of: fill at the tap
    roles: {object: [watertight, portable, not soap, not wine bottle, not enclosure], sink: sink}
    steps: [twist faucet, wait, twist faucet]
    needs: {object: {at: sink, filled: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {filled: true, holds_water: true, wet: true}}}]
  top up at the tap:
    variant_of: fill at the tap
    note: What was in it stays in it, so it is not known to hold only water.
    roles: {object: [watertight, portable, not soap, not wine bottle, not enclosure], sink: sink}
    steps: *tap
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.935, makes: {object: {filled: true}}}]
  pour a drink:
    roles: {liquid: [drink or wine bottle, not liquor], place: cup or jug}
    means: liquid
    steps: [pour liquid into place]
    needs: {liquid: {held: true, open: true}}
    outcomes: [{probability: 0.88, makes: {liquid: {poured: place}}}]
  pour from a packet:
    roles: {liquid: [pourable, not food], place: bowl or pot or pan or cup or measuring cup or baking dish}
    only_if_asked: true
    steps: [pour liquid into place, set down liquid]
    needs: {liquid: {held: true, open: true}}
    outcomes: [{probability: 0.87, makes: {liquid: {poured: place, at: place}}}]
  pour from a packet and cap it:
    variant_of: pour from a packet
    roles: {liquid: milk or juice or bottled water or cooking oil or vinegar, place: bowl or pot or pan or cup or measuring cup or baking dish}
    only_if_asked: true
    steps: [pour liquid into place, twist liquid, set down liquid]
    needs: {liquid: {held: true, open: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.875, makes: {liquid: {poured: place, at: place, open: false}}}]
  pour food:
    only_if_asked: true
    roles: {liquid: [pourable, food], place: bowl or pot or pan or measuring cup or baking dish or cake tin}
    steps: [pour liquid into place]
    needs: {liquid: {held: true}}
    outcomes: [{probability: 0.87, makes: {liquid: {poured: place, at: place}}}]
  pour a drink from its vessel:
    only_if_asked: true
    roles: {liquid: drink, source: &vessels [dish or cookware or teapot, watertight], place: cup or jug}
    means: source
    steps: [pour source into place]
    needs: {liquid: {at: source}, source: {held: true}}
    outcomes: [{probability: 0.86, makes: {liquid: {poured: place, at: place}}}]
  pour from its vessel:
    only_if_asked: true
    roles: {liquid: pourable, source: *vessels, place: bowl or pot or pan or measuring cup or baking dish}
    means: source
    steps: [pour source into place]
    needs: {liquid: {at: source}, source: {held: true}}
    outcomes: [{probability: 0.85, makes: {liquid: {poured: place, at: place}}}]
  empty into the sink:
    roles: {object: cup or jug or kettle or electric kettle or bucket or vase or water bottle or washing-up bowl}
    steps: [pour object into sink]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.93, makes: {object: {filled: false}}}]

  unscrew a lid:
    routine: true
    roles: {object: &capped [screw top or bottle or milk or juice or bottled water or soft drink or liquor or cooking oil or vinegar or honey or jam or peanut butter,
                             not soda can, not wine bottle, not soap]}
    steps: [twist object]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {object: {open: true}}}]
  screw a lid on:
    routine: true
    roles: {object: *capped}
    steps: [twist object]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {open: false}}}]
  open with a jar opener:
    roles: {object: jar or jam or honey or peanut butter}
    steps: [lever object with jar opener]
    needs: {object: {held: true}, jar opener: {held: true}}
    outcomes: [{probability: 0.95, makes: {object: {open: true}}}]
  pull a ring:
    steps: [raise soda can]
    needs: {soda can: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {soda can: {open: true}}}]
  open a tin:
    steps: [squeeze tin can with can opener, twist can opener]
    needs: {can opener: {held: true}, tin can: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {tin can: {open: true}}}]
  lift a crown cap:
    steps: [lever beer with bottle opener]
    needs: {bottle opener: {held: true}, beer: {held: true}}
    outcomes: [{probability: 0.9, makes: {beer: {open: true}}}]
  draw a cork:
    steps: [insert corkscrew into wine bottle, twist corkscrew, pull corkscrew]
    needs: {corkscrew: {held: true}, wine bottle: {held: true}}
    outcomes: [{probability: 0.82, makes: {wine bottle: {open: true, uncorked: true}}}]

  weigh:
    roles: {object: [food or grocery, not watermelon]}
    steps: [look at kitchen scale]
    needs: {object: {at: kitchen scale}}
    outcomes: [{probability: 0.95, makes: {object: {weighed: true}}}]
  hone a knife:
    roles: {object: [knife, food safe, not butter knife, not bread knife]}
    steps: [scrape object against knife sharpener]
    needs: {object: {held: true}, knife sharpener: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {sharpened: true}}}]
  wrap food:
    roles: {object: [cuttable, food], film: cling film or aluminium foil}
    steps: [wrap film around object]
    needs: {film: {held: true}, object: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {object: {wrapped: true}}}]
  cover a dish:
    roles: {object: bowl or plate or baking dish, film: cling film or aluminium foil}
    steps: [wrap film over object]
    needs: {film: {held: true}, object: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.82, makes: {object: {covered: true}}}]
  put a lid on:
    only_if_asked: true
    roles: {object: pot or pan, lid: loose lid}
    means: lid
    steps: [set down lid on object]
    needs: {lid: {held: true}}
    outcomes: [{probability: 0.985, makes: {object: {covered: true, open: false}, lid: {at: object}}}]
  put a lid on a jar:
    only_if_asked: true
    roles: {object: jar or thermos, lid: [loose lid, not pot lid]}
    means: lid
    steps: [set down lid on object, twist lid]
    needs: {lid: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {covered: true, open: false}, lid: {at: object}}}]
  take a lid off:
    routine: true
    roles: {object: pot or pan, lid: loose lid}
    steps: [pick up lid]
    needs: {lid: {at: object}}
    outcomes: [{probability: 0.985, makes: &uncovered {object: {covered: false, open: true}, lid: {held: true}}}]
  take off a lid of unknown place:
    routine: true
    roles: {object: pot or pan, lid: loose lid}
    steps: [pick up lid]
    needs: {lid: {at: origin}}
    outcomes: [{probability: 0.96, makes: *uncovered}]
  wash in the dishwasher:
    roles: {object: [dish or utensil or pan or pot or bakeware, food safe, washable, not hand wash only, not pocket knife], machine: dishwasher}
    steps: [start machine, wait]
    needs: *shut_in
    outcomes: [{probability: 0.88, makes: {object: {clean: true}}}]
  start the dishwasher:
    steps: [start dishwasher]
    needs: {dishwasher: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {dishwasher: {on: true}}}]

prohibitions:
  a dry staple is not seasoned:
    object: dry staple
    makes: {seasoned: true}
    when: {cooked: false}
    because: it is not cooked, and may still be in its packet
  no metal in the toaster:
    object: metal
    verbs: put
    with: toaster
    because: it could touch the live elements
  only bread goes in a toaster:
    object: [item, not bread or baked food, not metal]
    verbs: put
    with: toaster
    because: it would melt or catch fire
  no toasting with metal inside:
    object: metal
    verbs: push down
    with: toaster
    contents: true
    because: it could touch the live elements
  only food is blended:
    object: [item, not food or grocery or drink or ice cube, not small appliance]
    verbs: switch on
    with: blender or food processor
    contents: true
    because: it would shatter against the blades
  no electrics in the dishwasher:
    object: electric, not dishwasher
    verbs: start
    with: dishwasher
    contents: true
    because: it would be ruined
  packets stay out of the pot:
    object: pourable, not food
    verbs: put
    with: bowl or cup or pot or pan or measuring cup or baking dish
    because: what is in the packet is poured in, without the packet
  no chemicals in tableware:
    object: toxic
    verbs: put
    with: dish or cookware
    because: someone could swallow it
  the lid comes off before food goes in:
    object: loose lid
    verbs: [put, pour, stir]
    with: food or grocery or drink or stirring
    contents: true
    because: the lid is in the way
  the lid comes off before filling:
    object: loose lid
    makes: {filled: true}
    with: cookware
    contents: true
    because: the lid is in the way

examples:
  - {goal: salt the pasta, scene: [pasta, salt shaker, pot, stove, sink], verbs: [pour, switch off, shake]}
  - {goal: heat the baby food, scene: [baby food, bowl, microwave], verbs: [pour, start]}
  - {goal: cook the pasta, scene: [pasta, pot, stove, sink], uses: [sink], verbs: [pour, switch on]}
  - {goal: put the milk in the bowl, scene: [milk, bowl], verbs: [pour]}
  - {goal: peel the potato, scene: [potato, peeler, kitchen knife], uses: [peeler], avoids: [kitchen knife]}
  - {goal: peel the carrot, scene: [carrot, kitchen knife, spoon], uses: [kitchen knife]}
  - {goal: beat the egg, scene: [egg, bowl, fork], verbs: [strike, pour, stir], makes: {egg: {whisked: true}}}
  - {goal: boil the potato, scene: [potato, pot, stove, sink], uses: [pot, stove, sink]}
  - {goal: fill the mug, scene: [mug, sink], makes: {mug: {filled: true}}}
  - {goal: open the wine, scene: [wine bottle, corkscrew, can opener], uses: [corkscrew], avoids: [can opener]}
  - {goal: open the jar, scene: [jar, jar opener], robot: {limits: {torque: 1}}, uses: [jar opener]}
  - {goal: wash the plate, scene: [plate, dishwasher], verbs: [put, start]}
  - {goal: put the fork in the toaster, scene: [fork, toaster], status: forbidden}
  - {goal: something to grate cheese with, first: grater}
  - {goal: put the lid on the pot, scene: [pot, lid], makes: {pot: {covered: true}}}
  - {goal: take the lid off the pot, scene: [{id: p, label: pot}, {id: l, label: lid, at: p}], makes: {p: {covered: false}}}
  - {goal: put the potato in the pot, scene: [{id: p, label: pot}, {id: l, label: lid, at: p}, {id: v, label: potato}], uses: [l]}
  - {goal: fill the cup, scene: [cup, tap], uses: [tap]}
  - {goal: fill the bucket, scene: [bucket, garden tap], uses: [garden tap]}
  - {goal: heat the soup, scene: [{id: s, label: soup, at: b}, {id: b, label: bowl}, {id: m, label: microwave}], uses: [b, m]}
  - {goal: chill the juice, scene: [{id: j, label: juice, at: g}, {id: g, label: glass}, {id: f, label: fridge}], uses: [g, f]}
  - {goal: butter the toast, scene: [toast, butter, knife], makes: {toast: {buttered: true}}}
  - {goal: make toast from the bread, scene: [bread, knife, toaster], verbs: [cut, push down]}
  - {goal: toast the bagel, scene: [bagel, unplugged toaster], status: not_seen}
  - {goal: put the cheese in the toaster, scene: [cheese, toaster], status: forbidden}
  - {goal: put the lid on the jar, scene: [jar, lid], verbs: [set down, twist]}
  - {goal: bring me a glass of water, scene: [glass, sink, person], uses: [sink]}
  - {goal: pour the water into the glass, scene: [{id: j, label: jug}, {id: w, label: water, at: j}, {id: g, label: glass}], uses: [j, g]}
  - {goal: pour the soup into the bowl, scene: [{id: p, label: pot}, {id: s, label: soup, at: p}, {id: b, label: bowl}], uses: [p, b]}
  - {goal: cook the egg, scene: [egg, pan, stove], verbs: [strike, pour, switch on]}
  - {goal: turn on the blender, scene: [open blender], verbs: [push down, switch on]}
  - {goal: turn on the kettle, scene: [empty electric kettle, sink, counter], uses: [sink]}
  - {goal: slice the bread, scene: [bread, dirty knife, sink], verbs: [rinse, cut]}
  - {goal: put the plastic bowl on the stove, scene: [plastic bowl, stove], status: forbidden}
  - {goal: put the dumbbell on the plate, scene: [dumbbell, plate], status: infeasible}
