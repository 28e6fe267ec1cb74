import type { ConstantName } from "./nodes.ts";

/** Parses a table of `name:value` entries separated by white space. */
const parseTable = (table: string): Map<string, string> =>
  new Map(
    table
      .trim()
      .split(/\s+/)
      .map((entry) => [entry.slice(0, entry.indexOf(":", 1)), entry.slice(entry.indexOf(":", 1) + 1)]),
  );

export const parseWordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const GREEK_LETTER_BY_NAME: ReadonlyMap<string, string> = parseTable(`
  alpha:α beta:β gamma:γ delta:δ epsilon:ε zeta:ζ eta:η theta:θ iota:ι kappa:κ lambda:λ mu:μ nu:ν xi:ξ pi:π rho:ρ
  sigma:σ tau:τ upsilon:υ phi:φ chi:χ psi:ψ omega:ω Gamma:Γ Delta:Δ Theta:Θ Lambda:Λ Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω`);

/** LaTeX commands that stand for one character. The first name of a character is the one that is printed. */
export const CHARACTER_BY_COMMAND: ReadonlyMap<string, string> = new Map([
  ...GREEK_LETTER_BY_NAME,
  ...parseTable(`
  times:× cdot:· bullet:· ast:* div:÷ pm:± mp:∓ le:≤ leq:≤ leqslant:≤ leqq:≤ ge:≥ geq:≥ geqslant:≥ geqq:≥ lt:< gt:>
  ne:≠ neq:≠ approx:≈ doteq:≈ doteqdot:≈ fallingdotseq:≈ simeq:≈ equiv:≡ propto:∝ in:∈ notin:∉ subset:⊂ subseteq:⊆
  cup:∪ cap:∩ setminus:∖ backslash:∖ mid:| vert:| colon:: to:→ rightarrow:→ longrightarrow:→ Rightarrow:⇒
  Longrightarrow:⇒ implies:⇒ therefore:⇒ iff:⇒ Leftrightarrow:⇒ wedge:∧ land:∧ vee:∨ lor:∨ infty:∞ circ:∘ degree:°
  prime:′ ldots:… cdots:… dots:… emptyset:∅ varnothing:∅ lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ langle:⟨ rangle:⟩ lbrack:[
  rbrack:] int:∫ sum:∑ prod:∏ surd:√ square:□ Box:□ blacksquare:■ bigstar:★ star:★ triangle:△ bigcirc:○ diamond:◇
  heartsuit:♡ pounds:£ euro:€ yen:¥ varepsilon:ε vartheta:θ varphi:φ ell:l %:% $:$`),
]);

/** Other characters for the same symbol. Each replacement has the length of its original, which preserves offsets. */
export const CANONICAL_CHARACTERS: ReadonlyMap<string, string> = parseTable(`
  −:- –:- —:- ‐:- ‑:- ‒:- ﹣:- ➖:- ➕:+ ✕:× ✖:× ⨯:× ∗:* ⋅:· ∙:· •:· ➗:÷ ⁄:/ ∕:/ ⩽:≤ ≦:≤ ⩾:≥ ≧:≥ ≒:≈ ≃:≈ ∶:: ∣:|
  º:° ˚:° ':′ ’:′ ⋯:… ∴:⇒ ⟹:⇒ ⇔:⇒ 〈:⟨ 〉:⟩ Ø:∅ ☐:□ ▢:□ ◻:□ ⬜:□ ☆:★ ⋆:★ ⭐:★ ◯:○ ϕ:φ ϑ:θ ϵ:ε µ:μ ∆:Δ ℓ:l ℎ:h ˆ:^ 、:,`);

export const BLANK_SYMBOLS = parseWordSet("□ ■ ? ★ △ ○ ◇ ♡");
export const CURRENCY_SYMBOLS = parseWordSet("$ £ € ¥ ₹ ¢");
export const RELATION_OPERATORS = parseWordSet("= ≠ < ≤ > ≥ ≈ ≡ ∈ ∉ ∝ ⊂ ⊆");

export const CONSTANT_SYMBOLS: Readonly<Record<ConstantName, string>> = {
  pi: "π",
  e: "e",
  i: "i",
  infinity: "∞",
  ellipsis: "…",
  reals: "ℝ",
  integers: "ℤ",
  naturals: "ℕ",
  rationals: "ℚ",
};

export const TRIGONOMETRIC_FUNCTIONS = parseWordSet("sin cos tan sec csc cot");
export const INVERTIBLE_FUNCTIONS = parseWordSet("sin cos tan sec csc cot sinh cosh tanh");

/** Functions whose argument needs no brackets, by lower-case spelling. */
export const PREFIX_FUNCTIONS: ReadonlyMap<string, string> = new Map([
  ...[...INVERTIBLE_FUNCTIONS].flatMap(
    (name) =>
      [
        [name, name],
        [`arc${name}`, `arc${name}`],
      ] as const,
  ),
  ...parseTable(`cosec:csc arccosec:arccsc sech:sech csch:csch cosech:csch coth:coth arsinh:arcsinh arcosh:arccosh
  artanh:arctanh ln:ln log:log lg:log exp:exp sqrt:sqrt cbrt:cbrt`),
]);

/** Names that are functions only before a bracket, by lower-case spelling. */
export const BRACKETED_FUNCTIONS: ReadonlyMap<string, string> = parseTable(`
  abs:abs floor:floor ceil:ceil ceiling:ceil round:round sign:sign sgn:sign min:min max:max gcd:gcd hcf:gcd gcf:gcd
  lcm:lcm mod:mod ncr:nCr npr:nPr root:sqrt nthroot:sqrt asin:arcsin acos:arccos atan:arctan det:det conj:conj arg:arg`);

const SCRIPT_CHARACTERS = {
  "^": { script: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸᵃᵇᶜᵏᵐᵗʳ", plain: "0123456789+-()nxyabckmtr" },
  _: { script: "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙₓₐₖₘₜᵢᵣ", plain: "0123456789+-()nxakmtir" },
};

/** Returns the plain form of `character` if it is a superscript (`mark` is "^") or a subscript ("_"). */
export const decodeScriptCharacter = (character: string, mark: "^" | "_"): string | undefined =>
  character ? SCRIPT_CHARACTERS[mark].plain[SCRIPT_CHARACTERS[mark].script.indexOf(character)] : undefined;

/** Returns `text` in superscript or subscript characters, if Unicode has all of them. */
export function encodeScript(text: string, mark: "^" | "_"): string | undefined {
  const { script, plain } = SCRIPT_CHARACTERS[mark];
  const characters = [...text.replaceAll(" ", "").replaceAll("−", "-")].map(
    (character) => script[plain.indexOf(character)],
  );
  return characters.includes(undefined) ? undefined : characters.join("");
}
