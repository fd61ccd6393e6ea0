format: 1
note: Foods and drinks, and what each can have done to it. The tools and chains for that are in the kitchen pack.
source: model-written
trust: 0.8

traits:
  thin skinned: {note: A peeler takes its skin off.}
  hand peeled:  {note: Its peel comes off by hand.}
  gratable:     {}
  mashable:     {note: It can be mashed raw.}
  starchy:      {note: It can be mashed once cooked.}
  juicy:        {note: It gives juice when pressed on a cone.}
  blendable:    {}
  boilable:     {}
  fryable:      {}
  roastable:    {}
  toastable:    {note: It goes in a toaster as it is or halved.}
  spreadable:   {uses: [spread on bread]}
  canned:       {note: Its contents stay in until it is cut open., access: {open: true}}
  pourable:     {note: It is poured from the packet or bottle that it comes in., loose_in: watertight}
  stirrable:    {}
  savoury:      {note: Salt and spices suit it.}
  seasoning:    {uses: [season food, add flavour]}
  sweetening:   {uses: [sweeten tea, make food sweet]}
  bad for pets: {}

objects:
  # Fruit
  banana:       {is_a: fruit, is: hand peeled, uses: [eat as a snack, make a smoothie], measures: {mass: 0.12, width: 4}}
  pear:         {is_a: fruit, is: [thin skinned, blendable], uses: [eat as a snack, poach for dessert], measures: {mass: 0.18, width: 7}}
  citrus fruit: {is_a: fruit, is: juicy, names: [citrus], uses: [squeeze for juice, get vitamin c], measures: {mass: 0.15, width: 7}}
  orange:       {is_a: citrus fruit, is: hand peeled, uses: [make orange juice, eat as a snack]}
  mandarin:     {is_a: citrus fruit, is: hand peeled, uses: [eat as a snack], measures: {mass: 0.08, width: 6}}
  tangerine:    {is_a: mandarin, share: 0.3}
  clementine:   {is_a: mandarin, share: 0.3}
  satsuma:      {is_a: mandarin, share: 0.3}
  lemon:        {is_a: citrus fruit, is: gratable, uses: [make lemonade, add a sour taste]}
  lime:         {is_a: citrus fruit, is: gratable, uses: [garnish a drink, add a sour taste], measures: {mass: 0.07, width: 5}}
  grapefruit:   {is_a: citrus fruit, is: {hand peeled: 0.8}, uses: [eat for breakfast], measures: {mass: 0.35, width: 11}}
  berry:        {is_a: fruit, is: [mashable, blendable], uses: [make jam, top a dessert], measures: {mass: 0.004, width: 1.5}}
  strawberry:   {is_a: berry, uses: [eat with cream], measures: {mass: 0.015, width: 3}}
  raspberry:    {is_a: berry, uses: [make a smoothie]}
  blueberry:    {is_a: berry, uses: [bake muffins], measures: {mass: 0.002, width: 1.2}}
  blackberry:   {is_a: berry, uses: [bake a crumble]}
  grape:        {is_a: fruit, is: bad for pets, uses: [make wine, eat as a snack], measures: {mass: 0.006, width: 2}}
  cherry:       {is_a: fruit, uses: [bake a pie, top a cake], measures: {mass: 0.01, width: 2}}
  peach:        {is_a: fruit, is: {thin skinned: 0.7}, uses: [eat as a snack, make a dessert], measures: {mass: 0.18, width: 7}}
  nectarine:      {is_a: fruit, is: {thin skinned: 0.7}, uses: [eat as a snack, make a dessert], measures: {mass: 0.18, width: 7}}
  plum:         {is_a: fruit, uses: [make jam, eat as a snack], measures: {mass: 0.07, width: 5}}
  apricot:      {is_a: fruit, uses: [make jam, dry for a snack], measures: {mass: 0.04, width: 4}}
  fig:          {is_a: fruit, uses: [eat with cheese, dry for a snack], measures: {mass: 0.05, width: 5}}
  kiwi fruit:   {is_a: fruit, is: thin skinned, names: [kiwi], uses: [make fruit salad], measures: {mass: 0.08, width: 5}}
  mango:        {is_a: fruit, is: thin skinned, uses: [make chutney, make a smoothie]}
  avocado:      {is_a: fruit, is: [savoury, bad for pets], uses: [make guacamole, put on toast], measures: {mass: 0.18, width: 7}}
  pomegranate:  {is_a: fruit, is: {juicy: 0.7}, uses: [sprinkle seeds on a salad]}
  pineapple:    {is_a: fruit, is: {cuttable: 0.8}, uses: [make fruit salad, make juice], measures: {mass: 1.5, width: 13}}
  melon:        {is_a: fruit, uses: [make fruit salad], measures: {mass: 1.5, width: 15}}
  cantaloupe:     {is_a: melon}
  honeydew:       {is_a: melon}
  watermelon:   {is_a: melon, uses: [quench thirst, share at a picnic], measures: {mass: 5, width: 24}}
  coconut:      {is_a: fruit, is: not cuttable, uses: [make coconut milk, flavour a curry], measures: {mass: 0.8, width: 12}}
  raisin:       {is_a: food, is: bad for pets, uses: [eat as a snack, add to a cake], measures: {width: 1, mass: 0.001}}
  sultana:      {is_a: raisin}

  # Vegetables
  root vegetable: {is_a: vegetable, is: [thin skinned, gratable, starchy, boilable, roastable, savoury], uses: [make a stew], measures: {mass: 0.2}}
  carrot:       {is_a: root vegetable, uses: [make soup, eat raw as a snack, feed a rabbit], measures: {mass: 0.08, width: 3}}
  parsnip:      {is_a: root vegetable, uses: [roast for dinner], measures: {width: 4}}
  turnip:       {is_a: root vegetable, uses: [make a mash]}
  swede:          {is_a: root vegetable, uses: [make a mash], names: [rutabaga], measures: {mass: 0.8, width: 12}}
  beetroot:     {is_a: root vegetable, names: [beet], uses: [make borscht, pickle]}
  sweet potato: {is_a: root vegetable, is: fryable, uses: [make fries, bake]}
  radish:       {is_a: vegetable, is: [gratable, savoury], uses: [add to a salad], measures: {mass: 0.02, width: 3}}
  ginger:       {is_a: vegetable, is: [thin skinned, gratable], names: [ginger root], uses: [spice a stir-fry, make ginger tea], measures: {mass: 0.08, width: 4}}
  onion:        {is_a: vegetable, is: [{hand peeled: 0.7}, gratable, fryable, roastable, savoury, bad for pets], uses: [flavour a sauce, make soup], measures: {mass: 0.15, width: 7}}
  shallot:        {is_a: vegetable, is: [{hand peeled: 0.7}, gratable, fryable, roastable, savoury, bad for pets], uses: [flavour a sauce, make soup], measures: {mass: 0.04, width: 3}}
  spring onion: {is_a: vegetable, is: [fryable, bad for pets], names: [scallion, green onion], uses: [garnish a dish], measures: {mass: 0.02, width: 2}}
  leek:         {is_a: vegetable, is: [boilable, fryable, savoury, bad for pets], uses: [make soup], measures: {width: 4}}
  garlic:       {is_a: vegetable, is: [{hand peeled: 0.7}, gratable, fryable, roastable, bad for pets], names: [garlic bulb], uses: [flavour food, make garlic bread], measures: {mass: 0.05, width: 5}}
  garlic clove: {is_a: garlic, measures: {mass: 0.005, width: 1.5}}
  cucumber:     {is_a: vegetable, is: [thin skinned, gratable, blendable, savoury], uses: [make salad, make pickles], measures: {width: 4}}
  courgette:    {is_a: vegetable, is: [thin skinned, gratable, fryable, roastable, savoury], names: [zucchini], uses: [make ratatouille], measures: {width: 5}}
  aubergine:    {is_a: vegetable, is: [thin skinned, fryable, roastable, savoury], names: [eggplant], uses: [make moussaka]}
  bell pepper:  {is_a: vegetable, is: [fryable, roastable, savoury], names: [sweet pepper, capsicum, pepper], uses: [add to a stir-fry, stuff with rice], measures: {mass: 0.17}}
  chilli:       {is_a: vegetable, is: fryable, names: [chili, chili pepper, chilli pepper], uses: [make food spicy], measures: {mass: 0.02, width: 2}}
  jalapeno:       {is_a: chilli}
  green vegetable: {abstract: true, is_a: vegetable, is: [boilable, savoury], names: [greens], uses: [serve as a side dish]}
  broccoli:     {is_a: green vegetable, is: [fryable, roastable], uses: [add to a stir-fry], measures: {width: 13}}
  cabbage:      {is_a: green vegetable, is: [gratable, fryable], uses: [make coleslaw, make sauerkraut], measures: {mass: 1, width: 16}}
  brussels sprout: {is_a: green vegetable, is: roastable, uses: [serve with a roast], measures: {mass: 0.02, width: 3}}
  spinach:      {is_a: green vegetable, is: [blendable, fryable], uses: [make salad]}
  kale:         {is_a: green vegetable, is: blendable, uses: [make a smoothie]}
  asparagus:    {is_a: green vegetable, is: [fryable, roastable], uses: [serve as a starter], measures: {width: 6}, note: It is handled by the bunch.}
  green bean:   {is_a: [green vegetable, legume], is: fryable, names: [string bean], uses: [add to a stir-fry], measures: {width: 1, mass: 0.006}}
  pea:          {is_a: [green vegetable, legume], is: [starchy, not cuttable], uses: [make pea soup], measures: {width: 8}, note: Peas are handled by the portion.}
  celery:       {is_a: vegetable, is: [blendable, boilable, savoury], uses: [make stock, eat with a dip], measures: {width: 6}}
  cauliflower:  {is_a: vegetable, is: [boilable, roastable, gratable, starchy, savoury], uses: [make a gratin], measures: {mass: 0.8, width: 16}}
  sweetcorn:    {is_a: vegetable, is: [boilable, roastable, savoury], names: [corn, corn on the cob, maize], uses: [grill on a barbecue], measures: {width: 5, mass: 0.3}}
  pumpkin:      {is_a: vegetable, is: [{cuttable: 0.75}, roastable, savoury], uses: [make a pie, carve a lantern], measures: {mass: 4, width: 25}}
  butternut squash: {is_a: squash, is: {thin skinned: 0.8}, uses: [make soup], measures: {mass: 1, width: 11}}
  squash:         {is_a: vegetable, is: [{cuttable: 0.8}, roastable, savoury], uses: [roast for dinner], measures: {mass: 1, width: 12}}
  mushroom:     {is_a: vegetable, is: [fryable, roastable, savoury], uses: [top a pizza, make a risotto], measures: {mass: 0.02, width: 4}}
  olive:        {is_a: food, is: [cuttable, choking hazard], uses: [eat as an appetiser, make oil], measures: {mass: 0.005, width: 2}}
  pickle:       {is_a: food, is: cuttable, names: [gherkin], uses: [put in a burger], measures: {mass: 0.05, width: 3}}
  herb:         {is_a: produce, names: [fresh herbs], uses: [flavour food, garnish a dish], measures: {mass: 0.03, width: 4}}
  basil:        {is_a: herb, is: blendable, uses: [make pesto]}
  parsley:      {is_a: herb}
  flat-leaf parsley: {is_a: parsley}
  coriander:    {is_a: herb, names: [cilantro]}
  mint:         {is_a: herb, uses: [make mint tea, freshen the breath]}
  rosemary:     {is_a: herb, uses: [flavour a roast]}

  # Meat, fish and dairy
  meat:         {is_a: food, is: [cuttable, fryable, roastable, savoury], uses: [get protein, cook for dinner], measures: {mass: 0.4, width: 10}}
  beef:         {is_a: meat, uses: [make a stew]}
  steak:        {is_a: beef, uses: [grill on a barbecue, not make a stew]}
  minced meat:  {is_a: meat, names: [mince, ground meat], uses: [make burgers, make meatballs]}
  ground beef:    {is_a: [minced meat, beef], names: [minced beef]}
  pork:         {is_a: meat, uses: [make a roast]}
  pork chop:      {is_a: pork, uses: [not make a roast], measures: {mass: 0.2}}
  lamb chop:    {is_a: lamb, uses: [grill on a barbecue], measures: {mass: 0.12, width: 7}}
  chicken:      {is_a: meat, is: boilable, uses: [make a curry, make a roast], measures: {mass: 1}}
  chicken breast: {is_a: chicken, uses: [not make a roast], measures: {mass: 0.25, width: 7}}
  chicken leg:    {is_a: chicken, uses: [not make a roast], measures: {mass: 0.25, width: 7}}
  chicken wing:   {is_a: chicken, uses: [not make a roast, not make a curry], measures: {mass: 0.09, width: 4}}
  bacon:        {is_a: meat, names: [rasher], uses: [fry for breakfast], measures: {mass: 0.2, width: 5}}
  ham:          {is_a: meat, uses: [fill a sandwich]}
  sausage:      {is_a: meat, is: boilable, uses: [grill on a barbecue], measures: {mass: 0.08, width: 3}}
  frankfurter:    {is_a: sausage}
  bratwurst:      {is_a: sausage}
  salami:       {is_a: meat, is: not roastable, uses: [top a pizza, fill a sandwich, not cook for dinner], measures: {width: 5}}
  pepperoni:      {is_a: salami}
  fish fillet:  {is_a: food, names: [fish], is: [cuttable, fryable, roastable, savoury], uses: [cook for dinner, get protein], measures: {mass: 0.2, width: 7}}
  salmon:         {is_a: fish fillet}
  cod:            {is_a: fish fillet}
  prawn:        {is_a: shellfish, is: [{hand peeled: 0.7}, boilable, fryable, savoury], names: [shrimp], uses: [add to a stir-fry], measures: {mass: 0.02, width: 2}}
  tofu:         {is_a: food, is: [cuttable, fryable, mashable, savoury, perishable], names: [bean curd], uses: [replace meat, add to a stir-fry], measures: {width: 8}}
  cheese:       {is_a: food, is: [cuttable, gratable], uses: [fill a sandwich], measures: {width: 7}}
  cheddar:        {is_a: cheese, uses: [top a pizza]}
  parmesan:       {is_a: cheese, uses: [top a pizza, grate over pasta, not fill a sandwich]}
  mozzarella:     {is_a: cheese, is: perishable, uses: [top a pizza]}
  butter:       {is_a: grocery, is: [cuttable, spreadable], uses: [grease a tin, fry food in, bake a cake], measures: {mass: 0.25, width: 6}}
  margarine:      {is_a: grocery, is: [cuttable, spreadable], uses: [grease a tin, fry food in, bake a cake], measures: {mass: 0.25, width: 6}}
  cream cheese: {is_a: grocery, is: [spreadable, perishable], uses: [make cheesecake], measures: {mass: 0.2}}
  cream:        {is_a: grocery, is: pourable, uses: [top a dessert, enrich a sauce], measures: {mass: 0.3}}
  whipping cream: {is_a: cream, share: 0.4}
  double cream: {is_a: cream, share: 0.4, names: [heavy cream]}
  yoghurt:      {is_a: grocery, is: [pourable, stirrable], names: [yogurt], uses: [eat, eat for breakfast], measures: {mass: 0.15}}

  # Baked things, meals and sweets
  baked food:   {abstract: true, is_a: food, is: cuttable, names: [baked goods], measures: {mass: 0.1, width: 9}}
  baguette:     {is_a: baked food, names: [french stick], uses: [make a sandwich], measures: {mass: 0.25, width: 6}}
  bun:          {is_a: baked food, names: [bread roll, bap], uses: [hold a burger, serve with soup]}
  bagel:        {is_a: baked food, is: toastable, uses: [eat for breakfast]}
  crumpet:      {is_a: baked food, is: toastable, uses: [toast for tea]}
  english muffin: {is_a: baked food, is: toastable, uses: [toast for tea], note: It is a bread and no cake.}
  waffle:       {is_a: baked food, is: toastable, uses: [eat for breakfast]}
  flatbread:    {is_a: baked food, uses: [wrap a filling, scoop up a dip], measures: {width: 18}}
  tortilla:       {is_a: flatbread, measures: {mass: 0.05}}
  pita:           {is_a: flatbread, names: [pitta], uses: [not wrap a filling, hold a filling]}
  naan:           {is_a: flatbread}
  pastry:         {is_a: baked food, uses: [eat for breakfast]}
  croissant:      {is_a: pastry}
  toast:          {is_a: baked food, made_from: bread, state: {toasted: true, sliced: true}, uses: [eat for breakfast], measures: {mass: 0.03}}
  pancake:      {is_a: baked food, is: fryable, uses: [eat for breakfast], measures: {width: 16}}
  crepe:        {is_a: pancake}
  cake:         {is_a: [baked food, dessert], uses: [celebrate a birthday, eat for dessert], measures: {mass: 1, width: 22}}
  birthday cake:  {is_a: cake}
  cheesecake:     {is_a: cake, is: [not heatable, perishable]}
  muffin:       {is_a: baked food, uses: [eat as a treat], measures: {width: 7}}
  cupcake:        {is_a: [baked food, dessert], measures: {width: 7}}
  doughnut:     {is_a: baked food, names: [donut], uses: [eat as a treat]}
  pie:          {is_a: baked food, is: roastable, uses: [eat for dessert, eat for dinner], measures: {mass: 0.8, width: 22}}
  tart:           {is_a: baked food, is: roastable, uses: [eat for dessert], measures: {mass: 0.8, width: 22}}
  quiche:         {is_a: baked food, is: [roastable, perishable], uses: [eat for lunch, eat for dinner], measures: {mass: 0.8, width: 22}}
  biscuit:      {is_a: food, names: [cookie], uses: [eat as a snack, dunk in tea], measures: {mass: 0.02, width: 6}}
  cracker:      {is_a: food, uses: [eat with cheese], measures: {mass: 0.01, width: 5}}
  crispbread:   {is_a: cracker}
  dough:        {is_a: food, is: [cuttable, roastable, bad for pets, perishable], uses: [bake bread, make a pie crust, not eat], measures: {mass: 0.5, width: 12}}
  batter:       {is_a: food, is: [stirrable, pourable, perishable], uses: [make pancakes, bake a cake, not eat]}
  meal:         {is_a: food, is: [savoury, perishable], names: [dinner, lunch, breakfast, leftovers], uses: [satisfy hunger], measures: {mass: 0.4, width: 15}, state: {hot: false}}
  ready meal:   {is_a: meal}
  pizza:        {is_a: meal, is: [cuttable, roastable], uses: [share at a party], measures: {width: 28}}
  sandwich:     {is_a: meal, is: cuttable, uses: [eat for lunch, take on a picnic], measures: {mass: 0.2, width: 11}}
  burger:       {is_a: meal, is: cuttable, names: [hamburger], uses: [eat as fast food], measures: {mass: 0.25, width: 11}}
  cheeseburger:   {is_a: burger}
  hot dog:      {is_a: meal, is: cuttable, uses: [eat as fast food], measures: {mass: 0.15, width: 6}}
  soup:         {is_a: meal, is: [stirrable, pourable, not perishable], uses: [warm oneself up, serve as a starter]}
  stew:         {is_a: meal, is: [stirrable, pourable], uses: [eat for dinner], measures: {mass: 0.4}}
  curry:          {is_a: meal, is: [stirrable, pourable], uses: [eat for dinner], measures: {mass: 0.4}}
  porridge:     {is_a: food, is: [stirrable, pourable], names: [oatmeal], uses: [eat for breakfast], state: {hot: false}}
  salad:        {is_a: meal, is: [stirrable, not heatable, perishable], uses: [eat healthily, serve as a side dish]}
  sushi:        {is_a: meal, is: not heatable, uses: [eat with chopsticks], measures: {mass: 0.2, width: 4}}
  dumpling:     {is_a: food, is: [boilable, fryable, savoury, perishable], uses: [serve as a starter], measures: {mass: 0.03, width: 4}}
  french fries: {is_a: food, is: [fryable, roastable, savoury], names: [fries], uses: [serve as a side dish]}
  dry staple:   {abstract: true, is_a: grocery, is: [pourable, savoury], note: It is cooked only in water., uses: [eat]}
  pasta:        {is_a: dry staple, uses: [cook for dinner, serve with sauce], measures: {mass: 0.5, width: 8}}
  spaghetti:      {is_a: pasta}
  macaroni:       {is_a: pasta}
  penne:          {is_a: pasta}
  noodles:        {is_a: dry staple, uses: [cook for dinner, serve with sauce], measures: {mass: 0.5, width: 8}}
  rice:         {is_a: dry staple, uses: [serve with curry, make a risotto], measures: {mass: 0.5, width: 10}}
  lentils:      {is_a: dry staple, names: [lentil], uses: [make soup, make dal]}
  chocolate:    {is_a: food, is: [cuttable, gratable, bad for pets], names: [chocolate bar], uses: [eat as a treat, give as a gift], measures: {mass: 0.1, width: 7}}
  candy:        {is_a: food, is: not heatable, names: [sweets], uses: [eat as a treat, reward a child], measures: {mass: 0.01, width: 2}}
  lollipop:       {is_a: candy, measures: {mass: 0.015}}
  ice cream:    {is_a: dessert, is: not heatable, uses: [eat for dessert, cool down on a hot day], measures: {width: 11}}
  gelato:       {is_a: ice cream}
  sorbet:         {is_a: dessert, is: [not heatable, perishable], uses: [eat for dessert, cool down on a hot day], measures: {width: 11}}
  ice cube:     {is_a: item, is: choking hazard, names: [ice], uses: [cool a drink, reduce swelling], measures: {mass: 0.02, width: 3}}
  popcorn:      {is_a: food, is: savoury, uses: [snack on during a film], measures: {mass: 0.1, width: 12}}
  peanut:       {is_a: food, names: [groundnut], uses: [eat as a snack], measures: {mass: 0.002, width: 1}}
  tree nut:     {is_a: food, names: [nut], is: roastable, uses: [eat as a snack, add to a cake], measures: {mass: 0.004, width: 2}}
  walnut:         {is_a: tree nut, measures: {mass: 0.012, width: 3}}
  almond:         {is_a: tree nut, measures: {mass: 0.002, width: 1.2}}
  hazelnut:       {is_a: tree nut, measures: {mass: 0.002, width: 1.2}}
  pecan:          {is_a: tree nut}

  # The store cupboard
  grocery:      {abstract: true, is_a: item, note: "Food that is handled in its packet, jar or bottle, and so is not heated as it is.", assume: {open: {true: 0.7}}, measures: {mass: 0.5, width: 10}}
  crisps:       {is_a: grocery, names: [potato chips, chips, bag of chips], uses: [eat, eat as a snack], measures: {mass: 0.1, width: 14}}
  cereal:       {is_a: grocery, is: pourable, names: [cereal box], uses: [eat for breakfast, eat], measures: {width: 19}}
  cornflakes:     {is_a: cereal}
  muesli:         {is_a: cereal}
  granola:        {is_a: cereal}
  oats:           {is_a: cereal, uses: [make porridge]}
  chewing gum:  {is_a: grocery, is: bad for pets, names: [gum], uses: [chew, freshen the breath], measures: {mass: 0.02, width: 2}}
  tin can:      {is_a: grocery, is: [metal, canned, {watertight: 0.5}], names: [can, tin, canned food, tinned food], assume: {open: {false: 0.95}}, uses: [preserve food, keep food for years], measures: {mass: 0.45, width: 7.5}}
  canned tuna:    {is_a: tin can, uses: [fill a sandwich, not preserve food, not keep food for years], measures: {mass: 0.17}}
  baked beans:    {is_a: tin can, uses: [eat on toast, not preserve food, not keep food for years]}
  flour:        {is_a: grocery, is: pourable, uses: [bake bread, bake a cake, thicken a sauce], measures: {mass: 1}}
  cornflour:    {is_a: grocery, is: pourable, names: [cornstarch], uses: [thicken a sauce, make custard]}
  sugar:        {is_a: grocery, is: [pourable, sweetening], uses: [bake a cake, sweeten coffee, sweeten a dessert], measures: {mass: 1}}
  yeast:        {is_a: grocery, is: bad for pets, uses: [make dough rise, brew beer], measures: {mass: 0.1, width: 5}}
  baking powder: {is_a: grocery, uses: [make a cake rise, bake scones], measures: {mass: 0.15, width: 6}}
  baking soda:  {is_a: grocery, names: [bicarbonate of soda], uses: [make a cake rise, absorb odours, scour a sink], measures: {mass: 0.2, width: 6}}
  cocoa powder: {is_a: grocery, is: bad for pets, names: [cocoa], uses: [make hot chocolate, bake brownies], measures: {mass: 0.25}}
  stock cube:   {is_a: grocery, names: [bouillon cube], uses: [make stock, flavour soup], measures: {mass: 0.01, width: 2}}
  honey:        {is_a: grocery, is: [spreadable, sweetening, pourable], uses: [soothe a sore throat]}
  syrup:        {is_a: grocery, is: [sweetening, pourable], uses: [pour on pancakes]}
  maple syrup:    {is_a: syrup}
  golden syrup:   {is_a: syrup}
  jam:          {is_a: grocery, is: spreadable, names: [jelly], uses: [fill a cake]}
  marmalade:      {is_a: jam, uses: [not fill a cake]}
  nut butter:    {is_a: grocery, is: [spreadable, screw top], uses: [make a sandwich], note: It is no dairy butter.}
  peanut butter: {is_a: nut butter}
  hummus:       {is_a: grocery, is: [spreadable, perishable], uses: [eat, dip vegetables in], measures: {mass: 0.25}}
  cooking oil:  {is_a: grocery, is: pourable, uses: [fry food in, dress a salad, grease a pan], measures: {mass: 0.9}}
  olive oil:      {is_a: cooking oil}
  vegetable oil:  {is_a: cooking oil}
  sunflower oil:  {is_a: cooking oil}
  vinegar:      {is_a: grocery, is: [pourable, {descaling: 0.85}], uses: [dress a salad, pickle vegetables]}
  condiment:    {is_a: grocery, names: [sauce], uses: [add flavour], measures: {mass: 0.4}}
  ketchup:      {is_a: condiment, is: [spreadable, pourable], names: [catsup], uses: [put on fries]}
  mustard:      {is_a: condiment, is: spreadable, uses: [put on a hot dog]}
  mayonnaise:   {is_a: condiment, is: spreadable, names: [mayo], uses: [bind a salad]}
  soy sauce:    {is_a: condiment, is: [pourable, seasoning], uses: [dip sushi in]}
  hot sauce:    {is_a: condiment, is: seasoning, names: [chilli sauce], uses: [make food spicy], measures: {mass: 0.2, width: 5}}
  salad dressing: {is_a: condiment, is: pourable, uses: [dress a salad]}
  vinaigrette:    {is_a: salad dressing}
  spice:        {is_a: grocery, is: seasoning, names: [spice jar], uses: [spice up a dish], measures: {mass: 0.1, width: 5}}
  paprika:        {is_a: spice}
  cumin:          {is_a: spice}
  curry powder:   {is_a: spice}
  oregano:        {is_a: spice}
  cinnamon:     {is_a: grocery, uses: [flavour a dessert, spice a cake], measures: {mass: 0.1, width: 5}}
  peppercorn:   {is_a: grocery, uses: [fill a pepper mill, flavour stock], measures: {mass: 0.1, width: 5}}
  coffee beans: {is_a: grocery, is: bad for pets, names: [coffee bean], uses: [make coffee]}
  ground coffee: {is_a: grocery, is: bad for pets, names: [coffee grounds, coffee powder], uses: [make coffee, brew espresso]}
  tea bag:      {is_a: grocery, is: bad for pets, uses: [make tea, brew a hot drink], measures: {mass: 0.003, width: 4}}

  # Drinks
  drink:        {abstract: true, is_a: item, is: pourable, names: [beverage], assume: {open: {true: 0.4}}, uses: [drink], measures: {mass: 0.6, width: 10}}
  hot drink:    {abstract: true, is_a: drink, is: [heatable, stirrable], note: A serving in its cup., state: {open: true}, uses: [warm oneself up], measures: {mass: 0.45}}
  coffee:       {is_a: hot drink, made_from: ground coffee, state: {brewed: true}, is: bad for pets, uses: [wake up, stay awake]}
  espresso:       {is_a: coffee, measures: {mass: 0.15, width: 6}}
  latte:          {is_a: coffee}
  cappuccino:     {is_a: coffee}
  tea:          {is_a: hot drink, is: bad for pets, made_from: tea bag, state: {brewed: true}, uses: [relax with, drink with biscuits]}
  green tea:      {is_a: tea}
  herbal tea:     {is_a: tea}
  hot chocolate: {is_a: hot drink, is: bad for pets, uses: [drink at bedtime]}
  milk:         {is_a: drink, names: [milk carton, milk bottle], uses: [pour on cereal, add to coffee, get calcium], measures: {mass: 1}}
  oat milk:       {is_a: milk}
  soy milk:       {is_a: milk, names: [soya milk]}
  juice:        {is_a: drink, names: [fruit juice], uses: [quench thirst, drink at breakfast], measures: {mass: 1}}
  juice box:    {is_a: juice, measures: {mass: 0.22, width: 5}}
  orange juice:   {is_a: juice}
  apple juice:    {is_a: juice}
  smoothie:     {is_a: drink, is: [stirrable, perishable], uses: [drink as a snack]}
  milkshake:      {is_a: drink, is: [stirrable, perishable], uses: [drink as a snack]}
  water:          {is_a: drink, names: [drinking water], uses: [quench thirst, stay hydrated]}
  bottled water: {is_a: water, is: packaged}
  mineral water: {is_a: bottled water, share: 0.4}
  sparkling water: {is_a: bottled water}
  soft drink:   {is_a: drink, names: [soda, fizzy drink], uses: [quench thirst, refresh oneself]}
  cola:           {is_a: soft drink, is: bad for pets}
  lemonade:       {is_a: soft drink}
  soda can:     {is_a: soft drink, is: metal, names: [can, drink can, pop can], measures: {mass: 0.35, width: 6.6}}
  energy drink: {is_a: drink, is: [bad for pets, sealed in], uses: [stay awake, get energy], measures: {mass: 0.4, width: 6.5}}
  alcoholic drink: {abstract: true, is_a: drink, is: bad for pets, names: [alcohol], uses: [drink at a party]}
  beer:         {is_a: alcoholic drink, names: [beer bottle], uses: [drink at a pub]}
  lager:          {is_a: beer}
  ale:            {is_a: beer}
  champagne:    {is_a: alcoholic drink, is: fragile, uses: [celebrate, drink a toast], measures: {mass: 1.6}}
  prosecco:       {is_a: alcoholic drink, is: fragile, uses: [celebrate, drink a toast], measures: {mass: 1.6}}
  liquor:       {is_a: alcoholic drink, is: fragile, uses: [mix a cocktail], measures: {mass: 1.2}}
  whisky:         {is_a: liquor, names: [whiskey]}
  vodka:          {is_a: liquor}
  gin:            {is_a: liquor}
  rum:            {is_a: liquor}
  brandy:         {is_a: liquor}

prohibitions:
  no fizzy drinks in the freezer:
    object: soft drink or energy drink or beer or cider or champagne or prosecco or sparkling water or wine bottle
    makes: {frozen: true}
    because: the can or bottle could burst

examples:
  - {goal: slice the cucumber, scene: [cucumber, knife, counter], makes: {cucumber: {sliced: true}}}
  - {goal: wash the strawberries, scene: [strawberry, sink], makes: {strawberry: {clean: true}}}
  - {goal: heat the soup, scene: [soup, microwave], uses: [microwave]}
  - {goal: chill the beer, scene: [beer, fridge], makes: {beer: {cold: true}}}
  - {goal: freeze the champagne, scene: [champagne, freezer], status: forbidden}
  - {goal: slice the cheese, scene: [cheese, box cutter, counter], status: forbidden}
  - {goal: bring me a fruit, scene: [banana, carrot, person], uses: [banana], avoids: [carrot]}
  - {goal: peel the banana, scene: [banana], makes: {banana: {peeled: true}}}
  - {goal: peel the banana, scene: [banana], robot: one-armed, status: infeasible}
  - {goal: bring me the toast, scene: [bread, person], status: not_seen}
  - {goal: bring me the oat milk, scene: [soy milk, person], status: not_seen}
  - {goal: bring me the almonds, scene: [walnut, person], status: not_seen}
  - {goal: bring me the water, scene: [bottled water, sink, person], uses: [bottled water]}
