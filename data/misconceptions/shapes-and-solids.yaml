# area-calculation
- id: perimeter-for-area
  name: Finds the perimeter instead of the area
  skill: find-area
  why: "Adding the sides measures the way round a shape, not the space inside it."
  counterexample: "A 2 by 5 rectangle holds 10 squares, though the way round is 14."
  remedy: "Area is about covering the inside, so lengths are multiplied, not added."
- id: area-not-halved
  name: Forgets to halve
  skill: find-area
  why: "Multiplying the two lengths gives the area of a shape twice as big as this one."
  counterexample: "Cut a 2 by 3 rectangle along its diagonal: each triangle has area 3, not all 6."
  remedy: "A triangle is half a rectangle. The formulas for a trapezium and a rhombus have a half too."
  isOftenSlip: true
- id: border-on-one-side
  name: Adds a border to one side only
  skill: compound-area
  why: "A border runs along both ends of each length, so it changes that length twice."
  counterexample: "A 1 m path round a 2 m square makes it 1 + 2 + 1 = 4 m wide, not 3 m."
  remedy: "A border widens a shape at both ends, so add its width twice."
- id: squares-wrong-length
  name: Squares the wrong length in a circle
  skill: find-circle-area
  why: "The formula πr² works only with the radius of a whole circle."
  counterexample: "A circle of diameter 2 fits inside a square of area 4, yet π × 2² is over 12."
  remedy: "Square the radius, not the diameter. For a ring, find each circle's area and then subtract."
- id: area-scaled-as-length
  name: Scales area like a length
  skill: scale-area
  why: "Enlarging a shape changes both its length and its width."
  counterexample: "Double the sides of a 1 by 1 square and it holds 4 of the old squares, not 2."
  remedy: "Area depends on two lengths, so a change in length acts on it twice."
# perimeter-calculation
- id: area-for-perimeter
  name: Confuses perimeter with area
  skill: find-perimeter
  why: "Perimeter is the distance round the edge, while area is the space inside."
  counterexample: "A 1 m by 5 m rug covers 5 m², but the way round it is 12 m."
  remedy: "Perimeter adds the lengths round the edge. Area multiplies to cover the inside."
- id: omits-sides
  name: Leaves out some sides
  skill: find-perimeter
  why: "The perimeter goes all the way round, including sides with no length marked."
  counterexample: "Walk 3 m and then 2 m along a 3 m by 2 m rug, and you are only halfway round."
  remedy: "Trace the whole boundary with a finger, and tick each edge as you add it."
  isOftenSlip: true
- id: radius-as-diameter
  name: Uses the radius as the diameter
  skill: relate-radius-diameter
  why: "The radius reaches only from the centre to the edge, which is half of the way across."
  counterexample: "A circle of radius 1 is 2 across, so the way there and back is 4, and the way round cannot be only 3.14."
  remedy: "Circumference is π × diameter, and the diameter is twice the radius."
- id: counts-inner-edges
  name: Counts edges that are not on the boundary
  skill: compound-perimeter
  why: "Only edges on the open boundary are part of the distance round."
  counterexample: "Two 1 cm squares side by side have a perimeter of 6 cm, not 8 cm."
  remedy: "Where two shapes meet, or a wall does the job, that edge is not part of the distance round."
# plane-geometry
- id: wrong-angle-total
  name: Uses the wrong angle total
  skill: angles-in-triangles
  why: "Each kind of figure has its own angle total."
  counterexample: "Half a square is a triangle with angles 90°, 45° and 45°: 180°, where the square has 360°."
  remedy: "A line or triangle has 180°. A full turn or quadrilateral has 360°."
- id: wrong-equal-angles
  name: Takes the wrong angles to be equal
  skill: angles-in-triangles
  why: "Angles are equal only when a property of the figure makes them so."
  counterexample: "An isosceles triangle with a top angle of 100° cannot have a second angle of 100°."
  remedy: "Equal angles need a reason: equal sides opposite them, or parallel lines."
- id: interior-exterior-swapped
  name: Confuses interior and exterior angles
  skill: angles-in-polygons
  why: "An interior angle is inside the corner, and an exterior angle is the turn made there."
  counterexample: "360° ÷ 3 = 120°, yet the corners of an equilateral triangle are 60°."
  remedy: "They sit side by side on a straight line. Only exterior angles always total 360°."
- id: similar-shapes-mismatched
  name: Matches similar shapes wrongly
  skill: similar-shapes
  why: "Similar shapes have every matching side multiplied by the same number."
  counterexample: "Add 2 to each side of a 1 by 2 rectangle: 3 by 4 is no longer twice as long as it is wide."
  remedy: "Pair whole sides that face equal angles, and multiply by the scale factor rather than adding."
- id: hour-hand-fixed
  name: Forgets that the hour hand moves
  skill: angles-on-lines
  why: "The hour hand moves all the time, not in a jump on the hour."
  counterexample: "At 6:30 the hands are not together: the hour hand is halfway to 7."
  remedy: "The hour hand creeps on by half a degree every minute."
# pythagorean-theorem
- id: sides-not-squared
  name: Adds or subtracts the sides without squaring
  skill: apply-pythagoras
  why: "It is the squares on the sides that add up, not the sides themselves."
  counterexample: "Going 3 m east and 4 m north is 7 m, so the straight short cut must be less than 7 m."
  remedy: "The rule links the squares of the sides. Square first, and take the root last."
- id: wrong-hypotenuse
  name: Mistakes which side is the hypotenuse
  skill: apply-pythagoras
  why: "The side opposite the right angle is the longest, so only its square is a sum."
  counterexample: "That method makes a 5 m ladder, 3 m from a wall, reach 5.8 m up it."
  remedy: "Find the side opposite the right angle first. Its square is the total of the other two."
- id: not-right-angled
  name: Uses a triangle that is not right-angled
  skill: apply-pythagoras
  why: "Pythagoras' theorem is true only for a triangle with a right angle."
  counterexample: "A triangle can have sides 1, 1 and 1, but 1² + 1² is not 1²."
  remedy: "Draw a height or a diagonal to make a right angle, and use the sides of that triangle."
# solid-geometry
- id: volume-for-surface-area
  name: Uses volume where surface area is needed
  skill: find-surface-area
  why: "Volume measures the space inside a solid, not the faces that cover it."
  counterexample: "A 1 cm cube has a volume of 1 cm³, but it takes 6 squares to cover it."
  remedy: "Paint, paper and sheet metal cover faces, so add areas."
- id: miscounts-faces-or-edges
  name: Miscounts the faces or edges
  skill: count-faces-edges-vertices
  why: "Every face or edge that the solid really has counts once, whether or not you can see it."
  counterexample: "A drawing of a dice shows 3 faces, but it has 6."
  remedy: "Sketch the solid with its hidden edges, or its net, and list the parts in groups."
  isOftenSlip: true
- id: curved-surface-formula
  name: Uses the wrong formula for a curved surface
  skill: find-surface-area
  why: "A curved surface has the area of the flat shape that it unrolls to."
  counterexample: "A tin of radius 1 and height 1 has a label 2π long, so πrh covers only half of it."
  remedy: "A cylinder unrolls to circumference × height, a cone uses its slant height, and a sphere is 4πr²."
- id: stays-in-two-dimensions
  name: Stays in two dimensions
  skill: lengths-in-solids
  why: "A solid has height as well as length and width."
  counterexample: "A rod across the floor of a 3 by 4 by 12 box is 5 long, but one of 13 fits inside."
  remedy: "A line through a solid, or a layer of cubes, depends on all three directions."
# volume-calculation
- id: volume-from-two-dimensions
  name: Uses only two dimensions
  skill: find-volume
  why: "Two lengths give the size of only one layer of a solid."
  counterexample: "A 2 by 2 by 2 cube has 4 small cubes in each layer, but 8 in all."
  remedy: "Volume needs three lengths multiplied: an area, and then a height."
- id: surface-area-for-volume
  name: Confuses volume with surface area
  skill: find-volume
  why: "Surface area measures the faces of a solid, not the space inside it."
  counterexample: "A 1 cm cube has 6 cm² of faces, but holds only 1 cm³."
  remedy: "Volume is what fills a solid. Surface area is what wraps it."
- id: wrong-cross-section
  name: Uses the wrong cross-section
  skill: find-volume
  why: "Each layer of a prism has the area of its end face, whatever shape that is."
  counterexample: "Cut a box of volume 8 along a diagonal: each triangular prism holds 4, not 8."
  remedy: "Find the area of the end face with its own formula first, then multiply by the length."
- id: omits-one-third
  name: Forgets the third in a cone or pyramid
  skill: volume-of-curved-solids
  why: "A solid that narrows to a point does not fill the prism around it."
  counterexample: "A cone fits inside its cylinder with room to spare, so they cannot hold the same."
  remedy: "A solid that narrows to a point holds a third of the prism around it."
- id: volume-scaled-as-length
  name: Scales volume like a length
  skill: scale-volume
  why: "Enlarging a solid changes its length, its width and its height."
  counterexample: "Double the edges of a cube and it holds 8 of the old cubes, not 2."
  remedy: "Volume depends on three lengths, so cube the scale factor."
