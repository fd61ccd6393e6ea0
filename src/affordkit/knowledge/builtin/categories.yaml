format: 1
note: How people group things across classes, and the words with which they say that they need one.
source: model-written
trust: 0.8

measures:
  mass:  {most: [heaviest, heavier, weightiest], least: [lightest]}
  width: {most: [biggest, largest, bigger, larger, widest, bulkiest, hugest], least: [smallest, tiniest, smaller, littlest, thinnest, narrowest]}

words:
  regions: [illumination]
  collectives: [clothes, clothing, laundry, washing up, bedding, linen, cutlery, silverware, flatware, tableware, dinnerware,
                crockery, dishware, glassware, kitchenware, bakeware, jewellery, jewelry, stationery, footwear, outerwear,
                underwear, headwear, swimwear, sleepwear, sportswear, electronics, equipment, gear, stuff, produce, schoolwork,
                homework, paperwork, makeup, decor, mail, luggage, shopping, litter, rubbish, clutter, goods, groceries, apparel]

categories:
  # Nouns that tell nothing, or only a place
  thing:
    names: [object, stuff, supply, product, goods, equipment, gear, accessory, material, belonging, article, clutter]
    members: [item, portable]
  spot: {members: [surface, container]}
  bin:  {names: [trash, garbage], members: [bin, compost bin]}
  bottle: {adjectives: [bottled], members: [bottle, bottled water, sports drink], labelled: [bottled]}

  # Nouns that people also use for a neighbouring class. That counts only where the scene has none of their own.
  loosely a pan:      {names: [pan, pot, saucepan, sauce pan], members: [{pan: 0.6}, {pot: 0.6}]}
  loosely a shelf:    {names: [shelf, shelving, shelving unit], members: [{cart: 0.5}]}
  loosely a cabinet:  {names: [cabinet], members: [{dresser: 0.5}, {tv stand: 0.5}]}
  loosely a chest:    {names: [dresser], members: [{tv stand: 0.5}]}
  loosely a tv stand: {names: [tv stand, television stand], members: [{dresser: 0.5}]}
  loosely a dresser:  {names: [night stand, nightstand, end table], members: [{dresser: 0.4}]}
  loosely a desk:     {names: [desk], members: [{table: 0.4}, not coffee table, not side table]}
  loosely a counter:  {names: [counter, kitchen counter, kitchen island], members: [{table: 0.4}, not coffee table, not desk]}
  loosely a bench:    {names: [bench], members: [{ottoman: 0.4}]}
  loosely a freezer:  {names: [freezer], members: [{fridge: 0.6}]}
  loosely a car key:  {names: [car key], members: [{key chain: 0.5}]}
  loosely a curtain:  {names: [curtain, blind, shutter, drapes], members: [{curtain: 0.6}, {window blind: 0.6}, {shutter: 0.6}]}

  # Food and drink by sort
  food:
    names: [foodstuff, groceries, shopping, bite to eat]
    adjectives: [edible]
    members: [food, grocery, {drink: 0.5}]
    needs: [eaten, ate, food]
  drink:
    names: [beverage, refreshment]
    adjectives: [drinkable]
    members: [drink, wine bottle, water bottle]
    not_labelled: [empty]
    needs: [thirsty, thirst, parched, drank, drunk, sip]
  snack:
    names: [nibble, munchies, snack food]
    members: [crisps, granola bar, energy bar, cracker, pretzel, popcorn, biscuit, candy, chocolate, peanut, tree nut, cashew, pistachio,
              raisin, dried fruit, trail mix, jerky, rice cake, fruit, not lemon, not lime, not quince, not plantain,
              {muffin: 0.8}, {doughnut: 0.8}, {brownie: 0.8}, {cupcake: 0.8}, {yoghurt: 0.7}, {pudding: 0.7}, {cheese: 0.5}, fruit cup]
    needs: [peckish, snack, munch, nibble, munchies]
  ready to eat:
    adjectives: [ready to eat, filling, substantial, tasty, delicious, yummy]
    members: [snack, meal, baked food, bread, yoghurt, cheese, pudding, porridge]
    needs: [hungry, starving, famished, hunger, lunch, dinner, supper, picnic]
  dessert:
    members: [cake, cupcake, pie, tart, brownie, doughnut, muffin, pastry, biscuit, ice cream, sorbet, ice lolly, pudding, trifle,
              tiramisu, mousse, meringue, macaron, macaroon, eclair, baklava, custard, chocolate, candy, marshmallow,
              {sprinkles: 0.5}, {frosting: 0.5}, {chocolate chips: 0.5}]
    needs: [dessert]
  candy: {names: [confectionery, sweets, treat], members: [candy, chocolate, chewing gum], labelled: [candy, gummy]}
  nut:   {members: [tree nut, peanut, cashew, pistachio, peanut butter, trail mix, pesto, baklava, macaron], labelled: [almond, hazelnut, walnut, peanut, pecan, nutty]}
  dairy:
    names: [dairy product]
    adjectives: [lactose, milky, creamy]
    members: [milk, not oat milk, not soy milk, not almond milk, cheese, butter, cream, sour cream, cream cheese, yoghurt, ice cream, custard, milkshake,
              latte, cappuccino, hot chocolate, pudding, cheesecake, pizza, chocolate]
    not_labelled: [vegan, dairy free]
  gluten:
    adjectives: [gluten, wheat]
    members: [bread, baked food, biscuit, cracker, pasta, noodles, couscous, flour, cereal, pizza, sandwich, burger, beer, dough,
              breadcrumbs, granola bar, dumpling, lasagne]
    not_labelled: [gluten free]
    labelled: [wheat, multigrain]
  seafood: {names: [fish, shellfish], members: [fish fillet, prawn, crab meat, oyster, mussel, clam, scallop, calamari, fish finger, fishcake, crab cake, canned tuna, sushi]}
  grain:
    names: [grains and pasta, carb, starch]
    members: [rice, quinoa, couscous, oats, porridge, grain kernels, {pasta: 0.8}, {noodles: 0.8}, {cereal: 0.8}, {flour: 0.6}, {bread: 0.6}]
    labelled: [barley, millet, bulgur, farro, buckwheat]
  seasoning: {names: [spice], members: [spice, cinnamon, peppercorn, bay leaf, salt shaker, pepper shaker, {herb: 0.8}, {sesame seed: 0.6}], labelled: [seasoning, mustard seed]}
  sauce: {names: [dressing], members: [condiment, gravy, tomato paste, {syrup: 0.7}], labelled: [sauce, dressing]}
  ingredient:
    members: [grocery, not crisps, not chewing gum, egg, {fish fillet: 0.8}, salt shaker, pepper shaker, {produce: 0.8}, {meat: 0.8}, {milk: 0.8}, {cheese: 0.8},
              {raisin: 0.8}, {tree nut: 0.8}]
  baking:
    adjectives: [baking]
    members: [flour, cornflour, sugar, yeast, baking powder, baking soda, cocoa powder, vanilla, gelatine, sprinkles, frosting,
              food colouring, chocolate chips, butter, egg, bakeware, baking dish, baking paper, rolling pin, cookie cutter, piping bag,
              whisk, mixing bowl, cooling rack, pastry brush, ramekin]
    labelled: [baking, cake, cupcake, muffin, tart, extract, cream of tartar, evaporated milk, condensed milk]
    needs: [baking]
  breakfast:
    adjectives: [breakfast]
    members: [cereal, porridge, toast, bagel, croissant, waffle, pancake, english muffin, crumpet, muffin, granola bar, yoghurt, jam,
              maple syrup, egg, bacon, {bread: 0.8}, {fruit: 0.6}]
    needs: [breakfast]
  canned: {names: [canned goods, canned food, tinned food], adjectives: [canned, tinned], members: [tin can, soda can], labelled: [canned, tinned, can]}
  perishable:
    adjectives: [perishable, fresh]
    members: [produce, meat, fish fillet, prawn, cheese, milk, yoghurt, egg, butter, cream, sour cream, cream cheese, hummus, meal, tofu, bread,
              seafood, guacamole, margarine, milkshake, smoothie, quiche, cheesecake, trifle, tiramisu, mousse]
    not_labelled: [canned, tinned, dried]
  long life:
    adjectives: [non perishable, nonperishable, packaged, shelf stable]
    members: [grocery, not yoghurt, not butter, not cream, not sour cream, not cream cheese, not hummus, not margarine, not guacamole, not kimchi,
              biscuit, cracker, pretzel, granola bar, energy bar, dried fruit, raisin, popcorn]
    labelled: [canned, tinned, dried, instant]

  # Taste and diet
  sweet:
    adjectives: [sweet, sugary, sugar, sweetened]
    members: [dessert, candy, soft drink, not tonic water, juice, smoothie, milkshake, hot chocolate, {energy drink: 0.8}, sports drink, iced tea,
              sugar, sprinkles, frosting, chocolate chips, honey, jam, syrup, {fruit: 0.7}, not lemon, not lime, not avocado, {granola bar: 0.7}, {energy bar: 0.7}, {dried fruit: 0.8}]
    not_labelled: [unsweetened, sugar free, diet, zero]
    labelled: [sweetened]
    needs: [sweet tooth, sugar rush]
  unsweetened:
    adjectives: [sugar free, sugarless, low sugar, low calorie, diet]
    members: [water, water bottle, tea, coffee, not latte]
    labelled: [unsweetened, sugar free, diet, zero]
    not_labelled: [sweet, sweetened]
    needs: [diabetic, on a diet]
  salty:
    adjectives: [salty, savoury, savory]
    members: [crisps, pretzel, cracker, popcorn, peanut, french fries, jerky, olive, pickle, bacon, salami, nachos, {cheese: 0.7}]
    not_labelled: [unsalted]
    labelled: [salted, sea salt]
  spicy:
    adjectives: [spicy, spice, spicier, fiery, peppery, with a kick]
    members: [chilli, hot sauce, wasabi, curry, kimchi, salsa, chilli powder, horseradish, pepperoni, chorizo]
    labelled: [spicy, jalapeno, chilli, chili, habanero, sriracha, wasabi, cayenne, chipotle, flamin]
  mild: {adjectives: [mild, bland], members: [food, not drink, not chilli, not hot sauce, not wasabi, not curry], not_labelled: [spicy, jalapeno, chilli, chili]}
  sour:
    adjectives: [sour, tangy, zesty, acidic, citrus, citrusy]
    members: [citrus fruit, orange juice, lemonade, lemon-lime soda, orange soda, pickle, vinegar, kombucha, {yoghurt: 0.7}]
    labelled: [sour, lemon, lime, grapefruit]
  fruity:
    adjectives: [fruity, fruit flavoured, fruit flavored]
    members: [fruit, juice, smoothie, lemonade, lemon-lime soda, orange soda, dried fruit, jam]
    labelled: [fruit, lemon, lime, grapefruit, apple, grape, berry, cherry, mango, peach]
  lime flavoured: {adjectives: [lime flavoured, lime flavored, lemon flavoured, lemon flavored, lemon lime, lime], members: [lemon-lime soda], labelled: [lime, lemon]}
  flavoured:
    adjectives: [flavoured, flavored, flavour, flavor, flavourful, flavorful]
    members: [drink, not water, not milk, crisps, candy, yoghurt]
    not_labelled: [plain]
  plain: {adjectives: [plain, unflavoured, unflavored, pure, still], members: [water, not sparkling water, water bottle], labelled: [plain]}
  crunchy:
    adjectives: [crunchy, crispy, crisp, crunch]
    members: [crisps, cracker, pretzel, popcorn, tree nut, peanut, {apple: 0.8}, {carrot: 0.8}, {celery: 0.8}, {biscuit: 0.8}, {cereal: 0.8}]
  chewy: {adjectives: [chewy], members: [granola bar, energy bar, toffee, caramel, gummy bear, jerky, chewing gum, dried fruit, liquorice]}
  juicy: {adjectives: [juicy], members: [orange, mandarin, grapefruit, peach, melon, grape, pineapple, mango, plum, {pear: 0.8}, {apple: 0.7}, {tomato: 0.7}]}
  fizzy:
    adjectives: [fizzy, carbonated, bubbly, sparkling, fizz, bubbles, carbonation]
    members: [soft drink, sparkling water, beer, champagne, prosecco, kombucha, cider, {energy drink: 0.8}]
    labelled: [sparkling]
  caffeinated:
    adjectives: [caffeinated, caffeine]
    members: [coffee, cola, dr pepper, mountain dew, energy drink, tea, not herbal tea, iced tea]
    not_labelled: [decaf, decaffeinated, caffeine free]
  caffeine free:
    adjectives: [caffeine free, non caffeinated, uncaffeinated, decaffeinated, decaf]
    members: [drink, water bottle, not coffee, not cola, not dr pepper, not mountain dew, not kombucha, not energy drink, not tea, herbal tea, not iced tea]
    labelled: [decaf, decaffeinated, caffeine free]
  energising:
    adjectives: [energising, energizing, energy boosting, stimulating]
    members: [energy drink, coffee, granola bar, energy bar, {cola: 0.7}, {tea: 0.6}, {banana: 0.6}, {chocolate: 0.6}]
    not_labelled: [decaf]
    needs: [tired, sleepy, exhausted, drowsy, energy, boost, wake me up, keep me going, keep me awake, keep me up, stay awake, pick me up,
            stay alert, recharge, energise, energize]
  alcoholic: {adjectives: [alcoholic, alcohol], members: [alcoholic drink, wine bottle], not_labelled: [alcohol free, non alcoholic]}
  alcohol free: {adjectives: [non alcoholic, nonalcoholic, alcohol free], members: [drink, water bottle, not alcoholic drink], labelled: [alcohol free, non alcoholic]}
  hydrating:
    adjectives: [hydrating, thirst quenching]
    members: [water, water bottle, sports drink, {juice: 0.7}, {tea: 0.7}, {iced tea: 0.7}, {soft drink: 0.5}, {watermelon: 0.5}]
    not_labelled: [empty]
    needs: [dehydrated, hydrate, rehydrate, quench my thirst]
  refreshing:
    adjectives: [refreshing]
    members: [water, water bottle, soft drink, juice, iced tea, sports drink, smoothie, {melon: 0.7}, {sorbet: 0.7}, {tea: 0.6}, {energy drink: 0.6}]
    not_labelled: [empty]
    needs: [refresh, cool me down, cool off]
  recovery:
    adjectives: [post workout]
    members: [water, water bottle, sports drink, granola bar, energy bar, banana, {fruit: 0.8}]
    needs: [worked out, work out, workout, exercised, went for a run, recover]
  healthy:
    adjectives: [healthy, healthier, healthiest, nutritious, wholesome, natural]
    members: [produce, salad, water, water bottle, {tree nut: 0.9}, {yoghurt: 0.9}, {dried fruit: 0.8}, {tea: 0.8}, {granola bar: 0.7}, {energy bar: 0.7}, {juice: 0.7}]
    labelled: [multigrain, wholegrain, whole grain, wholemeal]
  unhealthy:
    names: [junk food]
    adjectives: [unhealthy, junk, indulgent]
    members: [crisps, candy, chocolate, soft drink, energy drink, doughnut, biscuit, french fries, burger, cake, ice cream]
  protein: {adjectives: [protein, high protein, protein rich], members: [meat, fish fillet, egg, tofu, jerky, tree nut, peanut, cheese, energy bar, {granola bar: 0.8}], labelled: [protein]}
  vitamin c: {adjectives: [vitamin c], members: [citrus fruit, orange juice, kiwi fruit, strawberry, bell pepper]}
  vegetarian:
    adjectives: [vegetarian, meatless, meat free]
    members: [produce, cheese, egg, tofu, bread, baked food, biscuit, cracker, crisps, pretzel, popcorn, tree nut, peanut, granola bar,
              chocolate, dry staple, cereal, yoghurt, drink, water bottle]
    labelled: [vegetarian, vegan, veggie]
    not_labelled: [beef, chicken, pork, bacon, ham]
    needs: [vegetarian]
  vegan:
    adjectives: [vegan, plant based]
    members: [produce, tofu, tree nut, peanut, dried fruit, rice, lentils, water, water bottle, juice, soft drink, tea, oat milk, soy milk]
    labelled: [vegan]
    needs: [vegan]
  red:    {adjectives: [red], members: [strawberry, raspberry, cherry, tomato, {apple: 0.9}]}
  yellow: {adjectives: [yellow], members: [banana, lemon, sweetcorn]}
  green:  {adjectives: [green], members: [green vegetable, lettuce, cucumber, lime]}

  # Clothes
  clothes: {names: [clothing, apparel, garment, laundry], members: [clothing, {hat: 0.8}, {belt: 0.8}, {earmuffs: 0.8}]}
  shoes:   {names: [shoe], members: [footwear]}
  outerwear: {members: [jacket, blazer, cloak, {hoodie: 0.7}], labelled: [coat, jacket]}
  jacket:  {members: [jacket, blazer]}
  shirt:   {members: [shirt, tank top, undershirt]}
  pants:   {names: [trousers], members: [trousers, sweatpants, leggings, {shorts: 0.6}]}
  sleepwear: {names: [nightwear], members: [pyjamas, nightgown, dressing gown]}
  swimwear: {members: [swimsuit, wetsuit]}
  winter:
    adjectives: [winter, cold weather, snow]
    members: [coat, sweater, sweatshirt, fleece, scarf, glove, beanie, balaclava, earmuffs, boot, ski, ski pole, ski goggles, snowboard,
              snowshoe, sledge, ice skate, turtleneck]
    labelled: [fur, wool, woollen, woolen, thermal, insulated, fleece, down, puffer, snow, ski, winter, knit, flannel, cashmere]
    needs: [freezing, chilly, keep warm, keep me warm]
  summer:
    adjectives: [summer, warm weather]
    members: [shorts, t-shirt, tank top, swimsuit, sandal, sun hat, sundress, sarong, skirt, sunglasses, beach ball, {polo shirt: 0.8}, {dress: 0.7}]
    labelled: [summer, linen, beach, sleeveless, short sleeve, hawaiian]
  light coloured:
    adjectives: [light coloured, light colored, pale coloured, pale colored]
    labelled: [white, light, pale, beige, cream, ivory, pastel, yellow, pink, peach, khaki, tan, lavender, mint, sky blue]
    not_labelled: [dark]
  dark coloured:
    adjectives: [dark coloured, dark colored]
    labelled: [black, dark, navy, charcoal, maroon, brown, burgundy, indigo, purple, forest green, deep]
    not_labelled: [light, pale]
  bedding: {names: [linen, bed linen], members: [bedding, pillowcase, {pillow: 0.8}], labelled: [duvet, mattress]}

  # About the house
  toy:
    names: [plaything]
    members: [toy, board game, jigsaw puzzle, playing cards, rubber duck, {ball: 0.7}, {frisbee: 0.7}]
    labelled: [toy, plush, stuffed, lego]
  stuffed animal: {names: [soft toy, plush toy, cuddly toy, plushie], members: [teddy bear], labelled: [plush, stuffed]}
  game: {members: [board game, jigsaw puzzle, playing cards, puzzle cube, domino, dice], needs: [bored]}
  electronics:
    names: [electronic device, tech]
    adjectives: [electronic, electrical]
    members: [gadget, laptop, remote control, headphones, charger, power bank, data cable, keyboard, computer mouse, usb stick, hard drive, webcam]
  appliance: {names: [kitchen appliance], members: [appliance, {french press: 0.6}, {moka pot: 0.6}], labelled: [blender, mixer, grinder]}
  baking pan: {members: [bakeware, baking dish], labelled: [baking pan]}
  magazine: {members: [magazine, {comic: 0.8}, {catalogue: 0.8}], labelled: [comic]}
  plastic bag: {members: [plastic bag, freezer bag, bin bag, {shopping bag: 0.7}], labelled: [plastic bag, ziplock, ziploc, produce bag, bread bag]}
  reading:
    names: [reading material, reading matter]
    adjectives: [reading]
    members: [book, magazine, newspaper, comic, catalogue]
  paper:
    names: [paper product, paper goods]
    members: [paper, printed sheet, newspaper, envelope, napkin, paper towel, paper cup, paper bag, cardboard, wrapping paper, {magazine: 0.8}, {catalogue: 0.8}]
    labelled: [paper, cardboard]
  mail: {members: [letter, envelope, postcard, parcel, greeting card]}
  schoolwork: {names: [paperwork], members: [homework, document, {notebook: 0.8}, {folder: 0.8}]}
  stationery:
    names: [office supply, school supply]
    members: [stationery, pen, pencil, glue stick, {notebook: 0.8}, {scissors: 0.8}, {tape: 0.8}, {calculator: 0.8}, {envelope: 0.8}]
  art:
    adjectives: [art, craft, drawing, painting]
    members: [crayon, marker, chalk, oil pastel, "artist's brush", "artist's paint", paintbrush, palette, palette knife, canvas, modelling clay,
              glitter, sketchbook, colouring book, stencil, {pencil: 0.8}, {glue stick: 0.8}, {scissors: 0.7}, {eraser: 0.7}]
    labelled: [paint, watercolor, watercolour, colored pencil, coloured pencil, sketch, drawing]
  cleaning:
    names: [cleaning supply]
    adjectives: [cleaning]
    members: [sponge, dishcloth, microfibre cloth, cleaning product, scouring pad, disinfectant wipe, paper towel, rubber gloves, spray bottle,
              sweeping, mopping, dusting, scrubbing, {cloth: 0.9}, {soap: 0.8}]
    labelled: [cleaner, cleaning, detergent, disinfecting]
    not_labelled: [dirty]
  wiping:
    adjectives: [absorbent]
    members: [sponge, paper towel, dishcloth, microfibre cloth, {cloth: 0.9}, {napkin: 0.8}]
    not_labelled: [dirty]
    needs: [spill, mess, clean, wipe, clean it up, clean that up, wipe it up, mop it up, clean up the spill]
  sports:
    adjectives: [sports, sport, sporting, athletic]
    members: [ball, baseball bat, cricket bat, tennis racket, badminton racket, squash racket, table tennis bat, golf club, hockey stick,
              hockey puck, lacrosse stick, baseball glove, boxing glove, shin guard, knee pad, bicycle helmet, football helmet, frisbee,
              shuttlecock, skateboard, ski, snowboard, swimming goggles, roller skate, ice skate, bowling ball,
              {exercise ball: 0.8}, {dumbbell: 0.8}, {yoga mat: 0.8}, {skipping rope: 0.8}]
  exercise:
    adjectives: [exercise, fitness, workout]
    members: [dumbbell, kettlebell, barbell, ab wheel, yoga mat, skipping rope, resistance band, exercise ball, medicine ball, foam roller]
    labelled: [yoga, exercise, weight]
  writing: {names: [writing utensil, writing implement, writing instrument], members: [pen, pencil, marker, crayon]}
  measuring: {names: [measuring tool], adjectives: [measuring], members: [measuring cup, measuring spoon, kitchen scale, meat thermometer, kitchen timer, ruler, tape measure]}
  award: {names: [prize], members: [trophy, medal]}
  decoration:
    names: [decor]
    adjectives: [decorative, decorating]
    members: [ornament, statue, vase, picture, picture frame, candle, candlestick, wreath, snow globe, souvenir, houseplant, bouquet, flower, garland]
  tableware: {names: [dinnerware, dishware, crockery], members: [dish, not baking dish, not mixing bowl, {teapot: 0.8}, {fork: 0.6}, {spoon: 0.6}]}
  glassware: {members: [drinking glass]}
  cutlery: {names: [silverware, flatware], members: [fork, spoon, not ladle, not wooden spoon, butter knife, steak knife, chopsticks, {knife: 0.8},
                                                     not utility knife, not pocket knife, not cleaver]}
  washing up: {members: [dish, not paper cup, utensil, not utility knife, not pocket knife, pan, pot, bakeware, cutting board, colander]}
  kitchenware:
    names: [kitchen tool, kitchen utensil, kitchen accessory, kitchen gadget, cooking utensil, cooking tool]
    members: [utensil, not utility knife, not pocket knife, cutting board, colander, funnel, measuring cup, oven mitt, trivet, kitchen timer, kitchen scale, salad spinner,
              pepper mill, mortar and pestle, cookie cutter, meat thermometer, corkscrew, can opener, bottle opener]
  disposable: {adjectives: [disposable, single use], members: [paper cup, napkin, drinking straw], labelled: [paper, plastic, disposable, compostable, styrofoam, foam]}
  toiletries: {adjectives: [personal care, hygiene], members: [toiletry, soap]}
  heavy: {adjectives: [heavy], members: [dumbbell, kettlebell, barbell, bowling ball, brick, rock, toolbox, dutch oven, {statue: 0.7}, {textbook: 0.7}], labelled: [heavy, iron, stone]}
  lightweight:
    adjectives: [lightweight, light]
    members: [feather, paper, printed sheet, balloon, sponge, pen, pencil, napkin, sock, teddy bear, envelope, coin, key]
    labelled: [light, lightweight, paper]

  # What goes into which bin
  recyclable:
    names: [recyclables]
    adjectives: [recyclable]
    members: [soft drink, energy drink, sports drink, iced tea, bottled water, beer, bottle, jar, tin can, paper, newspaper, magazine, catalogue]
    labelled: [bottled, can, cardboard]
    sorted_into: [recycling bin]
  compostable:
    names: [food waste, food scraps]
    adjectives: [compostable, biodegradable]
    members: [food, not grocery, not drink, not candy, not chocolate, not granola bar, not energy bar, tea bag, ground coffee, flower, bouquet]
    not_labelled: [can, canned, bottled, wrapped, jar, bag, box]
    sorted_into: [compost caddy, compost bin]
