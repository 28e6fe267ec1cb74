- id: takes-i-squared-as-one
  name: Takes i² as 1
  skill: multiply-complex-numbers
  why: "i is defined by i² = −1, so every i² changes the sign of its term."
  counterexample: "If i² were 1, then i would be just 1 or −1, and not a root of −1."
  remedy: "Write i² in your working, then replace it with (−1)."
- id: miscounts-powers-of-i
  name: Loses its position in the cycle of powers of i
  skill: imaginary-unit
  why: "The powers go i, −1, −i, 1, and repeat every four."
  counterexample: "i³ is i² × i = −i, so it is not i, 1 or −1."
  remedy: "Divide the index by 4, and use the remainder as the index."
- id: adds-real-to-imaginary-part
  name: Combines the real part with the imaginary part
  skill: add-complex-numbers
  why: "Real and imaginary parts are unlike terms, so they stay apart."
  counterexample: "If 1 + i were 2i, then 1 would equal i."
  remedy: "Collect each part separately, and leave the answer as a + bi."
- id: divides-complex-parts-separately
  name: Divides the real parts and the imaginary parts separately
  skill: divide-complex-numbers
  why: "The whole numerator is divided by the whole denominator."
  counterexample: "That method makes (1 + i)/(1 + i) = 1 + i, yet a number over itself is 1."
  remedy: "Multiply the top and the bottom by the conjugate of the bottom."
- id: conjugate-on-denominator-only
  name: Multiplies only the denominator by its conjugate
  skill: divide-complex-numbers
  why: "A fraction keeps its value only if the top and the bottom are multiplied by the same number."
  counterexample: "That method makes i/i = i/1, yet a number over itself is 1."
  remedy: "Multiply both the top and the bottom by the conjugate of the bottom."
- id: conjugate-negates-real-part
  name: Changes the sign of the real part for a conjugate
  skill: complex-conjugate
  why: "A conjugate is a reflection in the real axis, so only the imaginary part changes sign."
  counterexample: "(1 + i)(1 − i) is 2, which is real, but (1 + i)(−1 − i) is −2i."
  remedy: "Keep the real part, and change the sign of the imaginary part."
- id: modulus-without-root
  name: Leaves out the square root in a modulus
  skill: complex-modulus
  why: "The sum of the squares is the square of the distance from 0."
  counterexample: "That method gives 3 + 0i a modulus of 9, yet it is 3 from 0."
  remedy: "Square both parts, add them, then take the square root."
  isOftenSlip: true
- id: modulus-adds-parts
  name: Adds the two parts to find a modulus
  skill: complex-modulus
  why: "The modulus is the straight-line distance from 0, and the parts are at right angles."
  counterexample: "3 across and 4 up is a distance of 5, not 7."
  remedy: "Use Pythagoras on the real and imaginary parts."
- id: modulus-includes-i
  name: Squares i as well when finding a modulus
  skill: complex-modulus
  why: "The modulus uses the two real lengths, so both squares are added."
  counterexample: "That method gives 1 + i a modulus of 0, yet it is not at 0."
  remedy: "For a + bi, work out √(a² + b²), with no i."
- id: multiplies-negative-radicands
  name: Multiplies two negative numbers under one root
  skill: imaginary-unit
  why: "√a × √b = √(ab) fails when both numbers are negative."
  counterexample: "That method makes √(−1) × √(−1) = 1, yet i² is −1."
  remedy: "Write each root with i first, then multiply."
- id: root-of-negative-as-negative
  name: Takes the root of a negative number as negative
  skill: imaginary-unit
  why: "A negative number squares to a positive, so it is not the root of a negative."
  counterexample: "(−2)² is 4, not −4."
  remedy: "Take the root of the positive number, and multiply it by i."
