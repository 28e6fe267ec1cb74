/**
 * Creates a mutex per `key`: operations with the same key run serially in FIFO order, and different keys run
 * concurrently.
 */
export function createKeyedMutex(): <T>(key: string, runOperation: () => Promise<T>) => Promise<T> {
  const queueTails = new Map<string, Promise<unknown>>();
  return async (key, runOperation) => {
    const resultPromise = queueTails.get(key)?.then(runOperation, runOperation) ?? runOperation();
    queueTails.set(key, resultPromise);
    try {
      return await resultPromise;
    } finally {
      if (queueTails.get(key) === resultPromise) queueTails.delete(key);
    }
  };
}
