export type Schedule = { everyMinutes: number } | { dailyAtNzHour: number };

/** The scheduled jobs. Each is an invocation of the jobs function with `{job: name}`. */
export const JOBS = {
  mail: { everyMinutes: 1 },
  catalogue: { everyMinutes: 5 },
  alerts: { dailyAtNzHour: 7 },
  cleanup: { everyMinutes: 15 },
  screening: { everyMinutes: 1 },
  agencies: { everyMinutes: 1 },
  accounts: { dailyAtNzHour: 4 },
  counts: { everyMinutes: 1 },
} as const satisfies Record<string, Schedule>;

export type JobName = keyof typeof JOBS;

export const JOB_NAMES = Object.keys(JOBS) as JobName[];
