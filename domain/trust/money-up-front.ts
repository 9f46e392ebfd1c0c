import { fold } from "#domain/text/fold.ts";

// Honest listings speak of deposits too, so it takes a payment together with a way or a time that
// no lawyer would use. These match folded text, one sentence at a time.

function anyOf(...phrases: string[]): RegExp {
  return new RegExp(`\\b(${phrases.join("|")})\\b`);
}

const PAYMENT = anyOf(
  "deposit|pay|paid|payment|payable|fee|bond|funds|money|send|transfer|wire|remit|dollars",
);
/** Narrower, because a price or "value for money" can stand beside "call for a viewing". */
const CHARGE = anyOf(
  "deposit|pay(?! attention)|paid|payment|payable|fee|bond|remit",
  "(send|wire|transfer|put down) (\\w+ )?(money|funds|dollars)",
  "(money|funds) (\\w+ ){0,2}(sent|cleared|received|transferred)",
);
const UNTRACEABLE = anyOf(
  "western union|money ?gram|bitcoin|btc|crypto|cryptocurrency|usdt|ethereum",
  // Sellers also give these away.
  "(pay|paid|payment|payable|deposit|fee|send|buy|accept)( \\w+){0,4} (gift cards?|prezzy|itunes)",
);
const NO_LAWYER = anyOf(
  "(no|without|skip|avoid|bypass) (need for )?(a |the )?(lawyer|solicitor)s?",
);
const BEFORE_SEEING = anyOf(
  "(before|prior to|to (book|arrange|secure|confirm|get|receive)|for) (a |an |any |the |your |you |you can |we can )?(private )?(viewings?|view it|view the|inspection|inspecting|seeing|see it|see the|keys)",
  "(viewing|inspection|key) (fee|deposit|bond)",
  "keys (will be|are|can be) (sent|posted|couriered|mailed)",
  "(send|post|courier|ship|dhl|mail|bring|release) (you )?(the )?keys",
  "(viewings?|inspections?|show you \\w+) (\\w+ ){0,2}(after|once|until)",
  "then (you|we) (can|may|will) (view|see|inspect|arrange)",
  "(deposit|pay|payment) first",
);
const DIRECT = anyOf(
  "(bank|wire|money|direct|online|telegraphic|international) transfer",
  "internet banking|direct (credit|debit)|paypal|(by|via|through) (wise|revolut|remitly)",
  "(my|our) (\\w+ )?(bank )?account|bank (details|account)|account (number|details)",
  "(deposit|pay|paid|payment|money) (\\w+ )?(directly|direct|straight) to (me|us|the (owner|seller))",
  "wire (me|us|the|a)|pay (me|us)|\\d{2} ?\\d{4} ?\\d{7} ?\\d{2,3}",
);
const EARLY = anyOf(
  "up ?front|in advance|first to pay|off the market|sight unseen",
  "(deposit|payment) (today|immediately|reserves)",
  "(holding|reservation|commitment|application|booking|registration|good faith) (deposit|fee|payment)",
  "to (hold|reserve) (it|the|this|your)",
);
/** These cost money in the usual course, so they excuse paying directly or early. */
const USUAL = anyOf(
  "trust account|lawyers?|solicitors?|settlement|unconditional|auction day|bidders?|hammer",
  "rent|rental|rates|berth|levy|levies|body corp\\w*|tenants?|weekly|monthly|quarterly|annually",
);
/** What the seller has spent, and plain speaking, ask nothing of a buyer. */
const NO_REQUEST = new RegExp(
  anyOf(
    "(vendors?|owners?|sellers?|we) (has|have|will) (already )?(paid|pay)",
    "paid (\\w+ ){0,3}by the (vendor|owner|seller|developer)s?",
    "(price is|be|being) up ?front|up ?front (price|pricing)",
  ),
  "g",
);
const WARNING = anyOf(
  "(never|not|dont|wont) (be )?(asked to |need to |have to )?(pay|send|ask|transfer|accept|required|needed)",
  "no (?!lawyer|solicitor|viewing|inspection)(\\w+ ){0,2}(deposit|payment|fee|money)",
  "nothing to pay|beware",
);

function asksForMoney(sentence: string): boolean {
  const folded = fold(sentence.replace(/\p{Cf}/gu, "").replaceAll("$", " dollars "));
  const text = folded.replace(NO_REQUEST, "");
  if (!PAYMENT.test(text) || WARNING.test(text)) return false;
  if (UNTRACEABLE.test(text)) return true;
  const isCharge = CHARGE.test(text);
  if (isCharge && (BEFORE_SEEING.test(text) || NO_LAWYER.test(text))) return true;
  return (DIRECT.test(text) || (isCharge && EARLY.test(text))) && !USUAL.test(text);
}

/** The first sentence that asks a buyer to pay before a lawyer is involved, if any does. */
export function moneyUpFront(texts: (string | null)[]): string | undefined {
  const sentences = texts.flatMap((text) => text?.split(/(?<=[.!?])\s+|\n+/) ?? []);
  return sentences.find(asksForMoney)?.trim();
}
