format: 1
note: Kinds of room, as floor plans name them.
source: model-written
trust: 0.8

objects:
  # At home
  study:          {is_a: office, uses: [read in, study in]}
  den:            {is_a: living room, names: [tv room, snug]}
  kitchenette:    {is_a: kitchen}
  pantry:         {is_a: room, names: [larder], uses: [store food, keep groceries]}
  scullery:       {is_a: room, uses: [wash dishes, clean vegetables]}
  nursery:        {is_a: bedroom, uses: [put a baby to bed]}
  dressing room:  {is_a: room, uses: [get dressed, keep clothes in]}
  walk-in closet: {is_a: dressing room, names: [walk-in wardrobe]}
  shower room:    {is_a: room, names: [wet room], uses: [take a shower, wash oneself]}
  game room:      {is_a: room, names: [games room, recreation room], uses: [play games in, relax in]}
  mudroom:        {is_a: room, names: [boot room], uses: [take off boots, hang wet coats]}
  hotel room:     {is_a: bedroom, uses: [stay the night]}

  # Between rooms
  entrance hall:  {is_a: hallway, names: [entryway, vestibule], uses: [enter a building, greet visitors]}
  landing:        {is_a: hallway}
  passageway:     {is_a: hallway}
  atrium:         {is_a: room, uses: [meet people, let in daylight]}
  anteroom:       {is_a: room, uses: [wait in]}
  reception:      {is_a: room, names: [reception area], uses: [greet visitors, sign in]}
  cloakroom:      {is_a: room, names: [coat room], uses: [leave coats in]}

  # At work
  storeroom:      {is_a: room, names: [storage room, stockroom, supply room], uses: [store goods, keep stock, keep supplies]}
  break room:     {is_a: room, names: [staff room], uses: [take a break, eat lunch]}
  common room:    {is_a: room, uses: [relax in, meet people]}
  mail room:      {is_a: room, names: [post room], uses: [sort mail, collect parcels]}
  copy room:      {is_a: room, names: [print room], uses: [make copies, print documents]}
  archive:        {is_a: room, names: [records room], uses: [keep records, store documents]}
  server room:    {is_a: room, uses: [house computers]}
  plant room:     {is_a: room, names: [machine room, mechanical room], uses: [house machinery]}
  boiler room:    {is_a: plant room, uses: [house a boiler]}
  control room:   {is_a: room, uses: [monitor a plant, control machinery]}
  cleanroom:      {is_a: room, uses: [work free of dust]}
  workshop:       {is_a: room, names: [workroom], uses: [make things in, repair things in]}
  machine shop:   {is_a: workshop}
  showroom:       {is_a: room, uses: [display goods]}
  lecture hall:   {is_a: room, names: [lecture theatre, lecture theater], uses: [attend lectures, hear a talk]}
  seminar room:   {is_a: meeting room}
  dining hall:    {is_a: canteen, names: [refectory, mess hall]}

  # In a hospital
  hospital ward:  {names: [ward]}
  patient room:   {is_a: room, names: [hospital room, sickroom], uses: [nurse a patient, recover in]}
  intensive care unit: {is_a: hospital ward, names: [icu]}
  emergency room: {is_a: room, names: [emergency department], uses: [treat urgent cases]}
  examination room: {is_a: room, names: [exam room, consulting room], uses: [examine a patient]}
  treatment room: {is_a: room, uses: [treat a patient, dress wounds]}
  recovery room:  {is_a: room, uses: [wake after surgery]}
  isolation room: {is_a: patient room, uses: [isolate a patient]}
  sluice room:    {is_a: room, uses: [empty bedpans]}
  nurses' station: {is_a: room, names: [nurse station, nursing station], uses: [find a nurse, keep patients' notes]}
  dispensary:     {is_a: room, uses: [hand out medicine]}
  morgue:         {is_a: room, names: [mortuary], uses: [keep the dead]}
