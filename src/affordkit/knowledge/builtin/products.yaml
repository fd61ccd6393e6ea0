format: 1
note: Brands that people use as nouns, and everyday goods that they sort and ask for.
source: model-written
trust: 0.8

states:
  clean:   {opposites: [worn, muddy, sweaty, smelly, grubby, greasy, sticky]}
  spoiled: {names: [spoiled, spoilt, expired, stale, rotten, mouldy, moldy, out of date, gone off, gone bad]}

objects:
  # Drinks
  coca-cola:       {is_a: cola, names: [coke]}
  pepsi:           {is_a: cola, names: [pepsi cola]}
  dr pepper:       {is_a: soft drink}
  lemon-lime soda: {is_a: soft drink}
  sprite:          {is_a: lemon-lime soda}
  7up:             {is_a: lemon-lime soda, names: [seven up]}
  7up can:         {is_a: [7up, soda can], measures: {mass: 0.35, width: 6.6}}
  7up bottle:      {is_a: 7up}
  mountain dew:    {is_a: soft drink}
  orange soda:     {is_a: soft drink, names: [orangeade]}
  fanta:           {is_a: orange soda}
  soft drink:      {names: [pop, soda pop]}
  red bull:        {is_a: energy drink, is: metal, measures: {mass: 0.27, width: 5.3}}
  gatorade:        {is_a: sports drink}
  powerade:        {is_a: sports drink}
  lucozade:        {is_a: sports drink}
  evian:           {is_a: bottled water}
  smartwater:      {is_a: bottled water}
  dasani:          {is_a: bottled water}
  aquafina:        {is_a: bottled water}
  sparkling water: {is: sealed in, names: [seltzer, club soda]}
  perrier:         {is_a: sparkling water}
  la croix:        {is_a: sparkling water}
  kefir:           {is_a: milk, uses: [not add to coffee]}
  almond milk:     {is_a: milk}

  # Snacks and sweets
  thick-cut chips: {is_a: french fries, names: [chips, chip]}
  pringles:        {is_a: crisps, measures: {mass: 0.2, width: 8}}
  doritos:         {is_a: tortilla chips}
  cheetos:         {is_a: crisps}
  lays:            {is_a: crisps}
  ruffles:         {is_a: crisps}
  fritos:          {is_a: tortilla chips}
  tortilla chips:  {is_a: crisps, names: [corn chips]}
  snickers:        {is_a: chocolate, is: not gratable, names: [snickers bar], measures: {mass: 0.05, width: 3}}
  kit kat:         {is_a: chocolate, is: not gratable, measures: {mass: 0.05, width: 3}}
  twix:            {is_a: chocolate, is: not gratable, measures: {mass: 0.05, width: 3}}
  mars bar:        {is_a: chocolate, is: not gratable, measures: {mass: 0.05, width: 3}}
  hershey bar:     {is_a: chocolate}
  chocolate chips: {is_a: grocery, is: [pourable, bad for pets], uses: [bake cookies], measures: {mass: 0.25}}
  skittles:        {is_a: candy, measures: {mass: 0.05, width: 3}}
  starburst:       {is_a: candy, measures: {mass: 0.05, width: 3}}
  candy bar:       {is_a: candy, measures: {mass: 0.05, width: 3}}
  hard candy:      {is_a: candy}
  mint patty:      {is_a: candy}
  peppermint:      {is_a: candy}
  haribo:          {is_a: gummy, measures: {mass: 0.15, width: 12}}
  oreo:            {is_a: biscuit, is: bad for pets}
  wafer:           {is_a: biscuit}
  cheez it:        {is_a: cracker}
  ritz:            {is_a: cracker}
  saltine:         {is_a: cracker}
  granola bar:     {names: [snack bar, muesli bar]}
  nature valley bar: {is_a: granola bar}
  clif bar:        {is_a: energy bar}
  rice krispies treat: {is_a: granola bar, note: It is a cereal bar.}
  fruit cup:       {is_a: grocery, uses: [eat as a snack], measures: {mass: 0.12, width: 8}}
  mixed nuts:      {is_a: tree nut, names: [nuts], measures: {mass: 0.2, width: 8}}
  trail mix:       {is_a: food, is: [not heatable, choking hazard, bad for pets], uses: [eat as a snack], measures: {mass: 0.2}}
  jerky:           {is_a: food, is: not heatable, uses: [eat as a snack], measures: {mass: 0.06}}
  biltong:         {is_a: jerky}
  rice cake:       {is_a: food, is: not heatable, uses: [eat as a snack], measures: {mass: 0.01, width: 9}}

  # The larder
  choco flakes:    {is_a: cereal, is: bad for pets}
  cheerios:        {is_a: cereal}
  rice krispies:   {is_a: cereal}
  froot loops:     {is_a: cereal}
  lucky charms:    {is_a: cereal}
  cinnamon toast crunch: {is_a: cereal}
  bran flakes:     {is_a: cereal}
  fettuccine:      {is_a: pasta}
  linguine:        {is_a: pasta}
  tagliatelle:     {is_a: pasta}
  fusilli:         {is_a: pasta}
  rigatoni:        {is_a: pasta}
  farfalle:        {is_a: pasta}
  orzo:            {is_a: pasta}
  angel hair:      {is_a: pasta}
  vermicelli:      {is_a: pasta}
  grain kernels:   {is_a: dry staple}
  pearl barley:    {is_a: grain kernels}
  millet:          {is_a: grain kernels}
  bulgur:          {is_a: grain kernels}
  farro:           {is_a: grain kernels}
  buckwheat:       {is_a: grain kernels}
  beans:           {is_a: dry staple}
  black beans:     {is_a: beans}
  pinto beans:     {is_a: beans}
  cooking oil:     {names: [oil]}
  canola oil:      {is_a: cooking oil}
  sesame oil:      {is_a: cooking oil, measures: {mass: 0.3, width: 6}}
  coconut oil:     {is_a: cooking oil, is: not pourable, uses: [not dress a salad]}
  garlic powder:   {is_a: spice, is: bad for pets}
  onion powder:    {is_a: spice, is: bad for pets}
  spice mix:       {is_a: spice}
  taco seasoning:  {is_a: spice}
  allspice:        {is_a: spice}
  ranch dressing:  {is_a: salad dressing}
  flavouring:      {is_a: grocery, names: [extract, essence], uses: [flavour a cake], measures: {mass: 0.08, width: 4}}
  tomato paste:    {names: [puree]}
  passata:         {is_a: condiment, is: pourable, uses: [make a sauce, not add flavour], measures: {mass: 0.7, width: 8}}
  nutella:         {is_a: nut butter, is: bad for pets}

  # Clothes
  sundress:        {is_a: dress}
  camisole:        {is_a: tank top, measures: {mass: 0.08}}
  trousers:        {names: [slacks]}
  chinos:          {is_a: trousers}
  khakis:          {is_a: trousers}
  neck gaiter:     {is_a: scarf}
  snood:           {is_a: scarf}
  high heel:       {names: [pumps]}
  crocs:           {is_a: clog}
  ballet flat:     {is_a: shoe, is: not laced, measures: {mass: 0.2, width: 8}}
  backpack:        {names: [daypack]}
  duvet cover:     {is_a: bedding}
  mattress pad:    {is_a: bedding, names: [mattress topper, mattress protector], uses: [not sleep under, protect a mattress], measures: {mass: 1.5}}

  # Toys and gadgets
  stuffed animal:  {names: [plush animal]}
  lego:            {is_a: building blocks, is: [choking hazard, plastic], names: [lego brick]}
  duplo:           {is_a: building blocks, is: plastic}
  mega bloks:      {is_a: building blocks, is: plastic}
  wooden block:    {is_a: building blocks, is: wooden, measures: {mass: 0.04}}
  rc car:          {is_a: toy car, is: [electric, switchable, takes batteries], names: [remote control car], parts: {power switch: [control]}, measures: {mass: 0.7, width: 15}}
  hot wheels:      {is_a: toy car, measures: {mass: 0.04, width: 3}}
  matchbox car:    {is_a: toy car, measures: {mass: 0.04, width: 3}}
  rc truck:        {is_a: toy truck, is: [electric, switchable, takes batteries], names: [remote control truck], parts: {power switch: [control]}, measures: {mass: 1.2, width: 20}}
  toy train:       {names: [train set]}
  vinyl figure:    {is_a: action figure}
  electronic toy:  {is_a: toy, is: [electric, switchable, takes batteries], parts: {power switch: [control]}}
  tamagotchi:      {is_a: electronic toy, measures: {mass: 0.04, width: 4}}
  furby:           {is_a: electronic toy}
  rc plane:        {is_a: electronic toy, names: [remote control airplane], measures: {mass: 0.5, width: 50}}
  card game:       {is_a: item, is: combustible, uses: [play a game, have fun], measures: {mass: 0.2, width: 9}}
  handheld console: {is_a: gadget, is: rechargeable, uses: [play games], measures: {mass: 0.35}}
  game boy:        {is_a: handheld console, is: [not rechargeable, takes batteries]}
  nintendo switch: {is_a: handheld console}
  steam deck:      {is_a: handheld console}
  streaming stick: {is_a: gadget, is: not switchable, parts: {power switch: null}, uses: [watch shows], measures: {mass: 0.04, width: 3}}
  chromecast:      {is_a: streaming stick}
  roku:            {is_a: streaming stick}
  iphone:          {is_a: phone, share: 0.5}
  ab wheel:        {is_a: item, names: [ab roller], uses: [exercise], measures: {mass: 0.6, width: 18}}
  homework:        {is_a: document, names: [assignment]}
  essay:           {is_a: homework}
  worksheet:       {is_a: homework}
  spice grinder:   {is_a: item, uses: [grind spices], measures: {mass: 0.3, width: 7}}
  jigger:          {is_a: measuring cup, is: metal, parts: {handle: null}, uses: [measure spirits, not measure flour], measures: {mass: 0.05, width: 4, opening: 4}}
  tissue box:      {names: [kleenex, kleenex box]}
  bundt pan:       {is_a: cake tin}
  springform pan:  {is_a: cake tin}
  scrap paper:     {is_a: paper, measures: {mass: 0.005}}
  paper wad:       {is_a: paper, is: [not writable, not papery], uses: [not as paper], state: {crumpled: true}, measures: {mass: 0.005, width: 5}}
  lucky bamboo:    {is_a: houseplant, is: bad for pets, measures: {mass: 0.5, width: 10}}
  philodendron:    {is_a: houseplant, is: [bad for pets, toxic]}
  aloe vera plant: {is_a: houseplant, is: bad for pets}
  pothos:          {is_a: houseplant, is: [bad for pets, toxic]}
  spider plant:    {is_a: houseplant}
  pudding:         {names: [pudding cup]}
  jello:           {is_a: pudding, is: not heatable, names: [jello cup]}
  magic eraser:    {is_a: scouring pad, uses: [remove scuff marks, not scour pans, not remove burnt food]}
  bar counter:     {is_a: counter, names: [bar]}

  # What else things are put in and on
  rug:             {is: {surface: 0.5}}
  dishwasher:      {parts: {top: {surface: 0.85}}}
  fireplace:       {is: container, parts: {mantel: {surface: 0.85}}}
  shower:          {is: [container, roomy]}
  cabinet:         {is: roomy}
  storage chest:   {is: roomy}
  laundry basket:  {is: roomy}
  pillow:          {measures: {width: 20}, note: It squashes.}

categories:
  nut: {members: [nut butter]}
