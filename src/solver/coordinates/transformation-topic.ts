import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createTuple, createVariable } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { getCoefficient } from "../equations/systems.ts";
import { createDecimalOrFraction } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { readPoint, tokenizeCoordinateLabels } from "./coordinate-wording.ts";
import { createResidual } from "./lines.ts";
import { readVector } from "./vector-topic.ts";

const REFLECT_RULE = describeRule(
  "reflect-point",
  "reflect-shapes",
  "The image is as far behind the mirror line as the point is in front of it.",
  "Sketch the point and the mirror line. How far apart are they?",
);
const TRANSLATE_RULE = describeRule(
  "translate-point",
  "translate-shapes",
  "The top number of the vector moves the point across, and the bottom number moves it up.",
  "Add each component of the vector to its coordinate.",
);

const POINT = "[point [{name:variable}]] [(has|with) coordinates] {point:point} [point|it]";
const MIRROR = "(in|across|over|about) ([line] {mirror:equation}|<axis:x|y> axis)";
const SHIFT = "by [column] [vector] {vector:vector}";
const IMAGE = `${FIND} [its] [new] (coordinates [of [its] (image|new point|point [{name:variable}]|{name:variable})]|image)`;

/** Returns the expression that is zero on the mirror line. */
function readMirror({ slots, words }: QuestionMatch): MathNode | undefined {
  return slots.mirror
    ? createResidual(slots.mirror)
    : words.axis
      ? createVariable(words.axis === "x" ? "y" : "x")
      : undefined;
}

/** The image of a point under a reflection in a line, or a translation. */
export const POINT_TRANSFORMATION_TOPIC: Topic = {
  id: "point-transformation",
  tokenize: (question) => (/reflect|translat/i.test(question) ? tokenizeCoordinateLabels(question) : undefined),
  slotReaders: {
    vector: (tokens, index) => {
      const components = tokens[index]?.node && readVector(tokens[index].node);
      return components?.length === 2 ? [{ node: createTuple(components), end: index + 1 }] : [];
    },
  },
  patterns: [
    `${POINT} is (reflected ${MIRROR}|translated ${SHIFT}) ${IMAGE}`,
    `(reflect ${POINT} ${MIRROR}|translate ${POINT} ${SHIFT}) [${IMAGE}]`,
    `${FIND} (image|[new] coordinates) of ${POINT} (after|under|when) [it is] ((reflection|reflected) ${MIRROR}|(translation|translated) ${SHIFT})`,
  ],
  solve(match) {
    const [point, vector] = [match.slots.point, match.slots.vector].map((node) => node && readPoint(node));
    const mirror = readMirror(match);
    const line = mirror && convertToPolynomial(mirror);
    if (
      !point ||
      (line ? line.getDegree() !== 1 || line.variables.some((name) => name !== "x" && name !== "y") : !vector)
    )
      return undefined;
    let shift = vector;
    if (mirror && line) {
      const [a, b] = [getCoefficient(line, "x"), getCoefficient(line, "y")];
      const residual = evaluateExact(mirror, { variables: { x: point[0], y: point[1] } }) as Rational;
      const scale = residual.multiply(Rational.of(-2)).divide(a.multiply(a).add(b.multiply(b)));
      shift = [a.multiply(scale), b.multiply(scale)];
    }
    const answer = createTuple(
      point.map((value, index) => createDecimalOrFraction(value.add(shift?.[index] as Rational))),
    );
    return { answer, steps: [createStep(mirror ? REFLECT_RULE : TRANSLATE_RULE, answer)] };
  },
  verify(match, answer) {
    const readCoordinates = (node: MathNode) => getChildren(node).map((item) => evaluateReal(item)) as [number, number];
    const [[x, y], [imageX, imageY], mirror] = [
      readCoordinates(match.slots.point as MathNode),
      readCoordinates(answer),
      readMirror(match),
    ];
    if (!mirror)
      return readCoordinates(match.slots.vector as MathNode).every((shift, index) =>
        areValuesClose([imageX - x, imageY - y][index] as number, shift),
      );
    // The two points have opposite residuals, and a quarter turn of their difference runs along the mirror.
    const evaluateAt = (atX: number, atY: number) => evaluateReal(mirror, { variables: { x: atX, y: atY } });
    return (
      areValuesClose(evaluateAt(imageX, imageY), -evaluateAt(x, y)) &&
      areValuesClose(evaluateAt(x - (imageY - y), y + imageX - x), evaluateAt(x, y))
    );
  },
};
