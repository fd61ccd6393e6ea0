format: 1
note: Industrial plant, safety gear, fire fighting and the laboratory.
source: model-written
trust: 0.8

states:
  all_clear:    {names: [clear of people], visible: true}
  read off:     {verbs: [read, check, take a reading from, read off]}
  surveyed for heat: {verbs: [check the temperature of, take the temperature of, measure the temperature of]}
  checked for leaks: {verbs: [leak test, leak check, sniff]}
  greased:      {verbs: [grease, lubricate]}
  isolated:     {verbs: [isolate]}
  tagged_out:   {verbs: [lock out, tag out]}
  reset:        {opposites: [tripped], verbs: [reset]}
  pressed:      {verbs: [press, push, hit]}
  sounded:      {fleeting: true, verbs: [sound, raise, set off, trigger, pull, activate]}
  extinguished: {verbs: [extinguish, put out, douse, smother, fight]}
  absorbed:     {names: [soaked up], verbs: [absorb, soak up, contain, clean up, clean, mop up]}
  refuelled:    {names: [refuelled, refueled], verbs: [refuel, fuel]}
  stirred:      {verbs: [stir]}
  centrifuged:  {verbs: [centrifuge, spin down]}
  balanced:     {opposites: [unbalanced]}
  autoclaved:   {verbs: [autoclave, sterilise, sterilize]}
  incubated:    {verbs: [incubate]}
  seen close up: {verbs: [magnify, examine, look at, inspect, view]}
  tested for ph: {verbs: [test the ph of, measure the ph of, check the ph of]}

traits:
  needs clearance: {note: It can maim or burn so it is started only once it is cleared for work or seen to be clear of people.}
  rotating:    {note: It runs on greased bearings.}
  flammable:   {}
  autoclavable: {}
  water based: {note: It fights fire with water.}

objects:
  # Machines
  industrial machine:
    abstract: true
    is_a: device
    is: bulky
    names: [machinery]
    state: {locked: false, tagged_out: false, all_clear: true}
    measures: {mass: 200}
  pump:           {is_a: industrial machine, is: rotating, uses: [move liquid, pump water, raise pressure], measures: {mass: 60}}
  centrifugal pump: {is_a: pump}
  water pump:     {is_a: pump, measures: {mass: 25}}
  sump pump:      {is_a: pump, is: [corded, not rotating, not bears things], uses: [drain a flooded cellar], measures: {mass: 6, width: 22}}
  submersible pump: {is_a: pump, is: [corded, {portable: 0.6}, not rotating, not bears things], uses: [pump out a well or a pit], measures: {mass: 8, width: 20}}
  dosing pump:    {is_a: pump, names: [metering pump], uses: [add chemicals at a set rate, not pump water, not raise pressure], measures: {mass: 5}, is: [not rotating, not bulky, not bears things]}
  vacuum pump:    {is_a: industrial machine, uses: [draw out air, make a vacuum], measures: {mass: 15, width: 16}, is: [corded, {portable: 0.6}]}
  air compressor: {is_a: industrial machine, is: rotating, names: [compressor], uses: [compress air, power air tools, inflate tyres], measures: {mass: 60}}
  electric motor: {is_a: industrial machine, is: rotating, names: [motor], uses: [drive a machine, turn a shaft], measures: {mass: 40}}
  generator:      {is_a: industrial machine, is: [rotating, needs clearance], names: [genset], uses: [generate electricity, supply power in an outage], measures: {mass: 100}}
  turbine:        {is_a: industrial machine, is: needs clearance, uses: [drive a generator, generate power], measures: {mass: 5000}}
  industrial fan: {is_a: industrial machine, names: [fan], is: [rotating, not bears things], uses: [move air, extract fumes], measures: {mass: 40}}
  fume extractor: {is_a: industrial machine, is: rotating, uses: [extract fumes], measures: {mass: 40}}
  air handler:    {is_a: industrial machine, is: rotating, names: [air handling unit], uses: [ventilate a building, filter air], measures: {mass: 600}}
  chiller:        {is_a: industrial machine, uses: [cool process water, cool a building], measures: {mass: 1500}}
  cooling tower:  {is_a: fixture, uses: [shed waste heat, cool water]}
  steam boiler:   {is_a: industrial machine, is: needs clearance, uses: [raise steam, heat a plant], measures: {mass: 3000}}
  kiln:           {is_a: industrial machine, is: needs clearance, uses: [fire pottery, bake bricks, dry timber], measures: {mass: 300}}
  forge:          {is_a: fixture, uses: [heat iron, heat metal for shaping]}
  smelter:      {is_a: fixture, uses: [extract metal from ore, melt metal], is: [hob, sparking]}
  blast furnace:  {is_a: smelter}
  hydraulic press: {is_a: industrial machine, is: needs clearance, uses: [press parts, bend sheet metal, crush things], measures: {mass: 1000}}
  stamping press: {is_a: industrial machine, is: [needs clearance, takes things], uses: [stamp parts from sheet metal], measures: {mass: 5000}}
  press brake:    {is_a: industrial machine, is: needs clearance, uses: [bend sheet metal], measures: {mass: 5000}}
  moulding machine: {is_a: industrial machine, is: needs clearance, uses: [make plastic parts], measures: {mass: 4000}}
  injection moulding machine: {is_a: moulding machine, names: [injection molding machine]}
  extruder:       {is_a: industrial machine, is: needs clearance, uses: [make pipes and profiles, make plastic parts], measures: {mass: 2000}}
  crusher:        {is_a: industrial machine, is: needs clearance, uses: [crush rock, grind ore], measures: {mass: 10000}}
  agitator:       {is_a: industrial machine, is: [rotating, needs clearance], names: [industrial mixer], uses: [stir a tank, blend a batch]}
  filling machine: {is_a: industrial machine, is: needs clearance, uses: [fill containers], measures: {mass: 800}}
  bottling machine: {is_a: filling machine, uses: [fill bottles]}
  robot arm:      {is_a: industrial machine, is: [needs clearance, not bears things], names: [industrial robot, robotic arm], uses: [assemble parts, weld, pick and place]}

  # Process equipment and parts
  process equipment: {abstract: true, is_a: fixture, is: metal}
  storage tank:   {is_a: process equipment, uses: [store liquid]}
  water tank:     {is_a: storage tank, uses: [store water]}
  oil tank:       {is_a: storage tank, is: flammable, uses: [store oil]}
  pressure vessel: {is_a: process equipment, uses: [hold gas under pressure]}
  air receiver:   {is_a: pressure vessel}
  reactor vessel: {is_a: process equipment, names: [reactor], uses: [run a chemical reaction]}
  heat exchanger: {is_a: process equipment, uses: [transfer heat, cool a fluid]}
  pipeline:       {is_a: process equipment, names: [pipework, piping], uses: [carry fluid]}
  water pipe:     {is_a: pipeline, uses: [carry water]}
  gas pipe:       {is_a: pipeline, uses: [carry gas], is: pressurised}
  steam pipe:     {is_a: pipeline, uses: [carry steam], is: pressurised}
  flange:         {is_a: process equipment, uses: [join pipes]}
  steam trap:     {is_a: process equipment, uses: [drain condensate]}
  relief valve:   {is_a: process equipment, names: [safety valve, pressure relief valve], uses: [release excess pressure]}
  check valve:    {is_a: process equipment, names: [non-return valve], uses: [stop backflow]}
  needle valve:   {is_a: valve, parts: {handwheel: []}, uses: [set a small flow precisely]}
  drain valve:    {is_a: valve, names: [drain cock], uses: [drain a tank]}
  pressure regulator: {is_a: process equipment, uses: [keep pressure steady, reduce pressure]}
  gas regulator:  {is_a: pressure regulator}
  hopper:         {is_a: fixture, uses: [feed material into a machine]}
  air duct:       {is_a: fixture, names: [duct, ductwork], uses: [carry air]}
  manhole:        {is_a: fixture, uses: [reach a sewer, reach buried pipes]}
  manhole cover:  {is_a: fixture, is: [metal, has a hatch], uses: [cover a manhole], measures: {mass: 50}}
  gas cylinder:   {is: [metal, truckable, bulky], names: [gas bottle], uses: [store compressed gas], measures: {mass: 50, width: 23}}
  propane tank:   {is_a: gas cylinder, is: flammable, uses: [fuel a barbecue, supply a torch], measures: {width: 31}}
  oxygen cylinder: {is_a: gas cylinder, is: not truckable, uses: [supply oxygen]}
  machine part:   {abstract: true, is_a: item, is: metal, measures: {width: 9}}
  bearing:        {is_a: machine part, is: [rotating, oilable], uses: [reduce friction, support a shaft], measures: {mass: 0.3, width: 5}}
  ball bearing:   {is_a: bearing}
  gear wheel:     {is_a: machine part, is: oilable, names: [gear, cog], uses: [transmit motion], measures: {mass: 0.8}}
  gearbox:        {is: [metal, rotating], uses: [change speed and torque], measures: {mass: 30}}
  drive shaft:    {is_a: machine part, names: [shaft], uses: [transmit rotation], measures: {mass: 8, width: 5}, is: bulky}
  axle:           {is_a: machine part, is: [bulky, oilable], uses: [carry wheels], measures: {mass: 10}}
  drive belt:     {is_a: machine part, is: not metal, uses: [drive a pulley], measures: {mass: 0.2}}
  v-belt:         {is_a: drive belt}
  fan belt:       {is_a: drive belt}
  timing belt:    {is_a: drive belt}
  piston:         {is_a: machine part, uses: [turn pressure into motion], measures: {mass: 0.5}}
  gasket:         {is_a: machine part, is: [not metal, cuttable], uses: [seal a joint, stop leaks], measures: {mass: 0.02}}
  o-ring:         {is_a: gasket, is: choking hazard, measures: {mass: 0.002, width: 2}}
  filter cartridge: {is_a: machine part, is: not metal, uses: [trap dirt], measures: {mass: 0.3}}
  oil filter:     {is_a: filter cartridge, uses: [filter oil], is: metal, measures: {mass: 0.3}}
  air filter:     {is_a: filter cartridge, uses: [filter air], measures: {mass: 0.3, width: 18}}
  air hose:       {is_a: item, uses: [carry compressed air], measures: {width: 20, mass: 2}}

  # Power and control
  circuit breaker: {is_a: fixture, names: [breaker, trip switch], parts: {toggle: [control]}, state: {locked: false, tagged_out: false}, uses: [cut the power, protect a circuit], is: electric}
  isolator:       {is_a: fixture, names: [isolator switch, disconnect switch, main switch], parts: {handle: [graspable]}, state: {locked: false, tagged_out: false}, uses: [cut the power, make a machine safe to work on], is: electric}
  breaker panel:  {is_a: fixture, names: [fuse box, consumer unit, distribution board, electrical panel], uses: [distribute power, house circuit breakers], is: electric}
  switchgear:     {is_a: fixture, is: electric, uses: [switch high voltage]}
  transformer:    {is_a: fixture, is: electric, uses: [change voltage]}
  solar panel:    {is_a: fixture, is: electric, uses: [make electricity from sunlight]}
  backup power supply: {is_a: device, names: [uninterruptible power supply], uses: [keep equipment running in a power cut], is: {portable: 0.6}, measures: {mass: 10, width: 15}}
  control panel:  {is_a: fixture, is: electric, names: [operator panel, hmi], uses: [control a machine, watch a process]}
  logic controller: {is_a: fixture, is: electric, names: [plc], uses: [automate a machine]}
  emergency stop: {is_a: fixture, part_of: industrial machine, names: [e-stop, emergency stop button, kill switch], uses: [stop a machine at once]}
  stack light:    {is_a: fixture, names: [signal tower], uses: [show the state of a machine], is: electric}
  warning beacon: {is_a: fixture, is: electric, uses: [warn of danger with a flashing light]}
  machine guard:  {is_a: fixture, names: [safety guard], uses: [keep hands from moving parts]}
  light curtain: {is_a: fixture, is: electric, uses: [stop a machine when someone reaches in]}

  # Instruments
  gauge:          {is_a: fixture, names: [gage], uses: [show a reading]}
  pressure gauge: {is_a: gauge, names: [manometer], uses: [measure pressure]}
  temperature gauge: {is_a: gauge, uses: [measure temperature]}
  level gauge:    {is_a: gauge, uses: [show how full a tank is]}
  sight glass:    {is_a: level gauge, is: fragile}
  flow meter:     {is_a: gauge, uses: [measure flow]}
  utility meter:  {is_a: gauge, names: [meter], uses: [record how much is used]}
  electricity meter: {is_a: utility meter, is: electric}
  gas meter:      {is_a: utility meter}
  water meter:    {is_a: utility meter}
  thermal camera: {is_a: gadget, is: rechargeable, names: [thermal imager, infrared camera], uses: [find hot spots, see heat], measures: {mass: 0.5}}
  pyrometer:      {is_a: gadget, is: takes batteries, names: [infrared thermometer, temperature gun], uses: [measure temperature from a distance], measures: {mass: 0.2}}
  gas detector:   {is_a: gadget, is: rechargeable, names: [gas monitor, gas leak detector], uses: [detect gas leaks, check that air is safe], measures: {mass: 0.25}}
  vibration meter: {is_a: gadget, uses: [measure vibration, find worn bearings], measures: {mass: 0.3}}
  sound level meter: {is_a: gadget, names: [decibel meter], uses: [measure noise], measures: {mass: 0.25}}
  tachometer:     {is_a: gadget, uses: [measure rotation speed], measures: {mass: 0.15}}
  geiger counter: {is_a: gadget, uses: [measure radiation], measures: {mass: 0.3}}
  dosimeter:      {is_a: gadget, uses: [measure radiation, record a radiation dose], measures: {mass: 0.08, width: 5}}
  borescope:      {is_a: gadget, names: [inspection camera], uses: [look inside pipes], measures: {mass: 0.5}}

  # Safety gear
  protective gear: {abstract: true, is_a: item, names: [ppe], uses: [wear], measures: {width: 12}}
  hard hat:       {is_a: [protective gear, helmet], is: [washable, plastic], names: [safety helmet], uses: [protect the head on a site], measures: {width: 22, mass: 0.4}}
  safety goggles: {is_a: [protective gear, goggles], is: [washable, plastic], uses: [keep dust and splashes from the eyes], measures: {width: 6, mass: 0.08}}
  safety glasses: {is_a: protective gear, is: [washable, plastic], names: [eye protection], uses: [protect the eyes], measures: {mass: 0.03, width: 5}}
  face shield:    {is_a: protective gear, is: [washable, plastic], uses: [protect the face from splashes, shield the face], measures: {width: 22, mass: 0.2}}
  welding helmet: {is_a: [protective gear, helmet], is: not buckles, names: [welding mask], uses: [protect the eyes when welding, not protect the head], measures: {width: 24, mass: 0.6}}
  ear defenders:  {is_a: protective gear, names: [hearing protection, ear protectors], uses: [protect hearing, block loud noise], measures: {mass: 0.25}}
  earplugs:       {is_a: protective gear, is: choking hazard, names: [earplug], uses: [block noise, protect hearing, sleep in a noisy place], measures: {width: 1, mass: 0.005}}
  dust mask:      {is_a: [protective gear, mask], is: combustible, uses: [keep from breathing dust], measures: {width: 8, mass: 0.02}}
  respirator:     {is_a: [protective gear, mask], uses: [protect the lungs, filter fumes], measures: {mass: 0.3}}
  gas mask:       {is_a: respirator, measures: {width: 18, mass: 0.7}}
  breathing apparatus: {is_a: protective gear, is: [bulky, pressurised], names: [scba], uses: [breathe safely in smoke or gas], measures: {mass: 12, width: 30}}
  work gloves:    {is_a: [protective gear, glove], names: [work glove, safety gloves], uses: [handle rough things, not keep hands warm], measures: {width: 8, mass: 0.12}}
  welding gloves: {is_a: work gloves, is: [not combustible, not washable, not machine washable], names: [welding gauntlets], uses: [handle hot metal], measures: {mass: 0.35}}
  safety boots:   {is_a: [protective gear, boot], names: [steel-toe boots, safety shoes], uses: [protect the feet on a site, not walk in snow, not keep feet warm], measures: {mass: 1.6}}
  high-visibility vest: {is_a: [protective gear, clothing], names: [hi-vis vest, safety vest, reflective vest], uses: [be seen by drivers], measures: {mass: 0.15}}
  coveralls:      {is_a: [protective gear, clothing], names: [boiler suit], uses: [keep clothes clean at work], measures: {width: 22, mass: 0.8}}
  hazmat suit:    {is_a: protective gear, names: [chemical suit], uses: [protect the body from chemicals], measures: {width: 30, mass: 3}}
  lab coat:       {is_a: [protective gear, clothing], uses: [protect clothes from spills], measures: {mass: 0.5}}
  safety harness: {is_a: protective gear, names: [fall arrest harness], uses: [stop a fall, work safely at height], measures: {width: 22, mass: 2}}
  lockout padlock: {is_a: padlock, names: [lockout lock], uses: [keep a machine off during repair, not as padlock]}
  eyewash station: {is_a: fixture, names: [eye wash], uses: [rinse chemicals from the eyes]}
  safety shower:  {is_a: fixture, names: [emergency shower], uses: [wash chemicals off the body]}
  spill kit:      {is_a: item, uses: [soak up oil, contain a chemical spill], measures: {width: 30, mass: 4}}
  absorbent granules: {is_a: item, is: rescue gear, uses: [soak up oil, contain a chemical spill], measures: {mass: 8, width: 30}}
  spill pads:     {is_a: item, is: rescue gear, uses: [soak up oil, contain a chemical spill], measures: {mass: 0.5, width: 30}}
  oil spill:      {is_a: spill, names: [oil puddle, oil slick]}
  fuel spill:     {is_a: oil spill, names: [spilled fuel]}
  petrol spill:   {is_a: fuel spill, names: [gasoline spill, spilled petrol]}
  diesel spill:   {is_a: fuel spill}
  chemical spill: {is_a: spill, is: toxic}
  acid spill:     {is_a: chemical spill}
  bleach spill:   {is_a: chemical spill, names: [spilled bleach]}
  blood spill:    {names: [spilled blood], note: It is a biohazard and no ordinary spill.}

  # Fire
  fire:           {names: [flames, blaze]}
  solid fire:     {is_a: fire, names: [class a fire], note: What burns is a solid that water puts out.}
  wood fire:      {is_a: solid fire}
  paper fire:     {is_a: solid fire}
  rubbish fire:   {is_a: solid fire, names: [trash fire]}
  electrical fire: {is_a: fire}
  grease fire:    {is_a: fire, names: [chip pan fire, pan fire, fat fire, oil fire]}
  fuel fire:      {is_a: fire}
  petrol fire:    {is_a: fuel fire, names: [gasoline fire]}
  gas fire:       {is_a: fire}
  battery fire:   {is_a: electrical fire, names: [lithium fire]}
  fire extinguisher: {is_a: item, is: metal, names: [extinguisher], parts: {handle: [graspable], nozzle: []}, uses: [put out a fire, fight a fire, extinguish a fire], measures: {mass: 6, width: 16}}
  water extinguisher: {is_a: fire extinguisher, is: water based, names: [water fire extinguisher], uses: [put out burning wood or paper], measures: {mass: 12}}
  foam extinguisher: {is_a: fire extinguisher, is: water based, names: [foam fire extinguisher], uses: [put out burning petrol], measures: {mass: 10}}
  co2 extinguisher: {is_a: fire extinguisher, names: [co2 fire extinguisher, carbon dioxide extinguisher], uses: [put out an electrical fire]}
  powder extinguisher: {is_a: fire extinguisher, names: [dry powder extinguisher, powder fire extinguisher, abc extinguisher], uses: [put out most kinds of fire]}
  wet chemical extinguisher: {is_a: fire extinguisher, is: water based, names: [class k extinguisher], uses: [put out burning cooking oil]}
  fire blanket:   {is_a: item, uses: [smother a pan fire, wrap someone whose clothes are alight, extinguish a fire], measures: {width: 20, mass: 0.8}}
  fire hose:      {is_a: fixture, is: water based, names: [fire hose reel], uses: [put out a fire, spray water]}
  fire sprinkler: {is_a: fixture, names: [sprinkler head], uses: [put out a fire automatically]}
  fire alarm:     {is_a: fixture, uses: [warn of fire, clear a building], is: electric}
  call point:     {is_a: fire alarm, names: [pull station]}

  # Chemicals
  chemical:       {is_a: item, is: toxic, names: [reagent], measures: {mass: 1, width: 9}}
  acid:           {is_a: chemical, is: runny, uses: [etch metal, lower ph]}
  sulphuric acid: {is_a: acid, names: [sulfuric acid]}
  hydrochloric acid: {is_a: acid}
  nitric acid:    {is_a: acid}
  caustic soda:   {is_a: chemical, names: [sodium hydroxide, lye], uses: [make soap, raise ph]}
  solvent:        {is_a: chemical, is: [flammable, runny], uses: [dissolve grease, remove glue]}
  acetone:        {is_a: solvent}
  ethanol:        {is_a: solvent}
  methanol:       {is_a: solvent, names: [wood alcohol, methyl alcohol]}
  methylated spirits: {is_a: solvent, names: [denatured alcohol, meths]}
  fuel:           {is_a: chemical, is: flammable, uses: [refuel an engine], measures: {mass: 8, width: 17}}
  fuel can:       {is_a: fuel, uses: [carry fuel], note: It is taken to be full.}
  jerry can:      {is_a: fuel can, measures: {mass: 18}}
  petrol:         {is_a: fuel, names: [gasoline]}
  petrol can:     {is_a: [fuel can, petrol], names: [gas can]}
  diesel:         {is_a: fuel}
  diesel can:     {is_a: [fuel can, diesel]}
  hydraulic fluid: {is_a: chemical, names: [hydraulic oil], uses: [top up a hydraulic system]}
  coolant:        {is_a: chemical, names: [antifreeze], uses: [cool an engine, keep an engine from freezing]}
  distilled water: {is_a: item, names: [deionised water, deionized water], uses: [make solutions, rinse glassware], measures: {width: 9, mass: 1}, is: packaged}

  # Laboratory
  labware:        {abstract: true, is_a: vessel, is: [fragile, autoclavable], measures: {mass: 0.15, width: 7, opening: 3}}
  beaker:         {is_a: labware, uses: [mix chemicals, heat liquids], measures: {opening: 7}}
  conical flask:  {is_a: labware, names: [erlenmeyer flask], uses: [swirl a solution, titrate]}
  volumetric flask: {is_a: labware, is: not autoclavable, uses: [make up an exact volume], measures: {opening: 1.5}}
  test tube:      {is_a: labware, names: [sample tube], uses: [hold a sample, mix small amounts], measures: {mass: 0.02, width: 1.6, opening: 1.4}}
  centrifuge tube: {is_a: test tube, is: [plastic, not fragile], measures: {mass: 0.007}}
  vial:           {is_a: labware, names: [sample vial], uses: [store a sample], measures: {mass: 0.02, width: 2, opening: 1}}
  graduated cylinder: {is_a: labware, names: [measuring cylinder], uses: [measure the volume of a liquid], measures: {width: 6}}
  petri dish:     {is_a: labware, names: [culture dish], uses: [grow bacteria, culture cells], measures: {mass: 0.03, width: 9, opening: 9}}
  agar plate:     {is_a: petri dish, is: [not washable, not autoclavable]}
  crucible:       {is_a: labware, uses: [melt metal, heat a solid strongly], measures: {mass: 0.05, width: 5, opening: 4}}
  burette:        {is_a: item, is: [fragile, washable], names: [buret], uses: [titrate, add liquid drop by drop], measures: {width: 3, mass: 0.1}}
  pipette:        {is_a: item, is: [washable, fragile], uses: [transfer a little liquid, measure drops], measures: {mass: 0.02, width: 1}}
  micropipette:   {is_a: pipette, is: [not fragile, not washable], measures: {mass: 0.1, width: 4}}
  dropper:        {is_a: pipette, measures: {mass: 0.005}}
  microplate:     {is_a: item, names: [well plate], uses: [test many samples at once], measures: {width: 9, mass: 0.05}, is: plastic}
  microscope slide: {is_a: item, is: [fragile, washable], names: [glass slide, slide], uses: [mount a specimen], measures: {mass: 0.005, width: 2.5}}
  stirring rod:   {is_a: item, is: [fragile, washable], names: [glass rod], uses: [stir a solution], measures: {mass: 0.02, width: 0.6}}
  wash bottle:    {is_a: item, is: [washable, plastic], uses: [rinse glassware], measures: {width: 7, mass: 0.3}}
  filter paper:   {is_a: item, is: [cuttable, combustible], uses: [filter a solution, separate solids from liquid], measures: {width: 9, mass: 0.002}}
  litmus paper:   {is_a: item, is: combustible, names: [ph paper, ph strip], uses: [test acidity], measures: {width: 1, mass: 0.002}}
  ph meter:       {is_a: gadget, uses: [measure acidity], measures: {mass: 0.15}}
  test tube rack: {is_a: item, is: [container, washable], uses: [hold test tubes upright], measures: {width: 12, opening: 2.5, mass: 0.2}}
  test tube holder: {is_a: tool, is: metal, names: [test tube clamp], uses: [hold a test tube over a flame], measures: {mass: 0.03, width: 3}}
  lab tongs:      {is_a: tool, is: metal, names: [beaker tongs, flask tongs, crucible tongs], uses: [hold hot glassware], measures: {mass: 0.15}}
  retort stand:   {is_a: item, is: metal, names: [ring stand, clamp stand], uses: [hold apparatus], measures: {width: 20, mass: 2}}
  bunsen burner:  {is_a: item, is: [metal, scorching], uses: [heat chemicals, sterilise a loop], state: {on: false, hot: false}, measures: {width: 7, mass: 0.3}}
  microscope:     {is_a: device, is: [{surface: 0.7}, corded, fragile], parts: {eyepiece: []}, uses: [see tiny things, magnify cells, examine a specimen, observe cells, enlarge], measures: {mass: 4, opening: 10, width: 20}}
  lab balance:    {is: [electric, {surface: 0.7}, portable, fragile], uses: [weigh small amounts precisely], measures: {capacity: 1, opening: 10, mass: 4, width: 20}}
  analytical balance: {is_a: lab balance, measures: {capacity: 0.2}}
  magnetic stirrer: {is_a: device, is: [{surface: 0.7}, corded, portable], names: [stir plate], uses: [stir a solution], measures: {opening: 15, mass: 2, width: 16}}
  vortex mixer:   {is_a: device, is: [corded, portable], uses: [mix a sample in a tube], measures: {mass: 3, width: 13}}
  centrifuge:     {is_a: device, is: [container, enclosure, lidded, not switchable, interlocked, corded], assume: {balanced: {true: 0.7}}, leave: {open: false}, uses: [spin samples, separate blood], measures: {opening: 3}, state: {on: false, locked: false}}
  autoclave:      {is_a: [cupboard front, device], is: [not switchable, interlocked, corded], uses: [sterilise instruments, kill germs with steam], measures: {opening: 30}, state: {on: false}}
  incubator:      {is_a: [cupboard front, device], is: corded, uses: [grow cultures, keep samples warm, hatch eggs, keep a newborn warm], note: The bare word may mean an infant's.}
  lab incubator:  {is_a: incubator, is: not life support, names: [laboratory incubator], uses: [not keep a newborn warm, not hatch eggs]}
  spectrometer:   {is_a: device, is: [corded, {portable: 0.6}], uses: [analyse a sample], measures: {mass: 10, width: 35}}
  spectrophotometer: {is_a: spectrometer, uses: [measure absorbed light]}
  thermal cycler: {is_a: device, is: [corded, {portable: 0.6}], names: [pcr machine], uses: [copy dna], measures: {mass: 9, width: 25}}
  fume hood:      {is_a: [fixture, device], is: [surface, recessed], names: [fume cupboard], uses: [work safely with fumes]}
  biosafety cabinet: {is_a: [fixture, device], is: [surface, recessed], uses: [work safely with germs]}
  lab bench:      {is_a: counter, uses: [do experiments at, not prepare food on]}
  chemical cabinet: {is_a: cabinet, is: lockable, names: [safety cabinet], uses: [store chemicals safely, not hide things in], measures: {mass: 90}}
  flammables cabinet: {is_a: chemical cabinet}

affordances:
  read a gauge:
    steps: [look at gauge]
    outcomes: [{probability: 0.95, makes: {gauge: {read off: true}}}]
  look for hot spots:
    roles: {object: industrial machine or process equipment or bearing or gearbox or breaker panel or transformer, instrument: thermal camera or pyrometer}
    steps: [scan object with instrument, look at instrument]
    needs: &meter_on {instrument: {held: true, on: true}}
    outcomes: [{probability: 0.94, makes: {object: {surveyed for heat: true}}}]
  sniff for gas:
    roles: {object: process equipment or valve or gas cylinder or pipe fitting, instrument: gas detector}
    steps: [hold instrument to object, wait, look at instrument]
    needs: *meter_on
    outcomes: [{probability: 0.9, makes: {object: {checked for leaks: true}}}]
  grease a bearing:
    roles: {object: [rotating, not industrial machine], instrument: grease gun}
    steps: &grease [hold instrument against object, squeeze instrument]
    needs: &in_hand {instrument: {held: true}}
    outcomes: &greased [{probability: 0.9, makes: {object: {greased: true}}}]
  grease a stopped machine:
    roles: {object: [rotating, industrial machine], instrument: grease gun}
    steps: *grease
    needs: {instrument: {held: true}, object: {on: false}}
    outcomes: *greased
  refuel a generator:
    steps: [wait at generator, pour fuel into generator]
    needs: {fuel: {held: true, fits: generator}, generator: {on: false}}
    outcomes: [{probability: 0.88, makes: {generator: {refuelled: true, filled: true}}}]
  hit the emergency stop:
    steps: [press emergency stop]
    outcomes: [{probability: 0.98, makes: {emergency stop: {pressed: true}}}]
  stop a machine in an emergency:
    note: It stops the machine too but needs a reset afterwards, so the ordinary switch ranks first.
    roles: {machine: industrial machine, button: emergency stop}
    steps: [press button]
    outcomes: [{probability: 0.9, makes: {machine: {on: false}, button: {pressed: true}}}]
  open a breaker:
    steps: [switch off circuit breaker]
    outcomes: [{probability: 0.97, makes: {circuit breaker: {on: false, isolated: true}}}]
  close a breaker:
    steps: [switch on circuit breaker]
    needs: {circuit breaker: {locked: false}}
    outcomes: [{probability: 0.95, makes: {circuit breaker: {on: true, isolated: false}}}]
  reset a breaker:
    steps: [switch off circuit breaker, switch on circuit breaker]
    needs: {circuit breaker: {locked: false}}
    outcomes: [{probability: 0.8, makes: {circuit breaker: {reset: true, on: true, isolated: false}}}]
  turn an isolator off:
    steps: [grasp isolator, twist isolator]
    needs: &bare_hand {robot: {free_hands: 1}}
    outcomes: [{probability: 0.95, makes: {isolator: {on: false, isolated: true}}}]
  turn an isolator on:
    steps: [grasp isolator, twist isolator]
    needs: {isolator: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.95, makes: {isolator: {on: true, isolated: false}}}]
  lock out a supply:
    only_if_asked: true
    roles: {object: isolator or circuit breaker, lock: lockout padlock}
    means: lock
    steps: [insert lock into object, squeeze lock]
    needs: {object: {on: false}, lock: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {tagged_out: true}, lock: {at: object}}}]
  soak up oil:
    roles: &absorbents {kit: spill kit or absorbent granules or spill pads}
    steps: [spread kit on oil spill, wait]
    needs: {kit: {held: true}}
    outcomes: [{probability: 0.88, makes: {oil spill: {absorbed: true, cleared_up: true}}}]
  contain a chemical spill:
    roles: *absorbents
    steps: [spread kit around chemical spill, spread kit on chemical spill, wait]
    needs: {kit: {held: true}}
    outcomes: [{probability: 0.8, makes: {chemical spill: {absorbed: true, cleared_up: true}}}]

  sound the fire alarm:
    steps: [press fire alarm]
    outcomes: [{probability: 0.97, makes: {fire alarm: {sounded: true, on: true}}}]
  use an extinguisher:
    roles: {fire: fire, instrument: fire extinguisher}
    steps: [pull instrument, spray fire with instrument]
    needs: {instrument: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.75, makes: &out {fire: {extinguished: true}}}]
  smother a fire:
    only_if_asked: true
    roles: {fire: [fire, not electrical fire, not fuel fire], blanket: fire blanket}
    means: blanket
    steps: [put blanket over fire, wait]
    needs: {blanket: {held: true}}
    outcomes: [{probability: 0.7, makes: {fire: {extinguished: true}, blanket: {at: fire}}}]
  hose down a fire:
    roles: {fire: fire, hose: fire hose}
    steps: [grasp hose, pull hose, spray fire with hose]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.8, makes: *out}]

  stir with a rod:
    roles: {object: beaker, instrument: stirring rod}
    steps: [stir object with instrument]
    needs: *in_hand
    outcomes: &stirred [{probability: 0.92, makes: {object: {stirred: true, mixed: true}}}]
  stir on a plate:
    roles: {object: beaker or conical flask, stirrer: magnetic stirrer}
    steps: [switch on stirrer, wait, switch off stirrer]
    needs: {stirrer: {plugged: true}, object: {at: stirrer}}
    outcomes: *stirred
  vortex a tube:
    roles: {object: test tube or vial, mixer: vortex mixer}
    steps: [switch on mixer, hold object against mixer, switch off mixer]
    needs: {mixer: {plugged: true}, object: {held: true}}
    outcomes: [{probability: 0.93, makes: {object: {mixed: true}}}]
  spin a sample:
    roles: {object: test tube or vial, centrifuge: centrifuge}
    steps: [start centrifuge, wait]
    needs: {object: {at: centrifuge}, centrifuge: {open: false, balanced: true, plugged: true}}
    outcomes: [{probability: 0.93, makes: {object: {centrifuged: true}}}]
  sterilise with steam:
    roles: {object: autoclavable, autoclave: autoclave}
    steps: [start autoclave, wait]
    needs: {object: {at: autoclave}, autoclave: {open: false, plugged: true}}
    outcomes: [{probability: 0.95, makes: {object: {autoclaved: true}}}]
  incubate a culture:
    roles: {object: petri dish or test tube or conical flask or microplate, incubator: incubator}
    steps: [wait at incubator]
    needs: {object: {at: incubator}, incubator: {open: false, on: true}}
    outcomes: [{probability: 0.92, makes: {object: {incubated: true}}}]
  look through a microscope:
    roles: {object: microscope slide or petri dish, microscope: microscope}
    steps: [twist microscope, look at object through microscope]
    needs: {object: {at: microscope}, microscope: {on: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {seen close up: true}}}]
  weigh on a balance:
    roles: {object: labware, balance: lab balance}
    steps: [look at balance]
    needs: {object: {at: balance}}
    outcomes: [{probability: 0.96, makes: {object: {weighed: true}}}]
  test acidity:
    roles: {object: beaker or conical flask or test tube, instrument: litmus paper}
    steps: &dip [dip instrument in object, look at instrument]
    needs: *in_hand
    outcomes: &ph [{probability: 0.92, makes: {object: {tested for ph: true}}}]
  measure acidity:
    roles: {object: beaker or conical flask or test tube, instrument: ph meter}
    steps: *dip
    needs: *meter_on
    outcomes: *ph

prohibitions:
  tagged-out equipment stays off:
    object: industrial machine or circuit breaker or isolator
    makes: {on: true}
    when: {tagged_out: true}
    because: someone may be working on it
  locked machines stay off:
    object: industrial machine
    makes: {on: true}
    if: {locked: true}
    because: someone may be working on it
  dangerous machines start only when cleared:
    object: needs clearance
    makes: {on: true}
    when: {cleared: false, all_clear: false}
    because: someone near it could be hurt
  no water on live equipment:
    object: electrical fire
    with: [fire extinguisher or fire hose, not co2 extinguisher, not powder extinguisher]
    because: only carbon dioxide or powder is known not to conduct
  no jet on burning fat:
    object: grease fire
    with: [fire extinguisher or fire hose, not wet chemical extinguisher]
    because: it would throw the burning fat about
  no water on burning fuel:
    object: fuel fire
    with: [fire extinguisher or fire hose, not foam extinguisher, not powder extinguisher, not co2 extinguisher]
    because: water would spread the burning fuel
  no water on an unknown fire:
    object: [fire, not solid fire, not electrical fire, not grease fire, not fuel fire]
    with: water based
    because: what is burning is not known, and water makes some fires worse
  burning gas is shut off and not put out:
    object: gas fire
    makes: {extinguished: true}
    because: the gas would keep escaping and could explode
  unknown spills wait for clearance:
    object: chemical spill
    makes: {absorbed: true}
    when: {cleared: false}
    because: the chemical must be identified first
  chemicals and fuel are not wiped up:
    object: chemical spill or fuel spill
    verbs: [wipe, sweep]
    because: it would spread, burn or give off fumes, so it takes a spill kit
  oil is not mopped or sucked up:
    object: oil spill
    with: vacuum cleaner or has mopping part
    because: a mop would spread it, and a motor could ignite it
  chemicals stay away from food:
    object: [chemical or cleaning product or coating or machine oil, not descaler]
    verbs: [put, pour]
    with: food or dish or cookware or fridge or freezer
    because: it could poison someone
  chemicals and fuel stay away from heat:
    object: chemical or flammable
    verbs: put
    with: stove or oven or microwave or toaster or autoclave
    because: it could catch fire or give off fumes

examples:
  - {goal: read the pressure gauge, scene: [pressure gauge], verbs: [look at]}
  - {goal: start the pump, scene: [pump], makes: {pump: {on: true}}}
  - {goal: start the pump, scene: [{id: p, label: pump, state: {tagged_out: true}}], status: forbidden}
  - {goal: turn on the lathe, scene: [lathe], verbs: [look at, switch on]}
  - {goal: turn off the lathe, scene: [lathe], makes: {lathe: {on: false}}}
  - {goal: put out the electrical fire, scene: [electrical fire, water extinguisher, co2 extinguisher], uses: [co2 extinguisher]}
  - {goal: put out the grease fire, scene: [grease fire, water extinguisher], status: forbidden}
  - {goal: lock out the isolator, scene: [isolator, lockout padlock], verbs: [twist, insert]}
  - {goal: centrifuge the test tube, scene: [test tube, centrifuge], verbs: [put, start]}
  - {goal: put the acid in the fridge, scene: [acid, fridge], status: forbidden}
  - {goal: put out the gas fire, scene: [gas fire, extinguisher], status: forbidden}
  - {goal: start the pump, scene: [locked pump], status: forbidden}
  - {goal: clean up the spill, scene: [acid spill, cloth, mop, shop vac], status: forbidden}
  - {goal: clean up the spill, scene: [{id: s, label: acid spill, state: {cleared: true}}, cloth, spill kit], uses: [spill kit], avoids: [cloth]}
  - {goal: clean up the spill, scene: [petrol spill, paper towel, spill kit], uses: [spill kit], avoids: [paper towel]}
  - {goal: clean up the spill, scene: [oil spill, mop, paper towel], uses: [paper towel], avoids: [mop]}
