import type { Factorization } from "../../math/algebra/factorization.ts";
import { factorizePolynomial } from "../../math/algebra/factorization.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { computeContent, dividePolynomials } from "../../math/algebra/polynomial-division.ts";
import type { RationalFunction } from "../../math/algebra/polynomial-nodes.ts";
import { convertFactorizationToNode, convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToRationalFunction } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createFraction } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { SignedTerm } from "../../math/syntax/terms.ts";
import { createSum } from "../../math/syntax/terms.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { haveEqualSamples, listChangedSteps, readAlgebraicExpression } from "./expressions.ts";
import { EXPRESSION_NOUN } from "./wording.ts";

const FACTORISE_RULE = describeRule(
  "factorise-denominator",
  "partial-fractions",
  "Each factor of the denominator gives a partial fraction.",
  "Factorise the denominator.",
);
const DECOMPOSE_RULE = describeRule(
  "compare-partial-numerators",
  "partial-fractions",
  "Over the common denominator, the two numerators are equal for every value.",
  "Write an unknown numerator over each factor, clear the denominators, and compare coefficients.",
);
const MAX_DEGREE = 6;

/** Solves the square system whose augmented matrix is `rows`, by Gauss–Jordan elimination. */
function solveAugmentedMatrix(matrix: readonly (readonly Rational[])[]): Rational[] | undefined {
  let rows = matrix;
  for (const column of matrix.keys()) {
    const pivotIndex = rows.findIndex((row, index) => index >= column && !row[column]?.isZero());
    const pivotRow = rows[pivotIndex];
    if (!pivotRow) return undefined;
    const pivot = pivotRow.map((value) => value.divide(pivotRow[column] as Rational));
    rows = rows
      .with(pivotIndex, rows[column] as Rational[])
      .map((row, index) =>
        index === column
          ? pivot
          : row.map((value, offset) => value.subtract((row[column] as Rational).multiply(pivot[offset] as Rational))),
      );
  }
  return rows.map((row) => row.at(-1) as Rational);
}

function decomposeFraction(
  { numerator, denominator }: RationalFunction,
  { factors }: Factorization,
  name: string,
): MathNode | undefined {
  const parts = factors.flatMap(({ factor, multiplicity }) =>
    Array.from({ length: multiplicity }, (_, index) => ({ factor, power: index + 1 })),
  );
  const columns = parts.flatMap(({ factor, power }) => {
    const cofactor = dividePolynomials(denominator, factor.pow(power)).quotient;
    return Array.from({ length: factor.getDegree() }, (_, degree) =>
      cofactor.multiply(Polynomial.fromVariable(name).pow(degree)),
    );
  });
  const values = solveAugmentedMatrix(
    columns.map((_, degree) =>
      [...columns, numerator].map((column) => column.getRationalCoefficients()?.[degree] ?? Rational.ZERO),
    ),
  );
  const terms = parts.flatMap(({ factor, power }): SignedTerm[] => {
    const top = Polynomial.fromCoefficients(name, values?.splice(0, factor.getDegree()) ?? []);
    if (top.isZero()) return [];
    const content = computeContent(top);
    const scale = Rational.of(content.denominator);
    const bottom = convertFactorizationToNode({ constant: scale, factors: [{ factor, multiplicity: power }] });
    return [
      {
        sign: content.sign < 0 ? -1 : 1,
        node: createFraction(convertPolynomialToNode(top.scale(content.sign < 0 ? scale.negate() : scale)), bottom),
      },
    ];
  });
  return terms.length > 1 ? createSum(terms) : undefined;
}

const FACTORS =
  "[irreducible] [non] [repeated|repeating|nonrepeating|nonrepeated|distinct] [irreducible] (linear|quadratic) (factor|factors)";

export const PARTIAL_FRACTION_TOPIC: Topic = {
  id: "partial-fractions",
  patterns: [
    `(${FIND}|write|perform) (partial fraction (decomposition|expansion)|decomposition of partial fraction) [of|for] [${EXPRESSION_NOUN}]`,
    `(write|express|split|decompose|resolve) [${EXPRESSION_NOUN}] [{expression:algebraic}] (in|into|as|using) [sum of] partial fractions`,
  ],
  phrases: ["{expression:algebraic}", `[for|with] ${FACTORS}`],
  slotReaders: { algebraic: readAlgebraicExpression },
  solve({ slots: { expression } }) {
    const [name, other] = expression ? listFreeVariables(expression) : [];
    const quotient = expression && convertToRationalFunction(expression);
    const degree = quotient?.denominator.getDegree() ?? 0;
    if (!name || other || !quotient || degree > MAX_DEGREE || quotient.numerator.getDegree() >= degree)
      return undefined;
    const factorization = factorizePolynomial(quotient.denominator);
    const answer = factorization && decomposeFraction(quotient, factorization, name);
    if (!answer) return undefined;
    const factorised = createFraction(
      convertPolynomialToNode(quotient.numerator),
      convertFactorizationToNode(factorization),
    );
    return {
      answer,
      steps: listChangedSteps(expression, [
        [FACTORISE_RULE, factorised],
        [DECOMPOSE_RULE, answer],
      ]),
      form: "partial-fractions",
    };
  },
  verify: ({ slots }, answer) => haveEqualSamples(slots.expression as MathNode, answer),
};
