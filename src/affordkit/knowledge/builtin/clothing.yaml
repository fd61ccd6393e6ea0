format: 1
note: Clothes, footwear, accessories and bags.
source: model-written
trust: 0.8

verbs:
  tie:   {names: [knot], needs: grasp}
  brush: {needs: grasp}

states:
  zipped:   {opposites: [unzipped], verbs: [zip, zip up], undo: [unzip]}
  buttoned: {opposites: [unbuttoned], verbs: [button, button up], undo: [unbutton]}
  buckled:  {opposites: [unbuckled], verbs: [buckle, buckle up], undo: [unbuckle]}
  tied:     {opposites: [untied], verbs: [tie, tie up, lace, lace up, knot], undo: [untie, unlace]}
  polished: {verbs: [polish, shine, buff]}
  brushed:  {verbs: [brush, brush off]}
  waterproofed: {verbs: [waterproof]}
  inside_out: {names: [inside out], verbs: [turn inside out]}

traits:
  zippered:   {}
  buttons up: {}
  buckles:    {}
  laced:      {}
  polishable: {note: Smooth leather.}

objects:
  clothing:     {is_a: item, is: [foldable, sewable, hangable, washable, machine washable, tumble dryable, combustible], names: [clothes, garment, outfit, laundry], uses: [wear, get dressed], measures: {mass: 0.3, width: 15}}
  shirt:        {is_a: clothing, is: [buttons up, ironable], uses: [cover the upper body, dress smartly]}
  blouse:       {is_a: shirt, uses: [wear to work, wear with a skirt]}
  t-shirt:      {is_a: shirt, is: not buttons up, names: [tee shirt], uses: [dress casually, wear in summer, not dress smartly]}
  tank top:     {is_a: clothing, names: [singlet], uses: [stay cool, wear in summer], measures: {mass: 0.1, width: 10}}
  undershirt:     {is_a: clothing, uses: [wear under a shirt], measures: {mass: 0.1, width: 10}}
  sweater:      {is_a: clothing, is: [not tumble dryable, {machine washable: 0.7}], names: [jumper, pullover], uses: [keep warm, wear in cold weather], measures: {mass: 0.5, width: 22}}
  jersey:       {is_a: clothing, names: [sports jersey], uses: [wear for sport, show a team's colours], measures: {mass: 0.2}}
  sweatshirt:     {is_a: sweater, is: [machine washable, tumble dryable], uses: [dress casually]}
  cardigan:     {is_a: sweater, is: buttons up, uses: [wear over a shirt, add a layer]}
  hoodie:       {is_a: sweatshirt, names: [hooded sweatshirt], uses: [cover the head]}
  waistcoat:    {is_a: clothing, is: [buttons up, {machine washable: 0.5}, not tumble dryable], names: [vest], uses: [wear under a jacket, dress formally]}
  jacket:       {is_a: clothing, is: [{zippered: 0.8}, {buttons up: 0.6}, not tumble dryable, {machine washable: 0.7}], uses: [keep warm, keep out the wind], measures: {mass: 0.8, width: 25}}
  windbreaker:    {is_a: jacket, is: [zippered, not buttons up], uses: [not keep warm], measures: {mass: 0.3, width: 15}}
  fleece:         {is_a: jacket, is: [not buttons up, machine washable], uses: [not keep out the wind], measures: {mass: 0.45}}
  coat:         {is_a: jacket, is: [{zippered: 0.6}, {buttons up: 0.8}], uses: [stay warm outside], measures: {mass: 1.5, width: 30}}
  overcoat:     {is_a: coat, share: 0.4, is: [buttons up, not zippered, not washable, not machine washable]}
  parka:          {is_a: coat, is: zippered, uses: [wear in winter]}
  raincoat:     {is_a: coat, is: not sewable, names: [rain jacket, mackintosh], uses: [stay dry, keep off the rain, not keep warm, not stay warm outside], measures: {mass: 0.5}}
  anorak:       {is_a: jacket, is: zippered, uses: [stay dry, keep off the rain]}
  poncho:         {is_a: clothing, is: [not tumble dryable, {machine washable: 0.7}], uses: [stay dry, keep off the rain], measures: {mass: 0.5}}
  suit:         {is_a: clothing, is: [buttons up, not washable, not machine washable, not tumble dryable], uses: [dress formally, wear to an interview, wear to a wedding], measures: {mass: 1.3, width: 28}}
  blazer:         {is_a: jacket, is: [buttons up, not washable, not machine washable, not zippered], uses: [dress formally, wear to an interview, wear to a wedding, not as jacket], measures: {mass: 0.7, width: 28}}
  suit jacket:  {is_a: blazer, share: 0.5}
  tuxedo:         {is_a: suit, names: [dinner jacket], uses: [not wear to an interview]}
  dress:        {is_a: clothing, is: [{zippered: 0.6}, ironable, not tumble dryable], names: [frock], uses: [wear to a party, dress up]}
  gown:         {is_a: dress, is: not machine washable, measures: {mass: 0.8, width: 25}}
  skirt:        {is_a: clothing, is: [{zippered: 0.7}, ironable], uses: [wear round the waist, cover the legs]}
  kilt:           {is_a: skirt, is: [buckles, not zippered, not machine washable, not tumble dryable], uses: [not cover the legs], measures: {mass: 1.5, width: 25}}
  trousers:     {is_a: clothing, is: [zippered, buttons up, ironable], names: [pants, slacks], uses: [cover the legs, wear to work], measures: {mass: 0.5}}
  jeans:        {is_a: trousers, uses: [dress casually, wear for rough work]}
  shorts:       {is_a: clothing, is: ironable, uses: [keep cool in summer, wear for sport]}
  leggings:     {is_a: clothing, is: not tumble dryable, uses: [keep the legs warm, wear for exercise], measures: {mass: 0.15, width: 8}}
  tights:         {is_a: clothing, is: not tumble dryable, names: [pantyhose], uses: [keep the legs warm, wear under a skirt], measures: {mass: 0.05, width: 6}}
  stockings:      {is_a: clothing, is: not tumble dryable, uses: [keep the legs warm, wear under a skirt], measures: {mass: 0.03, width: 6}}
  tracksuit:    {is_a: sportswear, is: {zippered: 0.8}, uses: [lounge in], measures: {mass: 0.8, width: 25}}
  sweatpants:     {is_a: clothing, uses: [exercise in, lounge in], names: [joggers]}
  uniform:      {is_a: clothing, is: ironable, uses: [show one's job, wear to school]}
  costume:      {is_a: clothing, is: [not machine washable, not tumble dryable], names: [fancy dress], uses: [dress up, disguise oneself, act in a play]}
  pyjamas:      {is_a: clothing, is: ironable, names: [pajamas], uses: [sleep in, wear to bed]}
  nightgown:      {is_a: clothing, is: ironable, uses: [sleep in, wear to bed], names: [nightdress]}
  dressing gown: {is_a: clothing, names: [bathrobe, robe], uses: [wear after a bath, keep warm at home], measures: {mass: 0.9, width: 28}}
  underwear:    {is_a: clothing, names: [underpants], uses: [wear under clothes, cover the body], measures: {mass: 0.06, width: 7}}
  boxers:         {is_a: underwear}
  briefs:         {is_a: underwear}
  knickers:       {is_a: underwear, names: [panties]}
  bra:          {is_a: underwear, is: not tumble dryable, names: [brassiere], uses: [support the breasts, wear under a top, not cover the body]}
  sock:         {is_a: clothing, is: not hangable, uses: [keep feet warm, wear inside shoes], measures: {mass: 0.04, width: 5}}
  swimsuit:     {is_a: clothing, is: not tumble dryable, names: [bathing suit, swimming costume], uses: [swim in, wear to the beach], measures: {mass: 0.15, width: 8}}
  bikini:         {is_a: swimsuit}
  swimming trunks: {is_a: swimsuit}
  wetsuit:      {is_a: clothing, is: [zippered, not sewable, not machine washable, not tumble dryable], uses: [stay warm in water, dive, surf], measures: {mass: 1.5, width: 30}}
  scarf:        {is_a: clothing, is: not tumble dryable, uses: [keep the neck warm, wear round the neck], measures: {mass: 0.15, width: 10}}
  shawl:          {is_a: clothing, is: not tumble dryable, uses: [wrap round the shoulders, keep warm], measures: {mass: 0.3, width: 15}}
  headscarf:    {is_a: clothing, uses: [cover the hair, cover the head], measures: {mass: 0.06, width: 6}}
  bandana:        {is_a: headscarf}
  hijab:          {is_a: headscarf}
  glove:        {is_a: clothing, is: [not foldable, not hangable, not tumble dryable, {machine washable: 0.7}], uses: [keep hands warm, protect the hands], measures: {mass: 0.06, width: 8}}
  mitten:       {is_a: glove, uses: [keep fingers warm, play in the snow]}
  necktie:      {is_a: clothing, is: [not washable, rollable, not machine washable, not tumble dryable], names: [tie], uses: [dress formally, wear with a suit], measures: {mass: 0.05, width: 5}}
  bow tie:        {is_a: necktie, is: not rollable, measures: {mass: 0.02}}
  handkerchief: {is_a: item, is: [foldable, washable, ironable, machine washable, combustible], names: [hanky], uses: [blow the nose, wipe away tears], measures: {mass: 0.02, width: 4}}

  hat:          {is_a: item, is: [hangable, combustible], uses: [wear, cover the head], measures: {mass: 0.12, width: 20}}
  fedora:         {is_a: hat}
  beret:          {is_a: hat}
  top hat:        {is_a: hat}
  baseball cap: {is_a: hat, names: [cap], uses: [shade the eyes, keep the sun off the face]}
  sun hat:      {is_a: hat, uses: [keep off the sun, prevent sunburn], measures: {width: 35}}
  straw hat:    {is_a: sun hat, share: 0.4}
  beanie:       {is_a: hat, is: [washable, sewable], names: [woolly hat], uses: [keep the head warm, wear in winter], measures: {width: 10}}
  bobble hat:   {is_a: beanie, share: 0.3}
  crown:        {is_a: item, is: metal, uses: [wear on the head, show royalty], measures: {width: 18, mass: 1}}

  footwear:     {abstract: true, is_a: item, is: combustible, uses: [wear, protect the feet], measures: {mass: 0.4, width: 10}}
  shoe:         {is_a: footwear, is: [{laced: 0.8}, {polishable: 0.8}], uses: [walk in, wear on the feet]}
  sneaker:      {is_a: shoe, is: [laced, not polishable], names: [trainer, tennis shoe], uses: [run in, play sport in, go jogging]}
  running shoe: {is_a: sneaker, share: 0.5}
  dress shoe:   {is_a: shoe, is: polishable, uses: [wear with a suit, dress smartly]}
  brogue:       {is_a: dress shoe, is: laced}
  leather shoe: {is_a: shoe, share: 0.3, is: polishable}
  high heel:    {is_a: shoe, is: not laced, names: [high heeled shoe], uses: [look taller, dress up]}
  stiletto:     {is_a: high heel, share: 0.4}
  boot:         {is_a: footwear, is: [{laced: 0.7}, {polishable: 0.8}], uses: [walk in snow, keep feet warm, walk in], measures: {mass: 0.7, width: 12}}
  hiking boot:  {is_a: boot, is: [laced, not polishable], names: [walking boot], uses: [hike, walk on rough ground, support the ankles]}
  rain boot:    {is_a: boot, is: [washable, not laced, not polishable], names: [wellington, wellington boot, welly, rubber boot, gumboot], uses: [keep feet dry, walk through mud, not keep feet warm]}
  sandal:       {is_a: footwear, is: {buckles: 0.6}, uses: [keep feet cool, walk in summer, walk in]}
  flip-flop:    {is_a: sandal, is: [washable, not buckles], uses: [walk on the beach, wear at the pool], measures: {mass: 0.1}}
  slipper:      {is_a: footwear, uses: [wear indoors, keep feet warm, walk in], measures: {mass: 0.15}}
  shoelace:     {is_a: item, is: [cuttable, combustible], names: [bootlace, shoestring], uses: [tie shoes, fasten boots], measures: {mass: 0.005, width: 1}}
  shoehorn:     {is_a: item, uses: [put on shoes, ease a heel into a shoe], measures: {mass: 0.05, width: 4}}
  shoe polish:  {is_a: item, is: toxic, names: [boot polish], uses: [shine shoes, protect leather], measures: {mass: 0.08, width: 7}}
  shoe brush:   {is_a: item, uses: [brush mud off shoes, buff leather], measures: {mass: 0.1, width: 5}}
  clothes brush: {is_a: item, uses: [brush a coat, remove fluff], measures: {mass: 0.1, width: 5}}
  waterproofing spray: {is_a: item, is: [metal, toxic, flammable], uses: [waterproof boots, make a coat shed rain], measures: {mass: 0.3, width: 6}}

  belt:         {is_a: item, is: [buckles, rollable, hangable, combustible], uses: [hold up trousers, wear round the waist, buckle, fasten trousers], measures: {mass: 0.2, width: 4}}
  suspenders:   {is_a: item, is: [hangable, combustible], names: [braces], uses: [hold up trousers, wear over the shoulders], measures: {mass: 0.1, width: 4}}
  zipper:       {is: zippered, names: [zip], uses: [fasten clothes, close a bag, zip]}
  eyeglasses:   {is_a: item, is: [fragile, washable], names: [glasses, spectacles], uses: [see clearly, correct vision, read small print, read with, see with], measures: {mass: 0.03, width: 5}}
  reading glasses: {is_a: eyeglasses}
  sunglasses:   {is_a: item, is: [fragile, washable], uses: [protect the eyes from the sun, reduce glare], measures: {mass: 0.03, width: 5}}
  glasses case: {is_a: item, is: [container, enclosure, lidded], names: [spectacle case], uses: [protect glasses, carry spectacles], measures: {mass: 0.08, width: 7, opening: 6}, state: {locked: false}}
  umbrella:     {is_a: item, is: [hangable, combustible], names: [brolly], parts: {handle: [graspable]}, uses: [stay dry, keep off the rain, give shade, shield from rain, shelter from rain], measures: {mass: 0.4, width: 6}}
  parasol:        {is_a: umbrella, uses: [keep off the sun, not stay dry, not keep off the rain, not shield from rain, not shelter from rain]}
  hand fan:     {is_a: item, is: combustible, names: [folding fan], uses: [cool the face, make a breeze], measures: {mass: 0.04, width: 3}}
  lanyard:      {is_a: item, is: [hangable, combustible], uses: [carry a badge, hang keys round the neck], measures: {mass: 0.02, width: 2}}
  jewellery:    {is_a: item, is: [metal, choking hazard], names: [jewelry], uses: [wear, adorn oneself], measures: {mass: 0.02, width: 2}}
  finger ring:  {is_a: jewellery, names: [ring], uses: [wear on a finger], measures: {mass: 0.005}}
  wedding ring:   {is_a: finger ring, uses: [show that one is married]}
  engagement ring: {is_a: finger ring, uses: [propose marriage]}
  necklace:     {is_a: jewellery, is: hangable, uses: [wear round the neck, dress up an outfit]}
  pendant:      {is_a: necklace, share: 0.4}
  locket:         {is_a: necklace}
  bracelet:     {is_a: jewellery, uses: [wear on the wrist, dress up an outfit], measures: {width: 6}}
  bangle:       {is_a: bracelet, share: 0.3}
  earring:      {is_a: jewellery, uses: [wear in the ear, decorate the ears], measures: {mass: 0.003, width: 1}}
  brooch:       {is_a: jewellery, is: unfit for children, uses: [pin to a coat, decorate a dress]}
  lapel pin:    {is_a: brooch, uses: [not decorate a dress], measures: {mass: 0.005}}
  cufflink:     {is_a: jewellery, uses: [fasten shirt cuffs, dress formally], measures: {mass: 0.007, width: 1.5}}

  bag:          {is_a: item, is: [container, hangable, combustible], parts: {handle: [graspable]}, uses: [carry things, carry belongings, hold belongings, pack things], measures: {mass: 0.4, width: 20, opening: 30}, state: {locked: false}}
  shopping bag: {is_a: bag, is: foldable, names: [grocery bag, carrier bag], uses: [carry groceries, go shopping], measures: {mass: 0.1, opening: 35}}
  tote bag:     {is_a: shopping bag, share: 0.4}
  plastic bag:  {is_a: bag, is: plastic, uses: [carry shopping, keep things dry], measures: {capacity: 6, mass: 0.01, width: 4}}
  paper bag:    {is_a: bag, is: not hangable, parts: {handle: null}, uses: [carry lunch, hold groceries], measures: {capacity: 4, mass: 0.03, width: 12, opening: 22}}
  zip bag:      {abstract: true, is_a: bag, is: [enclosure, zippered, not packaging]}
  handbag:      {is_a: zip bag, names: [purse], uses: [carry personal items, hold a wallet and keys], measures: {mass: 0.7, opening: 22}}
  shoulder bag: {is_a: handbag, share: 0.5}
  backpack:     {is_a: zip bag, is: sewable, names: [rucksack, knapsack], uses: [carry books, carry things on the back, go hiking], measures: {mass: 0.8, width: 30}}
  school bag:   {is_a: backpack, share: 0.5, names: [book bag], uses: [not go hiking]}
  duffel bag:   {is_a: zip bag, is: sewable, names: [holdall], uses: [carry sports kit, pack for a weekend], measures: {mass: 1, width: 32, opening: 45}}
  gym bag:      {is_a: duffel bag, share: 0.5, names: [sports bag]}
  laptop bag:   {is_a: zip bag, names: [laptop case], uses: [carry a laptop, protect a computer], measures: {width: 28}}
  laptop sleeve: {is_a: laptop bag, share: 0.3, is: not hangable, parts: {handle: null}}
  bum bag:      {is_a: zip bag, names: [fanny pack, waist bag], uses: [carry valuables, keep the hands free], measures: {mass: 0.15, width: 12, opening: 14}}
  money belt:   {is_a: bum bag, measures: {mass: 0.06}}
  toiletry bag: {is_a: zip bag, names: [wash bag], uses: [carry toiletries, pack a toothbrush], measures: {mass: 0.15, width: 12, opening: 16}}
  make-up bag:  {is_a: toiletry bag, share: 0.4, uses: [carry make-up, not pack a toothbrush]}
  suitcase:     {is_a: zip bag, is: [bulky, not hangable, lockable], names: [luggage, baggage], uses: [pack clothes, travel, carry belongings on a trip], measures: {mass: 4, width: 45, opening: 60}, assume: {locked: {true: 0.5}}}
  briefcase:    {is_a: bag, is: [enclosure, lidded, not hangable, lockable, not packaging], names: [attache case], uses: [carry documents, take papers to work], measures: {mass: 1.5, width: 32}, assume: {locked: {true: 0.5}}}
  wallet:       {is_a: item, is: [container, combustible], names: [billfold, purse], uses: [hold money, carry cards, keep cash], measures: {mass: 0.1, width: 9, opening: 7}}
  coin purse:   {is_a: wallet, uses: [hold coins, not carry cards], measures: {mass: 0.04, width: 7}}

  # "Glasses" are also things to drink from.
  drinking glass: {names: [glasses]}

affordances:
  zip up:
    roles: {object: [zippered, not enclosure]}
    steps: [grasp object, slide object]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.8, makes: {object: {zipped: true}}}]
  unzip:
    roles: {object: [zippered, not enclosure]}
    steps: [grasp object, slide object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {zipped: false}}}]
  zip a bag shut:
    routine: true
    roles: {object: [zippered, enclosure]}
    steps: [grasp object, slide object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {zipped: true, open: false}}}]
  unzip a bag:
    routine: true
    roles: {object: [zippered, enclosure]}
    steps: [grasp object, slide object]
    needs: {object: {locked: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {object: {zipped: false, open: true}}}]
  button up:
    roles: {object: buttons up}
    steps: [grasp object, push object]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.65, makes: {object: {buttoned: true}}}]
  unbutton:
    roles: {object: buttons up}
    steps: [grasp object, push object]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.7, makes: {object: {buttoned: false}}}]
  buckle:
    roles: {object: buckles}
    steps: [grasp object, insert object]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.78, makes: {object: {buckled: true}}}]
  unbuckle:
    roles: {object: buckles}
    steps: [grasp object, withdraw object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.82, makes: {object: {buckled: false}}}]
  tie a bow:
    roles: {object: laced or shoelace or necktie or ribbon or string or rope}
    steps: [tie object]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.7, makes: {object: {tied: true}}}]
  untie a bow:
    roles: {object: laced or shoelace or necktie or ribbon or string or rope}
    steps: [grasp object, pull object]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {object: {tied: false}}}]
  polish shoes:
    roles: {object: polishable, instrument: [shoe brush or cloth, not towel, not washcloth, not dishcloth]}
    means: instrument
    steps: [wipe shoe polish with instrument, wipe object with instrument]
    needs: {instrument: {held: true}, object: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {polished: true}, instrument: {clean: false}}}]
  brush shoes:
    roles: {object: shoe or boot or sandal}
    steps: [brush object with shoe brush]
    needs: {shoe brush: {held: true}, object: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {brushed: true, clean: true}}}]
  brush clothes:
    roles: {object: [clothing or hat, not underwear or swimsuit or wetsuit or tights or stockings or party hat]}
    steps: [brush object with clothes brush]
    needs: {clothes brush: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {brushed: true}}}]
  spray waterproof:
    roles: {object: shoe or boot or jacket or backpack}
    steps: [hold waterproofing spray to object, press waterproofing spray, wait]
    needs: {waterproofing spray: {held: true}, object: {held: false}}
    outcomes: [{probability: 0.8, makes: {object: {waterproofed: true}}}]
  put on a hanger:
    only_if_asked: true
    routine: true
    roles: {object: [clothing, hangable]}
    steps: [put object on hanger]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {at: hanger, hung: true}}}]
  turn inside out:
    roles: {object: [clothing, not scarf or shawl or headscarf or necktie or sari or sarong or veil or turban]}
    steps: [grasp object, pull object]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.78, makes: {object: {inside_out: true}}}]
  open an umbrella:
    steps: [slide umbrella]
    needs: {umbrella: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {umbrella: {open: true, folded: false}}}]
  close an umbrella:
    steps: [slide umbrella]
    needs: {umbrella: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {umbrella: {open: false, folded: true}}}]

examples:
  - {goal: fold the shirt, scene: [shirt, table], makes: {shirt: {folded: true}}}
  - {goal: put the wallet in the backpack, scene: [wallet, backpack], verbs: [slide, put], makes: {wallet: {at: backpack}}}
  - {goal: hang the coat on the hook, scene: [coat, hook], makes: {coat: {at: hook}}}
  - {goal: polish the boot, scene: [boot, shoe polish, cloth], uses: [cloth]}
  - {goal: polish the sneaker, scene: [sneaker, shoe polish, cloth], status: infeasible}
  - {goal: tie the shoelace, scene: [shoelace], robot: one-armed, status: infeasible}
  - {goal: put the laptop in the wallet, scene: [laptop, wallet], status: infeasible}
  - {goal: open the umbrella, scene: [umbrella], verbs: [pick up, slide]}
