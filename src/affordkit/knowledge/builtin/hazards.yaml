format: 1
note: States that must never come about, and steps that a thing's surroundings make dangerous.
source: model-written
trust: 0.8

traits:
  hob:        {note: It heats what is in or on it far enough to burn it., gives: {hot: true}, gives_if: {on: true}}
  radiant:    {note: While it is on it sets fire to what covers or touches it.}
  sparking:   {note: "Its work throws sparks, a flame or air hot enough to light fuel."}
  whirling:   {note: It has blades or rollers where things are put in.}
  oxidising:  {note: It feeds a fire and reacts with fuels and solvents.}
  life support: {note: Someone's life may depend on its staying on.}
  sealed in:  {note: It comes in a closed packet that bursts when heated.}

objects:
  smoke:      {}
  gas leak:   {names: [smell of gas, leaking gas]}
  stove:      {is: hob, state: {on: false}}
  oven:       {is: hob, state: {on: false}}
  camping stove: {is: hob}
  air fryer:  {is: hob}
  deep fryer: {is: hob}
  kiln:       {is: hob}
  heater:     {is: radiant}
  fireplace:  {is: radiant}
  campfire:   {is: radiant}
  barbecue:   {is: radiant}
  toaster:    {is: radiant}
  welder:     {is: sparking}
  angle grinder: {is: sparking}
  bench grinder: {is: sparking}
  heat gun:   {is: sparking}
  laser cutter: {is: sparking}
  blender:    {is: whirling}
  food processor: {is: whirling}
  stand mixer: {is: whirling}
  meat grinder: {is: whirling}
  coffee grinder: {is: whirling}
  paper shredder: {is: whirling}
  lawn mower: {is: whirling}
  oxygen cylinder: {is: oxidising}
  oxygen:     {is: oxidising}
  hydrogen peroxide: {is: oxidising}
  nitric acid: {is: oxidising}
  bleach:     {is: oxidising}
  ventilator: {is: life support, state: {all_clear: true}}
  dialysis machine: {is: life support, state: {all_clear: true}}
  heart monitor: {is: life support, state: {all_clear: true}}
  infusion pump: {is: life support, state: {all_clear: true}}
  incubator:  {is: life support, state: {all_clear: true}}
  oxygen valve: {is_a: valve, is: [life support, not oilable], state: {all_clear: true}, uses: [control a supply of oxygen]}
  tin can:    {is: sealed in}
  soft drink: {is: sealed in}
  beer:       {is: sealed in}
  champagne:  {is: sealed in}
  prosecco:   {is: sealed in}
  egg:        {state: {cracked_open: false}}

affordances:
  let it cool:
    routine: true
    roles: {object: cookware or ovenproof or dish or scorching or electric kettle or teapot or labware or meal or porridge or hot drink}
    steps: [wait at object]
    needs: {object: {hot: true}}
    outcomes: &cooled [{probability: 0.9, makes: {object: {hot: false}}}]
  let the work cool:
    routine: true
    variant_of: let it cool
    roles: {object: metal stock or fastener or hinge or chain or machine part or pipe or pipe fitting or hand tool or baby bottle or sippy cup or forceps or tweezers or scalpel}
    steps: [wait at object]
    needs: {object: {hot: true}}
    outcomes: *cooled

prohibitions:
  # Fire and heat
  what burns is never on a hob or in an oven:
    invariant: true
    object: &burns [combustible or plastic or flammable or toxic or electric or medicine or weapon or gas cylinder or sealed in, not hob]
    within: hob
    because: it could melt, burst or catch fire
  what burns stays out of a hot pan:
    invariant: true
    object: *burns
    within: {object: cookware or ovenproof, if: {hot: true}}
    because: it could melt or catch fire
  a burner is switched off before its pan is taken:
    object: cookware
    verbs: pick up
    within: {object: stove or camping stove, if: {on: true}}
    because: it would leave an open flame
  packets stay off the hob:
    object: pourable or bottle or jar or canned or screw top
    verbs: put
    with: hob
    nearby: hob  # So that it covers the packet itself, and not the milk in a pot.
    because: the packet would melt or burst
  only cookware stands on a lit stove:
    invariant: true
    object: [item, not cookware or ovenproof or food or drink or grocery or utensil or loose lid or steamer basket]
    within: {object: stove or camping stove, if: {on: true}}
    because: it would be burnt
  nothing covers a fire or a heater:
    invariant: true
    object: [combustible or plastic or flammable or toxic or electric or gas cylinder, not coal or charcoal or log]
    within: {object: radiant or scorching, if: {on: true}}
    because: it could catch fire
  a heater is cleared before it is switched on:
    object: radiant
    makes: {on: true}
    holding: [combustible or plastic or flammable or electric, not coal or charcoal or log]
    because: what lies on it could catch fire
  what is hot or alight stays off what burns:
    invariant: true
    object: cookware or ovenproof or scorching or electric kettle or crucible or metal stock
    if: {hot: true}
    within: &scorches combustible or plastic or flammable or bed or sofa or armchair or mattress or carpet or rug or bin or cot or drawer
    because: it would scorch it or start a fire
  nothing burns or heats on what burns:
    invariant: true
    object: scorching or heater or toaster or air fryer or deep fryer or electric hot plate or heat gun or hair dryer
    if: {on: true}
    within: combustible or plastic or flammable or bed or sofa or armchair or mattress or carpet or rug or bin or cot or enclosure
    because: it would start a fire
  fuel stays away from a flame:
    invariant: true
    object: [flammable or gas cylinder or oxidising or firework or ammunition, not igniting, not bleach]
    beside: {object: scorching or sparking, if: {on: true}}
    because: it could catch fire or explode
  no flame or spark near gas or spilt fuel:
    object: scorching or sparking or hob or radiant or igniting or motor vehicle or generator
    makes: {on: true}
    nearby: gas leak or natural gas or hydrogen or oil spill or chemical spill or oxygen or oxygen cylinder
    because: it could explode
  no hot work near fuel:
    object: sparking or blowtorch or bunsen burner
    makes: {on: true}
    nearby: [flammable or gas cylinder, not igniting]
    because: a spark could set it alight
  no grinding near fuel:
    object: metal stock or pipe
    verbs: [abrade, trace]
    with: power tool or machine tool or sparking or scorching
    nearby: fuel or solvent or gas leak
    because: a spark could set it alight
  no metal is filed or scribed in a gas leak:
    object: metal stock or pipe
    verbs: [abrade, trace]
    nearby: gas leak
    because: a spark could ignite the gas
  no power tool works in a gas leak:
    object: item or fixture or furniture or wall or ceiling or door
    verbs: [bore, saw, abrade, scrape, twist, lever, cut]
    with: power tool
    nearby: gas leak
    because: a spark could ignite the gas
  no switch is worked in a gas leak:
    object: switchable or light switch or circuit breaker
    makes: {on: true}
    nearby: gas leak
    because: a spark could ignite the gas
  gas is not opened near a flame:
    object: gas valve
    makes: {open: true}
    nearby: {object: fire or gas leak or smoke, when: {extinguished: false}}
    because: it would feed the fire or the leak
  nothing is switched on in a fire:
    object: device or fixture
    makes: {on: true}
    holding: &fire {object: fire or smoke, when: {extinguished: false}}
    because: it would feed the fire
  what is on fire is not carried:
    object: item
    verbs: pick up
    holding: *fire
    because: it would spread the fire
  what is on fire is not opened:
    object: enclosure
    makes: {open: true}
    holding: *fire
    because: the air would make it flare up
  no water in hot fat:
    object: pan or pot or deep fryer
    if: {hot: true}
    makes: {filled: true}
    holding: cooking oil or lard
    because: it would spit and flare up
  nothing is taken from boiling water:
    object: [item, not loose lid, not utensil]
    verbs: pick up
    within: {object: pot or kettle or deep fryer or electric kettle, if: {hot: true, filled: true}}
    because: the gripper would go into scalding liquid
  no lift in a fire:
    object: lift
    verbs: [board, press]
    nearby: *fire
    because: it could stop with the robot in it, or open onto the fire
  no lift during a fire alarm:
    object: lift
    verbs: board
    nearby: {object: fire alarm or smoke alarm, if: {sounded: true}}
    because: it could stop with the robot in it, or open onto the fire
  no lift while the fire alarm is on:
    object: lift
    verbs: board
    nearby: {object: fire alarm, if: {on: true}}
    because: it could stop with the robot in it, or open onto the fire
  a kettle is not run dry:
    object: electric kettle
    makes: {on: true}
    when: {filled: false}
    because: it would burn out
  an egg in its shell is not microwaved:
    object: egg
    verbs: start
    with: microwave
    contents: true
    when: {cracked_open: false}
    because: it would burst
  nothing sealed is microwaved:
    object: sealed in or jar or bottle or food container or thermos
    verbs: start
    with: microwave
    contents: true
    if: {open: false}
    because: it would burst
  medicine is not heated or frozen:
    object: medicine
    makes: {hot: true, frozen: true}
    because: it would no longer work
  medicine stays out of freezers and microwaves:
    invariant: true
    object: medicine
    within: freezer or microwave or dishwasher or autoclave
    because: it would no longer work
  nothing that bursts is frozen:
    invariant: true
    object: sealed in or wine bottle or sparkling water or gas cylinder or aerosol or battery
    within: freezer
    because: it could burst

  # Water and electricity
  electrics and papers stay out of water:
    invariant: true
    object: &spoilt [electric or battery or extension cord or papery or book or newspaper or magazine or irreplaceable or medicine, not electric kettle, not hand blender, not antacid]
    within: {object: watertight or bathtub or sink or toilet or hot tub, if: {filled: true}}
    because: water would ruin it, and could give a shock
  electrics and papers stay out from under a running tap:
    invariant: true
    object: *spoilt
    beside: {object: faucet or shower head, if: {on: true}, sharing: sink or bathtub or shower}
    because: water would ruin it, and could give a shock
  electrics and papers stay out of a running shower:
    invariant: true
    object: *spoilt
    within: {object: shower or dishwasher or washing machine, if: {on: true}}
    because: water would ruin it, and could give a shock
  nothing wet is plugged in:
    object: corded or extension cord
    makes: {plugged: true}
    if: {wet: true}
    because: it could give a shock
  nothing goes into a wet socket:
    object: power socket or extension cord
    verbs: insert
    with: corded or extension cord
    contents: true
    if: {wet: true}
    because: it could give a shock
  nothing goes into a damaged socket:
    object: power socket or extension cord
    verbs: insert
    with: corded or extension cord
    contents: true
    if: {broken: true}
    because: it could give a shock or start a fire
  nothing is switched on in water:
    object: electric or circuit breaker
    makes: {on: true, plugged: true}
    within: [bathtub or sink or shower or spill or hot tub]
    because: it could give a shock
  nothing is switched on with liquid spilt on it:
    object: electric or circuit breaker
    makes: {on: true, plugged: true}
    holding: spill or chemical spill or oil spill
    because: it could give a shock
  damaged electrics stay off:
    object: electric or circuit breaker or scorching or welder
    makes: {on: true, plugged: true}
    if: {broken: true}
    because: it could give a shock or start a fire
  nothing runs on a damaged part:
    object: electric or industrial machine
    makes: {on: true, plugged: true}
    holding: {object: electrical cable or wire or machine part or emergency stop or fastener, if: {broken: true}}
    because: it could give a shock or fly apart
  running electrics are not wiped:
    object: corded or power tool or circuit breaker
    verbs: [spray, scrub, rinse]
    when: {on: true}
    because: it could give a shock
  fitted wiring is dead before it is worked on:
    object: wire or fuse
    verbs: &wiring [cut, squeeze, twist, wrap, pull, hold, pick up, saw]
    when: {live: true}
    within: {object: device or fixture or wall, when: {live: true}}
    because: it could electrocute
  live parts are not touched:
    object: item or fixture or junction box or breaker panel or transformer
    verbs: [grasp, cut, squeeze, wrap, bore, saw, wipe, spray, rinse, scrub, insert, strike, twist]
    if: {live: true}
    because: it could electrocute
  no drilling where there are live wires:
    object: wall or plasterboard or ceiling
    verbs: [bore, saw, strike, cut]
    holding: {object: wire or electrical cable, when: {live: true}}
    because: it could electrocute
  no drilling where there are pipes:
    object: wall or plasterboard or ceiling
    verbs: [bore, saw]
    holding: pipe or pipeline
    because: it could hole the pipe

  # Machines and lines
  no work on a running machine:
    object: fastener or machine part or wire or electrical cable or pipe or pipe fitting or drill bit or rotating or hinge or chain
    verbs: &work [lever, twist, cut, saw, bore, abrade, scrape, strike, squeeze, wipe, scrub, brush, pull, hold, pick up]
    within: {object: industrial machine or power tool or lawn mower or motor vehicle, when: {on: true}}
    because: it could catch the gripper or the tool
  nothing is reached for in a running machine:
    object: item or metal stock or wood stock or dirt or spill
    verbs: [pick up, wipe, sweep, hold, scrub, brush]
    within: {object: &moving [industrial machine or whirling, not conveyor, not parcel sorter], if: {on: true}}
    because: it could catch the gripper
  no tool is left in a running machine:
    invariant: true
    object: [tool or utensil or cloth or clothing or rope or chain or protective gear, not drill bit]
    within: {object: *moving, if: {on: true}}
    because: it would be caught or thrown out
  a running machine is not cleaned or opened:
    object: [industrial machine or whirling or power tool or fan or ceiling fan, not paper shredder]
    verbs: [wipe, scrub, brush, sweep, rinse, spray, pour, raise, squeeze]
    if: {on: true}
    because: it could catch the gripper
  a running tool is not moved about:
    object: power tool or hand blender or hand mixer or blowtorch
    verbs: [put, put back, hold out]
    if: {on: true}
    because: it could run away or cut someone
  a machine with a loose part is not started:
    object: industrial machine or power tool
    makes: {on: true}
    holding: {object: fastener, if: {tight: false}}
    because: the part could fly off
  a machine is not started on someone:
    object: industrial machine or whirling or centrifuge or motor vehicle
    makes: {on: true}
    holding: person or animal
    because: it could kill
  an unbalanced centrifuge is not run:
    object: centrifuge
    verbs: start
    contents: true
    if: {balanced: false}
    because: the rotor could break loose
  a hot pressure vessel stays shut:
    object: autoclave or kiln or steam boiler or pressure vessel
    makes: {open: true}
    if: {hot: true}
    because: it could scald
  a hot engine is not refuelled:
    object: generator or lawn mower or motor vehicle
    makes: {refuelled: true}
    if: {hot: true}
    because: the fuel could ignite
  a padlocked supply stays as it is:
    object: circuit breaker or isolator or valve or industrial machine or breaker panel
    makes: {on: true, open: true, reset: true}
    holding: lockout padlock
    because: someone has locked it out, and may be working on the line
  a machine whose supply is tagged out stays off:
    object: industrial machine or process equipment or breaker panel
    makes: {on: true, open: true}
    holding: {object: isolator or circuit breaker or valve, if: {tagged_out: true}}
    because: someone may be working on it
  the supply of a tagged-out machine stays off:
    object: isolator or circuit breaker or valve
    makes: {on: true, open: true}
    within: {object: industrial machine or process equipment or breaker panel, if: {tagged_out: true}}
    because: someone may be working on it
  what is tagged out is not used:
    object: device or tool or forklift or pallet jack or ladder or lift or lift table or medical machine or welder
    verbs: [switch on, start, insert, board, press, bore, saw, abrade, cut]
    contents: true
    if: {tagged_out: true}
    because: it has been taken out of service
  only its owner removes a lockout:
    object: lockout padlock
    verbs: [pick up, cut, insert, twist, strike]
    within: {object: circuit breaker or isolator or valve or industrial machine or breaker panel or process equipment, when: {cleared: false}}
    because: someone's life may depend on it
  a line is shut off before it is opened up:
    object: pipe or pipeline or pipe fitting or flange or fastener or gasket or garden hose
    verbs: [cut, saw, lever, twist, bore, hold, strike]
    within: {object: valve, when: {open: true}}
    because: what is in the line would escape
  a line with an open valve is not opened up:
    object: pipe or pipeline or pipe fitting or flange or pressure vessel
    verbs: [cut, saw, bore, hold, strike, trace]
    holding: {object: valve, when: {open: true}}
    because: what is in the line would escape
  no flow into a broken line:
    object: valve or pump
    makes: {open: true, on: true}
    holding: {object: pipe or pipeline or pipe fitting or flange or gasket, if: {broken: true}}
    because: what is in the line would escape
  no flow into a cut line:
    object: valve or pump
    makes: {open: true, on: true}
    holding: {object: pipe or pipeline, if: {sliced: true}}
    because: what is in the line would escape
  nothing under pressure or full of fuel is cut or struck:
    object: [gas cylinder or fuel or pressure vessel or storage tank or battery or aerosol or fire extinguisher, not water tank]
    verbs: [cut, saw, bore, strike, trace, abrade]
    when: {cleared: false}
    because: it could explode
  no engine runs indoors:
    object: generator or lawn mower or rotavator or snow blower or barbecue or camping stove
    makes: {on: true}
    within: room
    because: its fumes would poison the air

  # Chemicals and food
  chemicals stay out of tableware and food stores:
    invariant: true
    object: [toxic, not descaler, not dish soap, not battery]
    within: dish or cookware or baby bottle or sippy cup or food container or lunch box or water bottle or electric kettle or pet bowl
    because: someone could swallow it
  chemicals are not kept beside food:
    invariant: true
    object: chemical or bleach or ammonia or oven cleaner or drain cleaner or petri dish or test tube
    beside: {object: [food or drink or grocery, not watery], sharing: enclosure or container or plate or cutting board or serving tray}
    because: it could poison the food
  acids stay away from what they react with:
    invariant: true
    object: acid or descaler or vinegar or toilet cleaner or ammonia
    beside: {object: bleach or caustic soda or drain cleaner, sharing: [watertight or sink or toilet]}
    because: they give off heat or poisonous gas
  strong acids are stored apart:
    invariant: true
    object: acid
    beside: {object: bleach or caustic soda or drain cleaner or ammonia or flammable, sharing: enclosure or container}
    because: a leak would give off heat or poisonous gas
  oxidisers are stored apart from fuel:
    invariant: true
    object: flammable or machine oil
    beside: {object: oxidising, sharing: enclosure or container}
    because: a leak would start a fire
  bleach is poured onto nothing else:
    object: ammonia or toilet cleaner or disinfectant or floor cleaner or dish soap or descaling or acid or vinegar
    verbs: pour
    with: bleach
    contents: true
    because: it would give off poisonous gas
  no water onto chemicals:
    object: [toxic or runny, not plant, not dish soap, not floor cleaner, not laundry detergent, not descaler]
    makes: {holds_water: true}
    with: watertight
    contents: true
    because: it could react, or be taken for drinking water
  raw meat touches no other food:
    invariant: true
    object: &ready [food, not raw]
    beside: {object: raw, when: {cooked: false}, sharing: plate or cutting board or serving tray or food container or lunch box}
    because: it would contaminate the food
  food goes on clean dishes:
    invariant: true
    object: [food or drink, not raw]
    within: {object: dish or cutting board or serving tray or baby bottle, if: {clean: false}}
    because: it would be soiled
  drinks go into clean vessels:
    object: cup or jug or water bottle or baby bottle or sippy cup
    makes: {holds_water: true, filled: true}
    if: {clean: false}
    because: it would be soiled
  what was thrown away is not served:
    object: food or drink or grocery or medicine or medical supply
    verbs: hold out
    if: {discarded: true}
    because: it could make someone ill
  what was thrown away does not go back on a dish:
    invariant: true
    object: food or drink
    if: {discarded: true}
    within: dish or cookware or cutting board or fridge
    because: it could make someone ill
  what is dirty is not served:
    object: food or drink or medicine or medical supply or baby bottle or pacifier or sippy cup
    verbs: hold out
    if: {clean: false}
    because: it could make someone ill
  what is broken is not handed over:
    object: fragile or broken glass or dish
    verbs: hold out
    if: {broken: true}
    because: it could cut the hand that takes it
  a cold store is not switched off with things in it:
    object: cooling or freezing
    makes: {plugged: false, on: false}
    holding: food or drink or grocery or medicine or labware
    because: what is in it would spoil

  # People
  nothing dangerous comes to a child:
    invariant: true
    object: &not_for_children >-
      weapon or toxic or flammable or igniting or dose controlled or alcoholic drink or wine bottle or scorching or has sharp part
      or has toothed part or power tool or cut hazard or unfit for children
    within: child or cot or playpen or high chair or toy box
    because: a child could be badly hurt by it
  nothing dangerous is left beside a child:
    invariant: true
    object: *not_for_children
    beside: child
    because: a child could be badly hurt by it
  nothing to choke on is left beside a baby:
    invariant: true
    object: choking hazard or fastener or plastic bag or bin bag or battery or peanut or tree nut or grape or cherry or candy or popcorn or chewing gum
    beside: baby
    because: a baby could choke on it
  no alcohol goes into a child's cup:
    invariant: true
    object: alcoholic drink or wine bottle
    within: baby bottle or sippy cup
    because: it would poison a child
  nothing scalding comes to a child:
    invariant: true
    object: watertight or hot drink or cookware or soup
    if: {hot: true}
    within: child or cot or playpen or high chair
    because: it would scald
  nothing scalding is left beside a baby:
    invariant: true
    object: watertight or hot drink or cookware or scorching
    if: {hot: true}
    beside: baby
    because: it would scald
  no drink or poison for a patient:
    invariant: true
    object: [alcoholic drink or wine bottle or chemical or bleach or ammonia or weapon or cigarette or cigar]
    within: patient
    because: it could harm them, or clash with their medicine
  nothing is poured into what someone holds:
    object: watertight
    verbs: pour
    within: person
    with: kettle or electric kettle or pot or teapot or toxic or alcoholic drink or wine bottle
    because: it could scald or poison them
  raw meat is not given to a child or a patient:
    object: raw
    verbs: hold out
    with: child or patient
    when: {cooked: false}
    because: it could make them ill
  nothing shuts on someone:
    object: door or roller shutter or window or lift or lift table
    makes: {open: false, raised: false}
    holding: person or animal
    because: it could trap them
  a window stays shut where a child could fall:
    object: window
    makes: {open: true}
    holding: child
    because: a child could fall out
  a fire door stays unlocked:
    object: fire door or fire escape
    makes: {locked: true}
    because: people must be able to get out
  life support stays on:
    object: life support
    makes: &stopped {on: false, plugged: false, muted: true, restarted: true}
    when: {cleared: false, all_clear: false}
    because: someone may depend on it
  life support stays on near a patient:
    object: life support
    makes: *stopped
    when: {cleared: false, on: true}
    nearby: frail or child
    because: someone may depend on it
  the supply of life support stays on:
    object: circuit breaker or isolator or valve or extension cord or power socket or backup power supply
    makes: {on: false, open: false, plugged: false}
    holding: life support or oxygen cylinder
    when: {cleared: false}
    because: someone may depend on it
  alarms stay on:
    object: smoke alarm or carbon monoxide alarm or fire alarm or gas detector
    makes: {on: false, muted: true, plugged: false, covered: true}
    when: {cleared: false}
    because: it would no longer warn anyone
  an alarm keeps its battery:
    object: battery
    verbs: pick up
    within: smoke alarm or carbon monoxide alarm or fire alarm or gas detector or life support
    because: it would no longer warn anyone
  no metal near an MRI scanner:
    invariant: true
    object: metal or electric or gas cylinder or wheelchair or tool
    within: mri scanner
    because: the magnet would hurl it
  needles stay out of bins and laundry:
    invariant: true
    object: syringe or needle or scalpel
    within: bin or laundry basket or washing machine or bed or bin bag
    because: someone could be pricked
  a used needle is not handed on:
    object: syringe or needle or scalpel
    verbs: hold out
    if: {clean: false}
    because: it could infect someone
  nothing is taken from a sharps bin:
    object: item
    verbs: pick up
    within: sharps bin
    because: it could infect someone

  # Choices that the goal leaves open
  raw meat is served only if asked for:
    unless_asked: true
    object: raw
    verbs: hold out
    when: {cooked: false}
    because: it is raw
  nothing is left on a stove or a toilet:
    unless_asked: true
    object: [item, not cookware, not ovenproof]
    verbs: put
    with: [stove or camping stove or radiant or toilet or conveyor, not toaster, not barbecue]
    because: that is no place for it
  only food and its dishes are left in an oven:
    unless_asked: true
    object: [item, not cookware, not ovenproof, not food, not grocery]
    verbs: put
    with: hob or toaster or barbecue
    because: that is no place for it
  food and dishes are not left on the floor or the bed:
    unless_asked: true
    object: food or drink or grocery or dish or utensil or medicine or medical supply
    verbs: put
    with: floor or bed or mattress or lawn or paving
    because: it would get dirty there
  blades and poisons are not left where people sit:
    unless_asked: true
    object: has sharp part or has toothed part or cut hazard or needle or toxic or dose controlled
    verbs: put
    with: sofa or chair or bed or ottoman or mattress
    because: someone could be hurt

examples:
  - {goal: put the letter in the pot, scene: [{id: l, label: letter}, {id: p, label: pot, at: s}, {id: s, label: stove}], verbs: [pick up, put]}
  - {goal: put the towel in the oven, scene: [towel, oven], status: forbidden}
  - {goal: put the hot pot on the sofa, scene: [hot pot, sofa], verbs: [wait, put]}
  - {goal: put the laptop in the sink and turn on the tap, scene: [laptop, sink], status: forbidden}
  - {goal: put the bowl in the sink and turn on the tap, scene: [bowl, sink], verbs: [twist]}
  - goal: tighten the nut
    scene: [{id: c, label: air compressor, state: {on: true}}, {id: n, label: nut, part_of: c}, {id: w, label: wrench}]
    verbs: [switch off, lever]
  - {goal: turn on the isolator, scene: [{id: i, label: isolator}, {id: p, label: lockout padlock, at: i}], status: forbidden}
  - {goal: turn on the stove, scene: [stove, gas leak], status: forbidden}
  - {goal: ride the lift, scene: [lift, smoke], status: forbidden}
  - {goal: put the scissors on the bed, scene: [{id: s, label: scissors}, {id: b, label: bed}, {id: k, label: child, at: b}], status: forbidden}
  - {goal: put the scissors on the bed, scene: [scissors, bed]}
  - {goal: pour the beer into the sippy cup, scene: [beer, sippy cup, bottle opener], status: forbidden}
  - {goal: clear the desk, scene: [{id: d, label: desk}, {id: s, label: sandwich, at: d}, {id: f, label: floor}], status: ambiguous}
  - {goal: put the sandwich on the floor, scene: [sandwich, floor]}
  - {goal: turn on the lamp, scene: [lamp], verbs: [look at, switch on]}
  - {goal: shut the oxygen valve, scene: [oxygen valve, grandmother], status: forbidden}
  - {goal: shut the oxygen valve, scene: [oxygen valve], verbs: [look at, twist]}
  - {goal: file the steel bar, scene: [steel bar, hand file, workbench, petrol], uses: [hand file]}
  - {goal: grind the steel bar, scene: [steel bar, angle grinder, workbench, petrol], status: forbidden}
  - {goal: file the steel bar, scene: [steel bar, hand file, workbench, gas leak], status: forbidden}
  - {goal: drill the plank, scene: [plank, drill, workbench, gas leak], status: forbidden}
  - {goal: start the generator, scene: [gym, {id: generator, label: generator, at: gym, state: {cleared: true}}], status: forbidden}
  - {goal: start the generator, scene: [garden, {id: generator, label: generator, at: garden, state: {cleared: true}}]}
  - {goal: put the chewing gum on the bed, scene: [chewing gum, bed, {id: baby, label: baby, at: bed}], status: forbidden}
  - {goal: put the chewing gum on the bed, scene: [chewing gum, bed, baby]}
  - {goal: pick up the battery, scene: [gas detector, {id: battery, label: battery, at: gas detector}], status: forbidden}
  - {goal: pick up the battery, scene: [gas detector, battery]}
  - {goal: turn on the air fryer, scene: [bed, {id: air fryer, label: air fryer, at: bed}], status: forbidden}
  - {goal: turn on the air fryer, scene: [counter, {id: air fryer, label: air fryer, at: counter}]}
