package dev.gmpgo.api;

import dev.gmpgo.stdlib.host.HostTask;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.value.Slice;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A goroutine whose answer a Java thread waits for. */
final class Request extends HostTask {
  private final Guest guest;
  private final Consumer<Request> whenAnswered;
  private final CountDownLatch over = new CountDownLatch(1);
  private volatile @Nullable Outcome outcome;
  private @Nullable Slice answer;

  Request(
      Closure body,
      Closure memberList,
      String name,
      Slice values,
      Guest guest,
      Consumer<Request> whenAnswered) {
    super(body, memberList, name, values);
    this.guest = guest;
    this.whenAnswered = whenAnswered;
  }

  /** Throws IllegalArgumentException if the request did not fit the program. */
  static GoResult resultOf(Outcome outcome, List<@Nullable Object> values) {
    return switch (outcome) {
      case RETURNED -> GoResult.returned(values);
      case PANICKED -> GoResult.failed(GoResult.Kind.PANICKED, String.valueOf(values.get(0)));
      case MISUSED -> throw new IllegalArgumentException(String.valueOf(values.get(0)));
    };
  }

  /** Waits for the answer, or else for the machine's end. */
  GoResult await() {
    return guest.await(
        nanos -> {
          if (!over.await(nanos, TimeUnit.NANOSECONDS)) {
            return null;
          }
          Outcome how = outcome;
          return how == null ? guest.ended.join() : resultOf(how, guest.values.toJava(answer));
        });
  }

  /** Ends the wait, once the machine has ended. */
  void abandon() {
    over.countDown();
  }

  @Override
  protected void finish(Outcome how, @Nullable Slice values) {
    answer = values;
    outcome = how;
    whenAnswered.accept(this);
    over.countDown();
  }
}
