topic: area-calculation
refresher:
  - "Area counts the unit squares that cover a flat surface, so it is in cm² or m²."
  - "Rectangle: length × width. Triangle: ½ × base × perpendicular height. Trapezium: ½ × (a + b) × height. Circle: π × radius²."
  - "Split an awkward shape into simple ones, or take a hole away from a larger shape."
  - "Example: a triangle with base 6 cm and height 5 cm has area ½ × 6 × 5 = 15 cm²."
misconceptions:
  - perimeter-for-area
  - area-not-halved
  - border-on-one-side
  - squares-wrong-length
  - area-scaled-as-length
