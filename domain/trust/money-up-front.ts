import { fold } from "#domain/text/fold.ts";

// Honest listings speak of deposits too, so it takes a payment together with a way or a time that
// no lawyer would use. These match folded text, one sentence at a time.

const PAYMENT =
  /\b(deposit|pay|paid|payment|payable|fee|bond|funds|money|send|transfer|wire|dollars)\b/;
/** Narrower, because a price or "value for money" can stand beside "call for a viewing". */
const CHARGE =
  /\b(deposit|pay(?! attention)|paid|payment|payable|fee|bond|(send|wire|transfer) (\w+ )?(money|funds|dollars))\b/;
const UNTRACEABLE =
  /\b(western union|money ?gram|gift cards?|prezzy|itunes|bitcoin|btc|crypto|cryptocurrency|usdt)\b/;
const BEFORE_SEEING =
  /\b((before|prior to|to (book|arrange|secure|confirm|get|receive)|for) (a |an |any |the |your |you |you can )?(private )?(viewings?|view it|view the|inspection|inspecting|seeing|see it|see the|keys)|(viewing|key) (fee|deposit|bond)|keys (will be|are|can be) (sent|posted|couriered|mailed)|(send|post|courier|mail) (you )?(the )?keys)\b/;
const DIRECT =
  /\b((bank|wire|money|direct|online|telegraphic|international) transfer|internet banking|direct (credit|debit)|paypal|(my|our) (\w+ )?(bank )?account|bank (details|account)|account number|wire (me|us|the|a)|\d{2} \d{4} \d{7} \d{2,3})\b/;
const EARLY =
  /\b(up ?front|in advance|(holding|reservation) (deposit|fee)|to hold (it|the|this))\b/;
/** These cost money in the usual course, so they excuse paying directly or early. */
const USUAL =
  /\b(trust account|lawyers?|solicitors?|settlement|unconditional|auction day|rent|rates|levy|levies|body corp\w*|tenants?)\b/;
const WARNING =
  /\b((never|not|dont|wont) (be )?(asked to |need to |have to )?(pay|send|ask|transfer|accept|required|needed)|no (\w+ ){0,2}(deposit|payment|fee|money)|nothing to pay|beware)\b/;

function asksForMoney(sentence: string): boolean {
  const text = fold(sentence.replaceAll("$", " dollars "));
  if (!PAYMENT.test(text) || WARNING.test(text)) return false;
  if (UNTRACEABLE.test(text)) return true;
  const isCharge = CHARGE.test(text);
  if (isCharge && BEFORE_SEEING.test(text)) return true;
  return (DIRECT.test(text) || (isCharge && EARLY.test(text))) && !USUAL.test(text);
}

/** The first sentence that asks a buyer to pay before a lawyer is involved, if any does. */
export function moneyUpFront(texts: (string | null)[]): string | undefined {
  const sentences = texts.flatMap((text) => text?.split(/(?<=[.!?])\s+|\n+/) ?? []);
  return sentences.find(asksForMoney)?.trim();
}
