package dev.gmpgo.api;

import dev.gmpgo.engine.Hosting;
import dev.gmpgo.vm.Startup;
import dev.gmpgo.vm.value.Closure;
import dev.gmpgo.vm.value.Slice;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A live machine whose functions the host calls. Its variables and goroutines last from call to
 * call. Thread-safe: each call is a goroutine. Close it to end its threads.
 *
 * <p>A panic in a call ends only that call. Whatever else would end a Go process ends the session,
 * as does a passed limit or an interrupt, and every call from then on gives that result.
 */
public final class GoSession implements AutoCloseable {
  private final Guest guest;
  private final Closure memberList;

  /** While there is none, the runtime is told that more may come, so that idling is no deadlock. */
  private int openRequests = 1;

  GoSession(Guest guest, Closure memberList) {
    this.guest = guest;
    this.memberList = memberList;
  }

  /** Runs the initializers and then {@code main}, and waits for an answer or the end. */
  GoResult start(List<String> initializers, String main, GoOptions options) {
    Closure body = Startup.of(guest.machine.image(), initializers, main);
    Request request = request(body, "", guest.values.pairsToGo(options.variables));
    guest.start(request);
    try {
      return guest.await(request.answer);
    } catch (IllegalArgumentException e) {
      close();
      throw e;
    }
  }

  /**
   * Calls a function of the package, exported or not, and waits for it.
   *
   * @throws IllegalArgumentException if there is no such function, or the arguments do not fit it
   */
  public GoResult call(String function, @Nullable Object... arguments) {
    Closure body = guest.machine.image().function(Hosting.CALL).asValue();
    Request request = request(body, Objects.requireNonNull(function), guest.values.toGo(Arrays.asList(arguments)));
    if (isOpen()) {
      submit(request);
    }
    return guest.await(request.answer);
  }

  /** Whether the machine is still running. */
  public boolean isOpen() {
    return !guest.machine.runtime().hasEnded();
  }

  /** Ends the machine and waits until its Go code has stopped. Calls under way are cancelled. */
  @Override
  public void close() {
    guest.stop(GoResult.Kind.CANCELLED, "the session was closed");
    guest.ended.join();
  }

  private Request request(Closure body, String name, Slice values) {
    return new Request(body, memberList, name, values, guest.values, this::answered);
  }

  private synchronized void submit(Request request) {
    guest.machine.runtime().submit(request);
    if (openRequests++ == 0) {
      guest.machine.runtime().release();
    }
  }

  private synchronized void answered() {
    if (--openRequests == 0) {
      guest.machine.runtime().hold();
    }
  }
}
