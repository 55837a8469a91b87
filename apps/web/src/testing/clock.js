// Loaded into the built server ahead of its own code, so that the test which started it can move its clock.
const realNow = Date.now;
let ahead = Number(process.env.CLOCK_AHEAD);

Date.now = () => realNow() + ahead;

process.on('message', (milliseconds) => {
  ahead = milliseconds;
  process.send('moved');
});
// A test run that is killed leaves no server behind.
process.on('disconnect', () => process.exit(1));
