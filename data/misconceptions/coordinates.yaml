- id: gradient-differences-in-opposite-orders
  name: Gets the gradient's sign wrong from two points
  skill: gradient-from-points
  why: "Both changes must be measured from the same starting point, with their signs."
  counterexample: "From (0, 0) to (1, 2) the line rises, yet (2 − 0)/(0 − 1) is negative."
  remedy: "Subtract the points in the same order on the top and the bottom."
  isOftenSlip: true
- id: gradient-from-one-difference
  name: Uses the change in only one coordinate as the gradient
  skill: gradient-from-points
  why: "A gradient is the rise for each one step across, so it needs both changes."
  counterexample: "Rising 4 over 1 step is steeper than rising 4 over 8 steps."
  remedy: "Divide the change in y by the change in x."
- id: gradient-adds-coordinates
  name: Adds the coordinates to find a gradient
  skill: gradient-from-points
  why: "A gradient uses the changes between the points, and a change is a difference."
  counterexample: "The line through (1, 2) and (3, 2) is flat, yet adding gives 4/4."
  remedy: "Subtract the y-coordinates, and subtract the x-coordinates."
- id: gradient-from-one-point
  name: Divides y by x at one point to find the gradient
  skill: gradient-from-points
  why: "y ÷ x is the gradient only for a line through the origin."
  counterexample: "The line through (1, 4) and (2, 4) is flat, yet 4 ÷ 1 is 4."
  remedy: "Use the changes between two points."
- id: gradient-subtracts-within-points
  name: Subtracts x from y within each point for a gradient
  skill: gradient-from-points
  why: "Each change compares the same coordinate at the two points."
  counterexample: "The line through (1, 3) and (2, 3) is flat, yet (3 − 2)/(3 − 1) is 1/2."
  remedy: "Subtract y from y, and x from x."
- id: line-read-before-rearranging
  name: Reads a line's numbers before making y the subject
  skill: gradient-from-equation
  why: "The gradient and the intercept can be read off only when y is alone on one side."
  counterexample: "2y = 4x + 6 is the line y = 2x + 3, with gradient 2 and intercept 3."
  remedy: "Rearrange to y = mx + c first."
- id: line-term-moved-without-sign-change
  name: Keeps the sign of the x term when making y the subject
  skill: gradient-from-equation
  why: "The x term is removed from y's side by doing the opposite, which changes its sign."
  counterexample: "On x + y = 5, y falls as x grows, so the gradient is −1 and not 1."
  remedy: "Subtract the x term from both sides, then divide by the coefficient of y."
- id: gradient-drops-minus-sign
  name: Leaves the minus sign off a gradient
  skill: gradient-from-equation
  why: "The sign in front of the x term is part of the gradient."
  counterexample: "y = 5 − 2x slopes down, but a gradient of 2 slopes up."
  remedy: "Read the coefficient of x together with its sign."
  isOftenSlip: true
- id: gradient-includes-variable
  name: Includes x in the gradient
  skill: gradient-from-equation
  why: "A straight line's gradient is one number, the same at every point."
  counterexample: "y = 2x rises by 2 for each step, whether x is 1 or 100."
  remedy: "Give only the number that multiplies x."
- id: perpendicular-gradient-not-negated
  name: Flips a perpendicular gradient but keeps its sign
  skill: perpendicular-lines
  why: "If one line slopes up, a line at right angles to it slopes down."
  counterexample: "Gradients 2 and 1/2 both slope up, and they multiply to 1 instead of −1."
  remedy: "Flip the gradient and change its sign."
- id: perpendicular-gradient-not-inverted
  name: Changes a perpendicular gradient's sign without flipping it
  skill: perpendicular-lines
  why: "Changing only the sign reflects a line instead of turning it through a right angle."
  counterexample: "Gradients 2 and −2 multiply to −4 instead of −1."
  remedy: "Flip the gradient and change its sign."
- id: parallel-and-perpendicular-confused
  name: Confuses parallel and perpendicular gradients
  skill: parallel-lines
  why: "Parallel lines have equal gradients, while perpendicular gradients multiply to −1."
  counterexample: "y = 2x and y = 2x + 1 never meet, so they cannot be at right angles."
  remedy: "Keep the gradient for parallel, and use the negative reciprocal for perpendicular."
- id: parallel-gradient-changed
  name: Changes the gradient for a parallel line
  skill: parallel-lines
  why: "Lines with different gradients always meet somewhere."
  counterexample: "y = 2x meets both y = −2x and y = x/2 at the origin."
  remedy: "Use exactly the same gradient."
- id: intercepts-swapped
  name: Confuses the x-intercept with the y-intercept
  skill: line-intercepts
  why: "A line crosses the y-axis where x is 0, and the x-axis where y is 0."
  counterexample: "y = x + 2 crosses the y-axis at 2, but the x-axis at −2."
  remedy: "Set the other coordinate to 0, then solve."
- id: intercept-sign-lost
  name: Gives an intercept with the wrong sign
  skill: line-intercepts
  why: "The sign tells you on which side of the origin the line crosses the axis."
  counterexample: "y = x − 2 crosses the y-axis at −2, and the x-axis at 2."
  remedy: "Substitute your intercept back into the equation to check it."
  isOftenSlip: true
- id: point-coordinate-as-intercept
  name: Uses a coordinate of the given point as the intercept
  skill: equation-of-line
  why: "A point gives the intercept directly only if it lies on the y-axis."
  counterexample: "y = 2x + 5 does not pass through (1, 5), because x = 1 gives 7."
  remedy: "Substitute the point into y = mx + c, and solve for c."
- id: intercept-adds-gradient-term
  name: Adds mx instead of subtracting it to find the intercept
  skill: equation-of-line
  why: "In y = mx + c, c is what is left of y once mx is taken away."
  counterexample: "With gradient 2 through (1, 5), 5 = 2 + c gives c = 3 and not 7."
  remedy: "Substitute the point, then subtract mx from both sides."
- id: keeps-intercept-of-given-line
  name: Keeps the intercept of the given line
  skill: equation-of-line
  why: "The new line's intercept is fixed by the point that it passes through."
  counterexample: "A line parallel to y = x + 1 through (0, 3) is y = x + 3, not y = x + 1."
  remedy: "Substitute the given point to find the new intercept."
- id: line-equation-omits-intercept
  name: Leaves the intercept out of a line's equation
  skill: equation-of-line
  why: "y = mx always passes through the origin, and most lines do not."
  counterexample: "y = 2x does not pass through (1, 5), because x = 1 gives 2."
  remedy: "Write y = mx + c, and use a point to find c."
- id: midpoint-from-differences
  name: Subtracts the coordinates to find a midpoint
  skill: midpoint-of-segment
  why: "A difference tells you how far apart the points are, not where their middle is."
  counterexample: "Halfway between 8 and 10 is 9, but half of their difference is 1."
  remedy: "Add the matching coordinates, then halve."
- id: midpoint-not-halved
  name: Adds the coordinates without halving
  skill: midpoint-of-segment
  why: "The midpoint is the mean of the two ends, so each total is divided by 2."
  counterexample: "Halfway between 2 and 4 is 3, while 6 is beyond both."
  remedy: "Halve each total."
  isOftenSlip: true
- id: midpoint-averages-within-points
  name: Averages the x and y of the same point
  skill: midpoint-of-segment
  why: "x and y measure different directions, so each is averaged separately."
  counterexample: "The midpoint of (0, 2) and (0, 4) is (0, 3), not (1, 2)."
  remedy: "Average the two x-coordinates, then the two y-coordinates."
- id: midpoint-halves-one-endpoint
  name: Halves only one endpoint to find a midpoint
  skill: midpoint-of-segment
  why: "The midpoint depends equally on both ends."
  counterexample: "Halfway between 8 and 10 is 9, which is neither 10 ÷ 2 nor 8 + 10 ÷ 2."
  remedy: "Add the matching coordinates first, then halve the total."
- id: coordinate-signs-ignored
  name: Ignores the minus signs of coordinates
  skill: midpoint-of-segment
  why: "A negative coordinate is on the other side of the axis."
  counterexample: "(−2, 0) and (2, 0) are 4 apart, with midpoint (0, 0). Without the sign they are the same point."
  remedy: "Sketch the points, and put negative coordinates in brackets when you substitute."
- id: distance-adds-coordinates
  name: Adds the coordinates to find a distance
  skill: distance-between-points
  why: "The distance depends on the gaps between the coordinates, which are differences."
  counterexample: "(3, 4) is no distance from itself, yet adding gives 10."
  remedy: "Subtract the matching coordinates before you square."
- id: distance-subtracts-squares
  name: Subtracts the squares to find a distance
  skill: distance-between-points
  why: "The distance is the hypotenuse, so the two squares are added."
  counterexample: "From (0, 0) to (1, 1), subtracting gives 0, yet the points are apart."
  remedy: "Add the squares of the two changes, then take the square root."
- id: distance-in-one-direction
  name: Gives only the horizontal or the vertical distance
  skill: distance-between-points
  why: "A sloping segment is longer than both its horizontal and its vertical change."
  counterexample: "From (0, 0) to (3, 4) the distance is 5, not 3 or 4."
  remedy: "Use both changes in Pythagoras' theorem."
- id: line-not-divided-by-y-coefficient
  name: Does not divide by the coefficient of y when rearranging a line
  skill: gradient-from-equation
  why: "The number in front of x is the gradient only once the equation starts with a single y."
  counterexample: "2y = -6x + 4 is y = -3x + 2, so its gradient is -3 and not -6."
  remedy: "Divide every term by the number in front of y before you read off the gradient."
