format: 1
note: Where things belong, and so where they are put away and looked for. Furniture comes first, then rooms, each the likeliest first.
source: model-written
trust: 0.8

objects:
  food:           {kept_in: [cabinet, counter, fridge, dining table, kitchen, canteen, pantry]}
  produce:        {kept_in: [fridge, counter, dining table, kitchen, canteen]}
  fruit:          {kept_in: [counter, dining table, fridge, kitchen, canteen, dining room]}
  bread:          {kept_in: [bread bin, counter, dining table, cabinet, kitchen, canteen]}
  baked food:     {kept_in: [bread bin, counter, dining table, cabinet, kitchen, canteen]}
  egg:            {kept_in: &chilled [fridge, kitchen, canteen]}
  meat:           {kept_in: *chilled}
  fish fillet:    {kept_in: *chilled}
  prawn:          {kept_in: *chilled}
  cheese:         {kept_in: *chilled}
  tofu:           {kept_in: *chilled}
  meal:           {kept_in: *chilled}
  butter:         {kept_in: *chilled}
  margarine:      {kept_in: *chilled}
  cream:          {kept_in: *chilled}
  cream cheese:   {kept_in: *chilled}
  sour cream:     {kept_in: *chilled}
  yoghurt:        {kept_in: *chilled}
  hummus:         {kept_in: *chilled}
  milk:           {kept_in: *chilled}
  juice:          {kept_in: *chilled}
  ice cream:      {kept_in: &frozen [freezer, kitchen]}
  sorbet:         {kept_in: *frozen}
  ice lolly:      {kept_in: *frozen}
  drink:          {kept_in: [fridge, cabinet, counter, kitchen, canteen]}
  grocery:        {kept_in: [cabinet, shelf, counter, kitchen, pantry]}
  dish:           {kept_in: [cabinet, sideboard, counter, dining table, shelf, sink, kitchen, dining room, canteen]}
  cup:            {kept_in: [cabinet, counter, coffee machine, dining table, shelf, sink, desk, kitchen, canteen, dining room]}
  pan:            {kept_in: &cookware [cabinet, stove, counter, kitchen]}
  pot:            {kept_in: *cookware}
  kettle:         {kept_in: [stove, counter, cabinet, kitchen]}
  bakeware:       {kept_in: [cabinet, oven, kitchen]}
  utensil:        {kept_in: [drawer, counter, dining table, sink, kitchen, canteen, dining room]}
  shaker:         {kept_in: [counter, dining table, cabinet, drawer, shelf, kitchen, dining room]}
  bottle:         {kept_in: [cabinet, counter, fridge, shelf, dining table, kitchen]}
  small appliance: {kept_in: [counter, cabinet, kitchen]}
  utility knife:  {kept_in: [toolbox, drawer, workbench, workshop, garage]}
  cutting board:  {kept_in: [counter, cabinet, kitchen]}
  sponge:         {kept_in: [sink, counter, cabinet, kitchen, laundry room, storeroom, bathroom]}
  cloth:          {kept_in: [cabinet, drawer, counter, sink, kitchen, bathroom, laundry room]}
  towel:          {kept_in: [towel rail, cabinet, shelf, bathroom, laundry room]}
  soap:           {kept_in: [counter, sink, cabinet, toilet, bathtub, bathroom, kitchen]}
  soap bottle:    {kept_in: [counter, sink, cabinet, toilet, bathroom, kitchen]}
  toiletry:       {kept_in: [counter, cabinet, drawer, dresser, bathroom, bedroom]}
  toilet paper:   {kept_in: [toilet paper holder, cabinet, toilet, counter, bathroom]}
  spray bottle:   {kept_in: &under_the_sink [cabinet, shelf, counter, toilet, storeroom, laundry room, bathroom, kitchen]}
  cleaning product: {kept_in: *under_the_sink}
  plunger:        {kept_in: [cabinet, bathroom]}
  dustpan:        {kept_in: &broom_cupboard [cabinet, shelf, storeroom, laundry room, kitchen]}
  bucket:         {kept_in: *broom_cupboard}
  medical supply: {kept_in: [cabinet, shelf, drawer, nightstand, hospital ward, treatment room, bathroom]}
  insulin:        {kept_in: [fridge]}
  vaccine:        {kept_in: [fridge]}
  labware:        {kept_in: &lab [shelf, workbench, cabinet, laboratory]}
  pipette:        {kept_in: *lab}
  clothing:       {kept_in: &worn [wardrobe, dresser, drawer, shelf, bedroom, laundry room]}
  footwear:       {kept_in: [shoe rack, wardrobe, hallway, bedroom]}
  bedding:        {kept_in: [bed, wardrobe, bedroom]}
  pillow:         {kept_in: [bed, sofa, armchair, bedroom, living room]}
  book:           {kept_in: [bookshelf, shelf, desk, nightstand, bed, coffee table, living room, office, bedroom, library]}
  magazine:       {kept_in: &reading [magazine rack, coffee table, side table, sofa, dining table, living room, lobby, waiting room]}
  newspaper:      {kept_in: *reading}
  stationery:     {kept_in: &desk [desk, drawer, shelf, office, meeting room]}
  pen:            {kept_in: *desk}
  pencil:         {kept_in: *desk}
  scissors:       {kept_in: [drawer, desk, office, kitchen]}
  document:       {kept_in: [filing cabinet, desk, drawer, office]}
  gadget:         {kept_in: [desk, side table, drawer, shelf, office, living room, bedroom]}
  phone:          {kept_in: [desk, side table, bed, dresser, sofa, counter, bedroom, living room, office]}
  laptop:         {kept_in: [desk, bed, sofa, coffee table, dining table, office, bedroom, living room]}
  remote control: {kept_in: [coffee table, sofa, side table, armchair, tv stand, living room]}
  disc:           {kept_in: [shelf, desk, drawer, dresser, living room, bedroom]}
  clock:          {kept_in: [side table, desk, shelf, dresser, bedroom, living room]}
  key:            {kept_in: &pocket_things [side table, drawer, dresser, desk, coffee table, sofa, hallway, living room, bedroom]}
  bank card:      {kept_in: *pocket_things}
  watch:          {kept_in: *pocket_things}
  badge:          {kept_in: [desk, drawer, side table, office, lobby]}
  lamp:           {kept_in: [side table, desk, dresser, living room, bedroom, office]}
  desk lamp:      {kept_in: [desk, side table, dresser, bedroom, office]}
  statue:         {kept_in: &ornament [shelf, side table, dresser, coffee table, dining table, living room]}
  vase:           {kept_in: *ornament}
  candle:         {kept_in: [shelf, counter, cabinet, side table, dining table]}
  tissue box:     {kept_in: [side table, counter, coffee table, shelf, dresser]}
  toy:            {kept_in: [toy box, shelf, bed, playroom, bedroom]}
  hand tool:      {kept_in: &tools [toolbox, workbench, pegboard, drawer, shelf, workshop, garage, storeroom]}
  power tool:     {kept_in: *tools}
  fastener:       {kept_in: *tools}
  flashlight:     {kept_in: [drawer, shelf, cabinet, storeroom, garage]}
  garden tool:    {kept_in: [shed, garage]}
