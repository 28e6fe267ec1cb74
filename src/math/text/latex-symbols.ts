const pairs = (list: string): [string, string][] =>
  list
    .trim()
    .split(/\s+/)
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]);

const OPERATORS = pairs(`
  times× cdot· ast* div÷ pm± mp∓ le≤ leq≤ leqslant≤ leqq≤ ge≥ geq≥ geqslant≥ geqq≥ lt< gt> ne≠ neq≠ approx≈
  doteq≈ fallingdotseq≈ simeq≈ sim~ equiv≡ cong≅ propto∝ in∈ notin∉ cup∪ cap∩ subset⊂ perp⊥ parallel∥ mid|
  to→ rightarrow→ longrightarrow→ leftarrow← Rightarrow⇒ Longrightarrow⇒ implies⇒ iff⇔ Leftrightarrow⇔
  uparrow↑ downarrow↓ searrow↘ nearrow↗ swarrow↙ leftrightarrow↔ Leftarrow⇐ mapsto↦ subseteq⊆ setminus∖
  doteqdot≈ wedge∧ vee∨ therefore∴ because∵ colon:`);

const SIGNS = pairs(`
  piπ alphaα betaβ gammaγ deltaδ epsilonε thetaθ lambdaλ muμ rhoρ sigmaσ phiφ omegaω DeltaΔ SigmaΣ OmegaΩ
  etaη chiχ psiψ tauτ nuν xiξ zetaζ kappaκ varphiφ varepsilonε checkmark✓ bullet• star⋆ vdots⋮ sharp♯
  PhiΦ ThetaΘ XSolid✗ jmathj infty∞ circ° degree° angle∠ triangle△ sum∑ prod∏ int∫ ldots… cdots… dots… prime′ emptyset∅ varnothing∅
  lvert| rvert| vert| lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ lbrace{ rbrace} pounds£ euro€ square□ ellℓ %% $$ && ## __ {{ }}`);

/** Parts two formulas on one line. */
export const WIDE_SPACE = "\u2003";
const SPACES = [",", ";", ":", " ", "hline"];
const SILENT = ["!", "left", "right", "big", "Big", "bigl", "bigr", "displaystyle", "textstyle", "limits", "rm"];
const NAMES = ["sin", "cos", "tan", "log", "ln", "exp", "min", "max", "gcd", "lim", "mod", "sec"];

/** What each TeX command that takes no argument looks like in Unicode. */
export const TEX_SYMBOLS: ReadonlyMap<string, string> = new Map([
  ...OPERATORS.map(([name, sign]) => [name, ` ${sign} `] as const),
  ...SIGNS,
  ...SPACES.map((name) => [name, " "] as const),
  ...SILENT.map((name) => [name, ""] as const),
  ...NAMES.map((name) => [name, ` ${name} `] as const),
  ["quad", WIDE_SPACE],
  ["qquad", WIDE_SPACE],
  ["not", " not "],
  ["bmod", " mod "],
  ["\\", "\n"],
]);

const SCRIPTABLE = "0123456789+-()nx";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣ";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙₓ";

/** Text as a superscript or subscript, if Unicode has the characters for it. */
export function convertToUnicodeScript(text: string, mark: "^" | "_"): string | undefined {
  const alphabet = mark === "^" ? RAISED : LOWERED;
  const characters = [...text.replaceAll(" ", "")].map((character) => alphabet[SCRIPTABLE.indexOf(character)]);
  return characters.includes(undefined) ? undefined : characters.join("");
}
