import type { IBucket } from "aws-cdk-lib/aws-s3";
import { BucketDeployment, CacheControl, Source } from "aws-cdk-lib/aws-s3-deployment";
import { Construct } from "constructs";
import type { FunctionEnvironment } from "#domain/deployment/environment.ts";
import type { SiteConfig } from "#domain/deployment/site-config.ts";
import type { Settings } from "#lib/settings.ts";
import { Logs } from "./logs.ts";

const HASHED = ["assets/*"];
const ENTRY = ["index.html", "config.json"];

type Props = {
  settings: Settings;
  variables: FunctionEnvironment;
  bucket: IBucket;
  directory: string;
};

function siteConfig({ settings, variables }: Props): SiteConfig {
  return {
    productName: settings.productName,
    cognito: {
      userPoolId: variables.USER_POOL_ID,
      clientId: variables.USER_POOL_CLIENT_ID,
      authFlow: "USER_SRP_AUTH",
    },
    links: settings.links,
    supportEmail: settings.supportEmail,
    mapTiles: settings.mapTiles ?? undefined,
    offlineAssistant: false,
  };
}

/** Uploads the built web app: first the files that `index.html` names, then `index.html`. */
export class WebApp extends Construct {
  constructor(scope: Construct, id: string, props: Props) {
    super(scope, id);
    const build = Source.asset(props.directory);
    const common = {
      sources: [build],
      destinationBucket: props.bucket,
      // A tab opened before the deploy still loads its own release's chunks.
      prune: false,
      memoryLimit: 1024,
      logGroup: new Logs(this, "Logs"),
    };

    const hashed = new BucketDeployment(this, "Hashed", {
      ...common,
      exclude: ["*"],
      include: HASHED,
      cacheControl: [CacheControl.fromString("public, max-age=31536000, immutable")],
    });
    const named = new BucketDeployment(this, "Named", {
      ...common,
      exclude: [...HASHED, ...ENTRY],
      cacheControl: [CacheControl.fromString("public, max-age=3600")],
    });
    const entry = new BucketDeployment(this, "Entry", {
      ...common,
      sources: [build, Source.data("config.json", JSON.stringify(siteConfig(props)))],
      exclude: ["*"],
      include: ENTRY,
      cacheControl: [CacheControl.noCache()],
    });
    entry.node.addDependency(hashed, named);
  }
}
