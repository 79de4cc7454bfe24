export default function ScenarioBuilder(): null {
  return null;
}
