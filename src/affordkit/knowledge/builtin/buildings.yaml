format: 1
note: Buildings, rooms, their parts, and things in the street.
source: model-written
trust: 0.8

objects:
  # To live in
  mansion:        {is_a: house, uses: [live in luxury, entertain guests]}
  farmhouse:      {is_a: house, uses: [house a farmer, run a farm from]}
  log cabin:      {is_a: house, uses: [stay in the woods, spend a holiday]}
  chalet:         {is_a: house, uses: [stay in the woods, spend a holiday]}
  hut:            {is_a: building, names: [shack], uses: [shelter in, sleep in]}
  igloo:          {is_a: building, uses: [shelter from the cold, sleep in the snow]}
  yurt:           {is_a: building, uses: [live on the steppe, camp in]}
  tree house:     {is_a: building, note: Nobody lives in it., uses: [play in, hide in]}
  palace:         {is_a: building, uses: [house royalty, hold ceremonies]}
  apartment block: {is_a: building, names: [block of flats], uses: [house many families, live in]}
  dormitory:      {is_a: building, names: [dorm], uses: [house students, sleep in]}
  nursing home:   {is_a: building, names: [care home], uses: [care for the elderly, live with support]}
  monastery:      {is_a: building, uses: [live in prayer, worship]}
  abbey:          {is_a: monastery}
  convent:        {is_a: building, uses: [live in prayer, worship]}

  # To work in
  skyscraper:     {is_a: building, names: [high-rise], uses: [house offices, see a city from above]}
  office building: {is_a: building, uses: [work in, house a company]}
  town hall:      {is_a: building, names: [city hall], uses: [govern a town, hold council meetings]}
  courthouse:     {is_a: building, uses: [hold a trial, settle disputes]}
  police station: {is_a: building, uses: [report a crime, hold suspects]}
  fire station:   {is_a: building, uses: [house fire engines, answer emergency calls]}
  embassy:        {is_a: building, uses: [get a visa, represent a country]}
  barracks:       {is_a: building, uses: [house soldiers, train troops]}
  observatory:    {is_a: building, uses: [watch the stars, house a telescope]}
  power station:  {is_a: building, names: [power plant], uses: [generate electricity, supply the grid]}
  refinery:       {is_a: building, uses: [refine oil, make fuel]}
  brewery:        {is_a: building, uses: [brew beer, bottle ale]}
  sawmill:        {is_a: building, uses: [turn logs into planks, process timber]}
  windmill:       {is_a: building, uses: [grind grain, harness the wind]}
  watermill:      {is_a: building, uses: [grind grain, harness a river]}
  barn:           {is_a: building, uses: [store hay, shelter livestock]}
  horse stable:   {is_a: building, names: [stables], uses: [house horses, groom a horse in]}
  hangar:         {is_a: building, uses: [shelter aircraft, repair planes]}
  boathouse:      {is_a: building, uses: [store boats, launch a boat]}
  bus station:    {is_a: building, uses: [catch a bus, change buses]}

  # To visit
  kindergarten:   {is_a: building, names: [nursery school, preschool], uses: [teach young children, mind children by day]}
  art gallery:    {is_a: building, uses: [look at art, exhibit paintings]}
  planetarium:    {is_a: building, uses: [learn about the stars, watch a sky show]}
  opera house:    {is_a: building, note: Nobody lives in it., uses: [hear an opera, watch a ballet]}
  nightclub:      {is_a: building, names: [disco], uses: [dance, go out at night]}
  casino:         {is_a: building, uses: [gamble, play roulette]}
  bowling alley:  {is_a: building, uses: [go bowling, play with friends]}
  spa:            {is_a: building, uses: [relax, get a massage]}
  launderette:    {is_a: building, names: [laundromat], uses: [wash clothes, dry laundry]}
  hair salon:     {is_a: building, uses: [get a haircut, have hair styled]}
  barbershop:     {is_a: hair salon}
  pagoda:         {is_a: building, uses: [house relics, make offerings]}
  shrine:         {is_a: building, uses: [make offerings, honour the dead]}
  bookshop:       {is_a: shop, names: [bookstore], uses: [buy books, browse]}
  butcher's shop: {is_a: shop, names: [butcher shop], uses: [buy meat, order a joint]}
  hardware store: {is_a: shop, uses: [buy tools, get building supplies]}
  department store: {is_a: shop, uses: [buy clothes, shop for the home]}
  convenience store: {is_a: shop, names: [corner shop], uses: [buy snacks, shop late]}
  toy shop:       {is_a: shop, names: [toy store], uses: [buy toys, choose a present]}
  delicatessen:   {is_a: shop, names: [deli], uses: [buy cheese and cold meat, buy a sandwich]}
  kiosk:          {is_a: shop, uses: [buy a newspaper, buy snacks]}
  newsstand:      {is_a: kiosk}

  # Open places
  city:           {uses: [live in, work in, go sightseeing]}
  town:           {uses: [live in, go shopping]}
  village:        {uses: [live in, live quietly]}
  farm:           {uses: [grow crops, raise animals]}
  ranch:          {uses: [raise cattle, keep horses]}
  market:         {names: [marketplace], uses: [buy fresh food, sell goods, haggle]}
  plaza:          {names: [town square], uses: [meet people, hold a market]}
  courtyard:      {uses: [sit outside, let in light]}
  alley:          {names: [alleyway], uses: [pass between buildings, take a short cut]}
  cemetery:       {names: [graveyard], uses: [bury the dead, visit a grave]}
  construction site: {names: [building site], uses: [put up a building, work on]}
  landfill:       {uses: [bury rubbish, dispose of waste]}
  amusement park: {names: [theme park], uses: [go on rides, have fun]}
  circus:         {uses: [watch acrobats, see clowns]}
  golf course:    {uses: [play golf, practise putting]}
  tennis court:   {uses: [play tennis, practise a serve]}
  basketball court: {uses: [play basketball, shoot hoops]}
  football pitch: {names: [soccer field], uses: [play football, hold a match]}
  running track:  {uses: [race on, run laps]}
  ice rink:       {names: [skating rink], uses: [skate, play ice hockey]}
  ski slope:      {names: [piste], uses: [ski down, snowboard]}
  skate park:     {uses: [skateboard, practise tricks]}

  # Rooms
  laboratory:     {is_a: room, names: [lab], uses: [run experiments, test samples]}
  studio:         {is_a: room, uses: [make art, record music]}
  lobby:          {is_a: room, names: [foyer], uses: [wait in, greet visitors]}
  waiting room:   {is_a: room, uses: [wait in, sit before an appointment]}
  changing room:  {is_a: room, names: [locker room], uses: [change clothes, get dressed]}
  laundry room:   {is_a: room, names: [utility room], uses: [wash clothes, keep cleaning things]}
  operating theatre: {is_a: room, names: [operating room], uses: [perform surgery, treat patients]}
  hospital ward:  {is_a: room, uses: [nurse patients, recover in]}
  auditorium:     {is_a: room, uses: [hear a talk, seat an audience]}
  ballroom:       {is_a: room, uses: [dance, hold a banquet]}
  canteen:        {is_a: room, names: [cafeteria], uses: [eat lunch, serve meals to staff]}
  conservatory:   {is_a: room, names: [sunroom], uses: [sit in the sun, grow plants]}
  playroom:       {is_a: room, uses: [play in, keep toys in]}
  sauna:          {is_a: room, uses: [sweat, relax in the heat]}

  # Structures
  tower:          {is_a: fixture, uses: [see far, keep watch from]}
  clock tower:    {is_a: tower, uses: [show the time to a town, ring the hours, not as tower]}
  bell tower:     {is_a: tower, names: [belfry], uses: [ring the hours, hang bells in, not as tower]}
  water tower:    {is_a: fixture, uses: [store water, keep up water pressure]}
  monument:       {is_a: fixture, names: [memorial], uses: [honour the dead, mark an event]}
  obelisk:        {is_a: monument}
  pyramid:        {is_a: fixture, uses: [bury a pharaoh, go sightseeing]}
  tomb:           {is_a: fixture, uses: [bury the dead, remember someone]}
  mausoleum:      {is_a: tomb}
  gravestone:     {is_a: fixture, names: [tombstone, headstone], uses: [mark a grave, remember someone]}
  dam:            {is_a: fixture, uses: [hold back water, generate power]}
  aqueduct:       {is_a: fixture, uses: [carry water, cross a valley]}
  breakwater:     {is_a: fixture, uses: [break waves, shelter a harbour]}
  sea wall:       {is_a: fixture, uses: [break waves, protect a coast]}
  water well:     {is_a: fixture, uses: [draw water, reach groundwater]}
  moat:           {is_a: fixture, uses: [defend a castle, keep out intruders]}
  drawbridge:     {is_a: bridge, uses: [cross a moat, let ships pass]}
  wind turbine:   {is_a: fixture, is: electric, uses: [generate electricity, harness the wind]}
  oil rig:        {is_a: fixture, uses: [drill for oil, pump oil]}
  pylon:          {is_a: fixture, is: electric, uses: [carry power lines, hold cables high]}
  power line:     {is_a: fixture, is: electric, uses: [carry electricity, supply homes]}
  utility pole:   {is_a: fixture, names: [telegraph pole], uses: [carry wires, hold cables high]}
  cell tower:     {is_a: fixture, is: electric, uses: [relay phone signals, broadcast]}
  phone box:      {is_a: fixture, names: [phone booth], uses: [make a call, phone from the street]}
  payphone:       {is_a: fixture, is: electric, uses: [make a call]}
  market stall:   {is_a: fixture, uses: [sell goods, display produce]}
  gazebo:         {is_a: fixture, uses: [sit in the shade, shelter from rain]}
  carport:        {is_a: fixture, uses: [shelter a car, park under]}
  grandstand:     {is_a: fixture, uses: [seat spectators, watch a match from]}
  bleachers:      {is_a: grandstand}
  sewer:          {is_a: fixture, is: confined, uses: [carry away waste water, drain a city]}
  sundial:        {is_a: fixture, uses: [tell the time by the sun, decorate a garden]}
  weather vane:   {is_a: fixture, uses: [show the wind's direction, decorate a roof]}
  totem pole:     {is_a: fixture, uses: [honour ancestors, tell a story]}

  # Parts of a building
  pillar:         {is_a: fixture, uses: [hold up a roof, bear weight]}
  arch:           {is_a: fixture, names: [archway], uses: [span an opening, bear weight]}
  dome:           {is_a: fixture, uses: [roof a hall, crown a building]}
  spire:          {is_a: fixture, names: [steeple], uses: [crown a church, serve as a landmark]}
  rafter:         {is_a: fixture, uses: [bear a load, hold up a roof or floor]}
  joist:          {is_a: fixture, uses: [bear a load, hold up a roof or floor]}
  girder:         {is_a: fixture, uses: [bear a load, hold up a roof or floor]}
  gutter:         {is_a: fixture, uses: [carry rain off a roof, channel water]}
  drainpipe:      {is_a: fixture, names: [downpipe, downspout], uses: [carry rainwater down, drain a roof]}
  awning:         {is_a: fixture, uses: [give shade, keep off rain]}
  skylight:       {is_a: fixture, is: fragile, uses: [let in daylight, light a loft]}
  air vent:       {is_a: fixture, uses: [let in fresh air, ventilate a room]}
  fire escape:    {is_a: fixture, uses: [escape a fire, leave in an emergency]}
  wheelchair ramp: {is_a: fixture, uses: [avoid steps, roll up]}
  lightning rod:  {is_a: fixture, uses: [protect from lightning, lead a strike to earth]}
  pet door:       {is_a: fixture, names: [pet flap], uses: [let a pet in, let a pet out]}
  cat flap:       {is_a: pet door}
  dog door:       {is_a: pet door}
  peephole:       {is_a: fixture, uses: [see who is outside, check a caller]}
  door knocker:   {is_a: fixture, uses: [knock, announce a visit]}
  shop window:    {is_a: fixture, is: fragile, uses: [display goods, attract shoppers]}
  neon sign:      {is_a: fixture, is: [electric, fragile], uses: [advertise, glow at night]}
  hot tub:        {is_a: fixture, is: electric, names: [jacuzzi], uses: [soak in, relax]}
