// Runs the script that is the first argument. See interpreted.rs.
process.on("uncaughtException", (error) => {
  require("fs").writeSync(2, `${error}\n`);
  // Node compiles the script in wrapSafe. BigInt("x") throws a SyntaxError too.
  const isMistakeInText =
    error instanceof ReferenceError ||
    error?.code === "MODULE_NOT_FOUND" ||
    (error instanceof SyntaxError && error.stack.includes("wrapSafe"));
  process.exit(isMistakeInText ? 126 : 3);
});
require("module").runMain();
