- id: domain-and-range-swapped
  name: Gives inputs for the range, or outputs for the domain
  skill: find-domain
  why: "The domain is about x values, and the range is about y values."
  counterexample: "For f(x) = x², the input −3 is allowed, yet no output is ever −3."
  remedy: "Ask whether the question is about what goes in or what comes out."
- id: intersection-from-intercepts
  name: Uses the intercepts to find where two lines cross
  skill: intersect-lines
  why: "An intercept is where one line meets an axis, not where it meets the other line."
  counterexample: "The lines y = x + 1 and y = 2x have intercepts 1 and 0, yet they cross at (1, 2)."
  remedy: "Make the two expressions for y equal, and solve for x."
- id: equal-gradients-as-crossing
  name: Gives a crossing point to lines with equal gradients
  skill: intersect-lines
  why: "Lines with the same gradient and different intercepts stay the same distance apart."
  counterexample: "The line y = x + 1 is always 1 above y = x, so they never meet."
  remedy: "Compare the gradients first, and then the intercepts."
- id: horizontal-vertical-equations-swapped
  name: Swaps the equations of horizontal and vertical lines
  skill: plot-straight-lines
  why: "The equation names the coordinate that stays the same along the line."
  counterexample: "The points (3, 0) and (3, 5) both have x = 3, and one is directly above the other."
  remedy: "Write down two points on the line, and see which coordinate they share."
- id: substitutes-wrong-coordinate
  name: Substitutes a y value for x in a graph's equation
  skill: plot-straight-lines
  why: "The first coordinate replaces x, and the second replaces y."
  counterexample: "The point (1, 2) is on y = 2x, but swapping its numbers would need 1 to be double 2."
  remedy: "Label the coordinates x and y before you substitute."
- id: segment-ratio-as-fraction
  name: Uses part over part as the fraction of a segment
  skill: divide-segment-in-ratio
  why: "A ratio compares two parts, but the fraction of the way along compares one part with the whole."
  counterexample: "The ratio 1:1 would put the point all the way along, not in the middle."
  remedy: "Add the parts of the ratio to get the denominator."
- id: segment-measured-from-wrong-end
  name: Measures along a segment from the wrong end
  skill: divide-segment-in-ratio
  why: "The order of the ratio says which end each part is next to."
  counterexample: "If AP:PB = 1:9, then P is close to A, not to B."
  remedy: "Sketch the segment, and write each part of the ratio on it."
- id: grid-length-ignores-negative
  name: Subtracts sizes to measure a length across an axis
  skill: shapes-on-coordinate-grids
  why: "A length that crosses an axis has a part on each side of it."
  counterexample: "From −3 to 3 would have length 0."
  remedy: "Subtract the smaller coordinate from the larger, keeping its sign."
- id: vertices-out-of-order
  name: Joins the vertices of a shape in the wrong order
  skill: shapes-on-coordinate-grids
  why: "The letters of a shape's name go round it in order."
  counterexample: "In a square ABCD, A is opposite C, so AC is not a side."
  remedy: "Sketch the points, and join them in the order of their letters."
- id: quadrilateral-from-partial-check
  name: Names a quadrilateral without checking both lengths and gradients
  skill: shapes-on-coordinate-grids
  why: "The most precise name depends on which sides are equal and on which are perpendicular."
  counterexample: "A square and a slanted rhombus both have four equal sides, so lengths alone cannot tell them apart."
  remedy: "Compare the lengths of two neighbouring sides, then multiply their gradients."
- id: any-line-as-proportional
  name: Treats every straight line as direct proportion
  skill: proportion-graphs
  why: "A straight line shows direct proportion only if it passes through the origin."
  counterexample: "On y = x + 5, doubling x from 1 to 2 takes y from 6 to 7, not to 12."
  remedy: "Check that y ÷ x is the same at every point."
- id: graph-rate-inverted
  name: Divides across by up to read a rate from a graph
  skill: proportion-graphs
  why: "The rate is the amount on the vertical axis for each 1 on the horizontal axis."
  counterexample: "If 2 kg cost £10, that method prices 1 kg at £0.20."
  remedy: "Say the units of the rate aloud, and divide in that order."
- id: rate-and-start-swapped
  name: Swaps the fixed amount and the rate in a linear model
  skill: linear-models
  why: "The rate is multiplied by the variable, and the fixed amount is counted only once."
  counterexample: "A £20 call-out plus £5 an hour costs £30 for 2 hours, not £45."
  remedy: "Ask which number still applies when the variable is 0."
- id: linear-model-ignores-start
  name: Leaves the starting amount out of a linear model
  skill: linear-models
  why: "A total that includes a starting amount is not proportional to the variable."
  counterexample: "If 1 km costs £5 and 2 km costs £7, each extra kilometre costs £2, not £5."
  remedy: "Find the rate from the change between two points."
- id: graph-as-picture
  name: Reads a travel graph as a picture of the route
  skill: distance-time-graphs
  why: "The graph shows how distance changes with time, not the shape of the road."
  counterexample: "A person who stands still on a steep hill makes a flat line."
  remedy: "Read the axes, and ask what happens to the distance as time passes."
- id: speed-from-end-point
  name: Finds a section's speed from its end point alone
  skill: distance-time-graphs
  why: "A section's speed uses only the distance and time within that section."
  counterexample: "A car parked 10 km from home at 2 hours would be moving at 5 km/h."
  remedy: "Divide the change in distance by the change in time."
- id: average-speed-omits-stops
  name: Leaves stops out of the time for a whole journey
  skill: distance-time-graphs
  why: "The average speed for a whole journey uses all of its time."
  counterexample: "A walk of 4 km with a day's rest in it would be as fast as one with no rest."
  remedy: "Divide the total distance by the time from start to finish."
- id: region-on-wrong-side
  name: Takes the wrong side of a boundary line
  skill: inequality-regions
  why: "Points above a line have a greater y than the line does, and points below have a smaller y."
  counterexample: "The point (0, 5) is above y = x, and 5 is not less than 0."
  remedy: "Test one point of the region in the inequality."
- id: boundary-inclusion-confused
  name: Mixes up solid and dashed boundary lines
  skill: inequality-regions
  why: "A solid line belongs to the region and goes with ≤ or ≥, but a dashed line does not."
  counterexample: "The point (1, 1) is on y = x, but 1 > 1 is false."
  remedy: "Ask whether a point on the line makes the inequality true."
- id: graph-roots-keep-bracket-signs
  name: Reads a graph's x-intercepts with the signs in the brackets
  skill: quadratic-graphs
  why: "The graph meets the x-axis where a bracket equals zero."
  counterexample: "On y = (x + 2)(x + 3), x = 2 gives y = 20, far from the axis."
  remedy: "Set each bracket equal to 0, and solve."
- id: graph-table-negative-square
  name: Makes the square of a negative x negative on a graph
  skill: quadratic-graphs
  why: "A negative number times itself is positive."
  counterexample: "The graph of y = x² would lose its symmetry, with (2, 4) on one side and (−2, −4) on the other."
  remedy: "Put each negative x in brackets before you square it."
- id: graph-families-confused
  name: Matches a graph with the wrong family of equations
  skill: recognise-graphs
  why: "Where x appears in an equation decides the shape of its graph."
  counterexample: "The graph of y = x² passes through the origin, but y = 2ˣ and y = 1/x never do."
  remedy: "Try x = 0, a large x and a negative x in the equation."
- id: asymptote-from-wrong-part
  name: Reads an asymptote from the wrong part of an equation
  skill: recognise-graphs
  why: "A vertical asymptote is where the denominator is zero, and a horizontal one is what y approaches for large x."
  counterexample: "The graph of y = 1/(x − 2) has the point (−2, −1/4), so x = −2 is no asymptote."
  remedy: "Set the denominator equal to 0, then see what y does when x is huge."
- id: repeated-root-as-crossing
  name: Mixes up touching and crossing the x-axis
  skill: polynomial-graphs
  why: "A squared factor never changes sign, so the curve turns back there."
  counterexample: "The graph of y = x² reaches the x-axis at 0 but never goes below it."
  remedy: "Look at each factor's power: an even power touches, and an odd power crosses."
- id: end-behaviour-from-wrong-term
  name: Misreads where the ends of a polynomial graph go
  skill: polynomial-graphs
  why: "Far from the origin, only the highest power and its sign matter."
  counterexample: "At x = 100, the value of 5x² − x³ is −950,000, although its first term is positive."
  remedy: "Put a large positive x and a large negative x into the highest power's term."
- id: increasing-as-positive
  name: Mixes up where a graph rises and where it is above the axis
  skill: graph-features
  why: "Increasing is about the direction of a graph, and positive is about its height."
  counterexample: "The line y = x − 10 rises at x = 0, although it is below the axis there."
  remedy: "Trace the graph from left to right, and note where it turns and where it crosses the axis."
- id: interval-from-y-values
  name: Describes an interval of a graph with y values
  skill: graph-features
  why: "An interval says where along the x-axis something happens."
  counterexample: "The graph of y = x² has height 4 both as it falls and as it rises."
  remedy: "Read the x-coordinates of the two ends."
- id: even-and-odd-confused
  name: Mixes up even and odd functions
  skill: graph-features
  why: "An even function gives the same output for x and −x, and an odd function gives opposite outputs."
  counterexample: "The even function x² gives 9 for both 3 and −3, not 9 and −9."
  remedy: "Write down the rule for f(−x) before you use it."
- id: graph-solution-from-y
  name: Gives y-coordinates as the solutions of an equation in x
  skill: solve-equations-graphically
  why: "The equation asks which values of x make the two sides equal."
  counterexample: "The graphs y = 2x and y = 6 meet at (3, 6), and x = 6 does not solve 2x = 6."
  remedy: "Read down from each meeting point to the x-axis."
- id: graph-solution-wrong-line
  name: Uses the wrong line to solve an equation from a graph
  skill: solve-equations-graphically
  why: "One side of the equation must match the curve, and the other side is the line to draw."
  counterexample: "The graph of y = x² meets the x-axis at 0, which does not solve x² = 9."
  remedy: "Rearrange until one side is the curve's expression, and draw the other side."
- id: horizontal-shift-reversed
  name: Moves a graph the wrong way for a change inside the bracket
  skill: transform-graphs
  why: "Adding to x inside the bracket makes each output happen at a smaller x."
  counterexample: "The graph of y = (x + 2)² has its lowest point at x = −2, not at x = 2."
  remedy: "Ask which x makes the bracket equal to the old input."
- id: graph-change-on-wrong-axis
  name: Applies a graph transformation to the wrong coordinate
  skill: transform-graphs
  why: "A change inside the bracket acts on x, and a change outside acts on y."
  counterexample: "The graph of y = x² + 3 has its lowest point at (0, 3), not on the x-axis."
  remedy: "Decide whether the change happens before or after the function acts."
- id: rate-without-dividing
  name: Gives the total change as the rate of change
  skill: rates-of-change
  why: "A rate is the change for each one unit of the input."
  counterexample: "Growing 10 cm in a week would be as fast as growing 10 cm in a year."
  remedy: "Divide the change in output by the change in input."
- id: curve-rate-from-one-point
  name: Divides height by time at one point of a curve for its rate
  skill: rates-of-change
  why: "A rate depends on how steep the graph is, not on how high it is."
  counterexample: "At the top of its flight a ball is high up, yet it is not rising at all."
  remedy: "Find the gradient between two points of the chord or tangent."
- id: distance-as-top-speed-times-time
  name: Multiplies one speed by the whole time when the speed changes
  skill: velocity-time-graphs
  why: "The distance is the area under the graph, which is a rectangle only at a steady speed."
  counterexample: "A car that slowly reaches 20 m/s would go as far as one that held 20 m/s throughout."
  remedy: "Split the area into triangles, rectangles and trapeziums."
- id: acceleration-ignores-start
  name: Leaves out the starting velocity when finding acceleration
  skill: velocity-time-graphs
  why: "Acceleration measures the change in velocity, not the velocity reached."
  counterexample: "A car at a steady 20 m/s would be accelerating."
  remedy: "Subtract the starting velocity, then divide by the time."
- id: circle-constant-as-radius
  name: Takes the number in a circle's equation as its radius
  skill: equation-of-circle
  why: "The number on the right is the square of the radius."
  counterexample: "The point (3, 0) is on x² + y² = 9, and it is only 3 from the centre."
  remedy: "Compare the equation with x² + y² = r²."
- id: circle-centre-signs
  name: Reads a circle's centre with the signs in the brackets
  skill: equation-of-circle
  why: "The centre is the point that makes both brackets zero."
  counterexample: "The circle (x − 5)² + y² = 1 passes through (4, 0) and (6, 0), nowhere near x = −5."
  remedy: "Set each bracket equal to 0, and solve."
- id: focus-distance-confused
  name: Mixes up the focal distance with the focus-directrix gap
  skill: focus-and-directrix
  why: "The vertex is halfway between the focus and the directrix, so p is half of the gap."
  counterexample: "With focus (0, 1) and directrix y = −1, the gap is 2 but the vertex is 1 from each."
  remedy: "Find the vertex first, and measure p from it to the focus."
- id: parabola-coefficient-as-focal-distance
  name: Takes 4p as the distance from vertex to focus
  skill: focus-and-directrix
  why: "In x² = 4py, the number that multiplies y is four times the distance to the focus."
  counterexample: "On x² = 4y, the point (2, 1) is 2 from both (0, 1) and y = −1, so p is 1, not 4."
  remedy: "Set the number equal to 4p, and solve for p."
- id: machine-steps-out-of-order
  name: Does the steps of a function machine in the wrong order
  skill: function-machines
  why: "Each step acts on the whole result of the step before it."
  counterexample: "Adding 1 and then doubling takes 3 to 8, but doubling first gives 7."
  remedy: "Write down the value after each step."
- id: shared-output-as-not-function
  name: Tests a function for repeated outputs instead of inputs
  skill: identify-functions
  why: "Only an input with two different outputs breaks the rule."
  counterexample: "Squaring is a function, although 2 and −2 both give 4."
  remedy: "Look for a repeated input, not a repeated output."
- id: compares-values-not-rates
  name: Compares the values of functions instead of their rates
  skill: compare-functions
  why: "A function can be larger and still be growing more slowly."
  counterexample: "The line y = x + 100 starts above y = 5x, but y = 5x is steeper."
  remedy: "For each function, find the change in y when x goes up by 1."
- id: table-rate-ignores-x-step
  name: Ignores the step in x when reading a rate from a table
  skill: compare-functions
  why: "The change in y must be compared with the change in x."
  counterexample: "The points (0, 0) and (10, 10) are on y = x, whose rate is 1, not 10."
  remedy: "Divide each change in y by its change in x."
- id: any-pattern-as-linear
  name: Calls a function linear when its rate changes
  skill: compare-functions
  why: "A linear function changes by the same amount for every equal step in x."
  counterexample: "The squares 1, 4, 9 follow a pattern, but they go up by 3 and then by 5."
  remedy: "Check that the differences in y are equal."
- id: wrong-piece-of-function
  name: Uses the wrong piece of a piecewise function
  skill: piecewise-functions
  why: "Each rule applies only to the inputs that meet its condition."
  counterexample: "A rule for x < 3 says nothing about x = 3, because 3 is not less than 3."
  remedy: "Test the input against each condition before you calculate."
- id: transformations-out-of-order
  name: Does two transformations in the wrong order
  skill: combine-transformations
  why: "The second transformation acts on the image from the first, and the order can matter."
  counterexample: "Moving (1, 0) right by 2 and reflecting in the y-axis gives (−3, 0), but the other order gives (1, 0)."
  remedy: "Write down the image after each transformation."
- id: rigid-motion-confused
  name: Mixes up which transformations keep lengths
  skill: combine-transformations
  why: "Translations, reflections and rotations keep lengths, but an enlargement multiplies them."
  counterexample: "Turning a ruler round does not change its length, but enlarging a photograph of it does."
  remedy: "Check each step for a scale factor."
- id: two-reflections-as-one
  name: Combines two reflections into one reflection
  skill: combine-transformations
  why: "The second reflection flips the shape back, so the result is not a mirror image."
  counterexample: "Reflect a left hand twice and it is a left hand again."
  remedy: "Follow one point through both reflections."
- id: vector-route-from-wrong-point
  name: Leaves out the first part of a vector route
  skill: vector-geometry
  why: "A route must run all the way from the first point named to the second."
  counterexample: "Half of AB leads from A to the midpoint, so it cannot also lead there from O."
  remedy: "Write the route as a chain of points before you use any vectors."
- id: parallel-vectors-by-adding
  name: Adds the same amount to each part for a parallel vector
  skill: vector-geometry
  why: "Parallel vectors are multiples of each other."
  counterexample: "The vector (1, 0) is horizontal, but adding 1 to each part gives (2, 1), which slopes."
  remedy: "Find the multiplier from one part, and use it on the other."
