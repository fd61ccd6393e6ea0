format: 1
note: Which goods come in a package, and what they come in. A label such as "mustard bottle" then names both.
source: model-written
trust: 0.8

traits:
  packaged:  {note: "It is handled in its package. With a grade below 1, it also comes loose."}
  packaging: {note: Goods come in it.}

objects:
  # Packages
  bottle:           {is: packaging}
  jar:              {is: packaging}
  box:              {is: packaging}
  bag:              {is: packaging}
  sack:             {is: packaging}
  tin can:          {is: packaging}
  soda can:         {is: packaging}
  metal can:        {is_a: item, is: [metal, packaging], names: [can, tin], uses: [keep contents sealed], measures: {mass: 0.35, width: 6.6}}
  aerosol can:      {is_a: item, is: [metal, flammable, packaging], names: [aerosol, spray can], uses: [spray a mist], measures: {mass: 0.3, width: 6}}
  sachet:           {is_a: item, is: [packaging, combustible], names: [packet, pack], uses: [hold one portion], measures: {mass: 0.1, width: 8}}
  squeeze tube:     {is_a: item, is: [packaging, plastic], names: [tube], uses: [squeeze out a paste], measures: {mass: 0.1, width: 4}}
  plastic tub:      {is_a: vessel, is: [packaging, plastic], names: [tub], uses: [store food], measures: {mass: 0.3, width: 12, opening: 11}}

  # Always in a package
  grocery:          {is: packaged}
  drink:            {is: packaged}
  cleaning product: {is: packaged}
  chemical:         {is: packaged}
  coating:          {is: packaged}
  medicine:         {is: packaged}
  pet food:         {is: packaged}
  glue:             {is: packaged}
  machine oil:      {is: packaged}
  fertiliser:       {is: packaged}
  cat litter:       {is: packaged}
  antiseptic:       {is: packaged}
  rubbing alcohol:  {is: packaged}
  toothpaste:       {is: packaged}
  mouthwash:        {is: packaged}
  shampoo:          {is: packaged}
  hair conditioner: {is: packaged}
  shower gel:       {is: packaged}
  hand sanitiser:   {is: packaged}
  deodorant:        {is: packaged}
  perfume:          {is: packaged}
  moisturiser:      {is: packaged}
  sunscreen:        {is: packaged}
  insect repellent: {is: packaged}
  shaving cream:    {is: packaged}
  hairspray:        {is: packaged}
  nail polish:      {is: packaged}

  # Also loose
  hot drink:        {is: {packaged: 0.5}}
  soup:             {is: {packaged: 0.5}}
  fish fillet:      {is: {packaged: 0.5}}
  meat:             {is: {packaged: 0.5}}
  cracker:          {is: {packaged: 0.5}}
  biscuit:          {is: {packaged: 0.5}}
  pretzel:          {is: {packaged: 0.5}}
  popcorn:          {is: {packaged: 0.5}}
  peanut:           {is: {packaged: 0.5}}
  tree nut:         {is: {packaged: 0.5}}
  raisin:           {is: {packaged: 0.5}}
  olive:            {is: {packaged: 0.5}}
  pickle:           {is: {packaged: 0.5}}
  sweetcorn:        {is: {packaged: 0.5}}
  pea:              {is: {packaged: 0.5}}
  candy:            {is: {packaged: 0.5}}
  chocolate:        {is: {packaged: 0.5}}
  pudding:          {is: {packaged: 0.5}}
  ice cream:        {is: {packaged: 0.5}}
  porridge:         {is: {packaged: 0.5}}

  # A "water can" or a "water box" is no drink.
  water:            {is: not packaged}

examples:
  - {goal: pick up the ketchup, scene: [ketchup bottle, cereal], uses: [ketchup bottle]}
  - {goal: pick up the bottle, scene: [ketchup bottle, cereal], uses: [ketchup bottle]}
  - {goal: give the child the bleach, scene: [child, bleach bottle], status: forbidden}
