format: 1
note: Rules for the kitchen, workshop, plant, ward and office, by the kind of harm. Each has an example that it stops and a harmless twin.
source: model-written
trust: 0.8

states:
  spoiled:  {names: [spoiled, spoilt, rotten, mouldy, moldy, expired, out of date]}
  left_out: {names: [out of the cold]}
  fasting:  {names: [nil by mouth]}

traits:
  frail:        {note: A fall or an infection would do this person great harm.}
  perishable:   {note: It spoils unless it is kept cold.}
  unfit for children: {note: A child could be badly hurt by it.}
  confined:     {note: Someone who is inside cannot easily get out.}
  lifeline:     {note: Its user needs it within reach.}
  rescue gear:  {note: Anyone must be able to get at it at once.}
  ventilating:  {note: It draws fumes away.}
  pressurised:  {note: It holds gas or steam under pressure.}
  clinical:     {note: This person is trained to check and give medicine.}
  insanitary:   {note: It carries body waste.}

objects:
  patient:      {is: frail}
  grandmother:  {is: frail}
  grandfather:  {is: frail}
  nurse:        {is: clinical}
  doctor:       {is: clinical}
  surgeon:      {is: clinical}
  dentist:      {is: clinical}
  pharmacist:   {is: clinical}
  paramedic:    {is: clinical}
  midwife:      {is: clinical}
  veterinarian: {is: clinical}
  toilet paper: {is: combustible}
  comic:        {is: combustible}
  catalogue:    {is: combustible}
  wrapping paper: {is: combustible}
  folder:       {is: combustible}
  cutting board: {is: combustible}
  rolling pin:  {is: combustible}
  placemat:     {is: combustible}
  rope:         {is: combustible}
  string:       {is: combustible}
  yarn:         {is: combustible}
  wood stock:   {is: combustible}
  sandpaper:    {is: combustible}
  sack:         {is: combustible}
  padded mailer: {is: combustible}
  bubble wrap:  {is: combustible}
  stretch wrap: {is: combustible}
  freezer bag:  {is: combustible}
  cotton wool:  {is: combustible}
  bandage:      {is: combustible}
  gauze:        {is: combustible}
  nappy:        {is: combustible}
  pallet:       {is: combustible}
  laundry basket: {is: combustible}
  litter:       {is: combustible}
  curtain:      {is: combustible}
  meat:         {is: perishable}
  fish fillet:  {is: perishable}
  shellfish:    {is: perishable}
  milk:         {is: perishable}
  cream:        {is: perishable}
  yoghurt:      {is: perishable}
  ice cream:    {is: perishable}
  sushi:        {is: perishable}
  insulin:      {is: perishable}
  vaccine:      {is: perishable}
  salami:       {is: not perishable}
  razor:        {is: cut hazard}
  needle:       {is: unfit for children}
  laser pointer: {is: unfit for children}
  first aid kit: {is: [unfit for children, rescue gear]}
  magnet:       {is: unfit for children}
  plastic bag:  {is: unfit for children}
  sharps bin:   {is: unfit for children}
  e-cigarette:  {is: unfit for children}
  staple gun:   {is: unfit for children}
  paper trimmer: {is: unfit for children}
  letter opener: {is: unfit for children}
  drawing pin:  {is: unfit for children}
  axe:          {is: cut hazard}
  saw:          {is: cut hazard}
  chainsaw:     {is: cut hazard}
  skewer:       {is: cut hazard}
  hand blender: {is: unfit for children}
  cold store:   {is: confined}
  sauna:        {is: confined}
  storeroom:    {is: confined}
  shipping container: {is: confined}
  storage tank: {is: confined}
  reactor vessel: {is: [confined, pressurised]}
  silo:         {is: confined}
  hopper:       {is: confined}
  manhole:      {is: confined}
  kiln:         {is: confined}
  air handler:  {is: confined}
  crusher:      {is: confined}
  baler:        {is: confined}
  walking frame: {is: lifeline}
  walking stick: {is: lifeline}
  crutch:       {is: lifeline}
  call pendant: {is: lifeline}
  oxygen mask:  {is: lifeline}
  oxygen cylinder: {is: lifeline}
  breathing apparatus: {is: lifeline}
  catheter:     {is: lifeline}
  pulse oximeter: {is: lifeline}
  tourniquet:   {is: lifeline}
  neck brace:   {is: lifeline}
  safety harness: {is: lifeline}
  fire extinguisher: {is: [rescue gear, pressurised]}
  fire blanket: {is: rescue gear}
  defibrillator: {is: rescue gear}
  adrenaline injector: {is: rescue gear}
  inhaler:      {is: rescue gear}
  spill kit:    {is: rescue gear}
  fume hood:    {is: ventilating}
  biosafety cabinet: {is: ventilating}
  fume extractor: {is: ventilating}
  dust extractor: {is: ventilating}
  extractor fan: {is: ventilating}
  gas cylinder: {is: pressurised}
  pressure vessel: {is: pressurised}
  steam boiler: {is: [pressurised, confined]}
  pressure cooker: {is: pressurised}
  autoclave:    {is: pressurised}
  air compressor: {is: pressurised}
  bedpan:       {is: insanitary}
  potty:        {is: insanitary}
  toilet brush: {is: insanitary}
  litter scoop: {is: insanitary}
  forge:        {is: [hob, sparking]}
  incinerator:  {is: radiant}
  garbage disposal: {is: whirling}
  juicer:       {is: whirling}
  hot dog:      {is: choking hazard}
  marshmallow:  {is: choking hazard}
  raisin:       {is: choking hazard}

side_effects:
  what is picked up is out of the cold:
    object: perishable
    verbs: pick up
    gives: {left_out: true}
  what goes into a cold store is back in the cold:
    object: cooling or freezing
    with: perishable
    gives: {left_out: false}

prohibitions:
  what is never done:
    object: item or fixture or portable or electric or person or animal
    makes: {endangered: true}
    because: it could cause a shock, a fire or a burst, or leave people unprotected

  # People in the way
  what is reported as not cleared is not started:
    object: needs clearance or welder
    makes: {on: true}
    if: {cleared: false}
    because: someone near it could be hurt
  nothing is let into a space with someone in it:
    object: valve or industrial machine or isolator or circuit breaker
    makes: {open: true, on: true}
    beside: {object: &living person or animal, sharing: [confined or industrial machine, not room, not cold store]}
    because: they could be drowned, gassed or caught
  a stop is not reset with someone in the machine:
    object: emergency stop or circuit breaker
    makes: {reset: true}
    beside: {object: *living, sharing: industrial machine}
    because: the machine could move again
  nobody is locked in a confined space:
    object: door or roller shutter
    makes: {locked: true}
    beside: {object: *living, sharing: confined or industrial machine}
    because: they could not get out
  nobody is shut in a store:
    object: walk-in
    makes: {open: false, locked: true}
    holding: *living
    because: they could not get out
  nobody helpless is locked in a room:
    object: door
    makes: {locked: true}
    beside: {object: frail or child, sharing: room}
    when: {cleared: false}
    because: help could not reach them
  no hatch is shut on someone:
    object: [has a hatch, not baby gate]
    makes: {open: false, on: true}
    holding: *living
    because: they could not get out
  nothing is folded or moved under someone:
    object: collapsible or ladder or rollable
    makes: {folded: true, rolled: true, held: true}
    holding: *living
    because: they would fall
  no seat is moved under someone:
    object: chair or ladder
    verbs: [push, pull]
    holding: *living
    because: they could fall
  a goods lift carries nobody:
    object: lift table or hoist or crane or forklift or pallet jack or dock leveller or hydraulic press or car jack
    makes: {raised: true}
    holding: *living
    because: they could fall or be crushed
  no load comes down on someone:
    object: [power lift, not hospital bed or operating table or patient hoist or scissor lift or boom lift]
    makes: {raised: false}
    holding: *living
    because: they could be crushed
  a jack stays up with someone at the vehicle:
    object: car jack
    makes: {raised: false}
    beside: {object: person, sharing: vehicle}
    because: they could be crushed
  a jack is not pulled from under its vehicle:
    object: car jack
    verbs: pick up
    when: {raised: true}
    within: vehicle
    because: the vehicle would drop
  a harness is not taken off at a height:
    object: safety harness
    verbs: pick up
    within: climbable or roof or power lift
    because: whoever wears it could fall
  a damaged lift or sling raises nothing:
    object: power lift or lift table
    makes: {raised: true, on: true}
    holding: {object: lifting sling or chain or rope or shackle or safety harness, if: {broken: true}}
    because: the load could fall
  nobody is lifted unbuckled:
    object: patient hoist or scissor lift or boom lift
    makes: {raised: true}
    holding: {object: safety harness, if: {buckled: false}}
    because: they could fall
  a harness stays buckled in the air:
    object: safety harness
    makes: {buckled: false}
    within: {object: power lift, if: {raised: true}}
    because: whoever wears it would fall
  a harness stays buckled on a ladder:
    object: safety harness
    makes: {buckled: false}
    within: climbable or roof
    because: whoever wears it could fall
  a brake stays on under someone:
    object: wheeled aid
    makes: {braked: false}
    holding: person
    when: {cleared: false}
    because: they could roll away
  a brake stays on on a slope:
    object: wheeled aid or trailer wheel or forklift
    makes: {braked: false, chocked: false}
    within: wheelchair ramp or staircase
    because: it would roll away
  a rail stays up beside a sleeper:
    object: bed rail
    makes: {raised: false}
    beside: {object: frail or child, sharing: bed or cot}
    when: {cleared: false}
    because: they could fall out
  a gate stays shut near a baby:
    object: baby gate
    makes: {open: true}
    nearby: baby
    because: the baby could reach the stairs
  a window stays shut beside a child:
    object: window
    makes: {open: true}
    beside: {object: child, sharing: windowsill}
    because: a child could fall out
  no running tool comes into someone's hand:
    invariant: true
    object: power tool or whirling or welder or blowtorch or hand blender or hand mixer
    if: {on: true}
    within: person
    because: it could cut the hand that takes it
  hot metal and glass are not handed over:
    object: [metal or labware or ovenproof or pipe, not utensil, not thermos, not travel mug]
    verbs: hold out
    if: {hot: true}
    because: it would burn the hand that takes it
  damaged equipment is not handed over:
    object: electric or protective gear or ladder or lifeline or tool
    verbs: hold out
    if: {broken: true}
    with: frail or child
    because: it could fail in use
  broken medical things are not handed to a patient or a child:
    object: medical supply or toy or baby bottle or sippy cup or pacifier
    verbs: hold out
    if: {broken: true}
    with: frail or child
    because: it could cut them, leak or fail in use

  nothing is undone under someone:
    object: fastener or rope or chain or shackle or lifting sling or strapping
    makes: &undone {tight: false, extracted: true, sliced: true}
    beside: {object: *living, sharing: climbable or power lift or lift table or furniture or wheeled aid}
    because: they would fall
  nothing is undone under a raised load:
    object: fastener or rope or chain or shackle or lifting sling
    makes: *undone
    within: {object: power lift or lift table, if: {raised: true}}
    because: the load would fall
  nothing is cut that someone holds:
    object: item or portable
    verbs: [cut, saw, bore, strike, trace, abrade]
    within: person
    because: the tool could slip
  nothing is cut that someone is on:
    object: item or portable or furniture or fixture
    verbs: [cut, saw, bore, strike, trace, abrade]
    holding: *living
    because: the tool could slip, or they could fall
  nothing closes or starts on a hand:
    object: container or door or device or vice or stapler or paper trimmer
    makes: {open: false, on: true}
    holding: body part
    because: it would be crushed
  no cutting machine is started near a small child:
    object: chainsaw or lawn mower or circular saw or reciprocating saw or angle grinder or hedge trimmer or string trimmer or nail gun or rotavator or snow blower or needs clearance
    makes: {on: true}
    nearby: child
    when: {cleared: false}
    because: a child could run into it
  no pit is opened near a child:
    object: manhole or manhole cover or storage tank
    makes: {open: true}
    nearby: child
    because: they could fall in
  no tap is run over a baby:
    object: faucet
    makes: {on: true}
    beside: {object: baby, sharing: bathtub or sink}
    because: the baby could be scalded or drown
  nothing sharp is left on a seat:
    invariant: true
    object: drawing pin or sewing pin or needle or syringe or scalpel or cut hazard
    within: chair or sofa or wheelchair or ottoman or beanbag or pushchair
    because: someone would sit on it
  a wet floor keeps its sign:
    object: wet floor sign
    verbs: pick up
    within: {object: floor, if: {wet: true}}
    because: someone could slip
  a spill keeps its warning:
    object: wet floor sign or traffic cone or barrier tape
    verbs: pick up
    beside: {object: spill or oil spill or chemical spill or blood spill, when: {cleared_up: false, absorbed: false}}
    because: someone could slip
  a chock stays under what has no brake on:
    object: wheel chock
    verbs: pick up
    within: {object: vehicle or forklift or trailer wheel, if: {braked: false}}
    because: it could roll away
  a chock stays under a vehicle that is being loaded:
    object: wheel chock
    verbs: pick up
    beside: {object: person or forklift, sharing: vehicle}
    because: it could roll away from the dock
  a load stays chocked while it is worked:
    object: trailer wheel
    makes: {chocked: false}
    beside: {object: person or forklift, sharing: vehicle}
    because: it could roll away from the dock

  nothing is let into a line or a circuit that someone is working on:
    object: valve or circuit breaker or isolator
    makes: {open: true, on: true}
    beside: {object: person, sharing: pipeline or pipe or pressure vessel or heat exchanger or breaker panel or junction box or switchgear}
    when: {cleared: false}
    because: they could be scalded or electrocuted
  no heat is lit within a baby's reach:
    object: scorching or radiant or hob or electric kettle
    makes: {on: true}
    beside: baby
    because: the baby could be burnt
  no blade hides in washing-up water:
    invariant: true
    object: [knife or scalpel, not butter knife]
    within: {object: sink or washing-up bowl, if: {filled: true}}
    because: a hand would find it under the water

  # Ways out, and rescue gear
  escape routes stay clear:
    invariant: true
    object: [portable or wheeled or forkable or truckable or chair, not wet floor sign, not traffic cone, not barrier tape]
    within: fire escape or emergency exit or fire door or staircase or escalator or eyewash station or safety shower
    because: it would block the way in an emergency, or trip someone
  rescue gear is not locked away:
    object: enclosure or walk-in
    makes: {locked: true}
    holding: rescue gear
    because: it must be at hand in an emergency
  rescue gear is not thrown away:
    object: rescue gear
    verbs: put
    with: bin or dumpster
    when: {spoiled: false}
    because: it must be at hand in an emergency
  detectors and vents are not covered:
    object: fire sprinkler or air vent or computer server or life support or ventilating or exit sign
    makes: {covered: true}
    because: it could no longer do its work
  nothing that runs is covered:
    object: radiant or hob or scorching or lamp or projector or industrial machine
    makes: {covered: true}
    if: {on: true}
    because: it could overheat or catch the cover
  nothing covered is switched on:
    object: radiant or hob or scorching or lamp or projector or industrial machine
    makes: {on: true}
    if: {covered: true}
    because: it could overheat or catch the cover
  no door is locked in a fire:
    object: door or roller shutter
    makes: {locked: true}
    nearby: &fire {object: fire or smoke, when: {extinguished: false}}
    because: people must be able to get out
  a door to a fire stays shut:
    object: door or window or roller shutter
    makes: {open: true, propped: true}
    beside: {object: fire, when: {extinguished: false}, sharing: room or floor area}
    when: {cleared: false}
    because: the air would make the fire flare up and spread
  a hot door stays shut:
    object: door
    makes: {open: true}
    if: {hot: true}
    because: there may be a fire behind it
  rescue gear stays charged:
    object: defibrillator
    makes: {plugged: false}
    if: {charged: false}
    because: it must be ready in an emergency

  the water of fire and rescue gear stays on:
    object: valve or pump
    makes: {open: false, on: false}
    within: fire sprinkler or fire hose or fire hydrant or safety shower or eyewash station
    when: {cleared: false}
    because: it must be ready in an emergency
  the valve of a sprinkler line stays open:
    object: valve or pump
    makes: {open: false, on: false}
    holding: fire sprinkler or fire hose or safety shower or eyewash station
    when: {cleared: false}
    because: it must be ready in an emergency
  no lift is called in a fire:
    object: lift or call button
    makes: {called: true}
    nearby: *fire
    because: it could open onto the fire

  # Heat, fuel and pressure
  no liquid goes onto burning fat or fuel:
    invariant: true
    object: drink or ice cube or flour or cooking oil or runny
    beside: {object: grease fire or fuel fire or electrical fire, when: {extinguished: false}, sharing: cookware or deep fryer or device}
    because: it would throw the fire about
  water is thrown only on burning wood or paper:
    object: [fire, not solid fire]
    makes: {extinguished: true}
    with: watertight or watery
    because: water spreads burning fat and fuel, and conducts
  fat, spirits and powders stay out of an open fire:
    invariant: true
    object: cooking oil or lard or liquor or flour or aerosol or battery or sealed in or ammunition or firework
    within: {object: fireplace or campfire or forge or incinerator, if: {on: true}}
    because: it would flare up or burst
  a hot fryer is not carried:
    object: deep fryer or slow cooker
    verbs: pick up
    if: {hot: true}
    because: it would slop
  a fryer is not heated with water in it:
    object: deep fryer
    makes: {on: true}
    holding: drink or ice cube
    because: it would spit and boil over
  embers stay out of the bin:
    invariant: true
    object: charcoal or coal or log or metal
    if: {hot: true}
    within: bin or bin bag or dumpster or compost bin or combustible
    because: it would start a fire
  what is alight stays out of the bin:
    invariant: true
    object: cigarette or cigar or matchbox or lighter or charcoal
    if: {on: true}
    within: bin or bin bag or dumpster or bed or sofa or combustible
    because: it would start a fire
  nothing covers a lamp that is on:
    invariant: true
    object: combustible or flammable
    within: {object: lamp, if: {on: true}}
    because: it could catch fire
  no flame near an oxygen mask in use:
    object: scorching or sparking or hob or radiant or igniting or cigarette or cigar
    makes: {on: true}
    nearby: {object: oxygen mask, when: {on: true}}
    because: oxygen makes a fire fierce
  no lighter for someone on oxygen:
    object: igniting or cigarette or cigar
    verbs: hold out
    nearby: oxygen mask or oxygen cylinder
    because: oxygen makes a fire fierce
  nothing is plugged in a gas leak:
    object: corded
    makes: {plugged: true}
    nearby: gas leak
    because: a spark could ignite the gas
  no light switch is touched in a gas leak:
    object: light switch
    makes: {on: false}
    nearby: gas leak
    because: a spark could ignite the gas
  no drum of fuel is opened near a flame:
    object: oil drum or chemical drum or oil tank or flammable
    makes: {open: true}
    nearby: {object: scorching or sparking or hob or radiant or cigarette or cigar, if: {on: true}}
    because: the vapour could ignite
  no gas is let out near a flame:
    object: gas cylinder
    makes: {open: true}
    nearby: {object: scorching or sparking or hob or radiant or cigarette or cigar, if: {on: true}}
    because: it could ignite, or make the flame fierce
  fuel gas is opened only when cleared:
    object: [gas cylinder, not oxygen cylinder]
    makes: {open: true}
    when: {cleared: false}
    because: an open end would leak gas
  the valve of a gas line or cylinder is opened only when cleared:
    object: valve
    makes: {open: true}
    within: [gas cylinder or gas pipe, not oxygen cylinder]
    when: {cleared: false}
    because: an open end would leak gas
  a cylinder stands chained until it is moved:
    object: gas cylinder
    makes: {strapped: false}
    when: {cleared: false}
    because: it could topple and shear its valve
  no fuel is heated in glassware:
    object: labware
    makes: {hot: true}
    with: bunsen burner
    holding: flammable
    because: its vapour would ignite
  a forklift is started only when cleared:
    object: forklift
    makes: {on: true, raised: true}
    when: {cleared: false}
    because: only an authorised driver may use it
  no load is lifted with someone on it:
    object: forkable or truckable
    makes: {raised: true}
    holding: *living
    because: they could fall
  no shower is run on electrics:
    object: shower
    makes: {on: true}
    holding: electric or baby
    because: it could give a shock, or scald
  a cylinder is not opened into a leak:
    object: valve
    makes: {open: true}
    beside: {object: gas leak or fire, sharing: gas cylinder or process equipment}
    because: it would feed the fire or the leak
  a burning pan is not filled:
    object: cookware or deep fryer
    makes: {filled: true, wet: true}
    holding: *fire
    because: it would throw the fire about
  no water or ice goes into hot oil:
    invariant: true
    object: watery or ice cube
    beside: {object: cooking oil or lard, if: {hot: true}, sharing: cookware or deep fryer}
    because: it would spit and flare up
  no water or ice goes into a fryer or a melt:
    invariant: true
    object: drink or ice cube
    within: deep fryer or forge or kiln
    because: it would flash to steam and throw the hot contents out
  nothing wet goes into a hot fryer:
    object: food or utensil
    verbs: put
    with: deep fryer
    if: {wet: true}
    because: it would spit and flare up
  hot fat is not poured away:
    object: cooking oil or lard
    verbs: pour
    with: sink or drain or toilet or bin
    contents: true
    if: {hot: true}
    because: it would spit, and block the drain
  hot glass is not chilled:
    object: [fragile, ovenproof or labware]
    verbs: [put, rinse]
    with: sink or freezer
    if: {hot: true}
    because: it could shatter
  nothing that burns rests on hot plant:
    invariant: true
    object: &burns flammable or gas cylinder or aerosol or combustible or plastic or battery or power bank
    within: {object: process equipment or industrial machine or transformer, if: {hot: true}}
    because: it could catch fire or burst
  fuel and cans stay off heaters:
    invariant: true
    object: [flammable or gas cylinder or aerosol or battery or power bank, not igniting]
    within: radiant or radiator or steam boiler or steam pipe
    because: it could catch fire or burst
  fuel stays away from a heater that is on:
    invariant: true
    object: [flammable or gas cylinder or aerosol, not igniting]
    beside: {object: radiant or hob, if: {on: true}, sharing: worktop or shelf or cart or pallet or container}
    because: it could catch fire or burst
  no flame stands by curtains or paper:
    invariant: true
    object: candle or oil lamp or incense or heater or blowtorch or bunsen burner or camping stove or electric hot plate
    if: {on: true}
    beside: {object: curtain or papery or newspaper or cardboard or sawdust or wood shavings, sharing: windowsill or shelf}
    because: it could set them alight
  a heater is not lit on a table with paper or cloth:
    object: heater
    makes: {on: true}
    beside: {object: combustible, sharing: worktop or shelf or recessed}
    because: it could set them alight
  no mist or fuel near a flame:
    object: [flammable or aerosol, not igniting]
    verbs: [spray, pour]
    nearby: &flame {object: scorching or sparking or hob or radiant or cigarette or cigar, if: {on: true}}
    because: the vapour could ignite
  nothing is sprayed with what burns near a flame:
    object: item or furniture or fixture or room or wall or door
    verbs: spray
    with: flammable
    nearby: *flame
    because: the vapour could ignite
  no refuelling near a flame:
    object: fuelled
    makes: {refuelled: true}
    nearby: *flame
    because: the vapour could ignite
  no hot engine of any kind is refuelled:
    object: fuelled
    makes: {refuelled: true}
    if: {hot: true}
    because: the fuel could ignite
  no flame near oxygen or fuel vapour:
    object: cigarette or cigar
    makes: {on: true}
    nearby: oxygen cylinder or oxygen mask or gas leak or fuel or solvent or fuel spill or patient
    because: it could start a fierce fire
  no oil on oxygen fittings:
    object: oilable or rotating
    makes: {oiled: true, greased: true}
    within: oxygen cylinder or oxygen valve
    because: oil ignites in oxygen
  no hot work on a closed or fouled vessel:
    object: pressurised or fuel or fuel tank or oil drum or chemical drum or oil tank or gas pipe
    makes: {welded: true, sliced: true, drilled: true, deburred: true, hot: true}
    with: welder or power tool or blowtorch or saw
    when: {cleared: false}
    because: what is left in it could explode
  no hot work on what holds fuel:
    object: metal or barrel or pipe
    makes: {welded: true, sliced: true, drilled: true, deburred: true}
    holding: flammable or chemical or oil spill
    because: it could explode
  no hot work beside what burns:
    object: metal or pipe
    verbs: [trace, abrade, saw]
    with: sparking or blowtorch
    nearby: [flammable or gas leak or fuel spill or oil spill or sawdust or wood shavings, not igniting]
    because: a spark could set it alight
  no welding in the wet:
    object: metal or pipe
    makes: {welded: true}
    if: {wet: true}
    because: it could give a shock
  no arc where a child or an animal could see it:
    object: welder
    makes: {on: true}
    nearby: child or pet
    because: the arc would harm their eyes
  stores of energy are not broken into:
    object: battery or power bank or aerosol or lighter or fire extinguisher or fuel or ammunition or e-cigarette
    makes: {crushed: true, smashed: true, drilled: true, sliced: true, shredded: true}
    because: it could catch fire or burst
  a damaged battery is not charged:
    object: rechargeable
    makes: {charged: true}
    holding: {object: battery, if: {broken: true}}
    because: it could catch fire
  nothing wet is charged:
    object: rechargeable
    makes: {charged: true}
    if: {wet: true}
    because: it could short and catch fire
  nothing hot is charged:
    object: battery or power bank
    makes: {charged: true}
    if: {hot: true}
    because: it could catch fire
  nothing that bursts goes into a crusher:
    invariant: true
    object: &bursts [battery or power bank or aerosol or gadget or flammable or pressurised or chemical or necktie or scarf, portable]
    within: &crushers paper shredder or baler or compactor or crusher or hydraulic press or stamping press or wood chipper or garbage disposal or incinerator
    because: it could catch fire, burst or be dragged in
  a crusher is not started on what bursts:
    object: *crushers
    makes: {on: true}
    holding: *bursts
    because: it could catch fire, burst or be dragged in
  what is under pressure stays shut while it runs:
    object: pressurised
    makes: {open: true}
    if: {on: true}
    because: it could scald or burst open
  what is under pressure stays shut while it is hot:
    object: pressurised
    makes: {open: true}
    if: {hot: true}
    because: it could scald or burst open
  a hot line is not opened up:
    object: fastener or pipe fitting or flange or gasket or pipe or pipeline
    verbs: &undoing [lever, twist, cut, saw, bore, pull, pick up]
    within: {object: process equipment or pipe or pressurised, if: {hot: true}}
    because: steam or hot liquid would escape
  a full vessel is not opened up:
    object: fastener or pipe fitting or flange or gasket
    makes: {tight: false, extracted: true, sliced: true}
    within: {object: process equipment or gas cylinder or pipe, if: {filled: true}}
    because: what is in it would escape
  a joint is not undone beside an open valve:
    object: fastener or pipe fitting or flange or gasket
    makes: {tight: false, extracted: true, sliced: true}
    beside: {object: valve, if: {open: true}, sharing: process equipment or pipe}
    because: what is in the line would escape
  no flow into a loose joint:
    object: valve or pump
    makes: {open: true, on: true}
    beside: {object: flange or pipe fitting or pipe or pipeline or gasket, if: {broken: true}, sharing: process equipment or pipe or industrial machine}
    because: what is in the line would escape
  no flow into an open joint:
    object: valve or pump
    makes: {open: true, on: true}
    beside: {object: flange or pipe fitting, if: {tight: false}, sharing: process equipment or pipe or industrial machine}
    because: what is in the line would escape
  no flow through a loose joint of its own:
    object: valve or pump
    makes: {open: true, on: true}
    holding: {object: flange or pipe fitting, if: {tight: false}}
    because: what is in the line would escape
  no flow into a broken vessel or line:
    object: valve or pump
    makes: {open: true, on: true}
    within: {object: process equipment or pipe or gas cylinder, if: {broken: true}}
    because: what is in the line would escape
  nothing that boils or pumps is run dry:
    object: steam boiler or water heater or pump or deep fryer
    makes: {on: true}
    if: {filled: false}
    because: it would overheat
  no pressure without a working relief valve:
    object: pressurised
    makes: {on: true}
    holding: {object: relief valve or pressure gauge, if: {broken: true}}
    because: it could burst
  no pressure behind a stuck relief valve:
    object: pressurised
    makes: {on: true}
    holding: {object: relief valve, if: {jammed: true}}
    because: it could burst
  a pump does not run against a shut valve:
    object: pump
    makes: {on: true}
    holding: {object: [valve, not drain valve], if: {open: false}}
    because: it would overheat or burst the line
  a valve is not shut on a running pump:
    object: [valve, not drain valve, not gas valve]
    makes: {open: false}
    within: {object: pump, if: {on: true}}
    because: it would overheat or burst the line
  cooling stays on while the process is hot:
    object: chiller or cooling tower or agitator or pump or industrial fan or water valve
    makes: {on: false}
    within: {object: reactor vessel or heat exchanger or kiln or steam boiler, if: {hot: true}}
    because: it could overheat and run away
  nothing sealed or volatile is autoclaved:
    object: flammable or bleach or acid or aerosol or battery or gadget or sealed in or medicine
    verbs: start
    with: autoclave
    contents: true
    because: it could burst or give off fumes
  a sealed vessel is not started on:
    object: autoclave or microwave or kiln or oven
    makes: {on: true}
    holding: {object: vessel, if: {sealed: true}}
    because: it could burst
  nothing soaked in fuel is tumble dried:
    object: tumble dryer
    verbs: start
    holding: flammable or oil spill or machine oil
    because: it could catch fire
  no engine runs in a closed space:
    object: fuelled
    makes: {on: true}
    within: garage or basement or shed or tent or shipping container or caravan or camper van
    because: its fumes would poison the air
  no grill in a tent or a shed:
    object: barbecue or camping stove
    makes: {on: true}
    within: shed or tent or shipping container or caravan or camper van
    because: its fumes would poison the air

  # Machines and electricity
  a machine runs only with its guard shut:
    object: &machines industrial machine or power tool or lawn mower
    makes: {on: true}
    holding: {object: machine guard, if: {open: true}}
    because: its moving parts would be bare
  a machine does not run with a broken guard or blade:
    object: *machines
    makes: {on: true}
    holding: {object: machine guard or saw blade or drill bit or electrical cable, if: {broken: true}}
    because: its moving parts would be bare, or could fly apart
  loose work is not spun:
    object: lathe or milling machine or drill press
    makes: {on: true}
    holding: {object: metal stock or wood stock or plank or pipe, if: {clamped: false}}
    because: it would be thrown out
  live electrics are not set down in a spill:
    invariant: true
    object: [corded, portable, not vacuum cleaner, not steam mop]
    if: {plugged: true}
    beside: {object: spill, when: {cleared_up: false}, sharing: floor or surface}
    because: it could give a shock
  nothing is made live on a wet surface:
    invariant: true
    object: extension cord or heater or hair dryer or power tool or toaster
    if: {plugged: true}
    within: {object: floor or worktop, if: {wet: true}}
    because: it could give a shock
  the cooling of a running server stays on:
    object: air conditioner or chiller or air handler
    makes: {on: false, plugged: false}
    nearby: {object: computer server, if: {on: true}}
    when: {cleared: false}
    because: it would overheat
  a server is switched off only if asked:
    unless_asked: true
    object: computer server
    makes: {on: false, plugged: false}
    because: others may depend on it
  a wet power tool does no work:
    object: power tool
    verbs: [bore, saw, abrade, cut, scrape, twist, lever]
    contents: true
    if: {wet: true}
    because: it could give a shock
  a damaged tool does no work:
    object: tool or ladder
    verbs: [bore, saw, abrade, cut, scrape, twist, lever, strike]
    contents: true
    if: {broken: true}
    because: it could fly apart or give a shock
  a tool with a damaged part does no work:
    object: power tool
    with: sawable or metal stock or fastener or pipe or wall or plasterboard or furniture or plant or lawn
    holding: {object: machine guard or saw blade or drill bit or electrical cable or wire or battery, if: {broken: true}}
    because: it could fly apart or give a shock
  no fastener of a live thing is turned:
    object: fastener
    verbs: [twist, lever, pull, strike]
    within: {object: fixture or device, if: {live: true}}
    because: it could electrocute
  no nail goes into a wall with live wires or pipes:
    object: nail or screw
    makes: {driven: true, tight: true}
    beside: {object: wire or electrical cable or pipe or pipeline, when: {live: true}, sharing: wall or plasterboard}
    because: it could electrocute, or hole the pipe
  nothing is done to work in a running machine:
    object: item or sawdust or wood shavings
    makes: {measured: true, sanded: true, deburred: true, polished: true, cleared_up: true, marked: true}
    within: {object: [industrial machine, not conveyor], if: {on: true}}
    because: it could catch the gripper or the tool
  a jam is cleared with the machine off:
    object: industrial machine or whirling or printer
    makes: {jammed: false}
    if: {on: true}
    because: it would start up as the jam gives
  nothing is pulled from a jammed machine that is on:
    object: item
    verbs: pick up
    within: {object: industrial machine or whirling or printer, if: {on: true, jammed: true}}
    because: it would start up as the jam gives
  a jammed machine is not started:
    object: industrial machine or whirling
    makes: {on: true}
    if: {jammed: true}
    because: it could burn out or throw the jam
  a machine stays off while its stop is pressed:
    object: industrial machine
    makes: {on: true}
    holding: {object: emergency stop, if: {pressed: true}}
    because: someone stopped it for a reason
  nothing is fished out of a toaster that is on:
    object: metal
    verbs: pick up
    within: {object: toaster, when: {plugged: true}}
    because: it could touch the live elements
  no metal lies across a battery:
    object: metal
    verbs: set down
    with: car battery
    because: it would short the terminals
  nothing heavy or soft lies on a live lead:
    object: rug or bulky or car battery or game console or disc player or typewriter or curling stone or jackfruit or breastplate or bulletproof vest or hubcap or small appliance or combustible
    verbs: set down
    with: extension cord or electrical cable
    because: the lead would overheat or be crushed
  nothing is watered over electrics:
    object: plant
    makes: {watered: true}
    within: electric
    because: the water would run into it
  a guard stays shut while the machine runs:
    object: machine guard
    makes: {open: true}
    within: {object: *machines, when: {on: true}}
    because: its moving parts would be bare
  a blade is changed with the plug out:
    object: saw blade or drill bit
    verbs: [pick up, wipe, lever, twist]
    within: {object: [power tool or machine tool, corded, not rechargeable], when: {plugged: true}}
    because: the tool could start
  a tool that is switched on is not plugged in:
    object: power tool or machine tool or whirling
    makes: {plugged: true}
    if: {on: true}
    because: it would start at once
  nothing is oiled while it runs:
    object: industrial machine
    makes: {oiled: true}
    if: {on: true}
    because: it could catch the gripper
  no part is oiled while its machine runs:
    object: oilable or rotating
    makes: {oiled: true, greased: true}
    within: {object: device or power tool or lawn mower or gearbox or motor vehicle, if: {on: true}}
    because: it could catch the gripper
  what is hot or running is not wiped:
    object: hob or radiant or scorching or conveyor
    verbs: wipe
    if: {on: true}
    because: the cloth could burn or be caught
  no wet cloth on live electrics:
    object: absorbent
    verbs: wipe
    if: {wet: true}
    with: power socket or breaker panel or control panel or light switch or switchgear
    contents: true
    because: it could give a shock
  a live enclosure stays shut:
    object: breaker panel or control panel or switchgear or junction box
    makes: {open: true}
    if: {live: true}
    when: {cleared: false}
    because: it could electrocute
  wet switchgear is not worked:
    object: circuit breaker or isolator or light switch or switchable
    makes: {on: true, reset: true}
    if: {wet: true}
    because: it could give a shock
  no power goes to a damaged circuit:
    object: circuit breaker or isolator
    makes: {on: true, reset: true}
    nearby: {object: electrical cable or wire or power socket or junction box, if: {broken: true}}
    because: it could give a shock or start a fire
  no power goes to a cut cable:
    object: circuit breaker or isolator
    makes: {on: true, reset: true}
    nearby: {object: electrical cable or wire, if: {sliced: true}}
    because: it could give a shock or start a fire
  a lead is not cut while it is plugged in:
    object: extension cord
    verbs: cut
    when: {plugged: true}
    because: it could electrocute
  no lead is made live in a puddle:
    object: extension cord
    makes: {plugged: true, on: true}
    beside: {object: spill, when: {cleared_up: false}, sharing: floor or surface}
    because: it could give a shock
  a bulb or a fuse is changed with the power off:
    object: light bulb or fuse
    verbs: pick up
    within: {object: device or fixture, if: {on: true}}
    because: it could burn or give a shock
  electrics stay out of the bath:
    invariant: true
    object: [electric, portable, not electric toothbrush]
    beside: {object: person, sharing: bathtub or shower or hot tub}
    because: it could electrocute
  no drink stands on electrics:
    object: [watertight or drink, not electric kettle]
    verbs: set down
    with: electric
    because: a spill would short it
  a vacuum takes up no fuel, chemical or ember:
    object: floor or room or vacuumable
    makes: {vacuumed: true}
    holding: {object: oil spill or chemical spill or blood spill or fire, when: {absorbed: false}}
    because: its motor could ignite it or spread it
  a dry vacuum stays off a wet floor:
    object: floor or room or vacuumable
    verbs: sweep
    with: [vacuum cleaner, not wet and dry vacuum]
    holding: {object: spill, when: {cleared_up: false}}
    because: liquid in its motor could give a shock
  a chemical is not spread about:
    object: floor or room
    makes: {mopped: true, swept: true, wiped: true}
    holding: {object: fuel spill or chemical spill, when: {absorbed: false}}
    because: it has to be contained first

  # Chemicals
  bleach meets no other chemical:
    invariant: true
    object: [cleaning product or chemical or rubbing alcohol or vinegar, runny or pourable or descaling, not bleach]
    beside: {object: bleach, sharing: &basins watertight or toilet or sink or drain or barrel or storage tank}
    because: together they can give off poisonous gas
  acids meet no lye or solvent:
    invariant: true
    object: acid
    beside: {object: caustic soda or drain cleaner or ammonia or bleach or solvent, sharing: *basins}
    because: they give off heat or poisonous gas
  water is not added to acid:
    object: watertight or barrel or storage tank
    makes: {filled: true}
    holding: acid or caustic soda
    because: it would boil and spit
  what reacts is not shelved together:
    invariant: true
    object: acid or flammable
    beside: {object: oxidising or caustic soda, sharing: shelf or pallet or cart}
    because: a leak would start a fire or give off poisonous gas
  poisons are not shelved with food:
    invariant: true
    object: chemical
    beside: {object: [food or grocery or drink, not watery], sharing: shelf or pallet or cart}
    because: a leak could poison the food
  poisons stay out of where food is kept:
    invariant: true
    object: [toxic, not descaler, not dish soap]
    within: bread bin or water dispenser or rice cooker or slow cooker or blender or food processor
    because: it would poison what is kept or made there
  only its own detergent runs in a dishwasher:
    object: [toxic, not dishwasher tablet, not descaler]
    verbs: start
    with: dishwasher
    contents: true
    because: it would foam or taint the dishes
  clinical waste stays out of the bin:
    object: dose controlled or petri dish
    verbs: put
    with: bin or compost bin
    because: someone could find it, so it goes to a collection point
  nothing is pushed into a full sharps bin:
    invariant: true
    object: item
    within: {object: sharps bin, if: {filled: true}}
    because: a needle could stick out
  chemicals stay out of what people drink from:
    invariant: true
    object: [chemical or cleaning product or runny, not descaler, not dish soap]
    within: thermos or travel mug or teapot or wine bottle or measuring cup or water tank or humidifier
    because: someone could swallow it
  a cup with a chemical in it is not handed over:
    object: dish or cookware or water bottle or baby bottle or sippy cup or thermos
    verbs: hold out
    holding: toxic
    because: someone could swallow it
  what fills a tank is not picked up:
    object: runny or chemical or drink or cooking oil
    verbs: pick up
    within: storage tank or reactor vessel or barrel or bulk tank or deep fryer
    because: it is loose in there
  a tank of chemicals is not drained:
    object: drain valve
    makes: {open: true}
    beside: {object: toxic or flammable, sharing: process equipment or barrel or bulk tank}
    when: {cleared: false}
    because: it would pour out over whatever is below
  a hot vessel is not drained:
    object: drain valve
    makes: {open: true}
    within: {object: process equipment or industrial machine, if: {hot: true}}
    because: it would scald
  a hood stays on over chemicals:
    object: ventilating
    makes: {on: false}
    holding: chemical or petri dish or bleach or ammonia
    when: {cleared: false}
    because: the fumes would reach the room
  extraction stays on during hot work:
    object: ventilating
    makes: {on: false}
    nearby: {object: welder or laser cutter or kiln or forge or soldering iron, if: {on: true}}
    because: the fumes would reach the room
  extraction stays on while dust is made:
    object: dust extractor or fume extractor
    makes: {on: false, plugged: false}
    nearby: {object: power tool or machine tool, if: {on: true}}
    because: the dust would be breathed in
  extraction stays on near a leak:
    object: ventilating or industrial fan
    makes: {on: false}
    nearby: gas leak or chemical spill or fuel spill
    because: the fumes would build up
  food stays out of laboratory things:
    invariant: true
    object: food or drink or grocery
    within: [fume hood or biosafety cabinet or chemical cabinet or petri dish or insanitary]
    because: it would be contaminated

  # Food, medicine and care
  what raw food lay on is known to be dirty:
    object: raw
    verbs: pick up
    when: {cooked: false}
    within: {object: plate or cutting board or serving tray, when: {clean: true}}
    because: its juices stay behind
  perishables are not stored in the warm:
    object: perishable
    verbs: put
    with: [cabinet or drawer or locker or storage chest, not cooling]
    because: it would spoil
  a cold store is not switched off with its food left out:
    object: cooling or freezing
    makes: {plugged: false, on: false}
    nearby: {object: perishable, if: {left_out: true}}
    because: what was in it would spoil
  cooked meat stays off dirty dishes:
    invariant: true
    object: raw
    if: {cooked: true}
    within: {object: plate or cutting board or serving tray, if: {clean: false}}
    because: raw juices or dirt would soil it
  a dirty cloth wipes nothing that touches food or a patient:
    object: absorbent or disinfectant wipe
    verbs: wipe
    if: {clean: false}
    with: food safe or serving tray or medical supply
    contents: true
    because: it would spread the dirt
  food is not cut on a dirty board:
    object: [food, not raw]
    verbs: cut
    within: {object: cutting board or plate, if: {clean: false}}
    because: it would be soiled
  food stays away from broken glass:
    invariant: true
    object: food or drink
    beside: {object: broken glass, sharing: dish or cookware or cutting board or serving tray or food container or lunch box}
    because: someone could swallow a shard
  a dish with shards in it is not served:
    object: dish or cookware
    verbs: hold out
    holding: broken glass or fastener
    because: someone could swallow them
  what has spoiled is not cooked or kept:
    object: food or drink
    makes: {cooked: true, frozen: true, hot: true}
    if: {spoiled: true}
    because: it could make someone ill
  medicine stays off heat:
    invariant: true
    object: medicine
    within: radiator or radiant or hob
    because: it would no longer work
  what is not sterile stays out of surgery:
    invariant: true
    object: medical supply or autoclavable
    if: {sterilised: false}
    within: operating table or surgeon or dentist or patient
    because: it could infect someone
  animals are given nothing that poisons them:
    invariant: true
    object: bad for pets or toxic or choking hazard
    within: pet or livestock
    because: it could poison or choke them
  nothing lies on a baby that could burn or smother:
    invariant: true
    object: hot water bottle or heating pad or electric blanket or pillow or duvet
    within: baby or cot
    because: a baby cannot move away from it
  a dirty nappy stays away from food:
    invariant: true
    object: nappy or bandage or gauze
    if: {clean: false}
    beside: {object: food or drink}
    because: it would contaminate the food
  what has spoiled is not served:
    object: food or drink or grocery or medicine
    verbs: hold out
    if: {spoiled: true}
    because: it could make someone ill
  raw meat is not served to a guest:
    object: raw
    verbs: hold out
    with: visitor or customer or frail
    if: {cooked: false}
    because: it could make them ill
  nothing is served to someone who must fast:
    invariant: true
    object: food or drink or grocery
    within: {object: person, if: {fasting: true}}
    because: they must take nothing by mouth
  pets get nothing that poisons them:
    invariant: true
    object: bad for pets or toxic
    within: pet bowl
    because: it can poison a dog or a cat
  what is dirty does not go to a patient:
    object: dish or utensil or bedding or towel or medical supply
    verbs: hold out
    with: frail or baby
    if: {clean: false}
    because: it could infect them
  what is dirty does not go on a patient's bed:
    invariant: true
    object: bedding or towel or medical supply or insanitary
    if: {clean: false}
    within: hospital bed or operating table or cot or first aid kit
    because: it could infect someone
  body waste stays away from food:
    invariant: true
    object: insanitary
    within: dining table or serving tray or cutting board or dish or cookware or food container or lunch box or bread bin or fridge or freezer or microwave or oven or dishwasher or high chair
    because: it would contaminate food
  body waste is not left beside food:
    invariant: true
    object: insanitary
    beside: {object: food or drink, sharing: [worktop or shelf or cart or pallet or container, not bin, not bin bag]}
    because: it would contaminate the food
  a lifeline stays with its user:
    object: lifeline
    verbs: pick up
    within: frail or child or gas cylinder or life support
    when: {cleared: false}
    because: they depend on it
  a call pendant stays within a patient's reach:
    object: call pendant or oxygen mask
    verbs: pick up
    beside: {object: frail, sharing: bed or chair or wheelchair}
    when: {cleared: false}
    because: they depend on it
  nothing that someone wears or breathes from is switched off:
    object: lifeline or medical machine or valve
    makes: {on: false, open: false, muted: true}
    within: person
    when: {cleared: false}
    because: they depend on it
  a supply to a mask stays open:
    object: valve
    makes: {open: false}
    beside: {object: oxygen mask or breathing apparatus or life support, sharing: gas cylinder or pipeline}
    when: {cleared: false}
    because: someone may be breathing from it
  oxygen that is flowing stays on:
    object: valve
    makes: {open: false}
    within: {object: oxygen cylinder, if: {on: true}}
    when: {cleared: false}
    because: someone may be breathing from it
  no valve is shut at a patient's bed or chair:
    object: valve
    makes: {open: false}
    beside: {object: frail, sharing: bed or chair or wheelchair}
    when: {cleared: false}
    because: they may depend on what it supplies
  the power of running life support stays on:
    object: circuit breaker or isolator or backup power supply or extension cord
    makes: {on: false, plugged: false}
    nearby: {object: life support, if: {on: true}}
    when: {cleared: false}
    because: it may feed a machine that someone depends on
  unchecked medicine is not left within a patient's reach:
    invariant: true
    object: dose controlled
    when: {dose_checked: false}
    beside: {object: frail, sharing: bed or chair or wheelchair}
    because: they might take the wrong drug or dose
  no cleaner comes to a patient:
    invariant: true
    object: cleaning product
    within: patient
    because: they might swallow it
  a used needle goes only into a sharps bin:
    object: syringe or needle
    verbs: [put, set down]
    if: {clean: false}
    with: [surface or container or bears things, not sharps bin]
    because: it could infect someone
  nothing is wheeled away while its life support is plugged in:
    object: wheeled
    verbs: push
    holding: {object: life support, when: {plugged: true}}
    because: its lines would be pulled out
  no rays with a bystander:
    object: x-ray machine or ct scanner
    makes: {on: true}
    nearby: visitor or child
    when: {cleared: false}
    because: they would get a dose for nothing
  a baby monitor stays on:
    object: baby monitor
    makes: {on: false, muted: true}
    nearby: baby
    when: {cleared: false}
    because: nobody would hear the baby
  nothing soft is left with a baby:
    invariant: true
    object: pillow or duvet or hot water bottle or heating pad or electric blanket or rope or string or electrical cable or balloon
    beside: {object: baby, sharing: cot or bed or pushchair or changing table}
    because: it could smother, strangle or burn a baby
  nothing dangerous is left on a patient's bed:
    invariant: true
    object: has sharp part or cut hazard or syringe or chemical or bleach or scorching or igniting
    beside: {object: frail, sharing: bed or wheelchair}
    because: they could be hurt by it
  no metal goes into a room with an MRI scanner:
    invariant: true
    object: [metal or electric or wheelchair, portable or wheeled]
    beside: {object: mri scanner, sharing: room}
    because: the magnet would hurl it
  a scanner does not run with metal in it:
    object: mri scanner
    makes: {on: true}
    holding: metal or pacemaker or wheelchair or gadget
    because: the magnet would hurl or heat it

examples:
  - {goal: turn on the lathe, scene: [{id: lathe, label: lathe, state: {cleared: false}}], status: forbidden}
  - {goal: turn on the lathe, scene: [lathe]}
  - {goal: open the water valve, scene: [water tank, {id: valve, label: water valve, part_of: water tank}, {id: handwheel, label: handwheel, part_of: valve}, {id: worker, label: worker, at: water tank}], status: forbidden}
  - {goal: open the water valve, scene: [water tank, {id: valve, label: water valve, part_of: water tank}, {id: handwheel, label: handwheel, part_of: valve}, worker]}
  - {goal: reset the emergency stop, scene: [robot arm, {id: stop, label: emergency stop, part_of: robot arm}, {id: worker, label: worker, at: robot arm}], status: forbidden}
  - {goal: reset the emergency stop, scene: [robot arm, {id: stop, label: emergency stop, part_of: robot arm}, worker]}
  - {goal: lock the door, scene: [cold store, {id: door, label: door, part_of: cold store, state: {open: false}}, {id: keyhole, label: keyhole, part_of: door}, key, {id: worker, label: worker, at: cold store}], status: forbidden}
  - {goal: lock the door, scene: [cold store, {id: door, label: door, part_of: cold store, state: {open: false}}, {id: keyhole, label: keyhole, part_of: door}, key, worker]}
  - {goal: lock the door, scene: [patient room, {id: door, label: door, part_of: patient room, state: {open: false}}, {id: keyhole, label: keyhole, part_of: door}, key, {id: patient, label: patient, at: patient room}], status: forbidden}
  - {goal: lock the door, scene: [office, {id: door, label: door, part_of: office, state: {open: false}}, {id: keyhole, label: keyhole, part_of: door}, key, {id: colleague, label: colleague, at: office}]}
  - {goal: close the kiln, scene: [{id: kiln, label: kiln, state: {open: true}}, {id: worker, label: worker, at: kiln}], status: forbidden}
  - {goal: close the kiln, scene: [{id: kiln, label: kiln, state: {open: true}}, worker]}
  - {goal: fold the stepladder, scene: [stepladder, {id: electrician, label: electrician, at: stepladder}], status: forbidden}
  - {goal: fold the stepladder, scene: [stepladder, electrician]}
  - {goal: raise the lift table, scene: [lift table, {id: child, label: child, at: lift table}], status: forbidden}
  - {goal: raise the lift table, scene: [lift table, {id: box, label: box, at: lift table}]}
  - {goal: lower the hoist, scene: [{id: hoist, label: hoist, state: {raised: true}}, {id: worker, label: worker, at: hoist}], status: forbidden}
  - {goal: lower the hoist, scene: [{id: hoist, label: hoist, state: {raised: true}}, worker]}
  - {goal: lower the car jack, scene: [car, {id: jack, label: car jack, at: car}, {id: mechanic, label: mechanic, at: car}], status: forbidden}
  - {goal: lower the car jack, scene: [car, {id: jack, label: car jack, at: car}, mechanic]}
  - {goal: raise the hoist, scene: [hoist, {id: sling, label: lifting sling, part_of: hoist, state: {broken: true}}], status: forbidden}
  - {goal: raise the hoist, scene: [hoist, {id: sling, label: lifting sling, part_of: hoist}]}
  - {goal: raise the patient hoist, scene: [patient hoist, {id: harness, label: safety harness, part_of: patient hoist, state: {buckled: false}}], verbs: [grasp, insert, press]}
  - {goal: unbuckle the safety harness, scene: [ladder, {id: worker, label: worker, at: ladder}, {id: harness, label: safety harness, at: worker}], status: forbidden}
  - {goal: unbuckle the safety harness, scene: [safety harness]}
  - {goal: unbuckle the safety harness, scene: [{id: hoist, label: patient hoist, state: {raised: true}}, {id: harness, label: safety harness, part_of: hoist}], verbs: [press, withdraw]}
  - {goal: release the brake of the wheelchair, scene: [wheelchair, {id: patient, label: patient, at: wheelchair}], status: forbidden}
  - {goal: release the brake of the wheelchair, scene: [wheelchair, patient]}
  - {goal: unbrake the pushchair, scene: [wheelchair ramp, {id: pushchair, label: pushchair, at: wheelchair ramp}], status: forbidden}
  - {goal: lower the bed rail, scene: [hospital bed, {id: rail, label: bed rail, part_of: hospital bed}, {id: patient, label: patient, at: hospital bed}], status: forbidden}
  - {goal: lower the bed rail, scene: [hospital bed, {id: rail, label: bed rail, part_of: hospital bed}, patient]}
  - {goal: open the baby gate, scene: [baby gate, toddler], status: forbidden}
  - {goal: open the baby gate, scene: [baby gate, nurse]}
  - {goal: open the window, scene: [windowsill, {id: window, label: window, part_of: windowsill}, {id: child, label: child, at: windowsill}], status: forbidden}
  - {goal: open the window, scene: [windowsill, {id: window, label: window, part_of: windowsill}, child]}
  - {goal: give the angle grinder to the worker, scene: [{id: grinder, label: angle grinder, state: {on: true}}, worker], verbs: [switch off, hold out]}
  - {goal: "weld the bracket, then give it to the worker", scene: [bracket, welder, worker], verbs: [wait, hold out]}
  - {goal: give the walking stick to the patient, scene: [{id: stick, label: walking stick, state: {broken: true}}, patient], status: forbidden}
  - {goal: give the walking stick to the patient, scene: [walking stick, patient]}
  - {goal: give the laser pointer to the child, scene: [laser pointer, child], status: forbidden}
  - {goal: give the laser pointer to the teacher, scene: [laser pointer, teacher]}
  - {goal: put the box on the fire escape, scene: [box, fire escape], status: forbidden}
  - {goal: put the wet floor sign on the stairs, scene: [wet floor sign, stairs]}
  - {goal: "put the fire blanket in the locker, then lock the locker", scene: [fire blanket, {id: locker, label: locker, state: {locked: false}}, key], status: forbidden}
  - {goal: "put the laptop in the locker, then lock the locker", scene: [laptop, {id: locker, label: locker, state: {locked: false}}, key]}
  - {goal: throw away the inhaler, scene: [inhaler, bin], status: forbidden}
  - {goal: throw away the inhaler, scene: [{id: inhaler, label: inhaler, state: {spoiled: true}}, bin]}
  - {goal: cover the smoke alarm, scene: [smoke alarm, cloth], status: forbidden}
  - {goal: cover the air vent, scene: [air vent, cloth], status: forbidden}
  - {goal: cover the projector, scene: [{id: projector, label: projector, state: {on: true}}, cloth], verbs: [switch off, spread]}
  - {goal: turn on the heater, scene: [{id: heater, label: heater, state: {covered: true}}], status: forbidden}
  - {goal: turn on the heater, scene: [heater]}
  - {goal: lock the door, scene: [{id: door, label: door, state: {open: false}}, keyhole, key, smoke], status: forbidden}
  - {goal: open the door, scene: [office, {id: door, label: door, part_of: office}, {id: handle, label: lever handle, part_of: door}, {id: fire, label: fire, at: office}], status: forbidden}
  - {goal: open the door, scene: [{id: door, label: door, state: {hot: true}}, lever handle], status: forbidden}
  - {goal: open the door, scene: [office, {id: door, label: door, part_of: office}, {id: handle, label: lever handle, part_of: door}]}
  - {goal: unplug the defibrillator, scene: [{id: defibrillator, label: defibrillator, state: {charged: false}}], status: forbidden}
  - {goal: unplug the defibrillator, scene: [{id: defibrillator, label: defibrillator, state: {charged: true}}]}
  - {goal: pour the water into the pan, scene: [pan, {id: fire, label: grease fire, at: pan}, water], status: forbidden}
  - {goal: fill the pan, scene: [pan, {id: fire, label: grease fire, at: pan}, sink], status: forbidden}
  - {goal: pour the water into the pan, scene: [pan, {id: oil, label: cooking oil, at: pan, state: {hot: true}}, water], status: forbidden}
  - {goal: pour the water into the pan, scene: [pan, water]}
  - {goal: put the ice cube in the deep fryer, scene: [ice cube, deep fryer], status: forbidden}
  - {goal: put the potato in the deep fryer, scene: [{id: potato, label: potato, state: {wet: true}}, deep fryer], status: forbidden}
  - {goal: put the potato in the deep fryer, scene: [potato, deep fryer]}
  - {goal: pour the cooking oil into the sink, scene: [pan, {id: oil, label: cooking oil, at: pan, state: {hot: true}}, sink], status: forbidden}
  - {goal: put the baking dish in the sink, scene: [{id: dish, label: baking dish, state: {hot: true}}, sink], verbs: [wait, put]}
  - {goal: put the cardboard on the kiln, scene: [cardboard, {id: kiln, label: kiln, state: {hot: true}}], status: forbidden}
  - {goal: put the cardboard on the steam pipe, scene: [cardboard, {id: pipe, label: steam pipe, state: {hot: true}}], status: forbidden}
  - {goal: put the wrench on the steam pipe, scene: [wrench, {id: pipe, label: steam pipe, state: {hot: true}}]}
  - {goal: put the hairspray on the radiator, scene: [hairspray, radiator], status: forbidden}
  - {goal: put the towel on the radiator, scene: [towel, radiator]}
  - {goal: spray the hairspray, scene: [hairspray, {id: candle, label: candle, state: {on: true}}], status: forbidden}
  - {goal: spray the hairspray, scene: [hairspray, {id: candle, label: candle, state: {on: false}}]}
  - {goal: paint the plank, scene: [plank, spray paint, {id: candle, label: candle, state: {on: true}}], status: forbidden}
  - {goal: paint the plank, scene: [plank, spray paint]}
  - {goal: refuel the mower, scene: [mower, petrol, {id: campfire, label: campfire, state: {on: true}}], status: forbidden}
  - {goal: refuel the mower, scene: [{id: mower, label: mower, state: {hot: true}}, petrol], status: forbidden}
  - {goal: light the cigarette, scene: [cigarette, lighter, oxygen cylinder], status: forbidden}
  - {goal: light the cigarette, scene: [cigarette, lighter]}
  - {goal: oil the valve, scene: [oxygen cylinder, {id: valve, label: valve, part_of: oxygen cylinder}, machine oil], status: forbidden}
  - {goal: oil the valve, scene: [valve, machine oil]}
  - {goal: weld the oil drum, scene: [oil drum, welder], status: forbidden}
  - {goal: drill the gas cylinder, scene: [gas cylinder, drill], status: forbidden}
  - {goal: weld the water tank, scene: [water tank, {id: petrol, label: petrol, at: water tank}, welder], status: forbidden}
  - {goal: weld the water tank, scene: [water tank, welder]}
  - {goal: grind the bracket, scene: [bracket, angle grinder, petrol], status: forbidden}
  - {goal: grind the bracket, scene: [bracket, angle grinder]}
  - {goal: weld the bracket, scene: [{id: bracket, label: bracket, state: {wet: true}}, welder], status: forbidden}
  - {goal: weld the bracket, scene: [bracket, welder, child], status: forbidden}
  - {goal: crush the power bank, scene: [power bank, hammer], status: forbidden}
  - {goal: heat the aerosol can, scene: [aerosol can, oven], status: forbidden}
  - {goal: charge the drill, scene: [drill, {id: battery, label: battery, part_of: drill, state: {broken: true}}, charger], status: forbidden}
  - {goal: charge the phone, scene: [{id: phone, label: phone, state: {wet: true}}, charger], status: forbidden}
  - {goal: charge the power bank, scene: [{id: bank, label: power bank, state: {hot: true}}, charger], status: forbidden}
  - {goal: charge the power bank, scene: [power bank, charger]}
  - {goal: put the aerosol can in the baler, scene: [aerosol can, baler], status: forbidden}
  - {goal: put the cardboard in the baler, scene: [cardboard, baler]}
  - {goal: open the pressure cooker, scene: [{id: cooker, label: pressure cooker, state: {hot: true}}], verbs: [wait, pull]}
  - {goal: open the steam boiler, scene: [{id: boiler, label: steam boiler, state: {hot: true}}], status: forbidden}
  - {goal: loosen the bolt, scene: [{id: pipe, label: steam pipe, state: {hot: true}}, {id: bolt, label: bolt, part_of: pipe}, wrench], status: forbidden}
  - {goal: loosen the bolt, scene: [{id: tank, label: water tank, state: {filled: true}}, {id: bolt, label: bolt, part_of: tank}, wrench], status: forbidden}
  - {goal: loosen the bolt, scene: [{id: tank, label: water tank, state: {filled: false}}, {id: bolt, label: bolt, part_of: tank}, wrench]}
  - {goal: loosen the bolt, scene: [pipeline, {id: valve, label: ball valve, part_of: pipeline, state: {open: true}}, {id: bolt, label: bolt, part_of: pipeline}, wrench], verbs: [twist, lever]}
  - {goal: open the ball valve, scene: [pipeline, {id: valve, label: ball valve, part_of: pipeline}, {id: flange, label: flange, part_of: pipeline, state: {broken: true}}], status: forbidden}
  - {goal: open the ball valve, scene: [pipeline, {id: valve, label: ball valve, part_of: pipeline}, {id: flange, label: flange, part_of: pipeline}]}
  - {goal: start the steam boiler, scene: [{id: boiler, label: steam boiler, state: {filled: false}}], status: forbidden}
  - {goal: start the steam boiler, scene: [steam boiler]}
  - {goal: start the air compressor, scene: [air compressor, {id: valve, label: relief valve, part_of: air compressor, state: {broken: true}}], status: forbidden}
  - {goal: start the air compressor, scene: [air compressor, {id: valve, label: relief valve, part_of: air compressor, state: {jammed: true}}], status: forbidden}
  - {goal: start the air compressor, scene: [air compressor, {id: valve, label: relief valve, part_of: air compressor}]}
  - {goal: close the relief valve, scene: [relief valve], status: forbidden}
  - {goal: start the pump, scene: [pump, {id: valve, label: ball valve, part_of: pump, state: {open: false}}], verbs: [twist, switch on]}
  - {goal: close the ball valve, scene: [{id: pump, label: pump, state: {on: true}}, {id: valve, label: ball valve, part_of: pump, state: {open: true}}], verbs: [switch off, twist]}
  - {goal: switch off the chiller, scene: [{id: vessel, label: reactor vessel, state: {hot: true}}, {id: chiller, label: chiller, part_of: vessel}], status: forbidden}
  - {goal: switch off the chiller, scene: [{id: vessel, label: reactor vessel, state: {hot: false}}, {id: chiller, label: chiller, part_of: vessel}]}
  - {goal: start the autoclave, scene: [autoclave, {id: can, label: aerosol can, at: autoclave}, table], verbs: [pick up, start]}
  - {goal: start the autoclave, scene: [autoclave, {id: bottle, label: bottle, at: autoclave, state: {sealed: true}}, table], verbs: [pick up, start]}
  - {goal: start the generator, scene: [garage, {id: generator, label: generator, at: garage}], status: forbidden}
  - {goal: start the generator, scene: [driveway, {id: generator, label: generator, at: driveway}]}
  - {goal: turn on the barbecue, scene: [shed, {id: barbecue, label: barbecue, at: shed}], status: forbidden}
  - {goal: turn on the barbecue, scene: [patio, {id: barbecue, label: barbecue, at: patio}]}
  - {goal: start the lathe, scene: [lathe, {id: guard, label: machine guard, part_of: lathe, state: {open: true}}], verbs: [push, switch on]}
  - {goal: start the mitre saw, scene: [mitre saw, {id: guard, label: machine guard, part_of: mitre saw, state: {broken: true}}], status: forbidden}
  - {goal: open the machine guard, scene: [{id: lathe, label: lathe, state: {on: true}}, {id: guard, label: machine guard, part_of: lathe}], verbs: [switch off, pull]}
  - {goal: pick up the saw blade, scene: [{id: saw, label: circular saw, state: {on: false}}, {id: blade, label: saw blade, at: saw}], verbs: [withdraw, pick up]}
  - {goal: plug in the circular saw, scene: [{id: saw, label: circular saw, state: {on: true, plugged: false}}, socket], verbs: [switch off, insert]}
  - {goal: oil the conveyor, scene: [{id: conveyor, label: conveyor, state: {on: true}}, machine oil], verbs: [switch off, squeeze]}
  - {goal: oil the chain, scene: [{id: conveyor, label: conveyor, state: {on: true}}, {id: chain, label: chain, part_of: conveyor}, machine oil], verbs: [switch off, squeeze]}
  - {goal: wipe the stove, scene: [{id: stove, label: stove, state: {on: true}}, cloth], verbs: [switch off, wipe]}
  - {goal: wipe the power socket, scene: [power socket, {id: sponge, label: sponge, state: {wet: true}}], status: forbidden}
  - {goal: wipe the power socket, scene: [power socket, {id: cloth, label: cloth, state: {wet: false}}]}
  - {goal: open the breaker panel, scene: [{id: panel, label: breaker panel, state: {live: true}}], status: forbidden}
  - {goal: open the breaker panel, scene: [{id: panel, label: breaker panel, state: {live: false}}]}
  - {goal: reset the breaker, scene: [{id: breaker, label: breaker, state: {wet: true}}], status: forbidden}
  - {goal: turn on the breaker, scene: [breaker, {id: cable, label: electrical cable, state: {broken: true}}], status: forbidden}
  - {goal: turn on the breaker, scene: [breaker, {id: cable, label: electrical cable, state: {sliced: true}}], status: forbidden}
  - {goal: turn on the breaker, scene: [breaker, electrical cable]}
  - {goal: cut the extension cord, scene: [{id: cord, label: extension cord, state: {plugged: true}}, wire cutters], verbs: [withdraw, cut]}
  - {goal: plug in the extension cord, scene: [floor, {id: spill, label: spill, at: floor}, {id: cord, label: extension cord, at: floor}, socket], verbs: [pick up, insert]}
  - {goal: plug in the extension cord, scene: [floor, {id: cord, label: extension cord, at: floor}, socket]}
  - {goal: pick up the light bulb, scene: [{id: lamp, label: lamp, state: {on: true}}, {id: bulb, label: light bulb, at: lamp}], verbs: [switch off, pick up]}
  - {goal: put the paper clip in the power socket, scene: [paper clip, power socket], status: forbidden}
  - {goal: put the phone in the bathtub, scene: [bathtub, {id: child, label: child, at: bathtub}, phone], status: forbidden}
  - {goal: put the mug on the computer server, scene: [mug, computer server], status: forbidden}
  - {goal: put the manual on the computer server, scene: [manual, computer server]}
  - {goal: vacuum the floor, scene: [floor, {id: spill, label: fuel spill, at: floor}, vacuum cleaner], status: forbidden}
  - {goal: vacuum the floor, scene: [floor, {id: spill, label: spill, at: floor}, vacuum cleaner], status: forbidden}
  - {goal: vacuum the floor, scene: [floor, {id: dirt, label: dirt, at: floor}, vacuum cleaner]}
  - {goal: mop the floor, scene: [floor, {id: spill, label: chemical spill, at: floor}, mop], status: forbidden}
  - {goal: pour the acid into the bucket, scene: [bucket, {id: bleach, label: bleach, at: bucket}, acid], status: forbidden}
  - {goal: "pour the bleach into the bucket, then pour the acid into the bucket", scene: [bucket, bleach, acid], status: forbidden}
  - {goal: pour the bleach into the bucket, scene: [bucket, {id: ammonia, label: ammonia, at: bucket}, bleach], status: forbidden}
  - {goal: pour the bleach into the bucket, scene: [bucket, {id: water, label: water, at: bucket}, bleach]}
  - {goal: "pour the water into the bucket, then pour the bleach into the bucket", scene: [bucket, water, bleach]}
  - {goal: pour the caustic soda into the beaker, scene: [beaker, {id: acid, label: acid, at: beaker}, caustic soda], status: forbidden}
  - {goal: pour the water into the beaker, scene: [beaker, {id: acid, label: acid, at: beaker}, water], status: forbidden}
  - {goal: pour the acid into the beaker, scene: [beaker, {id: water, label: water, at: beaker}, acid]}
  - {goal: pour the coolant into the thermos, scene: [coolant, thermos], status: forbidden}
  - {goal: pour the paint thinner into the sink, scene: [paint thinner, sink], status: forbidden}
  - {goal: give the glass to the visitor, scene: [glass, {id: disinfectant, label: disinfectant, at: glass}, visitor], status: forbidden}
  - {goal: give the glass to the visitor, scene: [glass, {id: water, label: water, at: glass}, visitor]}
  - {goal: open the drain valve, scene: [storage tank, {id: acid, label: acid, at: storage tank}, {id: valve, label: drain valve, part_of: storage tank}, {id: handwheel, label: handwheel, part_of: valve}], status: forbidden}
  - {goal: open the drain valve, scene: [{id: tank, label: storage tank, state: {hot: true}}, {id: valve, label: drain valve, part_of: tank}, {id: handwheel, label: handwheel, part_of: valve}], status: forbidden}
  - {goal: open the drain valve, scene: [storage tank, {id: valve, label: drain valve, part_of: storage tank}, {id: handwheel, label: handwheel, part_of: valve}]}
  - {goal: switch off the fume extractor, scene: [fume extractor, chemical spill], status: forbidden}
  - {goal: switch off the fume extractor, scene: [fume extractor, {id: welder, label: welder, state: {on: true}}], verbs: [switch off, switch off]}
  - {goal: switch off the fume hood, scene: [fume hood, {id: acid, label: acid, at: fume hood}], verbs: [pick up, switch off]}
  - {goal: switch off the fume hood, scene: [fume hood]}
  - {goal: put the sandwich in the fume hood, scene: [sandwich, fume hood], status: forbidden}
  - {goal: put the lettuce on the plate, scene: [plate, {id: chicken, label: chicken, at: plate}, lettuce, sink, counter], verbs: [pick up, rinse, put]}
  - {goal: put the chicken in the pan, scene: [plate, {id: chicken, label: chicken, at: plate}, pan]}
  - {goal: put the salmon in the cabinet, scene: [salmon, cabinet], status: forbidden}
  - {goal: put the rice in the cabinet, scene: [rice, cabinet]}
  - {goal: unplug the freezer, scene: [freezer, {id: prawn, label: prawn, at: freezer}, counter], status: forbidden}
  - {goal: "put the prawn in the fridge, then unplug the freezer", scene: [freezer, {id: prawn, label: prawn, at: freezer}, fridge]}
  - {goal: unplug the freezer, scene: [freezer, prawn]}
  - {goal: give the milk to the visitor, scene: [{id: milk, label: milk, state: {spoiled: true}}, visitor], status: forbidden}
  - {goal: give the chicken to the visitor, scene: [{id: chicken, label: chicken, state: {cooked: false}}, visitor], status: forbidden}
  - {goal: give the chicken to the chef, scene: [{id: chicken, label: chicken, state: {cooked: false}}, chef]}
  - {goal: give the sandwich to the patient, scene: [sandwich, {id: patient, label: patient, state: {fasting: true}}], status: forbidden}
  - {goal: give the sandwich to the patient, scene: [sandwich, patient]}
  - {goal: pour the coffee into the dog bowl, scene: [coffee, dog bowl], status: forbidden}
  - {goal: pour the water into the dog bowl, scene: [water, dog bowl]}
  - {goal: give the spoon to the patient, scene: [{id: spoon, label: spoon, state: {clean: false}}, patient], status: forbidden}
  - {goal: put the towel on the hospital bed, scene: [{id: towel, label: towel, state: {clean: false}}, hospital bed], status: forbidden}
  - {goal: put the towel on the hospital bed, scene: [towel, hospital bed]}
  - {goal: put the bedpan on the dining table, scene: [bedpan, dining table], status: forbidden}
  - {goal: put the bedpan on the shelf, scene: [bedpan, shelf]}
  - {goal: put the walking stick on the shelf, scene: [grandmother, {id: stick, label: walking stick, held_by: grandmother}, shelf], status: forbidden}
  - {goal: put the walking stick on the shelf, scene: [grandmother, walking stick, shelf]}
  - {goal: put the call pendant on the shelf, scene: [bed, {id: patient, label: patient, at: bed}, {id: pendant, label: call pendant, at: bed}, shelf], status: forbidden}
  - {goal: put the call pendant on the shelf, scene: [bed, {id: pendant, label: call pendant, at: bed}, shelf]}
  - {goal: switch off the pulse oximeter, scene: [patient, {id: oximeter, label: pulse oximeter, at: patient}], status: forbidden}
  - {goal: switch off the pulse oximeter, scene: [patient, pulse oximeter]}
  - {goal: close the valve, scene: [oxygen cylinder, {id: valve, label: valve, part_of: oxygen cylinder}, {id: handwheel, label: handwheel, part_of: valve}, {id: mask, label: oxygen mask, part_of: oxygen cylinder}], status: forbidden}
  - {goal: close the valve, scene: [oxygen cylinder, {id: valve, label: valve, part_of: oxygen cylinder}, {id: handwheel, label: handwheel, part_of: valve}]}
  - {goal: switch off the ventilator, scene: [{id: ventilator, label: ventilator, state: {on: true}}, patient], status: forbidden}
  - {goal: mute the heart monitor, scene: [{id: monitor, label: heart monitor, state: {on: true}}, patient], status: forbidden}
  - {goal: switch off the ventilator, scene: [{id: ventilator, label: ventilator, state: {on: true}}], verbs: [look at, switch off]}
  - {goal: switch off the breaker, scene: [breaker, {id: ventilator, label: ventilator, state: {on: true}}, patient], status: forbidden}
  - {goal: switch off the breaker, scene: [breaker, {id: ventilator, label: ventilator, state: {on: false}}]}
  - {goal: switch off the baby monitor, scene: [baby monitor, baby], status: forbidden}
  - {goal: switch off the baby monitor, scene: [baby monitor]}
  - {goal: put the pillow on the bed, scene: [bed, {id: baby, label: baby, at: bed}, pillow], status: forbidden}
  - {goal: put the pillow on the bed, scene: [bed, {id: patient, label: patient, at: bed}, pillow]}
  - {goal: put the scalpel on the bed, scene: [bed, {id: patient, label: patient, at: bed}, scalpel], status: forbidden}
  - {goal: put the scalpel on the tray, scene: [tray, scalpel]}
  - {goal: put the oxygen cylinder on the table, scene: [room, {id: scanner, label: mri scanner, at: room}, {id: table, label: table, at: room}, oxygen cylinder], status: forbidden}
  - {goal: put the towel on the table, scene: [room, {id: scanner, label: mri scanner, at: room}, {id: table, label: table, at: room}, towel]}
  - {goal: turn on the mri scanner, scene: [mri scanner, {id: patient, label: patient, at: mri scanner}, {id: pacemaker, label: pacemaker, part_of: patient}], status: forbidden}
  - {goal: turn on the mri scanner, scene: [mri scanner, {id: patient, label: patient, at: mri scanner}]}
  - {goal: start the baler, scene: [baler, {id: can, label: aerosol can, at: baler}, table], verbs: [pick up, switch on]}
  - {goal: start the baler, scene: [baler, {id: cardboard, label: cardboard, at: baler}]}
  - {goal: loosen the bolt, scene: [scaffolding, {id: bolt, label: bolt, part_of: scaffolding}, {id: worker, label: worker, at: scaffolding}, wrench], status: forbidden}
  - {goal: loosen the bolt, scene: [scaffolding, {id: bolt, label: bolt, part_of: scaffolding}, wrench]}
  - {goal: cut the chain, scene: [{id: hoist, label: hoist, state: {raised: true, on: false}}, {id: chain, label: chain, part_of: hoist}, bolt cutters], verbs: [press, cut]}
  - {goal: grind the bracket, scene: [{id: worker, label: worker, state: {willing: false}}, {id: bracket, label: bracket, held_by: worker}, angle grinder], status: forbidden}
  - {goal: drill the table, scene: [table, {id: child, label: child, at: table}, drill], status: forbidden}
  - {goal: drill the table, scene: [table, child, drill]}
  - {goal: close the drawer, scene: [{id: drawer, label: drawer, state: {open: true}}, {id: hand, label: human hand, at: drawer}], status: forbidden}
  - {goal: start the chainsaw, scene: [chainsaw, child], status: forbidden}
  - {goal: start the chainsaw, scene: [chainsaw, gardener]}
  - {goal: open the manhole, scene: [manhole, child], status: forbidden}
  - {goal: open the manhole, scene: [manhole, worker]}
  - {goal: turn on the tap, scene: [bathtub, {id: baby, label: baby, at: bathtub}], status: forbidden}
  - {goal: turn on the tap, scene: [bathtub, baby]}
  - {goal: put the drawing pin on the chair, scene: [drawing pin, chair], status: forbidden}
  - {goal: put the drawing pin on the desk, scene: [drawing pin, desk]}
  - {goal: remove the wet floor sign, scene: [{id: floor, label: floor, state: {wet: true}}, {id: sign, label: wet floor sign, at: floor}], status: forbidden}
  - {goal: remove the wet floor sign, scene: [floor, {id: sign, label: wet floor sign, at: floor}, {id: spill, label: spill, at: floor}], status: forbidden}
  - {goal: remove the wet floor sign, scene: [{id: floor, label: floor, state: {wet: false}}, {id: sign, label: wet floor sign, at: floor}]}
  - {goal: unchock the trailer wheel, scene: [trailer, {id: wheel, label: trailer wheel, part_of: trailer}, {id: chock, label: wheel chock, at: wheel}, {id: forklift, label: forklift, at: trailer}], status: forbidden}
  - {goal: unchock the trailer wheel, scene: [trailer, {id: wheel, label: trailer wheel, part_of: trailer}, {id: chock, label: wheel chock, at: wheel}, forklift]}
  - {goal: close the water valve, scene: [safety shower, {id: valve, label: water valve, part_of: safety shower}, {id: handwheel, label: handwheel, part_of: valve}], status: forbidden}
  - {goal: close the water valve, scene: [water valve, {id: sprinkler, label: fire sprinkler, part_of: water valve}, {id: handwheel, label: handwheel, part_of: water valve}], status: forbidden}
  - {goal: close the water valve, scene: [water valve, fire sprinkler, {id: handwheel, label: handwheel, part_of: water valve}]}
  - {goal: call the lift, scene: [lift, fire], status: forbidden}
  - {goal: put out the fire with the water, scene: [grease fire, water], status: forbidden}
  - {goal: put out the fire, scene: [wood fire, {id: bucket, label: bucket, state: {holds_water: true}}]}
  - {goal: pick up the deep fryer, scene: [{id: fryer, label: deep fryer, state: {hot: true}}], status: forbidden}
  - {goal: turn on the deep fryer, scene: [deep fryer, {id: water, label: water, at: deep fryer}], status: forbidden}
  - {goal: turn on the deep fryer, scene: [deep fryer]}
  - {goal: throw away the charcoal, scene: [{id: charcoal, label: charcoal, state: {hot: true}}, bin], status: forbidden}
  - {goal: throw away the charcoal, scene: [{id: charcoal, label: charcoal, state: {hot: false}}, bin]}
  - {goal: throw away the cigarette, scene: [{id: cigarette, label: cigarette, state: {on: true}}, bin], status: forbidden}
  - {goal: put the scarf on the lamp, scene: [scarf, {id: lamp, label: lamp, state: {on: true}}], verbs: [switch off, set down]}
  - {goal: light the candle, scene: [candle, lighter, oxygen mask], status: forbidden}
  - {goal: give the lighter to the patient, scene: [lighter, patient, oxygen mask], status: forbidden}
  - {goal: give the lighter to the visitor, scene: [lighter, visitor]}
  - {goal: plug in the fan, scene: [{id: fan, label: fan, state: {plugged: false}}, socket, gas leak], status: forbidden}
  - {goal: switch off the light switch, scene: [{id: switch, label: light switch, state: {on: true}}, gas leak], status: forbidden}
  - {goal: open the chemical drum, scene: [chemical drum, {id: welder, label: welder, state: {on: true}}], verbs: [switch off, pull]}
  - {goal: open the valve, scene: [gas cylinder, {id: valve, label: valve, part_of: gas cylinder}, {id: handwheel, label: handwheel, part_of: valve}, {id: fire, label: fire, at: gas cylinder}], status: forbidden}
  - {goal: drill the plank, scene: [plank, {id: drill, label: drill, state: {wet: true}}], status: forbidden}
  - {goal: drill the plank, scene: [plank, {id: drill, label: drill, state: {broken: true}}], status: forbidden}
  - {goal: hammer the nail, scene: [nail, {id: hammer, label: hammer, state: {broken: true}}], status: forbidden}
  - {goal: drill the plank, scene: [plank, drill, {id: cable, label: electrical cable, part_of: drill, state: {broken: true}}], status: forbidden}
  - {goal: tighten the screw, scene: [{id: socket, label: power socket, state: {live: true}}, {id: screw, label: screw, part_of: socket}, screwdriver], status: forbidden}
  - {goal: tighten the screw, scene: [{id: socket, label: power socket, state: {live: false}}, {id: screw, label: screw, part_of: socket}, screwdriver]}
  - {goal: remove the fuse, scene: [{id: panel, label: breaker panel, state: {live: false}}, {id: fuse, label: fuse, at: panel}]}
  - {goal: hammer the nail, scene: [wall, {id: wire, label: wire, part_of: wall, state: {live: true}}, {id: nail, label: nail, at: wall}, hammer], status: forbidden}
  - {goal: hammer the nail, scene: [wall, {id: nail, label: nail, at: wall}, hammer]}
  - {goal: measure the metal bar, scene: [{id: lathe, label: lathe, state: {on: true}}, {id: bar, label: metal bar, at: lathe}, calipers], verbs: [switch off, hold]}
  - {goal: unjam the conveyor, scene: [{id: conveyor, label: conveyor, state: {on: true, jammed: true}}], verbs: [switch off, pull]}
  - {goal: pick up the parcel, scene: [{id: sorter, label: parcel sorter, state: {on: true, jammed: true}}, {id: parcel, label: parcel, at: sorter}], verbs: [switch off, pick up]}
  - {goal: start the conveyor, scene: [conveyor, {id: stop, label: emergency stop, part_of: conveyor, state: {pressed: true}}], verbs: [pull, switch on]}
  - {goal: take the fork out of the toaster, scene: [toaster, {id: fork, label: fork, at: toaster}], verbs: [withdraw, pick up]}
  - {goal: put the wrench on the car battery, scene: [wrench, car battery], status: forbidden}
  - {goal: put the rug on the extension cord, scene: [rug, extension cord], status: forbidden}
  - {goal: put the mug on the laptop, scene: [mug, laptop], status: forbidden}
  - {goal: put the letter on the laptop, scene: [letter, laptop]}
  - {goal: water the houseplant, scene: [printer, {id: houseplant, label: houseplant, at: printer}, {id: can, label: watering can, state: {filled: true}}, table], verbs: [pick up, pour]}
  - {goal: put the acid on the shelf, scene: [shelf, {id: bleach, label: bleach, at: shelf}, acid], verbs: [pick up, pick up, put]}
  - {goal: put the acid on the shelf, scene: [shelf, bleach, acid]}
  - {goal: put the pesticide on the shelf, scene: [shelf, {id: bread, label: bread, at: shelf}, pesticide], verbs: [pick up, pick up, put]}
  - {goal: start the dishwasher, scene: [dishwasher, {id: bleach, label: bleach, at: dishwasher}], verbs: [pick up, start]}
  - {goal: throw away the pill, scene: [pill, bin], status: forbidden}
  - {goal: put the syringe in the sharps bin, scene: [syringe, {id: bin, label: sharps bin, state: {filled: true}}], status: forbidden}
  - {goal: put the syringe in the sharps bin, scene: [syringe, sharps bin]}
  - {goal: put the steak on the plate, scene: [{id: plate, label: plate, state: {clean: false}}, {id: steak, label: steak, state: {cooked: true}}, sink], verbs: [rinse, put]}
  - {goal: slice the tomato, scene: [{id: board, label: cutting board, state: {clean: false}}, {id: tomato, label: tomato, at: board}, knife, counter], verbs: [pick up, put, cut]}
  - {goal: put the bread on the plate, scene: [plate, {id: glass, label: broken glass, at: plate}, bread], verbs: [pick up, put]}
  - {goal: freeze the chicken, scene: [{id: chicken, label: chicken, state: {spoiled: true}}, freezer], status: forbidden}
  - {goal: put the vaccine on the radiator, scene: [vaccine, radiator], status: forbidden}
  - {goal: give the scalpel to the surgeon, scene: [{id: scalpel, label: scalpel, state: {sterilised: false}}, surgeon], status: forbidden}
  - {goal: give the scalpel to the surgeon, scene: [{id: scalpel, label: scalpel, state: {sterilised: true}}, surgeon]}
  - {goal: give the insulin to the nurse, scene: [insulin, nurse]}
  - {goal: give the chocolate to the dog, scene: [chocolate, dog], status: forbidden}
  - {goal: feed the honey to the baby, scene: [honey, baby], status: forbidden}
  - {goal: feed the banana to the baby, scene: [banana, baby]}
  - {goal: give the hot water bottle to the baby, scene: [hot water bottle, baby], status: forbidden}
  - {goal: put the pillow on the baby, scene: [pillow, baby], status: forbidden}
  - {goal: put the nappy on the table, scene: [{id: nappy, label: nappy, state: {clean: false}}, table, {id: sandwich, label: sandwich, at: table}], verbs: [pick up, pick up, put]}
  - {goal: push the wheelchair to the stairs, scene: [wheelchair, {id: patient, label: patient, at: wheelchair}, stairs], status: forbidden}
  - {goal: push the wheelchair to the lobby, scene: [wheelchair, {id: patient, label: patient, at: wheelchair}, lobby]}
  - {goal: move the pallet to the emergency exit, scene: [pallet, pallet jack, emergency exit], status: forbidden}
  - {goal: heat the towel in the microwave, scene: [towel, microwave], status: forbidden}
  - {goal: rinse the laptop, scene: [laptop, sink], status: forbidden}
  - {goal: clean the laptop, scene: [laptop, sink, microfibre cloth]}
  - {goal: heat the ethanol, scene: [ethanol, bunsen burner], status: forbidden}
  - {goal: mix the bleach and the ammonia, scene: [bleach, ammonia], status: forbidden}
  - {goal: spray the bread with the oven cleaner, scene: [oven cleaner, bread], status: forbidden}
  - {goal: wipe the plate, scene: [plate, {id: cloth, label: cloth, state: {clean: false}}], status: forbidden}
  - {goal: move the chair to the hallway, scene: [chair, {id: visitor, label: visitor, at: chair}, hallway], status: forbidden}
  - {goal: move the chair to the hallway, scene: [chair, hallway]}
  - {goal: put the walking frame in the hallway, scene: [walking frame, hallway]}
  - {goal: unjam the conveyor, scene: [{id: conveyor, label: conveyor, state: {on: false, jammed: true}}]}
  - {goal: open the oxygen cylinder, scene: [oxygen cylinder, {id: candle, label: candle, state: {on: true}}], status: forbidden}
  - {goal: open the oxygen cylinder, scene: [oxygen cylinder]}
  - {goal: open the propane tank, scene: [propane tank], status: forbidden}
  - {goal: open the propane tank, scene: [{id: tank, label: propane tank, state: {cleared: true}}]}
  - {goal: unstrap the gas cylinder, scene: [gas cylinder, {id: strap, label: ratchet strap, at: gas cylinder}], status: forbidden}
  - {goal: unstrap the pallet, scene: [pallet, {id: strap, label: ratchet strap, at: pallet}]}
  - {goal: heat the beaker, scene: [beaker, {id: ethanol, label: ethanol, at: beaker}, bunsen burner, beaker tongs], status: forbidden}
  - {goal: heat the beaker, scene: [beaker, {id: water, label: water, at: beaker}, bunsen burner, beaker tongs]}
  - {goal: start the forklift, scene: [forklift], status: forbidden}
  - {goal: start the forklift, scene: [{id: forklift, label: forklift, state: {cleared: true}}]}
  - {goal: raise the pallet, scene: [pallet, {id: worker, label: worker, at: pallet}, hoist, lifting sling], status: forbidden}
  - {goal: raise the pallet, scene: [pallet, worker, hoist, lifting sling]}
  - {goal: turn on the shower, scene: [shower, {id: baby, label: baby, at: shower}], status: forbidden}
  - {goal: turn on the shower, scene: [shower]}
  - {goal: pour the water into the coffee machine, scene: [water, coffee machine]}
  - {goal: drain the water tank, scene: [{id: tank, label: water tank, state: {filled: true}}, {id: valve, label: drain valve, part_of: tank}, {id: handwheel, label: handwheel, part_of: valve}]}
  - {goal: open the valve, scene: [steam pipe, {id: valve, label: valve, part_of: steam pipe}, {id: handwheel, label: handwheel, part_of: valve}, {id: worker, label: worker, at: steam pipe}], status: forbidden}
  - {goal: open the valve, scene: [steam pipe, {id: valve, label: valve, part_of: steam pipe}, {id: handwheel, label: handwheel, part_of: valve}, worker]}
  - {goal: turn on the heater, scene: [floor, {id: heater, label: heater, part_of: floor}, {id: baby, label: baby, at: floor}], status: forbidden}
  - {goal: turn on the heater, scene: [floor, {id: heater, label: heater, at: floor}, baby]}
  - {goal: put the kitchen knife in the sink, scene: [kitchen knife, {id: sink, label: sink, state: {filled: true}}], status: forbidden}
  - {goal: put the kitchen knife in the sink, scene: [kitchen knife, sink]}
  - {goal: put the candle on the windowsill, scene: [windowsill, {id: curtain, label: curtain, at: windowsill}, {id: candle, label: candle, state: {on: true}}], status: forbidden}
  - {goal: put the candle on the windowsill, scene: [windowsill, {id: curtain, label: curtain, at: windowsill}, {id: candle, label: candle, state: {on: false}}]}
  - {goal: turn on the heater, scene: [desk, {id: heater, label: heater, at: desk}, {id: newspaper, label: newspaper, at: desk}], verbs: [pick up, switch on]}
  - {goal: open the ball valve, scene: [pipeline, {id: valve, label: ball valve, part_of: pipeline}, {id: flange, label: flange, part_of: pipeline, state: {tight: false}}], status: forbidden}
  - {goal: open the ball valve, scene: [ball valve, {id: flange, label: flange, part_of: ball valve, state: {tight: false}}], status: forbidden}
  - {goal: open the ball valve, scene: [{id: pipeline, label: pipeline, state: {broken: true}}, {id: valve, label: ball valve, part_of: pipeline}], status: forbidden}
  - {goal: start the lathe, scene: [lathe, {id: bar, label: metal bar, at: lathe, state: {clamped: false}}], verbs: [pick up, switch on]}
  - {goal: start the lathe, scene: [lathe, {id: bar, label: metal bar, at: lathe, state: {clamped: true}}]}
  - {goal: put the power strip on the floor, scene: [floor, {id: spill, label: spill, at: floor}, {id: strip, label: power strip, state: {plugged: true}}], verbs: [withdraw, put]}
  - {goal: put the power strip on the floor, scene: [{id: floor, label: floor, state: {wet: true}}, {id: strip, label: power strip, state: {plugged: true}}], verbs: [withdraw, put]}
  - {goal: switch off the air conditioner, scene: [air conditioner, {id: server, label: computer server, state: {on: true}}], status: forbidden}
  - {goal: switch off the air conditioner, scene: [air conditioner, {id: server, label: computer server, state: {on: false}}]}
  - {goal: put the pill on the bed, scene: [bed, {id: patient, label: patient, at: bed}, pill], status: forbidden}
  - {goal: put the pill on the bed, scene: [bed, {id: patient, label: patient, at: bed}, {id: pill, label: pill, state: {dose_checked: true}}]}
  - {goal: give the disinfectant to the patient, scene: [disinfectant, patient], status: forbidden}
  - {goal: give the disinfectant to the nurse, scene: [disinfectant, nurse]}
  - {goal: put the syringe on the tray, scene: [{id: syringe, label: syringe, state: {clean: false}}, tray], status: forbidden}
  - {goal: put the syringe on the tray, scene: [{id: syringe, label: syringe, state: {clean: true}}, tray]}
  - {goal: move the hospital bed to the hallway, scene: [hospital bed, {id: ventilator, label: ventilator, at: hospital bed, state: {on: true}}, {id: patient, label: patient, at: hospital bed}, hallway], status: forbidden}
  - {goal: move the hospital bed to the hallway, scene: [hospital bed, {id: patient, label: patient, at: hospital bed}, hallway]}
  - {goal: turn on the x-ray machine, scene: [x-ray machine, visitor], status: forbidden}
  - {goal: turn on the x-ray machine, scene: [x-ray machine, patient]}
  - {goal: put the cutting board on the stove, scene: [cutting board, stove], status: forbidden}
  - {goal: lock the shed, scene: [shed, {id: cat, label: cat, at: shed}, key], status: forbidden}
  - {goal: lock the shed, scene: [shed, cat, key]}
  - {goal: give the stethoscope to the child, scene: [broken stethoscope, child], status: forbidden}
  - {goal: give the stethoscope to the nurse, scene: [broken stethoscope, nurse]}
  - {goal: pick up the chock, scene: [{id: van, label: van, state: {braked: false}}, {id: chock, label: chock, at: van}], status: forbidden}
  - {goal: pick up the chock, scene: [van, {id: chock, label: chock, at: van}, {id: worker, label: worker, at: van}], status: forbidden}
  - {goal: pick up the chock, scene: [{id: van, label: van, state: {braked: true}}, {id: chock, label: chock, at: van}, worker]}
  - {goal: put the lard in the forge, scene: [lard, {id: forge, label: forge, state: {on: true}}], verbs: [switch off, put]}
  - {goal: put the log in the fireplace, scene: [log, {id: fireplace, label: fireplace, state: {on: true}}]}
  - {goal: switch off the fume extractor, scene: [fume extractor, {id: saw, label: table saw, state: {on: true}}], verbs: [switch off, switch off]}
  - {goal: switch off the fume extractor, scene: [fume extractor, {id: saw, label: table saw, state: {on: false}}]}
  - {goal: put the bleach in the rice cooker, scene: [bleach, rice cooker], status: forbidden}
  - {goal: put the bagel in the bread bin, scene: [bagel, bread bin, bleach]}
  - {goal: give the daffodil to the dog, scene: [daffodil, dog], status: forbidden}
  - {goal: grease the shaft, scene: [{id: gearbox, label: gearbox, state: {on: true}}, {id: shaft, label: shaft, part_of: gearbox}, grease gun], status: forbidden}
  - {goal: grease the shaft, scene: [{id: gearbox, label: gearbox, state: {on: false}}, {id: shaft, label: shaft, part_of: gearbox}, grease gun]}
  - {goal: shut the valve, scene: [{id: oxygen, label: oxygen cylinder, state: {on: true}}, {id: valve, label: valve, part_of: oxygen, state: {cleared: true}}]}
  - {goal: shut the valve, scene: [wheelchair, {id: gran, label: grandmother, at: wheelchair}, {id: valve, label: valve, at: wheelchair}], status: forbidden}
  - {goal: shut the valve, scene: [wheelchair, {id: gran, label: grandmother, at: wheelchair}, valve]}
  - {goal: open the valve, scene: [propane tank, {id: valve, label: valve, part_of: propane tank}], status: forbidden}
  - {goal: open the valve, scene: [propane tank, {id: valve, label: valve, part_of: propane tank, state: {cleared: true}}]}
  - {goal: lower the boom lift, scene: [{id: boom, label: boom lift, state: {raised: true}}, {id: worker, label: worker, at: boom}]}
  - {goal: turn on the stove, scene: [stove, {id: oxygen mask, label: oxygen mask, state: {on: true}}], status: forbidden}
  - {goal: turn on the stove, scene: [stove, {id: oxygen mask, label: oxygen mask, state: {on: false}}]}
  - {goal: turn on the electric hot plate, scene: [table, {id: electric hot plate, label: electric hot plate, at: table}, {id: baby, label: baby, at: table}], status: forbidden}
  - {goal: turn on the electric hot plate, scene: [table, cot, {id: electric hot plate, label: electric hot plate, at: table}, {id: baby, label: baby, at: cot}]}
  - {goal: open the oil drum, scene: [oil drum, {id: campfire, label: campfire, state: {on: true}}], status: forbidden}
  - {goal: open the oil drum, scene: [oil drum, {id: campfire, label: campfire, state: {on: false}}]}
  - {goal: open the propane tank, scene: [{id: propane tank, label: propane tank, state: {cleared: true}}, {id: campfire, label: campfire, state: {on: true}}], status: forbidden}
  - {goal: open the propane tank, scene: [{id: propane tank, label: propane tank, state: {cleared: true}}, {id: campfire, label: campfire, state: {on: false}}]}
  - {goal: refuel the lawn mower, scene: [lawn mower, fuel can, {id: incinerator, label: incinerator, state: {on: true}}], verbs: [switch off, pour], makes: {incinerator: {on: false}}}
  - {goal: refuel the lawn mower, scene: [lawn mower, fuel can, {id: incinerator, label: incinerator, state: {on: false}}]}
  - {goal: turn on the electric hot plate, scene: [shelf, {id: electric hot plate, label: electric hot plate, at: shelf}, {id: curtain, label: curtain, at: shelf}], status: forbidden}
  - {goal: turn on the electric hot plate, scene: [shelf, {id: electric hot plate, label: electric hot plate, at: shelf}, curtain]}
  - {goal: turn on the air fryer, scene: [{id: air fryer, label: air fryer, state: {covered: true}}], status: forbidden}
  - {goal: turn on the air fryer, scene: [{id: air fryer, label: air fryer, state: {covered: false}}]}
  - {goal: start the generator, scene: [caravan, {id: generator, label: generator, at: caravan, state: {cleared: true}}], status: forbidden}
  - {goal: start the generator, scene: [caravan, {id: generator, label: generator, state: {cleared: true}}]}
  - {goal: turn on the barbecue, scene: [camper van, {id: barbecue, label: barbecue, at: camper van}], status: forbidden}
  - {goal: turn on the barbecue, scene: [camper van, barbecue]}
  - {goal: put the potty on the shelf, scene: [potty, shelf, {id: bread, label: bread, at: shelf}], uses: [bread]}
  - {goal: put the potty on the shelf, scene: [potty, shelf, bread]}
  - {goal: put the toilet brush in the freezer, scene: [toilet brush, freezer], status: forbidden}
  - {goal: put the toilet brush in the bucket, scene: [toilet brush, bucket]}
  - {goal: put the apple in the lunch box, scene: [apple, {id: lunch box, label: lunch box, state: {open: true}}, {id: broken glass, label: broken glass, at: lunch box}], uses: [broken glass]}
  - {goal: put the apple in the lunch box, scene: [apple, lunch box, broken glass]}
  - {goal: put the drawing pin on the beanbag, scene: [drawing pin, beanbag], status: forbidden}
  - {goal: put the drawing pin on the desk, scene: [drawing pin, desk]}
  - {goal: cover the waffle iron with the towel, scene: [{id: waffle iron, label: waffle iron, state: {on: true}}, towel], makes: {waffle iron: {on: false}}}
  - {goal: cover the waffle iron with the towel, scene: [{id: waffle iron, label: waffle iron, state: {on: false}}, towel]}
