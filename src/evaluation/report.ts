// Formats an evaluation as plain text.
import { alignColumns, formatCount, formatNumber, formatPercent } from "../shared/text.ts";
import type { Job } from "./job.ts";
import { type Measurement, type Recommendation, sumResults } from "./recommend.ts";
import type { Score } from "./run-job.ts";

const VERDICT_TEXTS: Record<Recommendation["verdict"], string> = {
  use: "Use this model.",
  "use-with-care": "This model is usable, with these concerns.",
  "do-not-use": "Do not use this model. Choose another, or unset OPENAI_MODEL: the tutor is complete without one.",
  incomplete: "These jobs do not rule this model out. Run them all for a verdict.",
};

export function formatCostEstimate(jobs: Job[]): string {
  const caseCount = jobs.reduce((total, { cases }) => total + cases.length, 0);
  const tokenCount = jobs.reduce((total, job) => total + job.cases.length * job.estimatedTokensPerCase, 0);
  const roundedTokenCount = Number(tokenCount.toPrecision(2));
  return `${formatCount(caseCount, "case")} will cost about ${formatCount(roundedTokenCount, "token")}, or more if the model reasons at length.`;
}

function listTableRows({ job, result }: Measurement): string[][] {
  const { builtIn, caseCount, failedCount, latencyMs } = result;
  const formatScore = (score: Score | null) =>
    score ? `${score.correctCount}/${caseCount} ${formatPercent(score.accuracy)}` : "-";
  const costs = [latencyMs?.p50, latencyMs?.p95, Math.round(result.tokens / caseCount)];
  return [
    [
      `${job.name}: ${job.title}`,
      formatScore(result),
      formatScore(builtIn),
      ...costs.map((cost) => (cost === undefined ? "-" : formatNumber(cost))),
    ],
    ...Object.entries(job.counters).map(([name, { label }]) => [
      `  ${label}`,
      String(result.counts[name]),
      String(builtIn?.counts[name] ?? "-"),
    ]),
    ...(failedCount > 0 ? [["  cases with a failed call", String(failedCount)]] : []),
  ];
}

export function formatResults(measurements: Measurement[]): string {
  const heading = ["", "model", "built-in", "p50 ms", "p95 ms", "tokens a case"];
  const assumedCounts = measurements.flatMap(({ job }) =>
    job.weeklyCaseCount > 0 ? `${job.name} ${job.weeklyCaseCount}` : [],
  );
  const weeklyTokens = formatNumber(sumResults(measurements, (result) => result.tokensPerStudentWeek));
  return [
    alignColumns([heading, ...measurements.flatMap(listTableRows)]),
    "",
    "The cases are model-written and model-labelled. With 40 of them, a gap under 15 points may be chance.",
    `Tokens used: ${formatNumber(sumResults(measurements, ({ tokens }) => tokens))}.`,
    ...(assumedCounts.length > 0
      ? [`Tokens per student-week: ${weeklyTokens}, assuming these cases a week: ${assumedCounts.join(", ")}.`]
      : []),
  ].join("\n");
}

export function formatRecommendation({ verdict, concerns, settings }: Recommendation): string {
  const settingRows = settings.map(({ name, value, reason }) => [`${name}=${value}`, `# ${reason}`]);
  return [
    VERDICT_TEXTS[verdict],
    ...concerns.map((concern) => `- ${concern}`),
    ...(settings.length > 0 ? ["", "Recommended settings, for .env:", alignColumns(settingRows)] : []),
  ].join("\n");
}
