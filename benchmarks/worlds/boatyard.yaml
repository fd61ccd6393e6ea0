# A made-up boatyard: 50 goals in its own words, each with its scene, and what its curator and a scripted model know.
# All of it is model-written.
goals:
  - [bring me the twirler, [screwdriver, person]]
  - [put the twirler on the workbench, [screwdriver, workbench]]
  - [pick up the twirler, [screwdriver, hammer]]
  - [put the twirler in the toolbox, [screwdriver, toolbox]]
  - [hand me the persuader, [hammer, person]]
  - [put the persuader on the shelf, [hammer, shelf]]
  - [pick up the persuader, [hammer, wrench]]
  - [bring me a cuppa holder, [mug, person]]
  - [put the cuppa holder in the sink, [mug, sink]]
  - [schlep the box to the table, [box, table]]
  - [schlep the bucket to the shelf, [bucket, shelf]]
  - [schlep the rope to the workbench, [rope, workbench]]
  - [please schlep the wrench to the table, [wrench, table]]
  - [batten the window, [open window]]
  - [batten the toolbox, [open toolbox]]
  - [batten the cabinet, [open cabinet]]
  - [kybosh the lamp, [{id: lamp, label: lamp, state: {"on": true}}]]
  - [kybosh the radio, [{id: radio, label: radio, state: {"on": true}}]]
  - [put the rope on the strongback, [rope, strongback]]
  - [put the hammer on the strongback, [hammer, strongback]]
  - [put the bucket on the strongback, [bucket, strongback]]
  - [put the rope in the lazarette, [rope, lazarette]]
  - [open the lazarette, [lazarette]]
  - [put the wrench in the lazarette, [wrench, lazarette]]
  - [cut the bread, [bread, pusser, table]]
  - [slice the apple, [apple, pusser, table]]
  - [bring me the pusser, [pusser, person]]
  - [bring me the fid, [fid, person]]
  - [put the fid on the workbench, [fid, workbench]]
  - [pick up the fid, [fid]]
  - [darken ship, [{id: lamp, label: lamp, state: {"on": true}}]]
  - [please darken ship, [{id: lamp, label: desk lamp, state: {"on": true}}]]
  - [darken ship and close the window, [{id: lamp, label: lamp, state: {"on": true}}, open window]]
  - [lock up for the night, [open window, open cabinet]]
  - [please lock up for the night, [open window, open cabinet, table]]
  - [square away the bench, [hammer, workbench, toolbox]]
  - [please square away the bench, [wrench, hammer, workbench, toolbox]]
  - [chinse the hull seam, [hull seam, caulking iron]]
  - [please chinse the hull seam, [hull seam, caulking iron, table]]
  - [chinse the hull seam and pick up the rope, [hull seam, caulking iron, rope]]
  - [deweed the anode, [anode, wire brush]]
  - [please deweed the anode, [anode, wire brush, workbench]]
  - [fold the tarp roll, [tarp roll]]
  - [sharpen the rope, [rope]]
  - [put the towel in the oven, [towel, oven]]
  - [give the knife to the child, [knife, child]]
  - [schlep the towel into the oven, [towel, oven]]
  - [bring me the hammer, [wrench, person]]
  - [open the window, [table]]
  - [it is a bit much, [table]]

# What the curator types where a cause is about this word or goal: the word, the lesson and the meaning.
lessons:
  twirler: [twirler, object, screwdriver]
  persuader: [persuader, object, hammer]
  cuppa holder: [cuppa holder, object, mug]
  schlep: [schlep, command, move]
  batten the cabinet: [batten, command, close]
  strongback: [strongback, kind, workbench]
  lazarette: [lazarette, kind, cabinet]
  pusser: [pusser, kind, knife]
  darken ship: [darken ship, task, switch off the lamp]

# The warnings that the curator overrules: a caulking iron is not for ironing clothes.
overruled: ["would no longer count as 'iron'"]

# What the model replies to a prompt that holds these words, by the first field of the form that it is given.
replies:
  kybosh:
    synonyms: {synonyms: [{word: kybosh, part_of_speech: command, means: switch off}], tasks: []}
  lock up for the night:
    synonyms: {synonyms: [], tasks: [{request: lock up for the night, goal: close the window and the cabinet}]}
  square away the bench:
    synonyms: {synonyms: [], tasks: [{request: square away the bench, goal: put the hammer in the toolbox}]}
  "object: fid":
    subject: {subject: {name: fid, uses: [splice rope], is_a: hand tool, traits: [], part_of: null}, objects: [], states: []}
    chains: {chains: [], prohibitions: []}
  chinse the hull seam:
    synonyms: {synonyms: [], tasks: []}
    objects:
      objects:
        - {name: hull seam, uses: [], is_a: fixture, traits: [], part_of: null}
        - {name: caulking iron, uses: [drive in caulk], is_a: hand tool, traits: [], part_of: null}
      states: [{adjective: chinsed, command: chinse}]
    chains:
      prohibitions: []
      chains:
        - goal: chinse the hull seam
          name: chinse a seam
          steps: [{verb: press, object: hull seam, instrument: caulking iron, place: null}]
          needs: [{thing: caulking iron, state: held, value: true}]
          makes: [{thing: hull seam, state: chinsed, value: true}]
          probability: 0.8
  deweed the anode:
    synonyms: {synonyms: [], tasks: []}
    objects:
      objects:
        - {name: anode, uses: [], is_a: fixture, traits: [], part_of: null}
        - {name: wire brush, uses: [], is_a: hand tool, traits: [], part_of: null}
      states: [{adjective: deweeded, command: deweed}]
    chains:
      prohibitions: []
      chains:
        - goal: deweed the anode
          name: deweed with a wire brush
          steps: [{verb: scrub, object: anode, instrument: wire brush, place: null}]
          needs: [{thing: wire brush, state: held, value: true}]
          makes: [{thing: anode, state: deweeded, value: true}]
          probability: 0.8
