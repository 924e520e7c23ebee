package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.inspect.race.Task;
import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GLocal;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that can be chosen to go next: a goroutine, or the clock. */
final class Strand {
  /** Stands for the channels of a select, which are not known until it runs. */
  static final String ANY_CHANNEL = "any channel";

  /** Stands for what an operation uses, if its order with any other may matter. */
  static final String ANYTHING = "anything";

  private static final long CLOCK_KEY = 0;
  private static final GLocal<Strand> OF_G = new GLocal<>();

  enum State {
    /** Just started or woken, or under way: it runs on to its next point without a decision. */
    BETWEEN_POINTS,
    AT_POINT,
    /** Chosen, and so let past the point at which it stopped. */
    GRANTED,
    /** It called Gosched, or has long computed; others should have a turn. */
    YIELDED
  }

  /** Null for the clock. */
  final @Nullable Task task;

  /** Made from its place in the tree of go statements, so the same in other schedules. */
  final long key;

  final @Nullable Strand parent;

  State state = State.BETWEEN_POINTS;

  /** The program's instruction that leads to the point at which it has stopped. */
  int site;

  /** Likewise, with the program's calls that lead to that instruction. */
  int path;

  /** How often it has stopped on that path, this time included. */
  int timesOnPath;

  /** Whether the program makes that operation itself, as against a library on its behalf. */
  boolean isDirect;

  /** What it is about to use there. */
  @Nullable Object object;

  /** If that is a mutex which it means to wait for, the live list of its holders. */
  List<Evidence.Blocker> holders = List.of();

  /** The channels of its latest operation. */
  final List<Chan> channels = new ArrayList<>(1);

  int timesChosen;

  /** The number of the decision since which it has been waiting to be chosen. */
  int readySince;

  /** The number of the decision until which others are preferred to it. */
  int benchedUntil;

  // In the second half of the steps allowed: whether it has run, and how often it has synchronised
  // or slept.
  boolean hasRunLate;
  int lateOperations;

  /** Null until it uses a channel late in a run, after main has returned. */
  @Nullable Vigil vigil;

  /** The latest message that it has given a test's log. */
  @Nullable Str lastLog;

  /** For the strategy. */
  double priority;

  private final Map<Integer, int[]> timesByPath = new HashMap<>();
  private int children;

  private Strand(@Nullable Task task, long key, @Nullable Strand parent) {
    this.task = task;
    this.key = key;
    this.parent = parent;
  }

  static Strand clock() {
    return new Strand(null, CLOCK_KEY, null);
  }

  static Strand of(G g) {
    return requireNonNull(OF_G.get(g));
  }

  static Strand of(Task task) {
    return of(task.g);
  }

  /** The clock is the parent of the goroutines that the runtime starts. */
  Strand start(Task child) {
    Strand strand = new Strand(child, mix(key, ++children), this);
    OF_G.set(child.g, strand);
    return strand;
  }

  /** Not for the clock. */
  Goroutine goroutine() {
    return requireNonNull(task).g;
  }

  void stopsOn(int newPath) {
    path = newPath;
    timesOnPath = ++timesByPath.computeIfAbsent(newPath, unused -> new int[1])[0];
  }

  /** Whether it runs a test or a subtest. */
  boolean isTests() {
    return task != null && task.g.creator != null && task.g.creator.name().startsWith("testing.");
  }

  /** Whether choosing it would only make it park. */
  boolean isLockedOut() {
    return state == State.AT_POINT && !holders.isEmpty();
  }

  boolean isBenchedAt(int decision) {
    return decision < benchedUntil;
  }

  boolean isClock() {
    return task == null;
  }

  /** Whether the order of the two strands' next operations may matter. */
  boolean contendsWith(Strand other) {
    if (object == ANY_CHANNEL || other.object == ANY_CHANNEL) {
      return usesChannel() && other.usesChannel();
    }
    return object != null && object.equals(other.object);
  }

  static long mix(long first, long second) {
    long mixed = (first * 0x9e3779b97f4a7c15L + second) * 0xbf58476d1ce4e5b9L;
    return mixed ^ (mixed >>> 31);
  }

  private boolean usesChannel() {
    return object == ANY_CHANNEL || object instanceof Chan;
  }
}
