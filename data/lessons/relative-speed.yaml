topic: relative-speed
refresher:
  - "Relative speed is how quickly the gap between two moving things changes. Time = gap ÷ relative speed."
  - "In opposite directions, add the speeds. In the same direction, subtract: at 50 km/h you gain 10 km each hour on someone doing 40 km/h."
  - "A current adds to a boat's speed downstream and takes away from it upstream."
  - "To pass each other completely, two trains must cover the sum of their lengths."
misconceptions:
  - relative-speed-direction
  - ignores-one-motion
  - omits-passing-length
  - boat-and-current
  - ignores-head-start
