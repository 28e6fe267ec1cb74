import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { escapeMarkdown, markdownFormatter, truncateMarkdown } from "../../../src/interfaces/discord/markdown.ts";
import { buildMessagePayload } from "../../../src/interfaces/discord/message.ts";
import { buildModal } from "../../../src/interfaces/discord/modal.ts";
import { checkCallbackLimits, checkMessageLimits } from "../../support/discord-limits.ts";
import { renderMarkdown } from "../../support/discord-markdown.ts";
import { startStubBot } from "../../support/discord-stub-router.ts";
import { generateArray } from "../../support/test-data.ts";

async function displayCard(card) {
  const { ana } = await startStubBot(() => ({ card }));
  return ana.runCommand("help");
}

const MARKDOWN_TOKENS = [
  ..."*_~|`\\[]()<>@#-+.:/ \n1a😀",
  "**",
  "```",
  "-# ",
  "<@1>",
  "https://",
  "@everyone",
  "1. ",
  ":100:",
];
const createMarkdownArbitrary = (maxLength) =>
  fc.string({ unit: fc.constantFrom(...MARKDOWN_TOKENS), maxLength, size: "max" });

describe("Markdown escaping", () => {
  it.each([
    "2*3*4 and a_1 + a_2",
    "- 5 + 3\n> 2\n# of apples\n  - 4\n-# small\n7. Add",
    "||14|| ~~15~~ `x` ```",
    "[click](https://example.com) https://example.com discord.gg/abc",
    "@everyone <@900000000000000001> <#900000000000000001> <t:1:R>",
    "the ratio 1:100:2 and :smile:",
    "\\{1, 2\\}\\",
  ])("%j is displayed literally", async (text) => {
    expect(renderMarkdown(text)).not.toBe(text);
    const card = await displayCard({ title: text, body: [text, { quote: text }, [{ bold: text }], { code: text }] });
    expect(card.text).toBe(`${text}\n${Array(4).fill(text).join("\n\n")}`);
  });

  it("round-trips any text as plain, bold or code", async () => {
    const assertRoundTrip = (text) => {
      for (const style of ["formatText", "formatBold", "formatCode"])
        expect(renderMarkdown(markdownFormatter[style](text))).toBe(text);
    };
    await fc.assert(fc.property(createMarkdownArbitrary(20), assertRoundTrip), { seed: 1, numRuns: 3000 });
  });

  it("adds no backslash to ordinary maths", () => {
    const text = "3.5 + 4 < 9, so 2:3 costs $4 (or -5) at 10:30.";
    expect(escapeMarkdown(text)).toBe(text);
  });

  it("renders times and mentions in Discord's syntax", async () => {
    const line = [
      { mention: "role", id: "900000000000000002" },
      { mention: "member", id: "3" },
      { time: 86_400_500, style: "relative" },
    ];
    expect((await displayCard({ body: [line] })).markdown).toBe("<@&900000000000000002>3<t:86400:R>");
  });
});

describe("limits", () => {
  it("a long card is truncated with an ellipsis, and attached in full", async () => {
    const working = "12 * 3 = 36 😀\n".repeat(2000);
    const card = await displayCard({
      title: "T".repeat(300),
      body: [working],
      buttons: [{ id: "a", label: "B".repeat(90) }],
    });
    expect(card.text).toMatch(/…\n.*full-text\.txt/);
    for (const part of ["T".repeat(300), working, "B".repeat(90)]) expect(String(card.files[0].data)).toContain(part);
  });

  it("truncation leaves no unclosed markup", () => {
    expect(truncateMarkdown("**some bold words**", 12)).toBe("**some bo…**");
    expect(truncateMarkdown("see `[a](b) and more`", 15)).toBe("see …");
  });

  it("a picture keeps its description, and an oversized file is listed as not attached", async () => {
    const card = await displayCard({
      body: ["Report"],
      picture: { png: new Uint8Array(400_000), description: "A heatmap" },
      files: [
        { name: "huge.csv", data: new Uint8Array(11 * 2 ** 20) },
        { name: "small.csv", data: Buffer.from("a,b") },
      ],
    });
    expect(card.files.map(({ name, description }) => [name, description])).toEqual([
      ["picture.png", "A heatmap"],
      ["small.csv", undefined],
    ]);
    expect(card).toMatchObject({ isDeferred: true, text: expect.stringContaining("not attached: huge.csv") });
  });

  it("a card that replaces another keeps none of its files or buttons", async () => {
    const firstCard = {
      body: ["One"],
      files: [{ name: "a.txt", data: Buffer.from("a") }],
      buttons: [{ id: "a", label: "Next" }],
    };
    const { ana } = await startStubBot((input) =>
      input.kind === "command" ? { card: firstCard } : { replace: { body: [] } },
    );
    expect(await (await ana.runCommand("help")).press("Next")).toMatchObject({ files: [], buttons: [] });
  });

  it("55 choices are split across menus, and duplicate ids reach the router unchanged", async () => {
    const choices = generateArray(55, (n) => ({ label: `Concept ${n}`, value: `c${n}` }));
    const menus = [
      { id: "pick", label: "Concepts", options: choices, maxSelections: 30 },
      { id: "none", label: "Empty", options: [] },
      { id: "where", label: "Channel", options: "channels" },
    ];
    const buttons = ["Back", "Again"].map((label) => ({ id: "same", label }));
    const { ana, inputs } = await startStubBot(() => ({ card: { body: ["Choose"], menus, buttons } }));
    const card = await ana.runCommand("help");
    await card.choose("Concepts (3 of 3)", ["Concept 53", "c54"]);
    await card.choose("Channel", ana.channel.id);
    await card.press("Again");
    expect(inputs.slice(1).map(({ id, values }) => [id, values])).toEqual([
      ["pick", ["c53", "c54"]],
      ["where", [ana.channel.id]],
      ["same", []],
    ]);
  });

  it("a card that fails to render is replaced by an error reply", async () => {
    expect((await displayCard({ body: ["x"], buttons: [{ id: "x".repeat(101), label: "Go" }] })).text).toContain(
      "Sorry",
    );
  });

  it("a form throws instead of truncating a field value", () => {
    const field = { name: "text", label: "Question", kind: "paragraph", value: "x".repeat(4001) };
    expect(() => buildModal({ id: "f", title: "Edit", fields: [field] })).toThrow("too long to edit");
  });

  it("cards and forms with any text stay within Discord's limits", async () => {
    const label = createMarkdownArbitrary(120).map((text) => `L${text}`);
    const card = fc.record({
      title: createMarkdownArbitrary(300),
      body: fc.array(
        createMarkdownArbitrary(2500).chain((text) =>
          fc.constantFrom(text, { bold: text }, { quote: text }, { aside: text }),
        ),
        { maxLength: 4 },
      ),
      buttons: fc.array(fc.record({ id: fc.constantFrom("a", "b"), label }), { maxLength: 25 }),
    });
    const fields = fc.array(
      fc.record({
        label,
        placeholder: createMarkdownArbitrary(120),
        value: createMarkdownArbitrary(100),
        maxLength: fc.integer({ min: 1, max: 9000 }),
      }),
      { minLength: 1, maxLength: 5 },
    );
    const assertWithinLimits = (generatedCard, title, intro, generatedFields) => {
      const { body, files } = buildMessagePayload(generatedCard);
      const data = buildModal({
        id: "f",
        title,
        intro,
        fields: generatedFields.map((field, n) => ({ ...field, name: `${n}`, kind: "line" })),
      });
      expect([...checkMessageLimits(body, files), ...checkCallbackLimits({ type: 9, data }, [])]).toEqual([]);
    };
    await fc.assert(fc.property(card, label, createMarkdownArbitrary(3000), fields, assertWithinLimits), {
      seed: 1,
      numRuns: 100,
    });
  });
});
