import { computeQuantile } from "../shared/quantile.ts";
import { createSeededRandom } from "../shared/random.ts";
import type { GroundTruth, SampleWeights } from "./metrics.ts";

/**
 * One student's records are not independent, so with at least this many students the resampling unit is the student.
 */
const MIN_STUDENTS_FOR_CLUSTERING = 20;
const LARGE_TEST_RECORD_COUNT = 5000;

export interface Bootstrap {
  unit: "students" | "records";
  resampleCount: number;
  resamples: Iterable<SampleWeights>;
}

/**
 * The Bayesian bootstrap (Rubin, 1981), which samples a weight for each unit. The classical bootstrap omits a third of
 * the units from each resample, and with them rare concepts, which biases macro averages downwards.
 */
export function createBootstrap(labels: readonly GroundTruth[], seed: number): Bootstrap {
  const indexByStudent = new Map([...new Set(labels.map(({ student }) => student))].map((student, i) => [student, i]));
  const isClustered = indexByStudent.size >= MIN_STUDENTS_FOR_CLUSTERING;
  const groupIndexes = labels.map(({ student }, i) => (isClustered ? (indexByStudent.get(student) ?? 0) : i));
  const groupCount = isClustered ? indexByStudent.size : labels.length;
  const resampleCount = labels.length > LARGE_TEST_RECORD_COUNT ? 200 : 1000;

  function* generateResamples() {
    const random = createSeededRandom(seed);
    for (let i = 0; i < resampleCount; i++) {
      const groupWeights = Array.from({ length: groupCount }, () => -Math.log(1 - random()));
      yield new Float64Array(groupIndexes.length).map(
        (_, recordIndex) => groupWeights[groupIndexes[recordIndex] ?? 0] ?? 0,
      );
    }
  }
  return { unit: isClustered ? "students" : "records", resampleCount, resamples: generateResamples() };
}

/** Returns the 2.5th and 97.5th percentiles of the finite `values`. */
export function computeConfidenceInterval(values: readonly number[]): [number, number] {
  return [computeQuantile(values, 0.025), computeQuantile(values, 0.975)];
}
