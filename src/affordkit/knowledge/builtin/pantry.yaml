format: 1
note: More foods and drinks.
source: model-written
trust: 0.8

objects:
  # Fruit and vegetables
  papaya:         {is_a: fruit, uses: [eat for breakfast, add to a fruit salad], measures: {mass: 0.6, width: 11}}
  guava:          {is_a: fruit, uses: [make juice, eat as a snack], measures: {mass: 0.1, width: 6}}
  lychee:         {is_a: fruit, is: hand peeled, uses: [eat for dessert, eat as a snack], measures: {mass: 0.02, width: 3}}
  passion fruit:  {is_a: fruit, uses: [flavour a dessert, make juice], measures: {mass: 0.04, width: 5}}
  persimmon:      {is_a: fruit, uses: [eat as a snack, add to a salad], measures: {mass: 0.17, width: 7}}
  dragon fruit:   {is_a: fruit, uses: [add to a fruit salad, make a smoothie], measures: {mass: 0.4, width: 9}}
  quince:         {is_a: fruit, is: [thin skinned, boilable], uses: [make jelly, stew for dessert], measures: {mass: 0.3, width: 8}}
  plantain:       {is_a: fruit, is: [fryable, savoury], uses: [fry as a side dish, make chips], measures: {mass: 0.25, width: 4}}
  jackfruit:      {is_a: fruit, uses: [use in place of meat, eat for dessert], measures: {mass: 9, width: 28}}
  cranberry:      {is_a: berry, uses: [make a sauce, make juice], measures: {mass: 0.001, width: 1}}
  gooseberry:     {is_a: berry, uses: [bake in a crumble, stew for dessert]}
  blackcurrant:   {is_a: berry, uses: [make cordial, flavour sweets], measures: {mass: 0.001, width: 1}}
  artichoke:      {is_a: vegetable, is: [boilable, savoury], uses: [serve as a starter, dip in butter], measures: {mass: 0.3, width: 9}}
  fennel:         {is_a: vegetable, is: [roastable, savoury], uses: [add to a salad, roast with fish], measures: {mass: 0.3, width: 9}}
  okra:           {is_a: vegetable, is: [fryable, boilable, savoury], uses: [thicken a stew, fry as a side dish], measures: {mass: 0.015, width: 2}}
  rhubarb:        {is_a: vegetable, is: boilable, uses: [bake in a crumble, stew for dessert], measures: {mass: 0.1, width: 3}}
  watercress:     {is_a: vegetable, uses: [add to a salad, fill a sandwich], measures: {mass: 0.08, width: 8}}
  arugula:        {is_a: vegetable, uses: [add to a salad, top a pizza], measures: {mass: 0.08, width: 8}}
  bean sprout:    {is_a: vegetable, is: fryable, uses: [add to a stir-fry, top noodles], measures: {mass: 0.1, width: 8}}
  horseradish:    {is_a: vegetable, is: [gratable, thin skinned], uses: [make a sauce, serve with beef], measures: {mass: 0.2, width: 4}}
  bok choy:       {is_a: green vegetable, is: fryable, names: [pak choi], uses: [add to a stir-fry, add to soup], measures: {mass: 0.2}}
  chard:          {is_a: green vegetable, is: fryable, names: [swiss chard], uses: [wilt in a pan, add to soup], measures: {mass: 0.2}}
  yam:            {is_a: root vegetable, uses: [boil for dinner, mash], measures: {mass: 0.8}}
  celeriac:       {is_a: root vegetable, uses: [make soup, mash], measures: {mass: 0.7, width: 12}}
  thyme:          {is_a: herb, uses: [season a roast, flavour a stew]}
  sage:           {is_a: herb, uses: [flavour stuffing, season pork]}
  dill:           {is_a: herb, uses: [season fish, flavour pickles]}
  chive:          {is_a: herb, is: bad for pets, uses: [top a potato, flavour an omelette]}
  tarragon:       {is_a: herb, uses: [season chicken, flavour a sauce]}
  lemongrass:     {is_a: herb, uses: [flavour a curry, make tea, not garnish a dish]}

  # Store cupboard
  nutmeg:         {is_a: spice, is: bad for pets, uses: [flavour a custard, flavour baking]}
  turmeric:       {is_a: spice, uses: [colour a curry, flavour rice]}
  saffron:        {is_a: spice, uses: [colour rice, flavour paella], measures: {mass: 0.02, width: 3}}
  cardamom:       {is_a: spice, uses: [flavour a curry, flavour tea]}
  chilli powder:  {is_a: spice, names: [chili powder], uses: [add heat, flavour a stew]}
  cayenne:        {is_a: chilli powder}
  bay leaf:       {is_a: grocery, uses: [flavour a stew, flavour stock], measures: {mass: 0.02, width: 5}}
  vanilla:        {is_a: grocery, uses: [flavour a cake, flavour ice cream, flavour a dessert], measures: {mass: 0.1, width: 4}}
  vanilla extract: {is_a: vanilla}
  gelatine:       {is_a: grocery, names: [gelatin], uses: [set a jelly, thicken a dessert], measures: {mass: 0.05, width: 6}}
  breadcrumbs:    {is_a: grocery, uses: [coat fish, top a bake], measures: {mass: 0.2}}
  sesame seed:    {is_a: grocery, names: [sesame], uses: [top a bun, make tahini], measures: {mass: 0.1, width: 6}}
  sunflower seed: {is_a: grocery, uses: [eat as a snack, top a salad], measures: {mass: 0.2, width: 8}}
  lard:           {is_a: grocery, uses: [make pastry, fry food], measures: {mass: 0.25, width: 6}}
  sour cream:     {is_a: grocery, is: perishable, names: [cream], uses: [top a potato, make a dip], measures: {mass: 0.3}}
  coconut milk:   {is_a: grocery, is: pourable, uses: [make a curry, enrich a soup], measures: {mass: 0.4, width: 8}}
  tomato paste:   {is_a: grocery, names: [tomato puree], uses: [thicken a sauce, flavour a stew], measures: {mass: 0.15, width: 5}}
  broth:          {is_a: grocery, is: [pourable, heatable], uses: [make soup, cook a risotto]}
  chicken stock:  {is_a: broth}
  gravy:          {is_a: grocery, is: [pourable, heatable], uses: [pour over meat, moisten a roast]}
  custard:        {is_a: grocery, is: [pourable, heatable], uses: [pour over a pudding, eat for dessert]}
  applesauce:     {is_a: grocery, uses: [serve with pork, eat as a snack]}
  sauerkraut:     {is_a: grocery, uses: [serve with sausages, eat as a side dish]}
  kimchi:         {is_a: grocery, is: perishable, uses: [serve with rice, eat as a side dish]}
  sprinkles:      {is_a: grocery, uses: [decorate a cake, top ice cream], measures: {mass: 0.08, width: 5}}
  frosting:       {is_a: grocery, uses: [decorate a cake, top cupcakes]}
  food colouring: {is_a: grocery, names: [food coloring], uses: [colour icing, tint a cake], measures: {mass: 0.04, width: 3}}
  baby food:      {is_a: grocery, is: [heatable, pourable], uses: [feed a baby, wean an infant], measures: {mass: 0.15, width: 6}, state: {hot: false}}
  couscous:       {is_a: dry staple, uses: [serve with a stew, make a salad]}
  quinoa:         {is_a: dry staple, uses: [make a salad, serve as a side dish]}
  chickpea:       {is_a: dry staple, uses: [make hummus, add to a curry]}
  kidney bean:    {is_a: beans, uses: [make chilli, add to a stew]}
  soybean:        {is_a: dry staple, uses: [make tofu, make soy milk]}
  ravioli:        {is_a: pasta, uses: [serve as a main course, eat with butter and sage]}
  tortellini:     {is_a: pasta, uses: [serve as a main course, add to broth]}
  salsa:          {is_a: condiment, uses: [dip chips in, top a taco]}
  guacamole:      {is_a: condiment, is: [perishable, bad for pets], uses: [dip chips in, top a taco], measures: {mass: 0.25}}
  pesto:          {is_a: condiment, is: spreadable, uses: [dress pasta]}
  chutney:        {is_a: condiment, uses: [serve with cheese, serve with curry]}
  barbecue sauce: {is_a: condiment, uses: [glaze ribs, top a burger]}
  wasabi:         {is_a: condiment, uses: [eat with sushi, add heat], measures: {mass: 0.05, width: 3}}
  chestnut:       {is_a: tree nut, uses: [roast in winter, make stuffing, not add to a cake], measures: {mass: 0.012, width: 3}}
  cashew:         {is_a: tree nut, uses: [add to a stir-fry], measures: {mass: 0.002, width: 1}}
  pistachio:      {is_a: tree nut, uses: [flavour ice cream], measures: {mass: 0.002, width: 1}}
  dried fruit:    {is_a: food, is: bad for pets, uses: [eat as a snack, add to a cake], measures: {mass: 0.2, width: 8}, note: Much of it has raisins in it.}

  # Meat, fish and cheese
  turkey:         {is_a: meat, is: not fryable, uses: [roast for a feast, fill a sandwich], measures: {mass: 5, width: 25}}
  duck breast:    {is_a: meat, uses: [roast for dinner, serve with plum sauce]}
  veal:           {is_a: meat, uses: [make schnitzel, braise]}
  venison:        {is_a: meat, uses: [make a stew, roast for dinner]}
  mutton:         {is_a: meat, uses: [make a stew, make a curry]}
  spare ribs:     {is_a: meat, uses: [grill, eat with barbecue sauce]}
  meatball:       {is_a: meat, uses: [serve with spaghetti, simmer in sauce], measures: {mass: 0.04, width: 4}}
  meatloaf:       {is_a: meat, is: not fryable, uses: [bake for dinner, serve in slices], measures: {mass: 0.9}}
  chicken nugget: {is_a: meat, uses: [dip in sauce, eat as a snack], measures: {mass: 0.02, width: 3}}
  chorizo:        {is_a: sausage, is: not boilable, uses: [flavour paella, serve as tapas]}
  tuna:           {is_a: fish fillet, uses: [grill, make sushi]}
  trout:          {is_a: fish fillet, uses: [grill, fry in butter]}
  mackerel:       {is_a: fish fillet, uses: [grill, eat smoked]}
  haddock:        {is_a: fish fillet, uses: [fry in batter, make a fish pie]}
  sardine:        {is_a: fish fillet, uses: [grill, eat on toast], measures: {mass: 0.05, width: 3}}
  herring:        {is_a: fish fillet, uses: [eat pickled, eat smoked]}
  kipper:         {is_a: fish fillet, uses: [eat smoked]}
  anchovy:        {is_a: fish fillet, uses: [top a pizza, flavour a sauce, not cook for dinner], measures: {mass: 0.01, width: 1}}
  seafood:        {is_a: food, is: [perishable, savoury], uses: [cook for dinner, get protein]}
  shellfish:      {is_a: seafood}
  crab meat:      {is_a: shellfish, uses: [fill a sandwich, add to a salad], measures: {mass: 0.15, width: 8}}
  oyster:         {is_a: shellfish, uses: [serve as a starter, eat from the shell], measures: {mass: 0.08, width: 6}}
  mussel:         {is_a: shellfish, is: boilable, uses: [steam in wine, add to paella], measures: {mass: 0.02, width: 3}}
  clam:           {is_a: shellfish, is: boilable, uses: [make chowder, add to pasta], measures: {mass: 0.02, width: 3}}
  scallop:        {is_a: shellfish, is: [fryable, raw], uses: [sear in a pan, serve as a starter], measures: {mass: 0.03, width: 4}}
  calamari:       {is_a: seafood, is: [fryable, cuttable, raw], uses: [fry in rings, serve as a starter], measures: {mass: 0.2, width: 6}}
  fish finger:    {is_a: seafood, is: [fryable, cuttable, raw], names: [fish stick], uses: [fry for dinner, fill a sandwich], measures: {mass: 0.03, width: 3}}
  crab cake:      {is_a: seafood, is: [fryable, cuttable], uses: [fry for dinner, serve as a starter], measures: {mass: 0.1, width: 7}}
  fishcake:       {is_a: seafood, is: [fryable, cuttable], uses: [fry for dinner, serve as a starter], measures: {mass: 0.1, width: 7}}
  king prawn:     {is_a: prawn, names: [tiger prawn], uses: [grill, serve as a starter], measures: {mass: 0.04}}
  duck egg:       {is_a: egg, uses: [bake with]}
  brie:           {is_a: cheese, is: [not gratable, perishable], uses: [serve with crackers, bake whole], measures: {mass: 0.25}}
  camembert:      {is_a: cheese, is: [not gratable, perishable], uses: [serve with crackers, bake whole], measures: {mass: 0.25}}
  feta:           {is_a: cheese, is: [not gratable, perishable], uses: [crumble over a salad, fill a pastry], measures: {mass: 0.25}}
  blue cheese:    {is_a: cheese, is: not gratable, uses: [serve with crackers, make a dressing]}
  stilton:        {is_a: blue cheese}
  gorgonzola:     {is_a: blue cheese}

  # Dishes
  lasagne:        {is_a: meal, is: cuttable, names: [lasagna], uses: [eat for dinner, feed a family]}
  risotto:        {is_a: meal, is: stirrable, uses: [eat for dinner, serve as a starter]}
  paella:         {is_a: meal, uses: [eat for dinner, feed a crowd]}
  fried rice:     {is_a: meal, uses: [eat for dinner, use up leftovers]}
  stir-fry:       {is_a: meal, uses: [eat for dinner, serve with rice]}
  casserole:      {is_a: meal, uses: [eat for dinner, feed a family]}
  omelette:       {is_a: meal, is: cuttable, names: [omelet], uses: [eat for breakfast, eat for lunch], measures: {mass: 0.2}}
  scrambled eggs: {is_a: meal, uses: [eat for breakfast, serve on toast], measures: {mass: 0.15}}
  mashed potato:  {is_a: meal, is: stirrable, uses: [serve as a side dish, top a pie]}
  macaroni cheese: {is_a: meal, is: not perishable, names: [mac and cheese], uses: [eat for dinner, serve as a side dish]}
  burrito:        {is_a: meal, is: cuttable, uses: [eat for lunch, eat on the go], measures: {mass: 0.35, width: 7}}
  taco:           {is_a: meal, uses: [eat for lunch, eat by hand], measures: {mass: 0.12, width: 7}}
  quesadilla:     {is_a: meal, is: cuttable, uses: [eat for lunch, share as a snack], measures: {mass: 0.2}}
  nachos:         {is_a: meal, uses: [share as a snack, dip in salsa]}
  kebab:          {is_a: meal, uses: [eat for dinner, eat on the go]}
  falafel:        {is_a: meal, uses: [fill a pita, eat for lunch], measures: {mass: 0.15, width: 8}}
  spring roll:    {is_a: meal, is: cuttable, names: [egg roll], uses: [serve as a starter, dip in sauce], measures: {mass: 0.06, width: 3}}
  samosa:         {is_a: meal, is: cuttable, uses: [eat as a snack, serve as a starter], measures: {mass: 0.07, width: 7}}
  hash brown:     {is_a: meal, is: cuttable, uses: [eat for breakfast, serve as a side dish], measures: {mass: 0.07, width: 7}}
  ramen:          {is_a: soup, uses: [slurp, eat for lunch, not serve as a starter]}
  chowder:        {is_a: soup, uses: [eat for lunch, serve with crackers]}
  coleslaw:       {is_a: salad, uses: [top a burger, not eat healthily]}

  # Baking and sweets
  pretzel:        {is_a: baked food, uses: [eat as a snack, eat with beer]}
  scone:          {is_a: baked food, uses: [eat with jam, serve at tea], measures: {mass: 0.07, width: 6}}
  brownie:        {is_a: [baked food, dessert], is: bad for pets, uses: [eat for dessert], measures: {mass: 0.07, width: 6}}
  gingerbread:    {is_a: baked food, uses: [eat as a treat, decorate at christmas]}
  cornbread:      {is_a: baked food, uses: [serve with chilli, eat as a side dish]}
  brioche:        {is_a: baked food, uses: [eat for breakfast, make french toast]}
  breadstick:     {is_a: baked food, uses: [eat as a snack, dip in sauce], measures: {mass: 0.01, width: 1}}
  eclair:         {is_a: [baked food, dessert], is: [not heatable, bad for pets, perishable], uses: [eat for dessert], measures: {mass: 0.06, width: 4}}
  cinnamon roll:  {is_a: pastry, names: [cinnamon bun], uses: [eat with coffee]}
  baklava:        {is_a: [baked food, dessert], is: not heatable, uses: [eat for dessert, eat with coffee], measures: {mass: 0.06, width: 4}}
  dessert:        {is_a: food, uses: [finish a meal, eat as a treat]}
  pudding:        {is_a: dessert, measures: {mass: 0.2, width: 9}}
  trifle:         {is_a: dessert, is: [not heatable, perishable], uses: [eat for dessert, serve at a party], measures: {mass: 1, width: 20}}
  tiramisu:       {is_a: dessert, is: [not heatable, bad for pets, perishable], uses: [eat for dessert]}
  mousse:         {is_a: dessert, is: [not heatable, perishable], uses: [eat for dessert], measures: {mass: 0.1, width: 7}}
  meringue:       {is_a: dessert, is: not heatable, uses: [eat for dessert, top a pie], measures: {mass: 0.02, width: 6}}
  macaron:        {is_a: food, is: not heatable, uses: [eat as a treat, give as a gift], measures: {mass: 0.02, width: 4}}
  macaroon:       {is_a: food, is: not heatable, uses: [eat as a treat, give as a gift], measures: {mass: 0.02, width: 4}}
  ice lolly:      {is_a: food, is: [not heatable, perishable], names: [popsicle], uses: [cool down on a hot day, lick], measures: {mass: 0.07, width: 4}}
  granola bar:    {is_a: food, is: not heatable, names: [cereal bar], uses: [eat as a snack, get energy], measures: {mass: 0.04, width: 3}}
  energy bar:     {is_a: food, is: not heatable, names: [protein bar], uses: [eat as a snack, get energy], measures: {mass: 0.06, width: 4}}
  marshmallow:    {is_a: candy, uses: [toast over a fire, top hot chocolate], measures: {mass: 0.007, width: 3}}
  toffee:         {is_a: candy, uses: [chew, suck]}
  caramel:        {is_a: candy, uses: [chew, suck]}
  fudge:          {is_a: candy, is: cuttable, uses: [give as a gift, nibble]}
  liquorice:      {is_a: candy, names: [licorice], uses: [chew, nibble]}
  jelly bean:     {is_a: candy, uses: [chew, share], measures: {mass: 0.003, width: 1.2}}
  gummy:          {is_a: candy, names: [fruit gummy], uses: [chew, share], measures: {mass: 0.003, width: 1.2}}
  gummy bear:     {is_a: gummy}
  gummy worm:     {is_a: gummy, measures: {mass: 0.008}}
  candyfloss:     {is_a: candy, names: [cotton candy], uses: [eat at a fair, share], measures: {mass: 0.03, width: 18}}
  candy cane:     {is_a: candy, uses: [suck, hang on a christmas tree]}

  # Drinks
  cider:          {is_a: alcoholic drink, is: sealed in, uses: [drink at a pub, drink in summer]}
  sherry:         {is_a: alcoholic drink, is: fragile, uses: [drink before dinner, flavour a trifle], measures: {mass: 1.2}}
  cocktail:       {is_a: alcoholic drink, is: [not packaged, stirrable], uses: [sip at a bar, celebrate], measures: {mass: 0.35}, state: {open: true}, note: A serving in its glass.}
  martini:        {is_a: cocktail}
  margarita:      {is_a: cocktail}
  eggnog:         {is_a: alcoholic drink, is: perishable, uses: [drink at christmas, celebrate]}
  tequila:        {is_a: liquor, uses: [make a margarita, drink as a shot]}
  liqueur:        {is_a: liquor, uses: [drink after dinner, flavour a dessert]}
  iced tea:       {is_a: drink, is: bad for pets, names: [ice tea], uses: [cool down, quench thirst]}
  sports drink:   {is_a: drink, uses: [replace fluids, quench thirst]}
  kombucha:       {is_a: drink, uses: [quench thirst, drink in place of soda]}
  ginger ale:     {is_a: soft drink, uses: [mix with spirits]}
  tonic water:    {is_a: soft drink, uses: [mix with gin]}
  root beer:      {is_a: soft drink, uses: [make a float]}

examples:
  - {goal: cut the papaya, scene: [papaya, knife, scalpel], uses: [knife], avoids: [scalpel]}
  - {goal: heat the lasagna, scene: [lasagna, microwave], uses: [microwave]}
