export type CalendarEvent = {
  uid: string;
  changedAt: string;
  /** Rises with each change, so that a calendar replaces its copy. */
  sequence: number;
  start: string;
  end: string | null;
  /** "2027-04-03", in place of `start`, where the event has no time. */
  day: string | null;
  summary: string;
  location: string;
  description: string;
  url: string;
};

const MAX_LINE_BYTES = 75;

function text(value: string): string {
  return value.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");
}

/** UTC needs no time zone rules in the file, and is right in every calendar. */
function utc(instant: string): string {
  return new Date(instant).toISOString().replace(/[-:]|\.\d+/g, "");
}

/** The limit counts bytes, and a fold may not fall inside a character. */
function fold(line: string): string {
  let folded = "";
  let used = 0;
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (used + size > MAX_LINE_BYTES) {
      folded += "\r\n ";
      used = 1;
    }
    folded += character;
    used += size;
  }
  return `${folded}\r\n`;
}

function eventLines(event: CalendarEvent): string[] {
  return [
    "BEGIN:VEVENT",
    `UID:${text(event.uid)}`,
    `DTSTAMP:${utc(event.changedAt)}`,
    `SEQUENCE:${event.sequence}`,
    event.day
      ? `DTSTART;VALUE=DATE:${event.day.replaceAll("-", "")}`
      : `DTSTART:${utc(event.start)}`,
    ...(event.end ? [`DTEND:${utc(event.end)}`] : []),
    `SUMMARY:${text(event.summary)}`,
    `LOCATION:${text(event.location)}`,
    `DESCRIPTION:${text(event.description)}`,
    `URL:${event.url}`,
    "END:VEVENT",
  ];
}

/** An RFC 5545 calendar. */
export function toICalendar(productName: string, events: CalendarEvent[]): string {
  return [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    `PRODID:-//${text(productName)}//Listings//EN`,
    "METHOD:PUBLISH",
    ...events.flatMap(eventLines),
    "END:VCALENDAR",
  ]
    .map(fold)
    .join("");
}
