format: 1
note: Packing, labelling, storing and moving goods.
source: model-written
trust: 0.8

verbs:
  scan: {needs: press}
  fold: {needs: grasp}
  wrap: {needs: grasp}

states:
  sealed:    {opposites: [unsealed], verbs: [seal, seal up, tape, tape up, tape shut], undo: [unseal, cut open, slit open]}
  labelled:  {names: [labelled, labeled], verbs: [label, tag]}
  scanned:   {verbs: [scan, scan in]}
  weighed:   {verbs: [weigh]}
  wrapped:   {verbs: [wrap, wrap up], undo: [unwrap]}
  padded:    {verbs: [pad, pad out, cushion]}
  strapped:  {verbs: [strap, strap down, band, lash, tie down, secure], undo: [unstrap]}
  folded flat: {verbs: [flatten, break down, collapse]}
  chocked:   {verbs: [chock], undo: [unchock]}
  raised:    {opposites: [lowered], verbs: [raise], undo: [lower]}
  cordoned:  {names: [cordoned off], verbs: [cordon off, block off, tape off, cone off]}

traits:
  forkable:  {note: Forks go under it.}
  truckable: {note: It is too heavy to carry and rides on a hand truck.}
  wheeled:   {note: It is pushed along on its own wheels.}
  barcoded:  {}

objects:
  # Loads and packaging
  box:            {is: barcoded, assume: {filled: {false: 0.6}, sealed: {false: 0.6}}}
  parcel:         {is: barcoded}
  crate:          {is: [barcoded, truckable]}
  pallet:         {is: [surface, forkable, barcoded, bulky], names: [skid], uses: [stack goods on, move goods by forklift], measures: {mass: 25}}
  pallet box:     {is: [container, forkable, barcoded, bulky, roomy], names: [bulk bin], uses: [hold loose parts, ship goods in bulk], measures: {mass: 40}}
  stillage:       {is_a: pallet box, is: metal, measures: {mass: 60}}
  gaylord:        {is_a: pallet box, is: combustible, measures: {mass: 8}}
  bulk tank:      {is: [forkable, barcoded, bulky], names: [ibc, ibc tote, intermediate bulk container], uses: [store liquid in bulk], measures: {mass: 1000}}
  bulk bag:       {is: bulky, names: [big bag, fibc], uses: [hold sand or grain, ship powder], measures: {mass: 1000}}
  shipping container: {is: [container, bulky, roomy, metal], names: [cargo container, freight container], uses: [ship goods overseas, store freight], measures: {mass: 2300}}
  barrel:         {is: [truckable, bulky], uses: [store liquid], measures: {mass: 100}}
  cask:           {is_a: barrel}
  oil drum:       {is_a: barrel, names: [drum], is: [metal, barcoded, flammable, toxic, not takes things], uses: [store oil], measures: {mass: 200}}
  chemical drum:  {is_a: barrel, names: [drum], is: [barcoded, toxic, not takes things], uses: [store chemicals, ship chemicals], measures: {mass: 200}}
  keg:            {is_a: barrel, is: [metal, pressurised, not takes things, not has a hatch], names: [beer keg], uses: [serve beer], measures: {mass: 60}}
  sack:           {is_a: item, is: container, uses: [carry grain, hold potatoes], measures: {width: 30, mass: 10, opening: 45}}
  burlap sack:    {is_a: sack, names: [hessian sack]}
  shipping box:   {is_a: box, names: [shipping carton, moving box, packing box], uses: [ship goods, move house, ship things, move things in]}
  storage tote:   {is_a: item, is: [container, barcoded, washable, plastic], hands: 2, names: [tote, tote box, euro container, picking tote], uses: [carry picked orders, store stock], measures: {mass: 3, width: 40, opening: 55}}
  parts bin:      {is_a: item, is: [container, barcoded, washable, plastic], names: [picking bin, stock bin], uses: [sort small parts, keep screws in], measures: {width: 12, opening: 20, mass: 0.3}}
  padded mailer:  {is_a: item, is: [container, barcoded], names: [padded envelope, bubble mailer], uses: [post small things], measures: {mass: 0.03, opening: 25, width: 18}}
  mailing bag:    {is_a: item, is: [container, barcoded, plastic], uses: [post soft goods], measures: {mass: 0.02, opening: 30}}
  mailing tube:   {is_a: item, is: [barcoded, combustible], names: [poster tube], uses: [post drawings, protect a poster], measures: {width: 7, mass: 0.2}}
  bubble wrap:    {is_a: item, is: cuttable, uses: [protect fragile things, cushion goods, wrap glassware], measures: {width: 20, mass: 0.2}}
  void fill:      {is_a: item, uses: [fill space in a box, cushion goods], is: combustible, measures: {mass: 0.1}}
  packing peanuts: {is_a: void fill, is: choking hazard}
  air pillows:    {is_a: void fill, is: plastic}
  stretch wrap:   {is_a: item, is: cuttable, names: [pallet wrap, stretch film], uses: [wrap a pallet, hold a load together], measures: {width: 12, mass: 2}}
  shrink wrap:    {is_a: item, uses: [wrap goods tightly with heat, wrap a pallet], is: [cuttable, combustible], measures: {mass: 2, width: 12}}
  strapping:      {is_a: item, is: cuttable, names: [banding, pallet strap], uses: [bind a load, bundle boxes]}
  ratchet strap:  {is_a: strap, names: [tie-down strap, cargo strap, lashing strap], uses: [secure a load, tie down cargo, not carry a bag by], measures: {width: 9, mass: 1}}
  bungee cord:    {is_a: item, names: [shock cord], uses: [hold a light load in place, tie down a tarp], measures: {width: 3, mass: 0.08}}
  cargo net:      {is_a: item, is: combustible, uses: [hold a loose load, cover a trailer], measures: {width: 20, mass: 3}}
  edge protector: {is_a: item, names: [corner board], uses: [protect the corners of a load], measures: {width: 9, mass: 0.15}}
  moving blanket: {is_a: item, names: [furniture pad], uses: [protect furniture in transit], measures: {width: 30, mass: 2}, is: combustible}
  desiccant:      {is_a: item, is: toxic, uses: [absorb moisture, keep goods dry], measures: {width: 3, mass: 0.02}}
  silica gel:     {is_a: desiccant, is: choking hazard}
  shipping label: {is_a: label, uses: [address a parcel, identify goods], measures: {mass: 0.005}}
  address label:  {is_a: shipping label}
  barcode label:  {is_a: shipping label, uses: [not address a parcel]}
  packing slip:   {is_a: item, names: [delivery note], is: [barcoded, combustible, cuttable], uses: [list what is in a shipment, check an order], measures: {mass: 0.005}}
  pick list:      {is_a: item, is: [barcoded, combustible, cuttable], uses: [list what to pick, check an order], measures: {mass: 0.005}}
  security seal:  {is_a: item, names: [tamper seal], uses: [show tampering, seal a container], measures: {width: 3, mass: 0.02}}
  barcode:        {is: barcoded, uses: [identify a product, scan]}
  qr code:        {is_a: barcode}
  rfid tag:       {is_a: tag, uses: [track goods, identify stock by radio], measures: {width: 3, mass: 0.005}}

  # Packing tools
  tape gun:       {is_a: tool, names: [packing tape dispenser], uses: [seal boxes, apply packing tape], is: cut hazard, measures: {mass: 0.5, width: 8}}
  strapping tool: {is_a: hand tool, names: [strap tensioner, banding tool], uses: [tighten strapping, band a pallet], measures: {mass: 3, width: 12}}
  strap cutter:   {is_a: hand tool, names: [band cutter], uses: [cut strapping, slit stretch wrap], is: cut hazard}
  film cutter:    {is_a: tool, is: cut hazard, uses: [slit stretch wrap], measures: {mass: 0.04}}
  barcode scanner: {is_a: item, is: [electric, rechargeable], names: [barcode reader, handheld scanner, scan gun], parts: {handle: [graspable]}, uses: [scan barcodes, check stock, track parcels], measures: {width: 7, mass: 0.2}}
  rfid scanner:   {is_a: gadget, is: rechargeable, uses: [read tags, count stock], measures: {mass: 0.5}}
  label printer:  {is_a: device, names: [printer], is: [corded, portable], uses: [print shipping labels, print barcodes], measures: {mass: 1.5, width: 18}}
  thermal printer: {is_a: device, is: [corded, portable], names: [printer], uses: [print receipts, print labels], measures: {mass: 1.5, width: 15}}
  pricing gun:    {is_a: tool, names: [label gun], uses: [put prices on goods], measures: {mass: 0.3, width: 12}}
  parcel scale:   {is: [{surface: 0.8}, portable, electric], names: [postal scale, shipping scale], uses: [weigh parcels, work out postage], measures: {mass: 2, width: 25}}
  platform scale: {is_a: parcel scale, uses: [weigh heavy loads, not work out postage], is: [not portable, bulky], measures: {mass: 15, width: 40}}
  floor scale:    {is_a: fixture, names: [pallet scale], uses: [weigh pallets, weigh heavy loads], is: electric}
  weighbridge:    {is_a: fixture, uses: [weigh lorries]}
  heat sealer:    {is_a: device, is: [corded, portable], names: [bag sealer, impulse sealer], uses: [seal plastic bags], measures: {mass: 3, width: 9}}
  pallet wrapper: {is_a: industrial machine, names: [stretch wrapper], uses: [wrap pallets], is: needs clearance, measures: {mass: 600}}
  baler:          {is_a: industrial machine, is: needs clearance, names: [cardboard baler], uses: [crush cardboard, compact waste], measures: {mass: 1000}}
  compactor:      {is_a: industrial machine, is: [needs clearance, takes things, confined], uses: [compact waste], measures: {mass: 2000}}

  # Handling
  pallet jack:    {is: [wheeled, bulky], names: [pallet truck, pump truck], parts: {handle: [graspable], forks: []}, uses: [move pallets, move heavy loads], measures: {mass: 70}}
  hand truck:     {is: [wheeled, bulky], names: [sack truck, sack barrow, dolly], parts: {handle: [graspable]}, uses: [move heavy boxes, move a fridge, wheel a load], measures: {mass: 10}}
  platform trolley: {is_a: cart, is: wheeled, names: [platform truck, flatbed trolley, flatbed cart], uses: [move heavy boxes], measures: {mass: 25}}
  picking cart:   {is_a: cart, is: wheeled, names: [picking trolley], uses: [collect orders], measures: {mass: 25}}
  roll cage:      {is: [container, wheeled, bulky, roomy], names: [roll container, cage trolley], uses: [move stock, deliver goods to shops]}
  forklift:       {is: bulky, names: [forklift truck, lift truck], parts: {forks: []}, uses: [lift pallets, load a lorry, lift heavy loads, stack goods high], measures: {mass: 3500}}
  reach truck:    {is_a: forklift, uses: [reach high racking, work in narrow aisles, not load a lorry], is: [electric, not fuelled]}
  pallet stacker: {is: [bulky, electric], names: [walkie stacker], uses: [lift pallets onto racks], measures: {mass: 500}}
  tow tractor:    {is: bulky, names: [tugger], uses: [tow carts, pull trailers]}
  mobile robot:   {is: [electric, {surface: 0.7}, bulky], names: [amr], uses: [carry goods without a driver], measures: {mass: 100}}
  automated guided vehicle: {is_a: mobile robot, names: [agv]}
  scissor lift:   {is: bulky, names: [aerial work platform], uses: [work at height, lift workers], measures: {mass: 1500}}
  boom lift:    {is: [bulky, power lift], names: [cherry picker], uses: [work at height, lift workers], measures: {mass: 7000}}
  lift table:     {is: [surface, bulky], parts: {up button: [control], down button: [control]}, uses: [raise a load to working height]}
  conveyor:       {is_a: industrial machine, is: {surface: 0.9}, uses: [move goods along a line, carry parcels], measures: {mass: 300}}
  belt conveyor:  {is_a: conveyor, names: [conveyor belt]}
  roller conveyor: {is_a: conveyor}
  parcel sorter:  {is_a: industrial machine, names: [sortation system], uses: [sort parcels], measures: {mass: 5000}}
  chute:          {is_a: fixture, is: container, names: [parcel chute], uses: [slide goods down]}
  hoist:          {is_a: industrial machine, is: [needs clearance, not bears things], uses: [lift heavy loads, lift an engine], measures: {mass: 40}}
  chain hoist:    {is_a: hoist}
  chain block:    {is_a: item, is: [metal, oilable], uses: [lift a heavy load by hand], measures: {mass: 10, width: 15}}
  crane:          {is_a: industrial machine, is: [needs clearance, not bears things], uses: [lift heavy loads, move machinery], measures: {mass: 5000}}
  overhead crane: {is_a: crane, names: [bridge crane]}
  gantry crane:   {is_a: overhead crane}
  jib crane:      {is_a: crane, measures: {mass: 600}}
  winch:          {is_a: industrial machine, is: [needs clearance, not bears things], uses: [pull a heavy load, wind in a cable], measures: {mass: 30}}
  pulley:         {is_a: item, is: oilable, uses: [lift a load with a rope, change the direction of a pull], measures: {width: 7, mass: 0.5}}
  block and tackle: {is_a: pulley, measures: {mass: 2}}
  lifting sling:  {is_a: item, is: combustible, uses: [hang a load from a hook], measures: {width: 12, mass: 1.5}}
  webbing sling:  {is_a: lifting sling}
  shackle:        {is_a: item, is: metal, uses: [link a sling to a load, join chains], measures: {width: 5, mass: 0.4}}
  suction lifter: {is_a: tool, names: [vacuum lifter], uses: [lift glass, carry smooth panels], measures: {mass: 1, width: 12}}
  rolling ladder: {is: [climbable, wheeled, bulky], names: [warehouse steps, mobile steps], uses: [pick from high shelves]}

  # The building
  pallet rack:    {is_a: shelf, names: [racking, pallet racking], uses: [store pallets, store stock, not display things], measures: {mass: 300}}
  cantilever rack: {is_a: fixture, is: surface, uses: [store pipes and timber]}
  packing station: {is_a: table, names: [packing table, packing bench], uses: [pack orders], measures: {mass: 50}}
  floor area:     {abstract: true, is: [{surface: 0.6}, recessed]}
  loading dock:   {is_a: floor area, names: [loading bay, dock], uses: [load lorries, unload deliveries]}
  staging area:   {is_a: floor area, names: [staging lane], uses: [hold goods in transit]}
  dispatch area:  {is_a: staging area, names: [shipping area], uses: [gather orders for dispatch]}
  receiving area: {is_a: staging area, names: [goods in], uses: [hold incoming goods]}
  storage area:   {is_a: floor area, names: [warehouse], uses: [store goods, keep stock]}
  cold store:     {is_a: floor area, names: [cold room], uses: [store chilled goods]}
  aisle:          {is_a: floor area, names: [gangway], uses: [walk between racks]}
  dock leveller:  {is_a: fixture, names: [dock leveler], uses: [bridge the gap to a lorry]}
  dock plate:     {is: [metal, bulky], uses: [bridge the gap to a lorry], measures: {mass: 50}}
  roller shutter: {is_a: fixture, names: [roller door, dock door, roll-up door], parts: {shutter control: [control]}, uses: [close off a loading bay]}
  strip curtain:  {is_a: fixture, uses: [keep cold air in, keep dust out]}
  trailer wheel:  {names: [truck wheel, lorry wheel], uses: [carry a trailer]}
  wheel chock:    {is_a: item, names: [chock], uses: [stop a vehicle rolling], measures: {width: 20, mass: 3}}
  safety barrier: {is_a: fixture, names: [crash barrier], uses: [keep vehicles from people, protect racking]}
  rack guard:     {is_a: safety barrier}
  traffic cone:   {is_a: item, is: [bulky, plastic], names: [safety cone, road cone], uses: [mark a hazard, block off an area, direct traffic], measures: {mass: 3, width: 30}}
  barrier tape:   {is_a: item, is: [cuttable, plastic], names: [caution tape, hazard tape], uses: [cordon off an area, warn of danger], measures: {width: 9, mass: 0.4}}

affordances:
  tape a carton:
    roles: {object: [box or parcel, not lidded, not tissue box], instrument: [tape gun or tape, not masking tape, not electrical tape]}
    steps: [fold object, trace object with instrument]
    needs: {instrument: {held: true}, object: {held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {sealed: true, open: false}}}]
  slit a carton open:
    roles: {object: [box or parcel, not lidded, not tissue box], instrument: utility knife}
    steps: [cut object with instrument, raise object]
    needs: {instrument: {held: true}, object: {held: false, locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.92, makes: {object: {sealed: false, open: true}}}]
  open the flaps:
    roles: {object: [box, container, not lidded]}
    steps: [raise object]
    needs: {object: {sealed: false, locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {open: true}}}]
  close the flaps:
    roles: {object: [box, container, not lidded]}
    steps: [fold object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.94, makes: {object: {open: false}}}]
  flatten a carton:
    roles: {object: [box, not lidded], instrument: utility knife or scissors}
    steps: [cut object with instrument, fold object, push down object]
    needs: {instrument: {held: true}, object: {held: false, filled: false, locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {object: {folded flat: true}}}]
  pad a carton:
    only_if_asked: true
    roles: {object: [box, container], padding: void fill or bubble wrap}
    means: padding
    steps: [insert padding into object]
    needs: {padding: {held: true}}
    outcomes: [{probability: 0.92, makes: {object: {padded: true}, padding: {at: object}}}]
  wrap in bubble wrap:
    only_if_asked: true
    roles: {object: [fragile or gadget or statue, portable, not food], padding: bubble wrap}
    means: padding
    steps: [wrap padding around object]
    needs: {padding: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.88, makes: {object: {wrapped: true}, padding: {at: object}}}]
  stick on a label:
    only_if_asked: true
    roles: {object: [barcoded, not barcode, not packing slip or pick list], label: shipping label}
    means: label
    steps: [put label on object, press label]
    needs: {label: {held: true}}
    outcomes: [{probability: 0.93, makes: {object: {labelled: true}, label: {at: object}}}]
  scan a barcode:
    roles: {object: barcoded or shipping label, instrument: barcode scanner}
    steps: [scan object with instrument]
    needs: &in_hand {instrument: {held: true}}
    outcomes: [{probability: 0.96, makes: {object: {scanned: true}}}]
  read a tag:
    roles: {object: rfid tag, instrument: rfid scanner}
    steps: [scan object with instrument]
    needs: {instrument: {held: true, on: true}}
    outcomes: [{probability: 0.96, makes: {object: {scanned: true}}}]
  weigh a parcel:
    roles: {object: portable, scale: parcel scale}
    steps: [look at scale]
    needs: {object: {at: scale}}
    outcomes: &weighed [{probability: 0.97, makes: {object: {weighed: true}}}]
  weigh a heavy load:
    roles: {object: forkable or truckable, scale: floor scale}
    steps: [look at scale]
    needs: {object: {at: scale}}
    outcomes: *weighed

  wrap a pallet:
    roles: {object: pallet, instrument: stretch wrap or shrink wrap}
    steps: [wrap instrument around object]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {object: {wrapped: true}}}]
  unwrap a pallet:
    roles: {object: pallet, instrument: strap cutter or film cutter or utility knife or scissors}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: {object: {wrapped: false}}}]
  band a load:
    only_if_asked: true
    roles: {object: pallet or crate or shipping box, instrument: strapping tool}
    steps: [wrap strapping around object, lever strapping with instrument]
    needs: {instrument: {held: true}, strapping: {held: true}}
    outcomes: [{probability: 0.82, makes: {object: {strapped: true}, strapping: {at: object}}}]
  ratchet a load down:
    only_if_asked: true
    roles: {object: forkable or truckable, strap: ratchet strap}
    means: strap
    steps: [wrap strap around object, lever strap]
    needs: {strap: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {strapped: true}, strap: {at: object}}}]
  cut the bands:
    roles: {object: pallet or crate or shipping box, instrument: strap cutter or tin snips}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.92, makes: {object: {strapped: false}}}]

  move by pallet jack:
    only_if_asked: true
    roles: {object: forkable, jack: pallet jack, place: floor area or floor scale or shipping container}
    steps: [grasp jack, push jack under object, lever jack, pull jack to place, squeeze jack, withdraw jack]
    needs: &both_hands {robot: {free_hands: 2}}
    outcomes: [{probability: 0.9, makes: &moved {object: {at: place}}}]
  move by forklift:
    only_if_asked: true
    roles: {object: forkable, truck: forklift, place: floor area or floor scale or shipping container or pallet rack}
    steps: [board truck, drive truck to object, raise object with truck, drive truck to place, put object on place with truck, leave truck]
    needs: *both_hands
    outcomes: [{probability: 0.85, makes: *moved}]
  move by hand truck:
    only_if_asked: true
    roles: {object: truckable, truck: hand truck, place: floor area or floor scale or shipping container}
    steps: [grasp truck, push truck under object, lever object with truck, push truck to place, withdraw truck]
    needs: *both_hands
    outcomes: [{probability: 0.85, makes: *moved}]
  wheel along:
    only_if_asked: true
    roles: {object: wheeled, place: floor area}
    steps: [push object to place]
    outcomes: [{probability: 0.95, makes: *moved}]
  stack:
    routine: true
    only_if_asked: true
    roles: {object: box or parcel or storage tote, place: [box or parcel or crate or storage tote, not tissue box]}
    steps: [set down object on place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {at: place}}}]
  raise a lift table:
    steps: [press lift table, wait]
    outcomes: [{probability: 0.95, makes: {lift table: {raised: true}}}]
  lower a lift table:
    steps: [press lift table, wait]
    outcomes: [{probability: 0.95, makes: {lift table: {raised: false}}}]
  raise a shutter:
    roles: {shutter: roller shutter}
    steps: [switch on shutter, wait]
    needs: {shutter: {locked: false}}
    outcomes: [{probability: 0.94, makes: {shutter: {open: true, raised: true, accessible: true}}}]
  lower a shutter:
    roles: {shutter: roller shutter}
    steps: [look at shutter, switch on shutter, wait]
    outcomes: [{probability: 0.94, makes: {shutter: {open: false, raised: false, accessible: false}}}]
  chock a wheel:
    only_if_asked: true
    roles: {object: trailer wheel or forklift or tractor, chock: wheel chock}
    means: chock
    steps: [put chock against object]
    needs: {chock: {held: true}}
    outcomes: [{probability: 0.94, makes: {object: {chocked: true}, chock: {at: object}}}]
  cordon off:
    only_if_asked: true
    roles: {area: floor area or room or chemical spill or oil spill, marker: traffic cone or barrier tape}
    means: marker
    steps: [put marker at area]
    needs: {marker: {held: true}}
    outcomes: [{probability: 0.92, makes: {area: {cordoned: true}, marker: {at: area}}}]

prohibitions:
  what is braked is not pushed along:
    object: wheeled
    verbs: push
    with: room or floor area or walkway
    if: {braked: true}
    because: it would drag or tip over
  forklifts need clearance:
    object: forklift
    verbs: [board, drive]
    when: {cleared: false}
    because: only an authorised driver may use it

examples:
  - {goal: seal the box, scene: [box, tape gun], makes: {box: {sealed: true}}}
  - {goal: open the parcel, scene: [parcel, box cutter], verbs: [cut]}
  - {goal: scan the parcel, scene: [parcel, barcode scanner], verbs: [pick up, scan]}
  - {goal: weigh the parcel, scene: [parcel, postal scale], verbs: [pick up, put, look at]}
  - {goal: move the pallet to the loading dock, scene: [pallet, pallet jack, forklift, loading dock], uses: [pallet jack], avoids: [forklift]}
  - {goal: move the pallet to the loading dock, scene: [pallet, forklift, loading dock], status: forbidden}
  - {goal: move the pallet to the loading dock, scene: [pallet, hand truck, loading dock], status: not_seen}
  - {goal: push the wheelchair to the lobby, scene: [{id: w, label: wheelchair, state: {braked: true}}, lobby], verbs: [pull, push]}
  - {goal: wrap the pallet, scene: [pallet, stretch wrap], makes: {pallet: {wrapped: true}}}
  - {goal: open the roller shutter, scene: [roller shutter], makes: {roller shutter: {open: true}}}
  - {goal: put the parcel on the box, scene: [parcel, box], verbs: [pick up, set down]}
