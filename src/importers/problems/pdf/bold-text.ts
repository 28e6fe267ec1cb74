// Finds the bold text of a page, with which a teacher's copy marks its keys.
import type { TextSpan } from "./geometry.ts";
import { joinSpans, type TextRow } from "./rows.ts";

export const OPTION_LABEL = /^\(?[a-h][.)](?: |$)/i;

/** TeX's fonts have abbreviated names, such as CMBX12. */
export const isBoldFont = (name: string): boolean => /bold|black|heavy|(?:CM|SF)(?:BX|MIB|BSY|SSBX)/i.test(name);

/**
 * Makes an option bold if its label is, because LaTeX leaves the option's maths in regular type. Returns `rows` unchanged
 * if most labels are bold.
 */
export function extendBoldLabels(rows: TextRow[]): TextRow[] {
  const labels = rows.flatMap(({ spans }) => spans.filter(({ text }) => OPTION_LABEL.test(text)));
  if (labels.filter(({ isBold }) => isBold).length > labels.length / 2) return rows;
  return rows.map((row) => {
    let isInBoldOption = false;
    const spans = row.spans.map((span) => {
      if (OPTION_LABEL.test(span.text)) isInBoldOption = span.isBold ?? false;
      return isInBoldOption ? { ...span, isBold: true } : span;
    });
    return { ...row, spans };
  });
}

/** Lists the text of each sequence of bold spans among the `spans` of one line. */
export function listBoldTexts(spans: TextSpan[]): string[] {
  const runs: TextSpan[][] = [];
  for (const [index, span] of spans.entries())
    if (span.isBold) runs.push(spans[index - 1]?.isBold ? [...(runs.pop() ?? []), span] : [span]);
  return runs.flatMap((run) => joinSpans(run).split("\t"));
}
