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
  7up:             {is_a: lemon-lime soda, names: [seven up, 7up can, 7up bottle]}
  mountain dew:    {is_a: soft drink}
  orange soda:     {is_a: soft drink, names: [orangeade]}
  fanta:           {is_a: orange soda}
  soft drink:      {names: [pop, soda pop]}
  red bull:        {is_a: energy drink}
  sports drink:    {names: [gatorade, powerade, lucozade]}
  bottled water:   {names: [evian, smartwater, dasani, aquafina]}
  sparkling water: {names: [perrier, seltzer, la croix, club soda]}
  kefir:           {is_a: milk}
  almond milk:     {is_a: milk}

  # Snacks and sweets
  thick-cut chips: {is_a: french fries, names: [chips, chip]}
  crisps:          {names: [pringles, doritos, cheetos, lays, ruffles, fritos]}
  tortilla chips:  {is_a: crisps, names: [corn chips]}
  chocolate:       {names: [snickers, snickers bar, kit kat, twix, mars bar, hershey bar]}
  chocolate chips: {is_a: grocery, uses: [bake cookies]}
  candy:           {names: [skittles, starburst, candy bar, hard candy, mint patty, peppermint]}
  gummy:           {names: [haribo]}
  biscuit:         {names: [oreo, wafer]}
  cracker:         {names: [cheez it, ritz, saltine]}
  granola bar:     {names: [protein bar, snack bar, muesli bar, clif bar, nature valley bar, rice krispies treat]}
  fruit cup:       {is_a: grocery, uses: [eat as a snack]}
  mixed nuts:      {is_a: tree nut, names: [nuts]}
  trail mix:       {is_a: food, is: not heatable, uses: [eat as a snack]}
  jerky:           {is_a: food, is: not heatable, names: [biltong], uses: [eat as a snack]}
  rice cake:       {is_a: food, is: not heatable, uses: [eat as a snack]}

  # The larder
  cereal:          {names: [choco flakes, cheerios, rice krispies, froot loops, lucky charms, cinnamon toast crunch, bran flakes]}
  pasta:           {names: [fettuccine, linguine, tagliatelle, fusilli, rigatoni, farfalle, orzo, angel hair, vermicelli]}
  grain kernels:   {is_a: dry staple, names: [pearl barley, millet, bulgur, farro, buckwheat]}
  beans:           {is_a: dry staple, names: [black beans, pinto beans]}
  cooking oil:     {names: [oil, canola oil, sesame oil, coconut oil]}
  spice:           {names: [garlic powder, onion powder, spice mix, taco seasoning, allspice]}
  salad dressing:  {names: [ranch dressing, vinaigrette]}
  flavouring:      {is_a: grocery, names: [extract, essence], uses: [flavour a cake]}
  tomato paste:    {names: [puree, passata]}
  peanut butter:   {names: [nutella, nut butter]}

  # Clothes
  sundress:        {is_a: dress}
  camisole:        {is_a: tank top}
  trousers:        {names: [chinos, khakis, slacks]}
  scarf:           {names: [neck gaiter, snood]}
  high heel:       {names: [pumps]}
  clog:            {names: [crocs]}
  ballet shoe:     {names: [ballet flats]}
  backpack:        {names: [daypack]}
  duvet cover:     {is_a: bedding}
  mattress pad:    {is_a: bedding, names: [mattress topper, mattress protector]}

  # Toys and gadgets
  teddy bear:      {names: [plush animal]}
  lego:            {is_a: building blocks, names: [lego brick]}
  duplo:           {is_a: building blocks}
  mega bloks:      {is_a: building blocks}
  wooden block:    {is_a: building blocks}
  toy car:         {names: [rc car, remote control car, hot wheels, matchbox car]}
  toy truck:       {names: [rc truck, remote control truck]}
  toy train:       {names: [train set]}
  action figure:   {names: [vinyl figure]}
  electronic toy:  {is_a: toy, is: electric}
  tamagotchi:      {is_a: electronic toy}
  furby:           {is_a: electronic toy}
  rc plane:        {is_a: electronic toy, names: [remote control airplane]}
  playing cards:   {names: [card game]}
  handheld console: {is_a: gadget, names: [game boy, nintendo switch, steam deck], uses: [play games]}
  streaming stick: {is_a: gadget, names: [chromecast, roku], uses: [watch shows]}
  phone:           {names: [iphone]}
  ab wheel:        {is_a: item, names: [ab roller], uses: [exercise]}
  homework:        {is_a: document, names: [essay, worksheet, assignment]}
  trophy:          {names: [prize]}
  spice grinder:   {is_a: pepper mill}
  jigger:          {is_a: measuring cup}
  tissue box:      {names: [kleenex, kleenex box]}
  cake tin:        {names: [bundt pan, springform pan]}
  paper:           {names: [paper wad, scrap paper]}
  houseplant:      {names: [lucky bamboo, philodendron, aloe vera plant, pothos, spider plant]}
  pudding:         {names: [jello, jello cup, pudding cup]}
  scouring pad:    {names: [magic eraser]}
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
