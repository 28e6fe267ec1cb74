- skill: plot-coordinates
  americanName: The coordinate plane
  aliases: [coordinates, plotting points, four quadrants, coordinate plane, ordered pairs, Cartesian coordinates, reading coordinates, coordinates in all four quadrants]
  prerequisites: [order-numbers]
  curricula: [common-core-7, common-core-8, gcse-foundation, gcse-higher]
  standards: [6.NS.C.6, 6.NS.C.8, 6.G.A.3, A8]
  lesson:
    - "A point (x, y) is x across from the origin and y up. A negative x means left, and a negative y means down."
    - "So (−3, 2) is 3 left and 2 up. Points with the same y are on a horizontal line: from (−3, 2) to (4, 2) is 4 − (−3) = 7 units."

- skill: plot-straight-lines
  americanName: Graphing linear equations
  aliases: [straight-line graphs, linear graphs, plotting linear graphs, drawing straight lines, table of values, graphing lines, horizontal and vertical lines, linear equations and graphs, points on a line]
  prerequisites: [plot-coordinates, substitute-into-expression]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [HSA-REI.D.10, 8.F.A.3, A9]
  lesson:
    - "A graph is every point whose coordinates make its equation true. Choose values of x, work out each y, and join the points."
    - "For y = 2x + 1, x = 3 gives y = 7, so (3, 7) is on the line. The line x = 4 is vertical and y = 4 is horizontal."

- skill: gradient-from-points
  americanName: Slope from two points
  aliases: [gradient, slope, gradient of a line, finding slope, rise over run, slope formula, slope from a graph, calculating gradients]
  prerequisites: [plot-coordinates, add-subtract-negatives]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.B.6, 8.F.B.4, A10]
  lesson:
    - "The gradient is how far a line rises for each 1 across: change in y ÷ change in x. A line that falls has a negative gradient."
    - "Subtract in the same order both times. From (1, 2) to (4, 8) it is (8 − 2) ÷ (4 − 1) = 2."

- skill: gradient-from-equation
  americanName: Slope from the equation of a line
  aliases: ["y = mx + c", "y = mx + b", slope-intercept form, gradient and intercept, gradient, slope, slope and y-intercept, straight-line graphs]
  prerequisites: [gradient-from-points, plot-straight-lines]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.B.6, 8.F.A.3, A10]
  lesson:
    - "When a line is written as y = mx + c, its gradient is m, the number that multiplies x, with its sign."
    - "Make y the subject first. 2y + 6x = 8 becomes y = −3x + 4, so the gradient is −3."

- skill: line-intercepts
  aliases: [intercepts, x-intercept, y-intercept, x- and y-intercepts, graphing using intercepts, where a line crosses the axes, standard form of a line, cover-up method]
  prerequisites: [plot-straight-lines, solve-by-multiplying-or-dividing]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [HSF-IF.C.7, A10]
  lesson:
    - "Everywhere on the y-axis x is 0, and everywhere on the x-axis y is 0."
    - "For 2x + 3y = 12, putting x = 0 gives the y-intercept 4, and putting y = 0 gives the x-intercept 6."

- skill: equation-of-line
  americanName: Writing the equation of a line
  aliases: [equation of a straight line, "y = mx + c", writing linear equations, point-slope form, slope-intercept form, equation of a line through two points, forms of linear equations, straight-line graphs]
  prerequisites: [gradient-from-equation, gradient-from-points]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.B.6, 8.F.B.4, HSA-CED.A.2, HSF-LE.A.2, A9]
  lesson:
    - "Find the gradient m first. Then put one known point into y = mx + c to find c."
    - "With gradient 3 through (2, 5): 5 = 3 × 2 + c, so c = −1 and the line is y = 3x − 1."

- skill: parallel-lines
  americanName: Slopes of parallel lines
  aliases: [parallel and perpendicular lines, equations of parallel lines, parallel gradients, parallel slopes, parallel line graphs]
  prerequisites: [equation-of-line]
  curricula: [algebra-1, geometry, gcse-foundation, gcse-higher]
  standards: [HSG-GPE.B.5, A9]
  lesson:
    - "Parallel lines are equally steep, so they have the same gradient and different intercepts."
    - "A line parallel to y = 2x + 1 is y = 2x + c. If it passes through (3, 4), then 4 = 6 + c, so c = −2."

- skill: perpendicular-lines
  americanName: Slopes of perpendicular lines
  aliases: [parallel and perpendicular lines, equations of perpendicular lines, perpendicular gradients, perpendicular slopes, negative reciprocal, opposite reciprocal slopes]
  prerequisites: [parallel-lines, find-reciprocals]
  curricula: [algebra-1, geometry, gcse-higher]
  standards: [HSG-GPE.B.5, A9]
  lesson:
    - "The gradients of perpendicular lines multiply to −1. Turn the gradient upside down and change its sign."
    - "A line perpendicular to y = 2x + 1 has gradient −1/2. Use a point on it to find its intercept."

- skill: midpoint-of-segment
  aliases: [midpoint, midpoints, midpoint formula, midpoint of a line, midpoint of two points, finding an endpoint, distance and midpoints]
  prerequisites: [plot-coordinates]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [HSG-GPE.B.6, G11]
  lesson:
    - "The midpoint is halfway across and halfway up, so take the mean of the x values and the mean of the y values."
    - "The midpoint of (1, 2) and (7, 10) is (8 ÷ 2, 12 ÷ 2), which is (4, 6)."

- skill: divide-segment-in-ratio
  americanName: Partitioning a line segment
  aliases: [partitioning segments, dividing line segments, directed line segments, section formula, coordinates and ratio, point on a line in a given ratio]
  prerequisites: [midpoint-of-segment, share-in-ratio]
  curricula: [geometry, gcse-higher]
  standards: [HSG-GPE.B.6, G11]
  lesson:
    - "If AP:PB = 1:2, then P is 1/3 of the way from A to B. Take that fraction of the change in x and in y, and add it to A."
    - "From (1, 2) to (7, 11) the change is (6, 9). A third of it is (2, 3), so P is (3, 5)."

- skill: shapes-on-coordinate-grids
  americanName: Polygons in the coordinate plane
  aliases: [coordinate geometry, coordinate proofs, analytic geometry, area and perimeter on the coordinate plane, quadrilaterals on the coordinate plane, missing vertex, geometry problems on coordinate axes]
  prerequisites: [plot-coordinates, find-area]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [6.G.A.3, HSG-GPE.B.4, HSG-GPE.B.7, G11]
  lesson:
    - "Sketch the points first. Differences in coordinates give lengths, and gradients show which sides are parallel or perpendicular."
    - "A rectangle with opposite corners (−1, 2) and (4, 5), and sides along grid lines, is 5 wide and 3 high, so its area is 15."

- skill: intersect-lines
  americanName: Intersection of two lines
  aliases: [point of intersection, intersecting graphs, solving simultaneous equations graphically, solving systems by graphing, graphical simultaneous equations, systems of equations with graphing]
  prerequisites: [plot-straight-lines, solve-unknown-on-both-sides]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.C.8, HSA-REI.C.6, HSA-REI.D.11, A19]
  lesson:
    - "The point where two lines cross is on both, so it solves both equations."
    - "For y = 2x + 1 and y = x + 4, solve 2x + 1 = x + 4 to get x = 3. Then y = 7, so they cross at (3, 7)."

- skill: proportion-graphs
  americanName: Graphs of proportional relationships
  aliases: [direct proportion graphs, conversion graphs, graphing proportional relationships, unit rate as slope, constant of proportionality from a graph, comparing proportional relationships]
  prerequisites: [plot-coordinates, direct-proportion]
  curricula: [common-core-7, common-core-8, gcse-foundation, gcse-higher]
  standards: [7.RP.A.2, 8.EE.B.5, R14]
  lesson:
    - "Two quantities are in direct proportion when their graph is a straight line through the origin. Its gradient is the rate."
    - "If the line passes through (4, 12), each 1 across is worth 12 ÷ 4 = 3, so y = 3x."

- skill: linear-models
  americanName: Linear models
  aliases: [real-life graphs, interpreting gradient and intercept, linear word problems, modelling with linear functions, rate of change and initial value, interpreting slope and y-intercept, linear functions, fixed charge graphs]
  prerequisites: [gradient-from-points, plot-straight-lines]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.C.9, 8.F.B.4, HSF-LE.B.5, HSA-CED.A.2, HSF-BF.A.1, A14, R14]
  lesson:
    - "In a straight-line model, the intercept is the starting amount and the gradient is the change for each extra unit."
    - "A taxi that costs £3 plus £2 a kilometre has C = 2d + 3. The £3 is paid once, however far you go."

- skill: distance-time-graphs
  aliases: [travel graphs, distance time graph, journey graphs, real-life graphs, position-time graphs, speed from a graph, qualitative graphs]
  prerequisites: [plot-coordinates, use-speed-formula]
  curricula: [common-core-8, gcse-foundation, gcse-higher]
  standards: [8.F.B.5, A14, R14]
  lesson:
    - "On a distance-time graph the gradient is the speed. Steeper means faster, flat means stopped, and falling means coming back."
    - "A section that rises from 10 km to 40 km in 2 hours shows a speed of 30 ÷ 2 = 15 km/h."

- skill: inequality-regions
  americanName: Graphing linear inequalities in two variables
  aliases: [graphical inequalities, shading regions, inequalities on graphs, systems of inequalities, two-variable inequalities, feasible region, linear programming, graphing inequalities]
  prerequisites: [plot-straight-lines, reverse-inequality-sign]
  curricula: [algebra-1, gcse-higher]
  standards: [HSA-REI.D.12, HSA-CED.A.3, A22]
  lesson:
    - "Draw the boundary line: solid for ≤ or ≥, and dashed for < or >. Then test a point to see which side works."
    - "For y > x + 1, the point (0, 0) gives 0 > 1, which is false. So the region is on the other side, above the dashed line."

- skill: quadratic-graphs
  americanName: Graphing quadratic functions
  aliases: [parabolas, plotting quadratic graphs, sketching quadratics, graphing quadratics, axis of symmetry, roots and intercepts of quadratics, features of quadratic functions, quadratic functions]
  prerequisites: [plot-straight-lines, solve-by-factorising]
  curricula: [algebra-1, gcse-foundation, gcse-higher]
  standards: [HSF-IF.C.7, HSF-IF.C.8, HSF-IF.B.4, A11, A12]
  lesson:
    - "The graph of a quadratic is a parabola. It crosses the x-axis at its roots, and its turning point is midway between them."
    - "y = (x − 1)(x − 5) has roots 1 and 5. Its line of symmetry is x = 3, and its turning point is (3, −4)."

- skill: recognise-graphs
  americanName: Recognizing function families
  aliases: [types of graph, parent functions, reciprocal graphs, exponential graphs, non-linear graphs, cubic and reciprocal graphs, matching graphs to equations, asymptotes, other graphs]
  prerequisites: [quadratic-graphs]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSF-IF.C.7, A12]
  lesson:
    - "The equation tells you the shape. An x² makes a U, an x³ makes a curve whose ends go opposite ways, and 1/x makes two separate branches."
    - "With x as the power, as in y = 2ˣ, the curve passes through (0, 1), climbs ever faster and never reaches the x-axis."

- skill: polynomial-graphs
  americanName: Graphs of polynomials
  aliases: [cubic graphs, sketching cubics, polynomial graphs, end behaviour, zeros of polynomials, multiplicity of zeros, graphing polynomial functions]
  prerequisites: [quadratic-graphs, use-zero-product-property]
  curricula: [algebra-2, gcse-higher]
  standards: [HSA-APR.B.3, HSF-IF.C.7, A12]
  lesson:
    - "Each factor gives a point on the x-axis. At a squared factor the curve touches the axis and turns back. The highest power decides where the ends go."
    - "y = (x + 1)(x − 2)² crosses at −1 and touches at 2. It falls on the left and rises on the right, like y = x³."

- skill: graph-features
  aliases: [increasing and decreasing intervals, interpreting graphs of functions, maximum and minimum points, key features of functions, analysing graphs, even and odd functions, positive and negative intervals]
  prerequisites: [plot-straight-lines, identify-functions]
  curricula: [common-core-8, algebra-1, algebra-2]
  standards: [8.F.B.5, HSF-IF.B.4, HSF-BF.B.3]
  lesson:
    - "Read a graph from left to right. It is increasing where it goes up, and positive where it is above the x-axis. Describe both with values of x."
    - "y = x² − 4 is increasing for x > 0 and negative for −2 < x < 2. It is an even function: f(−x) = f(x). An odd one has f(−x) = −f(x)."

- skill: solve-equations-graphically
  americanName: Solving equations by graphing
  aliases: [graphical solutions, solving quadratics graphically, using graphs to solve equations, "solving f(x) = g(x)", intersection of a line and a curve, solving quadratics by graphing]
  prerequisites: [intersect-lines, quadratic-graphs]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSA-REI.D.11, A11, A18]
  lesson:
    - "The solutions of f(x) = g(x) are the x-coordinates of the points where the two graphs meet."
    - "y = x² meets y = x + 2 at (−1, 1) and (2, 4), so x² = x + 2 has the solutions −1 and 2."

- skill: transform-graphs
  americanName: Transformations of functions
  aliases: [graph transformations, transformations of graphs, translating graphs, reflecting graphs, shifting functions, stretching graphs, function transformations, "f(x + a)"]
  prerequisites: [evaluate-function, quadratic-graphs, translate-shapes]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSF-BF.B.3, A13]
  lesson:
    - "A change outside the bracket acts on y: f(x) + 2 moves the graph up 2, and −f(x) reflects it in the x-axis."
    - "A change inside acts on x, in reverse: f(x + 2) moves it 2 left, and f(−x) reflects it in the y-axis. So under f(x + 2), (5, 1) goes to (3, 1)."

- skill: rates-of-change
  americanName: Average rate of change
  aliases: [rates of change, average rate of change, instantaneous rate of change, gradient of a curve, tangents to curves, estimating gradients, gradient of a chord]
  prerequisites: [gradient-from-points, evaluate-function]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSF-IF.B.6, R15, A15]
  lesson:
    - "An average rate of change is the gradient of the chord between two points. The rate at one instant is the gradient of the tangent there."
    - "For f(x) = x² from x = 1 to x = 4, the average rate is (16 − 1) ÷ (4 − 1) = 5."

- skill: velocity-time-graphs
  aliases: [speed-time graphs, velocity-time graphs, area under a curve, area under a graph, trapezium rule, acceleration from a graph, kinematics graphs]
  prerequisites: [distance-time-graphs, find-area]
  curricula: [gcse-higher]
  standards: [A14, A15]
  lesson:
    - "On a velocity-time graph the gradient is the acceleration, and the area underneath is the distance travelled."
    - "From rest to 12 m/s in 4 s, the acceleration is 3 m/s² and the distance is ½ × 4 × 12 = 24 m. Under a curve, estimate the area with trapeziums."

- skill: equation-of-circle
  aliases: [circle equations, equations of circles, circle graphs, equation of a tangent to a circle, centre and radius of a circle, circles in the coordinate plane, conic sections]
  prerequisites: [distance-between-points, perpendicular-lines]
  curricula: [geometry, gcse-higher]
  standards: [HSG-GPE.A.1, A16]
  lesson:
    - "A circle with centre (a, b) and radius r is (x − a)² + (y − b)² = r². So x² + y² = 25 has its centre at the origin and radius 5."
    - "A tangent is perpendicular to the radius. At (3, 4) the radius has gradient 4/3, so the tangent has gradient −3/4."

- skill: focus-and-directrix
  aliases: [focus and directrix, equation of a parabola, directrix, focus of a parabola, conic sections, parabola as a locus]
  prerequisites: [quadratic-graphs, distance-between-points]
  curricula: [geometry, algebra-2]
  standards: [HSG-GPE.A.2]
  lesson:
    - "Each point of a parabola is equally far from its focus and its directrix, so the vertex is halfway between them."
    - "With vertex (h, k) and the focus p above it, the equation is y = (x − h)²/(4p) + k. Focus (0, 2) and directrix y = −2 give y = x²/8."

- skill: function-machines
  americanName: Input-output rules
  aliases: [function machines, number machines, inputs and outputs, input-output tables, function rules, two-step function machines]
  prerequisites: [order-of-operations]
  curricula: [common-core-8, gcse-foundation, gcse-higher]
  standards: [8.F.A.1, A7]
  lesson:
    - "A function machine does its steps in order to turn an input into an output. With × 3 then + 2, the input 5 gives 17."
    - "To find an input, undo the steps in reverse order: 17 − 2 = 15, then 15 ÷ 3 = 5."

- skill: identify-functions
  aliases: [relations and functions, is it a function, vertical line test, what is a function, mapping diagrams, introduction to functions, defining functions]
  prerequisites: [function-machines, plot-coordinates]
  curricula: [common-core-8, algebra-1]
  standards: [8.F.A.1, HSF-IF.A.1]
  lesson:
    - "A function gives exactly one output for each input. Two inputs may share an output."
    - "The pairs (1, 5) and (2, 5) can belong to a function, but (1, 5) and (1, 6) cannot. On a graph, no vertical line meets a function twice."

- skill: compare-functions
  americanName: Comparing linear and nonlinear functions
  aliases: [linear and nonlinear functions, comparing functions, comparing linear functions, linear or nonlinear, comparing rates of change, multiple representations of functions]
  prerequisites: [identify-functions, gradient-from-equation]
  curricula: [common-core-8, algebra-1]
  standards: [8.F.A.2, 8.F.A.3, HSF-IF.C.9]
  lesson:
    - "A function is linear when equal steps in x always give equal steps in y. To compare two functions, find the same feature of each."
    - "A table with (0, 1), (2, 7) and (4, 13) rises by 3 for each 1 across, so it grows faster than y = 2x + 9."

- skill: evaluate-function
  americanName: Function notation
  aliases: [function notation, evaluating functions, "f(x)", f of x, substituting into functions, interpreting function notation]
  prerequisites: [substitute-into-expression, function-machines]
  curricula: [algebra-1, gcse-higher]
  standards: [HSF-IF.A.2, A7]
  lesson:
    - "f(3) means the output of the function f when the input is 3. It does not mean f times 3."
    - "Replace every x with the input, in brackets. If f(x) = x² + 1, then f(−3) = (−3)² + 1 = 10."

- skill: find-domain
  aliases: [domain and range, domain, range of a function, domain restrictions, finding the domain, domain of a radical function, reasonable domain]
  prerequisites: [evaluate-function, identify-functions]
  curricula: [algebra-1, algebra-2]
  standards: [HSF-IF.A.1, HSF-IF.B.5]
  lesson:
    - "The domain is the inputs that a function allows, and the range is the outputs that it gives."
    - "You cannot divide by 0 or take the square root of a negative number. So √(x − 3) has domain x ≥ 3, and its outputs are 0 or more."

- skill: piecewise-functions
  aliases: [piecewise-defined functions, step functions, evaluating piecewise functions, piecewise graphs, absolute value and piecewise functions, absolute value graphs]
  prerequisites: [evaluate-function]
  curricula: [algebra-1, algebra-2]
  standards: [HSF-IF.A.2, HSF-IF.C.7]
  lesson:
    - "A piecewise function has different rules for different inputs. Find which condition the input meets, and use only that rule."
    - "If f(x) = 2x for x < 3 and f(x) = x + 10 for x ≥ 3, then f(2) = 4 and f(3) = 13."

- skill: composite-functions
  americanName: Composition of functions
  aliases: [composite functions, composing functions, function composition, "fg(x)", "f(g(x))", function of a function]
  prerequisites: [evaluate-function]
  curricula: [algebra-2, gcse-higher]
  standards: [HSF-BF.A.1, A7]
  lesson:
    - "In f(g(x)), also written fg(x), g acts first and its output goes into f."
    - "If f(x) = 2x + 1 and g(x) = x², then f(g(3)) = f(9) = 19, but g(f(3)) = g(7) = 49."

- skill: inverse-functions
  aliases: [inverse of a function, finding inverse functions, function inverses, f inverse, "f^-1(x)", inverse relations and functions]
  prerequisites: [evaluate-function, solve-by-multiplying-or-dividing]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSF-BF.B.4, A7]
  lesson:
    - "The inverse function f⁻¹ takes each output of f back to its input. Write y = f(x), make x the subject, then swap the letters."
    - "If f(x) = 3x + 2, then x = (y − 2)/3, so f⁻¹(x) = (x − 2)/3."

- skill: identify-symmetry
  aliases: [symmetry, lines of symmetry, rotational symmetry, order of rotational symmetry, reflective symmetry, line symmetry, symmetries of polygons]
  prerequisites: [measure-angles]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [HSG-CO.A.3, G1]
  lesson:
    - "A line of symmetry folds a shape exactly onto itself. The order of rotational symmetry is how many times it fits onto itself in one full turn."
    - "A regular pentagon has 5 lines and order 5, so it fits every 360° ÷ 5 = 72°. A parallelogram has order 2, but usually no lines."

- skill: translate-shapes
  aliases: [translation, translating shapes, translation vectors, describing translations, slides, translations on the coordinate plane, rigid transformations]
  prerequisites: [plot-coordinates]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.A.3, HSG-CO.A.2, HSG-CO.A.5, G7, G24]
  lesson:
    - "A translation slides every point by the same vector. Its first (top) number is the move right, and its second is the move up."
    - "The vector (3, −2) takes the point (1, 5) to (4, 3). To find a vector, subtract a point from its image."

- skill: reflect-shapes
  aliases: [reflection, reflecting shapes, mirror lines, describing reflections, line of reflection, reflections on the coordinate plane, flips, rigid transformations]
  prerequisites: [plot-coordinates]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.A.3, HSG-CO.A.4, HSG-CO.A.5, G7]
  lesson:
    - "A point and its reflection are the same distance from the mirror line, on opposite sides."
    - "The point (1, 5) is 2 left of the line x = 3, so its image is (5, 5). Reflecting in y = x swaps the coordinates."

- skill: rotate-shapes
  aliases: [rotation, rotating shapes, centre of rotation, describing rotations, rotations about the origin, rotations on the coordinate plane, rigid transformations]
  prerequisites: [plot-coordinates, measure-angles]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.A.3, HSG-CO.A.4, HSG-CO.A.5, G7]
  lesson:
    - "A rotation needs a centre, an angle and a direction. Each point stays the same distance from the centre."
    - "About the origin, 90° clockwise takes (x, y) to (y, −x), and 180° takes it to (−x, −y). For another centre, turn the step from the centre to the point."

- skill: enlarge-shapes
  americanName: Dilations
  aliases: [enlargement, dilation, centre of enlargement, negative scale factors, fractional scale factors, enlarging shapes, dilations on the coordinate plane, describing enlargements]
  prerequisites: [plot-coordinates, simplify-ratios]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.A.3, 8.G.A.4, HSG-SRT.A.1, G7]
  lesson:
    - "An enlargement multiplies each point's distance from the centre by the scale factor. Angles do not change."
    - "With centre (1, 1) and scale factor 3, the point (3, 2) is 2 right and 1 up, so its image is 6 right and 3 up, at (7, 4). A negative factor goes the opposite way."

- skill: combine-transformations
  americanName: Sequences of transformations
  aliases: [combining transformations, composition of transformations, invariant points, invariance, rigid motions, congruence and transformations, rigid transformations, properties of transformations]
  prerequisites: [translate-shapes, reflect-shapes, rotate-shapes]
  curricula: [common-core-8, geometry, gcse-higher]
  standards: [8.G.A.1, 8.G.A.2, 8.G.A.4, HSG-CO.A.2, HSG-CO.A.5, HSG-CO.B.6, G8]
  lesson:
    - "Do transformations in order, each to the result of the last. Reflecting (2, 3) in the x-axis and then the y-axis gives (−2, −3): a half turn."
    - "Translations, reflections and rotations keep lengths and angles, so the image is congruent. A point that does not move is invariant."

- skill: calculate-with-vectors
  aliases: [column vectors, vector arithmetic, adding and subtracting vectors, scalar multiplication, magnitude of a vector, vector operations, component form]
  prerequisites: [translate-shapes, add-subtract-negatives]
  curricula: [gcse-foundation, gcse-higher]
  standards: [G24, G25]
  lesson:
    - "A vector is a move: so far right, and so far up. Add, subtract or multiply the two parts separately."
    - "If a = (3, 1) and b = (−2, 4), then 2a + b = (4, 6). The length of a vector comes from Pythagoras' theorem."

- skill: vector-geometry
  aliases: [vector proof, geometric vectors, vector paths, vectors and ratio, parallel vectors, collinear points, vector problems]
  prerequisites: [calculate-with-vectors, collect-like-terms]
  curricula: [gcse-higher]
  standards: [G25]
  lesson:
    - "To find a vector, follow a route along vectors that you know. Going backwards along one changes its sign."
    - "If OA = a and OB = b, then AB = b − a. Two vectors are parallel when one is a multiple of the other."
