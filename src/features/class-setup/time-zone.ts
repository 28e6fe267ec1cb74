import { UserError } from "../../shared/user-error.ts";

const normalizeZoneName = (name: string) =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");

function isValidTimeZone(timeZone: string): boolean {
  try {
    Temporal.Now.zonedDateTimeISO(timeZone);
    return true;
  } catch {
    return false;
  }
}

const REGIONS = ["Europe", "America", "Asia", "Africa", "Australia", "Pacific", "Atlantic", "Indian"];

/**
 * Resolves `input`, an IANA name or a city, to a time zone. Rejects abbreviations, which are ambiguous (BST is Britain
 * or Bangladesh), and offsets, which ignore daylight saving time.
 */
export function resolveTimeZone(input: string): string {
  const name = input.trim().replace(/\s+/g, "_");
  if (/^utc$/i.test(name)) return "UTC";
  const supportedZone = Intl.supportedValuesOf("timeZone").find((zone) =>
    [zone, zone.split("/").at(-1) ?? ""].some((candidate) => normalizeZoneName(candidate) === normalizeZoneName(name)),
  );
  // `Intl.supportedValuesOf` omits some current spellings, such as Kolkata and Kyiv.
  const titleCaseName = name.toLowerCase().replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  const candidateZones = name.includes("/") ? [titleCaseName] : REGIONS.map((region) => `${region}/${titleCaseName}`);
  const zone = /\d/.test(name) ? undefined : (supportedZone ?? candidateZones.find(isValidTimeZone));
  if (zone) return zone;
  throw new UserError(
    `I don't know the time zone “${input.trim()}”. Name the largest city that keeps your time, such as London, New York or Asia/Kolkata.`,
  );
}
