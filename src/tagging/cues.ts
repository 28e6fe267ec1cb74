import { readFileSync } from "node:fs";
import { resolveDataPath } from "../shared/package-paths.ts";
import { combineHashes, hashText } from "./hash.ts";
import { stemWord, tokenizeQuestion } from "./tokens.ts";

const MAX_PHRASE_TOKENS = 4;

/** Returns a map from each phrase hash to the hashes of the cues that contain the phrase. */
function readCues(): Map<number, number[]> {
  const cues = new Map<number, number[]>();
  for (const line of readFileSync(resolveDataPath("models", "cues.txt"), "utf8").split("\n")) {
    const [name, phrases] = line.split(": ");
    if (!name || !phrases || name.startsWith("#")) continue;
    for (const phrase of phrases.split(", ")) {
      const phraseHash = tokenizeQuestion(phrase).reduce(
        (prefixHash, token) => combineHashes(prefixHash, hashText(stemWord(token))),
        0,
      );
      cues.set(phraseHash, [...(cues.get(phraseHash) ?? []), hashText(name)]);
    }
  }
  return cues;
}

let cuesByPhrase: Map<number, number[]> | undefined;

/** Returns the distinct cues of data/models/cues.txt that occur in `stems`, a sequence of stem hashes. */
export function findCues(stems: readonly number[]): number[] {
  cuesByPhrase ??= readCues();
  const matchedCues = new Set<number>();
  for (let start = 0; start < stems.length; start++) {
    let phraseHash = 0;
    for (let index = start; index < start + MAX_PHRASE_TOKENS && index < stems.length; index++) {
      phraseHash = combineHashes(phraseHash, stems[index] ?? 0);
      const cues = cuesByPhrase.get(phraseHash);
      if (cues) for (const cue of cues) matchedCues.add(cue);
    }
  }
  return [...matchedCues];
}
