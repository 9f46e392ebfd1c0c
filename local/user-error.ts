/** A failure that the person at the terminal can fix. It is printed without a stack trace. */
export class UserError extends Error {}
