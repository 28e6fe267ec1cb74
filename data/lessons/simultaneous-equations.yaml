topic: theme:simultaneous-equations
refresher:
  - "Two unknowns need two equations, and the solution fits both at once."
  - "Scale the equations until one letter has the same coefficient in each, then add or subtract to remove it. From x + y = 10 and x − y = 4, adding gives 2x = 14, so x = 7."
  - "Put that value back into either equation to find the other letter (here y = 3), and check in the one that you did not use."
misconceptions:
  - scales-part-of-equation
  - adds-same-signs
  - stops-at-one-unknown
