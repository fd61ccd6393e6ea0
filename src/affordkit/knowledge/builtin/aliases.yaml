format: 1
note: Further names for the other packs' classes, as detectors and simulators write them.
source: model-written
trust: 0.8

objects:
  # About the house
  pillar:            {names: [column]}
  handrail:          {names: [rail]}
  guard rail:        {is_a: handrail}
  air vent:          {names: [vent]}
  room divider:      {names: [divider]}
  cabinet:           {names: [cabinetry]}
  door knocker:      {names: [knocker]}
  phone box:         {names: [telephone booth, telephone box]}
  utility pole:      {names: [telephone pole]}
  fire hydrant:      {names: [fireplug]}
  solar panel:       {names: [solar array]}
  road sign:         {names: [sign]}
  wet floor sign:    {names: [sign]}
  neon sign:         {names: [sign]}
  extractor hood:    {names: [extractor, kitchen hood]}
  bin:               {names: [ashcan, wastebin, litter bin, waste container]}
  cleaning product:  {names: [cleansing agent, cleanser]}
  air freshener:     {names: [freshener]}
  toiletry:          {names: [personal care]}
  mouthwash:         {names: [gargle]}
  dish:              {names: [chinaware, dinnerware]}
  drinking glass:    {names: [water glass, juice glass]}
  champagne flute:   {names: [flute glass]}
  lighter:           {names: [igniter]}
  magnifying glass:  {names: [hand glass]}
  ruler:             {names: [measuring stick]}
  yardstick:         {is_a: ruler, is: bulky, measures: {mass: 0.15}}
  metre stick:       {is_a: ruler, is: bulky, measures: {mass: 0.15}}
  hole punch:        {names: [puncher]}
  hardback:          {is_a: book}
  paperback:         {is_a: book, measures: {mass: 0.25, width: 12}}
  banknote:          {names: [dollar]}
  id card:           {names: [identity card]}
  playing cards:     {names: [poker card]}
  trophy:            {names: [trophy cup, award]}
  bouquet:           {names: [flower arrangement]}
  feather:           {names: [plume]}
  wind chime:        {names: [chime]}
  wrapping paper:    {names: [wrapping]}
  parchment scroll:  {names: [parchment]}
  plaster cast:      {names: [cast]}
  prosthesis:        {names: [artificial limb]}
  wooden leg:        {is_a: prosthesis}
  step stool:        {is_a: ladder, uses: [not clean gutters, not get onto a roof], measures: {mass: 3}}
  runner:            {is_a: rug}
  extension cord:    {names: [extension socket]}
  power converter:   {is_a: item, is: electric, names: [converter], uses: [change the voltage], measures: {mass: 0.4, width: 8}}
  pager:             {names: [beeper]}
  radio:             {names: [radio receiver]}
  fax machine:       {names: [facsimile]}
  electronic keyboard: {names: [musical keyboard, keyboard piano]}
  kitchen scale:     {names: [measuring scale]}
  secateurs:         {names: [garden clippers]}
  hedge shears:      {names: [clippers]}
  hair clippers:     {names: [clippers]}
  nail clippers:     {names: [clippers]}
  traffic cone:      {names: [cone]}
  tongs:             {names: [tong]}
  handcuffs:         {names: [handcuff]}
  battle shield:     {names: [shield]}
  dirt:              {names: [crumb]}
  number plate:      {names: [registration plate]}
  exercise bike:     {names: [stationary bicycle]}
  cash machine:      {names: [cash dispenser]}
  hair clip:         {names: [hair slide]}
  hair dryer:        {names: [hand blower]}
  hard drive:        {names: [hard disc]}
  medicine cabinet:  {names: [medicine chest]}
  pool cue:          {names: [pool stick]}
  soap dish:         {names: [soap holder]}
  knife block:       {names: [knife holder]}
  sandwich press:    {names: [sandwich maker]}
  cake tin:          {names: [cake mould, cake mold]}
  beehive:           {names: [apiary]}
  sawmill:           {names: [lumbermill]}
  oil rig:           {names: [drilling platform]}
  dresser:           {names: [chiffonier]}
  swimming cap:      {names: [bathing cap]}
  four-poster bed:   {names: [four-poster]}
  punching bag:      {names: [punching ball]}
  pickup truck:      {names: [pickup]}
  station wagon:     {names: [beach wagon]}
  pyjamas:           {names: [pajama]}
  pan pipes:         {names: [panpipe]}
  cotton swab:       {names: [swab]}
  mortar and pestle: {names: [mortar]}
  toolbox:           {names: [carpenter's kit]}
  rickshaw:          {names: [jinrikisha]}
  arm sling:         {names: [sling]}
  chicken coop:      {names: [coop]}
  pumice stone:      {names: [pumice]}

  # Nouns that also stand for these kinds of them
  toothbrush:        {names: [brush]}
  hairbrush:         {names: [brush]}
  paintbrush:        {names: [brush]}
  scrubbing brush:   {names: [brush]}
  hand brush:        {names: [brush]}
  dish brush:        {names: [brush]}
  bottle brush:      {names: [brush]}
  toilet brush:      {names: [brush]}
  shoe brush:        {names: [brush]}
  clothes brush:     {names: [brush]}
  makeup brush:      {names: [brush]}
  shaving brush:     {names: [brush]}
  pastry brush:      {names: [brush]}
  pet brush:         {names: [brush]}
  wire brush:        {names: [brush]}
  artist's brush:    {names: [brush]}
  ice scraper:       {names: [scraper]}
  paint scraper:     {names: [scraper]}
  safety goggles:    {names: [goggles]}
  swimming goggles:  {names: [goggles]}
  ski goggles:       {names: [goggles]}
  surgical mask:     {names: [mask]}
  dust mask:         {names: [mask]}
  sleep mask:        {names: [mask]}
  diving mask:       {names: [mask]}
  oxygen mask:       {names: [mask]}
  carnival mask:     {names: [mask]}
  respirator:        {names: [mask]}
  thermos:           {names: [flask, thermos bottle]}
  conical flask:     {names: [flask]}
  volumetric flask:  {names: [flask]}
  ratchet strap:     {names: [strap]}
  name tag:          {names: [tag]}
  price tag:         {names: [tag]}
  luggage tag:       {names: [tag]}
  rfid tag:          {names: [tag]}
  archery bow:       {names: [bow]}
  high chair:        {names: [chair]}
  changing table:    {names: [table]}
  dust mop:          {names: [mop]}
  tea towel:         {names: [towel]}
  spring onion:      {names: [onion]}
  extractor fan:     {names: [fan]}
  slotted spoon:     {names: [spoon]}
  measuring spoon:   {names: [spoon]}
  american football: {names: [football]}
  camp bed:          {names: [bed]}
  whiteboard marker: {names: [marker]}
  board eraser:      {names: [eraser]}
  vacuum pump:       {names: [pump]}
  thermal camera:    {names: [camera]}
  label printer:     {names: [printer]}
  basin wrench:      {names: [wrench]}
  strap wrench:      {names: [wrench]}
  circlip pliers:    {names: [pliers]}
  cold chisel:       {names: [chisel]}
  socket screw:      {names: [screw]}

  # Food
  baguette:          {names: [baguet]}
  croissant:         {names: [crescent roll]}
  pancake:           {names: [crape]}
  cantaloupe:        {names: [cantaloup]}
  hami melon:        {is_a: melon}
  sorbet:            {names: [sherbet, sherbert]}
  crisps:            {names: [crisp, potato chip, chip]}
  green bean:        {names: [bean]}
  soft drink:        {names: [pop]}
  truffle:           {is_a: chocolate, is: not gratable, names: [chocolate truffle], measures: {mass: 0.015, width: 3}}
  spare ribs:        {names: [rib]}
  calamari:          {names: [squid]}
  tuna:              {names: [tuna fish]}
  tin can:           {names: [canned goods]}

  # Dress
  bandana:           {names: [bandanna]}
  brooch:            {names: [broach]}
  tuxedo:            {names: [tux]}
  jeans:             {names: [jean]}
  clothing:          {names: [apparel]}
  stockings:         {names: [stocking]}
  sunglasses:        {names: [sunglass]}
  leggings:          {names: [legging]}
  shorts:            {names: [short pants]}
  underwear:         {names: [underdrawers]}
  swimsuit:          {names: [swimwear]}
  coveralls:         {names: [coverall]}
  swim fin:          {names: [flipper]}

  # Play, sport and getting about
  checkerboard:      {is_a: game board, names: [draughtboard], uses: [play checkers on]}
  skiboard:          {is_a: ski}
  archery target:    {names: [target]}
  bagpipes:          {names: [bagpipe]}
  tuba:              {names: [bass horn]}
  sousaphone:        {is_a: tuba}
  lifebuoy:          {names: [lifesaver]}
  police car:        {names: [police cruiser]}
  formula one car:   {is_a: racing car, names: [formula 1]}
  dirt bike:         {is_a: motorcycle, measures: {mass: 100}}
  carriage:          {names: [horse buggy]}
  jet ski:           {names: [water scooter]}
  excavator:         {names: [power shovel]}
  mainsail:          {names: [sail]}
  lift:              {names: [elevator car]}
  milk churn:        {names: [milk can]}

  # Animals
  hen:               {names: [chicken]}
  live turkey:       {names: [turkey]}
  rooster:           {names: [cock]}
  sheep:             {names: [lamb]}
  ram:               {is_a: sheep}
  donkey:            {names: [domestic ass]}
  grizzly bear:      {names: [grizzly]}
  crayfish:          {names: [crawfish]}
  fruit bat:         {names: [bat]}
