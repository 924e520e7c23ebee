package dev.gmpgo.engine;

import dev.gmpgo.compiler.lower.InstantiationLimitException;
import dev.gmpgo.engine.library.LibraryException;
import dev.gmpgo.engine.load.CompileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Does one piece of the compiler's recursive work, on a stack that the deepest program fits. */
public abstract class CompilerThread<T> implements Runnable {
  /** Only reserved: the system gives pages as they are touched. */
  private static final long STACK_BYTES = 512L << 20;

  private @Nullable T result;
  private @Nullable Throwable failure;

  protected abstract T work() throws CompileException;

  /** Does the work and waits for it. An interrupt is kept for the caller to find afterwards. */
  public final T result() throws CompileException {
    Thread thread = new Thread(null, this, "gmpgo compiler", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (failure instanceof CompileException rejected) {
      throw rejected;
    } else if (failure instanceof LibraryException unusable) {
      throw unusable.reason();
    } else if (failure instanceof InstantiationLimitException limit) {
      throw new CompileException(String.valueOf(limit.getMessage()));
    } else if (failure instanceof StackOverflowError) {
      throw new CompileException("the program is nested too deeply for gmpgo's compiler");
    } else if (failure instanceof RuntimeException fault) {
      throw fault;
    } else if (failure instanceof Error fault) {
      throw fault;
    }
    return Objects.requireNonNull(result);
  }

  @Override
  public final void run() {
    try {
      result = work();
    } catch (CompileException | RuntimeException | Error e) {
      failure = e;
    }
  }
}
