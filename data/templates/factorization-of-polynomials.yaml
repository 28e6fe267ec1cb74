- id: factorise-common-number
  concepts: [factorization-of-polynomials]
  skills: [factorise-common-factor]
  difficulty: 0.14
  draw:
    g: { from: 2, to: 9 }
    a: { from: 2, to: 7 }
    b: { from: 1, to: 9 }
    v: [x, y, n]
  require:
    - "gcd(a, b) == 1"
  question: "Factorise fully {g * a}{v} + {g * b}."
  key: "{g}({a}{v} + {b})"
  solution:
    - "The highest common factor of {g * a} and {g * b} is {g}"
    - "Divide each term by it: {g}({a}{v} + {b})"
  hints:
    - "What goes into both terms?"
    - "Put the highest common factor outside a bracket."
    - "Divide both terms by {g} to fill the bracket."
  wrong:
    - answer: "{g}({a}{v} + {g * b})"
      misconception: factors-one-term
      feedback: "Expand to check: the second term must be divided too."

- id: factorise-positive-quadratic
  concepts: [factorization-of-polynomials]
  skills: [factorise-trinomial]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 7 }
    b: { from: 2, to: 10 }
    v: [x, y, n, t]
  require:
    - a < b
  question: "Factorise {poly([1, a + b, a * b], v)}."
  key: "({v} + {a})({v} + {b})"
  solution:
    - "Look for two numbers with product {a * b} and sum {a + b}"
    - "They are {a} and {b}, which gives ({v} + {a})({v} + {b})"
  hints:
    - "You need two brackets, each starting with {v}."
    - "The two numbers multiply to give the constant and add to give the middle coefficient."
    - "List the factor pairs of {a * b}. Which adds to {a + b}?"
  wrong:
    - answer: "({v} − {a})({v} − {b})"
      misconception: wrong-bracket-signs
      feedback: "Those brackets give a negative middle term."
    - answer: "({v} + {a + b})({v} + {a * b})"
      misconception: copies-coefficients-into-brackets
      feedback: "The brackets need numbers that add to {a + b} and multiply to {a * b}, not those figures themselves."

- id: factorise-mixed-signs
  concepts: [factorization-of-polynomials]
  skills: [factorise-trinomial]
  difficulty: 0.38
  draw:
    a: { from: 2, to: 12 }
    b: { from: 2, to: 12 }
    v: [x, y, n]
  require:
    - a != b
  question: "Factorise {poly([1, a - b, -a * b], v)}."
  key: "({v} + {a})({v} − {b})"
  solution:
    - "Look for two numbers with product {-a * b} and sum {a - b}"
    - "They are {a} and {-b}, which gives ({v} + {a})({v} − {b})"
  hints:
    - "What does a negative constant tell you about the signs?"
    - "Find one positive and one negative number with the right product and the right sum."
    - "Look for a factor pair of {a * b} with a difference of {abs(a - b)}."
  wrong:
    - answer: "({v} − {a})({v} + {b})"
      misconception: wrong-bracket-signs
      feedback: "Expand it: the middle term has the wrong sign."
    - answer: "({v} + {a * b})({v} − 1)"
      misconception: product-not-sum
      feedback: "That gives the right constant but the wrong middle term."

- id: factorise-common-powers
  concepts: [factorization-of-polynomials]
  skills: [factorise-common-factor]
  topics: [theme:indices]
  difficulty: 0.42
  draw:
    g: { from: 2, to: 6 }
    a: { from: 2, to: 7 }
    b: { from: 2, to: 9 }
    p: { from: 2, to: 4 }
    q: { from: 2, to: 3 }
  require:
    - "gcd(a, b) == 1"
  question: "Factorise fully {g * a}x{sup(p + 1)}y − {g * b}x{sup(p)}y{sup(q)}."
  key: "{g}x{sup(p)}y({a}x − {b}y{q == 2 ? \"\" : sup(q - 1)})"
  solution:
    - "The highest common factor of the numbers is {g}"
    - "Both terms also contain x{sup(p)} and y"
    - "Divide each term by {g}x{sup(p)}y to get {g}x{sup(p)}y({a}x − {b}y{q == 2 ? \"\" : sup(q - 1)})"
  hints:
    - "Look at the numbers, then each letter in turn."
    - "Take out the highest common factor, using the lower power of each letter."
    - "Divide both terms by {g}x{sup(p)}y."
  wrong:
    - answer: "{g}x{sup(p)}y({a}x − {g * b}y{sup(q)})"
      misconception: factors-one-term
      feedback: "Expand to check: the second term must be divided by the whole common factor."

- id: factorise-leading-coefficient
  concepts: [factorization-of-polynomials]
  skills: [factorise-trinomial]
  difficulty: 0.6
  draw:
    a: [2, 3, 4, 5]
    b: { from: -7, to: 7 }
    c: { from: -7, to: 7 }
  let:
    middle: a * c + b
  require:
    - b != 0
    - c != 0
    - "gcd(a, abs(b)) == 1"
    - middle != 0
    - abs(b) != abs(c)
  question: "Factorise {poly([a, middle, b * c])}."
  key: "({poly([a, b])})({poly([1, c])})"
  solution:
    - "Look for two numbers with product {a * b * c} and sum {middle}: they are {a * c} and {b}"
    - "Split the middle term: {a}x² {term(a * c, \"x\")} {term(b, \"x\")} {signed(b * c)}"
    - "Factorise in pairs. Each pair has the factor ({poly([1, c])})"
    - "This gives ({poly([a, b])})({poly([1, c])})"
  hints:
    - "One bracket starts with {a}x."
    - "Split the middle term using two numbers that multiply to ac and add to b."
    - "Find two numbers with product {a * b * c} and sum {middle}."
  wrong:
    - answer: "({poly([a, c])})({poly([1, b])})"
      misconception: puts-constants-in-wrong-brackets
      feedback: "The first and last terms are right, but expand it and check the middle term."
    - answer: "({poly([a, -b])})({poly([1, -c])})"
      misconception: wrong-bracket-signs
      feedback: "Expand it: the middle term has the wrong sign."

- id: factorise-to-simplify-fraction
  concepts: [factorization-of-polynomials, difference-of-squares]
  skills: [factorise-trinomial, simplify-algebraic-fractions]
  topics: [theme:fractions]
  difficulty: 0.62
  draw:
    a: { from: 2, to: 9 }
    b: { from: -9, to: 9 }
    v: [x, y]
  require:
    - b != 0
    - abs(b) != a
  question: "Simplify fully ({v}² − {a ^ 2})/({poly([1, a + b, a * b], v)})."
  key: "({v} − {a})/({poly([1, b], v)})"
  solution:
    - "The top is a difference of squares: ({v} + {a})({v} − {a})"
    - "The bottom factorises as ({v} + {a})({poly([1, b], v)})"
    - "Cancel the common factor to leave ({v} − {a})/({poly([1, b], v)})"
  hints:
    - "Factorise the top and the bottom first."
    - "Only a factor of the whole top and the whole bottom can be cancelled."
    - "The top is a difference of two squares. One of its brackets also divides the bottom."
  wrong:
    - answer: "{-(a ^ 2)}/({poly([a + b, a * b], v)})"
      misconception: cancels-terms
      feedback: "{v}² is a term, not a factor, so it cannot be cancelled."
    - answer: "({v} + {a})/({poly([1, b], v)})"
      misconception: difference-as-square
      missing: difference-of-squares
      feedback: "The two brackets on the top have opposite signs. Check which one cancels."
