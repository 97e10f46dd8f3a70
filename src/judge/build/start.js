// Runs the script that is the first argument. See interpreted.rs.
process.on("uncaughtException", (error) => {
  require("fs").writeSync(2, `${error}\n`);
  process.exit(3);
});
require("module").runMain();
