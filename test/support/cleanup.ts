const steps: (() => unknown)[] = [];

/** Runs `step` when the test file has finished, latest first. */
export function afterFile(step: () => unknown): void {
  steps.push(step);
}

export async function cleanUp(): Promise<void> {
  const errors: unknown[] = [];
  for (const step of steps.splice(0).reverse()) {
    try {
      await step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw new AggregateError(errors, 'Cleaning up after the tests failed');
}
