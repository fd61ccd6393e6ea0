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
  picture hook:   {is_a: fixture, names: [picture hanger, painting hanger], uses: [hang a picture]}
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
  vat:            {is: bulky, uses: [hold liquid in bulk, ferment a brew]}

  # Furniture and devices
  chaise longue:  {is_a: sofa, names: [chaise, chaise lounge], uses: [lie back on]}
  console table:  {is_a: table, names: [hall table]}
  piano stool:    {is_a: stool, names: [music stool, piano bench]}
  desktop computer: {is_a: computer, names: [desktop, computer tower, computer case, computer box]}
  subwoofer:      {is_a: speaker}
  electric hot plate: {is_a: stove}
  ice maker:      {is_a: appliance, names: [ice machine], uses: [make ice]}
  oil lamp:       {is_a: item, is: [fragile, flammable], names: [kerosene lamp, paraffin lamp], uses: [give light], measures: {mass: 0.8, width: 14}}
  camera flash:   {is_a: gadget, names: [flashgun, flash], uses: [light a photograph]}
  telephoto lens: {is_a: camera lens, names: [zoom lens]}
  combination lock: {is_a: padlock}
  electric chair: {is_a: fixture, is: electric}

  # Kitchen and table
  coffee pot:     {is_a: vessel, names: [pot], is: food safe, parts: {handle: [graspable], spout: []}, uses: [pour coffee, serve coffee], measures: {mass: 0.6, width: 15, opening: 8}}
  canister:       {is_a: vessel, is: [screw top, enclosure, food safe], uses: [store dry food]}
  carafe:         {is_a: jug, is: fragile, uses: [serve wine]}
  decanter:       {is_a: carafe}
  flask:          {is_a: vessel, names: [hip flask, canteen], uses: [carry a drink], measures: {mass: 0.3, width: 9, opening: 2}}
  chalice:        {is_a: cup, uses: [drink wine at a ceremony]}
  cauldron:       {is_a: pot, is: bulky, names: [caldron], measures: {mass: 8, width: 40, opening: 35}}
  tureen:         {is_a: bowl}
  soup spoon:     {is_a: spoon}
  drink stirrer:  {is_a: item, names: [stirrer, swizzle stick], uses: [stir a drink], measures: {mass: 0.005, width: 1}}
  pottery:        {is_a: item, is: fragile, names: [earthenware, ceramics], uses: [decorate a shelf], measures: {mass: 0.8, width: 15}}

  # Food
  escargot:       {is_a: food, uses: [serve as a starter], measures: {mass: 0.02, width: 3}}
  steamed bun:    {is_a: dumpling, names: [baozi, bao]}
  patty:          {is_a: meat, names: [burger patty], measures: {mass: 0.12}}
  lamb:           {is_a: meat, uses: [roast for dinner]}
  egg yolk:       {is_a: food, names: [yolk], uses: [make custard, thicken a sauce], measures: {mass: 0.02, width: 3}}
  crouton:        {is_a: food, uses: [top a salad, top soup], measures: {mass: 0.002, width: 1}}
  date fruit:     {is_a: fruit, names: [date], uses: [eat as a snack], measures: {mass: 0.01, width: 2}}
  prune:          {is_a: fruit, uses: [eat as a snack], measures: {mass: 0.01, width: 2}}
  durian:         {is_a: fruit, measures: {mass: 2, width: 18}}
  gourd:          {is_a: vegetable, measures: {mass: 1, width: 14}}
  legume:         {is_a: vegetable, uses: [add to a stew]}
  cornmeal:       {is_a: grocery, names: [polenta], uses: [make cornbread]}
  grits:          {is_a: porridge}
  honeycomb:      {is_a: food, is: not heatable, uses: [get honey from]}

  # Dress
  goggles:        {is_a: item, uses: [protect the eyes], measures: {mass: 0.1, width: 8}}
  mask:           {is_a: item, uses: [cover the face], measures: {mass: 0.03, width: 14}}
  visor:          {is_a: hat, names: [sun visor], uses: [shade the eyes]}
  bonnet:         {is_a: hat}
  skullcap:       {is_a: hat, names: [kippah, yarmulke]}
  hairnet:        {is_a: item, uses: [hold hair in place, keep hair out of food], measures: {mass: 0.005, width: 5}}
  neckerchief:    {is_a: scarf}
  halter top:     {is_a: clothing}
  nightshirt:     {is_a: clothing, uses: [sleep in]}
  loincloth:      {is_a: clothing, names: [breechcloth]}
  overalls:       {is_a: clothing, uses: [work in, protect other clothes]}
  sportswear:     {is_a: clothing, names: [activewear], uses: [exercise in]}
  turtleneck:     {is_a: sweater, names: [polo neck]}
  sash:           {is_a: clothing, names: [cincture], uses: [tie round the waist], measures: {mass: 0.08, width: 6}}
  armband:        {is_a: item, uses: [wear on the arm, show a role], measures: {mass: 0.02, width: 6}}
  wristband:      {is_a: item, names: [wristlet], uses: [wear on the wrist], measures: {mass: 0.01, width: 5}}
  sweatband:      {is_a: clothing, uses: [soak up sweat], measures: {mass: 0.02, width: 6}}
  choker:         {is_a: necklace}
  buckle:         {is_a: item, is: metal, uses: [fasten a belt], measures: {mass: 0.05, width: 4}}
  clasp:          {is_a: item, is: [metal, choking hazard], uses: [hold two ends together], measures: {mass: 0.005, width: 1}}
  strap:          {is_a: item, uses: [tie things down, carry a bag by], measures: {mass: 0.08, width: 4}}
  tassel:         {is_a: item, is: combustible, uses: [decorate a curtain], measures: {mass: 0.02, width: 3}}
  satchel:        {is_a: bag, names: [messenger bag], uses: [carry books]}
  saddlebag:      {is_a: bag, names: [pannier]}
  pouch:          {is_a: bag, uses: [keep small things], measures: {mass: 0.05, width: 10, opening: 10}}
  tartan:         {is_a: fabric, names: [plaid], uses: [make kilts]}

  # About the house
  brush:          {is_a: tool, uses: [brush things], measures: {mass: 0.15}}
  scraper:        {is_a: tool, uses: [scrape things], measures: {mass: 0.1}}
  razor blade:    {is: [metal, choking hazard], uses: [refill a razor], note: It has no part that is safe to hold.}
  atomiser:       {is_a: spray bottle, names: [atomizer]}
  hatbox:         {is_a: box, uses: [store a hat]}
  cigarette case: {is_a: item, uses: [carry cigarettes], measures: {mass: 0.08, width: 8}}
  disc case:      {is_a: item, is: plastic, names: [cd case, dvd case], uses: [protect a disc], measures: {mass: 0.08, width: 12}}
  guitar case:    {is_a: item, is: bulky, uses: [carry a guitar], measures: {mass: 4, width: 40}}
  storage organiser: {is_a: storage box, names: [storage organizer]}
  bobbin:         {is_a: item, names: [spool], uses: [wind thread on], measures: {mass: 0.01, width: 2}}
  booklet:        {is_a: book, measures: {mass: 0.05}}
  chequebook:     {is_a: item, is: [irreplaceable, combustible], names: [checkbook], uses: [write cheques], measures: {mass: 0.05, width: 8}}
  notepaper:      {is_a: paper, names: [writing paper]}
  tissue paper:   {is_a: item, is: combustible, uses: [wrap delicate things], measures: {mass: 0.01, width: 15}}
  ink pad:        {is_a: stationery, names: [stamp pad], uses: [ink a stamp]}
  tag:            {is_a: item, uses: [label things], measures: {mass: 0.005, width: 4}}
  pennant:        {is_a: flag}
  bust:           {is_a: statue}
  gift bow:       {is_a: ribbon, names: [bow], uses: [decorate a present]}
  reflector:      {is_a: item, uses: [reflect light, be seen at night], measures: {mass: 0.02, width: 5}}
  hookah:         {is_a: item, is: [fragile, bulky], names: [shisha], uses: [smoke tobacco], measures: {mass: 2, width: 20}}
  leather:        {is_a: item, uses: [make shoes, make bags], measures: {mass: 0.5, width: 25}}
  foam block:     {is_a: item, is: combustible, names: [foam brick], uses: [pad things], measures: {mass: 0.03, width: 5}}
  peg test:       {is_a: item, uses: [test dexterity], measures: {mass: 0.5, width: 13}}

  # Play, sport and music
  toy aeroplane:  {is_a: toy, names: [toy airplane, toy plane, model airplane]}
  toy marble:     {is_a: toy, is: choking hazard, names: [marbles], uses: [roll], measures: {mass: 0.005, width: 1.6}}
  racquetball:    {is_a: ball, measures: {mass: 0.04, width: 5.7}}
  squash ball:    {is_a: ball, measures: {mass: 0.02, width: 4}}
  curling stone:  {is: bulky, uses: [slide on ice]}
  parasail:       {is: bulky, uses: [fly behind a boat]}
  mascot:         {uses: [cheer a team, bring luck]}
  cornet:         {is_a: hand instrument, is: metal, uses: [blow a tune], measures: {mass: 1.1, width: 13}}
  musical triangle: {is_a: hand instrument, is: metal, names: [triangle], uses: [ring a note], measures: {mass: 0.2, width: 15}}
  harmonium:      {is_a: musical instrument, is: bulky, uses: [accompany a song], measures: {mass: 12}}

  # Getting about
  self-balancing scooter: {is_a: vehicle, is: electric, names: [scooter, segway, hoverboard], uses: [ride standing up], measures: {mass: 15}}
  railway carriage: {is_a: vehicle, names: [carriage, railcar, passenger car, railroad car], uses: [carry passengers by rail]}
  caboose:        {is_a: railway wagon, names: [cabin car]}
  stagecoach:     {is_a: carriage}
  road wheel:     {names: [wheel, wagon wheel, car wheel], uses: [roll, carry a vehicle]}
  handcart:       {is_a: cart, names: [pushcart]}
  halter:         {is_a: item, names: [headstall, noseband], uses: [lead a horse], measures: {mass: 0.4, width: 20}}
  nosebag:        {is_a: bag, names: [feed bag], uses: [feed a horse]}
  horse blinder:  {is_a: item, names: [blinder], uses: [keep a horse looking ahead], measures: {mass: 0.2, width: 15}}
  yoke:           {is: bulky, uses: [harness oxen]}

  # Animals
  carnivore:      {is_a: wild animal}
  invertebrate:   {is_a: animal}
  harbour seal:   {is_a: marine mammal, names: [harbor seal], uses: [swim in water, bask on rocks]}
  manatee:        {is_a: marine mammal, uses: [swim in water]}
  pufferfish:     {is_a: wild animal, names: [puffer, blowfish], uses: [swim in water]}
  elk:            {is_a: deer}
  mammoth:        {is_a: wild animal}
  dinosaur:       {is_a: wild animal}
  puffin:         {is_a: seabird}
  tick:           {is_a: invertebrate, uses: [bite, spread disease]}
