topic: pythagorean-theorem
refresher:
  - "In a right-angled triangle, a² + b² = c², where c is the hypotenuse: the longest side, opposite the right angle."
  - "To find the hypotenuse, add the squares. To find a shorter side, subtract them. Then take the square root."
  - "Look for hidden right angles: diagonals, ladders, heights and compass directions."
  - "Example: with sides 6 and 8, c² = 36 + 64 = 100, so c = 10."
misconceptions:
  - sides-not-squared
  - wrong-hypotenuse
  - not-right-angled
