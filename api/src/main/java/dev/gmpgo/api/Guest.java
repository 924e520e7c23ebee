package dev.gmpgo.api;

import dev.gmpgo.api.GoOptions.Access;
import dev.gmpgo.api.GoResult.Kind;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A machine that is held to the host's limits, and whose every end becomes a result. */
final class Guest {
  /** A wait for Go code, which gives null if the time runs out. */
  interface Wait {
    @Nullable GoResult atMost(long nanos) throws InterruptedException;
  }

  final Machine machine;
  final PlainValues values;

  /** Completed once no Go code runs any more. */
  final CompletableFuture<GoResult> ended = new CompletableFuture<>();

  private final long timeLimitNanos;
  private final GuestOutput output;

  /** Why the host's side ended the machine, if it did. */
  private final AtomicReference<@Nullable GoResult> verdict = new AtomicReference<>();

  /** The Ms that are inside a host function. Guards itself. */
  private final Set<Thread> callers = new HashSet<>();

  Guest(Image image, GoOptions options) {
    timeLimitNanos = options.timeLimitNanos;
    values = new PlainValues(image.types, this::interruptible);
    output =
        new GuestOutput(
            options.outputLimitBytes, () -> stop(Kind.LIMIT_PASSED, "the output limit was passed"));
    Options scheduling = Executable.optionsFrom(options.environment);
    machine =
        Vm.machine(
            image,
            config(options, output),
            options.procs > 0 ? scheduling.procs(options.procs) : scheduling);
    machine.limitStack(options.stackLimitBytes);
    if (options.goroutineLimit < Integer.MAX_VALUE) {
      machine.limitGoroutines(
          options.goroutineLimit, () -> stop(Kind.LIMIT_PASSED, "the goroutine limit was passed"));
    }
  }

  private static Config config(GoOptions options, GuestOutput output) {
    List<String> args = new ArrayList<>(List.of("main"));
    args.addAll(options.arguments);
    return new Config(
        args,
        options.environment,
        options.workingDirectory,
        Objects.requireNonNullElseGet(options.stdin, InputStream::nullInputStream),
        output.to(options.stdout),
        output.to(options.stderr),
        options.access.stream().map(Guest::reachOf).collect(Collectors.toUnmodifiableSet()));
  }

  private static Config.Resource reachOf(Access access) {
    return switch (access) {
      case FILES -> Config.Resource.FILES;
      case NETWORK -> Config.Resource.NETWORK;
      case PROCESSES -> Config.Resource.PROCESSES;
    };
  }

  /** To be called once the machine has been started. */
  void watch() {
    Thread watcher = new Thread(this::awaitEnd, "gmpgo machine");
    watcher.setDaemon(true);
    watcher.start();
  }

  /** Gives the answer, unless the time limit or an interrupt comes first and ends the machine. */
  GoResult await(Wait wait) {
    try {
      GoResult answer = wait.atMost(timeLimitNanos);
      if (answer != null) {
        return answer;
      }
      stop(Kind.LIMIT_PASSED, "the time limit was passed");
    } catch (InterruptedException e) {
      stop(Kind.CANCELLED, "the waiting thread was interrupted");
      Thread.currentThread().interrupt();
    }
    return ended.join();
  }

  boolean isRunning() {
    return !machine.runtime().hasEnded();
  }

  void close() {
    stop(Kind.CANCELLED, "the machine was closed");
    ended.join();
  }

  /** Ends the machine, unless it has ended. From any thread. */
  private void stop(Kind kind, String message) {
    if (isRunning()) {
      verdict.compareAndSet(null, GoResult.failed(kind, message));
      machine.exit(2);
    }
  }

  private void awaitEnd() {
    GoResult result;
    try {
      Ending ending = machine.await();
      result = Objects.requireNonNullElse(verdict.get(), resultOf(ending));
    } catch (RuntimeException | Error e) {
      result = ownFault(e);
    }
    output.close();
    synchronized (callers) {
      callers.forEach(Thread::interrupt);
    }
    ended.complete(result);
  }

  private static GoResult resultOf(Ending ending) {
    return switch (ending.kind()) {
      case EXIT ->
          new GoResult(Kind.EXITED, ending.status(), "exit status " + ending.status(), List.of());
      case PANIC -> GoResult.failed(Kind.PANICKED, ending.message());
      case FATAL -> GoResult.failed(Kind.FATAL, ending.message());
      case DEADLOCK -> GoResult.failed(Kind.DEADLOCKED, ending.message());
      case CRASH -> ownFault(ending.cause());
    };
  }

  private static GoResult ownFault(@Nullable Throwable cause) {
    return GoResult.failed(Kind.FATAL, "internal error in gmpgo: " + cause);
  }

  /** Has the machine's end interrupt the function, and keeps any interrupt from reaching the M. */
  private HostFunction interruptible(HostFunction function) {
    return arguments -> {
      synchronized (callers) {
        if (machine.runtime().hasEnded()) {
          throw new InterruptedException();
        }
        callers.add(Thread.currentThread());
      }
      try {
        return function.call(arguments);
      } finally {
        synchronized (callers) {
          callers.remove(Thread.currentThread());
          Thread.interrupted();
        }
      }
    };
  }
}
