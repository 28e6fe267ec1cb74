topic: perimeter-calculation
refresher:
  - "Perimeter is the distance all the way round a shape, so it is a length: cm or m, never cm²."
  - "Walk round the edge and add every side, including those with no label. A rectangle gives 2 × (length + width)."
  - "A circle's perimeter, its circumference, is π × diameter."
  - "Example: a 7 cm by 3 cm rectangle has perimeter 2 × (7 + 3) = 20 cm."
misconceptions:
  - area-for-perimeter
  - omits-sides
  - radius-as-diameter
  - counts-inner-edges
