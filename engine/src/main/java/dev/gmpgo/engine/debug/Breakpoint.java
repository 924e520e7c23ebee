package dev.gmpgo.engine.debug;

import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.engine.debug.value.EvaluationException;
import dev.gmpgo.engine.debug.value.Evaluator;
import dev.gmpgo.engine.debug.value.Expression;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.link.Function;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements at which a run stops, or logs, if its conditions hold. */
public final class Breakpoint {
  /** Its conditions and its message, each empty if it has none. */
  public record Terms(String condition, String hitCondition, String logMessage) {
    public static final Terms NONE = new Terms("", "", "");
  }

  /** One statement. A line may have several: in a closure, or in each instance of generic code. */
  record Spot(Function function, DebugTable.Site site) {}

  private record Parsed(
      Terms terms,
      @Nullable Expression condition,
      @Nullable HitCondition hits,
      @Nullable LogMessage message) {}

  public final int id;
  final List<Spot> spots;
  final boolean isByName;

  private volatile Parsed parsed = new Parsed(Terms.NONE, null, null, null);

  /**
   * The statements at which it was hit, ascending. So a hit has one number, in either direction.
   */
  private long[] hits = new long[0];

  private int hitCount;

  /** The latest statement at which it has logged. */
  private long loggedUpTo;

  Breakpoint(int id, List<Spot> spots, boolean isByName) {
    this.id = id;
    this.spots = List.copyOf(spots);
    this.isByName = isByName;
  }

  /** Where its first spot is. */
  public Call place() {
    Spot first = spots.get(0);
    return new Call(first.function, first.site.line(), null);
  }

  public Terms terms() {
    return parsed.terms;
  }

  /** From any thread. */
  public void setTerms(Terms terms) throws DebugException {
    try {
      parsed =
          new Parsed(
              terms,
              terms.condition.isBlank() ? null : Expression.parse(terms.condition),
              terms.hitCondition.isBlank() ? null : HitCondition.parse(terms.hitCondition),
              terms.logMessage.isEmpty() ? null : LogMessage.parse(terms.logMessage));
    } catch (EvaluationException e) {
      throw new DebugException(String.valueOf(e.getMessage()));
    }
  }

  @Nullable LogMessage message() {
    return parsed.message;
  }

  /** Whether its conditions hold at a statement of one of its spots. */
  boolean holds(long statement, Evaluator scope, boolean backwards) throws EvaluationException {
    Parsed now = parsed;
    if (now.condition != null && !scope.isTrue(now.condition)) {
      return false;
    } else if (now.hits == null) {
      return true;
    }
    int index = Arrays.binarySearch(hits, 0, hitCount, statement);
    if (index < 0 && !backwards && -index - 1 == hitCount) {
      hits = hitCount < hits.length ? hits : Arrays.copyOf(hits, 2 * hitCount + 1);
      index = hitCount++;
      hits[index] = statement;
    }
    return index >= 0 && now.hits.accepts(index + 1L);
  }

  /** Whether it has yet to log at this statement, which it is now taken to do. */
  boolean claimLog(long statement) {
    boolean isNew = statement > loggedUpTo;
    loggedUpTo = Math.max(loggedUpTo, statement);
    return isNew;
  }
}
