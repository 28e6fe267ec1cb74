topic: volume-calculation
refresher:
  - "Volume counts the unit cubes that fill a solid, so it is in cm³ or m³. One litre is 1000 cm³."
  - "A prism or cylinder is its cross-section's area × its length. A cone or pyramid is a third of that. A sphere is 4/3 × π × radius³."
  - "Pouring or melting changes the shape but keeps the volume."
  - "Example: a box 5 cm by 4 cm by 3 cm holds 5 × 4 × 3 = 60 cm³."
misconceptions:
  - volume-from-two-dimensions
  - surface-area-for-volume
  - wrong-cross-section
  - omits-one-third
  - volume-scaled-as-length
