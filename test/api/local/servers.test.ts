import {
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
} from "@aws-sdk/client-s3";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import { describe, expect, test } from "vitest";
import { s3 } from "#lambdas/platform/files/s3.ts";
import { deleteItems, getItems, putItems, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { canLagIndexes, NO_INDEX_LAG, ok, stack, uniqueWord } from "#test/support/api.ts";
import { request } from "#test/support/http.ts";

describe("DynamoDB", () => {
  test("refuses an empty index key", async () => {
    const item = { pk: `TEST#${uniqueWord()}`, sk: "TEST", queue_pk: "", queue_sk: "1" };
    await expect(putItems([item])).rejects.toMatchObject({ name: "ValidationException" });
  });

  test("can process half of each batch, and nothing is lost", async () => {
    const keys = Array.from({ length: 30 }, (_, i) => ({ pk: `TEST#${uniqueWord()}`, sk: `${i}` }));
    await stack.faults({ partialBatches: true });
    await putItems(keys);
    expect(await getItems(keys, { consistent: true })).toHaveLength(30);
    await deleteItems(keys);
    expect(await getItems(keys, { consistent: true })).toEqual([]);
  });

  test("reads an item as it now is, however often it was read before", async () => {
    const key = { pk: `TEST#${uniqueWord()}`, sk: "TEST" };
    for (const word of ["first", "other"]) {
      await putItems([{ ...key, nested: { word } }]);
      expect(await getItems([key], { attributes: ["nested.word"] })).toEqual([
        { nested: { word } },
      ]);
      expect(await getItems([key])).toEqual([{ ...key, nested: { word } }]);
    }
    await deleteItems([key]);
    expect(await getItems([key])).toEqual([]);
  });

  test("reads made during a write leave nothing stale behind", async () => {
    const key = { pk: `TEST#${uniqueWord()}`, sk: "TEST" };
    const read = () => getItems([key], { consistent: true });
    for (let count = 0; count < 20; count++) {
      await Promise.all([putItems([{ ...key, count }]), read(), read(), read()]);
      expect(await read()).toEqual([{ ...key, count }]);
    }
  });

  test("can show an index as it was, and catches up by itself", async ({ skip }) => {
    skip(!canLagIndexes, NO_INDEX_LAG);
    const partition = `TEST#${uniqueWord()}`;
    const write = (queue_sk) =>
      putItems([{ pk: partition, sk: "TEST", queue_pk: partition, queue_sk }]);
    async function indexed() {
      const keys = [];
      for await (const item of queryItems({ index: "byQueue", partition }))
        keys.push(item.queue_sk);
      return keys;
    }
    await write("first");
    await stack.faults({ indexLagMs: 600_000 });
    await write("second");
    expect(await indexed()).toEqual(["first"]);
    await stack.faults({ indexLagMs: 50 });
    await write("third");
    await expect.poll(indexed).toEqual(["third"]);
  });

  test("when it throttles every call, the API answers 503 with Retry-After", async () => {
    await stack.faults({ throttleEvery: 1 });
    // An instance of its own, because throttling uses up an SDK client's budget for retries.
    const answer = await stack.visitor({ "x-local-instance": "throttled" }).get("/api/health");
    expect([answer.status, answer.headers.get("retry-after")]).toEqual([503, "1"]);
  });
});

test("S3 takes only signed requests, and the gateway serves only the media bucket", async () => {
  const object = { Bucket: stack.environment.MEDIA_BUCKET, Key: `media/${uniqueWord()}.txt` };
  const url = await getSignedUrl(s3, new PutObjectCommand({ ...object, ContentLength: 5 }));
  expect((await request("PUT", url.split("?")[0], { body: "hello" })).status).toBe(403);
  expect((await request("PUT", url, { body: "too long" })).status).toBe(403);
  ok(await request("PUT", url, { body: "hello", headers: { "content-type": "text/plain" } }));

  expect(await (await s3.send(new GetObjectCommand(object))).Body.transformToString()).toBe(
    "hello",
  );
  expect((await stack.visitor().get(`/${object.Key}`)).text).toBe("hello");
  expect((await stack.visitor().get("/media/..%2F..%2Fweb%2Findex.html")).status).toBe(404);
});

test("S3 never shows half an object, and deletes side by side", async () => {
  const Bucket = stack.environment.DATA_BUCKET;
  const folder = uniqueWord();
  const put = (name, Body) =>
    s3.send(new PutObjectCommand({ Bucket, Key: `${folder}/${name}`, Body }));
  const read = async () =>
    (await s3.send(new GetObjectCommand({ Bucket, Key: `${folder}/a` }))).Body.transformToString();
  const versions = ["a", "b", "c"].map((letter) => letter.repeat(300_000));
  await put("a", versions[0]);
  const seen = await Promise.all(
    versions.map((body) => Promise.all([read(), put("a", body), read()])),
  );
  expect(
    seen.every(([before, , after]) => versions.includes(before) && versions.includes(after)),
  ).toBe(true);

  await Promise.all([put("b", "b"), put("c", "c")]);
  const Objects = ["a", "b", "c"].map((name) => ({ Key: `${folder}/${name}` }));
  await s3.send(new DeleteObjectsCommand({ Bucket, Delete: { Objects } }));
  await expect(read()).rejects.toMatchObject({ name: "NoSuchKey" });
});

test("S3 answers HEAD with an object's size and tag, and 404 once it has gone", async () => {
  const object = { Bucket: stack.environment.DATA_BUCKET, Key: uniqueWord() };
  const head = () => s3.send(new HeadObjectCommand(object));
  const { ETag } = await s3.send(new PutObjectCommand({ ...object, Body: "hello" }));
  expect(await head()).toMatchObject({ ETag, ContentLength: 5 });
  const Delete = { Objects: [{ Key: object.Key }] };
  await s3.send(new DeleteObjectsCommand({ Bucket: object.Bucket, Delete }));
  await expect(head()).rejects.toMatchObject({ name: "NotFound" });
});

test("each AWS call is logged with the function that made it", async () => {
  const { id } = await (await stack.member()).createListing();
  const calls = await stack.callsDuring(() => stack.visitor().post(`/api/properties/${id}/views`));
  expect(calls).toContainEqual({
    function: "visitor",
    action: "dynamodb:UpdateItem",
    table: stack.environment.TABLE_NAME,
    leadingKeys: [`STATS#${id}`],
  });
});

describe("the gateway", () => {
  const visitor = stack.visitor();

  test("answers health and configuration, with the security headers", async () => {
    expect(ok(await visitor.get("/api/health"))).toEqual({
      status: "ok",
      commit: stack.environment.COMMIT,
    });
    const { body, headers } = await visitor.get("/config.json");
    expect(body.cognito).toMatchObject({ clientId: stack.environment.USER_POOL_CLIENT_ID });
    expect(headers.get("content-security-policy")).toContain(stack.environment.AWS_ENDPOINT_URL_S3);
  });

  test("refuses in API Gateway's words", async () => {
    expect(await visitor.get("/api/nothing")).toMatchObject({
      status: 404,
      body: { message: "Not Found" },
    });
    const tooLarge = await visitor.post("/api/properties/x/enquiries", "x".repeat(7 * 2 ** 20));
    expect(tooLarge).toMatchObject({ status: 413, body: { message: "Request Entity Too Large" } });
  });

  test("keeps its own endpoints from other sites, and names a bad request to them", async () => {
    expect(
      (await visitor.post("/_local/members", {}, { origin: "https://example.test" })).status,
    ).toBe(403);
    expect((await visitor.put("/_local/faults", { lag: 1 })).body.message).toContain("lag");
    expect((await visitor.post("/_local/jobs/nothing")).body.message).toContain("mail, catalogue");
  });
});
