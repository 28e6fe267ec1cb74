topic: exact-value
refresher:
  - "An exact value has not been rounded. Leave fractions, roots and π as they are: 1/3 is exact, but 0.33 is not."
  - "Simplify a surd by taking out a square factor: √18 = √9 × √2 = 3√2. Only like surds can be added."
  - "To clear a root from a denominator, multiply top and bottom by it: 6/√2 = 3√2."
  - "A recurring decimal is a fraction. If x = 0.777…, then 10x − x = 7, so x = 7/9."
misconceptions:
  - adds-under-roots
  - square-and-root
  - recurring-as-terminating
  - rationalising-changes-value
