format: 1
note: Wild animals, breeds, birds, sea life and small creatures.
source: model-written
trust: 0.8

objects:
  # Mammals
  elephant:       {is_a: wild animal, uses: [trumpet, lift things with its trunk, roam the savannah]}
  giraffe:        {is_a: wild animal, uses: [reach high leaves, browse treetops]}
  zebra:          {is_a: wild animal, uses: [graze the plains, gallop in a herd]}
  lion:           {is_a: wild animal, uses: [roar, hunt prey, live in a pride]}
  lioness:        {is_a: lion}
  tiger:          {is_a: wild animal, uses: [stalk prey, prowl the jungle]}
  bear:           {is_a: wild animal, uses: [hibernate, growl]}
  brown bear:     {is_a: bear}
  grizzly bear:   {is_a: bear}
  black bear:     {is_a: bear}
  polar bear:     {is_a: [bear, marine mammal], uses: [hunt seals, swim in icy water, not hibernate]}
  panda:          {is_a: wild animal, names: [giant panda], uses: [eat bamboo, climb trees]}
  deer:           {is_a: wild animal, uses: [graze, run through woods]}
  stag:           {is_a: deer}
  fawn:           {is_a: deer}
  moose:          {is_a: deer, uses: [browse on shrubs, grow antlers]}
  reindeer:       {is_a: deer, names: [caribou], uses: [pull a sleigh, migrate over snow]}
  antelope:       {is_a: wild animal, uses: [graze the plains, run fast]}
  gazelle:        {is_a: antelope}
  impala:         {is_a: antelope}
  fox:            {is_a: wild animal, uses: [hunt at night, dig a den]}
  wolf:           {is_a: wild animal, uses: [howl, hunt in a pack]}
  coyote:         {is_a: wild animal, uses: [howl, scavenge]}
  hyena:          {is_a: wild animal, uses: [scavenge, hunt in a pack]}
  leopard:        {is_a: wild animal, uses: [stalk prey, climb trees]}
  jaguar:         {is_a: wild animal, uses: [stalk prey, swim rivers]}
  cheetah:        {is_a: wild animal, uses: [run fast, chase prey]}
  cougar:         {is_a: wild animal, names: [puma, mountain lion], uses: [stalk deer, pounce]}
  lynx:           {is_a: wild animal, uses: [hunt hares, prowl]}
  bobcat:         {is_a: lynx}
  monkey:         {is_a: wild animal, uses: [climb trees, swing from branches]}
  gorilla:        {is_a: wild animal, uses: [beat its chest, forage in a forest]}
  chimpanzee:     {is_a: wild animal, names: [chimp], uses: [climb trees, use simple tools]}
  orangutan:      {is_a: wild animal, uses: [swing through trees, eat fruit]}
  baboon:         {is_a: monkey, uses: [forage, live in a troop, not swing from branches]}
  lemur:          {is_a: wild animal, uses: [leap between trees, forage]}
  squirrel:       {is_a: [wild animal, rodent], uses: [gather nuts, climb trees]}
  chipmunk:       {is_a: [wild animal, rodent], uses: [store seeds, burrow]}
  beaver:         {is_a: [wild animal, rodent], uses: [build a dam, gnaw wood]}
  otter:          {is_a: wild animal, uses: [swim in water, catch fish]}
  badger:         {is_a: wild animal, uses: [dig a burrow, forage at night]}
  raccoon:        {is_a: wild animal, uses: [raid bins, forage at night]}
  skunk:          {is_a: wild animal, uses: [spray a bad smell, forage at night]}
  weasel:         {is_a: wild animal, uses: [hunt mice, slip into burrows]}
  stoat:          {is_a: wild animal, uses: [hunt mice, slip into burrows]}
  hedgehog:       {is_a: wild animal, uses: [curl into a ball, eat slugs]}
  porcupine:      {is_a: [wild animal, rodent], uses: [raise its quills, gnaw bark]}
  hare:           {is_a: wild animal, uses: [run fast, leap across fields]}
  meerkat:        {is_a: wild animal, uses: [stand watch, dig burrows]}
  kangaroo:       {is_a: wild animal, uses: [hop, carry young in a pouch]}
  wallaby:        {is_a: wild animal, uses: [hop, carry young in a pouch]}
  koala:          {is_a: wild animal, uses: [eat eucalyptus, sleep in trees]}
  opossum:        {is_a: wild animal, names: [possum], uses: [play dead, forage at night]}
  sloth:          {is_a: wild animal, uses: [hang from branches, move slowly]}
  armadillo:      {is_a: wild animal, uses: [dig holes in the ground, eat insects]}
  anteater:       {is_a: wild animal, uses: [eat ants, tear open nests]}
  rhinoceros:     {is_a: wild animal, names: [rhino], uses: [rush at intruders, graze]}
  hippopotamus:   {is_a: wild animal, names: [hippo], uses: [wallow in rivers, graze at night]}
  bison:          {is_a: wild animal, uses: [graze the prairie, roam in herds]}
  buffalo:        {is_a: wild animal, uses: [graze, roam in herds]}
  wild boar:      {is_a: wild animal, names: [boar], uses: [root in the ground, rush at intruders]}
  fruit bat:      {is_a: wild animal, uses: [fly at night, roost upside down]}
  marine mammal:  {is_a: wild animal}
  reptile:        {is_a: wild animal}

  # Reptiles and amphibians
  snake:          {is_a: reptile, names: [serpent], uses: [slither, hiss, shed its skin]}
  crocodile:      {is_a: reptile, uses: [lurk in rivers, ambush prey]}
  alligator:      {is_a: reptile, uses: [lurk in swamps, ambush prey]}
  lizard:         {is_a: reptile, uses: [bask in the sun, catch insects]}
  gecko:          {is_a: lizard, uses: [climb walls, not bask in the sun]}
  chameleon:      {is_a: lizard, uses: [change colour]}
  iguana:         {is_a: lizard, uses: [eat leaves, not catch insects]}
  sea turtle:     {is_a: turtle, uses: [swim the ocean, lay eggs on a beach, not hide in its shell]}
  frog:           {is_a: wild animal, uses: [hop, croak, catch flies]}
  toad:           {is_a: wild animal, uses: [croak, eat slugs]}
  tadpole:        {is_a: wild animal, uses: [swim in a pond, grow into a frog]}
  salamander:     {is_a: wild animal, uses: [hide in damp places, regrow a limb]}
  newt:           {is_a: wild animal, uses: [hide in damp places, regrow a limb]}
  cobra:          {is_a: snake, uses: [spread its hood, rear up]}
  rattlesnake:    {is_a: snake, uses: [rattle a warning, hunt rodents]}
  boa constrictor: {is_a: snake, uses: [coil round prey, swallow prey whole]}
  python:         {is_a: snake, uses: [coil round prey, swallow prey whole]}

  # Sea life
  whale:          {is_a: marine mammal, uses: [swim the ocean, dive deep, spout]}
  orca:           {is_a: marine mammal, names: [killer whale], uses: [hunt seals, swim in a pod]}
  dolphin:        {is_a: marine mammal, uses: [swim in water, leap from the water]}
  porpoise:       {is_a: marine mammal, uses: [swim in water, leap from the water]}
  sea lion:       {is_a: marine mammal, uses: [swim in water, bask on rocks]}
  fur seal:       {is_a: marine mammal, uses: [swim in water, bask on rocks]}
  walrus:         {is_a: marine mammal, uses: [dive for clams, rest on ice]}
  shark:          {is_a: wild animal, uses: [swim in water, hunt fish]}
  stingray:       {is_a: wild animal, uses: [glide through water, swim in water]}
  manta ray:      {is_a: wild animal, uses: [glide through the sea, filter plankton]}
  eel:            {is_a: wild animal, uses: [swim in water, hide in crevices]}
  seahorse:       {is_a: wild animal, uses: [swim upright, cling to seaweed]}
  clownfish:      {is_a: wild animal, uses: [swim on a reef, shelter in anemones]}
  swordfish:      {is_a: wild animal, uses: [swim fast, hunt fish]}
  marlin:         {is_a: wild animal, uses: [swim fast, hunt fish]}
  carp:           {is_a: wild animal, uses: [swim in a pond, feed on the bottom]}
  koi:            {is_a: carp}
  squid:          {is_a: wild animal, uses: [jet through water, squirt ink]}
  octopus:        {is_a: wild animal, uses: [squirt ink, hide among rocks]}
  jellyfish:      {is_a: wild animal, uses: [drift in the sea, sting]}
  starfish:       {is_a: wild animal, uses: [cling to rocks, regrow an arm]}
  sea urchin:     {is_a: wild animal, uses: [graze on algae, cling to rocks]}
  crab:           {is_a: wild animal, uses: [scuttle sideways, pinch]}
  lobster:        {is_a: wild animal, uses: [crawl under water, pinch]}
  crayfish:       {is_a: wild animal, uses: [crawl under water, pinch]}

  # Small creatures
  snail:          {is_a: animal, uses: [crawl slowly, hide in its shell]}
  slug:           {is_a: animal, uses: [eat garden plants, leave a slime trail]}
  earthworm:      {is_a: animal, names: [worm], uses: [burrow, loosen soil]}
  leech:          {is_a: animal, uses: [suck blood, cling to skin]}
  centipede:      {is_a: animal, uses: [crawl along, hunt insects]}
  scorpion:       {is_a: animal, uses: [sting, hide under rocks]}
  tarantula:      {is_a: [spider, wild animal], uses: [ambush insects, hide in a burrow, not as spider]}
  ant:            {is_a: insect, uses: [build a colony, carry crumbs]}
  wasp:           {is_a: insect, uses: [sting, build a paper nest]}
  hornet:         {is_a: wasp}
  mosquito:       {is_a: insect, uses: [bite, buzz, spread disease]}
  butterfly:      {is_a: insect, uses: [flutter, sip nectar]}
  moth:           {is_a: insect, uses: [fly towards light, flutter at night]}
  beetle:         {is_a: insect, uses: [crawl along, burrow]}
  cockroach:      {is_a: insect, uses: [scuttle, infest kitchens]}
  ladybird:       {is_a: insect, names: [ladybug], uses: [eat aphids, crawl on leaves]}
  dragonfly:      {is_a: insect, uses: [hover over ponds, catch midges]}
  grasshopper:    {is_a: insect, uses: [jump far, chirp]}
  locust:         {is_a: grasshopper}
  caterpillar:    {is_a: insect, uses: [eat leaves, turn into a butterfly]}
  firefly:        {is_a: insect, uses: [glow in the dark, flash at dusk]}
  termite:        {is_a: insect, uses: [eat wood, build mounds]}
  flea:           {is_a: insect, uses: [jump far, bite pets]}
  praying mantis: {is_a: insect, names: [mantis], uses: [ambush insects, hide among leaves]}
  bumblebee:      {is_a: bee, uses: [buzz, gather nectar]}

  # Birds
  songbird:       {is_a: bird, uses: [hear sing, perch in trees]}
  seabird:        {is_a: bird}
  pigeon:         {is_a: bird, uses: [fly through the air, coo, carry messages]}
  dove:           {is_a: pigeon, uses: [not carry messages]}
  sparrow:        {is_a: songbird, uses: [fly through the air, chirp]}
  crow:           {is_a: bird, uses: [fly through the air, caw]}
  raven:          {is_a: bird, uses: [fly through the air, caw]}
  seagull:        {is_a: seabird, names: [gull], uses: [fly over the sea, scavenge]}
  owl:            {is_a: bird, uses: [hoot, hunt at night, fly silently]}
  eagle:          {is_a: bird, uses: [soar, hunt prey, fly through the air]}
  hawk:           {is_a: bird, uses: [hunt prey, fly through the air]}
  falcon:         {is_a: bird, uses: [dive on prey, fly fast]}
  vulture:        {is_a: bird, uses: [scavenge, soar]}
  robin:          {is_a: songbird, uses: [sing at dawn, fly through the air]}
  blackbird:      {is_a: songbird, uses: [sing at dawn, fly through the air]}
  finch:          {is_a: songbird, uses: [eat seeds, sing at dawn, fly through the air]}
  goldfinch:      {is_a: finch}
  canary:         {is_a: songbird, uses: [sing at dawn, keep in a cage]}
  magpie:         {is_a: bird, uses: [chatter, fly through the air]}
  blue jay:       {is_a: bird, uses: [bury acorns, fly through the air]}
  woodpecker:     {is_a: bird, uses: [peck wood, drum on trees]}
  hummingbird:    {is_a: bird, uses: [hover at flowers, sip nectar]}
  kingfisher:     {is_a: bird, uses: [dive for fish, fly through the air]}
  duck:           {is_a: bird, uses: [quack, swim on a pond, waddle]}
  duckling:       {is_a: duck}
  mallard:        {is_a: duck}
  goose:          {is_a: bird, uses: [honk, fly south, swim in water]}
  swan:           {is_a: bird, uses: [glide on a lake, swim in water]}
  heron:          {is_a: bird, uses: [wade, catch fish]}
  stork:          {is_a: bird, uses: [wade, nest on roofs]}
  flamingo:       {is_a: bird, uses: [wade, stand on one leg]}
  pelican:        {is_a: seabird, uses: [scoop up fish, fly through the air]}
  penguin:        {is_a: seabird, uses: [waddle, swim in water, dive for fish]}
  ostrich:        {is_a: bird, uses: [run fast, lay huge eggs]}
  emu:            {is_a: bird, uses: [run fast, forage]}
  peacock:        {is_a: bird, uses: [fan its tail, strut]}
  pheasant:       {is_a: bird, uses: [forage in fields, roost in woods]}
  toucan:         {is_a: bird, uses: [eat fruit, fly through the air]}

  # On the farm
  rooster:        {is_a: [livestock, bird], names: [cockerel], uses: [crow at dawn, guard hens]}
  chick:          {is_a: [livestock, bird], uses: [hatch, cheep]}
  live turkey:    {is_a: [livestock, bird], uses: [gobble, raise for meat]}
  bull:           {is_a: livestock, uses: [breed cattle, rush at intruders]}
  ox:             {is_a: livestock, uses: [pull a plough, haul loads]}
  yak:            {is_a: livestock, uses: [carry loads, give milk]}
  llama:          {is_a: livestock, uses: [carry loads, give wool]}
  alpaca:         {is_a: livestock, uses: [give wool, graze]}

  # Pets
  ferret:         {is_a: pet, uses: [hunt rabbits, explore tunnels]}
  chinchilla:     {is_a: [pet, rodent], uses: [keep in a cage, bathe in dust]}
  labrador:       {is_a: dog, names: [labrador retriever], uses: [retrieve game, guide the blind, bark, not guard a house]}
  golden retriever: {is_a: dog, uses: [retrieve game, bark, not guard a house]}
  german shepherd: {is_a: dog, names: [alsatian], uses: [track a scent, help the police]}
  poodle:         {is_a: dog, uses: [learn tricks, bark, not guard a house]}
  bulldog:        {is_a: dog, uses: [keep as a companion, bark]}
  beagle:         {is_a: dog, uses: [follow a scent, bark, not guard a house]}
  terrier:        {is_a: dog, uses: [catch rats, dig holes in the ground]}
  spaniel:        {is_a: dog, uses: [flush out birds, retrieve game, not guard a house]}
  collie:         {is_a: dog, uses: [herd sheep, round up a flock, bark]}
  border collie:  {is_a: collie}
  husky:          {is_a: dog, uses: [pull a sled, howl, not guard a house]}
  greyhound:      {is_a: dog, uses: [race on a track, run fast, not guard a house]}
  dachshund:      {is_a: dog, uses: [dig holes in the ground, bark, not guard a house]}
  dalmatian:      {is_a: dog, uses: [run long distances, bark]}
  tabby:          {is_a: cat, names: [tabby cat], uses: [purr, meow]}
  siamese cat:    {is_a: cat, uses: [purr, meow]}

examples:
  - {goal: pick up the elephant, scene: [elephant], status: infeasible}
  - {goal: cut the crab, scene: [crab, knife], status: forbidden}
  - {goal: something to dig with, scene: [terrier, spade], first: spade}
