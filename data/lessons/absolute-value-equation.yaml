topic: absolute-value-equation
refresher:
  - "The absolute value |x| is the distance of x from zero, so it is never negative. |x − a| is the distance from x to a."
  - "To solve an equation, get the absolute value on its own, then let the inside equal the positive and the negative of the other side."
  - "Example: |x − 2| = 5 gives x − 2 = 5 or x − 2 = −5, so x = 7 or x = −3. Check each answer in the original equation."
misconceptions:
  - ignores-negative-case
  - negates-answer
  - bars-as-brackets
  - keeps-false-solution
