/** An error whose `message` is written for the user and is displayed verbatim. */
export class UserError extends Error {
  override name = "UserError";
}
