format: 1
note: Land, water, sky, weather, wild plants, materials and substances.
source: model-written
trust: 0.8

objects:
  # Land and water
  valley:         {uses: [hike through, farm in]}
  cliff:          {uses: [climb, look out from]}
  canyon:         {names: [gorge], uses: [hike through, look down into]}
  cave:           {names: [cavern], uses: [explore, shelter in]}
  volcano:        {uses: [erupt, spew lava]}
  glacier:        {uses: [carve valleys, store ice]}
  iceberg:        {uses: [float in the sea, drift]}
  desert:         {uses: [cross by camel, trek through]}
  sand dune:      {names: [dune], uses: [climb, slide down]}
  meadow:         {uses: [graze animals, grow hay]}
  farmland:       {uses: [grow crops, raise livestock]}
  swamp:          {uses: [shelter wildlife, soak up floods]}
  marsh:          {uses: [shelter wading birds, soak up floods]}
  bog:            {uses: [form peat, soak up rain]}
  waterfall:      {uses: [admire, photograph]}
  coast:          {names: [shore, seashore, coastline], uses: [walk along, watch the waves]}
  lagoon:         {uses: [swim in, shelter boats]}
  coral reef:     {names: [reef], uses: [snorkel over, shelter fish]}
  hot spring:     {uses: [bathe in, soak in]}
  geyser:         {uses: [spout hot water, erupt]}
  oasis:          {uses: [find water in a desert, rest in the shade]}
  reservoir:      {uses: [store water, supply a town]}
  ditch:          {uses: [drain a field, carry water away]}
  boulder:        {uses: [climb on, block a path]}
  orchard:        {uses: [grow fruit, pick apples]}
  vineyard:       {uses: [grow grapes, make wine]}
  quarry:         {uses: [dig out stone, supply gravel]}
  coal mine:      {uses: [dig for coal, work underground]}
  jungle:         {is_a: forest, uses: [explore, shelter wildlife]}
  rainforest:     {is_a: forest, uses: [shelter wildlife]}

  # Sky and weather
  sun:            {uses: [give light, warm the earth, shine]}
  moon:           {uses: [shine at night, cause the tides]}
  star:           {uses: [shine at night, navigate by]}
  planet:         {uses: [orbit a star, observe through a telescope]}
  comet:          {uses: [orbit the sun, streak across the sky]}
  sky:            {uses: [look up at, fly through]}
  cloud:          {uses: [bring rain, block the sun]}
  rainbow:        {uses: [admire, photograph]}
  rain:           {names: [rainfall], uses: [water crops, fill rivers]}
  fog:            {uses: [hide the view, dampen the air]}
  lightning:      {uses: [flash, light up the sky]}
  thunderstorm:   {uses: [bring heavy rain, rumble]}
  tornado:        {uses: [whirl, tear off roofs]}
  hurricane:      {uses: [flood coasts, blow down trees]}
  icicle:         {uses: [hang from a roof, drip]}
  snowman:        {uses: [build in winter, decorate a garden]}
  lava:           {uses: [flow from a volcano, harden into rock]}

  # Found outdoors
  bird's nest:    {names: [nest, bird nest], uses: [shelter eggs, raise chicks]}
  anthill:        {uses: [house ants, shelter a colony]}
  moss:           {uses: [cover stones, hold moisture]}
  algae:          {uses: [grow in water, feed fish]}
  seaweed:        {uses: [shelter sea life, fertilise soil]}
  kelp:           {is_a: seaweed}
  toadstool:      {is_a: item, is: toxic, uses: [grow in woods, break down dead wood], measures: {mass: 0.04, width: 6}}
  poison ivy:     {is_a: plant, is: toxic, uses: [grow wild, cause a rash]}
  antler:         {is_a: item, is: bulky, uses: [spar with rivals, show off to mates], measures: {mass: 1.5, width: 30}}
  tusk:           {uses: [dig for roots, strip bark]}
  seashell:       {is_a: item, is: {choking hazard: 0.6}, uses: [collect, decorate a shelf], measures: {mass: 0.05, width: 5}}
  conch:          {is_a: seashell, is: not choking hazard, measures: {mass: 0.5, width: 12}}
  feather:        {is_a: item, is: combustible, uses: [tickle, stuff a pillow, decorate a hat], measures: {mass: 0.002, width: 2}}
  pine cone:      {is_a: item, is: combustible, names: [fir cone], uses: [scatter seeds, make decorations], measures: {mass: 0.03, width: 5}}
  horse chestnut: {is_a: item, is: [toxic, choking hazard], names: [conker], uses: [grow a tree from, play conkers], measures: {mass: 0.01, width: 3}}
  acorn:          {is_a: item, is: choking hazard, uses: [grow an oak, feed squirrels], measures: {mass: 0.005, width: 2}}
  fossil:         {is_a: item, uses: [study ancient life, collect], measures: {mass: 0.3, width: 7}}

  # Trees and plants
  maple:          {is_a: tree, names: [maple tree], uses: [tap for syrup, give autumn colour]}
  birch:          {is_a: tree, names: [birch tree], uses: [make plywood, give firewood]}
  willow:         {is_a: tree, names: [willow tree], uses: [weave baskets from, hold a riverbank]}
  weeping willow: {is_a: willow}
  beech:          {is_a: tree, names: [beech tree], uses: [make furniture, give firewood]}
  elm:            {is_a: tree, names: [elm tree], uses: [line a street, give timber]}
  ash tree:       {is_a: tree, uses: [make tool handles, give firewood]}
  poplar:         {is_a: tree, uses: [break the wind, make matches]}
  aspen:          {is_a: poplar}
  sycamore:       {is_a: tree, uses: [line a street, give timber]}
  eucalyptus:     {is_a: tree, is: bad for pets, names: [gum tree], uses: [give scented oil, feed koalas]}
  magnolia:       {is_a: tree, uses: [flower in spring, decorate a garden]}
  cedar:          {is_a: conifer, uses: [line a wardrobe, give scented timber]}
  redwood:        {is_a: conifer, names: [sequoia], uses: [grow very tall, give timber]}
  cypress:        {is_a: conifer, uses: [screen a garden, break the wind]}
  yew:            {is_a: conifer, is: toxic, uses: [make a hedge, make bows]}
  olive tree:     {is_a: fruit tree, uses: [grow olives, give oil]}
  peach tree:     {is_a: fruit tree, uses: [grow peaches, blossom in spring]}
  fig tree:       {is_a: fruit tree, uses: [grow figs, train against a wall]}
  holly:          {is_a: bush, is: toxic, uses: [decorate at christmas, make a hedge]}
  hydrangea:      {is_a: bush, is: toxic, uses: [flower in summer, fill a border]}
  rhododendron:   {is_a: bush, is: toxic, uses: [flower in spring, fill a border]}
  azalea:         {is_a: rhododendron}
  heather:        {is_a: bush, uses: [cover a moor, attract bees, not screen a view]}
  hibiscus:       {is_a: bush, uses: [flower in summer, attract butterflies]}
  carnation:      {is_a: flower, uses: [wear in a buttonhole, fill a bouquet]}
  poppy:          {is_a: flower, uses: [wear in remembrance, brighten a field], measures: {mass: 0.01}}
  chrysanthemum:  {is_a: flower, is: bad for pets, uses: [fill a bouquet, flower in autumn], measures: {width: 8}}
  peony:          {is_a: flower, uses: [fill a bouquet, scent a room], measures: {width: 10, mass: 0.08}}
  dahlia:         {is_a: flower, uses: [fill a bouquet, brighten a border], measures: {width: 10, mass: 0.08}}
  marigold:       {is_a: flower, uses: [edge a bed, make a garland]}
  pansy:          {is_a: flower, uses: [fill a window box, edge a bed], measures: {mass: 0.005}}
  geranium:       {is_a: flower, uses: [fill a window box, brighten a balcony], measures: {width: 8}}
  hyacinth:       {is_a: flower, is: toxic, uses: [scent a room, flower in spring], measures: {width: 6}}
  crocus:         {is_a: flower, is: toxic, uses: [flower in early spring, brighten a lawn], measures: {mass: 0.005}}
  jasmine:        {is_a: vine, uses: [scent a garden, flavour tea]}
  honeysuckle:    {is_a: vine, uses: [scent a garden, attract moths]}
  wisteria:       {is_a: vine, is: toxic, uses: [cover a pergola, flower in spring]}
  water lily:     {is_a: plant, uses: [decorate a pond, shade fish]}
  lotus:          {is_a: plant, uses: [decorate a pond, shade fish]}
  bulrush:        {is_a: plant, names: [cattail], uses: [edge a pond, shelter water birds]}
  clover:         {is_a: plant, uses: [feed cattle, enrich soil]}
  wheat:          {is_a: plant, uses: [make flour, harvest for grain]}
  barley:         {is_a: plant, uses: [brew beer, feed livestock]}
  sugar cane:     {is_a: plant, uses: [make sugar, make rum]}
  cotton plant:   {is_a: plant, uses: [give fibre, make cloth]}
  aloe vera:      {is_a: plant, is: [bad for pets, portable], names: [aloe], uses: [soothe a burn, make skin gel], measures: {mass: 2, width: 25}}

  # Materials in the mass, which are not picked up as they are
  concrete:       {uses: [build foundations, pave a floor]}
  asphalt:        {names: [tarmac], uses: [pave a road, surface a driveway]}
  tar:            {is: [toxic, combustible], uses: [waterproof a roof, seal a road]}
  granite:        {uses: [make worktops, build monuments]}
  limestone:      {uses: [build walls, make cement]}
  sandstone:      {uses: [build walls, pave a path]}
  mud:            {uses: [make bricks, wallow in]}
  coal:           {is: combustible, uses: [burn for heat, fuel a furnace]}
  crude oil:      {is: [flammable, toxic], names: [petroleum], uses: [refine into fuel, make plastics]}
  natural gas:    {is: flammable, uses: [heat a home, fuel a cooker]}
  oxygen:         {uses: [breathe, feed a flame]}
  hydrogen:       {is: flammable, uses: [fuel a rocket, power a fuel cell]}
  helium:         {uses: [fill balloons, cool magnets]}
  nitrogen:       {uses: [make fertiliser, keep packed food fresh]}
  carbon dioxide: {uses: [make drinks fizzy, smother a fire]}
  chlorine:       {is: toxic, uses: [disinfect a pool, purify water]}
  mercury:        {is: [toxic, metal], uses: [fill old thermometers, measure pressure]}
  uranium:        {is: [toxic, metal], uses: [fuel a reactor, generate nuclear power]}
  asbestos:       {is: toxic, uses: [resist fire, insulate old buildings]}
  zinc:           {is: metal, uses: [galvanise steel, prevent rust]}
  titanium:       {is: metal, uses: [build aircraft, make implants]}
  platinum:       {is: metal, uses: [make jewellery, speed up reactions]}
  bronze:         {is: metal, uses: [cast statues, make medals]}
  ore:            {uses: [smelt into metal, mine]}
  iron ore:       {is_a: ore}
  graphite:       {uses: [make pencil leads, lubricate a lock]}
  fibreglass:     {names: [fiberglass], uses: [build boat hulls, insulate a loft]}
  carbon fibre:   {names: [carbon fiber], uses: [make light frames, reinforce parts]}
  silicon:        {uses: [make computer chips, make solar cells]}
  nylon:          {is: [plastic, combustible], uses: [make stockings, make rope]}
  polyester:      {is: [plastic, combustible], uses: [make clothes, fill cushions]}
  cotton:         {is: combustible, uses: [make clothes, spin into thread]}
  wicker:         {is: combustible, uses: [weave baskets, make furniture]}
  wallpaper:      {is: combustible, uses: [decorate a wall, cover plaster]}
  linoleum:       {names: [lino], uses: [cover a floor, protect a floor from spills]}

  # Materials by the piece
  charcoal:       {is_a: item, is: combustible, uses: [fuel a barbecue, burn for heat], measures: {mass: 2, width: 20}}
  beeswax:        {is_a: item, is: combustible, uses: [make candles, polish wood], measures: {mass: 0.1, width: 5}}
  polystyrene:    {is_a: item, is: [plastic, combustible], names: [styrofoam], uses: [protect goods in a box, insulate], measures: {mass: 0.05, width: 20}}
  foam rubber:    {is_a: item, is: combustible, uses: [pad a seat, cushion things], measures: {mass: 0.2, width: 20}}
  roof tile:      {is_a: item, is: fragile, uses: [cover a roof, shed rain], measures: {mass: 2.5, width: 20}}
  gold bar:       {is_a: item, is: metal, names: [bullion], uses: [store wealth, invest in], measures: {mass: 1, width: 4}}
  gemstone:       {is_a: item, is: choking hazard, names: [gem, jewel], uses: [set in jewellery, sparkle], measures: {mass: 0.002, width: 1}}
  pearl:          {is_a: item, is: choking hazard, uses: [string into a necklace, set in earrings], measures: {mass: 0.002, width: 1}}
  quartz:         {is_a: item, is: {choking hazard: 0.6}, uses: [collect, decorate a shelf], measures: {mass: 0.1, width: 4}}
  diamond:        {is_a: gemstone, uses: [set in an engagement ring, scratch glass]}
  ruby:           {is_a: gemstone, uses: [set in a ring, adorn a crown]}
  emerald:        {is_a: gemstone, uses: [set in a ring, adorn a necklace]}
  sapphire:       {is_a: gemstone, uses: [set in a ring, adorn a brooch]}
  amethyst:       {is_a: gemstone, uses: [set in a pendant, collect]}
  silk:           {is_a: fabric, uses: [make fine clothes, make scarves]}
  denim:          {is_a: fabric, uses: [make jeans, make work clothes]}
  velvet:         {is_a: fabric, is: not ironable, uses: [make curtains, upholster a chair]}
  satin:          {is_a: fabric, uses: [make evening dresses, line a jacket]}
  tweed:          {is_a: fabric, uses: [make jackets, make caps]}
  burlap:         {is_a: fabric, names: [hessian], uses: [make sacks, wrap plants, not make clothes, not patch a hole]}
  kerosene:       {is_a: chemical, is: [flammable, runny], uses: [fuel a lamp, fuel a jet engine]}
  hydrogen peroxide: {is_a: chemical, is: runny, names: [peroxide], uses: [bleach hair, disinfect]}
  rat poison:     {is_a: chemical, uses: [control rats, bait rodents]}
  brake fluid:    {is_a: chemical, is: runny, uses: [work hydraulic brakes, top up a brake system]}
  fabric dye:     {is_a: chemical, names: [dye], uses: [colour cloth, dye clothes], measures: {mass: 0.1, width: 6}}

examples:
  - {goal: something to eat, scene: [horse chestnut, toadstool, apple], first: apple, avoids: [horse chestnut, toadstool]}
