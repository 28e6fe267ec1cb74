topic: function
refresher:
  - "A function is a rule that turns an input into an output. f(4) means put 4 in place of every x."
  - "f(g(x)) means apply g first, then f. The inverse, f⁻¹, undoes the steps of f in reverse order."
  - "Example: if f(x) = 2x + 3, then f(4) = 11 and f⁻¹(11) = (11 − 3) ÷ 2 = 4."
misconceptions:
  - function-as-product
  - input-as-output
  - composition-order
  - inverse-order
  - substitutes-without-brackets
  - x-as-whole-input
