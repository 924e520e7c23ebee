package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.inspect.explore.Evidence.Blocker;
import dev.gmpgo.inspect.explore.Evidence.Relation;
import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.runtime.sched.GStatus;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The graph of who waits for whom among some blocked goroutines, and its telling. */
final class Waits {
  private static final int MOST_GROUPS_TOLD = 12;
  private static final int MOST_BLOCKERS_TOLD = 3;

  private record Wait(Goroutine g, Place at, @Nullable Place origin, List<Blocker> blockers) {}

  private final Map<Goroutine, Wait> waits = new LinkedHashMap<>();
  private final Sources sources;

  /**
   * Leaves out the goroutines that only the library has to do with.
   *
   * @param awaited the value of package sync that each goroutine waits for, if it does
   */
  Waits(List<Goroutine> blocked, Map<G, Object> awaited, Evidence evidence, Sources sources) {
    this.sources = sources;
    Map<Object, Goroutine> writers = new HashMap<>();
    for (Map.Entry<G, Object> waiter : awaited.entrySet()) {
      if (waiter.getKey().waitReason() == WaitReason.RWMUTEX_LOCK) {
        writers.put(waiter.getValue(), (Goroutine) waiter.getKey());
      }
    }
    for (Goroutine g : blocked) {
      Place at = Place.of(g, sources);
      Place origin = origin(g, evidence);
      boolean startedByProgram = g.creator != null && Place.isInProgram(g.creator, sources);
      if (at != null && (at.inProgram() || startedByProgram)) {
        Object lock = awaited.get(g);
        Goroutine writer = g.waitReason() == WaitReason.RWMUTEX_RLOCK ? writers.get(lock) : null;
        List<Blocker> blockers =
            writer != null
                ? List.of(new Blocker(writer, Relation.WAITS_TO_WRITE, null))
                : lock != null ? evidence.holders(lock) : evidence.partners(g);
        waits.put(g, new Wait(g, at, origin, blockers));
      }
    }
  }

  int count() {
    return waits.size();
  }

  /** Whether all who hold the lock that {@code g} wants could never free it by themselves. */
  boolean isBehindDeadHolder(Goroutine g) {
    Wait wait = waits.get(g);
    for (int hops = 0; wait != null && hops <= waits.size(); hops++) {
      Goroutine holder = firstBlocker(wait, /* certainOnly= */ true);
      if (holder != null && holder.status() == GStatus.DEAD) {
        return true;
      }
      wait = waits.get(holder);
    }
    return wait != null;
  }

  /** There must be some wait. */
  Finding finding(Finding.Kind kind, boolean explains) {
    List<Place> causes = causes();
    String relation = locksOut() ? " with a lock at " : " at ";
    Set<String> marks = new TreeSet<>();
    for (Place cause : causes) {
      marks.add(kind + relation + cause.position());
    }
    String who = count() == 1 ? "1 goroutine " : count() + " goroutines ";
    String summary =
        kind == Finding.Kind.DEADLOCK
            ? "every goroutine is blocked"
            : who + (count() == 1 ? "stays" : "stay") + " blocked for good";
    return new Finding(kind, summary, causes, explains ? explain() : "", marks, false);
  }

  String explain() {
    // Goroutines of which the same is to be said are told of once.
    Map<String, List<Wait>> groups = new LinkedHashMap<>();
    for (Wait wait : waits.values()) {
      String key = deed(wait.g) + "\n" + details(wait);
      groups.putIfAbsent(key, new ArrayList<>());
      requireNonNull(groups.get(key)).add(wait);
    }
    StringBuilder text = new StringBuilder();
    int told = 0;
    int untold = 0;
    for (Map.Entry<String, List<Wait>> group : groups.entrySet()) {
      int others = group.getValue().size() - 1;
      if (told++ < MOST_GROUPS_TOLD) {
        text.append(name(group.getValue().get(0).g));
        text.append(others == 0 ? " waits " : " and " + others + " more wait ");
        text.append(group.getKey());
      } else {
        untold += others + 1;
      }
    }
    text.append(untold == 0 ? "" : "... and " + untold + " more\n");
    List<Wait> certain = cycle(/* certainOnly= */ true);
    List<Wait> cycle = certain.isEmpty() ? cycle(/* certainOnly= */ false) : certain;
    if (!cycle.isEmpty()) {
      text.append("the cycle: ");
      for (Wait wait : cycle) {
        text.append(name(wait.g)).append(" -> ");
      }
      text.append(name(cycle.get(0).g)).append('\n');
    }
    return text.toString();
  }

  static String name(G g) {
    return "goroutine " + g.id();
  }

  private @Nullable Place origin(Goroutine g, Evidence evidence) {
    Stack origin = evidence.origin(g);
    if (origin != null) {
      return Place.of(origin, sources);
    }
    return g.creator == null ? null : Place.at(g.creator, g.creatorLine(), sources);
  }

  private boolean locksOut() {
    for (Wait wait : waits.values()) {
      if (firstBlocker(wait, /* certainOnly= */ true) != null) {
        return true;
      }
    }
    return false;
  }

  /**
   * Where the trouble lies, leaving out bystanders: a cycle of locks; or else the places at which a
   * lock that is wanted has been left held; or else every wait but for a WaitGroup.
   */
  private List<Place> causes() {
    List<Place> cycle = new ArrayList<>();
    List<Place> held = new ArrayList<>();
    List<Place> plain = new ArrayList<>();
    List<Place> all = new ArrayList<>();
    for (Wait member : cycle(/* certainOnly= */ true)) {
      cycle.add(member.at);
    }
    for (Wait wait : waits.values()) {
      for (Blocker blocker : wait.blockers) {
        Wait holder = waits.get(blocker.g());
        if (blocker.relation().isCertain() && holder == null && blocker.since() != null) {
          held.add(Place.of(blocker.since(), sources));
        } else if (blocker.relation().isCertain()
            && holder != null
            && firstBlocker(holder, /* certainOnly= */ true) == null) {
          held.add(holder.at);
        }
      }
      if (wait.g.waitReason() != WaitReason.WAITGROUP_WAIT) {
        plain.add(wait.at);
      }
      all.add(wait.at);
    }
    return !cycle.isEmpty() ? cycle : !held.isEmpty() ? held : !plain.isEmpty() ? plain : all;
  }

  /** The first cycle that following each one's first blocker leads to; empty if none does. */
  private List<Wait> cycle(boolean certainOnly) {
    Map<Goroutine, Goroutine> reachedFrom = new HashMap<>();
    for (Wait start : waits.values()) {
      Wait wait = start;
      while (wait != null && reachedFrom.putIfAbsent(wait.g, start.g) == null) {
        wait = waits.get(firstBlocker(wait, certainOnly));
      }
      if (wait != null && reachedFrom.get(wait.g) == start.g) {
        List<Wait> cycle = new ArrayList<>();
        Wait member = wait;
        do {
          cycle.add(member);
          member = requireNonNull(waits.get(firstBlocker(member, certainOnly)));
        } while (member != wait);
        return cycle;
      }
    }
    return List.of();
  }

  /** One that is itself blocked, if there is one. */
  private @Nullable Goroutine firstBlocker(Wait wait, boolean certainOnly) {
    Goroutine first = null;
    for (Blocker blocker : wait.blockers) {
      if (blocker.relation().isCertain() || !certainOnly) {
        if (waits.containsKey(blocker.g())) {
          return blocker.g();
        }
        first = first == null ? blocker.g() : first;
      }
    }
    return first;
  }

  private String details(Wait wait) {
    StringBuilder text = new StringBuilder("    at " + wait.at.quote() + "\n");
    if (wait.origin != null && wait.origin.inProgram()) {
      text.append("    started at ").append(wait.origin.position()).append('\n');
    }
    for (Blocker blocker :
        wait.blockers.subList(0, Math.min(wait.blockers.size(), MOST_BLOCKERS_TOLD))) {
      text.append("    ").append(blocker.g() == wait.g ? "it" : name(blocker.g()));
      text.append(blocker.g().status() == GStatus.DEAD ? ", which has ended, " : " ");
      text.append(blocker.relation().words);
      Stack since = blocker.since();
      if (since != null) {
        text.append(blocker.relation().isCertain() ? ", since " : ", at ");
        text.append(Place.of(since, sources).quote());
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String deed(G g) {
    return switch (g.waitReason()) {
      case CHAN_SEND -> "to send on a channel";
      case CHAN_RECEIVE -> "to receive from a channel";
      case CHAN_SEND_NIL -> "to send on a nil channel";
      case CHAN_RECEIVE_NIL -> "to receive from a nil channel";
      case SELECT -> "in a select";
      case SELECT_NO_CASES -> "in a select that has no cases";
      case MUTEX_LOCK, RWMUTEX_LOCK -> "to lock";
      case RWMUTEX_RLOCK -> "to lock for reading";
      case WAITGROUP_WAIT -> "for a WaitGroup to reach zero";
      case COND_WAIT -> "for a Signal or a Broadcast";
      case IO_WAIT -> "on a socket, a pipe or a file's lock";
      case COROUTINE -> "for the other side of an iter.Pull";
      case SLEEP -> "for a sleep to end";
      case NONE -> "for its turn";
      default -> "in " + g.waitReason().text();
    };
  }
}
