// Approximates Discord's Markdown rendering, so that unescaped text is visibly altered.

const BLOCK_MARKER_PATTERN = /^(?: *(?:[-*+]|\d+\.) |>>> |> |#{1,3} |-# )+/;
const INLINE_MARKUP_PATTERN = new RegExp(
  [
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /(?<ticks>`+)(?<code>.+?)\k<ticks>/u,
    /(?<mark>\*\*|__|~~|\|\||\*|_)(?<inner>(?:\\.|[^\\])+?)\k<mark>/u,
    /<t:(?<seconds>-?\d+)(?::\w)?>/u,
    /<(?<sign>@&?|#)!?(?<id>\d+)>/u,
    /(?<live>\[[^\]]*\]\([^)]*\)|https?:\/\/\S+|discord\.gg\/\w+|:[\w+-]+:|@everyone|@here)/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/**
 * Strips emphasis, quote and list markers. Renders mentions as `@id`, timestamps as ISO 8601, and links and emoji in
 * ⟦brackets⟧.
 */
export const renderMarkdown = (markdown: string): string =>
  markdown
    .split("\n")
    .map((line) => renderInlineMarkdown(line.replace(BLOCK_MARKER_PATTERN, "")))
    .join("\n");

function renderInlineMarkdown(line: string): string {
  return line.replace(INLINE_MARKUP_PATTERN, (...match) => {
    const { escaped, code, inner, seconds, sign, id, live } = match.at(-1);
    if (inner) return renderInlineMarkdown(inner);
    if (seconds) return new Date(seconds * 1000).toISOString();
    if (id) return `${sign[0]}${id}`;
    return escaped ?? code ?? `⟦${live}⟧`;
  });
}
