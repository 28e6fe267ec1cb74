- skill: add-subtract-whole-numbers
  aliases: [column addition, column subtraction, addition and subtraction, adding and subtracting, multi-digit addition and subtraction, four operations, written methods, addition, subtraction, adding, subtracting, plus, minus, take away]
  prerequisites: [place-value]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N2]
  lesson:
    - "Line up the digits by place value and work from the right. Carry a ten when a column adds to 10 or more."
    - "To subtract a larger digit, exchange one from the next column: 52 − 17 is 40 + 12 take away 10 + 7, which is 35."

- skill: multiply-whole-numbers
  aliases: [long multiplication, grid method, column multiplication, multi-digit multiplication, times tables, multiplication, multiplication and division, four operations, written methods, times, timesing]
  prerequisites: [add-subtract-whole-numbers]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N2]
  lesson:
    - "Split one number into tens and units, multiply by each part, then add."
    - "23 × 14 = 23 × 10 + 23 × 4 = 230 + 92 = 322."

- skill: divide-whole-numbers
  aliases: [long division, short division, bus stop method, multi-digit division, division, multiplication and division, four operations, written methods]
  prerequisites: [multiply-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.2, N2]
  lesson:
    - "Divide from the left, one digit at a time, and carry each remainder to the next digit. Write 0 where the divisor does not fit."
    - "For 612 ÷ 6: 6 ÷ 6 = 1, then 1 ÷ 6 = 0 carry 1, then 12 ÷ 6 = 2. The answer is 102."

- skill: order-of-operations
  aliases: [BIDMAS, BODMAS, PEMDAS, GEMDAS, priority of operations, hierarchy of operations, evaluating numerical expressions]
  prerequisites: [add-subtract-whole-numbers, divide-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N3, 6.EE.A.1]
  lesson:
    - "Work out brackets first, then powers, then × and ÷, then + and −. Operations of equal rank go from left to right."
    - "2 + 3 × 4² = 2 + 3 × 16 = 2 + 48 = 50."

- skill: add-subtract-negatives
  americanName: Adding and subtracting integers
  aliases: [negative numbers, directed numbers, integers, adding negative numbers, subtracting negative numbers, integer operations, signed numbers, add and subtract rational numbers, operations with rational numbers, negatives]
  prerequisites: [add-subtract-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.C.5, 7.NS.A.1, N2]
  lesson:
    - "On a number line, adding a positive number moves right and subtracting one moves left."
    - "A negative number reverses the move: 3 + (−5) = 3 − 5 = −2, and 3 − (−5) = 3 + 5 = 8."

- skill: multiply-divide-negatives
  americanName: Multiplying and dividing integers
  aliases: [negative numbers, directed numbers, integers, multiplying negative numbers, dividing negative numbers, integer operations, signed numbers, multiply and divide rational numbers, operations with rational numbers, negatives]
  prerequisites: [add-subtract-negatives, divide-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.NS.A.2, N2]
  lesson:
    - "Multiply or divide the sizes, then decide the sign. Two signs that are the same give a positive answer, and two different signs give a negative one."
    - "−3 × 4 = −12, and −12 ÷ (−4) = 3."

- skill: add-subtract-decimals
  aliases: [adding decimals, subtracting decimals, decimals, decimal operations, decimal arithmetic, calculating with decimals]
  prerequisites: [add-subtract-whole-numbers, place-value]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.3, N2]
  lesson:
    - "Line up the decimal points, so that tenths sit under tenths. Fill any gaps with zeros."
    - "3.5 − 1.27 = 3.50 − 1.27 = 2.23."

- skill: multiply-decimals
  aliases: [decimal multiplication, multiplying and dividing decimals, decimals, decimal operations, decimal arithmetic, calculating with decimals, related calculations]
  prerequisites: [multiply-whole-numbers, multiply-divide-powers-of-ten]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.3, N2]
  lesson:
    - "Multiply as if there were no decimal points. Then give the answer as many decimal places as the two numbers have between them."
    - "For 0.3 × 0.12: 3 × 12 = 36, and three decimal places make it 0.036."

- skill: divide-decimals
  aliases: [decimal division, dividing by a decimal, multiplying and dividing decimals, decimals, decimal operations, decimal arithmetic, calculating with decimals]
  prerequisites: [divide-whole-numbers, multiply-divide-powers-of-ten]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.3, N2]
  lesson:
    - "Multiplying both numbers by 10 does not change a division. Do that until you are dividing by a whole number."
    - "4.8 ÷ 0.06 = 480 ÷ 6 = 80."

- skill: find-missing-numbers
  aliases: [missing numbers, missing number problems, inverse operations, fact families, number sentences]
  prerequisites: [add-subtract-whole-numbers, divide-whole-numbers]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N3]
  lesson:
    - "The equals sign says that both sides have the same value. Work out the complete side, then undo the operation on the other."
    - "In 8 + 4 = □ + 5 the left side is 12, so □ = 12 − 5 = 7."

- skill: equivalent-fractions
  aliases: [equal fractions, finding equivalent fractions, fraction equivalence, renaming fractions, equivalent and simplified fractions]
  prerequisites: [multiply-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N2]
  lesson:
    - "Multiplying or dividing the numerator and denominator by the same number keeps a fraction's value. Adding the same number does not."
    - "2/3 = 8/12, because both parts are multiplied by 4."

- skill: simplify-fractions
  aliases: [reducing fractions, cancelling fractions, lowest terms, fractions in simplest form, cancelling down, equivalent and simplified fractions]
  prerequisites: [equivalent-fractions, list-factors]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N2, N3]
  lesson:
    - "Divide the numerator and denominator by a common factor. Repeat until only 1 divides both."
    - "18/24 = 9/12 = 3/4."

- skill: convert-mixed-numbers
  aliases: [mixed numbers, improper fractions, top-heavy fractions, mixed fractions, converting mixed numbers]
  prerequisites: [equivalent-fractions]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N2]
  lesson:
    - "Each whole holds as many parts as the denominator says. So 2 3/4 is 2 × 4 + 3 = 11 quarters, or 11/4."
    - "To go back, divide: 11 ÷ 4 is 2 remainder 3, which gives 2 3/4."

- skill: add-subtract-fractions
  aliases: [adding fractions, subtracting fractions, unlike denominators, common denominators, add and subtract rational numbers, adding and subtracting mixed numbers, fraction operations, fraction arithmetic, operations with rational numbers]
  prerequisites: [equivalent-fractions, convert-mixed-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.NS.A.1, N2, N8]
  lesson:
    - "Only parts of the same size can be counted together, so first rewrite the fractions over a common denominator."
    - "Then add or subtract the numerators, and keep the denominator: 1/2 + 1/3 = 3/6 + 2/6 = 5/6."

- skill: multiply-fractions
  aliases: [fraction multiplication, multiplying mixed numbers, multiplying and dividing fractions, multiply and divide rational numbers, fraction operations, fraction arithmetic, operations with rational numbers]
  prerequisites: [simplify-fractions, convert-mixed-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.NS.A.2, N2, N8]
  lesson:
    - "Multiply the numerators, and multiply the denominators. Turn mixed numbers into improper fractions first."
    - "2/3 × 1 1/4 = 2/3 × 5/4 = 10/12 = 5/6."

- skill: divide-fractions
  aliases: [fraction division, dividing mixed numbers, keep change flip, multiplying and dividing fractions, multiply and divide rational numbers, fraction operations, fraction arithmetic, dividing fractions by fractions]
  prerequisites: [multiply-fractions, find-reciprocals]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.A.1, 7.NS.A.2, 7.NS.A.3, N2, N8]
  lesson:
    - "Dividing by a fraction asks how many of it fit. It is the same as multiplying by its reciprocal."
    - "3/4 ÷ 1/8 = 3/4 × 8/1 = 6."

- skill: fraction-of-amount
  aliases: [fractions of amounts, fraction of a quantity, fraction of a number, fractions as operators, fraction word problems]
  prerequisites: [divide-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N12, 7.NS.A.3]
  lesson:
    - "Divide by the denominator to find one part. Multiply by the numerator to find the parts that you need."
    - "For 3/5 of 40: 40 ÷ 5 = 8, and 8 × 3 = 24."

- skill: find-reciprocals
  aliases: [reciprocal, multiplicative inverse, reciprocal of a fraction, reciprocal of a decimal, finding reciprocals]
  prerequisites: [convert-mixed-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N3]
  lesson:
    - "A number times its reciprocal is 1. Write the number as a fraction and turn it over; the sign stays."
    - "2.5 = 5/2, so its reciprocal is 2/5."

- skill: convert-decimal-to-fraction
  aliases: [decimals to fractions, converting decimals to fractions, fractions and decimals, fractions decimals and percentages, FDP, terminating decimals]
  prerequisites: [place-value, simplify-fractions]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N10]
  lesson:
    - "The column of the last digit gives the denominator: tenths, hundredths or thousandths. Then simplify."
    - "0.35 = 35/100 = 7/20."

- skill: convert-fraction-to-decimal
  aliases: [fractions to decimals, converting fractions to decimals, fractions and decimals, fractions decimals and percentages, FDP, terminating decimals, decimal expansions]
  prerequisites: [divide-whole-numbers, equivalent-fractions]
  curricula: [common-core-7, common-core-8, gcse-foundation, gcse-higher]
  standards: [7.NS.A.2, N10]
  lesson:
    - "A fraction is a division: numerator ÷ denominator. The decimal either stops or repeats."
    - "3/8 = 3.000 ÷ 8 = 0.375."

- skill: convert-recurring-decimals
  americanName: Writing a repeating decimal as a fraction
  aliases: [recurring decimals, repeating decimals, recurring decimals to fractions, converting repeating decimals to fractions, decimal expansions]
  prerequisites: [convert-decimal-to-fraction, convert-fraction-to-decimal]
  curricula: [common-core-8, gcse-higher]
  standards: [8.NS.A.1, N10]
  lesson:
    - "Call the decimal x. Multiply by 10 for each digit that repeats, then subtract x so that the repeating tails cancel."
    - "If x = 0.2727…, then 100x = 27.2727…, so 99x = 27 and x = 3/11."

- skill: evaluate-absolute-values
  aliases: [absolute values, modulus of a number, distance from zero, opposites and absolute value, absolute value of integers]
  prerequisites: [add-subtract-negatives]
  curricula: [common-core-7, algebra-1]
  standards: [6.NS.C.7, 7.NS.A.1]
  lesson:
    - "The absolute value of a number is its distance from zero, so it is never negative."
    - "Work out the inside first: |3 − 8| = |−5| = 5."

- skill: use-calculator
  aliases: [using a calculator, calculator skills, calculator methods, use of a calculator, calculator questions]
  prerequisites: [order-of-operations, round-to-decimal-places]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N3, N15]
  lesson:
    - "A fraction bar and a root sign act as brackets, so type the brackets in. Round only at the end."
    - "For 7.2 + 1.9 all over 2.6, type (7.2 + 1.9) ÷ 2.6 to get 3.5."

- skill: order-numbers
  aliases: [ordering decimals, ordering fractions, ordering integers, comparing fractions, comparing decimals, comparing and ordering rational numbers, ordering negative numbers, ascending and descending order, ordering fractions decimals and percentages]
  prerequisites: [place-value, equivalent-fractions]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.C.6, 6.NS.C.7, N1]
  lesson:
    - "Write the numbers in the same form, then compare column by column from the left: 0.4 = 0.40 is more than 0.38."
    - "Numbers grow to the right on a number line, so −7 is less than −2."

- skill: convert-number-forms
  aliases: [equivalent forms of numbers, converting between forms, fractions decimals and percentages, FDP, converting rational numbers]
  prerequisites: [convert-decimal-to-fraction, convert-fraction-to-decimal]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N10, R9]
  lesson:
    - "One number can be written as a fraction, a decimal or a percentage. Choose the form that makes the question easy."
    - "1 1/4 = 5/4 = 1.25 = 125%."

- skill: evaluate-determinants
  aliases: [determinant, determinant of a matrix, 2x2 determinants, singular matrices, evaluating determinants]
  prerequisites: [multiply-divide-negatives]
  lesson:
    - "For a matrix with first row a, b and second row c, d, the determinant is ad − bc. If it is 0, the matrix has no inverse."
    - "Rows 3, 1 and 4, 2 give 3 × 2 − 1 × 4 = 2."

- skill: choose-operations
  aliases: [arithmetic word problems, multi-step word problems, choosing the operation, four operations word problems, rational number word problems]
  prerequisites: [multiply-whole-numbers, divide-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.NS.A.3, 7.EE.B.3, N2]
  lesson:
    - "Picture the story before you calculate. Equal groups put together need ×, and sharing or fitting groups in needs ÷."
    - "4 boxes of 6 eggs are shared by 3 people: 4 × 6 = 24, then 24 ÷ 3 = 8 each."

- skill: interpret-remainders
  aliases: [interpreting remainders, division word problems, remainders in context, rounding in context, rounding up or down after division]
  prerequisites: [divide-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.2, N2]
  lesson:
    - "The story decides what to do with a remainder. Round up if everything must fit, and down if only complete groups count."
    - "14 eggs need 3 boxes of 6, but they fill only 2."

- skill: round-to-nearest-multiple
  aliases: [rounding, rounding whole numbers, rounding to the nearest 10 100 and 1000, nearest whole number, rounding integers, rounding off]
  prerequisites: [place-value]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N15]
  lesson:
    - "Find the multiples on each side of the number and choose the nearer. Exactly halfway rounds up."
    - "368 is between 300 and 400, and past 350, so to the nearest hundred it is 400."

- skill: round-to-decimal-places
  aliases: [rounding, decimal places, rounding decimals, dp, nearest tenth, nearest hundredth, rounding off]
  prerequisites: [round-to-nearest-multiple]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N15]
  lesson:
    - "Look at the one digit after the last place that you keep. If it is 5 or more, round up."
    - "To 2 decimal places, 3.146 is 3.15 and 3.197 is 3.20."

- skill: round-to-significant-figures
  americanName: Rounding to significant digits
  aliases: [rounding, significant figures, sig figs, significant digits, sf, rounding off]
  prerequisites: [round-to-decimal-places]
  curricula: [algebra-1, gcse-foundation, gcse-higher]
  standards: [N15, HSN-Q.A.3]
  lesson:
    - "Start counting at the first digit that is not zero. Round as usual, and keep any zeros that hold the number's size."
    - "To 2 significant figures, 4,681 is 4,700 and 0.03049 is 0.030."

- skill: estimate-by-rounding
  aliases: [estimation, estimating, approximation, estimating calculations, estimating answers, checking by estimating]
  prerequisites: [round-to-significant-figures]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N14]
  lesson:
    - "Round every number to 1 significant figure, then calculate with the rounded numbers."
    - "48 × 3.1 ÷ 0.52 is about 50 × 3 ÷ 0.5 = 300."

- skill: evaluate-powers
  americanName: Evaluating exponents
  aliases: [powers, index notation, squares and cubes, powers and roots, whole number exponents, exponent notation, squaring numbers]
  prerequisites: [multiply-whole-numbers]
  curricula: [common-core-7, common-core-8, gcse-foundation, gcse-higher]
  standards: [6.EE.A.1, N6]
  lesson:
    - "The index says how many copies of the base are multiplied: 2³ = 2 × 2 × 2 = 8."
    - "Brackets matter with negatives: (−3)² = 9, but −3² = −9."

- skill: evaluate-zero-negative-powers
  americanName: Zero and negative exponents
  aliases: [negative indices, negative exponents, zero index, zero exponent, negative powers, integer exponents, fractional and negative indices]
  prerequisites: [combine-numeric-powers, find-reciprocals]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.A.1, N7]
  lesson:
    - "Each time the index drops by 1, you divide by the base: 2² = 4, 2¹ = 2, 2⁰ = 1, 2⁻¹ = 1/2."
    - "So a negative index means a reciprocal: 5⁻² = 1/25."

- skill: evaluate-fractional-powers
  americanName: Rational exponents
  aliases: [fractional indices, fractional exponents, fractional powers, radicals and rational exponents, fractional and negative indices]
  prerequisites: [evaluate-zero-negative-powers, evaluate-roots]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSN-RN.A.1, HSN-RN.A.2, N7]
  lesson:
    - "By the index laws, 9^(1/2) × 9^(1/2) = 9, so 9^(1/2) is √9. The denominator of an index is a root, and its numerator is a power."
    - "8^(2/3) = (∛8)² = 4."

- skill: combine-numeric-powers
  americanName: Exponent rules with a number as the base
  aliases: [index laws, laws of indices, exponent rules, properties of exponents, laws of exponents, multiplying and dividing powers, integer exponents]
  prerequisites: [evaluate-powers]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.A.1, N7]
  lesson:
    - "With the same base, add the indices to multiply and subtract them to divide. For a power of a power, multiply them."
    - "The base stays the same: 3⁴ × 3² = 3⁶, and (3⁴)² = 3⁸."

- skill: evaluate-roots
  aliases: [square roots, cube roots, square roots and cube roots, nth roots, powers and roots, evaluating radicals]
  prerequisites: [evaluate-powers]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.EE.A.2, N6, N7]
  lesson:
    - "A root undoes a power. √49 = 7 because 7² = 49."
    - "∛64 = 4 because 4 × 4 × 4 = 64. A cube root can be negative: ∛(−8) = −2."

- skill: estimate-roots
  americanName: Approximating irrational numbers
  aliases: [estimating square roots, approximating square roots, estimating powers and roots, comparing irrational numbers, irrational numbers on a number line, irrational numbers]
  prerequisites: [evaluate-roots]
  curricula: [common-core-8, gcse-higher]
  standards: [8.NS.A.2, N6]
  lesson:
    - "Trap the number between two square numbers. Its square root lies between their roots."
    - "36 < 40 < 49, so √40 is between 6 and 7. It is nearer to 6, because 6.5² = 42.25 is too big."

- skill: classify-real-numbers
  aliases: [irrational numbers, rational or irrational, classifying real numbers, real numbers, real number system, sums and products of rational and irrational numbers, number sets]
  prerequisites: [evaluate-roots, convert-fraction-to-decimal]
  curricula: [common-core-8, algebra-1]
  standards: [8.NS.A.1, HSN-RN.B.3]
  lesson:
    - "A rational number can be written as a fraction of integers, so its decimal stops or repeats. √9 = 3 is rational; √2 and π are irrational."
    - "Adding a rational number to an irrational one, or multiplying by one other than 0, leaves it irrational. Two irrationals can give either: √2 × √2 = 2."

- skill: simplify-surds
  americanName: Simplifying radicals
  aliases: [surds, radicals, simplifying square roots, simplest radical form, surd form, simplify radical expressions]
  prerequisites: [evaluate-roots, recognise-special-numbers]
  curricula: [algebra-1, geometry, algebra-2, gcse-higher]
  standards: [HSN-RN.A.2, N8]
  lesson:
    - "Find the largest square number that is a factor, and take its root outside."
    - "√72 = √36 × √2 = 6√2."

- skill: add-subtract-surds
  americanName: Adding and subtracting radicals
  aliases: [surds, radicals, adding surds, like radicals, collecting surds, operations with radicals, calculating with surds]
  prerequisites: [simplify-surds]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSN-RN.A.2, N8]
  lesson:
    - "Only surds with the same number under the root can be collected, so simplify each one first."
    - "√12 + √27 = 2√3 + 3√3 = 5√3."

- skill: multiply-surds
  americanName: Multiplying radicals
  aliases: [surds, radicals, expanding brackets with surds, multiplying square roots, operations with radicals, calculating with surds]
  prerequisites: [simplify-surds]
  curricula: [algebra-1, algebra-2, gcse-higher]
  standards: [HSN-RN.A.2, N8]
  lesson:
    - "Multiply the numbers outside the roots, and multiply the numbers inside. A square root times itself loses its root sign."
    - "2√3 × 5√6 = 10√18 = 30√2."

- skill: divide-surds
  americanName: Dividing radicals and rationalizing denominators
  aliases: [surds, radicals, rationalising the denominator, rationalising surds, dividing square roots, operations with radicals, calculating with surds]
  prerequisites: [multiply-surds]
  curricula: [algebra-2, gcse-higher]
  standards: [HSN-RN.A.2, N8]
  lesson:
    - "To clear a surd from a denominator, multiply the top and bottom by it: 6/√3 = 6√3/3 = 2√3."
    - "If the denominator is 2 + √3, multiply by 2 − √3 instead, so that the surds cancel."

- skill: convert-standard-form
  americanName: Converting to and from scientific notation
  aliases: [standard form, scientific notation, standard index form, writing numbers in standard form, large and small numbers, writing numbers in scientific notation]
  prerequisites: [multiply-divide-powers-of-ten, evaluate-zero-negative-powers]
  curricula: [common-core-8, gcse-foundation, gcse-higher]
  standards: [8.EE.A.3, 8.EE.A.4, N9]
  lesson:
    - "Standard form is a number from 1 up to, but not including, 10, times a power of ten. The index counts how many columns the digits move."
    - "45,000 = 4.5 × 10⁴, and 0.0045 = 4.5 × 10⁻³."

- skill: calculate-in-standard-form
  americanName: Operations in scientific notation
  aliases: [standard form, scientific notation, standard form calculations, multiplying and dividing in standard form, adding and subtracting in scientific notation, operations with scientific notation]
  prerequisites: [convert-standard-form, combine-numeric-powers]
  curricula: [common-core-8, gcse-foundation, gcse-higher]
  standards: [8.EE.A.3, 8.EE.A.4, N9]
  lesson:
    - "To multiply or divide, deal with the front numbers and the powers of ten separately. To add or subtract, first make the powers match."
    - "Then adjust: (4 × 10³) × (5 × 10²) = 20 × 10⁵ = 2 × 10⁶."

- skill: recognise-special-numbers
  americanName: Perfect squares, perfect cubes and triangular numbers
  aliases: [square numbers, cube numbers, triangular numbers, perfect squares, perfect cubes, special numbers, types of number]
  prerequisites: [evaluate-powers]
  curricula: [common-core-8, gcse-foundation, gcse-higher]
  standards: [N6, 8.EE.A.2]
  lesson:
    - "Square numbers are 1 × 1, 2 × 2, 3 × 3 and so on: 1, 4, 9, 16. Cube numbers use three copies: 1, 8, 27, 64."
    - "Triangle numbers add one more each time: 1, 1 + 2 = 3, 1 + 2 + 3 = 6."

- skill: multiply-divide-powers-of-ten
  aliases: [powers of ten, multiplying by 10 100 and 1000, dividing by 10 100 and 1000, multiplying by 0.1 and 0.01, moving the decimal point]
  prerequisites: [place-value]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N2]
  lesson:
    - "Multiplying by 10 moves every digit one column to the left. Dividing by 10 moves every digit one column to the right."
    - "3.4 × 100 = 340, and 3.4 ÷ 100 = 0.034."

- skill: place-value
  aliases: [value of a digit, decimal place value, place value columns, expanded form of a number, integers and place value]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N2]
  lesson:
    - "A digit's value depends on its column. Each column is worth ten times the one on its right."
    - "In 352.7, the 5 is worth 50 and the 7 is worth 7 tenths."

- skill: solve-digit-puzzles
  aliases: [digit problems, digit puzzles, reversed digits, two-digit number problems, place value puzzles]
  prerequisites: [place-value]
  lesson:
    - "A number with tens digit a and units digit b is worth 10a + b. Reversed, it is 10b + a."
    - "The two differ by 9 times the gap between the digits: 72 − 27 = 9 × 5."

- skill: face-value
  aliases: [face value, digit sum, sum of digits, face value and place value, digits of a number]
  prerequisites: [place-value]
  lesson:
    - "A digit's face value is the digit itself, whatever its column."
    - "In 472, the 7 has face value 7 and place value 70."

- skill: find-remainders
  aliases: [finding remainders, division with remainders, quotient and remainder, left over after dividing, remainder of a division]
  prerequisites: [divide-whole-numbers]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N2]
  lesson:
    - "Take away the largest multiple of the divisor that fits. What is left is the remainder, and it is always less than the divisor."
    - "47 = 5 × 9 + 2, so 47 ÷ 5 leaves 2."

- skill: test-divisibility
  aliases: [divisibility rules, divisibility, tests for divisibility, rules of divisibility, divisible by 3]
  prerequisites: [list-multiples]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N4]
  lesson:
    - "A number divides by 3 or 9 if its digit sum does, and by 4 if its last two digits do. For 6, it must pass the tests for both 2 and 3."
    - "738 is even and its digits add to 18, so it divides by 2, 3, 6 and 9."

- skill: calculate-with-remainders
  aliases: [clock arithmetic, modulo, mod arithmetic, last digit of a power, remainder problems]
  prerequisites: [find-remainders]
  lesson:
    - "To find the remainder of a sum or product, you can use the remainders of its parts. The remainders of powers repeat in a cycle."
    - "Powers of 2 end in 2, 4, 8, 6, then repeat, so 2¹⁰ ends in 4."

- skill: identify-primes
  aliases: [prime numbers, primes, prime and composite numbers, factors multiples and primes, types of number]
  prerequisites: [list-factors]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N4]
  lesson:
    - "A prime has exactly two factors, 1 and itself. So 1 is not prime, and 2 is the only even prime."
    - "Test by dividing by each prime up to the square root: 91 = 7 × 13, so it is not prime."

- skill: reason-with-primes
  aliases: [prime number puzzles, prime number problems, sums of primes, reasoning with primes, properties of primes]
  prerequisites: [identify-primes]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N4]
  lesson:
    - "Every prime except 2 is odd, and two odd numbers add to an even number."
    - "So if two primes add to 15, one must be 2. The other is 13."

- skill: identify-composites
  aliases: [composite numbers, prime and composite numbers, prime or composite, non-prime numbers, composites]
  prerequisites: [identify-primes]
  standards: [N4]
  lesson:
    - "A composite number has a factor other than 1 and itself. The number 1 is neither prime nor composite."
    - "One factor pair is enough to show it: 51 = 3 × 17."

- skill: find-prime-factors
  aliases: [product of prime factors, prime factor decomposition, factor trees, prime factors, product of primes, factors multiples and primes]
  prerequisites: [identify-primes, evaluate-powers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N4]
  lesson:
    - "Split the number into a factor pair, and keep splitting until every factor is prime."
    - "60 = 6 × 10 = 2 × 3 × 2 × 5 = 2² × 3 × 5."

- skill: use-prime-factors
  aliases: [using prime factorisation, prime factor problems, making a perfect square, square roots by prime factors, unique factorisation]
  prerequisites: [find-prime-factors, recognise-special-numbers]
  curricula: [gcse-higher]
  standards: [N4]
  lesson:
    - "In a square number, every prime has an even index. In a cube number, every index is a multiple of 3."
    - "12 = 2² × 3 needs one more 3 to be a square: 12 × 3 = 36."

- skill: list-factors
  aliases: [factors, factor pairs, factors and multiples, factors multiples and primes, divisors, finding factors]
  prerequisites: [divide-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N4]
  lesson:
    - "A factor divides a number exactly. Find factors in pairs, starting from 1, until the pairs meet."
    - "12 = 1 × 12 = 2 × 6 = 3 × 4, so 12 has six factors."

- skill: count-factors-from-primes
  aliases: [number of divisors, counting divisors, divisor function, how many factors, factor counting formula]
  prerequisites: [find-prime-factors, list-factors]
  lesson:
    - "A factor uses each prime anywhere from zero times up to its index. So add 1 to each index and multiply."
    - "72 = 2³ × 3² has 4 × 3 = 12 factors."

- skill: find-hcf
  americanName: Greatest common factor
  aliases: [HCF, GCF, GCD, HCF and LCM, GCF and LCM, common factors]
  prerequisites: [list-factors]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.4, N4]
  lesson:
    - "The highest common factor is the largest number that divides both numbers. With prime factors, multiply the primes that they share."
    - "12 = 2 × 2 × 3 and 18 = 2 × 3 × 3 share 2 × 3 = 6."

- skill: solve-hcf-problems
  americanName: Word problems with the greatest common factor
  aliases: [HCF word problems, GCF word problems, HCF and LCM, GCF and LCM, HCF and LCM problems]
  prerequisites: [find-hcf]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.4, N4]
  lesson:
    - "When amounts are split into equal groups, as large as possible with nothing left, you need their highest common factor."
    - "Ribbons of 24 cm and 36 cm can be cut into equal pieces of at most 12 cm."

- skill: list-multiples
  aliases: [multiples, factors and multiples, factors multiples and primes, finding multiples, multiples of a number]
  prerequisites: [multiply-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [N4]
  lesson:
    - "The multiples of a number are its times table, starting with the number itself."
    - "The multiples of 6 are 6, 12, 18, 24 and so on, without end."

- skill: find-lcm
  americanName: Least common multiple
  aliases: [LCM, HCF and LCM, GCF and LCM, common multiples, finding the LCM]
  prerequisites: [list-multiples]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.4, N4]
  lesson:
    - "List the multiples of the larger number until you reach one that the other divides."
    - "For 6 and 8: 8, 16, 24. The lowest common multiple is 24, which is less than 6 × 8."

- skill: solve-lcm-problems
  americanName: Word problems with the least common multiple
  aliases: [LCM word problems, HCF and LCM, GCF and LCM, HCF and LCM problems, repeating events]
  prerequisites: [find-lcm]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.NS.B.4, N4]
  lesson:
    - "Events that repeat at different intervals happen together at the common multiples of those intervals."
    - "Buses that leave every 10 and every 15 minutes leave together every 30 minutes."

- skill: find-bounds
  aliases: [bounds, error intervals, limits of accuracy, truncation, upper bound, lower bound, accuracy and bounds]
  prerequisites: [round-to-decimal-places]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N15, N16]
  lesson:
    - "A rounded value can be out by half of the unit that it was rounded to, in either direction."
    - "A length of 7 cm, to the nearest centimetre, has the error interval 6.5 ≤ x < 7.5."

- skill: calculate-with-bounds
  aliases: [bounds, bounds calculations, limits of accuracy, accuracy and bounds, maximum and minimum possible values]
  prerequisites: [find-bounds]
  curricula: [gcse-higher]
  standards: [N16, HSN-Q.A.3]
  lesson:
    - "Write the bounds of each value first. For the largest sum or product, use both upper bounds."
    - "For the largest difference or quotient, use the upper bound of the first and the lower bound of the second. With whole-number roundings, 9 − 4 could be almost 9.5 − 3.5 = 6."
