// Runs in a worker while the app downloads. The first date formatter in a browser process loads
// locale and time zone data for every thread, which takes a phone over 100 ms.

new Intl.DateTimeFormat("en-NZ", { weekday: "short", timeZone: "Pacific/Auckland" }).format();
new Intl.NumberFormat("en-NZ").format(1000);
close();
