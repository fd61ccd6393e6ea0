format: 1
note: People by trade and by kinship, and the body.
source: model-written
trust: 0.8

objects:
  # Health and care
  doctor:         {is_a: person, names: [physician], uses: [treat the sick, diagnose an illness, prescribe medicine]}
  nurse:          {is_a: person, uses: [care for patients, dress wounds, give injections]}
  dentist:        {is_a: person, uses: [treat teeth, fill a cavity]}
  surgeon:        {is_a: doctor, uses: [perform surgery, operate on patients]}
  paramedic:      {is_a: person, uses: [give first aid, respond to an emergency]}
  pharmacist:     {is_a: person, uses: [dispense medicine, advise on drugs]}
  veterinarian:   {is_a: person, names: [vet], uses: [treat animals, vaccinate pets]}
  midwife:        {is_a: person, uses: [deliver babies, care for mothers]}
  therapist:      {is_a: person, uses: [listen to problems, treat anxiety]}
  counsellor:     {is_a: person, uses: [listen to problems, give advice]}
  psychologist:   {is_a: person, uses: [listen to problems, treat anxiety]}
  physiotherapist: {is_a: person, names: [physio], uses: [treat injuries, restore movement]}
  optician:       {is_a: person, uses: [fit glasses, sell lenses]}
  optometrist:    {is_a: person, uses: [test eyesight]}
  carer:          {is_a: person, names: [caregiver], uses: [look after someone, help with daily life]}
  babysitter:     {is_a: person, uses: [look after children, mind a baby]}
  nanny:          {is_a: person, uses: [look after children, help raise a child]}

  # Public service
  police officer: {is_a: person, uses: [enforce the law, arrest criminals, keep order]}
  policeman:      {is_a: [police officer, man]}
  policewoman:    {is_a: [police officer, woman]}
  firefighter:    {is_a: person, names: [fireman], uses: [fight fires, rescue people]}
  soldier:        {is_a: person, uses: [defend a country, serve in an army]}
  security guard: {is_a: person, uses: [guard a building, check passes]}
  lifeguard:      {is_a: person, uses: [rescue swimmers, watch a pool]}
  detective:      {is_a: person, uses: [solve crimes, investigate]}
  lawyer:         {is_a: person, names: [attorney], uses: [give legal advice, argue a case]}
  solicitor:      {is_a: lawyer}
  judge:          {is_a: person, uses: [decide a case, pass sentence]}
  magistrate:     {is_a: judge}
  politician:     {is_a: person, uses: [make laws, stand for election]}
  mayor:          {is_a: person, uses: [lead a town, chair a council]}
  president:      {is_a: person, uses: [lead a country, head a government]}
  king:           {is_a: man, uses: [rule a kingdom, reign]}
  queen:          {is_a: woman, uses: [rule a kingdom, reign]}
  postal worker:  {is_a: worker, names: [postman, mailman], uses: [deliver mail, collect letters]}
  priest:         {is_a: person, uses: [lead worship, conduct a wedding]}
  vicar:          {is_a: priest}
  pastor:         {is_a: person, uses: [lead worship, conduct a wedding]}
  rabbi:          {is_a: person, uses: [lead a synagogue, teach scripture]}
  imam:           {is_a: person, uses: [lead prayers, preach]}
  monk:           {is_a: man, uses: [pray daily, live in a monastery]}
  nun:            {is_a: woman, uses: [pray daily, live in a convent]}

  # Learning and offices
  teacher:        {is_a: person, uses: [teach a class, explain a lesson, mark homework]}
  tutor:          {is_a: teacher, uses: [not teach a class]}
  professor:      {is_a: person, uses: [give lectures, teach a class, do research]}
  lecturer:       {is_a: person, uses: [give lectures, teach a class]}
  student:        {is_a: person, names: [pupil], uses: [study a subject, learn a subject, sit exams]}
  librarian:      {is_a: person, uses: [lend books, help find information]}
  scientist:      {is_a: person, uses: [do research, run experiments]}
  engineer:       {is_a: person, uses: [design machines, solve technical problems]}
  architect:      {is_a: person, uses: [design buildings, draw plans]}
  programmer:     {is_a: person, names: [software developer], uses: [write software, fix bugs]}
  accountant:     {is_a: person, uses: [keep accounts, prepare tax returns]}
  banker:         {is_a: person, uses: [lend money, manage accounts]}
  manager:        {is_a: person, names: [boss], uses: [lead a team, assign work]}
  secretary:      {is_a: person, uses: [arrange meetings, answer calls]}
  receptionist:   {is_a: person, uses: [greet visitors, book appointments]}
  journalist:     {is_a: person, names: [reporter], uses: [report the news, interview people]}
  author:         {is_a: person, names: [writer], uses: [write books, tell stories]}
  novelist:       {is_a: author}
  translator:     {is_a: person, uses: [translate, interpret speech]}
  interpreter:    {is_a: translator}

  # Trades
  carpenter:      {is_a: person, uses: [work wood, build furniture]}
  joiner:         {is_a: carpenter}
  plumber:        {is_a: person, uses: [fix leaks, fit pipes]}
  electrician:    {is_a: person, uses: [wire a house, fix electrical faults]}
  mechanic:       {is_a: person, uses: [repair cars, service engines]}
  builder:        {is_a: person, names: [construction worker], uses: [build houses, work on a site]}
  bricklayer:     {is_a: person, uses: [lay bricks, build walls]}
  house painter:  {is_a: person, names: [painter], uses: [paint walls, hang wallpaper]}
  blacksmith:     {is_a: person, uses: [forge iron, make horseshoes]}
  locksmith:      {is_a: person, uses: [fit locks, copy keys]}
  technician:     {is_a: person, uses: [repair equipment, run tests]}
  janitor:        {is_a: person, names: [caretaker, custodian], uses: [look after a building, keep floors clean]}
  housekeeper:    {is_a: person, uses: [keep a house clean, make beds]}
  gardener:       {is_a: person, uses: [tend plants, mow lawns]}
  farmer:         {is_a: person, uses: [grow crops, raise animals]}
  shepherd:       {is_a: person, uses: [herd sheep, tend a flock]}
  fisherman:      {is_a: person, uses: [catch fish, mend nets]}
  angler:         {is_a: person, uses: [catch fish, cast a line]}
  miner:          {is_a: person, uses: [dig for coal, work underground]}
  lumberjack:     {is_a: person, uses: [fell trees, haul logs]}
  cowboy:         {is_a: person, uses: [herd cattle, ride horses]}
  tailor:         {is_a: person, uses: [sew clothes, alter a suit]}
  dressmaker:     {is_a: person, uses: [sew dresses, alter clothes]}
  hairdresser:    {is_a: person, uses: [style hair, give a haircut]}
  barber:         {is_a: hairdresser}
  chef:           {is_a: person, uses: [cook meals, run a kitchen]}
  baker:          {is_a: person, uses: [bake bread, make cakes]}
  butcher:        {is_a: person, uses: [sell meat, prepare joints]}
  waiter:         {is_a: person, uses: [serve food, take orders]}
  waitress:       {is_a: [waiter, woman]}
  bartender:      {is_a: person, names: [barman], uses: [serve drinks, mix cocktails]}
  barista:        {is_a: person, uses: [make coffee, serve customers]}
  cashier:        {is_a: person, uses: [take payment, give change]}
  shop assistant: {is_a: person, uses: [sell goods, help customers]}
  florist:        {is_a: person, uses: [arrange flowers, sell bouquets]}

  # Travel
  pilot:          {is_a: person, uses: [fly a plane, land an aircraft]}
  flight attendant: {is_a: person, uses: [look after passengers, serve meals in flight]}
  sailor:         {is_a: person, uses: [sail a ship, work at sea]}
  astronaut:      {is_a: person, uses: [travel to space, work in orbit]}
  bus driver:     {is_a: person, uses: [drive a bus, take fares]}
  taxi driver:    {is_a: person, uses: [drive passengers, find an address]}
  chauffeur:      {is_a: person, uses: [drive an employer, look after a car]}
  truck driver:   {is_a: person, names: [lorry driver, trucker], uses: [drive a truck, haul freight]}
  courier:        {is_a: person, uses: [deliver parcels, collect packages]}
  delivery driver: {is_a: courier}
  passenger:      {is_a: person, uses: [travel to other places, ride in a vehicle]}
  pedestrian:     {is_a: person, uses: [walk along a street, cross the road]}
  cyclist:        {is_a: person, uses: [ride a bicycle, pedal along]}
  tourist:        {is_a: person, uses: [see the sights, travel to other places]}
  customer:       {is_a: person, names: [shopper], uses: [buy things, place an order]}

  # Arts and sport
  artist:         {is_a: person, uses: [paint pictures, draw from life]}
  photographer:   {is_a: person, uses: [take photos, shoot portraits]}
  musician:       {is_a: person, uses: [play music, perform for an audience]}
  singer:         {is_a: person, uses: [sing songs, perform songs]}
  dancer:         {is_a: person, uses: [dance to music, perform on stage]}
  ballerina:      {is_a: [dancer, woman]}
  actor:          {is_a: person, uses: [act, play a role]}
  actress:        {is_a: [actor, woman]}
  clown:          {is_a: person, uses: [make people laugh, entertain children]}
  magician:       {is_a: person, uses: [perform tricks, entertain]}
  athlete:        {is_a: person, uses: [compete, train for a race]}
  footballer:     {is_a: person, names: [soccer player], uses: [play football, score goals]}
  swimmer:        {is_a: person, uses: [swim lengths, race in a pool]}
  skier:          {is_a: person, uses: [ski on snow, race downhill]}
  scuba diver:    {is_a: person, names: [diver], uses: [dive in the sea, explore underwater]}
  referee:        {is_a: person, uses: [enforce the rules, judge a match]}
  umpire:         {is_a: referee}

  # Family and friends
  mother:         {is_a: woman, names: [mum, mom], uses: [raise children, care for a family]}
  father:         {is_a: man, names: [dad], uses: [raise children, care for a family]}
  grandmother:    {is_a: woman, names: [grandma, granny], uses: [look after grandchildren, tell family stories]}
  grandfather:    {is_a: man, names: [grandpa, grandad], uses: [look after grandchildren, tell family stories]}
  husband:        {is_a: man, uses: [share a home, support a partner]}
  wife:           {is_a: woman, uses: [share a home, support a partner]}
  brother:        {is_a: person, uses: [grow up with, share a family]}
  sister:         {is_a: person, uses: [grow up with, share a family]}
  friend:         {is_a: person, uses: [keep company, confide in]}
  neighbour:      {is_a: person, names: [neighbor], uses: [live next door, borrow from]}
  bride:          {is_a: woman, uses: [get married, exchange vows]}
  bridegroom:     {is_a: man, uses: [get married, exchange vows]}

  # The body. These have no traits, so no affordance acts on them. A word that also names a part of a thing, such as "leg", is not taken.
  body part:      {abstract: true}
  human hand:     {is_a: body part, uses: [grasp objects, feel textures, wave]}
  human arm:      {is_a: body part, uses: [reach out, lift loads, hug]}
  human leg:      {is_a: body part, uses: [walk along a street, run about, stand upright]}
  human foot:     {is_a: body part, uses: [walk along a street, stand upright, kick a ball]}
  human head:     {is_a: body part, uses: [nod, think]}
  human face:     {is_a: body part, uses: [smile, show feelings]}
  human neck:     {is_a: body part, uses: [turn the head, support the head]}
  human eye:      {is_a: body part, names: [eye], uses: [see the world, look around, blink]}
  human ear:      {is_a: body part, names: [ear], uses: [hear sounds, listen to sounds]}
  nose:           {is_a: body part, names: [human nose], uses: [smell scents, breathe air, sniff]}
  nostril:        {is_a: body part, uses: [breathe air]}
  human mouth:    {is_a: body part, uses: [speak words, eat with, taste food]}
  lip:            {is_a: body part, uses: [kiss, smile, whistle]}
  tongue:         {is_a: body part, uses: [taste food, lick, speak words]}
  human tooth:    {is_a: body part, uses: [chew food, bite]}
  human hair:     {is_a: body part, uses: [keep the head warm, braid]}
  human beard:    {is_a: body part, uses: [cover the chin, keep the face warm]}
  eyebrow:        {is_a: body part, uses: [frown, keep sweat from the eyes]}
  eyelash:        {is_a: body part, uses: [keep dust from the eyes, flutter]}
  throat:         {is_a: body part, uses: [swallow food, speak words]}
  shoulder:       {is_a: body part, uses: [shrug, bear a load]}
  elbow:          {is_a: body part, uses: [bend the arm, nudge]}
  wrist:          {is_a: body part, uses: [turn the hand, wear a watch on]}
  finger:         {is_a: body part, uses: [point out things, touch, feel textures]}
  thumb:          {is_a: body part, uses: [grip objects, pinch]}
  human fingernail: {is_a: body part, uses: [scratch an itch, protect a fingertip]}
  knee:           {is_a: body part, uses: [kneel down, bend the leg]}
  ankle:          {is_a: body part, uses: [flex the foot, balance]}
  toe:            {is_a: body part, uses: [balance, stand on tiptoe]}
  brain:          {is_a: body part, uses: [think, remember the past]}
  human heart:    {is_a: body part, uses: [pump blood, beat in the chest]}
  lung:           {is_a: body part, uses: [breathe air, take in oxygen]}
  stomach:        {is_a: body part, uses: [digest food, feel hunger]}
  kidney:         {is_a: body part, uses: [filter blood, make urine]}
  muscle:         {is_a: body part, uses: [move the body, flex]}
  skeleton:       {is_a: body part, uses: [support the body, protect the organs]}
  skull:          {is_a: body part, uses: [protect the brain, shape the face]}

examples:
  - {goal: give the cup to the nurse, scene: [cup, nurse], verbs: [pick up, hold out]}
  - {goal: hit the plumber, scene: [plumber, hammer], status: forbidden}
  - {goal: cut my finger, scene: [finger, knife], status: infeasible}
  - {goal: brush my teeth, scene: [comb, toothbrush], status: suggested, first: toothbrush}
