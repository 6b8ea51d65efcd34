const two = (value: number): string => `${value}`.padStart(2, '0');

export const grouped = (count: number): string => `${Math.round(count)}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, thing: string): string => `${grouped(count)} ${thing}${count === 1 ? '' : 's'}`;

/** As DataX prints it: `260B`, `253.91KB`. */
export function byteSize(bytes: number): string {
  const power = [4, 3, 2, 1].find((candidate) => bytes >= 1024 ** candidate);
  return power ? `${(bytes / 1024 ** power).toFixed(2)}${' KMGT'[power]}B` : `${Math.floor(bytes)}B`;
}

/** `yyyy-MM-dd HH:mm:ss`, in the machine's zone. */
export function localTime(time: Date): string {
  const date = `${time.getFullYear()}-${two(time.getMonth() + 1)}-${two(time.getDate())}`;
  return `${date} ${two(time.getHours())}:${two(time.getMinutes())}:${two(time.getSeconds())}`;
}

/** `4.2 s`, `3 min 5 s`, `2 h 10 min`. */
export function duration(seconds: number, decimals = 0): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds.toFixed(decimals)} s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const percent = (share: number): string => `${Math.floor(100 * share)}%`;
