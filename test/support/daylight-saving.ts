/** Next year's weekend on which New Zealand's clocks go back: April's first Sunday, at 3 am. */
export function clockChangeWeekend() {
  const year = new Date().getUTCFullYear() + 1;
  const day = 1 + ((7 - new Date(Date.UTC(year, 3, 1)).getUTCDay()) % 7);
  const [saturday, sunday] = [day - 1, day].map((date) =>
    new Date(Date.UTC(year, 3, date)).toISOString().slice(0, 10),
  );
  return { saturday, sunday };
}
