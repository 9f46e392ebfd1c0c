import { CfnOutput, Stack } from "aws-cdk-lib";
import { CfnRecordSet } from "aws-cdk-lib/aws-route53";
import { ConfigurationSet, EmailIdentity, Identity, SuppressionReasons } from "aws-cdk-lib/aws-ses";
import { Construct } from "constructs";
import { resourceName } from "#lib/names.ts";
import { isInHostedZone, type Settings } from "#lib/settings.ts";

type Props = { settings: Settings; mail: NonNullable<Settings["mail"]> };

/**
 * Adds the sender's domain to SES, with DKIM. Addresses that bounce or complain get no more mail.
 */
export class MailSender extends Construct {
  readonly address: string;
  readonly domain: string;
  readonly configurationSetName: string;

  constructor(scope: Construct, id: string, { settings, mail }: Props) {
    super(scope, id);
    this.address = mail.sender;
    this.domain = mail.sender.slice(mail.sender.indexOf("@") + 1);
    this.configurationSetName = resourceName(settings.stage);

    new ConfigurationSet(this, "ConfigurationSet", {
      configurationSetName: this.configurationSetName,
      suppressionReasons: SuppressionReasons.BOUNCES_AND_COMPLAINTS,
      reputationMetrics: true,
    });
    if (mail.existingIdentity) return;

    const { dkimRecords } = new EmailIdentity(this, "Identity", {
      identity: Identity.domain(this.domain),
      dkimSigning: true,
    });
    for (const [index, { name, value }] of dkimRecords.entries()) {
      const recordId = `DkimRecord${index + 1}`;
      new CfnOutput(Stack.of(this), recordId, { value: `${name} CNAME ${value}` });
      if (!isInHostedZone(this.domain, settings)) continue;
      // CnameRecord would append the zone's name, which this name already includes.
      new CfnRecordSet(this, recordId, {
        hostedZoneId: settings.hostedZone?.id,
        type: "CNAME",
        name,
        resourceRecords: [value],
        ttl: "1800",
      });
    }
  }
}
