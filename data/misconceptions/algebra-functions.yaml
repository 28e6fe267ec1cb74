- id: inverse-function-as-reciprocal
  name: Takes an inverse function as a reciprocal
  skill: inverse-functions
  why: "The −1 in f⁻¹ means undoing the function, and is not an index."
  counterexample: "If f(x) = x + 1, then f⁻¹(3) is 2, because f(2) = 3. It is not ¼."
  remedy: "Write y = f(x), swap x and y, and make y the subject."
- id: inverse-function-as-negative
  name: Takes an inverse function as its negative
  skill: inverse-functions
  why: "An inverse takes each output back to its input, which changing the signs does not do."
  counterexample: "If f(x) = 2x, then f⁻¹(6) is 3, because f(3) = 6. It is not −12."
  remedy: "Undo each operation of the function, starting with the last."
- id: turning-point-keeps-bracket-sign
  name: Gives the turning point the wrong sign for x
  skill: find-turning-point
  why: "The curve turns where the squared bracket is zero, at the opposite of the bracket's number."
  counterexample: "(x + 1)² is smallest at x = −1. At x = 1 it is 4."
  remedy: "Set the bracket equal to 0 and solve, or use x = −b/(2a)."
- id: turning-point-negates-constant
  name: Changes the sign of the turning point's height
  skill: find-turning-point
  why: "When the squared bracket is zero, y is the number outside it, with its own sign."
  counterexample: "y = x² + 1 is never negative, so it cannot turn at y = −1."
  remedy: "Substitute the x-coordinate into the equation to find y."
- id: intercept-as-turning-point
  name: Uses the y-intercept for the turning point
  skill: find-turning-point
  why: "The constant term shows where the curve crosses the y-axis, which need not be where it turns."
  counterexample: "y = x² − 2x is 0 at x = 0, but falls to −1 at x = 1."
  remedy: "Complete the square, and read both coordinates from that form."
