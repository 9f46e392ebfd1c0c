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
      confirmation:
        description: For prod with no required reviewers, type prod
        type: string
      immediate:
        description: Move all of prod's traffic at once
        type: boolean
        default: false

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
    # If the environment has required reviewers, GitHub holds the job here until one approves it.
    environment: ${{ inputs.environment || vars.DEPLOY_ON_PUSH }}
    concurrency: deploy-${{ inputs.environment || vars.DEPLOY_ON_PUSH }}
    permissions:
      actions: read
      contents: read
      id-token: write
    env:
      STAGE: ${{ inputs.environment || vars.DEPLOY_ON_PUSH }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that a person has agreed to deploy prod
        if: env.STAGE == 'prod'
        env:
          GH_TOKEN: ${{ github.token }}
          CONFIRMATION: ${{ inputs.confirmation }}
        run: bash .github/may-deploy-prod.sh
      - name: Check that there are settings and a test member
        env:
          SMOKE_EMAIL: ${{ vars.SMOKE_EMAIL }}
          SMOKE_PASSWORD: ${{ secrets.SMOKE_PASSWORD }}
        run: bash .github/has-what-deploys-need.sh
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.DEPLOY_ROLE_ARN }}
          aws-region: ap-southeast-2
      - name: Deploy
        env:
          IMMEDIATE: ${{ inputs.immediate || false }}
        run: >-
          npx cdk deploy --all --context env="$STAGE" --context immediate="$IMMEDIATE"
          --require-approval never --outputs-file outputs.json
      # The deploy returns only once no old version is serving.
      - name: Migrate the table
        run: npm run -s verandah -- migrate --env "$STAGE"
      - name: Check that the site works, and runs this commit
        env:
          SMOKE_EMAIL: ${{ vars.SMOKE_EMAIL }}
          SMOKE_PASSWORD: ${{ secrets.SMOKE_PASSWORD }}
        run: |
          url=$(jq --raw-output ".\"verandah-$STAGE-app\".SiteUrl" outputs.json)
          curl --fail --silent --show-error --retry 5 --retry-all-errors "$url/api/health"
          npm run -s verandah -- smoke "$url" --deep --commit "$GITHUB_SHA"
