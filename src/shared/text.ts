let numberFormat: Intl.NumberFormat | undefined;

export function formatNumber(count: number): string {
  numberFormat ??= new Intl.NumberFormat("en-GB");
  return numberFormat.format(count);
}

export const formatCount = (count: number, singular: string, pluralForm = `${singular}s`): string =>
  `${formatNumber(count)} ${count === 1 ? singular : pluralForm}`;

export function truncateText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  // Drop a trailing high surrogate, so that truncation never splits a surrogate pair.
  return `${text
    .slice(0, maxLength - 1)
    .replace(/[\ud800-\udbff]$/, "")
    .trimEnd()}…`;
}

/** Escapes untrusted `text` for SVG and HTML. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const formatPercent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

/** Lower-cases the first letter of `text`, for use inside a sentence. An abbreviation such as HCF is kept. */
export const lowerCaseInitial = (text: string): string =>
  text.replace(/^\p{Lu}(?=\p{Ll}|\s)/u, (letter) => letter.toLowerCase());

/** Formats `rows` as lines of left-aligned columns. The first row determines the column count. */
export function alignColumns(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padCell = (text: string, column: number) => text.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(padCell).join("  ").trimEnd()).join("\n");
}
