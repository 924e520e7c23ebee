package dev.gmpgo.engine.debug.history;

/**
 * Names a point of a run, alike in every pass over it and in either tier.
 *
 * @param statements how many have begun
 * @param step 0 at the beginning of that statement; otherwise which of the simulator's steps it is
 * @param event 0 just before that step; otherwise counts the writes and incidents since the step or
 *     the statement began
 */
public record Moment(long statements, long step, long event) implements Comparable<Moment> {
  public static final Moment START = new Moment(0, 1, 0);

  public static Moment ofStatement(long number) {
    return new Moment(number, 0, 0);
  }

  public boolean isBefore(Moment other) {
    return compareTo(other) < 0;
  }

  @Override
  public int compareTo(Moment other) {
    int order = Long.compare(statements, other.statements);
    order = order != 0 ? order : Long.compare(step, other.step);
    return order != 0 ? order : Long.compare(event, other.event);
  }
}
