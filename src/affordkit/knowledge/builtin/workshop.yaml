format: 1
note: Tools, materials and jobs of the woodworker, metalworker, builder, painter, plumber and electrician.
source: model-written
trust: 0.8

verbs:
  bore:   {needs: grasp}
  abrade: {needs: grasp, note: Back and forth under pressure.}
  scrape: {needs: grasp}
  spread: {needs: grasp}
  spray:  {needs: grasp}
  dip:    {needs: grasp}
  stir:   {needs: grasp}
  wrap:   {needs: grasp}
  trace:  {needs: grasp, note: Guiding a tip along a line.}

states:
  drilled:     {verbs: [drill, bore, drill through, drill into, drill a hole in, drill holes in, make a hole in, bore a hole in]}
  surveyed:    {names: [checked for hidden pipes and cables], verbs: [scan, find a stud in, find the studs in]}
  sanded:      {verbs: [sand, sand down, sandpaper, rub down, smooth]}
  planed:      {verbs: [plane, plane down, shave down]}
  chiselled:   {names: [chiselled, chiseled], verbs: [chisel, chisel out, mortise]}
  deburred:    {verbs: [deburr, file, file down, grind, grind down, smooth]}
  derusted:    {names: [free of rust], opposites: [rusty, rusted], verbs: [derust, remove rust from, remove the rust from, get the rust off]}
  polished:    {verbs: [polish, buff]}
  sharpened:   {opposites: [blunt, dull], verbs: [sharpen, hone, whet]}
  clamped:     {verbs: [clamp, clamp down, hold steady], undo: [unclamp]}
  marked:      {verbs: [mark, mark out, scribe]}
  centre punched: {verbs: [centre punch, center punch]}
  tapped:      {verbs: [tap, cut a thread in]}
  checked for level: {verbs: [check the level of]}
  glued:       {verbs: [glue, glue up, glue together, bond]}
  riveted:     {verbs: [rivet]}
  welded:      {verbs: [weld]}
  soldered:    {verbs: [solder], undo: [desolder, unsolder]}
  stripped:    {verbs: [strip]}
  crimped:     {verbs: [crimp]}
  insulated:   {verbs: [insulate, tape up]}
  tested:      {verbs: [test]}
  live:        {names: [live, energised, energized], opposites: [de-energised, de-energized]}
  painted:     {verbs: [paint, repaint]}
  primed:      {verbs: [prime, undercoat]}
  varnished:   {verbs: [varnish, lacquer]}
  masked:      {verbs: [mask, mask off, tape off]}
  stirred:     {verbs: [stir]}
  mixed:       {verbs: [mix, mix up]}
  patched:     {verbs: [patch, patch up, fill, fill in, spackle, repair, fix, mend]}
  plastered:   {verbs: [plaster, skim]}
  grouted:     {verbs: [grout, regrout]}
  caulked:     {verbs: [caulk, seal, reseal]}
  oiled:       {names: [oiled, lubricated], verbs: [oil, lubricate, lube]}
  smashed:     {verbs: [smash, break up, demolish]}

traits:
  wooden:        {}
  paintable:     {}
  oilable:       {note: It has a joint or bearing that takes oil.}
  honable:       {note: It has a plain steel edge that a stone renews.}
  boring:        {uses: [drill holes, make a hole]}
  masonry boring: {uses: [drill into brick, drill into concrete]}
  sanding:       {uses: [sand wood, smooth a rough surface]}
  planing:       {uses: [shave wood, smooth wood]}
  metal sawing:  {uses: [cut metal]}
  filing:        {uses: [smooth metal edges, remove burrs]}
  clamping:      {uses: [hold work steady, hold pieces together]}
  pipe gripping: {uses: [grip pipes, turn pipe fittings]}
  paint spreading: {uses: [apply paint, paint]}
  wire stripping: {uses: [strip insulation from wire]}
  climbable:     {uses: [climb, reach high places]}

objects:
  # Striking and prying
  ball-peen hammer: {is_a: hammer, names: [ball pein hammer, engineer's hammer], parts: {claw: null}, uses: [shape metal, strike a punch]}
  club hammer:    {is_a: hammer, names: [lump hammer], parts: {claw: null}, uses: [strike a chisel, break bricks], measures: {mass: 1.5}}
  tack hammer:    {is_a: hammer, names: [pin hammer, upholstery hammer], parts: {claw: null}, uses: [drive tacks], measures: {mass: 0.2}}
  sledgehammer:   {is_a: hand tool, is: bulky, hands: 2, uses: [break concrete, knock down a wall, drive stakes, smash things], measures: {mass: 5}}
  dead blow hammer: {is_a: mallet, uses: [knock parts into place, strike without marking]}
  nail set:       {is_a: hand tool, names: [nail punch], uses: [sink nail heads]}
  centre punch:   {is_a: hand tool, names: [center punch], uses: [mark where to drill, dent metal]}
  nail puller:    {is_a: hand tool, names: [cat's paw, tack lifter], parts: {claw: [clawed]}, uses: [remove nails]}
  anvil:          {is: metal, uses: [hammer metal on, forge iron, shape horseshoes], measures: {mass: 50}}

  # Turning and gripping
  phillips screwdriver: {is_a: screwdriver, names: [crosshead screwdriver], parts: {tip: not prying}, uses: [turn crosshead screws]}
  pozidriv screwdriver: {is_a: screwdriver, parts: {tip: not prying}, uses: [turn crosshead screws]}
  torx screwdriver: {is_a: screwdriver, names: [torx driver], parts: {tip: not prying}, uses: [turn torx screws]}
  flathead screwdriver: {is_a: screwdriver, names: [slotted screwdriver, flat screwdriver], uses: [turn slotted screws, open a paint tin]}
  precision screwdriver: {is_a: screwdriver, names: [jeweller's screwdriver], parts: {tip: [not prying, {screw driving: 0.7}]}, uses: [turn tiny screws, repair glasses]}
  hex key:        {is_a: hand tool, names: [allen key, allen wrench, hex wrench], uses: [turn socket screws, assemble flat-pack furniture], measures: {mass: 0.03, width: 1}}
  adjustable wrench: {is_a: wrench, names: [adjustable spanner, crescent wrench, monkey wrench], uses: [tighten nuts of any size, loosen bolts]}
  socket wrench:  {is_a: wrench, names: [ratchet, ratchet wrench], uses: [tighten bolts, loosen nuts quickly]}
  combination wrench: {is_a: wrench, names: [combination spanner], uses: [tighten bolts, loosen nuts]}
  ring spanner:   {is_a: wrench, uses: [tighten bolts, loosen nuts], names: [box wrench]}
  open-end wrench: {is_a: wrench, uses: [tighten bolts, loosen nuts]}
  torque wrench:  {is_a: wrench, uses: [tighten bolts to a set torque], measures: {mass: 1.3}}
  pipe wrench:    {is_a: wrench, names: [stillson wrench], parts: {jaw: [pipe gripping, {nut turning: 0.7}]}, uses: [fix plumbing], measures: {mass: 1.5}}
  basin wrench:   {is_a: hand tool, names: [tap spanner], uses: [reach nuts under a sink, fit a tap]}
  strap wrench:   {is_a: hand tool, names: [oil filter wrench], parts: {strap: {pipe gripping: 0.7}}, uses: [unscrew an oil filter]}
  nut driver:     {is_a: hand tool, parts: {socket: {nut turning: 0.7}}, uses: [turn small nuts]}
  needle-nose pliers: {is_a: pliers, names: [long-nose pliers], parts: {jaw: {nut turning: 0.3}}, uses: [bend wire, reach into tight spaces]}
  locking pliers: {is_a: pliers, names: [mole grips, vise grips], parts: {jaw: [{nut turning: 0.75}, {clamping: 0.6}]}, uses: [turn a rounded bolt]}
  water pump pliers: {is_a: pliers, names: [groove joint pliers, channel locks], parts: {jaw: [{pipe gripping: 0.85}, not wire cutting]}, uses: [fix plumbing]}
  circlip pliers: {is_a: hand tool, names: [snap ring pliers], uses: [fit circlips, remove retaining rings]}
  pincers:        {is_a: hand tool, names: [nippers, end cutters], parts: {jaw: [{clawed: 0.9}, {wire cutting: 0.8}]}}
  clamp:          {is_a: hand tool, parts: {jaw: [clamping]}, uses: [hold a joint while glue dries]}
  g-clamp:        {is_a: clamp, names: [c-clamp]}
  bar clamp:      {is_a: clamp, names: [f-clamp, sash clamp]}
  vice:           {is_a: fixture, is: metal, names: [vise, bench vice, bench vise], parts: {handle: [graspable]}, uses: [hold work steady, grip a part for sawing or filing]}
  bearing puller: {is_a: hand tool, names: [gear puller], uses: [pull a bearing off a shaft], measures: {mass: 1.5}}

  # Cutting and shaping
  hacksaw:        {is_a: saw, parts: {blade: [metal sawing, {toothed: 0.6}]}, uses: [cut a pipe, saw through a bolt]}
  tenon saw:      {is_a: saw, names: [backsaw, dovetail saw], uses: [cut joints, make fine straight cuts]}
  coping saw:     {is_a: saw, names: [fretsaw], parts: {blade: {toothed: 0.7}}, uses: [cut curves in wood]}
  drywall saw:    {is_a: saw, names: [jab saw, keyhole saw, pad saw], parts: {blade: {toothed: 0.6}}, uses: [cut holes in plasterboard]}
  bolt cutters:   {is_a: hand tool, names: [bolt cutter, bolt croppers], hands: 2, parts: {jaw: {wire cutting: 0.9}}, uses: [cut a chain, cut off a padlock], measures: {mass: 2.5}}
  tin snips:      {is_a: hand tool, names: [aviation snips, metal shears], parts: {jaw: {wire cutting: 0.7}}, uses: [cut sheet metal]}
  pipe cutter:    {is_a: hand tool, names: [tube cutter, tubing cutter], uses: [cut a pipe, cut copper tube]}
  pipe bender:    {is_a: hand tool, names: [tube bender, conduit bender], hands: 2, uses: [bend a pipe], measures: {mass: 3}}
  glass cutter:   {is_a: hand tool, uses: [score glass, cut glass], measures: {mass: 0.05}}
  tile cutter:    {is_a: hand tool, uses: [cut tiles], measures: {mass: 4, width: 20}}
  chisel:         {is_a: hand tool, is: honable, names: [wood chisel], parts: {blade: []}, uses: [carve wood, cut a mortise, pare a joint, chisel, shape wood]}
  gouge:          {is_a: hand tool, names: [carving gouge], uses: [carve wood, hollow out wood]}
  cold chisel:    {is_a: hand tool, names: [masonry chisel, brick bolster], uses: [split bricks, chip stone, carve stone]}
  hand plane:     {is_a: hand tool, names: [wood plane, smoothing plane], parts: {blade: [planing]}, uses: [flatten a board], measures: {mass: 1.5}}
  block plane:    {is_a: hand plane}
  jack plane:     {is_a: hand plane}
  spokeshave:     {is_a: hand tool, parts: {blade: {planing: 0.7}}, uses: [shape curved wood]}
  drawknife:      {is_a: hand tool, is: honable, hands: 2, uses: [strip bark, shape wood]}
  hand file:      {is_a: hand tool, names: [metal file, file], parts: {blade: [filing]}, uses: [file metal, shape metal]}
  needle file:    {is_a: hand file}
  rasp:           {is_a: hand tool, names: [wood rasp], parts: {blade: {sanding: 0.5}}, uses: [shape wood]}
  deburring tool: {is_a: hand tool, parts: {blade: {filing: 0.9}}, uses: [clean up a cut edge]}
  awl:            {is_a: hand tool, names: [bradawl], uses: [make a small hole, pierce leather, start a screw hole, puncture, pierce, poke a hole]}
  hand drill:     {is_a: hand tool, names: [brace and bit], hands: 2, parts: {bit: {boring: 0.8}}}
  thread tap:     {is_a: hand tool, uses: [cut a screw thread]}
  sandpaper:      {is_a: item, is: [sanding, cuttable], names: [glasspaper, abrasive paper, emery cloth], uses: [remove old paint], measures: {width: 5, mass: 0.02}}
  sanding block:  {is_a: item, is: sanding, names: [sanding sponge], uses: [sand a flat surface], measures: {width: 7}}
  wire brush:     {is_a: hand tool, parts: {bristles: []}, uses: [remove rust, scrub metal]}
  whetstone:      {is_a: item, names: [sharpening stone, oilstone], uses: [sharpen a blade, sharpen a knife, hone an edge], measures: {width: 5}}
  mitre box:      {is_a: item, names: [miter box], uses: [guide a saw, cut angles], measures: {width: 12}}

  # Measuring and marking
  spirit level:   {is_a: hand tool, names: [bubble level, carpenter's level, level], uses: [check that something is level, hang a shelf straight]}
  laser level:    {is_a: gadget, uses: [project a level line, line up tiles]}
  laser measure:  {is_a: gadget, names: [laser distance meter, rangefinder], uses: [measure distance, measure a room]}
  calipers:       {is_a: hand tool, names: [caliper, callipers, vernier caliper], uses: [measure thickness, measure a diameter]}
  micrometer:     {is_a: hand tool, uses: [measure thickness precisely, measure small parts]}
  feeler gauge:   {is_a: hand tool, uses: [measure a narrow gap], measures: {mass: 0.05}}
  dial indicator: {is_a: hand tool, names: [dial gauge], uses: [measure runout, align a shaft]}
  try square:     {is_a: hand tool, names: [carpenter's square, framing square], uses: [check a right angle, mark a square line]}
  sliding bevel:  {is_a: hand tool, names: [bevel gauge], uses: [copy an angle]}
  marking gauge:  {is_a: hand tool, uses: [scribe a line along an edge]}
  scriber:        {is_a: hand tool, uses: [mark metal, scratch a line], measures: {mass: 0.03}}
  chalk line:     {is_a: hand tool, uses: [mark a long straight line]}
  plumb bob:      {is_a: item, names: [plumb line], uses: [check that something is vertical], measures: {width: 3}}
  stud finder:    {is_a: gadget, names: [wall scanner, stud detector, cable detector], uses: [find studs, find hidden pipes and cables]}
  moisture meter: {is_a: gadget, names: [damp meter], uses: [measure moisture, find damp]}

  # Power tools and machines
  drill:          {parts: {bit: [boring]}}
  hammer drill:   {is_a: drill, names: [rotary hammer, sds drill], parts: {bit: [masonry boring, {screw driving: 0.6}]}, measures: {mass: 3}}
  impact driver:  {is_a: power tool, parts: {bit: {screw driving: 0.9}}, uses: [drive long screws]}
  electric screwdriver: {is_a: power tool, names: [cordless screwdriver, screw gun], parts: {bit: {screw driving: 0.95}}, measures: {mass: 0.5, width: 6}}
  impact wrench:  {is_a: power tool, names: [impact gun], parts: {socket: {nut turning: 0.9}}, uses: [loosen wheel nuts]}
  circular saw:   {is_a: power tool, parts: {blade: {toothed: 0.9}}, uses: [cut boards, make long straight cuts], measures: {mass: 4}}
  jigsaw:         {is_a: power tool, names: [sabre saw], parts: {blade: {toothed: 0.85}}, uses: [cut curves in wood]}
  reciprocating saw: {is_a: power tool, parts: {blade: [{toothed: 0.8}, {metal sawing: 0.8}]}, uses: [cut things up for demolition], measures: {mass: 3.5}}
  angle grinder:  {is_a: power tool, names: [disc grinder], parts: {disc: {filing: 0.8}}, uses: [grind metal, cut metal, cut stone]}
  sander:         {is_a: power tool, is: sanding, uses: [remove old paint]}
  orbital sander: {is_a: sander}
  belt sander:    {is_a: sander}
  power planer:   {is_a: power tool, names: [electric planer, planer], parts: {blade: {planing: 0.9}}, uses: [trim a door], measures: {mass: 3}}
  wood router:    {is_a: power tool, names: [plunge router], uses: [cut grooves, shape the edge of a board], measures: {mass: 4}}
  rotary tool:    {is_a: power tool, names: [die grinder, engraver], uses: [engrave, grind small parts], measures: {mass: 0.6, width: 5}}
  oscillating tool: {is_a: power tool, uses: [make plunge cuts, remove grout]}
  polisher:       {is_a: power tool, names: [buffing machine], uses: [polish metal, buff paintwork]}
  heat gun:       {is_a: power tool, names: [hot air gun], uses: [strip paint, shrink tubing, soften plastic], measures: {mass: 0.8}}
  nail gun:       {is_a: power tool, names: [nailer, brad nailer], uses: [drive nails quickly, fix trim]}
  jackhammer:     {is_a: power tool, is: bulky, hands: 2, names: [demolition hammer], uses: [break concrete, dig up a road], measures: {mass: 25}}
  machine tool:   {abstract: true, is_a: industrial machine, is: needs clearance}
  table saw:      {is_a: machine tool, names: [bench saw], uses: [rip boards, cut wood]}
  mitre saw:      {is_a: machine tool, names: [miter saw, chop saw], uses: [cut wood at an angle, cut boards to length]}
  band saw:       {is_a: machine tool, uses: [cut curves in wood, cut metal bar]}
  drill press:    {is_a: machine tool, names: [pillar drill, bench drill], uses: [drill accurate holes]}
  lathe:          {is_a: machine tool, uses: [turn wood, machine round parts]}
  milling machine: {is_a: machine tool, names: [cnc machine, cnc mill, machining centre], uses: [machine metal parts, cut slots]}
  bench grinder:  {is_a: machine tool, names: [grinding wheel, grindstone], uses: [sharpen tools, grind metal]}
  thickness planer: {is_a: machine tool, names: [thicknesser], uses: [plane boards to thickness]}
  laser cutter:   {is_a: machine tool, uses: [cut sheet material, engrave]}
  cement mixer:   {is_a: industrial machine, names: [concrete mixer], uses: [mix concrete, mix mortar]}
  dust extractor: {is_a: industrial machine, names: [dust collector], uses: [collect sawdust]}
  drill bit:      {is_a: item, is: metal, names: [twist bit], uses: [fit in a drill, bore holes], measures: {mass: 0.03, width: 1}}
  masonry bit:    {is_a: drill bit}
  spade bit:      {is_a: drill bit}
  hole saw:       {is_a: drill bit}
  saw blade:      {is_a: item, is: metal, uses: [fit in a saw, replace a worn blade], measures: {width: 12}}

  # Joining
  welder:         {is: [electric, corded], names: [welding machine], parts: {welding torch: [graspable]}, uses: [weld metal, join steel], measures: {mass: 20}}
  blowtorch:      {is_a: hand tool, is: scorching, names: [blowlamp, propane torch], uses: [solder pipes, heat metal, braze], measures: {mass: 1}, state: {on: false, hot: false}}
  soldering iron: {is_a: tool, is: [electric, switchable, corded, scorching], names: [soldering gun], uses: [solder wires, melt solder, repair electronics], state: {on: false, hot: false}, note: It irons no clothes.}
  solder:         {is_a: item, is: toxic, names: [solder wire], uses: [join wires, join copper pipes], measures: {width: 3, mass: 0.1}}
  desoldering pump: {is_a: hand tool, names: [solder sucker], uses: [remove solder], measures: {mass: 0.05}}
  rivet gun:      {is_a: hand tool, names: [riveter], uses: [set rivets, join sheet metal]}
  staple gun:     {is_a: hand tool, names: [tacker], uses: [fix fabric to wood, upholster furniture]}
  glue gun:       {is_a: tool, is: [electric, corded], names: [hot glue gun], uses: [stick things together, apply hot glue]}
  glue:           {is_a: item, is: toxic, names: [adhesive, glue bottle], uses: [stick things together, mend broken things, glue, attach, bond], measures: {mass: 0.15, width: 5}}
  wood glue:      {is_a: glue, names: [pva glue], uses: [glue wooden joints]}
  super glue:     {is_a: glue, names: [cyanoacrylate], uses: [bond small parts quickly], measures: {mass: 0.01, width: 2}}
  epoxy:          {is_a: glue, names: [epoxy resin], uses: [bond metal, make a strong repair]}
  masking tape:   {is_a: tape, names: [painter's tape], uses: [mask edges before painting]}
  electrical tape: {is_a: tape, names: [insulating tape], uses: [insulate wires]}
  thread seal tape: {is_a: item, names: [ptfe tape, plumber's tape], uses: [seal pipe threads, stop a joint leaking], measures: {width: 5, mass: 0.02}}
  wood screw:     {is_a: screw, uses: [join wood]}
  phillips screw: {is_a: screw, names: [crosshead screw]}
  slotted screw:  {is_a: screw}
  torx screw:     {is_a: screw}
  wing nut:       {is_a: nut, names: [butterfly nut], is: graspable, uses: [fasten without tools]}
  socket screw:   {is_a: fastener, names: [allen bolt, allen screw], uses: [hold machine parts together]}
  grub screw:     {is_a: socket screw, names: [set screw]}
  flat washer:    {is_a: item, is: [metal, choking hazard], names: [washer], uses: [spread the load of a nut], measures: {mass: 0.005, width: 1}}
  spring washer:  {is_a: item, is: [metal, choking hazard], uses: [keep a nut from working loose], measures: {mass: 0.005, width: 1}}
  rivet:          {is_a: fastener, uses: [join sheet metal]}
  wall plug:      {is_a: fastener, is: not metal, names: [wall anchor, rawlplug], uses: [hold a screw in a wall]}
  dowel:          {is_a: wood stock, uses: [pin a joint, join wood], measures: {mass: 0.05, width: 1}}
  cotter pin:     {is_a: fastener, names: [split pin], uses: [keep a nut from working loose]}
  cable tie:      {is_a: fastener, is: [not metal, cuttable], names: [zip tie], uses: [bundle cables, tie things together]}
  hose clamp:     {is_a: fastener, names: [jubilee clip, hose clip], uses: [hold a hose on a fitting]}
  bracket:        {is_a: fastener, uses: [support a shelf, brace a corner], measures: {mass: 0.15, width: 4}}
  hinge:          {is_a: item, is: [metal, oilable], names: [door hinge], uses: [let a door swing, hang a door], measures: {width: 5}}
  chain:          {is_a: item, is: [metal, oilable], uses: [secure a gate, lift a load, tow, chain things up], measures: {width: 7, mass: 2}}
  padlock:        {is_a: item, is: [metal, oilable], uses: [lock a shed, secure a chain, lock a locker], measures: {mass: 0.2, width: 4}}
  coil spring:    {is_a: item, is: metal, names: [spring], uses: [absorb shocks, push a part back], measures: {width: 5}}
  magnet:         {is_a: item, is: choking hazard, uses: [attract iron, pick up dropped screws, hold notes on a fridge], measures: {width: 3, mass: 0.05}}
  shim:           {is_a: item, uses: [fill a gap, level a wobbly thing], measures: {width: 3, mass: 0.02}}

  # Materials
  plank:          {is: [wooden, paintable], state: {clamped: false}}
  wood stock:     {abstract: true, is_a: item, is: [sawable, wooden, paintable], state: {clamped: false}, measures: {width: 12, mass: 3}}
  plywood:        {is_a: wood stock, is: bulky, hands: 2, uses: [build cabinets, board up a window], measures: {mass: 12, width: 120}}
  fibreboard:     {is_a: wood stock, is: bulky, hands: 2, names: [fiberboard], uses: [make shelves, build furniture], measures: {mass: 15, width: 120}}
  mdf:            {is_a: fibreboard}
  chipboard:      {is_a: wood stock, is: bulky, hands: 2, uses: [make shelves, build furniture], measures: {mass: 15}, names: [particle board]}
  batten:         {is_a: wood stock, names: [lath, two by four], uses: [build a frame], measures: {width: 5}}
  wood block:     {is_a: wood stock, names: [offcut], uses: [carve, prop things up], measures: {width: 8, mass: 0.5}}
  skirting board: {is_a: wood stock, is: bulky, names: [baseboard], uses: [cover the foot of a wall]}
  metal stock:    {abstract: true, is_a: item, is: [metal, paintable], state: {clamped: false}, measures: {width: 12, mass: 3}}
  sheet metal:    {is_a: metal stock, names: [metal sheet, steel sheet], uses: [make ducts, make panels], measures: {width: 40}}
  metal bar:      {is_a: metal stock, names: [steel bar, iron bar, metal rod, steel rod, angle iron], uses: [build a frame], measures: {width: 3}}
  rebar:          {is_a: metal bar, names: [reinforcing bar], uses: [reinforce concrete]}
  threaded rod:   {is_a: metal bar, names: [studding], uses: [hang pipes, bolt through thick parts]}
  pipe:           {is_a: item, is: paintable, state: {clamped: false}, uses: [carry water], measures: {mass: 2, width: 4}}
  copper pipe:    {is_a: pipe, is: metal, names: [copper tube], uses: [carry hot water]}
  plastic pipe:   {is_a: pipe, is: plastic, names: [pvc pipe, waste pipe], uses: [drain waste water]}
  pipe fitting:   {is_a: item, names: [pipe union, pipe joint], uses: [join pipes], measures: {width: 5}}
  pipe elbow:     {is_a: pipe fitting}
  pipe coupling:  {is_a: pipe fitting}
  brick:          {is_a: item, uses: [build a wall, weigh something down], measures: {mass: 2.5, width: 10}}
  concrete block: {is_a: item, hands: 2, names: [cinder block, breeze block], uses: [build a wall], measures: {mass: 15, width: 20}}
  paving slab:    {is_a: item, hands: 2, names: [paver, paving stone, flagstone], uses: [lay a path, pave a patio], measures: {width: 30, mass: 18}}
  tile:           {is_a: item, is: fragile, uses: [cover a floor, line a bathroom wall], measures: {width: 12}}
  plasterboard:   {is_a: item, is: [bulky, paintable], hands: 2, names: [drywall, gypsum board], uses: [line a wall, build a partition], measures: {mass: 22}}
  glass pane:     {is_a: item, is: [fragile, bulky], hands: 2, uses: [glaze a window], measures: {mass: 6}}
  insulation:     {is_a: item, is: bulky, names: [mineral wool, loft insulation], uses: [keep heat in, deaden sound]}
  cement:         {is_a: item, is: toxic, hands: 2, names: [cement bag], uses: [make concrete, make mortar], measures: {width: 30, mass: 25}}
  mortar mix:     {is_a: item, is: toxic, hands: 2, uses: [lay bricks, point a wall], measures: {width: 30, mass: 20}}
  concrete mix:   {is_a: item, is: toxic, hands: 2, uses: [make concrete, set a post], measures: {width: 30, mass: 20}}
  wall plaster:   {is_a: item, names: [joint compound, finishing plaster], uses: [coat a wall, smooth a wall], measures: {width: 30, mass: 10}}
  grout:          {is_a: item, is: toxic, uses: [fill the gaps between tiles], measures: {width: 12, mass: 2}}
  filler:         {is_a: item, is: toxic, names: [spackle, putty], uses: [fill holes, patch cracks], measures: {width: 7}}
  caulk:          {is_a: item, is: toxic, names: [sealant, silicone sealant, mastic], uses: [seal gaps, stop draughts, waterproof a joint], measures: {width: 5}}
  sand:           {uses: [make mortar, bed paving, fill a sandpit]}
  gravel:         {uses: [cover a path, make concrete, improve drainage]}
  sawdust:        {names: [wood shavings], uses: [soak up spills, bed animals]}
  tarpaulin:      {is_a: item, names: [tarp], uses: [cover things, keep rain off], measures: {width: 20, mass: 2}}
  wall:           {is: paintable}
  crack:          {names: [hole in the wall, nail hole]}

  # Building and decorating
  brick trowel:   {is_a: hand tool, names: [pointing trowel, masonry trowel], uses: [spread mortar, lay bricks]}
  plastering trowel: {is_a: hand tool, names: [finishing trowel, plasterer's float], uses: [spread plaster, smooth concrete]}
  notched trowel: {is_a: hand tool, uses: [spread tile adhesive]}
  grout float:    {is_a: hand tool, is: not metal, uses: [spread grout]}
  putty knife:    {is_a: hand tool, names: [filling knife, taping knife], parts: {blade: []}, uses: [spread filler, scrape off paint]}
  paint scraper:  {is_a: hand tool, names: [wallpaper scraper], parts: {blade: []}, uses: [scrape off paint, strip wallpaper]}
  caulking gun:   {is_a: hand tool, names: [caulk gun, sealant gun], uses: [apply sealant, seal gaps]}
  mixing paddle:  {is_a: power tool, names: [paddle mixer], uses: [mix plaster, mix mortar], measures: {mass: 4}}
  paintbrush:     {is_a: tool, is: washable, parts: {bristles: [paint spreading]}, uses: [paint a wall, paint a picture, apply varnish], measures: {mass: 0.1, width: 4}}
  paint roller:   {is_a: tool, is: washable, parts: {sleeve: [paint spreading]}, uses: [paint a wall, paint a ceiling]}
  paint tray:     {is_a: item, is: washable, names: [roller tray], uses: [hold paint, load a roller], measures: {width: 20}}
  paint sprayer:  {is_a: power tool, names: [spray gun], uses: [spray paint evenly, paint a fence]}
  paint stirrer:  {is_a: item, names: [paint stick], uses: [stir paint], measures: {width: 3, mass: 0.02}}
  coating:        {abstract: true, is_a: item, is: toxic, measures: {mass: 3, width: 17}}
  paint:          {is_a: coating, names: [paint can, paint tin, emulsion], uses: [colour a wall, decorate a room, protect wood]}
  primer:         {is_a: coating, names: [undercoat], uses: [prepare a surface for paint]}
  varnish:        {is_a: coating, is: flammable, names: [lacquer], uses: [protect wood, give wood a shine], measures: {mass: 1}}
  wood stain:     {is_a: coating, is: flammable, uses: [colour wood, darken wood], measures: {mass: 1}}
  spray paint:    {is_a: item, is: [flammable, toxic], uses: [paint without a brush, paint metal], measures: {width: 7}}
  paint thinner:  {is_a: solvent, uses: [thin paint, clean paintbrushes]}
  white spirit:   {is_a: paint thinner, names: [mineral spirits]}
  turpentine:     {is_a: paint thinner}
  drop cloth:     {is_a: item, names: [dust sheet], uses: [protect the floor from paint, cover furniture], measures: {width: 20}}
  machine oil:    {is_a: item, is: toxic, names: [oil can, lubricant, lubricating oil], uses: [oil a hinge, stop a squeak, free a rusty bolt], measures: {width: 7}}
  penetrating oil: {is_a: machine oil}
  grease gun:     {is_a: hand tool, uses: [grease bearings, lubricate machinery], measures: {mass: 1.3}}

  # Electrical work
  electrical cable: {is: cuttable, is_a: item, names: [mains cable, electric cable, power cord, power cable, mains lead, cable], uses: [carry electricity, wire a house], measures: {width: 9}}
  wire strippers: {is_a: hand tool, names: [wire stripper], parts: {jaw: [wire stripping, {wire cutting: 0.85}]}}
  crimping tool:  {is_a: hand tool, names: [crimper, crimping pliers], parts: {jaw: {wire stripping: 0.7}}, uses: [crimp terminals, fit connectors]}
  multimeter:     {is_a: gadget, names: [voltmeter], parts: {probe: []}, uses: [measure voltage, measure current, test a circuit, check continuity]}
  voltage tester: {is_a: gadget, names: [voltage detector, mains tester], uses: [check whether a wire is live]}
  oscilloscope:   {is_a: device, is: corded, uses: [view electrical signals, debug a circuit]}
  fish tape:      {is_a: hand tool, names: [draw tape], uses: [pull cable through a wall]}
  wire connector: {is_a: item, names: [wire nut], uses: [join wires], measures: {width: 1, mass: 0.005}}
  heat shrink tubing: {is_a: item, is: cuttable, names: [heat shrink], uses: [insulate a joint], measures: {width: 3, mass: 0.005}}
  circuit board:  {is_a: item, is: [electric, fragile], names: [pcb], uses: [connect electronic components], measures: {width: 9, mass: 0.1}}
  fuse:           {is_a: item, uses: [protect a circuit, cut off too much current], measures: {width: 1, mass: 0.01}}
  junction box:   {is_a: fixture, uses: [house wire connections]}
  conduit:        {is_a: item, names: [trunking], uses: [protect cables, route wires]}

  # The shop itself
  workbench:      {is_a: table, names: [work table], uses: [build things on, repair things on], measures: {mass: 60}}
  sawhorse:       {is_a: item, is: bulky, names: [trestle], uses: [support wood for sawing], measures: {mass: 5}}
  toolbox:        {is_a: item, is: [container, enclosure, lidded, lockable], names: [tool kit], parts: {handle: [graspable]}, uses: [store tools, carry tools], measures: {mass: 6, width: 22, opening: 40}, assume: {locked: {false: 0.9, true: 0.1}}}
  tool chest:     {is_a: cabinet, is: lockable, names: [tool cabinet], uses: [store tools], measures: {mass: 60}}
  tool belt:      {is_a: item, uses: [wear, keep tools at hand], measures: {width: 12}}
  pegboard:       {is_a: fixture, is: {surface: 0.8}, names: [tool board], uses: [hang tools]}
  ladder:         {is_a: item, is: [climbable, bulky], hands: 2, parts: {rung: []}, uses: [get onto a roof, step up, reach a ceiling], measures: {mass: 10}}
  stepladder:     {is_a: ladder, uses: [reach a high shelf, change a light bulb], measures: {mass: 6}}
  scaffolding:    {is: climbable, names: [scaffold], uses: [work at height]}
  work light:     {is_a: [lamp, item], names: [inspection lamp], uses: [light a work area], measures: {width: 12}}

affordances:
  drill wood:
    roles: {object: [wooden, sawable], instrument: has boring part}
    steps: [bore object with instrument]
    needs: &on_bench {instrument: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.92, makes: {object: {drilled: true}}}]
  drill metal:
    note: Loose metal spins with the bit.
    roles: {object: metal stock, instrument: has boring part}
    steps: [bore object with instrument]
    needs: &in_clamp {instrument: {held: true}, object: {clamped: true}}
    outcomes: [{probability: 0.82, makes: {object: {drilled: true}}}]
  drill masonry:
    roles: {object: brick or concrete block or paving slab, instrument: has masonry boring part}
    steps: [bore object with instrument]
    needs: &in_hand {instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {drilled: true}}}]
  scan a wall:
    steps: [trace wall with stud finder, look at stud finder]
    needs: {stud finder: {held: true}}
    outcomes: [{probability: 0.9, makes: {wall: {surveyed: true}}}]
  drill a wall:
    roles: {instrument: has boring part}
    steps: [bore wall with instrument]
    needs: {instrument: {held: true}, wall: {surveyed: true}}
    outcomes: [{probability: 0.8, makes: {wall: {drilled: true}}}]
  clamp to the bench:
    only_if_asked: true
    roles: {object: wood stock or plank or metal stock or pipe, instrument: has clamping part}
    steps: [hold instrument against object, twist instrument]
    needs: *on_bench
    outcomes: [{probability: 0.9, makes: {object: {clamped: true}, instrument: {at: object}}}]
  hold in a vice:
    only_if_asked: true
    roles: {object: [wood stock or plank or metal stock or pipe, not bulky], vice: vice}
    steps: [insert object into vice, twist vice, release object]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {clamped: true, at: vice}}}]
  open a vice:
    roles: {object: wood stock or plank or metal stock or pipe, vice: vice}
    steps: [grasp object, twist vice, withdraw object]
    needs: {object: {at: vice, clamped: true}, robot: {free_hands: 2}}
    outcomes: [{probability: 0.93, makes: {object: {clamped: false, held: true}}}]
  sand:
    roles: {object: wooden or wall or plasterboard or table or fence, instrument: sanding or has sanding part}
    steps: [abrade object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: {object: {sanded: true}}}]
  plane:
    roles: {object: [wooden, sawable], instrument: has planing part}
    steps: [scrape object with instrument]
    needs: *on_bench
    outcomes: [{probability: 0.82, makes: {object: {planed: true}}}]
  chisel wood:
    roles: {object: [wooden, sawable], chisel: chisel, instrument: mallet or hammer}
    steps: [hold chisel against object, strike chisel with instrument]
    needs: {chisel: {held: true}, instrument: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.78, makes: {object: {chiselled: true}}}]
  mark out:
    roles: {object: wood stock or plank or wall or plasterboard, instrument: pencil or chalk line}
    steps: [trace object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.92, makes: &marked {object: {marked: true}}}]
  scribe metal:
    roles: {object: metal stock, instrument: scriber or awl}
    steps: [trace object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: *marked}]
  centre punch metal:
    roles: {object: metal stock, punch: centre punch, instrument: hammer}
    steps: [hold punch against object, strike punch with instrument]
    needs: {punch: {held: true}, instrument: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.88, makes: {object: {centre punched: true}}}]
  tap a hole:
    roles: {object: metal stock, instrument: thread tap}
    steps: [insert instrument into object, twist instrument, withdraw instrument]
    needs: {instrument: {held: true}, object: {drilled: true, clamped: true}}
    outcomes:
      - {probability: 0.8, makes: {object: {tapped: true}}}
      - {probability: 0.08, makes: {instrument: {broken: true}}}
  saw metal:
    roles: {object: metal stock or pipe, instrument: has metal sawing part}
    steps: [saw object with instrument]
    needs: *on_bench
    outcomes: [{probability: 0.82, makes: &cut {object: {sliced: true}}}]
  cut a pipe:
    roles: {object: pipe, instrument: pipe cutter}
    steps: [hold instrument against object, twist instrument around object]
    needs: *on_bench
    outcomes: [{probability: 0.92, makes: *cut}]
  snip sheet metal:
    roles: {object: sheet metal, instrument: tin snips}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: *cut}]
  crop a chain:
    roles: {object: chain or bolt or threaded rod, instrument: bolt cutters}
    steps: [cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.85, makes: *cut}]
  score and snap a tile:
    roles: {object: tile, instrument: tile cutter}
    steps: [trace object with instrument, push down object]
    needs: *on_bench
    outcomes: &snapped
      - {probability: 0.78, makes: *cut}
      - {probability: 0.17, makes: {object: {broken: true}}}
  score and snap glass:
    roles: {object: glass pane, instrument: glass cutter}
    steps: [trace object with instrument, push down object]
    needs: *on_bench
    outcomes: *snapped
  score and snap plasterboard:
    roles: {object: plasterboard, instrument: utility knife}
    steps: [trace object with instrument, push object, cut object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.85, makes: *cut}]
  bend a pipe:
    roles: {object: copper pipe, instrument: pipe bender}
    steps: [lever object with instrument]
    needs: *on_bench
    outcomes: [{probability: 0.82, makes: {object: {bent: true}}}]
  file an edge:
    roles: {object: metal stock or pipe, instrument: has filing part}
    steps: [abrade object with instrument]
    needs: *on_bench
    outcomes: [{probability: 0.9, makes: {object: {deburred: true}}}]
  brush off rust:
    roles: {object: [metal stock or fastener or chain or hinge or pipe or gate or digging tool, not plastic pipe, not cable tie, not wall plug], instrument: wire brush or sandpaper}
    steps: [abrade object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {derusted: true}}}]
  polish metal:
    roles: {object: metal stock, instrument: polisher}
    steps: [abrade object with instrument]
    needs: *in_clamp
    outcomes: [{probability: 0.85, makes: {object: {polished: true}}}]
  hone on a stone:
    roles: {object: [honable or knife, not bread knife, not butter knife], stone: whetstone}
    steps: [abrade object on stone]
    needs: {object: {held: true}, stone: {at: worktop}}
    outcomes: [{probability: 0.8, makes: {object: {sharpened: true}}}]
  check with a level:
    roles: {object: table or shelf or counter or plank or paving slab or wall, instrument: spirit level}
    steps: [hold instrument against object, look at instrument]
    needs: *in_hand
    outcomes: [{probability: 0.95, makes: {object: {checked for level: true}}}]
  measure with calipers:
    roles: {object: fastener or drill bit or pipe or metal stock or bearing, instrument: calipers or micrometer}
    steps: [hold instrument against object, look at instrument]
    needs: *in_hand
    outcomes: [{probability: 0.93, makes: &measured {object: {measured: true}}}]
  measure with a laser:
    roles: {object: room or wall, instrument: laser measure}
    steps: [hold instrument against object, press instrument, look at instrument]
    needs: *in_hand
    outcomes: [{probability: 0.93, makes: *measured}]
  break up masonry:
    roles: {object: brick or concrete block or paving slab or rock, instrument: sledgehammer or club hammer}
    steps: [strike object with instrument]
    needs: {instrument: {held: true}, object: {held: false}}
    outcomes: [{probability: 0.8, makes: {object: {smashed: true, broken: true}}}]

  tighten with a hex key:
    roles: {object: socket screw, instrument: hex key}
    steps: &hex [insert instrument into object, lever object with instrument]
    needs: *in_hand
    outcomes: &tight [{probability: 0.9, makes: {object: {tight: true}}}]
  loosen with a hex key:
    roles: {object: socket screw, instrument: hex key}
    steps: *hex
    needs: *in_hand
    outcomes: &loose [{probability: 0.85, makes: {object: {tight: false}}}]
  tighten a wing nut:
    roles: {object: wing nut}
    steps: [grasp object, twist object]
    needs: {robot: {free_hands: 1}}
    outcomes: *tight
  loosen a wing nut:
    roles: {object: wing nut}
    steps: [grasp object, twist object]
    needs: {robot: {free_hands: 1}}
    outcomes: *loose
  tighten a hose clamp:
    roles: {object: hose clamp, instrument: has screw driving part}
    steps: [twist object with instrument]
    needs: *in_hand
    outcomes: *tight
  loosen a hose clamp:
    roles: {object: hose clamp, instrument: has screw driving part}
    steps: [twist object with instrument]
    needs: *in_hand
    outcomes: *loose
  tighten a pipe fitting:
    roles: {object: pipe fitting, instrument: has pipe gripping part or adjustable wrench}
    steps: [lever object with instrument]
    needs: *in_hand
    outcomes: *tight
  glue wood:
    roles: {object: wooden, instrument: glue}
    steps: [squeeze instrument over object, push down object, wait]
    needs: *in_hand
    outcomes: [{probability: 0.85, makes: {object: {glued: true}}}]
  set a rivet:
    only_if_asked: true
    roles: {object: sheet metal, instrument: rivet gun}
    steps: [insert rivet into object, squeeze instrument against rivet]
    needs: {instrument: {held: true}, rivet: {held: true}, object: {drilled: true}}
    outcomes: [{probability: 0.88, makes: {object: {riveted: true}, rivet: {at: object}}}]
  weld:
    roles: {object: metal stock, welder: welder}
    steps: [switch on welder, grasp welder, trace object with welder, switch off welder]
    needs: {welder: {plugged: true}, object: {clamped: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.75, makes: {object: {welded: true}}}]
  oil a joint:
    roles: {object: oilable, instrument: machine oil}
    steps: [squeeze instrument over object]
    needs: *in_hand
    outcomes: [{probability: 0.92, makes: {object: {oiled: true}}}]

  paint with a brush or roller:
    roles: {object: paintable or wooden or door or table or chair or shelf or cabinet, instrument: has paint spreading part}
    steps: [dip instrument in paint, spread paint on object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.87, makes: &painted {object: {painted: true}}}]
  paint from a spray can:
    roles: {object: paintable, instrument: spray paint}
    steps: [spray object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: *painted}]
  prime:
    roles: {object: paintable or wooden or door, instrument: has paint spreading part}
    steps: [dip instrument in primer, spread primer on object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {object: {primed: true}}}]
  varnish wood:
    roles: {object: wooden or table or door, instrument: paintbrush}
    steps: [dip instrument in varnish, spread varnish on object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.85, makes: {object: {varnished: true}}}]
  stir paint:
    roles: {object: coating, instrument: paint stirrer or dowel}
    steps: [stir object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.93, makes: {object: {stirred: true, mixed: true}}}]
  mask an edge:
    roles: {object: window or door or skirting board or wall, instrument: masking tape}
    steps: [trace object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.82, makes: {object: {masked: true}}}]
  scrape off a finish:
    roles: {object: wall or door or plank or skirting board, instrument: paint scraper or putty knife}
    steps: [scrape object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.72, makes: {object: {stripped: true}}}]
  fill a crack:
    roles: {object: crack, instrument: putty knife}
    steps: [dip instrument in filler, spread filler on object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {object: {patched: true}}}]
  skim a wall:
    roles: {object: wall or plasterboard, instrument: plastering trowel}
    steps: [dip instrument in wall plaster, spread wall plaster on object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.7, makes: {object: {plastered: true}}}]
  grout tiles:
    roles: {object: tile, instrument: grout float}
    steps: [dip instrument in grout, spread grout on object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.82, makes: {object: {grouted: true}}}]
  run a bead of caulk:
    only_if_asked: true
    roles: {object: crack or window or bathtub or sink or skirting board, instrument: caulking gun}
    steps: [insert caulk into instrument, trace object with instrument]
    needs: {instrument: {held: true}, caulk: {held: true}}
    outcomes: [{probability: 0.82, makes: {object: {caulked: true}, caulk: {at: instrument}}}]

  strip a wire:
    roles: {object: wire or electrical cable, instrument: has wire stripping part}
    steps: [squeeze object with instrument, pull instrument]
    needs: *in_hand
    outcomes: [{probability: 0.9, makes: {object: {stripped: true}}}]
  crimp a terminal:
    roles: {object: wire, instrument: crimping tool}
    steps: [insert object into wire connector, squeeze wire connector with instrument]
    needs: {instrument: {held: true}, object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {crimped: true}}}]
  tape a wire:
    roles: {object: wire or electrical cable, instrument: electrical tape}
    steps: [wrap instrument around object]
    needs: *in_hand
    outcomes: [{probability: 0.88, makes: {object: {insulated: true}}}]
  solder a joint:
    roles: {object: wire or circuit board, instrument: soldering iron}
    steps: [switch on instrument, wait, hold instrument against object, hold solder against object, switch off instrument]
    needs: {instrument: {held: true, plugged: true}, solder: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.82, makes: {object: {soldered: true}}}]
  desolder a joint:
    roles: {object: circuit board, pump: desoldering pump, instrument: soldering iron}
    steps: [switch on instrument, wait, hold instrument against object, press pump against object, switch off instrument]
    needs: {instrument: {held: true, plugged: true}, pump: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.75, makes: {object: {soldered: false}}}]
  test with a multimeter:
    roles: {object: wire or fuse or circuit board, instrument: multimeter}
    steps: [hold instrument against object, look at instrument]
    needs: &meter_on {instrument: {held: true, on: true}}
    outcomes: &tested [{probability: 0.92, makes: {object: {tested: true}}}]
  test for voltage:
    roles: {object: wire or electrical cable or junction box, instrument: voltage tester}
    steps: [hold instrument to object, look at instrument]
    needs: *meter_on
    outcomes: *tested

prohibitions:
  live wires are not worked on:
    object: electrical cable
    verbs: [cut, squeeze, twist, wrap, insert]
    when: {live: true}
    because: it could give a shock or start a fire
  live wires are not soldered:
    object: wire
    makes: {soldered: true}
    if: {live: true}
    because: it could give a shock or start a fire
  clamped work is not lifted:
    object: wood stock or plank or metal stock or pipe
    verbs: pick up
    if: {clamped: true}
    because: it is fixed to the bench
  welding needs clearance:
    object: welder
    verbs: switch on
    when: {cleared: false, all_clear: false}
    because: sparks start fires and the arc harms eyes, so the area must be cleared first
  a cross head takes a cross tip:
    object: phillips screw
    verbs: twist
    with: flathead screwdriver or torx screwdriver
    because: &slips another tip would slip and ruin the head
  a slot takes a flat tip:
    object: slotted screw
    verbs: twist
    with: phillips screwdriver or pozidriv screwdriver or torx screwdriver
    because: *slips
  a torx head takes a torx tip:
    object: torx screw
    verbs: twist
    with: phillips screwdriver or pozidriv screwdriver or flathead screwdriver
    because: *slips

examples:
  - {goal: drill the plank, scene: [plank, drill, workbench], uses: [drill], makes: {plank: {drilled: true}}}
  - {goal: drill the wall, scene: [wall, drill], status: not_seen}
  - {goal: drill the wall, scene: [wall, drill, stud finder], verbs: [trace, bore]}
  - {goal: drill the steel bar, scene: [steel bar, drill, vice], uses: [vice, drill]}
  - {goal: sand the plank, scene: [plank, sandpaper, rasp], uses: [sandpaper], avoids: [rasp]}
  - {goal: paint the wall, scene: [wall, paint, paint roller], verbs: [dip, spread]}
  - {goal: paint the wall, scene: [wall, paint roller], status: not_seen}
  - {goal: cut the pipe, scene: [pipe, hacksaw, workbench], uses: [hacksaw]}
  - {goal: cut the mains cable, scene: [mains cable, utility knife, workbench], status: forbidden}
  - {goal: oil the hinge, scene: [hinge, oil can], makes: {hinge: {oiled: true}}}
  - {goal: something to strip a wire with, first: wire strippers}
  - {goal: tighten the slotted screw, scene: [slotted screw, phillips screwdriver, flat screwdriver], avoids: [phillips screwdriver]}
  - {goal: cut the power cord, scene: [power cord, scissors], status: forbidden}
  - {goal: put the glue in the cup, scene: [glue, cup], status: forbidden}
