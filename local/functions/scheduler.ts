import { TZDate } from "@date-fns/tz";
import { JOB_NAMES, JOBS, type JobName, type Schedule } from "#domain/deployment/jobs.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { NZ_TIME_ZONE } from "#domain/time/nz-time.ts";

/** The jobs that fall due in the minute that holds `time`. */
export function jobsDue(time: number): JobName[] {
  const local = new TZDate(time, NZ_TIME_ZONE);
  return JOB_NAMES.filter((job) => {
    const schedule: Schedule = JOBS[job];
    return "everyMinutes" in schedule
      ? Math.floor(time / MINUTE_MS) % schedule.everyMinutes === 0
      : local.getHours() === schedule.dailyAtNzHour && local.getMinutes() === 0;
  });
}

/** Stands in for EventBridge Scheduler. Returns a function that stops it. */
export function startScheduler(run: (job: JobName) => Promise<unknown>): () => void {
  let timer: NodeJS.Timeout;

  function waitFor(minute: number): void {
    timer = setTimeout(
      () => {
        for (const job of jobsDue(minute * MINUTE_MS)) {
          run(job).catch(({ message }: Error) => console.error(message));
        }
        // After the computer has slept, the minutes that were missed are skipped.
        waitFor(Math.max(minute, Math.floor(Date.now() / MINUTE_MS)) + 1);
      },
      minute * MINUTE_MS - Date.now(),
    );
  }

  waitFor(Math.floor(Date.now() / MINUTE_MS) + 1);
  return () => clearTimeout(timer);
}
