import { Router } from "express";
import { z } from "zod";
import { Refused } from "../../protocol/refusals.ts";
import { findReset, finishReset } from "../../storage/auth/password-resets.ts";
import { newPasswordHash, validEmail } from "../accounts.ts";
import type { HttpContext } from "../context.ts";
import { parsed } from "../errors.ts";
import { addressKey } from "../limits.ts";
import type { AuthSettings } from "./options.ts";
import { resetMailer } from "./reset-mailer.ts";

/** A forgotten password. The SDKs' `sendPasswordResetEmail` calls the first route. */
export function passwordResetRoutes({ database, tokens, limits, log }: HttpContext, { mail }: AuthSettings): Router {
  const mailLink = mail && resetMailer(mail, database, log);
  const router = Router();

  router.post("/auth/forgot-password", async (request, response) => {
    if (!mailLink) throw new Refused("no-mail");
    await limits.address.resetMail.spend(addressKey(request.ip));
    const email = validEmail(parsed(z.object({ email: z.string() }), request.body).email);
    response.json({});
    mailLink(email);
  });

  router.post("/auth/reset-password", async (request, response) => {
    await limits.address.signIn.spend(addressKey(request.ip));
    const { token, password } = parsed(z.object({ token: z.string(), password: z.string() }), request.body);
    const reset = await findReset(database, token);
    const account = reset && (await finishReset(database, reset, await newPasswordHash(password)));
    if (!account) throw new Refused("bad-reset-link");
    response.json(await tokens.signIn(account));
  });

  return router;
}
