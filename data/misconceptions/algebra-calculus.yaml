- id: derivative-keeps-index
  name: Does not lower the index when differentiating
  skill: differentiate-powers
  why: "The derivative of a power has an index that is one less."
  counterexample: "That method gives y = x a gradient of x, yet its gradient is always 1."
  remedy: "Multiply by the index, then subtract 1 from the index."
- id: derivative-omits-index-multiplier
  name: Lowers the index without multiplying by it
  skill: differentiate-powers
  why: "The old index becomes a multiplier in the derivative."
  counterexample: "That method gives x² a gradient of 1 at x = 1, yet 1.1² − 1² is about 2 × 0.1."
  remedy: "Multiply by the index first, then subtract 1 from it."
- id: derivative-multiplies-by-new-index
  name: Multiplies by the lowered index
  skill: differentiate-powers
  why: "The multiplier is the index that the term started with."
  counterexample: "That method gives y = x a gradient of 0, yet the line is not flat."
  remedy: "Multiply by the index before you lower it."
- id: derivative-drops-coefficient
  name: Drops the coefficient when differentiating
  skill: differentiate-powers
  why: "Multiplying a function by a number multiplies its gradient by that number too."
  counterexample: "That method gives x² and 5x² the same gradient, yet 5x² is five times as steep."
  remedy: "Keep the coefficient, and multiply it by the index."
- id: derivative-raises-index
  name: Raises the index when differentiating
  skill: differentiate-powers
  why: "The index always goes down by 1, which takes a negative index further from zero."
  counterexample: "That method gives x⁻¹ a gradient of −1 everywhere, yet its graph is curved."
  remedy: "Write the new index as a subtraction, such as −2 − 1 = −3."
- id: derivative-keeps-constant
  name: Keeps a constant term when differentiating
  skill: differentiate-powers
  why: "A constant does not change, so it adds nothing to the gradient."
  counterexample: "That method gives y = 5 a gradient of 5, yet the line is flat."
  remedy: "Replace each constant term with 0."
- id: derivative-drops-linear-term
  name: Differentiates a term in x to zero
  skill: differentiate-powers
  why: "A term such as 3x changes steadily, at a rate equal to its coefficient."
  counterexample: "That method gives y = 3x a gradient of 0, yet the line is not flat."
  remedy: "Differentiate kx to k. Only constants become 0."
- id: differentiates-denominator-in-place
  name: Differentiates a denominator where it stands
  skill: differentiate-powers
  why: "A power below the line has a negative index, and the rule must use that index."
  counterexample: "That method gives 1/x a gradient of 1, yet its graph slopes down."
  remedy: "Rewrite the term with a negative index, then differentiate."
- id: confuses-derivative-and-integral
  name: Mixes up differentiating and integrating
  skill: integrate-powers
  why: "They are opposite processes: one finds a gradient, and the other recovers a function from its gradient."
  counterexample: "2x differentiates to 2, but integrates to x² + C."
  remedy: "Check which is asked for. Differentiating lowers an index, and integrating raises it."
- id: omits-inner-derivative
  name: Leaves out the derivative of the inner function
  skill: chain-rule
  why: "The inner function changes at its own rate, which scales the whole derivative."
  counterexample: "That method makes the derivative of (2x)² into 4x, yet 4x² has derivative 8x."
  remedy: "Differentiate the outside, then multiply by the derivative of the inside."
- id: omits-outer-derivative
  name: Differentiates only the inner function
  skill: chain-rule
  why: "The chain rule multiplies two derivatives, and the outer one is needed too."
  counterexample: "That method makes the derivative of (2x)² into 8x², yet 4x² has derivative 8x."
  remedy: "Differentiate the outside with the inside unchanged, then multiply by the inside's derivative."
- id: multiplies-the-derivatives
  name: Differentiates a product one factor at a time
  skill: product-rule
  why: "Each factor's change is scaled by the other factor, which gives two terms."
  counterexample: "That method makes the derivative of x × x into 1, yet x² has derivative 2x."
  remedy: "Use (uv)′ = u′v + uv′."
- id: omits-half-of-product-rule
  name: Differentiates only one factor of a product
  skill: product-rule
  why: "Both factors change, so each gives a term of the derivative."
  counterexample: "That method makes the derivative of x × x into x, yet x² has derivative 2x."
  remedy: "Write u, v, u′ and v′, then add u′v and uv′."
- id: divides-the-derivatives
  name: Differentiates the top and the bottom separately
  skill: quotient-rule
  why: "The derivative of a quotient is not the quotient of the derivatives."
  counterexample: "That method makes the derivative of x²/x into 2x, yet x has derivative 1."
  remedy: "Use (u/v)′ = (u′v − uv′)/v²."
- id: quotient-rule-wrong-signs
  name: Gets the signs wrong on top of the quotient rule
  skill: quotient-rule
  why: "A growing denominator shrinks the fraction, so the term with its derivative is the one subtracted."
  counterexample: "That method gives 1/x a positive gradient, yet its graph slopes down."
  remedy: "Start with the derivative of the top: u′v − uv′."
- id: quotient-rule-denominator-not-squared
  name: Does not square the denominator in the quotient rule
  skill: quotient-rule
  why: "The quotient rule divides by the square of the original denominator."
  counterexample: "That method makes the derivative of x²/x into x, yet x has derivative 1."
  remedy: "Write v² underneath before you work on the top."
  isOftenSlip: true
- id: wrong-sign-for-sine-or-cosine
  name: Gets the sign wrong between sine and cosine
  skill: differentiate-standard-functions
  why: "Sine differentiates to cosine and cosine to minus sine, and integrating reverses those steps."
  counterexample: "Just after 0, cos x is falling, so its gradient cannot be the positive sin x."
  remedy: "Use the cycle sin, cos, −sin, −cos: forwards to differentiate, backwards to integrate."
  isOftenSlip: true
- id: power-rule-on-exponential
  name: Uses the power rule on an exponential
  skill: differentiate-standard-functions
  why: "The power rule needs a fixed index, and here the index is what varies."
  counterexample: "That method gives eˣ a gradient of 0 at x = 0, yet its graph is rising there."
  remedy: "Keep the exponential, and multiply by the index's derivative and by ln of the base."
- id: evaluates-function-for-gradient
  name: Substitutes into the function instead of its derivative
  skill: derivative-at-point
  why: "The function gives the height of the curve, and the derivative gives its gradient."
  counterexample: "y = 5 has height 5 everywhere, yet its gradient is 0."
  remedy: "Differentiate first, then substitute."
- id: differentiates-once-for-second-derivative
  name: Differentiates only once for a second derivative
  skill: differentiate-powers
  why: "The second derivative is the derivative of the first derivative."
  counterexample: "x² has first derivative 2x, but second derivative 2."
  remedy: "Differentiate your result again."
  isOftenSlip: true
- id: integral-omits-division
  name: Raises the index without dividing by it
  skill: integrate-powers
  why: "Differentiating would multiply by the new index, so the integral must divide by it."
  counterexample: "That method integrates x to x², yet x² differentiates to 2x."
  remedy: "Add 1 to the index, then divide by the new index."
- id: integral-divides-by-old-index
  name: Divides by the old index when integrating
  skill: integrate-powers
  why: "It is the new index that differentiating would bring down."
  counterexample: "That method integrates x² to x³/2, which differentiates to 1.5x²."
  remedy: "Add 1 to the index first, and divide by that number."
- id: integral-multiplies-by-index
  name: Multiplies by the index when integrating
  skill: integrate-powers
  why: "Integrating reverses differentiating, so it divides where that multiplies."
  counterexample: "That method integrates x to 2x², which differentiates to 4x."
  remedy: "Add 1 to the index, divide by it, and differentiate to check."
- id: integral-does-not-raise-index
  name: Does not add 1 to the index when integrating
  skill: integrate-powers
  why: "The index always goes up by 1, which takes a negative index towards zero."
  counterexample: "That method integrates x to x/2, which differentiates to ½."
  remedy: "Write the new index as an addition, such as −3 + 1 = −2."
- id: leaves-constant-term-unintegrated
  name: Does not integrate a constant term
  skill: integrate-powers
  why: "A constant is the gradient of a straight line, so it integrates to a term in x."
  counterexample: "3 cannot integrate to 3 or to 0, because both differentiate to 0."
  remedy: "Integrate a constant k to kx."
- id: integrates-any-reciprocal-to-logarithm
  name: Integrates every reciprocal to a logarithm
  skill: integrate-standard-functions
  why: "Of the powers of x, only 1/x integrates to a logarithm."
  counterexample: "ln(x²) differentiates to 2/x, not 1/x²."
  remedy: "Rewrite the term with a negative index, and use the power rule unless that index is −1."
- id: integral-ignores-inner-coefficient
  name: Does not divide by the derivative of the inner function
  skill: integrate-by-substitution
  why: "Differentiating would multiply by the inner derivative, so the integral must divide by it."
  counterexample: "sin 2x differentiates to 2 cos 2x, so it is not the integral of cos 2x."
  remedy: "Differentiate your answer, and divide by any extra factor that appears."
- id: integrates-factors-separately
  name: Integrates each factor separately
  skill: integrate-by-parts
  why: "The integral of a product or quotient cannot be built from the integrals of its parts."
  counterexample: "That method integrates x × x to x⁴/4, which differentiates to x³."
  remedy: "Expand or simplify first, or use substitution or integration by parts."
- id: subtracts-limits-backwards
  name: Subtracts the upper limit's value from the lower one's
  skill: definite-integrals
  why: "A definite integral is the change from the lower limit to the upper limit."
  counterexample: "That method makes the area under y = 1 from 0 to 2 equal −2."
  remedy: "Substitute the upper limit first, then subtract the value at the lower limit."
- id: adds-values-at-limits
  name: Adds the values at the two limits
  skill: definite-integrals
  why: "The value at the lower limit is the part that you do not want, so it is subtracted."
  counterexample: "That method makes the area under y = 1 from 2 to 3 equal 5, yet it is a unit square."
  remedy: "Write (upper value) − (lower value), with brackets."
- id: ignores-lower-limit
  name: Uses only the upper limit
  skill: definite-integrals
  why: "The value at the lower limit must be subtracted, and it is often not zero."
  counterexample: "That method makes the area under y = 1 from 2 to 3 equal 3, yet it is a unit square."
  remedy: "Substitute both limits, even when one is 0, and subtract."
- id: substitutes-limits-without-integrating
  name: Substitutes the limits without integrating
  skill: definite-integrals
  why: "The limits go into the integrated function, not the original one."
  counterexample: "That method makes the area under y = 1 from 0 to 2 equal 1 − 1 = 0."
  remedy: "Integrate first, then substitute the limits."
- id: omits-constant-of-integration
  name: Leaves out the constant of integration
  skill: constant-of-integration
  why: "Functions that differ by a constant have the same derivative, so the answer must cover them all."
  counterexample: "x² and x² + 5 both differentiate to 2x."
  remedy: "End every indefinite integral with + C."
  isOftenSlip: true
