robot: {at: office}
objects:
  - {id: office, label: office}
  - {id: kitchen, label: kitchen}
  - {id: door, label: door, between: [office, kitchen], state: {open: false, opens_away: true}}
  - {id: lever, label: lever handle, part_of: door}
  - {id: reader, label: badge reader, part_of: door}
  - {id: desk, label: desk, at: office}
  - {id: badge, label: badge, at: desk}
  - {id: visitor, label: person, at: office}
  - {id: counter, label: counter, at: kitchen}
  - {id: cola, label: cola, at: counter}
  - {id: lemonade, label: lemonade, at: counter}
