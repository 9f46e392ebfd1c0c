name: Deploy

# A push to main is tested, and then deployed to the environment that the repository variable
# DEPLOY_ON_PUSH names, if any. Any environment can be deployed by hand, from any branch or tag.
on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      environment:
        description: Environment
        type: choice
        options: [dev, staging, prod]
        default: staging

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  deploy:
    needs: checks
    if: inputs.environment || vars.DEPLOY_ON_PUSH
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # GitHub holds the job here until a required reviewer of the environment approves it.
    environment: ${{ inputs.environment || vars.DEPLOY_ON_PUSH }}
    concurrency: deploy-${{ inputs.environment || vars.DEPLOY_ON_PUSH }}
    permissions:
      actions: read
      contents: read
      id-token: write
    env:
      STAGE: ${{ inputs.environment || vars.DEPLOY_ON_PUSH }}
    steps:
      # A workflow cannot demand approval by itself, but it can refuse to go on without it.
      - name: Check that prod requires approval
        if: env.STAGE == 'prod'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          rules=$(gh api "repos/$GITHUB_REPOSITORY/environments/prod" --jq '.protection_rules[].type')
          if [[ "$rules" != *required_reviewers* ]]; then
            echo "::error::Add required reviewers to the prod environment. See docs/deploying.md."
            exit 1
          fi
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.DEPLOY_ROLE_ARN }}
          aws-region: ap-southeast-2
      - run: npx cdk deploy --all --context env="$STAGE" --require-approval never --outputs-file outputs.json
      - name: Check that the site works, and runs this commit
        run: |
          url=$(jq --raw-output ".\"verandah-$STAGE-app\".SiteUrl" outputs.json)
          curl --fail --silent --show-error --retry 5 --retry-all-errors "$url/api/health"
          npm run -s verandah -- smoke "$url" --commit "$GITHUB_SHA"
