import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { afterAll } from "vitest";
import { until } from "./players.ts";

/** An SMTP server on loopback that asks for a password, and keeps what it is sent. It lasts for the test file. */
export async function startMailbox() {
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 1,
    onAuth: ({ username, password }: any, _session: unknown, done: any) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("wrong password")),
    onRcptTo: (_address: unknown, _session: unknown, done: any) => mailbox.onRecipient().then(() => done(), done),
    async onData(stream: any, { envelope }: any, done: any) {
      const { from, text = "" } = await PostalMime.parse(await buffer(stream));
      const [link = "", token = ""] = /\S+#\/reset\/(\S+)/.exec(text) ?? [];
      mailbox.mails.push({ to: envelope.rcptTo.map(({ address }: any) => address), from, link, token });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => new Promise((resolve) => server.close(resolve)));
  const mailbox = {
    env: {
      SMTP_URL: `smtp://game:p%40ss@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: "The Game <game@example.com>",
      SITE_URL: "https://game.example.com/play/",
    },
    mails: [] as { to: string[]; from: unknown; link: string; token: string }[],
    /** A test may hold a mail up here, or refuse it. */
    onRecipient: async (): Promise<unknown> => undefined,
    async next() {
      await until(() => mailbox.mails.length > 0);
      return mailbox.mails.shift()!;
    },
  };
  return mailbox;
}
