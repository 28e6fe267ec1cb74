import { pickRandom, type Random } from "../../src/shared/random.ts";
import { isWordToken, tokenizeQuestion } from "../../src/tagging/tokens.ts";

/** Phrases that surround a question and carry no information about its concepts. */
const PREFIX_PHRASES = [
  "hi can someone help me with this",
  "hey, I'm stuck on my homework:",
  "pls help",
  "how do i do this one",
  "Q4.",
  "Question 7 (a)",
  "sorry, i dont get this.",
  "Exercise 3.2",
  "my teacher gave us this today",
  "quick question,",
  "I have a test tomorrow and need to know",
  "Do not use a calculator.",
  "ok so",
  "Choose the correct option.",
].map(tokenizeQuestion);
const SUFFIX_PHRASES = [
  "thanks!",
  "(3 marks)",
  "[Total 2 marks]",
  "Show your working.",
  "Explain your reasoning.",
  "no idea where to start lol",
  "can you explain it step by step?",
  "Give a reason for your answer.",
  "is my answer right?",
  "thank you so much",
  "Give your answer to 3 significant figures.",
  "Round your answer to the nearest tenth.",
  "Show all your work.",
  "Give your answer correct to 1 decimal place.",
  "Give your answer in its simplest form.",
  "im so confused",
].map(tokenizeQuestion);

const TYPO_PROBABILITY = 0.12;
const PADDING_PROBABILITY = 0.35;

function insertTypo(word: string, random: Random): string {
  const index = 1 + Math.floor(random() * (word.length - 2));
  const [letter, nextLetter] = [word.charAt(index), word.charAt(index + 1)];
  const replacement = pickRandom(
    [nextLetter, nextLetter + letter, letter + letter + nextLetter, pickRandom([..."aeiou"], random) + nextLetter],
    random,
  );
  return word.slice(0, index) + replacement + word.slice(index + 2);
}

/** Data augmentation: randomly adds typos, chat phrases and exam instructions to `tokens`. */
export function augmentTokens(tokens: readonly string[], random: Random): string[] {
  const samplePadding = (phrases: string[][]): string[] =>
    random() < PADDING_PROBABILITY ? pickRandom(phrases, random) : [];
  const noisyTokens = tokens.map((token) =>
    isWordToken(token) && token.length > 4 && random() < TYPO_PROBABILITY ? insertTypo(token, random) : token,
  );
  return [...samplePadding(PREFIX_PHRASES), ...noisyTokens, ...samplePadding(SUFFIX_PHRASES)];
}
