format: 1
note: Chores and errands, as the goals that they come to, and more of the words with which people give commands.
source: model-written
trust: 0.8

states:
  at:      {verbs: [restock, stock, set out, put out, lay out, organise, organize, pop, tuck]}
  held:
    names: [in your gripper, in the gripper, in your arms]
    verbs: [pickup, catch, select, choose, pick out, hold onto, take hold of, get hold of, snatch, scoop up]
  held_by: {verbs: [present, retrieve, grab, find, bring back, bring over, take back, give back, lend, send, supply]}
  reached:
    verbs: [navigate to, move to, head to, come to, proceed to, return to, go back to, come back to, run to, make your way to, visit, enter,
            go near, go in, go into, go inside, move into, move near, get near, get into, come into, walk into, head into, drive into,
            go over near, go next to, go close to, get close to, walk over to, move over to, head over to, walk up to, look for, search for]
  on:      {verbs: [toggle on, flick on, fire up, boot up, start up], undo: [toggle off, flick off]}

words:
  fronts: [machine, cycle, program, programme]

phrases:
  put away: {names: [tidy away, clear away, pack away, stow away, store away], makes: {at: proper place}}
  emergency stop: {names: [e stop], makes: {on: false}, using: emergency stop}
  recycle:  {makes: {at: recycling bin}}

objects:
  proper place: {is: [container, surface], abstract: true, note: It stands for wherever a thing is kept.}

tasks:
  tidy up:
    names: [tidy, clean up, clear up, straighten up, declutter, put things away, tidy up the house, tidy the house, tidy up here]
    goals: [put away everything]
  tidy <spot>:
    names: [tidy up <spot>, tidy <spot> up, declutter <spot>, straighten up <spot>]
    goals: [put away everything from <spot>]
  tidy <room>:
    names: [tidy up <room>, tidy <room> up, declutter <room>, straighten up <room>, clear up <room>]
    goals: [put away everything from <room>]
  tidy up <thing>:
    names: [tidy <thing>, tidy <thing> up]
    goals: [put away <thing>]
  do the dishes:
    names: [do the washing up, wash up]
    goals: [wash all the dirty washing up]
  load the dishwasher:
    names: [fill the dishwasher, stack the dishwasher]
    goals: [put all the dirty washing up in the dishwasher]
  unload the dishwasher:
    names: [empty the dishwasher, unpack the dishwasher]
    goals: [put away everything from the dishwasher]
  load <spot> with <things>:
    names: [load up <spot> with <things>, stock <spot> with <things>, pack <spot> with <things>]
    goals: [put <things> at <spot>]
  fill <cupboard front> with <things>:
    goals: [put <things> in <cupboard front>]
  lay <table>:
    names: [set <table>, set up <table>]
    goals:
      - put a plate, a fork, a knife and a glass on <table>
      - put a plate, a fork and a knife on <table>
      - put a plate, a fork and a glass on <table>
      - put a plate and a fork on <table>
  lay <table> with <things>:
    names: [set <table> with <things>, set up <table> with <things>, prepare <table> with <things>, "set <table>, i need <things>",
            "set <table>, <things>", "lay <table>, <things>", set <table> by putting <things> on it, set <table> by placing <things> on it]
    goals: [put <things> on <table>]
  do the laundry:
    names: [do the washing]
    goals: [launder all the dirty clothes]
  throw out the rubbish:
    names: [throw out the trash, throw away the trash, throw away the rubbish, pick up the litter]
    goals: [throw away all the litter]
  pour me <drink>:
    names: [pour us <drink>, pour me a glass of <drink>, pour me a cup of <drink>, serve me a glass of <drink>, give me a little <drink>, bring me a little <drink>]
    goals: ["pour <drink> into a glass, then give me the glass", "pour <drink> into a cup, then give me the cup"]
  make me a cup of tea:
    names: [make me tea, make me some tea, make me a tea, make me a mug of tea, brew me a cup of tea, make us some tea, serve tea]
    goals:
      - put a tea bag in a mug and brew it, then give me the mug
      - put a tea bag in a teacup and brew it, then give me the teacup
  make me a cup of coffee:
    names: [make me coffee, make me some coffee, make me a coffee, make me a mug of coffee, brew me a cup of coffee]
    goals:
      - put a mug under the coffee machine and brew some ground coffee with the coffee machine, then give me the mug
      - make coffee
  boil some water:
    names: [boil water, boil the water, heat some water, heat up some water]
    goals: [boil an electric kettle, boil a kettle, boil a pot]
