/** The answer of `GET /auth/methods`: what a sign-in page should offer. */
export interface SignInMethods {
  guests: boolean;
  providers: string[];
  /** Whether the server mails links for forgotten passwords. */
  passwordReset: boolean;
}
