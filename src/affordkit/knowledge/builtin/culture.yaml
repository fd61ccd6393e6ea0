format: 1
note: Music, art, sport, games, ceremony, costume and old arms.
source: model-written
trust: 0.8

objects:
  # Music
  oboe:           {is_a: hand instrument, is: fragile, uses: [blow a tune, play in an orchestra], measures: {mass: 0.7, width: 7}}
  bassoon:        {is_a: hand instrument, is: bulky, uses: [play low notes, play in an orchestra], measures: {mass: 3.5, width: 15}}
  french horn:    {is_a: hand instrument, is: [metal, bulky], uses: [blow a fanfare, play in an orchestra], measures: {mass: 2.5, width: 35}}
  bugle:          {is_a: hand instrument, is: metal, uses: [sound a call, blow a fanfare], measures: {mass: 0.6, width: 12}}
  pan pipes:      {is_a: hand instrument, names: [pan flute], uses: [blow a tune, play folk music], measures: {mass: 0.3, width: 15}}
  ocarina:        {is_a: hand instrument, is: fragile, uses: [blow a tune, play a melody], measures: {mass: 0.2, width: 9}}
  kazoo:          {is_a: hand instrument, uses: [hum a tune, buzz], measures: {mass: 0.02, width: 3}}
  didgeridoo:     {is_a: hand instrument, is: bulky, uses: [blow a drone, accompany a dance], measures: {mass: 3, width: 12}}
  mandolin:       {is_a: hand instrument, is: [plucked, fragile], uses: [strum, pick a tune], measures: {mass: 1, width: 26}}
  lute:           {is_a: hand instrument, is: [plucked, bulky, fragile], uses: [pluck a tune, accompany a song], measures: {mass: 1, width: 32}}
  sitar:          {is_a: hand instrument, is: [plucked, bulky, fragile], uses: [pluck a melody, play a raga], measures: {mass: 2.5, width: 35}}
  lyre:           {is_a: hand instrument, is: [plucked, fragile], uses: [pluck a tune, accompany a poem], measures: {mass: 1, width: 25}}
  bongo:          {is_a: drum, is: not bulky, names: [bongo drum], uses: [drum by hand], measures: {mass: 3, width: 22}}
  djembe:         {is_a: drum, uses: [drum by hand], measures: {mass: 5, width: 32}}
  castanets:      {is_a: hand instrument, uses: [click a rhythm, accompany a dance], measures: {mass: 0.1, width: 6}}
  cowbell:        {is_a: hand instrument, is: metal, uses: [beat a rhythm, hang on a cow], measures: {mass: 0.4, width: 9}}
  glockenspiel:   {is_a: hand instrument, is: [bulky, metal], uses: [chime a melody, play in a band], measures: {mass: 3, width: 30}}
  double bass:    {is_a: musical instrument, is: [bulky, fragile], uses: [play low notes, play jazz], measures: {mass: 11}}
  drum kit:       {is_a: musical instrument, is: bulky, names: [drum set], uses: [keep a beat, drum in a band], measures: {mass: 35}}
  bass drum:      {is_a: drum, uses: [march with a band], measures: {mass: 10, width: 60}}
  timpani:        {is_a: drum, is: not portable, names: [kettledrum], uses: [play a drum roll, play in an orchestra], measures: {mass: 45, width: 75}}
  marimba:        {is_a: musical instrument, is: bulky, uses: [play a melody, play with mallets], measures: {mass: 60}}
  harpsichord:    {is_a: musical instrument, is: bulky, uses: [play baroque music, accompany a singer], measures: {mass: 70}}
  gong:           {is_a: musical instrument, is: [metal, bulky], uses: [sound a signal, call people to dinner], measures: {mass: 12}}
  grand piano:    {is_a: piano, uses: [play a concert, give a recital], measures: {mass: 350}}
  tuning fork:    {is_a: item, is: metal, uses: [tune an instrument, give a pitch], measures: {mass: 0.06, width: 2}}
  conductor's baton: {is_a: item, uses: [conduct an orchestra, beat time], measures: {mass: 0.02, width: 2}}
  cassette:       {is_a: item, is: plastic, names: [cassette tape], uses: [record sound, play back music], measures: {mass: 0.04, width: 7}}
  videotape:      {is_a: item, is: plastic, names: [vhs tape], uses: [record television, play back a film], measures: {mass: 0.2, width: 11}}

  # Art and craft
  palette knife:  {is_a: item, is: metal, uses: [mix paint, spread paint on a canvas], measures: {mass: 0.04, width: 2}}
  oil pastel:     {is_a: item, uses: [draw, colour a picture], measures: {mass: 0.01, width: 1}}
  quill:          {is_a: item, is: combustible, uses: [write with ink, do calligraphy], measures: {mass: 0.005, width: 2}}
  origami:        {is_a: item, is: combustible, uses: [decorate a shelf, give as a gift], measures: {mass: 0.005, width: 8}}
  embroidery hoop: {is_a: item, uses: [hold fabric taut, embroider], measures: {mass: 0.08, width: 20}}
  sequin:         {is_a: item, is: choking hazard, uses: [decorate a costume, sparkle], measures: {mass: 0.001, width: 1}}
  parchment scroll: {is_a: item, is: combustible, uses: [record a text, read], measures: {mass: 0.1, width: 5}}
  clapperboard:   {is_a: item, uses: [mark a film take, match sound to picture], measures: {mass: 0.3, width: 25}}
  camera lens:    {is_a: item, is: fragile, uses: [focus light, zoom in], measures: {mass: 0.5, width: 8}}
  camera film:    {is_a: item, names: [film roll], uses: [record photographs, load a camera], measures: {mass: 0.03, width: 3}}
  mural:          {uses: [decorate a wall, tell a story]}
  fresco:         {is_a: mural}
  mosaic:         {uses: [decorate a floor, decorate a wall]}
  graffiti:       {uses: [mark a wall, send a message]}
  tapestry:       {is: [bulky, combustible], uses: [decorate a wall, tell a story]}
  stained glass:  {is: fragile, uses: [decorate a window, colour the light]}
  spinning wheel: {is: bulky, uses: [spin yarn, twist fibre]}
  mannequin:      {is: bulky, uses: [display clothes, fit a dress]}
  theatre stage:  {uses: [perform on, act on]}
  spotlight:      {is: [electric, switchable], uses: [light a performer, light a stage]}
  jukebox:        {is: [electric, bulky, switchable, corded], uses: [play music, choose a song]}

  # Sport
  javelin:        {is_a: item, is: [bulky, unfit for children, cut hazard], uses: [throw for distance, compete in athletics], measures: {mass: 0.8, width: 3}}
  discus:         {is_a: item, is: falls badly, uses: [throw for distance, compete in athletics], measures: {mass: 2, width: 22}}
  relay baton:    {is_a: item, uses: [pass to a teammate, run a relay], measures: {mass: 0.05, width: 4}}
  bowling pin:    {is_a: item, names: [skittle], uses: [knock down, go bowling], measures: {mass: 1.5, width: 12}}
  golf tee:       {is_a: item, is: choking hazard, uses: [hold up a golf ball, tee off], measures: {mass: 0.002, width: 1}}
  lacrosse stick: {is_a: item, is: bulky, uses: [play lacrosse, catch a ball], measures: {mass: 0.4, width: 16}}
  squash racket:  {is_a: item, names: [racket], uses: [play squash, hit a ball], measures: {mass: 0.15, width: 21}}
  croquet mallet: {is_a: item, is: bulky, uses: [play croquet, hit a ball through hoops], measures: {mass: 1.3, width: 23}}
  medicine ball:  {is_a: item, is: falls badly, names: [ball], uses: [build strength, exercise], measures: {mass: 5, width: 28}}
  foam roller:    {is_a: item, is: combustible, uses: [massage muscles, stretch], measures: {mass: 0.5, width: 15}}
  mouthguard:     {is_a: item, names: [gumshield], uses: [protect the teeth, play contact sports], measures: {mass: 0.02, width: 6}}
  knee pad:       {is_a: item, uses: [protect the knees, cushion a fall], measures: {mass: 0.15, width: 14}}
  elbow pad:      {is_a: item, uses: [protect the elbows, cushion a fall], measures: {mass: 0.1, width: 11}}
  football helmet: {is_a: helmet, is: buckles, uses: [play american football], measures: {mass: 1.8, width: 26}}
  swimming cap:   {is_a: item, names: [swim cap], uses: [keep hair dry, swim faster], measures: {mass: 0.04, width: 10}}
  ski goggles:    {is_a: item, uses: [protect the eyes, see in snow glare], measures: {mass: 0.15, width: 10}}
  snowshoe:       {is_a: item, is: bulky, uses: [walk on snow, hike in winter], measures: {mass: 0.9, width: 22}}
  crampon:        {is_a: item, is: [metal, unfit for children, cut hazard], uses: [grip ice, climb a glacier], measures: {mass: 0.45, width: 11}}
  ice axe:        {is_a: item, is: [metal, bulky, unfit for children, cut hazard], uses: [climb ice, stop a slide], measures: {mass: 0.5, width: 25}}
  fishing reel:   {is_a: item, uses: [wind in a line, land a fish], measures: {mass: 0.3, width: 10}}
  fishing line:   {is_a: item, is: unfit for children, uses: [catch fish, tie on a hook], measures: {mass: 0.05, width: 6}}
  bridle:         {is_a: item, uses: [guide a horse, control a horse], measures: {mass: 1, width: 20}}
  reins:          {is_a: item, uses: [steer a horse, slow a horse], measures: {mass: 0.4, width: 10}}
  stirrup:        {is_a: item, is: metal, uses: [support a rider's foot, mount a horse], measures: {mass: 0.5, width: 12}}
  lasso:          {is_a: item, uses: [catch cattle, rope a horse], measures: {mass: 1, width: 30}}
  pom-pom:        {is_a: item, uses: [cheer a team, decorate a hat], measures: {mass: 0.1, width: 20}}
  pogo stick:     {is_a: item, is: bulky, uses: [bounce, hop about], measures: {mass: 2.5, width: 28}}
  stilts:         {is_a: item, is: bulky, uses: [walk tall, perform in a parade], measures: {mass: 3, width: 15}}
  paddleboard:    {is_a: item, is: bulky, uses: [paddle standing up, cross calm water], hands: 2, measures: {mass: 11, width: 80}}
  golf bag:       {is_a: item, is: [bulky, container], uses: [carry golf clubs, hold golf gear], measures: {mass: 4, width: 30, opening: 22}}
  weight bench:   {is: bulky, uses: [lift weights on, exercise]}
  elliptical trainer: {is: bulky, names: [cross trainer], uses: [exercise, build stamina]}
  hurdle:         {is: bulky, uses: [jump over, run a race]}
  balance beam:   {is: bulky, uses: [practise gymnastics, balance on]}
  pommel horse:   {is: bulky, uses: [practise gymnastics, swing on]}
  parallel bars:  {is: bulky, uses: [practise gymnastics, swing on]}
  archery target: {is: bulky, uses: [aim at, practise archery]}
  table tennis table: {is_a: furniture, is: surface, names: [ping pong table, table], uses: [play table tennis, practise a rally], measures: {mass: 70}}
  pull-up bar:    {is_a: fixture, uses: [do pull-ups, build strength]}
  diving board:   {is_a: fixture, uses: [dive from, jump into a pool]}
  climbing wall:  {is_a: fixture, uses: [climb, practise holds]}
  climbing frame: {is_a: fixture, names: [jungle gym], uses: [climb, play on]}
  boxing ring:    {is_a: fixture, uses: [box in, hold a match]}
  scoreboard:     {is_a: fixture, uses: [show the score, keep time in a match]}
  trapeze:        {is_a: fixture, uses: [swing from, perform in a circus]}

  # Fun and games
  roller coaster: {is_a: fixture, uses: [ride for thrills, have fun]}
  ferris wheel:   {is_a: fixture, uses: [ride high, enjoy the view]}
  merry-go-round: {is_a: fixture, names: [carousel], uses: [ride in circles, amuse children]}
  water slide:    {is_a: fixture, uses: [slide into a pool, have fun]}
  bouncy castle:  {is: bulky, uses: [bounce on, amuse children]}
  slot machine:   {is: [electric, bulky, switchable, corded], uses: [gamble, win coins]}
  pinball machine: {is: [electric, bulky, switchable, corded], uses: [play a game, score points]}
  arcade machine: {is: [electric, bulky, switchable, corded], uses: [play video games, score points]}
  foosball table: {is: bulky, names: [table football], uses: [play a game, score goals]}
  roulette wheel: {is: bulky, uses: [gamble, pick a number]}
  rocking horse:  {is: bulky, uses: [rock on, amuse a child]}
  maze:           {names: [labyrinth], uses: [find a way through, get lost in]}
  sandcastle:     {uses: [build on a beach, play with]}
  crossword:      {names: [crossword puzzle], uses: [solve clues, pass the time]}
  video game:     {uses: [play on a screen, have fun]}
  chess piece:    {is_a: item, is: choking hazard, uses: [play chess, make a move], measures: {mass: 0.02, width: 3}}
  poker chip:     {is_a: item, is: choking hazard, uses: [place a bet, keep score], measures: {mass: 0.01, width: 4}}
  joystick:       {is_a: item, is: electric, uses: [control a game, steer on a screen], measures: {mass: 0.6, width: 15}}
  backgammon:     {is_a: board game, is: choking hazard, uses: [race counters, play with dice]}
  mahjong:        {is_a: board game, is: choking hazard, uses: [match tiles, play in a four]}
  kaleidoscope:   {is_a: toy, uses: [see patterns, look through], measures: {mass: 0.15, width: 5}}
  pinwheel:       {is_a: toy, uses: [spin in the wind, blow on], measures: {mass: 0.03, width: 15}}
  jack-in-the-box: {is_a: toy, uses: [pop up, surprise a child]}
  baby rattle:    {is_a: toy, uses: [shake, soothe a baby], measures: {mass: 0.05, width: 6}}
  paper aeroplane: {is_a: toy, names: [paper airplane, paper plane], uses: [throw, glide], measures: {mass: 0.005, width: 10}}

  # Ceremony and festival
  confetti:       {is_a: item, is: combustible, uses: [throw at a wedding, celebrate], measures: {mass: 0.05, width: 6}}
  bunting:        {is_a: item, is: combustible, uses: [decorate a party, hang across a street], measures: {mass: 0.2, width: 15}}
  tinsel:         {is_a: item, is: combustible, uses: [decorate a christmas tree, sparkle], measures: {mass: 0.05, width: 8}}
  garland:        {is_a: item, is: combustible, uses: [decorate a hall, honour a guest], measures: {mass: 0.2, width: 15}}
  pinata:         {is_a: item, is: [bulky, combustible], uses: [break open for sweets, play at a party], measures: {mass: 1, width: 35}}
  christmas stocking: {is_a: item, is: [combustible, takes things], uses: [hold small presents, hang by a fireplace], measures: {mass: 0.1, width: 15, opening: 14}}
  carnival mask:  {is_a: item, names: [masquerade mask], uses: [hide the face, wear as a disguise], measures: {mass: 0.05, width: 16}}
  menorah:        {is_a: item, is: {metal: 0.8}, uses: [hold candles, celebrate hanukkah], measures: {mass: 1, width: 25}}
  crucifix:       {is_a: item, uses: [pray before, show faith], measures: {mass: 0.3, width: 12}}
  rosary:         {is_a: item, names: [prayer beads], uses: [count prayers, pray], measures: {mass: 0.04, width: 4}}
  amulet:         {is_a: item, is: choking hazard, names: [talisman, lucky charm], uses: [bring luck, wear as a charm], measures: {mass: 0.02, width: 3}}
  urn:            {is_a: item, is: [fragile, takes things], uses: [hold ashes, decorate a mantelpiece], measures: {mass: 2, width: 18, opening: 10}}
  gavel:          {is_a: item, uses: [call for order, close an auction], measures: {mass: 0.25, width: 8}}
  sceptre:        {is_a: item, names: [scepter], uses: [show royal power, carry at a coronation], measures: {mass: 1.2, width: 8}}
  magic wand:     {is_a: item, uses: [perform tricks, play a wizard], measures: {mass: 0.04, width: 2}}
  ballot paper:   {is_a: printed sheet, names: [ballot], uses: [vote, choose a candidate], measures: {mass: 0.005, width: 15}}
  prayer mat:     {is_a: textile, names: [prayer rug], uses: [pray on, kneel on], measures: {mass: 0.6}}
  bible:          {is_a: book, uses: [read scripture, pray with, not be entertained, not pass the time]}
  quran:          {is_a: book, names: [koran], uses: [read scripture, recite, not be entertained, not pass the time]}
  hymn book:      {is_a: book, names: [hymnal], uses: [sing hymns, follow a service, not be entertained, not pass the time]}
  altar:          {is_a: fixture, uses: [make offerings, worship at]}
  pulpit:         {is_a: fixture, uses: [preach from, give a sermon]}
  church bell:    {is_a: fixture, uses: [call to worship, ring the hours]}
  throne:         {is_a: chair, uses: [seat a monarch, hold court], measures: {mass: 80}}
  coffin:         {is: bulky, names: [casket], uses: [bury the dead, carry at a funeral]}
  christmas tree: {is: [bulky, combustible], uses: [decorate at christmas, put presents under]}
  ballot box:     {is: container, uses: [collect votes, hold an election]}

  # Dress
  sari:           {is_a: clothing, is: [not machine washable, not tumble dryable], uses: [drape round the body, wear to a wedding]}
  kimono:         {is_a: clothing, is: [not machine washable, not tumble dryable], uses: [wear to a ceremony, dress up]}
  sarong:         {is_a: clothing, uses: [wrap round the waist, wear on a beach]}
  tunic:          {is_a: clothing, uses: [cover the body, wear over leggings]}
  kaftan:         {is_a: clothing, uses: [cover the body, keep cool]}
  abaya:          {is_a: clothing, uses: [cover the body, keep cool]}
  cloak:          {is_a: clothing, is: not tumble dryable, uses: [keep warm, wrap round the shoulders], measures: {mass: 1, width: 25}}
  cape:           {is_a: cloak}
  leotard:        {is_a: clothing, is: not tumble dryable, uses: [dance in, do gymnastics], measures: {mass: 0.12, width: 10}}
  tutu:           {is_a: clothing, is: [not machine washable, not tumble dryable], uses: [dance ballet, dress up]}
  corset:         {is_a: clothing, is: [not machine washable, not tumble dryable], uses: [shape the waist, support the back]}
  dungarees:      {is_a: clothing, uses: [work in, protect other clothes]}
  jumpsuit:       {is_a: clothing, uses: [cover the whole body, dress in one piece]}
  graduation gown: {is_a: clothing, is: [not machine washable, not tumble dryable], names: [academic gown], uses: [graduate, wear to a ceremony]}
  veil:           {is_a: clothing, is: [not machine washable, not tumble dryable], uses: [cover the face, wear at a wedding], measures: {mass: 0.07, width: 8}}
  turban:         {is_a: clothing, uses: [cover the head, show faith]}
  balaclava:      {is_a: clothing, is: not tumble dryable, names: [ski mask], uses: [keep the face warm, cover the head], measures: {mass: 0.07, width: 8}}
  headband:       {is_a: clothing, uses: [hold hair back, soak up sweat], measures: {mass: 0.03, width: 5}}
  wedding dress:  {is_a: dress, is: [not machine washable, not washable], names: [bridal gown], uses: [get married, walk down the aisle], measures: {mass: 2, width: 35}}
  polo shirt:     {is_a: shirt, is: {buttons up: 0.8}, uses: [play golf in, dress casually, not dress smartly]}
  miniskirt:      {is_a: skirt, uses: [wear in summer, wear to a party, not cover the legs]}
  trench coat:    {is_a: coat, uses: [keep off rain, wear over a suit]}
  fur coat:       {is_a: coat, is: [not machine washable, not washable], uses: [keep warm in winter, dress up]}
  cowboy hat:     {is_a: hat, uses: [keep off the sun, ride the range], measures: {mass: 0.2, width: 35}}
  stetson:        {is_a: cowboy hat}
  sombrero:       {is_a: hat, is: bulky, uses: [keep off the sun, shade the face], measures: {mass: 0.3, width: 55}}
  bowler hat:     {is_a: hat, uses: [dress formally, wear with a suit]}
  mortarboard:    {is_a: hat, names: [graduation cap], uses: [graduate, toss in celebration]}
  party hat:      {is_a: hat, uses: [celebrate a birthday, wear to a party], measures: {mass: 0.01, width: 11}}
  tiara:          {is_a: jewellery, is: not choking hazard, uses: [adorn the head, wear at a wedding], measures: {mass: 0.1, width: 14}}
  anklet:         {is_a: jewellery, uses: [adorn an ankle, wear with sandals], measures: {mass: 0.008}}
  clog:           {is_a: shoe, is: [not laced, not polishable], uses: [work in, slip on]}
  loafer:         {is_a: shoe, is: not laced, uses: [slip on]}
  moccasin:       {is_a: shoe, is: [not laced, not polishable], uses: [slip on]}
  ballet shoe:    {is_a: shoe, is: [not laced, not polishable], uses: [dance, stand on tiptoe, not walk in], measures: {mass: 0.15, width: 7}}
  wig:            {is_a: item, is: combustible, uses: [cover baldness, wear as a disguise], measures: {mass: 0.15, width: 18}}
  earmuffs:       {is_a: item, uses: [keep the ears warm, wear in winter], measures: {mass: 0.08, width: 14}}
  monocle:        {is_a: item, is: fragile, uses: [see small print, correct one eye], measures: {mass: 0.02, width: 4}}

  # Arms and armour
  cannon:         {is_a: weapon, is: [not portable, bulky, metal], uses: [fire a salute, batter walls], measures: {mass: 1000}}
  missile:        {is_a: weapon, is: [not portable, bulky, metal, flammable], uses: [fly to a target, intercept aircraft], measures: {mass: 500}}
  torpedo:        {is_a: weapon, is: [not portable, bulky, metal, flammable], uses: [travel underwater, launch from a submarine], measures: {mass: 1500}}
  slingshot:      {is_a: weapon, uses: [launch stones, hit a target, not as weapon], measures: {mass: 0.15, width: 10}}
  truncheon:      {is_a: weapon, names: [nightstick], uses: [carry on patrol, show authority], measures: {mass: 0.5, width: 4}}
  machine gun:    {is_a: firearm, is: bulky, uses: [fire rapidly, arm a vehicle], measures: {mass: 10}}
  musket:         {is_a: firearm, is: bulky, uses: [fire a salute, re-enact a battle], measures: {mass: 4.5}}
  arrow:          {is_a: weapon, uses: [shoot from a bow, hit a target, not as weapon], measures: {mass: 0.03, width: 2}}
  suit of armour: {is: [metal, bulky], names: [armour, armor], uses: [protect the body, deflect blows]}
  chain mail:     {is: [metal, bulky], uses: [protect the body, deflect blows]}
  spacesuit:      {is: bulky, uses: [survive in space, walk on the moon]}
  battle shield:  {is_a: item, is: bulky, uses: [block blows, protect the body], measures: {mass: 4, width: 55}}
  bulletproof vest: {is_a: item, names: [body armour], uses: [stop bullets, protect the chest], measures: {mass: 3, width: 35}}
  holster:        {is_a: item, uses: [carry a pistol, wear on a belt], measures: {mass: 0.2, width: 9}}
  scabbard:       {is_a: item, names: [sheath], uses: [cover a blade, carry a sword], measures: {mass: 0.5, width: 6}}
  quiver:         {is_a: item, is: takes things, uses: [carry arrows, wear on the back], measures: {mass: 0.5, width: 10, opening: 9}}
  handcuffs:      {is_a: item, is: [metal, unfit for children], uses: [make an arrest, carry on patrol], measures: {mass: 0.3, width: 8}}
