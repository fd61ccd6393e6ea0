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
  cut hazard:    {note: "It has an edge or a point that cuts a hand, though it is no tool for slicing."}
  climbable:     {uses: [climb, reach high places]}

objects:
  # Striking and prying
  ball-peen hammer: {is_a: hammer, names: [ball pein hammer, engineer's hammer], parts: {claw: null}, uses: [shape metal, strike a punch, not hang a picture]}
  club hammer:    {is_a: hammer, names: [lump hammer], parts: {claw: null}, uses: [strike a chisel, break bricks, not hang a picture], measures: {mass: 1.5}}
  tack hammer:    {is_a: hammer, names: [pin hammer, upholstery hammer], parts: {claw: null}, uses: [drive tacks, not break things], measures: {mass: 0.2}}
  sledgehammer:   {is_a: hand tool, is: bulky, hands: 2, uses: [break concrete, knock down a wall, drive stakes, smash things], measures: {mass: 5, width: 8}}
  dead blow hammer: {is_a: mallet, uses: [knock parts into place, strike without marking], measures: {mass: 0.9}}
  nail set:       {is_a: hand tool, names: [nail punch], uses: [sink nail heads], measures: {mass: 0.05, width: 1}}
  centre punch:   {is_a: hand tool, names: [center punch], uses: [mark where to drill, dent metal], is: cut hazard, measures: {mass: 0.07, width: 1}}
  nail puller:    {is_a: hand tool, parts: {claw: [clawed]}, uses: [remove nails]}
  cat's paw:      {is_a: nail puller}
  tack lifter:    {is_a: nail puller, measures: {mass: 0.08, width: 2.5}}
  anvil:          {is: metal, uses: [hammer metal on, forge iron, shape horseshoes], measures: {mass: 50}}

  # Turning and gripping
  phillips screwdriver: {is_a: screwdriver, names: [crosshead screwdriver], parts: {tip: not prying}, uses: [turn crosshead screws], measures: {mass: 0.1, width: 3}}
  pozidriv screwdriver: {is_a: screwdriver, parts: {tip: not prying}, uses: [turn crosshead screws], measures: {mass: 0.1, width: 3}}
  torx screwdriver: {is_a: screwdriver, names: [torx driver], parts: {tip: not prying}, uses: [turn torx screws], measures: {mass: 0.1, width: 3}}
  flathead screwdriver: {is_a: screwdriver, names: [slotted screwdriver, flat screwdriver], uses: [turn slotted screws, open a paint tin], measures: {mass: 0.1, width: 3}}
  precision screwdriver: {is_a: screwdriver, names: [jeweller's screwdriver], parts: {tip: [not prying, {screw driving: 0.7}]}, uses: [turn tiny screws, repair glasses, not assemble furniture], measures: {mass: 0.02, width: 1}}
  hex key:        {is_a: hand tool, names: [allen key, allen wrench, hex wrench], uses: [turn socket screws, assemble flat-pack furniture], measures: {mass: 0.03, width: 1}}
  adjustable wrench: {is_a: wrench, names: [adjustable spanner, crescent wrench], uses: [tighten nuts of any size, loosen bolts, fix a leak]}
  monkey wrench:  {is_a: adjustable wrench, measures: {mass: 1}, uses: [not repair a bicycle]}
  socket wrench:  {is_a: wrench, names: [ratchet, ratchet wrench], uses: [tighten bolts, loosen nuts quickly]}
  combination wrench: {is_a: wrench, names: [combination spanner], uses: [tighten bolts, loosen nuts], measures: {mass: 0.15, width: 3}}
  ring spanner:   {is_a: wrench, uses: [tighten bolts, loosen nuts], names: [box wrench], measures: {mass: 0.15, width: 3}}
  open-end wrench: {is_a: wrench, uses: [tighten bolts, loosen nuts], measures: {mass: 0.15, width: 3}}
  torque wrench:  {is_a: wrench, uses: [tighten bolts to a set torque], measures: {mass: 1.3}}
  pipe wrench:    {is_a: wrench, names: [stillson wrench], parts: {jaw: [pipe gripping, {nut turning: 0.7}]}, uses: [fix plumbing, not repair a bicycle, fix a leak, repair a pipe], measures: {mass: 1.5}}
  basin wrench:   {is_a: hand tool, names: [tap spanner, wrench], uses: [reach nuts under a sink, fit a tap]}
  strap wrench:   {is_a: hand tool, names: [wrench], parts: {strap: {pipe gripping: 0.7}}, uses: [turn a smooth round part, unscrew an oil filter]}
  oil filter wrench: {is_a: hand tool, names: [wrench], uses: [unscrew an oil filter], measures: {width: 9}}
  nut driver:     {is_a: hand tool, parts: {socket: {nut turning: 0.7}}, uses: [turn small nuts], measures: {mass: 0.1, width: 3}}
  needle-nose pliers: {is_a: pliers, names: [long-nose pliers], parts: {jaw: {nut turning: 0.3}}, uses: [bend wire, reach into tight spaces], measures: {mass: 0.15}}
  locking pliers: {is_a: pliers, names: [mole grips, vise grips], parts: {jaw: [{nut turning: 0.75}, {clamping: 0.6}]}, uses: [turn a rounded bolt]}
  water pump pliers: {is_a: pliers, names: [groove joint pliers, channel locks], parts: {jaw: [{pipe gripping: 0.85}, not wire cutting]}, uses: [fix plumbing]}
  circlip pliers: {is_a: hand tool, names: [snap ring pliers, pliers], uses: [fit circlips, remove retaining rings], measures: {mass: 0.15}}
  pincers:        {is_a: hand tool, names: [nippers, end cutters], parts: {jaw: [{clawed: 0.9}, {wire cutting: 0.8}]}, uses: [nip off wire ends]}
  clamp:          {is_a: hand tool, parts: {jaw: [clamping]}, uses: [hold a joint while glue dries]}
  g-clamp:        {is_a: clamp, names: [c-clamp], measures: {width: 10}}
  bar clamp:      {is_a: clamp, measures: {mass: 1, width: 10}}
  f-clamp:        {is_a: bar clamp}
  sash clamp:     {is_a: bar clamp, measures: {mass: 3}}
  vice:           {is_a: fixture, is: metal, names: [vise, bench vice, bench vise], parts: {handle: [graspable]}, uses: [hold work steady, grip a part for sawing or filing], measures: {mass: 12}}
  bearing puller: {is_a: hand tool, names: [gear puller], uses: [pull a bearing off a shaft], measures: {mass: 1.5, width: 12}}

  # Cutting and shaping
  hacksaw:        {is_a: saw, parts: {blade: [metal sawing, {toothed: 0.6}]}, uses: [cut a pipe, saw through a bolt, not build furniture], measures: {width: 11}}
  tenon saw:      {is_a: saw, names: [backsaw], uses: [cut joints, make fine straight cuts], measures: {width: 11}}
  dovetail saw:   {is_a: tenon saw, measures: {mass: 0.25}}
  coping saw:     {is_a: saw, parts: {blade: {toothed: 0.7}}, uses: [cut curves in wood], measures: {mass: 0.2, width: 12}}
  fretsaw:        {is_a: saw, parts: {blade: {toothed: 0.6}}, uses: [cut fine curves in thin wood], measures: {mass: 0.25, width: 25}}
  drywall saw:    {is_a: saw, names: [jab saw, keyhole saw, pad saw], parts: {blade: {toothed: 0.6}}, uses: [cut holes in plasterboard, not build furniture], measures: {mass: 0.15, width: 4}}
  bolt cutters:   {is_a: hand tool, names: [bolt cutter, bolt croppers], hands: 2, parts: {jaw: {wire cutting: 0.9}}, uses: [cut a chain, cut off a padlock], measures: {mass: 2.5, width: 14}, is: cut hazard}
  tin snips:      {is_a: hand tool, names: [metal shears], parts: {jaw: {wire cutting: 0.7}}, uses: [cut sheet metal], is: cut hazard}
  aviation snips: {is_a: tin snips}
  pipe cutter:    {is_a: hand tool, names: [tube cutter, tubing cutter], uses: [cut a pipe, cut copper tube], is: cut hazard}
  pipe bender:    {is_a: hand tool, names: [tube bender], hands: 2, uses: [bend a pipe], measures: {mass: 3, width: 15}}
  conduit bender: {is_a: pipe bender}
  glass cutter:   {is_a: hand tool, uses: [score glass, cut glass], measures: {mass: 0.05, width: 1.5}, is: cut hazard}
  tile cutter:    {is_a: hand tool, uses: [cut tiles], measures: {mass: 4, width: 20}, is: cut hazard}
  chisel:         {is_a: hand tool, is: [honable, cut hazard], names: [wood chisel], parts: {blade: []}, uses: [carve wood, cut a mortise, pare a joint, chisel, shape wood], measures: {mass: 0.2, width: 3}}
  gouge:          {is_a: hand tool, names: [carving gouge], uses: [carve wood, hollow out wood], is: [honable, cut hazard], measures: {mass: 0.15, width: 3}}
  cold chisel:    {is_a: hand tool, names: [chisel], uses: [chip metal, cut off a rivet head], is: cut hazard, measures: {width: 2.5}}
  masonry chisel: {is_a: hand tool, is: cut hazard, names: [chisel], uses: [chip stone, carve stone], measures: {width: 3}}
  brick bolster:  {is_a: masonry chisel, uses: [split bricks, not carve stone], measures: {mass: 0.7, width: 10}}
  hand plane:     {is_a: hand tool, names: [wood plane], parts: {blade: [planing]}, uses: [plane a board], measures: {mass: 1.5}, is: cut hazard}
  smoothing plane: {is_a: hand plane}
  block plane:    {is_a: hand plane, uses: [trim end grain], measures: {mass: 0.6}}
  jack plane:     {is_a: hand plane, uses: [flatten a board], measures: {mass: 2.2}}
  spokeshave:     {is_a: hand tool, parts: {blade: {planing: 0.7}}, uses: [shape curved wood], is: cut hazard}
  drawknife:      {is_a: hand tool, is: [honable, cut hazard], hands: 2, uses: [strip bark, shape wood], measures: {width: 14}}
  hand file:      {is_a: hand tool, names: [metal file, file], parts: {blade: [filing]}, uses: [file metal, shape metal], measures: {mass: 0.2, width: 3}}
  needle file:    {is_a: hand file, measures: {mass: 0.015, width: 0.5}}
  rasp:           {is_a: hand tool, names: [wood rasp], parts: {blade: {sanding: 0.5}}, uses: [shape wood], measures: {mass: 0.25, width: 3}}
  deburring tool: {is_a: hand tool, parts: {blade: {filing: 0.9}}, uses: [clean up a cut edge], is: cut hazard, measures: {mass: 0.04, width: 1.5}}
  awl:            {is_a: hand tool, uses: [make a small hole, pierce leather, start a screw hole, puncture, pierce, poke a hole], is: cut hazard, measures: {mass: 0.06, width: 3}}
  bradawl:        {is_a: awl}
  hand drill:     {is_a: hand tool, hands: 2, parts: {bit: {boring: 0.8}}, measures: {mass: 0.8, width: 9}}
  brace and bit:  {is_a: hand drill, measures: {mass: 1.2, width: 16}}
  thread tap:     {is_a: hand tool, uses: [cut a screw thread], is: cut hazard, parts: {handle: null}, measures: {mass: 0.03, width: 1}}
  sandpaper:      {is_a: item, is: [sanding, cuttable], names: [glasspaper, abrasive paper], uses: [remove old paint], measures: {width: 5, mass: 0.02}}
  emery cloth:    {is_a: sandpaper, uses: [smooth metal]}
  sanding block:  {is_a: item, is: sanding, uses: [sand a flat surface], measures: {width: 7, mass: 0.1}}
  sanding sponge: {is_a: sanding block, measures: {mass: 0.02}}
  wire brush:     {is_a: hand tool, names: [brush], parts: {bristles: []}, uses: [remove rust, scrub metal], measures: {mass: 0.12, width: 3}}
  whetstone:      {is_a: item, names: [sharpening stone], uses: [sharpen a blade, sharpen a knife, hone an edge], measures: {width: 5, mass: 0.4}}
  oilstone:       {is_a: whetstone}
  mitre box:      {is_a: item, names: [miter box], uses: [guide a saw, cut angles], measures: {width: 12, mass: 0.4}}

  # Measuring and marking
  spirit level:   {is_a: hand tool, names: [bubble level, carpenter's level, level], uses: [check that something is level, hang a shelf straight], parts: {handle: null}}
  laser level:    {is_a: gadget, is: takes batteries, uses: [project a level line, line up tiles], measures: {mass: 0.5}}
  laser measure:  {is_a: gadget, is: takes batteries, names: [laser distance meter], uses: [measure distance, measure a room], measures: {mass: 0.12, width: 4}}
  rangefinder:    {is_a: gadget, uses: [measure distance], measures: {mass: 0.2}}
  calipers:       {is_a: hand tool, names: [caliper, callipers], uses: [measure thickness, measure a diameter], parts: {handle: null}, measures: {mass: 0.15}}
  vernier caliper: {is_a: calipers}
  micrometer:     {is_a: hand tool, uses: [measure thickness precisely, measure small parts], measures: {mass: 0.25}}
  feeler gauge:   {is_a: hand tool, uses: [measure a narrow gap], measures: {mass: 0.05, width: 1.5}, parts: {handle: null}}
  dial indicator: {is_a: hand tool, names: [dial gauge], uses: [measure runout, align a shaft], parts: {handle: null}, measures: {mass: 0.15}}
  try square:     {is_a: hand tool, uses: [check a right angle, mark a square line], measures: {mass: 0.25, width: 12}}
  framing square: {is_a: hand tool, names: [carpenter's square], parts: {handle: null}, uses: [check a right angle, lay out rafters and stairs], measures: {mass: 0.6, width: 40}}
  sliding bevel:  {is_a: hand tool, names: [bevel gauge], uses: [copy an angle], measures: {mass: 0.15, width: 3}}
  marking gauge:  {is_a: hand tool, uses: [scribe a line along an edge], is: not metal, measures: {mass: 0.15}}
  scriber:        {is_a: hand tool, uses: [mark metal, scratch a line], measures: {mass: 0.03, width: 1}, is: cut hazard}
  chalk line:     {is_a: hand tool, uses: [mark a long straight line], is: not metal, measures: {mass: 0.2}}
  plumb bob:      {is_a: item, names: [plumb line], uses: [check that something is vertical], measures: {width: 3, mass: 0.2}, is: metal}
  stud finder:    {is_a: gadget, is: takes batteries, names: [wall scanner, stud detector], uses: [find studs, find hidden pipes and cables], measures: {mass: 0.2}}
  cable detector: {is_a: gadget, is: takes batteries, uses: [find hidden pipes and cables], measures: {mass: 0.2}}
  moisture meter: {is_a: gadget, is: takes batteries, names: [damp meter], uses: [measure moisture, find damp], measures: {mass: 0.15}}

  # Power tools and machines
  drill:          {parts: {bit: [boring]}}
  cordless drill: {is: [not corded, rechargeable], state: {plugged: false}, measures: {mass: 1.5}}
  hammer drill:   {is_a: drill, parts: {bit: [masonry boring, {screw driving: 0.6}]}, measures: {mass: 3}, uses: [drill into masonry]}
  cordless hammer drill: {is_a: hammer drill, is: [not corded, rechargeable], state: {plugged: false}, measures: {mass: 2}}
  rotary hammer:  {is_a: hammer drill, names: [sds drill], parts: {bit: not screw driving}, uses: [not assemble furniture], measures: {mass: 4}}
  impact driver:  {is_a: power tool, parts: {bit: {screw driving: 0.9}}, uses: [drive long screws], is: [not corded, rechargeable], state: {plugged: false}, measures: {mass: 1.3}}
  electric screwdriver: {is_a: power tool, names: [cordless screwdriver], parts: {bit: {screw driving: 0.95}}, measures: {mass: 0.5, width: 6}, is: [not corded, rechargeable], state: {plugged: false}}
  screw gun:      {is_a: power tool, parts: {bit: {screw driving: 0.95}}, uses: [screw up plasterboard], measures: {mass: 1.5}}
  impact wrench:  {is_a: power tool, names: [impact gun], parts: {socket: {nut turning: 0.9}}, uses: [loosen wheel nuts], is: [not corded, rechargeable], state: {plugged: false}}
  circular saw:   {is_a: power tool, parts: {blade: {toothed: 0.9}}, uses: [cut boards, make long straight cuts], measures: {mass: 4}, is: cut hazard}
  jigsaw:         {is_a: power tool, names: [sabre saw], parts: {blade: {toothed: 0.85}}, uses: [cut curves in wood], is: cut hazard}
  reciprocating saw: {is_a: power tool, parts: {blade: [{toothed: 0.8}, {metal sawing: 0.8}]}, uses: [cut things up for demolition], measures: {mass: 3.5, width: 12}, is: cut hazard}
  angle grinder:  {is_a: power tool, names: [disc grinder], parts: {disc: {filing: 0.8}}, uses: [grind metal, cut metal, cut stone], is: cut hazard, measures: {width: 13}}
  sander:         {is_a: power tool, is: sanding, uses: [remove old paint]}
  orbital sander: {is_a: sander}
  belt sander:    {is_a: sander, measures: {mass: 4}}
  power planer:   {is_a: power tool, names: [electric planer, planer], parts: {blade: {planing: 0.9}}, uses: [trim a door], measures: {mass: 3}, is: cut hazard}
  wood router:    {is_a: power tool, uses: [cut grooves, shape the edge of a board], measures: {mass: 4}, is: cut hazard}
  plunge router:  {is_a: wood router}
  rotary tool:    {is_a: power tool, uses: [engrave, grind small parts], measures: {mass: 0.6, width: 5}}
  die grinder:    {is_a: rotary tool, is: sparking, measures: {mass: 1.5}}
  engraver:       {is_a: power tool, uses: [engrave], measures: {mass: 0.3, width: 4}}
  oscillating tool: {is_a: power tool, uses: [make plunge cuts, remove grout], is: cut hazard, measures: {mass: 1.4, width: 8}}
  polisher:       {is_a: power tool, names: [buffing machine], uses: [polish metal, buff paintwork]}
  heat gun:       {is_a: power tool, names: [hot air gun], uses: [strip paint, shrink tubing, soften plastic], measures: {mass: 0.8}, is: scorching, state: {on: false, hot: false}}
  nail gun:       {is_a: power tool, names: [nailer], uses: [drive nails quickly, fix trim], is: [not corded, rechargeable], state: {plugged: false}, measures: {mass: 3}}
  brad nailer:    {is_a: nail gun, measures: {mass: 2}}
  jackhammer:     {is_a: power tool, is: bulky, hands: 2, names: [demolition hammer], uses: [break concrete, dig up a road], measures: {mass: 25, width: 40}}
  machine tool:   {abstract: true, is_a: industrial machine, is: needs clearance}
  table saw:      {is_a: machine tool, names: [bench saw], uses: [rip boards, cut wood], is: cut hazard, measures: {mass: 60}}
  mitre saw:      {is_a: machine tool, names: [miter saw, chop saw], uses: [cut wood at an angle, cut boards to length], is: [cut hazard, {portable: 0.6}], hands: 2, measures: {mass: 16}}
  band saw:       {is_a: machine tool, uses: [cut curves in wood, cut metal bar], is: cut hazard, measures: {mass: 70}}
  drill press:    {is_a: machine tool, names: [pillar drill, bench drill], uses: [drill accurate holes], measures: {mass: 50}}
  lathe:          {is_a: machine tool, uses: [turn wood, machine round parts], measures: {mass: 400}}
  milling machine: {is_a: machine tool, uses: [machine metal parts, cut slots], measures: {mass: 1000}}
  cnc mill:       {is_a: milling machine, names: [cnc machine, machining centre]}
  bench grinder:  {is_a: machine tool, uses: [sharpen tools, grind metal], measures: {mass: 12}}
  grinding wheel: {is_a: item, is: fragile, uses: [fit on a grinder], measures: {mass: 0.8, width: 15}}
  grindstone:     {is: bulky, uses: [sharpen tools], measures: {mass: 30}}
  thickness planer: {is_a: machine tool, names: [thicknesser], uses: [plane boards to thickness], is: cut hazard, measures: {mass: 50}}
  laser cutter:   {is_a: machine tool, uses: [cut sheet material, engrave], measures: {mass: 100}}
  cement mixer:   {is_a: industrial machine, names: [concrete mixer], uses: [mix concrete, mix mortar], is: needs clearance, measures: {mass: 70}}
  dust extractor: {is_a: industrial machine, names: [dust collector], uses: [collect sawdust], is: corded, measures: {mass: 30}}
  drill bit:      {is_a: item, is: [metal, cut hazard], uses: [fit in a drill, bore holes], measures: {mass: 0.03, width: 1}}
  twist bit:      {is_a: drill bit}
  masonry bit:    {is_a: drill bit}
  spade bit:      {is_a: drill bit, measures: {width: 2.5}}
  hole saw:       {is_a: drill bit, measures: {mass: 0.2, width: 6}}
  saw blade:      {is_a: item, is: [metal, cut hazard], uses: [fit in a saw, replace a worn blade], measures: {width: 12, mass: 0.3}}

  # Joining
  welder:         {is: [electric, corded, bulky], names: [welding machine], parts: {welding torch: [graspable]}, uses: [weld metal, join steel], measures: {mass: 20}}
  blowtorch:      {is_a: hand tool, is: [scorching, pressurised], names: [blowlamp], uses: [solder pipes, heat metal, braze], measures: {mass: 1, width: 8}, state: {on: false, hot: false}}
  propane torch:  {is_a: blowtorch}
  soldering iron: {is_a: tool, is: [electric, switchable, corded, scorching], uses: [solder wires, melt solder, repair electronics], state: {on: false, hot: false}, note: It irons no clothes., measures: {mass: 0.15, width: 3}}
  soldering gun:  {is_a: soldering iron, measures: {mass: 1, width: 12}}
  solder:         {is_a: item, is: toxic, names: [solder wire], uses: [join wires, join copper pipes], measures: {width: 3, mass: 0.1}}
  desoldering pump: {is_a: hand tool, names: [solder sucker], uses: [remove solder], measures: {mass: 0.05, width: 2}}
  rivet gun:      {is_a: hand tool, names: [riveter], uses: [set rivets, join sheet metal]}
  staple gun:     {is_a: hand tool, names: [tacker], uses: [fix fabric to wood, upholster furniture], measures: {mass: 0.8, width: 14}}
  glue gun:       {is_a: tool, is: [electric, corded], names: [hot glue gun], uses: [stick things together, apply hot glue], measures: {mass: 0.3, width: 12}}
  glue:           {is_a: item, is: toxic, names: [adhesive, glue bottle], uses: [stick things together, mend broken things, glue, attach, bond], measures: {mass: 0.15, width: 5}}
  wood glue:      {is_a: glue, names: [pva glue], uses: [glue wooden joints]}
  super glue:     {is_a: glue, names: [cyanoacrylate], uses: [bond small parts quickly], measures: {mass: 0.01, width: 2}, is: unfit for children}
  epoxy:          {is_a: glue, names: [epoxy resin], uses: [bond metal, make a strong repair]}
  masking tape:   {is_a: tape, names: [painter's tape], uses: [mask edges before painting, not seal a box, not seal, not mend], measures: {mass: 0.1}}
  electrical tape: {is_a: tape, names: [insulating tape], uses: [insulate wires, not seal a box], measures: {mass: 0.05}}
  thread seal tape: {is_a: item, names: [ptfe tape, plumber's tape], uses: [seal pipe threads, stop a joint leaking], measures: {width: 5, mass: 0.02}}
  wood screw:     {is_a: screw, uses: [join wood], is: cut hazard, measures: {mass: 0.005}}
  phillips screw: {is_a: screw, names: [crosshead screw], measures: {mass: 0.005}}
  slotted screw:  {is_a: screw, measures: {mass: 0.005}}
  torx screw:     {is_a: screw, measures: {mass: 0.005}}
  wing nut:       {is_a: nut, names: [butterfly nut], is: [graspable, choking hazard], uses: [fasten without tools], measures: {mass: 0.01, width: 2.5}}
  socket screw:   {is_a: fastener, names: [allen bolt, allen screw], uses: [hold machine parts together]}
  grub screw:     {is_a: socket screw, is: choking hazard, names: [set screw], measures: {mass: 0.002, width: 0.5}}
  flat washer:    {is_a: item, is: [metal, choking hazard], names: [washer], uses: [spread the load of a nut], measures: {mass: 0.005, width: 1}}
  spring washer:  {is_a: item, is: [metal, choking hazard], uses: [keep a nut from working loose], measures: {mass: 0.005, width: 1}}
  rivet:          {is_a: fastener, is: choking hazard, uses: [join sheet metal], measures: {mass: 0.002, width: 0.8}}
  wall plug:      {is_a: fastener, is: [not metal, plastic, choking hazard], names: [wall anchor, rawlplug], uses: [hold a screw in a wall, not join parts], measures: {mass: 0.001}}
  dowel:          {is_a: wood stock, uses: [pin a joint, join wood], measures: {mass: 0.05, width: 1}}
  cotter pin:     {is_a: fastener, is: choking hazard, names: [split pin], uses: [keep a nut from working loose], measures: {mass: 0.003, width: 0.5}}
  cable tie:      {is_a: fastener, is: [not metal, cuttable, plastic], names: [zip tie], uses: [bundle cables, tie things together], measures: {mass: 0.002, width: 0.5}}
  hose clamp:     {is_a: fastener, names: [jubilee clip, hose clip], uses: [hold a hose on a fitting], measures: {width: 3}}
  bracket:        {is_a: fastener, uses: [support a shelf, brace a corner], measures: {mass: 0.15, width: 4}}
  hinge:          {is_a: item, is: [metal, oilable], uses: [let a door or a lid swing], measures: {width: 5, mass: 0.1}}
  door hinge:     {is_a: hinge, uses: [hang a door], measures: {mass: 0.2}}
  chain:          {is_a: item, is: [metal, oilable], uses: [secure a gate, lift a load, tow, chain things up], measures: {width: 7, mass: 2}}
  padlock:        {is_a: item, is: [metal, oilable], uses: [lock a shed, secure a chain, lock a locker], measures: {mass: 0.2, width: 4}}
  coil spring:    {is_a: item, is: metal, names: [spring], uses: [absorb shocks, push a part back], measures: {width: 5, mass: 0.1}}
  magnet:         {is_a: item, is: choking hazard, uses: [attract iron, pick up dropped screws, hold notes on a fridge], measures: {width: 3, mass: 0.05}}
  shim:           {is_a: item, uses: [fill a gap, level a wobbly thing], measures: {width: 3, mass: 0.02}}

  # Materials
  plank:          {is: [wooden, paintable], state: {clamped: false}}
  wood stock:     {abstract: true, is_a: item, is: [sawable, wooden, paintable], state: {clamped: false}, measures: {width: 12, mass: 3}}
  plywood:        {is_a: wood stock, is: bulky, hands: 2, uses: [build cabinets, board up a window], measures: {mass: 12, width: 120}}
  fibreboard:     {is_a: wood stock, is: bulky, hands: 2, names: [fiberboard], uses: [make shelves, build furniture], measures: {mass: 15, width: 120}}
  mdf:            {is_a: fibreboard}
  chipboard:      {is_a: wood stock, is: bulky, hands: 2, uses: [make shelves, build furniture], measures: {mass: 15, width: 120}, names: [particle board]}
  batten:         {is_a: wood stock, uses: [build a frame], measures: {width: 5, mass: 1.5}}
  lath:           {is_a: wood stock, uses: [back plaster, make a trellis], measures: {mass: 0.3, width: 3}}
  two by four:    {is_a: wood stock, is: bulky, uses: [build a frame], measures: {mass: 4, width: 9}}
  wood block:     {is_a: wood stock, uses: [carve, prop things up], measures: {width: 8, mass: 0.5}}
  offcut:         {is_a: wood stock, uses: [prop things up, make small parts], measures: {mass: 0.5, width: 8}}
  skirting board: {is_a: wood stock, is: bulky, names: [baseboard], uses: [cover the foot of a wall]}
  metal stock:    {abstract: true, is_a: item, is: [metal, paintable], state: {clamped: false}, measures: {width: 12, mass: 3}}
  sheet metal:    {is_a: metal stock, names: [metal sheet], uses: [make ducts, make panels], measures: {width: 40, mass: 2}, is: cut hazard}
  steel sheet:    {is_a: sheet metal}
  metal bar:      {is_a: metal stock, names: [metal rod], uses: [make metal parts], measures: {width: 3, mass: 2}}
  steel bar:      {is_a: metal bar, names: [steel rod]}
  iron bar:       {is_a: metal bar}
  angle iron:     {is_a: metal bar, uses: [build a frame]}
  rebar:          {is_a: metal bar, names: [reinforcing bar], uses: [reinforce concrete, not make metal parts], measures: {width: 1.5}}
  threaded rod:   {is_a: metal bar, names: [studding], uses: [hang pipes, bolt through thick parts, not make metal parts], measures: {mass: 0.6, width: 1}}
  pipe:           {is_a: item, is: paintable, state: {clamped: false}, uses: [carry water], measures: {mass: 2, width: 4}}
  copper pipe:    {is_a: pipe, is: metal, names: [copper tube], uses: [carry hot water], measures: {mass: 1, width: 2}}
  plastic pipe:   {is_a: pipe, is: plastic, measures: {mass: 1}}
  pvc pipe:       {is_a: plastic pipe}
  waste pipe:     {is_a: pipe, uses: [drain waste water]}
  pipe fitting:   {is_a: item, names: [pipe joint], uses: [join pipes], measures: {width: 5, mass: 0.1}}
  pipe union:     {is_a: pipe fitting}
  pipe elbow:     {is_a: pipe fitting}
  pipe coupling:  {is_a: pipe fitting}
  brick:          {is_a: item, uses: [build a wall, weigh something down], measures: {mass: 2.5, width: 10}}
  concrete block: {is_a: item, hands: 2, names: [cinder block, breeze block], uses: [build a wall], measures: {mass: 15, width: 20}, is: falls badly}
  paving slab:    {is_a: item, hands: 2, names: [paving stone], uses: [lay a path, pave a patio], measures: {width: 30, mass: 18}, is: falls badly}
  flagstone:      {is_a: paving slab}
  paver:          {is_a: item, is: falls badly, uses: [lay a path, pave a drive], measures: {mass: 3, width: 10}}
  tile:           {is_a: item, is: fragile, uses: [cover a floor, line a bathroom wall], measures: {width: 12, mass: 0.5}}
  plasterboard:   {is_a: item, is: [bulky, paintable], hands: 2, names: [drywall, gypsum board], uses: [line a wall, build a partition], measures: {mass: 22, width: 120}}
  glass pane:     {is_a: item, is: [fragile, bulky, cut hazard], hands: 2, uses: [glaze a window], measures: {mass: 6, width: 60}}
  insulation:     {is_a: item, is: bulky, uses: [keep heat in, deaden sound]}
  mineral wool:   {is_a: insulation}
  loft insulation: {is_a: insulation}
  cement:         {is_a: item, is: toxic, hands: 2, names: [cement bag], uses: [make concrete, make mortar], measures: {width: 30, mass: 25}}
  mortar mix:     {is_a: item, is: toxic, hands: 2, uses: [lay bricks, point a wall], measures: {width: 30, mass: 20}}
  concrete mix:   {is_a: item, is: toxic, hands: 2, uses: [make concrete, set a post], measures: {width: 30, mass: 20}}
  wall plaster:   {is_a: item, uses: [coat a wall, smooth a wall], measures: {width: 30, mass: 10}, hands: 2}
  finishing plaster: {is_a: wall plaster, measures: {mass: 25}}
  joint compound: {is_a: wall plaster, uses: [cover plasterboard joints]}
  grout:          {is_a: item, is: toxic, uses: [fill the gaps between tiles], measures: {width: 12, mass: 2}}
  filler:         {is_a: item, is: toxic, names: [spackle], uses: [fill holes, patch cracks], measures: {width: 7, mass: 0.6}}
  putty:          {is_a: filler, uses: [bed window glass]}
  caulk:          {is_a: item, is: toxic, names: [sealant, mastic], uses: [seal gaps, stop draughts, waterproof a joint], measures: {width: 5, mass: 0.4}}
  silicone sealant: {is_a: caulk}
  sand:           {uses: [make mortar, bed paving, fill a sandpit]}
  gravel:         {uses: [cover a path, make concrete, improve drainage]}
  sawdust:        {uses: [soak up spills, bed animals]}
  wood shavings:  {is: [bears things, combustible], uses: [bed animals, light a fire]}
  tarpaulin:      {is_a: item, names: [tarp], uses: [cover things, keep rain off], measures: {width: 20, mass: 2}}
  wall:           {is: paintable}
  crack:          {}
  hole in the wall: {names: [nail hole]}

  # Building and decorating
  brick trowel:   {is_a: hand tool, names: [masonry trowel, trowel], uses: [spread mortar, lay bricks], measures: {width: 11}}
  pointing trowel: {is_a: hand tool, names: [trowel], uses: [point mortar joints], measures: {mass: 0.15, width: 7}}
  plastering trowel: {is_a: hand tool, names: [finishing trowel, trowel], uses: [spread plaster, smooth concrete], measures: {width: 12}}
  plasterer's float: {is_a: hand tool, is: not metal, uses: [smooth plaster], measures: {width: 12}}
  notched trowel: {is_a: hand tool, names: [trowel], uses: [spread tile adhesive], measures: {width: 12}}
  grout float:    {is_a: hand tool, is: not metal, uses: [spread grout], measures: {mass: 0.25, width: 10}}
  putty knife:    {is_a: hand tool, names: [filling knife], parts: {blade: []}, uses: [spread filler, scrape off paint], measures: {mass: 0.08}}
  taping knife:   {is_a: putty knife, measures: {mass: 0.2, width: 20}, uses: [not scrape off paint]}
  paint scraper:  {is_a: [hand tool, scraper], parts: {blade: []}, uses: [scrape off paint, strip wallpaper], is: cut hazard, measures: {mass: 0.12}}
  wallpaper scraper: {is_a: paint scraper, measures: {width: 10}}
  caulking gun:   {is_a: hand tool, names: [caulk gun, sealant gun], uses: [apply sealant, seal gaps]}
  paddle mixer:   {is_a: power tool, uses: [mix plaster, mix mortar], measures: {mass: 4}}
  mixing paddle:  {is_a: item, is: metal, uses: [fit in a drill, mix plaster], measures: {mass: 0.8, width: 12}}
  paintbrush:     {is_a: tool, is: washable, parts: {bristles: [paint spreading]}, uses: [paint a wall, paint a picture, apply varnish], measures: {mass: 0.1, width: 4}}
  paint roller:   {is_a: tool, is: washable, parts: {sleeve: [paint spreading]}, uses: [paint a wall, paint a ceiling], measures: {mass: 0.3, width: 20}}
  paint tray:     {is_a: item, is: [washable, plastic, takes things], names: [roller tray], uses: [hold paint, load a roller], measures: {width: 20, mass: 0.15, opening: 25}}
  paint sprayer:  {is_a: power tool, names: [spray gun], uses: [spray paint evenly, paint a fence]}
  paint stirrer:  {is_a: item, is: combustible, names: [paint stick], uses: [stir paint], measures: {width: 3, mass: 0.02}}
  coating:        {abstract: true, is_a: item, is: toxic, measures: {mass: 3, width: 17}}
  paint:          {is_a: coating, names: [paint can, paint tin], uses: [colour a wall, decorate a room, protect wood]}
  emulsion:       {is_a: paint, uses: [not protect wood]}
  primer:         {is_a: coating, names: [undercoat], uses: [prepare a surface for paint]}
  varnish:        {is_a: coating, is: flammable, uses: [protect wood, give wood a shine], measures: {mass: 1, width: 11}}
  lacquer:        {is_a: varnish}
  wood stain:     {is_a: coating, is: flammable, uses: [colour wood, darken wood], measures: {mass: 1, width: 11}}
  spray paint:    {is_a: item, is: [flammable, toxic, metal], uses: [paint without a brush, paint metal], measures: {width: 7, mass: 0.4}}
  paint thinner:  {is_a: solvent, uses: [thin paint, clean paintbrushes]}
  white spirit:   {is_a: paint thinner, names: [mineral spirits]}
  turpentine:     {is_a: paint thinner}
  drop cloth:     {is_a: item, names: [dust sheet], uses: [protect the floor from paint, cover furniture], measures: {width: 20, mass: 1}}
  machine oil:    {is_a: item, is: toxic, names: [oil can, lubricant, lubricating oil], uses: [oil a hinge, stop a squeak, free a rusty bolt], measures: {width: 7, mass: 0.25}}
  penetrating oil: {is_a: machine oil}
  grease gun:     {is_a: hand tool, uses: [grease bearings, lubricate machinery], measures: {mass: 1.3}}

  # Electrical work
  electrical cable: {is: [cuttable, electric], is_a: item, names: [mains cable, electric cable, power cable, cable], uses: [carry electricity], measures: {width: 9}}
  power cord:     {is_a: electrical cable, names: [mains lead], uses: [connect an appliance to a socket], measures: {mass: 0.2}}
  wire strippers: {is_a: hand tool, names: [wire stripper], parts: {jaw: [wire stripping, {wire cutting: 0.85}]}, measures: {mass: 0.15}}
  crimping tool:  {is_a: hand tool, names: [crimper, crimping pliers], parts: {jaw: {wire stripping: 0.7}}, uses: [crimp terminals, fit connectors]}
  multimeter:     {is_a: gadget, is: takes batteries, parts: {probe: []}, uses: [measure voltage, measure current, test a circuit, check continuity], measures: {mass: 0.35}}
  voltmeter:      {is_a: gadget, parts: {probe: []}, uses: [measure voltage], measures: {mass: 0.3}}
  voltage tester: {is_a: gadget, is: takes batteries, names: [voltage detector, mains tester], uses: [check whether a wire is live], measures: {mass: 0.05, width: 2}}
  oscilloscope:   {is_a: device, is: [corded, portable], uses: [view electrical signals, debug a circuit], measures: {mass: 3, width: 16}}
  fish tape:      {is_a: hand tool, names: [draw tape], uses: [pull cable through a wall], measures: {mass: 1, width: 20}}
  wire connector: {is_a: item, uses: [join wires], measures: {width: 1, mass: 0.005}, is: choking hazard}
  wire nut:       {is_a: wire connector}
  heat shrink tubing: {is_a: item, is: cuttable, names: [heat shrink], uses: [insulate a joint], measures: {width: 3, mass: 0.005}}
  circuit board:  {is_a: item, is: [electric, fragile], names: [pcb], uses: [connect electronic components], measures: {width: 9, mass: 0.1}}
  fuse:           {is_a: item, uses: [protect a circuit, cut off too much current], measures: {width: 1, mass: 0.01}, is: choking hazard}
  junction box:   {is_a: fixture, uses: [house wire connections], is: electric}
  conduit:        {is_a: item, uses: [protect cables, route wires]}
  trunking:       {is_a: item, uses: [protect cables, route wires]}

  # The shop itself
  workbench:      {is_a: table, names: [work table], uses: [build things on, repair things on], measures: {mass: 60}}
  sawhorse:       {is_a: item, is: bulky, names: [trestle], uses: [support wood for sawing], measures: {mass: 5}}
  toolbox:        {is_a: item, is: [container, enclosure, lidded, lockable], names: [tool kit], parts: {handle: [graspable]}, uses: [store tools, carry tools], measures: {mass: 6, width: 22, opening: 40}, assume: {locked: {false: 0.9, true: 0.1}}}
  tool chest:     {is_a: cabinet, is: lockable, names: [tool cabinet], uses: [store tools, not hide things in], measures: {mass: 60}}
  tool belt:      {is_a: item, is: combustible, uses: [wear, keep tools at hand], measures: {width: 12, mass: 0.7}}
  pegboard:       {is_a: fixture, is: {surface: 0.8}, names: [tool board], uses: [hang tools]}
  ladder:         {is_a: item, is: [climbable, bulky], hands: 2, parts: {rung: []}, uses: [get onto a roof, step up, reach a ceiling], measures: {mass: 10, width: 45}}
  stepladder:     {is_a: ladder, uses: [reach a high shelf, change a light bulb, not get onto a roof, not clean gutters], measures: {mass: 6}}
  scaffolding:    {is: climbable, names: [scaffold], uses: [work at height]}
  work light:     {is_a: [lamp, item], names: [inspection lamp], uses: [light a work area], measures: {width: 12, mass: 1}}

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
    roles: {object: brick or concrete block or paving slab or paver, instrument: has masonry boring part}
    steps: [bore object with instrument]
    needs: &in_hand {instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {drilled: true}}}]
  scan a wall:
    roles: {object: wall or ceiling, instrument: stud finder or cable detector}
    steps: [trace object with instrument, look at instrument]
    needs: &meter_on {instrument: {held: true, on: true}}
    outcomes: [{probability: 0.9, makes: {object: {surveyed: true}}}]
  drill a wall:
    roles: {object: wall or ceiling, instrument: has boring part}
    steps: [bore object with instrument]
    needs: {instrument: {held: true}, object: {surveyed: true}}
    outcomes: [{probability: 0.8, makes: {object: {drilled: true}}}]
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
    roles: {object: wooden or wall or plasterboard or table or fence, instrument: sanding}
    steps: [abrade object with instrument]
    needs: *in_hand
    outcomes: &sanded [{probability: 0.9, makes: {object: {sanded: true}}}]
  rasp wood:
    variant_of: sand
    roles: {object: [wooden, sawable], instrument: has sanding part}
    steps: [abrade object with instrument]
    needs: *in_hand
    outcomes: *sanded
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
    roles: {object: [metal stock or fastener or chain or hinge or pipe or gate or digging tool, not plastic pipe, not copper pipe, not cable tie, not wall plug], instrument: wire brush or sandpaper}
    steps: [abrade object with instrument]
    needs: *in_hand
    outcomes: [{probability: 0.8, makes: {object: {derusted: true}}}]
  polish metal:
    roles: {object: metal stock, instrument: polisher}
    steps: [abrade object with instrument]
    needs: *in_clamp
    outcomes: [{probability: 0.85, makes: {object: {polished: true}}}]
  hone on a stone:
    roles: {object: [honable or knife, not bread knife, not butter knife, not steak knife], stone: whetstone}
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
    needs: *meter_on
    outcomes: [{probability: 0.93, makes: *measured}]
  break up masonry:
    roles: {object: brick or concrete block or paving slab or paver or rock, instrument: sledgehammer or club hammer}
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
    roles: {object: [paintable or wooden or door or table or chair or shelf or cabinet, not armchair, not office chair], instrument: has paint spreading part}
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
    roles: {object: [wooden or table or door, not metal, not glazed, not turnstile, not revolving door, not automatic door], instrument: paintbrush}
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
    roles: {object: crack or hole in the wall, instrument: putty knife}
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
    roles: {object: wire, connector: [wire connector, not wire nut], instrument: crimping tool}
    steps: [insert object into connector, squeeze connector with instrument]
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
    needs: *meter_on
    outcomes: &tested [{probability: 0.92, makes: {object: {tested: true}}}]
  test for voltage:
    roles: {object: wire or electrical cable or junction box, instrument: voltage tester or voltmeter}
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
  - {goal: drill the ceiling, scene: [ceiling, drill], status: not_seen}
  - {goal: turn on the drill, scene: [unplugged cordless drill], verbs: [switch on]}
  - {goal: drill the plank, scene: [plank, unplugged cordless drill, workbench], verbs: [bore]}
  - {goal: give the gouge to the child, scene: [gouge, child], status: forbidden}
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
  - {goal: charge the drill, scene: [drill, charger, power socket], uses: [charger]}
