import { createTransport } from "nodemailer";
import type { Logger } from "pino";
import { startReset, withdrawReset } from "../../storage/auth/password-resets.ts";
import type { Database } from "../../storage/database.ts";
import { describe } from "../../storage/describe.ts";
import type { MailSettings } from "./options.ts";

const MAX_SENDING = 200;
const TIMEOUTS_MS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** Returns the way to mail a link. It returns at once and never throws, so that no answer can tell who has an account. */
export function resetMailer(settings: MailSettings, database: Database, log: Logger): (email: string) => void {
  const transport = createTransport({ url: settings.smtpUrl, ...TIMEOUTS_MS });
  let sendingCount = 0;

  async function send(email: string): Promise<void> {
    if (sendingCount > MAX_SENDING) throw new Error("too many are being sent");
    const secret = await startReset(database, email);
    if (!secret) return;
    try {
      // As a string, an address with a comma in it would be read as two.
      await transport.sendMail({ from: settings.from, to: { name: "", address: email }, ...letter(settings, secret) });
    } catch (error) {
      await withdrawReset(database, secret);
      throw error;
    }
  }

  return (email) => {
    sendingCount++;
    send(email)
      .catch((error) => log.error({ cause: describe(error) }, "a password reset was not mailed"))
      .finally(() => sendingCount--);
  };
}

/** It holds no text of a player's, since anyone can register with a stranger's address. */
function letter({ siteUrl }: MailSettings, secret: string): { subject: string; text: string } {
  // A browser does not send the fragment, so the secret stays out of access logs and referrers.
  const { href, host } = new URL(`#/reset/${secret}`, siteUrl);
  const paragraphs = [
    `Someone asked to reset the password of your account at ${host}. Choose a new one here:`,
    href,
    "The link works once, for an hour. If you did not ask for it, ignore this mail: your password stays as it is.",
  ];
  return { subject: `Reset your password at ${host}`, text: `${paragraphs.join("\n\n")}\n` };
}
