package dev.gmpgo.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Java function that Go code can call through any func type. Goroutines may call it from several
 * threads at once. It may block: its P goes to another thread, as in a system call, and it is
 * interrupted when the machine ends.
 */
@FunctionalInterface
public interface HostFunction {
  /**
   * Returns the Go function's result, or a list of them if it has several, leaving out a last
   * result of type {@code error}.
   *
   * @throws Exception becomes that error, or a panic if there is no such result
   */
  @Nullable Object call(List<@Nullable Object> arguments) throws Exception;
}
