import { emptySettings, fullSettings, provideDeployments } from "./synthesize.ts";

/** The two extremes. `npm run check:infra` runs the same tests on every combination. */
export default function setup(project) {
  return provideDeployments(project, {
    "dev with no settings": emptySettings("dev"),
    "prod with every setting": fullSettings("prod"),
  });
}
