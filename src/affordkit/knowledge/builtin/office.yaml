format: 1
note: Stationery, papers, office machines, school and art things.
source: model-written
trust: 0.8

verbs:
  write:  {names: [draw], needs: grasp}
  fold:   {needs: grasp}
  spread: {needs: grasp}
  peel:   {needs: grasp}

states:
  written_on:  {names: [written on], verbs: [write on, write in, draw on, mark]}
  erased:      {verbs: [erase, rub out]}
  highlighted: {verbs: [highlight]}
  signed:      {opposites: [unsigned], verbs: [sign]}
  coloured:    {names: [coloured in, colored in], verbs: [colour, color, colour in, color in]}
  painted:     {verbs: [paint]}
  sharpened:   {opposites: [blunt], verbs: [sharpen]}
  stapled:     {verbs: [staple], undo: [unstaple]}
  clipped:     {names: [clipped together], verbs: [clip, clip together]}
  punched:     {names: [hole punched], verbs: [punch, hole punch, punch holes in]}
  filed:       {verbs: [file, file away]}
  shredded:    {verbs: [shred]}
  laminated:   {verbs: [laminate]}
  copied:      {verbs: [copy, photocopy, make a copy of]}
  scanned:     {verbs: [scan]}
  stamped:     {verbs: [stamp]}
  sealed:      {opposites: [unsealed], verbs: [seal, seal up]}
  labelled:    {names: [labelled, labeled], verbs: [label]}
  glued:       {verbs: [glue, paste]}
  wrapped:     {opposites: [unwrapped], verbs: [wrap, wrap up, gift wrap], undo: [unwrap]}
  crumpled:    {verbs: [crumple, crumple up, scrunch up]}
  bookmarked:  {verbs: [bookmark]}
  magnified:   {verbs: [magnify]}
  shaped:      {verbs: [shape, mould, mold, sculpt]}

traits:
  papery:    {note: A loose sheet or a few.}
  writable:  {note: It is meant to be written on in ink or pencil.}
  writing:   {note: It writes on paper., uses: [write with, scribble]}
  colouring: {uses: [colour in, color a picture]}
  irreplaceable: {note: A paper that must not be marked or destroyed.}

objects:
  # Writing
  stationery:   {abstract: true, is_a: item, names: [office supplies], measures: {mass: 0.05, width: 2}}
  pen:          {is: writing, uses: [take notes, write a letter, fill in a form]}
  pencil:       {is: writing, uses: [take notes, mark a line]}
  fountain pen: {is_a: pen, names: [ink pen], uses: [write in ink, do calligraphy]}
  mechanical pencil: {is_a: pencil, names: [propelling pencil], uses: [draw fine lines, draft plans]}
  coloured pencil: {is_a: pencil, is: colouring, names: [colored pencil], uses: [shade a drawing, draw in colour]}
  marker:       {is_a: stationery, is: [{writing: 0.9}, colouring, plastic], names: [marker pen, felt tip, felt tip pen], uses: [write in bold, label a box, draw], measures: {mass: 0.02}}
  permanent marker: {is_a: marker, names: [sharpie]}
  whiteboard marker: {is_a: stationery, is: plastic, names: [dry erase marker, board marker], uses: [write on a whiteboard, draw diagrams], measures: {mass: 0.02}}
  highlighter:  {is_a: stationery, is: plastic, names: [highlighter pen], uses: [highlight text, mark important words], measures: {mass: 0.02}}
  crayon:       {is_a: stationery, is: [colouring, {writing: 0.6}], names: [wax crayon], uses: [draw, scribble], measures: {mass: 0.01, width: 1}}
  chalk:        {is_a: stationery, uses: [write on a blackboard, draw on the pavement], measures: {mass: 0.01, width: 1}}
  ink:          {is_a: stationery, is: {fragile: 0.7}, names: [ink bottle, inkwell], uses: [fill a pen], measures: {width: 5, mass: 0.1}}
  eraser:       {is_a: stationery, names: [rubber], uses: [erase pencil marks, rub out mistakes], measures: {mass: 0.02}}
  board eraser: {is_a: stationery, names: [whiteboard eraser, board rubber, chalkboard eraser], uses: [wipe a whiteboard, erase chalk], measures: {width: 5}}
  correction fluid: {is_a: stationery, is: [toxic, flammable], names: [white-out], uses: [cover up mistakes, correct ink], measures: {mass: 0.02}}
  correction tape: {is_a: stationery, uses: [cover up mistakes, correct ink], measures: {mass: 0.02}}
  pencil sharpener: {is_a: stationery, names: [sharpener], uses: [sharpen a pencil, make a point], measures: {mass: 0.02}}
  pencil case:  {is_a: stationery, is: container, names: [pencil box], uses: [carry pens, keep pencils together], measures: {width: 8, opening: 6, mass: 0.12}}
  pen holder:   {is_a: stationery, is: container, names: [pencil holder, pen pot, desk tidy, desk organizer], uses: [hold pens, organise a desk], measures: {width: 9, opening: 8, mass: 0.15}}
  ruler:        {is_a: stationery, names: [straightedge], uses: [measure length, draw straight lines], measures: {width: 3}}
  protractor:   {is_a: stationery, uses: [measure angles, draw an angle], measures: {width: 6, mass: 0.02}}
  set square:   {is_a: stationery, names: [drafting triangle], uses: [draw right angles, draw parallel lines], measures: {width: 10, mass: 0.02}}
  drawing compass: {is_a: stationery, is: [metal, unfit for children], names: [pair of compasses], uses: [draw circles, draw arcs]}
  stencil:      {is_a: stationery, uses: [trace shapes, paint letters], measures: {width: 15, mass: 0.02}}

  # Fastening and filing
  stapler:      {is_a: stationery, is: metal, uses: [staple papers, fasten pages together, attach sheets], measures: {mass: 0.25, width: 4}}
  staple remover: {is_a: stationery, is: metal, uses: [remove staples, separate pages]}
  paper clip:   {is_a: stationery, is: [metal, choking hazard], uses: [hold papers together, clip pages], measures: {mass: 0.001, width: 0.8}}
  binder clip:  {is_a: paper clip, names: [bulldog clip], uses: [hold a thick stack of paper, clamp sheets], measures: {mass: 0.01, width: 3}}
  drawing pin:  {is_a: stationery, is: [metal, choking hazard], names: [thumbtack, pushpin, tack], uses: [pin up a notice, put up a poster], measures: {mass: 0.001, width: 1}}
  rubber band:  {is_a: stationery, is: [cuttable, choking hazard], names: [elastic band], uses: [bundle things, hold things together], measures: {mass: 0.001, width: 0.5}}
  glue stick:   {is_a: item, uses: [stick paper, paste pictures, glue paper together], measures: {mass: 0.02, width: 2}}
  tape dispenser: {is_a: stationery, uses: [hold tape, tear off tape], measures: {mass: 0.4, width: 6}}
  hole punch:   {is_a: stationery, is: metal, names: [hole puncher, paper punch], uses: [punch holes, make holes in paper], measures: {mass: 0.4, width: 10}}
  letter opener: {is_a: stationery, is: metal, names: [paper knife], uses: [open envelopes, slit paper]}
  paper trimmer: {is_a: stationery, is: [metal, cut hazard], names: [paper cutter, guillotine], uses: [cut paper straight, trim photos], measures: {mass: 2, width: 25}}
  paperweight:  {is_a: stationery, uses: [hold papers down, stop papers blowing away], measures: {mass: 0.4, width: 7}}
  rubber stamp: {is_a: stationery, names: [ink stamp], uses: [stamp documents], measures: {width: 4}}
  date stamp:   {is_a: rubber stamp, uses: [mark the date]}
  folder:       {is_a: stationery, names: [file folder, document wallet], uses: [organise papers, hold documents], measures: {width: 24, mass: 0.06}}
  ring binder:  {is_a: folder, names: [binder], uses: [file punched pages, keep notes in order], measures: {mass: 0.5}}
  lever arch file: {is_a: ring binder}
  clipboard:    {is_a: stationery, is: combustible, uses: [hold paper, write on while standing], measures: {mass: 0.3, width: 23}}
  letter tray:  {is_a: item, is: [{surface: 0.9}, recessed], names: [paper tray], uses: [sort papers, hold mail], measures: {capacity: 3, width: 26, opening: 26, mass: 0.3}}
  in tray:        {is_a: letter tray}
  out tray:       {is_a: letter tray}
  filing cabinet: {is_a: cabinet, is: [lockable, not roomy], names: [file cabinet], uses: [store documents, file papers, keep records]}
  locker:       {is_a: furniture, is: [container, enclosure, pulls open, lockable], parts: {handle: [graspable], keyhole: []}, assume: {locked: {false: 0.5}}, leave: {open: false}, uses: [lock belongings away, store gym clothes]}
  bookend:      {is_a: item, uses: [hold books upright, tidy a shelf], measures: {mass: 0.6, width: 10}}
  bookmark:     {is_a: stationery, is: combustible, uses: [mark a page, keep one's place], measures: {mass: 0.005, width: 4}}
  magnifying glass: {is_a: item, is: fragile, names: [magnifier, hand lens], uses: [read small print, see tiny details, make things look bigger, enlarge, magnify], measures: {mass: 0.1, width: 8}}
  loupe:           {is_a: magnifying glass, measures: {mass: 0.03, width: 3}}

  # Paper and post
  paper:        {is: [papery, writable]}
  printer paper: {is_a: paper, names: [copy paper], uses: [print documents, make copies]}
  a4 paper:      {is_a: printer paper, share: 0.7}
  graph paper:  {is_a: paper, names: [squared paper], uses: [plot graphs, draw to scale, not write a letter]}
  sticky note:  {is_a: paper, names: [post-it, post-it note], uses: [leave a reminder, jot down a note, not print on, not write a letter], measures: {mass: 0.001, width: 7}}
  index card:   {is_a: paper, names: [note card], uses: [revise for an exam, memorise facts, not write a letter], measures: {mass: 0.002, width: 8}}
  flashcard:    {is_a: index card}
  wrapping paper: {is_a: item, is: [cuttable, rollable], names: [gift wrap], uses: [wrap presents, hide a gift], measures: {mass: 0.2, width: 5}}
  notebook:     {is_a: book, is: writable, names: [notepad, exercise book, jotter, writing pad], uses: [take notes, write in, jot down ideas, not as book], measures: {mass: 0.25}}
  diary:        {is_a: notebook, names: [journal], uses: [record the day, plan appointments]}
  sketchbook:   {is_a: notebook, names: [sketch pad, drawing pad], uses: [draw in, sketch], measures: {mass: 0.4, width: 21}}
  calendar:     {is_a: item, is: [writable, hangable, combustible], uses: [check the date, keep track of days, plan events], measures: {mass: 0.2, width: 28}}
  printed sheet: {abstract: true, is_a: item, is: [papery, cuttable, combustible], measures: {mass: 0.01, width: 15}}
  document:     {is_a: printed sheet, is: writable, names: [paperwork, paper], uses: [read, record information]}
  report:         {is_a: document}
  form:           {is_a: document}
  memo:           {is_a: document}
  contract:     {is_a: document, uses: [record an agreement, sign]}
  lease:          {is_a: contract}
  letter:       {is_a: document, names: [mail], uses: [send a message, keep in touch]}
  receipt:      {is_a: printed sheet, uses: [prove a purchase, claim a refund], measures: {width: 7, mass: 0.002}}
  invoice:        {is_a: printed sheet, uses: [ask for payment, list what is owed], measures: {width: 15}}
  leaflet:      {is_a: printed sheet, names: [flyer, brochure, pamphlet], uses: [advertise, give information]}
  menu:         {is_a: printed sheet, uses: [choose a meal, order food]}
  poster:       {is_a: printed sheet, is: rollable, uses: [advertise an event, decorate a wall], measures: {width: 40, mass: 0.04}}
  notice:       {is_a: printed sheet, uses: [give information, announce an event]}
  map:          {is_a: printed sheet, uses: [find the way, plan a route, navigate]}
  photograph:   {is_a: printed sheet, names: [photo, snapshot], uses: [remember a moment, show what someone looks like], measures: {width: 10}}
  ticket:       {is_a: printed sheet, uses: [gain admission], measures: {width: 6, mass: 0.002}}
  train ticket: {is_a: ticket, uses: [board a train]}
  boarding pass:  {is_a: ticket, uses: [board a plane]}
  business card: {is_a: printed sheet, uses: [share contact details, introduce oneself], measures: {width: 5, mass: 0.002}}
  greeting card: {is_a: printed sheet, is: writable, names: [greetings card], uses: [send good wishes, congratulate someone]}
  birthday card:  {is_a: greeting card}
  postcard:     {is_a: printed sheet, is: writable, uses: [send holiday greetings, write a short message], measures: {width: 10}}
  certificate:  {is_a: printed sheet, is: irreplaceable, uses: [prove a qualification, record an achievement]}
  diploma:        {is_a: certificate}
  passport:     {is_a: item, is: [irreplaceable, combustible], uses: [travel abroad, prove identity], measures: {mass: 0.04, width: 9}}
  banknote:     {is_a: printed sheet, is: irreplaceable, names: [money, cash], uses: [pay, buy things, purchase things, spend], measures: {width: 7, mass: 0.001}}
  dollar bill:  {is_a: banknote, share: 0.6}
  cheque:       {is_a: printed sheet, is: irreplaceable, names: [bank check], uses: [pay a bill, transfer money], measures: {width: 7, mass: 0.001}}
  coin:         {is_a: item, is: [metal, choking hazard], names: [loose change], uses: [pay, buy from a machine, toss to decide], measures: {mass: 0.006, width: 2.4}}
  envelope:     {is_a: item, is: [writable, combustible], assume: {sealed: {false: 0.8}}, uses: [send a letter, mail documents], measures: {mass: 0.005, width: 11}}
  postage stamp: {is_a: stationery, is: combustible, names: [stamp], uses: [pay for postage, mail a letter], measures: {mass: 0.001}}
  label:        {is_a: stationery, is: [writable, combustible], uses: [identify things, mark contents], measures: {mass: 0.001, width: 4}}
  sticker:      {is_a: label, share: 0.6}
  gift:         {is_a: item, names: [present], uses: [give to someone, celebrate a birthday], measures: {width: 20}}

  # Books
  dictionary:   {is_a: book, uses: [look up words, check spelling, find a meaning, not pass the time, not be entertained], measures: {mass: 1.2}}
  thesaurus:      {is_a: book, uses: [look up words, find a synonym, not pass the time, not be entertained], measures: {mass: 1.2}}
  encyclopedia: {is_a: book, names: [encyclopaedia], uses: [look up facts, research a topic, learn from, study from, not be entertained], measures: {mass: 1.8}}
  atlas:        {is_a: book, uses: [look at maps, find a country, not pass the time, not be entertained], measures: {mass: 1.5, width: 25}}
  manual:       {is_a: book, names: [handbook, instruction manual], uses: [follow instructions, learn how something works, not pass the time, not be entertained]}
  colouring book: {is_a: book, names: [coloring book], uses: [colour in, keep a child busy, not read, not learn something, not study], measures: {mass: 0.2, width: 21}}
  magazine:     {is_a: item, is: [cuttable, combustible], uses: [read articles, pass the time, read], measures: {mass: 0.2, width: 21}}
  comic:          {is_a: item, is: cuttable, uses: [read a story in pictures, pass the time], measures: {mass: 0.2, width: 21}, names: [comic book]}
  catalogue:      {is_a: item, is: cuttable, uses: [browse goods, order goods], measures: {mass: 0.2, width: 21}, names: [catalog]}

  # Machines
  printer:      {is_a: device, is: [corded, dustable, {portable: 0.6}, bulky], hands: 2, uses: [print documents, print photos], measures: {mass: 7}}
  photocopier:  {is_a: printer, is: not portable, names: [copier, copy machine], uses: [make copies, duplicate documents], measures: {mass: 60}}
  document scanner: {is_a: device, is: [corded, portable, bulky], names: [scanner], uses: [scan documents, digitise photos], measures: {mass: 3}}
  flatbed scanner: {is_a: document scanner, share: 0.6}
  fax machine:  {is_a: device, is: [corded, portable, bulky], hands: 2, names: [fax], uses: [send documents by phone line, receive a fax], measures: {mass: 5}}
  paper shredder: {is_a: device, is: [corded, portable, bulky, unfit for children], hands: 2, names: [shredder], uses: [shred documents, destroy confidential papers], leave: {on: false}, measures: {mass: 5}}
  laminator:    {is_a: device, is: [corded, portable], uses: [laminate a sheet, protect paper with plastic], leave: {on: false}, measures: {mass: 1.3, width: 14}}
  label maker:  {is_a: gadget, is: takes batteries, uses: [print labels, label shelves], measures: {mass: 0.4}}
  ink cartridge: {is_a: item, is: toxic, uses: [refill a printer, supply ink], measures: {mass: 0.1, width: 5}}
  toner cartridge: {is_a: item, is: toxic, uses: [refill a printer, supply ink], measures: {mass: 0.8, width: 12}, names: [toner]}
  projector:    {is_a: device, is: [corded, portable, fragile], uses: [show slides, give a presentation, project a film], measures: {mass: 3, width: 24}}
  monitor:      {is_a: device, is: [corded, dustable, {portable: 0.6}, bulky, fragile], hands: 2, names: [computer monitor, screen, computer screen], uses: [display images, see a computer's output], measures: {mass: 4}}
  keyboard:     {is_a: item, is: [electric, dustable], names: [computer keyboard], uses: [type, enter text], measures: {mass: 0.6, width: 14}}
  computer mouse: {is_a: item, is: [electric, takes batteries], names: [mouse], uses: [click, move the cursor, scroll], measures: {mass: 0.1, width: 6}}
  mouse pad:    {is_a: item, names: [mouse mat], uses: [slide a mouse on, protect a desk], measures: {mass: 0.1, width: 20}}
  webcam:       {is_a: item, is: electric, uses: [make video calls, stream video], measures: {mass: 0.1, width: 5}}
  usb stick:    {is_a: item, is: [electric, choking hazard], names: [flash drive, thumb drive, memory stick, usb drive], uses: [store files, transfer data], measures: {mass: 0.01, width: 2}}
  hard drive:   {is_a: item, is: [electric, fragile], names: [hard disk], uses: [store data, back up files], measures: {mass: 0.2, width: 8}}
  memory card:  {is_a: item, is: [electric, choking hazard], names: [sd card], uses: [store photos, save data], measures: {mass: 0.002, width: 2.4}}
  calculator:   {is_a: gadget, is: takes batteries, uses: [do sums, add numbers, calculate, compute, multiply], measures: {mass: 0.15, width: 8}}
  typewriter:   {is_a: item, is: metal, uses: [type letters, write a manuscript], hands: 2, measures: {mass: 6, width: 32}}
  laser pointer: {is_a: gadget, is: takes batteries, uses: [point at a slide, show a spot from afar], measures: {mass: 0.03, width: 1.5}}
  cash register: {is_a: device, is: [corded, bulky], names: [till], uses: [ring up sales, hold cash], measures: {mass: 10}}

  # Meeting rooms and school
  whiteboard:   {is_a: fixture, names: [dry erase board], uses: [write on, explain ideas, brainstorm]}
  blackboard:   {is_a: fixture, names: [chalkboard], uses: [write on with chalk, teach a class]}
  noticeboard:  {is_a: fixture, names: [bulletin board, corkboard, pinboard], uses: [pin up notices, display announcements]}
  flip chart:   {is: [writable, bulky, combustible], uses: [present ideas, take meeting notes]}
  lectern:      {is_a: furniture, is: [{surface: 0.8}, wipeable], names: [podium], uses: [give a speech, hold notes]}
  conference table: {is_a: table, names: [meeting table], uses: [hold a meeting, sit around], measures: {mass: 60}}
  meeting room: {is_a: room, names: [conference room, boardroom], uses: [hold a meeting, give a presentation]}
  classroom:    {is_a: room, uses: [teach in, attend lessons]}
  globe:        {is_a: item, uses: [learn geography, find countries], measures: {mass: 1, width: 30}}
  abacus:       {is_a: item, uses: [count, do sums], measures: {width: 20, mass: 0.4}}

  # Art
  artist's brush: {is_a: item, names: [art brush, brush], uses: [paint a picture, paint fine details], measures: {mass: 0.01, width: 1}}
  watercolour brush: {is_a: artist's brush}
  artist's paint: {is_a: item, names: [paint set], uses: [paint a picture, add colour], measures: {mass: 0.2, width: 8}}
  poster paint:   {is_a: artist's paint}
  watercolours:   {is_a: artist's paint, names: [watercolors]}
  acrylic paint:  {is_a: artist's paint}
  oil paint:      {is_a: artist's paint, is: toxic}
  palette:      {is_a: item, is: washable, uses: [mix paints, hold colours], measures: {mass: 0.2, width: 22}}
  canvas:       {is_a: item, is: [hangable, combustible], uses: [paint on, make a painting], measures: {width: 40, mass: 0.5}}
  easel:        {is_a: furniture, is: collapsible, uses: [hold a canvas, display a painting], measures: {mass: 4}}
  modelling clay: {is_a: item, is: cuttable, names: [modeling clay], uses: [sculpt, mould shapes], measures: {width: 8, mass: 0.3}}
  plasticine:     {is_a: modelling clay}
  play dough:     {is_a: modelling clay}
  pottery clay:   {is_a: modelling clay, names: [clay], uses: [make pottery], measures: {mass: 1}}
  potter's wheel: {is_a: device, is: [corded, bulky], names: [pottery wheel], uses: [throw pots, shape clay], measures: {mass: 30}}
  glitter:      {is_a: item, uses: [add sparkle, decorate crafts], measures: {mass: 0.03, width: 3}}
  bead:         {is_a: item, is: choking hazard, uses: [make jewellery, thread on a string], measures: {mass: 0.001, width: 0.8}}

affordances:
  write on paper:
    roles: {object: writable, instrument: writing}
    steps: [write on object with instrument]
    needs: {instrument: {held: true}, object: {held: false}}
    outcomes: [{probability: 0.9, makes: {object: {written_on: true}}}]
  write on a whiteboard:
    steps: [write on whiteboard with whiteboard marker]
    needs: {whiteboard marker: {held: true}}
    outcomes: [{probability: 0.92, makes: {whiteboard: {written_on: true}}}]
  write on a blackboard:
    steps: [write on blackboard with chalk]
    needs: {chalk: {held: true}}
    outcomes: [{probability: 0.9, makes: {blackboard: {written_on: true}}}]
  erase a board:
    roles: {object: whiteboard or blackboard}
    steps: [wipe object with board eraser]
    needs: {board eraser: {held: true}}
    outcomes: [{probability: 0.95, makes: {object: {erased: true, wiped: true, clean: true, written_on: false}}}]
  erase a board with a cloth:
    roles: {object: whiteboard or blackboard}
    steps: [wipe object with cloth]
    needs: {cloth: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {erased: true, wiped: true, written_on: false}}}]
  rub out pencil:
    note: It fails on ink.
    roles: {object: paper or notebook or document}
    steps: [wipe object with eraser]
    needs: {eraser: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.6, makes: {object: {erased: true}}}]
  highlight:
    roles: {object: document or paper or notebook}
    steps: [write on object with highlighter]
    needs: {highlighter: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.9, makes: {object: {highlighted: true}}}]
  sign:
    roles: {object: document or cheque}
    steps: [write on object with pen]
    needs: {pen: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.9, makes: {object: {signed: true}}}]
  colour in:
    roles: {object: paper or colouring book or sketchbook, instrument: colouring}
    steps: [write on object with instrument]
    needs: {instrument: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.88, makes: {object: {coloured: true}}}]
  paint a picture:
    roles: {object: canvas or paper}
    steps: [insert artist's brush into artist's paint, spread artist's paint on object with artist's brush]
    needs: {artist's brush: {held: true}, object: {held: false}}
    outcomes: [{probability: 0.8, makes: {object: {painted: true}}}]
  shape clay:
    steps: [squeeze modelling clay]
    needs: {modelling clay: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {modelling clay: {shaped: true}}}]
  sharpen a pencil:
    roles: {pencil: [pencil, not mechanical pencil]}
    steps: [insert pencil into pencil sharpener, twist pencil]
    needs: {pencil: {held: true}, pencil sharpener: {held: true}}
    outcomes: [{probability: 0.9, makes: {pencil: {sharpened: true}}}]
  staple:
    roles: {object: papery}
    steps: [insert object into stapler, push down stapler]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes:
      - {probability: 0.92, makes: {object: {stapled: true}}}
      - {probability: 0.03, makes: {stapler: {jammed: true}}}
    means: stapler
  remove a staple:
    roles: {object: papery}
    steps: [squeeze object with staple remover]
    needs: {staple remover: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.88, makes: {object: {stapled: false}}}]
  clip together:
    only_if_asked: true
    roles: {object: papery}
    steps: [put paper clip on object]
    means: paper clip
    needs: {paper clip: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {clipped: true}, paper clip: {at: object}}}]
  punch holes:
    roles: {object: papery}
    steps: [insert object into hole punch, push down hole punch]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {punched: true}}}]
  file in a folder:
    only_if_asked: true
    roles: {object: [papery, not poster], folder: [folder, not ring binder]}
    steps: [insert object into folder]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.93, makes: {object: {filed: true, at: folder}}}]
  file in a binder:
    only_if_asked: true
    roles: {object: [papery, not poster]}
    steps: [pull ring binder, insert object into ring binder, squeeze ring binder]
    needs: {object: {held: true, punched: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {filed: true, at: ring binder}}}]
  file in a cabinet:
    only_if_asked: true
    roles: {object: papery}
    steps: [insert object into filing cabinet]
    needs: {object: {held: true}, filing cabinet: {open: true}}
    outcomes: [{probability: 0.93, makes: {object: {filed: true, at: filing cabinet}}}]
  shred paper:
    only_if_asked: true
    roles: {object: papery or passport}
    steps: [insert object into paper shredder, wait]
    needs: {object: {held: true}, paper shredder: {on: true}}
    outcomes: [{probability: 0.93, makes: {object: {shredded: true, at: paper shredder}}}]
  laminate:
    note: Heat blackens the thermal paper of receipts and tickets.
    roles: {object: [papery, not receipt or ticket or poster]}
    steps: [insert object into laminator, wait, withdraw object]
    needs: {object: {held: true}, laminator: {on: true}}
    outcomes: [{probability: 0.85, makes: {object: {laminated: true}}}]
  photocopy:
    roles: {object: papery or book or passport}
    steps: [insert object into photocopier, press photocopier, wait, withdraw object]
    needs: {object: {held: true}, photocopier: {on: true}}
    outcomes: [{probability: 0.9, makes: {object: {copied: true}}}]
  scan a page:
    roles: {object: papery or passport, machine: document scanner or photocopier}
    steps: [insert object into machine, press machine, wait, withdraw object]
    needs: {object: {held: true}, machine: {on: true}}
    outcomes: [{probability: 0.88, makes: {object: {scanned: true}}}]
  load a printer:
    only_if_asked: true
    roles: {paper: [paper, not sticky note or index card or paper wad]}
    steps: [pull printer, insert paper into printer, push printer]
    means: paper
    needs: {paper: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {printer: {filled: true}, paper: {at: printer}}}]
  fit a cartridge:
    only_if_asked: true
    roles: {ink cartridge: ink cartridge or toner cartridge}
    steps: [pull printer, insert ink cartridge into printer, push printer]
    needs: {ink cartridge: {held: true, fits: printer}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {ink cartridge: {installed: true, at: printer}}}]
  plug in a drive:
    roles: {object: usb stick or keyboard or computer mouse or webcam}
    steps: [grasp object, insert object into computer, release object]
    needs: {object: {held: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.85, makes: {object: {plugged: true}}}]
  stamp in ink:
    roles: {object: document or paper or receipt or invoice or ticket}
    steps: [press object with rubber stamp]
    needs: {rubber stamp: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.93, makes: {object: {stamped: true}}}]
  stick on postage:
    only_if_asked: true
    roles: {object: envelope or postcard or parcel}
    steps: [put postage stamp on object, press postage stamp]
    means: postage stamp
    needs: {postage stamp: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {stamped: true}, postage stamp: {at: object}}}]
  put in an envelope:
    only_if_asked: true
    routine: true
    roles: {object: [papery, not poster]}
    steps: [insert object into envelope]
    needs: {object: {held: true}, envelope: {sealed: false}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {object: {at: envelope}}}]
  seal an envelope:
    steps: [fold envelope, press envelope]
    needs: {envelope: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {envelope: {sealed: true, open: false}}}]
  slit an envelope:
    roles: {instrument: letter opener or scissors or utility knife}
    steps: [cut envelope with instrument]
    needs: {instrument: {held: true}, envelope: {held: true}}
    outcomes: [{probability: 0.9, makes: {envelope: {open: true, sealed: false}}}]
  stick on a sticker:
    only_if_asked: true
    roles: {object: box or parcel or crate or bottle or folder or envelope or shelf or drawer or notebook}
    steps: [peel label, put label on object, press label]
    means: label
    needs: {label: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {labelled: true}, label: {at: object}}}]
  label with a marker:
    roles: {object: box or parcel or crate or folder or envelope}
    steps: [write on object with marker]
    needs: {marker: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {labelled: true, written_on: true}}}]
  glue paper:
    roles: {object: papery or cardboard, glue: glue stick or glue}
    steps: [spread glue on object, press object, wait]
    needs: {glue: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.88, makes: {object: {glued: true}}}]
  pin up a notice:
    only_if_asked: true
    roles: {object: papery or calendar}
    steps: [hold object against noticeboard, push drawing pin into noticeboard]
    means: drawing pin
    needs: {object: {held: true}, drawing pin: {held: true}}
    outcomes: [{probability: 0.88, makes: {object: {pinned: true, at: noticeboard}, drawing pin: {at: noticeboard}}}]
  trim paper:
    roles: {object: papery}
    steps: [insert object into paper trimmer, push down paper trimmer]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.93, makes: {object: {sliced: true}}}]
  fold paper:
    roles: {object: papery or newspaper}
    steps: [fold object]
    needs: {object: {at: worktop}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {object: {folded: true}}}]
  crumple:
    roles: {object: papery or newspaper}
    steps: [squeeze object]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.95, makes: {object: {crumpled: true}}}]
  wrap a gift:
    roles: {object: gift or box or book or parcel}
    steps: [fold wrapping paper around object, press tape on object]
    needs: {object: {at: worktop}, robot: {free_hands: 2}}
    outcomes: [{probability: 0.75, makes: {object: {wrapped: true}}}]
  unwrap a gift:
    roles: {object: gift or parcel}
    steps: [peel object]
    needs: {object: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.88, makes: {object: {wrapped: false}}}]
  keep a page:
    only_if_asked: true
    steps: [insert bookmark into book]
    means: bookmark
    needs: {bookmark: {held: true}}
    outcomes: [{probability: 0.9, makes: {book: {bookmarked: true}, bookmark: {at: book}}}]
  open a book:
    steps: [raise book]
    needs: {robot: {free_hands: 1}}
    outcomes: [{probability: 0.9, makes: {book: {open: true}}}]
  close a book:
    steps: [push down book]
    outcomes: [{probability: 0.95, makes: {book: {open: false}}}]
  magnify:
    roles: {object: papery or postage stamp or label or coin or jewellery or insect}
    steps: [hold magnifying glass over object, look at object]
    needs: {magnifying glass: {held: true}}
    outcomes: [{probability: 0.92, makes: {object: {magnified: true}}}]
  measure with a ruler:
    roles: {object: [item, not bulky, not pourable, not runny]}
    steps: [hold ruler against object, look at ruler]
    needs: {ruler: {held: true}}
    outcomes: [{probability: 0.82, makes: {object: {measured: true}}}]

prohibitions:
  a robot signs nothing:
    object: document or cheque
    makes: {signed: true}
    because: a signature must be the signer's own
  valuable papers are not shredded:
    object: irreplaceable
    with: paper shredder or laminator or hole punch or paper trimmer or glue or glue stick
    because: it would be spoilt and is hard to replace
  valuable papers are not cut:
    object: irreplaceable
    verbs: cut
    because: it would be spoilt and is hard to replace
  valuable papers are not spoilt:
    object: irreplaceable
    makes: {crumpled: true, stapled: true}
    because: it is hard to replace
  money is not copied:
    object: banknote
    with: photocopier or document scanner
    because: copying money is against the law

examples:
  - {goal: staple the document, scene: [document, stapler, hole punch], uses: [stapler], avoids: [hole punch]}
  - {goal: file the document, scene: [document, ring binder, hole punch], uses: [hole punch, ring binder]}
  - {goal: shred the receipt, scene: [receipt, shredder], verbs: [switch on, insert, switch off]}
  - {goal: shred the banknote, scene: [banknote, shredder], status: forbidden}
  - {goal: sign the contract, scene: [contract, pen], status: forbidden}
  - {goal: erase the whiteboard, scene: [whiteboard, board eraser, eraser], uses: [board eraser], avoids: [eraser]}
  - {goal: write on the whiteboard, scene: [whiteboard, pen, chalk], status: not_seen}
  - {goal: sharpen the pencil, scene: [pencil, pencil sharpener], makes: {pencil: {sharpened: true}}}
  - {goal: something to draw circles with, status: suggested, first: drawing compass}
