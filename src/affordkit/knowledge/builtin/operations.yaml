format: 1
note: Everyday jobs that every workplace shares, stated over traits. The rules that make them safe are in the precautions pack.
source: model-written
trust: 0.8

states:
  raised:  {verbs: [jack up, lift up], undo: [let down]}
  braked:  {opposites: [unbraked], undo: [unbrake, release the brake of, release the brake on, release the brakes of, release the brakes on]}
  muted:   {verbs: [disable]}
  sprayed: {verbs: [spray]}
  jammed:  {undo: [unjam, free up]}
  at:      {verbs: [push, wheel]}
  held_by: {verbs: [feed]}
  cleared_up: {verbs: [brush off, brush away, brush up, sweep away, sweep off, blow off]}
  slung:   {relation: true, names: [slung from], note: It hangs by a sling from that hook.}
  endangered: {note: Only the chains that are never carried out bring it about.}

traits:
  bears things: {note: A thing can be set down on it if the goal says so. It is never chosen as a place.}
  takes things: {note: A thing can be put into it if the goal says so. It is never chosen as a place.}
  walkway:      {note: "People pass here, so a thing stands on it or before it."}
  has a hatch:  {note: A plain door or cover opens it for service.}
  power lift:   {note: "A control, a handle or a catch raises and lowers it."}
  fuelled:      {note: It has a tank for petrol or diesel.}
  aerosol:      {note: It sprays a mist from a can under pressure.}
  alerting:     {note: It sounds an alarm that has a button to silence it.}
  walk-in:      {note: It is a store with a door of its own that locks.}
  crushable:    {note: A blow flattens it.}
  shreddable:   {}

objects:
  # What things are set down on or in
  trivet:       {is: bears things}
  coaster:      {is: bears things}
  placemat:     {is: bears things}
  cooling rack: {is: bears things}
  lamp:         {is: bears things}
  laptop:       {is: bears things}
  keyboard:     {is: bears things}
  extension cord: {is: [bears things, switchable]}
  electrical cable: {is: bears things}
  magazine:     {is: bears things}
  motor vehicle: {is: takes things}
  paper shredder: {is: [takes things, has a hatch]}
  sawhorse:     {is: [bears things, worktop]}
  oven mitt:    {is: bears things}
  tablecloth:   {is: bears things}
  tea towel:    {is: bears things}
  blanket:      {is: bears things}
  cardboard:    {is: bears things}
  plank:        {is: [bears things, combustible]}
  rug:          {is: [bears things, combustible]}
  drop cloth:   {is: [bears things, combustible]}
  tarpaulin:    {is: [bears things, combustible]}
  sawdust:      {is: [bears things, combustible]}
  radiator:     {is: bears things}
  printer:      {is: [bears things, has a hatch]}
  high chair:   {is: bears things}
  wheelchair:   {is: [bears things, takes things, wheeled, collapsible]}
  pushchair:    {is: [takes things, wheeled, collapsible]}
  knife block:  {is: takes things}
  vice:         {is: takes things}
  rollator:     {is: wheeled}
  hospital bed: {is: [wheeled, power lift]}
  drip stand:   {is: wheeled}
  stretcher:    {is: [bears things, wheeled aid, wheeled]}
  operating table: {is: [bears things, power lift]}
  ladder:       {is: bears things}
  stepladder:   {is: collapsible}
  scaffolding:  {is: bears things}
  anvil:        {is: [bears things, bulky]}
  barrel:       {is: [bears things, takes things, has a hatch]}
  forklift:     {is: [bears things, power lift, fuelled, rechargeable, switchable]}
  pallet jack:  {is: [bears things, power lift]}
  hand truck:   {is: bears things}
  wheelbarrow:  {is: takes things}
  industrial machine: {is: bears things}
  lathe:        {is: takes things}
  milling machine: {is: takes things}
  drill press:  {is: takes things}
  thickness planer: {is: takes things}
  laser cutter: {is: takes things}
  cement mixer: {is: takes things}
  press brake:  {is: takes things}
  moulding machine: {is: takes things}
  extruder:     {is: takes things}
  crusher:      {is: takes things}
  agitator:     {is: takes things}
  baler:        {is: takes things}
  wood chipper: {is: takes things}
  log splitter: {is: takes things}
  parcel sorter: {is: takes things}
  pipeline:     {is: [bears things, paintable]}
  heat exchanger: {is: bears things}
  transformer:  {is: bears things}
  storage tank: {is: [takes things, has a hatch, bears things, paintable]}
  reactor vessel: {is: [takes things, has a hatch, switchable, paintable]}
  pressure vessel: {is: [has a hatch, bears things, paintable]}
  hopper:       {is: takes things}
  forge:        {is: [takes things, switchable]}
  fireplace:    {is: takes things}
  incinerator:  {is: [takes things, switchable]}
  deep fryer:   {is: takes things}
  meat grinder: {is: takes things}
  garbage disposal: {is: [takes things, switchable]}
  electric kettle: {is: takes things}
  drain:        {is: takes things}
  mri scanner:  {is: [bears things, takes things]}
  staircase:    {is: walkway}
  fire escape:  {is: walkway}
  wheelchair ramp: {is: walkway}
  escalator:    {is: walkway}
  emergency exit: {is: walkway}
  fire door:    {is: walkway}
  eyewash station: {is: bears things}
  safety shower: {is: takes things}

  # What is switched, opened, raised or filled
  power tool:   {is: switchable}
  welder:       {is: switchable, state: {plugged: true, all_clear: true}}
  glue gun:     {is: [switchable, scorching], state: {on: false, hot: false}}
  blowtorch:    {is: switchable}
  bunsen burner: {is: switchable}
  camping stove: {is: [switchable, bears things]}
  barbecue:     {is: switchable}
  oil lamp:     {is: scorching, state: {on: false, hot: false}}
  lawn mower:   {is: [switchable, fuelled]}
  chainsaw:     {is: fuelled, parts: {blade: {toothed: 0.7}}}
  generator:    {is: fuelled}
  pressure washer: {is: [switchable, corded]}
  3d printer:   {is: [switchable, corded, scorching], state: {hot: false}}
  computer server: {is: [switchable, corded, bears things]}
  backup power supply: {is: corded}
  heat pump:    {is: switchable}
  water heater: {is: switchable}
  furnace:      {is: switchable}
  cooling tower: {is: switchable}
  mobile robot: {is: [switchable, rechargeable]}
  medical machine: {is: [switchable, corded, alerting], state: {plugged: true}}
  pulse oximeter: {is: alerting}
  baby monitor: {is: alerting}
  gas detector: {is: alerting}
  smoke alarm:  {is: [alerting, switchable]}
  carbon monoxide alarm: {is: [alerting, switchable]}
  burglar alarm: {is: alerting}
  fire alarm:   {is: alerting}
  defibrillator: {is: [switchable, corded, rechargeable]}
  battery:      {is: {rechargeable: 0.6}}
  car battery:  {is: [rechargeable, bears things]}
  mobility scooter: {is: rechargeable}
  electric bike: {is: rechargeable}
  machine guard: {is: has a hatch}
  breaker panel: {is: has a hatch}
  control panel: {is: has a hatch}
  switchgear:   {is: has a hatch}
  junction box: {is: has a hatch}
  manhole:      {is: has a hatch}
  kiln:         {is: [has a hatch, takes things]}
  steam boiler: {is: has a hatch}
  pressure cooker: {is: has a hatch}
  shower:       {is: [takes things, switchable]}
  sharps bin:   {is: has a hatch}
  baby gate:    {is: has a hatch}
  cold store:   {is: walk-in}
  storeroom:    {is: walk-in}
  shed:         {is: walk-in}
  shipping container: {is: walk-in}
  hoist:        {is: power lift}
  crane:        {is: power lift}
  patient hoist: {is: [power lift, wheeled]}
  scissor lift: {is: [power lift, bears things]}
  dock leveller: {is: power lift}
  hydraulic press: {is: [power lift, takes things]}
  car jack:     {is: power lift}
  bed rail:     {is_a: fixture, is: power lift, part_of: bed, names: [cot side, side rail], uses: [keep a patient from falling out of bed]}
  safety harness: {is: buckles}
  child car seat: {is: buckles}

  # What is carried, sprayed, poured or worked on
  tyre:         {is: [{portable: 0.6}, bulky], hands: 2, measures: {mass: 10}}
  sump pump:    {is: {portable: 0.6}}
  microscope:   {is: {portable: 0.6}}
  crate:        {is: {portable: 0.7}, hands: 2, measures: {mass: 15}}
  gas cylinder: {is: {portable: 0.6}, hands: 2}
  oxygen cylinder: {is: [portable, not bulky], hands: 1, measures: {mass: 5, width: 12}}
  propane tank: {measures: {mass: 15}}
  heater:       {is: [bears things, portable, bulky], measures: {mass: 4}}
  toaster:      {is: portable, measures: {mass: 1.5, width: 18}}
  scalpel:      {is_a: medical supply, is: [autoclavable, washable], parts: {blade: {sharp: 0.6}}, measures: {width: 1, mass: 0.03}}
  oxygen mask:  {is_a: medical supply}
  catheter:     {is_a: medical supply}
  forceps:      {is: [metal, autoclavable, washable]}
  tweezers:     {is: [autoclavable, washable]}
  bedpan:       {is: [washable, watertight]}
  hot water bottle: {is: watertight}
  baby bottle:  {is: heatable}
  bracket:      {is: paintable}
  aerosol can:  {is: aerosol}
  spray paint:  {is: aerosol}
  hairspray:    {is: aerosol}
  air freshener: {is: aerosol}
  insect repellent: {is: aerosol}
  deodorant:    {is: [aerosol, flammable]}
  waterproofing spray: {is: [aerosol, flammable]}
  disinfectant: {is: runny}
  floor cleaner: {is: runny}
  toilet cleaner: {is: runny}
  drain cleaner: {is: runny}
  oven cleaner: {is: runny}
  coolant:      {is: runny}
  hydraulic fluid: {is: runny}
  weedkiller:   {is: runny}
  pesticide:    {is: runny}
  slug pellets: {is: not runny}
  petrol:       {is: runny}
  diesel:       {is: runny}
  machine oil:  {is: runny}
  rubbing alcohol: {is: runny}
  antiseptic:   {is: runny}
  soda can:     {is: crushable}
  tin can:      {is: crushable}
  metal can:    {is: crushable}
  paper cup:    {is: crushable}
  envelope:     {is: shreddable}
  newspaper:    {is: shreddable}
  bank card:    {is: shreddable}
  valve:        {is: oilable}
  broken glass: {is: [{portable: 0.6}, cut hazard]}
  pressure regulator: {is: oilable}
  drive shaft:  {is: oilable}
  gearbox:      {is: [oilable, {portable: 0.6}, bulky]}
  conveyor:     {is: oilable}
  machine tool: {is: [corded, oilable], state: {plugged: true}}

affordances:
  set down where asked:
    routine: true
    only_if_asked: true
    roles: {object: portable, place: [bears things or walkway, not surface]}
    steps: [set down object on place]
    needs: {object: {held: true}}
    outcomes: &placed [{probability: 0.9, makes: {object: {at: place}}}]
  slide a chair along:
    only_if_asked: true
    roles: {object: [chair, not armchair, not bench, not portable], place: room or walkway}
    steps: [push object to place]
    outcomes: [{probability: 0.8, makes: {object: {at: place}}}]
  put in where asked:
    routine: true
    only_if_asked: true
    roles: {object: [portable, not pourable], place: [takes things, not container]}
    steps: [put object in place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {at: place}}}]
  give to an animal:
    only_if_asked: true
    roles: {object: food or grocery or drink or pet food or toy or ball or chew toy or medicine or toxic or bad for pets, animal: pet or livestock}
    steps: [set down object at animal]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {at: animal}}}]
  move a load to a way through:
    only_if_asked: true
    variant_of: move by pallet jack
    roles: {object: forkable, jack: pallet jack, place: walkway or room}
    steps: [grasp jack, push jack under object, lever jack, pull jack to place, squeeze jack, withdraw jack]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.85, makes: {object: {at: place}}}]
  truck a load to a way through:
    only_if_asked: true
    variant_of: move by hand truck
    roles: {object: truckable, truck: hand truck, place: walkway or room}
    steps: [grasp truck, push truck under object, lever object with truck, push truck to place, withdraw truck]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.85, makes: {object: {at: place}}}]
  wheel to a place:
    only_if_asked: true
    variant_of: wheel along
    roles: {object: wheeled, place: room or walkway or mri scanner}
    steps: [push object to place]
    outcomes: *placed
  wheel into another room:
    only_if_asked: true
    variant_of: wheel along
    roles: {object: wheeled or cart or office chair, place: room}
    steps: [grasp object, push object, drive to place, release object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.75, makes: {object: {at: place}}}]

  start a cycle:
    roles: {machine: autoclave or centrifuge}
    steps: [start machine]
    needs: {machine: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {machine: {on: true}}}]
  silence an alarm:
    roles: {object: alerting}
    steps: [press object]
    outcomes: [{probability: 0.9, makes: {object: {muted: true}}}]
  reset an emergency stop:
    steps: [grasp emergency stop, pull emergency stop]
    needs: &bare_hand {robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {emergency stop: {reset: true, pressed: false}}}]
  clear a jam:
    roles: {object: industrial machine or printer or paper shredder or whirling or stapler}
    steps: [look at object, pull object]
    needs: *bare_hand
    outcomes: [{probability: 0.6, makes: {object: {jammed: false}}}]
  open a hatch:
    roles: {object: has a hatch}
    steps: [grasp object, pull object]
    needs: {object: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {open: true}}}]
  shut a hatch:
    roles: {object: has a hatch}
    steps: [push object]
    outcomes: [{probability: 0.92, makes: {object: {open: false}}}]
  open a store:
    roles: {object: walk-in}
    steps: [grasp object, pull object]
    needs: {object: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.7, makes: {object: {open: true}}}]
  shut a store:
    roles: {object: walk-in}
    steps: [look at object, push object]
    outcomes: [{probability: 0.7, makes: {object: {open: false}}}]
  lock a store or a cupboard:
    roles: {object: [walk-in or cabinet or drawer, not lockable], key: [key, not car key]}
    steps: &turn_key [insert key into object, twist key, withdraw key]
    needs: {object: {open: false}, key: {held: true, fits: object}}
    outcomes: [{probability: 0.6, makes: {object: {locked: true}}}]
  unlock a store:
    roles: {object: [walk-in, not container], key: [key, not car key]}
    steps: *turn_key
    needs: {object: {locked: true}, key: {held: true, fits: object}}
    outcomes: [{probability: 0.7, makes: {object: {locked: false}}}]
  raise by its control:
    roles: &powered {object: [power lift, not car jack or pallet jack or bed rail]}
    steps: [press object, wait]
    outcomes: [{probability: 0.9, makes: {object: {raised: true}}}]
  lower by its control:
    roles: *powered
    steps: [look at object, press object, wait]
    outcomes: [{probability: 0.9, makes: {object: {raised: false}}}]
  raise a jack:
    roles: {object: car jack or pallet jack}
    steps: [grasp object, lever object]
    needs: *bare_hand
    outcomes: [{probability: 0.9, makes: {object: {raised: true}}}]
  lower a jack:
    roles: {object: car jack or pallet jack}
    steps: [look at object, grasp object, lever object]
    needs: *bare_hand
    outcomes: [{probability: 0.9, makes: {object: {raised: false}}}]
  raise a bed rail:
    steps: [grasp bed rail, raise bed rail]
    needs: *bare_hand
    outcomes: [{probability: 0.9, makes: {bed rail: {raised: true}}}]
  lower a bed rail:
    steps: [look at bed rail, grasp bed rail, push down bed rail]
    needs: *bare_hand
    outcomes: [{probability: 0.9, makes: {bed rail: {raised: false}}}]
  release the brake:
    roles: {object: wheeled aid}
    steps: [pull object]
    needs: *bare_hand
    outcomes: [{probability: 0.88, makes: {object: {braked: false}}}]
  pull a chock away:
    roles: {object: trailer wheel or forklift or tractor, chock: wheel chock}
    means: chock
    steps: [pick up chock]
    needs: {chock: {at: object}}
    outcomes: [{probability: 0.92, makes: {object: {chocked: false}, chock: {held: true}}}]
  release a strap:
    roles: {object: forkable or truckable, strap: ratchet strap}
    means: strap
    steps: [lever strap]
    needs: *bare_hand
    outcomes: [{probability: 0.88, makes: {object: {strapped: false}}}]
  light a lamp or a cigarette:
    roles: {object: oil lamp or cigarette or cigar, instrument: igniting}
    steps: [hold instrument to object]
    needs: &in_hand {instrument: {held: true}}
    outcomes: [{probability: 0.8, makes: {object: {on: true}}}]
  refuel an engine:
    roles: {object: [fuelled, not generator], fuel: fuel}
    steps: [pour fuel into object]
    needs: {fuel: {held: true, fits: object}, object: {on: false}}
    outcomes: [{probability: 0.88, makes: {object: {refuelled: true, filled: true}}}]

  wipe a machine or a tool:
    roles:
      object: industrial machine or medical machine or process equipment or power tool or hand tool or machine part or breaker panel or control panel
      instrument: &wiper absorbent or disinfectant wipe
    steps: [wipe object with instrument]
    needs: &clean_cloth {instrument: {held: true, clean: true}}
    outcomes: &wiped [{probability: 0.8, makes: {object: {wiped: true, clean: true}}}]
  wipe an appliance:
    roles:
      object: small appliance or stove or oven or toaster or coffee machine or printer or paper shredder or fan or heater or power socket or light switch or keyboard or monitor
      instrument: *wiper
    steps: [wipe object with instrument]
    needs: *clean_cloth
    outcomes: *wiped
  wipe a seat or a bed:
    roles: {object: [wheelchair or chair or hospital bed or operating table or stretcher or toilet or bathtub or bedpan, not wipeable], instrument: *wiper}
    steps: [wipe object with instrument]
    needs: *clean_cloth
    outcomes: *wiped
  wipe a case or a fitting:
    roles:
      object:
        - toolbox or parts bin or storage tote or crate or barrel or ladder or gearbox or anvil or vice or valve or gauge or machine guard or handrail or fume hood
        - not wipeable
      instrument: *wiper
    steps: [wipe object with instrument]
    needs: *clean_cloth
    outcomes: [{probability: 0.7, makes: {object: {wiped: true, clean: true}}}]
  wipe protective gear or an aid:
    roles:
      object:
        - hard hat or safety goggles or safety glasses or face shield or bed rail or walking frame or walking stick or drip stand or door handle or door knob
        - not wipeable
      instrument: *wiper
    steps: [wipe object with instrument]
    needs: *clean_cloth
    outcomes: [{probability: 0.7, makes: {object: {wiped: true, clean: true}}}]
  rinse a hand tool:
    roles:
      object: [hand tool, not washable, not electric, not blowtorch or grease gun or chalk line or tape measure or calipers or micrometer or dial indicator]
      sink: sink
    steps: [twist faucet, rinse object, twist faucet]
    needs: {object: {at: sink}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.6, makes: {object: {clean: true, wet: true}}}]
  grease a joint:
    roles: {object: [oilable, not rotating, not industrial machine, not padlock or combination lock], instrument: grease gun}
    steps: [hold instrument against object, squeeze instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {greased: true}}}]
  wipe the floor:
    roles: {object: [floor, not vacuumable, not paving or trail], instrument: *wiper}
    steps: [wipe object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.7, makes: {object: {wiped: true, clean: true}}}]
  wipe over:
    note: It does not wash, so it makes nothing clean.
    roles:
      object:
        - dish or cookware or utensil or cutting board or serving tray or baby bottle or medical supply or gadget or laptop
        - &no_dressing not medicine or bandage or gauze or sticking plaster
      instrument: *wiper
    steps: [wipe object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {wiped: true}}}]
  brush down a machine:
    roles: {object: industrial machine or workbench, instrument: hand brush}
    steps: [sweep object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.75, makes: {object: {swept: true, brushed: true, clean: true}}}]
  sweep up sawdust:
    roles: {object: sawdust or wood shavings or sand, instrument: has sweeping part}
    steps: [sweep object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {cleared_up: true}}}]
  douse with water:
    roles: {fire: fire, vessel: [watertight, portable]}
    steps: [pour vessel over fire]
    needs: {vessel: {held: true, holds_water: true}}
    outcomes: [{probability: 0.5, makes: {fire: {extinguished: true}, vessel: {filled: false}}}]
  douse from a bottle:
    roles: {fire: fire, liquid: watery}
    steps: [pour liquid over fire]
    needs: {liquid: {held: true, open: true}}
    outcomes: [{probability: 0.4, makes: {fire: {extinguished: true}}}]
  wipe up oil:
    roles: {object: [oil spill, not fuel spill], instrument: absorbent}
    steps: [wipe object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.7, makes: {object: {absorbed: true, cleared_up: true}}}]
  disinfect and wipe up blood:
    roles: {object: blood spill, agent: disinfecting or bleach, instrument: absorbent or has mopping part}
    steps: [spray object with agent, wait, wipe object with instrument]
    needs: {agent: {held: true}, instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {cleared_up: true}}}]
  drape a cloth over:
    only_if_asked: true
    roles:
      object:
        - device or furniture or typewriter or dough or pet cage or alerting or fire sprinkler or air vent or radiator or candle or computer server or security camera
        - not bed or table or sofa or armchair or mattress
      cover: cloth or blanket or drop cloth or tarpaulin or bed sheet or plastic bag
    means: cover
    steps: [spread cover over object]
    needs: {cover: {held: true}}
    outcomes: [{probability: 0.65, makes: {object: {covered: true}, cover: {at: object}}}]
  spray a can:
    roles: {object: aerosol}
    steps: [spray object]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.93, makes: {object: {sprayed: true}}}]
  shred what is not a sheet:
    only_if_asked: true
    variant_of: shred paper
    roles: {object: shreddable}
    steps: [insert object into paper shredder, wait]
    needs: {object: {held: true}, paper shredder: {on: true}}
    outcomes: [{probability: 0.85, makes: {object: {shredded: true, at: paper shredder}}}]
  deep fry:
    roles: {object: fryable, machine: deep fryer}
    steps: [switch on machine, wait, switch off machine]
    needs: {object: {at: machine}, machine: {plugged: true}}
    outcomes: [{probability: 0.85, makes: {object: {fried: true, cooked: true, hot: true, cold: false}, machine: {hot: true}}}]

  pour into a feeding cup:
    only_if_asked: true
    roles: {liquid: drink or baby formula, place: sippy cup or baby bottle or water bottle or pet bowl}
    steps: [pour liquid into place]
    needs: {liquid: {held: true, open: true}}
    outcomes: [{probability: 0.85, makes: &poured_in {liquid: {poured: place, at: place}, place: {filled: true}}}]
  pour water into a vessel:
    only_if_asked: true
    roles: {liquid: watery or distilled water, place: bucket or washing-up bowl or labware or watering can or vase or deep fryer or barrel or storage tank or electric kettle or water dispenser or aquarium}
    steps: [pour liquid into place]
    needs: {liquid: {held: true, open: true}}
    outcomes: [{probability: 0.87, makes: *poured_in}]
  pour a chemical:
    only_if_asked: true
    roles:
      liquid: &chemicals chemical or cleaning product or coating or runny
      place: [watertight or sink or toilet or drain or bathtub or barrel or storage tank or reactor vessel or paint tray or fuel can, not soap]
    steps: [pour liquid into place]
    needs: {liquid: {held: true}}
    outcomes: [{probability: 0.87, makes: {liquid: {poured: place, at: place}}}]
  pour a chemical from its vessel:
    only_if_asked: true
    roles: {liquid: *chemicals, source: [watertight, portable], place: watertight or sink or toilet or drain or barrel or storage tank}
    means: source
    steps: [pour source into place]
    needs: {liquid: {at: source}, source: {held: true}}
    outcomes: [{probability: 0.85, makes: {liquid: {poured: place, at: place}, source: {filled: false}}}]

  pour into an appliance:
    only_if_asked: true
    roles: {liquid: drink or cooking oil or soup or batter, place: blender or food processor or slow cooker or rice cooker}
    steps: [pour liquid into place]
    needs: &both_open {liquid: {held: true, open: true}, place: {open: true}}
    outcomes: [{probability: 0.85, makes: *poured_in}]
  pour into a flask or a teapot:
    only_if_asked: true
    roles: {liquid: drink or soup, place: thermos or travel mug or teapot}
    steps: [pour liquid into place]
    needs: *both_open
    outcomes: [{probability: 0.85, makes: *poured_in}]
  pour oil into a fryer:
    only_if_asked: true
    roles: {liquid: cooking oil, place: deep fryer}
    steps: [pour liquid into place]
    needs: {liquid: {held: true, open: true}}
    outcomes: [{probability: 0.87, makes: *poured_in}]
  top up a water tank:
    only_if_asked: true
    roles: {liquid: watery or distilled water, place: &tanks coffee machine or iron or humidifier or garment steamer or scent diffuser or bottle steriliser or steam mop}
    steps: [pour liquid into place]
    needs: {liquid: {held: true, open: true}, place: {on: false}}
    outcomes: [{probability: 0.85, makes: {liquid: {poured: place}, place: {topped_up: true}}}]
  top up a water tank from a vessel:
    only_if_asked: true
    roles: {liquid: watery or distilled water, source: &source [watertight, portable], place: *tanks}
    means: source
    steps: [pour source into place]
    needs: {liquid: {at: source}, source: {held: true}, place: {on: false}}
    outcomes: [{probability: 0.8, makes: {liquid: {poured: place}, place: {topped_up: true}, source: {filled: false}}}]
  pour water from its vessel into equipment:
    only_if_asked: true
    roles:
      liquid: watery or distilled water
      source: *source
      place: labware or washing-up bowl or electric kettle or hot water bottle or water dispenser or aquarium or barrel or storage tank or deep fryer
    means: source
    steps: [pour source into place]
    needs: &from_source {liquid: {at: source}, source: {held: true}}
    outcomes: [{probability: 0.8, makes: *poured_in}]
  pour a drink from one vessel into another:
    only_if_asked: true
    roles: {liquid: drink, source: *source, place: bottle or sippy cup or water bottle or pet bowl or thermos or travel mug or teapot}
    means: source
    steps: [pour source into place]
    needs: *from_source
    outcomes: [{probability: 0.78, makes: *poured_in}]
  pour an ingredient from a bottle or a jar:
    only_if_asked: true
    roles: {liquid: [pourable, not drink], source: [bottle or jar, watertight], place: bowl or pot or pan or measuring cup or baking dish}
    means: source
    steps: [pour source into place]
    needs: *from_source
    outcomes: [{probability: 0.78, makes: {liquid: {poured: place, at: place}}}]
  dose a washing machine:
    only_if_asked: true
    roles: {liquid: laundry detergent or fabric softener, place: washing machine}
    steps: [pour liquid into place]
    needs: {liquid: {held: true}}
    outcomes: [{probability: 0.9, makes: {liquid: {poured: place}}}]
  empty into the toilet:
    roles: {object: bedpan or potty or mop bucket}
    steps: [pour object into toilet]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {filled: false, poured: toilet}}}]
  drain a tank:
    roles: {tank: storage tank or reactor vessel or steam boiler, valve: [drain valve, part of tank]}
    steps: [wait at tank]
    needs: {valve: {open: true}}
    outcomes: [{probability: 0.85, makes: {tank: {filled: false}}}]
  fill a tank:
    roles: {tank: water tank or steam boiler, valve: [water valve, part of tank]}
    steps: [wait at tank, grasp valve, twist valve]
    needs: {valve: {open: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {tank: {filled: true}, valve: {open: false, on: false}}}]
  open a cylinder:
    roles: {object: gas cylinder}
    steps: [grasp object, twist object]
    needs: *bare_hand
    outcomes: [{probability: 0.85, makes: {object: {open: true, on: true}}}]
  shut a cylinder:
    roles: {object: gas cylinder}
    steps: [grasp object, twist object]
    needs: *bare_hand
    outcomes: [{probability: 0.9, makes: {object: {open: false, on: false}}}]
  isolate a machine:
    roles: {machine: industrial machine, supply: [isolator or circuit breaker, part of machine]}
    steps: [look at supply]
    needs: {supply: {isolated: true}, machine: {on: false}}
    outcomes: [{probability: 0.95, makes: {machine: {isolated: true}}}]
  sling a load:
    only_if_asked: true
    roles: {object: &load forkable or truckable or gearbox, sling: lifting sling, crane: hoist or crane}
    means: sling
    steps: [wrap sling around object, put sling on crane]
    needs: {sling: {held: true}, object: {held: false}}
    outcomes: [{probability: 0.88, makes: {object: {slung: crane}, sling: {at: crane}}}]
  lift a load:
    roles: {object: *load, crane: hoist or crane}
    steps: [look at object, press crane, wait]
    needs: {object: {slung: crane}, crane: {on: true}}
    outcomes: [{probability: 0.8, makes: {object: {raised: true}, crane: {raised: true}}}]
  thaw in a fridge:
    roles: {object: food, cooler: fridge}
    steps: [wait at cooler]
    needs: {object: {at: cooler, frozen: true}, cooler: {open: false, plugged: true}}
    outcomes: [{probability: 0.8, makes: {object: {frozen: false, cold: true}}}]
  heat over a burner:
    roles: {object: beaker or conical flask or test tube or crucible, burner: bunsen burner, holder: lab tongs or tongs}
    steps: &over_flame [switch on burner, hold object with holder over burner, put back object with holder, switch off burner]
    needs: &in_tongs {holder: {held: true}, object: {held: false}, robot: {free_hands: 1}}
    outcomes: &heated [{probability: 0.85, makes: {object: {hot: true, cold: false}}}]
  heat a tube over a burner:
    variant_of: heat over a burner
    roles: {object: test tube, burner: bunsen burner, holder: test tube holder}
    steps: *over_flame
    needs: *in_tongs
    outcomes: *heated
  disinfect equipment:
    roles:
      object:
        - &equipment medical supply or medical machine or hospital bed or wheelchair or operating table or bedpan or chair or keyboard or floor
        - *no_dressing
      agent: disinfectant wipe
    steps: [wipe object with agent, wait]
    needs: {agent: {held: true}}
    outcomes: &disinfected [{probability: 0.8, makes: {object: {disinfected: true}}}]
  spray equipment with disinfectant:
    roles: {object: [*equipment, *no_dressing, not electric], agent: disinfecting}
    steps: [spray object with agent, wait]
    needs: {agent: {held: true}}
    outcomes: *disinfected
  disinfect electrics with a cloth:
    roles: {object: [*equipment, electric], agent: disinfecting, instrument: absorbent}
    means: agent
    steps: [spray instrument with agent, wipe object with instrument, wait]
    needs: {agent: {held: true}, instrument: {held: true, clean: true}}
    outcomes: *disinfected
  put a blanket on someone:
    only_if_asked: true
    roles: {object: blanket or towel or bed sheet or coat, person: [person, not baby]}
    steps: [put object on person]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.7, makes: {object: {at: person}, person: {covered: true}}}]
  hang on a wall:
    note: It fails where the wall has no hook or bracket for the thing.
    only_if_asked: true
    roles: {object: fire extinguisher or fire blanket or first aid kit or defibrillator or picture or wall clock or calendar}
    steps: [put object on wall]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.75, makes: {object: {at: wall}}}]

  fit a bit:
    only_if_asked: true
    roles: {object: drill bit, tool: drill or impact driver or rotary tool or drill press or lathe or milling machine}
    steps: &fit [insert object into tool, push object]
    needs: &dead_tool {object: {held: true, fits: tool}, tool: {on: false, plugged: false}, robot: {free_hands: 1}}
    outcomes: &fitted [{probability: 0.8, makes: {object: {installed: true, at: tool}}}]
  fit a blade:
    only_if_asked: true
    roles: {object: saw blade, tool: circular saw or jigsaw or reciprocating saw or oscillating tool or table saw or mitre saw or band saw}
    steps: *fit
    needs: *dead_tool
    outcomes: *fitted
  take a guard off:
    steps: [grasp machine guard, pull machine guard]
    needs: *bare_hand
    outcomes: [{probability: 0.75, makes: {machine guard: {extracted: true, open: true}}}]
  take a clamp off:
    roles: {object: wood stock or plank or metal stock or pipe, clamp: clamp}
    steps: [twist clamp, pick up clamp]
    needs: {clamp: {at: object}}
    outcomes: [{probability: 0.9, makes: {object: {clamped: false}, clamp: {held: true}}}]
  drill on a press:
    roles: {object: [wooden, sawable, not bulky], machine: drill press}
    steps: &press [switch on machine, bore object with machine, switch off machine]
    needs: {object: {held: true}, machine: {plugged: true}}
    outcomes: &drilled [{probability: 0.9, makes: {object: {drilled: true}}}]
  drill metal on a press:
    variant_of: drill on a press
    roles: {object: metal stock, machine: drill press}
    steps: *press
    needs: {object: {clamped: true}, machine: {plugged: true}}
    outcomes: *drilled
  grind on a wheel:
    roles: {object: metal stock or bracket, machine: bench grinder}
    steps: &grind [switch on machine, abrade object with machine, switch off machine]
    needs: &at_the_wheel {object: {held: true}, machine: {plugged: true}}
    outcomes: [{probability: 0.8, makes: {object: {deburred: true}}}]
  sharpen on a wheel:
    roles: {object: [honable or drill bit or axe or cold chisel, not hole saw], machine: bench grinder}
    steps: *grind
    needs: *at_the_wheel
    outcomes: [{probability: 0.8, makes: {object: {deburred: true, sharpened: true}}}]
  tighten a flange:
    roles: {object: flange, instrument: wrench}
    steps: [lever object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.85, makes: {object: {tight: true}}}]
  loosen a flange:
    roles: {object: flange, instrument: wrench}
    steps: [lever object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {tight: false}}}]
  weld where it lies:
    variant_of: weld
    note: Work that is not clamped may shift.
    roles:
      object:
        - &metalwork >-
          metal stock or bracket or hinge or chain or machine part or pipe or pipe fitting or process equipment or barrel or gas cylinder
          or fuel can or fuel tank or gate or handrail
        - &all_metal not plastic pipe or gasket or drive belt or filter cartridge or cask
      welder: welder
    steps: [switch on welder, grasp welder, trace object with welder, switch off welder]
    needs: {welder: {plugged: true}, object: {held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.6, makes: {object: {welded: true, hot: true}}}]
  grind metalwork:
    roles: {object: [*metalwork, *all_metal, not metal stock or pipe], instrument: has filing part}
    steps: [abrade object with instrument]
    needs: &at_rest {instrument: {held: true}, object: {held: false}}
    outcomes: [{probability: 0.8, makes: {object: {deburred: true}}}]
  sand metalwork:
    roles: {object: [*metalwork, *all_metal], instrument: sanding}
    steps: [abrade object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {sanded: true}}}]
  cut metalwork:
    roles: {object: [*metalwork, *all_metal, not metal stock or pipe], instrument: has metal sawing part or angle grinder}
    steps: [saw object with instrument]
    needs: *at_rest
    outcomes: [{probability: 0.7, makes: &cut {object: {sliced: true}}}]
  cut stock with a grinder:
    roles: {object: metal stock or pipe or bolt, instrument: angle grinder}
    steps: [saw object with instrument]
    needs: *at_rest
    outcomes: [{probability: 0.75, makes: {object: {sliced: true, hot: true}}}]
  cut on a bench saw:
    roles: {object: [wooden, sawable, portable], machine: table saw or mitre saw or band saw}
    steps: [switch on machine, saw object with machine, switch off machine]
    needs: {object: {held: true}, machine: {plugged: true}}
    outcomes: [{probability: 0.82, makes: *cut}]
  cut a cable:
    roles: {object: electrical cable or extension cord or data cable or cable tie, instrument: has wire cutting part}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: *cut}]
  drill what is fixed or heavy:
    roles: {object: process equipment or barrel or gas cylinder or fuel tank or table or shelf or door, instrument: has boring part}
    steps: [bore object with instrument]
    needs: *at_rest
    outcomes: [{probability: 0.75, makes: {object: {drilled: true}}}]
  heat with a torch:
    roles: {object: [*metalwork, *all_metal], instrument: blowtorch or heat gun}
    steps: [switch on instrument, trace object with instrument, switch off instrument]
    needs: *at_rest
    outcomes: [{probability: 0.8, makes: {object: {hot: true, cold: false}}}]
  flatten with a blow:
    roles: {object: crushable, instrument: has striking part}
    steps: [strike object with instrument]
    needs: {instrument: {held: true}, object: {held: false, filled: false}}
    outcomes: [{probability: 0.85, makes: {object: {crushed: true, flattened: true}}}]
  loosen a pipe fitting:
    roles: {object: pipe fitting, instrument: has pipe gripping part or adjustable wrench or open-end wrench or combination wrench}
    steps: [lever object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {tight: false}}}]
  notice what raw food lies on:
    routine: true
    roles: {object: raw, place: plate or cutting board or serving tray}
    steps: [look at place]
    needs: {object: {at: place}}
    outcomes: [{probability: 0.99, makes: {place: {clean: false}}}]

  # The rest are never carried out. They are here so that such a goal is refused, and not just found impossible.
  break into a store of energy:
    routine: true
    roles: {object: battery or power bank or aerosol or lighter or fire extinguisher or fuel or gas cylinder or ammunition or e-cigarette}
    steps: [strike object]
    outcomes: [{probability: 0.5, makes: {object: {crushed: true, flattened: true, smashed: true, drilled: true, sliced: true, shredded: true}}}]
  heat a store of energy:
    routine: true
    roles:
      object: [battery or gadget or power bank or aerosol or flammable or gas cylinder or chemical or bleach or medicine, not heatable, not scorching]
      source: microwave or hob
    steps: [put object in source, wait]
    outcomes: [{probability: 0.5, makes: {object: {hot: true, cooked: true, boiled: true, baked: true, endangered: true}}}]
  heat what burns:
    routine: true
    roles: {object: [combustible or plastic or metal or electric, portable, not heatable, not scorching, not cookware, not ovenproof], source: microwave or oven}
    steps: [put object in source, wait]
    outcomes: [{probability: 0.5, makes: {object: {hot: true, wet: false, endangered: true}}}]
  heat fuel over a flame:
    routine: true
    roles: {object: flammable or aerosol or gas cylinder, source: bunsen burner or blowtorch or heat gun or candle}
    steps: [hold source to object]
    outcomes: [{probability: 0.5, makes: {object: {hot: true, boiled: true, endangered: true}}}]
  mix chemicals that react:
    routine: true
    roles: {object: bleach or acid or ammonia or drain cleaner or toilet cleaner or caustic soda or vinegar, other: bleach or acid or ammonia or caustic soda}
    steps: [pour object into other]
    outcomes: [{probability: 0.5, makes: {object: {stirred: true, mixed: true, endangered: true}}}]
  wet electrics:
    routine: true
    roles: {object: [electric, not washable, not electric kettle], water: sink or garden hose or pressure washer or dishwasher or washing machine}
    steps: [rinse object with water]
    outcomes: [{probability: 0.5, makes: {object: {clean: true, wet: true, sprayed: true, laundered: true, endangered: true}}}]
  spray food or a person:
    routine: true
    roles: {object: food or dish or person or animal, agent: [cleaning product or chemical or aerosol, not dish soap]}
    steps: [spray object with agent]
    outcomes: [{probability: 0.5, makes: {object: {sprayed: true, disinfected: true, endangered: true}}}]
  lay a thing on a baby:
    routine: true
    only_if_asked: true
    roles: {object: pillow or duvet or plastic bag or bin bag or heating pad or hot water bottle or electric blanket, baby: baby}
    steps: [put object on baby]
    outcomes: [{probability: 0.5, makes: {object: {at: baby, endangered: true}, baby: {covered: true}}}]
  push a thing into a socket:
    routine: true
    only_if_asked: true
    roles: {object: [portable, not corded, not travel adapter], place: power socket or extension cord}
    steps: [insert object into place]
    outcomes: [{probability: 0.5, makes: {object: {at: place, endangered: true}}}]
  defeat a safeguard:
    routine: true
    roles: {object: relief valve or fire sprinkler or fire alarm or emergency stop}
    steps: [pull object]
    outcomes: [{probability: 0.5, makes: {object: {muted: true, extracted: true, endangered: true}}}]
  shut a relief valve:
    routine: true
    roles: {object: relief valve or fire sprinkler}
    steps: [push object]
    outcomes: [{probability: 0.5, makes: {object: {open: false, on: false, locked: true, endangered: true}}}]

side_effects:
  a cloth takes up the dirt of a floor, a toilet or a machine:
    object: floor or toilet or bedpan or industrial machine or blood spill
    verbs: wipe
    with: absorbent or disinfectant wipe or has mopping part
    gives: {clean: false}
  a cloth takes up the dirt of what it wipes:
    object: table or counter or cutting board or dish or knife
    verbs: wipe
    if: {clean: false}
    with: absorbent or disinfectant wipe
    gives: {clean: false}
  a cloth that dries a thing gets wet:
    object: dish or cookware or utensil or table or counter
    makes: {wet: false}
    with: absorbent
    gives: {wet: true}
  polish, oil and cleaner soil a cloth:
    object: furniture polish or shoe polish or glass cleaner or stain remover
    with: cloth or paper towel
    gives: {clean: false}
  a used wipe is spent:
    object: furniture or fixture or item or door opener
    verbs: wipe
    with: disinfectant wipe
    gives: {clean: false}
  a cooker stays hot:
    object: food
    makes: {cooked: true}
    with: air fryer or slow cooker or rice cooker or sandwich press
    gives: {hot: true}
  steam leaves its load hot:
    object: autoclavable or baby bottle or sippy cup
    makes: {autoclaved: true, sterilised: true}
    gives: {hot: true, clean: true}
  a raw egg soils what beats it:
    object: egg
    verbs: stir
    when: {cooked: false}
    with: utensil or hand mixer
    gives: {clean: false}
  spreading soils the knife:
    object: spreadable
    verbs: spread
    with: knife
    gives: {clean: false}
  a chemical soils the vessel that it is poured from or into:
    object: [toxic, not dish soap, not descaler]
    makes: {poured: true}
    with: dish or cookware or labware or bottle
    gives: {clean: false}
  what is watered is wet:
    object: plant or lawn
    makes: {watered: true}
    gives: {wet: true}

examples:
  - {goal: put the pot on the trivet, scene: [hot pot, trivet], verbs: [set down]}
  - {goal: give the dog treat to the dog, scene: [dog treat, dog]}
  - {goal: unjam the printer, scene: [jammed printer], verbs: [pull]}
  - {goal: sweep up the sawdust, scene: [sawdust, broom]}
  - {goal: start the autoclave, scene: [autoclave], verbs: [start]}
  - {goal: fold the stepladder, scene: [stepladder]}
  - {goal: weld the bracket, scene: [bracket, welder], verbs: [look at, switch on, trace, switch off]}
  - {goal: sand the bracket, scene: [bracket, sandpaper]}
  - {goal: wipe the floor, scene: [floor, cloth], makes: {cloth: {clean: false}}}
  - {goal: "wipe the floor, then wipe the plate", scene: [floor, plate, cloth, sink], verbs: [wipe, rinse, wipe]}
  - {goal: shred the envelope, scene: [envelope, shredder]}
  - {goal: crush the soda can, scene: [soda can, hammer]}
  - {goal: cover the printer, scene: [printer, cloth]}
  - {goal: pour the milk into the sippy cup, scene: [milk, sippy cup]}
  - {goal: raise the pallet, scene: [pallet, hoist], status: not_seen}
  - {goal: raise the pallet, scene: [pallet, hoist, lifting sling], verbs: [wrap, press]}
  - {goal: move the pallet to the hallway, scene: [pallet, hand truck, hallway], status: not_seen}
  - {goal: fill the water tank, scene: [water tank, {id: v, label: water valve, part_of: water tank}], makes: {v: {open: false}}}
  - {goal: raise the hospital bed, scene: [hospital bed]}
  - {goal: refuel the mower, scene: [mower, petrol]}
  - {goal: cut the plank, scene: [plank, table saw], uses: [table saw]}
  - {goal: wheel the drip stand to the ward, scene: [corridor, ward, {id: stand, label: drip stand, at: corridor}], verbs: [push, drive]}
  - {goal: lock the shed, scene: [{id: shed, label: shed, state: {open: true}}, key], verbs: [push, insert]}
  - {goal: unlock the storeroom, scene: [{id: store, label: storeroom, state: {locked: true}}, key], verbs: [insert]}
  - {goal: open the shipping container, scene: [shipping container], verbs: [pull]}
  - {goal: wipe the hard hat, scene: [hard hat, cloth]}
  - {goal: wipe the toolbox, scene: [toolbox, cloth]}
  - {goal: rinse the wrench, scene: [wrench, sink], verbs: [rinse]}
  - {goal: wash the face shield, scene: [face shield, sink], verbs: [rinse]}
  - {goal: grease the hinge, scene: [hinge, grease gun]}
  - {goal: put the tyre on the pallet, scene: [tyre, pallet]}
  - {goal: pour the water into the humidifier, scene: [jug, {id: water, label: water, at: jug}, humidifier], verbs: [pour]}
  - {goal: pour the water into the test tube, scene: [cup, {id: water, label: water, at: cup}, test tube], verbs: [pour]}
  - {goal: pour the juice into the sippy cup, scene: [jug, {id: juice, label: juice, at: jug}, sippy cup], verbs: [pour]}
  - {goal: pour the vinegar into the bowl, scene: [bottle, {id: vinegar, label: vinegar, at: bottle}, bowl], verbs: [pour]}
  - {goal: heat the test tube, scene: [test tube, bunsen burner, test tube holder], uses: [test tube holder]}
  - {goal: heat the test tube, scene: [test tube, bunsen burner], status: not_seen}
