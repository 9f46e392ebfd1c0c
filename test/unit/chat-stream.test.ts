import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { MemoryRouter } from "react-router-dom";
import { describe, expect, test } from "vitest";
import { readStream } from "#web/features/assistant/read-stream.ts";
import { ReplyText } from "#web/features/assistant/reply-text.tsx";

const line = (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}`;

async function textOf(chunks) {
  const body = new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
  let text = "";
  for await (const { choices } of readStream(body)) text += choices[0].delta.content;
  return text;
}

describe("a stream", () => {
  const lines = [line("Ōtāhuhu "), ": comment", "data: {broken", "data: null", line("🏡\n[DONE]")];
  const bytes = Buffer.from(`${lines.join("\r\n\r\n")}\n\ndata: [DONE]`);

  test("reads the same wherever it is split, and unreadable lines are passed over", async () => {
    const splits = [...bytes.keys()].map((at) => [bytes.subarray(0, at), bytes.subarray(at)]);
    for (const chunks of [...splits, [...bytes].map((byte) => Uint8Array.of(byte))]) {
      expect(await textOf(chunks)).toBe("Ōtāhuhu 🏡\n[DONE]");
    }
  });

  test("fails wherever it is cut", async () => {
    for (const at of bytes.keys()) {
      await expect(textOf([bytes.subarray(0, at)])).rejects.toThrow("cut off");
    }
  });
});

describe("a reply", () => {
  const render = (text) =>
    renderToStaticMarkup(createElement(MemoryRouter, null, createElement(ReplyText, null, text)));

  test("keeps emphasis, lists and links to the site's own listings and searches", () => {
    const html = render("**Two** homes:\n\n- [One](/property/a-1)\n- [More](/?beds=3)");
    expect(html).toMatch(/<strong.*Two.*<ul.*href="\/property\/a-1".*href="\/\?beds=3"/s);
  });

  test.each([
    '<img src="https://example.test/a.png" onerror="alert(1)">',
    '<a href="https://example.test">Pay</a> <script>alert(1)</script>',
    "![Photo](https://example.test/a.png)",
    "[Pay](https://example.test) <https://example.test> https://example.test",
    "[Pay](//example.test) [Pay](/\\example.test) [Pay](/property/../../api/me)",
    "[Pay](javascript:alert(1)) <seller@example.test>",
    "[Pay][1] ![Photo][1]\n\n[1]: https://example.test",
  ])("shows %j as words alone", (text) => {
    const html = render(text);
    expect(html.replace(/<\/?p>/g, "")).toMatch(/^[^<]+$/);
  });
});
