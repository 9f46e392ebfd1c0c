import { Duration } from "aws-cdk-lib";
import {
  HeadersFrameOption,
  HeadersReferrerPolicy,
  ResponseHeadersPolicy,
} from "aws-cdk-lib/aws-cloudfront";
import type { Construct } from "constructs";
import {
  HSTS_SECONDS,
  type OutsideUrls,
  securityHeaders,
} from "#domain/deployment/security-headers.ts";

/** Where CloudFront has its own setting for a header, it refuses that header as a custom one. */
export class SecurityHeaders extends ResponseHeadersPolicy {
  constructor(scope: Construct, id: string, outside: OutsideUrls) {
    const {
      "content-security-policy": contentSecurityPolicy,
      "strict-transport-security": _hsts,
      "x-content-type-options": _noSniff,
      "x-frame-options": frameOption,
      "referrer-policy": _referrer,
      ...custom
    } = securityHeaders(outside);
    const override = true;
    super(scope, id, {
      securityHeadersBehavior: {
        contentSecurityPolicy: { contentSecurityPolicy, override },
        strictTransportSecurity: { accessControlMaxAge: Duration.seconds(HSTS_SECONDS), override },
        contentTypeOptions: { override },
        frameOptions: { frameOption: HeadersFrameOption[frameOption], override },
        referrerPolicy: {
          referrerPolicy: HeadersReferrerPolicy.STRICT_ORIGIN_WHEN_CROSS_ORIGIN,
          override,
        },
      },
      customHeadersBehavior: {
        customHeaders: Object.entries(custom).map(([header, value]) => ({
          header,
          value,
          override,
        })),
      },
    });
  }
}
