- id: reads-wrong-protractor-scale
  name: Reads the wrong scale of the protractor
  skill: measure-angles
  why: "The two scales count from opposite ends, and only one starts on the arm of your angle."
  counterexample: "That method can make a thin 10° wedge measure 170°."
  remedy: "Follow the scale that has its 0 on one arm, and check whether the angle is acute or obtuse."
  isOftenSlip: true
- id: angle-size-from-arm-length
  name: Judges an angle by the length of its arms
  skill: measure-angles
  why: "An angle measures an amount of turn, which longer lines do not change."
  counterexample: "The corner of a stamp and the corner of a football pitch are both 90°."
  remedy: "Compare how far one arm must turn to reach the other."
- id: measures-other-side-of-angle
  name: Gives the angle on the other side of the arms
  skill: measure-angles
  why: "Two arms make two angles, which together complete a full turn."
  counterexample: "Three quarters of a turn is 270°, though the gap left is 90°."
  remedy: "Check which side is marked. For a reflex angle, take the smaller angle from 360°."
- id: adds-angles-at-different-points
  name: Adds angles on a line that do not share a point
  skill: angles-on-lines
  why: "Angles make a half turn only when they sit side by side at one point."
  counterexample: "Three posts on level ground each make 90° with it, which is 270° in all."
  remedy: "Use 180° only for angles that meet at one point and fill one side of the line."
- id: opposite-angles-as-supplementary
  name: Makes vertically opposite angles add to 180°
  skill: angles-on-lines
  why: "Where two lines cross, it is neighbouring angles that make a straight line."
  counterexample: "Open scissors by 10°: the handles open by 10° too, not by 170°."
  remedy: "Angles opposite each other at a crossing are equal."
- id: trusts-look-of-diagram
  name: Takes a fact from how the diagram looks
  skill: angles-in-triangles
  why: "A sketch is not exact, so only its marks and labels can be trusted."
  counterexample: "Angles of 89° and 90° look the same in a sketch."
  remedy: "Use only what is marked or stated, and give a reason for each step."
- id: co-interior-as-equal
  name: Takes co-interior angles to be equal
  skill: angles-in-parallel-lines
  why: "Between parallel lines, the two angles on one side of a crossing line make a half turn."
  counterexample: "Neighbouring corners of a leaning parallelogram are one acute and one obtuse."
  remedy: "Co-interior angles add to 180°. Alternate and corresponding angles are the equal ones."
- id: equal-angles-as-supplementary
  name: Makes alternate or corresponding angles add to 180°
  skill: angles-in-parallel-lines
  why: "A line crosses each of two parallel lines at the same slant."
  counterexample: "If the top corner of a Z is 40°, its bottom corner is just as sharp, not 140°."
  remedy: "Check whether both angles are acute or both obtuse. If so, they are equal."
- id: parallel-facts-without-parallels
  name: Uses parallel-line facts on lines that are not parallel
  skill: angles-in-parallel-lines
  why: "Those facts depend on the two lines pointing in exactly the same direction."
  counterexample: "Tilt only the top bar of a Z: its angle changes while the bottom angle does not."
  remedy: "Look for arrows or a statement that the lines are parallel before you use the fact."
- id: polygon-sum-from-side-count
  name: Multiplies 180° by the number of sides
  skill: angles-in-polygons
  why: "A polygon splits from one corner into two fewer triangles than it has sides."
  counterexample: "That method gives a square 720°, yet four right angles make 360°."
  remedy: "Take 2 from the number of sides, then multiply by 180°."
- id: exterior-angle-as-reflex
  name: Takes an exterior angle to be the whole outside of a corner
  skill: angles-in-polygons
  why: "An exterior angle lies between one side and the next side extended."
  counterexample: "Walking round a square, you turn 90° at each corner, not 270°."
  remedy: "Extend a side, and take the interior angle from 180°."
- id: irregular-polygon-as-regular
  name: Shares the angle total equally in an irregular polygon
  skill: angles-in-polygons
  why: "The angles are sure to be equal only if the polygon is regular."
  counterexample: "A triangle can have a right angle, although 180° ÷ 3 is 60°."
  remedy: "Find the angle total, then subtract the angles that you know."
- id: bearing-not-from-north
  name: Measures a bearing from a line other than north
  skill: use-bearings
  why: "A bearing names a direction only because everyone starts from the same one."
  counterexample: "Measured from east, due east would be 000°, which means north."
  remedy: "Draw a north line at the starting point, and measure from it."
- id: bearing-anticlockwise
  name: Measures a bearing anticlockwise
  skill: use-bearings
  why: "Turning the other way by the same angle faces another direction."
  counterexample: "West is 90° anticlockwise from north, but 090° is east."
  remedy: "Always turn clockwise from north, even when that is the long way round."
- id: bearing-from-wrong-point
  name: Measures a bearing at the wrong end of the journey
  skill: use-bearings
  why: "The way there and the way back point in opposite directions."
  counterexample: "If B is east of A, at 090°, then A is west of B, at 270°."
  remedy: "Stand at the point named after 'from'. To reverse a bearing, add or subtract 180°."
- id: back-bearing-from-full-turn
  name: Reverses a bearing by taking it from 360°
  skill: use-bearings
  why: "Facing the opposite way is a half turn, not a reflection in the north line."
  counterexample: "The opposite of 010° is nearly south, but 350° is nearly north."
  remedy: "Add 180° to a bearing below 180°, and otherwise subtract 180°."
- id: centre-angle-not-doubled
  name: Mixes up the angles at the centre and the circumference
  skill: circle-theorems
  why: "On the same arc, the angle at the centre is twice the angle at the circumference."
  counterexample: "A diameter makes 180° at the centre, but 90° at the circumference."
  remedy: "Find the arc that both angles stand on. Double going to the centre, and halve going to the edge."
- id: cyclic-opposites-as-equal
  name: Takes opposite angles of a cyclic quadrilateral to be equal
  skill: circle-theorems
  why: "Opposite corners stand on two arcs that together make the whole circle."
  counterexample: "A thin kite in a circle has one very sharp corner opposite a very wide one."
  remedy: "Opposite angles of a cyclic quadrilateral add to 180°."
- id: centre-as-cyclic-corner
  name: Treats a quadrilateral with a corner at the centre as cyclic
  skill: circle-theorems
  why: "A quadrilateral is cyclic only when all four corners lie on the circle."
  counterexample: "An angle of 100° at the centre faces one of 130° on the short arc, and they add to 230°."
  remedy: "Check each corner. If one is at the centre, use the angle at the centre instead."
- id: any-chord-as-diameter
  name: Assumes a right angle in any triangle inside a circle
  skill: circle-theorems
  why: "The angle at the circumference is 90° only when it stands on a diameter."
  counterexample: "An equilateral triangle fits in a circle, and all its angles are 60°."
  remedy: "Check that one side passes through the centre before you mark a right angle."
