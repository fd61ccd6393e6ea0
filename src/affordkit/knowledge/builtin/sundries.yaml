format: 1
note: Further things that detectors and simulators name.
source: model-written
trust: 0.8

objects:
  # Fittings
  paper towel dispenser: {is_a: fixture, names: [towel dispenser], uses: [dispense paper towels]}
  seat cover dispenser: {is_a: fixture, uses: [dispense toilet seat covers]}
  toilet stall:   {is_a: fixture, names: [bathroom stall, toilet cubicle], uses: [use a toilet in private]}
  shower screen:  {is_a: fixture, is: [glazed, fragile], names: [shower glass], uses: [keep water in a shower]}
  curtain rod:    {is_a: fixture, names: [curtain rail, curtain pole], uses: [hang curtains]}
  clothes rail:   {is_a: fixture, names: [closet rod, hanging rail], uses: [hang up clothes]}
  picture hook:   {is_a: item, is: [metal, choking hazard], names: [picture hanger, painting hanger], uses: [hang a picture], measures: {mass: 0.005, width: 1}}
  door frame:     {is_a: fixture, names: [door jamb], uses: [hold a door]}
  window frame:   {is_a: fixture, uses: [hold a pane]}
  mail slot:      {is_a: fixture, names: [letter slot], uses: [post letters through]}
  cornice:        {is_a: fixture, names: [crown moulding], uses: [decorate a ceiling]}
  gargoyle:       {is_a: fixture, uses: [lead rain off a roof, decorate a building]}
  projector screen: {is_a: fixture, names: [projection screen], uses: [show slides on, show a film on]}
  sign:           {is_a: fixture, names: [signboard], uses: [show a notice, show the way]}
  exit sign:      {is_a: sign}
  plaque:         {is_a: fixture, names: [nameplate], uses: [show a name, mark an event]}
  milestone:      {is_a: fixture, uses: [show a distance]}
  windsock:       {is_a: fixture, uses: [show the wind's direction]}
  backboard:      {is_a: fixture, uses: [hold a basketball hoop]}
  pitcher's mound: {is_a: fixture, names: [mound], uses: [pitch a baseball from]}
  baseball base:  {is_a: fixture, names: [home plate], uses: [mark a baseball field]}
  cleat:          {is_a: fixture, uses: [secure a rope, moor a boat]}
  stove knob:     {is: graspable, part_of: stove, names: [cooker knob, burner knob], uses: [set a burner]}
  headboard:      {part_of: bed, uses: [lean against]}
  cabana:         {is_a: building, names: [beach hut], uses: [change clothes, shelter from the sun]}
  vat:            {is: [bulky, watertight], uses: [ferment a brew, hold liquid in bulk]}
  sconce:         {is_a: fixture, is: [electric, switchable, light source], names: [wall lamp, wall light]}
  window screen:  {is_a: fixture, names: [fly screen, insect screen], uses: [keep insects out]}
  paper towel holder: {is_a: item, uses: [hold kitchen roll], measures: {mass: 0.4, width: 15}}
  pedestal:       {is_a: fixture, is: surface, names: [plinth], uses: [display a statue]}
  canopy:         {uses: [give shade, keep off rain]}
  beacon:         {is_a: fixture, uses: [guide ships, signal from afar]}
  maypole:        {is_a: fixture, uses: [dance round]}
  megalith:       {is_a: fixture, names: [standing stone], uses: [mark a site]}
  thatch:         {uses: [cover a roof]}
  horizontal bar: {is_a: fixture, names: [high bar], uses: [practise gymnastics, swing on]}
  mobile home:    {is_a: house}

  # Furniture and devices
  chaise longue:  {is_a: sofa, names: [chaise, chaise lounge], uses: [lie back on]}
  console table:  {is_a: table, names: [hall table], uses: [not eat at, not work at, display things]}
  piano stool:    {is_a: stool, names: [music stool, piano bench], uses: [sit at a piano, not sit at a counter], measures: {mass: 8}}
  desktop computer: {is_a: computer, names: [desktop, computer tower, computer case, computer box]}
  subwoofer:      {is_a: speaker, is: bulky, uses: [play bass], measures: {mass: 8, width: 30}}
  electric hot plate: {is_a: stove, is: [corded, portable], measures: {mass: 2.5, width: 26}}
  ice maker:      {is_a: appliance, is: bulky, names: [ice machine], uses: [make ice]}
  oil lamp:       {is_a: item, is: [fragile, flammable, unfit for children], names: [kerosene lamp, paraffin lamp], uses: [give light], measures: {mass: 0.8, width: 14}}
  camera flash:   {is_a: gadget, is: takes batteries, names: [flashgun, flash], uses: [light a photograph], measures: {mass: 0.35}}
  telephoto lens: {is_a: camera lens, measures: {mass: 1.2}}
  zoom lens:      {is_a: camera lens}
  combination lock: {is_a: padlock}
  electric chair: {is_a: fixture, is: electric}
  bed frame:      {is_a: furniture, uses: [hold a mattress]}
  box spring:     {is_a: furniture, uses: [support a mattress]}
  tape player:    {is_a: gadget, is: corded, names: [tape deck], uses: [play tapes, listen to music], measures: {mass: 2, width: 20}}
  set-top box:    {is_a: gadget, is: corded, uses: [receive television], measures: {mass: 0.6, width: 18}}
  docking station: {is_a: item, is: [electric, corded], uses: [connect a laptop], measures: {mass: 0.4, width: 9}}
  usb hub:        {is_a: item, is: electric, uses: [connect devices], measures: {mass: 0.05, width: 4}}
  trackpad:       {is_a: item, is: electric, names: [touchpad], uses: [move a pointer], measures: {mass: 0.2, width: 12}}
  phone stand:    {is_a: item, uses: [prop up a phone], measures: {mass: 0.1, width: 8}}
  laptop stand:   {is_a: item, uses: [raise a laptop], measures: {mass: 0.8, width: 25}}
  bug zapper:     {is_a: gadget, is: [unfit for children, corded], uses: [kill insects], measures: {mass: 0.8, width: 15}}
  rotisserie:     {is_a: appliance, is: [bulky, radiant], uses: [roast meat on a spit]}
  lens cap:       {is_a: item, is: plastic, uses: [cover a lens], measures: {mass: 0.015, width: 6}}

  # Kitchen and table
  coffee pot:     {is_a: vessel, names: [pot], is: [food safe, {fragile: 0.6}], parts: {handle: [graspable], spout: []}, uses: [pour coffee, serve coffee], measures: {mass: 0.6, width: 15, opening: 8}}
  canister:       {is_a: vessel, is: [screw top, enclosure, food safe], uses: [store dry food], measures: {mass: 0.5, width: 12, opening: 11}}
  cookie jar:     {is_a: canister, is: [fragile, not screw top, lidded], names: [biscuit jar, jar], uses: [store biscuits], measures: {mass: 0.8, width: 16, opening: 12}}
  candy jar:      {is_a: canister, is: fragile, names: [sweet jar, jar], uses: [store sweets]}
  sugar jar:      {is_a: canister, is: fragile, names: [jar], uses: [store sugar]}
  carafe:         {is_a: jug, parts: {handle: null}, is: fragile, uses: [serve wine], measures: {opening: 7, capacity: 1.5}}
  decanter:       {is_a: carafe, is: not heatable, measures: {opening: 4, capacity: 1.5}}
  flask:          {is_a: vessel, is: [food safe, screw top], uses: [carry a drink], measures: {mass: 0.3, width: 9, opening: 2}}
  hip flask:      {is_a: flask, is: metal, measures: {mass: 0.15}}
  water canteen:  {is_a: flask, names: [canteen]}
  chalice:        {is_a: cup, is: [metal, not fragile, not heatable], uses: [drink wine at a ceremony, not drink tea, not drink water]}
  cauldron:       {is_a: pot, is: bulky, names: [caldron], measures: {mass: 8, width: 40, opening: 35}}
  tureen:         {is_a: bowl, uses: [not mix ingredients, not eat cereal from, not eat from, not hold fruit, not mix in], measures: {mass: 1.5, width: 25}}
  soup spoon:     {is_a: spoon, measures: {mass: 0.05}}
  drink stirrer:  {is_a: item, names: [stirrer, swizzle stick], uses: [stir a drink], measures: {mass: 0.005, width: 1}}
  pottery:        {is_a: item, is: fragile, names: [earthenware, ceramics], uses: [decorate a shelf], measures: {mass: 0.8, width: 15}}
  utensil holder: {is_a: item, is: container, names: [utensil crock], uses: [store utensils], measures: {mass: 0.5, width: 13, opening: 12}}
  napkin holder:  {is_a: item, is: takes things, uses: [hold napkins], measures: {mass: 0.2, width: 12, opening: 12}}
  mug tree:       {is_a: item, uses: [hang mugs], measures: {mass: 0.5, width: 16}}
  cheese board:   {is_a: cutting board, uses: [serve cheese, not chop vegetables on]}
  pizza stone:    {is_a: item, is: [fragile, ovenproof, food safe], uses: [bake pizza on], measures: {mass: 2.5, width: 33}}
  splatter screen: {is_a: item, is: metal, uses: [stop fat spitting], measures: {mass: 0.2, width: 29}}
  tea cosy:       {is_a: item, is: combustible, names: [tea cozy], uses: [keep tea warm], measures: {mass: 0.08, width: 22}}
  spoon rest:     {is_a: item, uses: [rest a spoon on], measures: {mass: 0.15, width: 10}}
  pestle:         {is_a: utensil, uses: [grind spices, crush herbs, pound ingredients]}
  egg slicer:     {is_a: utensil, parts: {handle: null}, uses: [slice eggs], measures: {width: 8}}
  melon baller:   {is_a: utensil, uses: [scoop melon]}
  ice pick:       {is_a: tool, is: [metal, unfit for children, cut hazard], uses: [break ice, chip ice, pierce a hole], measures: {mass: 0.1, width: 3}}
  milk frother:   {is_a: gadget, is: takes batteries, uses: [froth milk], measures: {mass: 0.15, width: 4}}
  water filter:   {is_a: item, uses: [filter water, purify water], measures: {mass: 0.2, width: 8}}
  cheesecloth:    {is_a: cloth, is: [not dusting, food safe], names: [muslin], uses: [strain liquid, wrap cheese, not as cloth]}
  coffee pod:     {is_a: grocery, is: bad for pets, names: [coffee capsule], uses: [make coffee], measures: {mass: 0.01, width: 4}}
  popcorn maker:  {is_a: small appliance, uses: [make popcorn]}
  ice cream maker: {is_a: small appliance, uses: [make ice cream]}
  food dehydrator: {is_a: small appliance, names: [dehydrator], uses: [dry fruit, preserve food]}

  # Food
  escargot:       {is_a: food, is: [savoury, perishable], uses: [serve as a starter], measures: {mass: 0.02, width: 3}}
  steamed bun:    {is_a: dumpling, is: not boilable, names: [baozi, bao], measures: {mass: 0.08, width: 8}}
  patty:          {is_a: meat, names: [burger patty], measures: {mass: 0.12}}
  lamb:           {is_a: meat, uses: [roast for dinner]}
  egg yolk:       {is_a: food, is: perishable, names: [yolk], uses: [make custard, thicken a sauce], measures: {mass: 0.02, width: 3}}
  crouton:        {is_a: food, uses: [top a salad, top soup], measures: {mass: 0.002, width: 1}}
  date fruit:     {is_a: fruit, names: [date], uses: [eat as a snack], measures: {mass: 0.01, width: 2}}
  prune:          {is_a: dried fruit, measures: {mass: 0.01, width: 2}}
  durian:         {is_a: fruit, is: {cuttable: 0.6}, measures: {mass: 2, width: 18}}
  gourd:          {is_a: vegetable, measures: {mass: 1, width: 14}}
  legume:         {is_a: vegetable, uses: [add to a stew]}
  cornmeal:       {is_a: grocery, is: pourable, names: [polenta], uses: [make cornbread]}
  grits:          {is_a: porridge}
  honeycomb:      {is_a: food, is: not heatable, uses: [get honey from]}
  sugar cube:     {is_a: sugar, is: not pourable, uses: [not bake a cake], measures: {mass: 0.004, width: 1.5}}
  acorn squash:   {is_a: squash, measures: {mass: 0.7, width: 12}}
  custard apple:  {is_a: fruit, note: It is no apple., uses: [eat as a snack]}
  consomme:       {is_a: soup}
  pot pie:        {is_a: meal, is: cuttable, uses: [eat for dinner]}
  carbonara:      {is_a: meal, uses: [eat for dinner]}

  # Dress
  goggles:        {is_a: item, uses: [protect the eyes], measures: {mass: 0.1, width: 8}}
  mask:           {is_a: item, uses: [cover the face], measures: {mass: 0.03, width: 14}}
  visor:          {is_a: hat, names: [sun visor], uses: [shade the eyes, not cover the head], measures: {mass: 0.05}}
  bonnet:         {is_a: hat}
  skullcap:       {is_a: hat, measures: {mass: 0.02, width: 14}}
  kippah:         {is_a: skullcap, names: [yarmulke]}
  hairnet:        {is_a: item, is: combustible, uses: [hold hair in place, keep hair out of food], measures: {mass: 0.005, width: 5}}
  neckerchief:    {is_a: scarf, measures: {mass: 0.03}}
  halter top:     {is_a: clothing, measures: {mass: 0.12}}
  nightshirt:     {is_a: clothing, uses: [sleep in]}
  loincloth:      {is_a: clothing, names: [breechcloth], measures: {mass: 0.12}}
  overalls:       {is_a: clothing, uses: [work in, protect other clothes], measures: {mass: 0.8}}
  sportswear:     {is_a: clothing, names: [activewear], uses: [exercise in]}
  turtleneck:     {is_a: sweater, names: [polo neck]}
  sash:           {is_a: clothing, uses: [tie round the waist], measures: {mass: 0.08, width: 6}}
  cincture:       {is_a: sash}
  armband:        {is_a: item, uses: [wear on the arm, show a role], measures: {mass: 0.02, width: 6}}
  wristband:      {is_a: item, names: [wristlet], uses: [wear on the wrist], measures: {mass: 0.01, width: 5}}
  sweatband:      {is_a: clothing, uses: [soak up sweat], measures: {mass: 0.02, width: 6}}
  choker:         {is_a: necklace}
  buckle:         {is_a: item, is: metal, uses: [fasten a belt], measures: {mass: 0.05, width: 4}}
  clasp:          {is_a: item, is: [metal, choking hazard], uses: [hold two ends together], measures: {mass: 0.005, width: 1}}
  strap:          {is_a: item, uses: [tie things down, carry a bag by], measures: {mass: 0.08, width: 4}}
  tassel:         {is_a: item, is: combustible, uses: [decorate a curtain], measures: {mass: 0.02, width: 3}}
  satchel:        {is_a: bag, uses: [carry books]}
  messenger bag:  {is_a: bag}
  saddlebag:      {is_a: bag, names: [pannier]}
  pouch:          {is_a: bag, parts: {handle: null}, uses: [keep small things], measures: {mass: 0.05, width: 10, opening: 10}}
  tartan:         {is_a: fabric, names: [plaid], uses: [make kilts]}
  stole:          {is_a: shawl}
  feather boa:    {is_a: item, is: combustible, uses: [dress up, wear round the neck], measures: {mass: 0.1, width: 12}}
  vestment:       {is_a: clothing, is: [not machine washable, not tumble dryable], uses: [wear in church], measures: {mass: 1}}
  breastplate:    {is_a: item, is: metal, names: [cuirass], uses: [protect the chest, wear in battle], measures: {mass: 4, width: 38}}
  mailbag:        {is_a: bag, uses: [carry letters, not carry belongings, not hold belongings], measures: {mass: 1, width: 35}}

  # About the house
  brush:          {is_a: tool, uses: [brush things], measures: {mass: 0.15}}
  scraper:        {is_a: tool, uses: [scrape things], measures: {mass: 0.1}}
  razor blade:    {is: [metal, choking hazard, unfit for children, cut hazard], uses: [refill a razor], measures: {mass: 0.001, width: 2}, note: It has no part that is safe to hold.}
  atomiser:       {is_a: spray bottle, names: [atomizer], uses: [not clean surfaces], measures: {mass: 0.1, width: 4}}
  hatbox:         {is_a: box, is: not barcoded, uses: [store a hat]}
  cigarette case: {is_a: item, is: takes things, uses: [carry cigarettes], measures: {mass: 0.08, width: 8, opening: 2}}
  disc case:      {is_a: item, is: plastic, uses: [protect a disc], measures: {mass: 0.08, width: 12}}
  cd case:        {is_a: disc case}
  dvd case:       {is_a: disc case}
  guitar case:    {is_a: item, is: [bulky, takes things], uses: [carry a guitar], measures: {mass: 4, width: 40, opening: 40}}
  storage organiser: {is_a: storage box, is: not barcoded, names: [storage organizer]}
  bobbin:         {is_a: item, is: choking hazard, names: [spool], uses: [wind thread on], measures: {mass: 0.01, width: 2}}
  booklet:        {is_a: book, uses: [not be entertained, not pass the time], measures: {mass: 0.05}}
  chequebook:     {is_a: item, is: [irreplaceable, combustible], names: [checkbook], uses: [write cheques], measures: {mass: 0.05, width: 8}}
  notepaper:      {is_a: paper, names: [writing paper], measures: {mass: 0.005}}
  tissue paper:   {is_a: item, is: combustible, uses: [wrap delicate things], measures: {mass: 0.01, width: 15}}
  ink pad:        {is_a: stationery, names: [stamp pad], uses: [ink a stamp], measures: {width: 7, mass: 0.06}}
  tag:            {is_a: item, uses: [label things], measures: {mass: 0.005, width: 4}}
  pennant:        {is_a: flag, uses: [not represent a country, support a team], measures: {mass: 0.05}}
  bust:           {is_a: statue, measures: {mass: 3, width: 18}}
  gift bow:       {is_a: ribbon, names: [bow], uses: [not tie a bow]}
  reflector:      {is_a: item, is: plastic, uses: [reflect light, be seen at night], measures: {mass: 0.02, width: 5}}
  hookah:         {is_a: item, is: [fragile, bulky, unfit for children], names: [shisha], uses: [smoke tobacco], measures: {mass: 2, width: 20}}
  leather:        {is_a: item, uses: [make shoes, make bags], measures: {mass: 0.5, width: 25}}
  foam block:     {is_a: item, is: combustible, names: [foam brick], uses: [pad things], measures: {mass: 0.03, width: 5}}
  peg test:       {is_a: item, uses: [test dexterity], measures: {mass: 0.5, width: 13}}
  bolster:        {is_a: pillow, uses: [support the back], measures: {mass: 1.5}}
  terrarium:      {is: [fragile, {portable: 0.6}, bulky], hands: 2, uses: [keep reptiles, grow plants under glass], measures: {mass: 8}}
  dryer sheet:    {is_a: item, is: combustible, uses: [soften laundry, stop static], measures: {mass: 0.003, width: 15}}
  steel wool:     {is_a: item, is: [metal, scrubbing], names: [wire wool], uses: [scour pans, remove rust, smooth wood], measures: {mass: 0.03, width: 6}}
  twist tie:      {is_a: item, is: choking hazard, uses: [close a bag, tie up cables], measures: {mass: 0.001, width: 1}}
  bag clip:       {is_a: item, is: plastic, names: [chip clip], uses: [close a bag, keep food fresh], measures: {mass: 0.01, width: 3}}
  money clip:     {is_a: item, is: metal, uses: [hold banknotes], measures: {mass: 0.02, width: 2}}
  flypaper:       {is_a: item, uses: [catch flies], measures: {mass: 0.02, width: 4}}
  rat trap:       {is_a: item, is: unfit for children, uses: [catch rats], measures: {mass: 0.12, width: 9}}
  sealing wax:    {is_a: item, is: combustible, uses: [seal a letter], measures: {mass: 0.02, width: 1}}
  spindle:        {is_a: item, uses: [spin yarn], measures: {mass: 0.05, width: 5}}
  nozzle:         {is_a: item, uses: [direct a jet, spray water], measures: {mass: 0.1, width: 4}}
  siphon:         {is_a: item, uses: [draw off liquid, empty a tank], measures: {mass: 0.2, width: 10}}
  whip:           {is_a: item, is: unfit for children, uses: [drive horses, crack], measures: {mass: 0.3, width: 10}}
  yoga block:     {is_a: item, is: combustible, uses: [support a stretch, exercise], measures: {mass: 0.3, width: 15}}

  # Play, sport and music
  toy aeroplane:  {is_a: toy, names: [toy airplane, toy plane, model airplane]}
  toy marble:     {is_a: toy, is: [choking hazard, not combustible], names: [marbles], uses: [roll], measures: {mass: 0.005, width: 1.6}}
  racquetball:    {is_a: ball, measures: {mass: 0.04, width: 5.7}}
  squash ball:    {is_a: ball, is: choking hazard, measures: {mass: 0.02, width: 4}}
  curling stone:  {is: portable, uses: [slide on ice], measures: {mass: 19, width: 29}}
  parasail:       {is: bulky, uses: [fly behind a boat]}
  mascot:         {uses: [cheer a team, bring luck]}
  cornet:         {is_a: hand instrument, is: metal, uses: [blow a tune], measures: {mass: 1.1, width: 13}}
  musical triangle: {is_a: hand instrument, is: metal, names: [triangle], uses: [ring a note], measures: {mass: 0.2, width: 15}}
  harmonium:      {is_a: musical instrument, is: bulky, uses: [accompany a song], measures: {mass: 12}}

  # Getting about
  self-balancing scooter: {is_a: vehicle, is: [electric, rechargeable], names: [scooter], uses: [ride standing up], measures: {mass: 15}}
  segway:         {is_a: self-balancing scooter, measures: {mass: 45}}
  hoverboard:     {is_a: self-balancing scooter, is: portable, hands: 2, measures: {mass: 10}}
  railway carriage: {is_a: vehicle, names: [carriage, railcar, passenger car, railroad car], uses: [carry passengers by rail]}
  caboose:        {is_a: railway wagon, names: [cabin car], uses: [house a train crew, not carry freight, not haul goods by rail]}
  stagecoach:     {is_a: carriage}
  road wheel:     {is: bulky, names: [wheel], uses: [roll, carry a vehicle]}
  wagon wheel:    {is_a: road wheel}
  car wheel:      {is_a: road wheel}
  car battery:    {is_a: item, is: [electric, toxic], hands: 2, names: [battery], uses: [start a car], measures: {mass: 18, width: 18}}
  handcart:       {is_a: cart, names: [pushcart]}
  halter:         {is_a: item, uses: [lead a horse], measures: {mass: 0.4, width: 20}}
  headstall:      {is_a: item, uses: [hold a bit in place], measures: {mass: 0.3, width: 20}}
  noseband:       {is_a: item, uses: [keep a bridle in place], measures: {mass: 0.15, width: 15}}
  nosebag:        {is_a: bag, names: [feed bag], uses: [feed a horse, not as bag]}
  horse blinder:  {is_a: item, names: [blinder], uses: [keep a horse looking ahead], measures: {mass: 0.2, width: 15}}
  yoke:           {is: bulky, uses: [harness oxen]}
  bobsled:        {is_a: vehicle, names: [bobsleigh], uses: [race on ice, ride downhill, not as vehicle]}
  dogsled:        {is_a: vehicle, uses: [ride over snow, haul loads on snow]}
  oxcart:         {is_a: vehicle, uses: [haul loads, carry crops]}
  schooner:       {is_a: sailboat, uses: [not go fishing, not cross a lake]}
  trimaran:       {is_a: sailboat}
  yawl:           {is_a: sailboat}
  fireboat:       {is_a: watercraft, names: [boat], uses: [fight fires from the water]}
  ocean liner:    {is_a: watercraft, names: [liner, ship], uses: [cross an ocean, carry passengers]}
  warplane:       {is_a: vehicle, names: [aeroplane], uses: [fly in combat, not as vehicle]}
  fighter jet:    {is_a: warplane}
  half-track:     {is_a: motor vehicle, uses: [carry troops, cross rough ground], measures: {mass: 9000}}
  thresher:       {is_a: farm machine, names: [threshing machine], uses: [separate grain from straw], measures: {mass: 3000}}
  paddle wheel:   {uses: [drive a boat]}
  disc brake:     {names: [disk brake], uses: [stop a wheel, slow a vehicle]}

  # Animals
  carnivore:      {is_a: wild animal}
  invertebrate:   {is_a: animal}
  harbour seal:   {is_a: marine mammal, names: [harbor seal], uses: [swim in water, bask on rocks]}
  manatee:        {is_a: marine mammal, uses: [swim in water]}
  pufferfish:     {is_a: wild animal, names: [puffer, blowfish], uses: [swim in water]}
  elk:            {is_a: deer}
  mammoth:        {is_a: wild animal, uses: [not as wild animal]}
  dinosaur:       {is_a: wild animal, uses: [not as wild animal]}
  puffin:         {is_a: seabird}
  tick:           {is_a: invertebrate, uses: [bite, spread disease]}
