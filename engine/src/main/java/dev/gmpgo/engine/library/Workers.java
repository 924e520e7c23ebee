package dev.gmpgo.engine.library;

import dev.gmpgo.engine.load.CompileException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Does a piece of the compiler's work for each of many packages, on all cores. */
final class Workers {
  /** The compiler is recursive. This is only reserved: the system gives pages as they are used. */
  private static final long STACK_BYTES = 512L << 20;

  interface Job<T, R> {
    R run(T item) throws CompileException;
  }

  private Workers() {}

  /** The results in order. Of several failures, that of the earliest item is thrown. */
  static <T, R> List<R> map(List<T> items, Job<T, R> job) {
    if (items.size() == 1) {
      return List.of(run(job, items.get(0)));
    }
    ExecutorService pool =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), Workers::thread);
    try {
      List<CompletableFuture<R>> pending = new ArrayList<>();
      for (T item : items) {
        pending.add(CompletableFuture.supplyAsync(() -> run(job, item), pool));
      }
      return pending.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException fault ? fault : e;
    } finally {
      pool.shutdownNow();
    }
  }

  private static <T, R> R run(Job<T, R> job, T item) {
    try {
      return job.run(item);
    } catch (CompileException e) {
      throw new LibraryException(e);
    }
  }

  private static Thread thread(Runnable work) {
    Thread thread = new Thread(null, work, "gmpgo compiler", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
