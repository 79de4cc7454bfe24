// Stands in for Ink's `is-in-ci` in the bundle. With CI set, Ink draws nothing until it exits, but
// the console is only ever shown on a real terminal.
export default false;
