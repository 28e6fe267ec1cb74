import { describe, expect, it } from "vitest";
import { renderFormulaPicture } from "../../src/ui/formula-picture.ts";
import { rasterizeSvg } from "../../src/ui/svg-renderer.ts";

const createSvg = (content, size = 'width="200" height="40"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`;
const renderPng = async (content) => Buffer.from((await rasterizeSvg(createSvg(content), "A test")).png);
const readPngHeight = (picture) => Buffer.from(picture.png).readUInt32BE(20);

describe("a picture", () => {
  it("is opaque white where nothing is drawn", async () => {
    expect(await renderPng("")).toEqual(await renderPng('<rect width="200" height="40" fill="white"/>'));
  });

  it.each(["", 'font-family="sans-serif"', 'font-family="No Such Font"'])("shows text with %j", async (font) => {
    expect(await renderPng(`<text y="20" ${font}>Zoë Ωμέγα Юля</text>`)).not.toEqual(await renderPng(""));
  });

  it.each(['width="99999" height="10"', 'width="7000" height="7000"', 'width="9999em" height="9999em"', ""])(
    "of size %j is rejected before rendering",
    async (size) => {
      await expect(rasterizeSvg(createSvg("", size), "Huge")).rejects.toThrow(RangeError);
    },
  );
});

describe("a picture of formulas", () => {
  it("stacks the formulas vertically, and includes their TeX in its description", async () => {
    const fraction = "\\frac{a}{b} < \\sqrt{2}";
    const [oneFormulaPicture, twoFormulaPicture] = await Promise.all([
      renderFormulaPicture([fraction]),
      renderFormulaPicture([fraction, "\\mathbb{R} \\text{ \\& £5}"]),
    ]);
    expect(readPngHeight(twoFormulaPicture)).toBeGreaterThan(readPngHeight(oneFormulaPicture));
    expect(oneFormulaPicture.description).toContain(fraction);
  });

  it("draws a table's rules", async () => {
    const renderTable = (columns) => renderFormulaPicture([`\\begin{array}{${columns}}1&2\\end{array}`]);
    expect((await renderTable("c|c")).png.length).toBeGreaterThan((await renderTable("cc")).png.length);
  });

  it("keeps no definition or label for the next formula", async () => {
    const definition = "\\DeclareMathOperator{\\zed}{zed} \\zed x \\label{one}";
    for (const _ of [1, 2]) expect(await renderFormulaPicture([definition])).toBeDefined();
    expect(await renderFormulaPicture(["\\zed x"])).toBeUndefined();
  });

  it.each([
    ["no formula", []],
    ["invalid TeX", ["\\frac{1}{"]],
    ["an unknown command", ["\\nosuchthing"]],
    ["an oversized rule", ["\\rule{9999em}{9999em}"]],
    ["an oversized rule in a zero-size box", ["x\\smash{\\rlap{\\rule{9999em}{9999em}}}"]],
    ["recursive macros", ["\\def\\a{\\a\\a}\\a"]],
    ["an embedded file", ['\\mmlToken{mglyph}[src="photo.png" width="1em" height="1em"]{}']],
    ["deep nesting", [`${"\\sqrt{".repeat(280)}1${"}".repeat(280)}`]],
    ["oversized TeX", ["1+".repeat(100_000)]],
  ])("is not rendered for %s", async (_, tex) => {
    expect(await renderFormulaPicture(tex)).toBeUndefined();
  });
});
