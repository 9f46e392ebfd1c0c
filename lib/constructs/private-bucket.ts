import { RemovalPolicy } from "aws-cdk-lib";
import { BlockPublicAccess, Bucket, BucketEncryption, type BucketProps } from "aws-cdk-lib/aws-s3";
import type { Construct } from "constructs";

type Props = BucketProps & {
  /** Otherwise the bucket is emptied and deleted with its stack. */
  retain?: boolean;
};

export class PrivateBucket extends Bucket {
  constructor(scope: Construct, id: string, { retain = false, ...props }: Props = {}) {
    super(scope, id, {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      encryption: BucketEncryption.S3_MANAGED,
      enforceSSL: true,
      removalPolicy: retain ? RemovalPolicy.RETAIN : RemovalPolicy.DESTROY,
      autoDeleteObjects: !retain,
      ...props,
    });
  }
}
