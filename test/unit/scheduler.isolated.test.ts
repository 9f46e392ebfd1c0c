import { afterEach, expect, test, vi } from "vitest";
import { DAY_MS } from "#domain/time/duration.ts";
import { startScheduler } from "#local/functions/scheduler.ts";

afterEach(() => vi.useRealTimers());

test.each([
  ["summer", "2027-01-10T00:00:30Z", "2027-01-10T18:00:00.000Z"],
  ["winter", "2027-07-10T00:00:30Z", "2027-07-10T19:00:00.000Z"],
])(
  "a %s day runs each job on its schedule, and alerts at 7 am in New Zealand",
  (_, now, alertsAt) => {
    vi.useFakeTimers({ now: new Date(now) });
    const runs = { mail: [], catalogue: [], cleanup: [], alerts: [] };
    const stop = startScheduler(async (job) => runs[job]?.push(new Date().toISOString()));
    vi.advanceTimersByTime(DAY_MS);
    stop();

    expect([runs.mail.length, runs.catalogue.length, runs.cleanup.length]).toEqual([1440, 288, 96]);
    expect(runs.alerts).toEqual([alertsAt]);
    expect(vi.getTimerCount()).toBe(0);
  },
);
