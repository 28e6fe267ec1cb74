import { UserError } from "../../shared/user-error.ts";

export function parseIntegerOption(input: string, optionName: string, maxValue: number): number {
  if (/^\d+$/.test(input) && Number(input) <= maxValue) return Number(input);
  throw new UserError(`${optionName} must be a whole number from 0 to ${maxValue}, not "${input}".`);
}
