topic: solid-geometry
refresher:
  - "A solid has faces, edges where faces meet, and vertices where edges meet."
  - "Surface area is the total area of the faces: imagine the solid unfolded flat. A cylinder's curved face unrolls to 2πr × h. A cone's is πr × slant height. A sphere's surface is 4πr²."
  - "Example: a cube of side 3 cm has six faces, so its surface area is 6 × 9 = 54 cm²."
misconceptions:
  - volume-for-surface-area
  - miscounts-faces-or-edges
  - curved-surface-formula
  - stays-in-two-dimensions
