format: 1
note: Hand tools and fasteners.
source: model-written
trust: 0.8

verbs:
  saw:     {needs: grasp}
  squeeze: {needs: grasp}

states:
  tight:     {names: [tight, fastened], opposites: [loose], verbs: [tighten, fasten, screw in, do up], undo: [loosen, unscrew, undo, unfasten, slacken]}
  driven:    {names: [driven in], verbs: [drive, drive in, hammer, hammer in, pound, pound in, knock in]}
  extracted: {names: [pulled out], verbs: [pull out, pull, extract, remove]}
  bent:      {opposites: [straight], verbs: [bend]}
  measured:  {verbs: [measure]}
  pried:     {names: [prised open], verbs: [pry open, prise open, pry, prise]}

phrases:
  saw: {names: [saw through, saw up], makes: {sliced: true}, using: saw}

traits:
  striking:     {uses: [hit, pound, hammer, bang, knock, smash, strike]}
  clawed:       {uses: [pull nails]}
  screw driving: {uses: [turn screws, screw, unscrew]}
  nut turning:  {uses: [turn nuts, turn bolts, tighten nuts, loosen nuts]}
  gripping:     {uses: [grip, hold small things firmly, grab, grasp, pinch, twist wire]}
  wire cutting: {uses: [cut wire]}
  toothed:      {uses: [cut wood]}
  prying:       {uses: [pry, lever things apart]}
  sawable:      {note: It takes a saw to cut it.}

objects:
  hand tool:     {abstract: true, is_a: tool, is: metal, measures: {mass: 0.4, width: 5}}
  hammer:        {is_a: hand tool, parts: {head: [striking], claw: [clawed, {prying: 0.7}]}, measures: {mass: 0.7}}
  claw hammer:    {is_a: hammer, uses: [build furniture]}
  mallet:        {is_a: hand tool, is: not metal, parts: {head: {striking: 0.7}}, uses: [pound a stake, knock joints together, drive a chisel]}
  screwdriver:   {is_a: hand tool, parts: {tip: [screw driving, {prying: 0.5}]}, measures: {mass: 0.1, width: 3}}
  wrench:        {is_a: hand tool, names: [spanner], parts: {jaw: [nut turning]}}
  pliers:        {is_a: hand tool, names: [plier], parts: {jaw: [gripping, {nut turning: 0.6}, {wire cutting: 0.7}, {clawed: 0.6}]}, measures: {mass: 0.25}}
  wire cutters:  {is_a: hand tool, names: [side cutters, wire cutter, diagonal pliers], parts: {jaw: [wire cutting]}, measures: {mass: 0.2}}
  scissors:      {is_a: hand tool, names: [scissor, shears], parts: {blade: {sharp: 0.95}}, uses: [cut paper, cut fabric, cut hair, not chop, not slice], measures: {mass: 0.1}}
  utility knife: {is_a: knife, is: not food safe, names: [box cutter, cutter], uses: [open boxes, cut cardboard, not as knife, not chop]}
  craft knife:   {is_a: utility knife, measures: {mass: 0.03, width: 1}}
  saw:           {is_a: hand tool, names: [handsaw], parts: {blade: [toothed]}, measures: {mass: 0.5, width: 13}}
  crowbar:       {is_a: hand tool, names: [pry bar, wrecking bar], parts: {claw: [prying, {clawed: 0.9}]}, measures: {mass: 1.5}}
  tape measure:  {is_a: hand tool, names: [measuring tape], uses: [measure length], measures: {mass: 0.25, width: 7}}
  power tool:    {abstract: true, is_a: tool, is: [electric, corded], measures: {mass: 2, width: 20}, state: {plugged: true, wet: false}}
  drill:         {is_a: power tool, names: [power drill], parts: {bit: {screw driving: 0.85}}, uses: [drill holes, make a hole]}
  cordless drill: {is_a: drill, share: 0.6, names: [drill driver]}
  chainsaw:      {is_a: power tool, uses: [fell a tree, cut logs], measures: {mass: 5}}

  fastener:      {abstract: true, is_a: item, is: metal, uses: [fasten things, join parts], state: {tight: false, driven: false}, measures: {mass: 0.02, width: 1}}
  nail:          {is_a: fastener, uses: [hang a picture, nail boards together, attach], measures: {mass: 0.005}}
  screw:         {is_a: fastener, uses: [screw parts together, attach], measures: {mass: 0.005}}
  bolt:          {is_a: fastener}
  nut:           {is_a: fastener, measures: {mass: 0.01}}
  tape:          {is_a: item, is: cuttable, names: [adhesive tape], uses: [stick things together, seal a box, tape, attach, seal, mend]}
  duct tape:      {is_a: tape, measures: {mass: 0.2}}
  packing tape:   {is_a: tape, measures: {mass: 0.2}}
  sticky tape:    {is_a: tape, uses: [wrap a present, mend a tear], measures: {mass: 0.03}}
  rope:          {is_a: item, is: cuttable, uses: [tie, pull a load, drag a load, bind, climb, hang things], measures: {width: 9}}
  string:        {is_a: item, is: cuttable, names: [twine, cord], uses: [tie, bind, hang things, bundle], measures: {width: 3}}
  paper:         {is_a: item, is: [cuttable, combustible], uses: [write on, draw on, print on]}
  cardboard:     {is_a: item, is: [{cuttable: 0.9}, combustible], uses: [pack things]}
  wire:          {is_a: item, is: metal, uses: [conduct electricity, tie], measures: {width: 3}}
  plank:         {is_a: item, is: sawable, names: [board, wood, timber, lumber], uses: [build with], measures: {width: 12, mass: 3}}
  crate:         {is: [container, enclosure, bulky], state: {locked: false, open: false}, uses: [ship goods]}

affordances:
  drive a nail:
    roles: {instrument: has striking part}
    steps: [strike nail with instrument]
    needs: {instrument: {held: true}, nail: {held: false}}
    outcomes:
      - {probability: 0.85, makes: {nail: {driven: true}}}
      - {probability: 0.1, makes: {nail: {bent: true}}}
  pull a nail:
    roles: {instrument: has clawed part}
    steps: [lever nail with instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.88, makes: {nail: {extracted: true, driven: false}}}]
  tighten a screw:
    roles: {instrument: has screw driving part}
    steps: [insert instrument into screw, twist screw with instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.9, makes: {screw: {tight: true}}}]
  take out a screw:
    roles: {instrument: has screw driving part}
    steps: [insert instrument into screw, twist screw with instrument, pull screw]
    needs: {instrument: {held: true}, robot: {free_hands: 1}}
    outcomes: [{probability: 0.8, makes: {screw: {extracted: true, tight: false}}}]
  loosen a screw:
    roles: {instrument: has screw driving part}
    steps: [insert instrument into screw, twist screw with instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.87, makes: {screw: {tight: false}}}]
  tighten a nut:
    roles: {object: nut or bolt, instrument: has nut turning part}
    steps: [lever object with instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.92, makes: {object: {tight: true}}}]
  loosen a nut:
    roles: {object: nut or bolt, instrument: has nut turning part}
    steps: [lever object with instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {object: {tight: false}}}]
  snip wire:
    roles: {instrument: has wire cutting part}
    steps: [cut wire with instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.93, makes: {wire: {sliced: true}}}]
  bend wire:
    roles: {instrument: has gripping part}
    steps: [squeeze wire with instrument, twist wire with instrument]
    needs: {instrument: {held: true}}
    outcomes: [{probability: 0.88, makes: {wire: {bent: true}}}]
  saw through:
    roles: {object: sawable, instrument: [has toothed part, not power tool]}
    steps: [saw object with instrument]
    needs: {instrument: {held: true}, object: {at: worktop}}
    outcomes: [{probability: 0.85, makes: {object: {sliced: true}}}]
  saw through with a power saw:
    variant_of: saw through
    roles: {object: sawable, instrument: [has toothed part, power tool]}
    steps: [switch on instrument, saw object with instrument, switch off instrument]
    needs: {instrument: {held: true, plugged: true}, object: {at: worktop}}
    outcomes: [{probability: 0.85, makes: {object: {sliced: true}}}]
  pry open:
    roles: {instrument: has prying part}
    steps: [lever crate with instrument]
    needs: {crate: {locked: false}, instrument: {held: true}}
    outcomes: [{probability: 0.85, makes: {crate: {open: true, pried: true}}}]
  measure with a tape:
    roles: {object: item or furniture or door or window}
    steps: [hold tape measure against object, look at tape measure]
    needs: {tape measure: {held: true}}
    outcomes: [{probability: 0.9, makes: {object: {measured: true}}}]

prohibitions:
  a tight fastener is not lifted:
    object: fastener
    verbs: pick up
    if: {tight: true}
    because: it must be undone first
  a driven nail is not lifted:
    object: fastener
    verbs: pick up
    if: {driven: true}
    because: it must be pulled out with a tool

examples:
  - {goal: remove the nail, scene: [nail, claw hammer], verbs: [lever]}
  - {goal: remove the screw, scene: [screw, screwdriver], verbs: [twist]}
  - {goal: pick up the bolt, scene: [tight bolt, wrench], uses: [wrench]}
  - {goal: tighten the bolt, scene: [bolt, pliers, wrench], uses: [wrench], avoids: [pliers]}
  - {goal: tighten the bolt, scene: [bolt, pliers, hammer], uses: [pliers]}
  - {goal: hammer in the nail, scene: [nail, mallet], verbs: [pick up, strike, put back]}
  - {goal: something to loosen a screw with, first: screwdriver}
  - {goal: hammer the nail, scene: [nail, rock], uses: [rock]}
