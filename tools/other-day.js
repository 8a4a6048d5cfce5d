// Loaded before a release that reads the real date, it moves the calendar to START_TIME, in milliseconds.
const RealDate = Date;
const lead = Number(process.env.START_TIME) - RealDate.now();

globalThis.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Date.now()]));
  }

  static now() {
    return RealDate.now() + lead;
  }
};
