import { expect, test } from "vitest";
import { generateProblem } from "../../../src/authoring/generate-problem.ts";
import { generateConversationReply } from "../../../src/llm/converse.ts";
import { removeGeneralKnowledge } from "../../../src/marking/guard/exemptions.ts";
import { findReplyViolation } from "../../../src/marking/guard/reply-guard.ts";
import { extractNumericValues } from "../../../src/marking/prose/numeric-mentions.ts";
import { course } from "../../support/course.ts";
import { startTestModel } from "../../support/servers.ts";

const isSafeReply = (reply, context) => findReplyViolation(reply, context) === undefined;

const problems = course.templates.map((template) => generateProblem(template, 11));
const SMALL_NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS_WORDS = ",,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety".split(",");
const SCALE_WORDS = [
  [1e9, "billion"],
  [1e6, "million"],
  [1000, "thousand"],
  [100, "hundred"],
];

function spellInteger(integer) {
  if (integer < 20) return SMALL_NUMBER_WORDS[integer];
  if (integer < 100)
    return TENS_WORDS[Math.floor(integer / 10)] + (integer % 10 ? `-${SMALL_NUMBER_WORDS[integer % 10]}` : "");
  const [scale, name] = SCALE_WORDS.find(([scale]) => integer >= scale);
  const remainder = integer % scale;
  return `${spellInteger(Math.floor(integer / scale))} ${name}${remainder ? `${remainder < 100 ? " and" : ""} ${spellInteger(remainder)}` : ""}`;
}

function spellNumber(numeral) {
  const [integer, decimals] = numeral.split(".");
  return (
    spellInteger(Number(integer)) +
    (decimals ? ` point ${[...decimals].map((digit) => SMALL_NUMBER_WORDS[digit]).join(" ")}` : "")
  );
}

/** Returns `key` verbatim, as a decimal, as a fraction, in words, in LaTeX and inside a spoiler. */
function listKeyNotations(key) {
  const replaceNumbers = (replacer) => key.replace(/\d+(?:\.\d+)?/g, replacer);
  const [, numerator, denominator] = /^(\d+)\/(\d+)$/.exec(key) ?? [];
  const isOneNumber = /^[−£]?\d+(?:\.\d+)?(?: [a-z²³/ ]+|%|°)?$/.test(key);
  const scaleToNumerator = (numeral) => Math.round(Number(numeral) * 2e6);
  return [
    key,
    numerator ? (numerator / denominator).toFixed(4) : isOneNumber ? replaceNumbers((n) => Number(n).toFixed(6)) : key,
    numerator
      ? `${numerator * 2}/${denominator * 2}`
      : isOneNumber
        ? replaceNumbers((n) => `${scaleToNumerator(n)}/2000000`)
        : key,
    replaceNumbers((numeral) => ` ${spellNumber(numeral)} `).replace("−", "minus "),
    numerator
      ? `$\\frac{${numerator}}{${denominator}}$`
      : `\\(\\boxed{${key.replace(/√(\d+)/g, "\\sqrt{$1}").replace("π", "\\pi")}}\\)`,
    `||${key}||`,
  ];
}

test("a model reply that leaks any template's key, in any notation, is blocked", () => {
  const leakedReplies = problems.flatMap((problem) =>
    listKeyNotations(problem.key)
      .map((notation) => `You should end up with ${notation}, I think.`)
      .filter((reply) => isSafeReply(reply, { problem, visibleText: "" })),
  );
  expect(leakedReplies).toEqual([]);
}, 120_000);

test("hints that only share a number with the question are allowed", () => {
  const blockedHints = problems.flatMap((problem) => {
    const keyValues = extractNumericValues(problem.key).map(Math.abs);
    const sharedNumber = problem.question
      .match(/\d+(?:\.\d+)?/g)
      ?.find((number) => !keyValues.includes(Number(number)));
    const hint = `What does the ${sharedNumber} in the question stand for?`;
    return sharedNumber && !isSafeReply(hint, { problem, visibleText: "" }) ? [`${problem.key}: ${hint}`] : [];
  });
  expect(blockedHints).toEqual([]);
});

test.each([
  ["Take 5 from both sides, one step at a time.", true],
  ["You had 3x = 21. What undoes multiplying by 3?", true],
  ["That makes x = 7.", false],
  ["So it comes to $\\frac{14}{2}$.", false],
  ["The answer is 5.", false],
])("with no key, %j is safe: %s", (reply, expectedSafe) => {
  expect(isSafeReply(reply, { problem: { question: "Solve 3x + 5 = 26." }, visibleText: "3x = 21" })).toBe(
    expectedSafe,
  );
});

test("with no key, a reply that announces any template's answer is blocked", () => {
  const allowedReplies = problems.flatMap(({ question, choices, key }) =>
    [`The answer is ${key}.`, ...listKeyNotations(key).map((notation) => `You should end up with ${notation}.`)].filter(
      (reply) => isSafeReply(reply, { problem: { question, choices }, visibleText: "" }),
    ),
  );
  expect(allowedReplies).toEqual([]);
});

test("with no key, the exemptions for general knowledge remove no value of any template's answer", () => {
  const exemptedKeys = problems.filter(({ question, key }) => {
    const reply = `So we have ${key} here.`;
    const remainingValues = extractNumericValues(removeGeneralKnowledge(reply, question));
    return !extractNumericValues(reply).every((value) => remainingValues.includes(value));
  });
  expect(exemptedKeys.map(({ key }) => key)).toEqual([]);
});

const TRIANGLE = "A right-angled triangle has a side of 8 cm opposite an angle of 35°. Find the hypotenuse.";
const CIRCLE = "A pond has a radius of 7 m. What is its area?";

test.each([
  [TRIANGLE, "Pythagoras needs two sides and you know one.", true],
  [TRIANGLE, "Which of the two shorter sides is given? Label the longest one.", true],
  [TRIANGLE, "The angles in a triangle add up to 180°. What is left?", true],
  [TRIANGLE, "That formula, ½ × base × height, gives an area.", true],
  [TRIANGLE, "Your answer is too small. Which side is longest?", true],
  [CIRCLE, "Remember that the area is πr².", true],
  [CIRCLE, "You used $2\\pi r$, which is the circumference. The area is $\\pi r^2$.", true],
  [CIRCLE, "Square the radius, then multiply by π.", true],
  [CIRCLE, "There are 100 cm in a metre. Do you need to convert?", true],
  [CIRCLE, "For a diameter you would divide by 2. Is this a diameter?", true],
  [CIRCLE, "The area is 49π.", false],
  [CIRCLE, "The area is πr², which is about 154.", false],
  [CIRCLE, "That makes forty-two parts.", false],
  [TRIANGLE, "The angles in a triangle add up to 180°, which leaves 55°.", false],
  ["Solve 3x + 5 = 8.", "So x is one.", false],
  ["Each exterior angle of a polygon is 90°. How many sides has it?", "It has four sides.", false],
  ["How many real roots has x² + 6x + 9?", "There is only one.", false],
  ["Find the sum of the angles of a shape with 4 sides.", "Angles in a quadrilateral add up to 360°.", false],
  ["How many centimetres are in 1 metre?", "There are 100 cm in a metre.", false],
  ["Differentiate the area of a circle with respect to r.", "That gives 2πr.", false],
  ["A side of 3 cm is enlarged to 6 cm. Find the scale factor.", "You multiply by 2.", false],
])("with no key for %j, the model's reply %j is safe: %s", async (question, text, expectedSafe) => {
  const server = await startTestModel();
  server.setDefaultReply({ text });
  const conversation = { problem: { question }, turns: [{ text: "help", verdicts: "", reply: null }] };
  const reply = await generateConversationReply(course, server.connectModel(), conversation);
  expect(reply).toEqual(expectedSafe ? { kind: "reply", text } : undefined);
});
