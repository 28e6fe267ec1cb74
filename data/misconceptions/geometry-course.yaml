- id: confuses-circle-parts
  name: Mixes up the names of the parts of a circle
  skill: relate-radius-diameter
  why: "Each name says where the line or region starts and ends, and whether the centre is involved."
  counterexample: "Two radii cut off a sector, like a pizza slice, but one chord cuts off a segment."
  remedy: "Ask whether it is a line or a region, and whether it reaches the centre."

- id: confuses-geometric-terms
  name: Mixes up the definitions of lines and angles
  skill: measure-angles
  why: "Each term has one exact meaning, and a near neighbour does not fit it."
  counterexample: "A segment has two ends and can be measured, but a ray goes on for ever."
  remedy: "Check every word of the definition against a sketch."

- id: perimeter-shared-wrongly
  name: Shares a perimeter between the wrong number of sides
  skill: find-side-from-perimeter
  why: "The perimeter includes every side, so equal sides must each be counted."
  counterexample: "A rectangle with perimeter 10 and length 3 cannot be 7 wide, as 3 + 7 + 3 + 7 = 20."
  remedy: "Write the perimeter as the sum of all the sides, then solve."

- id: area-halved-for-side
  name: Divides an area by a fixed number to find a square's side
  skill: find-length-from-area
  why: "A square's area is its side times itself, so a square root undoes it."
  counterexample: "A square of area 36 has side 6, but 36 ÷ 4 = 9 and 9 × 9 = 81."
  remedy: "Take the square root, and check by squaring."

- id: volume-divided-by-one-length
  name: Divides a volume by a length instead of an area
  skill: find-length-from-volume
  why: "Volume is base area times height, so the whole base area must be divided out."
  counterexample: "A 2 by 3 by 4 cuboid has volume 24, but 24 ÷ 2 = 12 is not its height."
  remedy: "Find the area of the base first, then divide the volume by it."

- id: overlapping-pieces-added
  name: Counts part of a compound shape twice or leaves it in
  skill: compound-area
  why: "The pieces must cover the shape exactly, with no overlap and nothing extra."
  counterexample: "A 3 by 3 square with a 1 by 1 corner cut out has area 8, not 9."
  remedy: "Shade each piece once on a sketch, and subtract any piece that is cut out."

- id: assumes-extra-shape-property
  name: Gives a quadrilateral a property of a different one
  skill: classify-shapes
  why: "Each kind of quadrilateral has its own facts about sides, angles and diagonals."
  counterexample: "A long, thin rectangle has equal diagonals, but they do not cross at right angles."
  remedy: "Sketch a long, lopsided example and test the property on it."

- id: any-lengths-make-triangle
  name: Skips the check that two sides can reach across the third
  skill: identify-possible-triangles
  why: "Two sides must add up to more than the third, or they cannot meet away from it."
  counterexample: "Sticks of 1 cm and 2 cm cannot join the ends of a 10 cm stick."
  remedy: "Add the two shorter lengths and compare with the longest."

- id: angles-fix-triangle-size
  name: Takes three angles to fix a single triangle
  skill: identify-possible-triangles
  why: "Angles fix the shape of a triangle but not its size."
  counterexample: "Equilateral triangles of side 1 and side 5 both have three 60° angles."
  remedy: "Look for at least one given length."

- id: midsegment-equals-side
  name: Uses the wrong ratio between a midsegment and the third side
  skill: segments-in-triangles
  why: "A midsegment cuts off a half-size copy of the triangle."
  counterexample: "In an equilateral triangle of side 2, the midsegment closes a triangle of side 1."
  remedy: "Halve the third side to get the midsegment, and double to go back."

- id: centroid-as-midpoint
  name: Puts the centroid halfway along a median
  skill: segments-in-triangles
  why: "The centroid is twice as far from the vertex as from the opposite side."
  counterexample: "The centroid of (0, 3), (−1, 0) and (1, 0) is (0, 1), not (0, 1.5)."
  remedy: "Split the median into three equal parts, with two next to the vertex."

- id: tangent-right-angle-misplaced
  name: Misses or misplaces the right angle at a tangent
  skill: tangents-and-chords
  why: "A tangent makes 90° with the radius at the point where it touches, and with no other chord."
  counterexample: "If the radius is 3 and the tangent is 4, its far end is 5 from the centre, so that line is the hypotenuse."
  remedy: "Draw the radius to the point of contact and mark 90° there."

- id: chord-not-halved
  name: Uses a whole chord where half is needed
  skill: tangents-and-chords
  why: "The perpendicular from the centre cuts the chord in half, and only one half is in the triangle."
  counterexample: "A chord of 8 cannot be a shorter side of a triangle whose hypotenuse is a radius of 5."
  remedy: "Draw the right-angled triangle from the centre to one end of the chord."

- id: wrong-alternate-segment
  name: Takes the angle in the wrong segment
  skill: tangents-and-chords
  why: "The angle between a tangent and a chord equals the angle on the other side of that chord."
  counterexample: "A very short chord makes a tiny angle with the tangent, and it matches the tiny angle far across the circle."
  remedy: "Find the angle of the triangle that is opposite the chord."

- id: mismatched-congruent-parts
  name: Matches the wrong parts of congruent triangles
  skill: congruent-triangles
  why: "Equal parts are those in the same position in the two names."
  counterexample: "If ABC is congruent to PQR, then AB matches PQ, which need not equal QR."
  remedy: "Write one name above the other and read off the pairs."

- id: wrong-congruence-test
  name: Names a congruence test that does not fit the facts
  skill: congruent-triangles
  why: "The letters of a test list the equal sides and angles in order round the triangle."
  counterexample: "Two sides and the angle between them are SAS: nothing is known yet about a third side."
  remedy: "Mark the given facts on a sketch and read them in order."

- id: assumes-the-conclusion
  name: Uses the result as a reason in its own proof
  skill: prove-geometric-results
  why: "A reason must be given or already proved, or the argument goes in a circle."
  counterexample: "Saying that x = y because y = x would prove any two angles equal."
  remedy: "List the given facts, and check that each step uses only earlier ones."

- id: wrong-reason-for-step
  name: Gives a true fact that does not justify the step
  skill: prove-geometric-results
  why: "A reason must be about the very sides or angles in that step."
  counterexample: "Vertically opposite angles share a vertex, so that fact says nothing about angles at two different points."
  remedy: "Mark the two parts on a sketch, and name how they are placed."

- id: confuses-views-of-solid
  name: Uses the wrong view of a solid
  skill: plans-and-elevations
  why: "A plan looks down from above, and an elevation looks from the front or side."
  counterexample: "A tin is a circle from above, but a rectangle from the front."
  remedy: "Decide which measurement points towards you: that one is not seen."

- id: net-faces-miscounted
  name: Leaves out or mistakes faces in a net
  skill: plans-and-elevations
  why: "A net shows every face of the solid exactly once."
  counterexample: "A square and three triangles leave one side of a square-based pyramid open."
  remedy: "List the base, the top if there is one, and one face for each edge of the base."

- id: cross-section-ignores-direction
  name: Names a cross-section without regard to the direction of the cut
  skill: identify-cross-sections
  why: "One solid gives different shapes when it is cut in different directions."
  counterexample: "A cylinder gives a circle when cut across, but a rectangle when cut along its axis."
  remedy: "Trace the cut over each face that it meets."

- id: revolution-radius-swapped
  name: Takes the length along the axis as the radius
  skill: identify-cross-sections
  why: "The radius is the distance from the axis, and the side on the axis is the height."
  counterexample: "A 1 by 5 rectangle spun about its long side makes a thin rod of radius 1."
  remedy: "Sketch the axis, and mirror the shape across it."

- id: rate-applied-backwards-to-shape
  name: Divides the wrong way with an amount per area or volume
  skill: model-with-shapes
  why: "An amount per unit is the total divided by the area or volume."
  counterexample: "100 people on 2 km² is 50 per km², not 200 or 0.02."
  remedy: "Read the unit as a division, and check that more space holds more."

- id: unsuitable-model-shape
  name: Models an object with a solid of the wrong shape
  skill: model-with-shapes
  why: "The model must have about the same cross-sections as the object."
  counterexample: "A cone holds only a third as much as a tin of the same base and height."
  remedy: "Ask whether the object keeps its width, narrows to a point or is round all over."

- id: right-angle-test-misread
  name: Draws the wrong conclusion from comparing the squares
  skill: test-for-right-angle
  why: "The largest angle is 90° only when the squares balance, and it grows with the longest side."
  counterexample: "Sides 2, 2 and 3 give 4 + 4 < 9, and the angle opposite 3 is wider than 90°."
  remedy: "Compare the longest side's square with the sum of the other two squares."

- id: swaps-exact-values
  name: Mixes up the exact values of the special angles
  skill: exact-trigonometric-values
  why: "The side opposite 30° is the shortest, so sine and cosine differ there."
  counterexample: "sin 30° is 0.5, but cos 30° is about 0.87."
  remedy: "Sketch the triangle with sides 1, √3 and 2, or 1, 1 and √2, and read off the ratio."

- id: sine-rule-pairs-mismatched
  name: Pairs a side with an angle that is not opposite it
  skill: use-sine-rule
  why: "The sine rule links each side to the angle opposite it."
  counterexample: "With 5 opposite 30°, the side opposite 90° is 10. Swapped pairs give 2.5, yet it must be the longest."
  remedy: "Draw an arrow from each angle to its opposite side before substituting."

- id: ignores-obtuse-sine-solution
  name: Gives only the acute angle with a given sine
  skill: use-sine-rule
  why: "An angle and its supplement have the same sine, and a calculator gives only the acute one."
  counterexample: "sin 30° and sin 150° are both 0.5."
  remedy: "If the angle is obtuse, take the calculator's answer from 180°."

- id: cosine-rule-sign-error
  name: Uses the wrong sign in the cosine rule
  skill: use-cosine-rule
  why: "The term 2bc cos A is subtracted, so a smaller angle gives a shorter side."
  counterexample: "Sides 1 and 1 at 60° make an equilateral triangle, but adding the term gives √3 for the third side."
  remedy: "Write a² = b² + c² − 2bc cos A before substituting."

- id: cosine-rule-wrong-angle
  name: Uses an angle in the cosine rule that is not opposite the side
  skill: use-cosine-rule
  why: "The side on its own in the formula is opposite the angle in the formula."
  counterexample: "In a 3, 4, 5 triangle, only 5² = 3² + 4² gives the right angle."
  remedy: "Find the angle between the two sides that are multiplied."

- id: sine-area-without-sine
  name: Treats a sloping side as the height in ½ab sin C
  skill: find-triangle-area-by-sine
  why: "The height is b sin C, which is less than b unless the angle is 90°."
  counterexample: "Sides of 2 and 2 that almost close up enclose almost nothing, not an area of 2."
  remedy: "Multiply by the sine of the angle between the two sides."

- id: full-turn-as-pi
  name: Takes π radians to be a full turn
  skill: use-radians
  why: "A full turn is 2π radians, so π radians is 180°."
  counterexample: "A circle of radius 1 is 2π round, so an arc of π goes only halfway."
  remedy: "Start from π radians = 180°."

- id: radian-ratio-inverted
  name: Divides the radius by the arc to get radians
  skill: use-radians
  why: "Radians count how many radii fit along the arc."
  counterexample: "An arc of 6 on a radius of 2 is 3 radians, nearly half a turn, not 1/3."
  remedy: "Use arc = radius × angle."

- id: wrong-quadrant-sign
  name: Uses the wrong sign for the quadrant
  skill: use-unit-circle
  why: "Cosine is the x-coordinate and sine is the y-coordinate, so each is negative on half of the circle."
  counterexample: "At 180° the point is (−1, 0), so cos 180° is −1, not 1."
  remedy: "Sketch the angle, and read the signs of x and y."

- id: reference-angle-from-y-axis
  name: Measures a reference angle from the y-axis
  skill: use-unit-circle
  why: "The reference angle is between the radius and the x-axis."
  counterexample: "sin 170° is small, like sin 10°, and not large like sin 80°."
  remedy: "Find the difference from 180° or 360°."

- id: amplitude-as-full-height
  name: Takes the amplitude to be the whole height of the wave
  skill: trigonometric-graphs
  why: "The amplitude is measured from the midline to a peak."
  counterexample: "sin x goes from −1 to 1, and its amplitude is 1, not 2."
  remedy: "Halve the difference between the maximum and the minimum."

- id: period-multiplied-by-frequency
  name: Multiplies the period by the number in front of x
  skill: trigonometric-graphs
  why: "A larger multiplier makes the wave repeat sooner."
  counterexample: "sin 2x has finished a whole wave by x = 180°, because 2x is then 360°."
  remedy: "Divide 360° by the number in front of x."

- id: identity-without-squares
  name: Uses sin θ + cos θ = 1 without the squares
  skill: use-trigonometric-identities
  why: "The identity is Pythagoras' theorem, so it is the squares that add up to 1."
  counterexample: "In a 3, 4, 5 triangle, 3/5 + 4/5 = 7/5, but 9/25 + 16/25 = 1."
  remedy: "Square, subtract from 1, then take the square root."

- id: cofunction-angles-not-complementary
  name: Uses the wrong link between equal sines and cosines
  skill: use-trigonometric-identities
  why: "The side opposite one acute angle is adjacent to the other, and those angles add up to 90°."
  counterexample: "sin 30° = 0.5 = cos 60°, but cos 30° is about 0.87."
  remedy: "Make the two angles add up to 90°."

- id: adds-instead-of-scaling-sides
  name: Adds the same amount to each side of a similar shape
  skill: similar-shapes
  why: "Similar shapes multiply every length by the same factor."
  counterexample: "Adding 9 to each side of a 1 by 2 rectangle gives 10 by 11, which is almost a square."
  remedy: "Divide a pair of matching sides to get the scale factor, then multiply."
