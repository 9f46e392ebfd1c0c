import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { signInMember } from "#local/cognito/members.ts";
import { openPool } from "#local/cognito/pool.ts";
import { SoftwareTokens } from "#local/cognito/second-factor.ts";
import { CLIENT_ID, TokenIssuer } from "#local/cognito/tokens.ts";

/** The SHA-1 key of RFC 6238's appendix B, in base 32. Its codes there have two more digits. */
const RFC_KEY = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

test("the local Cognito takes RFC 6238's codes, within three minutes of the password", async () => {
  const folder = mkdtempSync(join(tmpdir(), "verandah-factor-"));
  onTestFinished(() => {
    vi.useRealTimers();
    rmSync(folder, { recursive: true });
  });
  const pool = openPool(folder, new TokenIssuer("http://localhost", folder), null);
  const tokens = new SoftwareTokens(pool);
  const { id } = await signInMember(pool, {});
  const setClock = (seconds) => vi.setSystemTime(seconds * 1000);

  setClock(1_111_111_109);
  const user = { ...(await pool.find(id)), UnverifiedSecret: RFC_KEY };
  expect(await tokens.verify(user, { UserCode: "081804" })).toEqual({ Status: "SUCCESS" });

  function answerAfter(seconds) {
    setClock(1_234_567_890 - seconds);
    const { Session } = tokens.challenge(user);
    setClock(1_234_567_890);
    const ChallengeResponses = { USERNAME: id, SOFTWARE_TOKEN_MFA_CODE: "005924" };
    return tokens.answer({ ClientId: CLIENT_ID, Session, ChallengeResponses });
  }
  await expect(answerAfter(181)).rejects.toThrow("session is expired");
  expect(await answerAfter(179)).toHaveProperty("AuthenticationResult.IdToken");
});
