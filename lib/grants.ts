import type { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { ACCOUNT_BACKUPS_PREFIX } from "#domain/deployment/account-backups.ts";
import { INVENTED_SALES_KEY } from "#domain/deployment/demo-sales.ts";
import { DOCUMENTS_PREFIX } from "#domain/deployment/documents.ts";
import { FEEDS_PREFIX } from "#domain/deployment/feeds.ts";
import type { FunctionName } from "#domain/deployment/functions.ts";
import { REFERENCE_STAMP_KEY } from "#domain/deployment/reference-data.ts";
import { VISITOR_PARTITIONS } from "#domain/deployment/table.ts";
import { WITHHELD_PREFIX } from "#domain/photos/media.ts";
import type { Rights } from "./rights.ts";

/** Each function's rights. `test/infra/iam.test.ts` checks that they cover the calls it makes. */
export const GRANTS: Record<FunctionName, (can: Rights) => PolicyStatement[][]> = {
  visitor: (can) => [
    can.readTable(["byTierRank", "byChange"]),
    can.writeTable(VISITOR_PARTITIONS),
    can.objects("DATA_BUCKET", "catalogue/*", ["Get"]),
    can.readReferenceData(),
    can.objects("WEB_BUCKET", "index.html", ["Get"]),
    can.invoke("jobs"),
    can.sendMail(),
  ],
  chat: (can) => [
    can.readTable(["byTierRank", "byChange"]),
    can.writeTable(["RATE"]),
    can.objects("DATA_BUCKET", "catalogue/*", ["Get"]),
    can.readReferenceData(),
    can.invoke("jobs"),
    can.readParameters("chatSwitch"),
    can.callModel(),
  ],
  member: (can) => [
    can.callModel(),
    can.readTable(["byOwner", "byTierRank", "byChange"]),
    can.writeTable("any"),
    // Screening compares a price with its neighbours', and tells sellers what it finds.
    can.objects("DATA_BUCKET", "catalogue/*", ["Get"]),
    can.sendMail(),
    // A presigned upload runs with the rights of the function that signed it.
    can.objects("INCOMING_BUCKET", "uploads/*", ["Get", "Put", "Delete"]),
    can.objects("MEDIA_BUCKET", `${DOCUMENTS_PREFIX}*`, ["Get", "Put", "Delete"]),
    can.objects("DATA_BUCKET", "exports/*", ["Get", "Put"]),
    can.objects("DATA_BUCKET", `${FEEDS_PREFIX}*`, ["Get"]),
    can.objects("DATA_BUCKET", INVENTED_SALES_KEY, ["Put"]),
    can.objects("DATA_BUCKET", REFERENCE_STAMP_KEY, ["Put"]),
    can.readReferenceData(),
    can.invoke("jobs"),
    can.manageUsers("AdminGetUser", "AdminUserGlobalSignOut"),
    can.readParameters("lettersSwitch"),
  ],
  admin: (can) => [
    can.manageUsers("AdminGetUser"),
    can.readTable(),
    can.writeTable(["PROPERTY", "USER", "REPORT", "MAIL", "HOME", "LETTER", "DECISION", "SHELF"]),
    can.objects("DATA_BUCKET", "catalogue/*", ["Get"]),
    can.readReferenceData(),
    can.invoke("jobs"),
    can.sendMail(),
  ],
  images: (can) => [
    can.readTable([]),
    can.writeTable(["USER", "PHOTO"]),
    can.objects("INCOMING_BUCKET", "uploads/*", ["Get", "Delete"]),
    can.objects("MEDIA_BUCKET", "media/photos/*", ["Get", "Put", "Delete"]),
    can.objects("MEDIA_BUCKET", `${WITHHELD_PREFIX}*`, ["Get"]),
  ],
  billing: (can) => [
    can.readTable(["byOwner"]),
    can.writeTable(["ORDER", "PROPERTY", "USER", "MAIL", "RATE"]),
    can.readParameters("checkoutSwitch", "stripeSecretKey", "stripeWebhookSecret"),
    can.sendMail(),
  ],
  links: (can) => [
    can.readTable(["byOwner"]),
    can.writeTable(["USER", "PROPERTY", "SHELF", "COUNTS"]),
  ],
  conversations: (can) => [
    can.readTable(["byChange"]),
    can.writeTable(["CONVERSATION", "INBOX", "COUNTS", "SHELF", "DESK", "REPORT", "RATE", "MAIL"]),
    can.objects("MEDIA_BUCKET", `${DOCUMENTS_PREFIX}*`, ["Get"]),
    can.sendMail(),
  ],
  feed: (can) => [
    can.readTable([]),
    can.writeTable(["FEED", "RATE"]),
    can.objects("DATA_BUCKET", `${FEEDS_PREFIX}*`, ["Get", "Put"]),
    can.invoke("jobs"),
  ],
  jobs: (can) => [
    can.objects("DATA_BUCKET", `${FEEDS_PREFIX}*`, ["Get", "Put", "Delete"]),
    can.readParameters("stripeSecretKey", "stripeWebhookSecret"),
    can.readTable(),
    can.writeTable("any"),
    can.objects("DATA_BUCKET", "catalogue/*", ["Get", "Put"]),
    can.readReferenceData(),
    can.objects("INCOMING_BUCKET", "uploads/*", ["Delete"]),
    can.objects("MEDIA_BUCKET", "media/photos/*", ["Get", "Put", "Delete"]),
    can.objects("MEDIA_BUCKET", `${WITHHELD_PREFIX}*`, ["Get", "Put", "Delete"]),
    can.objects("MEDIA_BUCKET", `${DOCUMENTS_PREFIX}*`, ["Delete"]),
    can.objects("DATA_BUCKET", "exports/*", ["Delete"]),
    can.objects("DATA_BUCKET", `${ACCOUNT_BACKUPS_PREFIX}*`, ["Put"]),
    can.manageUsers("AdminDeleteUser", "ListGroups", "ListUsers", "ListUsersInGroup"),
    can.invoke("images"),
    can.invoke("jobs"),
    can.sendMail(),
  ],
  monitor: (can) => [can.readTable([]), can.writeTable(["MAIL"]), can.readParameters("siteUrl")],
};
