- id: adds-lengths-for-area
  name: Adds the lengths to find an area
  skill: find-area
  why: "Area counts rows of squares, so the lengths are multiplied."
  counterexample: "A 3 by 4 rectangle holds 12 squares, not 7."
  remedy: "Sketch the rows of squares, and use the area formula for the shape."
- id: opposite-sides-not-halved
  name: Gives two opposite sides together as one side
  skill: find-perimeter
  why: "What is left of the perimeter belongs to two equal sides."
  counterexample: "With perimeter 10 and width 2, a length of 6 would make the perimeter 16."
  remedy: "Halve what is left after taking off both known sides."
  isOftenSlip: true
- id: multiplies-sides-for-perimeter
  name: Multiplies the sides to find a perimeter
  skill: find-perimeter
  why: "A perimeter is the distance around the edge, so the sides are added."
  counterexample: "Walking round a triangle with sides 3, 4 and 5 covers 12, not 60."
  remedy: "Add the length of every side."
- id: multiplies-every-side-for-area
  name: Multiplies every length to find an area
  skill: find-area
  why: "An area comes from two lengths at right angles, however many lengths the shape has."
  counterexample: "A 2 by 2 square holds 4 squares, not 2 × 2 × 2 × 2."
  remedy: "Write the area formula for the shape before you substitute."
- id: halves-parallelogram-area
  name: Uses the triangle formula for a rectangle or parallelogram
  skill: find-area
  why: "Base times height is already the whole shape, and halving gives a triangle."
  counterexample: "A 2 by 3 rectangle holds 6 squares, not 3."
  remedy: "Multiply the base by the perpendicular height, without halving."
- id: halves-both-lengths
  name: Halves both lengths in an area formula
  skill: find-area
  why: "Halving both lengths leaves a quarter of the product, not half."
  counterexample: "A triangle with base 2 and height 2 is half of 4 squares, so its area is 2 and not 1."
  remedy: "Halve once only."
- id: halves-area-to-find-length
  name: Halves a triangle's area instead of doubling it
  skill: find-area
  why: "Working backwards undoes the halving in the formula, so the area is doubled."
  counterexample: "Base 2 and height 4 give area 4, but 4 ÷ 2 ÷ 2 gives a height of 1."
  remedy: "Double the area, then divide by the known length."
- id: trapezium-from-one-parallel-side
  name: Uses only one parallel side of a trapezium
  skill: find-area
  why: "A trapezium's width changes, so its area uses the mean of both parallel sides."
  counterexample: "With parallel sides 1 and 3 and height 2, the area is 4, not 2 or 6."
  remedy: "Add the parallel sides, halve, then multiply by the height."
- id: trapezium-sum-not-bracketed
  name: Multiplies only one parallel side by the height
  skill: find-area
  why: "The halving and the height both apply to the sum of the parallel sides."
  counterexample: "With parallel sides 2 and 4 and height 3, the area is 9, but 1 + 4 × 3 is 13."
  remedy: "Add the parallel sides first."
- id: formula-applied-forwards
  name: Applies a formula forwards to find a missing length
  skill: find-area
  why: "The result of the formula is given, so its steps must be undone."
  counterexample: "A rectangle with area 6 and width 2 is 3 long. A length of 12 would give area 24."
  remedy: "Write the formula as an equation, and solve it for the length."
- id: area-unit-as-operation
  name: Squares or cubes the answer because of its unit
  skill: find-area
  why: "The small 2 or 3 belongs to the unit, and is not a further calculation."
  counterexample: "An area of 3 cm² is three centimetre squares, not nine."
  remedy: "Work out the formula once, then write the unit."
- id: diameter-as-radius
  name: Uses the diameter as the radius
  skill: relate-radius-diameter
  why: "The radius reaches only from the centre to the edge, so it is half the diameter."
  counterexample: "A circle 2 across fits in a square of area 4, so its area cannot be π × 2², which is over 12."
  remedy: "Check which length the formula uses, and halve the diameter for the radius."
- id: radius-diameter-reversed
  name: Doubles or halves the wrong way between radius and diameter
  skill: relate-radius-diameter
  why: "The diameter goes all the way across, so it is the longer of the two."
  counterexample: "A circle 4 across cannot have a radius of 8, which would not fit inside it."
  remedy: "Halve the diameter for the radius, and double the radius for the diameter."
- id: circumference-for-circle-area
  name: Uses the circumference formula for an area
  skill: find-circle-area
  why: "2πr measures the distance around a circle, not the space inside it."
  counterexample: "A circle of radius 10 covers about 314 squares, but 2π × 10 is only about 63."
  remedy: "Use πr² for area: square units need a squared length."
- id: circle-area-for-circumference
  name: Uses the area formula for a circumference
  skill: find-circumference
  why: "πr² measures the space inside a circle, not the distance around it."
  counterexample: "A circle of radius 10 fits in a square of perimeter 80, so it cannot be 314 around."
  remedy: "Use πd or 2πr for the distance around."
- id: squares-pi-with-radius
  name: Squares π in the circle formula
  skill: find-circle-area
  why: "In πr², only the radius is squared."
  counterexample: "A circle of radius 1 fits in a square of area 4, but π² is nearly 10."
  remedy: "Square the radius first, then multiply by π."
- id: radius-not-squared
  name: Leaves out the squaring of the radius
  skill: find-circle-area
  why: "The area of a circle depends on the radius multiplied by itself."
  counterexample: "A circle of radius 10 covers about 314 squares, but π × 10 is only about 31."
  remedy: "Start from A = πr², and keep the square in every step."
- id: omits-pi
  name: Leaves π out of a circle calculation
  skill: find-circle-area
  why: "π is part of the formula, and makes the result over three times as large."
  counterexample: "A circle 1 across is about 3.14 around, not 1."
  remedy: "Write the whole formula first, and keep π in every step."
  isOftenSlip: true
- id: merges-circle-formulas
  name: Merges the two circle formulas into 2πr²
  skill: find-circle-area
  why: "The 2 multiplies in the circumference and is an index in the area, but never both."
  counterexample: "For radius 1, 2πr² is over 6, yet the circle fits in a square of area 4."
  remedy: "Use πr² for area and 2πr for circumference."
- id: whole-circle-for-part
  name: Uses the whole circle or sphere for a part of it
  skill: find-circle-area
  why: "The formula gives the whole shape, and the question has only a fraction of it."
  counterexample: "A circle of radius 2 has area 4π, so its semicircle has only 2π."
  remedy: "Find what fraction of the whole shape you have, and multiply by it."
- id: omits-straight-edge
  name: Leaves the diameter out of a semicircle's perimeter
  skill: find-circumference
  why: "The perimeter goes all the way round, along the whole straight edge as well as the curve."
  counterexample: "A fence along only the curve of a semicircle leaves one side open."
  remedy: "Add the diameter to half of the circumference."
- id: wrong-sector-fraction
  name: Takes the wrong fraction of the circle for a sector
  skill: find-circle-area
  why: "A sector's share of the circle is its own angle out of 360°."
  counterexample: "A 90° sector is 90/360 of the circle, which is a quarter and not a half or three quarters."
  remedy: "Multiply the whole circle's value by the angle over 360."
- id: arc-length-includes-radii
  name: Adds the radii to an arc length
  skill: find-circumference
  why: "An arc is only the curved part of a sector's edge."
  counterexample: "A very thin sector of radius 5 has an arc of almost 0, not of more than 10."
  remedy: "Add the two radii only when the question asks for the perimeter."
- id: adds-lengths-for-volume
  name: Adds measurements to find a volume
  skill: find-volume
  why: "Volume counts layers of cubes, so the measurements are multiplied."
  counterexample: "A 2 by 2 by 2 cube holds 8 small cubes, not 6."
  remedy: "Find the area of one layer, then multiply by the number of layers."
- id: counts-visible-faces-only
  name: Counts only three faces of a cuboid
  skill: find-surface-area
  why: "Each face that you can see has a matching face opposite it."
  counterexample: "A dice shows three faces at once, but it has six."
  remedy: "Find the three different faces, then double their total."
- id: faces-taken-as-identical
  name: Treats different faces of a cuboid as the same size
  skill: find-surface-area
  why: "A cuboid has three pairs of faces, and each pair uses different lengths."
  counterexample: "A 1 by 2 by 3 box has faces of area 2, 3 and 6."
  remedy: "Work out each of the three pairs separately."
- id: edge-length-as-face-area
  name: Uses edge lengths in place of face areas
  skill: find-surface-area
  why: "Surface area adds the areas of the faces, and each area is a product of two lengths."
  counterexample: "Each face of a cube of side 3 holds 9 squares, so the total is 54 and not 18."
  remedy: "Find the area of each face first."
- id: omits-circular-faces
  name: Leaves out a circular face of the solid
  skill: find-surface-area
  why: "The total surface includes every flat end as well as the curved part."
  counterexample: "The label on a tin covers the curved part, but not the lid or the base."
  remedy: "Sketch the net, and add the area of every piece."
- id: takes-fraction-of-prism-volume
  name: Takes a half or a third of a prism's volume
  skill: find-volume
  why: "A prism or cylinder has the same cross-section all along, so no fraction is needed."
  counterexample: "Three layers of 4 cubes hold 12 cubes, not 6 or 4."
  remedy: "Multiply the area of the cross-section by the length."
- id: wrong-sphere-coefficient
  name: Uses the wrong number in front of πr³ for a sphere
  skill: find-volume
  why: "The volume of a sphere is exactly four thirds of πr³."
  counterexample: "A ball of radius 1 has volume about 4.2. It fits in a box of volume 8, so 4π is too much."
  remedy: "Write V = 4/3 × πr³ before you substitute."
- id: omits-final-square-root
  name: Stops before the square root in Pythagoras' theorem
  skill: apply-pythagoras
  why: "Combining the squares gives the square of the length, not the length itself."
  counterexample: "With shorter sides 3 and 4, the third side cannot be 25, which is longer than both together."
  remedy: "Take the square root as the last step."
  isOftenSlip: true
- id: halves-for-final-square-root
  name: Halves instead of square-rooting in Pythagoras' theorem
  skill: apply-pythagoras
  why: "A square is undone by a square root, not by halving."
  counterexample: "If c² = 100 then c = 10, because 50 × 50 is 2500."
  remedy: "Find the number that multiplies by itself to give the result."
- id: multiplies-sides-for-hypotenuse
  name: Multiplies the two sides to find the third
  skill: apply-pythagoras
  why: "Multiplying two sides measures an area, not a length."
  counterexample: "With shorter sides 3 and 4, the third side is 5, not 12 or 6."
  remedy: "Square both sides, add, then take the square root."
- id: wrong-trigonometric-ratio
  name: Chooses the wrong one of sin, cos and tan
  skill: find-side-by-trigonometry
  why: "Each ratio links one particular pair of sides, named from the angle."
  counterexample: "Opposite a 10° angle the side is short, yet cos 10° would make it nearly as long as the hypotenuse."
  remedy: "Label the sides from the angle, then pick the ratio that uses your two sides."
- id: trigonometric-ratio-rearranged-wrongly
  name: Rearranges a trigonometric ratio the wrong way
  skill: find-side-by-trigonometry
  why: "Whether you multiply or divide depends on where the unknown side is in the fraction."
  counterexample: "If sin 30° = 4/x, then x = 8. Multiplying gives 2, a hypotenuse shorter than the other side."
  remedy: "Write the ratio as an equation, and solve it one step at a time."
- id: tangent-sides-swapped
  name: Divides adjacent by opposite for the tangent
  skill: find-angle-by-trigonometry
  why: "Swapping the two sides finds the triangle's other acute angle."
  counterexample: "Opposite 1 and adjacent 10 make a small angle, but tan⁻¹(10) is about 84°."
  remedy: "Put the side opposite the angle on top."
- id: calculator-in-radians
  name: Uses a calculator in radian mode for degrees
  skill: use-calculator
  why: "In radian mode a calculator measures angles in a different unit."
  counterexample: "sin 30° is 0.5, but in radian mode sin 30 is about −0.99."
  remedy: "Set the calculator to degrees, and check that sin 30 gives 0.5."
  isOftenSlip: true
- id: omits-inverse-trigonometric-function
  name: Leaves out the inverse function when finding an angle
  skill: find-angle-by-trigonometry
  why: "Dividing the sides gives a ratio, and only the inverse function turns it into an angle."
  counterexample: "If sin x = 0.5, then x is 30° and not 0.5°."
  remedy: "Apply sin⁻¹, cos⁻¹ or tan⁻¹ to the ratio."
- id: trigonometric-ratio-as-length
  name: Gives the trigonometric ratio as the length
  skill: find-side-by-trigonometry
  why: "The ratio compares two sides, so the known side is needed to get a length."
  counterexample: "sin 30° is 0.5 in every right-angled triangle, however large it is."
  remedy: "Set the ratio equal to the fraction of the two sides, then solve."
- id: angle-used-without-function
  name: Uses the angle itself in place of its sin, cos or tan
  skill: find-side-by-trigonometry
  why: "It is the sine, cosine or tangent of the angle that links the sides."
  counterexample: "With hypotenuse 2 and angle 30°, the opposite side is 1 and not 60."
  remedy: "Find the sin, cos or tan of the angle first."
- id: scales-radius-for-part-of-circle
  name: Takes the fraction of the radius instead of the area
  skill: find-circle-area
  why: "A sector has the same radius as its whole circle."
  counterexample: "A quarter of a circle of radius 4 has area 4π, but a circle of radius 1 has area π."
  remedy: "Find the whole circle's area first, then take the fraction."
- id: volume-power-covers-product
  name: Multiplies before applying the power in a volume formula
  skill: find-volume
  why: "The power in the formula applies only to the radius."
  counterexample: "A cylinder of radius 1 and height 3 has volume 3π, not 9π."
  remedy: "Work out the power of the radius first, then multiply."
