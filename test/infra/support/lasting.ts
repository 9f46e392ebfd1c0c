/**
 * The types of resource that hold data, give the site its address or have a name that a second one
 * would clash with. Each lists the properties whose change makes CloudFormation replace it, or fail.
 */
const LASTING = {
  "AWS::ApiGatewayV2::Api": ["ProtocolType"],
  "AWS::CertificateManager::Certificate": ["DomainName"],
  "AWS::CloudFront::Distribution": [],
  "AWS::CloudWatch::Alarm": ["AlarmName"],
  "AWS::CloudWatch::Dashboard": ["DashboardName"],
  "AWS::CodeDeploy::Application": ["ApplicationName"],
  "AWS::CodeDeploy::DeploymentGroup": ["DeploymentGroupName"],
  "AWS::Cognito::UserPool": ["UsernameAttributes", "UsernameConfiguration", "Schema"],
  "AWS::Cognito::UserPoolClient": ["UserPoolId", "GenerateSecret"],
  "AWS::Cognito::UserPoolGroup": ["UserPoolId", "GroupName"],
  "AWS::DynamoDB::Table": ["TableName", "KeySchema"],
  "AWS::IAM::OIDCProvider": ["Url"],
  "AWS::Lambda::Alias": ["Name"],
  "AWS::Lambda::Function": ["FunctionName"],
  "AWS::Logs::LogGroup": ["LogGroupName"],
  "AWS::Route53::RecordSet": ["HostedZoneId", "Name"],
  "AWS::S3::Bucket": ["BucketName"],
  "AWS::Scheduler::Schedule": ["Name"],
  "AWS::SecretsManager::Secret": ["Name", "GenerateSecretString"],
  "AWS::SES::ConfigurationSet": ["Name"],
  "AWS::SES::EmailIdentity": ["EmailIdentity"],
  "AWS::SNS::Subscription": ["Endpoint"],
  "AWS::SNS::Topic": ["TopicName"],
  "AWS::SSM::Parameter": ["Name"],
  "AWS::WAFv2::WebACL": ["Name", "Scope"],
};

/** A rollout's alarm is named for the version that it watches, so that each release replaces it. */
const isForOneVersion = ({ Properties }) =>
  JSON.stringify(Properties?.AlarmName ?? "").includes("CurrentVersion");

/** What a later release must keep of a template: those resources, by logical id, and its exports. */
export function lastingParts({ Resources, Outputs = {} }) {
  const resources = Object.entries(Resources)
    .filter(([, resource]) => LASTING[resource.Type] && !isForOneVersion(resource))
    .map(([id, { Type, Properties }]) => [
      id,
      {
        Type,
        ...Object.fromEntries(LASTING[Type].map((name) => [name, Properties?.[name] ?? null])),
      },
    ]);
  const exported = Object.values(Outputs)
    .filter(({ Export }) => Export)
    .map(({ Export, Value }) => [Export.Name, Value]);
  return Object.fromEntries([...resources, ...exported]);
}
