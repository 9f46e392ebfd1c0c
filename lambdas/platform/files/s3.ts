import { S3Client } from "@aws-sdk/client-s3";

// By default a presigned PUT embeds the checksum of an empty body, and the upload then fails.
export const s3 = new S3Client({ requestChecksumCalculation: "WHEN_REQUIRED" });
