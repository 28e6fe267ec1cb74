// Read time and peak memory for records files.
// Usage: node bench/records.ts FILE...
import { readRecords } from "../src/importers/read.ts";
import { course } from "../test/support/course.ts";

for (const file of process.argv.slice(2)) {
  const startTime = performance.now();
  let recordCount = 0;
  for await (const _record of readRecords(course, file, [])) recordCount++;
  const seconds = (performance.now() - startTime) / 1000;
  const peakMb = process.resourceUsage().maxRSS / 1024;
  console.log(`${file}: ${recordCount} records in ${seconds.toFixed(2)} s, peak memory ${peakMb.toFixed(0)} MB`);
}
