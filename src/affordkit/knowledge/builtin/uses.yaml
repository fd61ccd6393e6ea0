format: 1
note: Further everyday uses of the other packs' classes, in the words that people choose.
source: model-written
trust: 0.8

objects:
  # Kitchen
  knife:            {uses: [prepare food]}
  fork:             {uses: [eat with, pick up food]}
  spoon:            {uses: [eat cereal with, eat dessert with]}
  spatula:          {uses: [turn food in a pan]}
  ladle:            {uses: [dish out soup, pour sauce]}
  plate:            {uses: [eat dinner from, lay the table]}
  mug:              {uses: [drink hot drinks from]}
  pan:              {uses: [saute vegetables, cook eggs, brown meat, make breakfast]}
  pot:              {uses: [cook pasta, simmer a sauce, make a stew, warm food]}
  oven:             {uses: [cook dinner, bake cookies, bake bread, warm food]}
  stove:            {uses: [heat food, cook a meal, warm food]}
  microwave:        {uses: [melt butter]}
  toaster:          {uses: [heat bread, make breakfast]}
  kettle:           {uses: [heat water]}
  fridge:           {uses: [store food, preserve food, cool drinks]}
  freezer:          {uses: [preserve food, store frozen food]}
  dishwasher:       {uses: [clean plates, do the dishes]}
  sink:             {uses: [rinse vegetables, wash the face]}
  colander:         {uses: [wash vegetables]}
  whisk:            {uses: [make batter]}
  rolling pin:      {uses: [make pastry, bake cookies]}
  measuring cup:    {uses: [follow a recipe]}
  apron:            {uses: [keep clothes clean, wear while cooking]}
  napkin:           {uses: [wipe hands]}
  aluminium foil:   {uses: [cover food]}
  food container:   {uses: [pack a lunch]}

  # Cleaning
  broom:            {uses: [clean the house, sweep up dust]}
  mop:              {uses: [clean up a spill]}
  vacuum cleaner:   {uses: [clean a carpet, remove dust, clean the house]}
  dustpan:          {uses: [clean the floor]}
  duster:           {uses: [clean furniture]}
  sponge:           {uses: [clean surfaces, clean a counter, wash a car]}
  cloth:            {uses: [polish furniture]}
  paper towel:      {uses: [clean up a mess]}
  bucket:           {uses: [wash the floor, wash a car]}
  scrubbing brush:  {uses: [clean tiles, remove dirt]}
  soap:             {uses: [wash the face, remove dirt]}
  all-purpose cleaner: {uses: [clean the house]}
  spray bottle:     {uses: [clean surfaces, mist plants]}
  bin:              {uses: [throw away rubbish, get rid of trash]}
  bin bag:          {uses: [dispose of waste]}
  laundry basket:   {uses: [do the laundry]}
  iron:             {uses: [smooth fabric]}
  plunger:          {uses: [unclog a drain]}

  # The body
  towel:            {uses: [dry the face, dry off after a bath]}
  washcloth:        {uses: [clean the skin]}
  toothbrush:       {uses: [clean the mouth]}
  comb:             {uses: [style hair, groom oneself]}
  hairbrush:        {uses: [style hair, groom oneself]}
  razor:            {uses: [groom oneself]}
  mirror:           {uses: [put on makeup]}
  bathtub:          {uses: [relax in, wash the body]}
  medical supply:   {uses: [give care]}
  bandage:          {uses: [treat an injury]}

  # Comfort and pastimes
  bed:              {uses: [get some rest, relax on, get comfortable]}
  sofa:             {uses: [rest on, get comfortable, watch television from]}
  armchair:         {uses: [get comfortable]}
  pillow:           {uses: [get comfortable]}
  blanket:          {uses: [get comfortable, stay warm, cover oneself]}
  television:       {uses: [be entertained, pass the time, watch a movie]}
  radio:            {uses: [be entertained]}
  game console:     {uses: [be entertained]}
  book:             {uses: [learn something, study, pass the time, be entertained]}
  newspaper:        {uses: [learn the news, pass the time]}
  toy:              {uses: [have fun, entertain a child]}
  ball:             {uses: [play sport, have fun, get exercise]}
  dumbbell:         {uses: [work out, get exercise]}
  tennis racket:    {uses: [play sport, get exercise]}
  baseball bat:     {uses: [play sport]}
  musical instrument: {uses: [entertain an audience]}
  phone:            {uses: [contact someone, check the time, look something up]}
  laptop:           {uses: [do work, look something up, watch a movie, study]}
  clock:            {uses: [keep track of time]}
  watch:            {uses: [know the time, keep track of time]}
  picture:          {uses: [decorate a room]}
  vase:             {uses: [decorate a table]}
  houseplant:       {uses: [brighten a room]}
  candle:           {uses: [see in the dark, set a mood]}
  lamp:             {uses: [brighten a room]}

  # Work and repair
  pen:              {uses: [sign a document]}
  pencil:           {uses: [mark wood, do homework]}
  paper:            {uses: [take notes, write a letter]}
  scissors:         {uses: [open a package, do crafts]}
  tape:             {uses: [attach things]}
  glue:             {uses: [attach things, repair broken things, do crafts]}
  hammer:           {uses: [hang a picture, break things]}
  screwdriver:      {uses: [assemble furniture, repair an appliance]}
  wrench:           {uses: [repair a bicycle, repair things]}
  pliers:           {uses: [repair things]}
  saw:              {uses: [build furniture]}
  drill:            {uses: [put up a shelf, assemble furniture]}
  nail:             {uses: [attach wood]}
  rope:             {uses: [secure a load, bind things, pull things]}
  ladder:           {uses: [clean gutters]}
  paintbrush:       {uses: [decorate a room]}
  shovel:           {uses: [plant a tree]}
  rake:             {uses: [tidy the garden]}
  hedge shears:     {uses: [clip plants]}
  garden hose:      {uses: [water the lawn]}
  safe:             {uses: [protect valuables]}
