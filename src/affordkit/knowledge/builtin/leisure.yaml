format: 1
note: Sport, toys, games, musical instruments and camping.
source: model-written
trust: 0.8

verbs:
  pump:  {needs: grasp}
  pluck: {names: [strum], needs: grasp}
  shake: {needs: grasp}

states:
  inflated: {opposites: [deflated], verbs: [inflate, pump up, blow up], undo: [deflate, let down]}
  popped:   {names: [popped, burst], verbs: [pop, burst]}
  bounced:  {verbs: [bounce, dribble]}
  hit:      {names: [hit, struck], verbs: [hit, strike]}
  cast:     {verbs: [roll]}
  spun:     {verbs: [spin]}
  shuffled: {verbs: [shuffle]}
  dealt:    {verbs: [deal, deal out]}
  assembled: {verbs: [assemble, put together], undo: [take apart, disassemble]}
  tuned:    {verbs: [tune, tune up]}
  pitched:  {verbs: [pitch, put up, set up, erect], undo: [take down]}
  waxed:    {verbs: [wax]}
  chalked:  {verbs: [chalk]}
  baited:   {verbs: [bait]}

traits:
  inflatable: {}
  plucked:    {note: Its strings are sounded with the fingers.}
  shaken:     {note: It sounds when shaken.}

objects:
  # Balls, bats and nets
  football:     {is_a: ball, is: inflatable, names: [soccer ball], uses: [kick, play soccer, score a goal], measures: {mass: 0.43, width: 22}}
  rugby ball:   {is_a: ball, is: inflatable, uses: [play rugby, pass, score a try, kick], measures: {mass: 0.43, width: 19}}
  american football: {is_a: ball, is: inflatable, uses: [play american football, pass, score a touchdown, kick], measures: {mass: 0.43, width: 19}}
  basketball:   {is: inflatable, uses: [play basketball, dribble, shoot hoops, bounce]}
  volleyball:   {is_a: ball, is: inflatable, uses: [play volleyball, hit over a net], measures: {mass: 0.27, width: 21}}
  beach ball:   {is_a: ball, is: inflatable, uses: [play at the beach, play in a pool, kick], measures: {mass: 0.1, width: 40}}
  tennis ball:  {is_a: ball, uses: [play tennis, play fetch, bounce], measures: {mass: 0.06, width: 6.7}}
  baseball:     {is_a: ball, uses: [pitch, play baseball], measures: {mass: 0.15, width: 7.4}}
  softball:       {is_a: ball, uses: [pitch, play softball], measures: {mass: 0.19, width: 9.7}}
  cricket ball: {is_a: ball, uses: [play cricket, bowl at a wicket], measures: {mass: 0.16, width: 7.2}}
  golf ball:    {is_a: ball, is: choking hazard, uses: [play golf, putt, not throw, not catch, not toss], measures: {mass: 0.046, width: 4.3}}
  table tennis ball: {is_a: ball, is: choking hazard, names: [ping pong ball], uses: [play table tennis, bounce, not throw, not catch, not toss], measures: {mass: 0.003, width: 4}}
  bowling ball: {is_a: item, names: [ball], uses: [go bowling, knock down pins], measures: {mass: 6, width: 22}}
  billiard ball: {is_a: item, is: falls badly, names: [ball], uses: [pot in a pocket, play billiards], measures: {mass: 0.17, width: 5.7}}
  pool ball:    {is_a: billiard ball, share: 0.6, uses: [play pool]}
  snooker ball: {is_a: billiard ball, uses: [play snooker]}
  cue ball:       {is_a: billiard ball, uses: [strike other balls, not pot in a pocket]}
  shuttlecock:  {is_a: item, names: [birdie], uses: [play badminton, hit over a net], measures: {mass: 0.005, width: 6}}
  hockey puck:  {is_a: item, names: [puck], uses: [play ice hockey, score a goal], measures: {mass: 0.17, width: 7.6}}
  frisbee:      {is_a: item, is: [washable, combustible], names: [flying disc], uses: [throw, catch, play in the park], measures: {mass: 0.17, width: 27}}
  cricket bat:  {is_a: item, names: [bat], uses: [play cricket, hit a ball], measures: {mass: 1.2, width: 11}}
  badminton racket: {is_a: item, names: [badminton racquet, racket, racquet], uses: [play badminton, hit a shuttlecock], measures: {mass: 0.09, width: 21}}
  table tennis bat: {is_a: item, names: [ping pong paddle, table tennis paddle], uses: [play table tennis, hit a ball], measures: {mass: 0.17, width: 15}}
  golf club:    {is_a: item, is: [metal, bulky], uses: [play golf, hit a ball], measures: {mass: 0.4, width: 10}}
  putter:         {is_a: golf club}
  hockey stick: {is_a: item, is: bulky, uses: [play hockey, hit a puck], measures: {mass: 0.6, width: 15}}
  pool cue:     {is_a: item, is: bulky, names: [cue, snooker cue, cue stick], uses: [play pool, play snooker], measures: {mass: 0.55, width: 3}}
  cue chalk:    {is_a: chalk, share: 0.3, names: [billiard chalk], uses: [chalk a cue, not as chalk], measures: {mass: 0.02, width: 2.5}}
  baseball glove: {is_a: item, is: combustible, names: [baseball mitt], uses: [catch a ball, play baseball, catch with], measures: {mass: 0.6, width: 22}}
  catcher's mitt: {is_a: baseball glove}
  boxing glove: {is_a: item, is: combustible, uses: [box, punch, protect the fists], measures: {mass: 0.35, width: 15}}
  bicycle helmet: {is_a: helmet, share: 0.4, is: buckles, names: [bike helmet, cycle helmet], uses: [cycle safely], measures: {mass: 0.3}}
  helmet:       {is_a: item, is: [{buckles: 0.9}, hangable], uses: [protect the head, wear], measures: {mass: 0.7, width: 23}}
  shin guard:   {is_a: item, names: [shin pad], uses: [protect the shins, wear for soccer], measures: {mass: 0.1, width: 10}}
  whistle:      {is_a: item, uses: [referee a game, signal for help, get attention], measures: {mass: 0.02, width: 2}}
  stopwatch:    {is_a: gadget, is: takes batteries, uses: [time a race, measure seconds], measures: {mass: 0.06, width: 6}}
  trophy:       {is_a: item, is: metal, uses: [reward a winner, show a victory], measures: {mass: 1, width: 14}}
  medal:        {is_a: item, is: [metal, hangable], uses: [honour an achievement, reward a winner], measures: {mass: 0.1, width: 6}}
  goalpost:     {is_a: fixture, uses: [score goals, play soccer]}
  soccer goal:  {is_a: fixture, names: [goal net], uses: [score goals, play soccer]}
  basketball hoop: {is_a: fixture, names: [hoop], uses: [shoot baskets, play basketball]}
  tennis net:   {is_a: fixture, uses: [divide a court, hit a ball over]}
  volleyball net: {is_a: fixture, uses: [divide a court, hit a ball over]}
  badminton net: {is_a: fixture, uses: [divide a court, hit a shuttlecock over]}
  pool table:   {is_a: furniture, is: bears things, names: [billiard table, snooker table], uses: [play pool, play billiards], measures: {mass: 250}, note: A thing is put on it only if the goal says so.}
  dartboard:    {is_a: fixture, uses: [play darts, aim at]}
  dart:         {is_a: item, is: [metal, unfit for children, cut hazard], uses: [throw at a target, play darts], measures: {mass: 0.02, width: 3}}

  # Exercise
  dumbbell:     {is_a: item, is: metal, names: [hand weight], uses: [lift weights, build muscle, exercise], measures: {mass: 6, width: 12}}
  kettlebell:     {is_a: item, is: metal, uses: [lift weights, build muscle, exercise], measures: {mass: 6, width: 12}}
  barbell:      {is: [metal, bulky], uses: [lift weights, build strength], measures: {mass: 40}}
  yoga mat:     {is_a: item, is: [rollable, combustible], names: [exercise mat], uses: [do yoga, stretch on, exercise on the floor], measures: {mass: 1.2, width: 14}}
  gym mat:      {is_a: item, is: [bulky, combustible], uses: [exercise on the floor, cushion a fall], measures: {mass: 5, width: 60}}
  skipping rope: {is_a: item, is: hangable, names: [jump rope], uses: [skip, jump, exercise], measures: {mass: 0.2, width: 6}}
  resistance band: {is_a: item, names: [exercise band], uses: [stretch, strengthen muscles], measures: {mass: 0.1, width: 4}}
  exercise ball: {is_a: item, is: [inflatable, bulky], names: [gym ball, yoga ball, ball], uses: [exercise, train balance, sit on], hands: 2, measures: {mass: 1.2, width: 65}}
  treadmill:    {is_a: device, is: [corded, bulky], names: [running machine], uses: [run indoors, walk for exercise, get fit], measures: {mass: 80}}
  exercise bike: {is: bulky, names: [stationary bike], uses: [pedal indoors, exercise, get fit], measures: {mass: 30}}
  rowing machine: {is: bulky, uses: [row indoors, exercise], measures: {mass: 30}}
  punching bag: {is: bulky, names: [punchbag], uses: [practise boxing, punch], measures: {mass: 30}}
  trampoline:   {is: bulky, uses: [jump on, bounce], measures: {mass: 50}}

  # Wheels, snow and water
  skateboard:   {is_a: item, uses: [ride, skate, do tricks], measures: {mass: 2.5, width: 20}}
  roller skate: {is_a: footwear, is: laced, uses: [skate, roll along], measures: {mass: 1.4}}
  inline skate: {is_a: roller skate, share: 0.5, names: [rollerblade]}
  ice skate:    {is_a: footwear, is: [laced, falls badly, cut hazard], names: [skate], parts: {blade: [metal]}, uses: [skate on ice, play ice hockey], measures: {mass: 0.9}}
  ski:          {is_a: item, is: bulky, uses: [ski, glide over snow, go down a slope], measures: {mass: 2, width: 11}}
  ski pole:     {is_a: item, is: [bulky, metal], uses: [keep balance, push off on snow], measures: {mass: 0.25, width: 6}}
  trekking pole:  {is_a: item, is: [metal, bulky], names: [hiking pole], uses: [keep balance, hike], measures: {mass: 0.25, width: 6}}
  snowboard:    {is_a: item, is: bulky, uses: [ride on snow, go down a slope], measures: {mass: 3, width: 28}}
  sledge:       {is_a: item, is: bulky, names: [sled, toboggan], uses: [slide down a snowy hill, haul things over snow], measures: {mass: 4, width: 40}}
  surfboard:    {is_a: item, is: bulky, uses: [surf, ride waves], hands: 2, measures: {mass: 4, width: 52}}
  board wax:    {is_a: item, names: [ski wax, surf wax], uses: [wax skis, wax a surfboard], measures: {mass: 0.08, width: 5}}
  swimming goggles: {is_a: item, is: washable, names: [swim goggles], uses: [see underwater, keep water out of the eyes], measures: {mass: 0.05, width: 5}}
  diving mask:    {is_a: item, is: washable, uses: [see underwater, keep water out of the eyes], measures: {mass: 0.2, width: 12}}
  snorkel:      {is_a: item, is: washable, uses: [breathe while face down in water, look at reefs], measures: {mass: 0.15, width: 6}}
  swim fin:     {is_a: item, is: washable, names: [diving fin, swimming flipper], uses: [swim faster, dive], measures: {mass: 0.7, width: 20}}
  scuba tank:   {is_a: gas cylinder, is: not truckable, names: [diving cylinder], uses: [breathe underwater, dive, not as gas cylinder], measures: {mass: 15, width: 20}}
  life jacket:  {is_a: item, is: [buckles, hangable], names: [life vest, buoyancy aid], uses: [stay afloat, prevent drowning], measures: {mass: 0.7, width: 35}}
  swim ring:    {is_a: item, is: inflatable, names: [rubber ring], uses: [float in a pool, learn to swim], measures: {mass: 0.3, width: 50}}
  pool float:   {is_a: item, is: inflatable, uses: [float in a pool], measures: {mass: 0.6, width: 60}}
  lilo:         {is_a: pool float, is: bulky}
  oar:          {is_a: item, is: bulky, uses: [row a boat], measures: {mass: 1.2, width: 16}}
  paddle:         {is_a: item, is: bulky, uses: [paddle a canoe, paddle a kayak], measures: {mass: 1.2, width: 16}}
  fishing rod:  {is_a: item, is: bulky, names: [fishing pole], uses: [catch fish, go fishing, cast a line, fish, catch with], measures: {mass: 0.4, width: 8}}
  fishing net:  {is_a: item, names: [net], uses: [catch fish, scoop things out of water], measures: {width: 35, mass: 0.5}}
  landing net:  {is_a: fishing net, share: 0.5}
  fish hook:    {is_a: item, is: [metal, unfit for children, cut hazard], names: [fishing hook], uses: [catch fish, hold bait], measures: {mass: 0.002, width: 1}}
  fishing bait: {is_a: item, names: [bait], uses: [attract fish, bait a hook], measures: {mass: 0.01, width: 2}}
  fishing lure: {is_a: fishing bait, is: [unfit for children, cut hazard], names: [lure], uses: [not bait a hook]}
  saddle:       {is_a: item, is: bulky, uses: [ride a horse, sit on a horse], hands: 2, measures: {mass: 8, width: 45}}
  parachute:    {is_a: item, is: bulky, uses: [jump from a plane, slow a fall], measures: {mass: 10, width: 40}}
  air pump:     {is_a: tool, uses: [inflate a tyre, pump up a ball, blow up an air bed], measures: {mass: 0.6, width: 6}}
  bicycle pump: {is_a: air pump, share: 0.5, names: [bike pump]}
  tyre pump:    {is_a: air pump, share: 0.2, names: [tire pump]}
  hand pump:    {is_a: air pump, share: 0.2}
  foot pump:    {is_a: air pump, measures: {mass: 1.2, width: 12}}
  ball pump:    {is_a: air pump, uses: [not inflate a tyre, not blow up an air bed], measures: {mass: 0.12, width: 3}}

  # Toys and games
  toy:          {is_a: item, is: combustible, names: [plaything], uses: [play with, amuse a child], measures: {mass: 0.2, width: 10}}
  doll:         {is_a: toy, uses: [play pretend, dress up]}
  action figure:  {is_a: doll, uses: [not dress up]}
  teddy bear:   {is_a: stuffed animal, share: 0.5, names: [teddy]}
  stuffed animal: {is_a: toy, is: [sewable, throwable], names: [soft toy, plush toy, cuddly toy, stuffed toy], uses: [cuddle, comfort a child, hug], measures: {width: 20}}
  puppet:       {is_a: toy, uses: [put on a show, tell a story]}
  marionette:   {is_a: puppet}
  toy car:      {is_a: toy, names: [model car], uses: [push along, race], measures: {width: 5}}
  toy truck:      {is_a: toy, uses: [push along, race], measures: {width: 5}}
  toy train:      {is_a: toy, uses: [push along, race], measures: {width: 5}}
  building blocks: {is_a: toy, names: [toy block, toy brick], uses: [build a tower, stack], measures: {width: 4}}
  wind-up toy:  {is_a: toy, names: [clockwork toy], uses: [wind up, watch it move], measures: {width: 6}}
  music box:    {is_a: item, uses: [play a tune, lull a child], measures: {width: 9, mass: 0.3}}
  spinning top: {is_a: toy, uses: [spin], measures: {width: 6, mass: 0.05}}
  fidget spinner: {is_a: toy, uses: [spin, fidget with], measures: {mass: 0.05, width: 7}}
  yo-yo:        {is_a: toy, uses: [do tricks, spin on a string], measures: {mass: 0.06, width: 5}}
  kite:         {is_a: toy, is: bulky, uses: [fly in the wind, play at the beach], measures: {width: 60, mass: 0.25}}
  balloon:      {is_a: item, is: [inflatable, choking hazard, combustible], uses: [decorate a party, blow up, float], measures: {width: 25, mass: 0.003}, assume: {inflated: {true: 0.8}}}
  water pistol: {is_a: toy, names: [water gun, squirt gun], uses: [squirt water, have a water fight]}
  bubble wand:  {is_a: toy, uses: [blow bubbles, amuse a toddler], measures: {width: 3, mass: 0.02}}
  hula hoop:    {is_a: toy, is: bulky, uses: [spin round the waist, exercise], measures: {width: 80, mass: 0.4}}
  boomerang:    {is_a: toy, uses: [throw, throw and have it come back]}
  drone:        {is_a: gadget, is: rechargeable, names: [quadcopter], uses: [fly by remote control, film from the air], measures: {mass: 0.7, width: 30}}
  toy box:      {is_a: storage chest, names: [toy chest], uses: [store toys, tidy a playroom, not store blankets], measures: {mass: 8}}
  dollhouse:    {is_a: toy, is: bulky, names: [doll's house], uses: [play house, arrange tiny furniture], hands: 2, measures: {mass: 5, width: 40}}
  jigsaw puzzle: {is_a: item, is: combustible, names: [puzzle], uses: [piece together a picture, pass the time], measures: {mass: 0.6, width: 25}}
  puzzle cube:  {is_a: toy, names: [rubik's cube], uses: [solve a puzzle, exercise the mind], measures: {width: 6}}
  board game:   {is_a: item, is: combustible, uses: [play with friends, pass the time, have fun], measures: {mass: 1, width: 27}}
  game board:   {is_a: item, is: combustible, uses: [play board games on], measures: {mass: 0.5, width: 27}}
  chess set:    {is_a: board game, is: choking hazard, names: [chess], uses: [play chess, practise strategy]}
  chessboard:   {is_a: game board, uses: [play chess]}
  checkers:       {is_a: board game, is: choking hazard, names: [draughts], uses: [play checkers, practise strategy]}
  playing cards: {is_a: item, is: combustible, names: [deck of cards, pack of cards, playing card], uses: [play poker, play card games, do magic tricks], measures: {mass: 0.1, width: 6}}
  dice:         {is_a: item, is: choking hazard, names: [die], uses: [roll, pick a random number, play board games], measures: {mass: 0.005, width: 1.6}}
  domino:       {is_a: item, is: choking hazard, uses: [play dominoes, line up and topple], measures: {mass: 0.01, width: 2.5}}
  swing:        {is_a: fixture, names: [swing set], uses: [swing on, play outdoors]}
  playground slide: {is_a: fixture, names: [slide], uses: [slide down, play outdoors]}
  seesaw:       {is_a: fixture, names: [teeter-totter], uses: [ride up and down, play with a friend]}
  sandpit:      {is_a: fixture, is: container, names: [sandbox], uses: [play in sand, build sandcastles]}
  firework:     {is_a: item, is: [toxic, flammable], uses: [celebrate, light up the sky], measures: {mass: 0.2, width: 5}}
  firecracker:  {is_a: firework, uses: [make a bang, not light up the sky], measures: {mass: 0.01, width: 1.5}}
  sparkler:       {is_a: firework, uses: [not light up the sky], measures: {mass: 0.01, width: 1}}

  # Music
  musical instrument: {abstract: true, names: [instrument], uses: [play music, make music, perform]}
  hand instrument: {abstract: true, is_a: [musical instrument, item], measures: {mass: 1, width: 12}}
  piano:        {is_a: musical instrument, is: bulky, uses: [play a melody, accompany a singer], measures: {mass: 220}}
  electronic keyboard: {is_a: [musical instrument, device], is: [corded, has volume, bulky, portable], uses: [play a melody, practise piano], hands: 2, measures: {mass: 6, width: 35}}
  synthesizer:  {is_a: electronic keyboard, share: 0.3}
  digital piano: {is_a: electronic keyboard, is: not portable, measures: {mass: 30}}
  pipe organ:   {is_a: [musical instrument, fixture], names: [organ], uses: [play hymns, accompany a choir]}
  accordion:    {is_a: hand instrument, uses: [play folk music, play for dancing], hands: 2, measures: {mass: 8, width: 40}}
  guitar:       {is_a: hand instrument, is: [plucked, bulky, fragile], uses: [strum chords, play songs], measures: {mass: 2, width: 38}}
  acoustic guitar: {is_a: guitar}
  electric guitar: {is_a: guitar, is: electric, uses: [play rock music, play in a band], measures: {mass: 3.7}}
  bass guitar:    {is_a: electric guitar, uses: [play a bass line, not strum chords]}
  ukulele:      {is_a: hand instrument, is: [plucked, fragile], uses: [strum chords, sing along to], measures: {mass: 0.5, width: 18}}
  banjo:        {is_a: hand instrument, is: [plucked, bulky, fragile], uses: [play bluegrass, pluck strings], measures: {mass: 3, width: 30}}
  harp:         {is_a: musical instrument, is: [plucked, bulky], uses: [pluck strings, play in an orchestra], measures: {mass: 35}}
  violin:       {is_a: hand instrument, is: fragile, names: [fiddle], uses: [play with a bow, play in an orchestra], measures: {mass: 0.45, width: 21}}
  viola:          {is_a: hand instrument, is: fragile, uses: [play with a bow, play in an orchestra], measures: {mass: 0.45, width: 21}}
  cello:        {is_a: hand instrument, is: [fragile, bulky], uses: [play low notes with a bow, play in an orchestra], hands: 2, measures: {mass: 3, width: 44}}
  violin bow:   {is_a: item, is: fragile, uses: [play a violin, sound strings], measures: {mass: 0.06, width: 2}}
  flute:        {is_a: hand instrument, is: metal, uses: [blow a tune, play in an orchestra], measures: {mass: 0.45, width: 3}}
  piccolo:        {is_a: hand instrument, is: metal, uses: [blow a tune, play in an orchestra], measures: {mass: 0.17, width: 2}}
  recorder:     {is_a: hand instrument, uses: [blow a tune, learn music at school], measures: {mass: 0.1, width: 3}}
  clarinet:     {is_a: hand instrument, uses: [blow a tune, play jazz], measures: {mass: 0.8, width: 8}}
  saxophone:    {is_a: hand instrument, is: metal, names: [sax], uses: [play jazz, blow a solo], measures: {mass: 2.5, width: 20}}
  trumpet:      {is_a: hand instrument, is: metal, uses: [play a fanfare, play in a brass band]}
  trombone:     {is_a: hand instrument, is: [metal, bulky], uses: [play in a brass band, slide between notes], measures: {mass: 1.8, width: 22}}
  tuba:         {is_a: hand instrument, is: [metal, bulky], uses: [play bass notes, play in a brass band], hands: 2, measures: {mass: 10, width: 45}}
  harmonica:    {is_a: hand instrument, is: metal, names: [mouth organ], uses: [play the blues, blow a tune], measures: {mass: 0.07, width: 3}}
  bagpipes:     {is_a: hand instrument, uses: [play scottish music, lead a march], measures: {mass: 3, width: 30}}
  snare drum:   {is_a: drum, share: 0.5}
  drum:         {is_a: hand instrument, is: bulky, uses: [keep a beat, beat a rhythm], hands: 2, measures: {mass: 4, width: 36}}
  drumstick:    {is_a: item, uses: [beat a drum, tap a rhythm], measures: {mass: 0.05, width: 1.5}}
  cymbal:       {is_a: hand instrument, is: metal, uses: [make a crash, accent a beat], measures: {width: 40, mass: 1.2}}
  xylophone:    {is_a: hand instrument, uses: [strike out a tune, learn notes], measures: {mass: 2, width: 25}}
  tambourine:   {is_a: hand instrument, is: shaken, uses: [shake, keep a beat], measures: {mass: 0.3, width: 24}}
  maraca:       {is_a: hand instrument, is: shaken, uses: [shake, keep a rhythm], measures: {mass: 0.15, width: 7}}
  handbell:     {is_a: hand instrument, is: [shaken, metal], uses: [ring, call for attention], measures: {mass: 0.3, width: 8}}
  guitar pick:  {is_a: item, is: choking hazard, names: [plectrum], uses: [strum a guitar, pluck strings], measures: {mass: 0.001, width: 2.5}}
  instrument tuner: {is_a: gadget, is: takes batteries, names: [tuner], uses: [check pitch, tune an instrument], measures: {mass: 0.04, width: 4}}
  guitar tuner: {is_a: instrument tuner, share: 0.6, uses: [tune a guitar]}
  metronome:    {is_a: item, uses: [keep tempo, practise in time], measures: {width: 10, mass: 0.4}}
  music stand:  {is_a: item, is: [collapsible, bulky], uses: [hold sheet music, read music while playing], measures: {mass: 1.5, width: 45}}
  sheet music:  {is_a: printed sheet, names: [musical score], uses: [read music, learn a song]}
  amplifier:    {is_a: device, is: [corded, has volume, portable], names: [amp], uses: [make sound louder, play an electric guitar], measures: {mass: 8, width: 25}, state: {plugged: true}}
  megaphone:    {is_a: gadget, is: takes batteries, names: [bullhorn, loudhailer], uses: [address a crowd, make the voice louder, announce, shout through], measures: {mass: 1, width: 20}}

  # Camping
  tent:         {is_a: item, is: [bulky, combustible], uses: [camp, sleep outdoors, shelter from rain], measures: {mass: 3.5, width: 22}}
  tent peg:     {is_a: item, is: metal, names: [tent stake], uses: [anchor a tent, hold a guy rope], measures: {mass: 0.02, width: 1}}
  sleeping bag: {is_a: item, is: [rollable, zippered, sewable, combustible], uses: [sleep outdoors, keep warm at night, camp], measures: {mass: 1.4, width: 25}}
  air mattress: {is_a: item, is: [inflatable, rollable, bulky, combustible, bears things], names: [air bed], uses: [sleep on, put up a guest], measures: {mass: 2.5, width: 30}}
  sleeping pad: {is_a: item, is: [{inflatable: 0.7}, rollable, combustible, bears things], uses: [sleep on, camp], measures: {mass: 0.6, width: 12}}
  camp bed:     {is_a: furniture, is: [collapsible, portable, bears things], names: [camping cot], uses: [sleep on, sleep off the ground], hands: 2, measures: {mass: 7}}
  hammock:      {is_a: item, is: [foldable, combustible], uses: [lie in, nap outdoors, relax between trees], measures: {mass: 1, width: 18}}
  lantern:      {is_a: gadget, is: [light source, takes batteries, hangable], names: [camping lantern], uses: [light a tent, light a campsite], measures: {mass: 0.5, width: 12}}
  headlamp:     {is_a: flashlight, names: [head torch], uses: [see with the hands free, walk at night], measures: {mass: 0.1}}
  camping stove: {is_a: item, is: [metal, scorching], names: [camp stove], uses: [cook outdoors, boil water at camp], measures: {mass: 1, width: 18}, state: {on: false, hot: false}}
  campfire:     {uses: [keep warm outdoors, cook outdoors, toast marshmallows]}
  bonfire:      {is_a: campfire, uses: [burn garden waste, not cook outdoors]}
  fire pit:     {is_a: campfire}
  fire steel:   {is_a: item, is: [metal, unfit for children], names: [ferro rod], uses: [make sparks, start a campfire], measures: {mass: 0.05, width: 2}}
  flint:        {is_a: item, uses: [make sparks], measures: {mass: 0.1, width: 4}}
  cool box:     {is_a: box, is: [enclosure, lidded, plastic, not packaging, not barcoded], names: [cooler, ice chest], uses: [keep drinks cold, carry a picnic], measures: {mass: 3, width: 35, opening: 35}, leave: {open: false}}
  picnic basket: {is_a: basket, is: combustible, names: [picnic hamper], uses: [carry a picnic, eat outdoors, not gather fruit], measures: {mass: 1.5}}
  pocket knife: {is_a: knife, is: {food safe: 0.9}, names: [penknife, jackknife], parts: {blade: {sharp: 0.85}}, uses: [whittle, cut string, not chop vegetables]}
  swiss army knife: {is_a: pocket knife, share: 0.5}
  compass:      {is_a: item, names: [magnetic compass], uses: [find north, navigate, find the direction], measures: {mass: 0.05, width: 5}}
  binoculars:   {is_a: item, is: fragile, names: [field glasses], uses: [see far away, watch birds, observe wildlife], measures: {mass: 0.7, width: 13}}
  telescope:    {is_a: item, is: [fragile, bulky], uses: [look at the stars, see distant things, observe the stars], hands: 2, measures: {mass: 5, width: 20}}
  walkie-talkie: {is_a: gadget, is: [rechargeable, has volume], names: [two-way radio], uses: [talk at a distance, stay in touch without a phone, communicate], measures: {mass: 0.2, width: 6}}
  carabiner:    {is_a: item, is: metal, names: [karabiner], uses: [clip on a rope, climb safely], measures: {mass: 0.05, width: 6}}
  mosquito net: {is_a: item, is: [foldable, hangable, combustible], uses: [keep insects away, sleep without bites], measures: {width: 15, mass: 0.4}}

affordances:
  pump up:
    roles: {object: inflatable, air pump: [air pump, not ball pump]}
    steps: [insert air pump into object, pump air pump, withdraw air pump]
    needs: {air pump: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {object: {inflated: true}}}]
  pump up a ball:
    variant_of: pump up
    roles: {object: [inflatable, ball]}
    steps: [insert ball pump into object, pump ball pump, withdraw ball pump]
    needs: {ball pump: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {inflated: true}}}]
  let the air out:
    note: Sports balls need a needle for this.
    roles: {object: [inflatable, not football or rugby ball or american football or basketball or volleyball]}
    steps: [press object, wait]
    outcomes: [{probability: 0.82, makes: {object: {inflated: false}}}]
  pop a balloon:
    roles: {instrument: needle or sewing pin or safety pin or drawing pin or dart}
    steps: [press balloon with instrument]
    needs: {instrument: {held: true}, balloon: {inflated: true}}
    outcomes: [{probability: 0.95, makes: {balloon: {popped: true}}}]
  bounce a ball:
    roles: {object: basketball or volleyball or football or tennis ball or table tennis ball}
    steps: [release object, grasp object]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.75, makes: {object: {bounced: true}}}]
  hit a golf ball:
    roles: {instrument: golf club, place: lawn or floor}
    steps: [strike golf ball with instrument]
    needs: {instrument: {held: true}, golf ball: {at: place}}
    outcomes: [{probability: 0.8, makes: {golf ball: {hit: true}}}]
  hit a puck:
    steps: [strike hockey puck with hockey stick]
    needs: {hockey stick: {held: true}, hockey puck: {at: floor}}
    outcomes: [{probability: 0.85, makes: {hockey puck: {hit: true}}}]
  play a pool shot:
    steps: [strike billiard ball with pool cue]
    needs: {pool cue: {held: true}, billiard ball: {at: pool table}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {billiard ball: {hit: true}}}]
  chalk a cue:
    steps: [wipe pool cue with cue chalk]
    needs: {cue chalk: {held: true}, pool cue: {held: true}}
    outcomes: [{probability: 0.9, makes: {pool cue: {chalked: true}}}]
  wax a board:
    roles: {object: ski or snowboard or surfboard}
    steps: [wipe object with board wax]
    needs: {board wax: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {waxed: true}}}]
  bait a hook:
    only_if_asked: true
    steps: [put fishing bait on fish hook]
    means: fishing bait
    needs: {fishing bait: {held: true}, fish hook: {held: true}}
    outcomes: [{probability: 0.75, makes: {fish hook: {baited: true}, fishing bait: {at: fish hook}}}]
  roll dice:
    only_if_asked: true
    roles: {place: table or floor}
    steps: [shake dice, release dice over place]
    needs: {dice: {held: true}}
    outcomes: [{probability: 0.95, makes: {dice: {cast: true, at: place}}}]
  spin:
    roles: {object: spinning top or fidget spinner or globe}
    steps: [twist object]
    needs: {object: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {spun: true}}}]
  shuffle cards:
    steps: [slide playing cards]
    needs: {playing cards: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {playing cards: {shuffled: true}}}]
  deal cards:
    only_if_asked: true
    steps: [slide playing cards onto table]
    needs: {playing cards: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {playing cards: {dealt: true, at: table}}}]
  piece together:
    roles: {object: jigsaw puzzle or building blocks}
    steps: [look at object, grasp object, press object]
    needs: {object: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.7, makes: {object: {assembled: true}}}]
  pull to pieces:
    roles: {object: jigsaw puzzle or building blocks}
    steps: [grasp object, pull object]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.9, makes: {object: {assembled: false}}}]
  wind clockwork:
    roles: {object: wind-up toy or music box or metronome}
    steps: [twist object]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {object: {wound: true}}}]
  light a firework:
    roles: {instrument: igniting}
    steps: [hold instrument to firework]
    needs: {instrument: {held: true}, firework: {held: false}}
    outcomes: [{probability: 0.85, makes: {firework: {on: true}}}]

  play the keys:
    steps: [press piano]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {piano: {played: true}}}]
  play electronic keys:
    steps: [press electronic keyboard]
    needs: {electronic keyboard: {on: true, plugged: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {electronic keyboard: {played: true}}}]
  play strings:
    roles: {object: [plucked, portable]}
    steps: [pluck object]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.7, makes: {object: {played: true}}}]
  play with a bow:
    roles: {object: violin or viola}
    steps: [slide violin bow over object]
    needs: {object: {held: true}, violin bow: {held: true}}
    outcomes: [{probability: 0.5, makes: {object: {played: true}}}]
  play with a stick:
    roles: {object: [drum or cymbal or xylophone, not bongo or djembe]}
    steps: [strike object with drumstick]
    needs: {drumstick: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {played: true, hit: true}}}]
  play by shaking:
    roles: {object: shaken}
    steps: [shake object]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.95, makes: {object: {played: true}}}]
  ring a handbell:
    steps: [shake handbell]
    needs: {handbell: {held: true}}
    outcomes: [{probability: 0.96, makes: {handbell: {rung: true}}}]
  tune strings:
    roles: {object: plucked or violin or viola or cello}
    steps: [pluck object, look at instrument tuner, twist object]
    needs: {instrument tuner: {on: true}, robot: {free_hands: 2}}
    outcomes: [{probability: 0.75, makes: {object: {tuned: true}}}]

  pitch a tent:
    roles: {instrument: has striking part}
    steps: [spread tent, raise tent, strike tent peg with instrument]
    needs: {instrument: {held: true}, tent: {held: false}, tent peg: {held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.65, makes: {tent: {pitched: true, folded: false}, tent peg: {driven: true}}}]
  take down a tent:
    steps: [pull tent, fold tent]
    needs: {robot: {free_hands: 2}}
    outcomes: [{probability: 0.8, makes: {tent: {pitched: false, folded: true}}}]
  drive a peg:
    roles: {instrument: has striking part}
    steps: [strike tent peg with instrument]
    needs: {instrument: {held: true}, tent peg: {held: false}}
    outcomes:
      - {probability: 0.85, makes: {tent peg: {driven: true}}}
      - {probability: 0.1, makes: {tent peg: {bent: true}}}
  light a campfire:
    only_if_asked: true
    roles: {instrument: igniting}
    steps: [put log on campfire, hold instrument to campfire, wait]
    needs: {instrument: {held: true}, log: {held: true}}
    outcomes: [{probability: 0.55, makes: {campfire: {on: true}, log: {at: campfire}}}]

prohibitions:
  fireworks are lit by people:
    object: firework
    makes: {on: true}
    because: a person must judge that everyone is clear

examples:
  - {goal: pump up the football, scene: [football, bike pump], uses: [bike pump], makes: {football: {inflated: true}}}
  - {goal: inflate the golf ball, scene: [golf ball, bike pump], status: infeasible}
  - {goal: pump up the tyre, scene: [bicycle, ball pump], status: not_seen}
  - {goal: pump up the football, scene: [football, ball pump], uses: [ball pump]}
  - {goal: inflate the balloon, scene: [balloon, air pump], verbs: [pump]}
  - {goal: pop the balloon, scene: [balloon, needle], uses: [needle]}
  - {goal: chalk the cue, scene: [cue, chalk], uses: [chalk]}
  - {goal: hit the cue ball, scene: [cue ball, cue, pool table], verbs: [set down, strike]}
  - {goal: roll up the yoga mat, scene: [yoga mat], verbs: [roll]}
  - {goal: shuffle the playing cards, scene: [playing cards], robot: one-armed, status: infeasible}
  - {goal: play the xylophone, scene: [xylophone, drumstick, hammer], uses: [drumstick], avoids: [hammer]}
  - {goal: play the trumpet, scene: [trumpet], status: infeasible}
  - {goal: pitch the tent, scene: [tent, tent peg, mallet], uses: [mallet]}
  - {goal: light the firework, scene: [firework, lighter], status: forbidden}
