import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { afterAll } from "vitest";

export async function newKey(alg = "ES256") {
  const { publicKey, privateKey } = await generateKeyPair(alg);
  const kid = randomUUID();
  return { alg, kid, privateKey: privateKey as any, jwk: { ...(await exportJWK(publicKey)), kid, alg, use: "sig" } };
}

/** An issuer of tokens on loopback, which lasts for the test file. */
export async function startIssuer() {
  const server = createServer((request, response) => {
    issuer.fetchCount++;
    if (issuer.fault === "hangs up") request.socket.destroy();
    else if (issuer.fault === "answers 500") response.writeHead(500).end();
    else if (issuer.fault === "answers a page") response.end("<html>");
    else if (!issuer.fault) response.end(JSON.stringify({ keys: issuer.keys.map(({ jwk }) => jwk) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close().closeAllConnections());
  const issuer = {
    keys: [await newKey("RS256")],
    fault: undefined as "hangs up" | "answers 500" | "answers a page" | "is silent" | undefined,
    fetchCount: 0,
    env: {
      AUTH_JWKS_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/keys`,
      AUTH_ISSUER: "https://id.example.com, id.example.com, https://other.example.com",
      AUTH_AUDIENCE: "web, phone",
    },
    sign(
      claims: object = {},
      { alg, kid, privateKey }: { alg: string; kid: string; privateKey: any } = issuer.keys[0]!,
    ): Promise<string> {
      const usual = { iss: "https://id.example.com", aud: "web", sub: randomUUID(), exp: Date.now() / 1000 + 600 };
      return new SignJWT({ ...usual, ...claims }).setProtectedHeader({ alg, kid }).sign(privateKey);
    },
  };
  return issuer;
}
