package dev.gmpgo.api;

import dev.gmpgo.stdlib.host.HostTask;
import dev.gmpgo.vm.value.Closure;
import dev.gmpgo.vm.value.Slice;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A goroutine whose answer a Java thread waits for. */
final class Request extends HostTask {
  final CompletableFuture<GoResult> answer = new CompletableFuture<>();

  private final PlainValues converter;
  private final Runnable beforeAnswer;

  Request(Closure body, Closure memberList, String name, Slice values, PlainValues converter, Runnable beforeAnswer) {
    super(body, memberList, name, values);
    this.converter = converter;
    this.beforeAnswer = beforeAnswer;
  }

  @Override
  protected void finish(Outcome outcome, @Nullable Slice values) {
    List<@Nullable Object> results = converter.toJava(values);
    beforeAnswer.run();
    switch (outcome) {
      case RETURNED -> answer.complete(GoResult.returned(results));
      case PANICKED -> answer.complete(GoResult.failed(GoResult.Kind.PANICKED, String.valueOf(results.get(0))));
      case MISUSED -> answer.completeExceptionally(new IllegalArgumentException(String.valueOf(results.get(0))));
    }
  }
}
