/** Who a provider says that a token belongs to. */
export interface ProviderUser {
  /** Never changes, and is never given to anyone else: an id, and not an email. At most 512 characters. */
  subject: string;
  /** For a new player. */
  name?: string;
}

/** Checks a token, such as a Steam ticket. It refuses one by returning nothing or by throwing. */
export type Provider = (token: string) => Promise<ProviderUser | null | undefined> | ProviderUser | null | undefined;

/** The `auth` of `serve`. */
export interface AuthConfig {
  /** `false` lets in only those who have an account, or who come through a provider. */
  guests?: boolean;
  /** Each answers at `POST /auth/provider/NAME`. */
  providers?: Record<string, Provider>;
}

export interface IssuerSettings {
  jwksUrl: string;
  issuers: string[];
  audiences: string[];
}

export interface MailSettings {
  smtpUrl: string;
  from: string;
  siteUrl: string;
}

export interface AuthSettings {
  issuer?: IssuerSettings;
  mail?: MailSettings;
}
