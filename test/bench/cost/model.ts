// docs/costs.md gives the source of each price and the reason for each assumption.

const M = 1e6;
const ASSUMED = {
  photosAVisit: 40,
  photoKilobytes: 60,
  enquiriesAVisit: 0.02,
  questionsAVisit: 0.02,
  visitsAListing: 100,
  visitsAMember: 50,
  edgeMissShare: 0.1,
  awsCallMs: 10,
  modelCallSeconds: 4,
  modelTokens: { input: 3000, output: 400 },
  logKilobytes: 1,
  photosAListing: 15,
  storedPhotoMegabytes: 1.2,
  storedListingKilobytes: 15,
  monthsKept: 12,
};
const FUNCTION_GB = 1769 / 1024;

const beyond = (free, used) => Math.max(used - free, 0);

/** US dollars a month for each service. `units` is the measured use of each activity. */
export function monthlyCosts(units, visits, fixed) {
  const listings = visits / ASSUMED.visitsAListing;
  const counts = {
    visit: visits,
    enquiry: visits * ASSUMED.enquiriesAVisit,
    question: visits * ASSUMED.questionsAVisit,
    listing: listings,
    schedules: 1,
  };
  const total = (name) =>
    Object.entries(counts).reduce(
      (sum, [activity, count]) => sum + count * (units[activity][name] ?? 0),
      0,
    );

  const invocations = total("invocations");
  const apiRequests = invocations - units.schedules.invocations;
  const photos = visits * ASSUMED.photosAVisit;
  const files = total("files") + photos;
  const gigabytes = (total("kilobytes") + photos * ASSUMED.photoKilobytes) / M;
  const modelCalls = total("modelCalls");
  const seconds =
    (total("cpuMs") + total("awsCalls") * ASSUMED.awsCallMs) / 1000 +
    modelCalls * ASSUMED.modelCallSeconds;
  const kept = listings * ASSUMED.monthsKept;
  const photoGb = (kept * ASSUMED.photosAListing * ASSUMED.storedPhotoMegabytes) / 1000;
  const tableGb = (kept * ASSUMED.storedListingKilobytes) / M;
  const { input, output } = ASSUMED.modelTokens;

  return {
    "CloudFront data": beyond(1000, gigabytes) * 0.114,
    "CloudFront requests and functions":
      (beyond(10 * M, files + apiRequests) * 1.25 +
        beyond(2 * M, total("files") + apiRequests) * 0.1) /
      M,
    "HTTP API": (apiRequests * 1.29) / M,
    Lambda: (invocations * 0.2) / M + seconds * FUNCTION_GB * 0.0000133334,
    DynamoDB: (total("reads") * 0.1425 + total("writes") * 0.71) / M + tableGb * (0.285 + 0.228),
    S3:
      photoGb * 0.025 +
      ((files * ASSUMED.edgeMissShare + total("s3Reads")) * 0.44 + total("s3Writes") * 5.5) / M,
    Bedrock: (modelCalls * (input * 0.11 + output * 0.55)) / M,
    SES: (total("mails") * 0.1) / 1000,
    Cognito: beyond(10_000, visits / ASSUMED.visitsAMember) * 0.015,
    Logs: ((invocations * ASSUMED.logKilobytes) / M) * (0.67 + 3 * 0.033),
    "Alarms, metrics and dashboard": fixed.alarmMetrics * 0.1 + fixed.metrics * 0.3 + 3,
    "Schedules and one secret": (units.schedules.invocations * 1.25) / M + 0.4,
  };
}

export const { photosAListing } = ASSUMED;
