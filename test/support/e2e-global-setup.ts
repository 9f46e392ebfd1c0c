import { buildServer, buildWeb } from "#scripts/bundle.ts";

export default async function setUp() {
  await buildServer();
  await buildWeb();
}
