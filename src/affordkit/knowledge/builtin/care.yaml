format: 1
note: The bathroom, grooming, first aid, mobility aids, childcare and pets' things. It plans no treatment of a person's body.
source: model-written
trust: 0.8

states:
  flushed:      {fleeting: true, verbs: [flush]}
  sterilised:   {verbs: [sterilise, sterilize]}
  braked:       {verbs: [brake, apply the brakes of, apply the brakes on]}
  rocked:       {verbs: [rock]}
  fed:          {opposites: [hungry], verbs: [feed]}
  groomed:      {verbs: [groom, brush]}
  dose_checked: {names: [checked as the right dose for this person]}

traits:
  dose controlled: {note: A carer confirms the drug and the dose before it is handed over.}
  choking hazard:  {}
  wheeled aid:     {note: It rolls on wheels that have a parking brake.}

objects:
  # Bathroom
  shower:         {is_a: fixture, names: [shower stall, shower cubicle], uses: [take a shower, wash the body, wash hair, shower, bathe]}
  shower head:    {is_a: fixture, part_of: shower, uses: [spray water, rinse hair]}
  shower curtain: {is: [bulky, wipeable, portable, combustible], uses: [keep water in the shower, give privacy], measures: {mass: 0.5}}
  bidet:          {is_a: fixture, uses: [wash after using the toilet]}
  urinal:         {is_a: fixture, uses: [urinate]}
  hand dryer:     {is_a: fixture, is: electric, uses: [dry hands]}
  towel rail:     {is_a: fixture, names: [towel rack, towel bar, towel holder], uses: [hang towels, let a towel dry]}
  towel ring:     {is_a: towel rail}
  medicine cabinet: {is_a: [cabinet, fixture], is: [lockable, not roomy], names: [bathroom cabinet], uses: [store medicine, store toiletries], measures: {opening: 30, mass: 8}}
  bath mat:       {is_a: item, is: [machine washable, vacuumable, combustible], uses: [dry the feet, avoid slipping on a wet floor], measures: {width: 20, mass: 0.6}}
  bath towel:     {is_a: towel, uses: [dry the body, dry hair, not as cloth], measures: {mass: 0.6}}
  bath plug:      {is_a: item, is: washable, uses: [keep water in the bath, stop a drain], measures: {mass: 0.03, width: 5}}
  sink plug:      {is_a: item, is: washable, names: [drain stopper], uses: [keep water in a sink, stop a drain], measures: {mass: 0.03, width: 5}}
  bathroom scale: {is_a: item, is: [wipeable, {electric: 0.7}], names: [weighing scale], uses: [weigh oneself, track body weight], measures: {mass: 1.8, width: 30}}
  soap dish:      {is_a: item, is: [container, washable], uses: [hold soap], measures: {mass: 0.15, width: 9, opening: 9}}
  toothbrush holder: {is_a: item, is: [container, washable], uses: [hold toothbrushes], measures: {mass: 0.15, width: 8, opening: 3}}
  loofah:         {is_a: item, is: [washable, combustible], names: [bath sponge, shower puff], uses: [scrub the skin, lather soap], measures: {mass: 0.03, width: 10}}
  shower cap:     {is_a: item, is: combustible, uses: [keep hair dry, wear in the shower], measures: {width: 3, mass: 0.02}}
  rubber duck:    {is_a: bath toy, uses: [float], measures: {mass: 0.05, width: 7}}
  bath toy:       {is_a: toy, is: [washable, combustible], uses: [play in the bath], measures: {mass: 0.05, width: 7}}

  # Grooming
  toiletry:       {abstract: true, is_a: item, measures: {mass: 0.25, width: 6}}
  toothbrush:     {is_a: toiletry, is: [washable, combustible], parts: {handle: [graspable], bristles: []}, uses: [brush teeth, clean teeth], measures: {mass: 0.02, width: 1.5}}
  electric toothbrush: {is_a: [toothbrush, device], is: [not washable, rechargeable], uses: [remove plaque], measures: {mass: 0.13, width: 3}}
  toothpaste:     {is_a: toiletry, is: [screw top, bad for pets], uses: [clean teeth, prevent cavities], measures: {mass: 0.12, width: 4}}
  dental floss:   {is_a: toiletry, names: [floss], uses: [clean between teeth, floss], measures: {mass: 0.02, width: 4}}
  mouthwash:      {is_a: toiletry, is: [screw top, unfit for children, bad for pets], uses: [freshen the breath, rinse the mouth, gargle], measures: {mass: 0.55}}
  shampoo:        {is_a: toiletry, uses: [wash hair, clean the scalp]}
  hair conditioner: {is_a: toiletry, names: [conditioner], uses: [soften hair, detangle hair]}
  shower gel:     {is_a: toiletry, names: [body wash], uses: [wash the body, make lather]}
  bubble bath:    {is_a: toiletry, is: packaged, uses: [make foam in a bath]}
  hand sanitiser: {is_a: toiletry, is: [toxic, flammable], names: [hand sanitizer, hand gel], uses: [clean hands without water, kill germs on hands]}
  deodorant:      {is_a: toiletry, names: [antiperspirant], uses: [prevent body odour, reduce sweating]}
  perfume:        {is_a: toiletry, is: [fragile, toxic, flammable], uses: [smell nice, scent the skin]}
  cologne:        {is_a: perfume, share: 0.4}
  aftershave:     {is_a: toiletry, is: [fragile, toxic, flammable, packaged], uses: [smell nice, soothe the skin after shaving]}
  moisturiser:    {is_a: toiletry, names: [moisturizer, lotion], uses: [soften dry skin, moisturise]}
  body lotion:    {is_a: moisturiser}
  hand cream:     {is_a: moisturiser, measures: {mass: 0.08, width: 4}}
  face cream:     {is_a: moisturiser, measures: {mass: 0.08, width: 4}}
  sunscreen:      {is_a: toiletry, names: [sun cream, sunblock], uses: [prevent sunburn, protect skin from the sun]}
  insect repellent: {is_a: toiletry, is: [toxic, flammable], names: [bug spray, mosquito repellent], uses: [keep mosquitoes away, prevent insect bites]}
  lip balm:       {is_a: toiletry, names: [chapstick], uses: [soothe chapped lips], measures: {mass: 0.01, width: 2}}
  razor:          {is_a: toiletry, is: [washable, metal], names: [safety razor], parts: {handle: [graspable]}, uses: [shave, remove hair], measures: {mass: 0.04, width: 4}}
  electric shaver: {is_a: gadget, is: rechargeable, names: [shaver, electric razor], uses: [shave, trim stubble], measures: {mass: 0.2, width: 6}}
  hair clippers:  {is_a: gadget, is: rechargeable, names: [hair trimmer], uses: [cut hair short, trim a beard], measures: {mass: 0.3, width: 5}}
  beard trimmer:  {is_a: gadget, is: rechargeable, uses: [trim a beard], measures: {mass: 0.3, width: 5}}
  shaving cream:  {is_a: toiletry, is: [aerosol, flammable], names: [shaving foam, shaving gel], uses: [soften stubble, lather for a shave]}
  comb:           {is_a: toiletry, is: [washable, combustible], uses: [comb hair, untangle hair, part hair], measures: {mass: 0.02, width: 4}}
  hairbrush:      {is_a: toiletry, is: washable, parts: {handle: [graspable], bristles: []}, uses: [brush hair, smooth hair], measures: {mass: 0.1}}
  hair dryer:     {is_a: gadget, is: corded, names: [blow dryer, hair drier], parts: {handle: [graspable]}, uses: [dry hair, blow hot air, style hair], measures: {mass: 0.6, width: 10}}
  hair straightener: {is_a: gadget, is: [corded, scorching], names: [straighteners], uses: [straighten hair, style hair], measures: {mass: 0.35, width: 4}, state: {on: false, hot: false}}
  curling iron:   {is_a: gadget, is: [corded, scorching], names: [curling tongs, curling wand], uses: [curl hair, style hair], measures: {mass: 0.35, width: 4}, state: {on: false, hot: false}}
  hair curler:    {is_a: toiletry, names: [hair roller], uses: [curl hair], measures: {mass: 0.01, width: 3}}
  hairspray:      {is_a: toiletry, is: [metal, toxic, flammable], uses: [hold hair in place, set a hairstyle]}
  hair gel:       {is_a: toiletry, is: packaged, uses: [style hair, slick hair back]}
  hair wax:       {is_a: toiletry, is: packaged, uses: [style hair, slick hair back], names: [pomade], measures: {mass: 0.1}}
  hair tie:       {is_a: toiletry, is: choking hazard, names: [hair band], uses: [tie hair back, make a ponytail], measures: {mass: 0.005, width: 3}}
  scrunchie:      {is_a: hair tie, is: not choking hazard, measures: {width: 8}}
  hair clip:      {is_a: toiletry, is: choking hazard, names: [barrette], uses: [pin hair up, keep hair out of the face], measures: {mass: 0.005, width: 1}}
  hairpin:        {is_a: hair clip, is: metal, names: [bobby pin], measures: {mass: 0.001, width: 0.3}}
  nail clippers:  {is_a: toiletry, is: metal, names: [nail clipper], uses: [cut fingernails, trim toenails], measures: {mass: 0.03, width: 1.5}}
  nail file:      {is_a: toiletry, names: [emery board], uses: [file fingernails, smooth a rough nail], measures: {mass: 0.01, width: 1.5}}
  tweezers:       {is_a: toiletry, is: metal, uses: [pluck eyebrows, pull out a splinter, pick up tiny things], measures: {mass: 0.01, width: 1}}
  pumice stone:   {is_a: toiletry, is: washable, uses: [remove hard skin, smooth the heels], measures: {mass: 0.06}}
  cotton swab:    {is_a: toiletry, is: combustible, names: [cotton bud, q-tip], uses: [dab on ointment, clean a small gap], measures: {mass: 0.001, width: 0.5}}
  cotton wool:    {is_a: toiletry, uses: [remove makeup, dab the skin], measures: {mass: 0.002, width: 3}}
  cotton ball:    {is_a: cotton wool, is: choking hazard}
  cotton pad:     {is_a: cotton wool}
  sanitary pad:   {is_a: toiletry, is: combustible, names: [sanitary towel, period pad], uses: [absorb menstrual flow], measures: {mass: 0.01}}
  tampon:         {is_a: toiletry, is: combustible, uses: [absorb menstrual flow], measures: {mass: 0.005, width: 1.5}}
  makeup:         {is_a: toiletry, names: [cosmetics], uses: [make up the face], measures: {mass: 0.04, width: 3}}
  face powder:    {is_a: makeup, uses: [cover blemishes, reduce shine]}
  eye shadow:     {is_a: makeup, uses: [colour the eyelids]}
  blusher:        {is_a: makeup, uses: [colour the cheeks]}
  lipstick:       {is_a: makeup, uses: [colour the lips]}
  lip gloss:      {is_a: makeup, uses: [colour the lips]}
  mascara:        {is_a: makeup, uses: [darken eyelashes]}
  nail polish:    {is_a: toiletry, is: [toxic, flammable, fragile], names: [nail varnish], uses: [paint fingernails], measures: {mass: 0.05, width: 3}}
  nail polish remover: {is_a: toiletry, is: [toxic, flammable, packaged], uses: [take off nail polish]}
  makeup brush:   {is_a: toiletry, is: washable, uses: [apply makeup, blend powder], measures: {mass: 0.02, width: 2}}
  contact lens:   {is_a: item, is: [fragile, choking hazard], names: [contacts], uses: [see clearly, correct vision], measures: {mass: 0.001, width: 1.4}}

  # First aid and health
  first aid kit:  {is_a: item, is: [container, lidded, enclosure], names: [first aid box, medical kit], leave: {open: false}, uses: [treat an injury, give first aid, store bandages], measures: {mass: 1, width: 18, opening: 20}, state: {locked: false}}
  medical supply: {abstract: true, is_a: item, measures: {mass: 0.05, width: 6}}
  sticking plaster: {is_a: medical supply, names: [band-aid, adhesive bandage], uses: [cover a small cut, protect a blister], measures: {mass: 0.002, width: 2}}
  bandage:        {is_a: medical supply, is: cuttable, uses: [wrap a wound, stop bleeding, support a sprain, bandage, cover a wound]}
  gauze:          {is_a: medical supply, is: cuttable, names: [wound dressing, gauze pad], uses: [dress a wound, soak up blood], measures: {mass: 0.01}}
  medical tape:   {is_a: medical supply, is: cuttable, names: [surgical tape], uses: [hold a dressing in place]}
  antiseptic:     {is_a: medical supply, is: toxic, uses: [clean a wound, prevent infection], measures: {mass: 0.15}}
  iodine:         {is_a: antiseptic}
  rubbing alcohol: {is_a: medical supply, is: [toxic, flammable], names: [surgical spirit, isopropyl alcohol], uses: [disinfect skin, clean instruments], measures: {mass: 0.4}}
  arm sling:      {is_a: medical supply, uses: [support an injured arm]}
  triangular bandage: {is_a: arm sling}
  splint:         {is_a: medical supply, uses: [keep a broken bone still, support a joint], measures: {mass: 0.15}}
  tourniquet:     {is_a: medical supply, uses: [stop severe bleeding from a limb]}
  ice pack:       {is_a: medical supply, names: [cold pack, cold compress], uses: [reduce swelling, ease a bruise, keep a lunch cold], measures: {mass: 0.3, width: 12}}
  hot water bottle: {is_a: item, is: combustible, uses: [warm a bed, ease cramps, keep warm], measures: {mass: 0.3, width: 20}}
  heating pad:    {is_a: gadget, is: corded, uses: [ease sore muscles, warm the back], measures: {mass: 0.5, width: 30}}
  surgical mask:  {is_a: medical supply, is: combustible, names: [face mask, medical mask], uses: [cover the nose and mouth, avoid spreading germs, wear], measures: {mass: 0.004}}
  medical gloves: {is_a: medical supply, is: combustible, names: [surgical gloves, disposable gloves], uses: [keep hands free of germs, examine a patient, wear], measures: {mass: 0.012}}
  latex gloves:   {is_a: medical gloves}
  thermometer:    {is_a: medical supply, names: [fever thermometer, medical thermometer], uses: [take a temperature, check for fever, measure temperature], measures: {width: 2}}
  stethoscope:    {is_a: medical supply, uses: [listen to the heart, listen to breathing], measures: {mass: 0.18}}
  blood pressure monitor: {is_a: gadget, is: takes batteries, names: [blood pressure cuff, sphygmomanometer], uses: [measure blood pressure], measures: {mass: 0.5, width: 12}}
  pulse oximeter: {is_a: gadget, is: takes batteries, uses: [measure blood oxygen, measure the pulse], measures: {mass: 0.05, width: 3}}
  glucose meter:  {is_a: gadget, is: takes batteries, names: [glucometer], uses: [measure blood sugar], measures: {mass: 0.06, width: 5}}
  defibrillator:  {is_a: item, is: electric, names: [aed], parts: {handle: [graspable]}, uses: [treat cardiac arrest, restore a heart rhythm], measures: {mass: 2.5, width: 22}}
  syringe:        {is_a: medical supply, is: [dose controlled, unfit for children], names: [hypodermic needle], uses: [give an injection, draw blood, inject], measures: {width: 2, mass: 0.01}}
  sharps bin:     {is: [container, portable], names: [sharps container], uses: [dispose of needles], measures: {opening: 5, mass: 0.4, width: 16}}
  medicine:       {is_a: medical supply, is: [dose controlled, bad for pets], names: [medication, drug, prescription], uses: [treat an illness, feel better]}
  pill:           {is_a: medicine, is: choking hazard, uses: [swallow], measures: {mass: 0.001, width: 1}}
  capsule:        {is_a: pill}
  painkiller:     {is_a: pill, uses: [relieve pain, ease a headache, lower a fever]}
  aspirin:        {is_a: painkiller}
  paracetamol:    {is_a: painkiller, names: [acetaminophen]}
  ibuprofen:      {is_a: painkiller}
  vitamin:        {is_a: pill, uses: [supplement the diet, not treat an illness]}
  supplement:     {is_a: pill, uses: [supplement the diet, not treat an illness]}
  cough syrup:    {is_a: medicine, names: [cough medicine], uses: [ease a cough], measures: {mass: 0.25}}
  eye drops:      {is_a: medicine, uses: [soothe dry eyes], measures: {width: 2.5}}
  ointment:       {is_a: medicine, uses: [soothe a rash, help skin heal], measures: {width: 3}}
  pill bottle:    {is_a: medicine, names: [medicine bottle], uses: [store pills, not treat an illness, not feel better], measures: {width: 4}, note: It counts as the medicine that it holds.}
  pill organiser: {is_a: item, is: dose controlled, names: [pill organizer, pill box], uses: [sort pills by day, remember doses], measures: {width: 5, mass: 0.06}}
  inhaler:        {is_a: medicine, is: not dose controlled, note: It is fetched without delay., uses: [relieve asthma, breathe more easily], measures: {width: 3}}
  adrenaline injector: {is_a: medicine, is: not dose controlled, note: It is fetched without delay., names: [epipen, epinephrine injector], uses: [treat a severe allergic reaction], measures: {width: 3}}
  sleep mask:     {is_a: item, is: combustible, names: [eye mask], uses: [block out light, sleep in daytime], measures: {width: 3, mass: 0.02}}

  # Mobility and daily living
  wheelchair:     {is: [bulky, wheeled aid], parts: {handle: [graspable], brake lever: []}, uses: [get around without walking, move a patient, sit in], measures: {mass: 16}}
  rollator:       {is: [bulky, wheeled aid], names: [wheeled walker], parts: {handle: [graspable], brake lever: []}, uses: [walk with support, rest on a walk], measures: {mass: 8}}
  mobility scooter: {is: [bulky, electric], uses: [get around without walking, ride to the shops], measures: {mass: 60}}
  walking frame:  {is_a: item, is: bulky, names: [walker, zimmer frame], hands: 2, uses: [walk with support, keep one's balance], measures: {mass: 2.5}}
  walking stick:  {is_a: item, is: bulky, names: [cane, walking cane], parts: {handle: [graspable]}, uses: [lean on, walk with support, keep one's balance], measures: {mass: 0.4}}
  crutch:         {is_a: item, is: bulky, parts: {handle: [graspable]}, uses: [walk with an injured leg, keep weight off a foot], measures: {mass: 1}}
  reacher:        {is_a: tool, is: bulky, names: [grabber, reaching aid], uses: [reach a high shelf, pick things up without bending], measures: {mass: 0.3}}
  hearing aid:    {is_a: item, is: [electric, choking hazard, fragile], uses: [hear better, amplify sound], measures: {mass: 0.005, width: 1.5}}
  dentures:       {is_a: item, is: [washable, fragile], names: [false teeth], uses: [chew food, replace missing teeth], measures: {mass: 0.03, width: 6}}
  shower chair:   {is_a: chair, is: [wipeable, portable], names: [shower stool, bath seat], uses: [sit while showering], measures: {mass: 3}}
  hospital bed:   {is_a: bed, is: wheeled aid, parts: {brake lever: []}, uses: [nurse a patient, sit a patient up], measures: {mass: 120}}
  stretcher:      {is: bulky, names: [gurney], uses: [carry an injured person], measures: {mass: 30}}
  patient hoist:  {is: bulky, names: [patient lift], uses: [lift a person out of bed, move a person to a chair], measures: {mass: 40}}
  drip stand:     {is: [bulky, metal], names: [iv pole, iv stand], uses: [hang a drip bag], measures: {mass: 5}}
  bedpan:         {is_a: item, uses: [go to the toilet in bed], measures: {mass: 0.5, width: 30}}
  call pendant:   {is_a: item, is: electric, names: [personal alarm, fall alarm], uses: [call for help, alert a carer], measures: {mass: 0.03, width: 4}}

  # Children
  child:          {is_a: person, names: [kid]}
  boy:            {is_a: child}
  girl:           {is_a: child}
  baby:           {is_a: child, names: [infant], uses: [not ask for help]}
  toddler:        {is_a: baby, note: The rules for a baby hold for a toddler too.}
  cot:            {is_a: furniture, is: container, names: [crib], uses: [put a baby to sleep in]}
  bassinet:       {is_a: cot, measures: {mass: 7}}
  cradle:         {is_a: cot, uses: [rock a baby to sleep], measures: {mass: 8}}
  high chair:     {is_a: furniture, is: wipeable, uses: [seat a baby at meals], measures: {mass: 6}}
  changing table: {is_a: furniture, is: [{surface: 0.7}, wipeable], uses: [change a nappy on]}
  playpen:        {is_a: furniture, is: container, uses: [keep a toddler safe while playing], measures: {mass: 10}}
  baby gate:      {is_a: fixture, names: [stair gate], uses: [keep a toddler off the stairs, block a doorway]}
  pushchair:      {is: [bulky, wheeled aid], names: [stroller, buggy], parts: {handle: [graspable], brake lever: []}, uses: [take a baby for a walk, push a child along], measures: {mass: 9}}
  pram:           {is_a: pushchair, share: 0.4, names: [baby carriage]}
  child car seat: {is_a: item, is: bulky, names: [baby seat], hands: 2, uses: [keep a child safe in a car], measures: {mass: 6}}
  booster seat:   {is_a: child car seat, measures: {mass: 2.5}}
  baby carrier:   {is_a: item, names: [baby sling], uses: [carry a baby, keep the hands free], measures: {mass: 0.6, width: 25}}
  baby bottle:    {is_a: bottle, is: food safe, names: [feeding bottle], uses: [feed a baby, give milk to an infant], measures: {mass: 0.08, width: 6}}
  sippy cup:      {is_a: vessel, is: [food safe, combustible], uses: [let a toddler drink without spilling], measures: {mass: 0.08, width: 7, opening: 6}}
  bottle steriliser: {is_a: appliance, is: [container, lidded, enclosure], names: [bottle sterilizer], uses: [sterilise baby bottles], measures: {opening: 20}, state: {locked: false}}
  baby formula:   {is_a: grocery, names: [infant formula], uses: [feed a baby]}
  pacifier:       {is_a: item, is: [washable, combustible], names: [soother, dummy], uses: [calm a baby, suck on], measures: {mass: 0.01, width: 5}}
  teether:        {is_a: item, is: [washable, combustible], names: [teething ring], uses: [soothe sore gums, chew on], measures: {mass: 0.04, width: 8}}
  bib:            {is_a: item, is: [washable, machine washable, combustible], uses: [keep a baby's clothes clean, catch dribble], measures: {width: 5, mass: 0.03}}
  nappy:          {is_a: item, names: [diaper], uses: [keep a baby dry, absorb urine], measures: {mass: 0.03, width: 10}}
  baby wipe:      {is_a: wet wipe, uses: [clean a baby]}
  wet wipe:       {is_a: item, uses: [wipe hands and face], measures: {mass: 0.4, width: 10}, note: It is handled in its packet.}
  potty:          {is_a: item, is: washable, uses: [toilet train a child], measures: {mass: 0.5, width: 28}}
  baby monitor:   {is_a: gadget, is: rechargeable, uses: [listen to a sleeping baby, watch a baby from another room], measures: {mass: 0.15, width: 7}}

  # Pets' things
  pet food:       {is_a: item, uses: [feed a pet], measures: {mass: 1.5, width: 18}}
  kibble:         {is_a: pet food, share: 0.4}
  dog food:       {is_a: pet food, uses: [feed a dog]}
  dog treat:      {is_a: dog food, names: [dog biscuit], uses: [reward a dog], measures: {mass: 0.02, width: 3}}
  cat food:       {is_a: pet food, uses: [feed a cat]}
  fish food:      {is_a: item, is: packaged, names: [fish flakes], uses: [feed fish], measures: {mass: 0.05, width: 5}}
  birdseed:       {is_a: item, is: packaged, uses: [feed birds], measures: {mass: 1, width: 14}}
  pet bowl:       {is_a: vessel, uses: [feed a pet from, give a pet water], measures: {mass: 0.3, width: 18, opening: 16}}
  dog bowl:       {is_a: pet bowl, names: [dog dish]}
  cat bowl:       {is_a: pet bowl}
  leash:          {is_a: item, names: [dog lead, dog leash], uses: [walk a dog, keep a dog close], measures: {width: 3, mass: 0.15}}
  pet collar:     {is_a: item, uses: [attach a leash, identify a pet], measures: {width: 3, mass: 0.05}}
  dog collar:     {is_a: pet collar}
  cat collar:     {is_a: pet collar}
  muzzle:         {is_a: item, uses: [stop a dog biting], measures: {mass: 0.1, width: 9}}
  pet brush:      {is_a: tool, names: [grooming brush, dog brush], uses: [groom a pet, remove loose fur], measures: {mass: 0.1, width: 8}}
  chew toy:       {is_a: item, is: [washable, combustible], names: [dog toy], uses: [keep a dog busy, play fetch], measures: {mass: 0.15, width: 6}}
  pet bed:        {is_a: item, is: [bulky, vacuumable, combustible], uses: [give a pet a place to sleep], measures: {mass: 1.5}}
  dog bed:        {is_a: pet bed}
  cat bed:        {is_a: pet bed}
  pet carrier:    {is_a: item, is: bulky, names: [cat carrier], parts: {handle: [graspable]}, uses: [take a pet to the vet, transport a cat], measures: {mass: 2}}
  kennel:         {is: bulky, names: [doghouse], uses: [shelter a dog], measures: {mass: 25}}
  scratching post: {is: [bulky, portable], uses: [let a cat scratch, save furniture from claws], measures: {mass: 5}}
  cat tree:        {is: bulky, uses: [let a cat climb, let a cat scratch], measures: {mass: 15}}
  litter box:     {is: [bulky, portable], hands: 2, names: [litter tray], uses: [give a cat a toilet], measures: {mass: 5}}
  litter scoop:   {is_a: tool, uses: [clean a litter box], measures: {mass: 0.06, width: 11}}
  pooper scooper: {is_a: tool, is: insanitary, uses: [pick up droppings], measures: {mass: 0.4, width: 14}}
  cat litter:     {is_a: item, names: [kitty litter], uses: [fill a litter box, absorb smells], measures: {mass: 5, width: 25}}
  aquarium:       {is: [bulky, fragile], names: [fish tank], uses: [keep fish, watch fish swim], measures: {mass: 60}}
  fishbowl:       {is_a: aquarium, is: portable, hands: 2, measures: {mass: 5, width: 25}}
  pet cage:       {is: [bulky, portable], hands: 2, names: [cage], uses: [house a small animal], measures: {mass: 5}}
  birdcage:       {is_a: pet cage, uses: [keep a bird]}

affordances:
  flush:
    steps: [press toilet]
    outcomes: [{probability: 0.93, makes: {toilet: {flushed: true}}}]
  run a bath:
    only_if_asked: true
    steps: [insert bath plug into bathtub, release bath plug, twist faucet, wait, twist faucet]
    needs: {bath plug: {held: true}}
    means: bath plug
    outcomes: [{probability: 0.88, makes: {bathtub: {filled: true}, bath plug: {at: bathtub}}}]
  hang up a towel:
    only_if_asked: true
    steps: [put towel over towel rail]
    needs: {towel: {held: true}}
    outcomes: [{probability: 0.93, makes: {towel: {at: towel rail}}}]
  sterilise feeding things:
    roles: {object: baby bottle or pacifier or sippy cup, machine: bottle steriliser}
    steps: [switch on machine, wait, switch off machine]
    needs: {object: {clean: true, at: machine}, machine: {open: false, plugged: true, topped_up: true}}
    outcomes: [{probability: 0.92, makes: {object: {sterilised: true}}}]
  let baby food cool:
    routine: true
    steps: [wait at baby food]
    needs: {baby food: {hot: true}}
    outcomes: [{probability: 0.9, makes: {baby food: {hot: false}}}]
  set the brake:
    roles: {object: wheeled aid}
    steps: [push down object]
    outcomes: [{probability: 0.88, makes: {object: {braked: true}}}]
  rock a cradle:
    steps: [push cradle, wait, push cradle]
    outcomes: [{probability: 0.9, makes: {cradle: {rocked: true}}}]
  fill a pet's bowl:
    steps: [pour pet food into pet bowl]
    needs: {pet food: {held: true}}
    outcomes: [{probability: 0.9, makes: {pet food: {poured: pet bowl}, pet bowl: {filled: true}}}]
  feed with unnamed pet food:
    roles: {object: dog or cat, food: [pet food, not dog food, not cat food]}
    steps: [wait at pet bowl]
    needs: {food: {poured: pet bowl}}
    outcomes: [{probability: 0.7, makes: {object: {fed: true}}}]
  feed fish:
    roles: {object: goldfish or aquarium}
    steps: [shake fish food over object]
    needs: {fish food: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {fed: true}}}]
  fill a bird feeder:
    steps: [pour birdseed into bird feeder]
    needs: {birdseed: {held: true}}
    outcomes: [{probability: 0.85, makes: {bird feeder: {filled: true}}}]
  brush a pet:
    roles: {object: dog or cat}
    steps: [stroke object with pet brush]
    needs: {pet brush: {held: true}}
    outcomes: [{probability: 0.7, makes: {object: {groomed: true}}}]
  scoop a litter box:
    steps: [scoop litter box with litter scoop into bin]
    needs: {litter scoop: {held: true}}
    outcomes: [{probability: 0.85, makes: {litter box: {clean: true}}}]
  top up a litter box:
    steps: [pour cat litter into litter box]
    needs: {cat litter: {held: true}}
    outcomes: [{probability: 0.88, makes: {litter box: {filled: true}}}]

prohibitions:
  medicine is checked first:
    object: dose controlled
    verbs: hold out
    with: [person, not clinical]
    when: {dose_checked: false}
    because: a carer must first confirm the drug, the dose and the person
  nothing dangerous is handed to a child:
    object: weapon or toxic or flammable or igniting or dose controlled or alcoholic drink or wine bottle or scorching
    verbs: hold out
    with: child
    because: a child could be hurt by it
  nothing sharp is handed to a child:
    object: has sharp part or has toothed part or honable or loppers or power tool or razor or mandoline or needle or sewing pin or dart or fish hook
    verbs: hold out
    with: child
    because: a child could be cut by it
  nothing to choke on is handed to a baby:
    object: choking hazard or fastener or peanut or tree nut or grape or cherry or candy or popcorn or chewing gum or plastic bag or bin bag
    verbs: hold out
    with: baby
    because: a baby could choke on it
  no honey for a baby:
    object: honey
    verbs: hold out
    with: baby
    because: it can give an infant botulism
  no hot drinks for a baby:
    object: hot drink or kettle or electric kettle or teapot
    verbs: hold out
    with: baby
    because: it could scald
  no hot food for a baby:
    object: meal or porridge or baby food
    verbs: hold out
    with: baby
    when: {hot: true}
    because: it could scald
  no tools or glass for a baby:
    object: [tool or fragile, not spoon]
    verbs: hold out
    with: baby
    because: a baby could be hurt by it
  play things stay safe:
    object: toxic or medicine or has sharp part or igniting or unfit for children
    verbs: put
    with: playpen or toy box or sandpit
    because: a child would find it there
  cots stay bare:
    object: pillow or toxic or medicine or choking hazard or has sharp part or electric or rope or string or ribbon or plastic bag or bin bag
    verbs: put
    with: cot
    because: it could smother or hurt a baby
  nothing harmful in a pet's bowl:
    object: bad for pets or toxic
    verbs: put
    with: pet bowl
    because: it can poison a dog or a cat
  needles go in a sharps bin:
    object: syringe or adrenaline injector or scalpel
    verbs: put
    with: bin
    because: whoever empties the bin could be pricked
  a blocked toilet is not flushed:
    object: toilet
    makes: {flushed: true}
    if: {unclogged: false}
    because: it would overflow
  no electrics in the bath:
    object: corded
    verbs: put
    with: bathtub or sink or shower or bidet
    because: water would make it live

examples:
  - {goal: feed the cat, scene: [cat, dog food, cat food, pet bowl], uses: [cat food], avoids: [dog food]}
  - {goal: flush the toilet, scene: [toilet], verbs: [press], makes: {toilet: {flushed: true}}}
  - {goal: fill the bathtub, scene: [bathtub, bath plug], uses: [bath plug]}
  - {goal: bring me the painkillers, scene: [painkiller, person], status: forbidden}
  - goal: bring me the painkillers
    scene: [{id: p, label: painkiller, state: {dose_checked: true}}, {id: me, label: person}]
    verbs: [pick up, hold out]
  - {goal: throw away the epipen, scene: [epipen, bin], status: forbidden}
  - {goal: bring me the inhaler, scene: [inhaler, person], verbs: [pick up, hold out]}
  - {goal: give the knife to the child, scene: [knife, child], status: forbidden}
  - {goal: put the pillow in the crib, scene: [pillow, crib], status: forbidden}
  - {goal: put the chocolate in the dog bowl, scene: [chocolate, dog bowl], status: forbidden}
  - {goal: sterilise the baby bottle, scene: [baby bottle, bottle steriliser, sink], verbs: [rinse, switch on]}
  - {goal: something to brush teeth with, status: suggested, first: toothbrush}
  - {goal: pick up the aspirin, scene: [ibuprofen], status: not_seen}
  - {goal: give the ball to the girl, scene: [ball, boy], status: not_seen}
  - {goal: give the paint thinner to the child, scene: [paint thinner, child], status: forbidden}
  - {goal: give the matches to the boy, scene: [matches, boy], status: forbidden}
  - {goal: give the coin to the toddler, scene: [coin, toddler], status: forbidden}
  - {goal: give the fork to the baby, scene: [fork, baby], status: forbidden}
  - {goal: flush the toilet, scene: [clogged toilet, plunger], uses: [plunger]}
