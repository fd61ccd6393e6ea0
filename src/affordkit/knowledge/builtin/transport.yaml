format: 1
note: More vehicles, their parts, and the things of road, rail, sea and air.
source: model-written
trust: 0.8

objects:
  # On the road
  sports car:     {is_a: car, uses: [drive fast, show off]}
  racing car:     {is_a: car, names: [race car], uses: [race, lap a circuit, not as car, not as vehicle], measures: {mass: 800}}
  convertible:    {is_a: car, uses: [drive with the roof down, cruise]}
  limousine:      {is_a: car, names: [limo], uses: [arrive in style, ride with a chauffeur, not drive to work, not go on a road trip], measures: {mass: 2800}}
  jeep:           {is_a: car, names: [off-road vehicle], uses: [drive off road, cross rough ground]}
  station wagon:  {is_a: car, names: [estate car], uses: [carry a family, carry luggage]}
  pickup truck:   {is_a: truck, uses: [carry tools, tow a trailer, not transport heavy goods], measures: {mass: 2200}}
  dump truck:     {is_a: truck, names: [tipper truck], uses: [carry gravel, tip a load]}
  tanker truck:   {is_a: truck, uses: [deliver liquids], measures: {mass: 15000}}
  fuel tanker:    {is_a: tanker truck, uses: [carry fuel]}
  semi truck:     {is_a: truck, names: [articulated lorry], uses: [haul freight, pull a trailer], measures: {mass: 15000}}
  food truck:     {is_a: truck, uses: [sell street food, cook on the move, not as truck, not as vehicle], measures: {mass: 5000}}
  ice cream van:  {is_a: van, names: [ice cream truck], uses: [sell ice cream, play a jingle, not as van, not as vehicle]}
  school bus:     {is_a: bus, uses: [take children to school, take a class on a trip, not commute]}
  double-decker bus: {is_a: bus, names: [double-decker], uses: [tour a city, ride upstairs]}
  trolleybus:     {is_a: bus, uses: [run on overhead wires, ride across a city]}
  hearse:         {is_a: motor vehicle, uses: [carry a coffin, lead a funeral, not as vehicle]}
  golf cart:      {is_a: motor vehicle, names: [golf buggy], uses: [ride round a golf course, carry clubs], measures: {mass: 400}}
  go-kart:        {is_a: motor vehicle, is: not takes things, uses: [race, lap a track, not as vehicle], measures: {mass: 80}}
  quad bike:      {is_a: motor vehicle, is: not takes things, names: [atv], uses: [ride off road, cross a farm], measures: {mass: 280}}
  street sweeper: {is_a: work vehicle, names: [road sweeper], uses: [sweep streets, clear gutters], measures: {mass: 6000}}
  bulldozer:      {is_a: work vehicle, uses: [push earth, level ground, clear a site], measures: {mass: 18000}}
  excavator:      {is_a: work vehicle, uses: [dig trenches, move earth], measures: {mass: 15000}}
  backhoe:        {is_a: excavator, measures: {mass: 8000}}
  wheel loader:   {is_a: work vehicle, names: [front loader], uses: [scoop gravel, load trucks], measures: {mass: 12000}}
  road roller:    {is_a: work vehicle, names: [steamroller], uses: [flatten asphalt, compact ground], measures: {mass: 9000}}
  mobile crane:   {is_a: work vehicle, names: [crane], uses: [lift heavy loads, raise beams], measures: {mass: 35000}}
  army tank:      {is_a: motor vehicle, names: [battle tank], uses: [cross rough ground, protect its crew], measures: {mass: 55000}}
  mountain bike:  {is_a: bicycle, uses: [ride trails, ride off road]}
  racing bike:    {is_a: bicycle, names: [road bike], uses: [race, ride fast], measures: {mass: 8}}
  electric bike:  {is_a: bicycle, is: electric, names: [e-bike], uses: [ride with less effort, commute], measures: {mass: 24}}
  tandem:         {is_a: bicycle, uses: [ride with a partner, pedal together], measures: {mass: 20}}
  unicycle:       {is_a: vehicle, is: portable, uses: [ride on one wheel, perform in a circus], measures: {mass: 6}}
  rickshaw:       {is_a: vehicle, uses: [carry passengers, ride through town]}
  sleigh:         {is_a: vehicle, uses: [ride over snow, ride behind horses]}
  chariot:        {is_a: vehicle, uses: [race behind horses, ride in a parade]}
  cable car:      {is_a: vehicle, uses: [ride up a mountain, cross a valley]}
  ski lift:       {is_a: fixture, uses: [ride up a slope, carry skiers]}
  chairlift:      {is_a: ski lift}
  monorail:       {is_a: vehicle, uses: [ride above a city, carry passengers]}
  railway wagon:  {is_a: vehicle, names: [freight car, wagon], uses: [carry freight, haul goods by rail, not as vehicle]}
  boxcar:         {is_a: railway wagon}

  # On water and in the air
  watercraft:     {abstract: true, is_a: vehicle, uses: [travel on water]}
  jet ski:        {is_a: watercraft, uses: [ride over water, skim the waves]}
  hovercraft:     {is_a: watercraft, uses: [cross water and mud, carry passengers]}
  glider:         {is_a: aircraft, uses: [soar, fly without an engine]}
  hang glider:    {is_a: glider, uses: [glide, fly from a hilltop]}
  airship:        {is_a: aircraft, names: [blimp], uses: [fly slowly, advertise from the sky]}
  zeppelin:       {is_a: airship}
  seaplane:       {is_a: aeroplane, uses: [land on water, reach remote lakes, not travel abroad, not cross an ocean]}
  biplane:        {is_a: aeroplane, uses: [fly stunts, dust crops, not travel abroad, not cross an ocean]}
  space shuttle:  {is_a: spacecraft, uses: [carry astronauts, reach orbit]}
  barge:          {is_a: boat, uses: [carry cargo on a canal, move heavy loads by water, not as boat]}
  tugboat:        {is_a: boat, uses: [tow ships, push barges, not as boat]}
  fishing boat:   {is_a: boat, uses: [catch fish, haul nets]}
  trawler:        {is_a: fishing boat, uses: [not cross a lake, not transport people]}
  lifeboat:       {is_a: boat, uses: [rescue people at sea, escape a sinking ship, not as boat]}
  houseboat:      {is_a: boat, uses: [live on the water, cruise a canal, not go fishing, not cross a lake]}
  narrowboat:     {is_a: houseboat}
  gondola:        {is_a: boat, uses: [ride along a canal, tour a city by water, not cross a lake, not go fishing]}
  catamaran:      {is_a: sailboat, uses: [sail fast, cruise a coast]}
  cruise ship:    {is_a: ship, uses: [take a holiday at sea, visit ports, not carry cargo]}
  cargo ship:     {is_a: ship, names: [freighter], uses: [carry containers, ship goods]}
  container ship: {is_a: cargo ship}
  oil tanker:     {is_a: ship, uses: [carry oil, ship fuel]}
  warship:        {is_a: ship, uses: [patrol the sea, escort a fleet, not carry cargo]}
  aircraft carrier: {is_a: warship, uses: [launch aircraft]}

  # Parts
  engine:         {is: [metal, bulky], uses: [power a vehicle, burn fuel]}
  car engine:     {is_a: engine, share: 0.6, measures: {mass: 150}}
  jet engine:     {is_a: engine, uses: [power an aircraft, give thrust]}
  propeller:      {uses: [drive a boat, pull a plane through the air]}
  rudder:         {uses: [steer a boat, change course]}
  mast:           {uses: [hold up a sail, carry rigging]}
  mainsail:       {uses: [catch the wind, drive a boat]}
  cockpit:        {uses: [fly a plane from, seat a pilot]}
  dashboard:      {uses: [show speed and fuel, hold the controls]}
  speedometer:    {uses: [show speed, keep to a speed limit]}
  odometer:       {uses: [measure distance driven, record mileage]}
  rear-view mirror: {is: fragile, uses: [see behind, check traffic]}
  wing mirror:    {is: fragile, names: [side mirror], uses: [see behind, change lanes safely]}
  bumper:         {uses: [absorb a knock, protect a car]}
  exhaust pipe:   {uses: [carry away fumes, vent an engine]}
  airbag:         {uses: [cushion a crash, protect a driver]}
  brake pedal:    {names: [footbrake], uses: [slow down, stop a vehicle]}
  accelerator:    {names: [gas pedal], uses: [speed up, control an engine]}
  clutch pedal:   {uses: [change gear, disengage an engine]}
  gear stick:     {names: [gear lever, gearshift], uses: [change gear, select reverse]}
  tail light:     {is: electric, uses: [warn drivers behind, be seen at night]}
  brake light:    {is: electric, uses: [warn drivers behind]}
  turn signal:    {is: electric, names: [blinker], uses: [signal a turn, warn other drivers]}
  fuel tank:      {uses: [hold fuel, feed an engine]}
  roof rack:      {is: bears things, uses: [carry luggage on a car, carry bikes]}
  tow bar:        {names: [trailer hitch], uses: [tow a trailer, hitch a caravan]}
  spare wheel:    {is: [bulky, {portable: 0.6}], names: [spare tyre, spare tire], uses: [replace a flat tyre, get home after a puncture], hands: 2, measures: {mass: 15}}
  bicycle wheel:  {is_a: item, is: bulky, names: [bike wheel], uses: [roll, carry a bicycle], measures: {mass: 1.5, width: 65}}
  kickstand:      {uses: [prop up a bicycle, park a bike]}
  hubcap:         {is_a: item, uses: [cover a wheel, protect wheel nuts], measures: {mass: 0.5, width: 38}}
  spark plug:     {is_a: item, is: metal, uses: [ignite fuel, fire an engine], measures: {mass: 0.05, width: 2}}
  inner tube:     {is_a: item, is: inflatable, uses: [hold air in a tyre, fix a flat], measures: {mass: 0.2, width: 6}}
  dipstick:       {is_a: item, is: metal, uses: [check the oil, measure a level], measures: {mass: 0.05, width: 3}}
  warning triangle: {is_a: item, uses: [warn of a breakdown, alert traffic], measures: {mass: 0.8, width: 6}}
  snow chains:    {is_a: item, is: metal, uses: [grip on snow, drive on ice], measures: {mass: 4, width: 25}}
  motorcycle helmet: {is_a: helmet, is: buckles, names: [crash helmet], uses: [ride safely], measures: {mass: 1.5, width: 26}}

  # Ways and stops
  railway track:  {is_a: fixture, names: [railway, railroad], uses: [carry trains, guide a train]}
  railway platform: {is_a: fixture, names: [train platform], uses: [wait for a train, board a train]}
  level crossing: {is_a: fixture, names: [railroad crossing], uses: [cross a railway, stop cars for trains]}
  runway:         {is_a: fixture, uses: [take off from, land a plane]}
  airstrip:       {is_a: runway}
  helipad:        {is_a: fixture, uses: [land a helicopter, take off from]}
  roundabout:     {is_a: fixture, names: [traffic circle], uses: [join roads, keep traffic moving]}
  overpass:       {is_a: bridge, names: [flyover], uses: [cross above a road, carry traffic, not cross a river]}
  viaduct:        {is_a: bridge, uses: [cross a valley, carry a railway, not cross a river]}
  toll booth:     {is_a: fixture, uses: [pay a toll, collect road fees]}
  speed bump:     {is_a: fixture, uses: [slow traffic, calm a street]}
  speed camera:   {is_a: fixture, is: electric, uses: [catch speeding drivers, enforce a speed limit]}
  bollard:        {is_a: fixture, uses: [block vehicles, protect a pavement]}
  kerb:           {is_a: fixture, names: [curb], uses: [edge a pavement, separate road from footway]}
  cycle lane:     {is_a: fixture, names: [bike lane], uses: [cycle in, keep bikes from traffic]}
  jetty:          {is_a: fixture, uses: [moor a boat, board a boat]}
  quay:           {is_a: fixture, names: [wharf], uses: [moor a boat, load a ship]}
  buoy:           {is_a: fixture, uses: [mark a channel, warn of rocks]}
  car wash:       {is_a: fixture, uses: [wash a car, clean a vehicle]}
  ticket machine: {is_a: fixture, is: electric, uses: [buy a ticket, pay a fare]}
  baggage carousel: {is_a: fixture, is: electric, uses: [collect luggage, deliver suitcases]}
  tower crane:    {is_a: fixture, names: [crane], uses: [lift heavy loads, build tall buildings]}
  satellite:      {uses: [orbit the earth, relay signals]}
  space station:  {uses: [live in orbit, do research in space]}

examples:
  - {goal: start the bulldozer, scene: [bulldozer, key], status: forbidden}
