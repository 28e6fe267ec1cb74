// Measures how well a question's first skill predicts its subject, by a leave-one-out vote: the prediction is the most
// frequent subject among the other questions with that first skill. Tied subjects share the credit.
// Usage: node bench/skill-subjects.ts FILE (JSON Lines with `question` and `subject`)
import { readFileSync } from "node:fs";
import { loadCourse } from "../src/course/course.ts";
import { tagQuestionAndSkills } from "../src/tracing/problem-analysis.ts";

const [path] = process.argv.slice(2);
if (!path) throw new Error("Missing argument: expected FILE");

const course = loadCourse();
const records = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as { question: string; subject: string })
  .map(({ question, subject }) => ({ subject, skill: tagQuestionAndSkills(course, question).skills[0] }));
const taggedRecords = records.filter(({ skill }) => skill);

let correctCount = 0;
for (const record of taggedRecords) {
  const voters = taggedRecords.filter((other) => other !== record && other.skill === record.skill);
  const votesBySubject = Map.groupBy(voters, ({ subject }) => subject);
  const maxVoteCount = Math.max(...votesBySubject.values().map((votes) => votes.length));
  const winners = [...votesBySubject].filter(([, votes]) => votes.length === maxVoteCount);
  if (winners.some(([subject]) => subject === record.subject)) correctCount += 1 / winners.length;
}

const formatShare = (count: number): string => `${(count / records.length).toFixed(3)} of ${records.length}`;
console.log(`Given a skill: ${formatShare(taggedRecords.length)}`);
console.log(`The first skill predicts the subject: ${formatShare(correctCount)}`);
