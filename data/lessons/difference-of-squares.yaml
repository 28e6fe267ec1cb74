topic: difference-of-squares
refresher:
  - "One square minus another always factorises: a² − b² = (a + b)(a − b). On expanding, the two middle terms cancel."
  - "Example: x² − 25 = (x + 5)(x − 5)."
  - "It is a shortcut with numbers too: 51² − 49² = 100 × 2 = 200."
misconceptions:
  - difference-as-square
  - term-not-squared
  - adds-squares
  - one-factor-only
