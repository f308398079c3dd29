import { Refused } from "../protocol/refusals.ts";

/** Thrown by a user's route, it answers with this status and `{ error: code, message }`. */
export class Refusal extends Refused {
  override readonly status: number;

  constructor(status: number, code: string, words = "The request was refused.") {
    super("bad-request", words, code);
    if (!Number.isInteger(status) || status < 400 || status > 599)
      throw new RangeError(`A refusal's status is from 400 to 599, not ${status}.`);
    this.status = status;
  }
}
