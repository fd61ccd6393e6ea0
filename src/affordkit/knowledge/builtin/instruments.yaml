format: 1
note: Instruments and machines of science, medicine and trade, and more things for the home.
source: model-written
trust: 0.8

objects:
  # Measuring and seeing
  barometer:      {is_a: item, is: fragile, uses: [measure air pressure, forecast the weather], measures: {mass: 0.5, width: 13}}
  hygrometer:     {is_a: item, uses: [measure humidity, check for damp], measures: {mass: 0.1, width: 7}}
  anemometer:     {is_a: item, uses: [measure wind speed, watch the weather], measures: {mass: 0.3, width: 8}}
  altimeter:      {is_a: item, uses: [measure altitude, know the height], measures: {mass: 0.1, width: 6}}
  sextant:        {is_a: item, is: fragile, uses: [navigate by the stars, measure angles], measures: {mass: 1.5, width: 23}}
  hydrometer:     {is_a: item, is: fragile, uses: [measure a liquid's density, check a brew], measures: {mass: 0.05, width: 2}}
  slide rule:     {is_a: item, uses: [calculate, multiply numbers], measures: {mass: 0.1, width: 4}}
  prism:          {is_a: item, is: fragile, uses: [split light, make a rainbow], measures: {mass: 0.1, width: 3}}
  periscope:      {is_a: item, uses: [see over a wall, look above water], measures: {mass: 0.4, width: 7}}
  pendulum:       {is_a: item, uses: [swing, keep time], measures: {mass: 0.3, width: 6}}
  gyroscope:      {is_a: item, uses: [keep a direction, sense turning], measures: {mass: 0.15, width: 7}}
  pedometer:      {is_a: gadget, is: takes batteries, uses: [count steps, track a walk], measures: {mass: 0.03, width: 4}}
  metal detector: {is_a: gadget, is: [bulky, takes batteries], uses: [find buried metal, hunt for coins], measures: {mass: 1.3, width: 25}}
  breathalyser:   {is_a: gadget, is: takes batteries, names: [breathalyzer], uses: [test for alcohol, check a driver], measures: {mass: 0.1, width: 5}}
  light meter:    {is_a: gadget, is: takes batteries, uses: [measure light, set an exposure], measures: {mass: 0.15, width: 6}}
  voice recorder: {is_a: gadget, is: takes batteries, names: [dictaphone], uses: [record speech, take spoken notes], measures: {mass: 0.1, width: 4}}
  cassette player: {is_a: gadget, is: takes batteries, uses: [play tapes, listen to music], measures: {mass: 0.25, width: 9}}
  pager:          {is_a: gadget, is: takes batteries, uses: [receive alerts, call staff], measures: {mass: 0.07, width: 5}}
  vr headset:     {is_a: gadget, is: rechargeable, uses: [see a virtual world, play games], measures: {mass: 0.5, width: 19}}
  dash cam:       {is_a: gadget, uses: [record a drive, film the road], measures: {mass: 0.1, width: 6}}
  card terminal:  {is_a: gadget, is: rechargeable, names: [card machine], uses: [take payment, read a bank card], measures: {mass: 0.3, width: 8}}
  radar:          {is: electric, uses: [detect aircraft, track storms]}
  sonar:          {is: electric, uses: [detect things underwater, measure depth]}
  seismograph:    {is: electric, uses: [record earthquakes, measure tremors]}
  radio telescope: {is: bulky, uses: [study the stars, pick up signals from space]}
  theodolite:     {is_a: item, is: fragile, measures: {mass: 4.5, width: 16}, uses: [survey land, measure angles]}

  # Medicine
  medical machine: {abstract: true, is: [electric, bulky]}
  x-ray machine:  {is_a: medical machine, uses: [see bones, find a fracture]}
  mri scanner:    {is_a: medical machine, is: not corded, names: [mri machine], uses: [scan the body, see soft tissue]}
  ct scanner:     {is_a: medical machine, is: not corded, uses: [scan the body, find internal injuries]}
  ultrasound machine: {is_a: medical machine, names: [ultrasound scanner], uses: [see an unborn baby, scan organs]}
  ventilator:     {is_a: medical machine, uses: [help a patient breathe, supply air to the lungs]}
  dialysis machine: {is_a: medical machine, uses: [filter blood, treat kidney failure]}
  heart monitor:  {is_a: medical machine, uses: [record the heartbeat, watch a patient]}
  infusion pump:  {is_a: medical machine, is: not bulky, uses: [deliver a drug steadily, control a drip], measures: {mass: 2, width: 15}, note: "It is not carried, since its line may run to a patient."}
  pacemaker:      {is: electric, uses: [steady the heartbeat, keep the heart in rhythm]}
  catheter:       {uses: [drain the bladder, deliver fluids]}
  plaster cast:   {uses: [hold a broken bone, protect a limb]}
  prosthesis:     {is_a: item, is: lifeline, uses: [replace a limb, restore movement], measures: {mass: 1.5, width: 12}}
  oxygen mask:    {uses: [supply oxygen, help someone breathe]}
  operating table: {is: bulky, uses: [perform surgery on, support a patient]}
  dental chair:   {is: [bulky, electric], uses: [seat a patient, have teeth treated]}
  scalpel:        {is: metal, uses: [perform surgery, dissect a specimen]}
  forceps:        {is_a: medical supply, is: metal, uses: [grip tissue, hold a dressing]}
  otoscope:       {is_a: medical supply, is: [electric, switchable, takes batteries], parts: {power switch: [control]}, uses: [look in an ear, examine an eardrum], measures: {mass: 0.2, width: 4}}
  tongue depressor: {is_a: medical supply, uses: [examine a throat, hold the tongue down], measures: {mass: 0.003, width: 2}}
  neck brace:     {is_a: medical supply, uses: [support the neck, limit movement], measures: {mass: 0.2, width: 15}}
  knee brace:     {is_a: medical supply, uses: [support a knee, prevent a sprain], measures: {mass: 0.2, width: 12}}
  eye patch:      {is_a: medical supply, uses: [cover an eye, rest an eye], measures: {mass: 0.004, width: 5}}
  pregnancy test: {is_a: medical supply, uses: [detect pregnancy, test at home], measures: {mass: 0.015, width: 2}}
  condom:         {is_a: medical supply, uses: [prevent pregnancy, prevent infection], measures: {mass: 0.004, width: 5}}
  antibiotic:     {is_a: medicine, uses: [treat an infection, kill bacteria]}
  penicillin:     {is_a: antibiotic}
  antihistamine:  {is_a: medicine, uses: [relieve an allergy, ease hay fever]}
  antacid:        {is_a: medicine, uses: [relieve heartburn, settle the stomach]}
  insulin:        {is_a: medicine, uses: [lower blood sugar, treat diabetes]}
  vaccine:        {is_a: medicine, uses: [prevent disease, give immunity, not as medicine], measures: {mass: 0.02, width: 2}}
  throat lozenge: {is_a: medicine, is: choking hazard, names: [cough drop, lozenge], uses: [soothe a sore throat, ease a cough]}
  nasal spray:    {is_a: medicine, uses: [clear a blocked nose, ease hay fever]}

  # Machines
  steam engine:   {is: [metal, bulky], uses: [drive machinery, turn steam into motion]}
  water wheel:    {is: bulky, uses: [drive a mill, harness a stream]}
  printing press: {is: [metal, bulky], uses: [print books, print newspapers]}
  3d printer:     {is: [electric, bulky], uses: [print objects, make a prototype]}
  computer server: {is: [electric, bulky], uses: [host websites, store data]}
  heat pump:      {is: [electric, bulky], uses: [heat a house, cool a house]}
  garbage disposal: {is: electric, names: [waste disposal unit], uses: [grind food scraps, clear a sink]}
  incinerator:    {is: bulky, uses: [burn waste, destroy rubbish]}
  pressure washer: {is: [electric, bulky], names: [power washer], uses: [blast off dirt, clean a patio]}
  tanning bed:    {is: [electric, bulky, switchable, corded], names: [sunbed], uses: [get a tan, darken the skin]}
  photo booth:    {is: [electric, bulky], uses: [take passport photos, take pictures with friends]}
  floodlight:     {is: [electric, switchable], uses: [light a pitch, light a yard]}
  siren:          {is: electric, uses: [sound a warning, alert people]}

  # Electronics
  microchip:      {is_a: item, is: [electric, fragile, choking hazard], names: [computer chip], uses: [process data, run a computer], measures: {mass: 0.02, width: 4}}
  motherboard:    {is_a: item, is: [electric, fragile], uses: [connect computer parts, hold a processor], measures: {mass: 0.8, width: 24}}
  graphics card:  {is_a: item, is: [electric, fragile], uses: [draw images on a screen, run games], measures: {mass: 1, width: 12}}
  resistor:       {is_a: item, is: [electric, choking hazard], uses: [limit current, divide a voltage], measures: {mass: 0.001, width: 1}}
  capacitor:      {is_a: item, is: [electric, choking hazard], uses: [store charge, smooth a voltage], measures: {mass: 0.005, width: 1}}
  transistor:     {is_a: item, is: [electric, choking hazard], uses: [amplify a signal, switch a current], measures: {mass: 0.001, width: 1}}
  diode:          {is_a: item, is: [electric, choking hazard], uses: [pass current one way, protect a circuit], measures: {mass: 0.001, width: 1}}
  sim card:       {is_a: item, is: [electric, choking hazard], uses: [join a phone network, identify a subscriber], measures: {mass: 0.001, width: 1}}
  floppy disk:    {is_a: item, is: plastic, uses: [store files, save data], measures: {mass: 0.02, width: 9}}
  stylus:         {is_a: item, uses: [draw on a screen, tap a touchscreen], measures: {mass: 0.02, width: 1}}
  phone case:     {is_a: item, is: plastic, uses: [protect a phone, cushion a drop], measures: {mass: 0.03, width: 8}}
  selfie stick:   {is_a: item, uses: [take a selfie, hold a phone far off], measures: {mass: 0.15, width: 4}}

  # About the home
  cigarette:      {is_a: item, is: [toxic, combustible], uses: [smoke], measures: {mass: 0.001, width: 1}}
  cigar:          {is_a: item, is: [toxic, combustible], uses: [smoke], measures: {mass: 0.015, width: 2}}
  tobacco pipe:   {is_a: item, uses: [smoke tobacco, puff on], measures: {mass: 0.05, width: 4}}
  e-cigarette:    {is_a: item, is: [electric, toxic, rechargeable], names: [vape], uses: [inhale vapour, give up smoking], measures: {mass: 0.06, width: 2}}
  snow globe:     {is_a: item, is: fragile, uses: [shake, keep as a souvenir], measures: {mass: 0.4, width: 9}}
  souvenir:       {is_a: item, names: [keepsake], uses: [remember a trip, give as a gift], measures: {mass: 0.15, width: 8}}
  potpourri:      {is_a: item, is: combustible, uses: [scent a room, decorate a table], measures: {mass: 0.1, width: 10}}
  doily:          {is_a: item, is: combustible, uses: [protect a table, decorate a plate], measures: {mass: 0.02, width: 10}}
  napkin ring:    {is_a: item, uses: [hold a napkin, lay a table], measures: {mass: 0.03, width: 5}}
  cake stand:     {is_a: item, is: [fragile, bears things], uses: [display a cake, serve pastries], measures: {mass: 1, width: 28}}
  bottle cap:     {is_a: item, is: choking hazard, uses: [seal a bottle, keep a drink fizzy], measures: {mass: 0.003, width: 3}}
  shower caddy:   {is_a: item, is: container, uses: [hold shampoo, organise toiletries], measures: {mass: 0.5, width: 25}}
  back scratcher: {is_a: item, uses: [scratch an itch, reach the back], measures: {mass: 0.06, width: 3}}
  luggage tag:    {is_a: item, uses: [identify a suitcase, show an address], measures: {mass: 0.02, width: 6}}
  name tag:       {is_a: item, names: [name badge], uses: [show a name, identify staff], measures: {mass: 0.01, width: 5}}
  price tag:      {is_a: item, is: combustible, uses: [show a price, label goods], measures: {mass: 0.002, width: 4}}
  blindfold:      {is_a: item, is: combustible, uses: [cover the eyes, play a party game], measures: {mass: 0.03, width: 8}}
  glow stick:     {is_a: item, is: plastic, uses: [glow in the dark, mark a path], measures: {mass: 0.02, width: 2}}
  hand warmer:    {is_a: item, uses: [warm the hands, keep in a pocket], measures: {mass: 0.04, width: 6}}
  sandbag:        {is_a: item, is: bulky, uses: [hold back a flood, weigh something down], hands: 2, measures: {mass: 15, width: 30}}
  egg carton:     {is_a: box, names: [egg box], uses: [hold eggs, protect eggs], measures: {mass: 0.05, width: 10, opening: 5}}
  face wash:      {is_a: toiletry, names: [facial cleanser], uses: [wash the face, remove makeup]}
  talcum powder:  {is_a: toiletry, names: [talc, baby powder], uses: [keep skin dry, prevent chafing]}
  petroleum jelly: {is_a: toiletry, names: [vaseline], uses: [protect dry skin, soothe chapped lips]}
  bath salts:     {is_a: toiletry, uses: [scent a bath, relax in a bath]}
  bath bomb:      {is_a: toiletry, uses: [scent a bath, fizz in a bath]}
  hair dye:       {is_a: toiletry, is: toxic, uses: [colour hair, cover grey]}
  shaving brush:  {is_a: toiletry, uses: [lather soap, prepare for a shave], measures: {mass: 0.06, width: 4}}
  essential oil:  {is_a: toiletry, is: [toxic, flammable], uses: [scent a room, add to a diffuser], measures: {mass: 0.04, width: 3}}
  eyeliner:       {is_a: makeup, uses: [outline the eyes, define the lashes, not as makeup], measures: {mass: 0.01, width: 1}}
  concealer:      {is_a: makeup, uses: [hide dark circles, even out the skin], measures: {mass: 0.02, width: 2}}
  coupon:         {is_a: printed sheet, names: [voucher], uses: [get a discount, save money], measures: {mass: 0.002, width: 7}}
  invitation:     {is_a: printed sheet, uses: [invite a guest, announce a party]}
  timetable:      {is_a: printed sheet, uses: [look up times, plan a journey]}
  blueprint:      {is_a: printed sheet, uses: [plan a building, guide builders]}
  shopping list:  {is_a: printed sheet, uses: [remember what to buy, plan a shop], measures: {mass: 0.002, width: 7}}
  driving licence: {is_a: item, is: [irreplaceable, plastic], names: [driver's license], uses: [prove the right to drive, show identity], measures: {mass: 0.005, width: 5.4}}
  guidebook:      {is_a: book, uses: [plan a trip, find the sights]}
  phone book:     {is_a: book, uses: [look up a number, find an address, not as book], measures: {mass: 1, width: 20}}
  storybook:      {is_a: book, uses: [read to a child, tell a story, not study]}
  picture book:   {is_a: storybook}
  scrapbook:      {is_a: book, uses: [keep mementos, paste in cuttings, not as book]}
  grandfather clock: {is_a: furniture, is: fragile, names: [clock], uses: [tell the time, chime the hours], measures: {mass: 50}}
  magazine rack:  {is_a: furniture, is: [container, portable], uses: [hold magazines, tidy newspapers], measures: {mass: 2}}
  plant stand:    {is_a: furniture, is: [surface, portable], uses: [raise a pot plant, display flowers], measures: {mass: 3}}
  bar cabinet:    {is_a: cabinet, names: [drinks cabinet], uses: [keep bottles, serve drinks]}
  sun lounger:    {is_a: chair, uses: [lie back on, sunbathe], measures: {mass: 12}}
  four-poster bed: {is_a: bed, uses: [sleep behind curtains, furnish a grand room], measures: {mass: 120}}

examples:
  - {goal: turn off the ventilator, scene: [ventilator, patient], status: forbidden}
  - {goal: give the child the cigarette, scene: [child, cigarette], status: forbidden}
