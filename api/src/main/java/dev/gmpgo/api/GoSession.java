package dev.gmpgo.api;

import dev.gmpgo.engine.Hosting;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.machine.Startup;
import dev.gmpgo.vm.value.Slice;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
  private final Set<Request> unanswered = new HashSet<>();

  GoSession(Guest guest, Closure memberList) {
    this.guest = guest;
    this.memberList = memberList;
    var unused = guest.ended.thenRun(this::abandonAll);
  }

  /** Runs the initializers and then {@code main}, and waits for an answer or the end. */
  GoResult start(List<String> initializers, String main, GoOptions options) {
    Closure body = Startup.of(guest.machine.image(), initializers, main);
    Request request = request(body, "", guest.values.pairsToGo(options.variables));
    synchronized (this) {
      unanswered.add(request);
    }
    guest.machine.runtime().start(request);
    guest.watch();
    try {
      return request.await();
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
    Request request =
        request(
            body, Objects.requireNonNull(function), guest.values.toGo(Arrays.asList(arguments)));
    submit(request);
    return request.await();
  }

  /** Whether the machine is still running. */
  public boolean isOpen() {
    return guest.isRunning();
  }

  /** Ends the machine and waits until its Go code has stopped. Calls under way are cancelled. */
  @Override
  public void close() {
    guest.close();
  }

  private Request request(Closure body, String name, Slice values) {
    return new Request(body, memberList, name, values, guest, this::answered);
  }

  private synchronized void submit(Request request) {
    if (!isOpen()) {
      request.abandon();
      return;
    }
    guest.machine.runtime().submit(request);
    unanswered.add(request);
    if (unanswered.size() == 1) {
      guest.machine.runtime().release();
    }
  }

  private synchronized void abandonAll() {
    unanswered.forEach(Request::abandon);
  }

  private synchronized void answered(Request request) {
    unanswered.remove(request);
    if (unanswered.isEmpty()) {
      guest.machine.runtime().hold();
    }
  }
}
