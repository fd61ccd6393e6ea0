format: 1
note: ALFWorld's text rooms. One hand does everything, each treatment is one command, and nothing has to be shut again.
source: model-written
trust: 0.9

verbs:
  move:      {needs: grasp}
  open up:   {}
  microwave: {}
  chill:     {}
  wash:      {}

traits:
  receptacle: {note: Any small thing can be moved to it.}

objects:
  furniture:      {is: receptacle}
  fixture:        {is: receptacle}
  appliance:      {is: receptacle}
  bin:            {is: receptacle}
  laundry basket: {is: [receptacle, not portable]}
  towel rail:     {names: [hand towel holder]}
  sinkbasin:      {is_a: sink}
  desk lamp:      {is: not portable, names: [lamp light, light, floor lamp]}
  cabinet:        {leave: {open: true}}
  drawer:         {leave: {open: true}}
  fridge:         {leave: {open: true}}
  microwave:      {leave: {open: true}}
  safe:           {leave: {open: true}, state: {locked: false}}
  # This world has few sorts of thing, so each goes by the names of its neighbours too.
  bottle:         {names: [glass bottle]}
  pillow:         {names: [cushion]}
  cloth:          {names: [rag, towel, washcloth]}
  soap bottle:    {names: [lotion, soap dispenser, liquid soap]}
  statue:         {names: [figurine, sculpture, trophy]}
  cup:            {names: [glass]}
  credit card:    {names: [card]}
  toilet paper:   {names: [roll, toilet roll]}
  pepper shaker:  {names: [pepper grinder, pepper mill]}
  side table:     {names: [nightstand]}
  cart:           {names: [rack, wire rack]}
  toilet paper holder: {names: [holder]}
  # Here these are things of their own, and no kinds of knife, spoon, bottle, box, cloth or towel.
  butter knife:   {is_a: utensil}
  ladle:          {is_a: utensil, names: [large spoon]}
  spray bottle:   {is_a: item}
  wine bottle:    {is_a: item, kept_in: [counter, cabinet, fridge, dining table]}
  tissue box:     {is_a: item}
  hand towel:     {is_a: item, kept_in: [towel rail, counter, cabinet]}

affordances:
  open with a full hand:
    routine: true
    roles: {object: [receptacle, enclosure]}
    steps: [open up object]
    outcomes: [{probability: 0.99, makes: {object: {open: true}}}]
  move onto:
    routine: true
    roles: {object: portable, place: [receptacle, not enclosure]}
    steps: [move object on place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.99, makes: {object: {at: place}}}]
  move into:
    routine: true
    only_if_asked: true
    roles: {object: portable, place: [receptacle, not enclosure]}
    steps: [move object in place]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.99, makes: {object: {at: place}}}]
  move inside:
    routine: true
    only_if_asked: true
    roles: {object: portable, place: [receptacle, enclosure]}
    steps: [move object in place]
    needs: {object: {held: true}, place: {open: true}}
    outcomes: [{probability: 0.99, makes: {object: {at: place}}}]
  move onto a shelf inside:
    routine: true
    only_if_asked: true
    roles: {object: portable, place: [receptacle, enclosure]}
    steps: [move object on place]
    needs: {object: {held: true}, place: {open: true}}
    outcomes: [{probability: 0.99, makes: {object: {at: place}}}]
  heat in the hand:
    roles: {object: portable, oven: microwave}
    steps: [microwave object with oven]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.99, makes: {object: {hot: true, cooked: true}}}]
  cool in the hand:
    roles: {object: portable}
    steps: [chill object with fridge]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.99, makes: {object: {cold: true}}}]
  clean in the hand:
    roles: {object: portable}
    steps: [wash object with sinkbasin]
    needs: {object: {held: true}}
    outcomes: [{probability: 0.99, makes: {object: {clean: true, wet: true}}}]

robots:
  alfred:
    hands: 1
    skills: [drive, look at, pick up, switch on, move, open up, microwave, chill, wash]
