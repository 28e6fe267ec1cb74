topic: plane-geometry
refresher:
  - "Angles on a straight line make 180°, and round a point 360°. A triangle's angles make 180°, and an isosceles triangle has two equal ones."
  - "A polygon with n sides has interior angles totalling (n − 2) × 180°. Its exterior angles total 360°."
  - "Similar shapes have equal angles, and all their sides are multiplied by one scale factor."
  - "Example: a triangle with angles 50° and 60° has a third of 180 − 110 = 70°."
misconceptions:
  - wrong-angle-total
  - wrong-equal-angles
  - interior-exterior-swapped
  - similar-shapes-mismatched
  - hour-hand-fixed
