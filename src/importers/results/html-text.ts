const HTML_ENTITIES: Record<string, string> = { nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"' };

/** Converts the rich text that Kahoot and Blackboard export as HTML. */
export const convertHtmlToText = (html = ""): string =>
  html
    .replace(/<sup>([^<]*)<\/sup>/g, "^($1)")
    .replace(/<latex>([^<]*)<\/latex>/g, "$$$1$$")
    .replace(/<\/?(?:b|i|u|sub|em|strong|span|p|div|br)(?: [\w-]+="[^<>]*"| ?\/)?>/g, "")
    .replace(/&(nbsp|amp|lt|gt|quot);/g, (_, name) => HTML_ENTITIES[name] ?? "")
    .trim();
