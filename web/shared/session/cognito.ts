import { Amplify } from "aws-amplify";
import { fetchAuthSession, signOut } from "aws-amplify/auth";
import type { SiteConfig } from "#domain/deployment/site-config.ts";
import { loadSiteConfig } from "#web/shared/site/site-config.ts";

// Import this module on demand only: Amplify is too large for the home page.

let configured: SiteConfig["cognito"] | undefined;

/** Await this before any call to Amplify. */
export async function configureCognito(): Promise<SiteConfig["cognito"]> {
  if (configured) return configured;
  const { cognito } = await loadSiteConfig();
  Amplify.configure({
    Auth: {
      Cognito: {
        userPoolId: cognito.userPoolId,
        userPoolClientId: cognito.clientId,
        userPoolEndpoint: cognito.endpoint,
      },
    },
  });
  configured = cognito;
  return cognito;
}

/** The errors that mean that a refresh token will never work again. */
const SESSION_OVER =
  /^(TokenRevoked|UserNotFound|PasswordResetRequired|UserNotConfirmed|RefreshTokenReuse)/;

export async function fetchIdToken(forceRefresh: boolean): Promise<string | null> {
  await configureCognito();
  try {
    const { tokens } = await fetchAuthSession({ forceRefresh });
    return tokens?.idToken?.toString() ?? null;
  } catch (error) {
    if (error instanceof Error && SESSION_OVER.test(error.name)) return null;
    throw error;
  }
}

export async function revokeSession(): Promise<void> {
  await configureCognito();
  await signOut();
}
