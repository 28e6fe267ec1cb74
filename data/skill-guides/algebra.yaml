- skill: write-expressions
  aliases: [writing expressions, forming expressions, translating words into algebra, translating verbal phrases, variables and expressions, using letters for numbers]
  prerequisites: [choose-operations]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.A.2, 6.EE.B.6, A1, A21]
  lesson:
    - "A letter stands for a number that can change or is not yet known. Do to the letter whatever you would do to a number."
    - "Leave out the × sign, and watch the order in a subtraction: \"3 less than twice n\" is 2n − 3."

- skill: interpret-expressions
  aliases: [interpreting expressions, interpreting linear expressions, structure of expressions, meaning of terms and coefficients, rewriting expressions in context]
  prerequisites: [write-expressions, factorise-common-factor]
  curricula: [common-core-7, algebra-1]
  standards: [7.EE.A.2, HSA-SSE.A.1]
  lesson:
    - "Each part of an expression means something. In a cost of 5h + 20, the 5 is paid every hour and the 20 is paid once."
    - "Rewriting can show a new meaning: p + 0.1p = 1.1p, so adding 10% is multiplying by 1.1."

- skill: use-algebra-vocabulary
  aliases: [algebraic notation, algebraic vocabulary, language of algebra, equations and identities, expression equation formula identity]
  prerequisites: [write-expressions]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.EE.A.4, A1, A3, A6]
  lesson:
    - "An expression, such as 2x + 1, has no equals sign. Here 2x means 2 × x, and x² would mean x × x."
    - "An equation is true for particular values: 2x = 6. An identity is true for all values: x + x ≡ 2x. A formula links quantities: A = lw."

- skill: describe-polynomials
  aliases: [degree of a polynomial, leading coefficient, parts of an expression, terms and coefficients, classifying polynomials, intro to polynomials]
  prerequisites: [write-expressions]
  curricula: [algebra-1, algebra-2]
  standards: [6.EE.A.2, HSA-APR.A.1]
  lesson:
    - "A coefficient is the number that multiplies a power of x, together with its sign. The degree is the highest power, wherever it is written."
    - "In 4x − 5x³, the coefficient of x³ is −5 and the degree is 3."

- skill: substitute-into-expression
  americanName: Evaluating expressions and formulas
  aliases: [substitution, evaluating expressions, evaluating algebraic expressions, substituting into formulae, using formulae, plugging in values]
  prerequisites: [order-of-operations, write-expressions]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.A.2, A2]
  lesson:
    - "Replace each letter with its value, in brackets, then follow the order of operations."
    - "When x = −3, 2x² + 1 is 2 × (−3)² + 1 = 2 × 9 + 1 = 19."

- skill: collect-like-terms
  americanName: Combining like terms
  aliases: [like terms, combining like terms, simplifying expressions, simplifying algebraic expressions, adding and subtracting polynomials, adding and subtracting linear expressions, equivalent expressions, algebraic manipulation]
  prerequisites: [write-expressions, add-subtract-negatives]
  curricula: [common-core-7, common-core-8, algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [6.EE.A.3, 7.EE.A.1, HSA-APR.A.1, A4]
  lesson:
    - "Like terms have the same letters with the same powers. Add their coefficients and keep the letters."
    - "Each term keeps the sign in front of it: 5a + 2b − 3a = 2a + 2b."

- skill: multiply-and-divide-terms
  americanName: Multiplying and dividing monomials
  aliases: [index laws, laws of indices, exponent rules, properties of exponents, multiplying monomials, dividing monomials, product of powers, quotient of powers, algebraic indices]
  prerequisites: [evaluate-powers, write-expressions]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.A.1, A4]
  lesson:
    - "Deal with the numbers first, then each letter in turn. For the same letter, add the indices to multiply and subtract them to divide."
    - "3x² × 4x⁵ = 12x⁷, because two factors of x and five more make seven."

- skill: raise-term-to-power
  americanName: Powers of monomials
  aliases: [power of a power, power of a product, index laws, laws of indices, exponent rules, properties of exponents, indices with brackets]
  prerequisites: [multiply-and-divide-terms]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.A.1, A4]
  lesson:
    - "A power outside a bracket acts on every factor inside, including the number. For a power of a power, multiply the indices."
    - "(2x⁴)³ = 2x⁴ × 2x⁴ × 2x⁴ = 8x¹²."

- skill: simplify-algebraic-roots
  americanName: Simplifying radicals with variables
  aliases: [radicals with variables, simplifying radical expressions, roots of monomials, algebraic fractional indices, rational exponents with variables]
  prerequisites: [raise-term-to-power, evaluate-roots]
  curricula: [algebra-2, gcse-higher]
  standards: [HSN-RN.A.2, A4]
  lesson:
    - "Take the root of each factor. A square root halves an index, and a cube root divides it by 3."
    - "√(9x⁸) = 3x⁴, because 3x⁴ × 3x⁴ = 9x⁸."

- skill: expand-single-bracket
  americanName: The distributive property
  aliases: [distributive property, expanding brackets, multiplying out brackets, single brackets, expand and simplify, distributing, multiplying a polynomial by a monomial, algebraic manipulation]
  prerequisites: [collect-like-terms, multiply-divide-negatives]
  curricula: [common-core-7, common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.A.3, 7.EE.A.1, A4]
  lesson:
    - "Multiply every term inside the bracket by the term outside, including its sign."
    - "3(x + 4) = 3x + 12, and −2(x − 5) = −2x + 10."

- skill: expand-several-brackets
  americanName: Multiplying binomials and polynomials
  aliases: [FOIL, double brackets, triple brackets, expanding brackets, expanding quadratics, multiplying binomials, multiplying polynomials, product of binomials]
  prerequisites: [expand-single-bracket, multiply-and-divide-terms]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSA-APR.A.1, A4]
  lesson:
    - "Multiply each term of one bracket by each term of the other, then collect like terms. With three brackets, expand two of them first."
    - "(x + 2)(x + 3) = x² + 3x + 2x + 6 = x² + 5x + 6."

- skill: expand-power-of-bracket
  americanName: Powers of binomials
  aliases: [squaring a binomial, squaring brackets, special products, binomial expansion, cubing a binomial, square of a sum]
  prerequisites: [expand-several-brackets]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSA-APR.A.1, A4]
  lesson:
    - "A squared bracket is the bracket times itself, so it has a middle term: (a + b)² = a² + 2ab + b²."
    - "(x + 3)² = x² + 6x + 9. For a cube, multiply by the bracket once more."

- skill: apply-square-identities
  aliases: [algebraic identities, polynomial identities, perfect square identity, "(a+b)^2", square of a binomial identity]
  prerequisites: [expand-power-of-bracket]
  curricula: [algebra-2]
  standards: [HSA-APR.C.4, HSA-SSE.A.2]
  lesson:
    - "(a + b)² = a² + 2ab + b² holds for all numbers, so it links a sum, a product and two squares."
    - "21² = (20 + 1)² = 400 + 40 + 1 = 441."

- skill: factorise-common-factor
  americanName: Factoring out the GCF
  aliases: [factorising, factoring, factorising into a single bracket, factoring out the GCF, common monomial factor, factoring linear expressions, factorising expressions, factoring polynomials]
  prerequisites: [expand-single-bracket, find-hcf]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.A.3, 7.EE.A.1, HSA-SSE.A.2, A4]
  lesson:
    - "Find the highest factor, numbers and letters, that every term shares. Write it outside a bracket, and divide each term by it."
    - "6x² + 9x = 3x(2x + 3). Expand to check."

- skill: factorise-trinomial
  americanName: Factoring trinomials
  aliases: [factorising, factoring, factorising quadratics, factoring quadratics, factorising into double brackets, ac method, splitting the middle term, factoring x^2+bx+c, factoring ax^2+bx+c, factoring polynomials]
  prerequisites: [expand-several-brackets, factorise-common-factor]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSA-SSE.A.2, HSA-SSE.B.3, A4]
  lesson:
    - "For x² + bx + c, find two numbers with product c and sum b: x² + 5x + 6 = (x + 2)(x + 3)."
    - "For ax² + bx + c, find two with product ac and sum b. Use them to split the middle term, then factorise in pairs."

- skill: factorise-difference-of-squares
  americanName: Factoring a difference of squares
  aliases: [difference of two squares, difference of squares, DOTS, factoring special products, a^2-b^2]
  prerequisites: [factorise-trinomial]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSA-SSE.A.2, A4]
  lesson:
    - "One square minus another always factorises: a² − b² = (a + b)(a − b). Take out any common factor first."
    - "4x² − 9 = (2x + 3)(2x − 3)."

- skill: apply-difference-of-squares
  aliases: [difference of two squares, difference of squares, sum and difference pattern, special products, polynomial identities]
  prerequisites: [factorise-difference-of-squares]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-SSE.A.2, HSA-APR.C.4, A4]
  lesson:
    - "(a + b)(a − b) = a² − b², because the middle terms cancel. Use it in whichever direction is easier."
    - "51² − 49² = 100 × 2 = 200."

- skill: factorise-perfect-square
  americanName: Factoring perfect square trinomials
  aliases: [perfect square trinomials, factoring perfect squares, factoring special products, perfect square quadratics, factorising into a squared bracket]
  prerequisites: [factorise-trinomial, expand-power-of-bracket]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-SSE.A.2, A4]
  lesson:
    - "If the first and last terms are squares, check whether the middle term is twice the product of their roots."
    - "In x² + 10x + 25, 10x is 2 × x × 5, so it is (x + 5)²."

- skill: factorise-higher-degree
  americanName: Factoring higher-degree polynomials
  aliases: [factoring by grouping, factorising cubics, sum and difference of cubes, factoring polynomials, factoring completely]
  prerequisites: [factorise-trinomial, factorise-difference-of-squares]
  curricula: [algebra-2]
  standards: [HSA-SSE.A.2]
  lesson:
    - "Take out any common factor first. With four terms, try pairs: x³ + 2x² + 3x + 6 = x²(x + 2) + 3(x + 2) = (x + 2)(x² + 3)."
    - "Two cubes follow a pattern: a³ − b³ = (a − b)(a² + ab + b²), and a³ + b³ = (a + b)(a² − ab + b²)."

- skill: complete-the-square
  aliases: [completed square form, complete the square, converting to vertex form, "(x+a)^2+b", writing quadratics in vertex form]
  prerequisites: [expand-power-of-bracket]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-SSE.B.3, HSA-REI.B.4, A4]
  lesson:
    - "Halve the coefficient of x to get the number in the bracket, then subtract its square. If x² has a coefficient, take that out first."
    - "x² + 6x + 1 = (x + 3)² − 9 + 1 = (x + 3)² − 8."

- skill: simplify-algebraic-fractions
  americanName: Simplifying rational expressions
  aliases: [algebraic fractions, rational expressions, cancelling algebraic fractions, reducing rational expressions, rational expressions in lowest terms]
  prerequisites: [simplify-fractions, factorise-trinomial]
  curricula: [algebra-2, gcse-higher]
  standards: [HSA-APR.D.6, A4]
  lesson:
    - "Factorise the numerator and the denominator, then cancel factors that they share. A term of a sum cannot be cancelled."
    - "(x² + 3x)/(2x + 6) = x(x + 3)/(2(x + 3)) = x/2."

- skill: add-algebraic-fractions
  americanName: Adding and subtracting rational expressions
  aliases: [algebraic fractions, rational expressions, adding rational expressions, subtracting rational expressions, write as a single fraction, operations with rational expressions]
  prerequisites: [add-subtract-fractions, simplify-algebraic-fractions]
  curricula: [algebra-2, gcse-higher]
  standards: [A4]
  lesson:
    - "Rewrite the fractions over a common denominator, then combine the numerators. Bracket a numerator that you subtract."
    - "1/x + 2/(x + 1) = (x + 1 + 2x)/(x(x + 1)) = (3x + 1)/(x(x + 1))."

- skill: multiply-algebraic-fractions
  americanName: Multiplying and dividing rational expressions
  aliases: [algebraic fractions, rational expressions, multiplying rational expressions, dividing rational expressions, operations with rational expressions]
  prerequisites: [divide-fractions, simplify-algebraic-fractions]
  curricula: [algebra-2, gcse-higher]
  standards: [A4]
  lesson:
    - "Multiply the numerators and multiply the denominators, cancelling common factors. To divide, multiply by the reciprocal of the second fraction."
    - "(x/2) ÷ (x/6) = (x/2) × (6/x) = 3."

- skill: divide-polynomials
  aliases: [polynomial long division, synthetic division, algebraic division, polynomial division, dividing a polynomial by a monomial]
  prerequisites: [expand-several-brackets, multiply-and-divide-terms]
  curricula: [algebra-2]
  standards: [HSA-APR.D.6]
  lesson:
    - "Divide the leading terms, multiply back, subtract, and repeat with what is left."
    - "For (x² + 5x + 6) ÷ (x + 2), subtract x(x + 2) to leave 3x + 6, which is 3(x + 2). The quotient is x + 3."

- skill: use-remainder-theorem
  aliases: [remainder theorem, factor theorem, polynomial remainder theorem, testing factors of polynomials, synthetic substitution]
  prerequisites: [divide-polynomials, substitute-into-expression]
  curricula: [algebra-2]
  standards: [HSA-APR.B.2]
  lesson:
    - "Dividing p(x) by x − a leaves the remainder p(a). If that is zero, x − a is a factor."
    - "For x³ − 8, substituting 2 gives 0, so x − 2 is a factor."

- skill: partial-fractions
  aliases: [partial fraction decomposition, partial fraction expansion, splitting algebraic fractions, cover-up rule, decomposing rational expressions]
  prerequisites: [add-algebraic-fractions, compare-coefficients]
  lesson:
    - "Write one fraction for each factor of the denominator, with unknown numerators. Clear the fractions, then choose values of x that remove one unknown."
    - "For 1/(x(x + 1)) ≡ A/x + B/(x + 1), we get 1 ≡ A(x + 1) + Bx. Then x = 0 gives A = 1, and x = −1 gives B = −1."

- skill: compare-coefficients
  aliases: [equating coefficients, matching coefficients, algebraic identities, finding constants in identities, polynomial identities]
  prerequisites: [expand-single-bracket, use-algebra-vocabulary]
  curricula: [algebra-2, gcse-higher]
  standards: [A6]
  lesson:
    - "The sides of an identity are the same expression. Expand both, then match the terms with the same power of x."
    - "If 2(x + 3) ≡ ax + b, then a = 2 and b = 6."

- skill: algebraic-proof
  aliases: [algebraic proofs, proof with algebra, odd and even proofs, show that questions, proving number properties, algebraic argument]
  prerequisites: [expand-several-brackets, factorise-common-factor]
  curricula: [algebra-2, gcse-higher]
  standards: [HSA-APR.C.4, A6]
  lesson:
    - "Examples cannot prove a claim about every number, but letters can. Write an even number as 2n and an odd one as 2n + 1, with a new letter for each unrelated number."
    - "(2m + 1) + (2n + 1) = 2(m + n + 1), so two odd numbers always add to an even number."

- skill: solve-by-adding-or-subtracting
  americanName: One-step addition and subtraction equations
  aliases: [one-step equations, solving equations, linear equations, solving linear equations, addition and subtraction equations, balancing equations]
  prerequisites: [find-missing-numbers, write-expressions]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.B.7, A17]
  lesson:
    - "An equation stays true if you do the same to both sides. Undo an addition by subtracting, and a subtraction by adding."
    - "x + 5 = 12 gives x = 12 − 5 = 7."

- skill: solve-by-multiplying-or-dividing
  americanName: One-step multiplication and division equations
  aliases: [one-step equations, solving equations, linear equations, solving linear equations, multiplication and division equations]
  prerequisites: [find-missing-numbers, write-expressions]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.B.7, A17]
  lesson:
    - "Undo a multiplication by dividing both sides, and a division by multiplying both sides."
    - "4x = 20 gives x = 5, and x/4 = 20 gives x = 80."

- skill: solve-two-step-equations
  aliases: ["2-step equations", solving two-step equations, solving equations, linear equations, solving linear equations, think of a number problems, justifying steps in solving equations]
  prerequisites: [solve-by-adding-or-subtracting, solve-by-multiplying-or-dividing]
  curricula: [common-core-7, common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [7.EE.B.4, HSA-REI.A.1, HSA-REI.B.3, A17]
  lesson:
    - "Undo the operations in reverse order, doing the same to both sides each time."
    - "For 3x + 2 = 14, subtract 2 to get 3x = 12, then divide by 3 to get x = 4."

- skill: simplify-sides-of-equation
  aliases: [multi-step equations, equations with like terms, combining like terms to solve equations, simplify then solve, solving linear equations]
  prerequisites: [solve-two-step-equations, collect-like-terms]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.C.7, HSA-REI.B.3, A17]
  lesson:
    - "Collect like terms on each side before you move anything across. Tidying one side does not change its value, so the other side stays as it is."
    - "5x + 1 − 2x = 13 becomes 3x + 1 = 13, so x = 4."

- skill: solve-unknown-on-both-sides
  americanName: Equations with variables on both sides
  aliases: [variables on both sides, unknowns on both sides, x on both sides, multi-step equations, solving equations, linear equations, solving linear equations]
  prerequisites: [solve-two-step-equations, collect-like-terms]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.C.7, HSA-REI.B.3, A17]
  lesson:
    - "Subtract the smaller x term from both sides, so that the unknown is on one side only."
    - "5x + 1 = 2x + 13 becomes 3x + 1 = 13, so x = 4."

- skill: solve-equations-with-brackets
  americanName: Equations with parentheses
  aliases: [equations with parentheses, equations with the distributive property, multi-step equations, solving equations, linear equations, solving linear equations]
  prerequisites: [solve-two-step-equations, expand-single-bracket]
  curricula: [common-core-7, common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [7.EE.B.4, 8.EE.C.7, HSA-REI.B.3, A17]
  lesson:
    - "Expand each bracket, then solve as usual. If the bracket is a whole side, you can divide by its multiplier instead."
    - "3(x + 2) = 21 gives 3x + 6 = 21, so x = 5."

- skill: solve-equations-with-fractions
  aliases: [clearing fractions, equations with fractional coefficients, equations with rational coefficients, linear equations with fractions, multi-step equations, solving linear equations]
  prerequisites: [solve-equations-with-brackets, find-lcm]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.C.7, HSA-REI.B.3, A17]
  lesson:
    - "Multiply every term on both sides by a common denominator. Keep each numerator in a bracket."
    - "(x + 1)/2 = x/3 becomes 3(x + 1) = 2x, so x = −3."

- skill: classify-equations
  americanName: Number of solutions of an equation
  aliases: [number of solutions to equations, one none or infinitely many solutions, no solution equations, infinite solutions, equations with special solutions]
  prerequisites: [solve-unknown-on-both-sides]
  curricula: [common-core-8, algebra-1]
  standards: [8.EE.C.7]
  lesson:
    - "If the unknown cancels, look at what is left. A true statement means that every value works, and a false one means that none does."
    - "x + 1 = x + 2 leaves 1 = 2, so it has no solution."

- skill: check-solutions
  aliases: [checking solutions, testing solutions, extraneous solutions, extraneous roots, solutions of equations and inequalities]
  prerequisites: [substitute-into-expression]
  curricula: [common-core-7, algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [6.EE.B.5, HSA-REI.A.2]
  lesson:
    - "A solution makes the original statement true, so substitute it into each side and compare."
    - "Squaring can add false solutions. √x = −2 squares to x = 4, but √4 is 2, so 4 is rejected."

- skill: substitute-into-equation
  aliases: [substituting and solving, finding the other variable, solutions to two-variable equations, finding a constant from a solution, completing ordered pairs]
  prerequisites: [substitute-into-expression, solve-two-step-equations]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [A2, A17]
  lesson:
    - "Replace the letter whose value you know, then solve for the letter that is left."
    - "If 2x + y = 11 and x = 4, then 8 + y = 11, so y = 3."

- skill: form-equations
  americanName: Writing equations from word problems
  aliases: [forming equations, forming and solving equations, equation word problems, writing equations, creating equations, setting up equations, modelling with equations, age problems]
  prerequisites: [write-expressions, solve-two-step-equations]
  curricula: [common-core-7, common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.B.7, 6.EE.C.9, 7.EE.B.4, HSA-CED.A.1, HSA-CED.A.2, A21]
  lesson:
    - "Choose a letter for the unknown, then write one amount in two ways. Solve, and check your answer against the story."
    - "Three pens and a £2 ruler cost £14. So 3p + 2 = 14, and a pen costs £4."

- skill: change-the-subject
  americanName: Solving for a variable in a formula
  aliases: [rearranging formulae, rearranging formulas, literal equations, changing the subject, rearranging equations, make x the subject, solving for a variable, transposing formulae]
  prerequisites: [solve-two-step-equations]
  curricula: [algebra-1, gcse-foundation, gcse-higher]
  standards: [HSA-CED.A.4, A5]
  lesson:
    - "Rearrange as if you were solving an equation: undo what is done to the new subject, last operation first."
    - "y = 3x + 2 gives y − 2 = 3x, so x = (y − 2)/3."

- skill: factor-out-the-subject
  americanName: Literal equations that need factoring
  aliases: [subject appears twice, harder rearranging, rearranging by factorising, subject on both sides, literal equations, rearranging formulae]
  prerequisites: [change-the-subject, factorise-common-factor]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-CED.A.4, HSA-REI.B.3, A5]
  lesson:
    - "Clear fractions and brackets, and collect every term with the subject on one side. Take the subject out as a factor, then divide."
    - "ax = 2x + 5 gives x(a − 2) = 5, so x = 5/(a − 2)."

- skill: solve-rational-equations
  americanName: Rational equations
  aliases: [rational equations, solving rational equations, equations with algebraic fractions, fractional equations, variable in the denominator]
  prerequisites: [solve-equations-with-fractions, solve-by-factorising]
  curricula: [algebra-2, gcse-higher]
  standards: [HSA-REI.A.2, A17, A18]
  lesson:
    - "Multiply both sides by every denominator, then solve. Reject any value that makes a denominator zero."
    - "6/(x + 1) = 2 gives 6 = 2(x + 1), so x = 2."

- skill: solve-radical-equations
  americanName: Radical equations
  aliases: [radical equations, square root equations, solving radical equations, equations with square roots, equations with surds]
  prerequisites: [solve-by-factorising, check-solutions]
  curricula: [algebra-2]
  standards: [HSA-REI.A.2]
  lesson:
    - "Get the root alone, then square both sides. Check each result in the original equation, because squaring can add false solutions."
    - "√(x + 1) = 3 gives x + 1 = 9, so x = 8."

- skill: solve-systems-by-elimination
  americanName: Systems of equations by elimination
  aliases: [simultaneous equations, systems of equations, systems of linear equations, elimination method, linear simultaneous equations, linear combination method, solving systems algebraically]
  prerequisites: [solve-two-step-equations, substitute-into-equation]
  curricula: [common-core-8, algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [8.EE.C.8, HSA-REI.C.5, HSA-REI.C.6, A19]
  lesson:
    - "Scale the equations until one letter has matching coefficients. Add or subtract them to remove it, then substitute back."
    - "Adding x + y = 7 and x − y = 1 gives 2x = 8, so x = 4 and y = 3."

- skill: solve-systems-by-substitution
  americanName: Systems of equations by substitution
  aliases: [simultaneous equations, systems of equations, systems of linear equations, substitution method, linear simultaneous equations, solving systems algebraically]
  prerequisites: [solve-equations-with-brackets, substitute-into-equation]
  curricula: [common-core-8, algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [8.EE.C.8, HSA-REI.C.6, A19]
  lesson:
    - "Make one letter the subject of one equation, and put that expression into the other."
    - "If y = 2x and x + y = 9, then 3x = 9, so x = 3 and y = 6."

- skill: form-simultaneous-equations
  americanName: Systems of equations word problems
  aliases: [systems word problems, forming simultaneous equations, simultaneous equations word problems, applications of linear systems, writing systems of equations]
  prerequisites: [form-equations, solve-systems-by-elimination]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.C.8, HSA-CED.A.2, HSA-CED.A.3, A19, A21]
  lesson:
    - "Give each unknown a letter, and turn each fact into its own equation."
    - "Two teas and a cake cost £7, and one tea and a cake cost £5. So 2t + c = 7 and t + c = 5, which give t = 2 and c = 3."

- skill: solve-nonlinear-systems
  americanName: Linear-quadratic systems
  aliases: [quadratic simultaneous equations, non-linear simultaneous equations, nonlinear systems, quadratic systems, systems of linear and quadratic equations, intersection of a line and a circle]
  prerequisites: [solve-systems-by-substitution, solve-by-factorising]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-REI.C.7, A19]
  lesson:
    - "Substitute the linear equation into the other, and solve the quadratic. Each x has its own y."
    - "y = x² and y = x + 2 give x² − x − 2 = 0. The solutions are (2, 4) and (−1, 1)."

- skill: solve-by-iteration
  aliases: [iterative methods, iterative formulae, iterative processes, numerical methods, change of sign, approximate solutions by iteration]
  prerequisites: [substitute-into-expression, use-recursive-rules]
  curricula: [gcse-higher]
  standards: [A20, R16]
  lesson:
    - "If a continuous function changes sign between two values, a root lies between them."
    - "An iteration formula closes in on a root by reusing each result. With xₙ₊₁ = √(xₙ + 6) and x₀ = 10, we get x₁ = 4 and x₂ ≈ 3.16, heading for 3."

- skill: represent-inequalities
  americanName: Graphing inequalities on a number line
  aliases: [inequalities on number lines, graphing inequalities on a number line, representing inequalities, inequality notation, open and closed circles, inequalities]
  prerequisites: [order-numbers]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.B.8, A22]
  lesson:
    - "A filled circle includes its number (≤ or ≥), and an open circle leaves it out (< or >). The line covers the values that are allowed."
    - "x > 2 is an open circle at 2, with an arrow to the right."

- skill: list-integer-solutions
  aliases: [integer solutions, listing integers, integers satisfying an inequality, integer values of an inequality, whole number solutions of inequalities]
  prerequisites: [represent-inequalities]
  curricula: [gcse-foundation, gcse-higher]
  standards: [6.EE.B.5, A22]
  lesson:
    - "List the integers between the ends, including zero and negatives. An end counts only if its sign is ≤ or ≥."
    - "−2 < n ≤ 1 allows −1, 0 and 1."

- skill: solve-linear-inequalities
  aliases: [inequalities, solving inequalities, linear inequalities, one-step inequalities, two-step inequalities, multi-step inequalities, inequalities with variables on both sides]
  prerequisites: [solve-two-step-equations, represent-inequalities]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [7.EE.B.4, HSA-REI.B.3, A22]
  lesson:
    - "Solve it like an equation, keeping the inequality sign on every line. Adding, subtracting and dividing by a positive number leave the sign as it is."
    - "2x + 1 < 9 gives 2x < 8, so x < 4."

- skill: reverse-inequality-sign
  aliases: [flipping the inequality sign, reversing the inequality, negative inequalities, inequalities, solving inequalities, linear inequalities, multi-step inequalities]
  prerequisites: [solve-linear-inequalities, multiply-divide-negatives]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [7.EE.B.4, HSA-REI.B.3, A22]
  lesson:
    - "Multiplying or dividing by a negative number reverses the order: 2 < 3, but −2 > −3. So reverse the sign when you do it."
    - "−2x < 6 gives x > −3."

- skill: form-inequalities
  americanName: Writing inequalities from word problems
  aliases: [inequality word problems, forming inequalities, writing inequalities, at least and at most, modelling with inequalities, constraints]
  prerequisites: [write-expressions, solve-linear-inequalities]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.EE.B.8, 7.EE.B.4, HSA-CED.A.1, HSA-CED.A.3, A22]
  lesson:
    - "\"At least\" means ≥, and \"at most\" means ≤. Write an expression for the amount, and compare it with the limit."
    - "With £20 for £3 tickets, 3n ≤ 20, so you can buy at most 6."

- skill: solve-compound-inequalities
  aliases: [double inequalities, three-part inequalities, solving compound inequalities, two-sided inequalities, combined inequalities]
  prerequisites: [reverse-inequality-sign]
  curricula: [algebra-1, gcse-foundation, gcse-higher]
  standards: [HSA-REI.B.3, A22]
  lesson:
    - "Do the same to all three parts, until x is alone in the middle. Dividing by a negative number reverses both signs."
    - "3 < 2x + 1 ≤ 9 gives 2 < 2x ≤ 8, so 1 < x ≤ 4."

- skill: write-interval-notation
  aliases: [intervals, open and closed intervals, inequalities in interval notation, writing intervals, solution sets as intervals]
  prerequisites: [represent-inequalities]
  curricula: [algebra-1, algebra-2]
  lesson:
    - "Write the lower end, then the upper end. A square bracket includes its end, and a round one leaves it out. Infinity always takes a round bracket."
    - "1 < x ≤ 4 is (1, 4], and x ≥ 2 is [2, ∞)."

- skill: solve-nonlinear-inequalities
  aliases: [quadratic inequalities, rational inequalities, polynomial inequalities, solving quadratic inequalities, sign charts]
  prerequisites: [solve-by-factorising, solve-linear-inequalities]
  curricula: [algebra-2, gcse-higher]
  standards: [A22]
  lesson:
    - "Get zero on one side, and find where each factor is zero. Test a value in each region between those points."
    - "(x − 1)(x − 4) < 0 holds only between the roots: 1 < x < 4."

- skill: solve-absolute-value-equations
  aliases: [modulus equations, solving absolute value equations, equations with absolute value, equations with a modulus, abs value equations]
  prerequisites: [evaluate-absolute-values, solve-two-step-equations]
  curricula: [algebra-1, algebra-2]
  lesson:
    - "Get the absolute value alone. What is inside can be positive or negative, so solve both cases and check each."
    - "The equation |x − 1| = 3 gives x − 1 = 3 or x − 1 = −3, so x = 4 or x = −2."

- skill: solve-absolute-value-inequalities
  aliases: [modulus inequalities, solving absolute value inequalities, inequalities with absolute value, inequalities with a modulus, abs value inequalities]
  prerequisites: [solve-absolute-value-equations, solve-compound-inequalities]
  curricula: [algebra-1, algebra-2]
  lesson:
    - "An absolute value is a distance. \"Less than\" gives one interval, and \"greater than\" gives two separate parts."
    - "So |x| < 3 means −3 < x < 3, and |x| > 3 means x < −3 or x > 3."

- skill: solve-by-taking-roots
  americanName: Solving equations using square roots
  aliases: [square root method, solving quadratics by taking square roots, square root property, equations with squares and cubes, solving x^2=p, solving quadratic equations]
  prerequisites: [evaluate-roots, solve-two-step-equations]
  curricula: [common-core-8, algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [8.EE.A.2, HSA-REI.B.4, A18]
  lesson:
    - "Get the power alone, then take its root. A positive number has two square roots, but only one real cube root."
    - "2x² = 18 gives x² = 9, so x = 3 or x = −3."

- skill: use-zero-product-property
  americanName: The zero product property
  aliases: [zero product property, null factor law, solving quadratics in factored form, zeros from factored form, roots from brackets]
  prerequisites: [solve-two-step-equations]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSA-REI.B.4, HSA-APR.B.3, A18]
  lesson:
    - "A product is zero only when one of its factors is zero. Set each factor equal to zero in turn."
    - "(x − 2)(x + 5) = 0 gives x = 2 or x = −5."

- skill: solve-by-factorising
  americanName: Solving quadratics by factoring
  aliases: [solving quadratics by factorising, solving quadratics by factoring, quadratic equations, solving quadratic equations, solving quadratics, roots of quadratics]
  prerequisites: [factorise-trinomial, use-zero-product-property]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSA-REI.B.4, HSA-SSE.B.3, A18]
  lesson:
    - "With zero on one side, factorise the other. Then set each factor equal to zero."
    - "x² − 5x + 6 = 0 is (x − 2)(x − 3) = 0, so x = 2 or x = 3."

- skill: rearrange-polynomial-equation
  aliases: [quadratics that need rearranging, rearranging quadratic equations, setting a quadratic equal to zero, quadratics not equal to zero, solving quadratic equations]
  prerequisites: [solve-by-factorising, expand-several-brackets]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-REI.B.4, A18]
  lesson:
    - "Factors tell you the solutions only when their product is zero. So expand, and move every term to one side first."
    - "x(x + 1) = 6 becomes x² + x − 6 = 0, so x = 2 or x = −3."

- skill: solve-by-completing-the-square
  aliases: [solving quadratics by completing the square, completing the square to solve, completing the square, solving quadratic equations, solving quadratics]
  prerequisites: [complete-the-square, solve-by-taking-roots]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-REI.B.4, A18]
  lesson:
    - "Add the square of half the x coefficient to both sides, then take both square roots."
    - "x² + 4x = 1 becomes (x + 2)² = 5, so x = −2 ± √5."

- skill: use-quadratic-formula
  aliases: [quadratic formula, using the quadratic formula, quadratic equations, solving quadratic equations, solving quadratics]
  prerequisites: [substitute-into-expression, solve-by-taking-roots]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-REI.B.4, A18]
  lesson:
    - "For ax² + bx + c = 0, x = (−b ± √(b² − 4ac))/(2a). Write down a, b and c with their signs first."
    - "For x² + 3x + 1 = 0, x = (−3 ± √5)/2."

- skill: use-discriminant
  aliases: [discriminant, b^2-4ac, nature of roots, number of solutions of a quadratic, repeated roots]
  prerequisites: [use-quadratic-formula]
  curricula: [algebra-1, algebra-2]
  standards: [HSA-REI.B.4]
  lesson:
    - "The discriminant, b² − 4ac, is the part under the root in the quadratic formula. Positive means two real solutions, zero means one, and negative means none."
    - "For x² + 2x + 5 = 0 it is 4 − 20 = −16, so there are none."

- skill: form-quadratic-equations
  americanName: Quadratic word problems
  aliases: [quadratic word problems, forming quadratic equations, forming and solving quadratics, applications of quadratics, modelling with quadratics]
  prerequisites: [form-equations, rearrange-polynomial-equation]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-CED.A.1, A18, A21]
  lesson:
    - "Write the facts with one letter, rearrange to equal zero, and solve. Keep only the solutions that fit the story."
    - "A rectangle x by x + 1 has area 12. So x² + x − 12 = 0, and x = 3, because a length cannot be −4."

- skill: find-turning-point
  americanName: The vertex of a parabola
  aliases: [vertex of a parabola, turning points, vertex form, maximum and minimum of a quadratic, finding the vertex]
  prerequisites: [complete-the-square]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSA-SSE.B.3, HSF-IF.C.8, A11]
  lesson:
    - "A square is smallest when it is zero, so y = a(x − h)² + k turns at (h, k). Complete the square to reach that form."
    - "y = x² − 4x + 7 = (x − 2)² + 3 turns at (2, 3)."

- skill: root-sum-and-product
  aliases: [Vieta's formulas, sum and product of roots, sum of roots, product of roots, relations between roots and coefficients]
  prerequisites: [solve-by-factorising]
  curricula: [algebra-2]
  lesson:
    - "The roots of ax² + bx + c = 0 have sum −b/a and product c/a, so you can find both without solving."
    - "x² − 5x + 6 = 0 has sum 5 and product 6, and its roots are indeed 2 and 3."

- skill: expressions-in-roots
  aliases: [symmetric functions of roots, alpha and beta roots, expressions in alpha and beta, sum of squares of roots, sum of reciprocals of roots]
  prerequisites: [root-sum-and-product, apply-square-identities]
  lesson:
    - "Rewrite the expression using only α + β and αβ, then read those from the coefficients."
    - "1/α + 1/β = (α + β)/(αβ). For x² − 5x + 6 = 0, that is 5/6."

- skill: add-square-numbers
  aliases: [sum of squares, adding squares, sum of square numbers, sum of the first n squares, sums of consecutive squares]
  prerequisites: [evaluate-powers]
  lesson:
    - "Square each number first, then add. A negative number has a positive square."
    - "3² + 4² = 9 + 16 = 25, which is not (3 + 4)²."

- skill: sum-of-squares-identities
  aliases: [sum of squares identity, a^2+b^2 from sum and product, sum of squares from a sum, sum of three squares identity, symmetric expressions]
  prerequisites: [apply-square-identities]
  lesson:
    - "Rearranging the square of a sum gives a² + b² = (a + b)² − 2ab."
    - "If a + b = 5 and ab = 6, then a² + b² = 25 − 12 = 13."

- skill: continue-sequence
  aliases: [sequences, number patterns, next term, continuing sequences, number sequences, triangular numbers, special sequences]
  prerequisites: [add-subtract-negatives]
  curricula: [algebra-1, gcse-foundation, gcse-higher]
  standards: [A23, A24]
  lesson:
    - "Find the gaps between the terms. If they are equal, keep adding that gap. If not, look for a pattern in the gaps, or for a multiplier."
    - "1, 3, 6, 10 has gaps 2, 3, 4, so the next term is 10 + 5 = 15."

- skill: common-difference
  aliases: [common difference, arithmetic sequences, linear sequences, arithmetic progressions, intro to arithmetic sequences]
  prerequisites: [continue-sequence]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSF-BF.A.2, A24]
  lesson:
    - "An arithmetic sequence changes by the same amount at each step. Subtract any term from the next to find it."
    - "For 11, 8, 5, the common difference is 8 − 11 = −3."

- skill: use-recursive-rules
  americanName: Recursive formulas for sequences
  aliases: [term-to-term rules, recursive formulas, recursive sequences, recurrence relations, Fibonacci sequences, generating sequences, sequences]
  prerequisites: [continue-sequence]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSF-IF.A.3, HSF-BF.A.2, A23, A24]
  lesson:
    - "A term-to-term rule builds each term from earlier ones. uₙ₊₁ = 2uₙ + 1 means \"double, then add 1\", so from 3 it gives 3, 7, 15."
    - "In a Fibonacci-type sequence, each term is the sum of the two before it: 2, 5, 7, 12."

- skill: arithmetic-nth-term
  americanName: Explicit formulas for arithmetic sequences
  aliases: [nth term, finding the nth term, linear sequences, arithmetic sequences, position-to-term rule, explicit formulas, sequences]
  prerequisites: [common-difference, write-expressions]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSF-BF.A.2, HSF-LE.A.2, A25]
  lesson:
    - "The common difference is the coefficient of n. Then add whatever makes the first term right."
    - "5, 8, 11 goes up in threes, and is 2 more than 3, 6, 9. Its nth term is 3n + 2."

- skill: use-nth-term
  aliases: [nth term, using the nth term, generating terms from the nth term, evaluating sequences, finding a term of a sequence, position of a term]
  prerequisites: [arithmetic-nth-term, substitute-into-expression]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSF-IF.A.3, A23]
  lesson:
    - "n is a term's position. Substitute a position to get its term, or solve an equation to get a term's position."
    - "For 3n + 2, the 10th term is 32. And 3n + 2 = 62 shows that 62 is the 20th term."

- skill: second-difference
  aliases: [second differences, quadratic sequences, method of differences, recognising quadratic sequences, finite differences]
  prerequisites: [common-difference]
  curricula: [gcse-foundation, gcse-higher]
  standards: [A24]
  lesson:
    - "Find the gaps between the terms, then the gaps between those gaps. In a quadratic sequence these second differences are equal, and are twice the coefficient of n²."
    - "2, 5, 10, 17 has gaps 3, 5, 7, so its second difference is 2."

- skill: quadratic-nth-term
  aliases: [quadratic sequences, quadratic nth term, nth term of quadratic sequences, an^2+bn+c sequences, quadratic patterns]
  prerequisites: [second-difference, arithmetic-nth-term]
  curricula: [gcse-higher]
  standards: [A25]
  lesson:
    - "Halve the second difference to get the coefficient of n². Subtract that part from each term, and find the nth term of what is left."
    - "3, 8, 15, 24 has second difference 2. Subtracting n² leaves 2, 4, 6, 8, so the nth term is n² + 2n."

- skill: arithmetic-series
  aliases: [arithmetic series, sum of an arithmetic sequence, sum of an AP, finite arithmetic series, series]
  prerequisites: [use-nth-term]
  curricula: [algebra-2]
  lesson:
    - "The sum is the number of terms times the mean of the first and last terms."
    - "2 + 5 + 8 + 11 = 4 × (2 + 11) ÷ 2 = 26."

- skill: common-ratio
  aliases: [common ratio, geometric sequences, geometric progressions, intro to geometric sequences, extending geometric sequences]
  prerequisites: [continue-sequence]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSF-BF.A.2, A24]
  lesson:
    - "A geometric sequence is multiplied by the same number at each step. Divide any term by the one before to find it."
    - "For 8, 4, 2, the common ratio is 4 ÷ 8 = 1/2."

- skill: geometric-nth-term
  americanName: Explicit formulas for geometric sequences
  aliases: [geometric sequences, geometric progressions, nth term of a GP, explicit formulas, geometric nth term]
  prerequisites: [common-ratio, evaluate-powers]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSF-BF.A.2, HSF-LE.A.2, A24]
  lesson:
    - "Reaching the nth term from the first takes n − 1 steps, so it is a × rⁿ⁻¹."
    - "For 3, 6, 12, the 5th term is 3 × 2⁴ = 48."

- skill: geometric-series
  aliases: [geometric series, finite geometric series, sum of a geometric sequence, sum of a GP, series]
  prerequisites: [geometric-nth-term]
  curricula: [algebra-2]
  standards: [HSA-SSE.B.4]
  lesson:
    - "Multiplying the series by r and subtracting cancels all but two terms. So n terms add up to a(rⁿ − 1)/(r − 1)."
    - "3 + 6 + 12 + 24 = 3 × (16 − 1) ÷ 1 = 45."

- skill: sum-to-infinity
  americanName: Infinite geometric series
  aliases: [infinite geometric series, sum to infinity, convergent geometric series, infinite series, limiting sum]
  prerequisites: [geometric-series]
  curricula: [algebra-2]
  lesson:
    - "If the ratio r is between −1 and 1, the terms shrink and the total approaches a/(1 − r)."
    - "4 + 2 + 1 + … approaches 4 ÷ (1 − 1/2) = 8."

- skill: model-exponential-change
  aliases: [exponential growth, exponential decay, growth and decay, exponential models, exponential functions, half-life, writing exponential functions]
  prerequisites: [evaluate-powers, percentage-increase-decrease]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSF-LE.A.2, HSF-LE.B.5, HSF-BF.A.1, HSF-IF.C.8, R16]
  lesson:
    - "In y = a × bˣ, a is the starting amount and b is the multiplier for each step. It grows if b is above 1, and decays if b is between 0 and 1."
    - "200 × 0.9ˣ starts at 200 and loses 10% at each step: 200, 180, 162."

- skill: compare-linear-exponential
  aliases: [linear vs exponential, exponential vs linear growth, linear and exponential models, comparing growth rates, linear or exponential]
  prerequisites: [model-exponential-change, common-difference]
  curricula: [algebra-1, algebra-2]
  standards: [HSF-LE.A.1, HSF-LE.A.3]
  lesson:
    - "Linear change has equal differences: 3, 6, 9, 12. Exponential change has equal ratios: 3, 6, 12, 24."
    - "Exponential growth may start behind linear growth, but it always overtakes it in the end."

- skill: evaluate-logarithms
  aliases: [logarithms, logs, intro to logarithms, evaluating logs, definition of a logarithm]
  prerequisites: [evaluate-zero-negative-powers, evaluate-fractional-powers]
  curricula: [algebra-2]
  standards: [HSF-LE.A.4]
  lesson:
    - "A logarithm is an index. It asks which power of the base gives the number."
    - "log₂(8) = 3 because 2³ = 8, and log₂(1/8) = −3."

- skill: use-logarithm-laws
  americanName: Properties of logarithms
  aliases: [log laws, log rules, properties of logarithms, condensing logarithms, logarithms, logs]
  prerequisites: [evaluate-logarithms, multiply-and-divide-terms]
  curricula: [algebra-2]
  lesson:
    - "Logarithms are indices, so log(a) + log(b) = log(ab), log(a) − log(b) = log(a/b), and n log(a) = log(aⁿ)."
    - "2 ln(3) + ln(5) = ln(9) + ln(5) = ln(45)."

- skill: solve-exponential-equations
  aliases: [solving exponential equations, equations with indices, unknown in the exponent, equating powers, solving exponential equations with logarithms]
  prerequisites: [evaluate-logarithms, solve-two-step-equations]
  curricula: [algebra-2]
  standards: [HSF-LE.A.4]
  lesson:
    - "Write both sides as powers of one base, and match the indices: 2ˣ⁺¹ = 8 = 2³, so x = 2."
    - "If there is no common base, take logarithms: 2ˣ = 5 gives x = ln(5)/ln(2) ≈ 2.32."

- skill: solve-logarithmic-equations
  aliases: [log equations, solving logarithmic equations, equations with logarithms, solving log equations, natural log equations]
  prerequisites: [use-logarithm-laws, check-solutions]
  curricula: [algebra-2]
  lesson:
    - "Combine into one logarithm, then rewrite it as a power. Reject any value that makes an argument zero or negative."
    - "log₂(x + 1) = 3 gives x + 1 = 2³, so x = 7."

- skill: imaginary-unit
  aliases: [imaginary numbers, the imaginary unit i, powers of i, square roots of negative numbers, complex numbers]
  prerequisites: [evaluate-roots]
  curricula: [algebra-2]
  standards: [HSN-CN.A.1]
  lesson:
    - "The number i has i² = −1, so √(−9) = 3i. Write a negative root with i before you multiply."
    - "Powers of i repeat every four: i, −1, −i, 1. So i⁷ = i³ = −i."

- skill: add-complex-numbers
  aliases: [adding complex numbers, subtracting complex numbers, complex numbers, operations with complex numbers, complex arithmetic]
  prerequisites: [imaginary-unit, collect-like-terms]
  curricula: [algebra-2]
  standards: [HSN-CN.A.2]
  lesson:
    - "Combine the real parts, and combine the imaginary parts, as you would like terms."
    - "(5 + 2i) − (1 − 3i) = 4 + 5i."

- skill: multiply-complex-numbers
  aliases: [product of complex numbers, squaring complex numbers, complex numbers, operations with complex numbers, complex arithmetic]
  prerequisites: [add-complex-numbers, expand-several-brackets]
  curricula: [algebra-2]
  standards: [HSN-CN.A.2]
  lesson:
    - "Expand the brackets as usual, then replace i² with −1."
    - "(2 + i)(3 + i) = 6 + 5i + i² = 5 + 5i."

- skill: complex-conjugate
  aliases: [complex conjugates, conjugate pairs, multiplying complex conjugates, finding the complex conjugate, z bar]
  prerequisites: [multiply-complex-numbers]
  curricula: [algebra-2]
  standards: [HSN-CN.A.2]
  lesson:
    - "The conjugate has the same real part and the opposite imaginary part. A number times its conjugate is real."
    - "(3 + 2i)(3 − 2i) = 9 + 4 = 13."

- skill: divide-complex-numbers
  aliases: [quotient of complex numbers, complex division, realising the denominator, operations with complex numbers, dividing by imaginary numbers]
  prerequisites: [complex-conjugate]
  curricula: [algebra-2]
  lesson:
    - "Multiply the numerator and the denominator by the conjugate of the denominator, which makes the denominator real."
    - "2/(1 + i) = 2(1 − i)/2 = 1 − i."

- skill: complex-modulus
  americanName: Absolute value of a complex number
  aliases: [complex modulus, absolute value of complex numbers, magnitude of a complex number, modulus of z, distance from the origin in the complex plane]
  prerequisites: [imaginary-unit, apply-pythagoras]
  curricula: [algebra-2]
  lesson:
    - "The modulus of a + bi is its distance from zero, √(a² + b²). The i is not part of the calculation."
    - "The modulus of 3 − 4i is √(9 + 16) = 5."

- skill: find-complex-roots
  americanName: Quadratics with complex solutions
  aliases: [complex roots, complex solutions, imaginary solutions, non-real roots, quadratic equations with complex solutions]
  prerequisites: [imaginary-unit, use-quadratic-formula]
  curricula: [algebra-2]
  standards: [HSN-CN.C.7, HSA-REI.B.4]
  lesson:
    - "When the discriminant is negative, write its square root with i. With real coefficients, the two roots are conjugates."
    - "x² − 2x + 5 = 0 gives x = (2 ± 4i)/2 = 1 ± 2i."

- skill: differentiate-powers
  americanName: The power rule for derivatives
  aliases: [differentiation, derivatives, power rule, differentiating polynomials, gradient function]
  prerequisites: [multiply-and-divide-terms, evaluate-fractional-powers]
  lesson:
    - "Multiply by the index, then reduce the index by 1. A constant differentiates to 0. Write roots and reciprocals as powers first."
    - "4x³ + 5x + 2 differentiates to 12x² + 5."

- skill: differentiate-standard-functions
  aliases: [derivatives of trig functions, derivative of e^x, derivative of ln x, standard derivatives, differentiating sin and cos]
  prerequisites: [differentiate-powers, evaluate-logarithms]
  lesson:
    - "eˣ differentiates to itself, and ln(x) to 1/x. In radians, sin(x) gives cos(x), and cos(x) gives −sin(x)."
    - "3eˣ + 2cos(x) differentiates to 3eˣ − 2sin(x)."

- skill: chain-rule
  aliases: [chain rule, function of a function rule, derivatives of composite functions, differentiating brackets, differentiating composite functions]
  prerequisites: [differentiate-standard-functions, composite-functions]
  lesson:
    - "Differentiate the outer function, leaving the inside as it is. Then multiply by the derivative of the inside."
    - "(2x + 1)³ differentiates to 3(2x + 1)² × 2 = 6(2x + 1)²."

- skill: product-rule
  aliases: [product rule for derivatives, differentiating products, derivative of a product, uv rule, product rule differentiation]
  prerequisites: [differentiate-standard-functions]
  lesson:
    - "Differentiate one factor at a time, and add: (uv)′ = u′v + uv′."
    - "x²eˣ differentiates to 2xeˣ + x²eˣ."

- skill: quotient-rule
  aliases: [quotient rule for derivatives, differentiating quotients, derivative of a quotient, differentiating fractions, derivatives of rational functions]
  prerequisites: [product-rule]
  lesson:
    - "(u/v)′ = (u′v − uv′)/v². The order of the subtraction matters."
    - "x/(x + 1) differentiates to ((x + 1) − x)/(x + 1)² = 1/(x + 1)²."

- skill: derivative-at-point
  aliases: [derivative at a point, evaluating derivatives, gradient of a curve by differentiation, slope of the tangent line, gradient at a point]
  prerequisites: [differentiate-powers, substitute-into-expression]
  lesson:
    - "Differentiate first, then substitute. The result is the gradient of the curve at that point."
    - "x³ differentiates to 3x², so its gradient at x = 2 is 12."

- skill: integrate-powers
  americanName: The power rule for integrals
  aliases: [integration, antiderivatives, reverse power rule, integrating polynomials, indefinite integrals]
  prerequisites: [differentiate-powers]
  lesson:
    - "Add 1 to the index, divide by the new index, and add a constant. This works for every index except −1."
    - "6x² integrates to 2x³ + C. Differentiate to check."

- skill: constant-of-integration
  aliases: [plus C, finding the constant of integration, initial value problems, finding a curve from its gradient function, particular antiderivatives]
  prerequisites: [integrate-powers]
  lesson:
    - "A constant differentiates to zero, so an indefinite integral ends in + C. One known point fixes C."
    - "If dy/dx = 2x, then y = x² + C. If y = 5 when x = 1, then C = 4."

- skill: integrate-standard-functions
  aliases: [standard integrals, integrals of trig functions, integral of e^x, integral of 1/x, integrating sin and cos]
  prerequisites: [integrate-powers, differentiate-standard-functions]
  lesson:
    - "Reverse the standard derivatives. eˣ integrates to itself, 1/x to ln|x|, cos(x) to sin(x), and sin(x) to −cos(x)."
    - "2eˣ + sin(x) integrates to 2eˣ − cos(x) + C."

- skill: integrate-by-substitution
  aliases: [u-substitution, u-sub, reverse chain rule, integration by inspection, change of variable in integrals]
  prerequisites: [integrate-standard-functions, chain-rule]
  lesson:
    - "Call the inner function u, and use du = u′ dx to write the whole integral in u."
    - "For 2x(x² + 1)³, take u = x² + 1. The integral of u³ is u⁴/4, so the result is (x² + 1)⁴/4 + C."

- skill: integrate-by-parts
  aliases: [by parts, integrating products, IBP, reverse product rule, LIATE]
  prerequisites: [integrate-standard-functions, product-rule]
  lesson:
    - "∫uv′ dx = uv − ∫u′v dx. Choose as u the factor that gets simpler when differentiated."
    - "For xeˣ, take u = x. The result is xeˣ − ∫eˣ dx = xeˣ − eˣ + C."

- skill: definite-integrals
  aliases: [definite integration, evaluating definite integrals, integrating between limits, fundamental theorem of calculus, integrals with limits]
  prerequisites: [integrate-powers, substitute-into-expression]
  lesson:
    - "Integrate, then subtract the value at the lower limit from the value at the upper limit."
    - "2x integrates to x², so from 1 to 3 its integral is 9 − 1 = 8."
